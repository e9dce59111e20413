"""The climbs that are made for one problem, from few atoms to many, and what their failure suggests."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from pacproof.evaluator.models import Model
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL
from pacproof.refute.climbing import Climb
from pacproof.refute.floats import Unsupported, counts_draws
from pacproof.refute.genes import Genome, Stage
from pacproof.refute.problems import Problem, subterms
from pacproof.refute.ranges import ranges
from pacproof.refute.wording import decimal, listed

# The share of work of each stage, in millions of array elements.
_NUMBERS = {Stage(1): 80}
_SETS = {Stage(2): 80, Stage(3): 150, Stage(4): 200, Stage(5): 200, Stage(7): 200}
_COUNTS = {
    Stage(2, 12, 12): 100,
    Stage(3, 5, 5): 120,
    Stage(6, 2, 2): 120,
    Stage(2, 200, 4000): 200,
    Stage(4, 6, 6): 150,
    Stage(3, 24, 24): 150,
}
_SECOND_TRIES = [(Stage(atoms), 250) for atoms in (4, 5, 3, 4, 5)]
_LARGE_COUNTS = Stage(2, 1000, 4000), 200
_WITHOUT_MASSES = 0.4  # of that work, where the goal has no masses to tune
_FEW = Stage(3)
_CLOSE = -0.01  # a score


class Restarts:
    def __init__(self, problem: Problem, rivals: int) -> None:
        """The work is shared with the rivals, the other ways in which the goal may fail."""
        self._problem, self._share = problem, 1e6 / rivals**0.7
        self._ranges = ranges(problem)
        self._is_numeric = all(name.type == REAL for name in problem.variables)
        if not self._is_numeric and not any(part.op in ("mass", "expect") for part in subterms(problem.wanted)):
            self._share *= _WITHOUT_MASSES
        self._best, self._touching = -np.inf, list[Model]()
        self.tried = self.atoms = 0

    @property
    def is_feasible(self) -> bool:
        return self._best >= -1

    def _stages(self) -> Iterator[tuple[Stage, int]]:
        binders = [part for part in subterms(*self._problem.constraints) if part.op == "lambda"]
        counted = any(part.data.name == "sample" and counts_draws(part) for part in binders)
        for stage, work in (_NUMBERS if self._is_numeric else _COUNTS if counted else _SETS).items():
            is_large = stage.steps < stage.most and not self.is_feasible
            yield stage, work
            if is_large and self.is_feasible:  # the assumptions allow only large samples, so these deserve more care
                yield _LARGE_COUNTS
        # Few models meet an equation between masses, so one climb often ends on a poor layout.
        equations = [given for given in self._problem.given if given.op == "eq"]
        if not counted and any(side.op == "mass" for equation in equations for side in equation.args):
            yield from _SECOND_TRIES

    def candidates(self) -> Iterator[Model]:
        with np.errstate(all="ignore"):  # a value outside its domain is NaN, and meets no constraint
            yield from self._climbs()

    def _climb(self, stage: Stage, work: int, seed: int) -> Climb:
        return Climb(Genome(self._problem, self._ranges, stage), int(work * self._share), seed)

    def _climbs(self) -> Iterator[Model]:
        retries = [101, 102, 103]  # seeds
        for seed, (stage, work) in enumerate(self._stages()):
            try:
                climb = self._climb(stage, work, seed)
                for model in filter(None, climb.candidates()):
                    # The goal now looks false, so it is worth trying again for a counterexample that is easy to read.
                    while stage.atoms > _FEW.atoms and not stage.steps and retries:
                        yield from filter(None, self._climb(_FEW, _SETS[_FEW], retries.pop()).candidates())
                    yield model
                if self._is_numeric and climb.best > _CLOSE:
                    nearest = list(filter(None, climb.nearest()))
                    self._touching = nearest if abs(climb.best) < 1e-9 else []
                    yield from nearest
            except Unsupported:
                if not self.tried:
                    raise
                continue  # this stage is too large
            self.tried, self.atoms = self.tried + climb.tried, max(self.atoms, stage.atoms)
            self._best = max(self._best, climb.best)

    def hint(self, shown: Sequence[Term]) -> str:
        """Why there may be a counterexample all the same."""
        if not self._problem.allows_equality:
            return ""
        if self._touching and any(_is_irrational(value) for value in self._touching[-1].values.values()):
            place = listed([f"{name.data} = {decimal(self._touching[-1].values[name], 5)}" for name in shown])
            return f"It seems to fail only at an irrational point, near {place}, where its two sides are equal."
        if not self._is_numeric and self._best > _CLOSE:
            return (
                "The two sides come within 2% of each other, so they may be equal for a distribution without atoms, "
                "which no finite model can show. A strict inequality would then be false."
            )
        return ""


def _is_irrational(number: Fraction | Term) -> bool:
    """Whether it is of ordinary size and near no simple fraction, unlike a limit at the end of a range."""
    if isinstance(number, Term):
        return True
    return 1e-3 < abs(number) < 1e4 and abs(number - number.limit_denominator(20)) > 1e-3
