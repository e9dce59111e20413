"""What each operator computes from the values of its arguments. Outside its domain it raises `Unknown`.

Connectives and quantifiers, which may have a value when an argument has none, are in `evaluation`. A defined
operator that is not listed here has the value of its body.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

from pacproof.evaluator.models import Distribution, Other, Sample, Unknown, Value, is_plain
from pacproof.evaluator.reals import Reals
from pacproof.evaluator.samples import Draws, mean
from pacproof.kernel.enclosures import OPERATIONS
from pacproof.kernel.work import spend

MAX_LENGTH = 2000


class Evaluator(Protocol):
    numbers: Reals

    def call(self, function: Value, argument: Value) -> Value: ...


def _mass(evaluator: Evaluator, law: Value, region: Value) -> Value:
    if isinstance(law, Draws):
        return mean(law, lambda sample: Fraction(bool(evaluator.call(region, sample))), evaluator.numbers)
    return sum((mass for point, mass in law.masses if mass and evaluator.call(region, point)), Fraction(0))


def _expect(evaluator: Evaluator, law: Value, function: Value) -> Value:
    if isinstance(law, Draws):
        return mean(law, lambda sample: evaluator.call(function, sample), evaluator.numbers)
    atoms = [(evaluator.call(function, point), mass) for point, mass in law.masses if mass]
    return evaluator.numbers.total([evaluator.numbers.apply("mul", *atom) for atom in atoms])


def _draws(evaluator: Evaluator, law: Value, size: Value) -> Value:
    if not isinstance(law, Distribution):
        raise Unknown("samples of samples are not evaluated")
    return Draws(law, evaluator.numbers.natural(size))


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


def _sequence(*entries: Value) -> Sample:
    if not all(map(is_plain, entries)):
        raise Unknown("the entries of a sequence cannot be told apart")
    return Sample(entries)


def _insert(evaluator: Evaluator, sample: Value, place: Value, entry: Value) -> Value:
    before = _count(evaluator, place, 1, sample.length + 1) - 1
    return _sequence(*sample.draws[:before], entry, *sample.draws[before:])


def _arithmetic(op: str) -> Callable[..., Value]:
    return lambda evaluator, *values: evaluator.numbers.apply(op, *values)


MEANINGS: dict[str, Callable[..., Value]] = {
    **{op: _arithmetic(op) for op in OPERATIONS},
    "true": lambda _: True,
    "eq": lambda evaluator, a, b: evaluator.equal(a, b),
    "le": lambda evaluator, a, b: evaluator.numbers.at_most(a, b),
    "lt": lambda evaluator, a, b: not evaluator.numbers.at_most(b, a),
    "int": lambda evaluator, a: evaluator.numbers.sign(a, evaluator.numbers.apply("floor", a)) == 0,
    "app": lambda evaluator, function, argument: evaluator.call(function, argument),
    "pair": lambda _, a, b: (a, b),
    "first": lambda _, pair: pair[0],
    "second": lambda _, pair: pair[1],
    "finite": lambda evaluator, members: evaluator.members(members) is not None,
    "card": lambda evaluator, members: Fraction(len(evaluator.members(members))),
    "sum": lambda evaluator, over, f: evaluator.numbers.total([evaluator.call(f, x) for x in evaluator.members(over)]),
    "bounded": lambda evaluator, function: evaluator.is_bounded(function),
    "length": lambda _, sample: sample.known() if isinstance(sample, Other) else Fraction(sample.length),
    "drawn": lambda evaluator, sample, point: evaluator.among(sample.seen, point),
    "at": lambda evaluator, sample, place: sample.draws[_count(evaluator, place, 1, sample.length) - 1],
    "tabulate": lambda evaluator, size, f: _sequence(
        *(evaluator.call(f, Fraction(place + 1)) for place in range(_count(evaluator, size)))
    ),
    "insert": _insert,
    "mass": _mass,
    "expect": _expect,
    "draws": _draws,
    "empirical": _empirical,
}
