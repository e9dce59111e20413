"""Steps put to the inequality prover alone, with its evidence replayed by the kernel."""

from pacproof.kernel.derivations import replay
from pacproof.kernel.terms import negate
from pacproof.language.reading import read_claim
from pacproof.logic.facts import steps_of
from pacproof.search.reals import strengthen


def checked(fact, goal, hypotheses):
    if fact:
        assert set(replay(steps_of(fact))[-1]) <= {goal, *map(negate, hypotheses)}
    return fact


def proof(claim, assume=(), ints=()):
    outline = read_claim(claim, assume, ints)
    goal, hypotheses = outline.claim.formula, [*outline.declared, *(given.formula for given in outline.assumptions)]
    return checked(strengthen(goal, hypotheses), goal, hypotheses)
