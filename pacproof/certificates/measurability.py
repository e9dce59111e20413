"""What a proved statement leaves to the reader: that its free sets and functions are measurable."""

from collections.abc import Sequence

from pacproof.kernel.terms import Term
from pacproof.kernel.types import Type


def measurable(statement: Term) -> tuple[str, ...]:
    """The free sets, classes, functions and learners of a statement about probability, by name."""
    names = sorted(name.data for name in statement.free if _has_function(name.type))
    return tuple(names) if names and _speaks_of_probability(statement) else ()


def proviso(names: Sequence[str]) -> str:
    *others, last = names
    subject = f"{', '.join(others)} and {last} are" if others else f"{last} is"
    return f"holds outright for discrete distributions, and for others when {subject} measurable"


def _has_function(type_: Type) -> bool:
    """A set is a function too, and a pair or a sequence may hold one."""
    return type_.name == "fun" or (type_.name != "distribution" and any(map(_has_function, type_.args)))


def _speaks_of_probability(statement: Term) -> bool:
    """A frequency only counts draws, and needs no measure."""
    seen, pending = {statement}, [statement]
    while pending:
        term = pending.pop()
        if term.op in ("mass", "expect") and term.args[0].op != "empirical":
            return True
        pending += set(term.args) - seen
        seen.update(term.args)
    return False
