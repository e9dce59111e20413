"""Equational reasoning: a term, what it has become, and the proof that they are equal."""

from collections.abc import Callable
from typing import NamedTuple

from pacproof.kernel.terms import Term, abstract, make, negate
from pacproof.logic import laws
from pacproof.logic.deduction import cut, for_all, generalize
from pacproof.logic.facts import Fact, derive, instance
from pacproof.logic.shapes import eq, fresh_variable, replaced


class Equation(NamedTuple):
    """It needs no proof while both sides are the same term."""

    left: Term
    right: Term
    evidence: Fact | None = None

    @property
    def formula(self) -> Term:
        return eq(self.left, self.right)

    @property
    def proof(self) -> Fact:
        return self.evidence or laws.reflexivity(self.left)

    def carried(self, step: "Equation", hole: Term, right: Term) -> "Equation":
        """Go on with a step at the hole of the right side."""
        same = abstract(hole, eq(self.left, right))
        if (result := make("app", same, step.right).args[1]) is self.right or result is self.left:
            return self if result is self.right else unchanged(result)
        fact = laws.leibniz(same, step.formula)
        return Equation(self.left, result, cut(fact, {self.formula: self.proof, step.formula: step.proof}))

    def then(self, step: "Equation", replace: Callable[[Term, Term, Term], Term] = replaced) -> "Equation":
        """Apply the step wherever its left side stands in the right side, or where `replace` finds it."""
        if step.left is step.right or (self.left is self.right is step.left):
            return self if step.left is step.right else step
        hole = fresh_variable(step.left.type, self.formula, step.formula)
        return self.carried(step, hole, replace(self.right, step.left, hole))

    def at(self, place: int, step: "Equation") -> "Equation":
        """Apply the step to one argument of the right side."""
        hole, args = fresh_variable(step.left.type, self.formula, step.formula), self.right.args
        return self.carried(step, hole, make(self.right.op, *args[:place], hole, *args[place + 1 :]))

    def reversed(self) -> "Equation":
        if self.left is self.right:
            return self
        hole = fresh_variable(self.left.type, self.formula)
        fact = laws.leibniz(abstract(hole, eq(hole, self.left)), self.formula)
        start = unchanged(self.left)
        return Equation(self.right, self.left, cut(fact, {self.formula: self.proof, start.formula: start.proof}))

    def forward(self, proof: Fact | None) -> Fact:
        """Between formulas: a proof of the right one from one of the left, which is taken for granted if None."""
        fact = derive("connective", (), (negate(self.formula), negate(self.left), self.right))
        return cut(fact, {self.formula: self.proof} | ({self.left: proof} if proof else {}))

    def backward(self, proof: Fact) -> Fact:
        if self.left is self.right:
            return proof
        fact = derive("connective", (), (negate(self.formula), self.left, negate(self.right)))
        return cut(fact, {self.formula: self.proof, self.right: proof})


def unchanged(term: Term) -> Equation:
    return Equation(term, term)


def extensional(left: Term, right: Term, point: Term, values: Equation) -> Equation:
    """Functions are equal by their values at a point of which nothing is taken for granted."""
    everywhere = for_all(point, values.formula)
    fact = instance("extensionality", left, right)
    return Equation(left, right, cut(fact, {everywhere: generalize(everywhere, point, values.proof)}))
