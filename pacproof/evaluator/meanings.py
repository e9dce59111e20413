"""What each operator computes from the values of its arguments. Outside its domain it raises `Unknown`.

Connectives and quantifiers, which may have a value when an argument has none, are in `evaluation`. A defined
operator that is not listed here has the value of its body.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from typing import Protocol

from pacproof.evaluator.laws import Independent, mean, weighted
from pacproof.evaluator.models import Atoms, Distribution, Other, Sample, Unknown, Value
from pacproof.evaluator.reals import Reals
from pacproof.evaluator.samples import Draws
from pacproof.kernel.enclosures import OPERATIONS
from pacproof.kernel.work import spend

MAX_LENGTH = 2000


class Evaluator(Protocol):
    numbers: Reals

    def call(self, function: Value, argument: Value) -> Value: ...

    def members(self, region: Value) -> list[Value]: ...


def _mass(evaluator: Evaluator, law: Value, region: Value) -> Value:
    if isinstance(law, Distribution):
        return sum((mass for point, mass in law.masses if mass and evaluator.call(region, point)), Fraction(0))
    return mean(law, lambda point: Fraction(bool(evaluator.call(region, point))), evaluator.numbers)


def _expect(evaluator: Evaluator, law: Value, function: Value) -> Value:
    return mean(law, lambda point: evaluator.call(function, point), evaluator.numbers)


def _draws(evaluator: Evaluator, law: Value, size: Value) -> Value:
    if isinstance(law, Atoms) and all(isinstance(mass, Fraction) for _, mass in law.masses):
        return Draws(law, evaluator.numbers.natural(size))
    return Independent((law,) * _count(evaluator, size))


def _weighted(evaluator: Evaluator, over: Value, weight: Value) -> Value:
    points = evaluator.members(over)
    return weighted(points, [evaluator.call(weight, point) for point in points], evaluator.numbers)


def _values(evaluator: Evaluator, over: Value, function: Value) -> list[Value]:
    return [evaluator.call(function, member) for member in evaluator.members(over)]


def _prod(evaluator: Evaluator, over: Value, function: Value) -> Value:
    return reduce(partial(evaluator.numbers.apply, "mul"), [Fraction(1), *_values(evaluator, over, function)])


def _sup(evaluator: Evaluator, over: Value, function: Value) -> Value:
    if not (values := _values(evaluator, over, function)):
        raise Unknown("no numbers have no supremum")
    return reduce(partial(evaluator.numbers.apply, "max"), values)


def _iterate(evaluator: Evaluator, steps: Value, value: Value, step: Value) -> Value:
    for done in range(_count(evaluator, steps)):
        value = evaluator.call(evaluator.call(step, Fraction(done)), value)
    return value


def _empirical(_: Evaluator, sample: Value) -> Value:
    if not sample.length:
        raise Unknown("an empty sample has no frequencies")
    return Distribution(tuple((point, Fraction(count, sample.length)) for point, count in sample.counts))


def _count(evaluator: Evaluator, value: Value, least: int = 0, most: int = MAX_LENGTH) -> int:
    count = evaluator.numbers.natural(value)
    if not least <= count <= most:
        raise Unknown("a count or a place is out of range")
    spend(count)
    return count


def _tabulated(evaluator: Evaluator, size: Value, function: Value) -> tuple[Value, ...]:
    return tuple(evaluator.call(function, Fraction(place + 1)) for place in range(_count(evaluator, size)))


def _insert(evaluator: Evaluator, sample: Value, place: Value, entry: Value) -> Value:
    before = _count(evaluator, place, 1, sample.length + 1) - 1
    return Sample((*sample.draws[:before], entry, *sample.draws[before:]))


def _arithmetic(op: str) -> Callable[..., Value]:
    return lambda evaluator, *values: evaluator.numbers.apply(op, *values)


MEANINGS: dict[str, Callable[..., Value]] = {
    **{op: _arithmetic(op) for op in OPERATIONS},
    "true": lambda _: True,
    "eq": lambda evaluator, a, b: evaluator.equal(a, b),
    "le": lambda evaluator, a, b: evaluator.numbers.at_most(a, b),
    "lt": lambda evaluator, a, b: not evaluator.numbers.at_most(b, a),
    "int": lambda evaluator, a: evaluator.numbers.is_integer(a),
    "app": lambda evaluator, function, argument: evaluator.call(function, argument),
    "pair": lambda _, a, b: (a, b),
    "first": lambda _, pair: pair[0],
    "second": lambda _, pair: pair[1],
    "card": lambda evaluator, members: Fraction(len(evaluator.members(members))),
    "sum": lambda evaluator, over, f: evaluator.numbers.total(_values(evaluator, over, f)),
    "prod": _prod,
    "sup": _sup,
    "iterate": _iterate,
    "length": lambda _, sample: sample.known() if isinstance(sample, Other) else Fraction(sample.length),
    "drawn": lambda evaluator, sample, point: evaluator.among(sample.seen, point),
    "at": lambda evaluator, sample, place: sample.draws[_count(evaluator, place, 1, sample.length) - 1],
    "tabulate": lambda evaluator, size, f: Sample(_tabulated(evaluator, size, f)),
    "insert": _insert,
    "mass": _mass,
    "expect": _expect,
    "average": lambda evaluator, sample, f: _expect(evaluator, _empirical(evaluator, sample), f),
    "draws": _draws,
    "independent": lambda evaluator, size, laws: Independent(_tabulated(evaluator, size, laws)),
    "product": lambda _, *laws: Independent(laws, tuple),
    "weighted": _weighted,
    "empirical": _empirical,
}
