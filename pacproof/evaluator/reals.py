"""Exact real numbers for the evaluator: a `Fraction`, a closed term, or one that stands for many."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from pacproof.evaluator.cells import Enclosure, End, Linear, combine, compare, extreme, plus, times
from pacproof.evaluator.models import Unknown
from pacproof.evaluator.ties import are_tied
from pacproof.kernel.enclosures import Arithmetic, Undecided
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, number

PRECISIONS = (30, 120, 480)

Real = Fraction | Term | Linear | Enclosure


def _term(value: Fraction | Term) -> Term:
    return value if isinstance(value, Term) else number(value)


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
                return left if self.at_most(left, right) == (op == "min") else right
        fixed = [value for value in values if isinstance(value, Fraction | Term)]
        if op == "div" and values[1] == 0:
            return Fraction(0)
        if len(fixed) < len(values):
            return self._varying(op, values)
        for arithmetic in self._precisions:
            with suppress(Undecided):
                result = arithmetic.apply(op, *[arithmetic.value(v) if isinstance(v, Term) else v for v in fixed])
                return result if isinstance(result, Fraction) else make(op, *map(_term, fixed))
        raise Unknown(f"{op} has no known value here")

    def _varying(self, op: str, values: Sequence[Real]) -> Real:
        match op, values:
            case "neg", [a]:
                return self.apply("mul", Fraction(-1), a)
            case "sub", [a, b]:
                return self.apply("add", a, self.apply("neg", b))
            case "div", [a, Fraction() as divisor]:
                return self.apply("mul", a, 1 / divisor)
            case "add", [Fraction() | Linear() as a, Fraction() | Linear() as b]:
                return combine((1, a), (1, b))
            case "mul", [Fraction() as weight, Linear() as a] | [Linear() as a, Fraction() as weight]:
                return combine((weight, a))
        match op, [self._ends(value, op) for value in values]:
            case "add", [(low, high), (other_low, other_high)]:
                return Enclosure(plus(low, other_low), plus(high, other_high))
            case "mul", [left, right]:
                corners = [times(x, y) for x in left for y in right]
                return Enclosure(min(corners), max(corners))
            case "pow", [(low, high), (2, 2)]:
                return Enclosure(
                    times(least := max(low, -high, Fraction(0)), least), times(most := max(-low, high), most)
                )
            case "exp", [(low, high)]:
                least = Fraction(0) if isinstance(low, float) else self._ends(self.apply(op, low))[0]
                return Enclosure(least, high if isinstance(high, float) else self._ends(self.apply(op, high))[1])
        raise Unknown(f"{op} has no known bounds here")

    def _ends(self, value: Real, use: str = "") -> tuple[End, End]:
        if isinstance(value, Linear):
            for cell, _ in value.slopes:
                cell.uses.add(use)
            return extreme(value, -1), extreme(value, 1)
        if isinstance(value, Fraction | Enclosure):
            return (value, value) if isinstance(value, Fraction) else (value.low, value.high)
        for arithmetic in self._precisions if isinstance(value, Term) else ():
            with suppress(Undecided):
                low, high = arithmetic.interval(arithmetic.value(value))
                if -4000 < min(low.adjusted(), high.adjusted()) <= max(low.adjusted(), high.adjusted()) < 4000:
                    ends = Fraction(low), Fraction(high)
                    if ends[1] - ends[0] < 1 or use != "floor":
                        return ends
        raise Unknown("the number has no known bounds")

    def total(self, values: Sequence[Real]) -> Real:
        """Halves are added, which keeps a long sum of irrational numbers shallow."""
        if len(values) <= 1:
            return values[0] if values else Fraction(0)
        return self.apply("add", self.total(values[: len(values) // 2]), self.total(values[len(values) // 2 :]))

    def at_most(self, left: Real, right: Real) -> bool:
        try:
            return self.sign(left, right) <= 0
        except Unknown:
            if Enclosure in (type(left), type(right)) and self._ends(left)[1] <= self._ends(right)[0]:
                return True
            raise

    def sign(self, left: Real, right: Real) -> int:
        """The sign of left - right."""
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            return (left > right) - (left < right)
        if isinstance(left, Fraction | Linear) and isinstance(right, Fraction | Linear):
            return compare(left, right)
        if not (isinstance(left, Fraction | Term) and isinstance(right, Fraction | Term)):
            (low, high), (other_low, other_high) = self._ends(left), self._ends(right)
            if high < other_low or other_high < low:
                return -1 if high < other_low else 1
            raise Unknown("the bounds of two numbers overlap")
        a, b = _term(left), _term(right)
        for arithmetic in self._precisions:
            with suppress(Undecided):
                x, y = arithmetic.value(a), arithmetic.value(b)
                return 0 if arithmetic.holds("eq", x, y) else -1 if arithmetic.holds("lt", x, y) else 1
            with suppress(Rejected):
                if are_tied(a, b, arithmetic):
                    return 0
        raise Unknown("two numbers are too close to tell apart")

    def is_integer(self, value: Real) -> bool:
        if isinstance(value, Linear) and value.constant.denominator == 1:
            others = [(cell, slope) for cell, slope in value.slopes if not cell.is_whole or slope.denominator > 1]
            if not others or [(cell.is_whole, abs(slope)) for cell, slope in others] == [(False, Fraction(1))]:
                return not others
            for cell, _ in others:
                cell.uses.add("int")
        return self.sign(value, self._floor(value)) == 0

    def natural(self, value: Real) -> int:
        """The value as a count, such as the size of a sample."""
        whole = self._floor(value)
        if whole < 0 or self.sign(value, whole):
            raise Unknown("that is not a natural number")
        return int(whole)

    def _floor(self, value: Real) -> Fraction:
        if isinstance(value, Fraction):
            return Fraction(math.floor(value))
        low, high = self._ends(value, "floor")
        guess = Fraction(math.floor(low) if low > -math.inf else math.ceil(high) - 1 if high < math.inf else 0)
        guess += self.at_most(guess + 1, value)
        if not self.at_most(guess, value) or self.at_most(guess + 1, value):
            raise Unknown("a number is too large to round")
        return guess
