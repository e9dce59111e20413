"""The steps of a proof as questions of their own."""

from pacproof.checking.statements import conclusion, hypotheses
from pacproof.kernel.terms import abstract, make
from pacproof.language.outline import Have, Obtain
from tests.library.files import outlines


def steps_of(block, premises):
    """Each formula that a block derives, with what is supposed there."""
    for step in block.steps:
        if isinstance(step, Have):
            yield from ((link.formula, premises) for link in step.links)
            yield from steps_of(step.proof, premises) if step.proof else ()
        elif isinstance(step, Obtain):
            formula = step.claim.formula
            for name in step.names:
                formula = make("exists", abstract(name, formula))
            yield formula, premises
            premises = [*premises, step.claim.formula]
        else:
            premises = [*premises, *(claim.formula for claim in step.supposed)]
    for case in block.cases:
        yield from steps_of(case.block, [*premises, case.guard.formula])


def claims_of(outline):
    premises = [*hypotheses(outline), *(draw.guard for draw in outline.draws)]
    return [(conclusion(outline), premises), *(steps_of(outline.proof, premises) if outline.proof else ())]


def library_steps():
    """Those of the theorems that are proved."""
    for outline in outlines():
        yield from claims_of(outline) if outline.expected == "proved" else ()
