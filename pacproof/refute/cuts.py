"""Where to cut the line, so that a formula has one outcome on each cell."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from pacproof.evaluator.cells import Affine, Cell, Linear, combine, compare
from pacproof.evaluator.models import Unknown
from pacproof.evaluator.quantifiers import Cuts
from pacproof.kernel.work import spend

MAX_CUTS = 600
MAX_STEPS = 64  # towards infinity, where each integer would ask for the next


def middle(cell: Cell) -> Affine:
    if cell.low is None:
        return Fraction(0) if cell.high is None else combine((1, cell.high), (-1, Fraction(1)))
    return combine((1, cell.low), (1, Fraction(1))) if cell.high is None else _between(cell.low, cell.high)


def _between(low: Affine, high: Affine) -> Affine:
    return combine((Fraction(1, 2), low), (Fraction(1, 2), high))


def inside(number: Affine) -> Fraction:
    """One of the numbers that it stands for."""
    while isinstance(number, Linear):
        cell, slope = number.slopes[-1]
        number = combine((1, number), (-slope, cell.variable), (slope, middle(cell)))
    return number


def _roots(cell: Cell) -> list[Affine]:
    """Where comparisons change, in ascending order. Where that order is unknown, the outer cells learn of it."""
    roots: list[Affine] = []
    for form in cell.crossings:
        root = combine((-1 / form.slopes[-1][1], form), (1, cell.variable))
        spend(10)
        if (cell.low is None or compare(cell.low, root) < 0) and (cell.high is None or compare(root, cell.high) < 0):
            place = bisect_left(roots, 0, key=lambda other: compare(other, root))
            roots[place:place] = [] if root in roots[place : place + 1] else [root]
    return roots


class _Refinement:
    """The cuts of one run over the line. They are counted from the whole line down, as a split may be run again."""

    def __init__(self) -> None:
        self._cuts, self._steps, self._probes = 0, [0, 0], set[Affine | None]()

    def __call__(self, cell: Cell) -> Sequence[Affine]:
        is_line = cell.low is None and cell.high is None
        if is_line:
            self._cuts, self._steps, self._probes = 0, [0, 0], set()
        if "floor" in cell.uses and (cell.low is None or cell.high is None):
            self._steps[cell.low is None] += 1
            if self._steps[cell.low is None] > MAX_STEPS:
                return []
        # The variable is used in a way that is not linear, where one number may still be a witness.
        probe = cell.uses - {"floor", "int"} and self._probes.isdisjoint([cell.low, cell.high])
        with suppress(Unknown):
            if probe and is_line:
                cell.crossings[cell.variable] = None
            if probe and (is_line or not cell.crossings):
                self._probes.add(middle(cell))
            cuts = _roots(cell) or ([middle(cell)] if probe else [])
            self._cuts += len(cuts)
            return cuts if self._cuts <= MAX_CUTS else []
        return []


def line(points: Sequence[Affine] = ()) -> Cuts:
    return Cuts(points, _Refinement())
