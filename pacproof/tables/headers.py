"""Which row is the header, and which of its columns are meant."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pacproof.errors import InputError
from pacproof.tables.cells import is_number, is_value, plain_name, quoted
from pacproof.tables.limits import MAX_COLUMNS, MAX_TITLE_ROWS
from pacproof.tables.sheets import ONE_COLUMN, Row, Sheet

_KEYS = re.compile(r"|(?:(?:example|sample|row|item|case|image) )?(?:id|index|idx|no\.?|nr\.?)|row|unnamed: \d+")
_ONE_DECIMAL = re.compile(r"[-+−]?\d+(?:,\d+)?(?:[eE][-+]?\d+)?\s?%?")
_ONE_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?")
_NAMES_SHOWN = 12


class Table(NamedTuple):
    """A sheet whose values start below the row `header`, which is 0 if it has none. `body` has the first of them."""

    sheet: Sheet
    header: int
    names: list[str]
    body: list[Row]
    has_title: bool
    is_guessed: bool  # the header has none of the names that were looked for

    def error(self, cause: str) -> InputError:
        return self.sheet.error(cause, self.header or self.body[0].number)

    def name(self, place: int) -> str:
        return (self.header and self.names[place].lstrip("# ")) or str(place + 1)

    def listed(self, places: Sequence[int]) -> str:
        more = f" and {len(places) - _NAMES_SHOWN:,} more" if len(places) > _NAMES_SHOWN else ""
        return ", ".join(quoted(self.name(place)) for place in places[:_NAMES_SHOWN]) + more

    def called(self, names: Sequence[str]) -> list[int]:
        return [place for place, name in enumerate(self.names) if plain_name(name) in names]

    def place(self, name: str) -> int:
        """Of the column with this very name, or else with it in another case, or else with this number."""
        places = [place for place, own in enumerate(self.names) if own == name.strip()]
        places = places or self.called([plain_name(name)])
        if len(places) > 1:
            numbers = " and ".join(str(place + 1) for place in places[:_NAMES_SHOWN])
            cause = f"{quoted(name)} is ambiguous: in row {self.header} it names the columns {numbers}"
            raise self.error(f"{cause}. Give the number of one")
        if places:
            return places[0]
        if re.fullmatch("[0-9]{1,9}", name) and 1 <= int(name) <= len(self.names):
            return int(name) - 1
        has = f"row {self.header} has" if self.header else "the file has no header, so its columns are"
        raise self.error(f"there is no column {quoted(name)}: {has} {self.listed(range(len(self.names)))}")

    def candidates(self) -> list[int]:
        """The columns that may hold what is measured: not those of text alone, nor those that number the rows."""

        def may_hold(place: int) -> bool:
            filled = [cell for row in self.body for cell in row.cells[place : place + 1] if cell]
            if not self.names[place] and not filled:
                return False
            is_key = self.header and _KEYS.fullmatch(plain_name(self.names[place]))
            return not is_key and (len(self.names) == 1 or not filled or any(map(is_value, filled)))

        return list(filter(may_hold, range(len(self.names))))


def find_table(sheet: Sheet, is_header: Callable[[set[str]], bool], has_several: bool) -> Table:
    """`is_header` knows the header by its plain names. `has_several` says that the user spoke of a second column."""
    head = sheet.head()
    if not head:
        next((row for row in sheet.rows() if "".join(row[1]).strip()), None)  # it may be a fault that ended the head
        raise sheet.error("the file is empty")
    if sheet.separator == " ":  # NumPy writes `# ` before a header
        head = [Row(number, cells[cells[0] == "#" :]) for number, cells in head if cells != ["#"]]
    at = _header_place(head, is_header)
    header, body = (head[at], head[at + 1 :]) if at is not None else (Row(0, []), head)
    if not body:
        sum(1 for _ in sheet.rows())  # as above
        raise sheet.error(f"there are no values below the header in row {header.number}", header.number)
    # A header such as `label, prediction` speaks of a second column too.
    known = is_header({plain_name(cell) for cell in header.cells if cell})
    if not has_several and (not known or any(is_header({plain_name(cell)}) for cell in header.cells)):
        _refuse_split_numbers(sheet, header, body)
    if sheet.separator == "," and not has_several and _has_decimal_commas(sheet, header, body):
        return find_table(sheet._replace(separator=ONE_COLUMN), is_header, has_several)
    for row in head[: at or 0]:
        if all(is_value(cell) for cell in row.cells if cell):
            cause = f"row {row.number} has values, but stands above the header in row {header.number}"
            raise sheet.error(cause, row.number)
    width = _width(header.cells if header.number else max(body, key=lambda row: _width(row.cells)).cells)
    if width > MAX_COLUMNS:
        raise sheet.error(f"the file has more than {MAX_COLUMNS:,} columns, which is the limit")
    names = header.cells[:width] or [""] * width
    if header.number and len(header.cells) > width:  # a column with no name may still have values
        names = header.cells[: max(width, *(_width(row.cells) for row in body))]
    return Table(sheet, header.number, names, body, bool(at), bool(header.number) and not known)


def _width(cells: list[str]) -> int:
    return max((place + 1 for place, cell in enumerate(cells) if cell), default=0)


def _header_place(head: list[Row], is_header: Callable[[set[str]], bool]) -> int | None:
    top = head[: MAX_TITLE_ROWS + 1]
    named = [at for at, row in enumerate(top) if is_header({plain_name(cell) for cell in row.cells if cell})]
    # A row of values may have a word such as `error`. A title may too, but it has fewer cells than the header.
    if named := [at for at in named if not _continues(top, at)]:
        return max(named, key=lambda at: _filled(top[at]))
    if top[0].cells[1:] and top[0].cells == ["", *map(str, range(len(top[0].cells) - 1))]:
        return 0  # as pandas writes columns with no names
    # Rows of values have numbers in the same places. A row such as `Model,7` above the header does not go on so.
    texts = [at for at, row in enumerate(top) if not any(map(is_value, row.cells))]
    if len(texts) == len(top):
        return max(texts, key=lambda at: _filled(top[at]))
    start = next(at for at in range(len(top)) if at not in texts and not _is_remark(top, at, texts))
    above = [at for at in reversed(texts) if at < start]
    if top[start + 1 :] and _names_numbers(top[start], top[start + 1]):  # as in `id,2023,2024`
        above.append(start)
    return max(above, key=lambda at: _filled(top[at]), default=None)


def _continues(top: list[Row], at: int) -> bool:
    """Whether it has numbers, and stands below a row that is as wide."""
    return any(map(is_number, top[at].cells)) and any(_width(row.cells) >= _width(top[at].cells) for row in top[:at])


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _names_numbers(row: Row, below: Row) -> bool:
    pairs = zip(row.cells, below.cells, strict=False)
    return any(name and not is_value(name) and is_number(cell) for name, cell in pairs)


def _is_remark(top: list[Row], at: int, texts: list[int]) -> bool:
    """Whether it is a name and a value, with a header of more cells below it and values below that."""
    filled = [cell for cell in top[at].cells if cell]
    later = [top[other] for other in texts if at < other < len(top) - 1 and other + 1 not in texts]
    return len(filled) == 2 and not is_value(filled[0]) and any(_filled(row) > 2 for row in later)


def _refuse_split_numbers(sheet: Sheet, header: Row, body: list[Row]) -> None:
    """In a lone column, what seems to be the separator may be a part of the heading and of each number."""
    split = [row for row in body if _width(row.cells) > 1]
    if not split or sheet.separator not in ", ":
        return
    whole = {row.number: ONE_COLUMN.join(row.cells) for row in sheet._replace(separator=ONE_COLUMN).head()}
    lines = [whole.get(row.number, "") for row in split]
    if sheet.separator == " " and all(map(_ONE_GROUPED.fullmatch, lines)):
        other = "have a space for thousands. Delete the space, or separate columns by commas"
    elif ", " in whole.get(header.number, "") and header.cells[1:] and all(map(_ONE_DECIMAL.fullmatch, lines)):
        other = f"have a decimal comma. In row {header.number}, quote the one name, or delete the space between two"
    else:
        return
    row = split[0].number
    raise sheet.error(f"row {row} is ambiguous: {quoted(lines[0])} may be two columns, or {other}", row)


def _has_decimal_commas(sheet: Sheet, header: Row, body: list[Row]) -> bool:
    """Whether rows such as 0,25 are one number each."""
    lines = [",".join(row.cells) for row in body]
    if len(header.cells) > 2 or 2 * sum(bool(_ONE_DECIMAL.fullmatch(line)) for line in lines) <= len(lines):
        return False
    if len(header.cells) == 1:
        return True
    padded = next((row for row in body if re.fullmatch(r"0\d+", row.cells[-1]) and is_number(row.cells[0])), None)
    if header.number and not padded:
        return False
    if not header.number and padded:
        return True
    if not (row := padded or next((row for row in body if len(row.cells) > 1), None)):
        return False
    cause = f"row {row.number} is ambiguous: {quoted(','.join(row.cells))} may be two columns, or have a decimal comma"
    fix = "Write decimal points, or put the name in quotation marks" if header.number else "Add a header"
    raise sheet.error(f"{cause}. {fix}", row.number)
