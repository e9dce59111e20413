"""Studies of faulty bounds: what each claims, and the numbers and pictures that show how it fails."""

from importlib import import_module

from pacproof.errors import InputError
from pacproof.extras import require
from pacproof.interrupts import interruptible
from pacproof.learners import ConvexHull, LiteralElimination, TightestBox
from pacproof.learners.distributions import Number
from pacproof.learners.estimator import Learner, check_learner
from pacproof.learners.fuzzing import CLASSES
from pacproof.numerals import whole_number
from pacproof.studies.findings import Setting, Study

__all__ = ["Study", "study", "study_bound"]

STUDIES = {
    "single-region": "one border of mass eps in place of four strips",
    "one-minus-delta": "a guarantee with 1 - delta where delta belongs",
    "atoms": "a strip of mass exactly eps/4 need not exist",
    "convex-hull": "convex hulls do not learn convex sets",
    "tightness": "the faulty, exact, union and textbook bounds against the truth",
}
LEARNERS: dict[str, Learner] = {"box": TightestBox, "elimination": LiteralElimination, "hull": ConvexHull}
_MAX_DIM = {"box": 32, "conjunction": 64, "convex": 4}


@interruptible
def study(name: str, *, eps: Number = 0.1, delta: Number = 0.05, seed: int = 0, trials: int | None = None) -> Study:
    """Run one of `STUDIES`, in the plane, for eps from 0.01 to below 1/4 and delta from 1e-6 to 1/2."""
    if name not in STUDIES:
        raise InputError(f"there is no study named {name!r}; choose from {', '.join(STUDIES)}")
    setting = Setting.read(eps, delta, seed, trials)
    # From 1/4 on the plus sign is not the worst law, and below 0.01 a strip is too thin to see.
    if not (0.01 <= float(setting.eps) < 0.25 and 1e-6 <= float(setting.delta) <= 0.5):
        raise InputError("the named studies need 0.01 <= eps < 0.25 and 1e-6 <= delta <= 0.5")
    require("a study", "scipy", "tqdm")
    result: Study = import_module(f"pacproof.studies.{name.replace('-', '_')}").run(setting)
    return result


@interruptible
def study_bound(
    bound: str,
    learner: Learner = TightestBox,
    *,
    concept_class: str | None = None,
    dim: int = 2,
    eps: Number = 0.1,
    delta: Number = 0.05,
    seed: int = 0,
    trials: int | None = None,
) -> Study:
    """Try a bound on m, in .pac syntax with the names m, eps, delta and d, against a learner.

    `concept_class` is "box", "conjunction" or "convex": by default that of a shipped learner, and else "box".
    The result's `ok` is false if some law makes the learner fail more often than delta.
    """
    require("a study", "scipy", "tqdm")
    from pacproof.studies import own_bound
    from pacproof.studies.formulas import size_asked

    setting = Setting.read(eps, delta, seed, trials)
    check_learner(learner)
    if concept_class is None:
        concept_class = next((name for name, known in CLASSES.items() if known.learner is learner), "box")
    if concept_class not in CLASSES:
        raise InputError(f"the class must be one of {', '.join(CLASSES)}, not {concept_class!r}")
    dim = whole_number("dim", dim)
    if not 1 <= dim <= _MAX_DIM[concept_class]:
        raise InputError(f"dim must be from 1 to {_MAX_DIM[concept_class]} for the class {concept_class}, not {dim!r}")
    return own_bound.run(setting, bound, size_asked(bound, setting, dim), learner, concept_class, dim)
