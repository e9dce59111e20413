import pytest

from pacproof.kernel.terms import FALSE, negate
from pacproof.language.reading import read_claim
from pacproof.logic.facts import steps_of
from pacproof.search.effort import Effort
from pacproof.search.prover import prove


def read(claim, *assume):
    outline = read_claim(claim, assume)
    return outline.claim.formula, [assumption.formula for assumption in outline.assumptions]


@pytest.mark.parametrize("claim", ["x > 0", "ln(x) > 0"])
def test_only_the_hypotheses_that_are_needed_are_in_the_clause(claim):
    goal, (needed, unrelated) = read(claim, "x > 1", "y < exp(z)")
    assert set(prove(goal, [unrelated, needed]).clause) == {goal, negate(needed)}


def test_a_goal_of_false_asks_for_a_contradiction():
    _, hypotheses = read("0 = 0", "exp(x) < 1", "x > 0")
    assert set(prove(FALSE, hypotheses).clause) == set(map(negate, hypotheses))
    assert prove(FALSE, hypotheses[:1]) is None


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("x/x = 1", []),
        ("x*y >= 0", ["x >= 0"]),
        ("ln(x*y) = ln(x) + ln(y)", ["x*y > 0"]),
        ("(1 - x)^m < exp(-m*x)", ["0 < x < 1", "m >= 0"]),
        ("sqrt(x^2) = x", []),
    ],
)
def test_gives_up_on_what_fails_in_a_corner(claim, assume):
    assert prove(*read(claim, *assume), effort=Effort.NORMAL) is None


def test_the_evidence_does_not_depend_on_earlier_goals():
    question = read("N*(1 - eps)^m <= delta", "0 < eps < 1", "0 < delta < 1", "N >= 1", "m >= ln(N/delta)/eps")
    first = steps_of(prove(*question))
    prove(*read("exp(a)*exp(b) = exp(a + b)"))
    assert steps_of(prove(*question)) == first


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("2*eps^2*(1 - 2*eta)^2 != 0", ["eps > 0", "eta < 1/2"]),
        ("(1 - x/4)^n < d/4", ["0 < x < 1", "d > 0", "n*ln(1/(1 - x/4)) > ln(4/d)"]),
        ("ln(1e-9) = -9*ln(10)", []),
        ("x <= r", ["r >= 0", "x^2 + y^2 <= r^2"]),
    ],
)
def test_routine_arithmetic_needs_only_a_quick_search(claim, assume):
    assert prove(*read(claim, *assume), effort=Effort.QUICK)
