"""The names that every theorem may use, and that a name of the user's hides."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any, NamedTuple

from pacproof.kernel import types
from pacproof.kernel.signature import SIGNATURE
from pacproof.kernel.terms import FALSE, ONE, TRUE, Term, make, number
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.language import sets, vectors
from pacproof.language.scope import Mismatch, Scope
from pacproof.language.syntax import Node
from pacproof.notation.operators import NOTATION

Parameter = Callable[[Scope, Node], Term]
NUMBER, SET, SAMPLE, ANY = Scope.number, Scope.set, Scope.sample, Scope.term


class Function(NamedTuple):
    """How each argument is read, and how the term is built. With `repeats`, `f(a, b, c)` is `f(f(a, b), c)`.

    One that `is_of_vectors` is also given the call and its scope, which tell the dimension.
    """

    parameters: tuple[Parameter, ...]
    build: Callable[..., Term]
    repeats: bool = False
    is_of_vectors: bool = False

    def apply(self, arguments: list[Any]) -> Term:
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


def logarithm(value: Term, base: Term) -> Term:
    return make("div", make("ln", value), make("ln", base))


def _mean(values: Term, function: Term) -> Term:
    if values.type.name == "sample":
        return make("average", values, function)
    return make("div", make("sum", values, function), make("card", values))


def _hits(sample: Term, region: Term) -> Term:
    places = sets.integer_range(ONE, make("length", sample))
    return make(
        "card", sets.where(REAL, lambda i: sets.both(sets.has(places, i), sets.has(region, make("at", sample, i))))
    )


# The kernel's operators, and then the names that are written out in terms of those.
FUNCTIONS: dict[str, Function] = {
    **{
        row.word: Function(tuple(map(_reader, SIGNATURE[op][:-1])), partial(make, op), row.repeats)
        for op, row in NOTATION.items()
        if row.word and not row.binds
    },
    "log": Function((NUMBER, NUMBER), logarithm),
    "log2": Function((NUMBER,), lambda x: logarithm(x, number(2))),
    "log10": Function((NUMBER,), lambda x: logarithm(x, number(10))),
    "hits": Function((SAMPLE, SET), _hits),
    "dot": Function((vectors.number_or_vector,) * 2, vectors.dot, is_of_vectors=True),
    "norm": Function((vectors.number_or_vector,), vectors.norm, is_of_vectors=True),
    "freq": Function((SAMPLE, SET), lambda sample, region: make("mass", make("empirical", sample), region)),
    "box": Function((_sample_part,), _box),
}

# Written `name(x in A : body)`. Each is given A and the function that takes x to the body.
BINDERS: dict[str, Callable[[Term, Term], Term]] = {
    **{row.word: partial(make, op) for op, row in NOTATION.items() if row.binds},
    "mean": _mean,
    "fun": lambda _, function: function,
}

# A type is the set of its values. Each entry is given the theorem's points.
CONSTANTS: dict[str, Callable[[Term], Term]] = {
    "e": lambda _: make("exp", ONE),
    "true": lambda _: TRUE,
    "false": lambda _: FALSE,
    "real": lambda _: sets.everything(REAL),
    "int": lambda _: sets.INTEGERS,
    "nat": lambda _: sets.NATURALS,
    "bool": lambda _: sets.everything(BOOL),
    "signs": lambda _: make("signs"),
    "point": lambda points: points,
    "set": sets.subsets,
    "class": lambda points: sets.subsets(sets.subsets(points)),
    "sample": sets.samples,
    "sequence": sets.samples,
    "vector": lambda _: sets.everything(types.fun(REAL, REAL)),
    "bits": lambda _: sets.everything(types.fun(REAL, BOOL)),
    "distribution": sets.distributions,
}

# Written `name of A` or `name on A`.
CONSTRUCTORS: dict[str, Callable[[Term], Term]] = {
    "set": sets.subsets,
    "class": lambda points: sets.subsets(sets.subsets(points)),
    "sample": sets.samples,
    "sequence": sets.samples,
    "distribution": sets.distributions,
}
