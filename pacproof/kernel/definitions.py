"""Definitions add a name and no new truth: those of operators, and the constants that carry their own bodies."""

from collections.abc import Container, Iterator, Sequence

from pacproof.kernel import types
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term, binder, make, parts
from pacproof.kernel.types import Type
from pacproof.kernel.work import spend


def _type_variables(type_: Type) -> Iterator[Type]:
    yield from [type_] if type_ in types.VARIABLES else (found for arg in type_.args for found in _type_variables(arg))


def equation(op: str, parameters: Sequence[Term], body: Term, undefined: Container[str]) -> Term:
    """op(parameters) = body, where `undefined` has the operators whose definitions come later."""
    distinct = len(set(parameters)) == len(parameters)
    require(distinct and all(name.op == "var" for name in parameters), "the parameters are not distinct variables")
    require(body.free <= set(parameters) and not body.reach, "the body has a variable that is no parameter")
    shown = {found for name in parameters for found in _type_variables(name.type)}
    for part in parts(body):
        require(part.op != op and part.op not in undefined, "a definition may not be recursive")
        # The parameters are in effect bound, so a witness that depends on them would be a choice function.
        require(part.op != "choose", "a definition may not choose")
        require(shown.issuperset(_type_variables(part.type)), "the body depends on a type that no parameter shows")
    return make("eq", make(op, *parameters), body)


def definition(premises: Sequence[tuple[Term, ...]], given: Sequence[Term]) -> list[Term]:
    """c: the body of a defined constant equals it."""
    require(len(given) == 1 and given[0].op == "defined", "it takes one defined constant")
    return [make("eq", given[0].args[0], given[0])]


def constants(term: Term) -> list[Term]:
    """The defined ones, each after those in its body."""
    return sorted((part for part in parts(term) if part.op == "defined"), key=lambda part: part.height)


def unfolded(term: Term) -> Term:
    """What it means: every defined constant is written out."""
    done: dict[Term, Term] = {}

    def visit(part: Term) -> Term:
        if part.args and part not in done:
            spend(2 + len(part.args))
            args = [visit(arg) for arg in part.args]
            if part.op == "lambda":
                done[part] = binder(part.data, *args)
            else:
                done[part] = args[0] if part.op == "defined" else make(part.op, *args)
        return done.get(part, part)

    return visit(term) if constants(term) else term
