"""Text to JSON. What is not laid out as a certificate raises `InputError`; the kernel judges the rest."""

import json
from typing import Any

from pacproof.certificates.format import FORMAT, MAX_BYTES, VERSIONS, is_name
from pacproof.errors import InputError
from pacproof.evidence.tables import MAX_NAME_LENGTH

_EVIDENCE = {"proved": "steps", "refuted": "counterexample"}


def read_fields(data: bytes) -> dict[str, Any]:
    """The JSON object of a certificate of a version that is known."""
    if len(data) > MAX_BYTES:
        raise InputError(f"a certificate has at most {MAX_BYTES:,} bytes")
    try:
        fields = json.loads(data.decode(), object_pairs_hook=_without_repeats, parse_int=_small_integer)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        raise InputError(f"the file is cut short, or is not JSON: {error}") from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError("the file is not a pacproof certificate")
    if type(version := fields.get("version")) is not int or version not in VERSIONS:
        found = f"version {version}" if type(version) is int else "no version number"
        raise InputError(f"the certificate has {found}, and this pacproof reads versions 1 to {VERSIONS[-1]}")
    if not (isinstance(verdict := fields.get("verdict"), str) and verdict in _EVIDENCE):
        raise InputError('"verdict" is "proved" or "refuted"')
    keys = ["format", "version", "name", "verdict", "statement", "types", "terms", _EVIDENCE[verdict]]
    keys += ["lemmas"] * (version >= 2 and verdict == "proved")
    keys += ["guarantee"] * (version >= 3)
    if fields.keys() != set(keys):
        raise InputError(f"the certificate of a {verdict} theorem has exactly the keys {', '.join(keys)}")
    if not is_name(fields["name"]):
        raise InputError(f'"name" is an identifier of at most {MAX_NAME_LENGTH} characters')
    return fields


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON readers disagree on which of two values counts.
    if len(found := dict(members)) != len(members):
        raise InputError("a JSON object has a key twice")
    return found


def _small_integer(numeral: str) -> int:
    if len(numeral) > 18:
        raise InputError("a JSON integer has more than 18 digits")
    return int(numeral)
