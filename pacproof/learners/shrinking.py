"""Making a failing sample small: fewer rows and probes, rows that repeat, and plainer numbers.

A fault of batches needs its rows to stay in their places, so rows that cannot go are made copies of one another.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from pacproof.learners.coordinates import Range, what_is_extreme
from pacproof.learners.targets import Box, Conjunction, Point, Polyhedron, Sample, Target
from pacproof.learners.trial import Violation

# Tries of the property for one failure.
_BUDGET = 1500
_SEEDS = 100
MOST_REPEATS = 5000

Attempt = Callable[[Sample], Violation | None]


def shrink(found: Violation, attempt: Attempt, bounds: Range) -> tuple[Violation, int]:
    """A smaller violation, and how often to repeat it to see it again: once, if the seed fixes all that is random."""
    rate = _rate(found.sample, attempt, 5)
    if rate:
        found = _Shrinker(found, attempt, bounds, 1 if rate == 1 else math.ceil(3 / rate)).run()
        rate = _rate(found.sample, attempt, 20)
    return found, 1 if rate == 1 else min(MOST_REPEATS, math.ceil(30 / rate)) if rate else MOST_REPEATS


def _rate(sample: Sample, attempt: Attempt, enough: int) -> float:
    failures = tries = 0
    while failures < enough and tries < 300:
        failures, tries = failures + bool(attempt(sample)), tries + 1
    return failures / tries


class _Shrinker:
    def __init__(self, found: Violation, attempt: Attempt, bounds: Range, tries: int) -> None:
        self._best, self._attempt, self._bounds, self._tries = found, attempt, bounds, tries
        self._left = _BUDGET * min(tries, 4)

    @property
    def _sample(self) -> Sample:
        return self._best.sample

    def run(self) -> Violation:
        before = None
        while self._left > 0 and before != self._sample:
            before = self._sample
            self._drop_probes()
            self._drop("points", 1, pieces=8)
            self._reseed()
            self._repeat_rows()
            self._divide()
            self._drop("points", 1)
            self._drop_probes()
            self._simplify_target()
            self._simplify_numbers()
        return self._best

    def _accept(self, candidate: Sample) -> bool:
        for _ in range(self._tries if candidate != self._sample else 0):
            self._left -= 1
            if self._left >= 0 and (found := self._attempt(candidate)):
                self._best = found
                return True
        return False

    def _drop_probes(self) -> None:
        point = self._best.point
        if not self._sample.probes or self._accept(replace(self._sample, probes=())):
            return
        if not (point and self._accept(replace(self._sample, probes=(point,)))):
            self._drop("probes", 0)

    def _drop(self, part: str, least: int, pieces: float = math.inf) -> None:
        """Take out runs of halving length, from the end, until there would be more than so many pieces."""
        length = 2 ** len(getattr(self._sample, part)).bit_length() // 2
        while length and len(getattr(self._sample, part)) <= pieces * length:
            end = len(getattr(self._sample, part))
            while end >= length and self._left > 0:
                rows = getattr(self._sample, part)
                kept = (*rows[: end - length], *rows[end:])
                was_tried = rows[end - length : end] == rows[end : end + length]
                if len(kept) >= least and not was_tried:
                    change: dict[str, Any] = {part: kept}
                    self._accept(replace(self._sample, **change))
                end -= length
            length //= 2

    def _divide(self) -> None:
        """A fault at a multiple of some size, or next to one, may show at that size itself."""
        rows = self._sample.points
        sizes = {n + rest for rest in (0, 1, -1) for n in range(3, len(rows) // 2 + 1) if (len(rows) - rest) % n == 0}
        for size in sorted(sizes):
            if any(self._accept(replace(self._sample, points=kept)) for kept in (rows[:size], rows[-size:])):
                return

    def _reseed(self) -> None:
        """Where chance picks the rows that go wrong, some seed picks them out of a few."""
        sample, point = self._sample, self._best.point
        if self._tries == 1 and len(sample.points) > 3 and not self._ignores_seed():
            rows = list(dict.fromkeys([*([point] if point else []), *sample.points]))[:4]
            for seed in range(_SEEDS):
                if self._accept(replace(sample, points=tuple(Random(seed).choices(rows, k=1 + seed % 4)), seed=seed)):
                    break
        any(self._accept(replace(self._sample, seed=seed)) for seed in range(min(4, self._sample.seed or 0)))

    def _ignores_seed(self) -> bool:
        point = self._best.point
        return all(
            (found := self._attempt(replace(self._sample, seed=seed))) and found.point == point for seed in range(4)
        )

    def _repeat_rows(self) -> None:
        rows = self._sample.points
        if len(rows) <= 4 or len(set(rows)) <= 2:
            return
        # A row in the midst of the positives is the least likely to hide the fault.
        positives = self._sample.X[self._sample.y == 1]
        ranks = positives.argsort(axis=0).argsort(axis=0)
        for middle in positives[np.abs(ranks - len(positives) / 2).max(axis=1).argsort()[:1]]:
            self._fill(tuple(middle.tolist()))
        if len(set(self._sample.points)) > 2:
            self._fill(Counter(self._sample.points).most_common(1)[0][0])

    def _fill(self, filler: Point) -> None:
        """Put it for every row that allows it, trying long runs first."""
        pending, refusals = [(0, len(self._sample.points))], 0
        while pending and refusals < 80:
            start, end = pending.pop(0)
            rows = self._sample.points
            if any(row != filler for row in rows[start:end]) and not self._accept(
                replace(self._sample, points=(*rows[:start], *[filler] * (end - start), *rows[end:]))
            ):
                refusals += 1
                if end - start > 1:
                    pending += [(start, (start + end) // 2), ((start + end) // 2, end)]

    def _simplify_target(self) -> None:
        while any(self._accept(replace(self._sample, target=target)) for target in _plainer(self._sample)):
            continue

    def _simplify_numbers(self) -> None:
        target = self._sample.target
        if isinstance(target, Polyhedron):
            self._rescale(target)
        if not isinstance(target, Box):
            return
        for axis in range(target.dim):
            values = _values(self._sample, axis)
            ranks = {value: float(rank) for rank, value in enumerate(values)}
            if len(values) > 1 and self._move(axis, dict.fromkeys(values, 0.0)):
                continue
            if max(map(_plainness, ranks.values())) < max(map(_plainness, values)):
                self._move(axis, ranks)
            values = _values(self._sample, axis)
            for value in values if len(values) <= 12 else ():
                any(self._move(axis, {value: plainer}) for plainer in _plainer_numbers(value))

    def _move(self, axis: int, moves: Mapping[float, float]) -> bool:
        def moved(point: Point) -> Point:
            return (*point[:axis], moves.get(point[axis], point[axis]), *point[axis + 1 :])

        sample = self._sample
        assert isinstance(sample.target, Box)
        lower, upper = moved(tuple(sample.target.lower)), moved(tuple(sample.target.upper))
        if lower[axis] > upper[axis] or not self._bounds.holds(*moves.values()):
            return False
        candidate = Sample(
            Box(lower, upper), tuple(map(moved, sample.points)), tuple(map(moved, sample.probes)), sample.seed
        )
        return (self._is_extreme(sample) or not self._is_extreme(candidate)) and self._accept(candidate)

    def _is_extreme(self, sample: Sample) -> bool:
        return what_is_extreme(sample.rows_and_probes, self._bounds) is not None

    def _rescale(self, target: Polyhedron) -> None:
        """Points must stay on a grid, so they move only together: the first to the origin, then by a power of 2."""
        sample, points = self._sample, self._sample.rows_and_probes
        if self._is_extreme(sample) and self._bounds.holds(-16, 16):
            origin = points[0]
            factor = 2.0 ** (4 - math.frexp(np.abs(points - origin).max())[1])
            moved, count = tuple(map(tuple, ((points - origin) * factor).tolist())), len(sample.points)
            faces = [(normal, float(offset - origin @ normal) * factor) for normal, offset in target.faces]
            self._accept(Sample(Polyhedron(target.dim, faces), moved[:count], moved[count:], sample.seed))


def _plainer(sample: Sample) -> Iterator[Target]:
    target, positives = sample.target, sample.X[sample.y == 1]
    if isinstance(target, Box) and len(positives):
        yield Box(positives.min(axis=0), positives.max(axis=0))
    elif isinstance(target, Conjunction):
        for column in sorted({*target.plain, *target.negated}):
            yield Conjunction(
                target.dim, *([i for i in part if i != column] for part in (target.plain, target.negated))
            )
    elif isinstance(target, Polyhedron):
        for place in range(len(target.faces)):
            yield Polyhedron(target.dim, (*target.faces[:place], *target.faces[place + 1 :]))


def _values(sample: Sample, axis: int) -> list[float]:
    assert isinstance(sample.target, Box)
    return sorted({*sample.rows_and_probes[:, axis].tolist(), sample.target.lower[axis], sample.target.upper[axis]})


def _plainness(value: float) -> tuple[bool, int, float, bool]:
    return value != 0 and not 1e-3 <= abs(value) <= 1e6, len(repr(abs(value))), abs(value), value < 0


def _plainer_numbers(value: float) -> list[float]:
    rounded = [float(f"{value:.{digits}g}") for digits in (1, 2, 3, 6, 9, 12)]
    candidates = {0.0, 1.0, -1.0, 2.0, 0.1, *(math.copysign(size, value) for size in (1e-9, 1e-12)), *rounded}
    return sorted((x for x in candidates if _plainness(x) < _plainness(value)), key=_plainness)
