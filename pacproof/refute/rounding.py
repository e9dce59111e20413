"""From one model in floating point to an exact one."""

from fractions import Fraction
from typing import Any

import numpy as np

from pacproof.evaluator.models import Distribution, Model, Sample, Value
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL, dimension
from pacproof.refute.floats import Array, Atom, Members, Samples, coordinates, point_at
from pacproof.refute.genes import MULTIPLES, Genome, Population
from pacproof.refute.random_models import MAX_DRAWS, approximation, exact_value

_DENOMINATORS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 40, 100, 1e3, 1e4, 1e6])


def simplest(value: float, tolerance: float) -> Fraction:
    """A fraction with a small denominator that differs from the value by at most this share of it."""
    exact, limit = Fraction(value), 1
    while abs((near := exact.limit_denominator(limit)) - exact) > tolerance * abs(exact):
        limit *= 4
    return near


def _digits(values: Array) -> Array:
    """Roughly how many digits it takes to write each of an array of numbers."""
    scaled = np.multiply.outer(_DENOMINATORS, values)
    whole = abs(scaled - np.round(scaled)) <= 1e-11 * abs(scaled)
    denominator = np.where(
        whole.any(axis=0), _DENOMINATORS[whole.argmax(axis=0)], 1e6 / np.minimum(abs(values), 1) ** 2
    )
    return np.log(denominator * (1 + abs(values) * denominator)) + 0.5 * (values < 0)


def complexity(population: Population) -> Array:
    """How hard each model is to read."""
    total = sum(_digits(1.0 * axis).sum(axis=0) for axis in coordinates(population.floats.points)) / 2
    for name, value in population.floats.values.items():
        if name.type == REAL:
            total = total + _digits(value.point if isinstance(value, Atom) else value)
        elif name in population.masses:
            total = total + _digits(value).sum(axis=0)
        elif isinstance(value, Members):
            total = total + value.present.sum(axis=0) + value.padding
        elif isinstance(value, Samples):
            total = total + np.log(1 + value.length)
            for law in population.masses:
                total = total + 30 * ((np.stack(value.counts) > 0) & (population.floats.values[law] == 0)).sum(axis=0)
    return np.fmin(total + population.faults, 1e6)


def exact_model(genome: Genome, genes: Array, tolerance: float) -> Model | None:
    """The model of one column of genes. A number that an equation defines may be irrational, and is then a term."""
    population = Population(genome, genes[:, None])
    atoms = genome.stage.atoms

    def scalar(array: Array) -> Any:
        return np.ravel(array)[0].item()

    def point(place: int) -> Value:
        if dimension(genome.space) is None:
            return place
        return point_at([simplest(scalar(axis[place]), 1e-13) for axis in coordinates(population.floats.points)])

    def region(mask: int) -> Value:
        return frozenset(point(place) for place in range(atoms) if mask >> place & 1)

    def exact(name: Term, value: Any, earlier: Model) -> Value:
        found = genome.ranges[name]
        if name.type == REAL and found.definition:
            return exact_value(found.definition, earlier)
        if name.type == REAL:
            return Fraction(round(scalar(value))) if found.integer else simplest(scalar(value), tolerance)
        if name in population.masses:
            thresholds = [exact_value(term, earlier) for term in found.thresholds] or [Fraction(0)]
            near = [t if isinstance(t, Fraction) else simplest(float(approximation(t)), 1e-6) for t in thresholds]
            masses = population.masses[name].of(np.array(near)[:, None], np.array(MULTIPLES))
            return Distribution(tuple((point(place), mass) for place, mass in enumerate(masses[:, 0])))
        if isinstance(value, Samples):
            counts = [min(int(scalar(count)), MAX_DRAWS) for count in value.counts]
            return Sample(tuple(draw for place, count in enumerate(counts) for draw in [point(place)] * count))
        if isinstance(value, Members):
            members = [region(scalar(mask)) for mask in value.masks[value.present]]
            copies = range(1, 1 + scalar(value.padding))
            return frozenset(members + [members[0] | {p for i, p in enumerate(spare) if n >> i & 1} for n in copies])
        return point(scalar(value.place)) if isinstance(value, Atom) else region(scalar(value))

    values: dict[Term, Value] = {}
    paddings = [scalar(value.padding) for value in population.floats.values.values() if isinstance(value, Members)]
    places, axes = range(atoms, atoms + max(paddings, default=0).bit_length()), dimension(genome.space)
    spare: list[Value] = [point_at([Fraction(-place)] * axes) if axes else place for place in places]
    size = 1 if axes else places.stop
    try:
        for name, value in population.floats.values.items():
            values[name] = exact(name, value, Model(values, size))
    except (Rejected, ValueError, OverflowError):  # a value that is infinite, or masses that rounding made negative
        return None
    return Model(values, size)
