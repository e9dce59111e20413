"""The betting bound in floating point, from a few sums of the losses. It only proposes: the kernel checks the answer."""

import math
from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from pacproof.guarantees.columns import EXACT
from pacproof.guarantees.rounding import rounded_up, unit

BETS = 12
_SUM_DIGITS = 12
_CHUNK = 1 << 12


class Spread(NamedTuple):
    """Of m losses: their extremes, and the exact sums of the first four powers of their distances from `centre`."""

    m: int
    least: Fraction
    most: Fraction
    centre: Fraction
    sums: tuple[Fraction, ...]

    @property
    def mean(self) -> Fraction:
        return self.centre + self.sums[0] / self.m

    def mirrored(self) -> "Spread":
        """Of the negated losses, whose upper bound is the lower bound of these."""
        first, second, third, fourth = self.sums
        return Spread(self.m, -self.most, -self.least, -self.centre, (-first, second, -third, fourth))

    def ceilings(self) -> list[Fraction]:
        """Short decimals that are at least the sums."""
        return [rounded_up(total, unit(abs(total), _SUM_DIGITS)) if total else total for total in self.sums]


def spread_of(losses: Sequence[Decimal]) -> Spread:
    """All is exact, so the order of the losses plays no part."""
    m, totals = len(losses), [Decimal(0)] * 4
    with localcontext(EXACT):
        for start in range(0, m, _CHUNK):
            part = losses[start : start + _CHUNK]
            squares = list(map(mul, part, part))
            powers = part, squares, map(mul, squares, part), map(mul, squares, squares)
            totals = [sum(values, total) for values, total in zip(powers, totals, strict=True)]
    raw, least, most = [Fraction(m), *map(Fraction, totals)], Fraction(min(losses)), Fraction(max(losses))
    step = unit(most - least) if least < most else None
    centre = min(most, max(least, round(raw[1] / m / step) * step)) if step else most
    sums = [sum(math.comb(n, i) * raw[i] * (-centre) ** (n - i) for i in range(n + 1)) for n in (1, 2, 3, 4)]
    return Spread(m, least, most, centre, tuple(map(Fraction, sums)))


def upper_bound(spread: Spread, low: Fraction, high: Fraction, level: Fraction) -> Fraction:
    """The least decimal of six digits at which the bettors are seen to be rich, or else the top of the range."""
    room, found = high - spread.centre, high
    if room > 0:
        sums = [float(total / room**power) for power, total in enumerate(spread.ceilings(), 1)]
        reach, goal = float((spread.most - spread.centre) / room), -math.log(level)

        def is_rich(part: float) -> bool:
            return _log_wealth(spread.m, goal, sums, reach, part) >= goal * (1 + 1e-10) + 1e-10

        # Near the top the sums say less and less, so the first crossing is looked for from below.
        parts = [0.0, *(1 / (1 + 2 ** (-step / 2)) for step in range(-80, 60))]
        if above := next((place for place in range(1, len(parts)) if is_rich(parts[place])), None):
            poor, rich = parts[above - 1 : above + 1]
            for _ in range(50):
                poor, rich = (poor, middle) if is_rich(middle := (poor + rich) / 2) else (middle, rich)
            found = spread.centre + room * Fraction(rich)
    width = high - low
    return rounded_up(found, unit(min(width, max(abs(found), width / 10**9))))


def _log_wealth(m: int, goal: float, sums: Sequence[float], reach: float, part: float) -> float:
    """At least this, if the mean were that `part` of the way from the centre to the top of the range."""
    logs = []
    for bettor in range(1, BETS + 1):
        odds = 2 ** (bettor - 1) * math.sqrt(2 * goal / m)
        scale = 1 + (1 - part) / odds
        first, second, third, fourth = (total / scale**power for power, total in enumerate(sums, 1))
        slack = 1 - reach / scale
        cost = (
            first + min(second / (2 * slack), second / 2 + third / 3 + fourth / (4 * slack)) if slack > 0 else math.inf
        )
        share = 1 / (bettor * (bettor + 1))
        logs.append(math.log(share) + m * math.log1p(odds / (1 + odds) * part / (1 - part)) - cost)
    top = max(logs)
    return top + math.log(sum(math.exp(value - top) for value in logs)) if top > -math.inf else top
