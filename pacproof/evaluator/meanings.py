"""What each operator computes from the values of its arguments. Outside its domain it raises `Unknown`.

Connectives and quantifiers, which may have a value when an argument has none, are in `evaluation`.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from pacproof.evaluator import discrete_meanings
from pacproof.evaluator.models import Distribution, Unknown, Value
from pacproof.evaluator.samples import Draws, probability
from pacproof.kernel.enclosures import OPERATIONS

if TYPE_CHECKING:
    from pacproof.evaluator.evaluation import Evaluator


def _mass(evaluator: "Evaluator", law: Value, region: Value) -> Value:
    if isinstance(law, Draws):
        return probability(law, lambda sample: evaluator.call(region, sample), evaluator.numbers)
    return sum((mass for point, mass in law.masses if mass and evaluator.call(region, point)), Fraction(0))


def _draws(evaluator: "Evaluator", law: Value, size: Value) -> Value:
    if not isinstance(law, Distribution):
        raise Unknown("samples of samples are not evaluated")
    return Draws(law, evaluator.numbers.natural(size))


def _empirical(_: "Evaluator", sample: Value) -> Value:
    if not sample.length:
        raise Unknown("an empty sample has no frequencies")
    return Distribution(tuple((point, Fraction(count, sample.length)) for point, count in sample.counts))


def _arithmetic(op: str) -> Callable[..., Value]:
    return lambda evaluator, *values: evaluator.numbers.apply(op, *values)


MEANINGS: dict[str, Callable[..., Value]] = {
    **{op: _arithmetic(op) for op in OPERATIONS},
    **discrete_meanings.MEANINGS,
    "true": lambda _: True,
    "eq": lambda evaluator, a, b: evaluator.equal(a, b),
    "le": lambda evaluator, a, b: evaluator.numbers.sign(a, b) <= 0,
    "lt": lambda evaluator, a, b: evaluator.numbers.sign(a, b) < 0,
    "int": lambda evaluator, a: evaluator.numbers.sign(a, evaluator.numbers.apply("floor", a)) == 0,
    "app": lambda evaluator, function, argument: evaluator.call(function, argument),
    "pair": lambda _, a, b: (a, b),
    "first": lambda _, pair: pair[0],
    "second": lambda _, pair: pair[1],
    "finite": lambda evaluator, members: evaluator.members(members) is not None,
    "card": lambda evaluator, members: Fraction(len(evaluator.members(members))),
    "length": lambda _, sample: Fraction(sample.length),
    "drawn": lambda evaluator, sample, point: evaluator.among(sample.seen, point),
    "mass": _mass,
    "draws": _draws,
    "empirical": _empirical,
}
