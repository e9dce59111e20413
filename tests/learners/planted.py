"""Learners with one planted fault each, by its kind, and right ones. benchmarks/fuzzing.py runs them all in full."""

import random
from typing import NamedTuple

import numpy as np

from pacproof.learners import ConvexHull, LiteralElimination, TightestBox


class Fault(NamedTuple):
    kind: str
    concept_class: str
    broken: str  # a property that must fail
    rows: int  # that the shrunk failure should have, at most


class Table(dict):
    def add(self, kind, broken, rows=2, concept_class="box"):
        def register(learner):
            self[learner] = Fault(kind, concept_class, broken, rows)
            return learner

        return register


FAULTS = Table()
fault = FAULTS.add


class PlainBox:
    def fit(self, X, y):
        positives = X[y == 1] * 1.0
        self.low, self.high = positives.min(axis=0, initial=np.inf), positives.max(axis=0, initial=-np.inf)
        return self

    def predict(self, X):
        return ((self.low <= X) & (self.high >= X)).all(axis=1).astype(int)


class Shuffles(PlainBox):
    """Right, and random."""

    def fit(self, X, y):
        order = np.random.permutation(len(X)) if random.random() < 0.5 else np.random.default_rng().permutation(len(X))
        return super().fit(X[order], y[order])


class RandomMargin(PlainBox):
    """Consistent, and no more: it goes a random share of the way to the nearest negative."""

    share = staticmethod(np.random.random)

    def fit(self, X, y):
        super().fit(X, y)
        if y.any():
            gaps = np.maximum(self.low - X[y == 0], X[y == 0] - self.high).max(axis=1)
            margin = self.share() * gaps.min(initial=1) / 4
            self.low, self.high = self.low - margin, self.high + margin
        return self


class UnseededMargin(RandomMargin):
    def share(self):
        return np.random.default_rng().random()


@fault("batching", "consistent", rows=33)
class DropsPartialBatch(PlainBox):
    def fit(self, X, y):
        end = len(X) // 32 * 32 or len(X)
        return super().fit(X[:end], y[:end])


@fault("batching", "consistent", rows=513)
class KeepsFirst512(PlainBox):
    def fit(self, X, y):
        return super().fit(X[:512], y[:512])


@fault("batching", "consistent", rows=301)
class SkipsOneRow(PlainBox):
    """The row between its two chunks."""

    def fit(self, X, y):
        kept = np.arange(len(X)) != 300
        return super().fit(X[kept], y[kept])


@fault("batching", "consistent", rows=129)
class PredictsWholeBatches(PlainBox):
    def predict(self, X):
        labels = super().predict(X)
        labels[len(X) // 128 * 128 or len(X) :] = 0
        return labels


@fault("batching", "consistent", rows=65, concept_class="conjunction")
class LastBatchWins(LiteralElimination):
    def fit(self, X, y):
        for start in range(0, len(X), 64):
            super().fit(X[start : start + 64], y[start : start + 64])
        return self


@fault("batching", "consistent", rows=101, concept_class="convex")
class HullOfFirst100(ConvexHull):
    def fit(self, X, y):
        return super().fit(X[:100], y[:100])


@fault("randomness", "consistent")
class Forgets(PlainBox):
    def fit(self, X, y):
        return super().fit(X, y * (np.random.random() >= 0.4))


@fault("randomness", "consistent")
class SeldomForgets(PlainBox):
    def fit(self, X, y):
        return super().fit(X, y * (random.random() >= 0.01))


@fault("randomness", "consistent")
class ForgetsWhateverTheSeed(PlainBox):
    def fit(self, X, y):
        return super().fit(X, y * (np.random.default_rng().random() >= 0.2))


@fault("randomness", "consistent", rows=3)
class Bootstraps(PlainBox):
    def fit(self, X, y):
        rows = np.random.randint(len(X), size=len(X))
        return super().fit(X[rows], y[rows])


@fault("ties", "consistent")
class MergesRowsByFirstColumn(PlainBox):
    def fit(self, X, y):
        rows = np.unique(X[:, 0], return_index=True)[1]
        return super().fit(X[rows], y[rows])


@fault("ties", "consistent")
class DropsDuplicatesAltogether(PlainBox):
    def fit(self, X, y):
        _, rows, counts = np.unique(X, axis=0, return_index=True, return_counts=True)
        return super().fit(X[rows[counts == 1]], y[rows[counts == 1]])


@fault("precision", "tightest")
class SinglePrecision(PlainBox):
    def fit(self, X, y):
        return super().fit(X.astype(np.float32), y)

    def predict(self, X):
        return super().predict(X.astype(np.float32))


@fault("precision", "consistent")
class CentreAndRadius(PlainBox):
    def predict(self, X):
        return (np.abs(X - (self.low + self.high) / 2) <= (self.high - self.low) / 2).all(axis=1).astype(int)


@fault("precision", "tightest")
class FiniteInfinity(PlainBox):
    def fit(self, X, y):
        self.low, self.high = X[y == 1].min(axis=0, initial=1e18), X[y == 1].max(axis=0, initial=-1e18)
        return self


@fault("state", "forgets_earlier_fits")
class Accumulates(PlainBox):
    low, high = np.inf, -np.inf

    def fit(self, X, y):
        low, high = self.low, self.high
        super().fit(X, y)
        self.low, self.high = np.minimum(low, self.low), np.maximum(high, self.high)
        return self


@fault("state", "forgets_earlier_fits")
class StaleWithoutPositives(PlainBox):
    low, high = np.inf, -np.inf

    def fit(self, X, y):
        return super().fit(X, y) if y.any() else self


@fault("state", "forgets_earlier_fits")
class SharesItsBox(PlainBox):
    def fit(self, X, y):
        box = PlainBox().fit(X, y)
        SharesItsBox.low, SharesItsBox.high = box.low, box.high
        return self


@fault("inputs", "inputs_unchanged")
class SortsInPlace(PlainBox):
    def fit(self, X, y):
        order = X[:, 0].argsort()
        X[:], y[:] = X[order], y[order]
        return super().fit(X, y)


@fault("inputs", "inputs_unchanged")
class RelabelsInPlace(PlainBox):
    def fit(self, X, y):
        y[y == 0] = -1
        return super().fit(X, y)


@fault("inputs", "inputs_unchanged")
class ClipsTheQuery(PlainBox):
    def predict(self, X):
        labels = super().predict(X)
        np.clip(X, -100, 100, out=X)
        return labels


@fault("inputs", "inputs_copied")
class KeepsTheCallersArrays:
    def fit(self, X, y):
        self.X, self.y = X, y
        return self

    def predict(self, X):
        return PlainBox().fit(self.X, self.y).predict(X)


RIGHT = {TightestBox: "box", LiteralElimination: "conjunction", ConvexHull: "convex", Shuffles: "box"}
SHIPPED = {"box": TightestBox, "conjunction": LiteralElimination, "convex": ConvexHull}


def replay_fails(outcome, **learners):
    """Run the test that a failure prints, with these learners for those that it imports."""
    names = {}
    exec(outcome.code, names)
    names |= learners
    try:
        names[f"test_{outcome.name}"]()
    except (AssertionError, ValueError, IndexError, TypeError):
        return True
    return False
