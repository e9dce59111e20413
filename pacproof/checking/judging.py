"""The verdict on one step: its definedness, a proof, a counterexample, and a harder try at a proof."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from pacproof.checking.attempts import Attempt, Hints
from pacproof.checking.cache import Cache
from pacproof.checking.results import Kind, StepResult, Verdict
from pacproof.checking.scope import Scope
from pacproof.checking.statements import closed
from pacproof.checking.suggestions import missing_condition, suggestion
from pacproof.checking.wording import lines_of, not_shown_defined
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.definedness import Condition, conditions
from pacproof.kernel.derivations import ProofOf
from pacproof.kernel.terms import Term
from pacproof.language.outline import Claim
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import is_elementary
from pacproof.refute.random_models import tries_of_values
from pacproof.search.effort import Effort

if TYPE_CHECKING:
    from pacproof.refute.counterexamples import Finding
    from pacproof.refute.wording import Vocabulary

NO_HINTS = Hints()
_FIRST_TRIES, _TRIES = 2, 6
_BEFORE_Z3, _GLANCE_AFTER, _LOOK_AFTER = -1, 30_000, 200_000  # in the search's units of work


@dataclass(frozen=True)
class Options:
    """Without `diagnose`, no counterexample is sought and the first failed step ends the check.

    `bounded` is the K of `--bounded`. `on_step` is told of each step as its check begins. `proof_of` has the
    proofs of the laws that are no axioms. Without a `cache`, every step is searched. For a step that `doubts`
    accepts, a counterexample is sought before a proof.
    """

    diagnose: bool = True
    bounded: int | None = None
    on_step: Callable[[Claim], None] | None = None
    proof_of: ProofOf = proof_of_lemma
    cache: Cache | None = None
    doubts: Callable[[Claim, Scope], bool] | None = None


class Judgement(NamedTuple):
    step: StepResult
    proof: Fact | None


def _vocabulary(scope: Scope) -> "Vocabulary":
    from pacproof.refute.wording import Vocabulary

    return Vocabulary({draw.sample: draw.law for draw in scope.outline.draws}, scope.outline.functions)


def _finding(find: Callable[..., "Finding"], goal: Term, context: list[Term], scope: Scope, *key: object) -> "Finding":
    """The search for a counterexample depends on nothing but these, so a cache may keep its outcome in memory."""
    outline, vocabulary = scope.outline, _vocabulary(scope)
    search = partial(find, goal, context, fixed=outline.fixed, names=outline.names, vocabulary=vocabulary)
    words = *outline.names.items(), *vocabulary.laws.items(), *vocabulary.functions
    return scope.recall.kept((key, goal, tuple(context), outline.fixed, words), search) if scope.recall else search()


def seek_counterexample(goal: Term, scope: Scope) -> "Finding":
    from pacproof.refute.search import find_counterexample

    outline, context, drawn = scope.outline, scope.context(goal), list[Term]()
    if outline.draws and all(premise in scope.guards for premise in context if scope.has_sample(premise)):
        # In this form the claim's counterexample serves for the theorem too.
        drawn = [draw.sample for draw in outline.draws if draw.sample in goal.free]
        goal, context = closed(goal, outline.draws), [premise for premise in context if not scope.has_sample(premise)]
    question = (goal, *context)
    if question not in scope.findings:
        scope.findings[question] = _finding(
            partial(find_counterexample, closed_over=drawn), goal, context, scope, *drawn
        )
    return scope.findings[question]


def judge_definedness(
    kind: Kind, claim: Claim, scope: Scope, options: Options, attempt: Attempt | None = None
) -> StepResult:
    """The proofs of the conditions go to `scope.defined`."""
    search = attempt or Attempt(claim.formula, scope, NO_HINTS)

    def is_open(condition: Condition, effort: Effort) -> bool:
        if condition.formula not in scope.defined and (proof := search.condition(condition.formula, effort)):
            scope.defined[condition.formula] = proof
        return condition.formula not in scope.defined

    needed = conditions(claim.formula)
    if [condition for condition in needed if is_open(condition, Effort.NORMAL)] and options.diagnose:
        from pacproof.refute.search import find_undefined

        outline, context = scope.outline, scope.context(claim.formula)
        if kind == "draw":
            # No sample has a size that is not natural, so there what is assumed of every sample holds.
            of_samples = {closed(a.formula, outline.draws) for a in outline.assumptions if scope.has_sample(a.formula)}
            context = [premise for premise in context if premise not in of_samples]
        finding = _finding(find_undefined, claim.formula, context, scope, "undefined")
        if finding.counterexample:
            return StepResult(kind, claim, Verdict.UNDEFINED, finding.reason, counterexample=finding.counterexample)
    for condition in needed:
        if scope.recall and condition.formula not in scope.defined:
            scope.recall.catch_up()
        if is_open(condition, Effort.FULL):
            return StepResult(
                kind,
                claim,
                Verdict.UNPROVED,
                not_shown_defined(condition.cause, scope.outline.names, missing_condition(condition.formula, scope)),
            )
    lines = [line for formula, _ in needed for line in scope.leans_on(scope.defined[formula], formula)]
    return leaning(StepResult(kind, claim, Verdict.PROVED), *lines)


def leaning(step: StepResult, *lines: int) -> StepResult:
    """A step that was shown, perhaps with the help of the failed ones on these lines."""
    if not lines:
        return step
    leans_on = tuple(sorted({*step.leans_on, *lines}))
    reason = f"This follows, but it leans on {lines_of(leans_on)}, which failed."
    return replace(step, verdict=Verdict.UNPROVED, reason=reason, leans_on=leans_on)


class _False(Exception):
    """The step that is being searched has a counterexample."""


def _first_proof(step: StepResult, scope: Scope, options: Options, attempt: Attempt) -> Fact | None:
    """A search that goes on for long pauses twice: for a brief look for a counterexample, and later for a full one.

    One that fails spends its whole budget, so a lone claim about numbers is first tried at a few values, and at
    more before Z3 starts.
    """
    formula = step.claim.formula
    tries = tries_of_values(list(scope.premises), formula, _TRIES if formula.free else 1)

    def try_values(count: int) -> None:
        if any(islice(tries, count)):
            raise _False

    def glance() -> None:
        from pacproof.refute.search import looks_false

        if looks_false(formula, scope.context(formula)):
            look()

    def look() -> None:
        if seek_counterexample(formula, scope).counterexample:
            raise _False

    pauses: dict[int, Callable[[], None]] = {_GLANCE_AFTER: glance, _LOOK_AFTER: look} if options.diagnose else {}
    if is_lone := options.diagnose and step.kind == "show" and is_elementary(formula):
        pauses[_BEFORE_Z3] = partial(try_values, _TRIES)
    with suppress(_False), scope.memory.pausing(pauses):
        if is_lone:
            try_values(_FIRST_TRIES)
        if options.diagnose and options.doubts and options.doubts(step.claim, scope):
            look()
        return attempt.proof(Effort.NORMAL)
    return None


def judge_truth(step: StepResult, scope: Scope, options: Options, attempt: Attempt) -> Judgement:
    """Go on with a step whose terms are defined."""
    formula = step.claim.formula
    proof, searched = None if attempt.fault else _first_proof(step, scope, options, attempt), ""
    if proof is None and options.diagnose:
        finding = seek_counterexample(formula, scope)
        if finding.counterexample:
            reason = " ".join([finding.reason, *attempt.unmet, attempt.fault]).strip()
            refuted = StepResult(step.kind, step.claim, Verdict.REFUTED, reason, counterexample=finding.counterexample)
            return Judgement(refuted, None)
        searched = finding.reason
    if proof is None and not attempt.fault:
        if scope.recall:
            scope.recall.catch_up()
        proof = attempt.proof(Effort.FULL)
    if proof is None:
        cause = attempt.fault or " ".join(attempt.unmet) or "The search found no proof within its budget."
        if options.diagnose and not attempt.fault:
            cause = " ".join(filter(None, [cause, missing_condition(formula, scope) or suggestion(step.claim, scope)]))
        return Judgement(StepResult(step.kind, step.claim, Verdict.UNPROVED, f"{cause} {searched}".strip()), None)
    return Judgement(leaning(replace(step, evidence=attempt.evidence), *scope.leans_on(proof, formula)), proof)


def judge_step(kind: Kind, claim: Claim, scope: Scope, options: Options, hints: Hints) -> Judgement:
    def judge(may_search: bool) -> Judgement:
        chosen = options if may_search else replace(options, diagnose=False)
        step, attempt = StepResult(kind, claim, Verdict.PROVED), Attempt(claim.formula, scope, hints)
        if kind in ("have", "obtain", "suppose"):
            step = judge_definedness(kind, claim, scope, chosen, attempt)
        if step.is_faulty:
            return Judgement(step, None)
        step, proof = judge_truth(step, scope, chosen, attempt)
        return Judgement(_with_second_opinion(step, scope, options.bounded) if options.bounded else step, proof)

    if scope.recall is None:
        return judge(True)
    names = claim.formula.key, [law.name for law, _ in hints.laws], [rule.name for rule in hints.rules]
    return scope.recall.step(names, judge, lambda judgement: judgement.proof is not None)


def _with_second_opinion(step: StepResult, scope: Scope, size: int) -> StepResult:
    """Check a geometric step on every instance up to that size. This can refute, and never proves."""
    from pacproof.refute.bounded import check_bounded

    formula, outline = step.claim.formula, scope.outline
    finding = check_bounded(formula, scope.context(formula), size, fixed=outline.fixed, names=outline.names)
    if finding is None:
        return step
    if finding.counterexample is None:
        return replace(step, bounded=finding.reason)
    step = replace(step, bounded=f"a counterexample with at most {size} points")
    if step.verdict == Verdict.REFUTED:
        return step
    found = finding.counterexample
    return replace(step, verdict=Verdict.REFUTED, reason=finding.reason, counterexample=found, leans_on=())
