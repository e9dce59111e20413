"""Walks through a proof for an editor: one that tells each verdict at once, and one that hurries to the edited step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pacproof.checking.attempts import Hints
from pacproof.checking.hints import Citable
from pacproof.checking.judging import NO_HINTS, Options
from pacproof.checking.results import Kind, StepResult
from pacproof.checking.scope import Scope
from pacproof.checking.walking import Walk
from pacproof.kernel.terms import Term, conjunction, negate
from pacproof.language.outline import Block, Claim, Have
from pacproof.logic.facts import Fact
from pacproof.lsp.places import Place
from pacproof.lsp.verdicts import Row


def _facts_used(proof: Fact, evidence: Fact, scope: Scope) -> tuple[Term, ...]:
    """The steps and the premises that it draws on itself, also to meet the assumptions of what it cites."""
    steps = {fact: formula for formula, fact in scope.derived.items()}
    used = dict.fromkeys(f for f in map(negate, evidence.clause) if f in scope.premises or f in scope.derived)
    seen, pending = {proof}, [proof]
    while pending:
        if (fact := pending.pop()) in steps:
            used[steps[fact]] = None
            continue
        if not fact.premises:
            used |= {negate(part): None for part in fact.clause if part in proof.clause}
        pending += (new := set(fact.premises) - seen)
        seen |= new
    return tuple(scope.as_stated(fact) for fact in used if fact in scope.premises or fact in scope.derived)


class Telling(Walk):
    """`tell` gets each verdict, and `on_reaching` the scope before each statement."""

    def __init__(
        self,
        places: Sequence[Place],
        tell: Callable[[Place, Row], None],
        on_reaching: Callable[[Place, Scope], None] | None,
        theorems: Mapping[str, Citable],
        options: Options,
    ) -> None:
        super().__init__(theorems, options)
        self._places = {(place.kind, place.position): place for place in places}
        self._tell, self._on_reaching = tell, on_reaching

    def _told(self, step: StepResult, uses: tuple[Term, ...] = ()) -> None:
        self._tell(self._places[step.kind, step.claim.position], Row(step, uses))

    def _reach(self, kind: Kind, claim: Claim, scope: Scope) -> None:
        if self._on_reaching:
            self._on_reaching(self._places[kind, claim.position], scope)

    def record(self, step: StepResult) -> None:
        super().record(step)
        if step.kind == "case":
            self._told(step)

    def step(self, kind: Kind, claim: Claim, scope: Scope, hints: Hints = NO_HINTS) -> Fact:
        if kind in ("obtain", "cases", "end", "qed"):
            self._reach(kind, claim, scope)
        proof, step = super().step(kind, claim, scope, hints), self.steps[-1]
        self._told(step, _facts_used(proof, step.evidence, scope) if step.evidence else ())
        return proof

    def _have(self, have: Have, scope: Scope) -> None:
        self._reach("have", have.links[0], scope)
        count = len(self.steps)
        super()._have(have, scope)
        if have.proof:
            self._told(self.steps[count])

    def resume(self, have: Have, scope: Scope) -> None:
        self._have(have, scope)


class Arrived(Exception):
    """The edited steps have their verdicts."""


class Hurrying(Telling):
    """Judges only the steps at its places, and takes those before them on trust.

    A counterexample needs none of these. A proof is no more than a good sign, and never leaves this walk.
    """

    def block(self, block: Block, claim: Claim, scope: Scope, closing: Kind) -> Fact:
        scope.recall = None  # a search that lacks the side goals of earlier ones must leave no failure in the cache
        return super().block(block, claim, scope, closing)

    def record(self, step: StepResult) -> None:
        self.steps.append(step)

    def step(self, kind: Kind, claim: Claim, scope: Scope, hints: Hints = NO_HINTS) -> Fact:
        if (kind, claim.position) not in self._places:
            proof = scope.admit(claim.formula, claim.position.line)
            scope.failures.clear()
            return proof
        proof = super().step(kind, claim, scope, hints)
        del self._places[kind, claim.position]
        if not self._places:
            raise Arrived
        return proof

    def _have(self, have: Have, scope: Scope) -> None:
        _, target = next(iter(self._places))
        if have.proof and have.proof.end > target:
            self.block(have.proof, replace(have.links[0], formula=_whole(have)), scope.inner(), "qed")
        is_target = ("have", have.links[-1].position) in self._places
        Walk._have(self, have if is_target else replace(have, proof=None, hints=()), scope)


def _whole(have: Have) -> Term:
    return conjunction([link.formula for link in have.links])
