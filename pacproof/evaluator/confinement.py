"""Finitely many values among which a bound variable must lie, read off the formula that binds it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pacproof.evaluator.models import Unknown, Value, subsets
from pacproof.kernel.terms import Term, binder, bound, negate
from pacproof.kernel.types import BOOL

if TYPE_CHECKING:
    from pacproof.evaluator.evaluation import Evaluator

# In place of a variable's value. Reading it gives `Unknown`, so whatever is found holds for every value.
UNSET = object()


@lru_cache(maxsize=1 << 12)
def implied(formula: Term, outcome: bool) -> tuple[Term, ...]:
    """Parts of the formula that are true whenever it has this outcome."""
    if formula.op == "not":
        return implied(formula.args[0], not outcome)
    if formula.op == ("and" if outcome else "or"):
        return tuple(dict.fromkeys(part for arg in formula.args for part in implied(arg, outcome)))
    if formula.op == "implies" and not outcome:
        return tuple(dict.fromkeys(implied(formula.args[0], True) + implied(formula.args[1], False)))
    return (formula if outcome else negate(formula),)


class Guards(NamedTuple):
    """What a body's outcome says of its variable."""

    holders: list[Term]  # samples and sets that hold it, and do not mention it
    lengths: list[Term]  # that it has, if it is a sample
    limits: list[Term]  # comparisons that have it as a side


@lru_cache(maxsize=1 << 12)
def guards(function: Term, outcome: bool) -> Guards:
    name, found = bound(0, function.data), Guards([], [], [])
    for part in implied(function.args[0], outcome):
        if part.op in ("le", "lt") and name in part.args:
            found.limits.append(part)
        elif part.op in ("drawn", "app") and part.args[1] is name and name not in part.args[0].loose:
            found.holders.append(part.args[0])
        for own, other in [part.args, part.args[::-1]] if part.op == "eq" else ():
            if own.op == "length" and own.args[0] is name and name not in other.loose:
                found.lengths.append(other)
    return found


def _is(term: Term, index: int) -> bool:
    return term.op == "bound" and term.data == index


def _joined(groups: Iterable[Iterable[Value] | None]) -> list[Value] | None:
    found: list[Value] = []
    for group in groups:
        if group is None:
            return None
        found += group
    return found


def _from_part(evaluator: "Evaluator", part: Term, scope: tuple[Value, ...], index: int) -> Iterable[Value] | None:
    match part.op, part.args:
        case "drawn", (draws, own) if _is(own, index):
            return list(evaluator.value(draws, scope).seen)
        case "app", (region, own) if _is(own, index):
            return evaluator.members(evaluator.value(region, scope))
        case "eq", sides if any(_is(side, index) for side in sides):
            return [evaluator.value(sides[_is(sides[0], index)], scope)]
        case "or", options:
            return _joined(candidates(evaluator, implied(option, True), scope, index) for option in options)
        case "not", (inner,) if inner.op == "eq" and inner.args[0].type == BOOL:
            return _joined(candidates(evaluator, implied(side, True), scope, index) for side in inner.args)
        case "forall", (function,) if function.op == "lambda" and function.args[0].op in ("implies", "eq"):
            # The variable is a set, which lies inside another or equals it.
            body = function.args[0]
            for own, other in [body.args, body.args[::-1]] if body.op == "eq" else [body.args]:
                if own.op == "app" and _is(own.args[0], index + 1) and _is(own.args[1], 0):
                    members = evaluator.members(evaluator.value(binder(function.data, other), scope))
                    return [frozenset(members)] if body.op == "eq" else subsets(members)
        case "exists", (function,) if function.op == "lambda" and any(_is(name, index) for name in part.loose):
            # The variable is confined once another is known, which is itself confined: an image.
            parts = implied(function.args[0], True)
            if (others := candidates(evaluator, parts, (UNSET, *scope), 0)) is not None:
                return _joined(candidates(evaluator, parts, (value, *scope), index + 1) for value in others)
    return None


def candidates(
    evaluator: "Evaluator", parts: Iterable[Term], scope: tuple[Value, ...], index: int
) -> Iterable[Value] | None:
    """Values that include each one of the bound variable with this index at which all the parts are true."""
    for part in parts:
        evaluator.spend(1)
        with suppress(Unknown):
            if (found := _from_part(evaluator, part, scope, index)) is not None:
                return found
    return None
