from fractions import Fraction

import pytest

from pacproof.kernel.terms import make, variable
from pacproof.notation import printing
from pacproof.notation.printing import show, show_number, show_type
from tests.kernel.notation import term


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("(sub (sub x y) (sub y z))", "x - y - (y - z)"),
        ("(div x (mul y z))", "x/(y*z)"),
        ("(div x 1/2)", "x/(1/2)"),
        ("(pow (neg x) 2)", "(-x)^2"),
        ("(neg (pow x 2))", "-x^2"),
        ("(pow -1 1/2)", "(-1)^(1/2)"),
        ("(pow (pow x y) (pow y z))", "(x^y)^y^z"),
        ("(implies (implies P Q) (implies Q R))", "(P implies Q) implies Q implies R"),
        ("(and (or P Q) (not (and Q R)))", "(P or Q) and not (Q and R)"),
        ("(not (eq x (exp 1)))", "x != e"),
        ("(not (eq P Q))", "not (P iff Q)"),
        ("(and (forall a real (le a x)) P)", "(forall y : real: y <= x) and P"),
        ("(forall a real (exists b real (lt b a)))", "forall x : real: exists y : real: y < x"),
        ("(lt (first (second v)) (second (second v)))", "v[2] < v[3]"),
        ("(mass D (lambda a point (and (A a) (drawn S a))))", "D({p : p in A and p in S})"),
        ("(finite (lambda a bool (true)))", "finite({p : bool : true})"),
        ("(mul (card H) (mass (empirical S) A))", "|H|*freq(S, A)"),
        ("(mass (draws D m) (lambda s (sample point) (eq s S)))", "Pr[S1 ~ D^m](S1 = S)"),
    ],
)
def test_terms_are_written_with_the_brackets_that_they_need(source, text):
    assert show(term(source)) == text


@pytest.mark.parametrize(
    ("name", "source", "text"),
    [
        ("e", "(exp 1)", "exp(1) = e"),
        ("ln", "(ln x)", "builtin:ln(x) = ln"),
        ("true", "(true)", "builtin:true iff true"),
    ],
)
def test_a_variable_cannot_pass_for_a_built_in_name(name, source, text):
    assert show(make("eq", term(source), variable(name, term(source).type))) == text


def test_a_name_in_scope_is_not_bound_again():
    assert show(term("(forall a real (le 0 a))"), in_scope=["x"]) == "forall y : real: 0 <= y"


def test_types():
    assert [show_type(term(name).type) for name in "vHfD"] == [
        "real^3",
        "set of set of point",
        "(real -> real)",
        "distribution on point",
    ]


def test_long_numbers_are_written_in_full():
    assert show_number(Fraction(-1, 10**5000)) == "-1/1" + "0" * 5000


def test_a_term_with_exponentially_many_parts_is_cut_short(monkeypatch):
    monkeypatch.setattr(printing, "MAX_LENGTH", 100)
    doubled = term("x")
    for _ in range(60):
        doubled = make("add", doubled, doubled)
    assert "..." in show(doubled)
