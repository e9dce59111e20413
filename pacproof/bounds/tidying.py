"""Shorter ways to write an expression. They are proposals until they are proved equal to it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

import sympy

from pacproof.bounds.symbolic import Expr, Root, operation, to_term
from pacproof.kernel.terms import Term, make, substitute

Sign = Callable[[Expr], int]

_MAX_SIZE = 250  # of what is worth multiplying out
_MAX_POWER = 4  # of what goes under a joint logarithm


@cache
def size(term: Term) -> int:
    """About the count of its written symbols."""
    if term.op == "num":
        return 1 + 2 * (term.data.denominator != 1) + (term.data.numerator.bit_length() // 7)
    return 1 + sum(map(size, term.args))


def shorter(expr: Expr, sign: Sign) -> list[Term]:
    """The shortest first. `sign` guesses the sign of a factor."""
    plain = size(to_term(expr))
    if plain > _MAX_SIZE:
        return []
    return sorted({term for term in _forms(expr, sign) if size(term) < plain - 1}, key=lambda t: (size(t), t.key))


def _is_leaf(expr: Expr) -> bool:
    return expr is sympy.E or (bool(operation(expr)) and not (expr.is_Pow and expr.exp.is_Integer))


def _is_unit(part: Expr, expr: Expr) -> bool:
    logs = part.atoms(sympy.log)
    is_repeated = bool(logs) and sum(other == part for other in sympy.preorder_traversal(expr)) > 1
    return is_repeated and not expr.xreplace({part: sympy.Dummy()}).has(*logs)


def factors(expr: Expr) -> Expr:
    """As a product, in which functions stay as they are written."""
    named, leaves = _named(expr)
    return _turned(sympy.factor(named)).xreplace(leaves)


def _named(expr: Expr) -> tuple[Expr, dict[Expr, Expr]]:
    """With a name for each function, so that SymPy sees a quotient of polynomials. The names sort after all others.

    A sum with a function in it is named too, if it is repeated and its logarithms stand nowhere else.
    """
    names: dict[Expr, Expr] = {}
    whole = [part for part in expr.atoms(sympy.Add) if _is_unit(part, expr)]

    def visit(part: Expr) -> Expr:
        if part == 1 / sympy.E:
            return 1 / visit(sympy.E)
        if _is_leaf(part) or part in whole:
            return names.setdefault(part, sympy.Symbol(f"~{len(names):020}", positive=True))
        return part.func(*map(visit, part.args)) if part.args else part

    return visit(expr), {name: leaf for leaf, name in names.items()}


def _forms(expr: Expr, sign: Sign) -> Iterator[Term]:
    sources = dict.fromkeys([expr, _multiplied_out(expr)]) if expr.has(Root) else ()
    rooted = [_with_roots(source, sign, clear) for source in sources for clear in (False, True)]
    for variant in dict.fromkeys([expr, _with_joint_logs(expr, sign), *rooted]):
        named, leaves = _named(variant)
        values = {to_term(name): _leaf(leaf, sign) for name, leaf in leaves.items()}
        for form in _arrangements(named):
            yield substitute(to_term(form), values)


def _arrangements(expr: Expr) -> Iterator[Expr]:
    yield expr
    if not expr.has(sympy.Add):
        return
    yield sympy.factor_terms(expr)
    yield sympy.factor_terms(sympy.together(expr))
    yield (expanded := sympy.expand(expr, power_exp=False, power_base=False, log=False))
    top, bottom = sympy.fraction(sympy.together(expanded))
    yield sympy.factor(top / bottom)
    whole, fractions = [], []
    for summand in sympy.Add.make_args(expanded):
        (whole if sympy.denom(summand).is_number else fractions).append(summand)
    if whole and fractions:
        yield sympy.Add(*whole, sympy.factor(sympy.Add(*fractions)), evaluate=False)


def _leaf(leaf: Expr, sign: Sign) -> Term:
    term = to_term(leaf)
    if not leaf.args or leaf.is_Add or term.op != operation(leaf):
        return term
    return make(term.op, *(next(iter(shorter(arg, sign)), to_term(arg)) for arg in leaf.args))


def _with_roots(expr: Expr, sign: Sign, clear: bool) -> Expr:
    """Squares are taken out of roots. With `clear`, so are the divisors."""

    def pulled(root: Expr) -> Expr:
        named, leaves = _named(root.args[0])
        outside, inside = sympy.S.One, sympy.S.One
        number, parts = sympy.factor(named).as_coeff_mul()
        for factor in parts:
            base, exponent = factor.as_base_exp()
            base = min(base, _by_number(base), key=lambda option: size(to_term(option))).xreplace(leaves)
            if (way := sign(base)) < 0:
                base, number = -base, number * way**exponent
            count = exponent // 2 if clear or exponent > 0 else -(-exponent // 2)
            outside, inside = outside * base**count, inside * base ** (exponent - 2 * count)
        if number <= 0:
            return root
        top, bottom = (sympy.sqrt(part).as_coeff_Mul()[0] for part in (number.p * (number.q if clear else 1), number.q))
        whole = top / (number.q if clear else bottom)
        return whole * outside * Root(sympy.Mul(number / whole**2, inside))

    return expr.xreplace({root: pulled(root) for root in expr.atoms(Root)})


def _multiplied_out(expr: Expr) -> Expr:
    """The square of a sum of roots, with one root in it."""
    named, leaves = _named(expr)
    summands = []
    for summand in sympy.Add.make_args(sympy.expand(named).xreplace(leaves)):
        roots = [factor for factor in sympy.Mul.make_args(summand) if isinstance(factor, Root)]
        summands.append(summand / sympy.Mul(*roots) * Root(sympy.Mul(*(root.args[0] for root in roots))))
    return sympy.Add(*summands)


def _turned(product: Expr) -> Expr:
    """q*(1 - q) for -q*(q - 1)."""
    parts = sympy.Mul.make_args(product)
    differences = [part for part in parts if part.is_Add and any(arg.as_coeff_Mul()[0] < 0 for arg in part.args)]
    if product.as_coeff_Mul()[0] > 0 or not differences:
        return product
    return sympy.Mul(-1, -differences[0], *(part for part in parts if part is not differences[0]))


def _by_number(polynomial: Expr) -> Expr:
    """With the summands factored whose coefficients differ only in sign: 4*n*q*(1 - q) + z^2."""
    groups: defaultdict[Expr, list[Expr]] = defaultdict(list)
    for summand in sympy.Add.make_args(polynomial):
        groups[abs(summand.as_coeff_Mul()[0])].append(summand)
    return sympy.Add(*(_turned(sympy.factor_terms(sympy.Add(*group))) for group in groups.values()))


def _with_joint_logs(expr: Expr, sign: Sign) -> Expr:
    """Logarithms whose weights differ by a number become one."""
    named, leaves = _named(expr)
    logs = {name for name, leaf in leaves.items() if operation(leaf) == "ln"}
    if not logs:
        return expr
    top, bottom = sympy.fraction(sympy.together(named))
    groups: defaultdict[Expr, defaultdict[Expr, Expr]] = defaultdict(lambda: defaultdict(lambda: sympy.S.Zero))
    for summand in sympy.Add.make_args(sympy.expand(top)):
        number, rest = summand.as_coeff_Mul()
        own = [factor for factor in sympy.Mul.make_args(rest) if factor in logs]
        log = max(own, key=lambda name: (len(leaves[name].free_symbols), name.name), default=sympy.S.One)
        groups[rest / log][leaves[log].args[0] if own else sympy.E] += number
    joint = [weight.xreplace(leaves) * _joint(powers, sign) for weight, powers in groups.items()]
    return sympy.Add(*joint) / bottom.xreplace(leaves)


def _joint(powers: dict[Expr, Expr], sign: Sign) -> Expr:
    """The shortest sum of logarithms, with or without the constant in one of them."""
    options = [sympy.Add(*(power * sympy.log(base) for base, power in powers.items()))]
    for kept in [base for base in powers if base is not sympy.E], list(powers):
        unit = sympy.gcd_list([powers[base] for base in kept]) if kept else 0
        if unit and all(abs(powers[base] / unit) <= _MAX_POWER * (4 if base.is_number else 1) for base in kept):
            product = sympy.Mul(*(base ** (powers[base] / unit) for base in kept))
            way = -1 if sign(product - 1) < 0 else 1
            rest = sympy.Add(*(powers[base] for base in powers if base not in kept))
            options.append(way * unit * sympy.log(product**way) + rest)
    return min(options, key=lambda option: size(to_term(option)))
