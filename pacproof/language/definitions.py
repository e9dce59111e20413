"""Writes out the uses of a definition with parameters.

The body is read with variables for the parameters, and the arguments are put in afterwards. So a `Pr` in the body
never captures the sample in an argument.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

from pacproof.kernel import terms, types
from pacproof.kernel.terms import ZERO, Term, abstract, make, substitute
from pacproof.kernel.types import Type
from pacproof.language import sets, vectors
from pacproof.language.binders import binders, candidates, infer, parameter_types
from pacproof.language.dimensions import NO_VECTOR, Shape, sizes, within
from pacproof.language.outline import Draw
from pacproof.language.recursion import counted_parameters, iterated
from pacproof.language.scope import Definition, Meaning, Mismatch, Scope, is_empty
from pacproof.language.syntax import Node


def definition(node: Node, names: Mapping[str, Meaning], draws: tuple[Draw, ...] = ()) -> Definition:
    declarations, successor = node.part("declarations"), node.part("successor")
    listed = list(declarations.parts if declarations else ())
    listed = counted_parameters(node.parts[0], listed, successor) if successor else listed
    if listed and listed[0].text == "0":
        form = f"{node.parts[0].word}(0) = ..., {node.parts[0].word}(t + 1) = ..."
        raise listed[0].error(f"a recursion has both its clauses in one statement, with a comma between: `{form}`")
    parameters = binders(listed)
    for place, (name, _, comparison, _, shared) in enumerate(parameters):
        if comparison and not shared:
            raise name.error("a parameter is a name, perhaps with a type, as in `x : real`")
        if any(name.word == earlier.name.word for earlier in parameters[:place]):
            raise name.error(f"there are two parameters called {name.quoted}")
    # `f(x, n : nat)` says nothing of x.
    parameters = [
        binder if len(written.parts) > 1 or written.parts[0].kind != "NAME" else binder._replace(domain=None)
        for binder, written in zip(parameters, listed, strict=True)
    ]
    body = node.parts[-2 if successor else -1]
    return Definition(node.parts[0], tuple(parameters), body, names, draws, node.kind == "define", successor)


def _declared_types(defined: Definition, scope: Scope) -> list[Type | None]:
    """The type that each parameter is given, in which T, U and V are still open."""
    inside, found = Scope(scope.setting, defined.names, defined.draws), list[Type | None]()
    for name, domain, _, place, _ in defined.parameters:
        found.append(sets.member_type(inside.domain(domain, place)) if domain else None)
        inside = inside.bind(name.word, sets.fresh(found[-1] or types.REAL))
    return found


def _type_values(
    defined: Definition, declared: Sequence[Type | None], actual: Sequence[Type | None]
) -> dict[Type, Type]:
    found: dict[Type, Type] = {}
    for pattern, type_ in zip(declared, actual, strict=False):
        if defined.generic and pattern and type_:
            as_set = type_.name == "sample" and sets.is_set(pattern)
            types.match(pattern, types.set_of(*type_.args) if as_set else type_, found)
    found.pop(types.POINT, None)
    return found


class _Argument(NamedTuple):
    """All that the reading of a body depends on: whether it is part of a sample, and what is known of dimensions."""

    type: Type
    is_sampled: bool = False
    shape: Shape = NO_VECTOR
    last_place: Term | None = None


def _argument(term: Term, scope: Scope) -> _Argument:
    dimensions = scope.setting.dimensions
    is_sampled = sets.is_set(term.type) and scope.is_sample_part(term)
    last_place = dimensions.places.get(term) if dimensions.written else None
    return _Argument(term.type, is_sampled, dimensions.of(term), last_place)


def _expansion(defined: Definition, arguments: Sequence[_Argument], scope: Scope) -> tuple[tuple[Term, ...], Term]:
    setting, key = scope.setting, (defined, *arguments)
    if key not in setting.expansions:
        variables = tuple(sets.fresh(argument.type) for argument in arguments)
        values = _type_values(defined, _declared_types(defined, scope), [name.type for name in variables])
        inside = outside = Scope(setting, defined.names, defined.draws, values)
        for binder, name, argument in zip(defined.parameters, variables, arguments, strict=True):
            setting.sample_parts.update([name] * argument.is_sampled)
            if argument.last_place and not defined.successor:  # a recursion may call itself at any other place
                setting.dimensions.places[name] = argument.last_place
            # A type that is given says how long the vectors are, where the argument does not.
            domain = binder.domain and setting.dimensions.of(inside.domain(binder.domain, binder.place))
            is_open = not sizes(argument.shape)
            setting.dimensions.note(name, within(domain, argument.shape) if domain and is_open else argument.shape)
            inside = inside.bind(binder.name.word, name)
        successor = defined.successor
        body = iterated(defined, successor, variables, outside) if successor else inside.term(defined.body)
        if setting.folds and defined.generic:
            function = reduce(lambda rest, name: abstract(name, rest), reversed(variables), body)
            body = reduce(partial(make, "app"), variables, terms.defined(defined.name.word, len(variables), function))
        setting.expansions[key] = variables, body
        setting.used.add(defined)
    return setting.expansions[key]


def _arguments(defined: Definition, nodes: Sequence[Node], scope: Scope) -> list[list[Term]]:
    """The readings of each argument. Only `{}` and `0` may have more than one."""
    declared, terms, actual = _declared_types(defined, scope), [], list[Type | None]()
    for node, pattern in zip(nodes, declared, strict=True):
        terms.append(scope.term(node, pattern and types.specialize(pattern, _type_values(defined, declared, actual))))
        actual.append(None if is_empty(terms[-1]) else terms[-1].type)
    values, readings = _type_values(defined, declared, actual), []
    for node, pattern, term in zip(nodes, declared, terms, strict=True):
        if pattern:
            readings.append([scope.fitted(term, types.specialize(pattern, values), node)])
        elif is_empty(term):
            readings.append([sets.nothing(type_) for type_ in candidates(scope, sets.member_type(term))])
        else:
            readings.append(vectors.zeros(scope) if term is ZERO else [term])
    return readings


def expand(defined: Definition, nodes: Sequence[Node], call: Node, scope: Scope) -> Term:
    """A use with all its arguments."""

    def written_out(arguments: tuple[Term, ...]) -> Term:
        variables, body = _expansion(defined, [_argument(argument, scope) for argument in arguments], scope)
        return scope.setting.copied(substitute(body, dict(zip(variables, arguments, strict=True))), call)

    readings = _arguments(defined, nodes, scope)
    try:
        return infer(readings, written_out)
    except Mismatch as mismatch:
        origin = "" if " (in `" in mismatch.cause else f" (in `{defined.name.word}`, {mismatch.position})"
        raise Mismatch(mismatch.cause + origin, call.position) from None


def as_term(defined: Definition, use: Node, scope: Scope) -> Term:
    """A definition that is named without arguments: its value, or the function that it defines."""
    if not defined.parameters:
        return expand(defined, (), use, scope)
    declared = _declared_types(defined, scope)
    guesses = parameter_types(scope.expected, len(declared), scope)
    values = _type_values(defined, declared, [guess[0] for guess in guesses]) if scope.expected else {}
    options = [
        [types.specialize(type_, values)] if type_ else guess for type_, guess in zip(declared, guesses, strict=True)
    ]
    unsettled = scope.setting.dimensions.unsettled
    arguments = [[_Argument(type_, shape=unsettled(type_)) for type_ in option] for option in options]
    variables, body = infer(arguments, lambda actual: _expansion(defined, actual, scope))
    for name in reversed(variables):
        body = sets.function(name, body)
    return body


def check_unused(defined: Definition, scope: Scope) -> None:
    """Find unknown names in a definition that nothing calls. Its types cannot be judged without arguments."""
    if defined not in scope.setting.used:
        with suppress(Mismatch):
            as_term(defined, defined.name, scope)
