"""The key "guarantee" of a certificate: the numbers that put its statement in words, and a record of the data."""

import re
from collections.abc import Mapping
from typing import Any

from pacproof.certificates import sentences
from pacproof.certificates.claims import KINDS, Claim, statement_of
from pacproof.errors import InputError
from pacproof.evidence.tables import read_rational
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term
from pacproof.notation.printing import show_number

_HASH = re.compile(r"[0-9a-f]{64}")


def guarantee_to_json(claim: Claim, data: Mapping[str, str]) -> dict[str, Any]:
    values = {name: show_number(value) for name, value in claim.values.items()}
    return {"kind": claim.kind, "values": values, "names": list(claim.names), "data": dict(data)}


def checked_guarantee(given: object, statement: Term) -> dict[str, Any]:
    """Its words, which hold only of the one statement that its kind has at its values."""
    claim, data = _read(given)
    require(statement_of(claim) is statement, "the statement is not that of the guarantee at its values")
    return {
        "kind": claim.kind,
        "sentence": sentences.sentence(claim),
        "finding": sentences.finding(claim),
        "assumes": sentences.assumptions(claim),
        "facts": sentences.facts(claim),
        "data": data,
    }


def _read(given: object) -> tuple[Claim, dict[str, str]]:
    match given:
        case {"kind": str(kind), "values": dict(values), "names": list(names), "data": dict(data), **rest} if not rest:
            pass
        case _:
            raise InputError('"guarantee" has exactly the keys kind, values, names, data')
    if not all(isinstance(text, str) for text in [*values.values(), *names, *data.values()]):
        raise InputError("the values, names and data of a guarantee are strings")
    require(kind in KINDS, "this pacproof knows no such kind of guarantee")
    if len(names) not in ((2,) if kind.endswith("difference") else (0, 1)) or len(set(names)) < len(names):
        raise InputError("a comparison has two different names, and another guarantee at most one")
    is_laid_out = data.keys() in ({"sha256"}, {"sha256", "file", "file_sha256"})
    if not (is_laid_out and all(_HASH.fullmatch(text) for key, text in data.items() if key != "file")):
        raise InputError('"data" has a sha256, and may have a file with its file_sha256')
    return Claim(kind, {name: read_rational(text) for name, text in values.items()}, tuple(names)), data
