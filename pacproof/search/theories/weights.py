"""Candidate weights for the `measure` rule: read off the goal, or from a linear program."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pacproof.kernel.polynomials import Comparison, Monomial
from pacproof.kernel.terms import Term
from pacproof.logic.shapes import alone, is_range
from pacproof.search.problem import Branch
from pacproof.search.solver import Assignment, LinearModel, Session, linear_sum


class Pattern(NamedTuple):
    inside: dict[Term, bool]  # by the mass of each set
    model: LinearModel


class Weights(NamedTuple):
    start: Fraction
    masses: dict[Term, Fraction]

    def hold_on(self, pattern: Pattern) -> bool:
        return self.start + sum([weight for mass, weight in self.masses.items() if pattern.inside[mass]]) >= 0


class _Separator:
    """Farkas's lemma as a linear program, in the weights of the sets and of the comparisons."""

    def __init__(self, branch: Branch, masses: Sequence[Term], comparisons: Sequence[Comparison]) -> None:
        self._session, self._masses = Session(branch.problem.session.context), masses
        columns: defaultdict[Monomial, list[tuple[Fraction | int, str]]] = defaultdict(list, {(): [(1, "c")]})
        text = ["(declare-const c Real)"]
        for place, mass in enumerate(masses):
            text.append(f"(declare-const w{place} Real)")
            columns[alone(mass)].append((1, f"w{place}"))
        for place, (relation, polynomial) in enumerate(comparisons):
            text.append(f"(declare-const y{place} Real)" + ("" if relation == "eq" else f"(assert (<= 0.0 y{place}))"))
            for monomial, coefficient in polynomial.coefficients.items():
                columns[monomial].append((coefficient, f"y{place}"))
        rest = linear_sum(columns.pop(()))
        strict = linear_sum([(1, f"y{place}") for place, found in enumerate(comparisons) if found.relation == "lt"])
        text += [f"(assert (= 0.0 {linear_sum(column)}))" for column in columns.values()]
        self._session.pending += [*text, f"(assert (<= {rest} 0.0))(assert (<= 1.0 (- {strict} {rest})))"]

    def allow(self, pattern: Pattern) -> None:
        inside = [(1, f"w{place}") for place, mass in enumerate(self._masses) if pattern.inside[mass]]
        self._session.pending.append(f"(assert (<= 0.0 {linear_sum([(1, 'c'), *inside])}))")

    def weights(self) -> Weights | None:
        answer = self._session.check()
        if not isinstance(answer, Assignment):
            return None
        found = {mass: weight for place, mass in enumerate(self._masses) if (weight := answer.value(f"w{place}"))}
        scale = min(map(abs, found.values()), default=Fraction(1))
        return Weights(answer.value("c") / scale, {mass: weight / scale for mass, weight in found.items()})


def separating(
    branch: Branch, masses: list[Term], comparisons: list[Comparison], patterns: list[Pattern]
) -> Iterator[Weights]:
    """Each holds on all the patterns, to which the caller adds."""
    separator, told = _Separator(branch, masses, comparisons), 0
    while True:
        # The simplex takes time that grows about with the square of the rows.
        branch.problem.budget.spend(50 + len(comparisons) + len(comparisons) ** 2 // 20)
        for pattern in patterns[told:]:
            separator.allow(pattern)
        told = len(patterns)
        if (found := separator.weights()) is None:
            return
        yield found


def connected_comparisons(branch: Branch, masses: Sequence[Term]) -> dict[Term, Comparison]:
    reached = {alone(mass) for mass in masses}
    found: dict[Term, Comparison] = {}
    while more := {
        literal: compared
        for literal, compared in branch.comparisons.items()
        if literal not in found and not reached.isdisjoint(compared.polynomial.coefficients)
    }:
        found |= more
        reached |= {monomial for compared in more.values() for monomial in compared.polynomial.coefficients if monomial}
    return found


def read_off(branch: Branch, masses: Sequence[Term]) -> Iterator[Weights]:
    """The weights that the goal itself has, if it speaks of masses alone."""
    for literal, (relation, polynomial) in branch.comparisons.items():
        weights = {mass: -c for mass in masses if (c := polynomial.coefficients.get(alone(mass)))}
        only_masses = len(weights) + (() in polynomial.coefficients) == len(polynomial.coefficients)
        if literal not in branch.near or not only_masses or is_range(literal):
            continue
        if len(weights) == 1:
            ((mass, weight),) = weights.items()
            if branch.model.value(mass) != (weight > 0):
                yield Weights(min(-weight, Fraction(0)), weights)
        elif weights and relation == "lt":
            yield Weights(-polynomial.coefficients.get((), Fraction(0)), weights)


def _bounds(branch: Branch, masses: Sequence[Term]) -> Iterator[tuple[Term, Term, bool, Fraction]]:
    """A literal, a mass in it, whether that is bounded from below, and the constant term of the bound."""
    for literal, (relation, polynomial) in branch.comparisons.items():
        for mass in masses if not branch.depth(literal) and not is_range(literal) else ():
            if c := polynomial.coefficients.get(alone(mass)):
                for below in (True, False) if relation == "eq" else (c > 0,):
                    yield literal, mass, below, -polynomial.coefficients.get((), 0) / c


def likely_sides(branch: Branch, masses: Sequence[Term], *, denied: bool = False) -> dict[Term, bool]:
    """True for a set whose mass is bounded by 1 less something, and False for one with a bound from above.

    With `denied`, the side on which the negated goal puts some weight.
    """
    bounds = list(_bounds(branch, masses))
    if denied:
        return {mass: below for literal, mass, below, _ in bounds if literal in branch.near and literal.op != "eq"}
    small = {mass: False for _, mass, below, _ in bounds if not below}
    return small | {mass: True for _, mass, below, constant in bounds if below and constant == 1}
