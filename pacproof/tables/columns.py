"""The cells of chosen columns, each with its row. No row that has anything in it is left out."""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from pacproof.errors import InputError, Position
from pacproof.tables.cells import is_missing, quoted
from pacproof.tables.headers import Table
from pacproof.tables.limits import MAX_ROWS

_SUMMARY = re.compile(r"(?:grand )?totals?:?|(?:sum|mean|average|avg):?", re.IGNORECASE)
_LAST_ROWS = 5


class Column(NamedTuple):
    table: Table
    place: int
    cells: list[str]
    rows: list[int]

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
    sheet, width, rows = table.sheet, len(table.names), list[int]()
    columns = [Column(table, place, [], rows) for place in places]
    last = deque[tuple[int, list[str]]](maxlen=_LAST_ROWS)
    blank = [""] if width == 1 and b'""' in sheet.data else None  # as pandas writes a missing value in a lone column
    for number, cells in sheet.rows():
        if number > MAX_ROWS:
            raise sheet.error(f"the file has more than {MAX_ROWS:,} rows, which is the limit", number)
        if number <= table.header or not ("".join(cells).strip() or cells == blank):
            continue
        if len(cells) != width:
            if "".join(cells[width:]).strip():
                raise _too_wide(table, number, len(cells))
            cells += [""] * (width - len(cells))
        for column in columns:
            column.cells.append(cells[column.place].strip())
        rows.append(number)
        last.append((number, cells))
    _refuse_summaries(table, last, places)
    return columns


def _too_wide(table: Table, row: int, count: int) -> InputError:
    others = f"the header in row {table.header} has" if table.header else "the first rows have"
    hint = ". A decimal comma needs quotation marks, or another separator" if table.sheet.separator == "," else ""
    return table.sheet.error(f"row {row} has {count} cells, but {others} {len(table.names)}{hint}", row)


def _refuse_summaries(table: Table, last: Sequence[tuple[int, list[str]]], places: Sequence[int]) -> None:
    for number, cells in last:
        for place, cell in enumerate(map(str.strip, cells)):
            if place in places or not _SUMMARY.fullmatch(cell):
                continue
            if not any(row.number != number and row.cells[place : place + 1] == [cell] for row in table.body):
                cause = f"row {number} has {quoted(cell)}, so it seems to sum up the others. Delete it, or rename it"
                raise table.sheet.error(cause, number, place)
