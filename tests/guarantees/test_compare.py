"""`compare`, against SciPy's exact test."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from pacproof import BadValue, InputError, bound, compare


def losses(only_first, only_second, both=0, neither=0):
    rows = [(1, 0)] * only_first + [(0, 1)] * only_second + [(1, 1)] * both + [(0, 0)] * neither
    return zip(*rows, strict=True)


@pytest.mark.parametrize(("only_first", "only_second"), [(0, 5), (0, 6), (5, 15), (6, 15), (15, 5), (61, 39), (60, 40)])
def test_errors_get_the_sign_test_in_which_ties_play_no_part(only_first, only_second):
    is_shown = binomtest(only_first, only_first + only_second).pvalue <= 0.05
    result = compare(*losses(only_first, only_second, both=40, neither=500))
    assert result.method == "sign test"
    assert result.better == ("ab"[only_first > only_second] if is_shown else None)
    assert result.lower < result.mean == (only_first - only_second) / result.m < result.upper


def test_nothing_but_ties_and_a_chance_that_equals_delta():
    assert compare(*losses(0, 0, both=5, neither=5)).better is None
    assert compare(*losses(0, 5), delta="1/16").better == "a"


def test_other_losses_get_the_bounds_of_their_differences():
    rng = np.random.default_rng(0)
    old = rng.integers(1, 64, 400) / 16
    table = pd.DataFrame({"old": old, "new": old - rng.integers(0, 2, 400) / 16, "same": old[::-1]})
    result = compare(table["old"], table["new"], range=(0, 4))
    alone = bound((table["old"] - table["new"]).to_numpy(), range=(-4, 4), two_sided=True)
    assert (result.lower, result.upper, result.better) == (alone.lower, alone.upper, None)
    many = pd.concat([table] * 10)
    assert compare(many["old"], many["new"], range=(0, 4)).better == "new"
    assert compare(many["new"], many["old"], range=(0, 4), names=["x", "y"]).to_json()["better"] == "x"
    assert compare(many["old"], many["same"], range=(0, 4)).better is None


def test_bad_input():
    with pytest.raises(BadValue, match="row 3 of b: the value is missing, as a has 3 rows and b has 2"):
        compare([0, 1, 1], [0, 1])
    with pytest.raises(BadValue, match="row 1 of new: 2 lies outside"):
        compare([0], [2], names=("old", "new"))
    for names in ("ab", ["x", "x"], ["x", "y", "x"], ["x", ""]):
        with pytest.raises(InputError, match="two different names"):
            compare([0], [1], names=names)
    with pytest.raises(InputError, match="differ in their index"):
        compare(pd.Series([0, 1]), pd.Series([1, 0], index=[1, 0]))
