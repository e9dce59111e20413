"""Which terms are vectors, and of what dimension. A type does not tell: a vector of real^d is a function on numbers."""

from collections.abc import Iterable, Iterator
from functools import reduce

from pacproof.kernel import types
from pacproof.kernel.terms import ONE, TRUE, ZERO, Term, binder, make
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets
from pacproof.notation.forms import VECTOR as VECTOR

ZERO_VECTOR = binder(REAL, ZERO)
_SIDES = ("first", "second")

# The vectors that a term is, holds or gives: the way to each through pairs, and its dimension if that is settled.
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


def _joined(shapes: Iterable[Shape]) -> Shape:
    return NO_VECTOR.union(*shapes)


def _way(part: Term, whole: Term) -> Path | None:
    """The path to it, if it is a part, an entry or a value of the whole."""
    way: Path = ()
    while part is not whole:
        if part.op not in (*_SIDES, "app", "at"):
            return None
        way, part = (part.op, *way) if part.op in _SIDES else way, part.args[0]
    return way


def _opened(function: Term) -> tuple[Term, Term]:
    name = sets.fresh(function.type.args[0])
    return name, make("app", function, name)


class Dimensions:
    """The shape of each name, from which that of any term follows.

    `written` has each d of a `real^d` so far, and `places` the end of each name that ranges over some 1..d.
    `guessed` has the names with no type that were taken for vectors because the theorem's points are.
    """

    def __init__(self) -> None:
        self.written: dict[Term, None] = {}
        self.places: dict[Term, Term] = {}
        self.guessed: set[Term] = set()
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
        last = guard.args[-1] if guard.op == "and" else guard
        if name.type == REAL and last.op == "le" and guard is sets.has(sets.integer_range(ONE, last.args[1]), name):
            self.places[name] = last.args[1]
        if self.written and (shape := self._stated(guard, name)):
            self.note(name, shape)
            self.written |= dict.fromkeys(sorted(sizes(shape), key=lambda size: size.key))

    def of(self, term: Term) -> Shape:
        if not self.written or not any(True for _ in paths(term.type)):
            return NO_VECTOR
        if term not in self._known:
            self._known[term] = self._by_form(term)
        return self._known[term]

    def _by_form(self, term: Term) -> Shape:
        if term.op in _SIDES:
            return _part(self.of(term.args[0]), term.op)
        if term.op in ("pair", "product"):
            return _joined(_at((side,), self.of(part)) for side, part in zip(_SIDES, term.args, strict=True))
        if term.op in ("app", "at", "weighted"):
            return self.of(term.args[0])
        if term.op != "lambda":
            return _joined(map(self.of, term.args))
        name, body = _opened(term)
        if sets.is_set(term.type):
            return self._stated(body, name)
        return self._read_at(body, name) if term.type == VECTOR else self.of(body)

    def _read_at(self, value: Term, place: Term) -> Shape:
        """That of the vectors whose coordinates at this place go into the value."""
        found, seen, pending = NO_VECTOR, set[Term](), [value]
        while pending:
            if place not in (part := pending.pop()).free or part in seen:
                continue
            seen.add(part)
            if part.op == "app" and part.args[1] is place and part.args[0].type == VECTOR:
                found |= self.of(part.args[0])
            elif part.op in ("sum", "average", "expect"):
                member, body = _opened(part.args[1])
                self.note(member, self.of(part.args[0]))
                pending.append(body)
            elif part.op in ("add", "sub", "neg", "mul", "div", "ite"):
                pending += part.args[part.op == "ite" :]
        return found

    def _stated(self, formula: Term, name: Term) -> Shape:
        """What the formula says of the name's shape."""
        if name not in formula.free or not any(True for _ in paths(name.type)):
            return NO_VECTOR
        match formula.op, formula.args:
            case "and" | "or", parts:
                return _joined(self._stated(part, name) for part in parts)
            case "has_dimension", (part, size) if (way := _way(part, name)) is not None:
                return frozenset([(way, size)])
            case "app" | "drawn", (members, part) if (way := _way(part, name)) is not None:
                return _at(way, self.of(members))
            case "eq", (left, right) if left.op == "mass" and right is ONE:
                way = _way(left.args[0], name)
                return NO_VECTOR if way is None else _at(way, self.of(left.args[1]))
            case "eq", (left, right) if (way := _way(left, name)) is not None and name not in right.free:
                return _at(way, self.of(right))
            case "forall" | "exists", (function,):
                return self._stated_inside(*_opened(function), name)
        return NO_VECTOR

    def _stated_inside(self, member: Term, body: Term, name: Term) -> Shape:
        """Under a quantifier, which may range over the members of the name."""
        guard, claim = (body.args[0], body.args[-1]) if body.op in ("implies", "and") else (TRUE, body)
        is_member = body.op == "implies" and guard.op in ("app", "drawn") and guard.args[1] is member
        if is_member and (way := _way(guard.args[0], name)) is not None:
            return _at(way, self._stated(claim, member))
        self.note(member, self._stated(guard, member))
        return self._stated(claim, name)
