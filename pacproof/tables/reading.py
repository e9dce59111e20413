"""What each command wants of a file: losses, two columns of them, or scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pacproof.errors import InputError
from pacproof.tables.cells import is_number, plain_name, quoted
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


class Data(NamedTuple):
    """The `values` of each of the `columns`, or where it differs from the labels. `notes` tell what was guessed."""

    columns: list[Column]
    values: list[Sequence[float]]
    has_labels: bool
    notes: list[str]

    @property
    def names(self) -> list[str]:
        """No two are the same."""
        names = [column.name for column in self.columns]
        return names if len(set(names)) == len(names) else [str(column.place + 1) for column in self.columns]


def read_losses(path: Path, column: str | None = None, label: str | None = None, prediction: str | None = None) -> Data:
    has_classes = (label, prediction) != (None, None)
    if column is not None and has_classes:
        raise InputError("give either --column for losses, or --label and --prediction")
    usual: list[list[Sequence[str]]] = [] if has_classes else [[LOSSES]]  # a class may be called `error`
    table = _table(path, [column, label, prediction], *usual, [LABELS, PREDICTIONS])
    if column is not None:
        return _losses(table, [table.place(column)])
    labels, predictions, losses = map(table.called, (LABELS, PREDICTIONS, LOSSES))
    if not has_classes and not (labels and predictions):
        places = losses or ([] if labels or predictions else table.candidates())
        return _losses(table, [_only(table, places, "losses", "--column, or with --label and --prediction")])
    if not has_classes and losses:
        cause = f"the column of losses is ambiguous: row {table.header} has {table.listed(losses)}"
        raise table.error(f"{cause}, and also {table.listed(labels + predictions)}. Give --column, or --label")
    true = _only(table, labels, "labels", "--label") if label is None else table.place(label)
    guess = _only(table, predictions, "predictions", "--prediction") if prediction is None else table.place(prediction)
    return _mistakes(table, true, [guess])


def read_rivals(path: Path, columns: Sequence[str] | None = None, label: str | None = None) -> Data:
    """Two columns of losses or, with a label, of predictions."""
    table = _table(path, [*(columns or ()), label], has_several=True)
    true, labels = None if label is None else table.place(label), table.called(LABELS)
    places = list(map(table.place, columns)) if columns else [place for place in table.candidates() if place != true]
    if not columns and (len(places) != 2 or set(places).intersection(labels)):
        raise table.error(f"say which two columns to compare, with --columns A B: {_offer(table)}")
    if true is not None:
        return _mistakes(table, true, places)
    data = _losses(table, places)
    if labels and not any(value % 1 for values in data.values for value in values):
        option = f"--label {table.listed(labels[:1])}"
        data.notes.append(f"the columns are taken for losses. If they are predictions, add {option}")
    return data


def read_scores(path: Path, column: str | None = None) -> Data:
    table = _table(path, [column], [SCORES])
    if column is None:
        return _numbers(table, [_only(table, table.called(SCORES) or table.candidates(), "scores", "--column")])
    return _numbers(table, [table.place(column)])


def _table(path: Path, given: Sequence[str | None], *usual: list[Sequence[str]], has_several: bool = False) -> Table:
    """The header has the names that were given or, with none, a name of each kind in one of the `usual` lists."""
    named = [name for name in given if name is not None]
    # A number may be a column's place, and stand in any row of values.
    words = {plain_name(name) for name in named if not name.isdigit()}

    def is_header(names: set[str]) -> bool:
        return words <= names if words else any(all(names.intersection(kind) for kind in kinds) for kinds in usual)

    is_wide = has_several or len(named) > 1 or any(name.isdigit() and name not in ("0", "1") for name in named)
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


def _losses(table: Table, places: list[int]) -> Data:
    data = _numbers(table, places)
    merits = [quoted(name) for name in data.names if plain_name(name) in _MERITS]
    data.notes.extend(f"the column {name} is taken for a loss, of which less is better" for name in merits)
    return data


def _numbers(table: Table, places: list[int]) -> Data:
    columns = _distinct(table, places)
    return Data(columns, [*map(numbers_of, columns)], False, _notes(columns))


def _mistakes(table: Table, true: int, guesses: list[int]) -> Data:
    labels, *columns = _distinct(table, [true, *guesses])
    notes = [*_on_classes_as_header(labels), *_notes(columns)]
    return Data(columns, [mistakes(labels, column) for column in columns], True, notes)


def _on_classes_as_header(labels: Column) -> list[str]:
    """Only its names tell a header from a row of classes."""
    table = labels.table
    if not table.is_guessed:
        return []
    for number, cells in table.sheet.head():
        if number < table.header and sum(map(bool, cells)) >= sum(map(bool, table.names)):
            cause = f"the header is ambiguous: it may be row {number} or row {table.header}"
            raise table.sheet.error(f"{cause}. Give the columns by their names", number)
    if all(map(is_number, set(labels.cells))):
        return []
    return [f"row {table.header} of {table.sheet.file} is taken for the header. If it is an example, add a header"]


def _notes(columns: list[Column]) -> list[str]:
    return [*_on_the_header(columns[0]), *_on_empty_rows(columns[0])]


def _on_empty_rows(column: Column) -> list[str]:
    """An example with no values is saved as separators alone or, in a lone column, as an empty line."""
    if not column.empty:
        return []
    first, count = column.empty[0], len(column.empty)
    which = f"row {first} is" if count == 1 else f"row {first} and {count - 1:,} more are"
    return [f"{which} empty, and taken for no example. If a value is missing there, the guarantee does not hold"]


def _on_the_header(column: Column) -> list[str]:
    table = column.table
    if table.has_title:
        return [f"the header is row {table.header} of {table.sheet.file}, and what is above it is taken for a title"]
    if table.names[0] and any(map(is_number, table.names)):
        return [f"row {table.header} of {table.sheet.file} has numbers, and is taken for the header"]
    # pandas calls columns 0, 1, ... if they have no names, and writes a point in each of its floats.
    if table.header or table.body[0].cells != [*map(str, range(len(table.names)))] or len(table.body) < 2:
        return []
    if not any(cell.isdigit() for cell in column.cells[1:]):
        raise column.error(column.cells[0], "it is ambiguous: a value, or the name that pandas gives. Write a header")
    return [f"{table.sheet.file} has no header, so row {column.rows[0]} counts as an example"]
