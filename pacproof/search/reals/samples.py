"""Floating-point values at points of a region. They only steer the search away from what is false."""

import math
from collections.abc import Callable, Sequence
from operator import add, mul
from random import Random

from pacproof.search.reals.allowance import Allowance
from pacproof.search.reals.atoms import Atoms
from pacproof.search.reals.polynomials import Poly, powers
from pacproof.search.reals.quotients import Quotient

Column = list[float]

POINTS = 48
_TOLERANCE = 1e-10
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "exp": lambda x: math.exp(x) if abs(x) < 600 else math.nan,
    "ln": lambda x: math.log(x) if x > 0 else math.nan,
    "sqrt": lambda x: math.sqrt(x) if x >= 0 else math.nan,
}


def _spot(random: Random) -> tuple[float, float]:
    """A place in the unit interval and a distance. Bounds are tight at the ends, so those get more than their share."""
    near = 10 ** random.uniform(-3.5, -0.5)
    place = random.choice([near, 1 - near, random.random(), random.random()])
    return place, 10 ** random.choice([random.uniform(-3, 4), random.uniform(-1, 1.3), random.uniform(-0.5, 0.7)])


_RANDOM = Random(0)
_SPOTS = [_spot(_RANDOM) for _ in range(499)]


def between(low: float, high: float, draw: int) -> float:
    place, distance = _SPOTS[draw % len(_SPOTS)]
    if low > -math.inf:
        return low + place * (high - low) if high < math.inf else low + distance * (1 + abs(low) * place)
    return high - distance * (1 + abs(high) * place) if high < math.inf else math.copysign(distance, place - 0.5)


class Samples:
    """A value that overflows or is undefined is NaN, which counts for nothing."""

    def __init__(self, atoms: Atoms, allowance: Allowance, size: int, variables: dict[int, Column]) -> None:
        self.atoms, self.allowance, self.size, self.variables = atoms, allowance, size, variables
        self._monomials: dict[int, Column] = {0: [1.0] * size}
        self._signs: dict[Poly, list[int]] = {}

    def moved(self, variable: int, column: Column) -> "Samples":
        return Samples(self.atoms, self.allowance, self.size, self.variables | {variable: column})

    def _atom(self, number: int) -> Column:
        atom = self.atoms[number]
        if atom.op != "var":
            return list(map(_FUNCTIONS[atom.op], self.quotient(atom.argument)))
        if number not in self.variables:
            self.variables[number] = [between(-math.inf, math.inf, 61 * number + i) for i in range(self.size)]
        return self.variables[number]

    def _monomial(self, monomial: int) -> Column:
        if monomial not in self._monomials:
            atom = powers(monomial)[-1][0]
            last = 1 << 8 * atom
            self.allowance.spend(3 + self.size // 10)
            self._monomials[monomial] = (
                self._atom(atom)
                if monomial == last
                else list(map(mul, self._monomial(monomial - last), self._monomial(last)))
            )
        return self._monomials[monomial]

    def _summands(self, poly: Poly) -> list[Column]:
        self.allowance.spend(5 + len(poly) * (2 + self.size // 8))
        scales = [float(c) if c.bit_length() < 1000 else math.nan for c in poly.terms.values()]
        return [[scale * x for x in self._monomial(m)] for m, scale in zip(poly.terms, scales, strict=True)]

    def values(self, poly: Poly) -> Column:
        total = [0.0] * self.size
        for summand in self._summands(poly):
            total = list(map(add, total, summand))
        return total

    def quotient(self, value: Quotient) -> Column:
        return [
            a / b if b else math.nan for a, b in zip(self.values(value.top), self.values(value.bottom), strict=True)
        ]

    def signs(self, poly: Poly) -> list[int]:
        """0 where rounding could hide the sign."""
        if poly not in self._signs:
            self.allowance.spend(self.size // 2)
            rows = zip(*self._summands(poly), strict=True) if poly else [()] * self.size
            totals = [(sum(row), _TOLERANCE * sum(map(abs, row))) for row in rows]
            self._signs[poly] = [(total > error) - (total < -error) for total, error in totals]
        return self._signs[poly]

    def allow(self, poly: Poly) -> bool:
        """Whether the polynomial may be >= 0 throughout."""
        return -1 not in self.signs(poly)

    def limits(self, variable: int, constraints: Sequence[Poly]) -> tuple[Column, Column]:
        """The range that the constraints linear in a variable leave it, but for those that would leave nothing."""
        lows, highs = [-math.inf] * self.size, [math.inf] * self.size
        for constraint in constraints:
            if self.atoms.is_linear(constraint, variable):
                rests, slopes = map(self.values, constraint.coefficients(variable))
                self.allowance.spend(self.size // 3)
                for i, slope in enumerate(slopes):
                    if slope and lows[i] < (end := -rests[i] / slope) < highs[i]:
                        (lows if slope > 0 else highs)[i] = end
        return lows, highs


def sample(atoms: Atoms, allowance: Allowance, constraints: Sequence[Poly]) -> Samples:
    """Points where every constraint is >= 0: each variable in turn is drawn within the bounds that the others set."""
    constraints = sorted(constraints, key=lambda poly: len(atoms.variables(poly)))
    variables = sorted({variable for poly in constraints for variable in atoms.variables(poly)})
    variables.sort(key=lambda x: not any(poly.degree(x) > 1 or atoms.functions(poly, x) for poly in constraints))
    coupled = any(len(atoms.variables(poly)) > 1 for poly in constraints)
    kept: dict[int, Column] = {variable: [] for variable in variables}
    size = draws = 0
    for _ in range(8):
        points = Samples(atoms, allowance, POINTS, {variable: [math.nan] * POINTS for variable in variables})
        for variable in variables * (1 + coupled):
            allowance.spend(POINTS)
            lows, highs = points.limits(variable, constraints)
            points = points.moved(variable, list(map(between, lows, highs, range(draws, draws + POINTS))))
            draws += POINTS + 1
        columns = [points.values(poly) for poly in constraints]
        inside = [i for i in range(POINTS) if all(column[i] >= 0 for column in columns)]
        for variable in variables:
            kept[variable] += [points.variables[variable][i] for i in inside]
        size += len(inside)
        if 3 * size >= 2 * POINTS:
            break
    return Samples(atoms, allowance, size, kept)
