"""What a learner of the tightest concept must do on every sample.

Each property takes a learner and a `Sample`, and raises `Violation` if it does not hold there.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacproof.learners.estimator import Classifier, Learner, Mask, as_mask
from pacproof.learners.targets import Point, Sample

__all__ = [
    "Crash",
    "Violation",
    "consistent",
    "monotone",
    "no_false_positives",
    "order_independent",
    "runs",
    "tightest",
]


@dataclass(eq=False)
class Violation(AssertionError):
    """Fitted on `sample`, the learner gives `point` the wrong label.

    `expected` is the right label. If `rows` is given, it comes from a second fit on those rows of the sample.
    """

    reason: str
    sample: Sample
    point: Point | None = None
    expected: int | None = None
    rows: tuple[int, ...] | None = None

    def __str__(self) -> str:
        return f"{self.reason}\nX = {self.sample.X.tolist()}\ny = {self.sample.y.tolist()}"


class Crash(Violation):
    """The learner raised an exception on `sample`, or did not answer with one label 0 or 1 a row."""


def runs(learner: Learner, sample: Sample) -> None:
    """`fit` and `predict` raise nothing, and `predict` gives one label, 0 or 1, a row."""
    for rows in (None, *_other_orders(sample), *_prefixes(sample)):
        _predict(learner, sample, sample.queries, rows)


def consistent(learner: Learner, sample: Sample) -> None:
    """The hypothesis agrees with every label that it was trained on."""
    if sample.points:
        predicted = _predict(learner, sample, sample.X)
        if point := _first(sample.X, predicted != sample.y):
            label = _label(sample, point)
            raise Violation(
                f"{list(point)} has label {label} in the sample, but gets {1 - label}", sample, point, label
            )


def no_false_positives(learner: Learner, sample: Sample) -> None:
    """The hypothesis lies inside the target."""
    predicted = _predict(learner, sample, sample.queries)
    if point := _first(sample.queries, predicted & ~sample.target.contains(sample.queries)):
        raise Violation(f"{list(point)} is outside the target, but gets label 1", sample, point, 0)


def tightest(learner: Learner, sample: Sample) -> None:
    """The hypothesis is the least concept of the target's class that holds the positives."""
    predicted = _predict(learner, sample, sample.queries)
    least = sample.target.closure(sample.X[sample.y == 1], sample.queries)
    for expected, side, wrong in ((0, "outside", predicted & ~least), (1, "inside", least & ~predicted)):
        if point := _first(sample.queries, wrong):
            place = f"{side} the tightest {sample.target.noun} around the positives"
            raise Violation(f"{list(point)} is {place}, but gets label {1 - expected}", sample, point, expected)


def order_independent(learner: Learner, sample: Sample) -> None:
    """The same rows in another order give the same hypothesis."""
    predicted = _predict(learner, sample, sample.queries)
    for rows in _other_orders(sample):
        other = _predict(learner, sample, sample.queries, rows)
        for label in (0, 1):
            if point := _first(sample.queries, (other == label) & (predicted != label)):
                reason = f"{list(point)} gets label {1 - label}, but {label} with the rows in the order {list(rows)}"
                raise Violation(reason, sample, point, label, rows)


def monotone(learner: Learner, sample: Sample) -> None:
    """The hypothesis grows with the sample: more rows never turn a 1 into a 0."""
    predicted = _predict(learner, sample, sample.queries)
    for rows in _prefixes(sample):
        if point := _first(sample.queries, _predict(learner, sample, sample.queries, rows) & ~predicted):
            reason = f"{list(point)} gets label 1 from the first {len(rows)} of the rows, but 0 from them all"
            raise Violation(reason, sample, point, 1, rows)


def _other_orders(sample: Sample) -> list[tuple[int, ...]]:
    """A swap and a rotation: between them they generate every permutation."""
    size = len(sample.points)
    return list(dict.fromkeys([(1, 0, *range(2, size)), (*range(1, size), 0)])) if size > 1 else []


def _prefixes(sample: Sample) -> list[tuple[int, ...]]:
    size = len(sample.points)
    return [tuple(range(length)) for length in sorted({size // 2, size - 1}) if length > 0]


def _predict(learner: Learner, sample: Sample, points: NDArray[Any], rows: tuple[int, ...] | None = None) -> Mask:
    trained_on = (
        sample if rows is None else Sample(sample.target, [sample.points[i] for i in rows], sample.queries.tolist())
    )
    X, y = trained_on.X, trained_on.y
    try:
        model = learner()
        model.fit(X, y)
    except (Exception, SystemExit) as error:
        raise Crash(f"fit raised {type(error).__name__}: {error}", trained_on) from error
    try:
        return _labels(model, points)
    except (Exception, SystemExit) as error:
        point = next((tuple(row.tolist()) for row in points if _crashes(model, row)), None)
        place = f" at {list(point)}" if point else ""
        raise Crash(f"predict failed{place} with {type(error).__name__}: {error}", trained_on, point) from error


def _crashes(model: Classifier, point: NDArray[Any]) -> bool:
    try:
        _labels(model, point[None])
    except (Exception, SystemExit):
        return True
    return False


def _labels(model: Classifier, points: NDArray[Any]) -> Mask:
    # A copy, in case the learner writes to its argument.
    return as_mask(model.predict(points.copy()), len(points), "its result")


def _first(points: NDArray[Any], wrong: Mask) -> Point | None:
    return tuple(points[wrong.argmax()].tolist()) if wrong.any() else None


def _label(sample: Sample, point: Point) -> int:
    return int(sample.target.contains(np.array([point]))[0])
