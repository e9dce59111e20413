"""Whether a theorem's header is defined: its assumptions, each given those before it, and its number of draws."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pacproof.checking.attempts import find_proof
from pacproof.checking.judging import Options, judge_definedness
from pacproof.checking.results import StepResult
from pacproof.checking.scope import Scope
from pacproof.checking.statements import closed
from pacproof.checking.wording import brief, move_up
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import make
from pacproof.language.outline import Claim, Draw, Outline
from pacproof.language.sets import and_operands
from pacproof.logic.deduction import granted
from pacproof.search.effort import Effort


def read_header(empty: Scope, options: Options) -> tuple[Scope, list[StepResult]]:
    """A scope with the hypotheses, and the verdict on each that is not shown to be defined."""
    outline = empty.outline
    scope, faults = _in_workable_order(empty) if outline.is_lone else empty, []
    claims = [*_declarations(outline), *scope.outline.assumptions]
    for place, claim in enumerate(claims):
        stated = _closed(claim, outline)
        step = judge_definedness("assume", stated, scope, options)
        if step.is_faulty:
            later = _needed_first(stated, claims[place + 1 :], scope) if options.diagnose else []
            faults.append(replace(step, reason=f"{step.reason} {move_up(later, claim)}") if later else step)
            if not (outline.proof and options.diagnose):
                break
            admit_conditions(stated, scope)
        scope.assume(stated.formula)
        scope.name(claim.label, [claim.formula])
    return scope, faults


def can_be_drawn(draw: Draw) -> Claim:
    """A formula that is defined just where the draw is. The claim need not show this, if it has no `Pr`."""
    return Claim(make("eq", draw.law, draw.law), draw.position, draw.text)


def admit_conditions(claim: Claim, scope: Scope) -> None:
    """Go on as if the claim were defined. What needs that leans on its line."""
    for formula, _ in conditions(claim.formula):
        if formula not in scope.defined:
            scope.learn(formula, proof := scope.admit(formula, claim.position.line))
            scope.defined[formula] = proof


def _closed(claim: Claim, outline: Outline) -> Claim:
    return replace(claim, formula=closed(claim.formula, outline.draws))


def _declarations(outline: Outline) -> Iterator[Claim]:
    written = {part: claim for claim in outline.ranges for part in and_operands(claim.formula)}
    for formula in outline.declared:
        yield replace(written.get(formula, outline.claim), formula=formula)


def _is_defined(claim: Claim, scope: Scope) -> bool:
    """The proofs of the conditions go to `scope.defined`."""
    for formula, _ in conditions(claim.formula):
        if not (proof := scope.defined.get(formula) or find_proof(formula, scope, Effort.NORMAL)):
            return False
        scope.defined[formula] = proof
    return True


def _assume_defined(claims: Sequence[Claim], scope: Scope) -> list[Claim]:
    """Assume each claim as soon as it is seen to be defined. Gives those that were, in that order."""
    done: list[Claim] = []
    count = None
    while count != len(done):
        count = len(done)
        for claim in claims:
            if claim not in done and _is_defined(claim, scope):
                scope.assume(claim.formula)
                done.append(claim)
    return done


def _in_workable_order(trial: Scope) -> Scope:
    """An empty scope, whose outline has each assumption after those that make it defined."""
    outline = trial.outline
    for formula in outline.declared:
        trial.assume(formula)
    first = _assume_defined(outline.assumptions, trial)
    rest = [claim for claim in outline.assumptions if claim not in first]
    scope = Scope(replace(outline, assumptions=(*first, *rest)), trial.memory, trial.recall)
    scope.defined = trial.defined
    return scope


def _needed_first(claim: Claim, later: Sequence[Claim], header: Scope) -> list[Claim]:
    """The later assumptions, and parts of this one, that would make it defined."""
    scope, outline = header.inner(), header.outline
    parts = [replace(claim, formula=part, text=brief(part, outline.names)) for part in and_operands(claim.formula)[1:]]
    offered = _assume_defined([*parts, *(_closed(other, outline) for other in later)], scope)
    if not _is_defined(claim, scope):
        return []
    used = {given for formula, _ in conditions(claim.formula) for given in granted(scope.defined[formula], formula)}
    return [other for other in offered if other.formula in used and other.formula not in header.premises]
