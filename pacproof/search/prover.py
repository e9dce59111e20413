"""Proves one formula: the agenda of attempts, which share one budget."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from pacproof.kernel.terms import FALSE, Term
from pacproof.logic.abbreviations import writing_out, written_out
from pacproof.logic.deduction import cut, granted
from pacproof.logic.facts import Fact
from pacproof.logic.replay import at_once, lemma_of
from pacproof.logic.shapes import is_elementary, nesting, subterms
from pacproof.logic.withheld import is_withheld
from pacproof.search.context import DISCRETE, PLAIN, Context, Memory, Reach, Search
from pacproof.search.effort import Budget, Effort, Part, Spent
from pacproof.search.goals import show
from pacproof.search.loop import by_lemmas
from pacproof.search.solvers import from_rules

# How far each effort goes backward from a goal, and the multiple of its budget that each try gets.
_REACHES: dict[Effort, list[tuple[Reach, float]]] = {
    Effort.QUICK: [(Reach(0, 0), 1), (Reach(1, 1), 1)],
    Effort.NORMAL: [(Reach(0, 0), 0.25), (Reach(1, 1), 0.6), (Reach(2, 2), 1)],
    Effort.FULL: [(Reach(2, 3), 1)],
}
_MAX_ROOM = 3
_LATE_REACHES = [(Reach(1, 1), 0.15), (Reach(2, 2), 0.2)]


def _needs_rules(formula: Term) -> bool:
    return any(part.op in DISCRETE for part in subterms(formula))


def _is_numeric(formula: Term) -> bool:
    return is_elementary(formula) and not _needs_rules(formula)


def prove(
    goal: Term,
    hypotheses: Iterable[Term] = (),
    *,
    memory: Memory | None = None,
    effort: Effort = Effort.FULL,
    part: Part = Part.WHOLE,
) -> Fact | None:
    """A clause of the goal and the negations of the hypotheses that were needed, if one is found.

    A goal of FALSE asks for a contradiction. The memory has the rules, and what earlier goals have shown with them.
    """
    given = {written_out(formula): formula for formula in hypotheses}
    proof = _prove(written_out(goal), tuple(given), memory, effort, part)
    if proof is None:
        return None
    used = [
        given[formula] for formula in granted(proof, written_out(goal)) if given.get(formula, formula) is not formula
    ]
    return writing_out(goal).backward(cut(proof, {written_out(f): writing_out(f).forward(None) for f in used}))


def _prove(goal: Term, given: tuple[Term, ...], memory: Memory | None, effort: Effort, part: Part) -> Fact | None:
    if memory is None or (all(map(_is_numeric, (goal, *given))) and not memory.rules.concerns(goal)):
        pause = memory.pause if memory else lambda: None
        return None if part is Part.DEEP else by_lemmas(goal, given, Budget(effort), before_z3=pause)
    memory.pause()
    search = Search(memory, Budget(effort), show)
    contexts: list[Context] = []
    # Each sum or mean takes its share of the budget on the way in.
    room = 1 if effort is Effort.QUICK else max(1, min(nesting(goal), _MAX_ROOM))

    def context() -> Context:
        contexts[:] = contexts or [Context(search, given)]
        return contexts[0]

    def by_loop() -> Fact | None:
        return by_lemmas(goal, given, Budget(effort), [partial(from_rules, context)])

    def by_rules(reaches: Sequence[tuple[Reach, float]]) -> Fact | None:
        for reach, share in reaches:
            search.budget = Budget(effort, share * room)
            with suppress(Spent):
                if (proof := context().show(goal, reach)) and not is_withheld(lemma_of(proof)):
                    return proof
        return None

    # The loop has the laws of masses, the union bound over a class among them.
    operators, reaches = {term.op for term in subterms(goal)}, _REACHES[effort]
    if goal.op == "or" and operators & DISCRETE:  # as a rule it says that some cases cover everything
        plain = [formula for formula in given if _is_numeric(formula)]
        if proof := by_lemmas(goal, plain, Budget(Effort.QUICK, 0.3)):
            return proof
    if memory.cited or operators & DISCRETE - ({"card"} if "mass" in operators else set()):
        proof = at_once(goal, given) or by_rules(reaches[part.value])
        return proof or (None if part is Part.SHALLOW else by_loop())
    if part is Part.DEEP:
        return None
    if memory.rules.concerns(goal):
        return at_once(goal, given) or by_rules(reaches[:1]) or by_loop() or by_rules(reaches[1:])
    if goal is FALSE:
        return by_loop()
    if any(map(_needs_rules, (goal, *given))):  # such facts slow the loop, and a plain goal seldom needs it
        later = () if effort is Effort.QUICK else reaches[effort is Effort.NORMAL :]
        return by_rules([(PLAIN, 0.1 if later else 0.5)]) or by_loop() or by_rules(later)
    if effort is Effort.QUICK:
        return by_loop()
    # The rules seldom help here, so they wait until a counterexample has been looked for.
    if effort is Effort.NORMAL:
        return by_loop() or by_rules(reaches[:1])
    return by_rules(_LATE_REACHES) or by_loop()
