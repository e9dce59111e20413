"""A column as numbers. Its decimal mark is judged from all of its cells."""

import math
import re

from pacproof.tables.cells import TRUTHS, is_number, quoted
from pacproof.tables.columns import Column

_NOT_PLAIN = re.compile(r"[^-+0-9.,eE]")
_TYPOGRAPHY = str.maketrans("−", "-", "\xa0\u202f")  # these spaces group thousands
_WHOLE = re.compile(r"[-+−]?(?:\d{1,3}|[1-9]\d{0,2}(?:\.\d{3})+)")
_NAMES = {".": "point", ",": "comma"}
_FORMS = {
    mark: re.compile(
        rf"([-+]?(?:\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)(?:[{mark}]\d*)?)(?:e([-+]?\d{{1,9}}))?\s?(%?)"
    )
    for mark, group in (".,", ",.")
}


def numbers_of(column: Column) -> list[float]:
    """Each is the nearest float, as it was in the program that wrote the file."""
    if values := _plain_numbers(column):
        return values
    distinct = list(dict.fromkeys(column.cells))
    for cell in distinct:
        if not is_number(cell):
            column.require_value(cell)
            raise column.error(cell, f"{quoted(cell)} is not a finite number")
    mark = _decimal_mark(column, distinct)
    known = {cell: _value(column, cell, mark) for cell in distinct}
    return [known[cell] for cell in column.cells]


def _plain_numbers(column: Column) -> list[float] | None:
    """The quick way, for digits with one kind of mark. None leaves it to the careful way, which names the fault."""
    text, cells = "".join(column.cells), column.cells
    if _NOT_PLAIN.search(text) or ("," in text and "." in text):
        return None
    mark = "," if "," in text else "."
    if mark in text and (mark == "," or _may_group_by_points(column)) and _decimal_mark(column, cells) != mark:
        return None
    try:
        values = [float(cell.replace(",", ".")) for cell in cells]
    except ValueError:
        return None
    return values if math.isfinite(sum(values)) else None


def _may_group_by_points(column: Column) -> bool:
    """Spreadsheets separate by semicolons where a point groups thousands. And `%.3f` writes no 980 beside 1.250."""
    separator, cells = column.table.sheet.separator, column.cells
    if separator == ";" and len(column.table.names) > 1:
        return True
    return separator != "," and all(map(_WHOLE.fullmatch, cells)) and any("." not in cell for cell in cells)


def _plain(cell: str) -> str:
    return TRUTHS.get(cell.lower()) or cell.lower().translate(_TYPOGRAPHY)


def _decimal_mark(column: Column, cells: list[str]) -> str:
    """That of the first cell which can be read in one way only."""
    doubtful, may_group = None, _may_group_by_points(column)
    for cell in cells:
        marks = [mark for mark, form in _FORMS.items() if form.fullmatch(_plain(cell))]
        if len(marks) == 1:
            return marks[0]
        if marks and ("," in cell or ("." in cell and may_group)):
            doubtful = doubtful or cell
    if doubtful:
        whole, decimal = re.sub("[.,]", "", doubtful), re.sub(r"[.,](\d+)", r".\g<1>0", doubtful)
        raise column.error(
            doubtful, f"{doubtful} is ambiguous: write {whole} for thousands, or {decimal} for a decimal"
        )
    return "."


def _value(column: Column, cell: str, mark: str) -> float:
    other = "," if mark == "." else "."
    if not (parts := _FORMS[mark].fullmatch(_plain(cell))):
        mixed = f"has a decimal {_NAMES[other]}, but an earlier row has a decimal {_NAMES[mark]}"
        raise column.error(cell, f"{quoted(cell)} {mixed if _FORMS[other].fullmatch(_plain(cell)) else 'is no number'}")
    digits, exponent, percent = parts.groups()
    value = float(f"{digits.replace(other, '').replace(mark, '.')}e{int(exponent or 0) - 2 * len(percent)}")
    if not math.isfinite(value):
        raise column.error(cell, f"{quoted(cell)} is too large")
    return value
