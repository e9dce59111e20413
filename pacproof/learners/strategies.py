"""Hypothesis strategies for targets and labelled samples.

Samples are rich in what breaks learners: ties, duplicates, points on the target's boundary and one float outside
it, no positives, a single positive, and huge and tiny coordinates.
"""

import math
import sys
from collections.abc import Iterator, Sequence

from hypothesis import strategies as st

from pacproof.errors import InputError
from pacproof.learners.targets import Box, Conjunction, Point, Polyhedron, Sample
from pacproof.numerals import whole_number

__all__ = ["box_samples", "boxes", "conjunction_samples", "conjunctions", "convex_samples", "coordinates"]

_MAX_DIM = 64
_MAX_CONVEX_DIM = 4
_GRID = 4
# Hypothesis abandons an example that takes too many choices.
_MAX_CELLS = 400
_EXTREMES = (1e-9, 1e9, 1e-300, 1e300, 2.0**53, math.ulp(0), sys.float_info.max)


def coordinates() -> st.SearchStrategy[float]:
    """Finite floats: small integers, ordinary fractions, and the largest and smallest that there are."""
    return st.one_of(
        st.integers(-4, 4).map(float),
        st.floats(-10, 10),
        st.sampled_from([sign * size for size in _EXTREMES for sign in (1, -1)]),
        st.floats(allow_nan=False, allow_infinity=False),
    )


def boxes(dim: int = 2, *, elements: st.SearchStrategy[float] | None = None) -> st.SearchStrategy[Box]:
    """Closed boxes with sides from `elements`, by default `coordinates()`. They may be flat."""
    dim = whole_number("dim", dim, 1, _MAX_DIM)
    numbers = coordinates() if elements is None else elements
    sides = st.lists(st.tuples(numbers, numbers), min_size=dim, max_size=dim)
    return sides.map(lambda pairs: Box([min(pair) for pair in pairs], [max(pair) for pair in pairs]))


def conjunctions(dim: int = 4) -> st.SearchStrategy[Conjunction]:
    """Conjunctions on `dim` variables, the empty and the contradictory one included."""
    dim = whole_number("dim", dim, 1, _MAX_DIM)

    def conjunction(signs: list[int]) -> Conjunction:
        return Conjunction(dim, *(tuple(i for i in range(dim) if signs[i] == sign) for sign in (1, -1)))

    satisfiable = st.lists(st.sampled_from([0, 0, 1, -1]), min_size=dim, max_size=dim).map(conjunction)
    return st.integers(0, 9).flatmap(lambda n: satisfiable if n < 9 else st.just(Conjunction(dim, (0,), (0,))))


def box_samples(
    dim: int = 2, *, min_size: int = 1, max_size: int = 40, elements: st.SearchStrategy[float] | None = None
) -> st.SearchStrategy[Sample]:
    """Samples labelled by a box. Pass `elements` to keep to the coordinates that a learner supports."""
    dim, min_size, max_size = _sizes(dim, _MAX_DIM, min_size, max_size)
    return _box_samples(dim, min_size, max_size, coordinates() if elements is None else elements)


def conjunction_samples(dim: int = 4, *, min_size: int = 1, max_size: int = 40) -> st.SearchStrategy[Sample]:
    """Samples of Boolean vectors, as integers 0 and 1, labelled by a conjunction."""
    dim, min_size, max_size = _sizes(dim, _MAX_DIM, min_size, max_size)
    return _conjunction_samples(dim, min_size, max_size)


def convex_samples(dim: int = 2, *, min_size: int = 1, max_size: int = 40) -> st.SearchStrategy[Sample]:
    """Samples labelled by a polyhedron, in up to 4 dimensions.

    Points lie on a small grid, scaled by 2^-500 to 2^500. A grid point is on a face or clearly off it, so a
    floating-point hull can be held to exact answers.
    """
    dim, min_size, max_size = _sizes(dim, _MAX_CONVEX_DIM, min_size, max_size)
    return _convex_samples(dim, min_size, max_size)


@st.composite
def _box_samples(draw: st.DrawFn, dim: int, least: int, most: int, elements: st.SearchStrategy[float]) -> Sample:
    target = draw(boxes(dim, elements=elements))
    # A few values an axis make ties and duplicates common.
    pools = [
        [low, high, *draw(st.lists(elements, max_size=3)), low / 2 + high / 2, low / 4 + high * 0.75]
        for low, high in zip(target.lower, target.upper, strict=True)
    ]
    within = [[x for x in pool if pool[0] <= x <= pool[1]] for pool in pools]
    inside = st.tuples(*map(st.sampled_from, within))

    @st.composite
    def moved(draw: st.DrawFn) -> Point:
        point, axis = draw(inside), draw(st.integers(0, dim - 1))
        just_outside = st.sampled_from(_next_outside(target.lower[axis], target.upper[axis]) or pools[axis])
        return _replace(point, axis, draw(elements | just_outside))

    anywhere = st.tuples(*(st.sampled_from(pool) | elements for pool in pools))
    point = st.one_of(inside, moved(), anywhere)
    points = draw(_rows(draw(st.sampled_from([point, point, inside])), dim, least, most))
    positives = _positives(Sample(target, points))
    probes = [
        *draw(st.lists(point, max_size=3)),
        *_around(positives),
        *_around([tuple(target.lower), tuple(target.upper)]),
        (0.0,) * dim,
    ]
    return Sample(target, points, tuple(dict.fromkeys(probes)))


@st.composite
def _conjunction_samples(draw: st.DrawFn, dim: int, least: int, most: int) -> Sample:
    target = draw(conjunctions(dim))
    bit = st.integers(0, 1)
    forced = dict.fromkeys(target.plain, 1) | dict.fromkeys(target.negated, 0)
    inside = st.tuples(*(st.just(forced[i]) if i in forced else bit for i in range(dim)))
    point = st.one_of(inside, st.builds(_flip, inside, st.integers(0, dim - 1)), st.tuples(*[bit] * dim))
    points = draw(_rows(point, dim, least, most))
    centres = [draw(inside), *_positives(Sample(target, points))[:2]]
    probes = [
        *draw(st.lists(point, max_size=3)),
        *centres,
        *(_flip(centre, axis) for centre in centres for axis in range(dim)),
        (0,) * dim,
        (1,) * dim,
    ]
    return Sample(target, points, tuple(dict.fromkeys(probes)))


@st.composite
def _convex_samples(draw: st.DrawFn, dim: int, least: int, most: int) -> Sample:
    scale = 2.0 ** draw(st.sampled_from([0, 0, -30, 30, -500, 500]))
    normals = st.tuples(*[st.integers(-2, 2)] * dim)
    faces = draw(st.lists(st.tuples(normals, st.integers(-1, 2 * _GRID).map(lambda n: n * scale)), max_size=4))
    point = st.tuples(*[st.integers(-_GRID, _GRID).map(lambda n: n * scale)] * dim)
    points = draw(_rows(point, dim, least, most))
    midpoints = [tuple((a + b) / 2 for a, b in zip(p, q, strict=True)) for p in points[:4] for q in points[-3:]]
    crossings = [(p[0], *q[1:]) for p in points[:3] for q in points[-3:]]
    probes = [*draw(st.lists(point, max_size=5)), *midpoints, *crossings]
    return Sample(Polyhedron(dim, tuple(faces)), points, tuple(dict.fromkeys(probes)))


@st.composite
def _rows(draw: st.DrawFn, point: st.SearchStrategy[Point], dim: int, least: int, most: int) -> tuple[Point, ...]:
    most = max(least, min(most, _MAX_CELLS // dim))
    # Left to itself, Hypothesis seldom makes a long list.
    floor = draw(st.integers(least, most)) if draw(st.integers(0, 7)) == 7 else least
    return tuple(draw(st.lists(point, min_size=floor, max_size=most)))


def _around(points: Sequence[Point]) -> Iterator[Point]:
    """Probes on and near the faces of the box around `points`, the easiest to read first."""
    if not points:
        return
    columns = list(zip(*points, strict=True))
    lower, upper = tuple(map(min, columns)), tuple(map(max, columns))
    centre = tuple(low / 2 + high / 2 for low, high in zip(lower, upper, strict=True))
    yield from (lower, upper, centre)
    for axis, (low, high) in enumerate(zip(lower, upper, strict=True)):
        yield from (_replace(lower, axis, high), _replace(upper, axis, low))
        yield from (_replace(lower, axis, low - 1), _replace(upper, axis, high + 1))
    for axis, (low, high) in enumerate(zip(lower, upper, strict=True)):
        yield from (_replace(centre, axis, x) for x in (low - 1e-12, high + 1e-12, *_next_outside(low, high)))


def _next_outside(low: float, high: float) -> list[float]:
    return [x for x in (math.nextafter(low, -math.inf), math.nextafter(high, math.inf)) if math.isfinite(x)]


def _positives(sample: Sample) -> list[Point]:
    return [point for point, label in zip(sample.points, sample.y, strict=True) if label]


def _replace(point: Point, axis: int, value: float) -> Point:
    return (*point[:axis], value, *point[axis + 1 :])


def _flip(point: Point, axis: int) -> Point:
    return _replace(point, axis, 1 - point[axis])


def _sizes(dim: int, max_dim: int, min_size: int, max_size: int) -> tuple[int, int, int]:
    least, most = whole_number("min_size", min_size), whole_number("max_size", max_size)
    if not 0 <= least <= most:
        raise InputError(f"sizes must satisfy 0 <= min_size <= max_size, not {least} and {most}")
    return whole_number("dim", dim, 1, max_dim), least, most
