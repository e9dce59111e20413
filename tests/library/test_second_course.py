"""The library has each theorem of the second course, with a proof of a page."""

import pytest

from tests.library import catalogue
from tests.library.files import outlines

SECOND_COURSE = [
    "hoeffdings_lemma",
    "hoeffding_for_different_laws",
    "chernoff_hoeffding",
    "bernstein_inequality",
    "azuma_inequality",
    "mcdiarmid_inequality",
    "ville_inequality",
    "binomial_law",
    "test_set_bound",
    "betting_bound",
    "split_conformal",
    "tolerance_limit",
    "boxes_binomial",
    "massart_lemma",
    "symmetrisation_lemma",
    "rademacher_generalisation",
    "contraction_lemma",
    "linear_predictors",
    "agnostic_vc_bound",
    "pac_bayes",
    "stability_bound",
    "halving",
    "perceptron_updates",
    "hedge_regret",
    "gradient_descent",
    "adaboost",
]


@pytest.mark.parametrize("name", SECOND_COURSE)
def test_it_is_a_theorem_of_at_most_60_lines(name):
    (outline,) = [outline for outline in outlines() if outline.name == name]
    _, lines = catalogue.written(outline)
    assert lines[0].split()[:2] == ["theorem", name]
    assert outline.expected == "proved"
    assert len(lines) <= 60
