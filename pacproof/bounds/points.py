"""Values for the names that meet the assumptions. They only suggest signs and constants; the kernel checks those."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, number, substitute
from pacproof.logic.shapes import conjuncts
from pacproof.numerals import context

Point = Mapping[Term, Fraction]
Score = TypeVar("Score", tuple[int, int], Fraction)

MAX_ROUNDS = 12
_SMALL = ("eps", "delta", "alpha", "beta", "gamma", "eta", "ε", "δ")
_FACTORS = [Fraction(text) for text in ("2", "1.1", "1.01", "10", "1000", "1e12")]
_ROUNDED = context(20, reach=500)


def value_at(term: Term, point: Point) -> Fraction | None:
    """Nearly the value, or None if the term has none there or it is astronomically large."""
    arithmetic = Arithmetic(30)
    try:
        value = arithmetic.value(substitute(term, {name: number(point[name]) for name in term.free}))
    except Rejected:
        return None
    if isinstance(value, Fraction):
        return value
    rounded = _ROUNDED.plus(value.high)
    return Fraction(rounded) if rounded.is_finite() else None


def holds_at(formula: Term, point: Point) -> bool:
    match formula.op, formula.args:
        case "not", (inner,):
            return not holds_at(inner, point)
        case "and" | "or", parts:
            return (all if formula.op == "and" else any)(holds_at(part, point) for part in parts)
        case "implies", (premise, conclusion):
            return not holds_at(premise, point) or holds_at(conclusion, point)
        case "int", (term,):
            return (value := value_at(term, point)) is not None and value.denominator == 1
        case "le" | "lt" | "eq", (left, right) if left.type == right.type == number(0).type:
            gap = value_at(make("sub", right, left), point)
            return gap is not None and {"le": gap >= 0, "lt": gap > 0, "eq": gap == 0}[formula.op]
    return False


def typical_point(names: Sequence[Term], constraints: Sequence[Term]) -> Point:
    """Rates small and counts large, as in the textbooks, moved until it meets what it can of the constraints."""
    parts = [part for constraint in constraints for part in conjuncts(constraint)]
    inner = [make("lt", *part.args) for part in parts if part.op == "le"]  # on an edge, signs vanish
    start = {
        name: Fraction(1, 11 + place) if name.data.startswith(_SMALL) else Fraction(11 + place)
        for place, name in enumerate(names)
    }

    def met(point: Point) -> tuple[int, int]:
        return sum(holds_at(part, point) for part in parts), sum(holds_at(part, point) for part in inner)

    return start if met(start) == (len(parts), len(inner)) else climb(met, start, parts)


def climb(score: Callable[[Point], Score], point: Point, constraints: Sequence[Term]) -> Point:
    """Move one name at a time for as long as that raises the score."""
    best = score(point)
    for _ in range(MAX_ROUNDS):
        before = point
        for name in before:
            for value in list(_moves(name, point, constraints)):
                if (new := score(moved := {**point, name: value})) > best:
                    point, best = moved, new
        if point is before:
            break
    return point


def _moves(name: Term, point: Point, constraints: Sequence[Term]) -> Iterator[Fraction]:
    """Multiples of its value, and values on, near and between the edges that the constraints give it."""
    sides = [side for part in constraints if name in part.args for side in part.args if name not in side.free]
    edges = [edge for side in sides if (edge := value_at(side, point)) is not None]
    for edge in edges:
        yield from (edge / 2, edge * 2, edge + 1, edge - 1, edge, Fraction(int(edge) + 1))
        yield from ((edge + other) / 2 for other in [*edges, point[name]])
    for factor in _FACTORS:
        yield from (point[name] * factor, point[name] / factor)
    yield from (Fraction(1, 2), Fraction(1), -point[name])
