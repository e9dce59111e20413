"""Distributions on which a learner is likely to have a large error.

Most mass lies on one atom, and the rest on light atoms, each of which a learner must see to label it right.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator

from pacproof.learners.choices import Chooser
from pacproof.learners.coordinates import Range, fine_lattice
from pacproof.learners.estimator import Floats, Labels
from pacproof.learners.scenes import signed_axes
from pacproof.learners.targets import Box, Conjunction, Target

Shape = Literal["inside", "outside", "both sides", "mostly negative", "scattered"]
_SHAPES: tuple[Shape, ...] = ("inside", "outside", "both sides", "mostly negative", "scattered")
MISSES = (1, 2, 3, 5, 10, 20, 40, 100)


class Law(NamedTuple):
    """Atoms with masses in proportion to their weights."""

    target: Target
    points: Floats
    weights: Labels


@dataclass(frozen=True)
class Recipe:
    """`misses` light atoms weigh just over eps. `quarters` of the faces or variables have any."""

    misses: int
    shape: Shape = "inside"
    quarters: int = 4
    layout: int = 0

    @classmethod
    def choose(cls, choose: Chooser) -> "Recipe":
        return cls(choose.one_of(MISSES), choose.one_of(_SHAPES), choose.one_of([4, 4, 2, 1]), choose.below(16))


def box_law(recipe: Recipe, dim: int, eps: Fraction, bounds: Range) -> Law:
    """The light atoms lead from the middle of each face towards the centre, or away from it."""
    generator, lattice = np.random.default_rng(recipe.layout), fine_lattice(bounds)
    room = (lattice.last - lattice.first) // 2 - 1
    reach = int(generator.integers(2 * MISSES[-1], room - MISSES[-1]))
    centre = lattice.first + room + 1 + generator.integers(-1, 2, size=dim) * (room - reach - MISSES[-1])
    target = Box(lattice.at(centre - reach).tolist(), lattice.at(centre + reach).tolist())
    if recipe.shape == "scattered":
        spread = min(reach + MISSES[-1], round(reach * 2 ** (1 / dim)))
        places = generator.integers(-spread, spread + 1, size=(_scattered(recipe), dim))
        return Law(target, lattice.at(centre + places), np.ones(len(places), dtype=np.int64))
    arms = _some(generator, signed_axes(dim), recipe)
    sides = {"outside": [1], "both sides": [-1, 1]}.get(recipe.shape, [-1])
    light = np.vstack([arms * (reach + side * depth + (side > 0)) for depth in range(recipe.misses) for side in sides])
    heavy = np.full(dim, reach + MISSES[-1] if recipe.shape == "mostly negative" else 0)
    return _weighted(target, lattice.at(centre + light), lattice.at(centre + heavy), recipe.misses, eps)


def conjunction_law(recipe: Recipe, dim: int, eps: Fraction, bounds: Range) -> Law:
    """Each light atom differs from a positive one in a single variable."""
    generator = np.random.default_rng(recipe.layout)
    centre = generator.integers(2, size=dim)
    count = {"inside": 0, "outside": dim, "both sides": dim // 2}.get(recipe.shape, 1)
    fixed = sorted(generator.permutation(dim)[:count].tolist())
    target = Conjunction(dim, [i for i in fixed if centre[i]], [i for i in fixed if not centre[i]])
    if recipe.shape == "scattered":
        points = generator.integers(2, size=(_scattered(recipe), dim)).astype(np.float64)
        return Law(target, *np.unique(points, axis=0, return_counts=True))
    light = np.abs(centre - _some(generator, np.eye(dim), recipe))
    heavy = 1 - centre if recipe.shape == "mostly negative" else centre
    # The more atoms it takes, the more ways there are to miss them, up to half of all.
    return _weighted(target, light, heavy.astype(np.float64), min(recipe.misses, (len(light) + 1) // 2), eps)


def _some(generator: Generator, arms: Floats, recipe: Recipe) -> Floats:
    return generator.permutation(arms)[: math.ceil(len(arms) * recipe.quarters / 4)]


def _scattered(recipe: Recipe) -> int:
    return 8 + 4 * recipe.misses


def _weighted(target: Target, light: Floats, heavy: Floats, misses: int, eps: Fraction) -> Law:
    # In hundredths, so that few atoms still come close to eps.
    total = math.ceil(100 * misses / eps) - 1
    light = light[: (total - 1) // 100]
    return Law(target, np.vstack([light, heavy]), np.array([100] * len(light) + [total - 100 * len(light)]))
