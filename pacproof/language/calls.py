"""Reads names, and what is applied to arguments: `f(x)`, `D(A)`, `Pr(F)`, `p[1]`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pacproof.errors import InputError
from pacproof.kernel import types
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import REAL
from pacproof.language import sets, vectors
from pacproof.language.binders import Bound, bind, binders
from pacproof.language.definitions import as_term, expand
from pacproof.language.dimensions import VECTOR, measured_in
from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS, logarithm
from pacproof.language.mistakes import Unclear, as_call, suggestion
from pacproof.language.probability import AVERAGES, average
from pacproof.language.recursion import read_iterate
from pacproof.language.scope import Definition, Mismatch, Previous, Scope, law_in_pair
from pacproof.language.spellings import FOREIGN_FUNCTIONS, LETTERS
from pacproof.language.syntax import Node

_TYPE_VARIABLES = {type_.name: type_ for type_ in (types.T, types.U, types.V)}


class _NoFunction(Mismatch, Unclear):
    """A number with a bracket after it."""


def library_name(node: Node, scope: Scope) -> str | None:
    """The word in lower case, if it is a name that the user has not bound."""
    return node.word.lower() if node.kind == "NAME" and node.word not in scope.names else None


def constant(word: str, scope: Scope) -> Term | None:
    """What the library means by a name. In a lone claim, `sample > 0` speaks of a number."""
    if word in _TYPE_VARIABLES and scope.in_domain:
        return sets.everything(scope.type_values.get(_TYPE_VARIABLES[word], _TYPE_VARIABLES[word]))
    if word.lower() not in CONSTANTS or word == "E":
        return None
    if scope.setting.undeclared is not None and scope.place == "term" and word != "e":
        return None
    return CONSTANTS[word.lower()](scope.setting.points)


def name(node: Node, scope: Scope) -> Term:
    is_type = scope.place == "type" and node.word in CONSTANTS and node.word not in ("e", "signs")
    meaning = (None if is_type else scope.names.get(node.word)) or constant(node.word, scope)
    if isinstance(meaning, Definition):
        return as_term(meaning, node, scope)
    if isinstance(meaning, Previous):
        raise node.error(f"the second clause may use `{meaning.form}`, and no other step")
    if meaning:
        return scope.setting.copied(meaning, node) if meaning.op == "lambda" else meaning
    undeclared = scope.setting.undeclared
    meant = as_call(node.word)
    if undeclared is not None:
        if meant and node.word != "log2" and re.fullmatch(r"[A-Za-z]+_?[0-9]+", node.word):
            raise node.error(f"{node.quoted} would be a name for any number: write {meant}, or choose another name")
        return undeclared.setdefault(node.word, variable(node.word, REAL))
    if scope.place == "type":
        usual = "the usual ones are real, int, nat, set, finite class and distribution"
        raise node.error(f"unknown type {node.quoted}{suggestion(node.word, CONSTANTS) or '; ' + usual}")
    if node.word in (*FUNCTIONS, "Pr", "Var"):
        raise node.error(f"{node.quoted} is a function: write `{node.word}(...)`")
    advice = (
        (meant and f"; did you mean {meant}?")
        or suggestion(node.word, [*scope.names, *CONSTANTS])
        or "; introduce it with `fix`, `let` or `draw` before it is used"
    )
    raise node.error(f"unknown name {node.quoted}{advice}")


def call(node: Node, scope: Scope) -> Term:
    head, *arguments = node.parts
    if head.kind == "index" and _is_average(head.parts[0], scope):
        return average(head.parts[0], head.parts[1:], arguments, scope)
    if head.kind == "index" and library_name(head.parts[0], scope) == "log":
        if len(head.parts) + len(arguments) != 3:
            raise node.error(f"{node.quoted} needs one base and one argument: write `log(x, b)`")
        return logarithm(scope.number(arguments[0]), scope.number(head.parts[1]))
    if _is_average(head, scope):
        return average(head, (), arguments, scope)
    if word := library_name(head, scope):
        return _library_call(word, node, scope)
    defined = scope.names.get(head.word) if head.kind == "NAME" else None
    if isinstance(defined, Definition) and defined.parameters:
        count = len(defined.parameters)
        result = expand(defined, arguments[:count], node, scope) if len(arguments) >= count else None
        if not result or (len(arguments) > count and result.type.name != "fun"):
            form = f"{head.word}({', '.join(parameter.name.word for parameter in defined.parameters)})"
            raise node.error(f"`{form}` takes {_arguments(count)}, but {node.quoted} gives {len(arguments)}")
        arguments = arguments[count:]
        if not arguments:
            return result
    elif isinstance(defined, Previous):
        if scope.term(arguments[0]) is not defined.step:
            raise arguments[0].error(f"the second clause may use `{defined.form}`, and no other step")
        result, arguments = defined.value, arguments[1:]
        for parameter, argument in zip(defined.parameters, arguments, strict=False):
            if shape := scope.setting.dimensions.of(parameter):
                vectors.require_shape(scope.typed(argument, parameter.type), shape, argument, scope)
        if not arguments:
            return result
    else:
        result = scope.term(head)
    if result.type == REAL:
        raise _NoFunction(f"{head.quoted} is a number, not a function; {_as_product(node)}", node.position)
    if result in scope.setting.dimensions.guessed and result.type == VECTOR:
        advice = f"write `{head.text}[i]`, or give {head.quoted} a type, such as `real -> real`"
        raise node.error(f"{head.quoted} is a point, not a function: {advice}")
    for argument in arguments:
        if result.type.name == "distribution":
            result = make("mass", result, scope.typed(argument, types.set_of(result.type.args[0])))
        elif result.type.name == "fun":
            result = _applied(result, argument, scope)
        else:
            advice = law_in_pair(result.type)
            raise Mismatch(f"{head.quoted} does not take the argument {argument.quoted}{advice}", argument.position)
    return result


def _applied(function: Term, argument: Node, scope: Scope) -> Term:
    value = scope.typed(argument, function.type.args[0])
    if function.op == "lambda" and value.type == VECTOR:
        vectors.require_shape(value, measured_in(function), argument, scope)
    return make("app", function, value)


def _arguments(count: int) -> str:
    return f"{count} argument{'s' * (count > 1)}"


@contextmanager
def _taking(head: Node, values: Sequence[Term], scope: Scope) -> Iterator[None]:
    """Explain the kernel's refusal of these arguments."""
    try:
        yield
    except TooLarge:
        raise
    except Rejected:
        given = " and ".join(scope.described(value.type) for value in values)
        raise Mismatch(f"{head.quoted} cannot take {given}", head.position) from None


def _as_product(node: Node) -> str:
    head = node.parts[0]
    if len(node.parts) > 2 or node.source.text[: node.start].rstrip().endswith(("/", "÷", "^", "**")):
        return "a product needs `*`"  # and brackets, where it has two readings
    return f"for a product write `{head.text}*{node.source.excerpt(head.end, node.end)}`"


def _library_call(word: str, node: Node, scope: Scope) -> Term:
    head, *arguments = node.parts
    if word not in FUNCTIONS or (word == "log" and len(arguments) == 1):
        raise _unknown_function(node, scope)
    function = FUNCTIONS[word]
    parameters, extra = function.parameters, len(arguments) - len(function.parameters)
    if extra > 0 and (comma := re.search(r"(?<![\w.])(\d+),(\d+)", node.text)):
        raise node.error(f"`{comma[0]}` is ambiguous: write `{comma[1]}.{comma[2]}`, or put a space after the comma")
    if extra > 0 and function.repeats:
        parameters += parameters[-1:] * extra
    elif extra:
        raise node.error(f"{head.quoted} takes {_arguments(len(parameters))}, but {node.quoted} gives {len(arguments)}")
    if word == "iterate":
        return read_iterate(node, scope)
    values = [read(scope, argument) for read, argument in zip(parameters, arguments, strict=True)]
    with _taking(head, values, scope):
        return function.apply([*values, node, scope] if function.is_of_vectors else values)


def _unknown_function(node: Node, scope: Scope) -> InputError:
    head, *arguments = node.parts
    inside = arguments[0].text
    word = head.word.lower().rpartition(".")[2]
    if word in ("log", "lg") and len(arguments) == 1:
        rewrites = f"`ln({inside})` for base e, or `log2({inside})`"
        return Unclear(f"{head.quoted} to which base? Write {rewrites}", head.position)
    if (base := re.fullmatch(r"(?i:log)(?:_?([0-9]+)|_(\w+))", head.word)) and len(arguments) == 1:
        return head.error(f"there is no function {head.quoted}: write `log({inside}, {base[1] or base[2]})`")
    if word in (*FOREIGN_FUNCTIONS, "log1p", "expm1"):
        return head.error(f"there is no function {head.quoted}")
    if head.word in BINDERS:
        return head.error(f"{head.quoted} binds a name: write `{head.word}(i in A : ...)`")
    undeclared = scope.setting.undeclared
    may_be_number = undeclared is not None and (head.word in undeclared or head.word in LETTERS)
    if head.word in ("P", "Prob"):
        advice = "; the probability over the sample is `Pr(...)`"
    elif len(arguments) == 1 and (may_be_number or head.word == "e"):
        advice = f"; {_as_product(node)}"
    else:
        advice = suggestion(head.word.rpartition(".")[2], [*FUNCTIONS, "Pr", *scope.names])
    if not advice and undeclared is not None and len(arguments) == 1:
        advice = f"; if it is a number, {_as_product(node)}"
    return Unclear(f"there is no function {head.quoted}{advice}", head.position)


def _sequence(node: Node, scope: Scope) -> Term | None:
    """What a name ranges over, if that is a sequence, whose repeats count."""
    term = replace(scope, place="domain").operand(node)
    return term if term.type.name == "sample" else None


def binding_call(node: Node, scope: Scope) -> Term:
    head, *names, body = node.parts
    word = library_name(head, scope) or ""
    if word not in BINDERS:
        hidden = f"; your own {head.quoted} hides the one that does" * (head.word in BINDERS)
        raise head.error(f"{head.quoted} cannot bind a name{hidden or suggestion(head.word, BINDERS)}")
    if len(names) > 1 and word in ("weighted", "bounded", "bounded_above"):
        raise names[1].error(f"{head.quoted} binds one name: let it range over `A * B` for pairs")
    listed = binders(names)

    def read(found: list[Bound], inside: Scope) -> Term:
        ranges = [sets.function(bound, guard) for bound, guard in found]
        if word == "fun":  # a function may be applied outside the set
            for bound, _ in found:
                scope.setting.dimensions.places.pop(bound, None)
        if word == "mean":
            before = scope
            for place, (binder, (bound, _)) in enumerate(zip(listed, found, strict=True)):
                ranges[place] = (binder.domain and _sequence(binder.domain, before)) or ranges[place]
                before = before.bind(binder.name.word, bound)

        def over_all(value: Term) -> Term:
            for (bound, _), members in zip(reversed(found), reversed(ranges), strict=True):
                with _taking(head, [value], scope):
                    value = BINDERS[word](members, sets.function(bound, value))
            return value

        value = inside.term(body)
        if word not in ("sum", "mean", "fun") and vectors.is_vector(value, scope):
            raise scope.mismatch(value, "a number", body)
        is_linear = word in ("sum", "mean") and vectors.is_vector(value, scope)
        return vectors.by_coordinates(over_all, [value], body, scope) if is_linear else over_all(value)

    return bind(listed, scope, read)


def _is_average(head: Node, scope: Scope) -> bool:
    return library_name(head, scope) in AVERAGES and head.word != "e"


def index(node: Node, scope: Scope) -> Term:
    head, place, *others = node.parts
    if _is_average(head, scope):
        return average(head, (), node.parts[1:], scope)
    if others:
        raise others[0].error(f"an index is one number: write `{head.text}[{place.text}][{others[0].text}]`")
    point = scope.term(head)
    if point.type.name == "sample":
        return make("at", point, scope.number(place))
    if point.type.name == "fun" and not vectors.is_vector(point, scope):
        return _applied(point, place, scope)
    if point.type.name not in ("fun", "pair", "real"):
        raise scope.mismatch(point, "a point with coordinates", head)
    coordinates, axis = sets.coordinates(point), scope.number(place)
    if point.type.name == "fun" or (axis.op != "num" and vectors.is_vector(point, scope)):
        return vectors.coordinate(point, axis, node, scope)
    if axis.op != "num" or axis.data not in range(1, len(coordinates) + 1):
        last = len(coordinates)
        span = "is a number, with the one coordinate 1" if last == 1 else f"has the coordinates 1 to {last}"
        raise Mismatch(f"{node.quoted} does not exist: {head.quoted} {span}", place.position)
    return coordinates[int(axis.data) - 1]
