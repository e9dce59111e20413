"""For each class of concepts: a target, and the points that are telling for it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from pacproof.learners.choices import Chooser
from pacproof.learners.coordinates import EVERY_FLOAT, Coordinates, Range, choose_coordinates, fine_lattice
from pacproof.learners.estimator import Floats
from pacproof.learners.targets import Box, Conjunction, Point, Polyhedron, Target


class Star(NamedTuple):
    """Positive points. Without any one of the `tips`, the least concept around the rest and the `body` is smaller."""

    target: Target
    tips: Floats
    body: Floats
    beyond: Floats  # points outside that concept, where the class has any to spare


class Scene(ABC):
    target: Target
    max_dim = 64

    @classmethod
    @abstractmethod
    def within(cls, choose: Chooser, dim: int, bounds: Range, extreme: bool) -> "Scene": ...

    @classmethod
    @abstractmethod
    def star(cls, generator: Generator, dim: int, bounds: Range, count: int) -> Star:
        """With `count` points in its body."""

    @abstractmethod
    def point(self, choose: Chooser) -> Point: ...

    @abstractmethod
    def cloud(self, generator: Generator, count: int) -> Floats:
        """Points all over the target and outside it."""

    def among(self, generator: Generator, positives: Floats, count: int) -> Floats:
        """Points that add nothing to the least concept around the positives."""
        return positives[generator.integers(len(positives), size=count)]

    @abstractmethod
    def probes(self, positives: Floats) -> Iterator[Point]:
        """Points on and near the edge of that concept."""


def choose_box(choose: Chooser, dim: int, coordinates: Coordinates) -> Box:
    sides = [sorted([coordinates.pick(choose), coordinates.pick(choose)]) for _ in range(dim)]
    return Box([low for low, _ in sides], [high for _, high in sides])


def choose_conjunction(choose: Chooser, dim: int) -> Conjunction:
    if choose.below(10) == 9:
        return Conjunction(dim, (0,), (0,))
    signs = [choose.one_of([0, 0, 1, -1]) for _ in range(dim)]
    return Conjunction(dim, *(tuple(i for i in range(dim) if signs[i] == sign) for sign in (1, -1)))


class BoxScene(Scene):
    target: Box

    def __init__(self, choose: Chooser, dim: int, coordinates: Coordinates) -> None:
        self.target, self._coordinates = choose_box(choose, dim, coordinates), coordinates
        self._only_inside = choose.below(4) == 3
        # A few values an axis make ties and duplicates common.
        self._inside: list[list[float]] = []
        self._outside: list[list[float]] = []
        for low, high in zip(self.target.lower, self.target.upper, strict=True):
            between = coordinates.snap([low / 2 + high / 2, low / 4 + high * 0.75]).tolist()
            pool = [low, high, *choose.several(coordinates.pick, 0, 3), *between, *coordinates.outside(low, high)]
            self._inside.append([x for x in pool if low <= x <= high])
            self._outside.append([x for x in pool if not low <= x <= high] or pool)

    @classmethod
    def within(cls, choose: Chooser, dim: int, bounds: Range, extreme: bool) -> Scene:
        return cls(choose, dim, choose_coordinates(choose, bounds, extreme))

    @classmethod
    def star(cls, generator: Generator, dim: int, bounds: Range, count: int) -> Star:
        lattice, reach = fine_lattice(bounds), 400
        centre = generator.integers(lattice.first + reach + 1, lattice.last - reach, size=dim)
        target = Box(lattice.at(centre - reach).tolist(), lattice.at(centre + reach).tolist())
        body = centre + generator.integers(1 - reach, reach, size=(count, dim))
        tips, beyond = (lattice.at(centre + n * signed_axes(dim)) for n in (reach, reach + 1))
        return Star(target, tips, lattice.at(body), beyond)

    def point(self, choose: Chooser) -> Point:
        kind = 0 if self._only_inside else choose.below(5)
        if kind == 4:
            return tuple(self._coordinates.pick(choose) for _ in self._inside)
        point = tuple(choose.one_of(pool) for pool in self._inside)
        if kind < 2:
            return point
        axis = choose.below(len(point))
        return _replace(
            point, axis, self._coordinates.pick(choose) if kind == 2 else choose.one_of(self._outside[axis])
        )

    def cloud(self, generator: Generator, count: int) -> Floats:
        points = self.among(generator, np.array([self.target.lower, self.target.upper]), count)
        moved = generator.integers(2 * self.target.dim, size=count)
        for axis, pool in enumerate(self._outside):
            points[moved == axis, axis] = generator.choice(pool, np.count_nonzero(moved == axis))
        return points

    def among(self, generator: Generator, positives: Floats, count: int) -> Floats:
        lower, upper = positives.min(axis=0), positives.max(axis=0)
        shares = generator.random((count, self.target.dim))
        with np.errstate(all="ignore"):
            return np.asarray(self._coordinates.snap(lower * (1 - shares) + upper * shares).clip(lower, upper))

    def probes(self, positives: Floats) -> Iterator[Point]:
        if len(positives):
            yield from self._around(positives.min(axis=0).tolist(), positives.max(axis=0).tolist())
        yield from self._around(self.target.lower, self.target.upper)
        yield (0.0,) * self.target.dim

    def _around(self, lower: Sequence[float], upper: Sequence[float]) -> Iterator[Point]:
        sides = list(zip(lower, upper, strict=True))
        centre = self._coordinates.snap([low / 2 + high / 2 for low, high in sides]).tolist()
        yield from map(tuple, (lower, upper, centre))
        for axis, (low, high) in enumerate(sides):
            yield from (_replace(lower, axis, high), _replace(upper, axis, low))
            yield from (_replace(centre, axis, x) for x in self._coordinates.around(low, high))


class ConjunctionScene(Scene):
    target: Conjunction

    def __init__(self, choose: Chooser, dim: int) -> None:
        self.target = choose_conjunction(choose, dim)
        self._forced = dict.fromkeys(self.target.plain, 1) | dict.fromkeys(self.target.negated, 0)

    @classmethod
    def within(cls, choose: Chooser, dim: int, bounds: Range, extreme: bool) -> Scene:
        return cls(choose, dim)

    @classmethod
    def star(cls, generator: Generator, dim: int, bounds: Range, count: int) -> Star:
        centre = generator.integers(2, size=dim)
        return Star(Conjunction(dim), np.abs(centre - np.eye(dim)), np.ones((count, 1)) * centre, np.empty((0, dim)))

    def point(self, choose: Chooser) -> Point:
        kind, dim = choose.below(4), self.target.dim
        point = tuple(self._forced[i] if i in self._forced and kind < 3 else choose.below(2) for i in range(dim))
        return _flip(point, choose.below(dim)) if kind == 2 else point

    def cloud(self, generator: Generator, count: int) -> Floats:
        points = (generator.random((count, self.target.dim)) < generator.choice([0.5, 0.02, 0.98])).astype(np.float64)
        points[:, list(self._forced)] = list(self._forced.values())
        rows = np.flatnonzero(generator.integers(2, size=count))
        columns = generator.integers(self.target.dim, size=len(rows))
        points[rows, columns] = 1 - points[rows, columns]
        return np.asarray(points)

    def among(self, generator: Generator, positives: Floats, count: int) -> Floats:
        rows = generator.integers(len(positives), size=(count, self.target.dim))
        return np.take_along_axis(positives, rows, axis=0)

    def probes(self, positives: Floats) -> Iterator[Point]:
        dim = self.target.dim
        for centre in [tuple(self._forced.get(i, 0) for i in range(dim)), *positives[:2].astype(int).tolist()]:
            yield from (tuple(centre), *(_flip(centre, axis) for axis in range(dim)))
        yield from ((0,) * dim, (1,) * dim)


class Grid(NamedTuple):
    """The multiples of `step`, a power of 2, within `reach` steps of `middle` steps."""

    step: float
    middle: int = 0
    reach: int = 4

    @classmethod
    def inside(cls, bounds: Range, reach: int) -> "Grid":
        if bounds == EVERY_FLOAT:
            return cls(1.0, 0, reach)
        step = 2.0 ** math.floor(math.log2((bounds.high - bounds.low) / (2 * reach + 2)))
        return cls(step, round((bounds.low + bounds.high) / 2 / step), reach)

    def at(self, places: Sequence[int] | Floats) -> Floats:
        return np.asarray((np.asarray(places) + self.middle) * self.step)


class ConvexScene(Scene):
    """A grid point is on a face or clearly off it, so a floating-point hull can be held to exact answers."""

    max_dim = 4

    def __init__(self, choose: Chooser, dim: int, grid: Grid) -> None:
        def face(choose: Chooser) -> tuple[tuple[int, ...], float]:
            normal = tuple(choose.one_of([0, 1, -1, 2, -2]) for _ in range(dim))
            return normal, (choose.below(2 * grid.reach + 2) - 1 + grid.middle * sum(normal)) * grid.step

        self.target, self._grid = Polyhedron(dim, tuple(choose.several(face, 0, 4))), grid

    @classmethod
    def within(cls, choose: Chooser, dim: int, bounds: Range, extreme: bool) -> Scene:
        grid = Grid.inside(bounds, choose.one_of([4, 16]) if dim <= 2 else 4)
        if extreme and bounds == EVERY_FLOAT:
            step, middle = choose.one_of([(0, 0), (-30, 0), (30, 0), (-500, 0), (500, 0), (0, 2**26)])
            grid = Grid(2.0**step, middle, grid.reach)
        return cls(choose, dim, grid)

    @classmethod
    def star(cls, generator: Generator, dim: int, bounds: Range, count: int) -> Star:
        grid = Grid.inside(bounds, 16 if dim <= 2 else 4)
        inner = (grid.reach - 1) // dim
        body = generator.integers(-inner, inner + 1, size=(count, dim)).astype(np.float64)
        corners = grid.at(np.full((int(dim > 1), dim), grid.reach))
        return Star(Polyhedron(dim), grid.at(grid.reach * signed_axes(dim)), grid.at(body), corners)

    def point(self, choose: Chooser) -> Point:
        places = [choose.below(2 * self._grid.reach + 1) for _ in range(self.target.dim)]
        return tuple(self._grid.at([(n + 1) // 2 * (1 if n % 2 else -1) for n in places]).tolist())

    def cloud(self, generator: Generator, count: int) -> Floats:
        reach = self._grid.reach
        return self._grid.at(generator.integers(-reach, reach + 1, size=(count, self.target.dim)).astype(np.float64))

    def probes(self, positives: Floats) -> Iterator[Point]:
        if len(positives):
            outermost = positives[np.append(positives.argmin(axis=0), positives.argmax(axis=0))]
            points = list(dict.fromkeys(map(tuple, np.vstack([outermost, positives[:3]]).tolist())))
            yield from (tuple((a + b) / 2 for a, b in zip(p, q, strict=True)) for p in points[:4] for q in points[-3:])
            yield from ((p[0], *q[1:]) for p in points[:3] for q in points[-3:])


def signed_axes(dim: int) -> Floats:
    return np.vstack([np.eye(dim), -np.eye(dim)])


def _replace(point: Sequence[float], axis: int, value: float) -> Point:
    return (*point[:axis], value, *point[axis + 1 :])


def _flip(point: Sequence[float], axis: int) -> Point:
    return _replace(point, axis, 1 - point[axis])
