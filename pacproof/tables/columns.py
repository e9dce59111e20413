"""The cells of chosen columns, each with its row. No row that has anything in it is left out."""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from pacproof.errors import InputError, Position
from pacproof.tables.cells import is_missing, is_value, plain_name, quoted
from pacproof.tables.headers import Table
from pacproof.tables.limits import MAX_ROWS

_STATISTICS = {"total", "totals", "subtotal", "sum", "mean", "average", "avg", "median", "std", "stdev", "variance"}
_QUALIFIERS = {"grand", "overall", "of", "all", "test", "loss", "losses", "error", "errors", "rate", "score", "scores"}
_LAST_ROWS = 20


class Column(NamedTuple):
    table: Table
    place: int
    cells: list[str]
    rows: list[int]
    empty: list[int]  # the rows that were skipped, and may be examples with no values

    @property
    def name(self) -> str:
        return self.table.name(self.place)

    def error(self, cell: str, cause: str) -> InputError:
        """At the first row that has this text."""
        row = self.rows[self.cells.index(cell)]
        place = Position(self.table.sheet.file, row, self.place + 1)
        return InputError(f"row {row}, column {quoted(self.name)}: {cause}", place)

    def require_value(self, cell: str) -> None:
        if is_missing(cell):
            shown = f" ({quoted(cell)})" if cell else ""
            raise self.error(cell, f"the value is missing{shown}. Fill it in: to leave it out could bias the result")


def read_columns(table: Table, places: Sequence[int]) -> list[Column]:
    sheet, width, rows, empty = table.sheet, len(table.names), list[int](), list[int]()
    columns = [Column(table, place, [], rows, empty) for place in places]
    last = deque[tuple[int, list[str]]](maxlen=_LAST_ROWS)
    blank = [""] if width == 1 and b'""' in sheet.data else None  # as pandas writes a missing value in a lone column
    for number, cells in sheet.rows():
        if number > MAX_ROWS:
            raise sheet.error(f"the file has more than {MAX_ROWS:,} rows, which is the limit", number)
        if number <= table.header:
            continue
        if not ((text := "".join(cells)).strip() or cells == blank):
            if len(cells) > 1 or (width == 1 and (table.header or rows)):
                empty.append(number)
            continue
        if ("\n" in text or "\r" in text) and _holds_rows(table, cells, places):
            cause = f"row {number} is ambiguous: a quotation mark joins lines that look like rows"
            raise sheet.error(f"{cause}. Save the file with quoted cells, or delete the mark or the line break", number)
        if len(cells) != width:
            if "".join(cells[width:]).strip():
                raise _too_wide(table, number, len(cells))
            cells += [""] * (width - len(cells))
        for column in columns:
            column.cells.append(cells[column.place].strip())
        rows.append(number)
        last.append((number, cells))
    while width == 1 and empty and rows and empty[-1] > rows[-1]:  # a file may end in empty lines
        empty.pop()
    _refuse_summaries(table, last, places)
    return columns


def _holds_rows(table: Table, cells: list[str], places: Sequence[int]) -> bool:
    """Whether its lines would be rows, were the quotation marks mere text. Prose has commas, but seldom tabs."""
    separator, width = table.sheet.separator, len(table.names)
    lines = [line.split(separator) for line in re.split("[\r\n]", separator.join(cells)) if line.strip()]

    def fits(cell: str, place: int) -> bool:
        return is_value(cell) or any(row.cells[place : place + 1] == [cell] for row in table.body)

    are_rows = [len(line) >= width and any(fits(line[place].strip(), place) for place in places) for line in lines]
    return sum(are_rows) > 1 and (separator != "," or all(are_rows))


def _too_wide(table: Table, row: int, count: int) -> InputError:
    others = f"the header in row {table.header} has" if table.header else "the first rows have"
    hint = ". A decimal comma needs quotation marks, or another separator" if table.sheet.separator == "," else ""
    return table.sheet.error(f"row {row} has {count} cells, but {others} {len(table.names)}{hint}", row)


def _words(cell: str) -> set[str]:
    return set(re.findall(r"\w+", plain_name(cell)))


def _refuse_summaries(table: Table, last: Sequence[tuple[int, list[str]]], places: Sequence[int]) -> None:
    """A statistic, as in `Total` or `Mean loss:`, that no other row has."""
    qualifiers = _QUALIFIERS.union(*(_words(table.names[place]) for place in places)) - _STATISTICS
    for number, cells in last:
        for place, cell in enumerate(map(str.strip, cells)):
            words = _words(cell) - qualifiers
            if place in places or not words or not words <= _STATISTICS:
                continue
            if not any(row.number != number and row.cells[place : place + 1] == [cell] for row in table.body):
                cause = f"row {number} has {quoted(cell)}, so it seems to sum up the others. Delete it, or rename it"
                raise table.sheet.error(cause, number, place)
