"""Clopper and Pearson's bounds, and the ranks of thresholds. Floats guess, and the kernel's arithmetic decides."""

import math
from collections.abc import Callable
from fractions import Fraction

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.scales import DECADE, decimal_at
from pacproof.kernel.terms import make, number

_DECADES = 150  # below the least lower bound within the limits


def is_unlikely(calculator: Calculator, m: int, chance: Fraction, most: int, level: Fraction) -> bool:
    """Whether at most `most` hits in m draws have a probability of at most `level`."""
    tail = make("binomial_tail", number(m), number(chance), make("add", number(most), number(1)))
    return calculator.measure(make("le", tail, number(level)))[0]


def upper_limit(calculator: Calculator, m: int, errors: int, level: Fraction) -> Fraction:
    """The least decimal of six digits that makes so few errors unlikely."""
    if errors == m:
        return Fraction(1)
    return decimal_at(
        _first(
            lambda place: is_unlikely(calculator, m, decimal_at(place), errors, level),
            lambda place: _log_tail(m, decimal_at(place), errors) <= math.log(level),
            -_DECADES * DECADE,
            0,
        )
    )


def lower_limit(calculator: Calculator, m: int, errors: int, level: Fraction) -> Fraction:
    """The greatest decimal of six digits that makes so many errors unlikely."""
    if errors == 0:
        return Fraction(0)

    def holds(place: int) -> bool:
        tail = make("binomial_tail", number(m), number(decimal_at(-place)), number(errors))
        return calculator.measure(make("le", number(1 - level), tail))[0]

    def seems(place: int) -> bool:
        return _log_tail(m, 1 - decimal_at(-place), m - errors) <= math.log(level)

    return decimal_at(-_first(holds, seems, 0, _DECADES * DECADE))


def most_above(calculator: Calculator, m: int, eps: Fraction, delta: Fraction) -> int:
    """How many of m scores may lie above a threshold that leaves at most eps; -1 if even none is too many."""
    too_many = _first(
        lambda count: not is_unlikely(calculator, m, eps, count, delta),
        lambda count: _log_tail(m, eps, count) > math.log(delta),
        -1,
        m,
    )
    return too_many - 1


def scores_needed(calculator: Calculator, eps: Fraction, delta: Fraction) -> int:
    """The least m for which the largest score will do."""
    return _first(
        lambda m: is_unlikely(calculator, m, eps, 0, delta),
        lambda m: m * _log(1 - eps) <= math.log(delta),
        0,
        math.ceil((1 - math.log(delta)) / eps),
    )


def _first(holds: Callable[[int], bool], seems: Callable[[int], bool], low: int, high: int) -> int:
    """As `first_holding`, which with a right guess makes two exact tries."""
    guess = first_holding(lambda place: (seems(place), Fraction(0)), low, high)
    step = 1
    while guess - step > low and holds(guess - step):
        high, step = guess - step, 2 * step
    low, step = max(low, guess - step), 0
    while guess + step < high and not holds(guess + step):
        low, step = guess + step, 2 * step + 1
    return first_holding(lambda place: (holds(place), Fraction(0)), low, min(high, guess + step))


def _log(chance: Fraction) -> float:
    return math.log(chance) if 2 * chance < 1 else math.log1p(chance - 1)


def _log_tail(m: int, chance: Fraction, most: int) -> float:
    """Roughly the logarithm of the probability of at most `most` hits. The smaller tail is the one added up."""
    if most >= (m + 1) * chance:
        return 0 if most >= m else math.log1p(-math.exp(_log_tail(m, 1 - chance, m - most - 1)) * (1 - 1e-15))
    odds, summand, total = float((1 - chance) / chance), 1.0, 1.0
    for count in range(most, 0, -1):
        summand *= odds * count / (m - count + 1)
        total += summand
        if summand < 1e-12:
            break
    return min(0, _log_ways(m, most) + most * _log(chance) + (m - most) * _log(1 - chance) + math.log(total))


def _log_ways(m: int, count: int) -> float:
    """Of a large m by Stirling's formula, as the difference of two log-gammas would lose its digits."""
    few, many = sorted((count, m - count))
    if many < 10**6:
        return math.lgamma(m + 1) - math.lgamma(many + 1) - math.lgamma(few + 1)
    return (many + 0.5) * math.log1p(few / many) + few * (math.log(m) - 1) - math.lgamma(few + 1)
