"""Chooses which comparisons to multiply."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, islice

from pacproof.kernel.polynomials import (
    Comparison,
    Monomial,
    Polynomial,
    monomial_inverse,
    monomial_product,
    normal_form,
)
from pacproof.kernel.terms import ONE, Term, make
from pacproof.logic.shapes import alone, atoms, eq, is_nonlinear, le, lt, monomial_term, single
from pacproof.search.problem import Branch, TheoryLemma, axiom
from pacproof.search.theories.signs import compared, multiplied, sign, sign_lemma, sign_literal, sign_of

MAX_A_ROUND = 30
MAX_DEGREE = 10

_times = lru_cache(maxsize=1 << 16)(monomial_product)


@lru_cache(maxsize=1 << 16)
def _over(top: Monomial, bottom: Monomial) -> Monomial:
    return monomial_product(top, monomial_inverse(bottom))


def _degree(monomial: Monomial) -> int:
    return sum([abs(exponent) for _, exponent in monomial])


def _divides(part: Monomial, whole: Monomial) -> bool:
    return _degree(_over(whole, part)) == _degree(whole) - _degree(part)


def _factors(branch: Branch, depth: int) -> dict[Term, Comparison]:
    """The comparisons that say more than a sign, about an atom of some product."""
    inside = {atom for monomial in branch.monomials if is_nonlinear(monomial) for atom, _ in monomial}
    return {
        literal: found
        for literal, found in branch.comparisons.items()
        if branch.depth(literal) <= depth
        and len(found.polynomial.coefficients) > 1
        and not inside.isdisjoint(atoms(found.polynomial))
    }


def _scaled(
    branch: Branch, trigger: Term, literal: Term, multiplier: Monomial, *, strict: bool
) -> Iterator[TheoryLemma]:
    term, depth = monomial_term(multiplier), max(branch.depth(trigger), branch.depth(literal), 1) + 1
    if compared(literal).relation == "eq":
        yield TheoryLemma(trigger, multiplied([literal], term), depth=depth)
        return
    premise = sign_literal(term, sign_of(branch.model, multiplier), strict=strict)
    yield TheoryLemma(trigger, multiplied([literal, premise]), depth=depth)
    if is_nonlinear(multiplier) and multiplier not in branch.monomials:
        # With no trigger in any branch, the multiplier does not join the monomials that products may land on.
        yield TheoryLemma(ONE, sign_lemma(branch.model, multiplier, strict=strict), depth=depth)


def _orders(branch: Branch) -> Iterator[tuple[Term, Term, Monomial]]:
    """Where two products share a factor, how the model orders what is left of them."""
    present, value = branch.monomials, branch.model.monomial
    for first, second in combinations(present, 2):
        if len(first) + len(second) > 2 or first[0][0] is second[0][0]:
            others = dict(second)
            shared = tuple([(a, min(n, others[a], key=abs)) for a, n in first if n * others.get(a, 0) > 0])
            rests = _over(first, shared), _over(second, shared)
            if shared and all(not rest or rest in present for rest in rests):
                low, high = sorted(rests, key=value)
                gap = sign(value(rests[1]) - value(rests[0]))
                if sign(value(second) - value(first)) != gap * sign_of(branch.model, shared):
                    order = (lt if gap else eq)(monomial_term(low), monomial_term(high))
                    yield present[first if is_nonlinear(first) else second], order, shared


def ordered_products(branch: Branch) -> Iterator[TheoryLemma]:
    for trigger, order, shared in islice(_orders(branch), MAX_A_ROUND):
        yield from _scaled(branch, trigger, order, shared, strict=True)
        yield from _scaled(branch, trigger, le(*order.args), shared, strict=False)


def ordered_squares(branch: Branch) -> Iterator[TheoryLemma]:
    """u^2 - v^2 has the sign of (u - v)(u + v)."""
    model = branch.model
    found = [(monomial[0][0], monomial) for monomial in branch.monomials if len(monomial) == 1 and monomial[0][1] == 2]
    for (u, first), (v, second) in islice(combinations(found, 2), 10 * MAX_A_ROUND):
        factors = ((make("sub", u, v), 1), (make("add", u, v), 1))
        if not branch.near.isdisjoint((u, v)) and sign(model.monomial(first) - model.monomial(second)) != sign_of(
            model, factors
        ):
            for strict in (True, False):
                yield TheoryLemma(branch.monomials[first], sign_lemma(model, factors, strict=strict), depth=3)


def landing_products(branch: Branch) -> Iterator[TheoryLemma]:
    """Products whose monomials are all there already, and that the model breaks."""
    return islice((offer._replace(depth=3) for offer in _landing(branch)), 3 * MAX_A_ROUND)


def _landing(branch: Branch) -> Iterator[TheoryLemma]:
    model, present, factors = branch.model, {(): ONE, **branch.monomials}, _factors(branch, 2)
    branch.problem.budget.spend(len(factors) * len(present) // 5)
    for literal, (relation, polynomial) in sorted(factors.items(), key=lambda item: branch.depth(item[0])):
        first, *others = sorted(polynomial.coefficients, key=_degree, reverse=True)
        values: dict[Monomial, Fraction] = {}
        for target in present:
            multiplier = _over(target, first)
            if _times(multiplier, others[0]) in present and all(_times(multiplier, m) in present for m in others[1:]):
                parts = polynomial.coefficients.items()
                values[multiplier] = sum([c * model.monomial(_times(multiplier, m)) for m, c in parts], Fraction(0))
        for multiplier, value in values.items() if len(values) > 1 else ():
            direction = sign_of(model, multiplier)
            if value if relation == "eq" else direction * value < 0 or (direction and relation == "lt" and not value):
                yield from _scaled(branch, literal, literal, multiplier, strict=not value)
        for other, (kind, second) in factors.items() if len(values) > 1 and relation != "eq" else ():
            if kind != "eq" and other.key <= literal.key and all(m in values for m in second.coefficients):
                value = sum([c * values[m] for m, c in second.coefficients.items()], Fraction(0))
                if value < 0 or (not value and kind == relation == "lt"):
                    yield TheoryLemma(literal, multiplied([literal, other]))


def _targets(branch: Branch, depth: int, near: bool) -> dict[Term, Comparison]:
    chosen = [t for t in branch.comparisons if branch.depth(t) <= depth and (t in branch.near or not near)]
    return {literal: branch.comparisons[literal] for literal in sorted(chosen, key=branch.depth)}


def _first_few(offers: Iterable[Iterable[TheoryLemma]]) -> Iterator[TheoryLemma]:
    for group in islice(offers, MAX_A_ROUND):
        yield from group


def _defined(polynomial: Polynomial) -> Monomial | None:
    """What an equation gives the value of: a variable, or the square of a root, that occurs just once in it."""
    for monomial in sorted(polynomial.coefficients, key=lambda m: bool(m) and m[0][0].op != "sqrt"):
        atom, exponent = monomial[0] if len(monomial) == 1 else (ONE, 0)
        elsewhere = [part for m in polynomial.coefficients if m != monomial for part, _ in m]
        if (atom.op, exponent) == ("sqrt", 2) and atom not in elsewhere:
            return monomial
        if exponent == 1 and atom.op != "sqrt" and not any(atom is part or atom in part.free for part in elsewhere):
            return monomial
    return None


def substitutions(branch: Branch, depth: int) -> Iterator[TheoryLemma]:
    """Equations that define an atom, multiplied so as to replace it in each product."""

    def groups() -> Iterator[Iterator[TheoryLemma]]:
        for literal, (relation, polynomial) in _factors(branch, 1).items():
            if relation != "eq":
                continue
            named = normal_form(literal.args[0]).coefficients
            first = next(iter(named)) if len(named) == 1 and literal.args[0].op != "num" else None
            defined = first if first in polynomial.coefficients and first else _defined(polynomial)
            for monomial, source in branch.monomials.items() if defined else ():
                if defined and monomial != defined and _divides(defined, monomial) and branch.depth(source) <= depth:
                    multiplier = _over(monomial, defined)
                    if branch.problem.first_time("product", literal, multiplier):
                        yield _scaled(branch, source, literal, multiplier, strict=False)

    return _first_few(groups())


def cleared(branch: Branch, depth: int, *, near: bool) -> Iterator[TheoryLemma]:
    """Comparisons with their denominators multiplied out, or both sides squared to be rid of a root."""
    model = branch.model
    for literal, (relation, polynomial) in _targets(branch, depth, near).items():
        if len(polynomial.coefficients) < 2 or not branch.problem.first_time("cleared", literal):
            continue
        deeper, strict = max(branch.depth(literal), 1), relation == "lt"
        lowest = {atom: min([dict(m).get(atom, 0) for m in polynomial.coefficients]) for atom in atoms(polynomial)}
        below = tuple(sorted([(a, -n) for a, n in lowest.items() if n < 0], key=lambda factor: factor[0].key))
        if below:
            yield from (o._replace(depth=deeper) for o in _scaled(branch, literal, literal, below, strict=strict))
        elif inverse := next((atom for atom in lowest if atom.op == "div"), None):
            divisor, parts = inverse.args[1], polynomial.coefficients.items()
            share = Polynomial({_over(m, alone(inverse)): -c for m, c in parts if inverse in dict(m)})
            direction = sign(model.value(divisor)) or 1
            if share.constant is not None and len(parts) == 2 and relation == "eq":
                continue
            less = [(share.times(single((), direction)).as_term(), eq(make("mul", divisor, inverse), ONE))]
            yield TheoryLemma(
                literal, multiplied([literal, sign_literal(divisor, direction, strict=True)], less=less), 0, deeper
            )
        elif any(atom.op == "sqrt" and n % 2 for monomial in polynomial.coefficients for atom, n in monomial):
            for conjugate in _conjugates(polynomial):
                premise = sign_literal(conjugate, 1, strict=strict)
                yield TheoryLemma(literal, multiplied([literal, premise]), depth=deeper + 1)


def _conjugates(polynomial: Polynomial) -> list[Term]:
    parts = polynomial.coefficients.items()
    sides = Polynomial({m: abs(c) for m, c in parts})
    root, side = next((m, sign(c)) for m, c in parts if any(atom.op == "sqrt" and n % 2 for atom, n in m))
    isolated = Polynomial({m: abs(c) if m == root else -side * c for m, c in parts})
    return list(dict.fromkeys([sides.as_term(), isolated.as_term()]))


def cancelling_products(branch: Branch, depth: int, *, near: bool) -> Iterator[TheoryLemma]:
    """Products that cancel a monomial of another comparison, though they bring in new ones."""
    factors = _factors(branch, 1)

    def groups() -> Iterator[Iterator[TheoryLemma]]:
        for target, (kind, whole) in _targets(branch, depth, near).items():
            products = [(m, c) for m, c in whole.coefficients.items() if is_nonlinear(m) and _degree(m) <= MAX_DEGREE]
            branch.problem.budget.spend(len(products) * len(factors) // 4)
            for monomial, coefficient in products if len(whole.coefficients) > 1 else ():
                for literal, (relation, polynomial) in factors.items():
                    for part, c in polynomial.coefficients.items() if literal is not target else ():
                        multiplier = _over(monomial, part)
                        degrees = [_degree(_times(multiplier, other)) for other in polynomial.coefficients]
                        fits = (part and _divides(part, monomial)) or max(degrees) <= _degree(monomial) > min(degrees)
                        direction = sign_of(branch.model, multiplier)
                        opposed = "eq" in (kind, relation) or direction * sign(c) == -sign(coefficient)
                        new = multiplier and fits and opposed
                        if new and branch.problem.first_time("product", literal, multiplier, direction):
                            yield _scaled(branch, target, literal, multiplier, strict=False)

    return _first_few(groups())


def squares(branch: Branch) -> Iterator[TheoryLemma]:
    """Squares of u + k v that the model makes negative, and those that complete a comparison's square."""
    model, present = branch.model, {(): ONE, **branch.monomials}
    roots = [tuple([(a, n // 2) for a, n in m]) for m in present if not any(n % 2 for _, n in m)]
    for literal, (_, polynomial) in _targets(branch, 3, near=False).items():
        for root in roots:
            if root and (leading := polynomial.coefficients.get(_times(root, root), 0)) < 0:
                rest = {
                    _over(m, root): c / leading / 2 for m, c in polynomial.coefficients.items() if _divides(root, m)
                }
                base = Polynomial(rest | {root: Fraction(1)})
                if len(rest) > 1 and branch.problem.first_time("square", literal, root):
                    yield axiom(literal, "square", base.as_term())._replace(depth=branch.depth(literal) + 2)
    for first, second in combinations(roots, 2):
        if (mixed := _times(first, second)) in present:
            a, b, c = (
                model.monomial(_times(first, first)),
                model.monomial(mixed),
                model.monomial(_times(second, second)),
            )
            for k in (Fraction(-sign(b)), -2 * Fraction(sign(b)), Fraction(-sign(b), 2)):
                if a + 2 * k * b + k * k * c < 0:
                    base = single(first).plus(single(second, k))
                    yield axiom(present[_times(second, second)], "square", base.as_term())._replace(depth=3)
                    break
