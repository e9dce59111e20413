"""Certificates that need no search, and ways to take one apart."""

import json
from pathlib import Path

from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import proof_text
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.derivations import Step, accept
from tests.kernel.notation import term, terms

FROZEN = Path(__file__).with_name("version1")
SAMPLES = FROZEN / "samples.pac"


def square():
    """0 <= x*x, by one law."""
    return json.loads(
        proof_text("square", accept(term("(le 0 (mul x x))"), [Step("square", (), terms("x"))], proof_of_lemma))
    )


def verified(fields):
    return verify_bytes(json.dumps(fields).encode())


def add_term(fields, *row):
    fields["terms"].append(list(row))
    return len(fields["terms"]) - 1


def frozen(name):
    (path,) = FROZEN.parent.glob(f"version*/{name}.cert.json")
    return json.loads(path.read_bytes())


def row_of(fields, *row):
    return fields["terms"].index(list(row))


def steps_by(fields, rule):
    return [step for step in fields["steps"] if step[0] == rule]
