"""Exact real numbers for the evaluator: a `Fraction`, a closed term, or a linear form in swept variables."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from pacproof.evaluator.models import Unknown
from pacproof.evaluator.sweeps import Linear, combine, compare, frozen, position
from pacproof.evaluator.ties import are_tied
from pacproof.kernel.enclosures import Arithmetic, Undecided
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, number

PRECISIONS = (30, 120, 480)

Real = Fraction | Term | Linear


def _fixed(value: Real) -> Fraction | Term:
    return value if isinstance(value, Term) else frozen(value)


def _term(value: Real) -> Term:
    return value if isinstance(value, Term) else number(frozen(value))


def _linear(op: str, values: Sequence[Real]) -> Real | None:
    match op, values:
        case "neg", [Linear() as a]:
            return combine((-1, a))
        case "add" | "sub", [Fraction() | Linear() as a, Fraction() | Linear() as b]:
            return combine((1, a), (1 if op == "add" else -1, b))
        case "mul", [Fraction() as weight, Linear() as a] | [Linear() as a, Fraction() as weight]:
            return combine((weight, a))
        case "div", [Linear() as a, Fraction() as divisor] if divisor:
            return combine((1 / divisor, a))
    return None


class Reals:
    def __init__(self) -> None:
        self._precisions = [Arithmetic(digits) for digits in PRECISIONS]

    def apply(self, op: str, *values: Real) -> Real:
        """One of the operations of `enclosures`."""
        if op in ("floor", "ceil"):
            return self._floor(values[0]) if op == "floor" else -self._floor(self.apply("neg", *values))
        if op in ("abs", "min", "max"):
            left, right = (values[0], self.apply("neg", *values)) if op == "abs" else values
            with suppress(Unknown):
                return left if (self.sign(left, right) < 0) == (op == "min") else right
        if any(isinstance(value, Linear) for value in values) and (linear := _linear(op, values)) is not None:
            return linear
        fixed = [_fixed(value) for value in values]
        if op == "div" and fixed[1] == 0:
            return Fraction(0)
        for arithmetic in self._precisions:
            with suppress(Undecided):
                result = arithmetic.apply(op, *[arithmetic.value(v) if isinstance(v, Term) else v for v in fixed])
                return result if isinstance(result, Fraction) else make(op, *map(_term, fixed))
        raise Unknown(f"{op} has no known value here")

    def total(self, values: Sequence[Real]) -> Real:
        """Halves are added, which keeps a long sum of irrational numbers shallow."""
        if len(values) <= 1:
            return values[0] if values else Fraction(0)
        return self.apply("add", self.total(values[: len(values) // 2]), self.total(values[len(values) // 2 :]))

    def sign(self, left: Real, right: Real) -> int:
        """The sign of left - right."""
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            return (left > right) - (left < right)
        if not isinstance(left, Term) and not isinstance(right, Term):
            return compare(left, right)
        a, b = _term(left), _term(right)
        for arithmetic in self._precisions:
            with suppress(Undecided):
                x, y = arithmetic.value(a), arithmetic.value(b)
                return 0 if arithmetic.holds("eq", x, y) else -1 if arithmetic.holds("lt", x, y) else 1
            with suppress(Rejected):
                if are_tied(a, b, arithmetic):
                    return 0
        raise Unknown("two numbers are too close to tell apart")

    def natural(self, value: Real) -> int:
        """The value as a count, such as the size of a sample."""
        whole = self._floor(_fixed(value))
        if whole < 0 or self.sign(value, whole):
            raise Unknown("that is not a natural number")
        return int(whole)

    def _floor(self, value: Real) -> Fraction:
        if isinstance(value, Fraction):
            return Fraction(math.floor(value))
        for guess in self._floors(value):
            if self.sign(value, guess) >= 0 > self.sign(value, guess + 1):
                return guess
        raise Unknown("a number is too large to round")

    def _floors(self, value: Term | Linear) -> list[Fraction]:
        """Guesses, which comparisons must confirm."""
        if isinstance(value, Linear):
            return [Fraction(math.floor(position(value)))]
        for arithmetic in self._precisions:
            with suppress(Undecided):
                low, high = arithmetic.interval(arithmetic.value(value))
                if max(low.adjusted(), high.adjusted()) < PRECISIONS[-1] and math.floor(high) - math.floor(low) <= 1:
                    return [Fraction(math.floor(high)), Fraction(math.floor(low))]
        return []
