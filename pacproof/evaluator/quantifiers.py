"""Quantifiers are settled by case analysis. A guide proposes the cases, and nothing that it says is taken on trust.

Each kind of split covers its whole type, whatever it lists. A case is one value, or one that stands for many and at
least one. An outcome at such a case holds at each of the many, since any operation that would tell them apart is
unknown. So a poor split loses an answer, and cannot give a wrong one.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pacproof.evaluator.cells import Affine, Cell, Enclosure, Linear, has_a_value
from pacproof.evaluator.models import (
    Closure,
    Distribution,
    Model,
    Other,
    Sample,
    Table,
    Truth,
    Unknown,
    Value,
    attempt,
    is_set,
    some,
    subsets,
)
from pacproof.evaluator.samples import Summary, over_samples
from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.kernel.work import spend

Property = Callable[[Value], Truth]
_MANY = object()


class Everything(NamedTuple):
    """Each value of a finite type."""


class Listed(NamedTuple):
    """These values, and any other. With `witnesses`, that last case is left unknown."""

    values: Sequence[Value]
    witnesses: bool = False


class Subsets(NamedTuple):
    """The subsets of these members, and any set with some other member, whose cases are `outside`."""

    members: Sequence[Value]
    outside: Sequence["Split"]


class Cuts(NamedTuple):
    """These numbers in ascending order, and the cells between them. A cell with no outcome gets `finer` cuts."""

    points: Sequence[Affine]
    finer: Callable[[Cell], Sequence[Affine]]


class Parts(NamedTuple):
    """The cases of a pair's first part, and in each of them those of its second."""

    first: Sequence["Split"]
    second: Sequence["Split"]


class Length(NamedTuple):
    """Samples of any other length, and those of this one: from `points` to begin with, or by the cases of each draw."""

    size: int
    points: Sequence[Value]
    draw: Sequence["Split"]


Split = Everything | Listed | Subsets | Cuts | Parts | Length


def _is_possible(summary: Summary) -> bool:
    """Whether some sample has these attributes."""
    known = vars(summary)
    length, seen, counts = known.get("length"), known.get("seen"), known.get("counts")
    if not isinstance(length, int) or length < 0 or "draws" in known:
        return False
    if counts is not None:
        numbers = [number for _, number in counts]
        if [point for point, _ in counts] != seen or sum(numbers) != length or min(numbers, default=1) < 1:
            return False
    return seen is None or min(length, 1) <= len(seen) <= length


def fits(value: Value, type_: Type, size: int, others: Collection[Other] = ()) -> bool:
    """Whether it is, or stands for, at least one value of that type, when an arbitrary space has `size` points.

    An `Other` may exclude every value, so it must be one of the `others` that a split has led to.
    """
    spend(1)
    parts: Iterable[tuple[Value, Type]] = ()
    match value, type_.name:
        case bool(), _:
            return type_ == BOOL
        case int(), _:
            return type_ in VARIABLES and 0 <= value < size
        case Fraction() | Linear(), _:
            return type_ == REAL and has_a_value(value)
        case Enclosure(), _:
            return type_ == REAL and value.low < value.high
        case Term(), _:
            return type_ == value.type == REAL and not (value.free or value.reach)
        case Other(), _ if value in others and value.type == type_:
            parts = [(value.part, type_.args[0])] if is_set(type_) and value.part is not None else []
        case Closure(), _ if value.term.op == "lambda" and value.term.type == type_:
            parts = [(value.scope[name.data], name.type) for name in value.term.loose]
        case (_, _), "pair":
            parts = zip(value, type_.args, strict=True)
        case Table(), "fun" if value.domain == type_.args[0]:
            parts = [(value.default, type_.args[1])]
            parts += [part for entry in value.entries for part in zip(entry, type_.args, strict=True)]
        case frozenset(), "fun" if is_set(type_):
            parts = [(member, type_.args[0]) for member in value]
        case Sample() | Summary(), "sample" if isinstance(value, Sample) or _is_possible(value):
            parts = [(point, type_.args[0]) for point in (value.seen if "seen" in dir(value) else ())]
        case Distribution(), "distribution":
            parts = [(point, type_.args[0]) for point, _ in value.masses]
        case _:
            return False
    return all(fits(*part, size, others) for part in parts)


def _throughout(cell: Cell, holds: Property) -> Truth:
    """The outcome in a cell, perhaps as one that its integers and its other numbers have in common."""
    if (outcome := holds(cell.variable)) is not None or "int" not in cell.uses:
        return outcome
    outcome = holds(Cell(cell.low, cell.high, is_whole=True).variable)
    return outcome if outcome is not None and outcome == holds(Cell(cell.low, cell.high, False).variable) else None


class Quantifiers:
    def __init__(self, model: Model, among: Callable[[Collection[Value], Value], bool]) -> None:
        self._model, self._among = model, among
        self._others: set[Other] = set()

    def exists(self, type_: Type, splits: Iterable[Split], holds: Property) -> Truth:
        """By the first split that tells."""
        for split in splits:
            if (found := attempt(some, (outcome for _, outcome in self._cases(type_, split, holds)))) is not None:
                return found
        return None

    def members(self, type_: Type, splits: Iterable[Split], holds: Property) -> list[Value]:
        """Every value with the property, perhaps more than once."""
        for split in splits:
            if isinstance(split, Parts) and type_.name == "pair":
                return [
                    (a, b)
                    for a in self.members(type_.args[0], split.first, self._with_a_second(type_, split, holds))
                    for b in self.members(type_.args[1], split.second, lambda b, a=a: holds((a, b)))  # type: ignore[misc]
                ]
            found = []
            for value, outcome in self._cases(type_, split, holds):
                if outcome is None or (outcome and value is _MANY):
                    break
                found += [value] if outcome else []
            else:
                return found
        raise Unknown("the set is not known to be finite")

    def _with_a_second(self, type_: Type, split: Parts, holds: Property) -> Property:
        return lambda a: self.exists(type_.args[1], split.second, lambda b: holds((a, b)))

    def _typed(self, values: Sequence[Value], type_: Type) -> tuple[Value, ...]:
        return tuple(value for value in values if fits(value, type_, self._model.size, self._others))

    def _other(self, type_: Type, excluded: tuple[Value, ...], part: Value = None) -> Other:
        self._others.add(other := Other(type_, excluded, part))
        return other

    def _cases(self, type_: Type, split: Split, holds: Property) -> Iterator[tuple[Value, Truth]]:
        """Cases that cover the type, each with its outcome."""
        match split, type_.name:
            case Everything(), _ if universe := self._model.universe(type_):
                yield from ((value, holds(value)) for value in universe)
            case Listed(values, witnesses), _:
                listed = self._typed(values, type_)
                yield from ((value, holds(value)) for value in listed)
                if (count := self._model.count(type_)) > 1 or not listed:
                    yield _MANY, None if witnesses or len(listed) >= count else holds(self._other(type_, listed))
            case Subsets(members, outside), _ if is_set(type_) and (
                every := subsets(self._typed(members, type_.args[0]))
            ):

                def escapes(member: Value) -> Truth:
                    is_listed = attempt(self._among, every[-1], member)
                    if is_listed is None:
                        return None
                    return False if is_listed else holds(self._other(type_, (*every,), member))

                yield from ((value, holds(value)) for value in every)
                yield _MANY, self.exists(type_.args[0], outside, escapes)
            case Cuts(points, finer), "real":
                pending = deque([(Cell(None, None), points)])
                while pending:
                    whole, points = pending.popleft()
                    points = [point for point in points if has_a_value(point)]
                    yield from ((point, holds(point)) for point in points)
                    for cell in [Cell(*ends) for ends in pairwise([whole.low, *points, whole.high])]:
                        if (outcome := _throughout(cell, holds)) is None and (points := finer(cell)):
                            pending.append((cell, points))
                        else:
                            yield _MANY, outcome
            case Parts(first, _), "pair":
                yield _MANY, self.exists(type_.args[0], first, self._with_a_second(type_, split, holds))
            case Length(int(size), _, _), "sample" if size >= 0:
                yield _MANY, self._some_sample(type_.args[0], split, holds)
                yield _MANY, holds(self._other(type_, (), self._other(REAL, (Fraction(size),))))
            case _:
                yield _MANY, None

    def _some_sample(self, space: Type, split: Length, holds: Property) -> Truth:
        if (whatever_is_drawn := holds(Summary(None, length=split.size))) is not None:
            return whatever_is_drawn
        universe = self._model.universe(space)
        if points := universe or self._typed(split.points, space):
            found = over_samples(points, split.size, lambda _, groups: some(holds(sample) for _, sample in groups))
            if found or universe:
                return found

        def extended(draws: tuple[Value, ...]) -> Truth:
            if len(draws) == split.size:
                return holds(Sample(draws))
            return self.exists(space, split.draw, lambda point: extended((*draws, point)))

        return extended(())
