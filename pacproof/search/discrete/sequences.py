"""The entries of a sequence."""

from collections.abc import Callable, Iterable, Iterator

from pacproof.kernel.terms import Term
from pacproof.logic.facts import Fact, instance


def _at(sequence: Term, place: Term) -> Iterator[Fact]:
    yield instance("at.drawn", sequence, place)
    if sequence.op == "insert" and sequence.args[1] is not place:
        yield instance("insert.before", *sequence.args, place)
        yield instance("insert.after", *sequence.args, place)


def _insert(sequence: Term, place: Term, entry: Term) -> Iterator[Fact]:
    yield instance("insert", sequence, place, entry)


def _tabulate(size: Term, entries: Term) -> Iterator[Fact]:
    yield instance("tabulate", size, entries)


THEORIES: dict[str, Callable[..., Iterable[Fact]]] = {"at": _at, "insert": _insert, "tabulate": _tabulate}
