"""What a proved statement leaves to the reader: that its sets and functions are measurable."""

from collections.abc import Iterator, Sequence

from pacproof.kernel.terms import Term, bound
from pacproof.kernel.types import Type

QUANTIFIED = "each quantified set or function"
_OVER_ALL = ("forall", "exists", "sup", "inf")


def measurable(statement: Term) -> tuple[str, ...]:
    """The free sets, classes, functions and learners of a statement about probability, by name.

    `forall A : set` says what `fix A : set` does, but a term keeps no name for it. QUANTIFIED stands for all such.
    """
    parts = list(_parts(statement))
    if not any(map(_is_probability, parts)):
        return ()
    names = sorted(name.data for name in statement.free if _has_function(name.type))
    return (*names, QUANTIFIED) if any(map(_ranges_over_functions, parts)) else tuple(names)


def proviso(names: Sequence[str]) -> str:
    *others, last = names
    subject = f"{', '.join(others)} and {last} are" if others else f"{last} is"
    return f"holds outright for discrete distributions, and for others when {subject} measurable"


def _parts(statement: Term) -> Iterator[Term]:
    seen, pending = {statement}, [statement]
    while pending:
        yield (term := pending.pop())
        pending += set(term.args) - seen
        seen.update(term.args)


def _has_function(type_: Type) -> bool:
    """A set is a function too, and a pair or a sequence may hold one."""
    return type_.name == "fun" or (type_.name != "distribution" and any(map(_has_function, type_.args)))


def _is_probability(term: Term) -> bool:
    """A frequency only counts draws, and needs no measure."""
    return term.op in ("mass", "expect") and term.args[0].op != "empirical"


def _ranges_over_functions(term: Term) -> bool:
    """`forall g in H` does not count: its members are measurable if H is. Nor does a supremum over H or over real^d."""
    if term.op not in _OVER_ALL or term.args[0].op != "lambda" or not _has_function(term.args[0].data):
        return False
    guard, is_quantifier = term.args[0].args[0], term.op in ("forall", "exists")
    if is_quantifier:
        if guard.op != ("implies" if term.op == "forall" else "and"):
            return True
        guard = guard.args[0]
    while guard.op == "and":
        guard = guard.args[0]
    own = bound(0, term.args[0].data)
    is_vector = not is_quantifier and guard.op == "has_dimension" and guard.args[0] is own
    return not (is_vector or (guard.op == "app" and guard.args[1] is own))
