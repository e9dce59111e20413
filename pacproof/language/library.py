"""The names that every theorem may use, and that a name of the user's hides."""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from pacproof.kernel import types
from pacproof.kernel.signature import SIGNATURE
from pacproof.kernel.terms import FALSE, ONE, TRUE, Term, make, number
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.language import sets
from pacproof.language.scope import Mismatch, Scope
from pacproof.language.syntax import Node
from pacproof.notation.operators import NOTATION

Parameter = Callable[[Scope, Node], Term]
NUMBER, SET, SAMPLE, ANY = Scope.number, Scope.set, Scope.sample, Scope.term


class Function(NamedTuple):
    """How each argument is read, and how the term is built. With `repeats`, `f(a, b, c)` is `f(f(a, b), c)`."""

    parameters: tuple[Parameter, ...]
    build: Callable[..., Term]
    repeats: bool = False

    def apply(self, arguments: list[Term]) -> Term:
        return reduce(self.build, arguments) if self.repeats else self.build(*arguments)


def _reader(type_: Type) -> Parameter:
    return NUMBER if type_ == REAL else SET if sets.is_set(type_) else SAMPLE if type_.name == "sample" else ANY


def _sample_part(scope: Scope, node: Node) -> Term:
    """Only a finite set is sure to touch every side of the tightest box around it."""
    points = scope.set(node)
    if not scope.is_sample_part(points):
        raise Mismatch(
            f"`box` takes a part of the sample, such as `S inter c`; {node.quoted} is not one", node.position
        )
    if not types.dimension(sets.member_type(points)):
        raise Mismatch("`box` needs points with coordinates, as from a `distribution on real^2`", node.position)
    return points


def _box(points: Term) -> Term:
    def between(p: Term, axis: int) -> list[Term]:
        here = sets.coordinates(p)[axis]
        return [
            sets.some(points, lambda q: make("le", sets.coordinates(q)[axis], here)),
            sets.some(points, lambda q: make("le", here, sets.coordinates(q)[axis])),
        ]

    return sets.where(
        sets.member_type(points),
        lambda p: sets.both(*(side for axis in range(len(sets.coordinates(p))) for side in between(p, axis))),
    )


# The kernel's operators, and then the names that are written out in terms of those.
FUNCTIONS: dict[str, Function] = {
    **{
        row.word: Function(tuple(map(_reader, SIGNATURE[op][:-1])), partial(make, op), row.repeats)
        for op, row in NOTATION.items()
        if row.word and not row.binds
    },
    "log2": Function((NUMBER,), lambda x: make("div", make("ln", x), make("ln", number(2)))),
    "freq": Function((SAMPLE, SET), lambda sample, region: make("mass", make("empirical", sample), region)),
    "box": Function((_sample_part,), _box),
}

# Written `name(x in A : body)`. Each is given A and the function that takes x to the body.
BINDERS: dict[str, Callable[[Term, Term], Term]] = {
    **{row.word: partial(make, op) for op, row in NOTATION.items() if row.binds},
    "fun": lambda _, function: function,
}

# A type is the set of its values. Each entry is given the type of the theorem's points.
CONSTANTS: dict[str, Callable[[Type], Term]] = {
    "e": lambda _: make("exp", ONE),
    "true": lambda _: TRUE,
    "false": lambda _: FALSE,
    "real": lambda _: sets.everything(REAL),
    "int": lambda _: sets.INTEGERS,
    "nat": lambda _: sets.NATURALS,
    "bool": lambda _: sets.everything(BOOL),
    "point": sets.everything,
    "set": lambda space: sets.everything(types.set_of(space)),
    "class": lambda space: sets.everything(types.set_of(types.set_of(space))),
    "sample": lambda space: sets.everything(types.sample(space)),
    "sequence": lambda space: sets.everything(types.sample(space)),
    "vector": lambda _: sets.everything(types.fun(REAL, REAL)),
    "bits": lambda _: sets.everything(types.fun(REAL, BOOL)),
    "distribution": lambda space: sets.everything(types.distribution(space)),
}

# Written `name of A` or `name on A`.
CONSTRUCTORS: dict[str, Callable[[Term], Term]] = {
    "set": sets.subsets,
    "class": lambda points: sets.subsets(sets.subsets(points)),
    "sample": sets.samples,
    "sequence": sets.samples,
    "distribution": sets.distributions,
}
