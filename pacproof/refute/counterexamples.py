"""What a search hands back."""

from dataclasses import dataclass
from typing import Any

from pacproof.evaluator.model_json import model_from_json
from pacproof.evaluator.models import Model
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term
from pacproof.refute.counterexample_json import model_to_json
from pacproof.refute.guide import refutes


@dataclass(frozen=True)
class Counterexample:
    """A model in which the statement is defined and false."""

    statement: Term
    model: Model

    def to_json(self) -> dict[str, Any]:
        return model_to_json(self.model)


@dataclass(frozen=True)
class Finding:
    """The reason says why the counterexample is one, or else what was `searched` and what may be amiss."""

    counterexample: Counterexample | None
    reason: str
    searched: str = ""


def confirmed(statement: Term, model: Model) -> Counterexample | None:
    """The model is judged as a certificate's would be, after it has been written out and read back."""
    try:
        holds = refutes(statement, model_from_json(model_to_json(model), statement))
    except Rejected:
        return None
    return Counterexample(statement, model) if holds else None
