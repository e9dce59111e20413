"""Evidence to text. Rows are numbered in the order of first use, so the same evidence gives the same bytes."""

import json
from typing import Any

from pacproof.certificates.format import FORMAT, VERSION
from pacproof.evaluator.model_json import model_to_json
from pacproof.evaluator.models import Model
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.terms import Term
from pacproof.kernel.types import Type
from pacproof.notation.printing import show_number

Row = list[Any]


class _Tables:
    """Each type and each term is written once, after its parts."""

    def __init__(self) -> None:
        self.types: list[Row] = []
        self.terms: list[Row] = []
        self._places: dict[Type | Term, int] = {}

    def type(self, type_: Type) -> int:
        if type_ not in self._places:
            self.types.append([type_.name, *map(self.type, type_.args)])
            self._places[type_] = len(self.types) - 1
        return self._places[type_]

    def term(self, term: Term) -> int:
        if term not in self._places:
            self.terms.append([term.op, *self._data(term), *map(self.term, term.args)])
            self._places[term] = len(self.terms) - 1
        return self._places[term]

    def _data(self, term: Term) -> Row:
        match term.op:
            case "num":
                return [show_number(term.data)]
            case "var" | "bound":
                return [term.data, self.type(term.type)]
            case "lambda":
                return [self.type(term.data)]
        return []


def proof_text(name: str, theorem: Theorem) -> str:
    tables = _Tables()
    statement = tables.term(theorem.statement)
    steps = [[step.rule, step.premises, [tables.term(term) for term in step.terms]] for step in theorem.steps]
    return _text(name, "proved", statement, tables, steps=steps)


def refutation_text(name: str, statement: Term, model: Model) -> str:
    tables = _Tables()
    return _text(name, "refuted", tables.term(statement), tables, counterexample=model_to_json(model))


def _text(name: str, verdict: str, statement: int, tables: _Tables, **evidence: object) -> str:
    head = {"format": FORMAT, "version": VERSION, "name": name, "verdict": verdict, "statement": statement}
    fields = head | {"types": tables.types, "terms": tables.terms} | evidence
    return "{" + ",\n".join(f'"{key}":{_written(value)}' for key, value in fields.items()) + "}\n"


def _written(value: object) -> str:
    """A table has a line for each row."""
    encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode
    return "[\n" + ",\n".join(map(encode, value)) + "]" if isinstance(value, list) else encode(value)
