"""Which terms are vectors, and of what dimension. A type does not tell: a vector of real^d is a function on numbers."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce

from pacproof.kernel import types
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.terms import FALSE, ONE, TRUE, ZERO, Term, binder, bound, make, parts
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets
from pacproof.notation.forms import VECTOR as VECTOR

ZERO_VECTOR = binder(REAL, ZERO)
_SIDES = ("first", "second")

# The vectors that a term surely is, holds or gives: the way to each through pairs, and its dimension if settled.
Path = tuple[str, ...]
Shape = frozenset[tuple[Path, Term | None]]
NO_VECTOR: Shape = frozenset()


def zero_vector(type_: Type) -> Term | None:
    if type_ == VECTOR:
        return ZERO_VECTOR
    size = types.dimension(type_)
    return reduce(lambda rest, _: make("pair", ZERO, rest), range(size - 1), ZERO) if size else None


def euclidean(size: Term) -> Term:
    return sets.where(VECTOR, lambda vector: make("has_dimension", vector, size))


def sizes(shape: Shape) -> set[Term]:
    return {size for _, size in shape if size}


def paths(type_: Type) -> Iterator[Path]:
    """Where a value of the type has room for a vector."""
    if type_ == VECTOR:
        yield ()
    elif type_.name == "pair":
        yield from ((side, *path) for side, part in zip(_SIDES, type_.args, strict=True) for path in paths(part))
    elif type_.args:
        yield from paths(type_.args[0 if sets.is_set(type_) else -1])


def has_shape(value: Term, shape: Shape) -> Term:
    """That the vectors in a point, or in the entries of a sequence, have their dimensions."""
    if value.type.name == "pair":
        return sets.both(*(has_shape(make(side, value), _part(shape, side)) for side in _SIDES))
    if value.type.name == "sample":
        places = sets.integer_range(ONE, make("length", value))
        return sets.every(places, lambda place: has_shape(make("at", value, place), shape))
    known = sizes(shape)
    return make("has_dimension", value, *known) if value.type == VECTOR and len(known) == 1 else TRUE


def _part(shape: Shape, side: str) -> Shape:
    return frozenset((path[1:], size) for path, size in shape if path[:1] == (side,))


def _at(way: Path, shape: Shape) -> Shape:
    return frozenset(((*way, *path), size) for path, size in shape)


def _without(name: Term, shape: Shape) -> Shape:
    """A dimension that depends on a bound name means nothing outside its binder."""
    return frozenset((path, size) for path, size in shape if not (size and name in size.free))


def _joined(shapes: Iterable[Shape]) -> Shape:
    return NO_VECTOR.union(*shapes)


def within(shape: Shape, other: Shape) -> Shape:
    """Only where the other has a vector too."""
    return frozenset((path, size) for path, size in shape if path in dict(other))


def either(*shapes: Shape) -> Shape:
    """That of a value which has one of these."""
    return reduce(within, shapes, _joined(shapes))


def _whole(part: Term) -> Term:
    """That of which it is a part, an entry or a value."""
    while part.op in (*_SIDES, "app", "at"):
        part = part.args[0]
    return part


def _way(part: Term, whole: Term, over: Collection[Term]) -> Path | None:
    """The path to it, if it is a part of the whole, or its entry or value at just the names that it ranges `over`."""
    way: Path = ()
    places: list[Term] = []
    while part is not whole:
        if part.op not in (*_SIDES, "app", "at"):
            return None
        places += part.args[1:]
        way, part = (part.op, *way) if part.op in _SIDES else way, part.args[0]
    return way if len(places) == len(over) and set(places) == set(over) else None


def measured_in(function: Term) -> Shape:
    """The shape that a function takes its parameter to have, where that goes into `dot` or `norm`."""
    name, body = _opened(function)
    coordinate = make("app", name, bound(0, REAL))
    return frozenset(
        ((), None if part.args[0].reach else part.args[0])
        for part in parts(body)
        if part.op in ("dot", "norm")
        and any(vector is name or (vector.op == "lambda" and coordinate in parts(vector)) for vector in part.args[1:])
    )


def _opened(function: Term) -> tuple[Term, Term]:
    name = sets.fresh(function.type.args[0])
    return name, make("app", function, name)


def _last_place(guard: Term, name: Term) -> Term | None:
    """The d of `name in 1..d`."""
    last = guard.args[-1] if guard.op == "and" else guard
    is_range = name.type == REAL and last.op == "le" and guard is sets.has(sets.integer_range(ONE, last.args[1]), name)
    return last.args[1] if is_range else None


class Dimensions:
    """The shape of each name, from which that of any term follows.

    `written` has each d of a `real^d` so far, and `places` the end of each name that ranges over some 1..d.
    `said` has what the type of each fixed name says of it.
    `guessed` has the names with no type that may have been meant as vectors, and `has_functions` says whether
    a function on numbers that is no vector has been read.
    `unrestricted` has the functions whose values keep their shape at an argument that is no vector.
    """

    def __init__(self) -> None:
        self.written: dict[Term, None] = {}
        self.places: dict[Term, Term] = {}
        self.said: dict[Term, Term] = {}
        self.guessed: set[Term] = set()
        self.has_functions = False
        self.unrestricted: set[Term] = set()
        self._known: dict[Term, Shape] = {ZERO_VECTOR: frozenset([((), None)])}

    def note(self, term: Term, shape: Shape) -> Term:
        if term is not ZERO_VECTOR:
            self._known[term] = shape
        return term

    def unsettled(self, type_: Type) -> Shape:
        """That of a parameter with no argument to tell: it may be a vector of any dimension."""
        return frozenset((path, None) for path in paths(type_)) if self.written else NO_VECTOR

    def declare(self, name: Term, guard: Term) -> None:
        """Of a new name, by what is said of it."""
        if size := _last_place(guard, name):
            self.places[name] = size
        if self.written and (shape := self._stated(guard, name)):
            self.note(name, shape)
            self.written |= dict.fromkeys(sorted(sizes(shape), key=lambda size: size.key))

    def of(self, term: Term) -> Shape:
        if not self.written or not any(True for _ in paths(term.type)):
            return NO_VECTOR
        if term not in self._known:
            self._known[term] = self._by_form(term)
        return self._known[term]

    def declared(self, law: Term) -> Shape:
        """That of a draw, as far as the type of a fixed law gives it."""
        if law.op == "product":
            return _joined(_at((side,), self.declared(part)) for side, part in zip(_SIDES, law.args, strict=True))
        if law.op in ("draws", "independent"):
            return self.declared(law.args[0] if law.op == "draws" else _opened(law.args[1])[1])
        return self.of(law) if _whole(law).op == "var" else NO_VECTOR

    def _by_form(self, term: Term) -> Shape:
        if (whole := _whole(term)).op == "defined":
            return self.of(unfolded(term))
        if term.op in _SIDES:
            return _part(self.of(term.args[0]), term.op)
        if term.op in ("pair", "product"):
            return _joined(_at((side,), self.of(part)) for side, part in zip(_SIDES, term.args, strict=True))
        if term.op == "app" and term.args[1].type == VECTOR and not self.of(term.args[1]):
            return self.of(term.args[0]) if whole in self.unrestricted else NO_VECTOR
        if term.op in ("app", "at", "weighted"):
            return self.of(term.args[0])
        if term.op == "iterate":
            return self._kept(self.of(term.args[1]), _opened(term.args[2])[1])
        if term.op != "lambda":
            return either(*(self.of(arg) for arg in term.args if any(True for _ in paths(arg.type))))
        name, body = _opened(term)
        if sets.is_set(term.type):
            return self._stated(body, name)
        if term.type == VECTOR:
            return self._read_at(body, name, {})
        self.note(name, self.unsettled(name.type))
        return self.of(body)

    def _kept(self, start: Shape, step: Term) -> Shape:
        """What any number of steps leave of the shape."""
        last, following = _opened(step)
        self.note(last, start)
        joint = either(start, self.of(following))
        return joint if within(start, joint) == start else self._kept(within(start, joint), step)

    def _read_at(self, value: Term, place: Term, seen: dict[Term, Shape]) -> Shape:
        """That of the function with this value at this place. It is a vector only if it is 0 outside some 1..d."""
        if value in seen:
            return seen[value]
        found = NO_VECTOR
        match value.op, value.args:
            case "num", _ if value is ZERO:
                found = self.of(ZERO_VECTOR)
            case "app", (vector, argument) if argument is place:
                found = self.of(vector)
            case "sum" | "average" | "expect", (members, function):
                member, body = _opened(function)
                self.note(member, self.of(members))
                found = self._read_at(body, place, seen)
            case "ite", (test, _, other) if other is ZERO and (size := _last_place(test, place)) in self.written:
                found = frozenset([((), size)])
            case "add" | "sub" | "ite", (*_, left, right):
                found = either(self._read_at(left, place, seen), self._read_at(right, place, seen))
            case "mul", factors:
                found = _joined(self._read_at(factor, place, seen) for factor in factors)
            case "neg" | "div", (first, *_):
                found = self._read_at(first, place, seen)
        seen[value] = found
        return found

    def _stated(self, formula: Term, name: Term, over: tuple[Term, ...] = ()) -> Shape:
        """What the formula says of the name's shape, if it holds for all values of the names `over`."""
        if formula is FALSE and not over:
            return self.unsettled(name.type)
        if name not in formula.free or not any(True for _ in paths(name.type)):
            return NO_VECTOR
        match formula.op, formula.args:
            case "and", operands:
                return _joined(self._stated(part, name, over) for part in operands)
            case "or", operands:
                return either(*(self._stated(part, name, over) for part in operands))
            case "has_dimension", (part, size) if (way := _way(part, name, over)) is not None:
                return frozenset([(way, size)])
            case "app" | "drawn", (members, part) if (way := _way(part, name, over)) is not None:
                return _at(way, self.of(members))
            case "eq", (left, right) if left.op == "mass" and right is ONE:
                way = _way(left.args[0], name, over)
                return NO_VECTOR if way is None else _at(way, self.of(left.args[1]))
            case "eq", (left, right) if (way := _way(left, name, over)) is not None and name not in right.free:
                return _at(way, self.of(right))
            case "forall", (function,):
                return self._stated_of_all(*_opened(function), name, over)
            case "exists", (function,):
                member, body = _opened(function)
                guards = body.args[:-1] if body.op == "and" else ()
                self.note(member, self._stated(sets.both(*guards), member))
                return _without(member, self._stated(body, name, over))
        return NO_VECTOR

    def _stated_of_all(self, member: Term, body: Term, name: Term, over: tuple[Term, ...]) -> Shape:
        """Under `forall`, which may range over the members of the name, or over its arguments."""
        guard, claim = body.args if body.op == "implies" else (TRUE, body)
        is_member = guard.op in ("app", "drawn") and guard.args[1] is member
        if is_member and (way := _way(guard.args[0], name, over)) is not None:
            return _at(way, _without(member, self._stated(claim, member)))
        if not self.of(self.note(member, self._stated(guard, member))) and member.type == VECTOR:
            self.unrestricted.add(name)
        return _without(member, self._stated(claim, name, (*over, member)))
