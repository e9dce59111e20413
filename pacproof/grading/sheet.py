"""The marks as a table for a gradebook."""

import csv
from io import StringIO

from pacproof.grading.results import Grades

_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, even in quotes."""
    return f"'{name}" if name.lstrip().startswith(_FORMULA) or name.startswith(("\t", "\r", "\n")) else name


def sheet(grades: Grades) -> str:
    # All text is quoted, as some spreadsheets also split at a semicolon.
    writer, solved = csv.writer(text := StringIO(), quoting=csv.QUOTE_NONNUMERIC), grades.solved
    writer.writerow(["student", *grades.problems, "problems solved"])
    writer.writerows([_as_text(name), *row.values(), solved[name]] for name, row in grades.students.items())
    # Without the mark, Excel does not take the file for UTF-8.
    return ("" if text.getvalue().isascii() else "\ufeff") + text.getvalue()
