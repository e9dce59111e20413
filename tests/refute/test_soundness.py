"""The evaluator as the oracle of the kernel: nothing that the kernel accepts is false in a finite model."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from pacproof.kernel import axioms
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.signature import read_lists
from pacproof.kernel.terms import FALSE, conjunction, disjunction, make, negate, specialize, variable
from pacproof.kernel.types import REAL, T, fun
from pacproof.kernel.work import limited
from pacproof.language.imports import LIBRARY
from pacproof.language.reading import read_file
from pacproof.refute.guide import truth
from pacproof.refute.problems import problems, subterms
from pacproof.refute.random_models import random_model
from pacproof.refute.ranges import ranges
from tests.refute.steps import claims_of, library_steps


def outcomes(goal, premises, count, work):
    """The truth of the goal in random models that meet the premises."""
    planned = ranges(problems(FALSE, premises, sorted(goal.free, key=repr))[0])
    random, found = Random(0), []
    for attempt in range(count):
        with limited(work // 3) as meter, suppress(TooLarge):
            if (model := random_model(planned, random, 1 + attempt % 4)) and truth(conjunction(premises), model):
                found.append(truth(goal, model))
        work -= meter.spent
        if work < 300:
            break
    return found


def axiom_outcomes(axiom, conditions):
    """On an arbitrary space and on the line."""
    found = []
    for space in dict.fromkeys([axiom.clause, tuple(specialize(literal, {T: REAL}) for literal in axiom.clause)]):
        premises = [negate(literal) for literal in space[:conditions]]
        found += outcomes(disjunction(space[conditions:]), premises, 200, 30_000)
    return found


def conditions_of(name):
    return len(axioms._SOURCES[name][1]) - 1


@pytest.mark.parametrize("name", axioms.SECTIONS)
def test_no_axiom_is_false(name):
    axiom = axioms.axiom(name)
    found = axiom_outcomes(axiom, conditions_of(name))
    assert False not in found
    # A model does not say which member `choose` takes, and no evaluation confirms a step of induction for every n.
    assert True in found or name == "induction" or any(part.op == "choose" for part in subterms(*axiom.clause))


@pytest.mark.parametrize("name", axioms.DEFINITIONS)
def test_the_evaluator_agrees_with_each_definition(name):
    definition = axioms.axiom(name)
    if (sides := definition.clause[0].args)[0].type.name == "distribution":  # laws are told apart by their means
        function = variable("any", fun(sides[0].type.args[0], REAL))
        definition = definition._replace(clause=(make("eq", *(make("expect", law, function) for law in sides)),))
    found = axiom_outcomes(definition, 0)
    assert False not in found and True in found


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("miss", "(pow (sub 1 (mass D A)) m)", "(pow (mass D A) m)"),
        ("quantile", "(le a (mass D (lambda", "(eq a (mass D (lambda"),
        ("finite_union", "(mul (card H) b)", "b"),
        ("hoeffding.above", "(mul -2 m)", "(mul -4 m)"),
        ("empirical.drawn", "(lt 0 (mass (empirical S) A))", "(lt 1/2 (mass (empirical S) A))"),
        ("ln.tangent", "(and (eq a 1) (eq (ln a) 0))", ""),
        (
            "expect.congruent",
            "(given (eq (mass D A) 1) (forall p T (implies (A p) (eq (f p)",
            "(given (forall p T (implies (A p) (eq (f p)",
        ),
        ("independence.laws", "(mass (P i)", "(mass (P (add i 1))"),
        ("independence.pair", "(A (pair p q))", "(not (A (pair p q)))"),
        ("weights", "(mul (sum A w) (mass", "(mul (card A) (mass"),
        ("independent.support", "(eq (length S) m))) 1)", "(lt (length S) m))) 1)"),
        ("recursion", "(f (sub n 1) (iterate", "(f n (iterate"),
        ("completeness", "(le (sup A f) b)", "(le (sup A f) (f x))"),
        ("pow.int", "(le 0 b)", "(int b)"),
    ],
)
def test_a_planted_axiom_is_caught(name, right, wrong, monkeypatch):
    text = (
        Path(axioms.__file__)
        .with_name("lemmas.txt" if name in axioms.LEMMAS else "axioms.txt")
        .read_text(encoding="utf-8")
    )
    sections = [lists for lists in read_lists(text.replace(right, wrong)) if lists[0] == "section"]
    (planted,) = [entry[1:] for _, _, *entries in sections for entry in entries if entry[0] == name]
    monkeypatch.setitem(axioms._SOURCES, name, planted)
    assert False in axiom_outcomes(axioms.axiom.__wrapped__(name), conditions_of(name))


def test_no_step_of_the_library_is_false():
    confirmed = total = 0
    for formula, premises in library_steps():
        found = list(outcomes(formula, premises, 12, 6000))
        assert False not in found, formula
        confirmed, total = confirmed + (True in found), total + 1
    assert confirmed > total / 3


def test_the_same_models_catch_a_faulty_step():
    (outline, *_) = read_file(LIBRARY / "faulty" / "strip_masses.pac").theorems[2:]
    assert any(False in outcomes(formula, premises, 12, 6000) for formula, premises in claims_of(outline))
