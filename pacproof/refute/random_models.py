"""Small random models, for any types and operators that the exact evaluator knows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import cycle, islice
from random import Random

from pacproof.evaluator.evaluation import Exhausted
from pacproof.evaluator.models import Distribution, Model, Sample, Table, Unknown, Value, is_set
from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import FALSE, Term, conjunction, make, negate
from pacproof.kernel.terms import number as numeral
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.kernel.work import limited
from pacproof.refute.guide import guided
from pacproof.refute.problems import Problem, problems
from pacproof.refute.ranges import End, Range, ranges
from pacproof.refute.vectors import places, shaped

MAX_DRAWS = 5000
CANDIDATE_WORK = 1_000_000  # for a model that is likely to be a counterexample
_WORK = 20_000
_INTEGERS = [Fraction(n) for n in (0, 0, 1, 1, 1, 2, 2, 3, 4, 5, -1, -2)]
_NUMBERS = _INTEGERS + [Fraction(n) for n in ("1/2", "1/2", "1/3", "1/4", "3/4", "1/10", "9/10", "3/2", "-1/2", "10")]
_FAR = [Fraction(base) ** n for base, ns in [(2, (4, 10, 20)), (10, (3, 20, 100))] for k in ns for n in (k, -k)]
_FAR += [-number for number in _FAR[::3]]


def exact_value(term: Term, model: Model, work: int = _WORK) -> Value:
    """It raises `Unknown` if there is none."""
    try:
        value = guided(model, work).value(term)
    except (Rejected, Exhausted) as error:
        raise Unknown("the term has no known value") from error
    return _as_fraction(value, work) if isinstance(value, Term) else value


def _as_fraction(number: Term, work: int) -> Fraction | Term:
    """The simple fraction that it equals, if there is one, as for ln(8)/ln(2)."""
    with suppress(Unknown, Rejected, Exhausted):
        near = approximation(number)
        simple = near.limit_denominator(1000)
        if abs(simple - near) < 1e-15 and guided(Model({}), work).decide(make("eq", number, numeral(simple))):
            return simple
    return number


def approximation(number: Fraction | Term) -> Fraction:
    if isinstance(number, Fraction):
        return number
    arithmetic = Arithmetic(20)
    try:
        low = arithmetic.interval(arithmetic.value(number)).low
    except Rejected as error:
        raise Unknown("the number has no enclosure") from error
    if abs(low.adjusted()) > 1000:
        raise Unknown("the number is too large or too small for a fraction")
    return Fraction(low)


def dimension_in(size: Term, model: Model) -> int:
    """0 if it has no value."""
    with suppress(Unknown):
        return int(approximation(exact_value(size, model)))
    return 0


class ExactCheck:
    """The exact evaluator, with one allowance of work for many models, and at most `most` of it for each."""

    def __init__(self, statement: Term, work: int, most: int) -> None:
        self._statement, self.work, self._most = statement, work, most

    def refutes(self, model: Model) -> bool:
        if self.work <= 0:
            return False
        refuted = False
        with limited(self._most) as meter, suppress(TooLarge):
            refuted = guided(model, self._most).refutes(self._statement)
        self.work -= meter.spent + 20
        return refuted


class _Sampler:
    def __init__(self, random: Random, size: int, far: bool = False) -> None:
        self.random, self.size, self._far = random, size, far
        self._pools: dict[Type, list[Value]] = {}

    def member(self, type_: Type) -> Value:
        """One of a few values, so that the sets, samples and distributions of a model overlap."""
        if type_ in VARIABLES:
            return self.random.randrange(self.size)
        if type_ not in self._pools:
            self._pools[type_] = [self.value(type_) for _ in range(self.size + 1)]
        return self.random.choice(self._pools[type_])

    def members(self, type_: Type, count: int) -> list[Value]:
        return [self.member(type_) for _ in range(count)]

    def value(self, type_: Type) -> Value:
        random = self.random
        if type_ == BOOL:
            return random.random() < 0.5
        if type_ == REAL:
            return random.choice(_NUMBERS)
        if type_ in VARIABLES:
            return self.member(type_)
        if type_.name == "pair":
            return tuple(self.value(part) for part in type_.args)
        domain = type_.args[0]
        if type_.name == "sample":
            return Sample(tuple(self.members(domain, random.randrange(4))))
        if type_.name == "distribution":
            weights = {point: random.choice((1, 1, 2, 3)) for point in self.members(domain, self.size + 1)}
            return Distribution(tuple((p, Fraction(weight, sum(weights.values()))) for p, weight in weights.items()))
        if is_set(type_):
            return frozenset(self.members(domain, random.randrange(self.size + 2)))
        if (own := places(type_)) is not None:
            return Table(REAL, tuple((Fraction(place), self.value(REAL)) for place in own), Fraction(0))
        arguments = dict.fromkeys(self.members(domain, self.size + 2))
        return Table(domain, tuple((x, self.value(type_.args[1])) for x in arguments), self.value(type_.args[1]))

    def number(self, found: Range, model: Model, preferred: Fraction | None = None) -> Fraction:
        def values(ends: list[End]) -> list[tuple[Fraction, bool]]:
            return [(approximation(exact_value(end.term, model)), end.strict) for end in ends]

        lower, upper = values(found.lower), values(found.upper)
        options = list(_INTEGERS if found.integer else _NUMBERS) + ([] if preferred is None else [preferred])
        options += [Fraction(math.ceil(end) + step) for end, _ in lower for step in (0, 1)]
        options += [Fraction(math.floor(end) - step) for end, _ in upper for step in (0, 1)]
        if not found.integer:
            options += [end for end, _ in lower + upper] + [(a + b) / 2 for a, _ in lower for b, _ in upper]
        if self._far:
            far = _FAR + [Fraction(math.ceil(end) * factor) for end, _ in lower for factor in (2, 10, 1000)]
            options = options[-2:] + [x for x in far if x.denominator == 1 or not found.integer] + options[2::6]
        options = [x for x in options if all(end < x or (end == x and not strict) for end, strict in lower)]
        options = [x for x in options if all(x < end or (end == x and not strict) for end, strict in upper)]
        if not options:
            raise Unknown("the range is empty")
        if preferred is not None:
            return min(options, key=lambda x: abs(x - preferred))
        if (
            found.integer and self.size == 1 and not self._far
        ):  # integers are sizes, and the smallest models should stay cheap
            options = sorted(set(options), key=lambda x: (abs(x), x))[:2]
        return self.random.choice(options)


def random_model(planned: Mapping[Term, Range], random: Random, size: int, far: bool = False) -> Model | None:
    """Values within the ranges, with about `size` points in play. None if a choice led nowhere.

    With `far`, most numbers are very large or very small.
    """
    sampler = _Sampler(random, size, far)
    values: dict[Term, Value] = {}
    try:
        for name, found in planned.items():
            type_ = name.type
            if found.dimension:
                type_ = shaped(type_, dimension_in(found.dimension, Model(values, size)))
            if found.definition is None:
                values[name] = sampler.number(found, Model(values, size)) if type_ == REAL else sampler.value(type_)
                continue
            value = exact_value(found.definition, Model(values, size))
            if not isinstance(value, Fraction) or (name.type != REAL and not 0 <= value <= MAX_DRAWS):
                return None
            values[name] = value
            if name.type != REAL:
                points = sampler.members(type_.args[0], random.randint(1, size + 1))
                values[name] = Sample(tuple(random.choices(points, k=int(value))))
    except Unknown:
        return None
    return Model(values, size)


def repaired(model: Model, problem: Problem) -> Model | None:
    """The model with each number moved into its range, and each sample brought to its length by repeating draws."""
    sampler, values = _Sampler(Random(0), model.size), dict(model.values)
    try:
        for name, found in ranges(problem).items():
            old, now = values.get(name), Model(values, model.size)
            if found.definition is None:
                if isinstance(old, Fraction):
                    values[name] = sampler.number(found, now, old)
            elif not isinstance(new := exact_value(found.definition, now), Fraction):
                return None
            elif isinstance(old, Sample):
                values[name] = Sample(tuple(islice(cycle(old.draws), max(0, min(int(new), MAX_DRAWS)))))
            elif old is not None:
                values[name] = new
    except Unknown:
        return None
    return Model(values, model.size)


def random_models(problem: Problem, count: int, check: ExactCheck, far: bool = False) -> Iterator[Model]:
    """At most that many, and only while the check has work left."""
    planned, random = ranges(problem), Random(count)
    for attempt in range(count):
        if check.work > 0 and (model := random_model(planned, random, 1 + attempt % 4, far)):
            yield model


def tries_of_values(hypotheses: Sequence[Term], denied: Term = FALSE, tries: int = 200) -> Iterator[bool]:
    """For each try of a short search, whether its values meet them all and make `denied` false."""
    check = ExactCheck(negate(conjunction([*hypotheses, negate(denied)])), 3 * _WORK, _WORK // 2)
    yield from map(check.refutes, random_models(problems(denied, hypotheses)[0], tries, check))
