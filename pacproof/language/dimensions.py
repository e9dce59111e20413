"""Which terms are vectors, and of what dimension. A type does not tell: a vector of real^d is a function on numbers."""

from collections.abc import Iterator
from functools import reduce

from pacproof.kernel import types
from pacproof.kernel.terms import ONE, ZERO, Term, binder, make
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets

VECTOR = types.fun(REAL, REAL)
ZERO_VECTOR = binder(REAL, ZERO)
_SCALARS = ("dot", "norm", "coordinate", "length", "card", "mass")


def zero_vector(type_: Type) -> Term | None:
    if type_ == VECTOR:
        return ZERO_VECTOR
    size = types.dimension(type_)
    return reduce(lambda rest, _: make("pair", ZERO, rest), range(size - 1), ZERO) if size else None


def euclidean(size: Term) -> Term:
    return sets.where(VECTOR, lambda vector: make("has_dimension", vector, size))


class Dimensions:
    """For each name, the dimensions of the vectors that it is, holds or gives. Of 0 there is none to know.

    `space` has the theorem's points, if they are such vectors. `places` has each name that ranges over some 1..d.
    """

    def __init__(self) -> None:
        self.space: Term | None = None
        self.places: dict[Term, Term] = {}
        self.written: dict[Term, None] = {}
        self._known: dict[Term, frozenset[Term]] = {ZERO_VECTOR: frozenset()}

    def note(self, term: Term, sizes: frozenset[Term] | None) -> Term:
        if sizes is not None:
            self._known[term] = sizes
        return term

    def declare(self, name: Term, guard: Term) -> None:
        """Of a new name, by what is said of it."""
        last = guard.args[-1] if guard.op == "and" else guard
        if name.type == REAL and last.op == "le" and guard is sets.has(sets.integer_range(ONE, last.args[1]), name):
            self.places[name] = last.args[1]
        if self.written:
            self.note(name, _joined(self._stated(guard)))

    def of(self, term: Term) -> frozenset[Term] | None:
        """None if no vector goes into its value."""
        if term in self._known or not self.written:
            return self._known.get(term) if self.written else None
        if term.op in _SCALARS or (term.type == types.BOOL and term.op != "app"):
            return _joined(self._stated(term)) if term.type == types.BOOL else None
        parts = term.args[:1] if term.op in ("app", "at") else term.args[1:] if term.op == "ite" else term.args
        return _joined(map(self.of, parts))

    def _stated(self, formula: Term) -> Iterator[frozenset[Term] | None]:
        if formula.op == "has_dimension":
            yield None if formula.args[1].reach else frozenset([formula.args[1]])
        elif formula.op == "app":
            yield self.of(formula.args[0])
        elif formula.op == "eq" and formula.args[0].type != types.BOOL:
            is_law = formula.args[0].op == "mass"
            yield from map(
                self.of, formula.args[0].args[1:] if is_law else formula.args * (formula.args[0].type == VECTOR)
            )
        elif formula.op in ("and", "or", "forall", "exists", "lambda", "implies"):
            for part in formula.args[formula.op == "implies" :]:
                yield from self._stated(part) if part.type == types.BOOL or part.op == "lambda" else [self.of(part)]


def _joined(found: Iterator[frozenset[Term] | None]) -> frozenset[Term] | None:
    known = [sizes for sizes in found if sizes is not None]
    return frozenset().union(*known) if known else None
