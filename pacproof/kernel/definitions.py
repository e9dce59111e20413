"""What makes an equation a definition, which adds a name and no new truth."""

from collections.abc import Container, Iterator, Sequence

from pacproof.kernel import types
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term, make, parts
from pacproof.kernel.types import Type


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
