import doctest
import itertools
import re
import sys

import numpy as np
import pytest
from sklearn.exceptions import DataConversionWarning, NotFittedError
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from pacproof import InputError
from pacproof.learners import (
    Conjunction,
    ConvexHull,
    LiteralElimination,
    TightestBox,
    box,
    elimination,
    estimator,
    failure,
    hull,
)
from tests.manual.pages import section

SHIPPED = [TightestBox, LiteralElimination, ConvexHull]


@pytest.mark.parametrize("module", [box, elimination, hull, failure])
def test_docstring_examples(module):
    result = doctest.testmod(module)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("learner", SHIPPED)
def test_no_positives_give_the_empty_hypothesis_even_after_an_earlier_fit(learner):
    corners = [[0, 0], [0, 1], [1, 0], [1, 1]]
    model = learner().fit(corners, [1, 1, 1, 1])
    assert model.predict(corners).all()
    assert not model.fit(corners, [0, 0, 0, 0]).predict(corners).any()
    assert not model.fit(np.empty((0, 2)), []).predict(corners).any()


@pytest.mark.parametrize("learner", SHIPPED)
@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([0, 1], [0, 1], "one row a point"),
        ([[0], [1, 1]], [0, 1], "table of real numbers"),
        ([["a"]], [1], "table of real numbers"),
        ([[1j]], [1], "table of real numbers"),
        ([[np.nan]], [1], "NaN"),
        ([[0], [1]], [1], r"shape \(2,\)"),
        ([[0], [1]], [-1, -1], "only 0 and 1, not -1"),
        ([[0], [1], [1]], [-1, 0, 1], "3 classes"),
        ([[0], [1]], [np.nan, 1], "not NaN"),
        ([[0], [1]], [None, 1], "missing labels"),
        ([[0], [1]], [0.5, 1], "continuous"),
        ([[0]], ["yes"], "only 0 and 1, not 'yes'"),
    ],
)
def test_bad_training_data(learner, X, y, message):
    with pytest.raises(InputError, match=message):
        learner().fit(X, y)


def test_bad_queries():
    with pytest.raises(InputError, match="not fitted"):
        TightestBox().predict([[0]])
    with pytest.raises(InputError, match="2 columns, but fit was given 1"):
        TightestBox().fit([[0]], [1]).predict([[0, 0]])
    with pytest.raises(InputError, match="Boolean"):
        LiteralElimination().fit([[0]], [1]).predict([[0.5]])


@pytest.mark.parametrize("learner", [TightestBox, ConvexHull])
def test_scikit_learn_can_cross_validate_them(learner):
    X = np.random.default_rng(0).random((600, 2))
    y = (abs(X - 0.5) < 0.3).all(axis=1).astype(int)
    assert cross_val_score(make_pipeline(StandardScaler(), learner()), X, y, error_score="raise").min() > 0.85


def test_elimination_recovers_every_conjunction_from_its_truth_table():
    cube = np.array(list(itertools.product([0, 1], repeat=3)))
    for signs in itertools.product([0, 1, -1], repeat=3):
        target = Conjunction(3, *([i for i in range(3) if signs[i] == sign] for sign in (1, -1)))
        model = LiteralElimination().fit(cube, target.contains(cube))
        assert (model.plain_.astype(int) - model.negated_).tolist() == list(signs)


class Thresholded(LiteralElimination):
    """The checks hand out real numbers."""

    def _read(self, X):
        return super()._read(estimator.as_points(X) > 0.5)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("learner", "name"), [(TightestBox, "TightestBox"), (ConvexHull, "ConvexHull"), (Thresholded, "LiteralElimination")]
)
def test_scikit_learns_checks_pass_but_for_those_that_the_manual_lists(learner, name):
    rows = re.findall(r"^\| `(check_\w+)` \| (.*?) \|", section("docs/learners.md", "With scikit-learn"), re.M)
    results = check_estimator(learner(), on_fail=None)
    failed = {result["check_name"] for result in results if result["status"] == "failed"}
    assert len(results) > 50 and failed == {check for check, learners in rows if learners == "all" or name in learners}


@pytest.mark.parametrize("learner", SHIPPED)
def test_a_column_of_labels_and_other_names_for_them(learner):
    X = [[0, 0], [1, 1]]
    with pytest.warns(DataConversionWarning):
        assert learner().fit(X, [[1], [0]]).predict(X).tolist() == [1, 0]
    assert learner().fit(X, [1, -1]).predict([*X, [0, 1]]).tolist() == [1, -1, -1]
    assert learner().fit(X, ["no", "yes"]).score([*X, [0, 1]], ["no", "yes", "yes"], [1, 1, 2]) == 0.5


def test_an_unfitted_model_raises_scikit_learns_error_if_there_is_one(monkeypatch):
    with pytest.raises(NotFittedError):
        TightestBox().predict([[0]])
    monkeypatch.setitem(sys.modules, "sklearn", None)
    with pytest.raises(InputError, match="not fitted") as raised:
        TightestBox().predict([[0]])
    assert type(raised.value) is InputError
