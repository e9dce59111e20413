"""A goal as a function of one variable: its slope, and the anchors from which it may grow."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pacproof.kernel.derivatives import derivative
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.factoring import factors
from pacproof.search.reals.hypotheses import bounds
from pacproof.search.reals.logarithms import exponential_pairs, logarithmic_pairs
from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly, product
from pacproof.search.reals.quotients import Quotient, ratio
from pacproof.search.reals.regions import Goal, Region
from pacproof.search.reals.samples import Samples


def _slope(region: Region, poly: Poly, x: int) -> Quotient:
    atoms, total = region.atoms, Quotient(poly.partial(x))
    for function in atoms.functions(poly, x):
        region.allowance.spend(100 + 20 * len(poly))
        total += Quotient(poly.partial(function)) * region.value(derivative(atoms[function].term, atoms[x].term).slope)
    return region.reduced(total)


def _dependent(region: Region, poly: Poly, x: int) -> list[Poly]:
    """Its factors that have the variable, each as often as it divides."""
    region.allowance.spend(15 * len(poly) * len(poly.atoms))
    return [part for part, n in factors(poly)[1] if x in region.atoms.variables(part) for _ in range(n)]


class Curve(NamedTuple):
    """The goal over a positive divisor, as a function of one variable."""

    x: int
    divisor: Poly
    slope: Quotient
    turning: Poly  # the factors of the slope that have the variable and are not plainly of one sign

    def size(self, region: Region) -> tuple[int, int]:
        atoms = region.atoms
        functions = [atom for atom in atoms.functions(self.turning, self.x) if atoms[atom].op != "sqrt"]
        return len(self.turning.grouped(functions)), len(self.turning)


def _divisors(region: Region, poly: Poly, x: int) -> Iterator[Poly]:
    """1, and what leaves a summand constant or a logarithm alone, so that the derivative is rid of it."""
    atoms = region.atoms
    yield UNIT
    yield product(_dependent(region, region.denominators.get(poly, UNIT), x))
    functions = atoms.functions(poly, x)
    for log in [atom for atom in functions if atoms[atom].op == "ln"]:
        yield product(_dependent(region, poly.coefficients(log)[-1], x))
    if exponentials := [atom for atom in functions if atoms[atom].op == "exp"]:
        for monomial, coefficient in poly.grouped(exponentials).items():
            yield monomial
            yield monomial * product(_dependent(region, coefficient, x))
        yield product(_dependent(region, poly.coefficients(x)[-1], x))
    elif functions:
        logs = [atom for atom in functions if atoms[atom].op == "ln"]
        yield product(_dependent(region, poly.grouped(logs or functions).get(UNIT, UNIT), x))


def curves(goal: Goal) -> list[Curve]:
    """The simplest slopes first."""
    region, poly, found = goal.region, goal.poly, []
    for x in region.atoms.variables(poly):
        with suppress(Undetermined):
            rise = _slope(region, poly, x)
            for divisor in dict.fromkeys(_divisors(region, poly, x)):
                if signed := region.oriented(divisor, True):
                    divisor *= signed[0]
                    region.allowance.spend(100 + 30 * len(poly) * len(divisor))
                    top = rise * Quotient(divisor) - Quotient(poly) * _slope(region, divisor, x)
                    value = region.reduced(top / Quotient(divisor**2))
                    turning = [part for part in _dependent(region, value.top, x) if not _is_plain(region, part)]
                    found.append(Curve(x, divisor, value, product(dict.fromkeys(turning))))
    return sorted(found, key=lambda curve: curve.size(region))


def _is_plain(region: Region, poly: Poly) -> bool:
    known = region.proved.get(poly) or region.proved.get(-poly)
    return bool(known and known.strict) or (len(poly) == 1 and region.atoms[poly.atoms[0]].op == "exp")


def _solutions(region: Region, poly: Poly, x: int) -> Iterator[Term]:
    """Values of the variable at which the polynomial is 0, where it occurs once and can be unwrapped."""
    atoms = region.atoms
    inside = [atom for atom in poly.atoms if x in atoms[atom].variables]
    if len(inside) > 1:
        pairs = [*exponential_pairs(region, poly), *logarithmic_pairs(region, poly)]
        with suppress(Undetermined, Rejected):
            for other in [region.gap(pair.literal(False, not pair.logged))[0] for pair in pairs]:
                for part in _dependent(region, other, x):
                    if sum(x in atoms[atom].variables for atom in part.atoms) == 1:
                        yield from _solutions(region, part, x)
    if len(inside) != 1 or any((parts := poly.coefficients(inside[0]))[1:-1]) or len(parts) > 3:
        return
    value = region.term(ratio(-parts[0], parts[-1]))
    value, atom = value if len(parts) == 2 else make("sqrt", value), atoms[inside[0]]
    if atom.op == "var":
        yield value
        return
    inverse = make("mul", value, value) if atom.op == "sqrt" else make("ln" if atom.op == "exp" else "exp", value)
    with suppress(Undetermined, Rejected):
        yield from _solutions(region, (atom.argument - region.value(inverse)).top, x)


def anchors(goal: Goal, curve: Curve) -> list[Quotient]:
    """The ends of the variable's range, the zeros of the slope, and the places where functions take simple values."""
    region, atoms, x = goal.region, goal.region.atoms, curve.x
    found = [bound.end for bound in bounds(region, x)]
    equations = [part for part, _ in factors(curve.turning)[1]]
    functions = [atoms[atom] for atom in atoms.functions(goal.poly, x)]
    equations += [atom.argument.top - UNIT if atom.op == "ln" else atom.argument.top for atom in functions]
    equations += [Poly.atom(x) - other for other in [NOTHING, UNIT, *map(Poly.atom, atoms.variables(goal.poly))]]
    for equation in dict.fromkeys(equations):
        for solution in _solutions(region, equation, x):
            with suppress(Undetermined, Rejected):
                found.append(region.value(solution))
    own = set(atoms.variables(goal.poly))
    return sorted(dict.fromkeys(found), key=lambda anchor: len(set(atoms.variables(anchor)) - own))


def sides_of(goal: Goal, curve: Curve, anchor: Quotient) -> set[int]:
    """The sides of the anchor that the region has, if the samples say that the function grows away from it."""
    samples = goal.region.samples
    pairs = list(zip(samples.values(Poly.atom(curve.x)), samples.quotient(anchor), strict=True))
    offsets = [(x > a) - (x < a) for x, a in pairs]

    def nearer(share: float) -> Samples:
        return samples.moved(curve.x, [a + share * (x - a) for x, a in pairs])

    def grows(points: Samples) -> bool:
        columns = offsets, points.signs(curve.slope.top), points.signs(curve.slope.bottom)
        return all(a * b * c >= 0 for a, b, c in zip(*columns, strict=True))

    if not (grows(samples) and (there := nearer(0)).allow(goal.poly)):
        return set()
    is_defined = 2 * sum(map(math.isnan, there.quotient(Quotient(goal.poly, curve.divisor)))) <= samples.size
    return set(offsets) - {0} if is_defined and grows(nearer(0.5)) and grows(nearer(0.1)) else set()
