"""The meaning of a term by plain enumeration, with none of the evaluator's code. Every function is a Python function.

It runs a number through the integers from -2 to 5, and a sample through those of at most two draws. So it is right
where the statement confines them to these.
"""

import math
import operator
from fractions import Fraction
from functools import reduce
from itertools import product

from pacproof.kernel.types import BOOL, REAL
from tests.evaluator.statements import NUMBERS


class NoValue(Exception):
    """A term is outside its domain, or the enumeration is too long."""


def places(size):
    return [Fraction(i + 1) for i in range(int(size))]


def joint(laws, joined):
    return [
        (joined(point for point, _ in atoms), math.prod((mass for _, mass in atoms), start=Fraction(1)))
        for atoms in product(*laws)
    ]


def normalised(atoms):
    if any(weight < 0 for _, weight in atoms) or not (total := sum(weight for _, weight in atoms)):
        raise NoValue
    return [(point, Fraction(weight) / total) for point, weight in atoms if weight]


ARITHMETIC = {op: getattr(operator, op) for op in ("add", "sub", "mul", "neg", "abs", "le", "lt")} | {
    "div": lambda a, b: a / b if b else Fraction(0),
    "pow": lambda a, b: a ** int(b),
    "min": min,
    "max": max,
    "floor": lambda a: Fraction(math.floor(a)),
    "ceil": lambda a: Fraction(math.ceil(a)),
    "int": lambda a: a.denominator == 1,
    "true": lambda: True,
    "not": operator.not_,
    "pair": lambda a, b: (a, b),
    "first": lambda pair: pair[0],
    "second": lambda pair: pair[1],
    "app": lambda function, argument: function(argument),
    "length": lambda draws: Fraction(len(draws)),
    "finite": lambda _: True,
    **dict.fromkeys(["bounded", "bounded_on", "bounded_above", "bounded_under"], lambda *_: True),
    "iterate": lambda steps, start, step: reduce(lambda x, t: step(Fraction(t))(x), range(int(steps)), start),
    "dot": lambda size, u, v: sum((u(i) * v(i) for i in places(size)), Fraction(0)),
    "coordinate": lambda _, u, i: u(i),
    "has_dimension": lambda u, size: all(u(i) == 0 for i in {*NUMBERS, Fraction(99)} - {*places(size)}),
    "tabulate": lambda size, function: [function(Fraction(i + 1)) for i in range(int(size))],
    "mass": lambda law, region: sum((mass for point, mass in law if region(point)), Fraction(0)),
    "expect": lambda law, function: sum(mass * function(point) for point, mass in law),
    "draws": lambda law, size: joint([law] * int(size), list),
    "independent": lambda size, laws: joint(map(laws, places(size)), list),
    "product": lambda *laws: joint(laws, tuple),
    "signs": lambda: normalised([(Fraction(-1), 1), (Fraction(1), 1)]),
    "bernoulli": lambda p: normalised([(Fraction(0), 1 - p), (Fraction(1), p)]),
}
FOLDS = {
    "sum": lambda values: sum(values, Fraction(0)),
    "prod": lambda values: math.prod(values, start=Fraction(1)),
    **dict.fromkeys(["sup", "maximum"], max),
    **dict.fromkeys(["inf", "minimum"], min),
}


class Enumeration:
    def __init__(self, model, work):
        self.size, self.work = model.size, work
        self.values = {name: self.read(value, name.type) for name, value in model.values.items()}

    def spend(self):
        self.work -= 1
        if self.work < 0:
            raise NoValue

    def lookup(self, domain, entries, default):
        return lambda x: next((result for key, result in entries if self.equal(key, x, domain)), default)

    def read(self, value, type_):
        match type_.name, type_.args:
            case "pair", parts:
                return tuple(map(self.read, value, parts))
            case "sample", (space,):
                return [self.read(point, space) for point in value.draws]
            case "distribution", (space,):
                return [(self.read(point, space), mass) for point, mass in value.masses]
            case "fun", (domain, _) if isinstance(value, frozenset):
                return self.lookup(domain, [(self.read(member, domain), True) for member in value], False)
            case "fun", (domain, result):
                entries = [(self.read(x, domain), self.read(y, result)) for x, y in value.entries]
                return self.lookup(domain, entries, self.read(value.default, result))
        return value

    def every(self, type_):
        match type_.name, [self.every(part) for part in type_.args]:
            case "pair", parts:
                return list(product(*parts))
            case "sample", (points,):
                return [list(draws) for length in range(3) for draws in product(points, repeat=length)]
            case "fun", (arguments, results):
                rows = product(results, repeat=len(arguments))
                return [self.lookup(type_.args[0], list(zip(arguments, row, strict=True)), None) for row in rows]
        return {BOOL: [False, True], REAL: [Fraction(n) for n in range(-2, 6)]}.get(type_, range(self.size))

    def equal(self, a, b, type_):
        self.spend()
        match type_.name, type_.args:
            case "pair", parts:
                return all(map(self.equal, a, b, parts))
            case "fun", (domain, result):
                return all(self.equal(a(x), b(x), result) for x in self.every(domain))
        return a == b

    def value(self, term, scope=()):
        self.spend()
        parts = (self.value(arg, scope) for arg in term.args)
        match term.op:
            case "num":
                return term.data
            case "var":
                return self.values[term]
            case "bound":
                return scope[term.data]
            case "lambda":
                return lambda x: self.value(term.args[0], (x, *scope))
            case "and" | "or":
                return (all if term.op == "and" else any)(parts)
            case "implies":
                return not next(parts) or next(parts)
            case "ite":
                return self.value(term.args[1 if next(parts) else 2], scope)
            case "eq":
                return self.equal(*parts, term.args[0].type)
            case "forall" | "exists":
                return (all if term.op == "forall" else any)(map(next(parts), self.every(term.args[0].type.args[0])))
            case op if op in ("card", "weighted", *FOLDS):
                members = list(filter(next(parts), self.every(term.args[0].type.args[0])))
                values = list(map(next(parts, lambda _: 1), members))
                if op == "weighted":
                    return normalised(list(zip(members, values, strict=True)))
                if not members and op not in ("card", "sum", "prod"):
                    raise NoValue
                return FOLDS.get(op, FOLDS["sum"])(values)
            case op if op in ARITHMETIC:
                return ARITHMETIC[op](*parts)
        draws, *rest = parts
        match term.op, rest:
            case "drawn", [point]:
                return point in draws
            case "empirical", _ if draws:
                return [(point, Fraction(1, len(draws))) for point in draws]
            case "at", [place] if place in range(1, len(draws) + 1):
                return draws[int(place) - 1]
            case "insert", [1, point]:
                return [point, *draws]
            case "replace", [1, point] if draws:
                return [point, *draws[1:]]
            case "average", [function] if draws:
                return sum(map(function, draws)) / len(draws)
        raise NoValue


def enumerated(formula, model, work=20_000):
    """True or false, or None if enumeration does not tell."""
    try:
        return Enumeration(model, work).value(formula)
    except NoValue:
        return None
