"""Each guarantee fails no more often than it says, on laws that make it fail about that often.

A planted fault must fail more often. It is planted in what the product is told or in how its answer is read, where
the kernel cannot see it.
"""

import math
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

import pacproof

TRIALS, DELTA = 20_000, 0.2


@cache
def bound(errors, m, **options):
    return pacproof.bound(errors=max(0, min(m, errors)), m=m, delta=DELTA, **options)


def upper_bound(rng, fault):
    return [bound(errors - fault, 40).upper < 0.22 for errors in rng.binomial(40, 0.22, TRIALS).tolist()]


def lower_bound(rng, fault):
    found = [bound(errors + fault, 20, two_sided=True) for errors in rng.binomial(20, 0.48, TRIALS).tolist()]
    return [not result.lower <= 0.48 <= result.upper for result in found]


def best_of_three(rng, fault):
    least = rng.binomial(40, 0.22, (TRIALS, 3)).min(axis=1).tolist()
    return [bound(errors, 40, models=3 - fault).upper < 0.22 for errors in least]


def rare_losses(rng, fault):
    @cache
    def upper(spikes):
        return pacproof.bound([0.999] * spikes + [0] * (12 - spikes), delta=DELTA, binary=False).upper

    return [upper(max(0, spikes - fault)) < 0.999 * 0.22 for spikes in rng.binomial(12, 0.22, TRIALS).tolist()]


@cache
def comparison(only_first, only_second):
    rows = [(1, 0)] * only_first + [(0, 1)] * only_second + [(0, 0)] * (6 - only_first - only_second)
    return pacproof.compare(*zip(*rows, strict=True), delta=DELTA)


def sign_test(rng, fault):
    drawn = rng.multinomial(6, [0.48, 0.48, 0.04], TRIALS).tolist()
    return [
        comparison(max(0, a - fault * (a < b)), max(0, b - fault * (b < a))).better is not None for a, b, _ in drawn
    ]


def difference(rng, fault):
    found = [comparison(a, b) for a, b, _ in rng.multinomial(6, [0.7, 0.26, 0.04], TRIALS).tolist()]
    return [not result.lower <= 0.44 <= result.upper for result in found]


def threshold_on_average(rng, fault, values=10**9):
    rank = pacproof.calibrate(range(19), DELTA).rank - fault
    scores = rng.integers(values, size=(TRIALS, 20))
    return scores[:, 0] > np.sort(scores[:, 1:])[:, rank - 1]


def threshold_with_ties(rng, fault):
    return threshold_on_average(rng, fault, values=40)


def threshold_with_confidence(rng, fault):
    rank = pacproof.calibrate(range(29), Fraction(1, 10), DELTA).rank - fault
    return np.sort(rng.random((TRIALS, 29)))[:, rank - 1] < 0.9


SHARP = [upper_bound, lower_bound, best_of_three, rare_losses, sign_test]
SHARP += [threshold_on_average, threshold_with_ties, threshold_with_confidence]


def fails_too_often(failures, fault):
    """By more than three standard errors."""
    return np.mean(failures(np.random.default_rng(0), fault)) > DELTA + 3 * math.sqrt(DELTA * (1 - DELTA) / TRIALS)


@pytest.mark.parametrize("failures", [*SHARP, difference])
def test_a_guarantee_holds(failures):
    assert not fails_too_often(failures, fault=0)


@pytest.mark.parametrize("failures", SHARP)
def test_an_off_by_one_is_caught(failures):
    assert fails_too_often(failures, fault=1)


@pytest.mark.parametrize("between", [0.01, 0.5, 0.99])
def test_the_choice_of_method_by_the_data(between):
    """Here a sample has only 0 and 1 about half of the time, so the assumption that goes with counting is false."""

    @cache
    def upper(ones, others):
        return pacproof.bound([1] * ones + [between] * others + [0] * (8 - ones - others), delta=DELTA).upper

    drawn = np.random.default_rng(0).multinomial(8, [0.15, 0.08, 0.77], 500).tolist()
    assert np.mean([upper(ones, others) < 0.15 + 0.08 * between for ones, others, _ in drawn]) <= DELTA
