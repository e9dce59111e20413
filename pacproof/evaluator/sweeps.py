"""Deciding a quantifier over all real numbers, where its variable enters linearly.

The body is evaluated at one number, and each comparison that the variable takes part in records the root at which
its outcome would change. Between two neighbouring roots the evaluation runs the same way, so one number stands for
that whole cell. Any other use of the variable spoils this, and then only a witness settles the quantifier.
"""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from pacproof.evaluator.models import Unknown
from pacproof.kernel.work import spend

MAX_ROOTS = 500
MAX_ROUNDS = 32  # over the integers, new roots may turn up for ever


@dataclass(frozen=True)
class Linear:
    """A number that depends on swept variables. Their slopes are not 0, and the innermost comes last."""

    constant: Fraction
    slopes: tuple[tuple["Sweep", Fraction], ...]


Affine = Fraction | Linear


def combine(*weighted: tuple[Fraction | int, Affine]) -> Affine:
    constant = Fraction(0)
    slopes: dict[Sweep, Fraction] = {}
    for weight, part in weighted:
        constant += weight * (part.constant if isinstance(part, Linear) else part)
        for sweep, slope in part.slopes if isinstance(part, Linear) else ():
            slopes[sweep] = slopes.get(sweep, 0) + weight * slope
    remaining = sorted([entry for entry in slopes.items() if entry[1]], key=lambda entry: entry[0].level)
    return Linear(constant, tuple(remaining)) if remaining else constant


def position(number: Affine) -> Fraction:
    """Its value now."""
    if isinstance(number, Linear):
        return number.constant + sum(slope * sweep.position for sweep, slope in number.slopes)
    return number


def compare(left: Affine, right: Affine) -> int:
    """The sign of left - right. The innermost variable in it learns where that sign changes."""
    difference = combine((1, left), (-1, right))
    if isinstance(difference, Linear):
        sweep, slope = difference.slopes[-1]
        sweep.roots[combine((-1 / slope, difference), (1, sweep.variable))] = None
    now = position(difference)
    return (now > 0) - (now < 0)


def frozen(number: Affine) -> Fraction:
    """Its value now, for a use that tells nothing about other values of its variables."""
    for sweep, _ in number.slopes if isinstance(number, Linear) else ():
        sweep.exact = False
    return position(number)


class Sweep:
    """One run of a variable over the line. A sweep inside another has a higher level."""

    def __init__(self, level: int) -> None:
        self.level = level
        self.variable = Linear(Fraction(0), ((self, Fraction(1)),))
        self.position = Fraction(0)
        self.roots: dict[Affine, None] = {}
        self.exact = True

    def exists(self, holds: Callable[[Affine], bool | None]) -> bool | None:
        found = self._search(holds)
        # The answer stays the same while the outer variables keep these roots in the same order.
        for left, right in pairwise(sorted(self.roots, key=position)):
            compare(left, right)
        for root in () if self.exact else self.roots:
            frozen(root)
        return found

    def members(self, holds: Callable[[Affine], bool | None]) -> list[Affine]:
        """All the numbers of a finite set."""
        found: list[Affine] = []

        def escapes(number: Affine) -> bool:
            outcome = holds(number)
            if number is self.variable:
                return outcome is not False and not self._on_root()
            if outcome:
                found.append(number)
            return outcome is None

        if self.exists(escapes) is not False:
            raise Unknown("the set is not known to be finite")
        return found

    def _on_root(self) -> bool:
        return any(position(root) == self.position for root in self.roots)

    def _search(self, holds: Callable[[Affine], bool | None]) -> bool | None:
        settled = True
        visited: set[Fraction] = set()
        probed: list[Fraction] = []
        for _ in range(MAX_ROUNDS):
            if len(self.roots) > MAX_ROOTS:
                break
            spend(30 * len(self.roots))
            roots = {position(root): root for root in self.roots}
            fresh = [place for place in sorted(roots, key=abs) if place not in visited]
            probes = _probes(sorted(roots), [place for place in probed if place not in roots])
            if not fresh and not probes:
                return False if settled and self.exact else None
            for place in fresh:
                if outcome := holds(roots[place]):
                    return True
                settled = settled and outcome is not None
            for self.position in probes:
                exact = self.exact
                if outcome := holds(self.variable):
                    return True
                if self._on_root():
                    self.exact = exact  # this probe stands for no cell, and the root gets its own visit
                else:
                    settled = settled and outcome is not None
            visited.update(fresh)
            probed += probes
        return None


def _probes(roots: list[Fraction], probed: list[Fraction]) -> list[Fraction]:
    """A number inside each open cell that holds none of those probed."""
    inside = [Fraction(0)]
    if roots:
        inside = [roots[0] - 1, *((left + right) / 2 for left, right in pairwise(roots)), roots[-1] + 1]
    done = {bisect_right(roots, place) for place in probed}
    return [place for cell, place in enumerate(inside) if cell not in done]
