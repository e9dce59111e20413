"""A second table of faults, of the same kinds. It was written after the first was caught."""

import random

import numpy as np

from pacproof.learners import ConvexHull, LiteralElimination
from tests.learners.planted import PlainBox, Table

FAULTS = Table()
fault = FAULTS.add


@fault("batching", "consistent", rows=48)
class LosesAnExactlyFullBatch(PlainBox):
    def fit(self, X, y):
        end = len(X) - 48 if len(X) % 48 == 0 else len(X)
        return super().fit(X[:end], y[:end])


@fault("batching", "consistent", rows=256)
class CountsPositivesInAByte(PlainBox):
    def fit(self, X, y):
        return super().fit(X, y * bool(y.sum(dtype=np.uint8)))


@fault("batching", "consistent", rows=202)
class StopsEarly(PlainBox):
    """Once 200 rows in a run have changed nothing."""

    def fit(self, X, y):
        low = np.minimum.accumulate(np.where(y[:, None] == 1, X, np.inf))
        high = np.maximum.accumulate(np.where(y[:, None] == 1, X, -np.inf))
        idle = np.flatnonzero(((low[200:] == low[:-200]) & (high[200:] == high[:-200])).all(axis=1))
        end = idle[0] + 201 if len(idle) else len(X)
        return super().fit(X[:end], y[:end])


@fault("batching", "no_false_positives", rows=251)
class PadsWithZeros(PlainBox):
    def fit(self, X, y):
        missing = -len(X) % 250 if len(X) > 250 else 0
        return super().fit(np.pad(X, ((0, missing), (0, 0))), np.pad(y, (0, missing), mode="edge"))


@fault("batching", "consistent", rows=152)
class ShiftsLabelsInLaterChunks(PlainBox):
    def fit(self, X, y):
        return super().fit(X, np.append(y[:150], y[: max(0, len(y) - 150)]))


@fault("batching", "consistent", rows=401, concept_class="conjunction")
class SlidingWindow(LiteralElimination):
    def fit(self, X, y):
        return super().fit(X[-400:], y[-400:])


@fault("batching", "row_by_row")
class PredictsAThousandRows(PlainBox):
    def predict(self, X):
        return super().predict(X) * (np.arange(len(X)) < 1000)


@fault("randomness", "consistent", rows=330)
class SubsamplesLongInput(PlainBox):
    def fit(self, X, y):
        rows = random.sample(range(len(X)), min(len(X), 300))
        return super().fit(X[rows], y[rows])


@fault("randomness", "consistent", rows=600)
class DropsARowInAThousand(PlainBox):
    def fit(self, X, y):
        return super().fit(X, y * (np.random.rand(len(y)) > 0.001))


@fault("randomness", "consistent")
class FlipsAnAnswer(PlainBox):
    def predict(self, X):
        labels = super().predict(X)
        labels[0] ^= random.SystemRandom().random() < 0.02
        return labels


@fault("randomness", "tightest", concept_class="conjunction")
class SometimesLosesALiteral(LiteralElimination):
    def fit(self, X, y):
        super().fit(X, y)
        if np.random.rand() < 0.03:
            self.negated_[np.random.randint(X.shape[1])] = False
        return self


@fault("ties", "consistent")
class UpdatesOneSideOnly(PlainBox):
    """`elif`, where the first positive is both the least and the greatest."""

    def fit(self, X, y):
        super().fit(X, y)
        positives = X[y == 1]
        lowers = positives < np.minimum.accumulate(np.vstack([np.full(X.shape[1], np.inf), positives]))[:-1]
        self.high = np.where(lowers, -np.inf, positives).max(axis=0, initial=-np.inf)
        return self


@fault("ties", "tightest", rows=3)
class IgnoresAFlatAxis(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        flat = (self.low == self.high) & (self.low < self.high).any()
        self.low[flat], self.high[flat] = -np.inf, np.inf
        return self


@fault("ties", "consistent", rows=3)
class TakesZeroForUnset(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        for axis, column in enumerate(X[y == 1].T.tolist() if y.any() else ()):
            low = None
            for x in column:
                low = x if not low or x < low else low
            self.low[axis] = low
        return self


@fault("ties", "tightest", rows=3, concept_class="convex")
class BoxAroundAFlatHull(ConvexHull):
    def fit(self, X, y):
        positives = X[y == 1]
        self.box = None
        if len(positives) > 2 and np.linalg.matrix_rank(positives - positives[0]) < X.shape[1]:
            self.box = PlainBox().fit(X, y)
        return super().fit(X, y)

    def predict(self, X):
        return self.box.predict(X) if self.box else super().predict(X)


@fault("precision", "consistent")
class RoundsTo12Places(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        self.low, self.high = (np.array([round(x, 12) for x in side.tolist()]) for side in (self.low, self.high))
        return self


@fault("precision", "tightest")
class OneFloatWider(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        self.high[-1] = np.nextafter(self.high[-1], np.inf)
        return self


@fault("precision", "consistent", rows=257)
class HalvesMemoryOnLongInput(PlainBox):
    def fit(self, X, y):
        return super().fit(X.astype(np.float32) if len(X) > 256 else X, y)


@fault("precision", "tightest", concept_class="convex")
class HullInSinglePrecision(ConvexHull):
    def fit(self, X, y):
        return super().fit(X.clip(-1e38, 1e38).astype(np.float32), y)


@fault("state", "forgets_earlier_fits")
class CachesByShape(PlainBox):
    shape = None

    def fit(self, X, y):
        if X.shape != self.shape:
            self.shape = X.shape
            super().fit(X, y)
        return self


@fault("state", "forgets_earlier_fits")
class ThirdFitIsWarm(PlainBox):
    """Two buffers take turns, and neither is cleared."""

    def __init__(self):
        self.buffers = [[], []]

    def fit(self, X, y):
        self.buffers.reverse()
        self.buffers[0].append(X[y == 1])
        positives = np.vstack(self.buffers[0])
        return super().fit(positives, np.ones(len(positives)))


@fault("state", "forgets_earlier_fits")
class RemembersNegatives(PlainBox):
    def __init__(self):
        self.negatives = set()

    def fit(self, X, y):
        self.negatives |= set(map(tuple, X[y == 0].tolist()))
        return super().fit(X, y)

    def predict(self, X):
        return super().predict(X) * [tuple(point) not in self.negatives for point in X.tolist()]


@fault("state", "forgets_earlier_fits", concept_class="conjunction")
class MutableDefault(LiteralElimination):
    def fit(self, X, y, seen=set()):  # noqa: B006
        seen |= set(map(tuple, X[y == 1].tolist()))
        return super().fit(np.reshape(sorted(seen), (-1, X.shape[1])), np.ones(len(seen)))


@fault("inputs", "inputs_unchanged")
class GrowsItsFirstRow(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        if y.any():
            X[y.argmax()] = self.low
        return self


@fault("inputs", "inputs_unchanged", rows=201)
class ShufflesLongInputInPlace(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        if len(X) > 200:
            np.random.shuffle(X)
        return self


@fault("inputs", "inputs_copied")
class SinglePositiveIsAView(PlainBox):
    def fit(self, X, y):
        super().fit(X, y)
        if y.sum() == 1:
            self.low = self.high = X[y.argmax()]
        return self
