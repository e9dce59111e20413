"""What is tried after the search has failed. Each proof is replayed by the kernel.

The problems are model-written, but for the first of the first four kinds, which restate facts from miniF2F, MetiTarski
and YuanheZ/lean-stat-learning-theory, and some coefficients of approximations from numerical tables.
"""

import pytest

from pacproof import prove
from pacproof.language.reading import read_claim
from pacproof.search.persistence import persist
from tests.search.reals.steps import checked

UNDER_AN_EQUATION = [
    ("a*b + a - b <= 1", "a^2 + b^2 = 1"),
    ("-1/2 <= a*b + b*c + c*a", "a^2 + b^2 + c^2 = 1"),
    ("abs(a*c + b*d) <= 1", "a^2 + b^2 = 1, c^2 + d^2 = 1"),
    ("x^2 + y^2 <= 2", "x^2 + x*y + y^2 = 1"),
    ("a + b + c >= 3", "a > 0, b > 0, c > 0, a*b*c = 1"),
    ("x^3 + 1/x^3 = 18", "x != 0, x + 1/x = 3"),
    ("x + y != 3", "x^2 + y^2 = 4"),
    ("x + y <= sqrt(2)", "x^2 + y^2 = 1"),
    ("x*y*z <= 1", "x^2 + y^2 + z^2 = 3"),
    ("x + y <= 2", "x^3 + y^3 = 2"),
    ("3*x + 4*y <= 5*r", "x^2 + y^2 = r^2, r >= 0"),
    ("(a^2 + b^2 + c^2)^2 >= 3*(a^3*b + b^3*c + c^3*a)", ""),
    ("a*b + b*c + c*d + d*a <= 1", "a^2 + b^2 + c^2 + d^2 = 1"),
    ("1/a^2 + 1/b^2 >= 4", "a^2 + b^2 = 1, a != 0, b != 0"),
]
ROOT_BY_ITS_SQUARE = [
    ("(2 + x^2 + x*y)/2 <= exp(x)", "x >= 0, y >= 0, y^2 = 4 + x^2"),
    ("ln(x + y) <= x", "x >= 0, y > 0, y^2 = 1 + x^2"),
    ("ln(1 + x) <= x/s", "x >= 0, s > 0, s^2 = 1 + x"),
]
LARGE_TERMS = [
    (
        "2*exp(-(1/(4*(64*exp(1)^2)))*min((sqrt(n)*t)^2/((2*K)^4*F^2), (sqrt(n)*t)/((2*K)^2*O)))"
        " <= 2*exp(-(1/(64*(64*exp(1)^2)*exp(1)^2)*t^2/K^4))",
        "n > 0, K > 0, t > 0, t <= sqrt(n), 1/(4*exp(1)^2) <= K^2, 0 < O <= 1, F^2 = n",
    ),
    (
        "exp(-min(n*t^2/(8*s^2*K^4), n*t/(4*b*K^2))) <= exp(-n*t^2/(8*K^4*max(s, 1)^2))",
        "n >= 1, s > 0, K > 0, 0 < b <= 1, 0 < t <= K^2",
    ),
    (
        "max(sqrt(2*v*ln(2/d)/n), 2*b*ln(2/d)/(3*n)) <= (sqrt(2*v) + b)*sqrt(ln(2/d)/n)",
        "v >= 0, b > 0, 0 < d < 1, n >= ln(2/d), n > 0",
    ),
]
TINY_SUMMAND = [
    ("exp(-x) <= 1e-9 + (2/(e*x))^2", "x > 0"),
    ("x^3*exp(-x) < 27/e^3 + 1e-12*x", "x > 0"),
    ("ln(x) <= 1.0000001*x/e + 2^(-40)", "x > 0"),
    ("exp(-x^2) < 1/(e*x^2) + 1e-7", "x > 0"),
    ("x*exp(-x*y) <= 1/(e*y) + 1e-6*y", "y > 0"),
]
APPROXIMATIONS = [
    ("abs(exp(x) - (0.9994552 + 1.0166023*x + 0.4217030*x^2 + 0.2799765*x^3)) <= 5.5e-4", "0 <= x <= 1"),
    ("abs(exp(-x^2/2) - (1 - x^2/2 + x^4/8 - x^6/48)) <= 0.0024", "-1 <= x <= 1"),
    ("abs(2^x - (1 + 0.6951786*x + 0.2261243*x^2 + 0.0782*x^3)) <= 0.001", "0 <= x <= 1"),
    ("abs(exp(x) - (12 + 6*x + x^2)/(12 - 6*x + x^2)) <= 7.3e-5", "-0.5 <= x <= 0.5"),
    ("abs(exp(x) - (1 + x + x^2/2 + x^3/6 + x^4/24)) <= abs(x)^5/99", "-1 <= x <= 1"),
    ("abs(1/(1 + exp(-x)) - (1/2 + x/4 - x^3/48 + x^5/480)) <= 0.0002", "-1 <= x <= 1"),
    ("abs(exp(x) - e^3*(1 + (x - 3) + (x - 3)^2/2 + (x - 3)^3/6)) <= 0.0035", "2.75 <= x <= 3.25"),
    ("abs(sqrt(x) - (0.41731 + 0.59016*x)) <= 0.0075*sqrt(x)", "0.5 <= x <= 1"),
    ("abs(ln(1 + x) - (0.9974442*x - 0.4712839*x^2 + 0.2256685*x^3 - 0.0587527*x^4)) <= 7.5e-5", "0 <= x <= 1"),
]


def proof(claim, assumptions):
    outline = read_claim(claim, filter(None, [assumptions]))
    goal, hypotheses = outline.claim.formula, [given.formula for given in outline.assumptions]
    return checked(persist(goal, hypotheses), goal, hypotheses)


@pytest.mark.parametrize(
    ("claim", "assumptions"), [*UNDER_AN_EQUATION, *ROOT_BY_ITS_SQUARE, *LARGE_TERMS, *TINY_SUMMAND, *APPROXIMATIONS]
)
def test_a_true_step_is_proved(claim, assumptions):
    assert proof(claim, assumptions)


@pytest.mark.parametrize(
    ("claim", "assumptions"),
    [
        ("a*b < 1", "a^2 + b^2 = 2"),
        ("exp(-x) + 1e-9 <= (2/(e*x))^2", "x = 2"),
        ("max(x^2, x^3) <= x^2", "x > 0"),
        ("x^2 <= 4 iff x <= 2", ""),
    ],
)
def test_a_false_step_is_not(claim, assumptions):
    assert proof(claim, assumptions) is None


def test_a_step_reaches_them_and_each_direction_has_its_own_budget():
    claim = "r <= t + sqrt(2*r*L/n) iff r <= (sqrt(2*L/n)/2 + sqrt(2*L/n + 4*t)/2)^2"
    assert prove(claim, ["r >= 0, t >= 0, L > 0, n >= 1"]).verdict == "proved"
