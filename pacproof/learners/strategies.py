"""Hypothesis strategies for targets and labelled samples.

Samples are rich in what breaks learners: ties, duplicates, points on the target's boundary and one float outside
it, no positives, a single positive, huge and tiny coordinates, and a few rows that matter among hundreds.
"""

from collections.abc import Callable

from hypothesis import strategies as st

from pacproof.errors import InputError
from pacproof.learners.choices import Chooser, Drawn
from pacproof.learners.coordinates import EVERY_FLOAT, EXTREMES, AnyOf
from pacproof.learners.sampling import ROWS, choose_sample
from pacproof.learners.scenes import BoxScene, ConjunctionScene, ConvexScene, Scene, choose_box, choose_conjunction
from pacproof.learners.targets import Box, Conjunction, Sample
from pacproof.numerals import whole_number

__all__ = ["box_samples", "boxes", "conjunction_samples", "conjunctions", "convex_samples", "coordinates"]


def coordinates() -> st.SearchStrategy[float]:
    """Finite floats: small integers, ordinary fractions, and the largest and smallest that there are."""
    return st.one_of(
        st.integers(-4, 4).map(float),
        st.floats(-10, 10),
        st.sampled_from([sign * size for size in EXTREMES for sign in (1, -1)]),
        st.floats(allow_nan=False, allow_infinity=False),
    )


def boxes(dim: int = 2, *, elements: st.SearchStrategy[float] | None = None) -> st.SearchStrategy[Box]:
    """Closed boxes with sides from `elements`, by default `coordinates()`. They may be flat."""
    dim, numbers = whole_number("dim", dim, 1, BoxScene.max_dim), _numbers(elements)
    return Drawn.strategy(lambda choose: choose_box(choose, dim, numbers))


def conjunctions(dim: int = 4) -> st.SearchStrategy[Conjunction]:
    """Conjunctions on `dim` variables, the empty and the contradictory one included."""
    dim = whole_number("dim", dim, 1, ConjunctionScene.max_dim)
    return Drawn.strategy(lambda choose: choose_conjunction(choose, dim))


def box_samples(
    dim: int = 2, *, min_size: int = 1, max_size: int = ROWS, elements: st.SearchStrategy[float] | None = None
) -> st.SearchStrategy[Sample]:
    """Samples labelled by a box. Pass `elements` to keep to the coordinates that a learner supports."""
    dim, numbers = whole_number("dim", dim, 1, BoxScene.max_dim), _numbers(elements)
    return _samples(lambda choose: BoxScene(choose, dim, numbers), min_size, max_size)


def conjunction_samples(dim: int = 4, *, min_size: int = 1, max_size: int = ROWS) -> st.SearchStrategy[Sample]:
    """Samples of Boolean vectors, as integers 0 and 1, labelled by a conjunction."""
    dim = whole_number("dim", dim, 1, ConjunctionScene.max_dim)
    return _samples(lambda choose: ConjunctionScene(choose, dim), min_size, max_size)


def convex_samples(dim: int = 2, *, min_size: int = 1, max_size: int = ROWS) -> st.SearchStrategy[Sample]:
    """Samples labelled by a polyhedron, in up to 4 dimensions.

    Points lie on a small grid, scaled by 2^-500 to 2^500. A grid point is on a face or clearly off it, so a
    floating-point hull can be held to exact answers.
    """
    dim = whole_number("dim", dim, 1, ConvexScene.max_dim)
    return _samples(lambda choose: ConvexScene.within(choose, dim, EVERY_FLOAT, extreme=True), min_size, max_size)


def _samples(scene: Callable[[Chooser], Scene], min_size: int, max_size: int) -> st.SearchStrategy[Sample]:
    least, most = whole_number("min_size", min_size), whole_number("max_size", max_size)
    if not 0 <= least <= most:
        raise InputError(f"sizes must satisfy 0 <= min_size <= max_size, not {least} and {most}")
    return Drawn.strategy(lambda choose: choose_sample(choose, scene(choose), least, most))


def _numbers(elements: st.SearchStrategy[float] | None) -> AnyOf:
    numbers = coordinates() if elements is None else elements

    def pick(choose: Chooser) -> float:
        assert isinstance(choose, Drawn)
        return choose.draw(numbers)

    return AnyOf(pick)
