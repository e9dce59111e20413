"""What is tried on a formula about numbers after the search has failed, so that it slows no other proof."""

from collections.abc import Sequence
from contextlib import suppress

from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, negate
from pacproof.kernel.types import BOOL
from pacproof.logic.deduction import conjoin, discharge
from pacproof.logic.facts import Fact
from pacproof.logic.replay import Unreplayed, combine, lemma_of
from pacproof.logic.withheld import is_withheld
from pacproof.search.effort import Budget, Effort
from pacproof.search.loop import by_lemmas


def persist(goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
    """A clause of the goal and the negations of the hypotheses that were needed, if one is found."""
    with suppress(Rejected, Unreplayed):
        if (proof := _in_parts(goal, hypotheses, is_tried=True)) and not is_withheld(lemma_of(proof)):
            return proof
    return None


def _in_parts(goal: Term, given: Sequence[Term], is_tried: bool = False) -> Fact | None:
    """Each direction of an `iff`, and each part of an `and`, has a budget of its own."""
    from pacproof.search.reals.resorts import by_last_resorts

    if goal.op == "and":
        proofs = {}
        for part in goal.args:
            if not (proof := _in_parts(part, given)):
                return None
            proofs[part] = proof
        return conjoin(goal.args, proofs)
    if goal.op == "implies":
        proof = _in_parts(goal.args[1], [*given, goal.args[0]], is_tried)
        return proof and discharge(goal.args[:1], goal.args[1], proof)
    if goal.op == "eq" and goal.args[0].type == BOOL:
        left, right = goal.args
        if not ((forward := _in_parts(right, [*given, left])) and (backward := _in_parts(left, [*given, right]))):
            return None
        used = [literal for proof in (forward, backward) for literal in proof.clause if negate(literal) in given]
        return combine(dict.fromkeys([goal, *used]), forward, backward)
    return (None if is_tried else by_lemmas(goal, given, Budget(Effort.FULL))) or by_last_resorts(goal, given)
