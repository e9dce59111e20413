"""What is known at one place of a proof."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import compress, islice
from typing import TYPE_CHECKING

from pacproof.checking.recall import Recall
from pacproof.checking.selection import Index
from pacproof.checking.statements import closed
from pacproof.kernel.terms import TRUE, Term
from pacproof.kernel.types import REAL
from pacproof.language.outline import Outline
from pacproof.logic import deduction
from pacproof.logic.deduction import Witness, granted
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import subterms
from pacproof.search.context import Memory

if TYPE_CHECKING:
    from pacproof.refute.counterexamples import Finding

# How many facts of each sort a step is first tried with.
PREMISES, RECENT, RELATED = 24, 8, 4


class Scope:
    """Every proof here takes for granted only `premises` and `failures`.

    The premises are assumptions, guards of cases, and what is said of obtained and taken names. A failure stands for
    a step that was not proved, so a later proof shows by its clause which of them it leans on.
    """

    def __init__(self, outline: Outline, memory: Memory, recall: Recall | None = None) -> None:
        self.outline, self.memory, self.recall = outline, memory, recall
        self.premises: dict[Term, None] = {}
        self.derived: dict[Term, Fact] = {}
        self.defined: dict[Term, Fact] = {}
        self.witnesses: list[Witness] = []
        self.labels: dict[str, tuple[Term, ...]] = {}
        self.failures: dict[Term, int] = {}
        self.findings: dict[tuple[Term, ...], Finding] = {}
        self.standing: list[Term] = []  # what the assumptions about the draws say of the fixed names alone
        self._steps: list[Term] = []
        self._forms: dict[Term, tuple[Term, Term]] = {}  # each fact about the sample: for this one, and for all
        self._index = Index()
        self._on_one_sample = False
        self.guards = frozenset(draw.guard for draw in outline.draws)

    def inner(self) -> "Scope":
        scope = copy(self)
        scope.premises, scope.derived, scope.defined = dict(self.premises), dict(self.derived), dict(self.defined)
        scope.witnesses, scope.labels, scope._forms = list(self.witnesses), dict(self.labels), dict(self._forms)
        scope._steps, scope._index = list(self._steps), Index(self._index)
        return scope

    def has_sample(self, formula: Term) -> bool:
        return any(draw.sample in formula.free for draw in self.outline.draws)

    def assume(self, formula: Term) -> None:
        self.premises[formula] = None
        self._index.add(formula)
        if self.has_sample(formula) and formula not in self.guards:
            self._on_one_sample = True

    def obtain(self, witness: Witness) -> None:
        self.witnesses.append(witness)
        self.assume(witness.formula)
        if lines := self.leans_on(witness.proof, deduction.existence(witness.names, witness.formula)):
            self.failures[witness.formula] = lines[0]

    def name(self, label: str | None, formulas: Iterable[Term]) -> None:
        if label:
            self.labels[label] = tuple(formulas)

    def learn(self, formula: Term, proof: Fact) -> None:
        """Record a step."""
        if formula not in self.premises:
            self._steps.append(formula)
            self._index.add(formula)
        self.borrow(formula, proof)

    def borrow(self, formula: Term, proof: Fact) -> Term:
        """Record a formula for use as a hint. One about the sample is also recorded for every sample, for `Pr`."""
        if formula in self.premises or (formula in self.derived and not self.leans_on(self.derived[formula], formula)):
            return formula
        self.derived[formula] = proof
        if self.has_sample(formula):
            self._close(formula, proof)
        return formula

    def _close(self, formula: Term, proof: Fact) -> None:
        """What the proof takes for granted of this one sample becomes the guard."""

        def particular(fact: Fact) -> list[Term]:
            return [given for given in granted(fact, formula) if given not in self.guards and self.has_sample(given)]

        proof = self.without_witnesses(proof) if particular(proof) else proof
        guards = particular(proof)
        closure, proof = self.for_every_draw(
            deduction.implication(guards, formula), deduction.discharge(guards, formula, proof)
        )
        self._forms[formula] = self._forms[closure] = formula, closure
        if closure not in self.premises:
            self.derived[closure] = proof

    def as_stated(self, formula: Term) -> Term:
        """The fact about the sample that `borrow` recorded this formula for, or else the formula."""
        return self._forms.get(formula, [formula])[0]

    def for_every_draw(self, formula: Term, proof: Fact) -> tuple[Term, Fact]:
        """The closed formula with its proof, from one that takes for granted of the draws only that they can be."""
        for draw in reversed(self.outline.draws):
            if draw.sample in formula.free:
                proof = proof if draw.guard is TRUE else deduction.discharge([draw.guard], formula, proof)
                proof = deduction.generalize(formula := closed(formula, [draw]), draw.sample, proof)
        return formula, proof

    def without_witnesses(self, fact: Fact) -> Fact:
        for witness in reversed(self.witnesses):
            fact = witness.forget(fact)
        return fact

    def admit(self, formula: Term, line: int) -> Fact:
        """A proof of a failed step from a new failure, which has no local name free and so outlives this scope."""
        premises = [premise for premise in self.context(formula) if self._is_local(premise)]
        levels = [deduction.implication(premises, formula)]
        names = sorted(levels[0].free.difference(self.outline.fixed), key=lambda name: name.key)
        for name in names:
            levels.append(deduction.for_all(name, levels[-1]))
        self.failures[levels[-1]] = line
        proof = deduction.assumed(levels[-1])
        for name in reversed(names):
            proof = deduction.specialize(levels.pop(), name, proof)
        return deduction.detach(premises, formula, proof)

    def _is_local(self, formula: Term) -> bool:
        return not formula.free.issubset(self.outline.fixed)

    def leans_on(self, proof: Fact, goal: Term) -> tuple[int, ...]:
        return tuple(sorted({self.failures[given] for given in granted(proof, goal) if given in self.failures}))

    def sound(self, formulas: Iterable[Term]) -> list[Term]:
        """Those of the facts that lean on no failed step."""
        return [
            fact
            for fact in formulas
            if not (self.leans_on(self.derived[fact], fact) if fact in self.derived else fact in self.failures)
        ]

    def context(self, goal: Term) -> list[Term]:
        """The premises that a counterexample must meet: all, but for those of obtained names that play no part."""
        optional = {witness.formula for witness in self.witnesses}
        mentioned = set(goal.free).union(*(premise.free for premise in self.premises if premise not in optional))
        for witness in reversed(self.witnesses):
            if not mentioned.isdisjoint(witness.names):
                mentioned |= witness.formula.free
                optional.discard(witness.formula)
        return [premise for premise in self.premises if premise not in optional]

    def grounded(self, evidence: Fact) -> Fact:
        """Put in the proofs of the derived facts that it uses."""
        return deduction.cut(evidence, self.derived)

    def everything(self) -> list[Term]:
        return [*self.premises, *self.derived]

    @property
    def is_small(self) -> bool:
        """Whether `likely` leaves no step out."""
        return len(self.premises) <= PREMISES and len(self._steps) <= RECENT

    def likely(self, goal: Term, hinted: Sequence[Term]) -> list[Term]:
        """The hinted facts, the latest ones, and some that share terms with the goal."""
        recent = self._steps[-RECENT:]
        related = islice((formula for formula in self._index.related(goal) if formula not in recent), RELATED)
        return self.premises_and(goal, [*related, *recent, *hinted])

    def premises_and(self, goal: Term, formulas: Sequence[Term]) -> list[Term]:
        """The latest premises and the formulas. One about the sample comes in the forms that the goal can use."""
        for_one = self._on_one_sample or self.has_sample(goal)
        for_all = not self.has_sample(goal) or any(map(self._draws_anew, subterms(goal)))
        chosen: list[Term] = []
        for formula in [*reversed(list(islice(reversed(self.premises), PREMISES))), *self.standing, *formulas]:
            if formula in self._forms:
                chosen += compress(self._forms[formula], (for_one, for_all))
            elif for_one or not self.has_sample(formula):
                chosen.append(formula)
        return list(dict.fromkeys(chosen))

    def _draws_anew(self, term: Term) -> bool:
        """Whether it is a law of the draws, or another value than theirs, such as a sample with one entry replaced."""
        draws = self.outline.draws
        is_other = any(term.type == draw.sample.type != REAL for draw in draws) and all(
            term is not d.sample for d in draws
        )
        return term.op == "draws" or is_other or any(term is draw.law for draw in draws)
