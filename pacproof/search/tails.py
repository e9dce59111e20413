"""Brings an event to tails: weak inequalities `u <= g(x)`, of which one holds wherever the event does."""

from collections.abc import Iterator, Sequence
from functools import reduce

from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, number
from pacproof.logic.deduction import cut, discharge, generalize, implication
from pacproof.logic.equations import unchanged
from pacproof.logic.facts import Fact, instance
from pacproof.logic.laws import branches
from pacproof.logic.replay import at_once
from pacproof.logic.shapes import atoms, conjuncts, eq, le, leaves, polarities, positive, replaced, single, subterms
from pacproof.rules.division import divide, over
from pacproof.rules.fingerprints import alike
from pacproof.search.context import Context, Facts, Reach, using
from pacproof.search.rewriting import rewritten
from pacproof.search.solvers import solved
from pacproof.search.supports import carrier, support

MAX_TAILS = 4
_REWRITING = Reach(0, 1)
_MOVES = 400


def _excesses(event: Term, point: Term) -> list[Polynomial]:
    """One of these is at least 0 wherever the event holds. There are none if it has another form."""
    if len(parts := conjuncts(negate(event))) > 1:
        found = [_excesses(negate(part), point) for part in parts]
        return [excess for some in found for excess in some] if all(found) else []
    if len(parts := conjuncts(event)) > 1:
        return next(filter(None, (_excesses(part, point) for part in parts)), [])
    if not (compared := comparison(event)) or compared.relation == "eq" or point not in event.free:
        return []
    for size in [atom for atom in atoms(compared.polynomial) if atom.op == "abs" and point in atom.free]:
        # Where the event also has the mean of an absolute value, that value is what concentrates.
        if polarities(event).get(size, 0) > 0 and not any(
            leaf.op == "expect" and _has_size(leaf) for leaf in leaves(event)
        ):
            sides = [replaced(event, size, side) for side in (*size.args, make("neg", *size.args))]
            return _excesses(make("or", *sides), point)
    return [compared.polynomial]


def _has_size(mean: Term) -> bool:
    return mean.args[1].op == "lambda" and any(leaf.op == "abs" for leaf in leaves(mean.args[1].args[0]))


def _split(excess: Polynomial, point: Term) -> tuple[Polynomial, Polynomial]:
    """The threshold, and the part that varies with the point."""
    parts = excess.coefficients.items()
    varying = Polynomial({m: c for m, c in parts if any(point in atom.free for atom, _ in m)})
    return Polynomial(varying.plus(excess, -1).coefficients), varying


def _gathered(varying: Polynomial, point: Term, context: Context) -> Term | None:
    """As a positive factor times one sum, if it is linear in sums over one set."""
    sums = [atom for atom in atoms(varying) if point in atom.free]
    if not sums or any(atom.op != "sum" or not alike(atom.args[0], sums[0].args[0]) for atom in sums):
        return None
    factors = [divide(varying, normal_form(atom))[0] for atom in sums]
    if any(not factor.coefficients or point in factor.as_term().free for factor in factors):
        return None
    monomial, coefficient = next(iter(factors[0].coefficients.items()))
    scale = single(monomial, abs(coefficient))
    scale = scale if context.show(positive(scale.as_term())) else constant(1)
    place, terms = context.fresh(sums[0].args[1].type.args[0], *sums), list[Term]()
    for atom, factor in zip(sums, factors, strict=True):
        value, weight = make("app", atom.args[1], place), over(factor, scale)
        terms.append(value if weight.constant == 1 else make("mul", weight.as_term(), value))
    total = make("sum", sums[0].args[0], abstract(place, _total(terms)))
    return make("mul", scale.as_term(), total)


def _total(terms: Sequence[Term]) -> Term:
    return reduce(lambda total, part: make("add", total, part), terms)


class Cover:
    """The mass, or with `is_rest` that of the complement, is at most the sum of the masses of some tails."""

    def __init__(self, mass: Term, is_rest: bool, context: Context) -> None:
        self._mass, self._is_rest, self._context = mass, is_rest, context
        self._point = context.fresh(mass.args[1].type.args[0], mass)
        self._guard = support(mass, self._point, context)
        self._inner, event = context.assuming(self._guard), make("app", mass.args[1], self._point)
        self._event = negate(event) if is_rest else event

    def _as_written(self, excess: Polynomial) -> Term:
        threshold, varying = _split(excess, self._point)
        return le(rewritten(threshold.as_term(), self._context, _REWRITING).right, varying.as_term())

    def _as_sum(self, excess: Polynomial) -> Term | None:
        """The terms of a sum stay as they are written, which tells more of their range."""
        point, term = self._point, excess.as_term()
        for size in [part for part in subterms(term) if part.op == "length" and part.args[0] is point]:
            term = replaced(term, size, rewritten(size, self._inner, _REWRITING).right)
        for leaf in [leaf for leaf in leaves(term) if point in leaf.free and leaf.op in ("card", "mass", "expect")]:
            term = replaced(term, leaf, rewritten(leaf, self._inner, _REWRITING).right)
        threshold, varying = _split(normal_form(term), point)
        gathered = _gathered(varying, point, self._inner)
        return gathered and le(rewritten(threshold.as_term(), self._context, _REWRITING).right, gathered)

    def readings(self) -> Iterator[list[Term]]:
        """The masses of the tails, in each way to write them."""
        excesses = _excesses(self._event, self._point)
        for reading in (self._as_sum, self._as_written) if 0 < len(excesses) <= MAX_TAILS else ():
            if len(tails := list(filter(None, map(reading, excesses)))) == len(excesses):
                yield [make("mass", self._mass.args[0], abstract(self._point, tail)) for tail in tails]

    def _at_the_point(self, tails: Sequence[Term]) -> tuple[Term, Fact] | None:
        claim = make("implies", self._event, make("or", *tails) if len(tails) > 1 else tails[0])
        change, shared = unchanged(claim), {*leaves(self._event)} & {*leaves(claim.args[1])}
        for leaf in [leaf for leaf in leaves(claim) if leaf not in shared or self._point not in leaf.free]:
            change = change.then(rewritten(leaf, self._inner.home(leaf), _REWRITING)) if leaf.args else change
        proof = solved(change.right, self._inner.facts, self._inner, 1)
        guards = [self._guard] if self._guard else []
        return (implication(guards, claim), discharge(guards, claim, change.backward(proof))) if proof else None

    def order(self, masses: Sequence[Term]) -> Facts:
        """The inequality, by the kernel's rule of measure."""
        law, point, context = self._mass.args[0], self._point, self._context
        if not (covered := self._at_the_point([make("app", mass.args[1], point) for mass in masses])):
            return {}
        weights = [(1 if self._is_rest else -1, self._mass.args[1]), *[(1, mass.args[1]) for mass in masses]]
        known, start = Facts(), -int(self._is_rest)
        if self._guard:
            sure = eq(make("mass", law, region := carrier(law, context)), ONE)
            weights, start, known = [*weights, (-1, region)], start + 1, {sure: context.show(sure)}
        summed = instance("measure", law, number(start), *[t for w, region in weights for t in (number(w), region)])
        everywhere, cases = negate(summed.clause[0]), Facts([covered])
        for _, region in weights:
            choice = make("ite", make("app", region, point), ONE, ZERO)
            for guard, value, fact in branches(choice):
                cases[implication([guard], eq(choice, value))] = discharge([guard], eq(choice, value), fact)
        if not all(known.values()) or not (there := at_once(make("app", everywhere.args[0], point), [*cases], _MOVES)):
            return {}
        known[summed.clause[1]] = cut(summed, {everywhere: generalize(everywhere, point, using(there, cases))})
        order = le(make("sub", ONE, self._mass) if self._is_rest else self._mass, _total(masses))
        return {order: using(proof, known)} if (proof := at_once(order, [*known])) else {}
