import random
from fractions import Fraction

import pytest

from pacproof import InputError, derive, prove
from pacproof.bounds.points import holds_at
from pacproof.bounds.symbolic import to_sympy, to_term
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.derivations import accept
from pacproof.language.reading import read_claim

UNIT = ["0 < eps < 1", "0 < delta < 1"]
RECTANGLES = "4*exp(-m*eps/4) <= delta"


@pytest.mark.parametrize(
    ("inequality", "name", "assume", "bound"),
    [
        (RECTANGLES, "m", [], "m >= 4*ln(4/delta)/eps"),
        (RECTANGLES, "eps", ["m >= 1"], "eps >= 4*ln(4/delta)/m"),
        (RECTANGLES, "delta", [], "delta >= 4*exp(-m*eps/4)"),
        ("4*exp(-eps/4)^N < delta", "N", [], "N > 4*ln(4/delta)/eps"),
        ("H*exp(-eps*m) <= delta", "m", ["H >= 1"], "m >= ln(H/delta)/eps"),
        ("3^n*exp(-eps*m) <= delta", "m", [], "m >= (n*ln(3) + ln(1/delta))/eps"),
        ("3^n*exp(-eps*m) <= delta", "n", [], "n <= (m*eps - ln(1/delta))/ln(3)"),
        ("2*N*exp(-2*m*eps^2) <= delta", "m", ["N >= 1"], "m >= ln(2*N/delta)/(2*eps^2)"),
        ("2*N*exp(-2*m*eps^2) <= delta", "eps", ["N >= 1", "m >= 1"], "eps >= sqrt(ln(2*N/delta)/(2*m))"),
        ("1 - 2*exp(-2*m*eps^2) >= 1 - delta", "m", [], "m >= ln(2/delta)/(2*eps^2)"),
        ("(1 - eps)^m <= delta", "eps", ["m >= 1"], "eps >= 1 - delta^(1/m)"),
        ("m >= (ln(N) + ln(1/delta))/eps", "delta", ["N >= 1"], "delta >= N*exp(-m*eps)"),
        ("sqrt(ln(2/delta)/(2*m)) <= eps", "m", [], "m >= ln(2/delta)/(2*eps^2)"),
        ("v/(m*eps^2) <= delta", "m", ["v > 0", "m > 0"], "m >= v/(eps^2*delta)"),
        ("m/(m + 1) >= 1 - eps", "m", ["m >= 0"], "m >= (1 - eps)/eps"),
        ("exp(-2*m*(1 - 2*eta)^2*eps^2) <= delta", "m", ["0 <= eta < 1/2"], "m >= ln(1/delta)/(2*eps^2*(1 - 2*eta)^2)"),
        ("exp(m*x) <= delta", "m", ["x < 0"], "m >= -ln(1/delta)/x"),
        ("S*exp(-N*E) <= gamma", "N", ["S > 0", "E > 0", "gamma > 0"], "N >= ln(S/gamma)/E"),
    ],
)
def test_exact_bounds(inequality, name, assume, bound):
    result = derive(inequality, name, assume=UNIT + assume)
    assert (result.bound, result.verdict, result.converse) == (bound, "proved", "proved")
    assert (
        accept(result.theorem.statement, result.theorem.steps, proof_of_lemma).statement.args[1]
        is read_claim(inequality).claim.formula
    )


@pytest.mark.parametrize(
    ("inequality", "assume", "textbook"),
    [
        ("4*(1 - eps/4)^m <= delta", [], "m >= 4*ln(4/delta)/eps"),
        ("4*(1 - eps/4)^m < delta", [], "m >= 4*ln(4/delta)/eps"),
        ("k*(1 - eps/k)^m <= delta", ["k >= 1"], "m >= k*ln(k/delta)/eps"),
        ("3^n*(1 - eps)^m <= delta", ["n >= 0"], "m >= (n*ln(3) + ln(1/delta))/eps"),
    ],
)
def test_a_power_gives_the_exact_bound_and_the_textbook_one(inequality, assume, textbook):
    result = derive(inequality, "m", assume=UNIT + assume)
    assert (result.verdict, result.converse, result.provided) == ("proved", "proved", ())
    assert (result.simpler.bound, result.simpler.verdict, result.simpler.converse) == (textbook, "proved", "refuted")


@pytest.mark.parametrize(
    ("inequality", "name", "assume"),
    [
        ("exp(-m*eps^2/(2*v + 2*eps/3)) <= delta", "eps", ["v > 0", "m >= 1"]),
        ("2/sqrt(m) + sqrt(v/m) <= eps", "m", ["v > 0"]),
        ("m^k*exp(-eps*(m - k)) <= delta", "m", ["k >= 1"]),
        ("exp(-m*eps/8) + N*exp(-m*eps^2) <= delta", "m", ["N >= 1"]),
    ],
)
def test_a_name_in_several_places(inequality, name, assume):
    result = derive(inequality, name, assume=UNIT + assume)
    assert result.verdict == "proved"
    outline, rng, met = read_claim(inequality, [*UNIT, *assume, result.bound]), random.Random(0), 0
    for _ in range(150):
        point = {
            n: Fraction(rng.randint(1, 99), 100) * (1 if n.data in ("eps", "delta") else 10 ** rng.randint(0, 4))
            for n in outline.fixed
        }
        if all(holds_at(assumption.formula, point) for assumption in outline.assumptions):
            met += 1
            assert holds_at(outline.claim.formula, point)
    assert met >= 5


def test_what_the_assumptions_leave_open_is_part_of_the_bound():
    result = derive(RECTANGLES, "m")
    assert set(result.provided) == {"eps > 0", "delta > 0"}
    assert prove(RECTANGLES, assume=[result.bound]).verdict == "proved"
    assert prove(RECTANGLES, assume=["delta > 0", "eps != 0", result.solution]).verdict == "refuted"


def test_steps_and_latex():
    result = derive(RECTANGLES, "m", assume=UNIT)
    assert [step.reason for step in result.steps[1:]] == ["divide by 4", "take logarithms", "divide by -eps/4"]
    assert result.latex == r"m \ge \frac{4 \ln(4/\delta)}{\varepsilon}"


@pytest.mark.parametrize(("form", "constant"), [("(1/eps)*ln(1/delta)", "12"), ("1/(eps*delta)", "5")])
def test_the_constant_of_an_order(form, constant):
    order = derive(RECTANGLES, "m", assume=["0 < eps < 1", "0 < delta <= 1/2"], order=form).order
    assert (order.verdict, order.constant) == ("proved", constant)


@pytest.mark.parametrize("form", ["ln(1/delta)/eps", "ln(4/delta)"])
def test_a_form_that_is_too_small_gets_no_constant(form):
    result = derive(RECTANGLES, "m", assume=UNIT, order=form)
    assert (result.ok, result.order.verdict, result.order.constant) == (False, "unproved", None)


@pytest.mark.parametrize(
    "inequality", ["m*exp(m) <= 3", "m^3 - m <= 3", "factorial(m) <= 7", "binomial_tail(m, p, 2) < 1"]
)
def test_no_closed_form(inequality):
    result = derive(inequality, "m")
    assert (result.verdict, result.bound) == ("unproved", None)


@pytest.mark.parametrize("inequality", ["ln(m) <= 1e15*ln(2)", "exp(1e15*ln(3) - m) <= 1"])
def test_a_power_is_never_written_out_at_any_length(inequality):
    assert "too large" in derive(inequality, "m").reason


def test_faulty_questions():
    assert derive("m/0 <= 1", "m").verdict == "undefined"
    assert derive(RECTANGLES, "m", assume=["eps > 1", "eps < 0"]).verdict == "vacuous"
    assert derive(RECTANGLES, "m", assume=["1/eps > 1"]).verdict == "undefined"


@pytest.mark.parametrize(
    ("inequality", "message"),
    [
        ("m = 3", "one inequality"),
        ("0 < m < 3", "one inequality"),
        ("x <= y", "m is not in the inequality"),
        ("sum(i in 1..3: m*i) <= 3", "made of numbers"),
    ],
)
def test_bad_input(inequality, message):
    with pytest.raises(InputError, match=message):
        derive(inequality, "m")


def test_text_is_never_run(tmp_path):
    with pytest.raises(InputError):
        derive(f"m <= open({str(tmp_path / 'made')!r}, 'w')", "m")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("text", ["-m*eps/4", "sqrt(ln(2/delta)/(2*m))", "2^1000000000*x", "max(a, abs(b))", "x/e"])
def test_terms_come_back_from_sympy_unchanged(text):
    term = read_claim(f"0 <= {text}").claim.formula.args[1]
    assert to_term(to_sympy(term, dict.fromkeys(term.free, 1))) is term


def test_an_order_may_be_written_with_its_o():
    order = derive("m*ε >= 2", "m", assume=["ε > 0"], order="O(1/ε)").order
    assert (order.form, order.constant) == ("1/ε", "2")
    with pytest.raises(InputError, match="<order>:1:3: `log` to which base"):
        derive("m*ε >= 2", "m", order="2*log(1/ε)")
