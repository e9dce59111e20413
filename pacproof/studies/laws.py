"""Distributions and targets on which learners of each class do badly."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from pacproof.learners import Atoms, Box, Conjunction, PlusSign, Uniform
from pacproof.learners.distributions import Distribution
from pacproof.learners.targets import Target

# Many more atoms on a circle would lie within Qhull's tolerance of their neighbours' chord.
LARGEST_RING = 500


class Scenario(NamedTuple):
    name: str
    distribution: Distribution
    target: Target


def ring(m: int, dim: int = 2) -> Atoms:
    """2m + 1 equal atoms on a circle."""
    angles = np.linspace(0, 2 * np.pi, 2 * m + 1, endpoint=False)
    return Atoms(0.5 + 0.47 * np.column_stack([np.sin(angles), np.cos(angles), np.zeros((len(angles), dim - 2))]))


def hard_laws(concept_class: str, dim: int, eps: Fraction, m: int) -> Iterator[Scenario]:
    if concept_class == "conjunction":
        yield from _boolean_laws(dim, eps)
        return
    cube, margin = Box([0] * dim, [1] * dim), round((1 - 0.5 ** (1 / dim)) / 2, 3)
    yield Scenario("uniform, half negative", Uniform(dim), Box([margin] * dim, [1 - margin] * dim))
    yield Scenario("uniform on the target", Uniform(dim), cube)
    if dim > 1:
        yield Scenario("a plus sign", PlusSign(dim), cube)
    tips = 0.5 + 0.45 * np.vstack([np.eye(dim), -np.eye(dim)])
    atoms = _light_atoms(np.full(dim, 0.5), tips, eps, 1)
    yield Scenario("light atoms by the faces", atoms, cube)
    yield Scenario("light atoms, some negative", atoms, Box([0] * dim, [0.6] * dim))
    if concept_class == "convex" and dim > 1:
        yield Scenario("atoms on a circle", ring(min(m, LARGEST_RING), dim), cube)


def _boolean_laws(dim: int, eps: Fraction) -> Iterator[Scenario]:
    """Each rare vector is the only evidence against one literal."""
    ones, flips = np.ones(dim), 1 - np.eye(dim)
    for misses in sorted({1, math.isqrt(dim), (dim + 1) // 2}):
        atoms = _light_atoms(ones, flips, eps, misses)
        yield Scenario(f"rare vectors of mass just over eps/{misses}".removesuffix("/1"), atoms, Conjunction(dim))
    yield Scenario("rare vectors, one negative", _light_atoms(ones, flips, eps, 1), Conjunction(dim, plain=[0]))


def _light_atoms(heavy: np.ndarray, light: np.ndarray, eps: Fraction, misses: int) -> Atoms:
    """As many of the light points as fit, each so heavy that `misses` of them together just exceed eps."""
    mass = min(eps * Fraction(101, 100), (1 + eps) / 2) / misses
    count = min(len(light), int(1 / mass))
    return Atoms(np.vstack([light[:count], heavy]), [*[mass] * count, 1 - count * mass])
