"""Evidence to text. The same evidence gives the same bytes."""

import json

from pacproof.certificates.format import FORMAT
from pacproof.evaluator.models import Model
from pacproof.evidence.proofs import proof_to_json
from pacproof.evidence.tables import Tables
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.terms import Term
from pacproof.refute.counterexample_json import model_to_json

_encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def proof_text(name: str, theorem: Theorem, guarantee: dict[str, object] | None = None) -> str:
    """In the lowest version that can hold it, which more verifiers read."""
    fields = proof_to_json(theorem)
    if guarantee:
        return _text(3, name, "proved", {"guarantee": guarantee} | fields)
    return _text(2 if "lemmas" in fields else 1, name, "proved", fields)


def refutation_text(name: str, statement: Term, model: Model) -> str:
    tables = Tables()
    fields = {"statement": tables.term(statement), **tables.to_json(), "counterexample": model_to_json(model)}
    return _text(1, name, "refuted", fields)


def _text(version: int, name: str, verdict: str, evidence: dict[str, object]) -> str:
    return _object({"format": FORMAT, "version": version, "name": name, "verdict": verdict} | evidence) + "\n"


def _object(fields: dict[str, object]) -> str:
    return "{" + ",\n".join(f'"{key}":{_written(value)}' for key, value in fields.items()) + "}"


def _written(value: object) -> str:
    """A table has a line for each row, and so have the steps of a lemma."""
    if not isinstance(value, list):
        return _encode(value)
    return "[\n" + ",\n".join(_object(row) if isinstance(row, dict) else _encode(row) for row in value) + "]"
