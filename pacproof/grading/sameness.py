"""Whether two statements are one, but for the names of their variables and the order of their assumptions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from pacproof.checking.statements import closed, conclusion
from pacproof.kernel.terms import (
    TRUE,
    Term,
    binder,
    conjunction,
    make,
    negate,
    parts,
    specialize,
    substitute,
    substitution,
    variable,
)
from pacproof.kernel.types import VARIABLES, Type
from pacproof.language.outline import Outline

Renaming = Mapping[Term, Term]


class Parts(NamedTuple):
    assumptions: tuple[Term, ...]
    claim: Term


def conjuncts(formula: Term) -> list[Term]:
    """Also under `forall` and after `implies`, where an assumption about a sample has them."""
    if formula.op == "and":
        return [part for arg in formula.args for part in conjuncts(arg)]
    if formula.op == "implies":
        return [make("implies", formula.args[0], part) for part in conjuncts(formula.args[1])]
    if formula.op == "forall" and (members := formula.args[0]).op == "lambda":
        return [make("forall", binder(members.data, part)) for part in conjuncts(members.args[0])]
    return [] if formula is TRUE else [formula]


def split(statement: Term) -> Parts:
    assumptions: list[Term] = []
    while statement.op == "implies":
        assumptions += conjuncts(statement.args[0])
        statement = statement.args[1]
    return Parts(tuple(dict.fromkeys(assumptions)), statement)


def line_by_line(outline: Outline) -> Term:
    """Its statement, as if each part of an assumption had a line of its own.

    `assume m > 0 and S misses A` says `m > 0` of every sample. That is no less, as a draw must be possible.
    """
    assumed = [closed(part, outline.draws) for claim in outline.assumptions for part in conjuncts(claim.formula)]
    return make("implies", conjunction([*outline.declared, *assumed]), conclusion(outline))


def _either_way(formula: Term) -> tuple[Term, ...]:
    """`a = b` is `b = a`, as `a < b` is `b > a`."""
    if formula.op == "not":
        return tuple(map(negate, _either_way(formula.args[0])))
    if formula.op == "eq" and formula.args[0] is not formula.args[1]:
        return formula, make("eq", *reversed(formula.args))
    return (formula,)


def _unordered(formulas: Iterable[Term]) -> set[Term]:
    return {form for formula in formulas for form in _either_way(formula)}


@lru_cache(maxsize=1 << 12)
def _pattern(formula: Term) -> tuple[Term, tuple[Term, ...]]:
    """The formula with its variables numbered as they are met, and those variables."""
    names = tuple(part for part in parts(formula) if part.op == "var")
    return substitute(formula, {name: variable(f"#{place}", name.type) for place, name in enumerate(names)}), names


def extended(renaming: Renaming, given: Term, wanted: Term) -> Renaming | None:
    """So that it takes one formula to the other. Two variables never get one name: that would be a special case."""
    (pattern, old), (other, new) = _pattern(given), _pattern(wanted)
    if pattern is not other:
        return None
    result = dict(renaming)
    fits = all(result.setdefault(name, value) is value for name, value in zip(old, new, strict=True))
    return result if fits and len(set(result.values())) == len(result) else None


def _pairings(renaming: Renaming, given: Term, wanted: Sequence[Term]) -> list[Renaming]:
    found = [extended(renaming, form, other) for form in _either_way(given) for other in wanted]
    return [result for result in found if result is not None]


def _completions(renaming: Renaming, given: Sequence[Term], wanted: Sequence[Term]) -> Iterator[Renaming]:
    """The assumption with the fewest partners goes first, so that many of one form cost little."""
    if not given:
        yield renaming
        return
    choices = {formula: _pairings(renaming, formula, wanted) for formula in given}
    first = min(given, key=lambda formula: len(choices[formula]))
    for choice in choices[first]:
        yield from _completions(choice, [formula for formula in given if formula is not first], wanted)


def _type_variables(statement: Term) -> list[Type]:
    def inside(type_: Type) -> set[Type]:
        return {type_}.union(*map(inside, type_.args))

    used = set[Type]().union(*map(inside, {part.type for part in parts(statement)}))
    return [name for name in VARIABLES if name in used]


def outward(statement: Term) -> tuple[object, ...]:
    """What no renaming or reordering changes, as a key to look statements up by."""
    assumptions, claim = split(statement)
    return claim.op, claim.height, len(statement.free), *sorted(formula.height for formula in assumptions)


def is_same(given: Term, wanted: Term) -> bool:
    if given is wanted:
        return True
    if outward(given) != outward(wanted) or len(old := _type_variables(given)) != len(new := _type_variables(wanted)):
        return False
    goal = split(wanted)
    for order in permutations(new):
        assumptions, claim = split(specialize(given, dict(zip(old, order, strict=True))))
        for start in _pairings({}, claim, [goal.claim]):
            for renamed in map(substitution, _completions(start, assumptions, goal.assumptions)):
                assumes_as_much = _unordered(map(renamed, assumptions)) == _unordered(goal.assumptions)
                if assumes_as_much and renamed(claim) in _either_way(goal.claim):
                    return True
    return False
