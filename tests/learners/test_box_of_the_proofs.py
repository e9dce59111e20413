"""The shipped box learner against `box` as a .pac file means it, computed by the kernel's exact evaluator."""

from fractions import Fraction
from functools import cache, reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacproof.evaluator import models
from pacproof.language.reading import read_text
from pacproof.learners import Box, Sample, TightestBox, strategies
from pacproof.refute.guide import truth


@cache
def membership(dim):
    (outline,) = read_text(f"""
        theorem membership
          fix m : nat
          fix D : distribution on real^{dim}
          draw S ~ D^m
          fix c : set
          fix p : point
          show p in box(S inter c)""").theorems
    return outline.claim.formula


def exact(row):
    return reduce(lambda rest, x: (x, rest), map(Fraction, reversed(row)))


def disagreements(learner, sample):
    formula = membership(sample.target.dim)
    draws = tuple(map(exact, sample.X.tolist()))
    given = {"S": models.Sample(draws), "c": frozenset(p for p, label in zip(draws, sample.y, strict=True) if label)}
    predicted = learner().fit(sample.X, sample.y).predict(sample.queries)
    return [
        query
        for query, label in zip(sample.queries.tolist(), predicted, strict=True)
        if truth(formula, models.Model({v: (given | {"p": exact(query)})[v.data] for v in formula.free})) != label
    ]


@pytest.mark.parametrize("dim", [1, 2, 3])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(data=st.data())
def test_the_shipped_learner_is_the_box_of_the_proofs(dim, data):
    assert disagreements(TightestBox, data.draw(strategies.box_samples(dim, min_size=0, max_size=8))) == []


def test_the_comparison_sees_a_box_that_is_one_float_too_wide():
    class Wide(TightestBox):
        def predict(self, X):
            return (self.upper_ + 2**-52 >= X).all(axis=1)

    assert disagreements(Wide, Sample(Box([0], [2]), [(1.0,)], [(1 + 2**-52,), (2.0,)])) == [[1 + 2**-52]]
