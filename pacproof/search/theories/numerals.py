"""Closed numbers, which the kernel encloses, and integers, which leave gaps."""

import math
from collections.abc import Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction
from functools import lru_cache, partial
from itertools import permutations

from pacproof.kernel.enclosures import MAX_DIGITS, Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import ZERO, Term, make, negate, number
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import Lemma, combine, lemma_of
from pacproof.logic.shapes import atom_of, atoms, eq, is_atom, is_nonlinear, le, monomial_term
from pacproof.numerals import context
from pacproof.search.problem import Branch, TheoryLemma, axiom

# Z3 slows down on numbers with more digits than this.
_MAX_MAGNITUDE = 1000


def _enclosed(literal: Term, digits: int) -> Lemma:
    return Lemma([literal], partial(instance, "enclose", literal, number(digits)))


@lru_cache(maxsize=1 << 10)
def bounds_of(term: Term, digits: int = 8) -> list[Lemma]:
    """Rationals on both sides of a closed term."""
    if term.free:
        return []
    arithmetic = Arithmetic(digits + 10)
    try:
        value = arithmetic.value(term)
        low, high = arithmetic.interval(value)
    except Rejected:
        return []
    if isinstance(value, Fraction) and value.numerator.bit_length() + value.denominator.bit_length() < _MAX_MAGNITUDE:
        return [_enclosed(eq(term, number(value)), digits + 10)]
    if max(abs(low.adjusted()), abs(high.adjusted())) > _MAX_MAGNITUDE:
        return []
    below, above = context(digits, ROUND_FLOOR).next_minus(low), context(digits, ROUND_CEILING).next_plus(high)
    if not (low and high):
        return []
    return [
        _enclosed(bound, digits + 10)
        for bound in (le(number(Fraction(below)), term), le(term, number(Fraction(above))))
    ]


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


def closed_comparisons(branch: Branch) -> Iterator[TheoryLemma]:
    for literal in branch.literals:
        closed = not literal.free and comparison(atom_of(literal)) and branch.depth(literal) == 0
        if closed and (fact := decided(atom_of(literal))) and fact.clause != (literal,):
            yield TheoryLemma(None, lemma_of(fact), depth=1)


def finer_enclosures(branch: Branch) -> Iterator[TheoryLemma]:
    for monomial, literal in branch.monomials.items():
        term = monomial_term(monomial)
        if not term.free and branch.problem.first_time("finer", term):
            yield from (
                TheoryLemma(literal, lemma, depth=4) for lemma in bounds_of(term, 8 if is_nonlinear(monomial) else 60)
            )


def _gap(low: Term, high: Term) -> Lemma:
    """One integer is at most the other, or past it by 1."""
    whole = [instance("integer", low), instance("integer", high)]
    clause = [le(low, high), le(make("add", high, number(1)), low)]
    clause += [literal for fact in whole for literal in fact.clause[:-1]]
    return Lemma(clause, lambda: combine(clause, instance("int.gap", low, high), *whole))


def _is_whole(polynomial: Polynomial) -> bool:
    plain = not polynomial.divisors and all(atom.op != "div" for atom in atoms(polynomial))
    return plain and all(c.denominator == 1 for c in polynomial.coefficients.values())


def integrality(branch: Branch) -> Iterator[TheoryLemma]:
    """Sums and products of integers are integers."""
    for literal in branch.literals:
        if literal.op == "not" and literal.args[0].op == "int" and branch.problem.first_time("int", literal):
            (term,) = literal.args[0].args
            if not is_atom(term) and _is_whole(normal_form(term)):
                yield TheoryLemma(literal, lemma_of(instance("integer", term)))
            elif term.op == "pow":
                yield axiom(literal, "pow.int", *term.args)


def rounding(branch: Branch, *, near: bool = False, wide: bool = False) -> Iterator[TheoryLemma]:
    """Cuts off values strictly between integers. `wide` does so wherever an integer has one."""
    model = branch.model
    integers = [literal.args[0] for literal in branch.literals if literal.op == "int"]
    known = set(integers)
    fractional = any(model.monomial(m).denominator != 1 for m in branch.monomials if m[0][0] in known)
    for literal in [x for x in branch.literals if x in branch.near or not near] if fractional else ():
        found = comparison(atom_of(literal))
        parts = {m: c for m, c in found.polynomial.coefficients.items() if m} if found else {}
        if found and parts and not found.polynomial.divisors and known.issuperset(atoms(found.polynomial)):
            scale = Fraction(math.lcm(*[c.denominator for c in parts.values()]))
            scale /= math.gcd(*[c.numerator for c in parts.values()])
            whole = Polynomial(parts).times(constant(scale))
            value = model.polynomial(whole)
            near_edge = abs(model.polynomial(found.polynomial) * scale) < 1
            if value.denominator != 1 and near_edge and _is_whole(whole) and branch.depth(literal) <= 3:
                yield TheoryLemma(literal, _gap(whole.as_term(), number(math.floor(value))), depth=4)
    plain = [term for term in integers if term.op != "num" and (term in branch.near or not near)]
    for first, second in permutations(plain, 2):
        if 0 < model.value(first) - model.value(second) < 1 and (wide or {first.op, second.op} != {"var"}):
            yield axiom(make("int", first), "int.gap", first, second)._replace(depth=4)
    for term in plain if wide else ():
        if model.value(term).denominator != 1 and any(branch.problem.first_time("gap", term, n) for n in range(3)):
            edge = number(math.floor(model.value(term)))
            yield axiom(make("int", term), "int.gap", term, edge)._replace(depth=4)
            yield TheoryLemma(make("int", term), lemma_of(instance("integer", edge)))
    for literal in branch.literals if wide else ():
        if literal.op == "not" and literal.args[0].op == "int":
            (term,) = literal.args[0].args
            if model.value(term).denominator == 1 and any(branch.problem.first_time("gap", term, n) for n in range(3)):
                yield TheoryLemma(literal, lemma_of(instance("integer", number(model.value(term)))))
        elif literal.op == "int" and not literal.free and branch.problem.first_time("gap", literal):
            yield axiom(literal, "int.gap", literal.args[0], ZERO)
