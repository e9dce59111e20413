"""Walks the steps of a proof, and joins their proofs into one of its goal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pacproof.checking.attempts import Attempt, Hints, find_proof
from pacproof.checking.chains import joined
from pacproof.checking.goals import Goal
from pacproof.checking.hints import Citable, resolve
from pacproof.checking.judging import NO_HINTS, Options, judge_definedness, judge_step, leaning, seek_counterexample
from pacproof.checking.results import Kind, StepResult, Verdict
from pacproof.checking.scope import Scope
from pacproof.errors import InputError
from pacproof.kernel.terms import FALSE, conjunction, disjunction, negate
from pacproof.language.outline import Block, Case, Claim, Have, Hint, Obtain, Take
from pacproof.logic import deduction
from pacproof.logic.deduction import Witness
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show_type
from pacproof.search.effort import Effort


class Abandoned(Exception):
    """A step failed, and nobody asked why."""


class Walk:
    """`steps` gets a verdict for each step. `contradictions` gets the proofs that did not need their goal."""

    def __init__(self, theorems: Mapping[str, Citable], options: Options) -> None:
        self.steps: list[StepResult] = []
        self.contradictions: list[Fact] = []
        self.cites: dict[str, None] = {}
        self._theorems, self._options, self._depth = theorems, options, 0

    def _resolve(self, hints: Sequence[Hint], scope: Scope) -> Hints:
        self.cites |= {
            hint.name: None for hint in hints if hint.name in self._theorems and hint.name not in scope.labels
        }
        return resolve(hints, scope, self._theorems, self._options)

    def record(self, step: StepResult) -> None:
        self.steps.append(replace(step, depth=self._depth))
        if step.verdict != Verdict.PROVED and not self._options.diagnose:
            raise Abandoned

    def step(self, kind: Kind, claim: Claim, scope: Scope, hints: Hints = NO_HINTS) -> Fact:
        """A proof of the claim; if it fails, one that takes it for granted."""
        if self._options.on_step:
            self._options.on_step(claim)
        step, proof = judge_step(kind, claim, scope, self._options, hints)
        if step.is_faulty and kind == "cases":
            lead = "A case is missing." if step.counterexample else "These cases were not shown to cover everything."
            step = replace(step, reason=f"{lead} {step.reason}")
        self.record(step)
        if proof is None or step.is_faulty:
            return scope.admit(claim.formula, step.line)
        if claim.formula is FALSE or claim.formula not in proof.clause:
            self.contradictions.append(scope.without_witnesses(proof))
        return proof

    def block(self, block: Block, claim: Claim, scope: Scope, closing: Kind) -> Fact:
        goal = Goal(claim.formula, scope)
        for step in block.steps:
            match step:
                case Have():
                    self._have(step, scope)
                case Obtain():
                    exists = replace(step.claim, formula=deduction.existence(step.names, step.claim.formula))
                    proof = self.step("obtain", exists, scope, self._resolve(step.hints, scope))
                    goal.obtain(Witness(step.names, step.claim.formula, proof))
                    scope.name(step.claim.label, [step.claim.formula])
                case Take():
                    self._take(step, goal)
        rest = Claim(goal.formula, block.end, claim.text)
        return goal.close(self._cases(block.cases, rest, scope) if block.cases else self.step(closing, rest, scope))

    def _inner_block(self, block: Block, claim: Claim, scope: Scope, closing: Kind) -> Fact:
        self._depth += 1
        proof = self.block(block, claim, scope, closing)
        self._depth -= 1
        return proof

    def _have(self, have: Have, scope: Scope) -> None:
        hints, formulas = self._resolve(have.hints, scope), [link.formula for link in have.links]
        if have.proof:
            whole = conjunction(formulas)
            text = " and ".join(link.text for link in have.links)
            proof = self._lemma(replace(have.links[0], formula=whole, text=text), have.proof, scope, hints)
            projections = deduction.projections(formulas)
            for formula in formulas:
                scope.learn(formula, deduction.cut(projections[formula], {whole: proof}) if projections else proof)
        else:
            inner = scope.inner() if have.whole else scope
            for link in have.links:
                inner.learn(link.formula, self.step("have", link, inner, hints))
            scope.defined = inner.defined
            for formula, proof in joined(formulas, have.whole.formula if have.whole else None):
                scope.learn(formula, inner.grounded(proof))
        scope.name(have.links[0].label, [have.whole.formula] if have.whole else formulas)

    def _lemma(self, claim: Claim, block: Block, scope: Scope, hints: Hints) -> Fact:
        """A `have` with a proof of its own. Its verdict stands before those of its steps."""
        place = len(self.steps)
        self.record(
            step := judge_definedness("have", claim, scope, self._options, Attempt(claim.formula, scope, hints))
        )
        proof = self._inner_block(block, claim, scope.inner(), "qed")
        if not step.is_faulty:
            step = leaning(step, *scope.leans_on(proof, claim.formula))
            if hints.fault:
                step = StepResult("have", claim, Verdict.UNPROVED, hints.fault)
            elif any(inner.is_faulty for inner in self.steps[place + 1 :]):
                finding = seek_counterexample(claim.formula, scope)
                if found := finding.counterexample:
                    step = StepResult("have", claim, Verdict.REFUTED, finding.reason, counterexample=found)
        self.steps[place] = replace(step, depth=self._depth)
        return scope.admit(claim.formula, step.line) if step.is_faulty else proof

    def _take(self, take: Take, goal: Goal) -> None:
        for name in take.names:
            if not goal.take(name):
                cause = f"cannot take any {name.data}: what is left to show is no `forall` over {show_type(name.type)}"
                raise InputError(cause, take.position)
        if take.induction and not goal.induct(take.names[0]):
            raise InputError("induction needs a claim about every natural number: `forall n : nat`", take.position)
        scope = goal.scope
        for claim in take.supposed:
            wanted = set(conjuncts(claim.formula))
            while wanted.difference(*map(conjuncts, scope.premises)) and goal.formula.op == "implies":
                goal.suppose_premise()
            if wanted.difference(*map(conjuncts, scope.premises)) and (
                claim.formula is negate(goal.formula) or not find_proof(claim.formula, scope, Effort.QUICK)
            ):
                goal.suppose_opposite()
            # What is supposed must follow from the goal's premises, or from its being false.
            scope.learn(claim.formula, self.step("suppose", claim, scope))
            scope.name(claim.label, [claim.formula])

    def _cases(self, cases: Sequence[Case], claim: Claim, scope: Scope) -> Fact:
        guards = [case.guard.formula for case in cases]
        text = " or ".join(case.guard.text for case in cases)
        cover = self.step("cases", Claim(disjunction(guards), cases[0].guard.position, text), scope)
        proofs = []
        for case in cases:
            self.record(judge_definedness("case", case.guard, scope, self._options))
            inner = scope.inner()
            inner.assume(case.guard.formula)
            inner.name(case.guard.label, [case.guard.formula])
            proofs.append(self._inner_block(case.block, claim, inner, "end"))
        return deduction.by_cases(guards, cover, proofs)
