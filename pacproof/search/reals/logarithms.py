"""Taking logarithms of both sides of an inequality, and undoing them."""

from collections.abc import Container, Iterator
from functools import partial
from typing import NamedTuple

from pacproof.kernel.terms import ONE, Term, make, number
from pacproof.search.reals.evidence import Proof, Proved, Sign, antilogarithms, logarithms, order, sides
from pacproof.search.reals.factoring import factors, gcd
from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly
from pacproof.search.reals.quotients import ratio
from pacproof.search.reals.regions import Attempt, Goal, Region

_MAX_POWER = 8


class Pair(NamedTuple):
    """Two positive terms. A polynomial compares either them or, if `logged`, their logarithms."""

    left: Term
    right: Term
    logged: bool

    def literal(self, strict: bool, logged: bool) -> Term:
        return order(strict, *(make("ln", side) if logged else side for side in self[:2]))

    def carried(self, region: Region, proof: Proof, strict: bool, logged: bool) -> Proved:
        """That form of the comparison, from a proof of the other."""
        return logarithms(region, proof()) if logged else antilogarithms(region, self.literal(strict, False), proof())


def exponential_pairs(region: Region, poly: Poly, counts: Container[int] = (2,)) -> Iterator[Pair]:
    """One exponential term against the others, if there are so many in all."""
    groups = poly.grouped(region.atoms.varying(poly, "exp"))
    if len(groups) in counts:
        for monomial, coefficient in list(groups.items())[: 1 if len(groups) == 2 else None]:
            part = monomial * coefficient
            if (signed := region.oriented(part, True)) and region.sign((part - poly) * signed[0], True):
                left, right = [region.term(side * signed[0]) for side in (part - poly, part)][:: signed[0]]
                yield Pair(left, right, False)


def logarithmic_pairs(region: Region, poly: Poly) -> Iterator[Pair]:
    """A sum of logarithms with constant weights as one product against another."""
    atoms = region.atoms
    logs = atoms.varying(poly, "ln")
    groups = poly.grouped(logs)
    rest = groups.pop(UNIT, NOTHING)
    if not logs or set(groups) != set(map(Poly.atom, logs)) or any(map(atoms.variables, [rest, *groups.values()])):
        return
    unit = NOTHING
    for weight in groups.values():
        unit = gcd(unit, weight)
    if not (signed := region.oriented(unit, True)):
        return
    unit *= signed[0]
    both = [ONE, make("exp", region.term(ratio(rest, unit))) if rest else ONE]
    for log in logs:
        power = (groups[Poly.atom(log)] // unit).constant
        if power is None or abs(power) > _MAX_POWER:
            return
        both[power > 0] = make("mul", both[power > 0], make("pow", *atoms[log].term.args, number(abs(power))))
    yield Pair(both[0], both[1], True)


def essence(region: Region, poly: Poly, found: Sign) -> tuple[Poly, Sign]:
    """A polynomial of known sign, less its factors that are known not to be 0."""
    if not poly.atoms:
        return poly, found
    scale = Sign.of(poly.content)
    poly, parts = poly.primitive(), factors(poly)[1]
    for part, exponent in parts if sum(exponent for _, exponent in parts) > 1 else ():
        if signed := region.oriented(part, True):
            poly, scale = poly // (part * signed[0]) ** exponent, scale.times(*[signed[1]] * exponent)
    if scale.factors:
        return poly, region.summed(poly, found.strict, [found], scale)
    return poly, found.times(Sign.of(1 / scale.weight))


def read(region: Region, literal: Term, proof: Proof) -> tuple[Poly, Sign]:
    """What a proved inequality says."""
    poly, bottom = region.gap(literal)
    strict = sides(literal)[0]
    found = Sign.by(strict, proof).times(bottom)
    return essence(region, poly, found)


def _through(goal: Goal, pair: Pair) -> Sign | None:
    region, other = goal.region, not pair.logged
    poly, bottom = region.gap(pair.literal(False, other))
    if not (found := region.sign(poly, goal.strict, goal.deep)):
        return None
    proof = partial(region.stated, pair.literal(found.strict, other), found, bottom)
    carried = partial(pair.carried, region, proof, found.strict, pair.logged)
    poly, found = read(region, pair.literal(found.strict, pair.logged), carried)
    return found if poly == goal.poly else None


def by_logarithms(goal: Goal, counts: Container[int] = (2,)) -> Iterator[Attempt]:
    for pair in exponential_pairs(goal.region, goal.poly, counts):
        yield partial(_through, goal, pair)


def by_exponentials(goal: Goal) -> Iterator[Attempt]:
    for pair in logarithmic_pairs(goal.region, goal.poly):
        yield partial(_through, goal, pair)


def other_forms(region: Region, poly: Poly, strict: bool) -> Iterator[tuple[Term, Proof]]:
    """What else a known sign says."""
    for pair in [*exponential_pairs(region, poly), *logarithmic_pairs(region, poly)]:
        if proof := region.show(pair.literal(strict, pair.logged)):
            yield pair.literal(strict, not pair.logged), partial(pair.carried, region, proof, strict, not pair.logged)
