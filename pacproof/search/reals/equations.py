"""Polynomial facts under equations: as a sum of squares and multiples of the hypotheses, or by solving an equation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import combinations, combinations_with_replacement

from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import ZERO, Term, make, negate
from pacproof.search.reals.algebra import square
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import POSITIVE, Proof, Proved, Sign, by_law, contradiction, sides, square_roots
from pacproof.search.reals.hypotheses import CaseProver, by_cases, by_sign, constrained, decide, solved_for
from pacproof.search.reals.logarithms import essence
from pacproof.search.reals.polynomials import UNIT, Poly, powers, product
from pacproof.search.reals.regions import Region
from pacproof.search.reals.semidefinite import Block, Identity, identity

_MAX_ATOMS = 8
_MAX_DEGREE = 12
_MAX_FACTORS = 60


def _equations(region: Region) -> list[Poly]:
    return [poly for poly in region.known if -poly in region.known and poly.leading > 0]


def _degree(poly: Poly) -> int:
    return max((sum(n for _, n in powers(monomial)) for monomial in poly.terms), default=0)


def _monomials(atoms: Sequence[int], degree: int) -> list[Poly]:
    chosen = (parts for n in range(degree + 1) for parts in combinations_with_replacement(atoms, n))
    return [product(map(Poly.atom, parts)) for parts in chosen]


def _squared(region: Region, root: Poly, weight: Fraction) -> Sign:
    term = region.term(root)
    if (value := root.constant) is not None:
        return Sign.of(weight * value**2)
    return Sign.by(False, lambda: by_law(region, make("le", ZERO, make("mul", term, term)))).times(Sign.of(weight))


def by_sums_of_squares(literal: Term, region: Region) -> Proof | None:
    """A Positivstellensatz certificate of low degree. A root counts as an unknown whose square is known."""
    if region.absurdity:
        return region.show(literal)
    try:
        poly, bottom = region.gap(literal)
    except Undetermined as open_sign:
        return by_sign(region, open_sign.args[0], partial(by_sums_of_squares, literal))
    atoms = region.atoms
    denial = Sign.by(not sides(literal)[0], partial(Proved, negate(literal))).times(bottom)
    if not poly and sides(literal)[0]:
        poly, denial = -UNIT, POSITIVE  # the hypotheses must contradict each other
    if not poly or (not _equations(region) and not region.samples.allow(poly)):
        return region.show(literal)
    known = {
        k: sign
        for k, sign in region.known.items()
        if all(atoms[a].op in ("var", "sqrt") or a in poly.atoms for a in k.atoms)
    }
    used = {atom for part in (poly, *known) for atom in part.atoms}
    roots = {atom: atoms[atom].argument.top for atom in sorted(used) if atoms[atom].op == "sqrt"}
    used = used.union(*(radicand.atoms for radicand in roots.values()))
    if len(used) > _MAX_ATOMS or (not _equations(region) and any(atoms[atom].op in ("exp", "ln") for atom in used)):
        return None
    equations = [equation for equation in _equations(region) if equation in known]
    signs = {k: sign for k, sign in known.items() if -k not in known}
    for atom in sorted(used):
        if atoms[atom].op in ("sqrt", "exp") and (sign := region.sign(Poly.atom(atom))):
            signs[Poly.atom(atom)] = sign
    zeros = [*equations, *(Poly.atom(atom, 2) - radicand for atom, radicand in roots.items())]
    least = max(map(_degree, [poly, *zeros]))
    tries = [(1, degree, False) for degree in range(least, least + 2)] + [(1, least + 2, True)]
    for power, degree, is_indirect in [*tries, (2, max(2 * _degree(poly), least), True)]:
        if degree > _MAX_DEGREE:
            continue
        factors = _products(signs | ({-poly: denial} if is_indirect and poly.atoms else {}), degree)
        blocks = [Block(factor, _monomials(sorted(used), (degree - _degree(factor)) // 2)) for factor, _ in factors]
        multiples = [(zero, m) for zero in zeros for m in _monomials(sorted(used), degree - _degree(zero))]
        if not denial.strict:  # some part must be positive, and a square need not be
            factors += (strict := [(factor, sign) for factor, sign in factors if sign.strict])
            blocks += [Block(factor, [UNIT]) for factor, _ in strict]
        allowance, target = region.allowance, -((-poly) ** power)
        search = partial(identity, target, blocks, [zero * m for zero, m in multiples], allowance)
        if found := allowance.attempt(allowance.left * 0.7, search):
            parts = [POSITIVE.times(*[denial] * power), *_parts(region, found, factors, multiples)]
            if any(part.strict for part in parts):
                return partial(_refuted, region, literal, parts)
    return None


def _products(signs: dict[Poly, Sign], degree: int) -> list[tuple[Poly, Sign]]:
    """Of up to three of the constraints."""
    found = [(UNIT, POSITIVE)]
    for count in range(1, 4):
        chosen = [parts for parts in combinations(signs, count) if sum(map(_degree, parts)) <= degree]
        if len(found) + len(chosen) <= _MAX_FACTORS:
            with suppress(TooLarge):
                found += [(product(parts), POSITIVE.times(*map(signs.__getitem__, parts))) for parts in chosen]
    return found


def _parts(
    region: Region, found: Identity, factors: Sequence[tuple[Poly, Sign]], multiples: Sequence[tuple[Poly, Poly]]
) -> Iterator[Sign]:
    for (_, sign), squares in zip(factors, found.squares, strict=True):
        yield from (sign.times(_squared(region, root, weight)) for weight, root in squares)
    for (zero, monomial), weight in zip(multiples, found.weights, strict=True):
        if weight and zero in region.known:  # 4 m = (m + 1)^2 - (m - 1)^2
            for sense in 1, -1:
                if root := monomial + UNIT * sense:
                    half = region.known[zero * (sense if weight > 0 else -sense)]
                    yield half.times(_squared(region, root, abs(weight) / 4))


def _refuted(region: Region, literal: Term, parts: Sequence[Sign]) -> Proved:
    """The first of the parts denies the literal. A positive number among them is what the others fall short of 0."""
    return Proved(literal, contradiction(region, map(Sign.weighted, parts)))


def by_solving(literal: Term, region: Region) -> Proof | None:
    """Solve each equation that is left for a variable in which it is linear or quadratic, by cases on signs."""
    if region.absurdity or not (equations := _equations(region)):
        return decide(literal, region)
    atoms, allowance, again = region.atoms, region.allowance, partial(by_solving, literal)
    options = [
        (poly, x)
        for poly in equations
        for x in reversed(atoms.variables(poly))
        if poly.degree(x) in (1, 2) and not atoms.functions(poly, x)
    ]

    def cases_needed(option: tuple[Poly, int]) -> tuple[int, ...]:
        poly, x = option
        inside = any(atoms[x].term in leaf.free for leaf in _functions(literal))
        is_signed = poly.degree(x) == 1 or region.oriented(poly.partial(x))
        return not region.oriented(poly.coefficients(x)[-1], True), inside, not is_signed, poly.degree(x)

    for poly, x in sorted(options, key=cases_needed)[:3]:
        if proof := allowance.attempt(allowance.left * 0.7, partial(_solving, region, poly, x, again)):
            return proof
    return None


def _functions(term: Term) -> Iterator[Term]:
    if term.op in ("exp", "ln", "sqrt"):
        yield term
    else:
        yield from (part for arg in term.args for part in _functions(arg))


def _solving(region: Region, poly: Poly, x: int, prove: CaseProver) -> Proof | None:
    if region.absurdity or poly not in region.known or -poly not in region.known:
        return prove(region)
    *lower, leading = poly.coefficients(x)
    if not (signed := region.oriented(leading, True)):
        return by_sign(region, leading, partial(_solving_in, poly, x, prove))
    poly *= signed[0]
    above, below = region.known[poly], region.known[-poly]
    if len(lower) == 1:
        return prove(part) if (part := solved_for(region, poly, above, below, [x])) else None
    slope = poly.partial(x)
    if not (side := region.oriented(slope)):
        return by_cases(region, make("lt", ZERO, region.term(slope)), partial(_solving_in, poly, x, prove))
    # The slope is plus or minus the root of the discriminant.
    scale, slope = signed[1].times(Sign.of(4)), slope * side[0]
    discriminant = slope * slope - leading * poly * (4 * signed[0])
    real = region.summed(discriminant, False, [square(region, slope)._replace(strict=False), scale.times(below)])
    inside = constrained(region, *essence(region, discriminant, real))
    inside.proved.setdefault(discriminant.primitive(), real.times(Sign.of(Fraction(1, discriminant.content or 1))))
    return _at_root(make("sqrt", region.term(discriminant)), slope, side[1], (above, below), scale, x, prove, inside)


def _solving_in(poly: Poly, x: int, prove: CaseProver, region: Region) -> Proof | None:
    return _solving(region, poly, x, prove)


def _at_root(
    root: Term,
    slope: Poly,
    rising: Sign,
    signs: tuple[Sign, Sign],
    scale: Sign,
    x: int,
    prove: CaseProver,
    region: Region,
) -> Proof | None:
    """`scale` times the signs are those of slope^2 - root^2 and of its negative."""
    if region.absurdity:
        return prove(region)
    try:
        value = region.value(root)
    except Undetermined as open_sign:
        return by_sign(region, open_sign.args[0], partial(_at_root, root, slope, rising, signs, scale, x, prove))
    gap = make("sub", region.term(slope), root)
    positive = Sign.by(False, lambda: by_law(region, make("le", ZERO, root)))
    above = partial(square_roots, region, make("le", ZERO, gap), rising, scale.times(signs[0]))
    below = partial(square_roots, region, make("le", gap, ZERO), positive, scale.times(signs[1]))
    if value.bottom != UNIT:
        return None
    part = solved_for(region, slope - value.top, Sign.by(False, above), Sign.by(False, below), [x])
    return prove(part) if part else None
