import sys
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main
from pacproof.render.listing import listing
from pacproof.render.report import page_html
from tests.shortcuts import check_text

CASES = Path(__file__).parents[1] / "cases" / "proofs"
MARKUP = "<img src=x onerror=alert(1)><u>&amp; {{ 7*7 }}"
TRUE = "theorem square fix x : real show x^2 >= 0\n"
BY_CASES = """define double(y) = 2*y
define unused = 3
theorem by_cases
  fix x : real
  show abs(double(x)) >= x
proof
  case x >= 0
    have x <= 2*x
           < 3*x
  end
  case x < 0
  end
qed
"""
SLIPS = """theorem light fix D : distribution fix A : set show D(A) <= 1/2
theorem root fix x : real show sqrt(x) >= 0
"""


def test_each_verdict_stands_on_the_line_that_it_judges():
    lines = listing(check_text(BY_CASES)["by_cases"])
    found = [(line.position.line, line.keyword, [step.verdict for step in line.steps]) for line in lines]
    assert found == [
        (1, "define", []),
        (4, "fix", []),
        (5, "show", []),
        (6, "proof", []),
        (7, "cases", ["proved"]),
        (7, "case", []),
        (8, "have", ["proved"]),
        (9, "", ["refuted"]),
        (10, "end", ["proved"]),
        (11, "case", []),
        (12, "end", ["proved"]),
        (13, "qed", []),
    ]


def test_each_clause_of_a_recursion_and_each_link_under_forall_has_a_line():
    text = "lemma l let w(0) = 1, w(t + 1) = w(t) show true proof have forall x > 1: 0 < x\n < 1 qed"
    first, second, _, _, holds, fails, _ = listing(check_text(text)["l"])
    assert "<mi>t</mi>" in second.formula and "<mi>t</mi>" not in first.formula
    assert [[step.verdict for step in line.steps] for line in (holds, fails)] == [["proved"], ["refuted"]]


def test_a_rule_line_is_shown_with_its_kind_its_cost_and_its_terms():
    text = "lemma l fix x : real show abs(-x) = abs(x) rule rewrite cost 2 rule for abs(x), abs(-x)"
    rewrite, forward = listing(check_text(text)["l"])[-2:]
    assert (rewrite.keyword, rewrite.formula) == ("rule rewrite cost 2", "")
    assert (forward.keyword, forward.formula.count("<mi>x</mi>")) == ("rule for", 2)


def test_a_report_has_typeset_formulas_verdicts_and_a_picture_of_each_counterexample(tmp_path, visit):
    (tmp_path / "slips.pac").write_text(BY_CASES + SLIPS)
    report = pacproof.check(CASES / "thresholds.pac", CASES / "heavy_strips.pac", tmp_path / "slips.pac")
    (tmp_path / "report.html").write_text(page_html(report), encoding="utf-8")
    page = visit(tmp_path / "report.html")
    for theorem, section in zip(report.theorems, page.locator("section").all(), strict=True):
        assert section.locator("h2").inner_text() == f"{theorem.name} {theorem.verdict}"
        shown = section.locator(".line .verdict").all_inner_texts()
        assert shown == [step.verdict for step in theorem.steps if step.kind != "case"]
        found = {id(result.counterexample) for result in (theorem, *theorem.steps) if result.counterexample}
        assert section.locator("figure").count() == len(found)
    assert page.locator("figure").count() == 4
    index = page.locator(".contents > li")
    assert index.locator(".aside").all_inner_texts() == list(dict.fromkeys(t.file for t in report.theorems))
    assert index.last.locator("a").all_inner_texts() == ["by_cases", "light", "root"]
    top, bottom = (part.bounding_box() for part in page.locator("mfrac").first.locator("> *").all())
    assert top["y"] + top["height"] <= bottom["y"]
    assert page.evaluate("[...document.querySelectorAll('.text')].every(e => e.scrollWidth <= e.clientWidth)")


def test_markup_in_comments_and_file_names_stays_text(tmp_path, visit):
    folder = tmp_path / "proofs"
    folder.mkdir()
    (folder / f"{MARKUP}.pac").write_text(f"# {MARKUP}\ntheorem t fix x : real  # {MARKUP}\n show x < x + 1")
    (folder / f"{MARKUP} broken.pac").write_text("theorem")
    assert main(["report", str(folder), "--out", str(tmp_path / "report.html")]) == 2
    page = visit(tmp_path / "report.html")
    assert page.inner_text("body").count(MARKUP) == 4 and page.locator("img, u").count() == 0


def test_results_display_in_a_notebook(tmp_path, visit):
    cells = [pacproof.prove("1/x <= x", assume=["x > 0"]), check_text(TRUE)]
    html = "".join(cell._repr_html_() for cell in cells)
    (tmp_path / "notebook.html").write_text(f"<!doctype html><meta charset=utf-8>{html}", encoding="utf-8")
    page = visit(tmp_path / "notebook.html")
    assert page.locator("h2").all_inner_texts() == ["claim refuted", "square proved"]
    assert page.locator(".line mfrac").count() == page.locator("figure img").count() == 1
    assert page.locator(".finding p math").count() > 1


@pytest.mark.parametrize(("text", "status"), [(TRUE, 0), (TRUE.replace(">=", ">"), 1), ("theorem", 2)])
def test_the_exit_status_is_that_of_check(tmp_path, text, status):
    (tmp_path / "a.pac").write_text(text)
    assert main(["report", str(tmp_path / "a.pac"), "--out", str(tmp_path / "a.html")]) == status
    assert (tmp_path / "a.html").exists() == (status != 2)


def test_a_proof_is_not_overwritten(tmp_path):
    (path := tmp_path / "a.pac").write_text(TRUE)
    assert main(["report", str(path), "--out", str(path)]) == 2
    assert path.read_text() == TRUE


def test_without_the_extra(capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "jinja2", None)
    assert main(["report", str(CASES), "--out", str(tmp_path / "a.html")]) == 2
    assert 'pip install ".[studies]"' in capsys.readouterr().err
    assert check_text(TRUE)._repr_html_() is None
