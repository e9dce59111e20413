"""Finite models: a value for every variable of a statement.

A number is a `Fraction`, a point of an arbitrary space an `int`, a pair a tuple, and a set or a class a `frozenset`
of all its members. The other types have classes here.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product
from math import inf, lcm
from typing import Any, NoReturn

from pacproof.kernel.errors import Rejected, TooLarge, require
from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL, VARIABLES, Type
from pacproof.kernel.work import spend

MAX_LISTED = 4096
MAX_SCALE_BITS = 2048

MANY = 1 << 64

Value = Any
Scope = tuple[Value, ...]
Truth = bool | None


class Unknown(Rejected):
    """The evaluator cannot tell this value. A formula that needs it is neither true nor false."""


def attempt(compute: Callable[..., Value], *arguments: Value) -> Truth:
    try:
        return None if (outcome := compute(*arguments)) is None else bool(outcome)
    except (Unknown, TooLarge):
        return None


def some(outcomes: Iterable[Truth]) -> Truth:
    result: Truth = False
    for outcome in outcomes:
        if outcome:
            return True
        result = None if outcome is None else result
    return result


@dataclass(frozen=True)
class Sample:
    draws: tuple[Value, ...]

    @property
    def length(self) -> int:
        return len(self.draws)

    @cached_property
    def counts(self) -> tuple[tuple[Value, int], ...]:
        return tuple(Counter(self.draws).items())

    @cached_property
    def seen(self) -> tuple[Value, ...]:
        return tuple(point for point, _ in self.counts)


@dataclass(frozen=True)
class Atoms:
    """A law, by its points and their masses. These may be irrational."""

    masses: tuple[tuple[Value, Value], ...]


@dataclass(frozen=True)
class Distribution(Atoms):
    masses: tuple[tuple[Value, Fraction], ...]

    def __post_init__(self) -> None:
        scale = 1
        for _, mass in self.masses:
            require(mass >= 0, "a mass is negative")
            scale = lcm(scale, mass.denominator)
            require(scale.bit_length() <= MAX_SCALE_BITS, "the masses have too large a common denominator")
        require(sum(mass for _, mass in self.masses) == 1, "the masses do not add up to 1")


@dataclass(frozen=True)
class Table:
    """A function: the first entry for its argument, else the default."""

    domain: Type
    entries: tuple[tuple[Value, Value], ...]
    default: Value


@dataclass(frozen=True, eq=False)
class Closure:
    """A lambda, with the values of the bound variables around it, innermost first."""

    term: Term
    scope: Scope

    @property
    def domain(self) -> Type:
        return self.term.type.args[0]


@dataclass(frozen=True, eq=False)
class Other:
    """Any value of the type but those `excluded`. If there is a `part`, it is a set's member or a sample's length."""

    type: Type
    excluded: tuple[Value, ...]
    part: Value = None

    def known(self) -> Value:
        return self._unknown() if self.part is None else self.part

    def _unknown(self, *_: object) -> NoReturn:
        raise Unknown("that is not the same for all the values that a case stands for")

    __getattr__ = __getitem__ = __bool__ = _unknown


def is_set(type_: Type) -> bool:
    return type_.name == "fun" and type_.args[1] == BOOL


def is_plain(value: Value) -> bool:
    """Whether Python's `==` tells if this value equals another plain one."""
    if isinstance(value, tuple | frozenset):
        return all(map(is_plain, value))
    return type(value) in (Fraction, int, bool)


def subsets(members: Sequence[Value]) -> list[Value] | None:
    """All of them, the whole set last, unless there are too many."""
    if 1 << len(members) > MAX_LISTED:
        return None
    spend(1 << len(members))
    return [frozenset(some) for size in range(len(members) + 1) for some in combinations(members, size)]


def order(value: Value) -> Any:
    """A key that sorts values of one type alike in every run. Those with no order of their own come last."""
    if isinstance(value, frozenset):
        return 0, len(value), sorted(map(order, value))
    if isinstance(value, tuple):
        return 0, *map(order, value)
    return (0, value) if is_plain(value) else (1, repr(value))


@dataclass(frozen=True)
class Model:
    """An arbitrary space has the points 0, ..., size - 1. Variables that a statement lacks serve as witnesses."""

    values: Mapping[Term, Value]
    size: int = 1

    def __post_init__(self) -> None:
        require(self.size >= 1, "a space has at least one point")

    def count(self, type_: Type) -> float:
        """How many values the type has, or `MANY` if they are finitely many and more than that."""
        spend(1)
        if not type_.args:
            return 2 if type_ == BOOL else self.size if type_ in VARIABLES else inf
        counts = [self.count(arg) for arg in type_.args]
        first, last = counts[0], counts[-1]
        if type_.name in ("fun", "distribution") and last == 1:
            return 1
        if type_.name not in ("pair", "fun") or inf in (first, last):
            return inf
        return min(MANY, first * last if type_.name == "pair" else last ** min(first, 64))

    def universe(self, type_: Type) -> list[Value] | None:
        """Every value of the type, unless there are too many."""
        if (count := self.count(type_)) > MAX_LISTED or not all(parts := [self.universe(arg) for arg in type_.args]):
            return None
        spend(int(count))
        match type_.name, parts:
            case "pair", [list(left), list(right)]:
                return list(product(left, right))
            case "fun", [list(domain), list(results)]:
                rows = (tuple(zip(domain, row, strict=True)) for row in product(results, repeat=len(domain)))
                return subsets(domain) if is_set(type_) else [Table(type_.args[0], row, results[0]) for row in rows]
        return [False, True] if type_ == BOOL else list(range(self.size)) if type_ in VARIABLES else None
