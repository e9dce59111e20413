"""What the operators of sums, sequences and expectation compute. Outside its domain each raises `Unknown`."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from pacproof.evaluator.models import Sample, Table, Unknown, Value, is_plain
from pacproof.evaluator.samples import Draws, probability
from pacproof.kernel.terms import Term
from pacproof.kernel.work import spend

if TYPE_CHECKING:
    from pacproof.evaluator.evaluation import Evaluator

MAX_LENGTH = 2000


def _count(evaluator: "Evaluator", value: Value, least: int = 0, most: int = MAX_LENGTH) -> int:
    count = evaluator.numbers.natural(value)
    if not least <= count <= most:
        raise Unknown("a count or a place is out of range")
    spend(count)
    return count


def _sequence(*entries: Value) -> Sample:
    if not all(map(is_plain, entries)):
        raise Unknown("the entries of a sequence cannot be told apart")
    return Sample(entries)


def _insert(evaluator: "Evaluator", sample: Value, place: Value, entry: Value) -> Value:
    before = _count(evaluator, place, 1, sample.length + 1) - 1
    return _sequence(*sample.draws[:before], entry, *sample.draws[before:])


def _tabulate(evaluator: "Evaluator", size: Value, function: Value) -> Value:
    return _sequence(*(evaluator.call(function, Fraction(i + 1)) for i in range(_count(evaluator, size))))


def _expect(evaluator: "Evaluator", law: Value, function: Value) -> Value:
    def value(point: Value) -> Value:
        return evaluator.call(function, point)

    def note(sample: Value) -> bool:
        if not evaluator.among(levels, value(sample)):
            levels.append(value(sample))
        return False

    def chance(level: Value) -> Value:
        return probability(law, lambda sample: evaluator.equal(value(sample), level), evaluator.numbers)

    if isinstance(law, Draws):
        levels: list[Value] = []
        probability(law, note, evaluator.numbers)
        weighted = [(level, chance(level)) for level in levels]
    else:
        weighted = [(value(point), mass) for point, mass in law.masses if mass]
    return evaluator.numbers.total([evaluator.numbers.apply("mul", *pair) for pair in weighted])


def _plainly_bounded(body: Term) -> bool:
    spend(1)
    if body.op == "mass" or all(name.data for name in body.loose):
        return True
    return body.op in ("add", "sub", "mul", "neg", "abs", "ite") and all(map(_plainly_bounded, body.args[-2:]))


def _bounded(evaluator: "Evaluator", function: Value) -> bool:
    if isinstance(function, Table) or evaluator.model.universe(function.domain):
        return True
    if not _plainly_bounded(function.term.args[0]):
        raise Unknown("the function is not known to be bounded")
    return True


MEANINGS: dict[str, Callable[..., Value]] = {
    "sum": lambda evaluator, members, f: evaluator.numbers.total(
        [evaluator.call(f, member) for member in evaluator.members(members)]
    ),
    "at": lambda evaluator, sample, place: sample.draws[_count(evaluator, place, 1, sample.length) - 1],
    "insert": _insert,
    "tabulate": _tabulate,
    "expect": _expect,
    "bounded": _bounded,
}
