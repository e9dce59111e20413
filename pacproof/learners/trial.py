"""Fitting and questioning a learner on one sample, with its randomness fixed."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from threading import RLock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacproof.learners.estimator import Classifier, Labels, Learner, Mask, as_mask
from pacproof.learners.targets import Point, Sample

Table = NDArray[Any]
# Threads share the global generators.
_GENERATORS = RLock()


class Earlier(NamedTuple):
    """A fit that came first, on this model or, if `elsewhere`, on another. With no `X`, on the sample's own array."""

    X: Table | None
    y: Labels
    elsewhere: bool = False
    times: int = 1


class Batch(NamedTuple):
    """A call to `predict` on the trial's points at these `places`: in words, and as an expression."""

    places: Labels
    how: str
    code: str


@dataclass(eq=False)
class Violation(AssertionError):
    """Fitted on `sample`, the learner gives `point` the wrong label.

    `expected` is the right label. If `rows` is given, it comes from a second fit on those rows of the sample.
    `place` is the point's among the sample's rows and probes, which are asked in one call; `asked` is a later call.
    """

    reason: str
    sample: Sample
    point: Point | None = None
    expected: int | None = None
    rows: tuple[int, ...] | None = None
    place: int | None = None
    asked: Batch | None = None
    earlier: Earlier | None = None

    def __str__(self) -> str:
        seed = "" if self.sample.seed is None else f"\nseed = {self.sample.seed}"
        return f"{self.reason}\nX = {self.sample.X.tolist()}\ny = {self.sample.y.tolist()}{seed}"


class Crash(Violation):
    """The learner raised an exception on `sample`, or did not answer with one label 0 or 1 a row."""


@contextmanager
def borrowing_generators() -> Iterator[None]:
    """Leaves `random` and `numpy.random` as they were."""
    with _GENERATORS:
        python, numpy = random.getstate(), np.random.get_state(legacy=False)
        try:
            yield
        finally:
            random.setstate(python)
            np.random.set_state(numpy)


def seed_generators(seed: int | None) -> None:
    if seed is not None:
        random.seed(seed)
        np.random.seed(seed)


class Fit(NamedTuple):
    """A model, its labels for the trial's points, and the very arrays that it was handed."""

    model: Classifier
    labels: Mask
    X: Table
    y: Labels
    points: Table


class Trial:
    """Keeps its fits, which several properties ask for."""

    def __init__(self, learner: Learner, sample: Sample, most_rows: int = sys.maxsize) -> None:
        self.learner, self.sample, self.most_rows = learner, sample, most_rows
        self.X, self.y = sample.X, sample.y
        self.points = sample.rows_and_probes
        self._fits: dict[tuple[int, ...] | None, Fit] = {}
        self.in_target: Mask = np.append(self.y == 1, sample.target.contains(self.points[len(self.X) :]))
        self.in_least_concept = cache(self._in_least_concept)

    def reseeded(self, seed: int) -> "Trial":
        other = copy(self)
        other.sample, other._fits = replace(self.sample, seed=seed), {}
        return other

    def _in_least_concept(self) -> Mask:
        # That concept lies in the target and holds the positive rows, so only probes in the target are in doubt.
        least = self.in_target.copy()
        doubtful = len(self.X) + np.flatnonzero(least[len(self.X) :])
        least[doubtful] = self.sample.target.closure(self.X[self.y == 1], self.points[doubtful])
        return least

    def fit(self, rows: tuple[int, ...] | None = None) -> Fit:
        """A new model on these rows, by default all."""
        if rows not in self._fits:
            self._fits[rows] = self.fit_afresh(rows)
        return self._fits[rows]

    def fit_afresh(self, rows: tuple[int, ...] | None = None) -> Fit:
        X, y = (self.X.copy(), self.y.copy()) if rows is None else (self.X[list(rows)], self.y[list(rows)])
        model, points = self.train(None, X, y, rows), self.points.copy()
        return Fit(model, self._predict(model, points, rows, None), X, y, points)

    def train(self, model: Classifier | None, X: Table, y: Labels, rows: tuple[int, ...] | None = None) -> Classifier:
        """With no model, a new one."""
        seed_generators(self.sample.seed)
        try:
            model = self.learner() if model is None else model
            model.fit(X, y)
        except (Exception, SystemExit) as error:
            raise Crash(f"fit raised {type(error).__name__}: {error}", self.sample, rows=rows) from error
        return model

    def ask(self, model: Classifier, asked: Batch | None = None) -> Mask:
        return self._predict(model, self._picked(asked), None, asked)

    def point(self, place: int) -> Point:
        return tuple(self.points[place].tolist())

    def _picked(self, asked: Batch | None) -> Table:
        return self.points.copy() if asked is None else self.points[asked.places]

    def _predict(self, model: Classifier, points: Table, rows: tuple[int, ...] | None, asked: Batch | None) -> Mask:
        try:
            return as_mask(model.predict(points), len(points), "its result")
        except (Exception, SystemExit) as error:
            # In a long batch, each point is tried only once shrinking has made it short.
            suspects = self._picked(asked) if len(points) <= 8 else self.points[:0]
            point = next((tuple(row.tolist()) for row in suspects if _crashes(model, row)), None)
            reason = f"predict failed{f' at {list(point)}' if point else ''} with {type(error).__name__}: {error}"
            raise Crash(reason, self.sample, point, rows=rows, asked=asked) from error


def _crashes(model: Classifier, point: Table) -> bool:
    try:
        as_mask(model.predict(point[None].copy()), 1, "its result")
    except (Exception, SystemExit):
        return True
    return False
