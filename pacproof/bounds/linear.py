"""Proofs by logic and linear arithmetic alone, in which every other term is a mere name."""

from collections.abc import Iterable
from functools import cache

from pacproof.kernel.terms import Term, make, negate, variable
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.replay import MAX_MOVES, at_once, entail
from pacproof.logic.shapes import is_connective

_MAX_GIVEN = 30


def _is_linear(term: Term) -> bool:
    if term.op == "mul":
        return any(arg.op == "num" for arg in term.args)
    if term.op == "div":
        return term.args[1].op == "num" and term.args[1].data != 0
    return term.op in ("le", "lt", "add", "sub", "neg") or (term.op == "eq" and term.args[0].type == REAL)


def follows(goal: Term, given: Iterable[Term], arithmetic: bool = True) -> Fact | None:
    """A proof that takes for granted those of the given formulas that it needs. A divisor of 0 does not matter."""
    names: dict[Term, Term] = {}

    @cache
    def skeleton(term: Term) -> Term:
        if term.op == "not" or is_connective(term) or (arithmetic and _is_linear(term)):
            return make(term.op, *map(skeleton, term.args))
        return names.setdefault(term, variable(f"#{len(names)}", term.type)) if term.args else term

    target, premises = skeleton(goal), list(dict.fromkeys(map(skeleton, given)))
    literals = [target, *map(negate, premises)]
    if both := next((literal for literal in literals if negate(literal) in literals), None):
        fact = entail([both, negate(both)], [])
    elif len(premises) > _MAX_GIVEN:
        fact = entail(literals, [])
    else:
        fact = at_once(target, premises, MAX_MOVES)
    return fact and substituted(fact, {name: term for term, name in names.items()})
