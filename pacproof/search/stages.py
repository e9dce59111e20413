"""The order in which kinds of lemma are tried. After any stage that has news, the search starts from the top."""

from collections.abc import Sequence
from functools import partial

from pacproof.logic.shapes import ANALYTIC, is_nonlinear
from pacproof.search.effort import Effort
from pacproof.search.problem import Branch, Core, Problem, Question, Stage
from pacproof.search.theories import definitions, equality, logarithms, numerals, probability, products, quantifiers
from pacproof.search.theories.measure import Measure
from pacproof.search.theories.samples import constant_samples
from pacproof.search.theories.signs import signs


def settle(problem: Problem, stages: Sequence[Stage], question: Question) -> Core | Branch:
    """A core, or a branch that no stage has anything more to say about."""
    order = stages
    while isinstance(answer := problem.check(question), Branch):
        fruitful = next((stage for stage in order if sum(map(problem.add, stage(answer)))), None)
        if fruitful is None:
            break
        # Arithmetic takes many small rounds, and measure is too dear to ask in each.
        order = list(dict.fromkeys([*_LOGIC, *_NEAR_ARITHMETIC, *stages])) if fruitful in _STICKY else stages
    return answer


def _together(*stages: Stage) -> Stage:
    return lambda branch: (offer for stage in stages for offer in stage(branch))


def _arithmetic_is_near(branch: Branch) -> bool:
    nonlinear = any(is_nonlinear(m) and literal in branch.near for m, literal in branch.monomials.items())
    return nonlinear or not branch.near.isdisjoint(branch.having(*ANALYTIC))


def _if_arithmetic_is_near(stage: Stage) -> Stage:
    return lambda branch: stage(branch) if _arithmetic_is_near(branch) else ()


def _if_a_mass_is_near(stage: Stage) -> Stage:
    return lambda branch: () if branch.near.isdisjoint(branch.having("mass")) else stage(branch)


_LOGIC: list[Stage] = [
    _together(definitions.witnesses, quantifiers.point_instances),
    _together(
        numerals.closed_comparisons,
        numerals.integrality,
        definitions.memberships,
        partial(definitions.theories, limit=0),
        probability.quantiles,
        partial(quantifiers.matched_instances, limit=0),
    ),
    _together(equality.congruences, partial(numerals.rounding, near=True), quantifiers.shallow_instances),
]
_MORE_LOGIC: list[Stage] = [
    _together(partial(quantifiers.matched_instances, limit=1), partial(quantifiers.enumerated_instances, limit=0)),
    _together(numerals.rounding, equality.rewritings, partial(definitions.theories, limit=1)),
    definitions.inhabitants,
    equality.extensional_congruences,
]
_LAST_LOGIC: list[Stage] = [
    partial(numerals.rounding, wide=True),
    constant_samples,
    partial(quantifiers.matched_instances, limit=2),
    partial(definitions.theories, limit=3),
    partial(quantifiers.enumerated_instances, limit=0, wide=True),
]
# These add only what a model breaks, or a fixed number of lemmas for each term.
_ARITHMETIC: list[Stage] = [
    _together(logarithms.ordered_powers, logarithms.laws, signs, logarithms.logarithms_of_comparisons),
    _together(logarithms.ordered_logarithms, products.landing_products),
]
# These bring in new monomials.
_SPECULATIVE: list[Stage] = [
    partial(products.substitutions, depth=2),
    partial(products.cleared, depth=0, near=False),
    _together(logarithms.more_logarithms, partial(logarithms.logarithms_of_comparisons, wide=True)),
    _together(products.ordered_products, products.ordered_squares, partial(equality.congruences, analytic=True)),
    partial(products.cleared, depth=1, near=False),
    products.squares,
    partial(products.cancelling_products, depth=1, near=True),
]
_NEAR_ARITHMETIC = list(map(_if_arithmetic_is_near, _ARITHMETIC))
_NEAR_SPECULATIVE = list(map(_if_arithmetic_is_near, _SPECULATIVE))
_STICKY = {*_ARITHMETIC, *_SPECULATIVE, *_NEAR_ARITHMETIC, *_NEAR_SPECULATIVE}
_ONLY_IN_FULL: list[Stage] = [
    partial(quantifiers.enumerated_instances, limit=1, wide=True),
    partial(quantifiers.matched_instances, limit=4),
    partial(products.cancelling_products, depth=2, near=True),
    numerals.finer_enclosures,
]
ONLY_ARITHMETIC: list[Stage] = [numerals.closed_comparisons, *_NEAR_ARITHMETIC, *_ARITHMETIC, *_NEAR_SPECULATIVE]
ONLY_LOGIC: list[Stage] = [*_LOGIC, *_MORE_LOGIC, *_LAST_LOGIC]


def nested_measure(problem: Problem) -> list[Stage]:
    """For the chance that a mass is large: at each sample, masses are compared before anything else is tried."""
    plain = Measure(partial(settle, problem, _LOGIC), every_choice=False).offers
    at_a_sample: list[Stage] = [*_LOGIC, partial(plain, near=True), _if_a_mass_is_near(partial(plain, near=False))]
    outer = Measure(partial(settle, problem, at_a_sample), every_choice=False)
    laws = [probability.laws, probability.borrowed, logarithms.ordered_powers]
    return [*_LOGIC, *laws, partial(outer.offers, near=True), *_NEAR_ARITHMETIC, partial(outer.offers, near=False)]


def stages_for(
    problem: Problem, theories: Sequence[Stage], *, early: Sequence[Stage] = (), late: Sequence[Stage] = ()
) -> list[Stage]:
    """What the goal speaks of comes before what only the hypotheses do.

    The `theories` join the logic. The other stages go before the speculative ones, or after the cheaper of them.
    """
    logic = [*_LOGIC, *theories]
    measure = Measure(partial(settle, problem, logic), every_choice=False)
    plain = measure.offers
    first: list[Stage] = [
        *logic,
        _if_arithmetic_is_near(_together(probability.laws, logarithms.ordered_powers)),
        measure.twins,
        partial(plain, near=True),
        probability.laws,
        _if_arithmetic_is_near(probability.borrowed),
        measure.inclusions,
        *_NEAR_ARITHMETIC,
        _if_a_mass_is_near(partial(plain, near=False)),
        *_MORE_LOGIC,
    ]
    if problem.budget.effort is Effort.QUICK:
        return [*first, *_ARITHMETIC]
    at_a_point = [*first, *_NEAR_SPECULATIVE[:4]]
    thorough = Measure(partial(settle, problem, at_a_point), every_choice=True).offers
    full = problem.budget.effort is Effort.FULL
    return [
        *first,
        *_ARITHMETIC,
        *early,
        partial(plain, near=True, by_values=True),
        *_NEAR_SPECULATIVE[:4],
        partial(thorough, near=True),
        *late,
        *_NEAR_SPECULATIVE[4:],
        partial(plain, near=False),
        *_SPECULATIVE[: None if full else 4],
        probability.all_laws,
        partial(thorough, near=False),
        partial(plain, near=False, by_values=True),
        *_LAST_LOGIC,
        *_ONLY_IN_FULL * full,
    ]
