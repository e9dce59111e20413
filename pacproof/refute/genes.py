"""Finite models written as genes between 0 and 1, so that small changes of a gene reach the ends of ranges.

An array of genes has a row for each gene and a column for each model.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from pacproof.evaluator.models import is_set
from pacproof.kernel.terms import Term
from pacproof.kernel.types import POINT, REAL, VARIABLES, Type, dimension
from pacproof.refute.floats import OVERHEAD, Array, Atom, Floats, Members, Samples, Unsupported, coordinates, point_at
from pacproof.refute.layouts import Edge, cross, landmarks
from pacproof.refute.problems import Problem, subterms
from pacproof.refute.random_models import MAX_DRAWS
from pacproof.refute.ranges import End, Range

_DENOMINATORS = np.array([1, 2, 3, 4, 5, 10, 20, 100, 1e3, 1e4, 1e6, *[np.inf] * 13])
_SPREAD = [0.04, 0.05, 0.09, 0.25, 0.78, 0.94, 0.985, 1], [-400, -20, -8, -2.5, 2.5, 8, 20, 400]  # logarithms
_COMMON_DENOMINATORS = np.array([1, 2, 4, 10, *[np.inf] * 8])
# An atom may weigh this multiple of a threshold: just as much, a little more or less, or a share of a little more.
_MULTIPLES = "1/4 1001/4000 1001/3000 1/2 1001/2000 9/16 999/1000 1 1 1 1001/1000 1001/1000 1001/1000 21/20 5/4 3/2"
MULTIPLES = [Fraction(text) for text in _MULTIPLES.split()]
_FEW_MEMBERS, _MOST_MEMBERS = 4, 2048


class Stage(NamedTuple):
    atoms: int
    steps: int = 0  # where the draws of each atom must be counted, the steps that a count takes,
    most: int = 0  # and the size of the largest sample


@dataclass(frozen=True)
class Masses:
    """For each atom: a weight, or if `anchor` is not negative a multiple of that threshold."""

    weights: Array
    anchor: Array
    multiple: Array

    def of(self, thresholds: Array, multiples: Array) -> Array:
        """The masses, in floats or in fractions as the arguments are. Weights share what the anchored atoms leave."""
        columns = np.arange(self.anchor.shape[1])
        anchored = np.where(self.anchor < 0, 0, thresholds[self.anchor, columns] * multiples[self.multiple])
        return anchored + (multiples[0] / multiples[0] - anchored.sum(axis=0)) * self.weights / self.weights.sum(axis=0)


def _pick(gene: Array, count: int) -> Array:
    return np.minimum((gene * count).astype(int), count - 1)


def _distance(gene: Array) -> Array:
    """Mostly between 1/12 and 12, but at the ends 0 or of any size."""
    return np.where(gene < 0.04, 0, np.exp(np.interp(gene, *_SPREAD)))


def _anywhere(gene: Array) -> Array:
    return np.sign(gene - 0.5) * _distance(abs(2 * gene - 1))


def _snapped(value: Array, denominator: Array) -> Array:
    return np.where(np.isinf(denominator), value, np.round(value * denominator) / denominator)


def space_of(problem: Problem) -> Type:
    """The type of the points that are drawn, or that sets are made of."""
    for name in sorted(problem.variables, key=lambda name: name.type.name != "distribution"):
        type_ = name.type
        while is_set(type_) or type_.name in ("distribution", "sample"):
            type_ = type_.args[0]
        if name.type != REAL:
            if not (dimension(type_) or type_ in VARIABLES):
                raise Unsupported
            return type_
    return POINT


class Genome:
    """The meaning of genes, for one problem and one stage."""

    def __init__(self, problem: Problem, ranges: Mapping[Term, Range], stage: Stage) -> None:
        self.problem, self.ranges, self.stage, self.space = problem, ranges, stage, space_of(problem)
        self.edges, self.constants = landmarks(problem) if dimension(self.space) else ({}, {})
        parts = subterms(*problem.constraints)
        numerals = {ceil(part.data) for part in parts if part.op == "num" and _FEW_MEMBERS < part.data <= _MOST_MEMBERS}
        # The sizes that a class may be padded to.
        self.sizes = sorted(n + more for n in numerals for more in (0, 1)) * any(part.op == "card" for part in parts)


class Population:
    """The models that an array of genes stands for. `faults` says how far each is from being a model at all."""

    def __init__(self, genome: Genome, genes: Array) -> None:
        self._genome, self._genes, self._atoms = genome, genes, genome.stage.atoms
        self.genes_used = 0
        self.rounding_genes: list[int] = []  # the rows that choose the denominators of numbers
        self.faults = np.zeros(genes.shape[1])
        self.masses: dict[Term, Masses] = {}
        self._common = _COMMON_DENOMINATORS[_pick(self._next(), len(_COMMON_DENOMINATORS))]
        self._on_grid = self._next() < 0.75 if dimension(genome.space) else np.False_
        # The share of the edges that lie at their end of the axis, and how far out they are on average.
        self._at_end = np.interp(self._next(), [0.2, 0.8], [0, 1]) if genome.edges else 0
        self._outward = np.interp(self._next(), [0, 0.35, 0.65, 0.8], [1, 0, 0, -1]) if genome.edges else 0
        self.floats = Floats(genome.space, self._points(), self._atoms, genome.stage.steps)
        for name, found in genome.ranges.items():
            self.floats.values[name] = self._value(name, found)
            self.floats.work += 25 * OVERHEAD + 150 * genes.shape[1]

    def _several(self, count: int) -> Array:
        self.genes_used += count
        if self.genes_used > len(self._genes):
            raise Unsupported
        return self._genes[self.genes_used - count : self.genes_used]

    def _next(self) -> Array:
        return self._several(1)[0]

    def _points(self) -> Any:
        places, size = np.arange(self._atoms)[:, None], dimension(self._genome.space)
        if size is None:
            return places
        axes, is_cross = [], self._next() < 0.4 if size > 1 else np.False_
        is_within = self._next() < 0.5 if self._genome.constants else np.False_
        for axis, arms in enumerate(cross(self._atoms, size)):
            genes = self._several(self._atoms)
            grid = places if size == 1 else np.where(is_cross, np.array(arms)[:, None], _pick(genes, self._atoms))
            if len(ends := sorted(set(self._genome.constants.get(axis, ())))) > 1:
                step = float(ends[-1] - ends[0]) / np.maximum(grid.max(axis=0), 1)
                grid = np.where(is_within, float(ends[0]) + step * grid, grid)
            axes.append(np.where(self._on_grid, grid, _snapped(_anywhere(genes), np.minimum(4 * self._common, 1000))))
        same = reduce(np.logical_and, [axis[:, None] == axis for axis in axes])
        self.faults += (same.sum(axis=(0, 1)) - self._atoms) / 2
        return point_at(axes)

    def _mask(self) -> Array:
        density = np.interp(self._next(), [0.1, 0.2, 0.8, 0.9], [0, 0.5, 0.5, 1.01])
        return ((self._several(self._atoms) < density) << np.arange(self._atoms)[:, None]).sum(axis=0)

    def _class(self) -> Members:
        slots = min(1 << self._atoms, self._atoms + 2 if self._atoms < 7 else 16)
        masks = np.stack([self._mask() for _ in range(slots)])
        # A union bound is tight for members that have no atom in common.
        masks[: self._atoms] = np.where(self._next() < 0.3, 1 << np.arange(self._atoms)[:, None], masks[: self._atoms])
        chosen = self._several(slots) < 2 * self._next()
        repeated = (masks[:, None] == masks) & chosen & np.tri(slots, k=-1, dtype=bool)[:, :, None]
        self.floats.work += slots * (5 * OVERHEAD + 30 * chosen.size)
        present, sizes = chosen & ~repeated.any(axis=1), [0, *self._genome.sizes]
        size = np.array(sizes)[_pick(self._next(), len(sizes))] if self._genome.sizes else 0
        return Members(masks, present, np.maximum(size - present.sum(axis=0), 0) * present.any(axis=0))

    def _value(self, name: Term, found: Range) -> Any:
        type_, space = name.type, self._genome.space
        if type_ == REAL:
            return self._number(name, found) if found.definition is None else self.floats.number(found.definition)
        if type_ == space:
            place = _pick(self._next(), self._atoms)
            axes = [np.broadcast_to(axis, (self._atoms, len(place))) for axis in coordinates(self.floats.points)]
            chosen = [axis[place, np.arange(len(place))] for axis in axes]
            return Atom(place, point_at(chosen))
        if type_.args[:1] == (space,) and type_.name == "distribution":
            return self._distribution(name, found)
        if type_.args[:1] == (space,) and type_.name == "sample":
            return self._sample(found)
        if is_set(type_) and type_.args[0] == space:
            return self._mask()
        if is_set(type_) and is_set(type_.args[0]) and type_.args[0].args[0] == space:
            return self._class()
        raise Unsupported

    def _end(self, ends: list[End], inward: int, integer: bool) -> Array:
        """The value nearest to the ends that is allowed."""
        values = []
        for end in ends:
            value = inward * self.floats.number(end.term)
            if integer:
                values.append(np.floor(value + 1e-9) + 1 if end.strict else np.ceil(value - 1e-9))
            else:
                values.append(value + end.strict * (1e-9 * abs(value) + 1e-180))
        return inward * reduce(np.maximum, values)

    def _number(self, name: Term, found: Range) -> Array:
        gene, own = self._next(), _DENOMINATORS[_pick(self._next(), len(_DENOMINATORS))]
        self.rounding_genes.append(self.genes_used - 1)
        low = self._end(found.lower, 1, found.integer) if found.lower else -np.inf
        high = self._end(found.upper, -1, found.integer) if found.upper else np.inf
        distance = _distance(gene)
        if found.lower and found.upper:
            value = np.where(gene > 0.97, high, low + (high - low) * distance / (1 + distance))
        else:
            value = low + distance if found.lower else high - distance if found.upper else _anywhere(gene)
        denominator = np.ones(1) if found.integer else np.minimum(own, self._common)
        if edge := self._genome.edges.get(name):
            # A third of the time below every atom, and a third of the time above them all.
            grid = np.clip((3 * gene - 1) * self._atoms - 0.5, -1, self._atoms)
            value = np.where(self._on_grid, np.clip(grid, low, high), value)
            denominator = np.where(self._on_grid, np.minimum(denominator, 2), denominator)
        snapped: Array = _snapped(value, denominator)
        inward = _snapped(value + np.where(snapped < low, 0.5, -0.5) / denominator, denominator)
        snapped = np.where((low <= snapped) & (snapped <= high), snapped, inward)
        if edge:  # chance alone would seldom put many edges there at once
            snapped = np.where(self._next() < 0.97 * self._at_end, self._outermost(edge), snapped)
        return np.where((low <= snapped) & (snapped <= high), snapped, value)

    def _outermost(self, edge: Edge) -> Array:
        """At the last atom on its side, a step beyond it, or for a strip also a step before it."""
        axes = coordinates(self.floats.points)
        last = (edge.side * axes[min(edge.axis, len(axes) - 1)]).max(axis=0)
        steps = np.floor(0.999 * self._next() + self._outward)
        return edge.side * (last + (steps if edge.of_strip else np.maximum(steps, 0)))

    def _weights(self, zero: float) -> Array:
        share = np.maximum(self._several(self._atoms) - zero, 0) / (1 - zero)
        return np.ceil(np.where(np.isinf(self._common), 1e6 * share**3, (1 + self._common) * share)).astype(np.int64)

    def _distribution(self, name: Term, found: Range) -> Array:
        weights, kind = self._weights(0.08), self._several(self._atoms)
        shape = self._next()
        is_uniform, all_anchored = shape < 0.12, shape > 0.8
        weights, kind = np.where(is_uniform, 1, weights), np.where(is_uniform, 0, np.where(all_anchored, 0.5, kind))
        # Most anchored atoms share one choice, since the worst distributions have many atoms alike.
        choice = np.where(
            kind < 0.85, self._several(2)[:, None], self._several(2 * self._atoms).reshape(2, *kind.shape)
        )
        anchored = (kind > 0.45) & bool(found.thresholds)
        anchored[-1] = False
        weights = np.where(anchored, 0, weights)
        weights[-1] += weights.sum(axis=0) == 0
        anchor = np.where(anchored, _pick(choice[0], len(found.thresholds)), -1)
        self.masses[name] = Masses(weights, anchor, _pick(choice[1], len(MULTIPLES)))
        thresholds = [self.floats.number(term) + 0 * kind[0] for term in found.thresholds] or [kind[0]]
        masses = self.masses[name].of(np.stack(thresholds), np.array(MULTIPLES, dtype=float))
        masses = np.where(abs(masses) < 1e-15, 0, masses)
        self.faults += np.where((masses >= 0).all(axis=0), 0, np.fmin(1, 0.01 - masses.min(axis=0)))
        self.floats.work += 30 * OVERHEAD + 100 * masses.size
        return np.maximum(masses, 0)

    def _sample(self, found: Range) -> Samples:
        length = _pick(self._next(), 8) if found.definition is None else self.floats.number(found.definition)
        weights = np.sqrt(self._weights(0.4))
        weights[0] += weights.sum(axis=0) == 0
        counts = np.diff(np.round(weights.cumsum(axis=0) / weights.sum(axis=0) * length), axis=0, prepend=0)
        self.faults += np.fmax(1 - MAX_DRAWS / np.maximum(length, 1), 0)
        return Samples(length, ((counts > 0) << np.arange(self._atoms)[:, None]).sum(axis=0), list(counts))
