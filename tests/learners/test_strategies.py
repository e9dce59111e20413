import numpy as np
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from pacproof import InputError
from pacproof.learners import LiteralElimination, Polyhedron, TightestBox, properties, strategies
from tests.learners.planted import DropsPartialBatch, Forgets

SEARCH = settings(derandomize=True, database=None, max_examples=300, phases=[Phase.generate], deadline=None)
QUICK = settings(derandomize=True, max_examples=25, deadline=None)

CORNER_CASES = {
    "no positives": lambda s: not s.y.any(),
    "one positive among negatives": lambda s: s.y.sum() == 1 < len(s.y),
    "duplicates": lambda s: len(set(s.points)) < len(s.points),
    "a tie on one axis": lambda s: len({p[0] for p in s.points}) < len(set(s.points)),
    "a point on the boundary": lambda s: (s.X[s.y == 1] == s.target.upper).any(),
    "a point one float outside": lambda s: (np.nextafter(s.X, 0) == s.target.upper)[s.y == 0].any(),
    "a huge positive": lambda s: (abs(s.X[s.y == 1]) > 1e299).any(),
    "a tiny coordinate": lambda s: ((s.X != 0) & (abs(s.X) < 1e-299)).any(),
    "many rows": lambda s: len(s.points) > 250,
}


@pytest.mark.parametrize("case", CORNER_CASES)
def test_box_samples_reach(case):
    assert CORNER_CASES[case](find(strategies.box_samples(2), CORNER_CASES[case], settings=SEARCH))


def test_conjunctions_include_the_contradiction():
    assert find(strategies.conjunctions(3), lambda c: set(c.plain) & set(c.negated), settings=SEARCH)


@QUICK
@given(strategies.box_samples(3, min_size=0, max_size=5, elements=st.floats(-1, 1)))
def test_sizes_and_elements_are_respected(sample):
    assert sample.X.shape == (len(sample.y), 3) and len(sample.y) <= 5
    assert (abs(sample.X) <= np.nextafter(1, 2)).all()
    properties.tightest(TightestBox, sample)


@QUICK
@given(strategies.conjunction_samples(64, min_size=0))
def test_the_largest_dimension_works(sample):
    properties.consistent(LiteralElimination, sample)
    properties.tightest(LiteralElimination, sample)


@pytest.mark.parametrize("arguments", [{"dim": 0}, {"dim": 65}, {"dim": 1.5}, {"min_size": 3, "max_size": 2}])
def test_bad_arguments(arguments):
    with pytest.raises(InputError):
        strategies.box_samples(**arguments)


@pytest.mark.parametrize("learner", [Forgets, DropsPartialBatch])
def test_the_strategies_find_faults_of_chance_and_of_batches_which_replay(learner):
    def fails(sample):
        try:
            properties.consistent(learner, sample)
        except properties.Violation:
            return True
        return False

    sample = find(strategies.box_samples(2), fails, settings=SEARCH)
    assert all(fails(sample) for _ in range(20))


def test_a_polyhedron_is_exact_where_floats_round_or_overflow():
    points = np.array([[1, 1e-30], [1, -1e-30], [1e308, 1e308], [-1e308, -1e308], [0, 0]])
    assert Polyhedron(2, [((2, 2), 2)]).contains(points).tolist() == [False, True, False, True, True]
