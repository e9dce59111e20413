"""What a learner is, and scikit-learn's conventions for the shipped ones."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pacproof.errors import InputError

Floats = NDArray[np.float64]
Labels = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Classifier(Protocol):
    def fit(self, X: Any, y: Any, /) -> Any: ...

    def predict(self, X: Any, /) -> Any: ...


Learner = Callable[[], Classifier]
"""A class, or any callable with no arguments, that makes an unfitted model."""


class ClosureLearner(ABC):
    """Learns the least concept of its class that holds the positive examples."""

    n_features_in_: int

    @abstractmethod
    def _enclose(self, positives: Floats) -> None: ...

    @abstractmethod
    def _contains(self, points: Floats) -> Mask: ...

    def _read(self, X: ArrayLike) -> Floats:
        return as_points(X)

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn from the rows of X, labelled 0 or 1 by y. Earlier fits are forgotten."""
        points = self._read(X)
        self._enclose(points[as_mask(y, len(points), "y")])
        self.n_features_in_ = points.shape[1]
        self.classes_ = np.array([0, 1])
        return self

    def predict(self, X: ArrayLike) -> Labels:
        """1 for each row of X that lies in the hypothesis, else 0."""
        if not hasattr(self, "n_features_in_"):
            raise InputError(f"this {type(self).__name__} is not fitted: call fit first")
        points = self._read(X)
        if points.shape[1] != self.n_features_in_:
            raise InputError(f"X has {points.shape[1]} columns, but fit was given {self.n_features_in_}")
        return self._contains(points).astype(np.int64)

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The fraction of rows that are labelled correctly."""
        predicted = self.predict(X)
        return float(np.mean(predicted == as_mask(y, len(predicted), "y")))

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {}

    def set_params(self, **parameters: Any) -> Self:
        if parameters:
            raise InputError(f"{type(self).__name__} has no parameter {next(iter(parameters))!r}")
        return self

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this, so it need not be a dependency.
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags(multi_class=False))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def as_points(X: ArrayLike, name: str = "X") -> Floats:
    """A table of finite floats, one point a row."""
    try:
        if np.iscomplexobj(X):
            raise TypeError("complex numbers have no order")
        points = np.asarray(X, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be a table of real numbers: {error}") from error
    if points.ndim != 2 or points.shape[1] == 0:
        raise InputError(f"{name} must have one row a point and at least one column, not the shape {points.shape}")
    if not np.isfinite(points).all():
        raise InputError(f"{name} must not hold NaN or infinity")
    return points


def as_mask(labels: ArrayLike, rows: int, name: str) -> Mask:
    """Labels 0 and 1 as Booleans."""
    try:
        values = np.asarray(labels)
    except ValueError as error:
        raise InputError(f"{name} must be a flat array of labels") from error
    if values.shape != (rows,):
        raise InputError(f"{name} must have the shape ({rows},), one label a row, not {values.shape}")
    positive: Mask = values == 1
    other = ~positive & (values != 0)
    if other.any():
        raise InputError(f"{name} must hold only 0 and 1, not {values[other].tolist()[0]!r}")
    return positive


def check_learner(learner: Learner) -> None:
    """Refuse anything that does not make models with `fit` and `predict`."""
    name = name_of(learner)
    if not callable(learner):
        raise InputError(f"a learner is a class or a function that makes a model, not an instance of {name}")
    try:
        model = learner()
    except (Exception, SystemExit) as error:
        raise InputError(f"calling {name}() with no arguments raised {type(error).__name__}: {error}") from error
    for method in ("fit", "predict"):
        if not callable(getattr(model, method, None)):
            raise InputError(f"{name}() has no `{method}` method; a learner needs fit(X, y) and predict(X)")


def name_of(learner: object) -> str:
    return str(getattr(learner, "__name__", type(learner).__name__))
