"""Running through all samples of m draws from finitely many points.

Most formulas ask only which points were drawn, or how often. So samples are taken in groups, each known by a summary,
and the groups are made finer only when the formula asks for something that a summary leaves out.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import comb, lcm, prod
from typing import Any, TypeVar

from pacproof.evaluator.models import Atoms, Sample, Unknown, Value
from pacproof.evaluator.reals import Real, Reals
from pacproof.kernel.terms import MAX_BITS
from pacproof.kernel.work import spend

MAX_GROUPS = 50_000
SEEN, COUNTS, ORDER = range(3)

Result = TypeVar("Result")
# A group is told by the places of the points seen, by how often each point was drawn, or by the places in order.
Groups = Iterator[tuple[tuple[int, ...], Value]]


@dataclass(frozen=True)
class Draws:
    """The law of `size` independent draws from one whose masses are rational."""

    law: Atoms
    size: int


class Withheld(Exception):
    """A summary, the argument, was asked for what it leaves out."""


class Summary:
    """Stands for every sample with these attributes. The `owner`, if there is one, can make the groups finer."""

    def __init__(self, owner: object, **attributes: Any) -> None:
        self.__dict__.update(attributes, owner=owner)

    def __getattr__(self, name: str) -> Any:
        if name not in ("seen", "counts", "draws"):
            raise AttributeError(name)
        raise Withheld(self.owner) if self.owner else Unknown("that depends on what is drawn")


def _groups(points: Sequence[Value], size: int, detail: int, owner: object) -> Groups:
    places = range(len(points))
    if detail == SEEN:
        for count in range(min(size, 1), min(size, len(points)) + 1):
            for some in combinations(places, count):
                yield some, Summary(owner, length=size, seen=[points[place] for place in some])
    elif size > MAX_GROUPS or len(points) ** (size if detail == ORDER else 0) > MAX_GROUPS:
        raise Unknown("there are too many samples")
    elif detail == COUNTS:
        end = size + len(points) - 1
        for bars in combinations(range(end), len(points) - 1):
            spend(len(points))
            numbers = tuple(right - left - 1 for left, right in pairwise((-1, *bars, end)))
            counts = [entry for entry in zip(points, numbers, strict=True) if entry[1]]
            yield numbers, Summary(owner, length=size, seen=[point for point, _ in counts], counts=counts)
    else:
        for sequence in product(places, repeat=size):
            yield sequence, Sample(tuple(points[place] for place in sequence))


def over_samples(points: Sequence[Value], size: int, use: Callable[[int, Groups], Result]) -> Result:
    """What `use` makes of the coarsest groups that tell it enough. There is at least one point."""
    owner = object()
    for detail in (SEEN, COUNTS):
        try:
            return use(detail, _groups(points, size, detail, owner))
        except Withheld as error:
            if error.args[0] is not owner:
                raise
    return use(ORDER, _groups(points, size, ORDER, owner))


def mean_of_draws(draws: Draws, value: Callable[[Value], Real], reals: Reals) -> Real:
    points, masses = zip(*[entry for entry in draws.law.masses if entry[1]], strict=True)
    size, scale = draws.size, lcm(*(mass.denominator for mass in masses))
    weights = [int(mass * scale) for mass in masses]

    def chance(detail: int, groups: list[tuple[int, ...]]) -> Real:
        if detail != SEEN:
            ways = (_ways(group, weights) if detail == COUNTS else prod(weights[i] for i in group) for group in groups)
            return Fraction(sum(ways), scale**size)
        if sum(1 << len(seen) for seen in groups) > 20 * MAX_GROUPS:
            raise Unknown("there are too many atoms")
        signs: Counter[int] = Counter()  # of inclusion and exclusion
        for seen in groups:
            for count in range(len(seen) + 1):
                for some in combinations(seen, count):
                    signs[sum(weights[place] for place in some)] += (-1) ** (len(seen) - count)
        powers = [(n, reals.apply("pow", Fraction(w, scale), Fraction(size))) for w, n in signs.items() if n]
        return reals.total([reals.apply("mul", Fraction(n), power) for n, power in powers])

    def add_up(detail: int, groups: Groups) -> Real:
        if detail != SEEN and size * scale.bit_length() > MAX_BITS // 2:
            raise Unknown("the probability has too many digits")
        levels: dict[Real, list[tuple[int, ...]]] = {}
        for group, sample in groups:
            levels.setdefault(value(sample), []).append(group)
        return reals.total([reals.apply("mul", v, chance(detail, its)) for v, its in levels.items() if v != 0])

    return over_samples(points, size, add_up)


def _ways(counts: Sequence[int], weights: Sequence[int]) -> int:
    """The multinomial coefficient, times the weight of one such sample."""
    total, drawn = 1, 0
    for count, weight in zip(counts, weights, strict=True):
        drawn += count
        spend(count * (4 + weight.bit_length()) // 32)
        total *= comb(drawn, count) * weight**count
    return total
