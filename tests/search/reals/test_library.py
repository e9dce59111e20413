"""The lemmas are proved from first principles, and a search pays only for those that it uses."""

import pytest

from pacproof.kernel.terms import negate
from pacproof.language.reading import read_text
from pacproof.logic.deduction import implication
from pacproof.search.reals import formulas, library
from tests.search.reals.steps import checked, proof

RULES = [
    rule for files in ("lemmas/*.pac", "order.pac") for rule in library.lemmas(files, formulas.from_first_principles)
]


@pytest.fixture
def proved(monkeypatch):
    """The names of the lemmas whose proofs are asked for."""
    names, proof_of = [], library.proof_of
    monkeypatch.setattr(library, "proof_of", lambda *given: names.append(given[1]) or proof_of(*given))
    library.lemmas.cache_clear()
    yield names
    library.lemmas.cache_clear()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_matched_lemma_needs_no_other(rule):
    statement = implication(rule.conditions, rule.conclusion)
    assert checked(formulas.from_first_principles(statement), statement, [])


def test_only_a_lemma_that_is_used_is_proved(proved):
    assert proof("ln(1 + x) >= x - x^2/2", ["x >= 0"])
    assert not proved
    assert proof("1 - (1 - z/k)^k >= (1 - 1/e)*z", ["k >= 1", "0 <= z < 1"])
    assert 1 <= len(proved) <= 3


def test_a_lemma_with_no_evidence_is_proved_by_a_search():
    document = read_text("lemma new fix w : real assume w > 1 show ln(w) < w - 1")
    (rule,) = library.rules_in(document, "none.pac", formulas.from_first_principles)
    assert set(rule.proof().clause) == {rule.conclusion, *map(negate, rule.conditions)}


def test_a_false_lemma_proves_nothing(monkeypatch, proved):
    # True at the samples, so that the search does try it.
    document = read_text("lemma wrong fix w : real show ln(1 + 1/w) >= 1/w - 1/(2*w^2) + 1e-30")
    rules = list(library.rules_in(document, "none.pac", formulas.from_first_principles))
    with monkeypatch.context() as patch:
        patch.setattr(library, "lemmas", lambda *_: rules)
        patch.setattr(formulas, "ROUNDS", [(400_000, 0.3)])
        assert proof("ln(1 + 1/x) >= 1/x - 1/(2*x^2) + 1e-30", ["x >= 1"]) is None
    assert proved == ["wrong"]
