"""Certificates of version 2 hold the theorems that they cite."""

import pytest

from pacproof import verify
from pacproof.certificates.writing import proof_text
from pacproof.errors import InputError
from pacproof.evidence.proofs import accept_proof
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.evidence.tables import read_terms
from tests.certificates.handmade import FROZEN, add_term, frozen, verified

FOLDER = FROZEN.with_name("version2")


@pytest.mark.parametrize("name", ["cited_twice", "on_the_line"])
def test_a_frozen_certificate_verifies_and_is_written_again_as_it_was(name):
    path, fields = FOLDER / f"{name}.cert.json", frozen(name)
    assert verify(path, against=FOLDER / "samples.pac").verdict == "proved"
    assert proof_text(name, accept_proof(fields, read_terms(fields), proof_of_lemma)) == path.read_text(
        encoding="utf-8"
    )


def test_a_theorem_that_is_cited_from_two_places_is_there_once():
    fields = frozen("cited_twice")
    assert len(fields["lemmas"]) == 2
    assert ["cite", 0] in fields["steps"]
    assert ["cite", 0] in fields["lemmas"][1]["steps"]


def test_the_axioms_of_a_lemma_count():
    fields = frozen("on_the_line")
    assert "miss" not in [step[0] for step in fields["steps"]]
    assert "miss" in verified(fields).rests_on


def test_a_lemma_must_hold_even_if_nothing_cites_it():
    fields = frozen("cited_twice")
    zero = add_term(fields, "num", "0")
    fields["lemmas"].append({"statement": add_term(fields, "lt", zero, zero), "steps": [["cite", 0]]})
    assert verified(fields).reason == "lemma 2: the steps do not end in the statement"


@pytest.mark.parametrize("place", [0, 1, -1, True])
def test_a_lemma_cites_neither_itself_nor_a_later_one(place):
    fields = frozen("cited_twice")
    fields["lemmas"][0]["steps"] = [["cite", place]]
    with pytest.raises(InputError, match="earlier row"):
        verified(fields)
