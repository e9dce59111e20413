"""What must hold for every part of a formula to be inside its domain, reading from left to right."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pacproof.kernel.axioms import declared
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.signature import OPERATORS
from pacproof.kernel.terms import ONE, TRUE, ZERO, Term, binder, bound, conjunction, disjunction, make, negate, shift
from pacproof.kernel.types import REAL, Type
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


def _both(*formulas: Term) -> Term:
    return conjunction(formula for formula in formulas if formula is not TRUE)


def can_take(law: Term, value: Term) -> Term:
    """What the form of a law shows of a value drawn from it. The law has all its mass where this holds."""
    if law.op == "product":
        return _both(can_take(law.args[0], make("first", value)), can_take(law.args[1], make("second", value)))
    if law.op not in ("draws", "independent"):
        values = declared("takes", law)
        return make("app", values, value) if values else TRUE
    size, laws = (declared("is", law) or law).args
    place = bound(0, REAL)
    inner = make("app", shift(laws, 1), place)
    entry = can_take(inner, make("at", shift(value, 1), place))
    sized = make("eq", make("length", value), size)
    if entry is TRUE or (inner.op in ("draws", "independent") and entry.op == "eq"):  # its samples have any lengths
        return sized
    places = make("and", make("int", place), make("le", ONE, place), make("le", place, shift(size, 1)))
    return make("and", sized, make("forall", binder(REAL, make("implies", places, entry))))


def _read_at(term: Term, argument: Term) -> Term | None:
    """The arguments at which an operator reads its function, if not at all of them."""
    if term.op in ("mass", "expect"):
        return None if (values := can_take(shift(term.args[0], 1), argument)) is TRUE else values
    members = declared("reads", term)
    return members and make("app", shift(members, 1), argument)


def _reading(term: Term) -> tuple[Type, Term, Term] | None:
    """Of the function that is the last argument: the type of its point, its value there, and where that is read."""
    if not term.args or (function := term.args[-1]).op != "lambda":
        return None
    point = bound(0, function.data)
    if term.op != "iterate":
        return (function.data, function.args[0], read) if (read := _read_at(term, point)) else None
    count, _, step = (shift(arg, 1) for arg in term.args)
    earlier = make("and", make("int", point), make("le", ZERO, point), make("lt", point, count))
    return REAL, make("app", step, point), earlier


def _at_the_last_value(term: Term, step: Term, everywhere: bool) -> tuple[Condition, ...]:
    """Those of one step of an `iterate`, whose number is bound variable 0, at the value that the steps before give."""
    if step.op != "lambda":
        return conditions(step, everywhere)
    value = make("iterate", bound(0, REAL), *(shift(arg, 1) for arg in term.args[1:]))
    inside = conditions(step.args[0], everywhere)
    return tuple(Condition(make("app", binder(step.data, formula), value), cause) for formula, cause in inside)


def _everywhere(domain: Type, body: Term, guard: Term | None = None) -> Term:
    if bound(0, domain) not in body.loose:
        return shift(body, -1)
    return make("forall", binder(domain, make("implies", guard, body) if guard else body))


@lru_cache(maxsize=1 << 12)
def conditions(term: Term, everywhere: bool = False) -> tuple[Condition, ...]:
    """The conditions of an unfolded term, in the order in which it is read.

    With `everywhere`, the term of a mean must also be bounded where its law has no mass, which asks for more.
    """
    found: dict[Term, Term] = {}
    for place, arg in enumerate(term.args):
        if place == len(term.args) - 1 and (reading := _reading(term)):
            domain, value, read = reading
            is_step = term.op == "iterate"
            for formula, cause in (
                _at_the_last_value(term, value, everywhere) if is_step else conditions(value, everywhere)
            ):
                spend(3)
                found.setdefault(_everywhere(domain, formula, read), cause)
            continue
        spend(1 + len(inside := conditions(arg, everywhere)) * (3 + place))
        for formula, cause in inside:
            if term.op == "lambda":
                formula = _everywhere(term.data, formula)
            elif guard := _guard(term, place):
                formula = make("implies", guard, formula)
            found.setdefault(formula, cause)
    if own := make("bounded", term.args[1]) if everywhere and term.op == "expect" else _own(term):
        found.setdefault(own, term)
    return tuple(Condition(*entry) for entry in found.items())


def obligation(statement: Term, everywhere: bool = False) -> Term:
    """What a proof must derive: that the statement is defined, and true."""
    return conjunction([*(formula for formula, _ in conditions(unfolded(statement), everywhere)), statement])
