"""The parts of a statement that numbers settle: its real names, the sizes of its classes, and arithmetic on them."""

from collections.abc import Iterator, Mapping

from pacproof.kernel.enclosures import OPERATIONS
from pacproof.kernel.terms import Term, make
from pacproof.kernel.types import REAL

_NUMERIC = {*OPERATIONS, "num", "le", "lt", "eq", "int", "not", "and", "or", "implies"}


def _is_quantity(term: Term) -> bool:
    return (term.op == "var" and term.type == REAL) or (term.op == "card" and term.args[0].op == "var")


def quantities(term: Term) -> Iterator[Term]:
    if _is_quantity(term):
        yield term
    elif term.op in _NUMERIC:
        for arg in term.args:
            yield from quantities(arg)


def is_numeric(term: Term) -> bool:
    return _is_quantity(term) or (term.op in _NUMERIC and all(map(is_numeric, term.args)))


def filled(term: Term, values: Mapping[Term, Term]) -> Term:
    if term.op in _NUMERIC and term.args:
        return make(term.op, *(filled(arg, values) for arg in term.args))
    return values.get(term, term)
