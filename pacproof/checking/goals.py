"""The goal of a block, as `take any` and `suppose` narrow it."""

from collections.abc import Callable
from functools import partial

from pacproof.checking.scope import Scope
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, variable
from pacproof.kernel.types import REAL
from pacproof.logic import deduction
from pacproof.logic.deduction import body_at
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import entail


def _natural(number: Term) -> list[Term]:
    return [make("int", number), make("le", ZERO, number)]


class Goal:
    """`formula` is what remains to be shown in `scope`; `close` turns a proof of that into one of the first formula."""

    def __init__(self, formula: Term, scope: Scope) -> None:
        self.formula, self.scope = formula, scope
        self.taken: list[Term] = []
        self._closers: list[Callable[[Fact], Fact]] = []

    def close(self, proof: Fact) -> Fact:
        for closer in reversed(self._closers):
            proof = closer(proof)
        return proof

    def obtain(self, witness: deduction.Witness) -> None:
        self.scope.obtain(witness)
        self._closers.append(witness.forget)

    def suppose_premise(self) -> None:
        premise, self.formula = self.formula.args
        self.scope.assume(premise)
        self._closers.append(partial(deduction.discharge, [premise], self.formula))

    def suppose_opposite(self) -> None:
        """Proof by contradiction. Nothing is left to undo: to take this for granted is to have the goal's literal."""
        self.scope.assume(negate(self.formula))

    def take(self, name: Term) -> bool:
        """Put the name for the next `forall`, supposing what stands before it. False if it has none of that type."""
        universal = self.formula
        while universal.op == "implies":
            universal = universal.args[1]
        if universal.op != "forall" or universal.args[0].type.args[0] != name.type:
            return False
        while self.formula is not universal:
            self.suppose_premise()
        self.formula = body_at(universal, name)
        self.taken.append(name)
        self._closers.append(partial(deduction.generalize, universal, name))
        return True

    def take_all(self) -> None:
        """Open every leading `forall` and `implies`, with names that no proof can write."""
        while self.formula.op in ("forall", "implies"):
            if self.formula.op == "implies":
                self.suppose_premise()
            else:
                self.take(variable(f"?{len(self.taken) + 1}", self.formula.args[0].type.args[0]))

    def induct(self, name: Term) -> bool:
        """Grant the goal below the name just taken. False unless the goal speaks of natural numbers only."""
        if name.type != REAL:
            return False
        goal, natural = self.formula, {part: entail([self.formula, part], []) for part in _natural(name)}
        otherwise = {part: fact for part, fact in natural.items() if fact}
        if otherwise != natural:
            return False
        claim, smaller = abstract(name, goal), variable("?smaller", REAL)
        below = deduction.implication([*_natural(smaller), make("lt", smaller, name)], make("app", claim, smaller))
        earlier = deduction.for_all(smaller, below)
        self.scope.assume(earlier)
        previous = make("sub", name, ONE)
        self.scope.learn(
            body_at(earlier, previous), deduction.specialize(earlier, previous, deduction.assumed(earlier))
        )

        def close(proof: Fact) -> Fact:
            premises = [*otherwise, earlier]
            step = deduction.for_all(name, deduction.implication(premises, goal))
            proof = deduction.generalize(step, name, deduction.discharge(premises, goal, proof))
            return deduction.cut(instance("induction", claim, name), {step: proof} | otherwise)

        self._closers.append(close)
        return True
