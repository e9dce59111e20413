"""What the outcome of a quantifier's body says of its variable."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pacproof.kernel.terms import Term, bound, negate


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


def lengths(sample: Term, facts: Iterable[Term]) -> list[Term]:
    """That the facts give a bound sample, or one in a bound tuple."""
    equations = [sides for fact in facts if fact.op == "eq" for sides in (fact.args, fact.args[::-1])]
    return [b for a, b in equations if a.op == "length" and a.args[0] is sample and sample.loose.isdisjoint(b.loose)]


class Guards(NamedTuple):
    """None of these terms mentions the variable."""

    holders: list[Term]  # samples and sets that hold it
    lengths: list[Term]  # that it has, if it is a sample
    lower: list[Term]  # bounds, strict or not, if it is a number
    upper: list[Term]
    is_integer: bool


@lru_cache(maxsize=1 << 12)
def guards(function: Term, outcome: bool) -> Guards:
    name, parts = bound(0, function.data), implied(function.args[0], outcome)
    found = Guards([], lengths(name, parts), [], [], any(part.op == "int" and part.args[0] is name for part in parts))
    for part in parts:
        if part.op in ("drawn", "app") and part.args[1] is name and name not in part.args[0].loose:
            found.holders.append(part.args[0])
        comparison = part.args[0] if part.op == "not" else part
        if comparison.op in ("le", "lt"):
            smaller, larger = comparison.args if comparison is part else comparison.args[::-1]
            for own, other, ends in (larger, smaller, found.lower), (smaller, larger, found.upper):
                ends += [other] if own is name and name not in other.loose else []
    return found
