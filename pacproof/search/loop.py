"""The lemma loop: adds the lemmas that a model breaks, cheapest first, until Z3 has no model left."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import FALSE, Term, negate
from pacproof.logic.facts import Fact
from pacproof.logic.replay import Unreplayed, at_once, combine, lemma_of
from pacproof.logic.shapes import atom_of, is_elementary
from pacproof.logic.withheld import is_withheld
from pacproof.search.agenda import Agenda
from pacproof.search.effort import Budget, Effort, Spent
from pacproof.search.problem import Branch, Core, Problem, Question, TheoryLemma
from pacproof.search.theories import arithmetic, equality, inequalities, integers, probability, quantifiers, triggers
from pacproof.search.theories.measure import Measure
from pacproof.search.theories.samples import constant_samples

Theory = Callable[[Branch], Iterable[TheoryLemma]]

_LOG = logging.getLogger("pacproof.search")
_LOGIC = 4  # what costs less is asked at each point of a set, too
_CEILINGS = {Effort.QUICK: 20, Effort.NORMAL: 40, Effort.FULL: 60}


def _agenda(problem: Problem, theories: Sequence[Theory]) -> Agenda:
    def given(branch: Branch, _: int) -> Iterable[TheoryLemma]:
        return (lemma for theory in theories for lemma in theory(branch))

    agenda = Agenda(problem)
    measure = Measure(partial(agenda.settle, ceiling=_LOGIC), every_choice=False)
    thorough = Measure(partial(agenda.settle, ceiling=_CEILINGS[Effort.QUICK]), every_choice=True)
    agenda.schedule(
        {
            quantifiers.witnesses: [0],
            arithmetic.closed_comparisons: [1],
            integers.integrality: [1],
            triggers.laws: [1, 15, 30],
            probability.quantiles: [1],
            quantifiers.matched_instances: [1, 13, 30, 42],
            equality.congruences: [2, 16],
            integers.rounding: [2, 14, 28],
            quantifiers.shallow_instances: [2],
            given: [3],
            probability.bounds: [4, 7, 26],
            triggers.order: [4, 17],
            measure.twins: [5],
            measure.separations: [6, 12, 23, 27],
            arithmetic.signs: [9, 17],
            arithmetic.products: [10, 18],
            inequalities.whole_goal: [5, 21],
            inequalities.projections: [11, 24],
            quantifiers.enumerated_instances: [13, 32, 41],
            thorough.separations: [22],
            constant_samples: [29],
        }
    )
    return agenda


def _search(goal: Term, hypotheses: Sequence[Term], budget: Budget, theories: Sequence[Theory]) -> Fact | None:
    agenda = _agenda(Problem(budget, triggers.definitions), theories)
    try:
        answer = agenda.settle(Question([] if goal is FALSE else [negate(goal)], hypotheses), _CEILINGS[budget.effort])
        return answer.evidence() if isinstance(answer, Core) else None
    except (Spent, Unreplayed, Rejected):
        return None
    finally:
        while agenda.tasks:  # they refer to the agenda, and such a circle would keep Z3's megabytes alive
            if (task := agenda.tasks.pop(0)).work:
                _LOG.debug("%s", task)


def by_lemmas(
    goal: Term,
    hypotheses: Iterable[Term],
    budget: Budget,
    theories: Sequence[Theory] = (),
    before_z3: Callable[[], None] = lambda: None,
) -> Fact | None:
    """A clause of the goal and the negations of the hypotheses that were needed, if one is found.

    A goal of FALSE asks for a contradiction. The budget is charged, and its effort says how far to go. The caller's
    `theories` run among the cheap plug-ins of logic.
    """
    given = tuple(dict.fromkeys(hypotheses))
    if goal in given:
        return combine([goal, negate(goal)])
    found = at_once(goal, given)
    if found is None and goal.free and all(map(is_elementary, (goal, *given))):
        from pacproof.search.reals import by_algebra  # late, as many proofs need none of it

        found = by_algebra(goal, given)
    elif found is None and not goal.free and is_elementary(goal) and comparison(atom_of(goal)):
        found = fact if (fact := arithmetic.decided(atom_of(goal))) and fact.clause == (goal,) else None
    if found and not is_withheld(lemma_of(found)):
        return found
    before_z3()
    return _search(goal, given, budget, theories)
