"""A file as rows of cells. Its first rows show which separator it has."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from pacproof.errors import InputError, Position
from pacproof.files import read_at_most
from pacproof.tables.cells import is_number
from pacproof.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_TITLE_ROWS

# Of two that fit equally well the earlier is taken, since a comma may be a decimal mark.
_SEPARATORS = "\t;|,"
ONE_COLUMN = ";"
_HEAD_ROWS = 4 * MAX_TITLE_ROWS
_DECLARATION = re.compile(rb'(?:\xef\xbb\xbf)?"?sep=([\t;|, ])"?[\r\n]')  # Excel's


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    cells: list[str]


class Sheet(NamedTuple):
    file: str
    data: bytes
    separator: str

    def error(self, cause: str, row: int = 1, place: int = 0) -> InputError:
        return InputError(cause, Position(self.file, row, place + 1))

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        text, number = TextIOWrapper(BytesIO(self.data), "utf-8-sig", newline=""), 0
        try:
            reader = csv.reader(text, delimiter=self.separator, skipinitialspace=True, strict=True)
            for number, cells in enumerate(reader, 1):
                yield number, cells
        except csv.Error as error:
            cause = f"row {number + 1} has a stray quotation mark, or a cell that is too long ({error})"
            raise self.error(cause, number + 1) from None

    def head(self) -> list[Row]:
        """The first rows that are not empty. A fault among them is reported when all rows are read."""
        head: list[Row] = []
        with suppress(InputError):
            for number, cells in islice((row for row in self.rows() if "".join(row[1]).strip()), _HEAD_ROWS):
                head.append(Row(number, [cell.strip() for cell in cells[: MAX_COLUMNS + 1]]))
        return head


def open_sheet(path: Path) -> Sheet:
    file, data = str(path), _read(path)
    if declared := _DECLARATION.match(data):
        return Sheet(file, data[declared.end() - 1 :], declared[1].decode())
    fits = {separator: _fit(Sheet(file, data, separator).head()) for separator in _SEPARATORS}
    if any(fits.values()):
        return Sheet(file, data, max(fits, key=fits.__getitem__))
    spaced = Sheet(file, data, " ")
    is_spaced = any(sum(map(is_number, row.cells)) > 1 for row in spaced.head()[-1:])
    return spaced if is_spaced else Sheet(file, data, ONE_COLUMN)


def _fit(head: list[Row]) -> tuple[int, ...]:
    """Nothing if most rows stay whole. Else the numbers that come out, and then the last rows that have one width."""
    body = head[len(head) // 2 :]
    widths = Counter(len(row.cells) for row in body if len(row.cells) > 1)
    if not widths or 2 * widths.total() < len(body):
        return ()
    [(width, _)] = widths.most_common(1)
    even = takewhile(lambda row: len(row.cells) == width, reversed(head))
    return sum(is_number(cell) for row in body[-10:] for cell in row.cells), len(list(even))


def _read(path: Path) -> bytes:
    data = read_at_most(path, MAX_BYTES)
    try:
        data.decode()
    except UnicodeDecodeError as error:
        place = Position(str(path))._replace(line=data.count(b"\n", 0, error.start) + 1)
        raise InputError("the file is not UTF-8 text: save it as CSV UTF-8", place) from None
    return data
