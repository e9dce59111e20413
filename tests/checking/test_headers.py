"""Numbers of draws, empty ranges, the order of assumptions, and what a faulty header does to the steps."""

from itertools import permutations

import pytest

import pacproof
from pacproof.checking.statements import statement
from pacproof.language.reading import read_claim, read_text
from tests.shortcuts import check_text, prove_theorem


def checked(body):
    (result,) = check_text(f"theorem t {body}").theorems
    return result


def drawing(size, fix="", assume="", rest="show S misses {}"):
    return f"{fix} fix D : distribution fix A : set\ndraw S ~ D^({size}) {assume}\n{rest}"


@pytest.mark.parametrize("rest", ["show S misses A", "show Pr(S misses A) <= 1", "show 1 < 2 proof have 0 < 1 qed"])
@pytest.mark.parametrize(
    ("size", "fix"),
    [
        ("10*ln(20)", ""),
        ("2.5", ""),
        ("-1", ""),
        ("m", "fix m : real"),
        ("k", "fix k : int"),
        ("n/2", "fix n : nat"),
        ("n - 1", "fix n : nat"),
        ("1/eps", "fix eps > 0"),
    ],
)
def test_a_size_that_is_no_natural_number_is_undefined(size, fix, rest):
    result = checked(drawing(size, fix, rest=rest))
    assert (result.verdict, result.steps[0].kind, result.steps[0].line) == ("undefined", "draw", 2)
    assert result.counterexample and prove_theorem(result.outline) is None


@pytest.mark.parametrize(
    ("size", "fix", "advice"),
    [
        ("10*ln(20)", "", "Round it up with `ceil(10*ln(20))`."),
        ("n/2", "fix n : nat", "Round it up with `ceil(n/2)`, or assume that it is a `nat`."),
        ("1/eps", "fix eps > 0", "Round it up with `ceil(1/eps)`, or assume that it is a `nat`."),
        ("-1", "", "It must be at least 0."),
        ("n - 1", "fix n : nat", "Add assumptions that make it at least 0."),
        ("ceil(ln(1/delta))", "fix delta > 0", "Add assumptions that make it at least 0."),
        ("ln(x)", "fix x > 0 assume x < 1", "at least 0, and round with `ceil(ln(x))` if it may be a fraction."),
    ],
)
def test_the_advice_would_mend_the_size(size, fix, advice):
    assert checked(drawing(size, fix)).reason.endswith(advice)


@pytest.mark.parametrize("assume", ["assume S meets A", "assume length(S) < 0", "assume D(A) < 1, S meets A"])
@pytest.mark.parametrize(("size", "fix"), [("10*ln(20)", ""), ("2.5", ""), ("n/2", "fix n : nat")])
def test_an_assumption_about_the_sample_does_not_hide_a_bad_size(size, fix, assume):
    result = checked(drawing(size, fix, assume, "show Pr(S meets A) = 3"))
    assert (result.verdict, result.steps[0].kind) == ("undefined", "draw")


@pytest.mark.parametrize(
    ("size", "fix", "assume"),
    [
        ("ceil(10*ln(20))", "", ""),
        ("0", "", ""),
        ("2*n + 1", "fix n : nat", ""),
        ("n - 1", "fix n : nat", "assume n >= 1"),
        ("m", "fix m : real", "assume m in nat"),
        ("ceil(ln(1/delta)/eps)", "fix eps, delta > 0", "assume delta < 1"),
    ],
)
def test_a_size_may_be_natural_by_the_assumptions(size, fix, assume):
    assert checked(drawing(size, fix, assume)).verdict == "proved"


def test_the_steps_may_show_that_the_size_is_natural():
    fix = "fix k : nat fix f : real -> real assume f(0) = 0 and forall n : nat: n >= 1 implies f(n) = f(n - 1) + 1"
    proof = """proof
        have forall n : nat: f(n) = n proof induction on n case n = 0 end case n >= 1 have f(n - 1) = n - 1 end qed
        have f(k) in nat qed"""
    assert checked(drawing("f(k)", fix, rest=f"show S misses {{}} {proof}")).verdict == "proved"


def test_the_sample_cannot_show_that_its_own_size_is_natural():
    # False only at an irrational x, so no counterexample shows it.
    rest = "show S misses A proof have integer(length(S)) by length have false qed"
    result = checked(drawing("1/2", "fix x : real", "assume x^2 = 2", rest))
    assert (result.verdict, result.steps[0].kind) == ("unproved", "draw")
    assert "ceil" in result.reason


def test_a_draw_inside_a_formula_suggests_ceil_too():
    result = checked("fix n : nat fix D : distribution fix A : set show Pr[T ~ D^(n/2)](T misses A) <= 1")
    assert result.verdict == "undefined" and "ceil(n/2)" in result.reason


@pytest.mark.parametrize("written", ["n in 1..0", "n in {}", "n in {y : real : y*y < 0}", "n in nat inter -3..-1"])
def test_an_empty_range_is_vacuous(written):
    result = checked(f"fix {written} show n = n")
    assert result.verdict == "vacuous" and f"`{written}`" in result.reason


@pytest.mark.parametrize("fix", ["fix n in 1..1", "fix k : nat fix n in 1..k", "fix k, n > 0"])
def test_a_range_that_can_have_a_member_is_not_vacuous(fix):
    assert checked(f"{fix} show n > 0").verdict == "proved"


@pytest.mark.parametrize(
    ("claim", "assume", "verdict"),
    [
        ("exp(-m*eps) <= delta", ["m >= ln(1/delta)/eps", "0 < eps < 1", "0 < delta < 1"], "proved"),
        ("z > 0", ["ln(z) > ln(y)", "z > sqrt(y)", "y > 0"], "proved"),
        ("x > 9", ["ln(x) > 0", "x > 1"], "refuted"),
        ("x > 0", ["ln(x) > 0", "x > -1", "1/y > 0"], "undefined"),
        ("1 = 1", ["1/x > 1", "x > 1", "x < 0"], "vacuous"),
    ],
)
def test_the_order_of_a_lone_claims_assumptions_does_not_matter(claim, assume, verdict):
    assert {pacproof.prove(claim, order).verdict for order in permutations(assume)} == {verdict}


def test_an_order_that_works_is_kept():
    question = "x > 1", ["y > 2", "x > 0", "ln(x) > y"]
    assert pacproof.prove(*question).theorem.statement is statement(read_claim(*question))


def test_derive_takes_assumptions_in_any_order():
    assume = ["ln(1/delta) > 1", "eps > 0", "delta > 0"]
    assert pacproof.derive("exp(-m*eps) <= delta", "m", assume=assume).verdict == "proved"


LATE = """fix eps, delta, m : real
    assume m >= ln(1/delta)/eps
    assume m > 3
    assume 0 < eps < 1
    assume 0 < delta < 1
    show exp(-m*eps) <= delta"""


def test_in_a_file_the_assumptions_to_move_up_are_named():
    result = checked(LATE)
    assert result.verdict == "undefined"
    assert "move `0 < eps < 1` (line 4) and `0 < delta < 1` (line 5) up" in result.reason


def test_so_is_a_later_part_of_the_same_assumption():
    assert "move `0 < x` up" in checked("fix x : real assume ln(x) > 1 and x > 0 show x > 1").reason


@pytest.mark.parametrize("later", ["x < 5", "1/x > 2"])
def test_nothing_is_named_that_would_not_help(later):
    result = checked(f"fix x : real assume 1/x > 1 assume {later} show x < 1")
    assert result.verdict == "undefined" and "move" not in result.reason


def test_a_faulty_assumption_does_not_hide_the_steps():
    result = checked(f"{LATE} proof\n have m > 2\n have eps > 1/2\n have ln(1/delta) = ln(1/delta) qed")
    assert (result.verdict, result.theorem) == ("undefined", None)
    assert [(step.line, step.verdict, step.leans_on) for step in result.steps[:4]] == [
        (2, "undefined", ()),
        (7, "proved", ()),
        (8, "refuted", ()),
        (9, "unproved", (2,)),
    ]


@pytest.mark.parametrize("assume", ["x^2 = 3 assume 1/(x^2 - 3) = 0", "1/x = 1/x"])
def test_steps_that_all_hold_do_not_mend_the_header(assume):
    text = f"fix x : real assume {assume} show x < x + 1 proof have x < x + 2 qed"
    result = checked(text)
    assert result.verdict == result.steps[0].verdict != "proved"
    assert [step.kind for step in result.steps] == ["assume", "have", "qed"]
    assert prove_theorem(read_text(f"theorem t {text}").theorems[0]) is None
