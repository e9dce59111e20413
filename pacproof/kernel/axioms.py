"""Reads the laws that a step may name, from the only places that they ever come from: axioms, lemmas, definitions."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pacproof.kernel import terms, types
from pacproof.kernel.definitions import equation
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term, abstract, conjunction, disjunction, make, negate, number, variable
from pacproof.kernel.types import Type


class Axiom(NamedTuple):
    variables: tuple[Term, ...]
    clause: tuple[Term, ...]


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


def _lists(file: str) -> list[Any]:
    return read_lists(Path(__file__).with_name(file).read_text(encoding="utf-8"))


def _sections(file: str) -> list[tuple[str, list[Any]]]:
    return [(section, entry) for _, section, *members in _lists(file) for entry in members]


_AXIOMS, _LEMMAS, _DEFINED = _sections("axioms.txt"), _sections("lemmas.txt"), _lists("definitions.txt")
LEMMAS = frozenset(entry[0] for _, entry in _LEMMAS)
DEFINITIONS = {f"{entry[0]}.definition": place for place, entry in enumerate(_DEFINED)}
SECTIONS: dict[str, str] = {entry[0]: section for section, entry in _AXIOMS + _LEMMAS}
_SOURCES = {entry[0]: entry[1:] for _, entry in _AXIOMS + _LEMMAS}
require(len(SECTIONS | DEFINITIONS) == len(_AXIOMS + _LEMMAS + _DEFINED), "two laws have one name")


def read_type(source: Any) -> Type:
    if isinstance(source, str):
        return types.make_type(source)
    args = [read_type(arg) for arg in source[1:]]
    return types.set_of(*args) if source[0] == "set" else types.make_type(source[0], *args)


def read_term(source: Any, scope: dict[str, Term]) -> Term:
    if isinstance(source, str):
        return scope.get(source) or number(Fraction(source))
    head, *rest = source
    if head in ("lambda", "forall", "exists", "choose") and len(rest) == 3:
        name = variable(rest[0], read_type(rest[1]))
        function = abstract(name, read_term(rest[2], scope | {rest[0]: name}))
        return function if head == "lambda" else make(head, function)
    args = [read_term(arg, scope) for arg in rest]
    if head not in scope:
        return make(head, *args)
    result = scope[head]
    for arg in args:
        result = make("app", result, arg)
    return result


def _scope(declarations: Any) -> dict[str, Term]:
    return {word: variable(word, read_type(type_)) for word, type_ in declarations}


def _law(name: str) -> tuple[tuple[Term, ...], list[Term], list[Term]]:
    """Its variables, its conditions and its conclusions."""
    if name in DEFINITIONS:
        (op, declarations, body), *later = _DEFINED[DEFINITIONS[name] :]
        parameters = tuple((scope := _scope(declarations)).values())
        return parameters, [], [equation(op, parameters, read_term(body, scope), [entry[0] for entry in later])]
    declarations, (given, *conditions), *conclusions = _SOURCES[name]
    require(given == "given" and conclusions, f"the law {name} lacks its conditions or its conclusions")
    scope = _scope(declarations)
    return (*scope.values(),), [read_term(c, scope) for c in conditions], [read_term(c, scope) for c in conclusions]


@cache
def axiom(name: str) -> Axiom:
    """The law of that name, be it an axiom, a lemma or a definition."""
    variables, conditions, conclusions = _law(name)
    return Axiom(variables, (*map(negate, conditions), *conclusions))


@cache
def _statement(name: str) -> Term:
    _, conditions, conclusions = _law(name)
    conclusion = disjunction(conclusions)
    return make("implies", conjunction(conditions), conclusion) if conditions else conclusion


def _is_same(left: Term, right: Term) -> bool:
    """But that the first may have `lambda x. f x` for a variable f, which the language cannot avoid in a mean."""
    if left.op == "lambda" and right.op == "var":
        return left.type == right.type and left.args[0] is make("app", right, terms.bound(0, left.data))
    alike = (left.op, left.type, len(left.args)) == (right.op, right.type, len(right.args))
    return left is right or (alike and bool(left.args) and all(map(_is_same, left.args, right.args)))


def is_stated_by(name: str, statement: Term) -> bool:
    """Whether that is the law as one formula: its conditions imply one of its conclusions."""
    return _is_same(statement, _statement(name))


@lru_cache(maxsize=1024)
def axiom_at(name: str, actual: tuple[Type, ...]) -> Axiom | None:
    """The axiom with variables of those types, or None if it has no such form."""
    general = axiom(name)
    found: dict[Type, Type] = {}
    if len(actual) != len(general.variables):
        return None
    if not all(types.match(v.type, type_, found) for v, type_ in zip(general.variables, actual, strict=True)):
        return None
    return Axiom(*(tuple(terms.specialize(term, found) for term in part) for part in general))
