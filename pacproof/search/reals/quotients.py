"""Rational functions in lowest terms."""

from dataclasses import dataclass
from fractions import Fraction

from pacproof.kernel.errors import require
from pacproof.search.reals.factoring import gcd
from pacproof.search.reals.polynomials import UNIT, Poly


@dataclass(frozen=True, slots=True)
class Quotient:
    top: Poly
    bottom: Poly = UNIT

    @staticmethod
    def of(value: Fraction | int) -> "Quotient":
        return Quotient(Poly.of(value.numerator), Poly.of(value.denominator))

    @property
    def constant(self) -> Fraction | None:
        top, bottom = self.top.constant, self.bottom.constant
        return None if top is None or bottom is None else Fraction(top, bottom)

    @property
    def atoms(self) -> tuple[int, ...]:
        return self.top.atoms + self.bottom.atoms

    def __neg__(self) -> "Quotient":
        return Quotient(-self.top, self.bottom)

    def __add__(self, other: "Quotient") -> "Quotient":
        if self.bottom == other.bottom:
            return ratio(self.top + other.top, self.bottom)
        shared = gcd(self.bottom, other.bottom)
        mine, theirs = self.bottom // shared, other.bottom // shared
        return ratio(self.top * theirs + other.top * mine, self.bottom * theirs)

    def __sub__(self, other: "Quotient") -> "Quotient":
        return self + -other

    def __mul__(self, other: "Quotient") -> "Quotient":
        return ratio(self.top * other.top, self.bottom * other.bottom)

    def __truediv__(self, other: "Quotient") -> "Quotient":
        return ratio(self.top * other.bottom, self.bottom * other.top)

    def __pow__(self, exponent: int) -> "Quotient":
        if exponent < 0:
            return ratio(self.bottom**-exponent, self.top**-exponent)
        return Quotient(self.top**exponent, self.bottom**exponent)


def ratio(top: Poly, bottom: Poly) -> Quotient:
    require(bottom, "a divisor is 0")
    if bottom == UNIT or not top:
        return Quotient(top)
    shared = gcd(top, bottom)
    if (shared.leading < 0) != (bottom.leading < 0):
        shared = -shared
    return Quotient(top, bottom) if shared == UNIT else Quotient(top // shared, bottom // shared)
