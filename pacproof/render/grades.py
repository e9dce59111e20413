"""The marks of a class as a page: the table, and each answer behind its cell."""

from collections.abc import Mapping, Sequence

from pacproof.certificates.verifying import Verification
from pacproof.checking.results import TheoremResult, Verdict
from pacproof.language.outline import Outline
from pacproof.render.pages import fill
from pacproof.render.report import THEOREM_VALUES


def checked_html(theorems: Sequence[TheoremResult]) -> str:
    return fill("answer.html", theorems=theorems, is_checked=True, certificate=None, **THEOREM_VALUES)


def unchecked_html(outline: Outline) -> str:
    """As it was written, with no verdicts."""
    theorems = [TheoremResult(outline, Verdict.UNPROVED)]
    return fill("answer.html", theorems=theorems, is_checked=False, certificate=None, **THEOREM_VALUES)


def certificate_html(certificate: Verification) -> str:
    return fill("answer.html", theorems=[], is_checked=False, certificate=certificate, **THEOREM_VALUES)


def page_html(terms: object, problems: Mapping[str, Outline], grades: object, marks: object) -> str:
    """The arguments are those of `grading/`, and only the template reads them. A teacher's proofs stay off the page."""
    statements = {name: TheoremResult(outline, Verdict.UNPROVED) for name, outline in problems.items()}
    return fill("grades_page.html", terms=terms, statements=statements, grades=grades, marks=marks, **THEOREM_VALUES)
