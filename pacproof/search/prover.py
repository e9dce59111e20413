"""Proves one formula."""

from collections.abc import Iterable

from pacproof.kernel.terms import Term
from pacproof.logic.facts import Fact
from pacproof.logic.replay import lemma_of
from pacproof.search.effort import Budget, Effort
from pacproof.search.loop import by_lemmas
from pacproof.search.problem import TheoryLemma


def prove(
    goal: Term, hypotheses: Iterable[Term] = (), *, facts: Iterable[Fact] = (), effort: Effort = Effort.FULL
) -> Fact | None:
    """A clause of the goal and the negations of the hypotheses that were needed, if one is found.

    The facts may be used freely. A goal of FALSE asks for a contradiction.
    """
    known = [TheoryLemma(None, lemma_of(fact)) for fact in facts]
    return by_lemmas(goal, hypotheses, Budget(effort), [lambda _: known] if known else ())
