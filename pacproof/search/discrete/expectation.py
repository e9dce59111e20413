"""The mean of a function, read from its form. A bound is a guess, which the search must confirm at every point."""

from collections.abc import Callable, Iterable, Iterator

from pacproof.kernel.terms import ONE, ZERO, Term, binder, make, number
from pacproof.logic.deduction import cut, for_all, generalize
from pacproof.logic.facts import Fact, instance
from pacproof.logic.shapes import opened


def _magnitude(body: Term) -> Term:
    """A bound on the absolute value, if whatever varies with the point lies between -1 and 1, as probabilities do."""
    if not body.reach:
        return body if body.op == "num" and body.data >= 0 else make("abs", body)
    if body.op in ("add", "sub", "min", "max", "ite"):
        return make("add", *map(_magnitude, body.args[-2:]))
    if body.op == "mul" or (body.op == "div" and not body.args[1].reach):
        return make(body.op, *map(_magnitude, body.args))
    return ONE


def _scaled(body: Term) -> tuple[Term, Term]:
    """A factor that does not vary with the point, and the rest."""
    match body.op, body.args:
        case "mul", (left, right) if not (left.reach and right.reach):
            return (right, left) if left.reach else (left, right)
        case "div", (above, below) if not below.reach:
            return make("div", ONE, below), above
        case "neg", (inner,):
            return number(-1), inner
    return ONE, body


def _linear(law: Term, function: Term) -> Iterator[Fact]:
    (body,) = function.args
    a, f = _scaled(body.args[0] if body.op in ("add", "sub") else body)
    b, g = _scaled(body.args[1]) if body.op in ("add", "sub") else (ZERO, f)
    if body.reach and f is not body:
        parts = binder(function.data, f), binder(function.data, g)
        yield instance("expect.linear", law, *parts, a, make("neg", b) if body.op == "sub" else b)


def _is_chance(term: Term) -> bool:
    """A probability, or a mean of such."""
    if term.op == "expect" and term.args[1].op == "lambda":
        return _is_chance(term.args[1].args[0])
    return term.op == "mass"


def _of_chances(axiom: Fact, function: Term) -> Fact:
    """The axiom without its condition that the function lies between 0 and 1. Means may nest to any depth."""
    point, value = opened(function, *axiom.clause)
    if value.op == "mass":
        between = instance("measure.range", *value.args)
    else:
        between = _of_chances(instance("expect.range", *value.args, ZERO, ONE), value.args[1])
    everywhere = for_all(point, between.clause[0])
    return cut(axiom, {everywhere: generalize(everywhere, point, between)})


def _bounded(function: Term) -> Iterator[Fact]:
    if function.op == "lambda" and _is_chance(function.args[0]):
        yield _of_chances(instance("bounded.between", function, ZERO, ONE), function)
        return
    limit = _magnitude(function.args[0]) if function.op == "lambda" else ONE
    yield instance("bounded.between", function, make("neg", limit), limit)


def _expect(law: Term, function: Term) -> Iterator[Fact]:
    body = function.args[0] if function.op == "lambda" else None
    yield from _bounded(function)
    if body and not body.reach:
        yield instance("expect.range", law, function, body, body)
    else:
        between = instance("expect.range", law, function, ZERO, ONE)
        yield _of_chances(between, function) if body and _is_chance(body) else between
    if body:
        yield from _linear(law, function)
    if body and body.op == "ite" and body.args[1:] == (ONE, ZERO):
        yield instance("expect.indicator", law, binder(function.data, body.args[0]))


THEORIES: dict[str, Callable[..., Iterable[Fact]]] = {"bounded": _bounded, "expect": _expect}
