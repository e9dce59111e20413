"""Small models of any types in floating point, and the moves of a local search among them.

A number is a float, a set a `frozenset`, a pair or a sample a tuple, and a distribution a tuple of points with weights.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import inf, log10
from random import Random
from typing import Any

from pacproof.evaluator.models import Distribution, Model, Sample, Table, Value, is_set
from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.refute.random_models import dimension_in
from pacproof.refute.vectors import places, shaped, unshaped

MAX_CARRIER = 300
MAX_DENOMINATOR = 10**4
_MAX_TOTAL = 16  # arguments, for a function to list them all from the start
_NUMBERS = [0, 0, 0, 1, 1, 1, 1, -1, -1, 2, 2, 3, -2, 4, 10, 1 / 2, 1 / 2, -1 / 2, 1 / 3, 1 / 4, 3 / 4, 0.1, 0.9, 1.5]
# In one run, functions start from one of these, as bounds are tight at extreme values.
_RANGES: list[Sequence[float]] = [[0, 1], [0, 1], [0, 1 / 2, 1], [-1, 1], _NUMBERS, _NUMBERS]
_ROUNDS = [1.0, 2.0, 3.0]  # a function on numbers is mostly a sequence
_STEPS = [1, 1 / 2, 1 / 4, 0.1, 0.1, 0.05, 0.01]
_WEIGHTS = [0, 1, 1, 1, 1, 2, 3, 3, 4, 9, 19]
# These stand for the arguments that no function lists.
_GENERIC_NUMBER, _GENERIC_LENGTH = 7.25, 11
DEFAULT = object()  # in a path, for all such arguments

Path = tuple[Any, ...]  # the arguments that lead to one value of a function, and the places in tuples


class TooCostly(Exception):
    """There are too many values to run through."""


@dataclass(frozen=True)
class Function:
    entries: dict[Any, Any]
    default: Any

    @cached_property
    def _graph(self) -> object:
        """Only a guess where some arguments are listed and some are not, unless they are numbers."""
        if all(type(argument) is float for argument in self.entries):
            return frozenset(entry for entry in self.entries.items() if entry[1] != self.default), self.default
        return frozenset(self.entries.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Function) and self._graph == other._graph

    def __hash__(self) -> int:
        return hash(self._graph)


class Computed(Function):
    """The value of a lambda. It is listed at the `arguments` only if it is compared or stored."""

    def __init__(self, compute: Callable[[Any], Any], arguments: Callable[[], Iterable[Any]]) -> None:
        self._compute, self._arguments, self._known = compute, arguments, dict[Any, Any]()

    def __call__(self, argument: Any) -> Any:
        if argument not in self._known:
            self._known[argument] = self._compute(argument)
        return self._known[argument]

    @cached_property
    def entries(self) -> dict[Any, Any]:
        return {argument: self(argument) for argument in self._arguments()}

    @cached_property
    def default(self) -> Any:
        return self.entries.get(_GENERIC_NUMBER, next(iter(self.entries.values())))


def stored(value: Any) -> Any:
    """The value with nothing left to compute, and its numbers rounded to fractions."""
    if isinstance(value, Function):
        is_real = all(type(argument) is float for argument in value.entries)
        entries = {x: stored(y) for x, y in value.entries.items() if not is_real or y != value.default}
        return Function(entries, stored(value.default))
    if isinstance(value, tuple | frozenset):
        return type(value)(map(stored, value))
    return float(fraction(value)) if isinstance(value, float) else value


def is_function(type_: Type) -> bool:
    return type_.name == "fun" and not is_set(type_)


def fraction(number: float) -> Fraction:
    return Fraction(number).limit_denominator(MAX_DENOMINATOR)


def is_generic(argument: Any, type_: Type) -> bool:
    return bool(len(argument) == _GENERIC_LENGTH if type_.name == "sample" else argument == _GENERIC_NUMBER)


def _replaced(value: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    if isinstance(value, tuple):
        return (*value[: path[0]], _replaced(value[path[0]], path[1:], new), *value[path[0] + 1 :])
    inner = _replaced(value.entries.get(path[0], value.default), path[1:], new)
    if path[0] is DEFAULT:
        return Function(value.entries, inner)
    return Function({**value.entries, path[0]: inner}, value.default)


def _parts(value: Any, type_: Type) -> Iterator[tuple[Any, Type]]:
    yield value, type_
    if is_function(type_):
        inner = [part for entry in value.entries.items() for part in zip(entry, type_.args, strict=True)]
    elif type_.name == "distribution":
        inner = [(point, type_.args[0]) for point, _ in value]
    elif type_.name == "pair":
        inner = list(zip(value, type_.args, strict=True))
    else:
        inner = [(member, type_.args[0]) for member in value] if type_.args else []
    for part in inner:
        yield from _parts(*part)


def numbers_in(value: Any, type_: Type, path: Path = ()) -> Iterator[tuple[Path, float]]:
    """Those that a path leads to."""
    if type_ == REAL:
        yield path, value
    elif is_function(type_):
        for argument, result in [*value.entries.items(), (DEFAULT, value.default)]:
            yield from numbers_in(result, type_.args[1], (*path, argument))
    elif type_.name in ("pair", "sample"):
        for place, part in enumerate(value):
            yield from numbers_in(part, type_.args[place * (type_.name == "pair")], (*path, place))


@lru_cache(maxsize=1 << 12)
def digits(number: float) -> float:
    """Roughly how long it is as a fraction."""
    exact = fraction(number)
    return log10(exact.denominator * (1 + abs(exact.numerator)))


def _exact(value: Any, type_: Type) -> Value:
    if not type_.args:
        return fraction(value) if type_ == REAL else value
    first, last = type_.args[0], type_.args[-1]
    if type_.name == "pair":
        return tuple(map(_exact, value, type_.args))
    if type_.name == "distribution":
        total = sum(weight for _, weight in value)
        return Distribution(tuple((_exact(point, first), Fraction(weight, total)) for point, weight in value))
    if is_function(type_):
        entries = tuple((_exact(x, first), _exact(y, last)) for x, y in value.entries.items())
        return Table(first, entries, _exact(value.default, last))
    members = tuple(_exact(member, first) for member in value)
    return frozenset(members) if is_set(type_) else Sample(members)


class Assignment:
    """Values for variables, where an arbitrary space has `size` points. `work` counts what was spent on them."""

    def __init__(self, random: Random, dimensions: Mapping[Term, Term] | None = None) -> None:
        self.random, self.size, self.work = random, 1, 0
        self._dimensions = dimensions or {}
        self.values: dict[Term, Any] = {}
        self._range: Sequence[float] = _NUMBERS
        self._finite: dict[tuple[Type, int], Sequence[Any] | None] = {}
        self._mentioned: dict[Type, list[Any]] = {}

    def reset(self, size: int) -> None:
        self.size, self._range = size, self.random.choice(_RANGES)
        self.restore({})

    def restore(self, values: dict[Term, Any]) -> None:
        self.values.clear()
        self.values.update(values)
        self._mentioned.clear()

    def type_of(self, name: Term) -> Type:
        """Shaped, if it has vectors."""
        if (size := self._dimensions.get(name)) is None:
            return name.type
        if size.op == "var":
            return shaped(name.type, int(self.values[size]))
        return shaped(name.type, dimension_in(size, Model({n: _exact(self.values[n], n.type) for n in size.free})))

    def at(self, name: Term, path: Path) -> tuple[Any, Type]:
        value, type_ = self.values[name], self.type_of(name)
        for step in path:
            if isinstance(value, tuple):
                value, type_ = value[step], type_.args[step if type_.name == "pair" else 0]
            else:
                value, type_ = value.entries.get(step, value.default), type_.args[1]
        return value, type_

    def put(self, name: Term, path: Path, new: Any) -> None:
        """A vector stays 0 off its coordinates."""
        own = places(self.at(name, path[:-1])[1]) if path and name in self._dimensions else None
        if own is not None and path[-1] not in own:
            return
        self.values[name] = _replaced(self.values.get(name), path, new)
        self._mentioned.clear()

    def model(self) -> Model:
        return Model({name: _exact(value, name.type) for name, value in self.values.items()}, self.size)

    def mentioned(self, type_: Type) -> list[Any]:
        if type_ not in self._mentioned:
            parts = [part for name, value in self.values.items() for part in _parts(value, self.type_of(name))]
            self.work += 6 * len(parts)
            self._mentioned[type_] = list(dict.fromkeys(value for value, own in parts if type_ in (own, unshaped(own))))
        return self._mentioned[type_]

    def universe(self, type_: Type) -> Sequence[Any] | None:
        """Every value of the type, if they are few."""
        if (type_, self.size) not in self._finite:
            self._finite[type_, self.size] = self._every(type_) if self._count(type_) <= MAX_CARRIER else None
        return self._finite[type_, self.size]

    def _count(self, type_: Type) -> float:
        return Model({}, self.size).count(type_)

    def _every(self, type_: Type) -> Sequence[Any] | None:
        if not type_.args:
            return [False, True] if type_ == BOOL else range(self.size)
        first, last = self.universe(type_.args[0]), self.universe(type_.args[-1])
        if not first or not last or type_.name == "distribution":
            return None
        if type_.name == "pair":
            return list(product(first, last))
        rows = (dict(zip(first, row, strict=True)) for row in product(last, repeat=len(first)))
        return [frozenset(filter(row.get, row)) if is_set(type_) else Function(row, last[0]) for row in rows]

    def points(self, space: Type) -> Sequence[Any]:
        """What samples are made of."""
        laws = [law for name, law in self.values.items() if name.type.args == (space,) and name.type.name != "sample"]
        return self.universe(space) or [point for law in laws for point, _ in law] or self.carrier(space)[:2]

    def carrier(self, type_: Type) -> Sequence[Any]:
        """The values that a quantifier runs through: all of them, or stand-ins."""
        if universe := self.universe(type_):
            return universe
        more: list[Any] = []
        if type_ == REAL:
            more = [0.0, 1.0, -1.0, 0.5, 2.0, _GENERIC_NUMBER]
        elif type_.name == "pair":
            more = list(product(*(self.carrier(part)[:6] for part in type_.args)))
        elif type_.name == "sample":
            points = self.points(type_.args[0])[:4]
            more = [draws for n in range(3) for draws in product(points, repeat=n)] + [(points[0],) * _GENERIC_LENGTH]
        elif is_set(type_):
            more = [frozenset(), *(frozenset([member]) for member in self.carrier(type_.args[0])[:3])]
        if not 0 < len(found := list(dict.fromkeys(more + self.mentioned(type_)))) <= MAX_CARRIER:
            raise TooCostly
        return found

    def fresh(self, type_: Type) -> Any:
        random = self.random
        self.work += 10
        if type_ == REAL:
            return float(random.choice(_NUMBERS))
        if type_ == BOOL or type_ in VARIABLES:
            return random.random() < 0.5 if type_ == BOOL else random.randrange(self.size)
        if type_.name == "pair":
            return tuple(map(self.fresh, type_.args))
        domain = type_.args[0]
        if type_.name == "sample":
            return tuple(self.member(domain) for _ in range(random.randrange(4)))
        universe = self.universe(domain)
        few = universe if universe and len(universe) <= _MAX_TOTAL else None
        if (own := places(type_)) is not None:
            return Function({float(place): self._result(REAL) for place in own}, 0.0)
        if is_function(type_):
            few = _ROUNDS if domain == REAL and random.random() < 0.6 else few
            return Function({x: self._result(type_.args[1]) for x in few or ()}, self._result(type_.args[1]))
        some = list(few or dict.fromkeys(self.member(domain) for _ in range(self.size + 1)))
        if is_set(type_):
            return frozenset(member for member in some if random.random() < min(0.5, 3 / len(some)))
        atoms = random.sample(some, min(len(some), max(2, self.size)))
        is_uniform = random.random() < 0.3
        return tuple((point, 1 if is_uniform else random.choice(_WEIGHTS[1:])) for point in atoms)

    def _result(self, type_: Type) -> Any:
        return float(self.random.choice(self._range)) if type_ == REAL else self.fresh(type_)

    def member(self, type_: Type) -> Any:
        """Often one that is in use, so that sets, samples and distributions overlap."""
        is_reused = type_ != BOOL and type_ not in VARIABLES and self.random.random() < 0.6
        return self.random.choice(known) if is_reused and (known := self.mentioned(type_)) else self.fresh(type_)

    def moved(self, value: Any, type_: Type) -> Any:
        """A neighbour of the value."""
        random = self.random
        self.work += 10
        if not type_.args and type_ != REAL:
            return not value if type_ == BOOL else self.fresh(type_)
        if random.random() < (0.4 if type_ == REAL else 0.2):
            return self.fresh(type_)
        if type_ == REAL:
            step = random.choice(_STEPS)
            return random.choice([value + step, value - step, value + step, value - step, 2 * value, value / 2, -value])
        if type_.name == "pair":
            side = random.randrange(2)
            return tuple(self.moved(part, type_.args[i]) if i == side else part for i, part in enumerate(value))
        domain = type_.args[0]
        if type_.name == "distribution":
            return self._reweighted(dict(value), domain)
        if type_.name == "sample":
            place = random.randrange(len(value) + 1)
            return (*value[:place], self.member(domain), *value[place + 1 :])
        if random.random() < 0.3:
            return self.member(type_)
        if is_set(type_):
            if value and domain.args and random.random() < 0.5:
                old = random.choice(list(value))
                return value - {old} | ({self.moved(old, domain)} if random.random() < 0.7 else set())
            return value ^ {self.member(domain)}
        if (own := places(type_)) is not None and not own:
            return value
        argument = float(random.choice(own)) if own else random.choice([*value.entries] * 3 + [DEFAULT])
        return _replaced(value, (argument,), self.moved(value.entries.get(argument, value.default), type_.args[1]))

    def _reweighted(self, weights: dict[Any, int], space: Type) -> Any:
        random = self.random
        point, other = random.choice(list(weights)), self.member(space)
        if (kind := random.random()) < 0.15 and len(weights) < self.size + 2:
            weights.setdefault(other, 1)
        elif kind < (0.3 if self._count(space) < inf else 0.5) and other != point:
            weights[point], weights[other] = weights.get(other, 0), weights[point]
        else:
            old = weights[point]
            weights[point] = min(random.choice([old + 1, old - 1, 2 * old, random.choice(_WEIGHTS)]), 1000)
        return tuple(atom for atom in weights.items() if atom[1] > 0) or ((point, 1),)
