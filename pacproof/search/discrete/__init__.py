"""Counting, sums, sequences and expectation: the axioms that follow from merely meeting a term.

Whatever takes a choice, such as a map between two sets or the place of a draw, is cited in the proof.
"""

from collections.abc import Iterator

from pacproof.kernel.terms import Term
from pacproof.logic.facts import Fact
from pacproof.search.discrete import counting, expectation, sequences

_THEORIES = counting.THEORIES | sequences.THEORIES | expectation.THEORIES
OPERATORS = frozenset(_THEORIES)


def instances(term: Term) -> Iterator[Fact]:
    if term.op in _THEORIES:
        yield from _THEORIES[term.op](*term.args)
