"""What must hold for every part of a formula to be inside its domain, reading from left to right."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pacproof.kernel.axioms import declared
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.signature import OPERATORS
from pacproof.kernel.terms import Term, binder, bound, conjunction, disjunction, make, negate, shift
from pacproof.kernel.types import Type
from pacproof.kernel.work import spend


class Condition(NamedTuple):
    formula: Term
    cause: Term  # the part that needs it, which may lie under binders


_FORMS: dict[str, Callable[[Term], bool]] = {
    "positive": lambda term: term.op == "exp" or (term.op == "num" and term.data > 0),
    "natural": lambda term: term.op == "num" and term.data >= 0 and term.data.denominator == 1,
}


def _own(term: Term) -> Term | None:
    if (entry := OPERATORS.get(term.op)) and "unless" in entry.clauses:
        arguments = dict(zip(entry.parameters, term.args, strict=True))
        if any(_FORMS[form](arguments[word]) for form, word in entry.clauses["unless"]):
            return None
    return declared("needs", term)


def _guard(term: Term, place: int) -> Term | None:
    """What is known by the time that this argument is read."""
    if not place:
        return None
    if term.op in ("and", "implies"):
        return conjunction(term.args[:place])
    if term.op == "or":
        return negate(disjunction(term.args[:place]))
    if term.op == "ite":
        return term.args[0] if place == 1 else negate(term.args[0])
    return None


def _read_at(term: Term, argument: Term) -> Term | None:
    """The arguments at which an operator reads its function, if not at all of them."""
    if term.op in ("mass", "expect") and term.args[0].op == "draws":
        return make("eq", make("length", argument), shift(term.args[0].args[1], 1))
    members = declared("reads", term)
    return members and make("app", shift(members, 1), argument)


def _everywhere(domain: Type, body: Term, guard: Term | None = None) -> Term:
    if bound(0, domain) not in body.loose:
        return shift(body, -1)
    return make("forall", binder(domain, make("implies", guard, body) if guard else body))


@lru_cache(maxsize=1 << 12)
def conditions(term: Term) -> tuple[Condition, ...]:
    """The conditions of an unfolded term, in the order in which it is read."""
    found: dict[Term, Term] = {}
    for place, arg in enumerate(term.args):
        if place == len(term.args) - 1 and arg.op == "lambda" and (read := _read_at(term, bound(0, arg.data))):
            for formula, cause in conditions(arg.args[0]):
                spend(3)
                found.setdefault(_everywhere(arg.data, formula, read), cause)
            continue
        spend(1 + len(conditions(arg)) * (3 + place))
        for formula, cause in conditions(arg):
            if term.op == "lambda":
                formula = _everywhere(term.data, formula)
            elif guard := _guard(term, place):
                formula = make("implies", guard, formula)
            found.setdefault(formula, cause)
    if own := _own(term):
        found.setdefault(own, term)
    return tuple(Condition(*entry) for entry in found.items())


def obligation(statement: Term) -> Term:
    """What a proof must derive: that the statement is defined, and true."""
    return conjunction([*(condition.formula for condition in conditions(unfolded(statement))), statement])
