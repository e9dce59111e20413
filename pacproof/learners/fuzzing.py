"""Running the properties on a learner, and shrinking what fails."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.learners.box import TightestBox
from pacproof.learners.coordinates import EVERY_FLOAT, Range, read_range, what_is_extreme
from pacproof.learners.distributions import Number
from pacproof.learners.elimination import LiteralElimination
from pacproof.learners.estimator import Learner, check_learner, name_of
from pacproof.learners.hard_laws import Law, Recipe, box_law, conjunction_law
from pacproof.learners.hull import ConvexHull
from pacproof.learners.pac import Experiment, Promise, TooOften
from pacproof.learners.properties import CHECKS, Check, models_are_apart
from pacproof.learners.replay import replay_code
from pacproof.learners.sampling import ROWS, opening_sample, samples
from pacproof.learners.scenes import BoxScene, ConjunctionScene, ConvexScene, Scene
from pacproof.learners.shrinking import shrink
from pacproof.learners.targets import Sample
from pacproof.learners.trial import Crash, Trial, Violation, borrowing_generators
from pacproof.numerals import whole_number
from pacproof.settings import ignoring_warnings

EXAMPLES = 500
MAX_ROWS = 100_000
PROPERTIES = (*CHECKS, "pac")
# These need one fit, so a short sample is cheaply tried under further seeds: a fault may strike once in 200 fits.
_RESEEDED, _SHORT, _FURTHER_SEEDS = ("consistent", "no_false_positives", "tightest"), 16, 6


class Theory(NamedTuple):
    """The family of sample sizes of a class, the name that it gives to `dim`, and its hard distributions."""

    family: str
    parameter: str
    law: Callable[[Recipe, int, Fraction, Range], Law]


class ConceptClass(NamedTuple):
    learner: Learner
    scenes: type[Scene]
    default_dim: int
    theory: Theory | None = None


CLASSES = {
    "box": ConceptClass(TightestBox, BoxScene, 2, Theory("box", "dim", box_law)),
    "conjunction": ConceptClass(
        LiteralElimination, ConjunctionScene, 4, Theory("conjunctions", "variables", conjunction_law)
    ),
    "convex": ConceptClass(ConvexHull, ConvexScene, 2),
}


@dataclass(frozen=True)
class Outcome:
    """One property's result. `reason` says why it was `skipped`.

    `crashes` counts the samples that it could not judge. `extreme` names the extreme floats that a failure needs, and
    `repeats` is above 1 if no seed makes the learner fail every time.
    """

    name: str
    status: Literal["passed", "failed", "skipped"]
    examples: int
    violation: Violation | None = None
    code: str | None = None
    crashes: int = 0
    extreme: str | None = None
    repeats: int = 1
    reason: str | None = None

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {
            "name": self.name,
            "status": self.status,
            "examples": self.examples,
            "crashes": self.crashes,
        }
        if self.reason:
            document["reason"] = self.reason
        if found := self.violation:
            document["counterexample"] = {
                "reason": found.reason,
                "target": str(found.sample.target),
                "X": found.sample.X.tolist(),
                "y": found.sample.y.tolist(),
                "point": found.point and list(found.point),
                "expected": found.expected,
                "seed": found.seed if isinstance(found, TooOften) else found.sample.seed,
                "repeats": self.repeats,
                "extreme": self.extreme,
                "code": self.code,
            }
            if isinstance(found, TooOften):
                document["counterexample"] |= {
                    "atoms": found.law.points.tolist(),
                    "weights": found.law.weights.tolist(),
                }
        return document


@dataclass(frozen=True)
class FuzzReport:
    """The outcome of each property; `report["tightest"]` is one of them.

    `promise` is what `pac` tested. `left_out` says why a property that runs by default does not apply.
    """

    learner: str
    concept_class: str
    dim: int
    seed: int
    outcomes: tuple[Outcome, ...]
    rows: int = ROWS
    range: Range | None = None
    promise: Promise | None = None
    left_out: Mapping[str, str] = field(default_factory=dict, hash=False)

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
            "rows": self.rows,
            "range": self.range and list(self.range),
            "promise": self.promise and self.promise.to_json(),
            "left_out": dict(self.left_out),
            "properties": [outcome.to_json() for outcome in self.outcomes],
        }


@interruptible
def fuzz(
    learner: Learner,
    concept_class: str = "box",
    *,
    dim: int | None = None,
    examples: int = EXAMPLES,
    seed: int = 0,
    address: str | None = None,
    properties: str | Iterable[str] | None = None,
    rows: int | None = None,
    range: Sequence[Number] | None = None,
    eps: Number = "0.1",
    delta: Number = "0.05",
) -> FuzzReport:
    """Try the `properties`, by default all, on `examples` samples of the class "box", "conjunction" or "convex".

    A sample has at most `rows` rows, by default 600, and its coordinates lie in `range`, a pair (LO, HI). The property
    "pac" draws the certified size for `eps` and `delta`. `address`, as MODULE:NAME, is how the code that replays a
    failure imports the learner.
    """
    if concept_class not in CLASSES:
        raise InputError(f"the class must be one of {', '.join(CLASSES)}, not {concept_class!r}")
    kind, names = CLASSES[concept_class], _read_properties(properties)
    examples, seed = whole_number("examples", examples), whole_number("seed", seed)
    if examples < 1:
        raise InputError(f"examples must be at least 1, not {examples}")
    dim = kind.default_dim if dim is None else whole_number("dim", dim, 1, kind.scenes.max_dim)
    most = ROWS if rows is None else whole_number("rows", rows, 1, MAX_ROWS)
    bounds = EVERY_FLOAT if range is None else read_range(range)
    if kind.scenes is ConjunctionScene and not bounds.holds(0, 1):
        raise InputError("the coordinates of a conjunction are 0 and 1, so the range must hold both")
    promise, obstacle = _promise(kind.theory, dim, eps, delta, None if rows is None else most)
    if obstacle and properties is not None and "pac" in names:
        raise InputError(f"pac cannot be tested: {obstacle}")
    left_out = {"pac": obstacle} if obstacle and "pac" in names else {}
    names = [name for name in names if name not in left_out]

    # Extreme coordinates make a learner's libraries warn thousands of times.
    with borrowing_generators(), ignoring_warnings():
        check_learner(learner)
        run = _Run(learner, address or f"{learner.__module__}:{name_of(learner)}", bounds, most)
        opening = opening_sample(kind.scenes, dim, bounds, seed)
        if "forgets_earlier_fits" in names and (shared := run.attempt(models_are_apart, opening)):
            outcomes = run.spoilt(names, shared)
        else:
            outcomes = run.on_samples(
                [name for name in names if name in CHECKS], samples(kind.scenes, dim, most, bounds, examples, seed)
            )
            if "pac" in names:
                assert promise and kind.theory
                law = kind.theory.law
                experiment = Experiment(learner, promise, lambda recipe: law(recipe, dim, promise.eps, bounds), seed)
                outcomes.append(run.on_laws(experiment, examples))
    tested = promise if "pac" in names else None
    return FuzzReport(
        run.address,
        concept_class,
        dim,
        seed,
        tuple(outcomes),
        most,
        None if range is None else bounds,
        tested,
        left_out,
    )


def _read_properties(given: str | Iterable[str] | None) -> list[str]:
    if given is None:
        return list(PROPERTIES)
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    elif not isinstance(given, Iterable):
        given = [given]
    # The functions of `properties` serve as their names.
    names = [str(getattr(name, "__name__", name)).strip().lower().replace("-", "_") for name in given]
    unknown = [name for name in names if name not in PROPERTIES]
    if unknown or not names:
        problem = f"there is no property {unknown[0]!r}" if unknown else "no property is named"
        raise InputError(f"{problem}; choose from {', '.join(PROPERTIES)}")
    return [name for name in PROPERTIES if name in names]


def _promise(
    theory: Theory | None, dim: int, eps: Number, delta: Number, rows: int | None
) -> tuple[Promise | None, str | None]:
    """What `pac` is to test, or why it cannot. Bad numbers are refused in either case."""
    family, parameter = theory[:2] if theory else ("box", "dim")
    promise = Promise.certified(family, eps, delta, **{parameter: dim})
    if promise.delta > Fraction(1, 2):
        raise InputError("delta must be at most 1/2")
    if theory is None:
        return None, "no sample size is enough for all convex sets"
    if promise.m > MAX_ROWS:
        raise InputError(f"this eps and delta need more than {MAX_ROWS:,} rows, which is the limit")
    if rows is not None and promise.m > rows:
        return None, f"it needs m = {promise.m} rows, and at most {rows} are allowed"
    return promise, None


def _counts(check: Check, violation: Violation) -> bool:
    """`runs` reports a crash once; elsewhere it would hide the wrong answers."""
    return check is CHECKS["runs"] or not isinstance(violation, Crash)


class _Run(NamedTuple):
    learner: Learner
    address: str
    bounds: Range
    rows: int

    def attempt(self, check: Check, sample: Sample) -> Violation | None:
        try:
            check(Trial(self.learner, sample, self.rows))
        except Violation as violation:
            return violation if _counts(check, violation) else None
        return None

    def on_samples(self, names: list[str], samples: Iterable[Sample]) -> list[Outcome]:
        passed, crashed, found = Counter[str](), Counter[str](), dict[str, Violation]()
        for sample in samples if names else ():
            trials = [Trial(self.learner, sample, self.rows)]
            if len(sample.points) <= _SHORT and sample.y.any():
                seeds = np.random.default_rng(sample.seed).integers(2**32, size=_FURTHER_SEEDS).tolist()
                trials += [trials[0].reseeded(seed) for seed in seeds]
            for name in (name for name in names if name not in found):
                try:
                    for trial in trials if name in _RESEEDED else trials[:1]:
                        CHECKS[name](trial)
                except Violation as violation:
                    if _counts(CHECKS[name], violation):
                        found[name] = violation
                    else:
                        crashed[name] += 1
                        # It may not crash again, nor in a call that `runs` makes.
                        if "runs" in names and name not in ("forgets_earlier_fits", "inputs_copied"):
                            found.setdefault("runs", violation)
                else:
                    passed[name] += 1
            if len(found) == len(names):
                break
        return [
            self._failure(name, passed[name] + 1, found[name])
            if name in found
            else _no_failure(name, passed[name], crashed[name])
            for name in names
        ]

    def on_laws(self, experiment: Experiment, examples: int) -> Outcome:
        found = experiment.run(examples)
        if experiment.crashes == experiment.fits:
            return _no_failure("pac", 0, experiment.crashes)
        if found:
            return Outcome(
                "pac", "failed", experiment.fits, found, replay_code("pac", self.address, found), experiment.crashes
            )
        return _no_failure("pac", experiment.fits - experiment.crashes, experiment.crashes)

    def spoilt(self, names: list[str], shared: Violation) -> list[Outcome]:
        return [
            Outcome(name, "failed", 1, shared, replay_code(name, self.address, shared))
            if name == "forgets_earlier_fits"
            else Outcome(name, "skipped", 0, reason="the models share their state")
            for name in names
        ]

    def _failure(self, name: str, examples: int, found: Violation) -> Outcome:
        found, repeats = shrink(found, partial(self.attempt, CHECKS[name]), self.bounds)
        extreme = what_is_extreme(found.sample.rows_and_probes, self.bounds)
        code = replay_code(name, self.address, found, repeats)
        return Outcome(name, "failed", examples, found, code, extreme=extreme, repeats=repeats)


def _no_failure(name: str, passed: int, crashes: int) -> Outcome:
    if passed:
        return Outcome(name, "passed", passed, crashes=crashes)
    return Outcome(name, "skipped", 0, crashes=crashes, reason="the learner crashed on every sample")
