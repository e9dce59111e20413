"""Checked theorems as a page, or as the output of a notebook's cell."""

from collections.abc import Sequence
from typing import Any

from pacproof.checking.results import Report, TheoremResult
from pacproof.notation.measurability import proviso
from pacproof.render.listing import listing, preamble
from pacproof.render.pages import fill, notebook_cell
from pacproof.render.prose import typeset_prose
from pacproof.render.terminal import summary
from pacproof.render.witnesses import figure

# What the macros of theorem.html need.
THEOREM_VALUES = {
    "listing": listing,
    "preamble": preamble,
    "proviso": proviso,
    "figure_of": figure,
    "typeset_prose": typeset_prose,
}


def page_html(report: Report) -> str:
    return fill("report_page.html", **_values(report))


def notebook_html(theorems: Sequence[TheoremResult]) -> str | None:
    return notebook_cell("report.html", **_values(Report(tuple(theorems))))


def _values(report: Report) -> dict[str, Any]:
    files: dict[str, list[tuple[int, TheoremResult]]] = {}
    for place, theorem in enumerate(report.theorems, 1):
        files.setdefault(theorem.file, []).append((place, theorem))
    return {"report": report, "summary": summary(report), "files": files, **THEOREM_VALUES}
