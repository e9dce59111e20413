"""Bounds through derivatives: a function that is >= 0 at an anchor, and grows away from it, is >= 0."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from pacproof.kernel.derivatives import derivative
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.deduction import assumed, body_at, conjoin, discharge, generalize
from pacproof.logic.facts import instance
from pacproof.search.reals.curves import Curve, anchors, sides_of
from pacproof.search.reals.evidence import Proof, Proved, Sign, conclude, follows, order, using
from pacproof.search.reals.hypotheses import Bound, bearing_on, bounds, by_cases, constrained, decide
from pacproof.search.reals.logarithms import essence, read
from pacproof.search.reals.polynomials import UNIT, Poly
from pacproof.search.reals.quotients import Quotient
from pacproof.search.reals.regions import Attempt, Goal, Region

_MAX_LEVEL = 9


def fresh(region: Region) -> Term:
    """A variable that no hypothesis has. No name in a .pac file begins with a prime."""
    return variable(f"'{region.level}", REAL)


def is_fresh(name: Term) -> bool:
    return bool(name.data.removeprefix("'").isdigit())


def _interval(region: Region, variables: tuple[int, ...], x: int, anchor: Term, side: int, strict: bool) -> Region:
    """Where a fresh variable lies between the anchor and x. It takes over x's bounds, so that x can be forgotten."""
    key = variables, x, anchor, side, strict
    if key in region.children:
        return region.children[key]
    name, point, atoms = region.atoms[x].term, fresh(region), region.atoms
    near, far = (order(strict, *pair[::side]) for pair in [(anchor, point), (point, name)])
    child = region.child()
    child.known = bearing_on(region, [*variables, *map(atoms.number, anchor.free)])
    limits = [bound for bound in bounds(region, x) if bound.poly in child.known]
    child.level += 1
    own = [poly for poly in child.known if x in atoms.variables(poly)]
    is_simple = region.implied.union(bound.poly for bound in limits).issuperset(own)
    if is_simple:
        child.known = {poly: sign for poly, sign in child.known.items() if poly not in own}
        for low, high in [(a, b) for a in limits for b in limits if a.side > b.side]:
            child = constrained(child, *_projected(region, x, low, high))
    for literal in [near] if is_simple else [near, far]:
        child = constrained(child, *read(child, literal, partial(Proved, literal)))
    for bound in [bound for bound in limits if bound.side != side]:
        rest, rate = bound.poly.coefficients(x)
        poly = rest + rate * Poly.atom(atoms.number(point))
        parts = [
            region.known[bound.poly],
            region.demand(rate * bound.side).times(Sign.by(strict, partial(Proved, far))),
        ]
        found = child.summed(poly, strict or parts[0].strict, parts)
        child = constrained(child, poly, found)
    region.children[key] = child
    return child


def _projected(region: Region, x: int, low: Bound, high: Bound) -> tuple[Poly, Sign]:
    """What a lower and an upper bound on x say of the other variables."""
    rise, fall = low.poly.partial(x), -high.poly.partial(x)
    parts = [region.known[low.poly].times(region.demand(fall)), region.known[high.poly].times(region.demand(rise))]
    poly = low.poly * fall + high.poly * rise
    return essence(region, poly, region.summed(poly, any(part.strict for part in parts), parts))


def _condition(region: Region, condition: Term) -> Proof | None:
    if condition.op != "not":
        return decide(condition, region)
    divisor = condition.args[0].args[0]
    return partial(region.nonzero, divisor) if region.oriented(region.value(divisor).top, True, True) else None


def _from_anchor(goal: Goal, curve: Curve, anchor: Term, side: int, region: Region) -> Proof | None:
    """The goal, in a region that lies on one side of the anchor."""
    if region.absurdity or region.definitions.keys() != goal.region.definitions.keys():
        return decide(goal.literal, region)
    name, point = region.atoms[curve.x].term, fresh(region)
    height = region.term(goal.poly)
    height = height if curve.divisor == UNIT else make("div", height, region.term(curve.divisor))
    body = substitute(height if side > 0 else make("neg", height), {name: point})
    there, ends = substitute(height, {name: anchor}), (anchor, name)[::side]
    rate, conditions = derivative(body, point)
    variables = tuple(region.atoms.variables(goal.poly))
    closed = _interval(region, variables, curve.x, anchor, side, False)
    smooth = [_condition(closed, condition) for condition in conditions]
    if not (all(smooth) and (ordered := region.show(order(False, *ends)))):
        return None
    start, allowance = None, region.allowance
    if goal.strict:
        start = allowance.attempt(allowance.left / 3, partial(decide, make("lt", ZERO, there), region))
    strict = goal.strict and not start
    if strict and not (ordered := region.show(order(True, *ends))):
        return None
    if not (start := start or decide(make("le", ZERO, there), region)):
        return None
    inside = _interval(region, variables, curve.x, anchor, side, True)
    known = substitute(region.term(curve.slope if side > 0 else -curve.slope), {name: point})
    if not (rising := decide(order(strict, ZERO, known), inside)):
        return None

    def prove() -> Proved:
        fact = instance("increasing", abstract(point, body), order(strict, *ends))
        lemmas = [
            ordered(),
            _throughout(negate(fact.clause[1]), point, follows(inside, order(strict, ZERO, rate), rising())),
        ]
        if conditions:
            claim = body_at(negate(fact.clause[2]), point).args[1]
            each = [proof() for proof in smooth if proof]
            both = each[0] if len(each) == 1 else Proved(claim, using(conjoin(conditions, {}), *each))
            lemmas.append(_throughout(negate(fact.clause[2]), point, both))
        grown = Proved(fact.clause[-1], using(fact, *lemmas))
        above = conclude(region, order(goal.strict, ZERO, height), [(ONE, [grown]), (ONE, [start()])])
        return conclude(region, goal.literal, [region.demand(curve.divisor).weighted(above)])

    return cache(prove)


def _throughout(universal: Term, point: Term, proved: Proved) -> Proved:
    inside = body_at(universal, point).args[0].args
    fact = proved.fact or assumed(proved.formula)
    return Proved(universal, generalize(universal, point, discharge(inside, proved.formula, fact)))


def _monotone(goal: Goal, curve: Curve, anchor: Quotient, sides: set[int]) -> Sign | None:
    region, place = goal.region, goal.region.term(anchor)
    name = region.atoms[curve.x].term

    def on_its_side(part: Region) -> Proof | None:
        for side in sorted(sides):
            ends = (place, name)[::side]
            if part.show(order(False, *ends), deep=len(sides) == 1):
                return _from_anchor(goal, curve, place, side, part)
        return None

    return goal.shown(
        on_its_side(region) if len(sides) == 1 else by_cases(region, make("lt", place, name), on_its_side)
    )


def by_derivatives(goal: Goal, options: list[Curve]) -> Iterator[Attempt]:
    if goal.region.level < _MAX_LEVEL:
        tried: Counter[tuple[int, Quotient]] = Counter()
        for curve in options:
            for anchor in anchors(goal, curve):
                if tried[curve.x, anchor] < 2 and (sides := sides_of(goal, curve, anchor)):
                    tried[curve.x, anchor] += 1
                    yield partial(_monotone, goal, curve, anchor, sides)
