"""Reads the laws that a step may name, from the only places that they ever come from: axioms, lemmas, definitions."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pacproof.kernel import terms, types
from pacproof.kernel.definitions import equation
from pacproof.kernel.errors import require
from pacproof.kernel.signature import AXIOM_SECTIONS, OPERATORS, read_file, read_type
from pacproof.kernel.terms import Term, abstract, conjunction, disjunction, make, negate, number, variable
from pacproof.kernel.types import Type


class Axiom(NamedTuple):
    variables: tuple[Term, ...]
    clause: tuple[Term, ...]


def _entries(sections: list[Any]) -> list[tuple[str, list[Any]]]:
    return [(section, entry) for _, section, *members in sections for entry in members]


_AXIOMS, _LEMMAS = _entries(AXIOM_SECTIONS), _entries(read_file("lemmas.txt"))
LEMMAS = frozenset(entry[0] for _, entry in _LEMMAS)
DEFINITIONS = {f"{op}.definition": op for op, entry in OPERATORS.items() if "is" in entry.clauses}
SECTIONS: dict[str, str] = {entry[0]: section for section, entry in _AXIOMS + _LEMMAS}
_SOURCES = {entry[0]: entry[1:] for _, entry in _AXIOMS + _LEMMAS}
require(len(SECTIONS | DEFINITIONS) == len(_AXIOMS + _LEMMAS) + len(DEFINITIONS), "two laws have one name")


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


@lru_cache(maxsize=1024)
def _clause_at(op: str, key: str, actual: tuple[Type, ...]) -> tuple[tuple[Term, ...], Term]:
    """Parameters of those types, and what the operator's declaration says of them."""
    entry, found = OPERATORS[op], dict[Type, Type]()
    scope = {word: variable(word, type_) for word, type_ in entry.parameters.items()}
    fits = [types.match(name.type, type_, found) for name, type_ in zip(scope.values(), actual, strict=True)]
    require(all(fits), f"{op} does not take those types")
    *parameters, clause = (terms.specialize(t, found) for t in (*scope.values(), read_term(entry.clauses[key], scope)))
    return tuple(parameters), clause


def declared(key: str, term: Term) -> Term | None:
    """What the term's operator "needs", "reads", "takes" or "is", at the term's arguments."""
    if term.op not in OPERATORS or key not in OPERATORS[term.op].clauses:
        return None
    parameters, clause = _clause_at(term.op, key, tuple([arg.type for arg in term.args]))
    return terms.substitute(clause, dict(zip(parameters, term.args, strict=True)))


def law(name: str) -> tuple[tuple[Term, ...], list[Term], list[Term]]:
    """Its variables, its conditions and its conclusions."""
    if name in DEFINITIONS:
        op, order = DEFINITIONS[name], list(OPERATORS)
        parameters, body = _clause_at(op, "is", tuple(OPERATORS[op].parameters.values()))
        return parameters, [], [equation(op, parameters, body, order[order.index(op) :])]
    declarations, (given, *conditions), *conclusions = _SOURCES[name]
    require(given == "given" and conclusions, f"the law {name} lacks its conditions or its conclusions")
    scope = {word: variable(word, read_type(type_)) for word, type_ in declarations}
    return (*scope.values(),), [read_term(c, scope) for c in conditions], [read_term(c, scope) for c in conclusions]


@cache
def axiom(name: str) -> Axiom:
    """The law of that name, be it an axiom, a lemma or a definition."""
    variables, conditions, conclusions = law(name)
    return Axiom(variables, (*map(negate, conditions), *conclusions))


@cache
def _statement(name: str) -> Term:
    _, conditions, conclusions = law(name)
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
