"""Running every property on a learner, and shrinking what fails."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import hypothesis
from hypothesis.errors import Flaky
from hypothesis.strategies import SearchStrategy

from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.learners import properties, strategies
from pacproof.learners.box import TightestBox
from pacproof.learners.elimination import LiteralElimination
from pacproof.learners.estimator import Learner, check_learner, name_of
from pacproof.learners.hull import ConvexHull
from pacproof.learners.properties import Crash, Violation
from pacproof.learners.replay import replay_code
from pacproof.learners.targets import Sample
from pacproof.numerals import whole_number
from pacproof.settings import ignoring_warnings

Property = Callable[[Learner, Sample], None]


class ConceptClass(NamedTuple):
    learner: Learner
    samples: Callable[[int], SearchStrategy[Sample]]
    default_dim: int


CLASSES = {
    "box": ConceptClass(TightestBox, strategies.box_samples, 2),
    "conjunction": ConceptClass(LiteralElimination, strategies.conjunction_samples, 4),
    "convex": ConceptClass(ConvexHull, strategies.convex_samples, 2),
}
PROPERTIES: tuple[Property, ...] = (
    properties.runs,
    properties.consistent,
    properties.no_false_positives,
    properties.tightest,
    properties.order_independent,
    properties.monotone,
)


@dataclass(frozen=True)
class Outcome:
    """One property's result. It is `skipped` if the learner crashed on every sample."""

    name: str
    status: Literal["passed", "failed", "skipped"]
    examples: int
    violation: Violation | None = None
    code: str | None = None

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {"name": self.name, "status": self.status, "examples": self.examples}
        if found := self.violation:
            document["counterexample"] = {
                "reason": found.reason,
                "target": str(found.sample.target),
                "X": found.sample.X.tolist(),
                "y": found.sample.y.tolist(),
                "point": found.point and list(found.point),
                "expected": found.expected,
                "code": self.code,
            }
        return document


@dataclass(frozen=True)
class FuzzReport:
    """The outcome of each property; `report["tightest"]` is one of them."""

    learner: str
    concept_class: str
    dim: int
    seed: int
    outcomes: tuple[Outcome, ...]

    @property
    def ok(self) -> bool:
        return all(outcome.status == "passed" for outcome in self.outcomes)

    def __getitem__(self, name: str) -> Outcome:
        return {outcome.name: outcome for outcome in self.outcomes}[name]

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "learner": self.learner,
            "class": self.concept_class,
            "dim": self.dim,
            "seed": self.seed,
            "properties": [outcome.to_json() for outcome in self.outcomes],
        }


@interruptible
def fuzz(
    learner: Learner,
    concept_class: str = "box",
    *,
    dim: int | None = None,
    examples: int = 200,
    seed: int = 0,
    address: str | None = None,
) -> FuzzReport:
    """Try each property on `examples` samples of the class "box", "conjunction" or "convex".

    `address`, as MODULE:NAME, is how the code that replays a failure imports the learner.
    """
    if concept_class not in CLASSES:
        raise InputError(f"the class must be one of {', '.join(CLASSES)}, not {concept_class!r}")
    examples, seed = whole_number("examples", examples), whole_number("seed", seed)
    if examples < 1:
        raise InputError(f"examples must be at least 1, not {examples}")
    check_learner(learner)
    dim = CLASSES[concept_class].default_dim if dim is None else whole_number("dim", dim)
    samples = CLASSES[concept_class].samples(dim)
    address = address or f"{learner.__module__}:{name_of(learner)}"
    # Extreme coordinates make a learner's libraries warn thousands of times.
    with ignoring_warnings():
        outcomes = tuple(_try(prop, learner, address, samples, examples, seed) for prop in PROPERTIES)
    return FuzzReport(address, concept_class, dim, seed, outcomes)


def _try(
    prop: Property, learner: Learner, address: str, samples: SearchStrategy[Sample], examples: int, seed: int
) -> Outcome:
    passed = 0
    smallest: Violation | None = None

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(samples)
    def attempt(sample: Sample) -> None:
        nonlocal passed, smallest
        try:
            prop(learner, sample)
        except Violation as violation:
            # `runs` reports a crash once; elsewhere it would hide the wrong answers.
            if isinstance(violation, Crash) and prop is not properties.runs:
                return
            smallest = violation  # Hypothesis runs its smallest example last.
            raise
        passed += smallest is None

    # A learner that draws its own random numbers may not fail twice alike, but it did fail.
    with suppress(Violation, Flaky):
        attempt()
    if smallest:
        return Outcome(prop.__name__, "failed", passed + 1, smallest, replay_code(prop.__name__, address, smallest))
    return Outcome(prop.__name__, "passed" if passed else "skipped", passed)
