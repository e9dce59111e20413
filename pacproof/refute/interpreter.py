"""Terms of any type in floating point, in one assignment. This only guides the search.

Each term becomes a Python closure once, which is then run on thousands of assignments.
"""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Any, NamedTuple

from pacproof.evaluator.models import is_set
from pacproof.kernel.axioms import declared
from pacproof.kernel.terms import Term, binder, bound, make, negate, shift
from pacproof.kernel.types import REAL, Type
from pacproof.refute.assignments import (
    DEFAULT,
    MAX_CARRIER,
    Assignment,
    Computed,
    Function,
    Path,
    TooCostly,
    is_function,
    is_generic,
)
from pacproof.refute.guards import guards, implied, lengths
from pacproof.refute.problems import COMPARISONS, signed_parts, subterms
from pacproof.refute.vectors import MAX_DIMENSION, VECTOR

TIE = 1e-9  # numbers that differ by less than this share of their size count as equal
MAX_WORK = 40_000  # of one run; a unit is about one operation
_MAX_HEIGHT, _MAX_SPLITS = 120, 3000

Scope = tuple[Any, ...]
Code = Callable[[Scope], Any]
Domain = Callable[[Scope], Collection[Any]]


def _at_most(a: float, b: float) -> bool:
    return a <= b or a - b <= TIE * abs(a) + 1e-14


def _natural(number: float, most: int = MAX_CARRIER) -> int:
    if not 0 <= round(number) <= most or abs(number - round(number)) > TIE:
        raise ValueError
    return round(number)


def _place(draws: Sequence[Any], number: float, beyond: int = 0) -> int:
    return _natural(number - 1, len(draws) - 1 + beyond)


def _is_close(a: float, b: float) -> bool:
    return _at_most(a, b) and _at_most(b, a)


def _are_close(u: Function, v: Function) -> bool:
    sides = ((u.entries.get(i, u.default), v.entries.get(i, v.default)) for i in u.entries | v.entries)
    return _is_close(u.default, v.default) and all(_is_close(*pair) for pair in sides)


def _has_dimension(vector: Function, size: float) -> bool:
    return not vector.default and all(i in range(1, _natural(size) + 1) for i, x in vector.entries.items() if x)


def _weighted(atoms: Iterable[tuple[Any, float]]) -> tuple[tuple[Any, float], ...]:
    heavy = tuple(atom for atom in atoms if atom[1])
    if min(weight for _, weight in heavy) < 0:
        raise ValueError
    return heavy


_EQUAL: dict[Type, Callable[..., Any]] = {REAL: _is_close, VECTOR: _are_close}
_FOLDS: dict[str, Callable[[list[Any]], Any]] = {
    "sum": lambda values: sum(values, 0.0),
    "prod": lambda values: math.prod(values, start=1.0),
    "average": lambda values: sum(values) / len(values),
    "tabulate": tuple,
    **dict.fromkeys(["sup", "maximum"], max),
    **dict.fromkeys(["inf", "minimum"], min),
}
_ACCESSES = ("app", "at", "first", "second")
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{op: getattr(operator, op) for op in ("add", "sub", "mul", "neg", "abs")},
    "div": operator.truediv,
    "pow": math.pow,
    "exp": math.exp,
    "ln": math.log,
    "sqrt": math.sqrt,
    "min": min,
    "max": max,
    "not": operator.not_,
    "le": _at_most,
    "drawn": operator.contains,
    "length": len,
    "card": len,
    "lt": lambda a, b: not _at_most(b, a),
    "floor": lambda a: float(math.floor(a + TIE)),
    "ceil": lambda a: float(math.ceil(a - TIE)),
    "int": lambda a: abs(a - round(a)) <= TIE,
    "factorial": lambda n: float(math.factorial(_natural(n))),
    "binomial": lambda n, k: float(math.comb(_natural(n), _natural(k))),
    "pair": lambda a, b: (a, b),
    "first": operator.itemgetter(0),
    "second": operator.itemgetter(1),
    "at": lambda draws, i: draws[_place(draws, i)],
    "insert": lambda draws, i, x: (*draws[: _place(draws, i, 1)], x, *draws[_place(draws, i, 1) :]),
    "replace": lambda draws, i, x: (*draws[: _place(draws, i)], x, *draws[_place(draws, i) + 1 :]),
    "has_dimension": _has_dimension,
    "signs": lambda: ((-1.0, 1), (1.0, 1)),
    "bernoulli": lambda p: _weighted([(0.0, 1 - p), (1.0, p)]),
    "empirical": lambda draws: tuple(Counter(draws).items()),
}


class Event(NamedTuple):
    outcomes: Code  # with their weights
    margin: Code  # at one of them
    shortfall: Code  # the mean margin by which it fails, which moves while its probability stands still


class Uninterpreted(Exception):
    """The term has an operator without a meaning here, or is too deep."""


@lru_cache(maxsize=1 << 12)
def _cost(term: Term) -> int:
    """Without what its binders and its closed parts cost, which they count themselves."""
    return 1 + sum(_cost(arg) if arg.reach and arg.op != "lambda" else 1 for arg in term.args)


def _as_lambda(function: Term) -> Term:
    domain = function.type.args[0]
    return function if function.op == "lambda" else binder(domain, make("app", shift(function, 1), bound(0, domain)))


def _reads_order(function: Term, samples: Type) -> bool:
    """Whether a function of samples, or of tuples with them, may tell two orders of the same draws apart."""
    blind = ("length", "drawn", "empirical", "average", "first", "second")
    parts = [part for part in subterms(function) if part.op not in blind]
    return any(arg.type in (samples, function.data) and arg.reach for part in parts for arg in part.args)


def head(term: Term) -> Term:
    """What it is a value or a part of."""
    return head(term.args[0]) if term.op in _ACCESSES and not is_set(term.args[0].type) else term


class Interpreter:
    """A run notes in `reads` the arguments that functions got, and in `limits` what variables were compared with."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._codes = assignment, dict[Term, Code]()
        self._closed: dict[object, Any] = {}
        self._most = self._splits = 0
        self.reads: defaultdict[Term, list[Path]] = defaultdict(list)
        self.limits: defaultdict[Term, list[float]] = defaultdict(list)

    def run(self, code: Code, scope: Scope, failed: Any) -> Any:
        """The value, or `failed` if a term is outside its domain or costs too much."""
        for notes in self._closed, self.reads, self.limits:
            notes.clear()
        self._assignment.work += 12
        self._most = self._assignment.work + MAX_WORK
        try:
            return code(scope)
        except (ArithmeticError, IndexError, ValueError, TooCostly):
            return failed

    def _spend(self, work: int) -> None:
        if self._assignment.work + work > self._most:
            raise TooCostly
        self._assignment.work += work

    def code(self, term: Term) -> Code:
        if term.height > _MAX_HEIGHT:
            raise Uninterpreted
        if term not in self._codes:
            code = self._compiled(term)
            self._codes[term] = self._cached(term, code) if term.args and not term.reach else code
        return self._codes[term]

    def _cached(self, term: Term, code: Code) -> Code:
        closed, cost = self._closed, 2 + _cost(term)

        def cached(_: Scope) -> Any:
            if term not in closed:
                self._assignment.work += cost
                closed[term] = code(())
            return closed[term]

        return cached

    def _compiled(self, term: Term) -> Code:
        values, args = self._assignment.values, term.args
        match term.op:
            case "bound":
                return operator.itemgetter(term.data)
            case "var":
                return lambda _: values[term]
            case "num" | "true" | "finite" | "bounded" | "bounded_under" | "bounded_on" | "bounded_above":
                if term.op == "num" and abs(term.data) > 1e300:
                    raise Uninterpreted
                constant = float(term.data) if term.op == "num" else True
                return lambda _: constant
            case "lambda":
                return self._tabulated(term)
            case "app" if is_set(args[0].type):
                members, member = map(self.code, args)
                return lambda scope: member(scope) in members(scope)
            case op if op == "app" or (op in _ACCESSES and head(term).op == "var"):
                return self._accessed(term)
            case op if op in ("exists", "forall", "mass", "expect", "weighted", *_FOLDS):
                return self._binder(term)
            case "draws" | "independent" | "product":
                return self._law(term)
            case "iterate":
                return self._iterated(term)
            case op if op not in _OPERATIONS and (body := declared("is", term)):
                return self.code(body)
        parts = [self.code(arg) for arg in args]
        if term.op in ("le", "lt"):
            parts = [self._noted(*pair) for pair in zip(parts, args[::-1], strict=True)]
        operation = _OPERATIONS.get(term.op)
        if term.op == "eq":
            operation = _EQUAL.get(args[0].type, operator.eq)
        match term.op, parts:
            case "and", [first, *rest]:
                second = self.code(make("and", *args[1:])) if rest[1:] else rest[0]
                return lambda scope: first(scope) and second(scope)
            case "or", [first, *rest]:
                second = self.code(make("or", *args[1:])) if rest[1:] else rest[0]
                return lambda scope: first(scope) or second(scope)
            case "implies", [premise, conclusion]:
                return lambda scope: not premise(scope) or conclusion(scope)
            case "ite", [test, yes, no]:
                return lambda scope: yes(scope) if test(scope) else no(scope)
            case _, [only] if operation:
                return lambda scope: operation(only(scope))
            case _, [left, right] if operation:
                return lambda scope: operation(left(scope), right(scope))
            case _ if operation:
                return lambda scope: operation(*[part(scope) for part in parts])
        raise Uninterpreted

    def _noted(self, code: Code, compared: Term) -> Code:
        def noted(scope: Scope) -> Any:
            self.limits[compared].append(value := code(scope))
            return value

        return noted if compared.op == "var" else code

    def _accessed(self, term: Term) -> Code:
        whole, reads, steps = head(term), self.reads, list[tuple[str, Code, Type]]()
        while term is not whole:
            steps.insert(0, (term.op, self.code(term.args[-1]), term.args[-1].type))
            term = term.args[0]
        start = self.code(whole)

        def accessed(scope: Scope) -> Any:
            value, path = start(scope), []
            for op, code, type_ in steps:
                if op != "app":
                    key: Any = _place(value, code(scope)) if op == "at" else int(op == "second")
                    value = value[key]
                elif type(value) is Computed:
                    value = value(key := code(scope))
                elif (key := code(scope)) in value.entries:
                    value = value.entries[key]
                else:
                    value, key = value.default, DEFAULT if is_generic(key, type_) else key
                path.append(key)
            reads[whole].append(tuple(path))
            self._assignment.work += 5
            return value

        return accessed

    def _tabulated(self, function: Term) -> Code:
        body, domain = self.code(function.args[0]), self.domain(function, True if is_set(function.type) else None)
        if not is_function(function.type):
            return lambda scope: frozenset([x for x in domain(scope) if body((x, *scope))])
        cost, more = 6 + _cost(function.args[0]), _places(MAX_DIMENSION) * (function.data == REAL)

        def computed(scope: Scope) -> Function:
            def compute(argument: Any) -> Any:
                self._spend(cost)
                return body((argument, *scope))

            return Computed(compute, lambda: [*more, *domain(scope)])

        return computed

    def _binder(self, term: Term) -> Code:
        function = _as_lambda(term.args[-1])
        body, cost = self.code(function.args[0]), 3 + _cost(function.args[0])
        if term.op in ("exists", "forall"):
            domain, combined = self.domain(function, term.op == "exists"), any if term.op == "exists" else all
            return lambda scope: combined(body((x, *scope)) for x in domain(scope))
        if term.op in ("mass", "expect"):
            return self._mean(term.args[0], function, body)
        over = self.code(term.args[0])

        def values(scope: Scope) -> list[Any]:
            members = _places(over(scope)) if term.op == "tabulate" else over(scope)
            self._spend(8 + cost * len(members))
            return [body((x, *scope)) for x in members]

        if term.op == "weighted":
            return lambda scope: _weighted(zip(over(scope), values(scope), strict=True))
        fold = _FOLDS[term.op]
        return lambda scope: fold(values(scope))

    def _iterated(self, term: Term) -> Code:
        """A run keeps each sequence, since a sum over the rounds asks for all its values."""
        following = _as_lambda(_as_lambda(term.args[2]).args[0]).args[0]
        count, start, step, cost = (
            self.code(term.args[0]),
            self.code(term.args[1]),
            self.code(following),
            _cost(following),
        )
        outer = sorted({name.data for part in term.args[1:] for name in part.loose})

        def iterated(scope: Scope) -> Any:
            steps = _natural(count(scope))
            values = self._closed.setdefault((term.args[1:], *[scope[index] for index in outer]), [])
            while len(values) <= steps:
                self._spend(8 + cost)
                values.append(step((values[-1], len(values) - 1.0, *scope)) if values else start(scope))
            return values[steps]

        return iterated

    def _mean(self, law: Term, function: Term, body: Code) -> Code:
        atoms, cost = self._law(law, function), 3 + _cost(function.args[0])

        def mean(scope: Scope) -> float:
            total = weights = 0.0
            self._spend(8 + cost * len(weighted := atoms(scope)))
            for point, weight in weighted:
                total += weight * body((point, *scope))
                weights += weight
            return total / weights

        return mean

    def _law(self, law: Term, function: Term | None = None) -> Code:
        """Points with their weights. Where the order of the draws does not matter, a sorted sample stands for all."""
        if law.op == "product":
            first, second = (self._law(part, function) for part in law.args)
            return lambda scope: self._joint([first(scope), second(scope)])
        if law.op == "independent":
            laws = self.code(make("tabulate", *law.args))
            return lambda scope: self._joint(laws(scope))
        if law.op != "draws":
            return self.code(law)
        atoms, size = self._law(law.args[0]), self.code(law.args[1])
        is_ordered = function is None or _reads_order(function, law.type.args[0])

        def samples(scope: Scope) -> Any:
            found = _samples(atoms(scope), _natural(size(scope)), is_ordered)
            self._spend(len(found) * (2 + len(found[0][0])))
            return found

        return samples

    def _joint(self, laws: Sequence[Any]) -> Any:
        self._spend(math.prod(map(len, laws)) * (3 + 2 * len(laws)))
        return tuple((tuple(p for p, _ in row), math.prod(w for _, w in row)) for row in product(*laws))

    def domain(self, function: Term, outcome: bool | None) -> Domain:
        """Values among which are those where the body of a lambda has this outcome."""
        assignment, cost = self._assignment, 3 + _cost(function.args[0])
        values = (outcome is not None and self._guarded(function, outcome)) or (
            lambda _: assignment.carrier(function.data)
        )

        def counted(scope: Scope) -> Collection[Any]:
            self._spend(15 + cost * len(found := values((None, *scope))))
            return found

        return counted

    def _guarded(self, function: Term, outcome: bool) -> Domain | None:
        found = guards(function, outcome)
        if found.holders:
            return self.code(found.holders[0])
        if draws := self._draws(bound(0, function.data), implied(function.args[0], outcome)):
            return draws
        if not (found.is_integer and found.lower and found.upper):
            return None
        lower, upper = self.code(found.lower[0]), self.code(found.upper[0])

        def integers(scope: Scope) -> Collection[float]:
            if (high := math.floor(upper(scope) + TIE)) - (low := math.ceil(lower(scope) - TIE)) > MAX_CARRIER:
                raise TooCostly
            return list(map(float, range(low, high + 1)))

        return integers

    def _draws(self, own: Term, facts: Sequence[Term]) -> Domain | None:
        """The values of a sample whose length the facts give, or of a tuple with such samples."""
        assignment = self._assignment
        if own.type.name == "pair":
            first, second = (self._draws(make(op, own), facts) for op in ("first", "second"))
            if not (first or second):
                return None
            left = first or (lambda _: assignment.carrier(own.type.args[0]))
            right = second or (lambda _: assignment.carrier(own.type.args[1]))
            return lambda scope: list(product(left(scope), right(scope)))
        if not (sizes := lengths(own, facts)):
            return None
        length, entry = self.code(sizes[0]), make("at", shift(own, 1), bound(0, REAL))
        sides = [part.args for part in subterms(*facts) if part.op == "eq"]
        listed = [float(value.data) for side, value in sides if side is entry and value.op == "num"]  # as under `signs`
        return lambda scope: _sequences(listed or assignment.points(own.type.args[0]), _natural(length(scope)))

    def margin(self, formula: Term, is_relative: bool) -> Code:
        """How nearly the formula holds: positive where it does."""
        connective, parts = self.split(formula)
        holds = formula.op != "not"
        inner = formula if holds else formula.args[0]
        if connective:
            codes = [self.margin(part, is_relative) for part in parts]
            return lambda scope: _decisive((code(scope) for code in codes), connective == "or")
        if inner.op in COMPARISONS and inner.args[0].type == REAL:
            return self._gap(inner, is_relative, holds)
        if inner.op in ("exists", "forall"):
            function = _as_lambda(inner.args[0])
            domain, is_any = self.domain(function, inner.op == "exists"), (inner.op == "exists") == holds
            body = self.margin(function.args[0] if holds else negate(function.args[0]), is_relative)
            return lambda scope: _decisive((body((x, *scope)) for x in domain(scope)), is_any)
        code = self.code(formula)
        return lambda scope: 1.0 if code(scope) else -1.0

    def split(self, formula: Term) -> tuple[str, list[Term]]:
        """As `signed_parts`. Shared parts are split anew each time, so their number is limited."""
        self._splits += 1
        if self._splits > _MAX_SPLITS or formula.height > _MAX_HEIGHT:
            raise Uninterpreted
        return signed_parts(formula)

    def event(self, probability: Term, holds: bool) -> Event:
        """The event of a probability, or its complement."""
        law, function = probability.args[0], _as_lambda(probability.args[1])
        margin = self.margin(function.args[0] if holds else negate(function.args[0]), is_relative=True)
        return Event(self._law(law, function), margin, self._mean(law, function, lambda scope: min(margin(scope), 0)))

    def _gap(self, comparison: Term, is_relative: bool, holds: bool) -> Code:
        left, right = (self._noted(self.code(a), b) for a, b in (comparison.args, comparison.args[::-1]))
        op, sign = comparison.op, 1 if holds else -1

        def gap(scope: Scope) -> float:
            a, b = left(scope), right(scope)
            size = abs(a) + abs(b) + 1e-5
            slack = TIE * size - abs(b - a) if op == "eq" else b - a + (TIE if op == "le" else -TIE) * size
            return float(sign * slack / (size if is_relative else 1))

        return gap


def _decisive(margins: Iterable[float], is_any: bool) -> float:
    """The largest or the least. It stops once the outcome is settled, as later parts may then be undefined."""
    seen = []
    for margin in margins:
        if (margin > 0) == is_any:
            return margin
        seen.append(margin)
    return max(seen, default=-1.0) if is_any else min(seen, default=1.0)


def _places(size: float) -> list[float]:
    return [place + 1.0 for place in range(_natural(size))]


def _sequences(points: Sequence[Any], length: int) -> list[Any]:
    if len(points) ** length > MAX_CARRIER:
        raise TooCostly
    return list(product(points, repeat=length))


@lru_cache(maxsize=64)
def _samples(atoms: tuple[tuple[Any, float], ...], size: int, is_ordered: bool) -> tuple[tuple[Any, float], ...]:
    total = sum(weight for _, weight in atoms)
    masses = {point: weight / total for point, weight in atoms}
    if is_ordered:
        return tuple((draws, math.prod(map(masses.__getitem__, draws))) for draws in _sequences(list(masses), size))
    if math.comb(size + len(masses) - 1, size) * size > 10 * MAX_CARRIER:
        raise TooCostly
    return tuple(
        (draws, math.prod((masses[x] ** n / math.factorial(n) for x, n in Counter(draws).items()), start=1.0))
        for draws in combinations_with_replacement(masses, size)
    )
