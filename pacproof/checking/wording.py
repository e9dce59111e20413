"""Causes in a student's words."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

from pacproof.checking.results import StepResult, Verdict
from pacproof.kernel.terms import Term
from pacproof.language.outline import Claim
from pacproof.notation.operators import notation
from pacproof.notation.printing import show


def brief(term: Term, lets: Mapping[Term, str]) -> str:
    return lets.get(term) or shorten(show(term), 80, placeholder=" ...")


def listed(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def lines_of(lines: Sequence[int]) -> str:
    return f"line{'s' * (len(lines) > 1)} {listed([str(line) for line in lines])}"


def not_shown_defined(cause: Term, lets: Mapping[Term, str], missing: str) -> str:
    need = f"`{brief(cause, lets)}` needs {notation(cause.op).needs}"
    if cause.op == "empirical":
        need = "`freq` needs at least one draw"
    rounding = f", or write `ceil({brief(cause.args[1], lets)})`" if cause.op == "draws" and not cause.reach else ""
    lack = f": {missing}" if missing else ", and that was neither proved nor refuted."
    return f"{need}{lack} State it in an earlier step or assumption{rounding}."


def move_up(later: Sequence[Claim], claim: Claim) -> str:
    """How to mend an assumption that only later ones make defined."""
    line = claim.position.line
    names = [f"`{other.text}`" + f" (line {other.position.line})" * (other.position.line != line) for other in later]
    return f"Assumptions are read in order: move {listed(names)} up, before this one."


def first_fault(steps: Sequence[StepResult]) -> str:
    """Why a proof with these steps is no proof."""
    faulty = [step for step in steps if step.is_faulty]
    step = faulty[0]
    if step.kind == "cases":
        fault = "A case is missing" if step.verdict == Verdict.REFUTED else "A case may be missing"
        fault += f" among those from line {step.line} on."
    elif step.kind in ("end", "qed"):
        fault = f"The steps do not reach the claim at the `{step.kind}` on line {step.line}."
    else:
        fault = f"The step on line {step.line} is {step.verdict}."
    later = sorted({other.line for other in faulty} - {step.line})
    return f"{fault} The proof also fails on {lines_of(later)}." if later else fault
