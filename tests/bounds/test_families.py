import pytest

from pacproof import sample_size, theorem_size
from pacproof.bounds.families import BINOMIAL_BOUND, FAMILIES

CITING = {
    method.rests_on: (family, name)
    for family in FAMILIES
    for name, method in FAMILIES[family].methods.items()
    if method.rests_on != BINOMIAL_BOUND
}


@pytest.mark.parametrize("theorem", CITING)
def test_a_size_rests_on_a_proved_theorem_that_asks_for_the_same_size(theorem):
    family, method = CITING[theorem]
    ours = sample_size(family, eps=0.01, delta=0.001, method=method, **{FAMILIES[family].parameter.data: 17})
    theirs = theorem_size(theorem, {"eps": 0.01, "delta": 0.001, FAMILIES[family].library_name: 17})
    assert (theirs.m, theirs.verdict) == (ours.m, "proved")
