"""Kernel evidence for what the search has found. It is built only for the steps of a search that succeeds.

The search reckons with rational functions in lowest terms. Here a sum that it takes to be constant is shown to be so.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from pacproof.kernel.axioms import SECTIONS, axiom
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, conjunction, make, negate, number, variable
from pacproof.kernel.types import REAL
from pacproof.logic import laws
from pacproof.logic.deduction import cut, projections
from pacproof.logic.facts import Fact, instance
from pacproof.logic.shapes import eq, leaves, lt, replaced_leaf, single
from pacproof.search.reals.quotients import Quotient

HOLE = variable("'", REAL)


class Proved(NamedTuple):
    """A formula and a proof of it. With no proof it is taken for granted."""

    formula: Term
    fact: Fact | None = None


Proof = Callable[[], Proved]
Weighted = tuple[Term, Sequence[Proved]]  # a weight, and comparisons to multiply


class Sign(NamedTuple):
    """That a polynomial is >= 0, or > 0: it is the weight times the product of these comparisons."""

    strict: bool
    weight: Fraction
    factors: tuple[Proof, ...] = ()

    @staticmethod
    def of(value: Fraction | int) -> "Sign":
        return Sign(value > 0, Fraction(value))

    @staticmethod
    def by(strict: bool, proof: Proof) -> "Sign":
        return Sign(strict, Fraction(1), (cache(proof),))

    def times(self, *others: "Sign") -> "Sign":
        strict, weight, factors = self
        for other in others:
            strict, weight, factors = strict and other.strict, weight * other.weight, factors + other.factors
        return Sign(strict, weight, factors)

    def weighted(self, *more: Proved) -> Weighted:
        return number(self.weight), [*more, *(factor() for factor in self.factors)]


POSITIVE = Sign.of(1)


class NormalForm(NamedTuple):
    """The value of a term that is not arithmetic. The proof is of `value = term`; an atom needs none."""

    value: Quotient
    proof: Proof | None = None


class Domain(Protocol):
    """What evidence needs of a region."""

    def value(self, term: Term) -> Quotient: ...
    def normal_form(self, leaf: Term) -> NormalForm: ...
    def surely(self, literal: Term) -> Proved: ...
    def nonzero(self, term: Term) -> Proved: ...


def order(strict: bool, left: Term, right: Term) -> Term:
    return make("lt" if strict else "le", left, right)


def sides(literal: Term) -> tuple[bool, Term, Term]:
    """The inverse of `order`, for an inequality or the negation of one."""
    if literal.op == "not":
        return literal.args[0].op == "le", literal.args[0].args[1], literal.args[0].args[0]
    return literal.op == "lt", literal.args[0], literal.args[1]


def using(fact: Fact, *lemmas: Proved) -> Fact:
    return cut(fact, {lemma.formula: lemma.fact for lemma in lemmas if lemma.fact})


def inferred(fact: Fact, *conditions: Proved) -> Proved:
    """Its last formula."""
    return Proved(fact.clause[-1], using(fact, *conditions))


@cache
def _conclusions() -> list[tuple[str, Term]]:
    """Each conjunct of each law's last formula, unless it would fit any comparison."""
    lasts = [(name, axiom(name).clause[-1]) for name in SECTIONS if SECTIONS[name] == "arithmetic"]
    parts = [(name, part) for name, last in lasts for part in (last.args if last.op == "and" else [last])]
    return [(name, part) for name, part in parts if any(arg.args for arg in part.args)]


def _is_instance(term: Term, pattern: Term, values: dict[Term, Term]) -> bool:
    """Letter for letter, which is far quicker to see than what the matcher of rules sees."""
    if pattern.op == "var":
        return pattern.type == term.type and values.setdefault(pattern, term) is term
    if not pattern.free or pattern.op != term.op or len(pattern.args) != len(term.args) or pattern.op == "lambda":
        return pattern is term
    return all(_is_instance(part, wanted, values) for part, wanted in zip(term.args, pattern.args, strict=True))


@lru_cache(maxsize=1 << 10)
def concluding(formula: Term) -> Fact:
    """The instance of a law of arithmetic that ends in the formula as it is written, or in a conjunction with it."""
    for name, conclusion in _conclusions():
        values: dict[Term, Term] = {}
        if _is_instance(formula, conclusion, values) and len(values) == len(names := axiom(name).variables):
            return instance(name, *map(values.__getitem__, names))
    raise Rejected("no law concludes that")


def by_law(region: Domain, formula: Term, *premises: Proved) -> Proved:
    """From the law that concludes it. The region shows the law's conditions, unless they are premises."""
    fact, given = concluding(formula), {premise.formula: premise for premise in premises}
    conditions = [given.get(part) or _condition(region, part) for part in map(negate, fact.clause[:-1])]
    whole = inferred(fact, *conditions)
    return (
        whole if whole.formula is formula else Proved(formula, using(projections(whole.formula.args)[formula], whole))
    )


def _condition(region: Domain, formula: Term) -> Proved:
    if formula.op == "eq":
        return equal(region, formula.args[0], formula.args[1])
    return region.nonzero(formula.args[0].args[0]) if formula.op == "not" else region.surely(formula)


def either(guard: Term, then: Proved, otherwise: Proved) -> Proved:
    """One formula, from its proofs with the guard and with its negation."""
    if then.fact is None or otherwise.fact is None:
        return Proved(then.formula)
    return Proved(then.formula, cut(then.fact, {guard: otherwise.fact}))


def _add_up(region: Domain, summands: Sequence[Weighted]) -> Fact:
    terms = [t for weight, factors in summands for t in (weight, conjunction(f.formula for f in factors))]
    fact = instance("add_up", *terms)
    divisors = [region.nonzero(literal.args[0]) for literal in fact.clause if literal.op == "eq"]
    return using(fact, *divisors, *(factor for _, factors in summands for factor in factors))


def _by_powers(poly: Polynomial, atom: Term) -> dict[int, Polynomial]:
    parts: dict[int, Polynomial] = {}
    for monomial, coefficient in poly.coefficients.items():
        rest = tuple([factor for factor in monomial if factor[0] is not atom])
        parts.setdefault(dict(monomial).get(atom, 0), Polynomial({})).coefficients[rest] = coefficient
    return parts


def _power(atom: Term, exponent: int) -> Polynomial:
    return single(((atom, exponent),) if exponent else ())


def _identities(region: Domain, poly: Polynomial) -> list[Weighted]:
    """Multiples of q * (1/q) = 1 and of sqrt(q) * sqrt(q) = q that add up to a polynomial that is 0 by them."""
    found: list[Weighted] = []
    scale = constant(1)
    while atoms := [a for m in poly.coefficients for a, n in m if a.op == "div" or (a.op == "sqrt" and n != 1)]:
        atom = max(atoms, key=lambda term: (term.height, term.key))
        inner, parts = atom.args[-1], _by_powers(poly, atom)
        q, low, high, cofactor = normal_form(inner), min(parts), max(parts), constant(0)
        if atom.op == "div":
            # Each round trades (1/q)^n for q (1/q)^(n + 1), until the highest power can be set aside.
            poly = parts[low]
            for exponent in range(low, high):
                cofactor = cofactor.plus(poly.times(_power(atom, exponent)))
                poly = poly.times(q).plus(parts.get(exponent + 1, constant(0)))
            law, aside = by_law(region, eq(make("mul", inner, atom), ONE)), high
        else:
            aside = min(low, 0)
            for exponent in range(high, aside + 1, -1):
                part = parts.pop(exponent, constant(0))
                cofactor = cofactor.plus(part.times(_power(atom, exponent - 2)), -1)
                parts[exponent - 2] = part.times(q).plus(parts.get(exponent - 2, constant(0)))
            poly = parts.get(aside, constant(0)).plus(parts.get(aside + 1, constant(0)).times(_power(atom, 1)))
            law = by_law(region, eq(make("mul", atom, atom), inner))
        found.append((cofactor.times(scale).as_term(), [law]))
        scale = scale.times(_power(atom, aside))
    return found


def _vanishing(region: Domain, term: Term) -> Proved:
    """0 <= term, for a term whose value is 0."""
    claim, rewrites = make("le", ZERO, term), []
    for leaf in leaves(term):
        if proof := region.normal_form(leaf).proof:
            equation, function = proof(), abstract(HOLE, replaced_leaf(claim, leaf, HOLE))
            rewrites.append((function, equation))
            claim = make("app", function, equation.formula.args[0])
    summands = [(ONE, [Proved(negate(claim))]), *_identities(region, normal_form(claim.args[1]))]
    proved = Proved(claim, _add_up(region, summands))
    for function, equation in reversed(rewrites):
        proved = inferred(laws.leibniz(function, equation.formula), equation, proved)
    return proved


def contradiction(region: Domain, summands: Iterable[Weighted]) -> Fact:
    """From comparisons whose weighted sum, as a rational function, is a negative number, or 0 and strictly positive."""
    kept, total = [(weight, factors) for weight, factors in summands if factors and weight is not ZERO], constant(0)
    for weight, factors in kept:
        summand = normal_form(weight)
        for factor in factors:
            if (compared := comparison(factor.formula)) is None:
                raise Rejected("a factor is no comparison")
            summand = summand.times(compared.polynomial)
        total = total.plus(summand)
    if total.constant is None:
        rest = total.as_term()
        if (value := region.value(rest).constant) is None:
            raise Rejected("the sum is not constant")
        kept.append((ONE, [_vanishing(region, make("sub", number(value), rest))]))
    return _add_up(region, kept)


def conclude(region: Domain, goal: Term, summands: Iterable[Weighted], multiplier: Sign = POSITIVE) -> Proved:
    """An inequality whose right side less its left, times the multiplier, is at least the sum by a constant."""
    return Proved(goal, contradiction(region, [multiplier.weighted(Proved(negate(goal))), *summands]))


def follows(region: Domain, goal: Term, *premises: Proved) -> Proved:
    """An inequality that is the plain sum of others."""
    if len(premises) == 1 and premises[0].formula is goal:
        return premises[0]
    return conclude(region, goal, [(ONE, [premise]) for premise in premises])


def antisymmetry(left: Term, right: Term, at_most: Callable[[Term], Proved]) -> Proved:
    """An equation, from a way to prove that neither side is less."""
    bounds = [at_most(negate(make("lt", *pair))) for pair in [(right, left), (left, right)]]
    return Proved(make("eq", left, right), using(laws.trichotomy(eq(left, right)), *bounds))


def equal(region: Domain, left: Term, right: Term, equations: Iterable[tuple[Fraction | int, Proved]] = ()) -> Proved:
    """left = right, where right - left is the weighted sum of the same differences of the equations."""
    known = list(equations)

    def at_most(goal: Term) -> Proved:
        sense = 1 if sides(goal)[1] is left else -1
        return conclude(region, goal, [(number(sense * weight), [equation]) for weight, equation in known])

    return inferred(laws.reflexivity(left)) if left is right else antisymmetry(left, right, at_most)


def congruent(body: Term, equation: Proved) -> Proved:
    """The two sides of an equation give the same value when put for `HOLE`."""
    return inferred(laws.congruence(abstract(HOLE, body), equation.formula), equation)


def logarithms(region: Domain, known: Proved) -> Proved:
    """The same inequality between the logarithms of two positive numbers."""
    strict, a, b = sides(known.formula)
    less, goal = make("lt", a, b), order(strict, make("ln", a), make("ln", b))
    if strict:
        return by_law(region, goal, follows(region, less, known))
    same = antisymmetry(a, b, lambda g: Proved(g) if g is negate(less) else follows(region, g, known))
    then = follows(region, goal, by_law(region, lt(*goal.args), Proved(less)))
    return either(less, then, follows(region, goal, congruent(make("ln", HOLE), same)))


def antilogarithms(region: Domain, goal: Term, known: Proved) -> Proved:
    """An inequality between positive numbers, from that between their logarithms."""
    opposite = logarithms(region, Proved(negate(goal)))
    return Proved(goal, contradiction(region, [(ONE, [known]), (ONE, [opposite])]))


def square_roots(region: Domain, goal: Term, larger: Sign, squares: Sign) -> Proved:
    """0 <= x + y, or <, from the signs of x and of x^2 - y^2."""
    denial = Proved(negate(goal))
    summands = [(ONE, [denial, denial]), larger.times(Sign.of(2)).weighted(denial), squares.weighted()]
    return Proved(goal, contradiction(region, summands))
