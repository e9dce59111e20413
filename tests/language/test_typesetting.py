"""Whatever is printed, as text or as LaTeX, reads back as the same formula."""

import random
from pathlib import Path

import pytest

from pacproof.checking.statements import statement
from pacproof.language.parsing import parse
from pacproof.language.reading import read_claim, read_text
from pacproof.language.syntax import Source
from pacproof.language.typesetting import Typesetter, as_latex
from pacproof.notation.printing import show
from tests.language.formulas import random_formula


def formula(text):
    return read_claim(text).claim.formula


@pytest.mark.parametrize(
    ("plain", "printed"),
    [
        ("m >= 4*ln(4/delta)/eps", r"m \ge \frac{4 \ln(4/\delta)}{\varepsilon}"),
        ("binomial(m, k)*(1 - p)^(m - k) < local", r"\binom{m}{k} (1 - p)^{m - k} < \mathit{local}"),
        ("2^(-20000) < p_hat*(1 - d_VC)", r"2^{-20000} < \hat{p}\,(1 - d_{\mathrm{VC}})"),
        ("x < 1e-9 + 2*(1/3) + ln(x)^2", r"x < 10^{-9} + 2 \cdot \frac{1}{3} + \ln^{2}(x)"),
        ("2*x < y", r"2\,x < y"),
    ],
)
def test_it_looks_as_a_person_would_write_it(plain, printed):
    assert as_latex(plain) == printed


@pytest.mark.parametrize("printer", ["text", "latex", "latex that wraps", "latex of the term"])
def test_random_formulas_read_back(printer):
    for seed in range(80):
        term = formula(text := random_formula(random.Random(seed)))
        source = show(term) if printer in ("text", "latex of the term") else text
        printed = source if printer == "text" else as_latex(source, wraps="wraps" in printer)
        assert formula(printed) is (term if source is text else formula(source)), (text, printed)
        assert show(formula(printed)) == show(term), (text, printed)


def test_the_statements_of_a_second_course_read_back():
    text = Path(__file__).with_name("second_course.txt").read_text(encoding="utf-8")
    nodes = [
        node
        for node in parse(Source("<text>", text), "document").walk()
        if node.kind in ("assume", "show", "let", "fix", "draw")
    ]
    printed = text
    for part in reversed([part for node in nodes for part in node.parts if part.kind not in ("label", "successor")]):
        printed = printed[: part.start] + Typesetter(wraps=True)(part) + printed[part.end :]
    assert all(command in printed for command in (r"\sum_", r"\Pr", r"\mathbb{E}", r"\lVert", r"\forall"))
    assert list(map(statement, read_text(printed).theorems)) == list(map(statement, read_text(text).theorems))
