"""The promise of the theorems: from the certified number of draws, the error exceeds eps at most delta of the time.

Hypothesis searches for a hard distribution. The verdict comes from fresh draws, so the search cannot bias it.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

import hypothesis
import numpy as np

from pacproof.learners.choices import Seeded, Tossed
from pacproof.learners.distributions import Number
from pacproof.learners.estimator import Labels, Learner, Mask, as_mask
from pacproof.learners.hard_laws import MISSES, Law, Recipe
from pacproof.learners.targets import Sample
from pacproof.learners.trial import Table, Violation, seed_generators
from pacproof.numerals import write_number

FALSE_ALARM = 1e-6
_PILOT_TRIALS, _FINALISTS, _FINAL_TRIALS = 12, 4, 60
_LEAST_TRIALS = 200


@dataclass(frozen=True)
class Promise:
    """`rests_on` names the theorem by which m draws are enough."""

    m: int
    eps: Fraction
    delta: Fraction
    rests_on: str

    @classmethod
    def certified(cls, family: str, eps: Number, delta: Number, **parameter: Any) -> "Promise":
        from pacproof.bounds.sizes import sample_size

        size = sample_size(family, eps=eps, delta=delta, **parameter)
        return cls(size.m, size.eps, size.delta, size.rests_on[0])

    def to_json(self) -> dict[str, Any]:
        numbers = {"eps": write_number(self.eps), "delta": write_number(self.delta)}
        return {"m": self.m, **numbers, "rests_on": self.rests_on, "false_alarm": FALSE_ALARM}


@dataclass(eq=False, kw_only=True)
class TooOften(Violation):
    """Of `trials` fits under the law, from `seed`, at least `alarm` fail. `sample` is the first that does."""

    law: Law
    promise: Promise
    seed: int
    trials: int
    alarm: int


class _Draw(NamedTuple):
    rows: Labels
    wrong: Mask | None  # None after a crash
    error: float  # as a share of eps
    failed: bool


def alarm_count(trials: int, delta: Fraction, chance: float) -> int:
    """The least k with P[Binomial(trials, delta) >= k] <= chance."""
    log_p, log_q = (math.log(p.numerator) - math.log(p.denominator) for p in (delta, 1 - delta))
    tail = 0.0
    for k in range(trials, 0, -1):
        log_ways = math.lgamma(trials + 1) - math.lgamma(k + 1) - math.lgamma(trials - k + 1)
        tail += math.exp(log_ways + k * log_p + (trials - k) * log_q)
        if tail > chance * 0.999:  # far more than rounding can lose
            return k + 1
    return 1


class Experiment:
    """Counts its `fits`, and the `crashes` among them. A crash gives no hypothesis, so it is a failure."""

    def __init__(self, learner: Learner, promise: Promise, laws: Callable[[Recipe], Law], seed: int) -> None:
        self._learner, self._promise, self._laws = learner, promise, laws
        self._seeds = Seeded(f"pac {seed}")
        self.fits = self.crashes = 0

    def run(self, examples: int) -> TooOften | None:
        trials = max(_LEAST_TRIALS, 2 * examples)
        # The first is the hardest for the ideal learner. Each has half of the chance of a false alarm.
        alarm = alarm_count(trials, self._promise.delta, FALSE_ALARM / 2)
        for searching in (False, True):
            recipe = self._search(max(2, examples // 12)) if searching else Recipe(MISSES[-1])
            if found := self._test(recipe, trials, alarm):
                # These further tests follow an alarm, so they add no false one.
                simpler = (replace(recipe, misses=misses) for misses in MISSES if misses < recipe.misses)
                return next(filter(None, (self._test(other, trials, alarm) for other in simpler)), found)
        return None

    def _search(self, count: int) -> Recipe:
        scores: dict[Recipe, float] = {}

        @hypothesis.seed(self._seeds.seed())
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            backend="hypothesis",
            suppress_health_check=list(hypothesis.HealthCheck),
            phases=[hypothesis.Phase.generate, hypothesis.Phase.target],
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(Tossed.strategy(Recipe.choose))
        def attempt(recipe: Recipe) -> None:
            if recipe not in scores:
                scores[recipe] = self._score(recipe, _PILOT_TRIALS)
            hypothesis.target(scores[recipe])

        attempt()
        finalists = sorted(scores, key=scores.__getitem__, reverse=True)[: min(_FINALISTS, count // 2)]
        return max(finalists, key=lambda recipe: self._score(recipe, _FINAL_TRIALS))

    def _score(self, recipe: Recipe, trials: int) -> float:
        """Failures are too rare to steer by, so errors that come close count a little."""
        draws = islice(self._draws(self._laws(recipe), self._seeds.seed()), trials)
        return sum(1 if draw.failed else draw.error / 10 for draw in draws) / trials

    def _test(self, recipe: Recipe, trials: int, alarm: int) -> TooOften | None:
        """An exact binomial test. It ends once the alarm is certain, or is not in sight: neither adds a false alarm."""
        law, seed, failures = self._laws(recipe), self._seeds.seed(), list[_Draw]()
        for done, draw in enumerate(islice(self._draws(law, seed), trials), 1):
            if draw.failed:
                failures.append(draw)
            if len(failures) == alarm:
                return self._too_often(law, seed, failures, done, trials)
            if done % _LEAST_TRIALS == 0 and len(failures) < self._promise.delta * done - 1:
                break
        return None

    def _draws(self, law: Law, seed: int) -> Iterator[_Draw]:
        generator, total = np.random.default_rng(seed), int(law.weights.sum())
        points: Table = law.points.astype(law.target.dtype)
        labels = law.target.contains(law.points).astype(np.int64)
        allowed = self._promise.eps * total
        while True:
            seed_generators(int(generator.integers(2**32)))
            rows = generator.choice(len(points), self._promise.m, p=law.weights / total)
            self.fits += 1
            try:
                model = self._learner()
                model.fit(points[rows], labels[rows])
                wrong = as_mask(model.predict(points.copy()), len(points), "its result") != labels
            except (Exception, SystemExit):
                self.crashes += 1
                yield _Draw(rows, None, math.inf, failed=True)
            else:
                weight = int(law.weights[wrong].sum())
                yield _Draw(rows, wrong, weight / float(allowed), weight > allowed)

    def _too_often(self, law: Law, seed: int, failures: list[_Draw], done: int, trials: int) -> TooOften:
        promise, first = self._promise, failures[0]
        crashes = sum(draw.wrong is None for draw in failures)
        crashed = f", counting {crashes} that crashed" if crashes else ""
        reason = (
            f"from m = {promise.m} draws, the error exceeds {write_number(promise.eps)} in {len(failures)} of "
            f"{done} fits{crashed}; delta allows {float(promise.delta * done):.3g}"
        )
        points = [tuple(row) for row in law.points.astype(law.target.dtype).tolist()]
        sample = Sample(law.target, tuple(points[row] for row in first.rows))
        point = None if first.wrong is None else points[first.wrong.argmax()]
        expected = None if point is None else int(law.target.contains(np.array([point]))[0])
        return TooOften(
            reason, sample, point, expected, law=law, promise=promise, seed=seed, trials=trials, alarm=len(failures)
        )
