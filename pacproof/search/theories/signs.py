"""Products of comparisons, and the sign of a monomial from those of its atoms."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce

from pacproof.kernel.polynomials import Comparison, Monomial, Polynomial, comparison, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, conjunction, make, negate
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import Lemma, combine, nonzero_divisors
from pacproof.logic.shapes import alone, atom_of, eq, is_nonlinear, le, lt, monomial_term, positive
from pacproof.search.problem import Branch, TheoryLemma, axiom
from pacproof.search.solver import Model
from pacproof.search.theories import schemas


def sign(value: Fraction) -> int:
    return (value.numerator > 0) - (value.numerator < 0)


def compared(literal: Term) -> Comparison:
    found = comparison(literal)
    if found is None:
        raise ValueError(literal)
    return found


def multiplied(factors: Sequence[Term], weight: Term = ONE, less: Sequence[tuple[Term, Term]] = ()) -> Lemma:
    """The product of comparisons. An equation among them allows a weight, and `less` takes off weighted equations."""
    parts = [compared(factor) for factor in factors]
    total = reduce(Polynomial.times, [part.polynomial for part in parts], normal_form(weight))
    for share, equation in less:
        total = total.plus(normal_form(share).times(compared(equation).polynomial), -1)
    relations = {part.relation for part in parts}
    relation = "eq" if "eq" in relations else "lt" if relations == {"lt"} else "le"
    result = total.as_term()
    conclusion = make(relation, ZERO, result)
    zeros = [eq(divisor, ZERO) for divisor in sorted(total.divisors, key=lambda term: term.key)]
    premises = [*factors, *[equation for _, equation in less]]
    clause = [conclusion, *map(negate, premises), *zeros, *map(negate, nonzero_divisors(conclusion))]

    def added(denial: Term, flip: bool = False) -> Fact:
        shares = [term for share, equation in less for term in (share if flip else make("neg", share), equation)]
        return instance("add_up", make("neg", weight) if flip else weight, conjunction(factors), *shares, ONE, denial)

    def evidence() -> Fact:
        if relation != "eq":
            return added(negate(conclusion))
        return combine(clause, added(lt(result, ZERO)), added(positive(result), flip=True))

    return Lemma(clause, evidence)


def sign_literal(term: Term, direction: int, *, strict: bool) -> Term:
    relation = lt if strict else le
    return relation(ZERO, term) if direction >= 0 else relation(term, ZERO)


def sign_of(model: Model, monomial: Monomial) -> int:
    """As its atoms have it."""
    result = 1
    for atom, exponent in monomial:
        result *= sign(model.value(atom)) ** abs(exponent)
    return result


def _inverse_sign(term: Term, direction: int) -> Lemma:
    return (schemas.inverse_positive if direction >= 0 else schemas.inverse_negative)(term)


def sign_lemma(model: Model, monomial: Monomial, *, strict: bool) -> Lemma:
    """For the signs that the atoms have in the model, with 0 counted as positive."""
    factors, inverses = [], []
    for atom, exponent in monomial:
        direction = sign(model.value(atom))
        if exponent < 0:
            inverses.append(_inverse_sign(atom, direction))
        factor = inverses[-1].clause[-1] if exponent < 0 else sign_literal(atom, direction, strict=strict)
        factors += [factor] * abs(exponent)
    if len(factors) == 1:
        return inverses[0]
    whole = multiplied(factors)
    if not inverses:
        return whole
    replaced = {negate(inverse.clause[-1]): inverse.clause[0] for inverse in inverses}
    clause = [replaced.get(literal, literal) for literal in whole.clause]
    return Lemma(clause, lambda: combine(clause, whole.fact, *[inverse.fact for inverse in inverses]))


def _factors(term: Term, exponent: int) -> list[tuple[Term, int]]:
    if term.op in ("mul", "div"):
        return _factors(term.args[0], exponent) + _factors(term.args[1], exponent if term.op == "mul" else -exponent)
    if term.op == "pow" and term.args[1].op == "num" and term.args[1].data in range(1, 7):
        return _factors(term.args[0], exponent * int(term.args[1].data))
    return [(term, exponent)]


@lru_cache(maxsize=1 << 12)
def _written_products(term: Term) -> list[tuple[Term, Monomial]]:
    """The products of sums in a comparison, each with its factors. Multiplied out, they no longer show their sign."""
    if term.op in ("add", "sub", "neg") or comparison(term):
        return [found for arg in term.args for found in _written_products(arg)]
    factors = _factors(term, 1) if term.type == REAL else []
    varying = [(factor, n) for factor, n in factors if factor.op != "num"]
    has_sum = any(factor.op in ("add", "sub") and n > 0 for factor, n in factors)
    return [(term, tuple(factors))] if has_sum and 1 < sum(abs(n) for _, n in varying) <= 8 else []


def signs(branch: Branch) -> Iterator[TheoryLemma]:
    model = branch.model
    for monomial, literal in branch.monomials.items():
        if not is_nonlinear(monomial) or sign(value := model.monomial(monomial)) == sign_of(model, monomial):
            continue
        if value < 0 and not any(exponent % 2 for _, exponent in monomial):
            root = monomial_term(tuple([(atom, exponent // 2) for atom, exponent in monomial]))
            yield axiom(literal, "square", root)._replace(depth=1)
        zeros = [atom for atom, exponent in monomial if exponent > 0 and not model.monomial(alone(atom))]
        for atom in zeros[:1]:
            rest = Polynomial({monomial: Fraction(1)}).times(normal_form(make("div", ONE, atom)))
            yield TheoryLemma(literal, multiplied([eq(ZERO, atom)], rest.as_term()), depth=1)
        for strict in (True, False):
            yield TheoryLemma(literal, sign_lemma(model, monomial, strict=strict), depth=1)
    for literal in branch.literals:
        for term, factors in _written_products(atom_of(literal)) if not branch.depth(literal) else ():
            if sign(model.value(term)) != sign_of(model, factors):
                yield from (TheoryLemma(literal, sign_lemma(model, factors, strict=s), depth=1) for s in (True, False))
    for inverse in branch.having("div"):
        if (direction := sign(model.value(inverse.args[1]))) and direction != sign(model.value(inverse)):
            yield TheoryLemma(inverse, _inverse_sign(inverse.args[1], direction), depth=1)
