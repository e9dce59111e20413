"""Reads `w(0) = TERM, w(t + 1) = TERM` as the kernel's `iterate`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import islice, product

from pacproof.kernel import types
from pacproof.kernel.terms import ZERO, Term, abstract, make
from pacproof.kernel.types import REAL
from pacproof.language import sets, vectors
from pacproof.language.binders import candidates, infer
from pacproof.language.dimensions import VECTOR, Shape, either, measured_in, within
from pacproof.language.scope import Definition, Mismatch, Previous, Scope, is_empty
from pacproof.language.syntax import Node
from pacproof.notation.forms import replaced

_MAX_STARTS = 64


def counted_parameters(name: Node, first: Sequence[Node], successor: Node) -> list[Node]:
    """The declarations of the first clause, with the name of the count in place of its 0."""
    again, declarations, _ = successor.parts
    if again.word != name.word:
        advice = f"give {again.quoted} a statement of its own"
        raise again.error(f"a second clause defines {name.quoted} again, as in `{name.word}(t + 1) = ...`; {advice}")
    if not first or first[0].text != "0":
        raise (first[0] if first else name).error(f"a recursion starts at 0, as in `{name.word}(0) = ...`")
    step, *others = declarations.parts
    words = [part.word if place else part.kind for place, part in enumerate(step.parts[0].parts)]
    if len(step.parts) > 1 or step.parts[0].kind != "sum" or words != ["NAME", "+", "1"]:
        raise step.error(f"the second clause is for the next step, as in `{name.word}(t + 1) = ...`")
    if len(others) != len(first) - 1:
        raise declarations.error("the two clauses have different numbers of parameters")
    count = step.parts[0].parts[0]
    taken = {count.word}
    for other in others:
        if len(other.parts) > 1 or other.parts[0].kind != "NAME":
            raise other.error("a parameter of the second clause is a bare name: its type belongs in the first")
        if other.parts[0].word in taken:
            raise other.error(f"there are two parameters called {other.quoted}")
        taken.add(other.parts[0].word)
    return [replace(step, parts=(count,)), *first[1:]]


def _starts(start: Term, scope: Scope) -> list[Term]:
    """The readings of the first value: `0`, `{}` and a sample leave the type to the second clause."""
    if start.op == "pair":
        pairs = product(*(_starts(part, scope) for part in start.args))
        return [make("pair", *parts) for parts in islice(pairs, _MAX_STARTS)]
    if is_empty(start):
        return [sets.nothing(type_) for type_ in candidates(scope, sets.member_type(start))]
    if start.type.name == "sample":
        return [start, sets.points_drawn(start)]
    return vectors.zeros(scope) if start is ZERO else [start]


def _function(names: Sequence[Term], value: Term) -> Term:
    return reduce(lambda rest, name: sets.function(name, rest), reversed(names), value)


def _applied(function: Term, names: Sequence[Term]) -> Term:
    return reduce(partial(make, "app"), names, function)


def _shapes(start: Term, scope: Scope) -> list[Shape]:
    """The second clause may need to be told the dimension of a `0`."""
    shape = scope.setting.dimensions.of(start)
    guesses = [None, *scope.sizes]
    return list(dict.fromkeys(frozenset((path, size or guess) for path, size in shape) for guess in guesses))


def iterated(defined: Definition, successor: Node, variables: Sequence[Term], outside: Scope) -> Term:
    """The value at these variables for its parameters."""
    (count, *others), (step, *names), body = variables, successor.parts[1].parts, successor.parts[2]
    word, index, dimensions = defined.parameters[0].name.word, sets.fresh(REAL), outside.setting.dimensions
    first, second = outside, outside.bind(word, index)
    for parameter, name, value in zip(defined.parameters[1:], names, others, strict=True):
        first, second = first.bind(parameter.name.word, value), second.bind(name.parts[0].word, value)
    outside.fitted(count, REAL, step)

    def read(start: Term, shape: Shape, drawn: Sequence[Term]) -> Term:
        """The draws that it depends on are parameters too, so that `E` in the second clause binds them in `w(t)`."""
        parameters = [*drawn, *others]
        last = dimensions.note(sets.fresh(_function(parameters, start).type), shape)
        previous = Previous(index, _applied(last, drawn), f"{defined.name.word}({word})", tuple(others))
        dimensions.unrestricted.add(last)
        following = second.bind(defined.name.word, previous).typed(body, start.type)
        if (kept := within(shape, dimensions.of(following))) != shape:
            return read(start, kept, drawn)
        joint = frozenset((path, size) for path, size in either(shape, dimensions.of(following)) if size)
        if len(joint) != len(dict(joint)):
            raise Mismatch(f"the two clauses of {defined.name.quoted} give vectors of two dimensions", body.position)
        # Where each value of a parameter has a sequence of its own, only that one needs to be defined.
        for held in len(parameters), len(drawn), 0:
            varying = parameters[held:]
            own = sets.fresh(_function(varying, start).type)
            if last not in (alone := replaced(following, _applied(last, parameters[:held]), own)).free:
                break
        steps = abstract(index, abstract(own, _function(varying, alone)))
        value = _applied(make("iterate", count, _function(varying, start), steps), varying)
        return dimensions.note(value, joint | shape)

    def with_draws(choice: tuple[tuple[Term, Shape], ...]) -> Term:
        value = read(*choice[0], ())
        drawn = [draw.sample for draw in outside.draws if draw.sample in value.free]
        return read(*choice[0], drawn) if drawn else value

    starts = _starts(first.term(defined.body), outside)
    return infer([[(start, shape) for start in starts for shape in _shapes(start, second)]], with_draws)


def read_iterate(node: Node, scope: Scope) -> Term:
    """`iterate(n, x, f)`, where x tells the types of f's parameters."""
    _, count, start, steps = node.parts

    def read(choice: tuple[Term, ...]) -> Term:
        type_ = types.fun(REAL, types.fun(choice[0].type, choice[0].type))
        value = make("iterate", scope.number(count), choice[0], scope.typed(steps, type_))
        if value.type == VECTOR:
            vectors.require_shape(value, measured_in(make("app", value.args[2], sets.fresh(REAL))), node, scope)
        return value

    return infer([_starts(scope.term(start), scope)], read)
