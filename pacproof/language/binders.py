"""Introducing names: `x, y in A`, `n : nat`, `eps > 0`, or a bare name whose type is inferred."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, product, takewhile
from typing import NamedTuple, TypeVar

from pacproof.kernel import types
from pacproof.kernel.terms import TRUE, Term
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets
from pacproof.language.limits import MAX_LISTED
from pacproof.language.scope import Binder, Mismatch, Place, Scope, is_empty
from pacproof.language.syntax import Node

R = TypeVar("R")
G = TypeVar("G")
_MAX_GUESSES = 512
_COST_OF_GUESS = 30  # in operators: nested names with no type multiply the guesses


class Bound(NamedTuple):
    variable: Term
    guard: Term


def is_binder(node: Node) -> bool:
    if node.kind == "relation":
        return len(node.parts) == 3 and node.parts[0].kind == "NAME" and node.parts[1].word != "~"
    return node.kind == "NAME"


def binders(nodes: Sequence[Node], domain: Node | None = None) -> list[Binder]:
    """A bare name shares the set or the comparison of the next name, as in `x, y in A` and `eps, delta > 0`."""
    if len(nodes) > MAX_LISTED:
        raise nodes[0].error(f"more than {MAX_LISTED} names are listed here, which is the limit")
    found = []
    place: Place = "type"
    for node in reversed(nodes):
        if node.kind == "declaration":
            node, *typed = node.parts
            if typed and node.kind != "NAME":
                raise node.error(f"expected a name before the colon, but found {node.quoted}")
            if typed:
                domain, place = typed[0], "type"
        if not is_binder(node):
            advice = "; for two bounds, write `x in {y : real : 0 < y < 1}`" * (node.kind == "relation")
            raise node.error(f"expected a name, as in `x`, `x in A` or `x > 0`, but found {node.quoted}{advice}")
        if node.kind == "NAME":
            found.append(Binder(node, domain, place=place))
        elif node.parts[1].word == "in":
            domain, place = node.parts[2], "domain"
            found.append(Binder(node.parts[0], domain))
        else:
            found.append(Binder(node.parts[0], None, node))
            domain = None
    return _sharing_comparisons(found[::-1])


def _sharing_comparisons(names: list[Binder]) -> list[Binder]:
    """In `x, y > x` the comparison is y's alone: it speaks of the names before it."""
    for place, binder in enumerate(names):
        if written := binder.comparison:
            bare = list(takewhile(lambda name: not (name.domain or name.comparison), reversed(names[:place])))
            mentioned = {node.word for node in written.parts[2].walk() if node.kind == "NAME"}
            if mentioned.isdisjoint(name.name.word for name in bare):
                names[place - len(bare) : place] = [
                    Binder(name, None, replace(written, parts=(name, *written.parts[1:])), shared=True)
                    for name, *_ in reversed(bare)
                ]
    return names


def candidates(scope: Scope, first: Type | None = None) -> list[Type]:
    """The types that a bare name may have, in the order in which they are tried."""
    space = scope.setting.space
    members = types.set_of(space)
    usual = [first or REAL, REAL, space, members, *scope.setting.types_seen]
    return list(dict.fromkeys([*usual, types.set_of(REAL), types.set_of(members), types.sample(space)]))


def note_type(type_: Type, scope: Scope) -> None:
    """Let inference try a type that the user has named, and its parts."""
    if type_ != types.BOOL and type_ not in scope.setting.types_seen:
        scope.setting.types_seen[type_] = None
        for part in type_.args:
            note_type(part, scope)


def parameter_types(expected: Type | None, count: int, scope: Scope) -> list[list[Type]]:
    """The types to try for the parameters of a function, which had best be of the `expected` type."""
    options = []
    for _ in range(count):
        first, expected = expected.args if expected and expected.name == "fun" else (None, None)
        options.append(candidates(scope, first))
    return options


def infer(options: Sequence[Sequence[G]], read: Callable[[tuple[G, ...]], R]) -> R:
    """Read with the first choice of types that fits. If none does, blame the one that got furthest."""
    failures = []
    for choice in islice(product(*options), _MAX_GUESSES):
        try:
            return read(choice)
        except Mismatch as mismatch:
            failures.append(mismatch)
    raise max(failures, key=lambda failure: failure.position or ())


def _superset(binder: Binder, scope: Scope) -> Term | None:
    """The A of `B subset A`, which gives B its type."""
    if not binder.comparison or binder.comparison.parts[1].word != "subset":
        return None
    larger = scope.set(binder.comparison.parts[2])
    return None if is_empty(larger) else larger


def _guard(binder: Binder, scope: Scope, is_optional: bool) -> Term:
    try:
        return scope.formula(binder.comparison) if binder.comparison else TRUE
    except Mismatch:
        if is_optional:
            return TRUE
        raise


def as_point(name: Term, scope: Scope) -> Term:
    """A name that is taken for a point, or for a set or a sample of them, has the dimension of the points."""
    points = scope.setting.points
    if scope.setting.dimensions.unsettled(name.type):
        scope.setting.dimensions.guessed.add(name)
    if not scope.setting.dimensions.of(points):
        return TRUE
    kinds = (points, sets.subsets(points), sets.subsets(sets.subsets(points)), sets.samples(points))
    return next((sets.has(kind, name) for kind in kinds if sets.member_type(kind) == name.type), TRUE)


def as_witness(name: Term, scope: Scope) -> Term:
    """The same for a name that a proof obtains. A wrong guess there changes no statement."""
    known = as_point(name, scope)
    scope.setting.dimensions.guessed.discard(name)
    return known


def as_parameter(name: Term, scope: Scope) -> Term:
    """Nothing is known of it, but it may be used as a vector."""
    scope.setting.dimensions.note(name, scope.setting.dimensions.unsettled(name.type))
    return TRUE


def bind(
    names: Sequence[Binder],
    scope: Scope,
    read: Callable[[list[Bound], Scope], R],
    options: Sequence[Sequence[Type]] | None = None,
    create: Callable[[Node, Type], Term] = lambda _, type_: sets.fresh(type_),
    bare: Callable[[Term, Scope], Term] = as_point,
) -> R:
    """Bring the names into scope and `read` what they govern.

    `options` are the types that each name with no set may have, and `bare` says what is known of such a name.
    """

    def attempt(all_share: bool, choice: tuple[Type, ...]) -> R:
        inner, found, guessed = scope, [], list[tuple[Node, bool]]()
        scope.setting.spend(_COST_OF_GUESS * (choice != first), names[0].name)
        for binder, guess in zip(names, choice, strict=True):
            members = inner.domain(binder.domain, binder.place) if binder.domain else None
            is_optional = binder.shared and not all_share
            larger = None if is_optional else _superset(binder, inner)
            name = create(binder.name, sets.member_type(members) if members else larger.type if larger else guess)
            if members or larger:
                note_type(name.type, scope)
            inner = inner.bind(binder.name.word, name)
            known = sets.has(members, name) if members else TRUE if larger else bare(name, inner)
            if name in scope.setting.dimensions.guessed:
                guessed.append((binder.name, known is not TRUE and len(inner.sizes) < 2))
            scope.setting.dimensions.declare(name, known)
            found.append(Bound(name, guard := sets.both(known, _guard(binder, inner, is_optional))))
            if larger:
                scope.setting.dimensions.declare(name, guard)
        result = read(found, inner)
        for unclear in [
            node for node, is_a_point in guessed if not is_a_point or scope.setting.dimensions.has_functions
        ]:
            advice = f"give it a type, as in `{unclear.text} : point` or `{unclear.text} : real^d`"
            raise unclear.error(f"the dimension of {unclear.quoted} is not clear: {advice}")
        return result

    options = options or [candidates(scope)] * len(names)
    options = [[REAL] if name.domain else option for name, option in zip(names, options, strict=True)]
    first = tuple(option[0] for option in options)
    # Where not all can share, those do whose type allows it: in `forall g, eps > 0: D(g) < eps`, g is a set.
    ways = [True, False] if any(name.shared for name in names) else [True]
    return infer([ways], lambda way: infer(options, partial(attempt, way[0])))


def quantified(quantifier: str, names: Sequence[Bound], body: Term) -> Term:
    for name, guard in reversed(names):
        body = sets.quantify(quantifier, name, guard, body)
    return body
