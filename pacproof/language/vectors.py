"""Reads what is done with vectors. One of real^2 is a pair, and one of real^d a function; both go by coordinates."""

from collections.abc import Callable, Sequence
from functools import reduce

from pacproof.kernel import types
from pacproof.kernel.terms import ZERO, Term, make, number
from pacproof.kernel.types import REAL
from pacproof.language import sets
from pacproof.language.binders import candidates
from pacproof.language.dimensions import VECTOR, Shape, sizes, within, zero_vector
from pacproof.language.scope import Mismatch, Scope
from pacproof.language.syntax import Node


def is_vector(term: Term, scope: Scope) -> bool:
    if term.type == VECTOR:
        return bool(scope.setting.dimensions.of(term))
    return term.type != REAL and bool(types.dimension(term.type))


def zeros(scope: Scope) -> list[Term]:
    """What `0` may be, the number first."""
    return [zero for type_ in candidates(scope) if (zero := zero_vector(type_))]


def common_size(vectors: Sequence[Term], node: Node, scope: Scope) -> Term | None:
    """The dimension of them all, if any of them tells."""
    found = {size for vector in vectors for size in sizes(scope.setting.dimensions.of(vector))}
    if len(found) > 1:
        listed = " and ".join(sorted(scope.space_of(size) for size in found))
        raise Mismatch(f"{node.quoted} mixes vectors of {listed}", node.position)
    return next(iter(found), None)


def require_shape(argument: Term, wanted: Shape, node: Node, scope: Scope) -> None:
    """Of an argument for a parameter that was read as having these vectors."""
    shape = scope.setting.dimensions.of(argument)
    for path, size in wanted:
        found = sizes(within(shape, frozenset([(path, size)])))
        if path not in dict(shape) or (size and found - {size}):
            space = f" of {scope.space_of(size)}" if size else ""
            raise Mismatch(f"{node.quoted} is not surely a vector{space}, but is used as one", node.position)


def _dimension(vectors: Sequence[Term], node: Node, scope: Scope) -> Term:
    """Where none of them tells, it is that of the theorem's other vectors."""
    found = [size] if (size := common_size(vectors, node, scope)) else scope.sizes
    if len(found) != 1:
        raise _unclear(node)
    scope.setting.presumed += [] if size else [node]
    return found[0]


def _unclear(node: Node) -> Mismatch:
    return Mismatch(f"the dimension in {node.quoted} is not clear: give a type, as in `u : real^d`", node.position)


def require_one_dimension(scope: Scope) -> None:
    """Of a statement in which a dimension was presumed. Another may have been written since."""
    if scope.setting.presumed and len(scope.setting.dimensions.written) > 1:
        raise _unclear(scope.setting.presumed[0])


def by_coordinates(build: Callable[..., Term], vectors: Sequence[Term], node: Node, scope: Scope) -> Term:
    """The vector, or the number, whose every coordinate is built from theirs."""
    if vectors[0].type == REAL:
        return build(*vectors)
    if vectors[0].type != VECTOR:
        values = [build(*column) for column in zip(*map(sets.coordinates, vectors), strict=True)]
        return reduce(lambda rest, value: make("pair", value, rest), reversed(values))
    result = sets.where(REAL, lambda place: build(*(make("app", vector, place) for vector in vectors)))
    return scope.setting.dimensions.note(result, frozenset([((), common_size(vectors, node, scope))]))


def number_or_vector(scope: Scope, node: Node) -> Term:
    term = scope.term(node)
    return term if is_vector(term, scope) else scope.fitted(term, REAL, node)


def _alike(left: Term, right: Term, nodes: Sequence[Node], scope: Scope) -> list[Term]:
    if left is ZERO:
        return [scope.fitted(left, right.type, nodes[0]), right]
    if left.type == REAL and right.type != REAL:
        raise scope.mismatch(right, "a number", nodes[1])
    if right.type != left.type and right is not ZERO:
        raise scope.mismatch(right, "a vector of the same space", nodes[1])
    return [left, scope.fitted(right, left.type, nodes[1])]


def combined(op: str, left: Term, right: Term, nodes: Sequence[Node], scope: Scope) -> Term:
    """`nodes` has the two operands and the whole."""
    if op in ("add", "sub"):
        return by_coordinates(lambda a, b: make(op, a, b), _alike(left, right, nodes, scope), nodes[2], scope)
    if right.type == REAL:
        return by_coordinates(lambda a: make(op, a, right), [left], nodes[2], scope)
    if op == "div" or left.type != REAL:
        advice = "; the product of two vectors is `dot(u, v)`" * (op == "mul")
        raise Mismatch(f"{nodes[1].quoted} is a vector, but a number is needed here{advice}", nodes[1].position)
    return by_coordinates(lambda b: make(op, left, b), [right], nodes[2], scope)


def dot(left: Term, right: Term, node: Node, scope: Scope) -> Term:
    left, right = _alike(left, right, (node.parts[1], node.parts[-1]), scope)
    if left.type == VECTOR:
        return make("dot", _dimension([left, right], node, scope), left, right)
    products = [make("mul", *pair) for pair in zip(sets.coordinates(left), sets.coordinates(right), strict=True)]
    return reduce(lambda total, part: make("add", total, part), products)


def norm(vector: Term, node: Node, scope: Scope) -> Term:
    if vector.type == VECTOR:
        return make("norm", _dimension([vector], node, scope), vector)
    return make("abs", vector) if vector.type == REAL else make("sqrt", dot(vector, vector, node, scope))


def coordinate(vector: Term, place: Term, node: Node, scope: Scope) -> Term:
    """At a place that is no numeral. One that ranges over 1..d needs no check."""
    if vector.type == VECTOR:
        size = _dimension([vector], node, scope)
    else:
        *others, last = sets.coordinates(vector)
        size = number(len(others) + 1)

        def chosen(axis: Term) -> Term:
            cases = [(make("eq", axis, number(k)), value) for k, value in enumerate(others, 1)]
            return reduce(lambda rest, case: make("ite", *case, rest), reversed(cases), last)

        vector = sets.where(REAL, chosen)
    is_in_range = scope.setting.dimensions.places.get(place) is size
    return make("app", vector, place) if is_in_range else make("coordinate", size, vector, place)
