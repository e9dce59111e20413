"""The probability that a learner's error exceeds eps."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pacproof.errors import InputError
from pacproof.extras import require
from pacproof.interrupts import interruptible
from pacproof.learners.box import TightestBox
from pacproof.learners.distributions import Atoms, Distribution, Number, as_fraction
from pacproof.learners.elimination import LiteralElimination
from pacproof.learners.estimator import Learner, check_learner
from pacproof.learners.hull import ConvexHull
from pacproof.learners.targets import Box, Conjunction, Target
from pacproof.learners.task import Task
from pacproof.numerals import whole_number

MAX_M = 10**15


@dataclass(frozen=True)
class FailureProbability:
    """Pr(error > eps). If it is exact, up to floating point, then `low` and `high` equal `value`.

    If it is simulated they are its Clopper-Pearson interval. `test_points` is not 0 when the error of each
    hypothesis was itself estimated on that many points, which the interval does not allow for.
    """

    value: float
    low: float
    high: float
    method: Literal["exact", "simulated"] = "exact"
    trials: int = 0
    confidence: float = 1.0
    test_points: int = 0

    def __str__(self) -> str:
        if self.method == "exact":
            return f"{self.value:.4g} (exact)"
        interval = f"{self.confidence * 100:g}% interval {self.low:#.3g} to {self.high:#.3g}"
        caveat = f"; errors estimated on {self.test_points:,} points" if self.test_points else ""
        return f"{self.value:.3g} (simulated, {self.trials:,} trials, {interval}{caveat})"


@interruptible
def failure_probability(
    learner: Learner,
    distribution: Distribution,
    *,
    m: int,
    eps: Number,
    target: Target | None = None,
    method: Literal["auto", "exact", "simulate"] = "auto",
    trials: int | None = None,
    seed: int = 0,
    confidence: float = 0.99,
) -> FailureProbability:
    """Pr(error > eps) after m draws labelled by `target`, which by default holds every point.

    "auto" is exact where a formula or a sum over at most 13 atoms applies to a shipped learner, and simulates
    otherwise. "exact" on atoms takes your word that your own learner depends only on the set of points seen.
    `trials` defaults to 100,000 where the box learner runs in bulk, and to 1,000 where each trial is a `fit`.

    >>> from pacproof.learners import Uniform
    >>> print(failure_probability(TightestBox, Uniform(2), m=30, eps=0.1))
    0.6232 (exact)
    """
    require("a failure probability", "scipy", "tqdm")
    from tqdm import tqdm

    from pacproof.learners import exact, simulation

    task = _task(learner, distribution, target, eps)
    m = whole_number("m", m, 0, MAX_M)
    if method not in ("auto", "exact", "simulate"):
        raise InputError(f"method must be auto, exact or simulate, not {method!r}")
    if method == "exact" or (method == "auto" and learner in (TightestBox, LiteralElimination, ConvexHull)):
        value = exact.exact_failure(task, m)
        if value is not None:
            return FailureProbability(value, value, value)
        if method == "exact":
            raise InputError('no formula is known for this learner and distribution; use method="simulate"')

    if trials is None:
        trials = 100_000 if simulation.runs_in_bulk(task) else 1_000
    trials = whole_number("trials", trials, 1, MAX_M)
    if not 0 < confidence < 1:
        raise InputError(f"confidence must lie strictly between 0 and 1, not {confidence}")
    generator = np.random.default_rng(whole_number("seed", seed, 0))
    failures = 0
    # disable=None shows the bar only on a terminal.
    with tqdm(total=trials, desc=f"simulating m = {m}", unit="trial", disable=None, leave=False, delay=0.5) as bar:
        for size, failed in simulation.simulate(task, m, trials, generator):
            failures += failed
            bar.update(size)
    low, high = simulation.clopper_pearson(failures, trials, confidence)
    test_points = simulation.TEST_POINTS if simulation.estimates_error(task) else 0
    return FailureProbability(failures / trials, low, high, "simulated", trials, confidence, test_points)


def _task(learner: Learner, distribution: Distribution, target: Target | None, eps: Number) -> Task:
    check_learner(learner)
    if not isinstance(distribution, Distribution):
        raise InputError(f"the distribution must be a Uniform, a PlusSign or Atoms, not {distribution!r}")
    if target is None:
        target = Box([-math.inf] * distribution.dim, [math.inf] * distribution.dim)
    if not isinstance(target, Target):
        raise InputError(f"the target must be a Box, a Conjunction or a Polyhedron, not {target!r}")
    if target.dim != distribution.dim:
        raise InputError(f"the target has {target.dim} dimensions, but the distribution has {distribution.dim}")
    if isinstance(target, Conjunction) and not (
        isinstance(distribution, Atoms) and np.isin(distribution.points, (0, 1)).all()
    ):
        raise InputError("a conjunction needs Atoms whose coordinates are all 0 or 1")
    accuracy = as_fraction(eps, "eps")
    if not 0 < accuracy < 1:
        raise InputError(f"eps must lie strictly between 0 and 1, not {eps}")
    return Task(learner, distribution, target, accuracy)
