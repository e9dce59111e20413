"""The betting bound of proofs/guarantees/wealth.pac, in floating point. It only proposes: the kernel decides."""

import math
from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from pacproof.guarantees.columns import EXACT
from pacproof.guarantees.rounding import rounded_up, unit

_BETTORS = range(1, 9)
_FINE_DIGITS = 10
_CHUNK = 1 << 12


class Spread(NamedTuple):
    """Of some losses: their extremes, and the exact sums of their powers 0 to 4. Their order plays no part."""

    least: Fraction
    most: Fraction
    sums: tuple[Fraction, ...]

    @property
    def m(self) -> int:
        return int(self.sums[0])

    @property
    def mean(self) -> Fraction:
        return self.sums[1] / self.sums[0]

    def mirrored(self) -> "Spread":
        """Of the negated losses, whose upper bound is the lower bound of these."""
        return Spread(-self.most, -self.least, tuple((-1) ** power * total for power, total in enumerate(self.sums)))

    def around(self, centre: Fraction, power: int) -> Fraction:
        """The sum of (loss - centre)^power."""
        terms = (math.comb(power, i) * self.sums[i] * (-centre) ** (power - i) for i in range(power + 1))
        return sum(terms, Fraction(0))


class Bet(NamedTuple):
    """The bound, with what its proof takes from the losses: short decimals, rounded the safe way."""

    upper: Fraction
    most: Fraction
    centre: Fraction
    sums: tuple[Fraction, ...]


def spread_of(losses: Sequence[Decimal]) -> Spread:
    totals = [Decimal(0)] * 4
    with localcontext(EXACT):
        for start in range(0, len(losses), _CHUNK):
            part = losses[start : start + _CHUNK]
            squares = list(map(mul, part, part))
            powers = part, squares, map(mul, squares, part), map(mul, squares, squares)
            totals = [sum(values, total) for values, total in zip(powers, totals, strict=True)]
    return Spread(Fraction(min(losses)), Fraction(max(losses)), (Fraction(len(losses)), *map(Fraction, totals)))


def best_bet(spread: Spread, low: Fraction, high: Fraction, level: Fraction) -> Bet:
    """The least bound of six digits that the sums show. They may be taken around any centre, as the bets are fixed.

    The mean suits the quartic. The quadratic is best where it is exact for losses of two values with this variance.
    """
    step = unit(high - low, _FINE_DIGITS)
    most, bets = min(high, rounded_up(spread.most, step)), []
    lower_value = spread.mean - spread.around(spread.mean, 2) / spread.m / max(most - spread.mean, step)
    for middle in (spread.mean, lower_value):
        centre = rounded_up(min(middle, most - 2 * step), step)
        exact = [spread.around(centre, power) for power in (1, 2, 3, 4)]
        sums = tuple(total and rounded_up(total, unit(abs(total), _FINE_DIGITS)) for total in exact)
        found = centre + (high - low) * _distance(Bet(high, most, centre, sums), spread.m, high - low, level)
        size = min(high - low, max(abs(found), step))
        bets.append(Bet(min(rounded_up(found, unit(size)), rounded_up(high, unit(size))), most, centre, sums))
    return min(bets)


def _distance(top: Bet, m: int, width: Fraction, level: Fraction) -> Fraction:
    """From the centre to where the bettors are rich, or to `top.upper`, with the range's width as the unit."""
    room, reach = float((top.upper - top.centre) / width), float((top.most - top.centre) / width)
    first, second, third, fourth = (float(total / width**power) for power, total in enumerate(top.sums, 1))
    goal, bettors = -math.log(level) if 2 * level < 1 else -math.log1p(level - 1), []
    for j in _BETTORS:
        scale = room + 1 / (3**j * math.sqrt(1.5 * goal / m))
        ratio = reach / scale
        curvature = (-math.log1p(-ratio) - ratio) / ratio**2 if ratio > 1e-4 else 0.5 / (1 - ratio)
        quartic = second / 2 + (third / 3 + fourth / 4 / (scale - reach)) / scale
        cost = first / scale + min(curvature * second, quartic) / scale**2
        bettors.append((scale, math.log(1.5 * 0.4**j) - cost - 1e-11 * abs(cost)))

    def is_rich(distance: float) -> bool:
        logs = [start - m * math.log1p(-distance / scale) - goal for scale, start in bettors]
        return max(logs) > 1 or sum(map(math.exp, logs)) > 1 + 1e-9  # the margins are for the errors of floats

    poor, rich = 0.0, room
    for _ in range(70):
        poor, rich = (poor, middle) if is_rich(middle := (poor + rich) / 2) else (middle, rich)
    return Fraction(rich) if rich < room else (top.upper - top.centre) / width
