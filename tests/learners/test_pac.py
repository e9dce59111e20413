import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binom

import pacproof
from pacproof.learners import TightestBox, fuzz, pac
from pacproof.learners.coordinates import EVERY_FLOAT
from pacproof.learners.hard_laws import Recipe, box_law, conjunction_law
from tests.learners.planted import Forgets, PlainBox, replay_fails


class UsesHalf(PlainBox):
    def fit(self, X, y):
        return super().fit(X[::2], y[::2])


class AcceptsEverything(PlainBox):
    """Right where every point is positive, so the search must find another law."""

    def predict(self, X):
        return np.ones(len(X), dtype=int)


class OftenCrashes(PlainBox):
    def fit(self, X, y):
        if np.random.random() < 0.4:
            raise ValueError("did not converge")
        return super().fit(X, y)


@pytest.mark.parametrize(
    ("trials", "delta"), [(200, "1/20"), (1000, "1/20"), (1000, "1/2"), (200, "1e-9"), (5000, "0.01")]
)
def test_the_alarm_is_the_least_count_that_is_rare_enough(trials, delta):
    count, p = pac.alarm_count(trials, Fraction(delta), 5e-7), float(Fraction(delta))
    assert binom.sf(count - 1, trials, p) <= 5e-7 < binom.sf(count - 2, trials, p)


@pytest.mark.parametrize(
    ("learner", "concept_class"),
    [
        (UsesHalf, "box"),
        (Forgets, "conjunction"),
        (OftenCrashes, "box"),
        (AcceptsEverything, "box"),
        (AcceptsEverything, "conjunction"),
    ],
)
def test_a_broken_promise_is_found_and_replayed(learner, concept_class):
    outcome = fuzz(learner, concept_class, properties="pac", examples=100)["pac"]
    assert outcome.status == "failed" and replay_fails(outcome)
    assert not replay_fails(outcome, **{learner.__name__: PlainBox})


def test_it_draws_the_certified_size():
    sizes = set()

    class Counts(PlainBox):
        def fit(self, X, y):
            sizes.add(len(X))
            return super().fit(X, y)

    report = fuzz(Counts, dim=3, properties="pac", examples=1, eps="5%", delta=0.2)
    assert report.ok and sizes == {report.promise.m} == {pacproof.sample_size("box", dim=3, eps=0.05, delta=0.2).m}


def test_the_first_law_brings_the_ideal_learner_close_to_delta():
    law, generator = box_law(Recipe(100), 2, Fraction(1, 10), EVERY_FLOAT), np.random.default_rng(0)
    masses = law.weights / law.weights.sum()
    models = (TightestBox().fit(generator.choice(law.points, 76, p=masses), np.ones(76)) for _ in range(2000))
    assert 0.03 < np.mean([masses @ (1 - model.predict(law.points)) > 0.1 for model in models]) < 0.06


def test_every_recipe_makes_a_law():
    shapes = ["inside", "outside", "both sides", "mostly negative", "scattered"]
    for make, shape, dim, eps in itertools.product([box_law, conjunction_law], shapes, [1, 64], ["0.01", "0.99"]):
        law = make(Recipe(3, shape), dim, Fraction(eps), EVERY_FLOAT)
        assert law.points.shape == (len(law.weights), dim) and law.weights.min() > 0
