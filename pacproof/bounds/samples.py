"""Floating-point values that meet some formulas. They only tell which proofs are not worth looking for."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random

from pacproof.bounds.estimates import Sample, estimate, truth
from pacproof.bounds.inequalities import bound_on
from pacproof.bounds.points import Point, holds_at
from pacproof.kernel.terms import Term
from pacproof.logic.shapes import eq, lt

_COUNT, _STRIDE, _STEPS = 20, 8, 500
_HUGE = Fraction(10**300)
_GRID = (-1e3, -2.5, -0.3, 0.0, 0.01, 0.45, 1.0, 3.0, 40.0, 1e6)


def _value(term: Term, sample: Sample) -> float:
    return estimate(term, sample)[0]


class Samples:
    """The parameters take a random walk within their constraints. The unknown runs over a grid and past its bounds."""

    def __init__(self, unknown: Term, start: Point) -> None:
        self._unknown = unknown
        self._start = {name: float(min(max(value, -_HUGE), _HUGE)) for name, value in start.items()}
        self._walks: dict[frozenset[Term], list[Sample]] = {}
        self._meeting: dict[frozenset[Term], list[Sample]] = {}

    def allow(self, goal: Term, given: Sequence[Term]) -> bool:
        """Whether no sample of what is given breaks the goal."""
        return all(truth(goal, sample) is not False for sample in self.meeting(given, self._unknown in goal.free))

    def agree(self, first: Term, second: Term, given: Sequence[Term]) -> bool:
        samples = self.meeting(given, self._unknown in first.free | second.free)[::3]
        return all(truth(eq(first, second), sample) is not False for sample in samples)

    def meeting(self, given: Sequence[Term], with_unknown: bool = True, edges: Sequence[Term] = ()) -> list[Sample]:
        """`edges` are further bounds for the unknown to run past."""
        own = [formula for formula in given if self._unknown in formula.free]
        walk = self._walk([formula for formula in given if self._unknown not in formula.free])
        if not (own or with_unknown):
            return walk
        if (key := frozenset(given)) not in self._meeting:
            own.sort(key=lambda formula: formula.height)
            found = [{**sample, self._unknown: x} for sample in walk for x in self._places([*own, *edges], sample)]
            self._meeting[key] = [sample for sample in found if all(truth(formula, sample) for formula in own)]
        return self._meeting[key]

    def points(self, given: Sequence[Term], near: Point) -> Iterator[Point]:
        """A few at which the formulas hold exactly: off their edges, and with the values of `near`, if that can be."""
        strict = [lt(*formula.args) for formula in given if formula.op == "le"]

        def merit(sample: Sample) -> tuple[int, int]:
            alike = sum((sample[name] > edge) == (value > edge) for name, value in near.items() for edge in (0, 1))
            return sum(truth(formula, sample) is True for formula in strict), alike

        for sample in sorted(self.meeting(given), key=merit, reverse=True)[:3]:
            point = {name: Fraction(f"{value:.12g}") for name, value in sample.items()}
            for name in near:
                moved = {**point, name: near[name]}
                own = [formula for formula in (*given, *strict) if name in formula.free]
                point = moved if all(holds_at(formula, moved) for formula in own) else point
            if all(holds_at(formula, point) for formula in given):
                yield point

    def _places(self, own: Sequence[Term], sample: Sample) -> Iterable[float]:
        bounds = [bound for formula in own if (bound := bound_on(self._unknown, formula))]
        ends = sorted({end for bound in bounds if math.isfinite(end := _value(bound.end, sample))})
        near = [end + step * (abs(end) or 1) for end in ends for step in (0, -1e-3, 1e-3)]
        places = {*_GRID, *near, *((a + b) / 2 for a, b in pairwise(ends))}
        if any(formula.op == "int" for formula in own):
            return {float(rounding(x)) for x in places if abs(x) < 1e300 for rounding in (math.floor, math.ceil)}
        return places

    def _walk(self, constraints: Sequence[Term]) -> list[Sample]:
        if (key := frozenset(constraints)) not in self._walks:
            walk = self._walked(constraints)
            edges = [edge for edge in _on_edges(walk, constraints) if all(truth(f, edge) for f in constraints)]
            self._walks[key] = [*walk, *edges]
        return self._walks[key]

    def _walked(self, constraints: Sequence[Term]) -> list[Sample]:
        """A move is kept unless it breaks more constraints than it mends."""
        random, sample, found = Random(0), dict(self._start), list[Sample]()
        names = [name for name in sample if name is not self._unknown]
        broken = {formula for formula in constraints if not truth(formula, sample)}
        for step in range(_STEPS):
            if step % _STRIDE == 0 and not broken:
                found.append(sample)
            if len(found) == _COUNT or not names:
                break
            name = random.choice(names)
            own = [formula for formula in constraints if name in formula.free]
            edges = [_value(bound.end, sample) for formula in own if (bound := bound_on(name, formula))]
            for _ in range(3):
                moved = {**sample, name: _proposal(random, edges, any(formula.op == "int" for formula in own))}
                if len(now := {f for f in own if not truth(f, moved)}) <= len(broken.intersection(own)):
                    sample, broken = moved, broken.difference(own) | now
                    break
        return found


def _on_edges(walk: Sequence[Sample], constraints: Sequence[Term]) -> Iterator[Sample]:
    """Where a strict inequality is most likely to fail."""
    bounds = [
        bound
        for f in constraints
        if f.op == "le"
        for name in f.args
        if name.op == "var" and (bound := bound_on(name, f))
    ]
    for sample in walk[:1]:
        yield from ({**sample, bound.name: _value(bound.end, sample)} for bound in bounds)


def _proposal(random: Random, edges: Sequence[float], is_whole: bool) -> float:
    edge = random.choice([0.0, *filter(math.isfinite, edges)])
    step = 0 if random.random() < 0.15 else 10 ** random.uniform(-2.5, 2.5)
    if random.random() < 0.2:  # some names tell only through their logarithms
        step **= 12
    value = edge + random.choice([-step, step])
    return float(round(value)) if is_whole else value
