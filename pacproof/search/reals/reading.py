"""Hypotheses of any form, read as inequalities in real variables."""

from contextlib import suppress

from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import ONE, Term, make, negate, number, variable
from pacproof.kernel.types import REAL
from pacproof.logic import laws
from pacproof.logic.deduction import cut
from pacproof.logic.facts import Fact, derive, instance, substituted
from pacproof.logic.shapes import is_arithmetic
from pacproof.search.reals.claims import Choice, Claim
from pacproof.search.reals.evidence import concluding, sides
from pacproof.search.reals.functions import OPERATORS

_MAX_HYPOTHESES = 24


def is_inequality(literal: Term) -> bool:
    return (literal.args[0] if literal.op == "not" else literal).op in ("le", "lt")


def is_equation(literal: Term) -> bool:
    return literal.op == "eq" and literal.args[0].type == REAL


class Reading:
    """Hypotheses taken apart, with a variable put for each term that is not elementary."""

    def __init__(self) -> None:
        self.inequalities: dict[Term, None] = {}
        self.choices: list[Choice] = []
        self.integers: dict[Term, None] = {}
        self.names: dict[Term, Term] = {}
        self._lemmas: dict[Term, Fact] = {}
        self._seen: dict[Term, None] = {}

    def add(self, formula: Term, proof: Fact | None = None) -> None:
        if formula in self._seen:
            return
        self._seen[formula] = None
        if proof:
            self._lemmas[formula] = proof
        if is_inequality(formula):
            self.inequalities[self.plain(formula)] = None
        elif formula.op == "int":
            self.integers[formula.args[0]] = None
        elif is_equation(formula):
            for sense in 1, -1:
                half = make("le", *formula.args[::sense])
                self.add(half, self._without_divisors(formula, half, sense))
        elif is_equation(equation := negate(formula)):
            fact = laws.trichotomy(self.plain(equation))
            self.choices.append(Choice(fact.clause[1:], fact))
        for clause in consequences(formula):
            if len(clause) == 1:
                self.add(clause[0], derive("connective", (), (negate(formula), *clause)))
            elif clause and all(map(is_inequality, clause)) and all(self.plain(part) is part for part in clause):
                self.choices.append(Choice(clause, derive("connective", (), (negate(formula), *clause))))

    @staticmethod
    def _without_divisors(equation: Term, half: Term, sense: int) -> Fact:
        a, b = variable("a", REAL), variable("b", REAL)
        general = instance("add_up", ONE, negate(make("le", *(a, b)[::sense])), number(sense), make("eq", a, b))
        return substituted(general, dict(zip((a, b), equation.args, strict=True)))

    def plain(self, term: Term) -> Term:
        if not term.args:
            return term
        if term.type != REAL or term.op in OPERATORS or is_arithmetic(term):
            return make(term.op, *map(self.plain, term.args))
        if term not in self.names:
            self.names[term] = variable(f"''{len(self.names)}", REAL)
            if term.op in ("floor", "ceil"):
                law = concluding(make("int", term))
                self.add(law.clause[0], law)
        return self.names[term]

    def tightened(self, formula: Term) -> tuple[Term, Fact] | None:
        """Between integers, a < b is a + 1 <= b. The proof takes the former for granted."""
        strict, a, b = sides(formula)
        with suppress(Rejected):
            proofs = {make("int", side): instance("integer", side) for side in (a, b) if side not in self.integers}
            atoms = [literal.args[0].args[0] for proof in proofs.values() for literal in proof.clause[:-1]]
            if strict and all(atom in self.integers for atom in atoms):
                gap = laws.gap(b, a)
                proofs[negate(make("le", b, a))] = instance("add_up", ONE, formula, ONE, make("le", b, a))
                return gap.clause[-1], cut(gap, proofs)
        return None

    def tighten(self) -> None:
        for formula in [formula for formula in self._seen if is_inequality(formula) and sides(formula)[0]]:
            if found := self.tightened(formula):
                self.add(*found)

    def claim(self, goal: Term) -> Claim:
        """With the hypotheses that share variables with the goal, or with those that do, and so on."""
        goal = self.plain(goal)
        names, near = set(goal.free), dict[Term, None]()

        def is_new(hypothesis: Term) -> bool:
            return hypothesis not in near and not (names and hypothesis.free and hypothesis.free.isdisjoint(names))

        while new := list(filter(is_new, self.inequalities)):
            near.update(dict.fromkeys(new))
            names.update(*(hypothesis.free for hypothesis in new))
        hypotheses = sorted(
            list(near)[:_MAX_HYPOTHESES], key=lambda h: (len(h.free), max(s.height for s in sides(h)[1:]))
        )
        choices = [choice for choice in self.choices if not choice.options[0].free.isdisjoint(names)]
        integers = [name for name in map(self.plain, list(self.integers)) if name.op == "var" and name in names]
        return Claim(goal, hypotheses, choices, integers)

    def restored(self, fact: Fact, lemmas: dict[Term, Fact]) -> Fact:
        """With the terms for their names, and with these lemmas and its own put in."""
        fact = cut(substituted(fact, {name: term for term, name in self.names.items()}), lemmas)
        for formula in reversed(self._lemmas):
            fact = cut(fact, {formula: self._lemmas[formula]})
        return fact
