"""The kernel's derivatives agree with SymPy's, and its two rules about ranges keep their conditions."""

import random

import pytest
import sympy

from pacproof.kernel.derivatives import derivative
from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import apply_rule
from pacproof.kernel.terms import make, negate, number
from pacproof.notation.printing import show
from tests.kernel.notation import term, terms

X, Y = terms("x y")


def random_term(rng, depth):
    if not depth:
        return rng.choice([X, X, Y, number(rng.randint(1, 4))])
    op = rng.choice(["add", "sub", "mul", "div", "pow", "neg", "exp", "ln", "sqrt"])
    count = 2 if op in ("add", "sub", "mul", "div", "pow") else 1
    return make(op, *[random_term(rng, rng.randrange(depth)) for _ in range(count)])


def test_slopes_agree_with_sympy_where_the_conditions_hold():
    rng, point, compared = random.Random(0), {"x": sympy.Rational(7, 10), "y": sympy.Rational(13, 10)}, 0
    for _ in range(120):
        function = random_term(rng, 3)
        slope, conditions = derivative(function, X)
        values = [
            sympy.sympify(show(c.args[0].args[0] if c.op == "not" else c.args[1])).subs(point) for c in conditions
        ]
        if all(v.is_nonzero if c.op == "not" else v.is_positive for c, v in zip(conditions, values, strict=True)):
            expected = sympy.sympify(show(function)).diff("x").subs(point).n()
            if expected.is_real:
                assert float(sympy.sympify(show(slope)).subs(point)) == pytest.approx(float(expected)), show(function)
                compared += 1
    assert compared > 60


@pytest.mark.parametrize(
    ("function", "conditions"),
    [
        ("(mul x (exp x))", ""),
        ("(pow x 3)", ""),
        ("(mul x (ln y))", ""),
        ("(ln x)", "(lt 0 x)"),
        ("(sqrt (mul x x))", "(lt 0 (mul x x))"),
        ("(div 1 x)", "(not (eq x 0))"),
        ("(div x y)", "(not (eq y 0))"),
        ("(pow x -1)", "(lt 0 x)"),
        ("(pow x 1/2)", "(lt 0 x)"),
        ("(pow x m)", "(lt 0 x)"),
        ("(pow y x)", "(lt 0 y)"),
        ("(mul 0 (ln (ln x)))", "(lt 0 x) (lt 0 (ln x))"),
    ],
)
def test_conditions(function, conditions):
    assert set(derivative(term(function), X).conditions) == set(terms(conditions))


@pytest.mark.parametrize(("order", "relation"), [("(le y z)", "le"), ("(lt y z)", "lt")])
def test_increasing_asks_for_smoothness_at_the_ends_and_a_slope_between(order, relation):
    clause = apply_rule("increasing", [], terms(f"(lambda u real (ln u)) {order}"))
    assert tuple(map(negate, clause[:-1])) == terms(
        f"""{order}
        (forall u real (implies (and (lt y u) (lt u z)) ({relation} 0 (mul (div 1 u) 1))))
        (forall u real (implies (and (le y u) (le u z)) (lt 0 u)))"""
    )
    assert clause[-1] is term(f"({relation} (ln y) (ln z))")


def test_the_ends_may_be_parameters_of_the_function():
    assert apply_rule("increasing", [], terms("(lambda u real (mul x u)) (le 0 x)"))[-1] is term(
        "(le (mul x 0) (mul x x))"
    )


def test_a_box_keeps_its_ranges_as_conditions():
    clause = apply_rule("enclose_box", [], terms("(lt (ln x) y) 10 1 x 2 7/10 y 1"))
    assert clause == terms("(lt (ln x) y) (not (le 1 x)) (not (le x 2)) (not (le 7/10 y)) (not (le y 1))")


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        ("increasing", ""),
        ("increasing", "x (le y z)"),
        ("increasing", "(lambda u real u) (eq y z)"),
        ("increasing", "(lambda u real u) (not (le y z))"),
        ("increasing", "(lambda u real (le u 0)) (le y z)"),
        ("increasing", "f (le y z)"),
        ("increasing", "(lambda u real (abs u)) (le y z)"),
        ("increasing", "(lambda u real (sub u (floor u))) (le y z)"),
        ("increasing", "(lambda u real (min u 0)) (le y z)"),
        ("increasing", "(lambda u real (ite (le u 0) 1 0)) (le y z)"),
        ("increasing", "(lambda u real (mass D (lambda p point (le u 0)))) (le y z)"),
        ("enclose_box", "(lt 0 x)"),
        ("enclose_box", "(lt 0 x) y 1 x 2"),
        ("enclose_box", "(lt 0 x) 10 1 x"),
        ("enclose_box", "(lt 0 x) 10 0 x 1"),
        ("enclose_box", "(lt 0 x) 10 2 x 1"),
        ("enclose_box", "(lt 0 x) 10 y x 2"),
        ("enclose_box", "(lt x 0) 10 1 x 2"),
        ("enclose_box", "(lt 0 y) 10 1 x 2"),
        ("enclose_box", "(eq x x) 10 1 x 2"),
        ("enclose_box", "(lt (ln x) 0.693147) 10 1 x 2"),
        ("enclose_box", "(le (div 1 x) 100) 10 -1 x 1"),
        ("enclose_box", "(le (ln x) 1) 10 0 x 1"),
        ("enclose_box", "(le 0 (sqrt x)) 10 -1 x 1"),
        ("enclose_box", "(le 1/2 (pow x 2)) 10 -1 x 1"),
        ("enclose_box", "(le x 0.33) 2 0 x 1/3"),
    ],
)
def test_rejected(rule, given):
    with pytest.raises(Rejected):
        apply_rule(rule, [], terms(given))
