"""Equalities of irrational numbers, such as ln(9)/ln(3) = 2, which no enclosure can confirm.

A number is written as a sum of products of powers of atoms. An atom is an integer above 1 ("root", n), with an
exponent between 0 and 1; a logarithm ("ln", n); an exponential ("exp", product); or a term left as it is. Equal
forms are equal numbers. Different forms tell nothing.
"""

from collections.abc import Iterable
from fractions import Fraction
from math import floor
from typing import Any

from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term

MAX_PRODUCTS = 256
MAX_EXPONENT = 64
MAX_FACTORED_BITS = 2048

Product = frozenset[tuple[Any, Fraction]]
Form = dict[Product, Fraction]


def _sum(forms: Iterable[Form]) -> Form:
    total: Form = {}
    for form in forms:
        for product, coefficient in form.items():
            total[product] = total.get(product, 0) + coefficient
    return {product: coefficient for product, coefficient in total.items() if coefficient}


def _product(coefficient: Fraction | int, *powers: tuple[Any, Fraction | int]) -> Form:
    exponents: dict[Any, Fraction] = {}
    for atom, exponent in powers:
        exponents[atom] = exponents.get(atom, Fraction(0)) + exponent
    for atom, exponent in exponents.items():
        if atom[0] == "root":
            require(abs(exponent) * atom[1].bit_length() <= MAX_FACTORED_BITS, "a power is too large")
            coefficient *= Fraction(atom[1]) ** floor(exponent)
            exponents[atom] -= floor(exponent)
    return _sum([{frozenset(power for power in exponents.items() if power[1]): Fraction(coefficient)}])


def _times(left: Form, right: Form) -> Form:
    require(len(left) * len(right) <= MAX_PRODUCTS, "a product is too long")
    return _sum(_product(c * d, *p, *q) for p, c in left.items() for q, d in right.items())


def _over(top: Form, bottom: Form) -> Form:
    if len(bottom) == 1:
        ((product, coefficient),) = bottom.items()
        return _times(top, _product(1 / coefficient, *((atom, -exponent) for atom, exponent in product)))
    if top.keys() == bottom.keys() and len(ratios := {top[product] / bottom[product] for product in top}) == 1:
        return _product(ratios.pop())
    return _times(top, _product(1, (("sum", frozenset(bottom.items())), -1)))


def _ln_of_integer(number: int, sign: int) -> Iterable[Form]:
    for factor in range(2, 200) if number.bit_length() <= MAX_FACTORED_BITS else ():
        while number % factor == 0:
            number //= factor
            yield _product(sign, (("ln", factor), 1))
    if number > 1:
        yield _product(sign, (("ln", number), 1))


def _ln(form: Form) -> Form:
    if len(form) == 1:
        ((product, coefficient),) = form.items()
        if all(kind in ("root", "exp") for (kind, _), _ in product):
            logarithms = [
                _product(exponent, (("ln", inner), 1)) if kind == "root" else _product(exponent, *inner)
                for (kind, inner), exponent in product
            ]
            top, bottom = coefficient.as_integer_ratio()
            return _sum([*logarithms, *_ln_of_integer(top, 1), *_ln_of_integer(bottom, -1)])
    return _product(1, (("ln of sum", frozenset(form.items())), 1))


def _exp(form: Form) -> Form:
    def atom(product: Product) -> tuple[str, Any]:
        match list(product):
            case [(("ln", base), 1)]:
                return "root", base
        return "exp", product

    return _product(1, *((atom(product), coefficient) for product, coefficient in form.items()))


def _form(term: Term, arithmetic: Arithmetic, known: dict[Term, Form]) -> Form:
    def positive(base: Term) -> bool:
        return arithmetic.interval(arithmetic.value(base)).low > 0

    if term in known:
        return known[term]
    parts = [_form(arg, arithmetic, known) for arg in term.args]
    match term.op, term.args:
        case "num", _:
            form = _product(term.data)
        case "add", _:
            form = _sum(parts)
        case "sub" | "neg", _:
            form = _sum([*parts[:-1], _times(_product(-1), parts[-1])])
        case "mul", _:
            form = _times(*parts)
        case "div", _:
            form = _over(*parts)
        case "exp", _:
            form = _exp(*parts)
        case "ln", _:
            form = _ln(*parts)
        case "sqrt", (base,) if positive(base):
            form = _exp(_times(_product(Fraction(1, 2)), _ln(*parts)))
        case "pow", (_, n) if n.op == "num" and n.data in range(MAX_EXPONENT) and term.args[0].op != "num":
            form = _product(1)
            for _ in range(int(n.data)):
                form = _times(form, parts[0])
        case "pow", (base, n) if positive(base) and not (n.op == "num" and abs(n.data) > MAX_EXPONENT):
            form = _exp(_times(parts[1], _ln(parts[0])))
        case _:
            form = _product(1, (("term", term), 1))
    require(all(max(map(abs, c.as_integer_ratio())) >> 8 * MAX_FACTORED_BITS == 0 for c in form.values()), "too large")
    known[term] = form
    return form


def are_tied(left: Term, right: Term, arithmetic: Arithmetic) -> bool:
    """Whether two closed numbers are shown to be equal. It may raise `Rejected`."""
    # An enclosure confirms that no divisor is 0 and that every logarithm has a positive argument.
    arithmetic.value(left)
    arithmetic.value(right)
    known: dict[Term, Form] = {}
    return left is right or _form(left, arithmetic, known) == _form(right, arithmetic, known)
