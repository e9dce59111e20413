"""What grading gives: a mark for each student and problem."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# Of several answers to one problem, the earliest here counts.
WORDS = (
    *("proved", "refuted", "bare", "forbidden", "undefined", "vacuous", "unproved"),
    *("changed", "unreadable", "missing"),
)


class Mark(NamedTuple):
    """`file` holds the answer, and `html` shows it if a page is wanted. One that `is_bare` shows no steps."""

    word: str
    reason: str = ""
    file: str = ""
    difference: tuple[str, ...] = ()
    is_bare: bool = False
    html: str = ""

    def to_json(self) -> dict[str, Any]:
        return {"reason": self.reason, "file": self.file, "bare": self.is_bare, "difference": list(self.difference)}


@dataclass(frozen=True, repr=False)
class Grades:
    """The marks of a class. `students[name][theorem]` is a word, and `details[name][theorem]` says why.

    `problems` has the verdict that solves each problem, and `warnings` what is amiss with some of them.
    `notes` has the files of each student that were left out or not read, and `forbidden` the names of the lemmas.
    """

    problems: dict[str, str]
    warnings: dict[str, list[str]]
    forbidden: list[str]
    notes: dict[str, list[str]]
    _marks: Mapping[str, Mapping[str, Mark]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<grades of {len(self._marks)} students on {len(self.problems)} problems>"

    @property
    def students(self) -> dict[str, dict[str, str]]:
        return {name: {problem: mark.word for problem, mark in row.items()} for name, row in self._marks.items()}

    @property
    def details(self) -> dict[str, dict[str, dict[str, Any]]]:
        return {name: {problem: mark.to_json() for problem, mark in row.items()} for name, row in self._marks.items()}

    @property
    def solved(self) -> dict[str, int]:
        return {name: sum(row[p] == word for p, word in self.problems.items()) for name, row in self.students.items()}

    def to_json(self) -> dict[str, Any]:
        keys = "students", "solved", "details", "notes", "problems", "warnings", "forbidden"
        return {key: getattr(self, key) for key in keys}
