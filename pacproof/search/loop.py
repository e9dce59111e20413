"""The lemma loop: adds the lemmas that a model breaks, cheapest first, until Z3 has no model left."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import FALSE, Term, negate
from pacproof.logic.facts import Fact
from pacproof.logic.replay import Unreplayed, at_once, combine, lemma_of
from pacproof.logic.shapes import is_elementary, is_linear, subterms
from pacproof.logic.withheld import is_withheld
from pacproof.search.effort import Budget, Effort, Spent
from pacproof.search.problem import Branch, Core, Problem, Question, Stage, TheoryLemma
from pacproof.search.stages import ONLY_ARITHMETIC, ONLY_LOGIC, nested_measure, settle, stages_for
from pacproof.search.theories.definitions import definitions

MAX_FAILED_INEQUALITIES = 2
ANALYSIS_WORK = 15_000


@lru_cache(maxsize=8)
def _strengthen(goal: Term, hypotheses: tuple[Term, ...]) -> Fact | None:
    # Loaded late, as many proofs need none of it.
    from pacproof.search.reals import strengthen

    return strengthen(goal, hypotheses, lambda side, given: by_lemmas(side, given, Budget(Effort.QUICK)))


def _by_algebra(goal: Term, hypotheses: tuple[Term, ...]) -> Fact | None:
    from pacproof.search.reals import by_algebra

    return by_algebra(goal, hypotheses)


def _whole_goal(goal: Term, hypotheses: tuple[Term, ...], _: Branch) -> Iterator[TheoryLemma]:
    if fact := _strengthen(goal, hypotheses):
        yield TheoryLemma(None, lemma_of(fact))


def _hard_inequalities(failed: set[Term], branch: Branch) -> Iterator[TheoryLemma]:
    """Hands the arithmetic that is left of a goal, once its logic and its measure are done, to the analysis."""
    given = [literal for literal in branch.literals if not branch.depth(literal)]
    given = [literal for literal in given if comparison(literal) or literal.op == "int"]
    near = [literal for literal in given if literal in branch.near and literal.op != "int"]
    if near and not all(map(is_linear, given)):
        target = min(near, key=lambda literal: (literal.op == "eq", branch.generation(literal), is_linear(literal)))
        if len(failed) < MAX_FAILED_INEQUALITIES and target not in failed:
            branch.problem.budget.spend(ANALYSIS_WORK)
            others = [literal for literal in (*near, *given) if literal is not target]
            if fact := _strengthen(negate(target), tuple(dict.fromkeys(others))):
                yield TheoryLemma(None, lemma_of(fact))
            else:
                failed.add(target)


def _settled(goal: Term, hypotheses: Sequence[Term], problem: Problem, stages: Sequence[Stage]) -> Fact | None:
    try:
        answer = settle(problem, stages, Question([] if goal is FALSE else [negate(goal)], hypotheses))
        return answer.evidence() if isinstance(answer, Core) else None
    except (Spent, Unreplayed, Rejected):
        return None


def _narrow_searches(goal: Term, hypotheses: tuple[Term, ...]) -> Iterator[tuple[Problem, list[Stage], Sequence[Term]]]:
    """One kind of reasoning can use up a budget before the kind that is needed has its turn. Each gets a try alone."""
    for stages in (ONLY_ARITHMETIC, ONLY_LOGIC):
        yield Problem(Budget(Effort.QUICK), definitions), stages, hypotheses
    if any(part.op == "mass" and part.reach for part in subterms(goal)):
        # Facts about every sample are costly, so they are left out at first.
        plain = [h for h in hypotheses if not (h.op == "forall" and h.args[0].type.args[0].name == "sample")]
        for given in dict.fromkeys([tuple(plain), hypotheses]):
            problem = Problem(Budget(Effort.NORMAL, share=0.4), definitions)
            yield problem, nested_measure(problem), given


def _search(goal: Term, hypotheses: tuple[Term, ...], budget: Budget, theories: Sequence[Stage]) -> Fact | None:
    problem, effort = Problem(budget, definitions), budget.effort
    if is_elementary(goal):
        early = [partial(_whole_goal, goal, hypotheses)] * (goal is not FALSE)
        return _settled(goal, hypotheses, problem, stages_for(problem, theories, early=early))
    late = [partial(_hard_inequalities, set())] * (effort is Effort.FULL)
    found = _settled(goal, hypotheses, problem, stages_for(problem, theories, late=late))
    if found or effort is not Effort.NORMAL or budget.left >= 0:
        return found
    tries = (
        _settled(goal, given, narrow, [*theories, *stages])
        for narrow, stages, given in _narrow_searches(goal, hypotheses)
    )
    return next(filter(None, tries), None)


def by_lemmas(goal: Term, hypotheses: Iterable[Term], budget: Budget, theories: Sequence[Stage] = ()) -> Fact | None:
    """A clause of the goal and the negations of the hypotheses that were needed, if one is found.

    A goal of FALSE asks for a contradiction. The budget is charged, and its effort says how far to go. The caller's
    `theories` run among the cheap stages of logic.
    """
    given = tuple(dict.fromkeys(hypotheses))
    if goal in given:
        return combine([goal, negate(goal)])
    found = at_once(goal, given)
    if found is None and goal.free and all(map(is_elementary, (goal, *given))):
        found = _by_algebra(goal, given)
    if found is None and budget.effort is Effort.FULL and is_elementary(goal):
        found = _strengthen(goal, given)
    return found if found and not is_withheld(lemma_of(found)) else _search(goal, given, budget, theories)
