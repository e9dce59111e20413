"""Making a counterexample easier to read: fewer points, fewer members, simpler numbers."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations
from math import ceil, floor, log10

from pacproof.evaluator.models import Distribution, Model, Sample, Table, Value, order
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL, VARIABLES, Type, dimension, sample
from pacproof.refute.vectors import VECTOR
from pacproof.refute.witnesses import mentioned

_ROUNDS, _FUNCTION_STEPS = 4, 8
_SHARES = [Fraction(1, 2), Fraction(1, 5), Fraction(1, 50)]


def is_possible(model: Model) -> bool:
    """Whether no sample has a draw of mass 0. A claim covers such samples too, but they convince a reader less."""
    heavy: dict[Type, set[Value]] = {}
    for name, law in model.values.items():
        if isinstance(law, Distribution):
            heavy.setdefault(sample(*name.type.args), set()).update(p for p, mass in law.masses if mass)
    return all(heavy[name.type].issuperset(value.seen) for name, value in model.values.items() if name.type in heavy)


def _moved(value: Value, type_: Type, space: Type, move: Callable[[Value], Value]) -> Value:
    """The value with each of its points moved. Points that meet are merged."""
    if type_ == space:
        return move(value)
    if isinstance(value, Distribution):
        masses: dict[Value, Fraction] = {}
        for point, mass in value.masses:
            target = _moved(point, type_.args[0], space, move)
            masses[target] = masses.get(target, 0) + mass
        return Distribution(tuple(masses.items()))
    if isinstance(value, Sample):
        return Sample(tuple(_moved(draw, type_.args[0], space, move) for draw in value.draws))
    if isinstance(value, frozenset):
        return frozenset(_moved(member, type_.args[0], space, move) for member in value)

    def both(pair: Value) -> Value:
        return tuple(_moved(part, own, space, move) for part, own in zip(pair, type_.args, strict=True))

    if isinstance(value, Table):
        return Table(value.domain, tuple(map(both, value.entries)), _moved(value.default, type_.args[1], space, move))
    return both(value) if isinstance(value, tuple) else value


def _merged(model: Model, space: Type, gone: Value, kept: Value) -> Model:
    def move(point: Value) -> Value:
        point = kept if point == gone else point
        return point - (point > gone) if space in VARIABLES else point

    values = {name: v if name.type == REAL else _moved(v, name.type, space, move) for name, v in model.values.items()}
    return Model(values, model.size - (space in VARIABLES))


def _with_heavier_atoms(model: Model) -> Iterator[Model]:
    """With a share of the mass spread over the points that were drawn."""
    for name, law in [(name, law) for name, law in model.values.items() if isinstance(law, Distribution)]:
        samples = [draws for other, draws in model.values.items() if other.type == sample(*name.type.args)]
        drawn = list(dict.fromkeys(point for draws in samples for point in draws.seen))
        for share in _SHARES if drawn else ():
            masses = {point: (1 - share) * mass for point, mass in law.masses}
            masses |= {point: masses.get(point, 0) + share / len(drawn) for point in drawn}
            yield Model({**model.values, name: Distribution(tuple(masses.items()))}, model.size)


def _spaces(type_: Type) -> list[Type]:
    return [type_] if type_ in VARIABLES else [space for part in type_.args for space in _spaces(part)]


def _with_fewer_points(model: Model) -> Iterator[Model]:
    spaces = list(dict.fromkeys(space for name in model.values for space in _spaces(name.type)))
    if not spaces and model.size > 1:
        yield Model(model.values)
    for kept, gone in combinations(range(model.size), 2) if spaces else ():
        values = model.values
        for space in spaces:  # which all have the same size
            values = _merged(Model(values, model.size), space, gone, kept).values
        yield Model(values, model.size - 1)
    for name, law in model.values.items():
        if isinstance(law, Distribution) and not spaces:
            points = [point for point, _ in law.masses]
            yield from (_merged(model, name.type.args[0], p, q) for p in points for q in points if p != q)


def _with_simpler_points(model: Model, law: Term, place: int) -> Iterator[Model]:
    space, point = law.type.args[0], model.values[law].masses[place][0]
    taken = [other for other, _ in model.values[law].masses]
    return (_merged(model, space, point, simpler) for simpler in _simpler(point, space) if simpler not in taken)


def _length(whole: int) -> float:
    """Of an integer as it is read, where zeros at the end count for little."""
    significant = whole
    for zeros in (10**200, 10**15, 10):
        while significant > zeros and significant % zeros == 0:
            significant //= zeros
    return log10(1 + significant) + log10(1 + whole) / 4


def _simpler_numbers(number: Fraction) -> Iterator[Fraction]:
    def size(x: Fraction) -> float:
        top = min(x, 1 - x).numerator if 0.9 < x < 1 else abs(x.numerator)  # 999/1000 reads as easily as 1/1000
        return _length(top) + _length(x.denominator) + (x < 0) / 4

    near = [Fraction(round(number * n) + step, n) for n in (1, 2, 3, 4, 5, 10, 100, 1000, 10**4) for step in (0, 1, -1)]
    if 0.9 < number < 1:
        near += [1 - gap for gap in _simpler_numbers(1 - number)]
    if number:  # one or two digits, for a number that is very large or very small
        unit = Fraction(10) ** floor(log10(abs(number.numerator)) - log10(number.denominator))
        near += [unit] + [
            rounded(number / step) * step for step in (10 * unit, unit, unit / 10) for rounded in (floor, ceil)
        ]
    options = dict.fromkeys([*map(Fraction, (0, 1, 2, 0.5, int(number / 2))), *near])
    return iter(sorted((option for option in options if size(option) < size(number)), key=size))


def _fewer(entries: tuple[Value, ...]) -> Iterator[tuple[Value, ...]]:
    """Without many at once, and then without each. A learner mostly matters on the samples of one length."""
    lengths = dict.fromkeys(argument.length for argument, _ in entries if isinstance(argument, Sample))
    for length in lengths if len(lengths) > 1 else ():
        yield tuple(entry for entry in entries if entry[0].length == length)
    for width in dict.fromkeys([len(entries), len(entries) // 2, 1]):
        yield from (entries[:start] + entries[start + width :] for start in range(0, len(entries), width or 1) if width)


def _simpler(value: Value, type_: Type) -> Iterator[Value]:
    if type_ == REAL:
        yield from _simpler_numbers(value)
    elif isinstance(value, tuple):
        yield from ((simpler, value[1]) for simpler in _simpler(value[0], type_.args[0]))
        yield from ((value[0], simpler) for simpler in _simpler(value[1], type_.args[1]))
    elif isinstance(value, frozenset):
        members = sorted(value, key=order)
        yield from (value - {member} for member in members)
        for member in members if type_.args[0].name == "fun" else ():
            yield from (value - {member} | {simpler} for simpler in _simpler(member, type_.args[0]))
    elif isinstance(value, Sample) and type_.args[0].name == "fun":
        for draw in value.seen:
            for simpler in _simpler(draw, type_.args[0]):
                yield Sample(tuple(simpler if other == draw else other for other in value.draws))
    elif isinstance(value, Distribution):
        points, masses = zip(*value.masses, strict=True)
        for scale in [
            n for n in (2, 3, 4, 5, 6, 8, 10, 20, 100, 1000, 10**4) if n < max(m.denominator for m in masses)
        ]:
            weights = [max(round(mass * scale), mass > 0) for mass in masses]
            yield Distribution(tuple((p, Fraction(w, sum(weights))) for p, w in zip(points, weights, strict=True)))
    elif isinstance(value, Table):
        yield from (Table(value.domain, entries, value.default) for entries in _fewer(value.entries))
        yield from (Table(value.domain, value.entries, simpler) for simpler in _simpler(value.default, type_.args[1]))
        for place, (argument, result) in enumerate(value.entries):
            for simpler in _simpler(result, type_.args[1]):
                entries = (*value.entries[:place], (argument, simpler), *value.entries[place + 1 :])
                yield Table(value.domain, entries, value.default)


def _cut(value: Value, type_: Type, size: Fraction) -> Value:
    """With each real function that may be a vector kept to its first coordinates."""

    def cut(function: Table) -> Table:
        entries = tuple(entry for entry in function.entries if entry[0] <= size)
        return function if function.default else Table(REAL, entries, function.default)

    return _moved(value, type_, VECTOR, cut)


def _with_simpler(model: Model, name: Term) -> Iterator[Model]:
    old = model.values[name]
    for new in _simpler(old, name.type):
        values = {**model.values, name: new}
        yield Model(values, model.size)
        if name.type == REAL and new.denominator == 1 and 0 <= new < old:
            # The number may be the size of a sample, which must then shrink with it.
            shorter = {
                other: Sample(tuple(value.draws[int(i * old / new)] for i in range(int(new))))
                for other, value in values.items()
                if isinstance(value, Sample) and value.length == old
            }
            yield from [Model(values | shorter, model.size)] if shorter else []
            # Or it may be a dimension.
            cut = {other: _cut(value, other.type, new) for other, value in values.items()}
            yield from [Model(cut | shorter, model.size)] if cut != values else []


def _on_a_grid(model: Model, positions: set[Term]) -> Iterator[Model]:
    """With each coordinate, and each number that coordinates are compared with, replaced by its rank."""

    def ranked(point: Value) -> Value:
        return tuple(map(ranked, point)) if isinstance(point, tuple) else Fraction(bisect_left(marks, point))

    def coordinates(point: Value) -> list[Fraction]:
        return [point[0], *coordinates(point[1])] if isinstance(point, tuple) else [point]

    for space in [type_ for type_ in mentioned(model) if (dimension(type_) or 0) > 1][:1]:
        numbers = {name: value for name, value in model.values.items() if name in positions and name.type == REAL}
        marks = sorted({*numbers.values(), *(x for point in mentioned(model)[space] for x in coordinates(point))})
        if any(mark.denominator > 1 or abs(mark) > 9 for mark in marks):
            values = {name: _moved(value, name.type, space, ranked) for name, value in model.values.items()}
            yield Model(values | {name: ranked(value) for name, value in numbers.items()}, model.size)


def shrunk(model: Model, positions: set[Term], refutes: Callable[[Model], bool]) -> Model:
    """`refutes` ends the shrinking by saying no to everything once its work is spent."""

    def will_do(other: Model) -> bool:
        return is_possible(other) >= is_possible(model) and refutes(other)

    model = next(filter(will_do, _on_a_grid(model, positions)), model)
    for _ in range(_ROUNDS):
        start = model
        if not is_possible(model):
            model = next(filter(will_do, _with_heavier_atoms(model)), model)
        while fewer := next(filter(will_do, _with_fewer_points(model)), None):
            model = fewer
        for name in model.values:
            for _ in range(_FUNCTION_STEPS if name.type.name == "fun" else 1):
                if (simpler := next(filter(will_do, _with_simpler(model, name)), None)) is None:
                    break
                model = simpler
            for place in range(len(model.values[name].masses) if name.type.name == "distribution" else 0):
                model = next(filter(will_do, _with_simpler_points(model, name, place)), model)
        if model is start:
            break
    return model
