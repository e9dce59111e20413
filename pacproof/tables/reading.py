"""What each command wants of a file: losses, two columns of them, or scores."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from pacproof.errors import InputError
from pacproof.tables.cells import plain_name, quoted
from pacproof.tables.columns import Column, read_columns
from pacproof.tables.headers import Table, find_table
from pacproof.tables.labels import mistakes
from pacproof.tables.numbers import numbers_of
from pacproof.tables.sheets import open_sheet

# The plain names by which a column is found with no option.
LOSSES = ("loss", "losses", "error", "errors")
SCORES = ("score", "scores", "nonconformity", "nonconformity score")
LABELS = ("label", "labels", "true label", "y", "y true", "y test", "true", "truth", "ground truth", "target", "actual")
PREDICTIONS = ("prediction", "predictions", "predicted", "predicted label", "pred", "y pred", "y hat", "yhat")
_MERITS = ("correct", "is correct", "accuracy", "acc", "success")

Range = tuple[Fraction, Fraction]


class Data(NamedTuple):
    """`columns` has the values of each of `names`. `source` tells the user which cells they are."""

    names: list[str]
    columns: list[Sequence[float]]
    source: str
    notes: list[str]


def read_losses(path: Path, span: Range, column: str | None, label: str | None, prediction: str | None) -> Data:
    if column is not None and (label, prediction) != (None, None):
        raise InputError("give either --column for losses, or --label and --prediction")
    table = _table(path, [column, label, prediction], [LOSSES], [LABELS, PREDICTIONS])
    if column is not None:
        return _numbers(table, [table.place(column)], span)
    labels, predictions, losses = map(table.called, (LABELS, PREDICTIONS, LOSSES))
    if (label, prediction) == (None, None) and not (labels and predictions):
        others = [place for place in table.candidates() if place not in labels + predictions]
        return _numbers(
            table, [_only(table, losses or others, "losses", "--column, or --label and --prediction")], span
        )
    if (label, prediction) == (None, None) and losses:
        cause = f"the column of losses is ambiguous: row {table.header} has {table.listed(losses)}"
        raise table.error(f"{cause}, and also {table.listed(labels + predictions)}. Give --column, or --label")
    true = _only(table, labels, "labels", "--label") if label is None else table.place(label)
    guess = _only(table, predictions, "predictions", "--prediction") if prediction is None else table.place(prediction)
    return _mistakes(table, true, [guess])


def read_rivals(path: Path, span: Range, columns: Sequence[str] | None, label: str | None) -> Data:
    """Two columns of losses or, with a label, of predictions."""
    table = _table(path, [*(columns or ()), label], has_several=True)
    true = None if label is None else table.place(label)
    places = list(map(table.place, columns)) if columns else [place for place in table.candidates() if place != true]
    if not columns and (len(places) != 2 or set(places).intersection(table.called(LABELS))):
        raise table.error(f"say which two columns to compare, with --columns A B: {_offer(table)}")
    if true is not None:
        return _mistakes(table, true, places)
    data = _numbers(table, places, span)
    if (labels := table.called(LABELS)) and all({0, 1}.issuperset(values) for values in data.columns):
        data.notes.append(
            f"the columns are taken for losses. If they are predictions, add --label {table.listed(labels[:1])}"
        )
    return data


def read_scores(path: Path, column: str | None) -> Data:
    table = _table(path, [column], [SCORES])
    if column is None:
        return _numbers(table, [_only(table, table.called(SCORES) or table.candidates(), "scores", "--column")], None)
    return _numbers(table, [table.place(column)], None)


def _table(path: Path, given: Sequence[str | None], *usual: list[Sequence[str]], has_several: bool = False) -> Table:
    """The header has the names that were given or, with none, a name of each kind in one of the `usual` lists."""
    named = [name for name in given if name is not None]
    # A number may be a column's place, and stand in any row of values.
    words = {plain_name(name) for name in named if not name.isdigit()}

    def is_header(names: set[str]) -> bool:
        return words <= names if words else any(all(names.intersection(kind) for kind in kinds) for kinds in usual)

    is_wide = has_several or len(named) > 1 or any(name.isdigit() and name not in "01" for name in named)
    return find_table(open_sheet(path), is_header, is_wide)


def _offer(table: Table) -> str:
    everything = table.listed(range(len(table.names)))
    return f"row {table.header} has {everything}" if table.header else f"with no header, they are called {everything}"


def _only(table: Table, places: list[int], what: str, option: str) -> int:
    if len(places) == 1:
        return places[0]
    problem = f"the column of {what} is ambiguous" if places else f"no column of {what} was found"
    raise table.error(f"{problem}: {_offer(table)}. Choose with {option}")


def _distinct(table: Table, places: list[int]) -> list[Column]:
    if len(set(places)) < len(places):
        raise table.error(f"the column {table.listed([max(places, key=places.count)])} is named twice")
    return read_columns(table, places)


def _numbers(table: Table, places: list[int], span: Range | None) -> Data:
    columns = _distinct(table, places)
    values: list[Sequence[float]] = [*map(numbers_of, columns)]
    notes = []
    for column, numbers in zip(columns, values, strict=True):
        _refuse_a_header_of_zero(column)
        if span:
            _require_within(column, numbers, span)
            if plain_name(column.name) in _MERITS:
                notes.append(f"the column {quoted(column.name)} is taken for a loss, of which less is better")
    return Data([column.name for column in columns], values, _source(columns[0], table.listed(places)), notes)


def _mistakes(table: Table, true: int, guesses: list[int]) -> Data:
    labels, *columns = _distinct(table, [true, *guesses])
    source = _source(labels, f"{table.listed(guesses)} against {table.listed([true])}")
    return Data([column.name for column in columns], [mistakes(labels, column) for column in columns], source, [])


def _source(column: Column, names: str) -> str:
    table, rows = column.table, f"rows {column.rows[0]} to {column.rows[-1]}"
    if table.header:
        return f"{names} in {rows} of {table.sheet.file}"
    return f"{rows} of {table.sheet.file}, which has no header"


def _refuse_a_header_of_zero(column: Column) -> None:
    """pandas writes 0 above a column with no name, and a point in each of its floats."""
    first, *others = column.cells[:200]
    if first == "0" and not column.table.header and others and all("." in cell for cell in others):
        raise column.error(first, "0 is ambiguous: it may be a value, or the name that pandas gives. Write a header")


def _require_within(column: Column, values: Sequence[float], span: Range) -> None:
    """A float means the decimal that it prints as."""
    low, high = span
    for extreme in (min(values), max(values)):
        if not low <= Fraction(repr(extreme)) <= high:
            outside = (
                at for at, value in enumerate(values) if value == extreme or not float(low) <= value <= float(high)
            )
            cell = column.cells[next(outside)]
            cause = f"{cell} is outside the range from {float(low):.15g} to {float(high):.15g}"
            raise column.error(cell, f"{cause}. Give --range LO HI, with limits that hold for every possible example")
