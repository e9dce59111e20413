"""Samples of any length: a few rows that are chosen one by one, placed among many that come from a seed."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle

import numpy as np
from numpy.random import Generator

from pacproof.learners.choices import Chooser, Seeded
from pacproof.learners.coordinates import EVERY_FLOAT, Range
from pacproof.learners.estimator import Floats
from pacproof.learners.scenes import Scene
from pacproof.learners.targets import Point, Sample, Target

ROWS = 600
_CHOSEN_ROWS = 16
# Hypothesis abandons an example that takes too many choices.
_CHOSEN_CELLS = 400


def samples(scenes: type[Scene], dim: int, rows: int, bounds: Range, count: int, seed: int) -> Iterator[Sample]:
    """Those of a run. Extreme floats come last, so a fault that does not need them is shown without."""
    ordinary = count - 2 * count // 5
    stars = _stars(scenes, dim, rows, bounds, Seeded(f"stars {seed}"))
    for number in range(count):
        if number < ordinary and number % 2:
            yield next(stars)
        else:
            choose = Seeded(f"sample {seed} {number}")
            yield choose_sample(choose, scenes.within(choose, dim, bounds, number >= ordinary), 1, rows, bounds)


def opening_sample(scenes: type[Scene], dim: int, bounds: Range, seed: int) -> Sample:
    """One positive row, and probes that a model fitted on it should not accept."""
    choose = Seeded(f"opening {seed}")
    target, tips, body, _ = scenes.star(np.random.default_rng(choose.seed()), dim, bounds, 1)
    return Sample(target, _rows(target, body), _rows(target, tips[:2]), 0)


def choose_sample(choose: Chooser, scene: Scene, least: int, most: int, bounds: Range = EVERY_FLOAT) -> Sample:
    target, seed = scene.target, choose.seed()
    chosen = choose.several(scene.point, min(least, 1), min(most, _CHOSEN_ROWS, _CHOSEN_CELLS // target.dim))
    points = np.array(chosen, dtype=np.float64).reshape(len(chosen), target.dim)
    size = max(least, _choose_size(choose, most) if choose.below(5) >= 3 else 0)
    if size > len(points) > 0:
        points = _lengthened(np.random.default_rng(seed), scene, points, size)
    probes = [*choose.several(scene.point, 0, 5), *scene.probes(points[target.contains(points)])]
    return Sample(target, _rows(target, points), tuple(p for p in dict.fromkeys(probes) if bounds.holds(*p)), seed)


def _stars(scenes: type[Scene], dim: int, most: int, bounds: Range, choose: Chooser) -> Iterator[Sample]:
    """Samples in which only a few rows in a run matter. The run visits every place, in a scattered order."""
    generator = np.random.default_rng(choose.seed())
    width = len(scenes.star(generator, dim, bounds, 0).tips)
    for start in cycle(generator.permutation(np.arange(0, most, width)).tolist()):
        end = min(start + width, most)
        later = [size for size in _round_sizes(most) if size >= end]
        size = choose.one_of([end, choose.one_of(later), choose.one_of(later), end + choose.below(most - end + 1)])
        target, tips, points, beyond = scenes.star(generator, dim, bounds, size)
        points[start:end] = generator.permutation(tips)[: end - start]
        yield Sample(target, _rows(target, points), _rows(target, beyond), choose.seed())


@cache
def _round_sizes(most: int) -> list[int]:
    """The likely sizes of a batch or a buffer."""
    sizes = {2**power for power in range(3, 20)} | {n * 10**power for n in (1, 2, 3, 4, 5) for power in range(1, 6)}
    return sorted({size for size in sizes if size < most} | {most})


def _choose_size(choose: Chooser, most: int) -> int:
    kind = choose.below(4)
    if kind < 2:
        return choose.below(1 + (most if kind else min(most, 70)))
    return min(most, choose.one_of(_round_sizes(most)) + choose.one_of([0, 0, 1, 1, -1]))


def _lengthened(generator: Generator, scene: Scene, chosen: Floats, size: int) -> Floats:
    count = size - len(chosen)
    cloud = scene.cloud(generator, count)
    positives, negatives = chosen[scene.target.contains(chosen)], cloud[~scene.target.contains(cloud)]
    kind = generator.integers(6)
    if kind < 2:
        filling = cloud
    elif kind == 2 or not len(positives):
        filling = np.repeat(chosen[:1], count, axis=0)
    else:
        # These leave the hypothesis to the chosen rows.
        filling = scene.among(generator, positives, count)
        if len(negatives):
            swapped = generator.random(count) < generator.choice([0, 0.01, 0.5, 0.95, 1])
            filling[swapped] = generator.choice(negatives, np.count_nonzero(swapped))
    ends = np.array([0, count, count // 2, *(n - back for n in _round_sizes(count) for back in (0, 1))])
    places = generator.choice(
        [
            np.zeros(len(chosen), int),
            np.full(len(chosen), count),
            generator.choice(ends, len(chosen)),
            generator.integers(count + 1, size=len(chosen)),
        ]
    )
    points = np.insert(filling, places, chosen, axis=0)
    if generator.integers(5) == 0:  # as files often are: sorted by a column, or by the label
        keys = scene.target.contains(points) if generator.integers(2) else points[:, 0]
        points = points[np.argsort(keys, kind="stable")[:: generator.choice([1, -1])]]
    return points


def _rows(target: Target, points: Floats) -> tuple[Point, ...]:
    return tuple(map(tuple, points.astype(target.dtype).tolist()))
