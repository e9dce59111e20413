"""How a changed statement differs from the one that was set. This only explains: `sameness.py` decides."""

from collections.abc import Iterable
from typing import NamedTuple

from pacproof.checking.statements import closed
from pacproof.grading.sameness import Parts, Renaming, conjuncts, extended, split
from pacproof.kernel.terms import Term
from pacproof.language.outline import Outline
from pacproof.notation.printing import show, show_type

_MOST_LINES, _MOST_LETTERS = 12, 600


class _Line(NamedTuple):
    as_written: str
    written_out: str


def _unmatched(renaming: Renaming, given: Parts, wanted: Parts) -> tuple[list[Term], list[Term]]:
    """The assumptions that are left of each when they are paired off greedily, the largest first."""
    left, extra = list(wanted.assumptions), []
    for formula in sorted(given.assumptions, key=lambda formula: -formula.height):
        for other in sorted(left, key=lambda other: other is not formula):
            if (found := extended(renaming, formula, other)) is not None:
                renaming = found
                left.remove(other)
                break
        else:
            extra.append(formula)
    return extra, left


def _lines(statement: Term, outline: Outline | None, assumptions: Iterable[Term], with_claim: bool) -> list[_Line]:
    texts: dict[Term, str] = {}
    if outline:
        for claim in (*outline.ranges, *outline.assumptions):
            texts |= dict.fromkeys(conjuncts(closed(claim.formula, outline.draws)), claim.text)
    whole, names, chosen = split(statement), [name.data for name in statement.free], set(assumptions)
    lines = []
    for formula in (formula for formula in whole.assumptions if formula in chosen):
        text = show(formula, names)
        lines.append(_Line(f"assume {texts.get(formula) or text}", f"assume {text}"))
    if with_claim:
        text = show(whole.claim, names)
        lines.append(_Line(f"show {outline.claim.text if outline else text}", f"show {text}"))
    return lines


def _retyped(statement: Term, other: Term) -> list[str]:
    words = {name.data for name in other.free - statement.free}
    return sorted(f"fix {v.data} : {show_type(v.type)}" for v in statement.free - other.free if v.data in words)


def difference(given: Term, answer: Outline | None, wanted: Term, problem: Outline) -> tuple[str, ...]:
    """Lines that start with `-` were set, and those with `+` stand in their place."""
    ours, theirs = split(wanted), split(given)
    starts: list[Renaming | None] = [{name: name for name in given.free & wanted.free}]
    starts += [extended({}, theirs.claim, ours.claim), {}]
    tries = []
    for start in (start for start in starts if start is not None):
        found = extended(start, theirs.claim, ours.claim)
        tries.append((*_unmatched(start if found is None else found, theirs, ours), found is None))
    extra, lacking, in_claim = min(tries, key=lambda t: len(t[0]) + len(t[1]) + 2 * t[2])
    old, new = _lines(wanted, problem, lacking, in_claim), _lines(given, answer, extra, in_claim)
    # The same words can mean something else, after a change to a `define`, a `let`, a `draw` or a type.
    alike = {line.as_written for line in old} & {line.as_written for line in new}
    before, after = (
        [*types, *dict.fromkeys(line.written_out if line.as_written in alike else line.as_written for line in lines)]
        for types, lines in ((_retyped(wanted, given), old), (_retyped(given, wanted), new))
    )
    return (*_signed("-", before, after), *_signed("+", after, before))


def _signed(sign: str, lines: list[str], others: list[str]) -> list[str]:
    lines = [line for line in lines if line not in others] or lines
    shown = [line if len(line) <= _MOST_LETTERS else f"{line[:_MOST_LETTERS]} ..." for line in lines[:_MOST_LINES]]
    shown += [f"and {len(lines) - _MOST_LINES} more"] * (len(lines) > _MOST_LINES)
    return [f"{sign} {line}" for line in shown]
