"""The domains and the values of the operators for sums, sequences and means, as the exact evaluator sees them."""

from fractions import Fraction

import pytest

from pacproof.evaluator.models import Distribution, Model, Sample
from pacproof.kernel.definedness import conditions
from pacproof.language.reading import read_text
from pacproof.notation.printing import show
from pacproof.refute.guide import truth

VALUES = {
    "D": Distribution(((Fraction(0), Fraction(1, 4)), (Fraction(1), Fraction(3, 4)))),
    "R": Sample((Fraction(5), Fraction(7))),
}


def read(formula):
    (outline,) = read_text(f"theorem t fix D : distribution on real fix R : sample show {formula}").theorems
    return outline.claim.formula, Model({name: VALUES[name.data] for name in outline.fixed})


@pytest.mark.parametrize(
    ("term", "value"),
    [
        ("sum(i in 1..4: 1/i)", "25/12"),
        ("sum(i in 4..1: i)", "0"),
        ("factorial(6) + binomial(5, 2) + binomial(2, 5)", "730"),
        ("R[2]", "7"),
        ("sum(i in 1..3: 10^i * insert(R, 2, 1)[i])", "7150"),
        ("[i^2 for i in 1..4][3]", "9"),
        ("E[x ~ D](if x > 0 then 4 else -1)", "11/4"),
        ("E[x ~ empirical(insert(R, 1, 5))](if x > 6 then 1 else 0)", "1/3"),
        ("E[S ~ D^3](freq(S, {1}))", "3/4"),
        ("E[S ~ D^2](if S[1] < S[2] then 1 else 0)", "3/16"),
    ],
)
def test_a_defined_term_has_its_value(term, value):
    formula, model = read(f"{term} = {value}")
    assert truth(formula, model) is True
    assert truth(*read(f"{term} = {value} + 1")) is False
    assert all(truth(condition.formula, model) for condition in conditions(formula))


@pytest.mark.parametrize(
    "term",
    [
        "sum(i in 0..4: 1/i)",
        "factorial(-1)",
        "binomial(4, 1/2)",
        "R[0]",
        "R[3]",
        "R[3/2]",
        "length(insert(R, 4, 1))",
        "empirical([i for i in 1..0])({1})",
        "length([R[i] for i in 1..3])",
        "E[S ~ D^2](if S[3] > 0 then 1 else 0)",
    ],
)
def test_a_term_outside_its_domain_breaks_a_condition(term):
    formula, model = read(f"{term} = 0")
    assert False in [truth(condition.formula, model) for condition in conditions(formula)]


@pytest.mark.parametrize("term", ["E[x ~ D](x)", "E[x ~ D](2*x*D({x}))", "sum(i in nat: 0)"])
def test_what_is_unbounded_or_infinite_is_never_confirmed_to_be_defined(term):
    formula, model = read(f"{term} = 0")
    assert not all(truth(condition.formula, model) for condition in conditions(formula))


@pytest.mark.parametrize(
    "formula",
    [
        "integer(R[1])",
        "sum(i in 1..4: R[i]) = 0",
        "[i^2 for i in 1..4] = insert(R, 1, 2)",
        "E[S ~ D^3](D(S)) = E[x ~ D](1)",
    ],
)
def test_what_is_printed_reads_back(formula):
    term, _ = read(formula)
    assert read(show(term))[0] is term
