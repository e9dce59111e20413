"""`pacproof grade`: mark a class."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from pacproof.grading.api import SECONDS, grade
from pacproof.grading.results import Grades
from pacproof.render.terminal import Progress

_BAR = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("homework", type=Path, metavar="HOMEWORK.pac", help="the theorems that were set")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="a file or a subfolder for each student; without it, only the homework is checked",
    )
    parser.add_argument(
        "--out", type=Path, action="append", default=[], metavar="FILE", help="write a .csv sheet or an .html page"
    )
    parser.add_argument(
        "--forbid", action="append", default=[], metavar="NAME", help="a lemma, a law or a file that no proof may use"
    )
    parser.add_argument("--no-imports", action="store_true", help="forbid each theorem that needs an import")
    parser.add_argument("--require-steps", action="store_true", help="mark `bare` what the search proves alone")
    parser.add_argument(
        "--seconds",
        type=float,
        default=SECONDS,
        metavar="S",
        help=f"processor time for one answer; {SECONDS} by default",
    )
    parser.add_argument("-j", "--jobs", type=int, metavar="N", help="mark N students at once; by default one a core")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    progress = Progress()
    progress.PATIENCE = 0

    def show(what: str, done: int, count: int) -> None:
        progress.say(f"[{'#' * (_BAR * done // max(count, 1)):<{_BAR}}] {done}/{count} {what}")

    try:
        grades = grade(
            arguments.homework,
            arguments.folder,
            out=arguments.out,
            forbid=arguments.forbid,
            imports=not arguments.no_imports,
            require_steps=arguments.require_steps,
            seconds=arguments.seconds,
            jobs=arguments.jobs,
            progress=show,
        )
    finally:
        progress.clear()
    if arguments.json:
        print(json.dumps(grades.to_json(), indent=2))
        return 0
    for note in (note for notes in grades.notes.values() for note in notes):
        print(_plain(f"note: {note}"), file=sys.stderr)
    for line in (*_of_the_homework(grades), *_reasons(grades), *_table(grades)):
        print(_plain(line).rstrip())
    for path in arguments.out:
        print(f"Wrote {path}")
    return 0


def _plain(text: str) -> str:
    """A student's names and formulas must not move the cursor, nor start a row of their own."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _of_the_homework(grades: Grades) -> Iterator[str]:
    if grades.forbidden:
        yield f"Forbidden: {', '.join(grades.forbidden)}."
    for name, warnings in grades.warnings.items():
        yield from (f"warning: {name}: {warning}" for warning in warnings)
    if not grades.students:
        count = len(grades.problems)
        yield f"{count} problem{'s' * (count > 1)}, {len(grades.warnings)} with a warning."


def _reasons(grades: Grades) -> Iterator[str]:
    """Those that the table and the notes do not give."""
    words = grades.students
    for student, row in grades.details.items():
        for name, detail in row.items():
            word, reason = words[student][name], detail["reason"]
            if reason and word not in ("proved", "bare") and reason not in grades.notes.get(student, ()):
                yield f"{student}: {name}: {word}. {reason}"
                yield from (f"    {line}" for line in detail["difference"])


def _table(grades: Grades) -> Iterator[str]:
    solved, details, rows = grades.solved, grades.details, [["student", *grades.problems, "solved"]]
    for name, row in grades.students.items():
        cells = [word + "*" * (word == "proved" and details[name][problem]["bare"]) for problem, word in row.items()]
        rows.append([_plain(name), *cells, f"{solved[name]}/{len(row)}"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from ("  ".join(map(str.ljust, row, widths)) for row in rows if solved)
    if any("proved*" in row[1:] for row in rows):
        yield "* It shows no steps, and the search settles it alone."
