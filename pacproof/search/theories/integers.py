"""Integers: sums and products of them are integers, and they leave gaps."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import Term, make, number
from pacproof.logic import laws
from pacproof.logic.facts import instance
from pacproof.logic.replay import Lemma, combine, lemma_of
from pacproof.logic.shapes import atom_of, atoms, is_atom, le
from pacproof.search.problem import Branch, TheoryLemma


def _gap(low: Term, high: Term) -> Lemma:
    """One integer is at most the other, or past it by 1."""
    whole = [instance("integer", low), instance("integer", high)]
    clause = [le(low, high), le(make("add", high, number(1)), low)]
    clause += [literal for fact in whole for literal in fact.clause[:-1]]
    return Lemma(clause, lambda: combine(clause, laws.gap(low, high), *whole))


def _is_whole(polynomial: Polynomial) -> bool:
    plain = not polynomial.divisors and all(atom.op != "div" for atom in atoms(polynomial))
    return plain and all(c.denominator == 1 for c in polynomial.coefficients.values())


def integrality(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    """Sums and products of integers are integers."""
    for literal in branch.literals:
        if literal.op == "not" and literal.args[0].op == "int" and branch.problem.first_time("int", literal):
            (term,) = literal.args[0].args
            if not is_atom(term) and _is_whole(normal_form(term)):
                yield TheoryLemma(literal, lemma_of(instance("integer", term)))


def rounding(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """Cuts off values strictly between integers. At first near the focus, and at last wherever one is."""
    model, near, wide = branch.model, level == 0, level == 2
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
            yield TheoryLemma(make("int", first), lemma_of(laws.gap(first, second)), depth=4)
    for literal in [literal for literal in branch.literals if atom_of(literal).op == "int"] if wide else ():
        (term,) = atom_of(literal).args
        is_broken = (model.value(term).denominator == 1) == (literal.op == "not")
        if (is_broken or not is_atom(term)) and any(branch.problem.first_time("gap", term, n) for n in range(3)):
            edge = number(math.floor(model.value(term)))
            yield from (
                TheoryLemma(literal, lemma_of(fact)) for fact in (laws.gap(term, edge), instance("integer", edge))
            )
