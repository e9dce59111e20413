"""Signs of polynomials, whose atoms are taken as unknown numbers: factors, squares and multiples of constraints."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations

from pacproof.kernel.enclosures import Undecided
from pacproof.kernel.terms import ZERO, make, negate, number
from pacproof.logic.facts import instance
from pacproof.logic.shapes import le, positive
from pacproof.search.reals.evidence import POSITIVE, Proved, Sign, by_law, either, square_roots
from pacproof.search.reals.factoring import factors
from pacproof.search.reals.hypotheses import bounds
from pacproof.search.reals.logarithms import by_exponentials, by_logarithms
from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly, powers
from pacproof.search.reals.regions import Attempt, Goal, Region

_PRECISIONS = 20, 100, 600


def _enclosed(goal: Goal) -> Sign | None:
    claim = make("lt", ZERO, goal.region.term(goal.poly))
    for digits in _PRECISIONS:
        goal.region.allowance.spend(digits * (3 + digits // 50) * len(goal.poly.atoms))
        with suppress(Undecided):
            return Sign.by(True, partial(Proved, claim, instance("enclose", claim, number(digits))))
    return None


def _of_atom(goal: Goal) -> Sign | None:
    region, atom = goal.region, goal.region.atoms[goal.poly.atoms[0]]
    if atom.op == "exp":
        return Sign.by(True, lambda: by_law(region, positive(atom.term)))
    radicand = atom.argument.top
    inside = region.sign(radicand, True, goal.deep and goal.strict)
    root = Sign.by(False, lambda: by_law(region, le(ZERO, atom.term)))
    if inside:
        return Sign.by(True, lambda: square_roots(region, make("lt", ZERO, atom.term), root, inside))
    return None if goal.strict else root


def square(region: Region, poly: Poly) -> Sign:
    if signed := region.oriented(poly, True):
        return signed[1].times(signed[1])
    return Sign.by(False, lambda: by_law(region, le(ZERO, make("mul", region.term(poly), region.term(poly)))))


def _product(goal: Goal, settled: Sequence[tuple[Poly, int]]) -> Sign | None:
    region, rest, found = goal.region, goal.poly, POSITIVE
    for part, exponent in settled:
        if exponent % 2 or goal.strict:
            if not (signed := region.oriented(part, goal.strict, goal.deep)):
                return None
            rest, found = rest // (part * signed[0]) ** exponent, found.times(*[signed[1]] * exponent)
        else:
            rest, found = rest // part**exponent, found.times(*[square(region, part)] * (exponent // 2))
    last = region.sign(rest, goal.strict, goal.deep)
    return last and found.times(last)


def by_factors(goal: Goal) -> Attempt | None:
    """Set aside the squares, and the factors that keep one sign."""
    goal.region.allowance.spend(15 * len(goal.poly) * len(goal.poly.atoms))
    parts, samples = factors(goal.poly)[1], goal.region.samples
    if len(parts) == 1 and parts[0][1] == 1:
        return None
    settled = [(part, n) for part, n in parts if n % 2 == 0 or not {1, -1} <= set(samples.signs(part))]
    return partial(_product, goal, settled) if settled else None


def summands(goal: Goal, parts: Sequence[tuple[Sign, Poly]], multiplier: Sign = POSITIVE) -> Sign | None:
    """The goal times the multiplier is a sum of products, each of something signed and of a polynomial."""
    region, signs = goal.region, []
    for known, poly in parts:
        if not (found := region.sign(poly, False, goal.deep)):
            return None
        signs.append(known.times(found))
    for place, (known, poly) in enumerate(parts):
        wanted = goal.strict and known.strict and not any(sign.strict for sign in signs)
        if wanted and (found := region.sign(poly, True, goal.deep)):
            signs[place] = known.times(found)
    strict = any(sign.strict for sign in signs)
    return region.summed(goal.poly, strict, signs, multiplier) if strict >= goal.strict else None


def _termwise(goal: Goal) -> Iterator[Attempt]:
    region = goal.region
    groups = goal.poly.grouped(atom for atom in goal.poly.atoms if region.atoms[atom].variables)
    parts = [monomial * coefficient for monomial, coefficient in groups.items()]
    if len(parts) > 1 and all(map(region.samples.allow, parts)):
        yield partial(summands, goal, [(POSITIVE, part) for part in parts])


def _rationalized(goal: Goal, larger: Poly) -> Sign | None:
    region, other = goal.region, goal.poly - larger
    first = region.sign(larger, False, goal.deep)
    squares = first and region.sign(larger * larger - other * other, goal.strict, goal.deep)
    return goal.shown(partial(square_roots, region, goal.literal, first, squares)) if first and squares else None


def by_squaring(goal: Goal) -> Iterator[Attempt]:
    """Of a + b sqrt(c), one summand outweighs the other."""
    region = goal.region
    for root in region.atoms.varying(goal.poly, "sqrt")[::-1]:
        rest = goal.poly.coefficients(root)[0]
        both = [rest, goal.poly - rest]
        if rest and all(map(region.samples.allow, both)):
            yield partial(summands, goal, [(POSITIVE, part) for part in both])
        for larger, other in permutations(both) if rest else ():
            if region.samples.allow(larger) and region.samples.allow(larger - other):
                yield partial(_rationalized, goal, larger)


def _less_multiple(goal: Goal, constraint: Poly, multiplier: Poly, rest: Poly) -> Sign | None:
    region = goal.region
    known = (goal.strict and region.sign(constraint, True)) or region.sign(constraint)
    scale = known and region.sign(multiplier, True)
    if not (known and scale):
        return None
    return summands(goal, [(known, (goal.poly * multiplier - rest) // constraint), (POSITIVE, rest)], scale)


def _remainders(region: Region, poly: Poly, constraint: Poly) -> Iterator[tuple[Poly, Poly]]:
    """Positive m and r such that m poly - r is a positive multiple of the constraint, to judge by the samples."""
    samples, found = region.samples, {}
    for atom in constraint.atoms:
        if atom in poly.atoms and constraint.degree(atom) == 1 and region.atoms[atom].variables:
            rest, slope = constraint.coefficients(atom)
            sense = 1 if samples.allow(slope) else -1
            if samples.allow(slope * sense):
                region.allowance.spend(20 + 2 * len(poly) * len(constraint) * poly.degree(atom))
                found[poly.at(atom, rest * -sense, slope * sense)] = (slope * sense) ** poly.degree(atom)
        elif poly.degree(atom) == 2 == constraint.degree(atom):
            _, linear, square = constraint.coefficients(atom)
            if not linear and (weight := square.constant):
                multiple = constraint * poly.coefficients(atom)[2] * (weight // abs(weight))
                found[poly * abs(weight) - multiple] = Poly.of(abs(weight))
    degrees = {monomial: sum(n for _, n in powers(monomial)) for monomial in constraint.terms}
    for monomial, weight in constraint.terms.items():
        if (own := poly.terms.get(monomial, 0)) * weight > 0 and degrees[monomial] != 1 < max(degrees.values()):
            found.setdefault(poly * abs(weight) - constraint * abs(own), Poly.of(abs(weight)))
    for rest, multiplier in found.items():
        if samples.allow(rest) and samples.allow(poly * multiplier - rest):
            yield multiplier, rest


def _size(region: Region, poly: Poly) -> tuple[int, ...]:
    atoms = region.atoms
    inner = {x for atom in poly.atoms if atoms[atom].op != "var" for x in atoms[atom].variables}
    return len(atoms.variables(poly)), len(inner), len(poly.atoms), len(poly)


def by_constraints(goal: Goal, constraints: Sequence[Poly], fewer: bool = False) -> Iterator[Attempt]:
    """Divide by a constraint. With `fewer`, only where the remainder has lost a variable, or its functions have."""
    region, options = goal.region, []
    whole = _size(region, goal.poly)
    for constraint in constraints:
        for multiplier, rest in _remainders(region, goal.poly, constraint):
            size = _size(region, rest)
            if not fewer or size[:2] < whole[:2]:
                options.append((size, partial(_less_multiple, goal, constraint, multiplier, rest)))
    yield from (attempt for _, attempt in sorted(options, key=lambda option: option[0]))


def _bernstein(goal: Goal, atom: int, low: Poly, high: Poly, width: Poly, coefficients: list[Poly]) -> Sign | None:
    region, degree = goal.region, len(coefficients) - 1
    if not (wide := region.sign(width, True)):
        return None
    weights = [region.sign(c, goal.strict and n in (0, degree), goal.deep) for n, c in enumerate(coefficients)]
    if not all(weights):
        return None

    def total(below: Sign, above: Sign) -> Sign:
        parts = [w.times(*[below] * n, *[above] * (degree - n)) for n, w in enumerate(weights) if w]
        return region.summed(goal.poly, goal.strict, parts, POSITIVE.times(*[wide] * degree))

    below, above = region.known[low], region.known[high]
    if not goal.strict or below.strict or above.strict:
        return total(below, above)
    # Neither constraint is strict, but where the one is 0 the other is not.
    guard = make("lt", ZERO, region.term(low))
    rise, fall = region.demand(low.partial(atom)), region.demand(-high.partial(atom))
    far = region.summed(high, True, [wide, fall.times(Sign.by(False, partial(Proved, negate(guard))))], rise)
    cases = total(Sign.by(True, partial(Proved, guard)), above), total(below, far)
    return goal.shown(lambda: either(guard, *(case.factors[0]() for case in cases)))


def by_bernstein(goal: Goal) -> Iterator[Attempt]:
    """Between two bounds, write the goal in powers of the distances from them."""
    region, poly = goal.region, goal.poly
    for atom in poly.atoms:
        limits = bounds(region, atom) if region.atoms[atom].op == "var" else []
        for low, high in [(a.poly, b.poly) for a in limits for b in limits if a.side > b.side]:
            (b1, a1), (b2, a2), degree = low.coefficients(atom), high.coefficients(atom), poly.degree(atom)
            region.allowance.spend(30 + 4 * len(poly) * degree**2)
            ratio = Poly.atom(atom)  # of the two distances
            coefficients = poly.at(atom, b2 * ratio - b1, a1 - a2 * ratio).coefficients(atom)
            if all(map(region.samples.allow, coefficients)):
                coefficients += [NOTHING] * (degree + 1 - len(coefficients))
                yield partial(_bernstein, goal, atom, low, high, a1 * b2 - a2 * b1, coefficients)


def _completed(goal: Goal, leading: Poly, root: Poly, rest: Poly) -> Sign | None:
    scale = goal.region.sign(leading * 4, True)
    return scale and summands(goal, [(POSITIVE, rest), (square(goal.region, root), UNIT)], scale)


def _discriminant(goal: Goal, atom: int) -> Sign | None:
    """For a quadratic whose leading coefficient may be 0: its even part outweighs the odd one."""
    region, x = goal.region, Poly.atom(atom)
    c, b, a = goal.poly.coefficients(atom)
    gap = region.sign(a * c * 4 - b * b, False, goal.deep)
    even = gap and summands(goal._replace(poly=a * x * x + c), [(square(region, x), a), (POSITIVE, c)])
    if not (gap and even):
        return None
    parts = [square(region, a * x * x - c), square(region, x).times(gap)]
    squares = region.summed((a * x * x + c) ** 2 - (b * x) ** 2, False, parts)
    return goal.shown(partial(square_roots, region, goal.literal, even, squares))


def by_squares(goal: Goal) -> Iterator[Attempt]:
    """Complete the square in the highest power of an atom."""
    region = goal.region
    for atom in goal.poly.atoms:
        coefficients = goal.poly.coefficients(atom)
        half, odd = divmod(len(coefficients) - 1, 2)
        if not odd and region.atoms[atom].variables and region.samples.allow(leading := coefficients[-1]):
            lower = max((n for n in range(half, 2 * half) if coefficients[n]), default=half)
            root = leading * Poly.atom(atom, half) * 2 + coefficients[lower] * Poly.atom(atom, lower - half)
            rest = leading * goal.poly * 4 - root * root
            if coefficients[lower] and region.samples.allow(rest):
                yield partial(_completed, goal, leading, root, rest)
                if half == 1 and not goal.strict:
                    yield partial(_discriminant, goal, atom)


def algebra(goal: Goal) -> Iterable[Attempt]:
    region, poly = goal.region, goal.poly
    if not region.atoms.variables(poly):
        return [partial(_enclosed, goal)]
    if poly == Poly.atom(poly.atoms[0]) and region.atoms[poly.atoms[0]].op in ("exp", "sqrt"):
        return [partial(_of_atom, goal)]
    return [factored] if (factored := by_factors(goal)) else _moves(goal)


def _moves(goal: Goal) -> Iterator[Attempt]:
    yield from _termwise(goal)
    yield from by_exponentials(goal)
    yield from by_constraints(goal, list(goal.region.known))
    yield from by_logarithms(goal)
    yield from by_squaring(goal)
    yield from by_bernstein(goal)
    yield from by_squares(goal)
