"""Kernel terms as SymPy expressions and back. SymPy never sees text, and nothing that it returns is trusted."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any

import sympy
from sympy.core.function import AppliedUndef

from pacproof.kernel.terms import ONE, Term, make, number, variable
from pacproof.kernel.types import REAL

Expr = Any

MAX_EXPONENT, MAX_BITS, MAX_SUMMANDS = 16, 4096, 200


class Root(sympy.Function):  # type: ignore[misc]
    """A square root that stays in one piece: SymPy's own tears sqrt(a/(2*m)) into three."""

    name = "sqrt"
    is_nonnegative = True

    @classmethod
    def eval(cls, square: Expr) -> Expr:
        return root if square.is_Rational and (root := sympy.sqrt(square)).is_Rational else None

    def _eval_power(self, exponent: Expr) -> Expr:
        return self.args[0] ** (exponent / 2) if exponent.is_even else None


class Unsolved(Exception):
    """No closed form was found, for the reason given."""


def power(base: Expr, exponent: Expr) -> Expr:
    """SymPy would work out a power such as 2^(2^64) in full, so a long one is kept from it."""
    if base is sympy.E:
        return exponential(exponent)
    if abs(exponent) == sympy.S.Half:
        return Root(base) ** (2 * exponent)
    coefficient = base.as_coeff_Mul()[0]
    length = max(abs(coefficient.p), coefficient.q).bit_length() if coefficient.is_Rational else 0
    long = exponent.is_Rational and (abs(exponent) > MAX_EXPONENT or abs(exponent) * length > MAX_BITS)
    return sympy.Function("pow")(base, exponent) if long else base**exponent


def exponential(exponent: Expr) -> Expr:
    """SymPy reads exp(c*ln(2)) as 2^c, and works that out too."""
    parts = [part.as_coeff_Mul() for part in sympy.Add.make_args(exponent)]
    if any(
        isinstance(rest, sympy.log) and coefficient.is_Rational and abs(coefficient) > MAX_BITS
        for coefficient, rest in parts
    ):
        raise Unsolved("a power is too large to write out")
    return sympy.exp(exponent)


_BUILDERS: dict[str, Callable[..., Expr]] = {
    "add": sympy.Add,
    "mul": sympy.Mul,
    "sub": lambda a, b: a - b,
    "div": lambda a, b: a / b,
    "neg": lambda a: -a,
    "pow": power,
    "exp": exponential,
    "ln": sympy.log,
    "sqrt": Root,
}


def to_sympy(term: Term, point: Mapping[Term, Fraction | int]) -> Expr:
    """Names that are positive at the point are taken to be positive."""
    if term.op == "num":
        return sympy.Rational(term.data.numerator, term.data.denominator)
    if term.op == "var":
        return sympy.Symbol(term.data, real=True, positive=point[term] > 0 or None)
    return _BUILDERS.get(term.op, sympy.Function(term.op))(*(to_sympy(arg, point) for arg in term.args))


def is_too_long(expr: Expr) -> bool:
    """To be multiplied out, it or an argument of one of its functions."""
    return any(_summands(part) > MAX_SUMMANDS for part in sympy.preorder_traversal(expr))


@lru_cache(maxsize=1 << 12)
def _summands(expr: Expr) -> int:
    if expr.is_Pow and expr.exp.is_Integer:
        return math.comb(_summands(expr.base) + abs(int(expr.exp)) - 1, abs(int(expr.exp)))
    return sum(map(_summands, expr.args)) if expr.is_Add else math.prod(map(_summands, expr.args)) if expr.is_Mul else 1


def operation(expr: Expr) -> str:
    """The kernel's name for its outermost function, or nothing if it is a name, a number, a sum or a product."""
    if isinstance(expr, AppliedUndef | Root):
        return str(expr.name)
    return "pow" if expr.is_Pow else {sympy.log: "ln", sympy.exp: "exp"}.get(expr.func, "")


@lru_cache(maxsize=1 << 12)
def to_term(expr: Expr) -> Term:
    """The expression as a person would write it: one fraction bar to a product, and what is subtracted last."""
    if expr.is_Symbol:
        return variable(expr.name, REAL)
    if expr.is_Integer:
        return number(int(expr))
    if expr.is_Add:
        first, *rest = sorted(expr.as_ordered_terms(), key=lambda part: _place(part, expr.is_number))
        return reduce(
            lambda total, part: (
                make("sub", total, to_term(-part)) if _negative(part) else make("add", total, to_term(part))
            ),
            rest,
            to_term(first),
        )
    if expr.is_Mul or expr.is_Rational or (expr.is_Pow and _negative(expr.exp)):
        return _quotient(expr)
    if expr is sympy.E or isinstance(expr, sympy.exp):
        return make("exp", to_term(expr.as_base_exp()[1]))
    if expr.is_Pow and expr.exp == sympy.S.Half:
        return make("sqrt", to_term(expr.base))
    if op := operation(expr):
        return make(op, *map(to_term, expr.args))
    raise Unsolved("a step leaves the real numbers")


def _negative(expr: Expr) -> bool:
    return bool(expr.as_coeff_Mul()[0].is_negative)


def _place(summand: Expr, among_numbers: bool) -> tuple[bool, bool, bool]:
    """As in q + eps - 1, and in 11 + sqrt(17)."""
    is_rate = summand.is_Symbol and len(summand.name) > 1
    return _negative(summand), not summand.is_Rational if among_numbers else summand.is_number, is_rate


def _quotient(expr: Expr) -> Term:
    coefficient, rest = expr.as_coeff_Mul()
    if not coefficient.is_Rational:
        raise Unsolved("a step divides by 0")
    above = [number(coefficient.p)] * (abs(coefficient.p) != 1)
    below = [number(coefficient.q)] * (coefficient.q != 1)
    for factor in sorted(rest.as_ordered_factors(), key=_rank) if rest != 1 else []:
        if (factor.is_Pow or (factor.is_number and operation(factor) == "exp")) and _negative(factor.exp):
            below.append(to_term(1 / factor))
        else:
            above.append(to_term(factor))
    first, *others = above or [ONE]
    top = _product([make("neg", first) if coefficient.p == -1 else first, *others])
    return make("div", top, _product(below)) if below else top


def _rank(factor: Expr) -> tuple[bool, int]:
    """Counts such as m come before rates such as eps, and functions last."""
    base = factor.base if factor.is_Pow else factor
    return operation(base) not in ("", "pow") or base.is_Add, len(base.name) if base.is_Symbol else 0


def _product(factors: Sequence[Term]) -> Term:
    return reduce(lambda left, right: make("mul", left, right), factors)
