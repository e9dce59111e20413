"""Cheap arithmetic: closed comparisons, and the products of comparisons that bring in no new monomial."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import islice
from math import prod

from pacproof.kernel.enclosures import MAX_DIGITS, Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import (
    Monomial,
    Polynomial,
    comparison,
    monomial_inverse,
    monomial_product,
    normal_form,
)
from pacproof.kernel.terms import ONE, ZERO, Term, conjunction, make, negate, number, variable
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import atom_of, atoms, eq, is_nonlinear, le, lt, monomial_term
from pacproof.search.problem import Branch, TheoryLemma

MAX_A_ROUND = 90

_ANY = variable("a", REAL)
_times = lru_cache(maxsize=1 << 16)(monomial_product)


@lru_cache(maxsize=1 << 10)
def decided(atom: Term) -> Fact | None:
    """A closed comparison, or its negation."""
    for digits in (20, 100, 600, MAX_DIGITS):
        arithmetic = Arithmetic(digits)
        try:
            holds = arithmetic.holds(atom.op, *map(arithmetic.value, atom.args))
        except Rejected:
            if atom.op == "eq" and digits >= 100:
                return None
            continue
        return instance("enclose", atom if holds else negate(atom), number(digits))
    return None


def closed_comparisons(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    for literal in branch.literals:
        closed = not literal.free and comparison(atom_of(literal)) and branch.depth(literal) == 0
        if closed and (fact := decided(atom_of(literal))) and fact.clause != (literal,):
            yield TheoryLemma(None, lemma_of(fact), depth=1)


def _sign(value: Fraction) -> int:
    return (value.numerator > 0) - (value.numerator < 0)


def _sign_of(branch: Branch, monomial: Monomial) -> int:
    """As its atoms have it."""
    return int(prod([_sign(branch.model.value(atom)) ** abs(exponent) for atom, exponent in monomial]))


def _signed(term: Term, sign: int, *, strict: bool) -> Term:
    return (lt if strict else le)(*(ZERO, term)[:: sign or 1])


def _multiplied(trigger: Term, factors: Sequence[Term], depth: int, weight: Term = ONE) -> Iterator[TheoryLemma]:
    """The product of comparisons. An equation among them allows a weight."""
    relations, polynomials = zip(*filter(None, map(comparison, factors)), strict=True)
    for scale in (weight, make("neg", weight))[: 1 + ("eq" in relations)]:
        total = reduce(Polynomial.times, polynomials, normal_form(scale)).as_term()
        denial = negate(_signed(total, 1, strict=set(relations) == {"lt"}))
        yield TheoryLemma(trigger, lemma_of(instance("add_up", scale, conjunction(factors), ONE, denial)), depth=depth)


def _sign_lemmas(branch: Branch, trigger: Term, monomial: Monomial) -> Iterator[TheoryLemma]:
    """For the signs that the atoms have in the model, with 0 counted as positive."""
    signs = {atom: _sign(branch.model.value(atom)) for atom, _ in monomial}
    for atom, n in monomial:
        if n < 0:
            both = (
                _signed(_ANY, signs[atom], strict=True),
                negate(_signed(make("div", ONE, _ANY), signs[atom], strict=True)),
            )
            fact = substituted(instance("add_up", ONE, conjunction(both)), {_ANY: atom})
            yield TheoryLemma(trigger, lemma_of(fact), depth=1)
        elif not signs[atom]:
            yield from _multiplied(trigger, [eq(ZERO, atom)], 1, monomial_term(_times(monomial, ((atom, -1),))))
    for strict in (True, False):
        factors = [
            _signed(atom if n > 0 else make("div", ONE, atom), signs[atom], strict=strict)
            for atom, n in monomial
            for _ in range(abs(n))
        ]
        yield from _multiplied(trigger, factors, 1) if len(factors) > 1 else ()


def signs(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    for monomial, literal in branch.monomials.items() if level or branch.is_nonlinear else ():
        if is_nonlinear(monomial) and _sign(branch.model.monomial(monomial)) != _sign_of(branch, monomial):
            yield from _sign_lemmas(branch, literal, monomial)


def products(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """A comparison times a monomial or another comparison, if the model breaks the product."""
    return islice(_products(branch), MAX_A_ROUND if level or branch.is_nonlinear else 0)


def _products(branch: Branch) -> Iterator[TheoryLemma]:
    present = {(): ONE, **branch.monomials}
    inside = {atom for monomial in present if is_nonlinear(monomial) for atom, _ in monomial}
    factors = {
        literal: found
        for literal, found in branch.comparisons.items()
        if branch.depth(literal) <= 2
        and len(found.polynomial.coefficients) > 1
        and not inside.isdisjoint(atoms(found.polynomial))
    }
    branch.problem.budget.spend(len(factors) * len(present) // 5)
    for literal, (relation, polynomial) in sorted(factors.items(), key=lambda item: branch.depth(item[0])):
        parts, divisor = polynomial.coefficients.items(), monomial_inverse(max(polynomial.coefficients, key=len))
        values = {
            multiplier: sum([c * branch.model.monomial(_times(multiplier, m)) for m, c in parts], Fraction(0))
            for multiplier in [_times(target, divisor) for target in present]
            if all(_times(multiplier, m) in present for m, _ in parts)
        }
        for multiplier, value in values.items():
            sign, term = _sign_of(branch, multiplier), monomial_term(multiplier)
            if relation == "eq":
                yield from _multiplied(literal, [literal], 3, term) if value else ()
            elif sign * value < 0 or (sign and relation == "lt" and not value):
                yield from _multiplied(literal, [literal, _signed(term, sign, strict=not value)], 3)
                if is_nonlinear(multiplier) and multiplier not in present:
                    yield from _sign_lemmas(branch, ONE, multiplier)  # no branch has this trigger, so it stays absent
        for other, (kind, second) in factors.items() if len(values) > 1 and relation != "eq" else ():
            if kind != "eq" and other.key <= literal.key and all(m in values for m in second.coefficients):
                value = sum([c * values[m] for m, c in second.coefficients.items()], Fraction(0))
                if value < 0 or (not value and kind == relation == "lt"):
                    yield from _multiplied(literal, [literal, other], 3)
