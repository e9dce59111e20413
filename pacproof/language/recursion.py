"""Reads `w(0) = TERM, w(t + 1) = TERM` as the kernel's `iterate`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from pacproof.kernel import types
from pacproof.kernel.terms import ZERO, Term, abstract, binder, make
from pacproof.kernel.types import REAL, Type
from pacproof.language import sets
from pacproof.language.binders import candidates, infer
from pacproof.language.dimensions import VECTOR
from pacproof.language.scope import Definition, Previous, Scope, is_empty
from pacproof.language.syntax import Node


def counted_parameters(name: Node, first: Sequence[Node], successor: Node) -> list[Node]:
    """The declarations of the first clause, with the name of the count in place of its 0."""
    again, declarations, _ = successor.parts
    if again.word != name.word:
        raise again.error(f"a second clause defines {name.quoted} again, as in `{name.word}(t + 1) = ...`")
    if not first or first[0].text != "0":
        raise (first[0] if first else name).error(f"a recursion starts at 0, as in `{name.word}(0) = ...`")
    step, *others = declarations.parts
    words = [part.word if place else part.kind for place, part in enumerate(step.parts[0].parts)]
    if len(step.parts) > 1 or words != ["NAME", "+", "1"]:
        raise step.error(f"the second clause is for the next step, as in `{name.word}(t + 1) = ...`")
    if len(others) != len(first) - 1:
        raise declarations.error("the two clauses have different numbers of parameters")
    for other in others:
        if len(other.parts) > 1 or other.parts[0].kind != "NAME":
            raise other.error("a parameter of the second clause is a bare name: its type belongs in the first")
    return [replace(step, parts=step.parts[0].parts[:1]), *first[1:]]


def _without(term: Term, old: Term, new: Term) -> Term:
    done = {old: new}

    def visit(part: Term) -> Term:
        if part not in done and old.free <= part.free and part.args:
            args = [visit(arg) for arg in part.args]
            done[part] = binder(part.data, *args) if part.op == "lambda" else make(part.op, *args)
        return done.get(part, part)

    return visit(term)


def _value_types(start: Term, scope: Scope) -> list[Type]:
    """`0` and `{}` leave the type to the second clause."""
    if is_empty(start):
        return [types.set_of(type_) for type_ in candidates(scope, sets.member_type(start))]
    spaces = [type_ for type_ in candidates(scope) if type_ == VECTOR or types.dimension(type_)]
    return spaces if start is ZERO else [start.type]


def iterated(defined: Definition, successor: Node, variables: Sequence[Term], outside: Scope) -> Term:
    """The value at these variables for its parameters."""
    (count, *others), (step, *names), body = variables, successor.parts[1].parts, successor.parts[2]
    first = outside
    for parameter, value in zip(defined.parameters[1:], others, strict=True):
        first = first.bind(parameter.name.word, value)
    start, index = first.term(defined.body), sets.fresh(REAL)
    outside.fitted(count, REAL, step)

    def function(value: Term) -> Term:
        return reduce(lambda rest, name: sets.function(name, rest), reversed(others), value)

    def read(choice: tuple[Type, ...]) -> Term:
        begun = outside.fitted(start, choice[0], defined.body)
        last, word = sets.fresh(function(begun).type), defined.parameters[0].name.word
        outside.setting.dimensions.note(last, outside.setting.dimensions.of(begun))
        second = outside.bind(word, index)
        second = second.bind(defined.name.word, Previous(index, last, f"{defined.name.word}({word})"))
        for name, value in zip(names, others, strict=True):
            second = second.bind(name.parts[0].word, value)
        following, own = second.typed(body, choice[0]), sets.fresh(choice[0])
        # Where each value of the parameters has a sequence of its own, only that one needs to be defined.
        if last not in (alone := _without(following, reduce(partial(make, "app"), others, last), own)).free:
            return make("iterate", count, begun, abstract(index, abstract(own, alone)))
        whole = make("iterate", count, function(begun), abstract(index, abstract(last, function(following))))
        return reduce(partial(make, "app"), others, whole)

    return infer([_value_types(start, outside)], read)
