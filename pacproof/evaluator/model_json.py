"""A model from JSON. Numbers are exact rationals in strings, and a point is the list of its coordinates."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from pacproof.evaluator.models import MAX_LISTED, Distribution, Model, Sample, Table, Value, is_set
from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.terms import Term, variable
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type, dimension
from pacproof.kernel.work import spend
from pacproof.notation.printing import show_type

_NUMBER = re.compile(r"-?[0-9]{1,4000}(/[1-9][0-9]{0,3999})?")
_NAMED = ("values", "sets", "classes", "others")
SINGLE = ("distribution", "sample")


def key_of(type_: Type) -> str:
    if is_set(type_):
        return "classes" if is_set(type_.args[0]) else "sets"
    return "values" if type_ == REAL else type_.name if type_.name in SINGLE else "others"


def _number(data: Any) -> Fraction:
    require(isinstance(data, str) and _NUMBER.fullmatch(data), "a number is not an exact rational in a string")
    return Fraction(data)


def _list(data: Any, length: int | None = None) -> list[Any]:
    require(isinstance(data, list) and length in (None, len(data)), "a value has not the shape of its type")
    return list(data)


def _fields(data: Any, *keys: str) -> list[Any]:
    require(isinstance(data, dict) and set(data) == set(keys), f"an entry needs {' and '.join(keys)}")
    return [data[key] for key in keys]


def _read(data: Any, type_: Type, size: int) -> Value:
    if type_ == BOOL:
        require(isinstance(data, bool), "a truth value is not true or false")
        return data
    if type_ == REAL or type_ in VARIABLES:
        value = _number(*_list(data, 1))
        require(type_ == REAL or (value.denominator == 1 and 0 <= value < size), "a point is not in the space")
        return value if type_ == REAL else int(value)
    member, *rest = type_.args
    if type_.name == "pair":
        first, second = (_list(data)[:1], data[1:]) if dimension(type_) else _list(data, 2)
        return _read(first, member, size), _read(second, rest[0], size)
    if type_.name == "distribution":
        entries = [_fields(entry, "point", "mass") for entry in _list(data)]
        masses = {_read(point, member, size): _number(mass) for point, mass in entries}
        require(len(masses) == len(entries), "a distribution lists a point twice")
        return Distribution(tuple(masses.items()))
    if type_.name == "sample" or is_set(type_):
        members = [_read(entry, member, size) for entry in _list(data)]
        require(type_.name == "sample" or len(set(members)) == len(members), "a set or a class lists a member twice")
        return Sample(tuple(members)) if type_.name == "sample" else frozenset(members)
    require(type_.name == "fun", f"a model has no values of type {show_type(type_)}")
    listed, default = _fields(data, "entries", "default")
    pairs = [_list(entry, 2) for entry in _list(listed)]
    table = tuple((_read(argument, member, size), _read(result, rest[0], size)) for argument, result in pairs)
    return Table(member, table, _read(default, rest[0], size))


def _bound_types(statement: Term) -> list[Type]:
    seen, pending = {statement}, [statement]
    for term in pending:
        fresh = [arg for arg in dict.fromkeys(term.args) if arg not in seen]
        seen.update(fresh)
        pending += fresh
    return list(dict.fromkeys(term.data for term in pending if term.op == "lambda"))


def model_from_json(data: Any, statement: Term) -> Model:
    """Values for the statement's variables. Every other entry is kept as a witness, for each type that it fits."""
    require(isinstance(data, dict), "a counterexample is not an object")
    require(all(isinstance(data.get(key, {}), dict) for key in _NAMED), "the values of names are not in an object")
    size = data.get("points", len(_list(data.get("distribution", [None]))))
    require(type(size) is int and 1 <= size <= MAX_LISTED, f"a space has between 1 and {MAX_LISTED} points")
    unused = {(key, name): entry for key in _NAMED for name, entry in data.get(key, {}).items()}
    unused |= {(key, key): data[key] for key in SINGLE if key in data}
    values: dict[Term, Value] = {}
    for name in sorted(statement.free, key=lambda name: name.key):
        key = key_of(name.type)
        place = key, name.data
        if key in SINGLE:
            place = ("others", name.data) if ("others", name.data) in unused else (key, key)
        require(place in unused, f"the counterexample gives {name.data} no value")
        entry = unused.pop(place)
        values[name] = _read([entry] if key == "values" else entry, name.type, size)
    types = _bound_types(statement)
    for (key, word), entry in unused.items():
        spend(len(types) * len(str(entry)))
        for type_ in types:
            with suppress(Rejected):
                if key in (key_of(type_), "others"):
                    witness = _read([entry] if key == "values" else entry, type_, size)
                    values.setdefault(variable(word, type_), witness)
    return Model(values, size)
