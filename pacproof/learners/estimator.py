"""What a learner is, and scikit-learn's conventions for the shipped ones."""

import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pacproof.errors import InputError
from pacproof.extras import is_installed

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
    classes_: NDArray[Any]

    @abstractmethod
    def _enclose(self, positives: Floats) -> None: ...

    @abstractmethod
    def _contains(self, points: Floats) -> Mask: ...

    def _read(self, X: ArrayLike) -> Floats:
        return as_points(X)

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn from the rows of X. Of two labels the greater is the positive one. Earlier fits are forgotten."""
        points = self._read(X)
        labels = _as_labels(y, len(points))
        classes = _classes(labels)
        self._enclose(points[labels == classes[1]])
        self.n_features_in_, self.classes_ = points.shape[1], classes
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The positive label for each row of X that lies in the hypothesis, else the other."""
        name = type(self).__name__
        if not hasattr(self, "n_features_in_"):
            raise _not_fitted(f"this {name} is not fitted: call fit first")
        points = self._read(X)
        if (given := points.shape[1]) != (known := self.n_features_in_):
            raise InputError(
                f"X has {given} columns, but fit was given {known} "
                f"(X has {given} features, but {name} is expecting {known} features as input)"
            )
        return self.classes_[self._contains(points).astype(np.intp)]

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The fraction of rows, or of their weight, that is labelled correctly."""
        predicted = self.predict(X)
        labels = _as_labels(y, len(predicted))
        if len(strangers := labels[~np.isin(labels, self.classes_)]):
            known = " and ".join(map(repr, self.classes_.tolist()))
            raise InputError(f"y must hold only {known}, not {strangers.tolist()[0]!r}")
        return float(
            np.average(predicted == labels, weights=None if sample_weight is None else np.asarray(sample_weight))
        )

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


class _NoNumber(InputError, TypeError):
    """NumPy and scikit-learn raise a TypeError here."""


def _not_fitted(cause: str) -> InputError:
    if not is_installed("sklearn"):
        return InputError(cause)
    from pacproof.learners.not_fitted import NotFittedError

    return NotFittedError(cause)


# Tools that are built on scikit-learn know these errors by some of their words.
def _as_labels(y: ArrayLike | None, rows: int) -> NDArray[Any]:
    if y is None:
        raise InputError("the learner requires y to be passed, but the target y is None")
    try:
        labels = np.asarray(y)
    except ValueError as error:
        raise InputError("y must be a flat array of labels") from error
    if labels.shape == (rows, 1):
        labels = labels[:, 0]
        if exceptions := sys.modules.get("sklearn.exceptions"):
            message = "A column-vector y was passed when a 1d array was expected; it is read as one label a row"
            warnings.warn(message, exceptions.DataConversionWarning, stacklevel=3)
    if labels.shape != (rows,):
        raise InputError(f"y must have the shape ({rows},), one label a row, not {labels.shape}")
    return labels


def _classes(labels: NDArray[Any]) -> NDArray[Any]:
    """The negative label and the positive one."""
    try:
        if ((labels == 0) | (labels == 1)).all():
            return np.array([0, 1])
        classes = np.unique(labels)
    except TypeError as error:
        raise InputError(f"Unknown label type: y has missing labels, or labels of several kinds ({error})") from error
    for label in classes.tolist():
        if isinstance(label, complex) or (isinstance(label, float) and not label.is_integer()):
            raise InputError(f"Unknown label type: y must hold classes, not NaN or continuous values such as {label!r}")
    if len(classes) > 2:
        raise InputError(f"Only binary classification is supported. y has {len(classes)} classes")
    if len(classes) == 1:
        raise InputError(
            f"y has one class, which may be either, so it must hold only 0 and 1, not {classes.tolist()[0]!r}"
        )
    return classes


def as_points(X: ArrayLike, name: str = "X") -> Floats:
    """A table of finite floats, one point a row."""
    if hasattr(X, "toarray"):
        raise InputError(f"{name} is sparse, which is not supported: pass {name}.toarray()")
    try:
        points = np.asarray(X)
        if points.dtype.kind == "c":
            raise ValueError("Complex data not supported")
        points = points.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        kind = _NoNumber if isinstance(error, TypeError) else InputError
        raise kind(f"{name} must be a table of real numbers: {error}") from error
    if points.ndim != 2:
        raise InputError(f"{name} must have one row a point, not the shape {points.shape}. Reshape your data")
    if points.shape[1] == 0:
        raise InputError(f"{name} has 0 feature(s) (shape={points.shape}) while a minimum of 1 is required.")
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
