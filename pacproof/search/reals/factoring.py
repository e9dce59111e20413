"""Common divisors and factors of polynomials.

SymPy does this completely, but its import takes longer than most proofs and its work cannot be counted. A factor that
is missed here costs a proof at worst.
"""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, reduce

from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly, product

_MAX_BITS = 40_000


def _shared_monomial(*polys: Poly) -> Poly:
    monomials = [monomial for poly in polys for monomial in poly.terms]
    return Poly({sum(min([m >> 8 * a & 255 for m in monomials]) << 8 * a for a in polys[0].atoms): 1})


def _height(poly: Poly) -> int:
    return max(map(abs, poly.terms.values()))


def _digits(poly: Poly, atom: int, base: int) -> Poly:
    """Read the coefficients as polynomials in an atom whose value was `base`."""
    terms = {}
    for monomial, rest in poly.terms.items():
        for exponent in range(128):
            rest, digit = divmod(rest + base // 2, base)
            if digit := digit - base // 2:
                terms[monomial + (exponent << 8 * atom)] = digit
            if not rest:
                break
    return Poly(terms)


@lru_cache(maxsize=1 << 12)
def gcd(a: Poly, b: Poly) -> Poly:
    """The heuristic of Char, Geddes and Gonnet: put a large number for an atom, and read the answer off the digits."""
    if not (a and b):
        return a or b
    content = math.gcd(a.content, b.content)
    if len(a) == 1 or len(b) == 1:
        return _shared_monomial(a, b) * content
    a, b = a.normalized(), b.normalized()
    if a == b:
        return a * content
    for one, other in (a, b), (b, a):
        if own := set(one.atoms).difference(other.atoms):
            return _common([other, *one.grouped(own).values()]) * content
    atom, base = a.atoms[0], 2 * min(_height(a), _height(b)) + 29
    for _ in range(4):
        if base.bit_length() * max(a.degree(atom), b.degree(atom)) > _MAX_BITS:
            break
        images = [poly.at(atom, Poly.of(base), UNIT) for poly in (a, b)]
        if all(images) and (digits := _digits(gcd(*images), atom, base)):
            guess = digits.normalized()
            if a.divided(guess) and b.divided(guess):
                return guess * content
        base = base * 73_794 // 27_011
    return Poly.of(content)


def _common(polys: list[Poly]) -> Poly:
    return reduce(lambda found, poly: found if found == UNIT else gcd(found, poly), sorted(polys, key=len), NOTHING)


def _divisors(value: int) -> list[int]:
    return [d for d in range(1, min(abs(value), 32) + 1) if value % d == 0]


def _trial_factors(poly: Poly) -> Iterator[Poly]:
    atoms = [Poly.atom(atom) for atom in poly.atoms]
    if len(atoms) == 1:
        for p in _divisors(poly.terms[0]):
            for q in _divisors(poly.leading):
                yield from (Poly({max(atoms[0].terms): q, 0: r}) for r in (p, -p) if math.gcd(p, q) == 1)
    else:
        for place, one in enumerate(atoms):
            for other in atoms[:place]:
                yield from (one - other, one + other, one + other - UNIT)


def _root(poly: Poly) -> Poly | None:
    content, parts = factors(poly)
    root = math.isqrt(abs(content))
    exact = root * root == content and all(exponent % 2 == 0 for _, exponent in parts)
    return product(part ** (exponent // 2) for part, exponent in parts) * root if exact else None


def _proper_factor(poly: Poly) -> Poly | None:
    atom = min(poly.atoms, key=poly.degree)
    coefficients = poly.coefficients(atom)
    if (content := _common(coefficients)).atoms:
        return content
    if len(coefficients) == 2:
        return None
    if (repeated := gcd(poly, poly.partial(atom))).atoms:
        return repeated
    if len(coefficients) == 3 and len(poly) <= 24:
        c, b, a = coefficients
        root = _root(b * b - a * c * 4)
        found = gcd(poly, a * Poly.atom(atom) * 2 + b - root) if root else UNIT
        return found if found.atoms else None
    return next((trial for trial in _trial_factors(poly) if poly.divided(trial)), None)


@lru_cache(maxsize=1 << 12)
def factors(poly: Poly) -> tuple[int, tuple[tuple[Poly, int], ...]]:
    """A number, and normalized factors with their exponents, the shortest first."""
    if poly.constant is not None:
        return poly.constant, ()
    rest, shared = poly.normalized(), _shared_monomial(poly)
    found = Counter({Poly.atom(atom): shared.degree(atom) for atom in shared.atoms})
    content, rest = poly.leading // rest.leading, rest // shared
    if rest.atoms and (part := _proper_factor(rest)):
        found.update(dict(factors(part)[1]))
        found.update(dict(factors(rest // part)[1]))
    elif rest.atoms:
        found[rest] += 1
    return content, tuple(sorted(found.items(), key=lambda entry: (len(entry[0]), sorted(entry[0].terms.items()))))
