"""`bound`, against SciPy and against the wealth of the bettors, computed from each loss."""

import json
import math
import pickle
import random
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy.stats import beta

from pacproof import BadValue, InputError, bound
from pacproof.guarantees import betting, counts
from pacproof.guarantees.columns import read_column
from pacproof.kernel.errors import Rejected


def last_digit(value):
    return 10.0 ** (math.floor(math.log10(value)) - 5)


def wealth(losses, mean, level, low=0, high=1):
    anchors = [high + (high - low) / (3**j * math.sqrt(1.5 * math.log(1 / level) / len(losses))) for j in range(1, 9)]
    return sum(1.5 * 0.4**j * np.prod((b - losses) / (b - mean)) for j, b in enumerate(anchors, 1))


def test_the_example():
    result = bound(errors=37, m=2000)
    assert (result.upper, result.lower, result.mean, result.m, result.delta) == (0.0242666, None, 0.0185, 2000, 0.05)
    assert json.loads(json.dumps(result.to_json()))["rests_on"] == ["error_bound"]
    assert str(result) == (
        "With 95% confidence, the true error is at most 0.0242666 (37 errors in 2,000 examples), assuming independent "
        "draws from one distribution, a model fixed before them, and no possible loss but 0 and 1."
    )


@pytest.mark.parametrize(
    ("errors", "m", "delta", "models"),
    [(1, 3, 0.05, 1), (37, 2000, 1e-9, 7), (12_000, 50_000, 0.05, 1), (5000, 10**6, 0.01, 1), (5, 10**12, 0.05, 1)],
)
def test_counts_get_clopper_and_pearsons_bounds_rounded_outward(errors, m, delta, models):
    result, level = bound(errors=errors, m=m, delta=delta, models=models, two_sided=True), delta / models / 2
    assert 0 <= result.upper - beta.isf(level, errors + 1, m - errors) < last_digit(result.upper)
    assert 0 <= beta.ppf(level, errors, m - errors + 1) - result.lower < last_digit(result.lower)


def test_the_ends_and_a_tie():
    assert bound(errors=0, m=9, two_sided=True).lower == 0
    assert bound(errors=9, m=9).upper == 1
    assert bound(errors=0, m=2, delta=0.64).upper == 0.2  # 0.8^2 is 0.64, though not in floats


def test_losses_of_0_and_1_are_counted_only_under_an_assumption_that_is_stated():
    losses = [1] * 37 + [0] * 1963
    assert str(bound(losses)) == str(bound(np.array(losses, dtype=bool))) == str(bound(errors=37, m=2000))
    for result in bound(losses, binary=False), bound(losses, range=(0, 2)), bound([*losses, 0.5]):
        assert result.method == "betting" and result.upper > 0.0242666 and "but 0 and 1" not in str(result)
    with pytest.raises(BadValue, match=r"row 2001 of losses: 0\.5 is neither"):
        bound([*losses, 0.5], binary=True)


@pytest.mark.parametrize(("a", "b", "m"), [(1, 1, 200), (2, 20, 2000), (0.1, 0.1, 500), (0.2, 2, 300), (40, 2, 1000)])
def test_the_bettors_are_rich_at_each_bound_and_not_a_sixth_nearer_to_the_mean(a, b, m):
    losses = 5 * np.random.default_rng(m).beta(a, b, m) - 2
    result, level = bound(losses, range=(-2, 3), two_sided=True, models=3), 0.05 / 6
    for sign, end, ends in (1, result.upper, (-2, 3)), (-1, result.lower, (-3, 2)):
        assert wealth(sign * losses, sign * end, level, *ends) >= 1 / level
        assert wealth(sign * losses, sign * (end + (result.mean - end) / 6), level, *ends) < 1 / level


@pytest.mark.parametrize("m", [200, 20_000])
@pytest.mark.parametrize("spikes", [0.02, 0.5, 0.95])
def test_the_bound_is_near_the_better_of_two_classical_ones(m, spikes):
    losses = np.where(np.random.default_rng(m).random(m) < spikes, 0.999, 0.001)
    pontil = math.sqrt(2 * losses.var(ddof=1) * math.log(40) / m) + 7 * math.log(40) / (3 * (m - 1))
    assert bound(losses).upper - losses.mean() <= 1.1 * min(math.sqrt(math.log(20) / (2 * m)), pontil)


def test_neither_the_order_nor_the_container_nor_the_decimal_context_matters():
    losses = np.random.default_rng(0).random(300) ** 9
    expected = bound(losses.tolist())
    assert bound(np.sort(losses)) == bound(pd.Series(losses[::-1], index=range(300, 0, -1))) == expected
    with localcontext(prec=2):
        assert bound(Decimal(repr(loss)) for loss in losses.tolist()) == expected
    assert pickle.loads(pickle.dumps(expected)) == expected


def test_what_the_proof_takes_from_the_losses_is_true_of_them():
    rng = random.Random(0)
    for _ in range(40):
        losses = [
            rng.choice([rng.random(), 1 / 3, 1e-300, 1.0]) ** rng.choice([1, 7]) for _ in range(rng.randint(1, 9))
        ]
        spread = betting.spread_of(read_column("losses", losses))
        for sign, seen in (1, spread), (-1, spread.mirrored()):
            exact = [sign * Fraction(repr(loss)) for loss in losses]
            bet = betting.best_bet(seen, Fraction(-1), Fraction(1), Fraction(1, 20))
            assert max(exact) <= bet.most
            for power, limit in enumerate(bet.sums, 1):
                assert sum((loss - bet.centre) ** power for loss in exact) <= limit


@pytest.mark.parametrize(
    ("losses", "ends"),
    [([0.5], (0, 1)), ([0.3] * 99, (0, "1/3")), ([5e-324, 1e-300] * 9, (0, 1)), ([1e6 + 0.25] * 500, (1e6, 1e6 + 1))],
)
def test_losses_that_do_not_vary(losses, ends):
    result = bound(losses, range=ends, two_sided=True)
    assert result.range[0] <= result.lower <= result.mean < result.upper <= result.range[1] + 1e-6


def test_the_kernel_refuses_a_bound_that_is_too_low(monkeypatch):
    limit, bet = counts.upper_limit, betting.best_bet
    monkeypatch.setattr(counts, "upper_limit", lambda *given: limit(*given) - Fraction(1, 10**7))
    monkeypatch.setattr(
        betting, "best_bet", lambda *given: bet(*given)._replace(upper=bet(*given).upper - Fraction("1e-6"))
    )
    with pytest.raises(Rejected):
        bound(errors=37, m=2000)
    with pytest.raises(Rejected):
        bound([0.25, 0.5] * 100)


@pytest.mark.parametrize(
    ("losses", "problem"),
    [
        ([0.5, math.nan], "missing"),
        ([0.5, None], "missing"),
        (pd.Series([1, None], dtype="Int64"), "missing"),
        (np.ma.array([0.5, 0.5], mask=[0, 1]), "missing"),
        ([0.5, -math.inf], "infinite"),
        ([0.5, "0.5"], "not a number"),
        ([0.5, np.array([True, False])], "not a number"),
        ([0.5, 1.0000000000000002], "outside the range from 0 to 1"),
        ([0.5, Fraction(1, 3)], "no decimal"),
        ([0.5, 1 + Fraction(1, 10**30)], "outside the range"),
        ([0.5, Fraction(10**900, 1)], "past the limit"),
        ([0.5, -1e-300], "outside the range"),
        ([0.5, Decimal("1e-999999999")], "past the limit"),
    ],
)
def test_a_bad_value_is_named_by_its_row(losses, problem):
    with pytest.raises(BadValue, match=f"row 2 of losses: .*{problem}") as caught:
        bound(losses)
    assert pickle.loads(pickle.dumps(caught.value)).index == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "both errors and m"),
        ({"losses": [0], "m": 1}, "not both"),
        ({"losses": []}, "no values"),
        ({"losses": "losses.csv"}, "not a str"),
        ({"losses": {0.5}}, "not a set"),
        ({"losses": pd.DataFrame({0: [1]})}, "2 dimensions"),
        ({"errors": 3, "m": 2}, "from 0 to m"),
        ({"errors": 0.02, "m": 100}, "whole number"),
        ({"errors": 10**6 + 1, "m": 10**7}, "past the limit"),
        ({"errors": 1, "m": 2, "range": (0, 2)}, "no other range"),
        ({"errors": 1, "m": 2, "models": 0}, "at least 1"),
        ({"errors": 1, "m": 2, "delta": 5}, "5%"),
        ({"losses": [0.5], "delta": "0." + "9" * 400}, "past a limit"),
        ({"losses": [0.5], "range": (1, 0)}, "from low to high"),
        ({"losses": [0.5], "range": (0, math.inf)}, "must be a number"),
        ({"losses": [0.5], "range": 1}, "two numbers"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InputError, match=cause):
        bound(**arguments)


def test_a_name_stays_text():
    result = bound(pd.Series([0, 1], name="<script>\n"))
    assert r"in '<script>\n' is" in str(result)
    assert "<script>" not in result._repr_html_() and str(result.upper) in result._repr_html_()
