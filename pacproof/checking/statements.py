"""What a theorem says, as the one kernel term that its proof must derive."""

from collections.abc import Sequence

from pacproof.kernel.terms import Term, conjunction, make
from pacproof.language.outline import Draw, Outline
from pacproof.language.sets import quantify


def closed(formula: Term, draws: Sequence[Draw]) -> Term:
    """A formula with a draw free is claimed for every value that can be drawn."""
    for draw in reversed(draws):
        if draw.sample in formula.free:
            formula = quantify("forall", draw.sample, draw.guard, formula)
    return formula


def hypotheses(outline: Outline) -> tuple[Term, ...]:
    """What the types of the fixed names say, then the assumptions, in order."""
    return (*outline.declared, *(closed(assumption.formula, outline.draws) for assumption in outline.assumptions))


def conclusion(outline: Outline) -> Term:
    return closed(outline.claim.formula, outline.draws)


def statement(outline: Outline) -> Term:
    """The hypotheses imply the conclusion, with the fixed names free."""
    given = hypotheses(outline)
    return make("implies", conjunction(given), conclusion(outline)) if given else conclusion(outline)
