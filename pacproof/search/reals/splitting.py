"""Cutting a region into parts on each of which a simpler argument works."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise

from pacproof.kernel.enclosures import Undecided
from pacproof.kernel.terms import ZERO, Term, make, negate, number, substitute
from pacproof.logic.facts import instance
from pacproof.search.reals.curves import Curve
from pacproof.search.reals.evidence import Proof, Proved, Sign, either, follows, using
from pacproof.search.reals.factoring import factors
from pacproof.search.reals.hypotheses import assuming, bounds, by_cases, decide
from pacproof.search.reals.polynomials import UNIT, Poly
from pacproof.search.reals.regions import Attempt, Goal, Region
from pacproof.search.reals.samples import Samples, between

_DIGITS = number(16)
_MAX_HALVINGS = 20
_SCANNED = 200
_WINDOW_BOXES = 8


def simplest(low: float, high: float) -> Fraction:
    """A short binary fraction between two numbers."""
    if not low < high:
        return Fraction(low)
    unit = Fraction(2) ** math.floor(math.log2(high - low) + 8)
    while not low < (found := math.floor(high / unit) * unit) < high:
        unit /= 2
    return found


def range_of(region: Region, x: int) -> tuple[float, float]:
    ends = {
        bound.side: region.samples.quotient(bound.end)
        for bound in bounds(region, x)
        if not region.atoms.variables(bound.end)
    }
    return ends[1][0] if 1 in ends else -math.inf, ends[-1][0] if -1 in ends else math.inf


def _boxes(region: Region, claim: Term, name: Term, low: Fraction, high: Fraction, halvings: int) -> Proof | None:
    """A proof that takes `low <= name` and `name <= high` for granted."""
    region.allowance.spend(150 + 120 * claim.height)
    try:
        return partial(Proved, claim, instance("enclose_box", claim, _DIGITS, number(low), name, number(high)))
    except Undecided:
        middle = (low + high) / 2
    left = _boxes(region, claim, name, low, middle, halvings - 1) if halvings else None
    right = left and _boxes(region, claim, name, middle, high, halvings - 1)
    if not (left and right):
        return None
    return partial(halves, region, claim, name, middle, left, right)


def halves(region: Region, claim: Term, name: Term, middle: Fraction, left: Proof, right: Proof) -> Proved:
    """The claim, from its proofs for `name <= middle` and for `middle <= name`."""
    guard, upper = make("le", name, number(middle)), right()
    beyond = follows(region, make("le", number(middle), name), Proved(negate(guard)))
    return either(guard, left(), Proved(claim, upper.fact and using(upper.fact, beyond)))


def _enclosed(goal: Goal, x: int, low: float, high: float) -> Sign | None:
    region, name = goal.region, goal.region.atoms[x].term
    ends = [Fraction(round(low * 2**20 - 0.49), 2**20), Fraction(round(high * 2**20 + 0.49), 2**20)]
    limits = [region.show(make("le", number(ends[0]), name)), region.show(make("le", name, number(ends[1])))]
    claim = make("lt", ZERO, region.term(goal.poly))
    if not (all(limits) and (proof := _boxes(region, claim, name, ends[0], ends[1], _MAX_HALVINGS))):
        return None
    return Sign.by(True, lambda: Proved(claim, (fact := proof().fact) and using(fact, *(p() for p in limits if p))))


def split(goal: Goal, guard: Term) -> Sign | None:
    return goal.shown(by_cases(goal.region, guard, partial(decide, goal.literal)))


def _at(region: Region, x: int, places: list[float]) -> Samples:
    return Samples(region.atoms, region.allowance, len(places), {x: places})


def _grid(low: float, high: float, cells: int) -> list[float]:
    return [low + (high - low) * n / cells for n in range(cells + 1)]


def _boxes_needed(goal: Goal, x: int, low: float, high: float) -> float:
    """About so many, as in each the summands may together vary by no more than their sum."""
    samples, total = _at(goal.region, x, _grid(low, high, 24)), 0.0
    if set(samples.signs(goal.poly)) != {1}:
        return math.inf
    columns = [samples.values(summand) for summand in goal.poly.summands()]
    for n, (a, b) in enumerate(pairwise(samples.values(goal.poly))):
        mean = (b - a) / math.log(b / a) if abs(b - a) > a / 100 else a
        total += sum(abs(column[n + 1] - column[n]) for column in columns) / mean
    return total


def by_enclosures(goal: Goal, boxes: int) -> Iterator[Attempt]:
    """Interval arithmetic, for one variable in a bounded range, if about so many pieces will do."""
    region = goal.region
    if len(variables := region.atoms.variables(goal.poly)) == 1:
        low, high = range_of(region, variables[0])
        if math.isfinite(high - low) and _boxes_needed(goal, variables[0], low, high) <= boxes:
            yield partial(_enclosed, goal, variables[0], low, high)


def _crossings(region: Region, poly: Poly, x: int, places: list[float]) -> list[tuple[float, float]]:
    signs = [entry for entry in zip(places, _at(region, x, places).signs(poly), strict=True) if entry[1]]
    return [(a, b) for (a, before), (b, after) in pairwise(signs) if before != after]


def _cuts(goal: Goal, curve: Curve) -> list[Fraction]:
    """A window round each turning point, so narrow that enclosures settle it, or wide if the goal is tight there."""
    region, x, cuts = goal.region, curve.x, []
    low, high = range_of(region, x)
    points = []
    for a, b in _crossings(region, curve.turning, x, sorted({between(low, high, n) for n in range(_SCANNED)})):
        for _ in range(3):
            a, b = next(iter(_crossings(region, curve.turning, x, _grid(a, b, 15))), (a, b))
        points.append((a + b) / 2)
    for before, point, after in zip([low, *points], points, [*points[1:], high], strict=False):
        reach = min(point - before, after - point, 1 + abs(point)) / 3
        for width in (reach / 2**n for n in range(12)):
            if _boxes_needed(goal, x, point - width, point + width) <= _WINDOW_BOXES:
                cuts += [simplest(point - width, point - width / 2), simplest(point + width / 2, point + width)]
                break
    return cuts or [simplest((2 * a + b) / 3, (a + 2 * b) / 3) for a, b in pairwise(points)]


def _pieces(literal: Term, name: Term, cuts: list[Fraction], region: Region) -> Proof | None:
    if not cuts:
        return decide(literal, region)
    guard = make("lt", number(cuts[0]), name)
    first = decide(literal, assuming(region, negate(guard)))
    rest = first and _pieces(literal, name, cuts[1:], assuming(region, guard))
    return (lambda: either(guard, rest(), first())) if first and rest else None


def by_turning_points(goal: Goal, options: list[Curve]) -> Iterator[Attempt]:
    """For one variable: cut its range into stretches where the goal is monotone, and windows between them."""
    region = goal.region
    for curve in options[:2] if len(region.atoms.variables(goal.poly)) == 1 else ():
        if cuts := _cuts(goal, curve):
            prove = partial(_pieces, goal.literal, region.atoms[curve.x].term, cuts, region)
            yield partial(lambda prove: goal.shown(prove()), prove)


def by_halves(goal: Goal) -> Iterator[Attempt]:
    """Cut the range of a variable about where half of the samples lie."""
    region = goal.region
    for x in region.atoms.variables(goal.poly):
        places = sorted(region.samples.values(Poly.atom(x)))
        if places and (low := places[len(places) // 3]) < (high := places[2 * len(places) // 3]):
            yield partial(split, goal, make("lt", number(simplest(low, high)), region.atoms[x].term))


def _at_zeros(goal: Goal, polys: Iterable[Poly]) -> Iterator[Attempt]:
    """Cut where a factor of one of the polynomials changes sign. One variable is cut only at a number."""
    region, atoms = goal.region, goal.region.atoms
    for part in dict.fromkeys(part for poly in polys for part, _ in factors(poly)[1]):
        variables = atoms.variables(part)
        is_wanted = len(atoms.variables(goal.poly)) > 1 or (len(variables) == 1 and atoms.is_linear(part, variables[0]))
        if is_wanted and {1, -1} <= set(region.samples.signs(part)):
            yield partial(split, goal, make("lt", ZERO, region.term(part)))


def by_slopes_at_ends(goal: Goal, options: list[Curve]) -> Iterator[Attempt]:
    """Whether the least value is at an end of the range may depend on the other variables."""
    region = goal.region
    for curve in options[:2] if any(region.atoms[atom].op != "var" for atom in goal.poly.atoms) else ():
        for bound in bounds(region, curve.x):
            there = substitute(region.term(curve.turning), {region.atoms[curve.x].term: region.term(bound.end)})
            if value := region.allowance.attempt(region.allowance.left, partial(region.value, there)):
                yield from _at_zeros(goal, [value.top])


def by_signs(goal: Goal, options: list[Curve]) -> Iterator[Attempt]:
    """Cases on the signs that the other moves need."""
    poly, atoms = goal.poly, goal.region.atoms
    functions = [atom for op in ("sqrt", "ln", "exp") for atom in atoms.varying(poly, op)]
    variables = [Poly.atom(x) for x in atoms.variables(poly)]
    doubtful = [poly, *(part for function in functions for part in poly.coefficients(function))]
    doubtful += [curve.turning for curve in options[:2] if functions]
    doubtful += [*variables, *(a - b for a, b in combinations(variables, 2)), *(x - UNIT for x in variables)]
    return _at_zeros(goal, doubtful)
