"""What checking gives: a verdict for each step, each theorem and the whole run."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from pacproof.errors import InputError, Position
from pacproof.notation.measurability import measurable

if TYPE_CHECKING:
    from pacproof.kernel.derivations import Theorem
    from pacproof.language.outline import Claim, Outline
    from pacproof.logic.facts import Fact
    from pacproof.refute.counterexamples import Counterexample

Kind = Literal["assume", "draw", "show", "have", "obtain", "suppose", "cases", "case", "end", "qed"]


class Verdict(StrEnum):
    """What a check found. Each member equals its word as a string."""

    PROVED = "proved"
    REFUTED = "refuted"
    UNDEFINED = "undefined"
    VACUOUS = "vacuous"
    UNPROVED = "unproved"

    def __repr__(self) -> str:
        return repr(self.value)


class Caution(NamedTuple):
    """A warning: the text at this place is seldom meant as it is read."""

    position: Position
    message: str

    def to_json(self) -> dict[str, Any]:
        return {"line": self.position.line, "column": self.position.column, "message": self.message}


@dataclass(frozen=True)
class StepResult:
    """One link of a `have`, an `obtain`, that some `cases` cover everything, the goal at an `end` or `qed`, ...

    A step that follows only from failed ones is `unproved`, and `leans_on` holds their lines.
    `depth` counts the cases and blocks around it, and `bounded` says what `--bounded` found. `evidence` is what the
    search found: the step's formula, or the negation of a fact that it used.
    """

    kind: Kind
    claim: Claim
    verdict: Verdict
    reason: str = ""
    depth: int = 0
    leans_on: tuple[int, ...] = ()
    counterexample: Counterexample | None = None
    bounded: str | None = None
    evidence: Fact | None = field(default=None, compare=False, repr=False)

    @property
    def line(self) -> int:
        return self.claim.position.line

    @property
    def text(self) -> str:
        return self.claim.text

    @property
    def is_faulty(self) -> bool:
        """Whether it fails on its own account."""
        return self.verdict != Verdict.PROVED and not self.leans_on

    def to_json(self) -> dict[str, Any]:
        optional = {
            "label": self.claim.label,
            "leans_on": list(self.leans_on),
            "counterexample": self.counterexample and self.counterexample.to_json(),
            "bounded": self.bounded,
        }
        return {
            "line": self.line,
            "column": self.claim.position.column,
            "kind": self.kind,
            "text": self.text,
            "verdict": self.verdict.value,
            "reason": self.reason,
        } | {key: value for key, value in optional.items() if value}


@dataclass(frozen=True, repr=False)
class TheoremResult:
    """A proved theorem carries the kernel's `theorem`; a refuted or undefined one its `counterexample`."""

    outline: Outline
    verdict: Verdict
    reason: str = ""
    steps: tuple[StepResult, ...] = ()
    theorem: Theorem | None = None
    counterexample: Counterexample | None = None
    cites: tuple[str, ...] = ()
    warnings: tuple[Caution, ...] = ()

    def __repr__(self) -> str:
        return f"<theorem {self.name}: {self.verdict}>"

    def _repr_html_(self) -> str | None:
        return Report((self,))._repr_html_()

    @property
    def name(self) -> str:
        return self.outline.name

    @property
    def file(self) -> str:
        return self.outline.position.file

    @property
    def line(self) -> int:
        return self.outline.position.line

    @property
    def expected(self) -> Verdict:
        return Verdict(self.outline.expected)

    @property
    def ok(self) -> bool:
        return self.verdict == self.expected

    @property
    def rests_on(self) -> list[str]:
        """The axioms of probability that the proof used."""
        return self.theorem.rests_on if self.theorem else []

    @property
    def measurable(self) -> list[str]:
        """The names that must be measurable for a proved theorem to hold beyond discrete distributions."""
        return list(measurable(self.theorem.statement)) if self.theorem else []

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "file": self.file,
            "line": self.line,
            "verdict": self.verdict.value,
            "expected": self.expected.value,
            "ok": self.ok,
            "reason": self.reason,
            "rests_on": self.rests_on,
            "measurable": self.measurable,
            "cites": list(self.cites),
            "warnings": [warning.to_json() for warning in self.warnings],
            "steps": [step.to_json() for step in self.steps],
        } | ({"counterexample": self.counterexample.to_json()} if self.counterexample else {})


class Shown(NamedTuple):
    """What a command prints of a theorem. Unlike its terms, this can be sent to another process."""

    name: str
    verdict: Verdict
    ok: bool
    warnings: tuple[Caution, ...]
    text: str
    fields: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return self.fields


Result = TypeVar("Result", TheoremResult, Shown)


@dataclass(frozen=True)
class Verdicts(Generic[Result]):
    theorems: tuple[Result, ...]
    errors: tuple[InputError, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.errors and all(theorem.ok for theorem in self.theorems)

    @property
    def exit_status(self) -> int:
        return 2 if self.errors else 0 if self.ok else 1

    def to_json(self) -> dict[str, Any]:
        errors = [error.to_json() for error in self.errors]
        return {"ok": self.ok, "theorems": [theorem.to_json() for theorem in self.theorems], "errors": errors}


class Report(Verdicts[TheoremResult]):
    """The theorems of some files, and the error of each file that could not be read. `report[name]` is a theorem."""

    theorems: tuple[TheoremResult, ...]

    def _repr_html_(self) -> str | None:
        from pacproof.render.report import notebook_html

        return notebook_html(self.theorems)

    def __getitem__(self, name: str) -> TheoremResult:
        found = [theorem for theorem in self.theorems if theorem.name == name]
        if len(found) > 1:
            raise KeyError(f"{name} is a theorem of several files: {', '.join(theorem.file for theorem in found)}")
        if not found:
            raise KeyError(f"there is no theorem {name}")
        return found[0]
