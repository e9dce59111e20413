"""Whether a proof shows work of the student's own."""

from collections.abc import Container, Iterable

from pacproof.checking.judging import Options
from pacproof.checking.library import Module
from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import statement
from pacproof.evidence.proofs import cited_by
from pacproof.grading.sameness import conjuncts
from pacproof.kernel.terms import Term, parts

_STEPS = ("have", "obtain", "cases")


def own_lemmas(result: TheoremResult, modules: Iterable[Module], problems: Container[str]) -> list[TheoremResult]:
    """Those of the student's files that the answer cites or uses, but for the other problems."""
    used = {lemma.statement for lemma in cited_by(result.theorem)} if result.theorem else set()
    named = [
        entry
        for module in modules
        for name, entry in module.entries.items()
        if name not in problems and (name in result.cites or statement(entry.outline) in used)
    ]
    return [entry.check(Options()) for entry in named]


def _numbers(formula: Term) -> set[Term]:
    return {part for part in parts(formula) if part.op == "num" and part.data not in (0, 1, 2)}


def _says_something(formula: Term, stated: Term) -> bool:
    is_about_it = bool(formula.free or not stated.free or _numbers(formula) & _numbers(stated))
    return is_about_it and not (formula.op in ("eq", "le") and formula.args[0] is formula.args[1])


def has_steps(result: TheoremResult) -> bool:
    """A step that repeats the claim or an assumption is none, and neither is `x = x` or `0 < 1`."""
    outline, stated = result.outline, statement(result.outline)
    header = (*outline.ranges, *outline.assumptions, outline.claim)
    repeated = {part for claim in header for part in conjuncts(claim.formula)}
    return any(
        part not in repeated and _says_something(part, stated)
        for step in result.steps
        if step.kind in _STEPS
        for part in conjuncts(step.claim.formula)
    )
