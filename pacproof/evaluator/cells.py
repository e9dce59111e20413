"""Numbers that stand for many: every point of an open interval, and what is computed from it."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise
from math import floor, inf

from pacproof.evaluator.models import Unknown
from pacproof.kernel.terms import bits
from pacproof.kernel.work import number_work, spend

End = Fraction | float  # a float is infinite
_levels = count()


@dataclass(frozen=True)
class Linear:
    """A linear form in the variables of cells. Their slopes are not 0, and the innermost comes last."""

    constant: Fraction
    slopes: tuple[tuple["Cell", Fraction], ...]


Affine = Fraction | Linear


@dataclass(frozen=True, eq=False)
class Enclosure:
    """A number of which only bounds are known."""

    low: End
    high: End


class Cell:
    """An open interval that is not empty. Its ends may depend on the cells around it, and None is no end.

    If `is_whole` is not None, the cell stands only for the integers in it, or only for the other numbers.
    `crossings` and `uses` tell a guide why a value was unknown here. No answer depends on them.
    """

    def __init__(self, low: Affine | None, high: Affine | None, is_whole: bool | None = None) -> None:
        if low is not None and high is not None and compare(low, high) >= 0:
            raise Unknown("a cell is empty")
        self.low, self.high, self.is_whole, self.level = low, high, is_whole, next(_levels)
        has_ends = all(end is None or has_a_value(end) for end in (low, high))
        self.is_inhabited = has_ends and (not is_whole or _has_an_integer(low, high))
        self.variable = Linear(Fraction(0), ((self, Fraction(1)),))
        self.crossings: dict[Linear, None] = {}
        self.uses: set[str] = set()


def combine(*weighted: tuple[Fraction | int, Affine]) -> Affine:
    constant = Fraction(0)
    slopes: dict[Cell, Fraction] = {}
    for weight, part in weighted:
        constant += weight * (part.constant if isinstance(part, Linear) else part)
        for cell, slope in part.slopes if isinstance(part, Linear) else ():
            slopes[cell] = slopes.get(cell, 0) + weight * slope
    spend(len(slopes) + sum(number_work(bits(number)) for number in (constant, *slopes.values())))
    remaining = sorted([entry for entry in slopes.items() if entry[1]], key=lambda entry: entry[0].level)
    return Linear(constant, tuple(remaining)) if remaining else constant


def extreme(number: Affine, side: int) -> End:
    """The infimum, if `side` is -1, or the supremum. A linear form does not attain it, since cells are open."""
    while isinstance(number, Linear):
        cell, slope = number.slopes[-1]
        if (end := cell.high if slope * side > 0 else cell.low) is None:
            return side * inf
        number = combine((1, number), (-slope, cell.variable), (slope, end))
    return number


def compare(left: Affine, right: Affine) -> int:
    """The sign of left - right, if it is the same throughout the cells."""
    difference = combine((1, left), (-1, right))
    if isinstance(difference, Fraction):
        return (difference > 0) - (difference < 0)
    for sign in (1, -1):
        if sign * extreme(difference, -sign) >= 0:
            return sign
    difference.slopes[-1][0].crossings[difference] = None
    raise Unknown("a comparison changes its outcome inside a cell")


def has_a_value(number: Affine) -> bool:
    """Whether it surely stands for some number. A cell of integers may have none."""
    if not isinstance(number, Linear):
        return isinstance(number, Fraction)
    cells = [cell for cell, slope in number.slopes if slope]
    is_form = 0 < len(cells) == len(number.slopes) and all(a.level < b.level for a, b in pairwise(cells))
    return is_form and all(cell.is_inhabited for cell in cells)


def _has_an_integer(low: Affine | None, high: Affine | None) -> bool:
    if low is None or high is None:
        return True
    if isinstance(low, Fraction):
        return floor(low) + 1 < extreme(high, -1)
    return extreme(combine((1, high), (-1, low)), -1) > 1


def times(a: End, b: End) -> End:
    if isinstance(a, float) or isinstance(b, float):
        return Fraction(0) if not (a and b) else inf if (a > 0) == (b > 0) else -inf
    spend(number_work(bits(a) + bits(b)))
    return a * b


def plus(a: End, b: End) -> End:
    return a if isinstance(a, float) else b if isinstance(b, float) else a + b
