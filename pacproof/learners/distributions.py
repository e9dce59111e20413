"""Distributions that can be sampled in bulk.

Arrays here have the axis first, so that one coordinate of many points is contiguous in memory.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from pacproof.errors import InputError
from pacproof.learners.estimator import Floats, as_points
from pacproof.numerals import whole_number

Number = Fraction | float | str


def as_fraction(number: Number, name: str) -> Fraction:
    """The number as it is written: the float 0.1 is 1/10."""
    text = str(number)
    try:
        # Fraction would build 1e999999999 digit by digit.
        if len(text.lower().partition("e")[2]) <= 4:
            return Fraction(text)
    except (ValueError, ZeroDivisionError):
        pass
    raise InputError(f"{name} must be a number such as 0.1 or 1/10, not {number!r}")


class Distribution(ABC):
    dim: int

    @abstractmethod
    def draw(self, generator: np.random.Generator, *shape: int) -> Floats:
        """Independent points, as an array of the shape (dim, *shape)."""


@dataclass(frozen=True)
class OnUnitCube(Distribution):
    dim: int = 2

    def __post_init__(self) -> None:
        object.__setattr__(self, "dim", whole_number("dim", self.dim, 1))

    @abstractmethod
    def box_mass(self, lower: Floats, upper: Floats) -> Floats:
        """The masses of n closed boxes, whose corners have the shape (dim, n)."""

    @staticmethod
    def _sides(lower: Floats, upper: Floats) -> Floats:
        return np.asarray(np.maximum(np.minimum(upper, 1) - np.maximum(lower, 0), 0))


class Uniform(OnUnitCube):
    """The uniform law on the cube [0, 1]^dim."""

    def draw(self, generator: np.random.Generator, *shape: int) -> Floats:
        return generator.random((self.dim, *shape))

    def box_mass(self, lower: Floats, upper: Floats) -> Floats:
        return np.asarray(self._sides(lower, upper).prod(axis=0))


class PlusSign(OnUnitCube):
    """The uniform law on the `dim` axis-parallel bars through the centre of [0, 1]^dim.

    A point can push out only one face of the learned box, so no distribution is harder for the box learner.
    """

    def draw(self, generator: np.random.Generator, *shape: int) -> Floats:
        offset = generator.random(shape) - 0.5
        bar = generator.integers(self.dim, size=shape, dtype=np.int32)
        points = np.empty((self.dim, *shape))
        for axis in range(self.dim):
            np.multiply(offset, bar == axis, out=points[axis])
        points += 0.5
        return points

    def box_mass(self, lower: Floats, upper: Floats) -> Floats:
        off_centre = (lower > 0.5) | (upper < 0.5)
        meets_bar = off_centre.sum(axis=0) == off_centre  # it spans the centre on every other axis
        return np.asarray((self._sides(lower, upper) * meets_bar).mean(axis=0))


class Atoms(Distribution):
    """Finitely many points, one a row, with rational `masses` that add up to 1; by default equal ones."""

    def __init__(self, points: ArrayLike, masses: Sequence[Number] | None = None) -> None:
        self.points = as_points(points, "points").copy()
        self.points.setflags(write=False)  # exact sums are cached
        count, self.dim = self.points.shape
        if masses is None:
            masses = [Fraction(1, count) for _ in range(count)]
        self.masses = tuple(as_fraction(mass, "a mass") for mass in masses)
        if len(self.masses) != count:
            raise InputError(f"there are {count} points but {len(self.masses)} masses")
        if sum(self.masses) != 1 or min(self.masses) < 0:
            raise InputError(f"masses must be at least 0 and add up to exactly 1; these add up to {sum(self.masses)}")
        self.weights = np.array(self.masses, dtype=np.float64)

    def draw(self, generator: np.random.Generator, *shape: int) -> Floats:
        return self.points.T.take(generator.choice(len(self.points), size=shape, p=self.weights), axis=1)

    def __repr__(self) -> str:
        return f"Atoms({self.points.tolist()}, {[str(mass) for mass in self.masses]})"
