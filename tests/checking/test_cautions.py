"""Warnings, and the line on measurability, wherever a verdict is shown."""

import json
from pathlib import Path

import pytest

import pacproof
from pacproof.checking.cautions import cautions
from pacproof.checking.statements import statement
from pacproof.cli import main
from pacproof.language.reading import read_claim, read_text
from pacproof.notation.measurability import QUANTIFIED, measurable
from tests.library.files import outlines

HEADER = """theorem t fix m, k : nat fix eps : real fix D : distribution on real draw S ~ D^m fix c, h : set
    fix H : class fix A : sample -> set fix B : set -> set fix f : point -> real fix w : sample -> real
"""


def outline(rest):
    return read_text(HEADER + rest).theorems[0]


@pytest.mark.parametrize(
    ("assumption", "names"),
    [
        ("S misses h xor c", "c and h"),
        ("S meets c", "c"),
        ("freq(S, h) <= eps", "eps and h"),
        ("forall g in H: S misses g xor c", "c and H"),
        ("h = box(S inter c)", "c and h"),
        ("h = A(S)", "h and A"),
        ("w(S) = eps", "eps and w"),
        ("forall i in 1..m: f(S[i]) > 0", "m and f"),
        ("A(S) in H and S subset c", "c"),
        ("S[1] = S[2]", "the space"),
    ],
)
def test_an_assumption_on_the_sample_that_constrains_fixed_names(assumption, names):
    (caution,) = cautions(outline(f"assume {assumption} show true"))
    assert caution.position.line == 3
    assert "every sample" in caution.message and f"constrains {names}, fixed" in caution.message


@pytest.mark.parametrize(
    "assumption",
    [
        "A(S) in H",
        "S misses A(S) xor c",
        "forall g in H: freq(S, A(S) xor c) <= freq(S, g xor c)",
        "B(S inter c) subset c",
        "0 <= w(S) <= 1 and m >= 1",
        "|A(S)| = k",
        "length(S) >= k",
        "Pr(S misses h xor c) >= 1 - eps",
    ],
)
def test_no_warning_where_a_function_of_the_sample_can_meet_it(assumption):
    assert cautions(outline(f"assume {assumption} show true")) == ()


@pytest.mark.parametrize("claim", ["D(h) <= eps", "S meets h iff eps > 0", "forall g in H: S meets g implies eps > 0"])
@pytest.mark.parametrize("assumption", ["S misses h", "∀ g in H: S misses g", "m > 0 implies S meets c"])
def test_the_form_that_is_shown_can_be_pasted(assumption, claim):
    (caution,) = cautions(outline(f"assume {assumption} show {claim}"))
    pasted = outline(caution.message.split("`")[-2])
    assert pasted.claim.formula is outline(f"show ({assumption}) implies ({claim})").claim.formula


def test_for_a_probability_the_premise_goes_inside():
    (caution,) = cautions(outline("assume S misses h show Pr(S meets c) <= eps"))
    assert "`Pr(S misses h implies ...)`" in caution.message


def test_the_library_gets_no_warning():
    assert len(outlines()) > 100
    assert [theorem.name for theorem in outlines() if cautions(theorem)] == []


@pytest.mark.parametrize(
    ("claim", "assume", "said"),
    [
        ("lnx <= x", [], "`ln(x)`"),
        ("x > 0", ["x > sqrtdelta"], "`sqrt(delta)`"),
        ("sqrt2pi > 2", [], "`sqrt(2*pi)`"),
        ("logH > 0", [], "`ln(H)` or `log2(H)`"),
        ("log2 < 1", [], "`ln(2)`"),
        ("exp^x > 0", [], "`exp` is a name"),
        ("pi > 3", [], "`pi` is a name"),
        ("pi > 0", ["0 < pi < 1"], None),
        ("expected + logit + length > xy", [], None),
    ],
)
def test_a_name_that_looks_like_more(claim, assume, said):
    messages = [caution.message for caution in cautions(read_claim(claim, assume))]
    assert [said in message for message in messages] == [True] if said else not messages


@pytest.mark.parametrize(
    ("rest", "names"),
    [
        ("show D(c) <= 1", ("c",)),
        ("assume A(S) in H show Pr(S meets A(S) xor c) <= 1", ("A", "H", "c")),
        ("show E[x ~ D](f(x)) <= eps", ("f",)),
        ("fix F : sequence of set show D(F[1]) <= 1", ("F",)),
        ("fix P : distribution on set show P({}) = 0", ()),
        ("show Pr(S[1] > eps) <= 1", ()),
        ("show S misses c implies freq(S, c) = 0", ()),
        ("show h inter c subset c", ()),
        ("show forall g : set: D(g) <= 1", (QUANTIFIED,)),
        ("show exists g : real -> real: E[x ~ D](g(x)) <= D(c)", ("c", QUANTIFIED)),
        ("show forall g subset c: D(g) <= D(c)", ("c", QUANTIFIED)),
        ("show exists g : set: g in H implies D(g) = 1", ("H", QUANTIFIED)),
        ("show forall g in H: D(g) <= 1", ("H",)),
        ("show Pr(exists g in H: S misses g and D(g) > eps) <= 1", ("H",)),
        ("show forall g : set: g inter c subset c", ()),
    ],
)
def test_what_must_be_measurable(rest, names):
    assert measurable(statement(outline(rest))) == names


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("t.pac").write_text(f"{HEADER} assume S misses h\n show D(h inter c) <= D(c)")
    Path("plain.pac").write_text("theorem plain fix c, h : set show h inter c subset c")
    Path("false.pac").write_text("theorem wrong fix D : distribution fix c : set show D(c) = 1")
    return lambda *words: (main(words), capsys.readouterr().out)[1]


PROVISO = "holds outright for discrete distributions, and for others when c and h are measurable"
WARNING = "is assumed of every sample"


def test_check_and_the_report_say_both(run):
    run("report", "t.pac", "--out", "t.html")
    for text in (run("check", "t.pac"), Path("t.html").read_text(), pacproof.check("t.pac")._repr_html_()):
        assert PROVISO in text and WARNING in text
    (theorem,) = json.loads(run("check", "t.pac", "--json"))["theorems"]
    (warning,) = theorem["warnings"]
    assert (theorem["ok"], theorem["measurable"], warning["line"]) == (True, ["c", "h"], 3)
    assert WARNING in warning["message"] and WARNING in run("check", "t.pac", "--quiet")


def test_verify_names_what_must_be_measurable(run):
    run("certify", "t.pac", "--out", "out")
    assert PROVISO in run("verify", "out")
    assert json.loads(run("verify", "out", "--json"))["theorems"][0]["measurable"] == ["c", "h"]


def test_nothing_is_said_without_probability_or_without_a_proof(run):
    run("certify", "plain.pac", "false.pac", "--out", "out")
    for text in (run("check", "plain.pac", "false.pac"), run("verify", "out")):
        assert "plain: proved" in text and "wrong: refuted" in text and "measurable" not in text


def test_prove_shows_its_warning(run):
    assert "did you mean `ln(x)`?" in run("prove", "lnx <= x")
