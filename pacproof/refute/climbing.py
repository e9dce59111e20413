"""Many hill climbers at once, each after a model that meets the constraints of a problem."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from pacproof.evaluator.models import Model
from pacproof.refute.floats import MAX_ELEMENTS, OVERHEAD, Array
from pacproof.refute.genes import Genome, Population
from pacproof.refute.margins import TIE, margin
from pacproof.refute.rounding import complexity, exact_model

MAX_GENES = 2000
_GENERATIONS = 60  # that the work should last for
_CLEAR = 1e4 * TIE  # a margin that rounding errors do not explain
_PATIENCE = 3
_TIED = -0.2
# Most bounds are tight for tiny samples. So that this does not draw everyone in, only like sizes compete.
_NICHES = [1, 3, 10, 100]


class Climbers(NamedTuple):
    """Scores are below -1 where the hypotheses fail, and positive where the goal fails too."""

    genes: Array
    scores: Array
    niches: Array

    def taken(self, columns: Array) -> "Climbers":
        return Climbers(*(array[..., columns] for array in self))

    def ranked(self) -> "Climbers":
        return self.taken(np.argsort(-self.scores, kind="stable"))

    def replaced(self, where: Array, others: "Climbers") -> "Climbers":
        return Climbers(*(np.where(where, new, old) for new, old in zip(others, self, strict=True)))


class Climb:
    def __init__(self, genome: Genome, work: int, seed: int) -> None:
        self._genome, self._work, self._random = genome, work, np.random.default_rng(seed)
        self._spent = self.tried = 0
        layout = Population(genome, np.full((MAX_GENES, 1), 0.5))
        length, self._rounding_genes = layout.genes_used, layout.rounding_genes
        fixed = self._cost(length, 1)
        each = max(self._cost(length, 2) - fixed, 1)
        size = np.clip(max(work // _GENERATIONS - fixed, fixed) // each, 16, 1000)
        self._climbers = self._scored(self._random.random((length, max(2, min(size, MAX_ELEMENTS // each)))))

    @property
    def best(self) -> float:
        return float(self._climbers.scores.max())

    def _cost(self, length: int, size: int) -> int:
        before = self._spent
        self._scored(np.full((length, size), 0.5))
        return self._spent - before

    def _scored(self, genes: Array, simple_above: float | None = None) -> Climbers:
        """With `simple_above`, a model must score more than that, and is then scored by its simplicity."""
        population, problem = Population(self._genome, genes), self._genome.problem
        floats, faults = population.floats, population.faults
        for constraint in problem.given:
            slack = margin(floats, constraint)
            faults = faults + np.where(slack > 0, 0, 1e-6 - slack)
        scores = margin(floats, problem.wanted)
        if not problem.allows_equality:
            # Most bounds are ties in some degenerate case, such as 0 <= 0, which leads nowhere.
            scores = np.where((scores < 0) & (scores > -1.01 * TIE), _TIED, scores)
        for size in floats.sizes if floats.steps else ():
            faults = faults + np.fmax(1 - self._genome.stage.most / np.maximum(size, 1), 0)
            # Counting in strides is rough, so there the goal must fail by more.
            scores = np.fmax(scores - np.maximum(size / floats.steps - 1, 0) / np.sqrt(4 * size + 1), -1)
        # The goal counts even where the hypotheses fail, or the first climbers to meet them would crowd out the rest.
        scores = np.where(faults > 0, np.minimum(scores, 0) - 1 - faults, scores)
        if simple_above is not None:
            scores = np.where(scores > simple_above, -complexity(population), -np.inf)
        self._spent += floats.work + 70 * OVERHEAD + 10 * genes.size
        self.tried += len(scores)
        return Climbers(genes, scores, np.digitize(sum(floats.sizes[:1], np.zeros(len(scores))), _NICHES))

    def _mutated(self, genes: Array, finest: float) -> Array:
        random, (length, size) = self._random, genes.shape
        children, columns = genes.copy(), np.arange(size)
        kind, step = random.random(size), 0.5 * finest ** random.random(size)
        for chance in (1, 0.6, 0.3, 0.15):
            rows = random.integers(length, size=size)
            own = children[rows, columns]
            neighbour = children[(rows + random.integers(-3, 4, size=size)) % length, columns]
            moved = own + step * random.standard_normal(size)
            changed = np.where(kind < 0.45, random.random(size), np.where(kind < 0.55, neighbour, moved))
            children[rows, columns] = np.where(random.random(size) < chance, changed, own)
        # A step along the difference of two climbers follows a ridge that they share.
        some = columns[kind > 0.85]
        towards, away = random.integers(size, size=(2, len(some)))
        children[:, some] = genes[:, some] + np.sqrt(step[some]) * (genes[:, towards] - genes[:, away])
        return children.clip(0, 1)

    def _stepped(self, climbers: Climbers, fitness: Callable[[Array], Climbers], finest: float) -> Climbers:
        children = fitness(self._mutated(climbers.genes, finest))
        return climbers.replaced(children.scores >= climbers.scores, children)

    def _culled(self, climbers: Climbers) -> Climbers:
        """Within each niche, the worse climbers give way to copies of the better ones."""
        climbers = climbers.taken(np.lexsort((-climbers.scores, climbers.niches)))
        first, end = (climbers.niches.searchsorted(climbers.niches, side) for side in ("left", "right"))
        places = np.arange(len(first))
        better = first + (0.4 * (end - first) * self._random.random(len(first)) ** 2).astype(int)
        return climbers.taken(np.where(places - first < 0.6 * (end - first), places, better))

    def _refined(self, start: Array, fitness: Callable[[Array], Climbers], rounds: int, finest: float) -> Array:
        """The best genes that these lead to, when in each round everyone starts again from ever fewer leaders."""
        places = np.arange(min(len(self._climbers.scores), 400))
        climbers = fitness(start[:, places % start.shape[1]])
        for done in range(rounds):
            leaders = max(1, len(places) // (2 + 4 * done))
            climbers = self._stepped(climbers, fitness, finest).ranked().taken(places % leaders)
        return climbers.genes[:, 0]

    def _simplest(self, genes: Array, bar: float) -> Array:
        fitness = partial(self._scored, simple_above=bar)
        for _ in range(3):
            rounded = genes[:, self._random.integers(genes.shape[1], size=len(self._climbers.scores))]
            own = rounded[self._rounding_genes]
            chance = self._random.random(own.shape) < self._random.random(own.shape[1])
            rounded[self._rounding_genes] = np.where(chance, self._random.random(own.shape) / 2, own)
            genes = self._refined(fitness(np.hstack([genes, rounded])).ranked().genes[:, :30], fitness, 8, 0.01)[
                :, None
            ]
        return genes[:, 0]

    def candidates(self) -> Iterator[Model | None]:
        """Models that meet the constraints in floating point, until the work is spent or too many were wrong."""
        bar, failures, generation = 0.0, 0, 0
        while self._spent < self._work and failures < _PATIENCE:
            if self.best > bar and generation >= 3:
                spent, genes, scores = self._spent, self._climbers.genes, self._climbers.scores
                yield exact_model(self._genome, self._simplest(genes[:, scores > bar], bar), 1e-13)
                yield exact_model(self._genome, genes[:, scores.argmax()], 1e-13)
                # Rounding errors made those look like counterexamples.
                self._spent, failures, bar = (self._spent + spent) // 2, failures + 1, _CLEAR
                self._climbers = self._climbers.replaced(scores > bar, self._scored(self._random.random(genes.shape)))
            self._climbers = self._stepped(self._climbers, self._scored, 1e-3)
            generation += 1
            if generation % 2 == 0 and generation > 3:
                self._climbers = self._culled(self._climbers)

    def nearest(self) -> Iterator[Model | None]:
        """The best model after finer steps, rounded less and less. It finds a single point where two sides touch."""
        genes = self._refined(self._climbers.ranked().genes[:, :20], self._scored, 25, 1e-12)
        self._climbers = self._scored(genes[:, None])
        for tolerance in (1e-3, 1e-5, 1e-8, 1e-13):
            yield exact_model(self._genome, genes, tolerance)
