"""The numbers that samples are made of, and which of them count as extreme."""

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pacproof.errors import InputError
from pacproof.learners.choices import Chooser
from pacproof.learners.distributions import Number, as_fraction
from pacproof.learners.estimator import Floats

EXTREMES = (1e-9, 1e9, 1e-300, 1e300, 2.0**53, math.ulp(0), sys.float_info.max)
# Six digits: single precision still tells such numbers apart.
_ORDINARY = 1e6


class Range(NamedTuple):
    low: float = -sys.float_info.max
    high: float = sys.float_info.max

    def holds(self, *values: float) -> bool:
        return self.low <= min(values) and max(values) <= self.high


EVERY_FLOAT = Range()


def read_range(given: Sequence[Number]) -> Range:
    try:
        low, high = (as_fraction(end, "an end of the range") for end in given)
    except InputError:
        raise
    except (TypeError, ValueError):
        raise InputError(f"the range must be two numbers, LO and HI, not {given!r}") from None
    size = max(abs(low), abs(high))
    if low >= high:
        raise InputError("the range must have LO below HI")
    if size > Fraction(1e300):
        raise InputError("the range must lie between -1e300 and 1e300; with none, every finite float is tried")
    if high - low < max(size / 10**10, Fraction(1, 10**290)):
        raise InputError("the range is too narrow: it must span 1e-10 of its larger end, and 1e-290")
    return Range(float(low), float(high))


class Coordinates(ABC):
    @abstractmethod
    def pick(self, choose: Chooser) -> float: ...

    def snap(self, values: ArrayLike) -> Floats:
        """The nearest numbers that a row may hold."""
        return np.asarray(values, dtype=np.float64)

    def outside(self, low: float, high: float) -> list[float]:
        """The nearest numbers on either side that a row may hold."""
        return [x for x in (math.nextafter(low, -math.inf), math.nextafter(high, math.inf)) if math.isfinite(x)]

    def around(self, low: float, high: float) -> list[float]:
        """Numbers on either side at which to question a model, the easiest to read first."""
        return [low - 1, high + 1, low - 1e-12, high + 1e-12, *Coordinates.outside(self, low, high)]


class AnyOf(Coordinates):
    def __init__(self, source: Callable[[Chooser], float]) -> None:
        self._source = source

    def pick(self, choose: Chooser) -> float:
        return self._source(choose)


@dataclass(frozen=True)
class Lattice(Coordinates):
    """The multiples `first` to `last` of 10^exponent. If `sharp`, queries also lie one float from them."""

    exponent: int
    first: int
    last: int
    sharp: bool = False

    def at(self, places: ArrayLike) -> Floats:
        # Dividing by a whole number gives the float that the decimal stands for.
        whole, unit = np.clip(places, self.first, self.last) + 0.0, 10.0 ** abs(self.exponent)
        return np.asarray(whole * unit if self.exponent >= 0 else whole / unit)

    def pick(self, choose: Chooser) -> float:
        anywhere = self.first + choose.below(self.last - self.first + 1)
        return float(self.at(anywhere if choose.below(8) else choose.one_of([0, self.first, self.last])))

    def snap(self, values: ArrayLike) -> Floats:
        return self.at(self._places(values))

    def outside(self, low: float, high: float) -> list[float]:
        return list(self.at(self._places([low, high]) + np.array([-1, 1])).tolist())

    def around(self, low: float, high: float) -> list[float]:
        ends: list[float] = self.at([self.first, self.last]).tolist()
        return [*self.outside(low, high), *ends, *(super().around(low, high) if self.sharp else ())]

    def _places(self, values: ArrayLike) -> Floats:
        return np.asarray(np.rint(np.asarray(values) / 10.0**self.exponent))


def any_float(choose: Chooser) -> float:
    sign, fraction = choose.one_of([1, -1]), choose.below(2**53) / 2**53
    sizes = [
        float(choose.below(5)),
        10 * fraction,
        choose.one_of(EXTREMES),
        math.ldexp(fraction, choose.below(2099) - 1074),
    ]
    return sign * choose.one_of(sizes)


_FINE = Lattice(-3, -10_000, 10_000)
_PLAIN = (Lattice(0, -4, 4), Lattice(-1, -20, 20), Lattice(-3, 0, 1000), _FINE, Lattice(0, -100_000, 100_000))
_FAR_OR_TINY = (
    Lattice(-12, -1000, 1000),
    Lattice(-200, -1000, 1000),
    Lattice(200, -1000, 1000),
    Lattice(0, 1_700_000_000, 1_700_000_100),  # as timestamps are
    Lattice(-9, 10**9, 10**9 + 1000),
)


def fine_lattice(bounds: Range) -> Lattice:
    """About a thousand steps or more."""
    return _FINE if bounds == EVERY_FLOAT else _across(bounds, 3)


def choose_coordinates(choose: Chooser, bounds: Range, extreme: bool) -> Coordinates:
    """Within a range that the user gave, rows are always well apart: only queries come close."""
    if bounds == EVERY_FLOAT:
        if extreme and choose.below(2):
            return AnyOf(any_float)
        lattices = [*_PLAIN, *(_FAR_OR_TINY if extreme else ())]
    else:
        inside = [lattice for lattice in _PLAIN if bounds.holds(*lattice.at([lattice.first, lattice.last]))]
        lattices = [_across(bounds, 1), _across(bounds, 3), *inside]
    return replace(choose.one_of(lattices), sharp=extreme)


def _across(bounds: Range, digits: int) -> Lattice:
    exponent = math.floor(math.log10(bounds.high - bounds.low)) - digits
    low, high = (Fraction(repr(end)) / Fraction(10) ** exponent for end in bounds)
    lattice = Lattice(exponent, math.ceil(low), math.floor(high))
    # A large power of 10 is rounded, which can put an end just outside.
    first, last = lattice.at([lattice.first, lattice.last]).tolist()
    return Lattice(exponent, lattice.first + (first < bounds.low), lattice.last - (last > bounds.high))


def what_is_extreme(points: Floats, bounds: Range) -> str | None:
    """In words. Sizes count only if the range also has ordinary numbers."""
    sizes = np.abs(points[points != 0])
    has_ordinary = bounds.holds(0, 1)
    if has_ordinary and sizes.max(initial=0) > _ORDINARY:
        return f"a coordinate of size {sizes.max():.3g}"
    for column in points.T:
        values = np.unique(column)
        scale = np.maximum(np.abs(values[1:]), 1) if has_ordinary else bounds.high - bounds.low
        for place in np.flatnonzero(np.diff(values) * _ORDINARY < scale)[:1]:
            return f"coordinates as close as {values[place].item()!r} and {values[place + 1].item()!r}"
    if has_ordinary and sizes.min(initial=1) < 1 / _ORDINARY:
        return f"a coordinate of size {sizes.min():.3g}"
    return None
