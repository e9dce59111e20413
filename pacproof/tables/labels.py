"""0-1 losses from a column of labels and one of predictions."""

import re
from decimal import Decimal
from unicodedata import normalize

from pacproof.tables.cells import TRUTHS, quoted
from pacproof.tables.columns import Column

_DECIMAL = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d{1,3})?")
Class = str | Decimal


def mistakes(labels: Column, predictions: Column) -> list[int]:
    """1 where they differ. Numbers count by their values, so 1, 1.0 and TRUE are one class."""
    true, predicted = _classes(labels), _classes(predictions)
    spellings: dict[Class, str] = {}
    for column, classes in (labels, true), (predictions, predicted):
        for cell, name in classes.items():
            # Codes such as 250.1 and 250.10 are two classes.
            if _is_fractional(name) and (other := spellings.setdefault(name, cell)) != cell:
                cause = f"{quoted(cell)} is ambiguous: it has the value of {quoted(other)}, but may be another class"
                raise column.error(cell, f"{cause}. Spell them alike, or put a letter before each class")
    known = set(true.values())
    folded = {_loosely(name): name for name in true.values() if isinstance(name, str)}
    for cell, name in predicted.items():
        if name in known:
            continue
        if isinstance(name, str) and _loosely(name) in folded:
            label = quoted(folded[_loosely(name)])
            raise predictions.error(cell, f"{quoted(cell)} is ambiguous: no label is spelt so, but one is {label}")
        if _is_fractional(name):
            cause = f"{quoted(cell)} is no label, and seems to be a score. Give predicted classes, or losses"
            raise predictions.error(cell, cause)
    if known.isdisjoint(predicted.values()):
        first, label = predictions.cells[0], quoted(labels.cells[0])
        cause = f"no prediction is among the labels: it has {quoted(first)}, and the label is {label}. Spell them alike"
        raise predictions.error(first, cause)
    return [int(true[label] != predicted[guess]) for label, guess in zip(labels.cells, predictions.cells, strict=True)]


def _is_fractional(name: Class) -> bool:
    return isinstance(name, Decimal) and name != name.to_integral_value()


def _loosely(name: str) -> str:
    return normalize("NFKC", name).casefold().rstrip(".")


def _classes(column: Column) -> dict[str, Class]:
    classes: dict[str, Class] = {}
    for cell in dict.fromkeys(column.cells):
        column.require_value(cell)
        if column.table.header and cell == column.table.names[column.place]:
            raise column.error(cell, "it repeats the header. Delete the row, or add a header if the file has none")
        text = TRUTHS.get(cell.lower(), cell).replace("−", "-")
        classes[cell] = Decimal(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else normalize("NFC", cell)
    return classes
