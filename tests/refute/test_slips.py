"""Claims about means, sums, real functions and learners. The cases are model-written and model-labelled."""

import re
from pathlib import Path

import pytest

from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import refutation_text
from pacproof.checking.statements import conclusion, hypotheses, statement
from pacproof.language.reading import read_file, read_text
from pacproof.refute.search import find_counterexample
from tests.shortcuts import check_text

SLIPS = Path(__file__).parents[1] / "cases" / "slips"
THEOREMS = {outline.name: outline for outline in read_file(SLIPS / "textbook.pac").theorems}
FAULTY = [name for name, outline in THEOREMS.items() if outline.expected == "refuted"]


def search(outline):
    return find_counterexample(conclusion(outline), hypotheses(outline), fixed=outline.fixed, names=outline.names)


@pytest.mark.parametrize("name", FAULTY)
def test_a_slip_gets_a_small_counterexample_which_spares_its_correction(name):
    finding = search(THEOREMS[name])
    model = finding.counterexample.model
    assert model.size <= 4 and len(finding.reason) < 650
    assert all(int(bottom) <= 100 for bottom in re.findall(r"/(\d+)", finding.reason.partition(": ")[0]))
    verdicts = [
        verify_bytes(refutation_text(name, statement(THEOREMS[own]), model).encode()).verdict
        for own in (name, f"{name}_corrected")
    ]
    assert verdicts == ["refuted", "rejected"]


@pytest.mark.parametrize("name", FAULTY[::8])
def test_the_search_gives_up_on_a_correction(name):
    finding = search(THEOREMS[f"{name}_corrected"])
    assert finding.counterexample is None and "None of them meets" not in finding.reason


@pytest.mark.parametrize("path", sorted(SLIPS.glob("*.slip.pac")), ids=lambda path: path.name)
def test_a_proof_is_refuted_at_its_faulty_line(path):
    text = path.read_text(encoding="utf-8")
    (result,) = check_text(text).theorems
    (step,) = [step for step in result.to_json()["steps"] if step["verdict"] == "refuted"]
    assert step["line"] == int(re.search(r"SLIP line (\d+)", text)[1])
    assert len(step["counterexample"]["distribution"]) <= 4


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("union_bound_as_an_equation", "D({p : (exists i in 1..n: p in B(i))}) = 1 and sum(i in 1..n: D(B(i))) = 2"),
        ("diagonal_terms_forgotten", "E[S ~ D^m](f(S[i])*f(S[j])) = "),
        ("variance_of_a_mean", "With m = 2, f = (#0 -> "),
    ],
)
def test_reasons(name, words):
    assert words in search(THEOREMS[name]).reason


def test_assumptions_that_nothing_meets_are_remarked_on():
    text = "theorem t fix D : distribution fix f : point -> real assume forall x: 1 < f(x) < 0 show E[x ~ D](f(x)) < 0"
    assert "None of them meets all the assumptions" in search(*read_text(text).theorems).reason
