"""`calibrate`, against the ranks that SciPy gives."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binom

from pacproof import InputError, TooFewScores, calibrate


@pytest.mark.parametrize(
    ("m", "eps", "rank"), [(9, 0.1, 9), (99, 0.1, 90), (100, 0.1, 91), (99, 0.45, 55), (1, 0.9, 1)]
)
def test_the_rank_on_average(m, eps, rank):
    result = calibrate(np.random.default_rng(0).permutation(m) + 1, eps)  # in floats, 100*(1 - 0.45) is above 55
    assert (result.rank, result.threshold, result.delta) == (rank, rank, None)


@pytest.mark.parametrize(("m", "eps", "delta"), [(29, 0.1, 0.05), (1000, 0.1, 0.05), (20_000, 0.3, 1e-9)])
def test_the_rank_with_confidence_is_the_least(m, eps, delta):
    rank = calibrate(range(m), eps, delta).rank
    assert binom.cdf(m - rank, m, eps) <= delta < binom.cdf(m - rank + 1, m, eps)


def test_the_threshold_is_not_below_an_exact_score():
    for score in Fraction(3, 10), Decimal("0.3"), 1 + Fraction(1, 10**30), 10**23:
        assert calibrate(iter([score] * 9), 0.1).threshold >= score
    assert calibrate([0.3] * 9, 0.1).threshold == 0.3
    with pytest.raises(InputError, match="row 1 of scores: the fraction is no decimal"):
        calibrate([Fraction(1, 3)] * 100, 0.1)


def test_scores_that_tie_each_count():
    assert calibrate([-3] * 18 + [7], 0.1).threshold == -3
    assert calibrate([-3] * 17 + [7] * 2, 0.1).threshold == 7


def test_a_score_of_many_digits_is_covered():
    assert calibrate([Decimal("0.10000000000000000001")] * 9, 0.1).threshold == 0.10000000000000002


@pytest.mark.parametrize(
    ("eps", "delta", "needed"), [(0.1, None, 9), (0.03, None, 33), (0.1, 0.05, 29), (0.2, 0.64, 2)]
)
def test_too_few_scores(eps, delta, needed):
    with pytest.raises(TooFewScores, match=f"needs at least {needed} scores") as caught:
        calibrate(range(needed - 1), eps, delta)
    assert caught.value.needed == calibrate(range(needed), eps, delta).rank == needed
