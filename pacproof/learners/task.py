"""A learning task: who learns what, under which distribution, to what accuracy."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm

import numpy as np

from pacproof.errors import InputError
from pacproof.learners.distributions import Atoms, Distribution
from pacproof.learners.estimator import Classifier, Floats, Learner, Mask, as_mask, name_of
from pacproof.learners.targets import Box, Target


@dataclass(frozen=True)
class Task:
    learner: Learner
    distribution: Distribution
    target: Target
    eps: Fraction

    def fit(self, points: Floats) -> Classifier:
        try:
            model = self.learner()
            model.fit(self._typed(points), self.target.contains(points).astype(np.int64))
        except (Exception, SystemExit) as error:
            raise self._crash("fit", error) from error
        return model

    def mistakes(self, model: Classifier, points: Floats) -> Mask:
        try:
            predicted = as_mask(model.predict(self._typed(points)), len(points), "its result")
        except (Exception, SystemExit) as error:
            raise self._crash("predict", error) from error
        return np.asarray(predicted != self.target.contains(points))

    def fails_on_atoms(self, model: Classifier, atoms: Atoms) -> bool:
        """Is the error above eps? Compared exactly, since on atoms it is often equal to eps."""
        weights, allowed = self.whole_weights
        return sum(weights[i] for i in np.flatnonzero(self.mistakes(model, atoms.points))) > allowed

    @cached_property
    def whole_weights(self) -> tuple[list[int], int]:
        """The masses of the atoms and the largest error allowed, over a common denominator."""
        assert isinstance(self.distribution, Atoms)
        scale = lcm(*(mass.denominator for mass in self.distribution.masses))
        return [int(mass * scale) for mass in self.distribution.masses], int(self.eps * scale)

    @property
    def target_fills_cube(self) -> bool:
        return isinstance(self.target, Box) and max(self.target.lower) <= 0 and min(self.target.upper) >= 1

    def _typed(self, points: Floats) -> Floats:
        """A copy, with integers for a conjunction as in fuzzing."""
        return points.astype(self.target.dtype)

    def _crash(self, method: str, error: BaseException) -> InputError:
        return InputError(f"{method} of {name_of(self.learner)} raised {type(error).__name__}: {error}")
