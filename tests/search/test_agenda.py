"""The agenda, with plug-ins that are made up for the purpose."""

import gc
import logging

import pytest

from pacproof.kernel.terms import negate
from pacproof.logic.facts import instance
from pacproof.logic.replay import lemma_of
from pacproof.search.agenda import Agenda
from pacproof.search.effort import Budget, Effort, Spent
from pacproof.search.problem import Branch, Core, Problem, Question, TheoryLemma
from pacproof.search.prover import prove
from tests.kernel.notation import term

GOAL = term("(le 0 (mul x x))")


def squares(branch, level):
    yield TheoryLemma(None, lemma_of(instance("square", term("x"))))


def endless(branch, level):
    while True:
        branch.problem.budget.spend(100)


def settled(costs, ceiling=100):
    agenda = Agenda(Problem(Budget(Effort.NORMAL), lambda *_: ()))
    agenda.schedule(costs)
    return agenda.settle(Question([negate(GOAL)], []), ceiling), agenda.tasks


def test_a_dearer_task_has_no_turn_if_a_cheaper_one_settles_the_question():
    answer, (dear, cheap) = settled({endless: [2], squares: [1]})
    assert isinstance(answer, Core)
    assert (dear.turns, cheap.turns, cheap.lemmas) == (0, 1, 1)


def test_a_task_that_wastes_work_gives_way():
    answer, (wasteful, _) = settled({endless: [1], squares: [8]})
    assert isinstance(answer, Core)
    assert 0 < wasteful.waste <= wasteful.work < Effort.NORMAL / 4


def test_a_task_at_the_ceiling_has_no_turn():
    assert isinstance(settled({squares: [5]}, ceiling=5)[0], Branch)


def test_the_budget_ends_a_search():
    with pytest.raises(Spent):
        settled({endless: [1]})


def test_the_statistics_of_each_task_are_logged(caplog):
    with caplog.at_level(logging.DEBUG, "pacproof.search"):
        assert prove(term("(le (mass D (lambda p point (and (A p) (B p)))) (mass D A))"))
    assert any(message.startswith("separations at") and " 1 lemmas" in message for message in caplog.messages)


def test_a_search_frees_its_solver_without_the_garbage_collector():
    gc.collect()
    gc.disable()
    try:
        before = sum(isinstance(thing, Problem) for thing in gc.get_objects())
        assert prove(term("(le (mass D (lambda p point (and (A p) (B p)))) (mass D B))"))
        assert prove(term("(le (mass D A) (mass D B))"), effort=Effort.QUICK) is None
        assert sum(isinstance(thing, Problem) for thing in gc.get_objects()) == before
    finally:
        gc.enable()
