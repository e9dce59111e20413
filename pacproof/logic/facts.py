"""Clauses that the kernel has derived, each linked to its premises."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from pacproof.kernel.definedness import obligation
from pacproof.kernel.derivations import Step, Theorem
from pacproof.kernel.errors import require
from pacproof.kernel.rules import Clause, apply_rule
from pacproof.kernel.terms import Term


class Fact:
    __slots__ = ("clause", "premises", "rule", "terms")

    def __init__(self, rule: str, premises: tuple["Fact", ...], terms: tuple[Term, ...], clause: Clause) -> None:
        self.rule, self.premises, self.terms, self.clause = rule, premises, terms, clause

    def __repr__(self) -> str:
        return f"Fact({self.rule}, {self.clause})"


class _Citation(Fact):
    __slots__ = ("theorem",)
    theorem: Callable[[], Theorem]


def cited(statement: Term, theorem: Callable[[], Theorem]) -> Fact:
    """A theorem's statement with its definedness. Only `steps_of` a derivation that uses it asks for the theorem."""
    fact = _Citation("cite", (), (), (obligation(statement),))
    fact.theorem = theorem
    return fact


def derive(rule: str, premises: Sequence[Fact], terms: Iterable[Term]) -> Fact:
    """Apply a rule of the kernel, which may raise `Rejected`."""
    given = tuple(terms)
    return Fact(rule, tuple(premises), given, apply_rule(rule, [premise.clause for premise in premises], given))


def instance(name: str, *terms: Term) -> Fact:
    """An axiom, or a rule that takes no premise, at these terms."""
    return derive(name, (), terms)


def substituted(fact: Fact, values: Mapping[Term, Term]) -> Fact:
    return derive("substitute", [fact], [term for pair in values.items() for term in pair]) if values else fact


def fact_of(steps: Sequence[Step]) -> Fact:
    """The last of the steps, as the kernel derives it."""
    facts: list[Fact] = []
    for rule, premises, terms, theorem in steps:
        if theorem:
            facts.append(cited(theorem.statement, partial(lambda known: known, theorem)))
            require(facts[-1].clause == (theorem.obligation,), "a cited theorem has another obligation")
        else:
            require(all(0 <= premise < len(facts) for premise in premises), "a premise is not an earlier step")
            facts.append(derive(rule, [facts[premise] for premise in premises], terms))
    return facts[-1]


def steps_of(conclusion: Fact) -> list[Step]:
    """The derivation as a list, premises first and no step twice."""
    places: dict[Fact, int] = {}
    steps: dict[Step, int] = {}
    pending = [conclusion]
    while pending:
        fact = pending[-1]
        if missing := [premise for premise in fact.premises if premise not in places]:
            pending += reversed(missing)
        else:
            theorem = fact.theorem() if isinstance(fact, _Citation) else None
            step = Step(fact.rule, tuple([places[premise] for premise in fact.premises]), fact.terms, theorem)
            places[pending.pop()] = steps.setdefault(step, len(steps))
    return list(steps)
