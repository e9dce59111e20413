"""`derive` gives the whole answer, and the kernel has a theorem for each thing that it says."""

import json
import random
from fractions import Fraction

import pytest

from pacproof import derive
from pacproof.bounds import finishing, solving
from pacproof.bounds.points import holds_at, value_at
from pacproof.bounds.premises import Move
from pacproof.cli import main
from pacproof.kernel.terms import number
from pacproof.language.reading import read_claim

UNIT = "0 < eps < 1, 0 < delta < 1"


def formula(text):
    return read_claim(text).claim.formula


@pytest.mark.parametrize(
    ("inequality", "assume", "solution"),
    [
        ("x <= a + b*sqrt(x)", "a >= 0, b >= 0", "0 <= x <= (b + sqrt(4*a + b^2))^2/4"),
        ("ln(x) <= 1", (), "0 < x <= e"),
        ("ln(x) <= 1", "x >= 1", "x <= e"),
        ("(x + 1)/(x - 2) >= 3", (), "2 < x <= 7/2"),
        ("1/x < 2", (), "x < 0 or x > 1/2"),
        ("x^3 - x > 0", (), "-1 < x < 0 or x > 1"),
        ("x^3 <= 5", (), "x <= 5^(1/3)"),
        ("(x + 5)^(1/2) < x", (), "x > (1 + sqrt(21))/2"),
        ("(x - 1)^2 <= 0", (), "x = 1"),
        ("abs(x - 1) + abs(x + 2) <= 5", (), "-3 <= x <= 2"),
        ("abs(x - q) > eps", "eps > 0", "x < q - eps or x > q + eps"),
        ("x*abs(x) <= 4", (), "x <= 2"),
        ("ceil(x) >= 3", (), "x > 2"),
        ("ceil(x) < a", (), "x <= ceil(a) - 1"),
        ("floor(x/2) <= a", (), "x < 2*floor(a) + 2"),
        ("exp(-floor(x/2)*eps) <= delta", UNIT, "x >= 2*ceil(ln(1/delta)/eps)"),
        ("ln(x) + ln(x + 1) <= ln(6)", (), "0 < x <= 2"),
        ("exp(x)/(1 + exp(x)) >= p", "0 < p < 1", "x >= ln(p/(1 - p))"),
    ],
)
def test_all_the_solutions(inequality, assume, solution):
    result = derive(inequality, "x", assume=assume)
    assert (result.bound, result.verdict, result.converse) == (solution, "proved", "proved")
    assert result.theorem.statement.args[1] is formula(inequality)
    assert result.converse_theorem.statement.args[1] is formula(solution)


def test_the_wilson_interval(capsys):
    assert main(["derive", "(p - 0.2)^2 <= 4*p*(1-p)/100", "--for", "p"]) == 0
    output = capsys.readouterr().out
    assert "about: 0.13225 <= p <= 0.29083" in output and "exact" in output and "provided" not in output


def test_exact_means_the_same_solutions():
    rng, exact = random.Random(0), 0
    shapes = ["abs({} - 1)", "({} + 1)^2", "3/({})", "floor({})", "(2 - {})", "max({}, 1)", "({} - x/2)", "sqrt({})"]
    for _ in range(15):
        side = rng.choice(shapes).format(rng.choice(shapes).format("x"))
        result = derive(text := f"{side} {rng.choice(['<', '<=', '>', '>='])} {rng.randint(0, 3)}", "x")
        if result.converse == "proved":
            exact += 1
            goal, bound = formula(text), formula(result.bound)
            for x in (Fraction(n, 4) for n in range(-24, 48)):
                point = dict.fromkeys(goal.free, x)
                assert holds_at(goal, point) == holds_at(bound, point), (text, x)
    assert exact >= 12


@pytest.mark.parametrize(
    ("inequality", "assume", "provided"),
    [
        ("x <= a + b*sqrt(x)", (), ("a > 0",)),
        ("R + c/sqrt(x) <= eps", "c > 0", ("R < eps",)),
        ("a*x^2 + b*x + c <= 0", (), ("a > 0", "4*a*c <= b^2")),
    ],
)
def test_a_proviso_leaves_solutions_and_is_not_about_the_unknown(inequality, assume, provided):
    result = derive(inequality, "x", assume=assume)
    assert (result.provided, result.converse, result.converse_provided) == (provided, "proved", ())


def test_the_textbook_keeps_the_positive_case():
    result = derive("v/(m*eps^2) <= delta", "m", assume=[UNIT, "v > 0"])
    assert (result.bound, result.converse) == ("m < 0 or m >= v/(eps^2*delta)", "proved")
    assert (result.simpler.bound, result.simpler.converse) == ("m >= v/(eps^2*delta)", "refuted")


@pytest.mark.parametrize(
    ("inequality", "assume", "ints", "solutions"),
    [
        ("exp(x) <= -1", (), (), "none"),
        ("x^2 + x + 1 <= 0", (), (), "none"),
        ("ln(x)/x >= 2", (), (), "none"),
        ("x^2 <= 4", "x > 2", (), "none"),
        ("abs(x - 1/2) < 1/4", (), "x", "none"),
        ("x - x <= 3", (), (), "all"),
    ],
)
def test_no_solution_and_every_value_are_answers(inequality, assume, ints, solutions):
    result = derive(inequality, "x", assume=assume, ints=ints)
    assert (result.ok, result.solutions, result.converse) == (True, solutions, "proved")
    assert result.converse_theorem.statement.args[1] is formula("1 < 0" if solutions == "none" else "0 < 1")


def test_no_solution_in_each_output(capsys):
    assert main(["derive", "x^2 < 0", "--for", "x"]) == 0
    assert "proved: no solution" in capsys.readouterr().out
    assert main(["derive", "x^2 < 0", "--for", "x", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["solutions"] == "none"
    assert "There is no solution" in derive("x^2 < 0", "x")._repr_html_()


@pytest.mark.parametrize(
    ("inequality", "assume", "bound"),
    [
        ("4*(2*e*m/d)^d*exp(-m*eps^2/8) <= delta", UNIT + ", d >= 1", "m >= 16*(d*ln(32/eps^2) + ln(4/delta))/eps^2"),
        ("d*ln(1 + m/d) <= eps*m", UNIT + ", d >= 1, m > 0", "m >= d + 2*d*ln(2/(eps*e))/eps"),
        ("ln(m)^2/m <= eps", UNIT + ", m >= 1", "m >= 16*ln(4/(e*sqrt(eps)))^2/eps"),
        ("ceil(eps*m) + k <= m/2", "0 < eps < 1/4", "m >= (k + 1)/(1/2 - eps)"),
        ("exp(-n*kl(m, p)) <= delta", UNIT + ", 0 < p < m < 1, n >= 1", "m >= p + sqrt(ln(1/delta)/(2*n))"),
    ],
)
def test_bounds_that_are_only_enough(inequality, assume, bound):
    result = derive(inequality, "m", assume=assume)
    assert (result.bound, result.verdict, result.converse) == (bound, "proved", "refuted")


def test_what_follows_from_a_bound_on_kl():
    result = derive("kl(q, p) <= c", "p", assume="0 < q <= p, p < 1, c > 0")
    assert [found.solution for found in result.consequences] == ["p <= q + sqrt(c/2)", "p <= c + q + sqrt(c*(c + 2*q))"]
    assert all(found.theorem.statement.args[1] is formula(found.solution) for found in result.consequences)
    assert result.to_json()["consequences"][0]["solution"] == "p <= q + sqrt(c/2)"
    assert "Every solution has" in result._repr_html_()


@pytest.mark.parametrize(
    ("inequality", "ints", "bound", "follows"),
    [
        ("binomial_tail(x, 0.1, 4) <= 0.05", "x", "x >= 76", []),
        ("binomial_tail(100, 0.3, x) <= 0.05", (), "integer(x) and 0 <= x <= 23", []),
        ("binomial_tail(100, x/2, 4) <= 0.05", (), "0.1514216 <= x <= 2", []),
        ("kl(0.1, x) <= 0.05", (), "0.0312784 <= x <= 0.220078", ["0.0312783 < x < 0.220079"]),
        ("x >= 10*ln(x) + 100", (), "x >= 150.114", []),
        ("4*exp(-x/40) <= 0.05", "x", "x >= 176", []),
    ],
)
def test_known_numbers(inequality, ints, bound, follows):
    result = derive(inequality, "x", ints=ints)
    assert (result.bound, [found.solution for found in result.consequences]) == (bound, follows)


def test_what_is_too_long_to_multiply_out_is_left_alone():
    assert "more than 200 summands" in derive("(a + b + c + d + f)^8*x^2 + x <= 1", "x").reason


def test_a_wrong_step_gives_no_bound(monkeypatch):
    monkeypatch.setattr(solving, "next_move", lambda *_: Move([[formula("x <= 3")]], "guess"))
    assert derive("2*x <= 5", "x").verdict == "unproved"


def test_a_step_that_loses_solutions_cannot_pass_for_exact(monkeypatch):
    monkeypatch.setattr(solving, "next_move", lambda *_: Move([[formula("x <= 2")]], "guess"))
    assert derive("2*x <= 5", "x").converse != "proved"


def test_a_wrong_simplification_is_not_taken(monkeypatch):
    monkeypatch.setattr(finishing, "shorter", lambda *_: [number(2)])
    assert value_at(formula(derive("2*x <= 5", "x").bound).args[1], {}) == Fraction(5, 2)
