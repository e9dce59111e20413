"""From weights that hold at every point to the same inequality between masses."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from pacproof.kernel.axioms import SECTIONS
from pacproof.kernel.rules import weighted_sum
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, number, variable
from pacproof.kernel.types import BOOL
from pacproof.logic import laws
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.replay import Lemma, combine
from pacproof.logic.shapes import le
from pacproof.search.problem import Core
from pacproof.search.theories.weights import Weights

_CONDITION = variable("c", BOOL)


def indicator(condition: Term) -> Lemma:
    """The bounds on an indicator that hold in either case, which spare most cases of a sum."""
    return Lemma([_indicator_bounds(condition)], lambda: substituted(_any_indicator(), {_CONDITION: condition}))


def _indicator_bounds(condition: Term) -> Term:
    value = make("ite", condition, ONE, ZERO)
    cases = make("implies", condition, le(ONE, value)), make("or", condition, le(value, ZERO))
    return make("and", *cases, le(ZERO, value), le(value, ONE))


@cache
def _any_indicator() -> Fact:
    cases = [fact for _, _, fact in laws.branches(make("ite", _CONDITION, ONE, ZERO))]
    return combine([_indicator_bounds(_CONDITION)], *cases)


def support_of(law: Term, point: Term) -> tuple[Term, Fact] | None:
    """What holds of a point with probability 1, and the law that says so."""
    if (name := f"{law.op}.support") not in SECTIONS:
        return None
    fact = instance(name, *law.args)
    mass, _ = fact.clause[-1].args
    return make("app", mass.args[1], point), fact


def _nonnegative(start: Fraction, weighted: Sequence[tuple[Fraction, Term]], value: Callable[[Term], Term]) -> Term:
    return le(ZERO, weighted_sum(number(start), [(number(weight), value(region)) for weight, region in weighted]))


def _at(point: Term) -> Callable[[Term], Term]:
    return lambda region: make("ite", make("app", region, point), ONE, ZERO)


def broken_at(weights: Weights, point: Term) -> list[Term]:
    return [negate(_nonnegative(weights.start, [(w, mass.args[1]) for mass, w in weights.masses.items()], _at(point)))]


def summed_lemma(law: Term, point: Term, weights: Weights, core: Core) -> Lemma:
    weighted = [(weight, mass.args[1]) for mass, weight in weights.masses.items()]
    asked = _nonnegative(weights.start, weighted, _at(point))
    conditions = [literal for literal in core.clause if point not in literal.free and literal is not asked]
    support = support_of(law, point)
    if support and support[0] not in core.assumptions:
        support = None
    clause = [_nonnegative(weights.start, weighted, lambda region: make("mass", law, region)), *conditions]
    clause += support[1].clause[:-1] if support else []

    def evidence() -> Fact:
        start, sets, facts = weights.start, list(weighted), [core.evidence()]
        if support:
            # Off the support, a weight this large makes up for all the others.
            large = abs(start) + sum(abs(weight) for weight, _ in sets)
            start, sets = start + large, [*sets, (-large, abstract(point, support[0]))]
        here = _nonnegative(start, sets, _at(point))
        bounds = [indicator(make("app", region, point)).fact for _, region in sets]
        pointwise = combine([here, *conditions], *facts, *bounds) if support or not sets else facts[0]
        witness = make("choose", abstract(point, negate(here)))
        summed = instance("measure", law, number(start), *[t for w, region in sets for t in (number(w), region)])
        everywhere = [substituted(pointwise, {point: witness}), laws.at_witness(make("forall", abstract(point, here)))]
        return combine(clause, *everywhere, summed, *[support[1]] if support else [])

    return Lemma(clause, evidence)
