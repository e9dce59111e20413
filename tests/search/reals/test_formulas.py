"""Goals and hypotheses of every form, terms that are not elementary, and terms chosen at random."""

import random

import pytest

from pacproof.logic.facts import steps_of
from pacproof.search.effort import Effort
from pacproof.search.prover import prove
from pacproof.search.reals import formulas, strengthen
from tests.kernel.notation import term, terms
from tests.search.reals.steps import checked, proof


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        ("x/(1 + x) <= ln(1 + x) <= x", ["x > -1"]),
        ("x > 0 implies ln(1 + x) < x", []),
        ("x <= 0 or ln(x) < x", []),
        ("forall y in real: exp(y) >= 1 + y", []),
        ("exp(x) != x", []),
        ("ln(sqrt(x)^4) = 2*ln(x)", ["x > 0"]),
        ("exp(x) > 1 + x", ["x < 0 or x > 1"]),
        ("x = 0", ["exp(x) = 1"]),
        ("1 < 0", ["x > 0", "ln(x) > x - 1/2"]),
        ("ln(m - k) >= 0", ["m > k"]),
        ("ln(1e40*x) = 40*ln(10) + ln(x)", ["x > 0"]),
        ("x^20 <= x", ["0 <= x <= 1"]),
        (
            "ln(x) <= y*ln(n + 1)",
            ["0 <= x", "x <= (n + 1)^y", "0 <= (n + 1)^y", "0 = -1*(n + 1)^y", "0 <= y", "0 <= n", "0 = -1*x"],
        ),
    ],
)
def test_forms(claim, assume):
    assert proof(claim, assume, ["m", "k"])


def test_a_mass_is_an_unknown_whose_range_the_loop_supplies():
    goal = term("(le (exp (neg (mass D A))) (sub 1 (div (mass D A) 2)))")
    assert strengthen(goal, []) is None
    assert checked(prove(goal, effort=Effort.NORMAL), goal, [])


def test_only_the_hypotheses_that_are_used_are_in_the_clause():
    goal, needed = term("(le (ln (add 1 x)) (sqrt x))"), term("(le 0 x)")
    others = terms("(lt y 3) (forall p point (A p)) (le (abs (sub x z)) (mass D B)) (or P Q)")
    assert checked(strengthen(goal, [*others, needed]), goal, [needed])


def test_the_evidence_is_the_same_each_time():
    step = "p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)) >= 2*(p - q)^2", ["0 < p < 1", "0 < q < 1"]
    assert steps_of(proof(*step)) == steps_of(proof(*step))


FORMS = ["({} + {})", "({} - {})", "({}*{})", "({}/({}))", "({})^({})", "({})^2", "({})^20", "min({}, {})"]
FORMS += [name + "({})" for name in ("exp", "ln", "sqrt", "abs", "ceil")]


def random_formula(rng, depth):
    def part(depth):
        if not depth:
            return rng.choice(["x", "x", "x", "y", "n", "0", "1", "2", "1/2", "e", "1e-30", "1e400"])
        return rng.choice(FORMS).format(part(rng.randrange(depth)), part(rng.randrange(depth)))

    return f"{part(depth)} {rng.choice(['<=', '<=', '<', '>=', '>', '=', '!='])} {part(depth)}"


def test_random_steps_raise_nothing_and_any_evidence_holds(monkeypatch):
    monkeypatch.setattr(formulas, "ROUNDS", [(40_000, 0.6)])
    rng, proved = random.Random(0), 0
    for _ in range(200):
        ranges = rng.choice(["x > 0", "0 < x < 1", "x >= 0", "x < 0"]), rng.choice(["0 < y < x", "y = 2*x", "n >= 0"])
        proved += bool(proof(random_formula(rng, 2), [*ranges, random_formula(rng, 1)], ["n"]))
    assert proved > 50
