"""Whether two statements are one, but for the names of their variables and the order of their assumptions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from pacproof.kernel.terms import TRUE, Term, binder, make, parts, specialize, substitute, substitution, variable
from pacproof.kernel.types import VARIABLES, Type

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


def _completions(renaming: Renaming, given: Sequence[Term], wanted: Sequence[Term]) -> Iterator[Renaming]:
    """The assumption with the fewest partners goes first, so that many of one form cost little."""
    if not given:
        yield renaming
        return
    choices = {
        formula: [found for other in wanted if (found := extended(renaming, formula, other)) is not None]
        for formula in given
    }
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
        start = extended({}, claim, goal.claim)
        for renaming in () if start is None else _completions(start, assumptions, goal.assumptions):
            renamed = substitution(renaming)
            if renamed(claim) is goal.claim and set(map(renamed, assumptions)) == set(goal.assumptions):
                return True
    return False
