"""What the links of a chain show together: the comparison of its two ends, also under `forall`."""

from collections.abc import Iterator, Sequence

from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import REAL
from pacproof.logic import deduction
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.replay import at_once
from pacproof.logic.shapes import fresh_variable, is_elementary


def _end_to_end(links: Sequence[Term]) -> Term | None:
    """What a chain says of its two ends. Between plain numbers the search sees that at once."""
    operators = {link.op for link in links}
    if len(links) < 2 or not operators <= {"eq", "le", "lt"} or all(map(is_elementary, links)):
        return None
    for ordered in links, links[::-1]:
        for start in ordered[0].args:
            end: Term | None = start
            for link in ordered:
                low, high = link.args
                end = high if end is low else low if end is high and link.op == "eq" else None
            if end and end.type == REAL:
                return make("lt" if "lt" in operators else "le" if "le" in operators else "eq", start, end)
    return None


def _inside(whole: Term, links: dict[Term, Fact]) -> Iterator[tuple[Term, Fact]]:
    """Takes the same `forall` or premise off the whole and off each link, and puts it back on what they give."""
    if whole.op == "forall":
        name = fresh_variable(whole.args[0].type.args[0], whole)
        opened = {deduction.body_at(link, name): deduction.specialize(link, name, p) for link, p in links.items()}
        for formula, proof in _inside(deduction.body_at(whole, name), opened):
            yield (general := deduction.for_all(name, formula)), deduction.generalize(general, name, proof)
    elif whole.op == "implies":
        premise = whole.args[0]
        opened = {link.args[1]: deduction.detach([premise], link.args[1], proof) for link, proof in links.items()}
        for formula, proof in _inside(whole.args[1], opened):
            yield make("implies", premise, formula), deduction.discharge([premise], formula, proof)
    else:
        yield whole, deduction.conjoin(whole.args, links)
        yield from ((ends, deduction.cut(proof, links)) for ends, proof in joined(whole.args))


def joined(links: Sequence[Term], whole: Term | None = None) -> Iterator[tuple[Term, Fact]]:
    """Each proof takes the links for granted. `whole` is the chain, if it stands under `forall` or after `implies`."""
    if whole:
        yield from _inside(whole, {link: deduction.assumed(link) for link in links})
    elif ends := _end_to_end(links):
        # The sides are named, so that arithmetic does not ask about their divisors.
        sides = dict.fromkeys(side for link in links for side in link.args)
        names = {side: variable(f"#side{place}", REAL) for place, side in enumerate(sides)}
        goal, *given = (make(formula.op, *map(names.__getitem__, formula.args)) for formula in (ends, *links))
        if proof := at_once(goal, given):
            yield ends, substituted(proof, {name: side for side, name in names.items()})
