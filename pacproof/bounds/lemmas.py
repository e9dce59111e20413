"""The library's lemmas on solving inequalities, at given terms."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pacproof.bounds.symbolic import Unsolved
from pacproof.evidence.shipped import SHIPPED
from pacproof.kernel.terms import Term, substitute
from pacproof.logic import deduction
from pacproof.logic.facts import Fact, cited, substituted
from pacproof.logic.shapes import conjuncts

SOLVING = "foundations/solving.pac"


class Instance(NamedTuple):
    """The conditions give the conclusion."""

    file: str
    name: str
    values: Mapping[Term, Term]
    conditions: list[Term]
    conclusion: Term

    def proof(self, proofs: Mapping[Term, Fact]) -> Fact:
        """From those of the conditions."""
        return deduction.cut(substituted(_opened(self.file, self.name), self.values), proofs)


def _parts(statement: Term) -> tuple[list[Term], Term]:
    return (conjuncts(statement.args[0]), statement.args[1]) if statement.op == "implies" else ([], statement)


def _missing(name: str) -> Unsolved:
    return Unsolved(f"the evidence of the library's lemma {name} is missing or damaged")


def joined(formula: Term) -> Fact | None:
    """The proof of a conjunction that takes its innermost parts for granted."""
    if formula.op != "and":
        return None
    return deduction.conjoin(formula.args, {part: proof for part in formula.args if (proof := joined(part))})


@cache
def _opened(file: str, name: str) -> Fact:
    if not (theorem := SHIPPED.replayed(file, name)):
        raise _missing(name)
    statement = theorem.statement
    fact = cited(statement, lambda: theorem)
    fact = fact if fact.clause == (statement,) else deduction.conjunct(fact.clause[0], statement, fact)
    if statement.op != "implies":
        return fact
    premise, conclusion = statement.args
    fact, whole = deduction.detach([premise], conclusion, fact), joined(premise)
    return deduction.cut(fact, {premise: whole} if whole else {})


def lemma_at(name: str, values: Mapping[str, Term], file: str = SOLVING) -> Instance:
    if not (statement := SHIPPED.stated(file, name)):
        raise _missing(name)
    named = {free: values[free.data] for free in sorted(statement.free, key=lambda free: free.data)}
    conditions, conclusion = _parts(statement)
    return Instance(file, name, named, [substitute(part, named) for part in conditions], substitute(conclusion, named))


@cache
def _names() -> list[str]:
    return SHIPPED.names(SOLVING)


def sign_lemmas(term: Term, strict: bool) -> list[Instance]:
    """Those that give the sign of the term's operator from what is known of its arguments."""
    stem = f"{'positive' if strict else 'nonnegative'}_{term.op}"
    values = dict(zip("ab", term.args, strict=False))
    return [lemma_at(name, values) for name in _names() if name in (stem, f"{stem}_right")]
