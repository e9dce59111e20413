"""Certificates of version 1, and the text that they came from, mean today what they meant when they were written."""

import pytest

from pacproof import verify
from pacproof.certificates.reading import read_fields
from pacproof.certificates.writing import proof_text
from pacproof.evidence.proofs import accept_proof
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.evidence.tables import read_terms
from tests.certificates.handmade import FROZEN, SAMPLES

PROVED = ["below_the_tangent", "enough_draws", "rectangles", "region_is_missed", "two_cases", "whole_steps"]
PROVED += ["rewritten_witness"]
REFUTED = ["box_is_the_target", "class_is_small", "one_draw_finds_it", "square_grows"]


@pytest.mark.parametrize("name", PROVED + REFUTED)
def test_a_frozen_certificate_verifies_against_its_frozen_text(name):
    result = verify(FROZEN / f"{name}.cert.json", against=SAMPLES)
    assert (result.name, result.verdict, result.reason) == (name, "proved" if name in PROVED else "refuted", "")


@pytest.mark.parametrize("name", PROVED)
def test_reading_and_writing_gives_the_same_bytes(name):
    data = (FROZEN / f"{name}.cert.json").read_bytes()
    fields = read_fields(data)
    assert proof_text(name, accept_proof(fields, read_terms(fields), proof_of_lemma)) == data.decode().replace("\r", "")


def test_the_statement_and_the_axioms_come_from_the_kernel():
    result = verify(FROZEN / "whole_steps.cert.json")
    assert result.variables == {"a": "real", "b": "real"}
    assert (result.assumptions, result.claim) == (("integer(a)", "integer(b)", "2*a < 2*b"), "a + 1 <= b")
    assert result.axioms == ("int.gap",)
    assert verify(FROZEN / "rectangles.cert.json").rests_on == ("measure", "miss", "quantile")
