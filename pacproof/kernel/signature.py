"""The operators that terms are made of, as axioms.txt and definitions.txt declare them."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.types import BOOL, Type, make_type, match, set_of, specialize


class Declaration(NamedTuple):
    """`clauses` has the text of its "needs", "unless", "reads", "takes" and "is", which axioms.txt explains."""

    parameters: dict[str, Type]
    result: Type
    clauses: dict[str, Any]


def read_lists(text: str) -> list[Any]:
    lists: list[list[Any]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", re.sub(";.*", "", text)):
        if token == "(":
            lists.append([])
        else:
            item = lists.pop() if token == ")" else token
            lists[-1].append(item)
    require(len(lists) == 1, "a bracket is not closed")
    return lists[0]


def read_file(name: str) -> list[Any]:
    return read_lists(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def read_type(source: Any) -> Type:
    if isinstance(source, str):
        return make_type(source)
    args = [read_type(arg) for arg in source[1:]]
    return set_of(*args) if source[0] == "set" else make_type(source[0], *args)


(_, *_PRIMITIVE), *AXIOM_SECTIONS = read_file("axioms.txt")
_ENTRIES = _PRIMITIVE + read_file("definitions.txt")
OPERATORS = {
    op: Declaration({word: read_type(type_) for word, type_ in parameters}, read_type(result), dict(clauses))
    for op, parameters, result, *clauses in _ENTRIES
}
require(len(OPERATORS) == len(_ENTRIES), "two operators have one name")
# The types of the arguments, and then that of the result.
SIGNATURE = {op: (*declared.parameters.values(), declared.result) for op, declared in OPERATORS.items()}


@lru_cache(maxsize=4096)
def result_type(op: str, arguments: tuple[Type, ...]) -> Type:
    if op in ("and", "or"):
        require(len(arguments) >= 2 and set(arguments) == {BOOL}, f"{op} joins two or more formulas")
        return BOOL
    require(op in SIGNATURE, f"there is no operator {op}")
    *expected, result = SIGNATURE[op]
    found: dict[Type, Type] = {}
    if len(expected) != len(arguments) or not all(match(e, a, found) for e, a in zip(expected, arguments, strict=True)):
        raise Rejected(f"{op} does not take ({', '.join(map(str, arguments))})")
    return specialize(result, found)
