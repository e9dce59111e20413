"""What is assumed of every sample holds of one that repeats a single point."""

from collections.abc import Iterator

from pacproof.kernel.terms import TRUE, Term, abstract, make, negate
from pacproof.kernel.types import BOOL
from pacproof.logic import laws
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import atom_of, eq, fresh_variable, opened, subterms
from pacproof.search.problem import Branch, TheoryLemma, either_way
from pacproof.search.theories.quantifiers import universals


def _with_one_point(formula: Term, sample: Term, point: Term) -> Term:
    if sample not in formula.free:
        return formula
    if formula.op == "drawn" and formula.args[0] is sample:
        return TRUE if formula.args[1] is point else eq(formula.args[1], point)
    if formula.op in ("forall", "exists") and formula.args[0].type.args[0] == point.type:
        body = make("app", formula.args[0], point)
        if make("drawn", sample, point) in subterms(body):
            return _with_one_point(body, sample, point)
    if all(arg.type == BOOL for arg in formula.args):
        return make(formula.op, *[_with_one_point(arg, sample, point) for arg in formula.args])
    return formula


def constant_samples(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    """Asks whether the fact holds of each point alone. A point where it does not is the one to repeat."""
    for universal in universals(branch):
        sample, body = opened(atom_of(universal).args[0])
        if universal.op != "forall" or sample.type.name != "sample" or body.op != "implies":
            continue
        guard, fact = body.args
        sized = guard.op == "eq" and guard.args[0] is make("length", sample) and sample not in guard.args[1].free
        if sized and not branch.generation(universal) and branch.problem.first_time("constant", universal):
            point = fresh_variable(sample.type.args[0], body)
            alone = _with_one_point(fact, sample, point)
            if sample not in alone.free:
                yield TheoryLemma(universal, either_way(make("forall", abstract(point, alone))))
                point = make("choose", abstract(point, negate(alone)))
            yield TheoryLemma(universal, lemma_of(laws.constant_sample(guard.args[1], point)))
