"""Natural deduction on the kernel's clauses: the glue between the steps of a proof.

A proof of a goal is a fact whose other literals are the negations of what it takes for granted.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import Term, abstract, conjunction, make, negate
from pacproof.logic import laws
from pacproof.logic.facts import Fact, derive, substituted


def granted(proof: Fact, goal: Term) -> list[Term]:
    """What a proof of the goal takes for granted."""
    return [negate(literal) for literal in proof.clause if literal is not goal]


def _unfolded(literal: Term) -> list[Fact]:
    return [derive("connective", (), (negate(literal), *clause)) for clause in consequences(literal)]


def cut(fact: Fact, lemmas: Mapping[Term, Fact]) -> Fact:
    """No longer take for granted the formulas that have these proofs."""
    used = {formula: lemmas[formula] for formula in map(negate, fact.clause) if formula in lemmas}
    if not used:
        return fact
    kept = [literal for literal in fact.clause if negate(literal) not in used]
    added = [literal for formula, lemma in used.items() for literal in lemma.clause if literal is not formula]
    return derive("resolve", [*used.values(), fact], dict.fromkeys(kept + added))


def assumed(formula: Term) -> Fact:
    """The proof of a formula that takes it for granted."""
    twice = make("and", formula, formula)
    return derive("resolve", [_unfolded(twice)[0], *_unfolded(negate(twice))], (formula, negate(formula)))


def projections(parts: Sequence[Term]) -> dict[Term, Fact]:
    """A proof of each part from their conjunction."""
    return dict(zip(parts, _unfolded(conjunction(parts)), strict=True)) if len(parts) > 1 else {}


def conjunct(whole: Term, part: Term, proof: Fact | None) -> Fact:
    """A proof of a part from one of the whole, which is taken for granted if None."""
    return cut(derive("connective", (), (negate(whole), part)), {whole: proof} if proof else {})


def conjoin(parts: Sequence[Term], proofs: Mapping[Term, Fact]) -> Fact:
    return cut(_unfolded(negate(conjunction(parts)))[0], proofs) if len(parts) > 1 else proofs[parts[0]]


def by_cases(guards: Sequence[Term], cover: Fact, proofs: Sequence[Fact]) -> Fact:
    """From a proof that one of the guards holds, and a proof of the goal under each."""
    if len(guards) > 1:
        either = make("or", *guards)
        cover = cut(_unfolded(either)[0], {either: cover})
    return cut(cover, {negate(guard): proof for guard, proof in zip(guards, proofs, strict=True)})


def implication(premises: Sequence[Term], goal: Term) -> Term:
    return make("implies", conjunction(premises), goal) if premises else goal


def discharge(premises: Sequence[Term], goal: Term, proof: Fact) -> Fact:
    """Turn a proof of the goal from the premises into one of their `implication`."""
    if not premises:
        return proof
    proof, whole = cut(proof, projections(premises)), implication(premises, goal)
    others = [literal for literal in proof.clause if literal not in (goal, negate(whole.args[0]))]
    return derive("resolve", [*_unfolded(negate(whole)), proof], (whole, *others))


def detach(premises: Sequence[Term], goal: Term, proof: Fact) -> Fact:
    """Turn a proof of the `implication` into one of the goal from the premises."""
    if not premises:
        return proof
    whole = implication(premises, goal)
    proof = cut(_unfolded(whole)[0], {whole: proof})
    return cut(proof, {whole.args[0]: conjoin(premises, {})}) if len(premises) > 1 else proof


def for_all(name: Term, body: Term) -> Term:
    return make("forall", abstract(name, body))


def body_at(quantified: Term, value: Term) -> Term:
    return make("app", quantified.args[0], value)


def generalize(universal: Term, name: Term, proof: Fact) -> Fact:
    """From a proof of the body at a name of which nothing is taken for granted."""
    worst = make("choose", abstract(name, negate(body_at(universal, name))))
    lemma = substituted(proof, {name: worst})
    return cut(laws.at_witness(universal), {body_at(universal, worst): lemma})


def specialize(universal: Term, value: Term, proof: Fact) -> Fact:
    """From a proof of a `forall`, or of the negation of an `exists`."""
    quantified = universal.args[0] if universal.op == "not" else universal
    return cut(laws.at_value(quantified, value), {universal: proof})


def witnessed(existence: Term, proof: Fact | None) -> Fact:
    """A proof of the body at its chosen value. The `exists` is taken for granted if it has no proof."""
    return cut(laws.at_witness(existence), {existence: proof} if proof else {})


def witness(formula: Term, proof: Fact | None) -> tuple[Term, Fact]:
    """What an `exists`, or the negation of a `forall`, says of its chosen value, with the proof."""
    quantified = formula.args[0] if formula.op == "not" else formula
    fact = laws.at_witness(quantified)
    said = next(literal for literal in fact.clause if literal is not negate(formula))
    return said, cut(fact, {formula: proof} if proof else {})


def existence(names: Sequence[Term], formula: Term) -> Term:
    for name in reversed(names):
        formula = make("exists", abstract(name, formula))
    return formula


class Witness(NamedTuple):
    """Names of which the formula is taken for granted, with the proof that such values exist."""

    names: tuple[Term, ...]
    formula: Term
    proof: Fact

    def forget(self, fact: Fact) -> Fact:
        """The fact without the formula, unless it mentions the names elsewhere."""
        formula, literal = self.formula, negate(self.formula)
        others = [other for other in fact.clause if other is not literal]
        if literal not in fact.clause or any(not other.free.isdisjoint(self.names) for other in others):
            return fact
        for name in reversed(self.names):
            formula = existence([name], formula)
            chosen = make("choose", formula.args[0])
            fact = cut(substituted(fact, {name: chosen}), {body_at(formula, chosen): witnessed(formula, None)})
        return cut(fact, {formula: self.proof})
