"""Check PAC-learning proofs.

Names load on first use, so that verifying a certificate needs no dependency and `--help` no solver.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pacproof import learners as learners
    from pacproof import studies as studies
    from pacproof.bounds.derivation import Derivation as Derivation
    from pacproof.bounds.derivation import derive as derive
    from pacproof.bounds.sizes import SampleSize as SampleSize
    from pacproof.bounds.sizes import sample_size as sample_size
    from pacproof.bounds.theorems import TheoremSize as TheoremSize
    from pacproof.bounds.theorems import theorem_size as theorem_size
    from pacproof.certificates.certifying import certify as certify
    from pacproof.certificates.verifying import Verification as Verification
    from pacproof.certificates.verifying import verify as verify
    from pacproof.checking.api import check as check
    from pacproof.checking.api import prove as prove
    from pacproof.checking.results import Report as Report
    from pacproof.checking.results import StepResult as StepResult
    from pacproof.checking.results import TheoremResult as TheoremResult
    from pacproof.checking.results import Verdict as Verdict
    from pacproof.errors import InputError as InputError
    from pacproof.grading.api import grade as grade
    from pacproof.grading.results import Grades as Grades
    from pacproof.guarantees.api import TooFewScores as TooFewScores
    from pacproof.guarantees.api import bound as bound
    from pacproof.guarantees.api import calibrate as calibrate
    from pacproof.guarantees.api import compare as compare
    from pacproof.guarantees.columns import BadValue as BadValue
    from pacproof.guarantees.results import Bound as Bound
    from pacproof.guarantees.results import Calibration as Calibration
    from pacproof.guarantees.results import Comparison as Comparison

_HOMES = {
    "InputError": "errors",
    "certify": "certificates.certifying",
    "verify": "certificates.verifying",
    "Verification": "certificates.verifying",
    "check": "checking.api",
    "prove": "checking.api",
    "Report": "checking.results",
    "TheoremResult": "checking.results",
    "StepResult": "checking.results",
    "Verdict": "checking.results",
    "grade": "grading.api",
    "Grades": "grading.results",
    "derive": "bounds.derivation",
    "Derivation": "bounds.derivation",
    "sample_size": "bounds.sizes",
    "SampleSize": "bounds.sizes",
    "bound": "guarantees.api",
    "compare": "guarantees.api",
    "calibrate": "guarantees.api",
    "TooFewScores": "guarantees.api",
    "BadValue": "guarantees.columns",
    "Bound": "guarantees.results",
    "Comparison": "guarantees.results",
    "Calibration": "guarantees.results",
    "theorem_size": "bounds.theorems",
    "TheoremSize": "bounds.theorems",
}
_PACKAGES = ("learners", "studies")
__all__ = [*_HOMES, *_PACKAGES]


def __getattr__(name: str) -> Any:
    if name in _PACKAGES:
        return import_module(f"pacproof.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'pacproof' has no attribute {name!r}")
    return getattr(import_module(f"pacproof.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
