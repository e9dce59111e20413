"""Narrowing a region by a hypothesis, and proofs by cases."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from pacproof.kernel.terms import ZERO, Term, make, negate
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import Proof, Proved, Sign, antisymmetry, conclude, contradiction, either, order
from pacproof.search.reals.factoring import factors
from pacproof.search.reals.logarithms import other_forms, read
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.quotients import Quotient, ratio
from pacproof.search.reals.regions import Region


class Bound(NamedTuple):
    """A constraint that keeps an atom above its end, or with a `side` of -1 below it."""

    poly: Poly
    end: Quotient
    side: int


def bounds(region: Region, variable: int) -> list[Bound]:
    found = []
    for poly in region.known:
        if region.atoms.is_linear(poly, variable):
            rest, slope = poly.coefficients(variable)
            if signed := region.oriented(slope, True):
                found.append(Bound(poly, ratio(-rest, slope), signed[0]))
    return found


def bearing_on(region: Region, variables: Collection[int]) -> dict[Poly, Sign]:
    """The constraints, less those of any other variable that can always be taken large or small enough."""
    atoms, kept = region.atoms, dict(region.known)
    for other in sorted({x for poly in kept for x in atoms.variables(poly)}.difference(variables)):
        own, limits = [poly for poly in kept if other in atoms.variables(poly)], bounds(region, other)
        if len({bound.side for bound in limits}) == 1 and region.implied.union(b.poly for b in limits).issuperset(own):
            kept = {poly: sign for poly, sign in kept.items() if poly not in own}
    return kept


def _is_tighter(poly: Poly, other: Poly) -> bool:
    """Whether both bound one atom by a number, on one side, and the first is the tighter."""
    if poly.atoms != other.atoms or len(poly.atoms) > 1 or max(p.degree(poly.atoms[0]) for p in (poly, other)) > 1:
        return False
    gap = (other * abs(poly.leading) - poly * abs(other.leading)).constant
    return gap is not None and gap > 0


def _leaves_room(region: Region, poly: Poly) -> bool:
    """Whether it is plain, with no search, that the polynomial is positive somewhere in the region."""
    atoms = region.atoms

    def allows(other: Poly, x: int) -> bool:
        if x not in atoms.variables(other):
            return True
        if (
            not atoms.is_linear(other, x)
            or not (slope := other.partial(x).constant)
            or not (own := poly.partial(x).constant)
        ):
            return False
        return slope * own > 0 or ((other * abs(own) + poly * abs(slope)).constant or 0) > 0

    return any(atoms.is_linear(poly, x) and all(allows(k, x) for k in region.known) for x in atoms.variables(poly))


def _absurd(region: Region, *signs: Sign) -> Region:
    child = region.child()
    child.absurdity = cache(lambda: contradiction(region, map(Sign.weighted, signs)))
    return child


def constrained(region: Region, poly: Poly, found: Sign) -> Region:
    if (value := poly.constant) is not None:
        return region if value >= found.strict else _absurd(region, found)
    if not region.atoms.variables(poly) or ((old := region.known.get(poly)) and old.strict >= found.strict):
        return region
    child = region.child()
    child.proved[poly], child.origin = found, (region, poly, found)
    if not any(_is_tighter(other, poly) for other in region.known):
        child.known = {other: sign for other, sign in region.known.items() if not _is_tighter(poly, other)}
        child.known[poly] = found
    return child


def assuming(region: Region, literal: Term, proof: Proof | None = None, forms: bool = True) -> Region:
    """The part of the region where an inequality holds, which is taken for granted if it has no proof."""
    if region.absurdity:
        return region
    if proof is None:
        if literal not in region.children:
            region.children[literal] = assuming(region, literal, partial(Proved, literal))
        return region.children[literal]
    poly, found = read(region, literal, proof)
    if poly.atoms and not _leaves_room(region, poly) and (opposite := region.sign(-poly)):
        opposite = opposite if found.strict else region.sign(-poly, True) or opposite
        if found.strict or opposite.strict:
            return _absurd(region, found, opposite)
        if solved := solved_for(region, poly, found, opposite):
            return solved
    child = constrained(region, poly, found)
    if forms and child is not region and not child.absurdity:
        for other, reason in list(other_forms(child, poly, found.strict)):
            wider, child = child, assuming(child, other, reason, forms=False)
            if child is not wider and len(new := [form for form in child.known if form not in wider.known]) == 1:
                is_bound = any(region.atoms.is_linear(new[0], x) for x in region.atoms.variables(new[0]))
                child.implied |= {poly if is_bound and len(new[0].atoms) <= len(poly.atoms) + 1 else new[0]}
    return child


def solved_for(region: Region, poly: Poly, above: Sign, below: Sign, among: Sequence[int] = ()) -> Region | None:
    """The region where the polynomial is 0, with one variable fewer."""
    for variable in among or reversed(region.atoms.variables(poly)):
        if region.atoms.is_linear(poly, variable):
            rest, slope = poly.coefficients(variable)
            if signed := region.oriented(slope, True):
                name, value = region.atoms[variable].term, region.term(ratio(-rest, slope))
                signs = (above, below)[:: signed[0]]
                return defining(region, name, value, partial(_root, region, name, value, signs, signed[1]))
    return None


def _root(region: Region, name: Term, value: Term, signs: tuple[Sign, ...], slope: Sign) -> Proved:
    def at_most(goal: Term) -> Proved:
        return conclude(region, goal, [signs[goal.args[0].args[0] is value].weighted()], slope)

    return antisymmetry(value, name, at_most)


def defining(region: Region, name: Term, value: Term, equation: Proof) -> Region:
    """The region with a value put for a variable, given the proof of `value = name`."""
    atoms, child = region.atoms, region.child()
    variable = atoms.number(name)
    child.definitions[name] = value, cache(equation)
    child.forms = {
        leaf: form
        for leaf, form in region.forms.items()
        if name not in leaf.free and variable not in atoms.variables(form.value)
    }
    child.known = {poly: sign for poly, sign in region.known.items() if variable not in atoms.variables(poly)}
    child.proved = {poly: sign for poly, sign in region.proved.items() if variable not in atoms.variables(poly)}
    for poly, sign in region.known.items():
        if variable in atoms.variables(poly):
            literal = order(sign.strict, ZERO, region.term(poly))
            with suppress(Undetermined):  # the constraint is done without
                child = assuming(child, literal, partial(_restated, region, literal, sign))
    return child


def _restated(region: Region, literal: Term, sign: Sign) -> Proved:
    return conclude(region, literal, [sign.weighted()])


CaseProver = Callable[[Region], Proof | None]


def by_cases(region: Region, guard: Term, prove: CaseProver) -> Proof | None:
    otherwise = prove(assuming(region, negate(guard)))
    then = otherwise and prove(assuming(region, guard))
    return cache(lambda: either(guard, then(), otherwise())) if then and otherwise else None


def by_sign(region: Region, poly: Poly, prove: CaseProver) -> Proof | None:
    """After finding out more about the sign of a polynomial, by a proof or else by cases."""
    if poly in region.children:
        return prove(region.children[poly])
    unsigned = [part for part, _ in factors(poly)[1] if not region.oriented(part, True)]
    if not unsigned:
        return None
    part, allowance = unsigned[0], region.allowance
    if not (signed := region.oriented(part)):
        for strict in True, False:
            if signed := allowance.attempt(allowance.left / 4, partial(region.oriented, part, strict, True)):
                region.children[poly] = constrained(region, part * signed[0], signed[1])
                return prove(region.children[poly])
    return by_cases(region, make("lt", ZERO, region.term(part * signed[0] if signed else part)), prove)


def _emptied(region: Region) -> Region:
    """A region in which no sample lies may be empty: try to refute the constraint that left none."""
    part = region
    while part.origin and not part.samples.size:
        part, poly, found = part.origin
        if opposite := part.samples.size and part.sign(-poly, not found.strict, deep=True):
            return _absurd(part, found, opposite)
    return region


def decide(literal: Term, region: Region) -> Proof | None:
    """A proof of an inequality, by as many cases as its terms need."""
    try:
        return region.show(literal, deep=True) or _emptied(region).show(literal)
    except Undetermined as open_sign:
        return by_sign(region, open_sign.args[0], partial(decide, literal))
