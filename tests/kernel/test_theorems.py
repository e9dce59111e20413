"""Only `accept` makes a theorem, and only a theorem can be cited."""

import copy
import dataclasses
from types import SimpleNamespace

import pytest

from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.derivations import Step, Theorem, accept, replay
from pacproof.kernel.errors import Rejected
from pacproof.logic.facts import cited, steps_of, substituted
from tests.kernel.notation import term, terms

SQUARE = accept(
    term("(le 0 (mul x x))"), [Step("measure", (), terms("D 1")), Step("square", (), terms("x"))], proof_of_lemma
)
FALSEHOOD = term("(lt 0 0)")


def cite(theorem):
    return Step("cite", (), (), theorem)


@pytest.mark.parametrize(
    "forge",
    [
        lambda: Theorem(),
        lambda: Theorem(FALSEHOOD, FALSEHOOD, (), frozenset()),
        lambda: dataclasses.replace(SQUARE, statement=FALSEHOOD),
        lambda: setattr(SQUARE, "statement", FALSEHOOD),
    ],
)
def test_a_theorem_is_sealed(forge):
    with pytest.raises((TypeError, dataclasses.FrozenInstanceError)):
        forge()


def test_a_copy_is_the_same_theorem():
    assert copy.copy(SQUARE) == SQUARE


def test_a_citation_can_be_instantiated_and_brings_its_axioms():
    once = accept(term("(le 0 (mul y y))"), [cite(SQUARE), Step("substitute", (0,), terms("x y"))])
    twice = accept(once.statement, [cite(once)])
    assert (twice.axioms, twice.rests_on) == (SQUARE.axioms, ["measure"])


@pytest.mark.parametrize(
    "step",
    [
        cite(None),
        cite(SimpleNamespace(obligation=FALSEHOOD, uses=frozenset())),
        Step("cite", (), (FALSEHOOD,)),
        Step("square", (), terms("x"), SQUARE),
    ],
)
def test_nothing_else_can_be_cited(step):
    with pytest.raises(Rejected, match="accepted theorem"):
        replay([step])


def test_a_fact_asks_for_its_theorem_only_when_its_steps_are_listed():
    asked = []
    fact = substituted(cited(SQUARE.statement, lambda: asked.append(1) or SQUARE), {term("x"): term("y")})
    assert (fact.clause, asked) == (terms("(le 0 (mul y y))"), [])
    assert accept(fact.clause[0], steps_of(fact)).rests_on == ["measure"]
    assert asked == [1]


def test_a_fact_that_misstates_its_theorem_proves_nothing():
    with pytest.raises(Rejected, match="do not end"):
        accept(FALSEHOOD, steps_of(cited(FALSEHOOD, lambda: SQUARE)))
