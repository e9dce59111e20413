"""The value of a closed numeric term: an exact rational where that is affordable, else an interval that holds it."""

import math
from collections.abc import Callable
from decimal import (
    MAX_EMAX,
    MIN_EMIN,
    ROUND_CEILING,
    ROUND_FLOOR,
    Context,
    Decimal,
    DecimalException,
    DivisionByZero,
    InvalidOperation,
    Overflow,
)
from fractions import Fraction
from typing import NamedTuple

from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import MAX_BITS, Term, bits
from pacproof.kernel.work import number_work, spend

MAX_DIGITS = 3000
MAX_SUMMANDS = 2_000_000
MAX_COUNT = 5000
_MAX_STEPS = 100_000  # of one loop over intervals


class Undecided(Rejected):
    """The term has no value, or this precision does not tell."""


class Interval(NamedTuple):
    low: Decimal
    high: Decimal


Value = Fraction | Interval
_ZERO = Decimal(0)


class Arithmetic:
    """Operations on values, rounded outward to a number of digits."""

    def __init__(self, digits: int) -> None:
        if not 1 <= digits <= MAX_DIGITS:
            raise TooLarge(f"a precision lies between 1 and {MAX_DIGITS} digits")
        traps: list[type[DecimalException]] = [InvalidOperation, Overflow, DivisionByZero]
        self._down = Context(digits, ROUND_FLOOR, MIN_EMIN, MAX_EMAX, 1, 0, [], traps)
        self._up = Context(digits, ROUND_CEILING, MIN_EMIN, MAX_EMAX, 1, 0, [], traps)
        self._known: dict[Term, Value] = {}
        self._work = 10 + digits // 10 + digits**2 // 5000  # of one product of intervals

    def value(self, term: Term) -> Value:
        if term.op == "num":
            return Fraction(term.data)
        if term not in self._known:
            if term.op not in OPERATIONS:
                raise Undecided("the term is not made of numbers alone")
            self._known[term] = self.apply(term.op, *map(self.value, term.args))
        return self._known[term]

    def apply(self, op: str, *values: Value) -> Value:
        spend(3 + sum(number_work(bits(value)) for value in values if isinstance(value, Fraction)))
        try:
            result = OPERATIONS[op](self, *values)
            return self.interval(result) if isinstance(result, Fraction) and bits(result) > MAX_BITS else result
        except DecimalException as error:
            raise Undecided("a number is too large to enclose") from error

    def holds(self, relation: str, left: Value, right: Value) -> bool:
        """Whether "le", "lt" or "eq" holds between two values."""
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            spend(number_work(bits(left) + bits(right)))
            return {"le": left <= right, "lt": left < right, "eq": left == right}[relation]
        a, b = self.interval(left), self.interval(right)
        if a.high < b.low or b.high < a.low:
            return a.high < b.low and relation != "eq"
        if relation == "le" and a.high <= b.low:
            return True
        if relation == "lt" and b.high <= a.low:
            return False
        raise Undecided("the enclosures of the two sides overlap")

    def interval(self, value: Value) -> Interval:
        if isinstance(value, Interval):
            return value
        spend(2 + number_work(bits(value)))
        top, bottom = Decimal(value.numerator), Decimal(value.denominator)
        return Interval(self._down.divide(top, bottom), self._up.divide(top, bottom))

    def _corners(self, operation: Callable[[Context, Decimal, Decimal], Decimal], a: Value, b: Value) -> Interval:
        spend(self._work)
        pairs = [(x, y) for x in self.interval(a) for y in self.interval(b)]
        return Interval(min(operation(self._down, *p) for p in pairs), max(operation(self._up, *p) for p in pairs))

    def _increasing(self, function: Callable[[Context, Decimal], Decimal], a: Value) -> Interval:
        # `decimal` rounds these to nearest whatever the context asks, so each end moves out by one place.
        spend(self._work * (10 + self._up.prec // 4))
        low, high = self.interval(a)
        return Interval(self._down.next_minus(function(self._down, low)), self._up.next_plus(function(self._up, high)))

    def _add(self, a: Value, b: Value) -> Value:
        return a + b if isinstance(a, Fraction) and isinstance(b, Fraction) else self._corners(Context.add, a, b)

    def _neg(self, a: Value) -> Value:
        return -a if isinstance(a, Fraction) else Interval(a.high.copy_negate(), a.low.copy_negate())

    def _sub(self, a: Value, b: Value) -> Value:
        return self._add(a, self._neg(b))

    def _mul(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and isinstance(b, Fraction):
            return a * b
        return Fraction(0) if a == 0 or b == 0 else self._corners(Context.multiply, a, b)

    def _div(self, a: Value, b: Value) -> Value:
        if self.holds("eq", b, Fraction(0)):
            raise Undecided("division by 0")
        if isinstance(b, Fraction):
            return self._mul(a, 1 / b)
        return Fraction(0) if a == 0 else self._corners(Context.divide, a, b)

    def _exp(self, a: Value) -> Value:
        if a == 0:
            return Fraction(1)
        low, high = self._increasing(Context.exp, a)
        return Interval(max(low, _ZERO), high)

    def _ln(self, a: Value) -> Value:
        if not self.holds("lt", Fraction(0), a):
            raise Undecided("the logarithm of a number that is not positive")
        return Fraction(0) if a == 1 else self._increasing(Context.ln, a)

    def _sqrt(self, a: Value) -> Value:
        if not self.holds("le", Fraction(0), a):
            raise Undecided("the root of a negative number")
        if isinstance(a, Fraction) and (root := Fraction(math.isqrt(a.numerator), math.isqrt(a.denominator))) ** 2 == a:
            return root
        low, high = self._increasing(Context.sqrt, a)
        return Interval(max(low, _ZERO), high)

    def _pow(self, a: Value, b: Value) -> Value:
        if not (isinstance(b, Fraction) and b.denominator == 1):
            if a == 0 and self.holds("lt", Fraction(0), b):
                return Fraction(0)
            return self._exp(self._mul(b, self._ln(a)))
        exponent = abs(b.numerator)
        if exponent.bit_length() > 4 * MAX_DIGITS:
            raise Undecided("an exponent is too large")
        if isinstance(a, Fraction) and exponent * bits(a) > MAX_BITS and a not in (-1, 0, 1):
            a = self.interval(a)
        spend(
            4 * exponent.bit_length() + (number_work(exponent * (bits(a) - 2)) if isinstance(a, Fraction) and a else 0)
        )
        result: Value = Fraction(1)
        for digit in f"{exponent:b}":
            result = self._mul(result, result)
            result = self._mul(result, a) if digit == "1" else result
        return result if b >= 0 else self._div(Fraction(1), result)

    def _max(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and isinstance(b, Fraction):
            return max(a, b)
        x, y = self.interval(a), self.interval(b)
        return b if x.high <= y.low else a if y.high <= x.low else Interval(max(x.low, y.low), max(x.high, y.high))

    def _min(self, a: Value, b: Value) -> Value:
        return self._neg(self._max(self._neg(a), self._neg(b)))

    def _abs(self, a: Value) -> Value:
        return self._max(a, self._neg(a))

    def _floor(self, a: Value) -> Value:
        if isinstance(a, Fraction):
            return Fraction(math.floor(a))
        low, high = (end.to_integral_value(ROUND_FLOOR, self._down) for end in a)
        return Fraction(low) if low == high and low.adjusted() < MAX_DIGITS else Interval(low, high)

    def _ceil(self, a: Value) -> Value:
        return self._neg(self._floor(self._neg(a)))

    def _count(self, a: Value) -> int:
        if not (isinstance(a, Fraction) and a.denominator == 1 and 0 <= a <= MAX_COUNT):
            raise Undecided(f"factorials and binomials are computed for the integers from 0 to {MAX_COUNT}")
        spend(int(a))
        return int(a)

    def _factorial(self, n: Value) -> Value:
        return Fraction(math.factorial(self._count(n)))

    def _binomial(self, n: Value, k: Value) -> Value:
        return Fraction(math.comb(self._count(n), self._count(k)))

    def _binomial_tail(self, m: Value, p: Value, k: Value) -> Value:
        """The sum over i < k of C(m, i) p^i (1 - p)^(m - i)."""
        if not (isinstance(m, Fraction) and isinstance(k, Fraction) and m.denominator == k.denominator == 1):
            raise Undecided("a binomial tail counts in integers")
        if min(m, k) < 0 or MAX_SUMMANDS < k <= m:
            raise Undecided(f"a binomial tail has m >= 0 and between 0 and {MAX_SUMMANDS} summands")
        if not 0 < k <= m:  # no summand, or all of (p + 1 - p)^m
            return Fraction(k > 0)
        if isinstance(p, Fraction) and (p in (0, 1) or m * bits(1 - p) <= MAX_BITS):
            return 1 - p if p in (0, 1) else _exact_tail(int(m), p, int(k))
        low, high = self.interval(p)
        if low < 0 or high > 1:
            raise Undecided("a binomial tail is enclosed only for a chance between 0 and 1")
        # There it falls as p grows.
        tails = [self.interval(self._tail_at(int(m), end, int(k))) for end in {low, high}]
        return Interval(min(tail.low for tail in tails), max(tail.high for tail in tails))

    def _tail_at(self, m: int, p: Decimal, k: int) -> Value:
        """Of the two tails, the one without the largest summand is added up, as its summands fall at once."""
        if p in (0, 1):
            return Fraction(p == 0)
        miss = self._sub(Fraction(1), hit := Interval(p, p))
        if k <= self._up.multiply(p, m + 1):
            return self._at_most_hits(m, hit, miss, k - 1)
        return self._sub(Fraction(1), self._at_most_hits(m, miss, hit, m - k))

    def _at_most_hits(self, m: int, hit: Value, miss: Value, top: int) -> Value:
        """The summands from `top` down, as multiples of the first. Their ratios fall, which bounds those left out."""
        odds, summand = self._div(miss, hit), self.interval(Fraction(1))
        total: Value = summand
        for i in range(top, 0, -1):
            if top - i > _MAX_STEPS:
                raise Undecided("a binomial tail has too many summands that count")
            ratio = self._corners(Context.multiply, odds, Fraction(i, m - i + 1))
            summand = self._corners(Context.multiply, summand, ratio)
            if ratio.high < 1 and summand.low.adjusted() < -self._up.prec - 3:
                series = self.interval(self._div(summand, self._sub(Fraction(1), ratio)))
                total = self._add(total, Interval(_ZERO, series.high))
                break
            total = self._add(total, summand)
        chance = self._mul(self._pow(hit, Fraction(top)), self._pow(miss, Fraction(m - top)))
        return self._mul(self._mul(self._ways(m, min(top, m - top)), chance), total)

    def _ways(self, m: int, count: int) -> Value:
        """C(m, count), as the product of (m - i)/(count - i) over i < count. Runs of factors are multiplied exactly."""
        total: Value = self.interval(Fraction(1))
        run = max(1, 2048 // m.bit_length())
        if count // run > _MAX_STEPS:
            raise Undecided("a binomial tail has too large an m for that many summands")
        for i in range(0, count, run):
            top, bottom = (self.interval(Fraction(math.perm(n - i, min(run, count - i)))) for n in (m, count))
            total = self._corners(Context.divide, self._mul(total, top), bottom)
        return total


def _exact_tail(m: int, p: Fraction, k: int) -> Fraction:
    hit, miss, size = p.numerator, p.denominator - p.numerator, m * bits(1 - p)
    spend(k * (1 + (size >> 11)) + number_work(size))
    total, summand = 0, miss**m
    for i in range(k):
        total, summand = total + summand, summand * ((m - i) * hit) // ((i + 1) * miss)
    return Fraction(total, p.denominator**m)


OPERATIONS: dict[str, Callable[..., Value]] = {
    op: getattr(Arithmetic, f"_{op}")
    for op in ("add", "sub", "neg", "mul", "div", "pow", "exp", "ln", "sqrt", "abs", "min", "max", "floor", "ceil")
} | {op: getattr(Arithmetic, f"_{op}") for op in ("factorial", "binomial", "binomial_tail")}
