"""Failure probabilities that a formula or a finite sum gives."""

import math
from collections import Counter
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache

import numpy as np
from scipy import special, stats

from pacproof.learners.box import TightestBox
from pacproof.learners.distributions import Atoms, PlusSign, Uniform
from pacproof.learners.targets import Box
from pacproof.learners.task import Task
from pacproof.numerals import context

MAX_ATOMS = 13
_MAX_TERMS = 200_000


def exact_failure(task: Task, m: int) -> float | None:
    """Pr(error > eps) for a learner that depends only on which points it has seen; None if no method applies."""
    law, eps = task.distribution, task.eps
    if isinstance(law, Atoms):
        return _on_atoms(task, m) if len(law.points) <= MAX_ATOMS else None
    if task.learner is not TightestBox or not isinstance(task.target, Box):
        return None
    if isinstance(law, Uniform):
        return _box_under_uniform(task.target, m, eps)
    if isinstance(law, PlusSign) and task.target_fills_cube and eps < Fraction(1, 2 * law.dim):
        return binomial_tail(2 * law.dim, m, float(eps))
    return None


def binomial_tail(k: int, m: int, eps: float) -> float:
    """P[Binomial(m, eps) < k]."""
    return float(special.betaincc(k, m - k + 1, eps)) if m >= k else 1.0


def _box_under_uniform(target: Box, m: int, eps: Fraction) -> float | None:
    sides = zip(np.clip(target.lower, 0, 1).tolist(), np.clip(target.upper, 0, 1).tolist(), strict=True)
    mass = math.prod(max(Fraction(str(high)) - Fraction(str(low)), Fraction(0)) for low, high in sides)
    if mass <= eps:
        return 0.0
    # Counts of positives further than this from their mean have no weight that a float can hold.
    reach = 0 if mass == 1 else 300 + int(40 * math.sqrt(m * mass * (1 - mass)))
    if reach > _MAX_TERMS:
        return None
    counts = np.arange(max(0, int(m * mass) - reach), min(m, int(m * mass) + reach) + 1)
    # Around k >= 2 points the box fills a product of d Beta(k - 1, 2) variables of the target. Its negative log
    # is Gamma(d, rate k - 1) + Gamma(d, rate k): a negative binomial mixture of Gamma(2d + j, rate k).
    d, k = target.dim, np.maximum(counts, 2).astype(np.float64)
    allowed = -math.log1p(-float(eps / mass))
    extra = np.arange(stats.nbinom.isf(1e-18, d, 1 - 1 / k[0]) + 30)[:, None]
    too_small = (stats.nbinom.pmf(extra, d, 1 - 1 / k) * special.gammaincc(2 * d + extra, k * allowed)).sum(axis=0)
    return min(1.0, float(stats.binom.pmf(counts, m, float(mass)) @ np.where(counts < 2, 1, too_small)))


def _on_atoms(task: Task, m: int) -> float:
    # The signs alternate, so the sum is taken with digits to spare below the smallest float.
    with localcontext(context(360)):
        total = sum(
            count * ((Decimal(mass.numerator) / mass.denominator) ** m if m else 1)
            for mass, count in _powers(task, m == 0)
        )
    return max(0.0, float(total))


@lru_cache(maxsize=16)
def _powers(task: Task, untrained: bool) -> list[tuple[Fraction, int]]:
    """Pairs (mass, count) with Pr(failure) = the sum of count * mass^m, by inclusion-exclusion."""
    atoms = task.distribution
    assert isinstance(atoms, Atoms)
    n = len(atoms.points)
    if untrained:
        return [(Fraction(1), int(task.fails_on_atoms(task.fit(atoms.points[:0]), atoms)))]
    subsets = np.arange(2**n)
    members = (subsets[:, None] >> np.arange(n)) & 1 == 1
    counts = np.array([0] + [task.fails_on_atoms(task.fit(atoms.points[seen]), atoms) for seen in members[1:]])
    masses = [Fraction(0)]
    for atom, mass in enumerate(atoms.masses):
        without = subsets[~members[:, atom]]
        counts[without] -= counts[without | 1 << atom]
        masses += [other + mass for other in masses]
    grouped: Counter[Fraction] = Counter()
    for mass, count in zip(masses, counts.tolist(), strict=True):
        grouped[mass] += count
    return [(mass, count) for mass, count in grouped.items() if count]
