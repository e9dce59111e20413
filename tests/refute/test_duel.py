"""A few seeded rounds of `duel`, and the faults that those rounds must find."""

from contextlib import suppress

import pytest

from pacproof.evaluator.quantifiers import Listed, Quantifiers
from pacproof.refute import candidates
from tests.refute.duel import Conflict, Duel


def played(name, rounds):
    duel = Duel(0)
    for _ in range(rounds):
        getattr(duel, name)()
    return duel.tally


def test_the_evaluator_agrees_with_enumeration():
    tally = played("finite", 500)
    assert min(tally[f"finite: {side} by enumeration, {side} by the evaluator"] for side in (True, False)) > 120


def test_no_law_of_logic_is_false():
    assert played("valid", 300)["valid: True"] > 250


def test_the_prover_never_denies_the_evaluator():
    tally = played("evaluator", 60)
    assert min(tally["evaluator: True"], tally["evaluator: False"]) > 15


def test_no_statement_is_both_proved_and_refuted():
    tally = played("refuter", 12)
    assert tally["refuter: proved"] and tally["refuter: refuted"]


@pytest.mark.slow
def test_no_step_of_the_library_is_refuted():
    duel = Duel(0)
    while min(duel.tally["library: proved"], duel.tally["library: refuted"]) < 2:
        assert duel.tally["library steps"] < 30, "the prover or the refuter settles too little to test the other"
        duel.library()


@pytest.fixture
def functions_as_sets(monkeypatch):
    """`forall y: f(y) = t` is taken for an equation of sets, whatever the type of f."""
    monkeypatch.setattr(candidates, "is_set", lambda _: True)


@pytest.mark.usefixtures("functions_as_sets")
@pytest.mark.parametrize(("name", "rounds"), [("valid", 300), ("finite", 500)])
def test_candidates_of_the_wrong_type_are_found_if_they_are_trusted(name, rounds, monkeypatch):
    checked = Quantifiers._cases

    def trusting(self, type_, split, holds):
        is_mistaken = isinstance(split, Listed) and type_.name == "fun" and split.values
        if is_mistaken and all(isinstance(value, frozenset) for value in split.values) and type_.args[1].name != "bool":
            return ((value, holds(value)) for value in split.values)
        return checked(self, type_, split, holds)

    monkeypatch.setattr(Quantifiers, "_cases", trusting)
    duel = Duel(0)
    with pytest.raises(Conflict):
        for _ in range(rounds):
            with suppress(TypeError, AttributeError):  # such values also crash, but a wrong answer is what counts
                getattr(duel, name)()


@pytest.mark.usefixtures("functions_as_sets")
def test_the_same_mistake_does_no_harm_in_the_guide_alone():
    assert played("valid", 300)["valid: True"] > 200


def test_a_split_without_its_last_case_is_found(monkeypatch):
    checked = Quantifiers._cases
    monkeypatch.setattr(Quantifiers, "_cases", lambda *arguments: iter(list(checked(*arguments))[:-1]))
    with pytest.raises(Conflict):
        played("finite", 500)
