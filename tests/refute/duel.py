"""Plays prover against refuter, and the evaluator against plain enumeration and against itself under a careless guide.

    python -m tests.refute.duel MINUTES [--seed SEED] [--rounds ROUND ...]

plays for that long, and exits with 1 at the first conflict. The round `library` alone ends after the last step.
"""

import argparse
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import cycle
from random import Random

from pacproof.checking.library import PRELUDE
from pacproof.evaluator.evaluation import Evaluator
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import negate
from pacproof.kernel.work import limited
from pacproof.notation.printing import show
from pacproof.refute.guide import Guide
from pacproof.refute.search import find_counterexample
from pacproof.search.context import Memory
from pacproof.search.effort import Effort
from pacproof.search.prover import prove
from tests.evaluator.careless_guide import CarelessGuide
from tests.evaluator.enumeration import enumerated
from tests.evaluator.statements import Statements
from tests.refute.steps import library_steps

WORK = 15_000


class Conflict(AssertionError):
    def __init__(self, cause, formula, model):
        super().__init__(f"{cause}: {show(formula)}\nin {model}")


def is_proved(goal, premises=()):
    with suppress(Rejected):
        return prove(goal, premises, memory=Memory(PRELUDE), effort=Effort.QUICK) is not None
    return False


class Duel:
    """Each round raises `Conflict`, or adds what it confirmed to the tally."""

    def __init__(self, seed):
        self.seed, self.random, self.tally = seed, Random(seed), Counter()

    def evaluated(self, formula, statements):
        """A random model, and the formula's truth in it, on which a good guide and a careless one must agree."""
        model, outcomes = statements.model(formula), set()
        for guide in Guide(model), CarelessGuide(statements, model):
            with limited(3 * WORK), suppress(Rejected):
                outcomes.add(Evaluator(model, guide, WORK).decide(formula))
        if {True, False} <= outcomes:
            raise Conflict("the guide changes the answer", formula, model)
        return model, next(iter(outcomes - {None}), None)

    def finite(self):
        statements = Statements(self.random, finite=True)
        formula = statements.formula(self.random.randint(2, 4))
        model, outcome = self.evaluated(formula, statements)
        expected = enumerated(formula, model)
        if {outcome, expected} == {True, False}:
            raise Conflict(f"the evaluator says {outcome}, and enumeration {expected}", formula, model)
        self.tally[f"finite: {expected} by enumeration, {outcome} by the evaluator"] += 1

    def valid(self):
        statements = Statements(self.random, finite=False)
        formula = statements.valid(self.random.randint(1, 3))
        model, outcome = self.evaluated(formula, statements)
        if outcome is False:
            raise Conflict("an instance of a law of logic is false", formula, model)
        self.tally[f"valid: {outcome}"] += 1

    def evaluator(self):
        """The prover gets whichever of a statement and its negation is false in a random model."""
        statements = Statements(self.random, finite=False)
        formula = statements.quantified(self.random.randint(1, 3))
        model, outcome = self.evaluated(formula, statements)
        if outcome is not None and is_proved(negate(formula) if outcome else formula):
            raise Conflict(f"the prover denies that this is {outcome}", formula, model)
        self.tally[f"evaluator: {outcome}"] += 1

    def both(self, label, formula, premises=(), is_true=False):
        for goal in formula, negate(formula):
            found, proved = find_counterexample(goal, premises).counterexample, is_proved(goal, premises)
            if found and (proved or (is_true and goal is formula)):
                raise Conflict("both proved and refuted", found.statement, found.model)
            self.tally[f"{label}: {'refuted' if found else 'proved' if proved else 'open'}"] += 1

    def refuter(self):
        self.both("refuter", Statements(self.random, finite=False).formula(self.random.randint(1, 3)))

    def library(self):
        steps = shuffled_steps(self.seed)
        self.both("library", *steps[self.tally["library steps"] % len(steps)], is_true=True)
        self.tally["library steps"] += 1


@cache
def shuffled_steps(seed):
    steps = list(library_steps())
    Random(seed).shuffle(steps)
    return steps


ROUNDS = ["finite"] * 150 + ["valid"] * 100 + ["evaluator"] * 25 + ["refuter"] * 2 + ["library"]


def main(seed, seconds, rounds):
    print(f"seed {seed}", flush=True)
    duel, end = Duel(seed), time.monotonic() + seconds
    try:
        for name in cycle(rounds):
            if time.monotonic() > end or (
                rounds == ["library"] and duel.tally["library steps"] == len(shuffled_steps(seed))
            ):
                break
            getattr(duel, name)()
    finally:
        print(*(f"{count:7} {outcome}" for outcome, count in sorted(duel.tally.items())), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float)
    parser.add_argument("--seed", type=int, default=Random().randrange(10**9))
    parser.add_argument("--rounds", nargs="+", choices=sorted(set(ROUNDS)), default=ROUNDS)
    options = parser.parse_args()
    main(options.seed, 60 * options.minutes, options.rounds)
