"""The LaTeX compiles with pdfLaTeX, fits the page, and keeps what users wrote as text."""

import os
import random
import re
import shutil
import subprocess

import pytest

from pacproof.cli import main
from pacproof.language.typesetting import as_latex
from pacproof.render.latex import document
from tests.language.formulas import random_formula

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("pdflatex")), reason="it needs pdflatex and pdftotext"
)

PROOF = r"""
# 100% of $x_1$ & \input{secret} ^^41 \end{document} für ε ≤ 1, ж
theorem größe_bound
  fix local, x1, my_rate, Alpha, sqrt_n : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  let sqrt(x) = x
  assume 0 < my_rate <= D(A)
  show Pr(S misses A) <= exp(-my_rate*m) + 0*sqrt(local*x1*Alpha)
proof
  # \def\par{} [usual] #1
  have decay: Pr(S misses A) = (1 - D(A))^m <= exp(-my_rate*m) by miss
qed
theorem wrong
  fix x : real
  show x <= 2^(-20000)
"""


def page(folder, source):
    (folder / "page.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "page.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-1500:]
    assert not re.search("Overfull|Missing character", (folder / "page.log").read_text(errors="replace"))
    text = subprocess.run(["pdftotext", "page.pdf", "-"], cwd=folder, capture_output=True, encoding="utf-8").stdout
    return " ".join(text.split())


def test_a_theorem_with_its_proof(tmp_path):
    (tmp_path / "a.pac").write_text(PROOF, encoding="utf-8")
    assert main(["report", str(tmp_path / "a.pac"), "--out", str(tmp_path / "a.tex")]) == 1
    source = (tmp_path / "a.tex").read_text(encoding="utf-8")
    text = page(tmp_path, source)
    assert all(
        typed in text for typed in ("100% of $x", r"\input{secret}", r"\end{document}", r"\def\par{} [usual] #1")
    )
    assert "Theorem 1" in text and "Claim 2 (wrong, refuted)" in text and "It rests on" in text
    assert r"\mathit{local}" in source and r"\operatorname{sqrt}" in source and "2^{-20000}" in source
    assert source.count(r"\begin{proof}") == 1


def test_a_whole_derivation(tmp_path, capsys):
    assumptions = ["--assume", r"t > 0, \delta \in (0, 1)", "--int", "n"]
    assert main(["derive", r"2e^{-2nt^2} \le \delta", "--for", "n", *assumptions, "--latex"]) == 0
    source = capsys.readouterr().out
    text = page(tmp_path, source)
    assert "take logarithms" in text and "if and only if" in text
    assert all(
        part in source for part in (r"0 < \delta < 1", r"n \in \mathbb{Z}", r"n \ge \frac{\ln(2/\delta)}{2 t^{2}}")
    )


def test_random_formulas(tmp_path):
    formulas = [as_latex(random_formula(random.Random(seed)), wraps=True) for seed in range(80)]
    assert page(tmp_path, document([rf"\raggedright\tiny $\displaystyle {formula}$" for formula in formulas]))
