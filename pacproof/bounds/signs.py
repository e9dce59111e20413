"""The signs that solving an inequality leans on: read off at one point, and noted as conditions to be proved."""

import sympy

from pacproof.bounds.points import Point, value_at
from pacproof.bounds.symbolic import Expr, Unsolved, to_term
from pacproof.kernel.terms import ZERO, Term, make
from pacproof.notation.printing import show


class Signs:
    def __init__(self, point: Point) -> None:
        self.conditions: list[Term] = []
        self._point = point

    def here(self, expr: Expr) -> int:
        """The sign at the point, where what cannot be worked out is taken to be positive."""
        value = value_at(to_term(expr), self._point)
        return 1 if value is None else (value > 0) - (value < 0)

    def of(self, expr: Expr) -> int:
        """The sign of a product, with a condition for each factor."""
        total = 1
        for factor in sympy.Mul.make_args(expr):
            base, exponent = factor.as_base_exp()
            if not (sign := self.here(base)):
                raise Unsolved(f"the sign of {show(to_term(base))} is not clear")
            if base.free_symbols:
                self.conditions.append(make("lt", ZERO, to_term(base)) if sign > 0 else make("lt", to_term(base), ZERO))
            total *= sign if exponent.is_odd else 1
        return total

    def require(self, expr: Expr, strict: bool = True) -> None:
        """Note that it is positive, or with `strict` off that it is not negative."""
        sign = self.here(expr)
        if expr.is_number and sign < strict:
            raise Unsolved(f"a step needs {show(to_term(expr))} to be positive")
        if strict and sign > 0:
            self.of(expr)
        else:
            self.conditions.append(make("lt" if strict else "le", ZERO, to_term(expr)))

    def log(self, expr: Expr, unknown: Expr) -> Expr:
        """The logarithm, with fractions turned so as to be above 1: -n*ln(3) - ln(1/delta) for delta/3^n."""
        total, plain = sympy.S.Zero, sympy.S.One
        for factor in sympy.Mul.make_args(expr):
            base, exponent = (factor, sympy.S.One) if factor.is_Rational else factor.as_base_exp()
            if base is sympy.E or not exponent.is_number or factor.has(unknown):
                self.require(base)
                total += exponent * (sympy.log(base) if base in (factor, sympy.E) else self.log(base, unknown))
            else:
                plain *= factor
        self.require(plain)
        turned = not plain.is_Add and self.here(plain - 1) < 0
        return total + (-sympy.log(1 / plain) if turned else sympy.log(plain))
