"""Finds the weights with which comparisons add up to a contradiction, taking each monomial as an unknown.

This is the simplex method of Dutertre and de Moura (2006). A strict bound is off by an infinitesimal.
Bounds come and go with the caller's cases, and a check looks only at what has changed since the last.
"""

from fractions import Fraction
from typing import NamedTuple

from pacproof.kernel.polynomials import Comparison, Monomial
from pacproof.kernel.terms import Term

Value = tuple[Fraction | int, Fraction | int]  # a number, and a multiple of the infinitesimal
Weights = list[tuple[Fraction, Term]]


class _Bound(NamedTuple):
    unknown: int
    upper: bool
    value: Value
    literal: Term
    weight: Fraction  # times the literal's polynomial, the distance of the unknown from the bound

    def excludes(self, value: Value) -> bool:
        return value > self.value if self.upper else value < self.value


class Simplex:
    def __init__(self) -> None:
        self._unknowns: dict[object, int] = {}
        self._values: list[Value] = []
        self._rows: dict[int, dict[int, Fraction]] = {}
        self._bounds: dict[Term, list[_Bound]] = {}
        self._tightest: dict[tuple[int, bool], _Bound] = {}  # of each unknown, from below and from above
        self._history: list[tuple[int, _Bound, _Bound | None]] = []  # a level, a bound, and the one it replaced
        self._changed: set[int] = set()

    def assume(self, literal: Term, compared: Comparison, level: int) -> Weights | None:
        """Weights, if the literal is false or clashes with one other."""
        relation, polynomial = compared
        if (value := polynomial.constant) is not None:
            is_false = value < 0 or ((value == 0) == (relation == "lt") and relation != "le")
            return [(Fraction(-1 if value > 0 else 1), literal)] if is_false else None
        if literal not in self._bounds:
            self._bounds[literal] = self._read(literal, relation, polynomial.coefficients)
        for bound in self._bounds[literal]:
            old, opposite = (self._tightest.get((bound.unknown, side)) for side in (bound.upper, not bound.upper))
            if opposite and bound.excludes(opposite.value):
                return [(opposite.weight, opposite.literal), (bound.weight, literal)]
            if old is None or bound.excludes(old.value):
                self._tightest[bound.unknown, bound.upper] = bound
                self._history.append((level, bound, old))
                self._changed.add(bound.unknown)
                if bound.unknown not in self._rows and bound.excludes(self._values[bound.unknown]):
                    self._move(bound.unknown, bound.value)
        return None

    def retract(self, level: int) -> None:
        """What was assumed after that level."""
        while self._history and self._history[-1][0] > level:
            _, bound, old = self._history.pop()
            del self._tightest[bound.unknown, bound.upper]
            if old:
                self._tightest[old.unknown, old.upper] = old

    def contradiction(self) -> Weights | None:
        """Weights for some of the literals, or None if they can all hold."""
        # Always taking the least unknown (Bland's rule) rules out cycles.
        while broken := min(self._broken(), default=None):
            row = self._rows[broken.unknown]
            weights = [(broken.weight, broken.literal)]
            for unknown in sorted(row):
                limit = self._tightest.get((unknown, (row[unknown] > 0) != broken.upper))
                if limit is None or limit.value != self._values[unknown]:
                    self._pivot(broken.unknown, unknown)
                    self._move(broken.unknown, broken.value)
                    break
                weights.append((abs(row[unknown]) * limit.weight, limit.literal))
            else:
                return weights
        return None

    def _broken(self) -> list[_Bound]:
        bounds = [self._tightest.get((unknown, upper)) for unknown in self._changed for upper in (False, True)]
        broken = [bound for bound in bounds if bound and bound.excludes(self._values[bound.unknown])]
        self._changed = {bound.unknown for bound in broken}
        return broken

    def vanishes(self, coefficients: dict[Monomial, Fraction]) -> bool:
        """Whether the polynomial is 0 at the point that the last search ended on."""
        values = [(c, self._values[self._unknown(m)] if m else (1, 0)) for m, c in coefficients.items()]
        return not any(sum(c * value[part] for c, value in values) for part in (0, 1))

    def _unknown(self, name: object) -> int:
        if name not in self._unknowns:
            self._unknowns[name] = len(self._values)
            self._values.append((0, 0))
        return self._unknowns[name]

    def _read(self, literal: Term, relation: str, coefficients: dict[Monomial, Fraction]) -> list[_Bound]:
        parts = sorted([(self._unknown(monomial), c) for monomial, c in coefficients.items() if monomial])
        unknown, leading = parts[0]
        if len(parts) > 1:
            unknown = self._slack(tuple([(part, c / leading) for part, c in parts]))
        edge, upper = -coefficients.get((), 0) / leading, leading < 0
        gap = 0 if relation != "lt" else -1 if upper else 1
        bound = _Bound(unknown, upper, (edge, gap), literal, 1 / abs(leading))
        return [bound, bound._replace(upper=not upper, weight=-bound.weight)] if relation == "eq" else [bound]

    def _slack(self, parts: tuple[tuple[int, Fraction], ...]) -> int:
        if parts in self._unknowns:
            return self._unknowns[parts]
        slack = self._unknown(parts)
        row: dict[int, Fraction] = {}
        for unknown, coefficient in parts:
            _add(row, self._rows.get(unknown) or {unknown: Fraction(1)}, coefficient)
        self._rows[slack] = row
        number, gap = (sum(c * self._values[u][part] for u, c in parts if self._values[u][part]) for part in (0, 1))
        self._values[slack] = (number, gap)
        return slack

    def _move(self, unknown: int, target: Value) -> None:
        values = self._values
        step, gap = target[0] - values[unknown][0], target[1] - values[unknown][1]
        values[unknown] = target
        for basic, row in self._rows.items():
            if c := row.get(unknown):
                self._changed.add(basic)
                old = values[basic]
                values[basic] = (old[0] + c * step if step else old[0], old[1] + c * gap if gap else old[1])

    def _pivot(self, leaving: int, entering: int) -> None:
        old = self._rows.pop(leaving)
        scale = -1 / old.pop(entering)
        new = {unknown: c * scale for unknown, c in old.items()}
        new[leaving] = -scale
        for row in self._rows.values():
            if entering in row:
                _add(row, new, row.pop(entering))
        self._rows[entering] = new


def _add(row: dict[int, Fraction], other: dict[int, Fraction], weight: Fraction) -> None:
    for unknown, coefficient in other.items():
        if total := coefficient * weight + row.pop(unknown) if unknown in row else coefficient * weight:
            row[unknown] = total
