"""The boldest value of one name at which some demands hold. Which way is bold is found by trying."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, zip_longest
from typing import NamedTuple

from pacproof.bounds.crossing import first_holding
from pacproof.bounds.scales import DECADE, count_at, decimal_at, first_count_above

REACH = 1000  # values go up to 10 to this power, and down to its reciprocal
Test = Callable[[Fraction], bool]


class Scale(NamedTuple):
    """Values at the places from -`end` to `end`, with 0 at place 0 and 1 at place `one`."""

    positive: Callable[[int], Fraction | int]
    one: int
    end: int
    stride: int

    def value(self, place: int) -> Fraction:
        return Fraction(place and self.positive(abs(place))) * (-1 if place < 0 else 1)


WHOLE = Scale(count_at, 1, first_count_above(10**REACH) - 1, 1)
_ONE = REACH * DECADE + 1
DECIMAL = Scale(lambda place: decimal_at(place - _ONE), _ONE, 2 * _ONE - 1, DECADE // 100)


class Extreme(NamedTuple):
    """`bolder` is the next value, which fails; None at the end of the scale."""

    value: Fraction
    is_least: bool
    bolder: Fraction | None


class Unbounded(Exception):
    """Every value in the range meets the demand, and neither end is the bolder one."""


def extreme(scale: Scale, ranges: Sequence[Test], demand: Test) -> Extreme | None:
    """Each of `ranges` cuts off one end of the scale, and `demand` decides in what is left. None if nothing is."""
    low, high = -scale.end, scale.end
    for test in [*ranges, demand]:
        if (edge := _edge(scale, test, low, high)) is None:
            return None
        inside, outside = edge
        if inside != outside:
            low, high = (inside, high) if outside < inside else (low, inside)
    if inside != outside:
        return Extreme(scale.value(inside), outside < inside, scale.value(outside))
    # Only an end that the scale set, and not the theorem, can hide a bolder value.
    is_least, is_largest = low == -scale.end or (low == 1 and scale is DECIMAL), high == scale.end
    if is_least == is_largest:
        raise Unbounded
    return Extreme(scale.value(low if is_least else high), is_least, None)


def _edge(scale: Scale, test: Test, low: int, high: int) -> tuple[int, int] | None:
    """Neighbours near 1, of which the first holds and the second fails; one place twice if all hold."""

    def holds(place: int) -> bool:
        return test(scale.value(place))

    start = min(max(scale.one, low), high)
    at_start = holds(start)
    ways = zip_longest(_rungs(start, high, scale.stride), _rungs(start, low, scale.stride))
    for near, far in filter(None, chain.from_iterable(ways)):
        if holds(far) != at_start:
            return _narrowed(holds, *((near, far) if at_start else (far, near)))
    return (start, start) if at_start else None


def _rungs(start: int, end: int, stride: int) -> Iterator[tuple[int, int]]:
    """Ever longer steps, since far values are dear to try."""
    while start != end:
        following = min(start + stride, end) if end > start else max(start - stride, end)
        yield start, following
        start, stride = following, 2 * stride


def _narrowed(holds: Callable[[int], bool], inside: int, outside: int) -> tuple[int, int]:
    way = 1 if inside > outside else -1
    steps = first_holding(lambda step: (holds(outside + way * step), Fraction(0)), 0, abs(inside - outside))
    return outside + way * steps, outside + way * (steps - 1)
