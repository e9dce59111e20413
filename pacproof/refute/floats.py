"""Terms in floating point, in a whole population of finite models at once. This only guides the search.

The last axis of an array runs over the population, and each binder puts one more axis in front. The models have
the same number of atoms. A set of atoms is a bit mask.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from pacproof.evaluator.models import is_set
from pacproof.kernel.axioms import declared
from pacproof.kernel.terms import Term, binder, bound, make, shift
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.refute.guards import guards, implied
from pacproof.refute.problems import subterms

MAX_ELEMENTS = 1 << 22
MAX_INDEX = 24
OVERHEAD = 3000  # of one NumPy call, in elements
_ROUNDING = 1e-12

Array = Any
Scope = tuple[Any, ...]


class Unsupported(Exception):
    """The term has an operator or a type that only the exact evaluator knows, or needs too large an array."""


@dataclass(frozen=True)
class Atom:
    place: Array
    point: Any  # a number, nested pairs of numbers, or on an arbitrary space the place again


class Samples(NamedTuple):
    length: Array
    seen: Array
    counts: list[Array]


class Members(NamedTuple):
    """A finite class: along the first axis its sets, and which of them count.

    It has `padding` more members, which differ from one of these only on points of mass 0.
    """

    masks: Array
    present: Array
    padding: Array


@cache
def _log_factorials() -> Array:
    return np.concatenate([[0], np.cumsum(np.log(np.arange(1, 5000))), [np.nan]])


def _log_factorial(n: Array) -> Array:
    return _log_factorials()[np.clip(np.nan_to_num(n, nan=5000), 0, 5000).astype(int)]


def _binomial(n: Array, k: Array) -> Array:
    return np.where(k > n, 0, np.round(np.exp(_log_factorial(n) - _log_factorial(k) - _log_factorial(n - k))))


def _without_underflow(power: Array, base: Array = 1) -> Array:
    """Two numbers that are both too small for a float would pass for a tie."""
    return np.where((abs(power) < 1e-250) & (base != 0), np.nan, power)


def _nudged(a: Array, sign: int) -> Array:
    return a + sign * (_ROUNDING * np.abs(a) + _ROUNDING**1.25)


def _at_most(a: Array, b: Array) -> Array:
    return _nudged(a, -1) <= b if np.size(a) < np.size(b) else a <= _nudged(b, 1)


OPERATIONS: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "neg": np.negative,
    "ln": np.log,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "min": np.minimum,
    "max": np.maximum,
    "exp": lambda a: _without_underflow(np.exp(a)),
    "pow": lambda a, b: _without_underflow(np.power(a, b), a),
    "floor": lambda a: np.floor(_nudged(a, 1)),
    "ceil": lambda a: np.ceil(_nudged(a, -1)),
    "factorial": lambda n: np.round(np.exp(_log_factorial(n))),
    "binomial": _binomial,
    "int": lambda a: a == np.round(a),
    "le": _at_most,
    "lt": lambda a, b: ~_at_most(b, a),
    "true": lambda: np.True_,
    "not": np.logical_not,
    "and": lambda *parts: reduce(np.logical_and, sorted(parts, key=np.size)),
    "or": lambda *parts: reduce(np.logical_or, sorted(parts, key=np.size)),
    "implies": lambda a, b: ~a | b,
    "first": lambda pair: pair[0],
    "second": lambda pair: pair[1],
    "pair": lambda a, b: (a, b),
    "length": lambda sample: sample.length,
}


def _bare(value: Any) -> Any:
    return value.point if isinstance(value, Atom) else value


def coordinates(point: Any) -> list[Array]:
    return [*coordinates(point[0]), *coordinates(point[1])] if isinstance(point, tuple) else [point]


def point_at(axes: list[Any]) -> Any:
    return (axes[0], point_at(axes[1:])) if len(axes) > 1 else axes[0]


def _mapped(change: Callable[[Array], Array], point: Any) -> Any:
    return tuple(_mapped(change, part) for part in point) if isinstance(point, tuple) else change(point)


def _in_front(array: Array, depth: int) -> Array:
    """An array of shape (choices, population), with the choices on the axis of a binder at that depth."""
    return array.reshape(array.shape[0], *[1] * depth, array.shape[1])


@lru_cache(maxsize=1024)
def counts_draws(term: Term) -> bool:
    return any(part.op == "empirical" and part.reach for part in subterms(term))


@cache
def _subsets(atoms: int) -> tuple[Array, Array]:
    """The atoms in each subset, and the signs with which its own subsets enter inclusion-exclusion."""
    members = np.arange(1 << atoms)[:, None] >> np.arange(atoms) & 1
    return members.astype(float), reduce(np.kron, [np.array([[1.0, 0], [-1, 1]])] * atoms)


@cache
def _count_vectors(atoms: int, most: int) -> Array:
    """The counts of all atoms but the last."""
    return np.array([c for c in product(range(most + 1), repeat=atoms - 1) if sum(c) <= most], dtype=float)


class Floats:
    """`points` has the atoms along its first axis. An atom's count in a sample takes `steps` + 1 values."""

    def __init__(self, space: Type, points: Any, atoms: int, steps: int) -> None:
        self.space, self.points, self.atoms, self.steps = space, points, atoms, steps
        self.values: dict[Term, Any] = {}
        self.work = 0
        self.sizes: list[Array] = []  # of the samples that were run through
        self._known: dict[object, tuple[Any, Scope]] = {}
        self._atoms: dict[int, Atom] = {}

    def value(self, term: Term, scope: Scope = ()) -> Any:
        if term.op == "bound":
            return scope[term.data]
        if term.op == "var":
            return self.values[term]
        key = (term, *[id(scope[name.data]) for name in term.loose])
        if key not in self._known:
            result = self._computed(term, scope)
            # The value may be used again under fewer binders, so it keeps no axis that it does not need.
            while getattr(result, "ndim", 0) > 1 and len(result) == 1:
                result = result[0]
            size = getattr(result, "size", 0)
            self.work += OVERHEAD + size * (1 if term.type == BOOL else 4)
            if size > MAX_ELEMENTS:
                raise Unsupported
            self._known[key] = result, scope  # the scope is kept so that its identities stay its own
        return self._known[key][0]

    def number(self, term: Term, scope: Scope = ()) -> Array:
        return _bare(self.value(term, scope))

    def _computed(self, term: Term, scope: Scope) -> Any:
        match term.op, term.args:
            case op, args if op in OPERATIONS:
                return OPERATIONS[op](*[self.number(arg, scope) for arg in args])
            case "num", _:
                return np.float64(term.data if abs(term.data) < 1e308 else np.inf if term.data > 0 else -np.inf)
            case "ite", parts if term.type in (REAL, BOOL):
                return np.where(*[self.number(part, scope) for part in parts])
            case "eq", (left, right):
                return self._equal(left, right, scope)
            case "drawn", (sample, point):
                return self._within(self.value(sample, scope).seen, self.value(point, scope))
            case "app", (region, point) if region.type.args == (self.space, BOOL):
                return self._within(self.value(region, scope), self.value(point, scope))
            case "app", (family, region) if isinstance(members := self.value(family, scope), Members):
                mask = self.value(region, scope)
                slots = zip(members.masks, members.present, strict=True)
                return reduce(np.logical_or, [(own == mask) & there for own, there in slots])
            case "lambda", (body,) if term.type.args == (self.space, BOOL):
                atom = self._atom(len(scope))
                return self._total(self.value(body, (atom, *scope)), 1 << atom.place)
            case "exists" | "forall", (function,) if function.op == "lambda":
                wanted = term.op == "exists"
                values, valid = self.domain(function, scope, wanted)
                body = self.value(function.args[0], (values, *scope))
                return (body & valid).any(axis=0) if wanted else (body | ~valid).all(axis=0)
            case "mass" | "expect", (law, function):
                values, weights = self._weighted(law, function, scope)
                return self._total(self._at(function, values, scope), weights)
            case "finite" | "bounded" | "bounded_under", _:
                return np.True_
            case "card", (family,) if family.op == "var" and isinstance(members := self.value(family), Members):
                return 1.0 * members.present.sum(axis=0) + members.padding
            case "card" | "sum", (members, *summand):
                return self._over_members(members, summand, scope)
            case "kl", _ if meaning := declared("is", term):
                return self.number(meaning, scope)
        raise Unsupported

    def _total(self, values: Array, weights: Array) -> Array:
        """The weighted sum along the axis of the innermost binder."""
        products = values * weights if values.dtype == bool else np.where(weights != 0, values * weights, 0)
        self.work += 3 * products.size
        return products.sum(axis=0)

    def _at(self, function: Term, argument: Any, scope: Scope) -> Array:
        if function.op == "lambda":
            return self.number(function.args[0], (argument, *scope))
        if function.type.args != (self.space, BOOL):
            raise Unsupported
        return self._within(self.value(function, scope), argument)

    def _atom(self, depth: int) -> Atom:
        if depth not in self._atoms:
            places = _in_front(np.arange(self.atoms)[:, None], depth)
            self._atoms[depth] = Atom(places, _mapped(lambda axis: _in_front(axis, depth), self.points))
        return self._atoms[depth]

    def _within(self, mask: Array, point: Any) -> Array:
        if isinstance(point, Atom):
            return mask >> point.place & 1 == 1
        pairs = list(zip(coordinates(self.points), coordinates(point), strict=True))
        same = [reduce(np.logical_and, [axis[i] == own for axis, own in pairs]) for i in range(self.atoms)]
        self.work += OVERHEAD * self.atoms
        return reduce(np.logical_or, [(mask >> i & 1 == 1) & equal for i, equal in enumerate(same)])

    def _equal(self, left: Term, right: Term, scope: Scope) -> Array:
        a, b = self.number(left, scope), self.number(right, scope)
        if isinstance(a, Samples | Members) or left.type.name == "distribution":
            raise Unsupported
        if left.type == REAL:
            return _at_most(a, b) & _at_most(b, a)
        return reduce(np.logical_and, map(np.equal, coordinates(a), coordinates(b)))

    def _over_members(self, members: Term, summand: list[Term], scope: Scope) -> Array:
        domain = members.type.args[0]
        function = binder(domain, make("app", shift(members, 1), bound(0, domain)))
        values, valid = self.domain(function, scope, True)
        inside = self.value(function.args[0], (values, *scope)) & valid
        total = self._total(self._at(summand[0], values, scope) if summand else np.True_, 1.0 * inside)
        # A range of integers may go on past the last one that is tried.
        return np.where(inside[-1], np.nan, total) if function.data == REAL and not isinstance(values, Atom) else total

    def domain(self, function: Term, scope: Scope, outcome: bool) -> tuple[Any, Array]:
        """Values at which a lambda's body may have this outcome, on a new axis, and which of them to count."""
        depth, found = len(scope), guards(function, outcome)
        holders = [self.value(holder, (None, *scope)) for holder in found.holders]
        if holders and isinstance(holders[0], Members):
            return _in_front(holders[0].masks, depth), _in_front(holders[0].present, depth)
        if function.data.name == "sample" and found.lengths and function.data.args[0] == self.space:
            return self._samples(self.number(found.lengths[0], (None, *scope)), counts_draws(function), depth)
        if function.data == REAL and not holders:
            choices = values = _in_front(self._numbers(function, outcome), depth)
        elif function.data == self.space:
            values = self._atom(depth)
            choices = values.place
        elif is_set(function.data) and function.data.args[0] == self.space:
            choices = values = _in_front(np.arange(1 << self.atoms)[:, None], depth)
        else:
            raise Unsupported
        return values, np.ones((*choices.shape[:-1], 1), dtype=bool)

    def _numbers(self, function: Term, outcome: bool) -> Array:
        """Stand-ins for all the integers, or for the whole line."""
        if make("int", bound(0, REAL)) in implied(function.args[0], outcome):
            return np.arange(-2.0, MAX_INDEX + 1)[:, None]
        named = [_bare(value) for name, value in self.values.items() if name.type == REAL and name in function.free]
        marks = np.stack(np.broadcast_arrays(np.zeros(1), *named, *np.concatenate(coordinates(self.points))))
        return np.concatenate([marks, marks - 1e-6 * (1 + abs(marks)), marks + 1e-6 * (1 + abs(marks))])

    def _samples(self, size: Array, counted: bool, depth: int) -> tuple[Samples, Array]:
        self.sizes += [size] if np.ndim(size) <= 1 else []
        if not counted:
            members = _in_front(_subsets(self.atoms)[0].sum(axis=1)[:, None], depth)
            seen = _in_front(np.arange(1 << self.atoms)[:, None], depth)
            return Samples(size, seen, []), (members <= size) & ((members > 0) | (size == 0))
        # A larger sample is counted through in strides.
        stride = np.maximum(size / self.steps, 1)
        counts = [np.round(_in_front(c[:, None], depth) * stride) for c in _count_vectors(self.atoms, self.steps).T]
        counts.append(size - sum(counts))
        return Samples(size, sum((count > 0) << i for i, count in enumerate(counts)), counts), counts[-1] >= 0

    def _weighted(self, law: Term, function: Term, scope: Scope) -> tuple[Any, Array]:
        """The points or samples that a law gives weight to, on a new axis, and their weights."""
        depth = len(scope)
        if law.op == "var":
            return self._atom(depth), _in_front(self.values[law], depth)
        if law.op == "empirical":
            sample, atom = self.value(law.args[0], scope), self._atom(depth)
            if not sample.counts:
                raise Unsupported
            return atom, sum((atom.place == i) * count for i, count in enumerate(sample.counts)) / sample.length
        if law.op != "draws" or law.args[0].op != "var" or law.args[1].reach:
            raise Unsupported
        key = (law, counts_draws(function), depth)
        if key not in self._known:
            self._known[key] = self._drawn(self.values[law.args[0]], self.number(law.args[1]), *key[1:]), ()
        samples, weights = self._known[key][0]
        return samples, weights

    def _drawn(self, masses: Array, size: Array, counted: bool, depth: int) -> tuple[Samples, Array]:
        samples, valid = self._samples(size, counted, depth)
        if counted:
            logs = np.log(np.maximum(masses, 1e-300))
            exponent = sum(n * log - _log_factorial(n) for n, log in zip(samples.counts, logs, strict=True))
            weights = np.where(valid, np.exp(exponent + _log_factorial(size)), 0)
            weights /= weights.sum(axis=0)
        else:
            members, signs = _subsets(self.atoms)
            exactly = np.einsum("uv,vn->un", signs, np.einsum("va,an->vn", members, masses) ** size)
            weights = _in_front(np.where(np.einsum("va,an->vn", members, masses == 0), 0, exactly), depth)
        self.work += 10 * OVERHEAD + weights.size * 20 * self.atoms
        return samples, np.where(valid & ~(weights < 1e-280), weights, 0)
