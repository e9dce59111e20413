"""Terms as two tables of JSON rows, and back. A row that is not laid out as one raises `InputError`."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from pacproof.errors import InputError
from pacproof.kernel import terms
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term
from pacproof.kernel.types import Type, make_type, size
from pacproof.kernel.work import number_work, spend
from pacproof.notation.printing import show_number

MAX_NAME_LENGTH = 200
MAX_NUMERAL_DIGITS = 40_000

Row = list[Any]
Entry = TypeVar("Entry")
_NUMERAL = re.compile(r"(-?[0-9]+)(?:/([1-9][0-9]*))?")
_is_word = lru_cache(maxsize=256)(re.compile(r"[A-Za-z0-9_.]{1,200}").fullmatch)


class Tables:
    """Each type and each term is written once, after its parts, so the same terms give the same rows."""

    def __init__(self) -> None:
        self._types: list[Row] = []
        self._terms: list[Row] = []
        self._places: dict[Type | Term, int] = {}

    def to_json(self) -> dict[str, list[Row]]:
        """What `read_terms` reads."""
        return {"types": self._types, "terms": self._terms}

    def term(self, term: Term) -> int:
        """The number of its row."""
        if term not in self._places:
            self._terms.append([term.op, *self._data(term), *map(self.term, term.args)])
            self._places[term] = len(self._terms) - 1
        return self._places[term]

    def _type(self, type_: Type) -> int:
        if type_ not in self._places:
            self._types.append([type_.name, *map(self._type, type_.args)])
            self._places[type_] = len(self._types) - 1
        return self._places[type_]

    def _data(self, term: Term) -> Row:
        match term.op:
            case "num":
                return [show_number(term.data)]
            case "var" | "bound":
                return [term.data, self._type(term.type)]
            case "lambda":
                return [self._type(term.data)]
            case "defined":
                return list(term.data)
        return []


def read_terms(fields: Mapping[str, Any]) -> list[Term]:
    """The term of each row, from the keys "types" and "terms"."""
    types: list[Type] = []
    known: list[Term] = []
    read_rows("types", fields["types"], types, lambda head, rest: _type(head, rest, types))
    read_rows("terms", fields["terms"], known, lambda head, rest: _term(head, rest, types, known))
    return known


def read_rows(key: str, rows: object, entries: list[Entry], read: Callable[[str, Row], Entry]) -> None:
    """Add an entry for each row of the table."""
    if not isinstance(rows, list):
        raise InputError(f'"{key}" is a list')
    try:
        for row in rows:
            if not (type(row) is list and row and type(row[0]) is str and _is_word(row[0])):
                raise InputError("a row is a list that starts with a name")
            spend(2 + len(row))
            entries.append(read(row[0], row[1:]))
    except (InputError, Rejected) as error:
        raise type(error)(f"row {len(entries)} of {key}: {error}") from error


def looked_up(places: Row, table: Sequence[Entry]) -> list[Entry]:
    count, found = len(table), []
    for place in places:
        if type(place) is not int or not 0 <= place < count:
            raise InputError("a reference is not the number of an earlier row")
        found.append(table[place])
    return found


def _type(head: str, rest: Row, types: list[Type]) -> Type:
    type_ = make_type(head, *looked_up(rest, types))
    spend(size(type_))
    return type_


def _term(head: str, rest: Row, types: list[Type], known: list[Term]) -> Term:
    if head not in ("num", "var", "bound", "lambda", "defined"):
        return terms.make(head, *looked_up(rest, known))
    match head, rest:
        case "num", [str(numeral)]:
            return terms.number(read_rational(numeral))
        case "var", [str(name), type_] if len(name) <= MAX_NAME_LENGTH:
            return terms.variable(name, *looked_up([type_], types))
        case "bound", [index, type_] if type(index) is int:
            return terms.bound(index, *looked_up([type_], types))
        case "lambda", [domain, body]:
            return terms.binder(looked_up([domain], types)[0], looked_up([body], known)[0])
        case "defined", [str(name), count, body] if len(name) <= MAX_NAME_LENGTH and type(count) is int and count >= 0:
            return terms.defined(name, count, *looked_up([body], known))
    raise InputError(f"that is not the form of a {head}")


def read_rational(numeral: str) -> Fraction:
    if len(numeral) > MAX_NUMERAL_DIGITS:
        raise InputError(f"a number has more than {MAX_NUMERAL_DIGITS:,} digits")
    if not (parts := _NUMERAL.fullmatch(numeral)):
        raise InputError('a number is written as "-3" or "1/4"')
    spend(4 * number_work(4 * len(numeral)))
    # By way of `Decimal`, as `int` has a limit on digits that depends on how Python was started.
    return Fraction(int(Decimal(parts[1])), int(Decimal(parts[2] or 1)))
