"""Target concepts, and samples that they label."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from pacproof.errors import InputError
from pacproof.extras import require
from pacproof.learners.estimator import Floats, Labels, Mask

Point = tuple[float, ...]


def _builtin(number: Any) -> Any:
    """NumPy's integers overflow in exact arithmetic."""
    return int(number) if isinstance(number, np.integer) else number


class Target(ABC):
    """A concept. Its type stands for the class that it comes from."""

    noun: ClassVar[str]
    dtype: ClassVar[type] = np.float64

    @property
    @abstractmethod
    def dim(self) -> int: ...

    @abstractmethod
    def contains(self, points: Floats) -> Mask:
        """Which rows of `points` the concept holds."""

    def closure(self, positives: Floats, points: Floats) -> Mask:
        """Which `points` lie in the least concept of this class around `positives`.

        As in the proofs, some positive lies on either side on each axis. This shares no code with a learner.
        On Boolean vectors the least box is the least conjunction.
        """
        inside = np.ones(len(points), dtype=bool)
        for q, p in zip(np.sort(positives, axis=0).T, points.T, strict=True):
            inside &= (np.searchsorted(q, p, "right") > 0) & (np.searchsorted(q, p, "left") < len(q))
        return inside


@dataclass(frozen=True)
class Box(Target):
    """The points with lower[i] <= x[i] <= upper[i] on every axis. Sides may be infinite."""

    lower: Sequence[float]
    upper: Sequence[float]
    noun = "box"

    def __post_init__(self) -> None:
        try:
            corners = np.array([self.lower, self.upper], dtype=np.float64)
        except (TypeError, ValueError):
            corners = np.empty(0)
        if corners.ndim != 2 or not corners.size or np.isnan(corners).any():
            raise InputError(f"a box needs two lists of numbers of one length, not {self.lower} and {self.upper}")
        object.__setattr__(self, "lower", tuple(corners[0].tolist()))
        object.__setattr__(self, "upper", tuple(corners[1].tolist()))

    @property
    def dim(self) -> int:
        return len(self.lower)

    def contains(self, points: Floats) -> Mask:
        return np.asarray(((np.array(self.lower) <= points) & (points <= np.array(self.upper))).all(axis=1))

    def __str__(self) -> str:
        return " x ".join(f"[{low!r}, {high!r}]" for low, high in zip(self.lower, self.upper, strict=True))


@dataclass(frozen=True)
class Conjunction(Target):
    """The Boolean vectors that have 1 in the columns `plain` and 0 in the columns `negated`, counted from 0."""

    variables: int
    plain: Sequence[int] = ()
    negated: Sequence[int] = ()
    noun = "conjunction"
    dtype = np.int64

    def __post_init__(self) -> None:
        for column in (*self.plain, *self.negated):
            if column not in range(self.variables):
                raise InputError(f"a conjunction of {self.variables} variables has no column {column!r}")
        object.__setattr__(self, "variables", _builtin(self.variables))
        object.__setattr__(self, "plain", tuple(map(_builtin, self.plain)))
        object.__setattr__(self, "negated", tuple(map(_builtin, self.negated)))

    @property
    def dim(self) -> int:
        return self.variables

    def contains(self, points: Floats) -> Mask:
        ones, zeros = points[:, list(self.plain)], points[:, list(self.negated)]
        return np.asarray((ones == 1).all(axis=1) & (zeros == 0).all(axis=1))

    def __str__(self) -> str:
        return " and ".join([f"x[{i}]" for i in self.plain] + [f"not x[{i}]" for i in self.negated]) or "true"


@dataclass(frozen=True)
class Polyhedron(Target):
    """The points with normal . x <= offset for each of the `faces`, decided in exact arithmetic."""

    variables: int
    faces: Sequence[tuple[Sequence[int], float]] = ()
    noun = "convex set"

    def __post_init__(self) -> None:
        if any(len(normal) != self.variables for normal, _ in self.faces):
            raise InputError(f"each normal of this polyhedron needs {self.variables} coordinates")
        faces = tuple((tuple(map(_builtin, normal)), _builtin(offset)) for normal, offset in self.faces)
        object.__setattr__(self, "variables", _builtin(self.variables))
        object.__setattr__(self, "faces", faces)

    @property
    def dim(self) -> int:
        return self.variables

    def contains(self, points: Floats) -> Mask:
        def holds(point: Point) -> bool:
            return all(
                sum(weight * Fraction(x) for weight, x in zip(normal, point, strict=True)) <= offset
                for normal, offset in self.faces
            )

        if not self.faces:
            return np.ones(len(points), dtype=bool)
        inside, clear = self._estimate(points)
        exactly = cache(holds)
        inside[~clear] = [exactly(tuple(point)) for point in points[~clear].tolist()]
        return inside

    def _estimate(self, points: Floats) -> tuple[Mask, Mask]:
        """The answers in floating point, and which of them no rounding can have changed."""
        try:
            normals = np.array([normal for normal, _ in self.faces], dtype=np.float64).T
            offsets = np.array([offset for _, offset in self.faces], dtype=np.float64)
        except OverflowError:
            return np.zeros(len(points), dtype=bool), np.zeros(len(points), dtype=bool)
        with np.errstate(all="ignore"):
            slack = offsets - points @ normals
            error = 1e-9 * (np.abs(offsets) + np.abs(points) @ np.abs(normals)) + 1e-300
            inside = np.asarray((slack > error).all(axis=1))
            return inside, inside | (slack < -error).any(axis=1)

    def closure(self, positives: Floats, points: Floats) -> Mask:
        """Is each point a convex combination of the positives? Asked of least squares, not of Qhull."""
        require("testing convex hulls", "scipy")
        from scipy.optimize import nnls

        inside, positives = super().closure(positives, points), np.unique(positives, axis=0)
        for row in np.flatnonzero(inside):
            arrows = positives - points[row]
            system = np.vstack([arrows.T / (np.abs(arrows).max() or 1), np.ones(len(positives))])
            goal = np.append(np.zeros(self.dim), 1)
            inside[row] = np.linalg.norm(system @ nnls(system, goal)[0] - goal) < 1e-9
        return inside

    def __str__(self) -> str:
        return " and ".join(f"{list(normal)} . x <= {offset!r}" for normal, offset in self.faces) or "everything"


@dataclass(frozen=True)
class Sample:
    """Training `points` labelled by a `target`, and further `probes` at which to question a fitted model.

    Before each fit, the properties give `seed` to `random` and `numpy.random`, unless it is None.
    """

    target: Target
    points: Sequence[Point]
    probes: Sequence[Point] = ()
    seed: int | None = None

    @property
    def X(self) -> NDArray[Any]:
        """The training points, one a row."""
        return self._rows.copy()

    @property
    def y(self) -> Labels:
        """Their labels, 0 or 1."""
        return self.target.contains(self._rows).astype(np.int64)

    @cached_property
    def queries(self) -> NDArray[Any]:
        """The training points and then the probes, each once."""
        return self._table(list(dict.fromkeys(map(tuple, [*self.points, *self.probes]))))

    @property
    def rows_and_probes(self) -> NDArray[Any]:
        return np.vstack([self._rows, self._table(self.probes)])

    @cached_property
    def _rows(self) -> NDArray[Any]:
        return self._table(self.points)

    def _table(self, points: Sequence[Point]) -> NDArray[Any]:
        if any(len(point) != self.target.dim for point in points):
            raise InputError(f"each point of this sample needs {self.target.dim} coordinates, as its target has")
        return np.array(points, dtype=self.target.dtype).reshape(len(points), self.target.dim)
