import json
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from pacproof.checking.statements import conclusion, hypotheses, statement
from pacproof.evaluator.model_json import model_from_json
from pacproof.language.reading import read_claim, read_file, read_text
from pacproof.refute.guide import refutes
from pacproof.refute.search import find_counterexample, find_undefined

CASES = Path(__file__).parent.parent / "cases"
ROWS = [json.loads(line) for name in ("steps", "reported") for line in (CASES / f"{name}.jsonl").open()]
THEOREMS = {o.name: o for path in sorted((CASES / "proofs").glob("*.pac")) for o in read_file(path).theorems}

DRAW = "fix eps, delta : real fix m : nat fix D : distribution {} draw S ~ D^m assume 0 < eps < 1 and 0 < delta < 1 "
BOX = (
    DRAW.format("on real^2")
    + """fix a, b, s, t : real assume eps < 1/2 and delta < 1/2
    let c = {p : a <= p[1] <= b and s <= p[2] <= t} let h = box(S inter c) let error = D(h xor c)"""
)
CUBE = (
    DRAW.format("on real^3")
    + """fix x0, x1, y0, y1, z0, z1, l, r, b, t, n, f : real assume eps < 1/4 and delta < 1/4
    let c = {p : x0 <= p[1] <= x1 and y0 <= p[2] <= y1 and z0 <= p[3] <= z1} let error = D(box(S inter c) xor c)
    let shell = {p in c : p[1] <= l or p[1] >= r or p[2] <= b or p[2] >= t or p[3] <= n or p[3] >= f}"""
)
SQUARE = DRAW.format("on real^2") + "let c = {p : 0 <= p[1] <= 1 and 2 <= p[2] <= 2.5}"
RAY = (
    DRAW.format("on real")
    + """fix a : real let c = {x : x <= a} let error = D({x : exists q in S inter c: x <= q} xor c)"""
)
SETS = DRAW.format("") + "fix A, B : set fix H : finite class let gap(g) = abs(freq(S, g) - D(g))"
LEARNS = "Pr(error > eps) <= delta"


def search(outline):
    return find_counterexample(conclusion(outline), hypotheses(outline), fixed=outline.fixed, names=outline.names)


def theorem(header, assumption, claim):
    return read_text(f"theorem t {header} assume {assumption} show {claim}").theorems[0]


def checked_json(outline):
    data = json.loads(json.dumps(search(outline).counterexample.to_json()))
    assert refutes(statement(outline), model_from_json(data, statement(outline)))
    return data


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_steps(row):
    outline = read_claim(row["claim"], row["assume"], row["ints"])
    if row["truth"] == "undefined":
        assert find_undefined(statement(outline)).counterexample
    elif row["truth"] == "false":
        assert set(checked_json(outline)["values"]) == {name.data for name in outline.fixed}
    else:
        finding = search(outline)
        assert finding.counterexample is None
        assert "irrational" not in finding.reason


@pytest.mark.parametrize(
    ("claim", "assume", "ints"),
    [
        ("(x - 1.234)^2 > 0", [], []),
        ("x*exp(-x) < 1/e", [], []),
        ("x*(2/7 - x) < 1/49", [], []),
        ("x^2 + y^2 > 2*x*y", ["x > 1000"], []),
        ("ln(x) <= 100", ["x > 0"], []),
        ("x^10 <= 1.1^x", ["x >= 600"], []),
        ("x^0.01 * ln(1/x) <= 36", ["0 < x < 1"], []),
        ("2*exp(-2*m*t^2) <= delta/2", ["m > 0", "delta > 0", "t = 3/m + delta"], []),
        ("a*b*c <= 0.037", ["a + b + c = 1", "a >= 0", "b >= 0", "c >= 0"], []),
        ("n^2 - 79*n + 1601 > 41", ["n >= 0"], ["n"]),
        ("(a + b + c + d)^2 <= 3.99*(a^2 + b^2 + c^2 + d^2)", [], []),
        ("exp(x) <= x^200", ["x >= 1000"], []),
        ("(1/2)^k < delta", ["0 < delta < 0.001", "k = log2(1/delta)"], []),
        ("2*(2*e*m)*2^(-eps*m/2) <= 1", ["0 < eps < 1", "m >= 200/eps"], ["m"]),
        ("ceil(x) + ceil(y) <= ceil(x + y)", [], []),
        ("binomial(2*n, n) >= 4^n/sqrt(3.2*n)", ["n >= 5"], ["n"]),
        ("sum(i in 1..n: 1/i) <= ln(n) + 1/2", ["n >= 1"], ["n"]),
    ],
)
def test_narrow_corners_of_inequalities(claim, assume, ints):
    checked_json(read_claim(claim, assume, ints))


@pytest.mark.parametrize(
    ("header", "assumption", "claim"),
    [
        (BOX, "m >= ln(2/delta)/eps", LEARNS),
        (BOX, "eps <= 0.01 and delta <= 0.01 and m >= ln(1/delta)/eps", LEARNS),
        (BOX, "m >= 1", "Pr(error > eps) <= 4*(1 - eps)^m"),
        (BOX, "m >= 1", "box(S) subset c"),
        (CUBE, "m >= ln(1/delta)/eps and D(shell) = eps", LEARNS),
        (CUBE, "m >= ln(1/delta)/eps and D(shell) = eps", "S meets shell implies error <= eps"),
        (
            BOX + " fix u, v, w, z : real let L = {p in c : p[1] <= u} let R = {p in c : p[1] >= v}"
            " let B = {p in c : p[2] <= w} let T = {p in c : p[2] >= z}",
            "m >= 1 and D(L) = eps/4 and D(R) = eps/4 and D(B) = eps/4 and D(T) = eps/4",
            "Pr(S misses L or S misses R or S misses B or S misses T) <= (1 - eps/4)^m",
        ),
        (SQUARE, "m = 35", "Pr(D(box(S inter c) xor c) > 0.1) <= 0.05"),
        (SETS, "m = 1000", "Pr(gap(A) > 0.03) <= 0.05"),
        (RAY, "m >= 0.99*ln(1/delta)/eps", LEARNS),
        (RAY, "m >= 100/eps", LEARNS),
        (RAY, "m >= 1", "Pr(error >= eps) < (1 - eps)^m"),
        (SETS, "m >= ln(1/delta)/eps", "Pr(exists g in H: S misses g and D(g) > eps) <= delta"),
        (SETS, "|H| >= 10", "Pr(exists g in H: S misses g and D(g) > eps) <= (1 - eps)^m"),
        (SETS, "m >= 1", "Pr(exists g in H: gap(g) > eps) <= 2*exp(-2*m*eps^2)"),
        (SETS, "m >= 4*ln(2/delta)/eps", "Pr(gap(A) > eps) <= delta"),
        (SETS, "m >= 1", "Pr(freq(S, A) <= D(A)/2) <= exp(-m*D(A)/2)"),
        (SETS, "D(A) < 1e-6 and m >= 1e6", "Pr(S meets A) < 1/2"),
        (SETS, "D(A) = 1/7 and D(B) = 2/9 and D(A inter B) = 1/63", "D(A union B) >= 1/2"),
        (SETS + " fix f : point -> real", "m = 1", "E[x ~ D](f(x)^2) <= E[x ~ D](f(x))^2"),
        (SETS, "m >= 2", "Pr(S[1] = S[2]) <= 1/2"),
        ("fix A : set of real fix G : set of set of real", "G = {B : set of real : B subset A}", "not {} in G"),
        ("fix n : nat", "n >= 1", "|{{B : set of real : B subset A} : A subset 1..n}| < 2^n"),
    ],
    ids=lambda text: text[-40:],
)
def test_faulty_theorems(header, assumption, claim):
    checked_json(theorem(header, assumption, claim))


def test_json_is_complete():
    data = checked_json(theorem(SETS, "m >= 2", "S meets A or S meets B"))
    space = [atom["point"] for atom in data["distribution"]]
    assert list(data) == ["values", "distribution", "sets", "classes", "sample"]
    assert space == [[str(place)] for place in range(len(space))]
    assert (set(data["values"]), set(data["sets"]), set(data["classes"])) == ({"eps", "delta", "m"}, {"A", "B"}, {"H"})
    assert len(data["sample"]) == int(data["values"]["m"])
    assert all(draw in space and draw not in data["sets"]["A"] for draw in data["sample"])
    assert checked_json(read_claim("x <= x^2", ["0 <= x"])) == {"values": {"x": "1/2"}}


@pytest.mark.parametrize("claim", ["E[x ~ D](f(x)^2) <= E[x ~ D](f(x))^2", "E[x ~ D](f(x)) <= 1/2", "f(p) <= f(q)"])
def test_a_function_shows_only_values_that_it_takes(claim):
    outline = theorem("fix D : distribution fix p, q : point fix f : point -> real", "forall x: 0 <= f(x) <= 1", claim)
    table = checked_json(outline)["others"]["f"]
    assert all(0 <= Fraction(value) <= 1 for (value,) in [table["default"], *(y for _, y in table["entries"])])
    assert re.search(r"f = \((always 1|#0 -> [01], #1 -> [01])\)", search(outline).reason)


def test_a_draw_of_mass_zero_is_listed_and_remarked_on():
    outline = theorem(BOX, "D(c) = 0", "S misses c")
    data = checked_json(outline)
    assert {"point": data["sample"][0], "mass": "0"} in data["distribution"]
    assert "probability 0" in search(outline).reason


@pytest.mark.parametrize(
    ("outline", "refuted", "words"),
    [
        (read_claim("exp(-x) <= 1 - x"), True, "With x = 1: exp(-x) is about 0.3679 and 1 - x = 0, so it would need"),
        (THEOREMS["heavy_strips"], True, "S meets T, yet D(h xor c) = "),
        (theorem(BOX, "m >= 1", "box(S) subset c"), True, "in box(S), yet"),
        (theorem(BOX, "m >= 1", "Pr(S misses c minus h) <= (1 - D(c))^m"), True, "depends on the sample: c minus h"),
        (theorem(RAY, "D(c) = 1", "exists t in real: D({x : x >= t}) = eps"), True, "only the values 0 and 1"),
        (read_claim("(1 - x)^2 <= exp(-2.0102*x)", ["x = 0.01"]), True, "it would need 0.9801 <= 0.980099"),
        (read_claim("log2(x) < 3", ["x <= 8", "x > 0"]), True, "log2(x) = 3, so it would need 3 < 3"),
        (read_claim("ln(x) < 100", ["x >= 1e50", "x <= 1e50"]), True, "With x = 1e+50:"),
        (theorem(SETS, "m = 1", "Pr(exists g in H: S misses g) = 0"), True, "Pr(exists g in H: S misses g) = "),
        (read_claim("x^2 != 2"), False, "irrational point, near x = "),
        (read_claim("ln(x) < x/e", ["x > 0"]), False, "irrational point, near x = 2.718"),
        (read_claim("x < 1", ["x = sqrt(2)"]), False, "x = about 1.41421, but that is an irrational point"),
        (read_claim("x < 1", ["x > 2", "x^2 < 3"]), False, "None of them meets all the assumptions"),
        (THEOREMS["thresholds"], False, "finite models on up to 7 atoms"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_reasons(outline, refuted, words):
    finding = search(outline)
    assert (finding.counterexample is not None) is refuted
    assert words in finding.reason


def test_a_limit_is_no_irrational_point_and_a_fixed_region_does_not_move():
    assert "irrational" not in search(read_claim("1 + x < exp(x)", ["x > 0"])).reason
    assert "depends" not in search(theorem(BOX, "m >= 1", "Pr(S misses c) <= eps")).reason
    assert "depends" not in search(theorem(RAY, "m = 2", "Pr(exists x in S, y in S: x < y) <= 1/4")).reason


@pytest.mark.parametrize(
    ("outline", "words"),
    [
        (THEOREMS["empty_class"], "ln(|H|), as |H| is 0"),
        (theorem(SETS, "D(A) > 0", "Pr(gap(A) > eps) <= 1"), "`freq` is taken of an empty sample"),
        (theorem(BOX, "m >= 1", "ln(D(h)) <= 0"), "not positive"),
        (theorem(BOX, "m >= 1", "Pr(D(c)/D(h) >= 1) <= 1"), "D(c)/D(h), for some sample"),
        (read_claim("1/(3*x - 0.7) != 0"), "x = 7/30"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_undefined(outline, words):
    finding = find_undefined(statement(outline), fixed=outline.fixed, names=outline.names)
    assert finding.counterexample and words in finding.reason


def test_a_guarded_term_is_not_undefined():
    assert find_undefined(statement(read_claim("x > 0 implies ln(x) < x"))).counterexample is None


def test_the_same_counterexample_in_every_process():
    command = [sys.executable, "-m", "pacproof", "check", "--json", str(CASES / "proofs" / "heavy_strips.pac")]
    first, second = (subprocess.check_output(command, env={"PYTHONHASHSEED": seed}) for seed in "12")
    assert json.loads(first)["theorems"][0]["counterexample"]
    assert first == second
