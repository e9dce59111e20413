"""The exact shape of a set of the line or the plane in a counterexample, where its sides are parallel to the axes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from math import prod

from pacproof.evaluator.evaluation import Evaluator
from pacproof.evaluator.models import Value
from pacproof.kernel.terms import Term, bound, make, variable
from pacproof.render.pictures import Pair, rectangle

_MAX_CELLS = 2500


def cells(region: Term, evaluator: Evaluator, ticks: Sequence[set[Fraction]]) -> list[list[Pair]]:
    """Rectangles, flat ones too, that make up the set within the `ticks`; none if it has other sides.

    `ticks` has a set for each axis, with the window's ends and the coordinates of all the model's points.
    """
    found = sides(region, evaluator, len(ticks))
    if found is None:
        return []
    # With each tick twice, its neighbours in the list give the tick itself and the gap to the next.
    spans = [list(pairwise(sorted([*known | own] * 2))) for known, own in zip(ticks, found, strict=True)]
    if prod(map(len, spans)) > _MAX_CELLS:
        return []
    members, inside = evaluator.value(region), []
    for cell in product(*spans):
        centre = tuple((low + high) / 2 for low, high in cell)
        if evaluator.call(members, centre if len(centre) > 1 else centre[0]):
            lower, upper = zip(*(cell if len(cell) > 1 else (*cell, (-1, 1))), strict=True)
            inside.append(rectangle([*map(float, lower)], [*map(float, upper)]))
    return inside


def sides(region: Term, evaluator: Evaluator, dim: int) -> list[set[Fraction]] | None:
    """For each axis, the numbers that the set compares a coordinate with; None if it does more with a point."""
    point = variable("?point", region.type.args[0])
    axes = [point] if dim == 1 else [make("first", point), make("second", point)]
    found: list[set[Fraction]] = [set() for _ in axes]
    for test in _tests(make("app", region, point), point, set()):
        mine = [arg for arg in test.args if point in arg.free]
        others = [arg for arg in test.args if point not in arg.free]
        if test.op in ("app", "drawn") and mine == [point]:
            continue  # the points of a listed set are ticks already
        if test.op not in ("le", "lt", "eq") or len(mine) != 1 or mine[0] not in axes:
            return None
        if others[0].reach:
            if others[0].op == "bound" or (others[0].op in ("first", "second") and others[0].args[0].op == "bound"):
                continue  # a coordinate of a draw, as in `box`
            return None
        side: Value = evaluator.value(others[0])
        if not isinstance(side, Fraction):
            return None
        found[axes.index(mine[0])].add(side)
    return found


def _tests(formula: Term, point: Term, seen: set[Term]) -> Iterator[Term]:
    """The parts of the formula that ask something of the point, below connectives and quantifiers over draws."""
    if point in formula.free and formula not in seen:
        seen.add(formula)
        logical = formula.op in ("not", "and", "or", "implies", "lambda") or _ranges_over_draws(formula)
        if logical or (formula.op == "eq" and formula.args[0].type == formula.type):
            for arg in formula.args:
                yield from _tests(arg, point, seen)
        else:
            yield formula


def _ranges_over_draws(formula: Term) -> bool:
    if formula.op not in ("exists", "forall") or formula.args[0].op != "lambda":
        return False
    body = formula.args[0].args[0]
    guards = [body] if formula.op == "exists" else list(body.args[:1]) if body.op == "implies" else []
    for guard in guards:
        guards += guard.args if guard.op == "and" else ()
    return any(guard.op == "drawn" and guard.args[1] is bound(0, formula.args[0].data) for guard in guards)
