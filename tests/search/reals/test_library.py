"""The lemmas are proved from first principles, and a search pays only for those that it uses."""

import pytest

from pacproof.language.reading import read_claim
from pacproof.search.reals import formulas, library
from tests.search.reals.steps import checked, proof


@pytest.mark.parametrize("lemma", [*library.lemmas(), *library.lemmas("order.pac")], ids=lambda lemma: lemma.name)
def test_a_matched_lemma_needs_no_other(lemma):
    assert checked(formulas.from_first_principles(lemma.claim, lemma.conditions), lemma.claim, lemma.conditions)


def test_only_a_lemma_that_is_used_is_proved():
    library.proof_of.cache_clear()
    assert proof("ln(1 + x) >= x - x^2/2", ["x >= 0"])
    assert library.proof_of.cache_info().currsize == 0
    assert proof("1 - (1 - z/k)^k >= (1 - 1/e)*z", ["k >= 1", "0 <= z < 1"])
    assert 1 <= library.proof_of.cache_info().currsize <= 3


def test_a_false_lemma_proves_nothing(monkeypatch):
    # True at the samples, so that the search does try it.
    claim = read_claim("ln(1 + 1/w) >= 1/w - 1/(2*w^2) + 1e-30").claim.formula
    false = library.Inequality("false", claim, (), tuple(library._functions(claim)))
    monkeypatch.setattr(library, "lemmas", lambda: [false])
    monkeypatch.setattr(formulas, "ROUNDS", [(400_000, 0.3)])
    library.proof_of.cache_clear()
    assert proof("ln(1 + 1/x) >= 1/x - 1/(2*x^2) + 1e-30", ["x >= 1"]) is None
    assert library.proof_of.cache_info().misses == 1
