"""Finite models: a value for every variable of a statement.

A number is a `Fraction`, a point of an arbitrary space an `int`, a pair a tuple, and a set or a class a `frozenset`
of all its members. The other types have classes here.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product
from math import lcm
from typing import Any

from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL, VARIABLES, Type
from pacproof.kernel.work import spend

MAX_LISTED = 4096
MAX_SCALE_BITS = 2048

Value = Any


class Unknown(Rejected):
    """The evaluator cannot tell this value. A formula that needs it is neither true nor false."""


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
class Distribution:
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


def is_set(type_: Type) -> bool:
    return type_.name == "fun" and type_.args[1] == BOOL


def is_plain(value: Value) -> bool:
    """Whether Python's `==` tells if this value equals another plain one."""
    if isinstance(value, tuple | frozenset):
        return all(map(is_plain, value))
    return type(value) in (Fraction, int, bool)


def subsets(members: list[Value]) -> list[Value] | None:
    """All of them, unless there are too many."""
    if 1 << len(members) > MAX_LISTED:
        return None
    spend(1 << len(members))
    return [frozenset(some) for size in range(len(members) + 1) for some in combinations(members, size)]


def _parts(value: Value, type_: Type) -> Iterator[tuple[Value, Type]]:
    yield value, type_
    if isinstance(value, Distribution):
        members = [point for point, _ in value.masses]
    elif isinstance(value, frozenset):
        members = sorted(value, key=order)
    else:
        members = list(value.seen) if isinstance(value, Sample) else []
    for member in members:
        yield from _parts(member, type_.args[0])


def order(value: Value) -> Any:
    """A key that sorts values of one type alike in every run."""
    if isinstance(value, frozenset):
        return len(value), sorted(map(order, value))
    if isinstance(value, tuple):
        return tuple(map(order, value))
    return value if is_plain(value) else repr(value)


@dataclass(frozen=True)
class Model:
    """An arbitrary space has the points 0, ..., size - 1. Variables that a statement lacks serve as witnesses."""

    values: Mapping[Term, Value]
    size: int = 1

    def __post_init__(self) -> None:
        require(self.size >= 1, "a space has at least one point")

    @cached_property
    def mentioned(self) -> dict[Type, list[Value]]:
        """The values of the variables, and their members, by type."""
        found: dict[Type, dict[Value, None]] = {}
        for name, value in self.values.items():
            for part, type_ in _parts(value, name.type):
                found.setdefault(type_, {})[part] = None
        return {type_: list(parts) for type_, parts in found.items()}

    def universe(self, type_: Type) -> list[Value] | None:
        """Every value of the type, unless there are too many."""
        values = self._listed(type_)
        spend(len(values or ()))
        return values

    def _listed(self, type_: Type) -> list[Value] | None:
        if type_ == BOOL:
            return [False, True]
        if type_ in VARIABLES:
            return list(range(self.size)) if self.size <= MAX_LISTED else None
        if type_.name == "pair":
            left, right = map(self.universe, type_.args)
            return list(product(left, right)) if left and right and len(left) * len(right) <= MAX_LISTED else None
        return subsets(members) if is_set(type_) and (members := self.universe(type_.args[0])) else None
