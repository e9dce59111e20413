"""The lines of each theorem of the second course: its own, and with all that its shipped evidence cites in the end.

"With its lemmas" adds those of the subject folders and the first course. "With the prelude" also adds those that every
proof has with no import: the rules, the laws and the inequalities of numbers.

Run: python -m benchmarks.library_lines [THEOREM...]
"""

import json
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from pacproof.checking.contents import BEFORE_THE_PRELUDE
from pacproof.checking.library import library_file
from pacproof.checking.statements import statement
from pacproof.evidence.shipped import SHIPPED, Address
from tests.library import files
from tests.library.catalogue import written
from tests.library.test_second_course import SECOND_COURSE


@cache
def outlines():
    return {outline.name: outline for outline in files.outlines()}


def address(name):
    return Address(library_file(Path(outlines()[name].position.file)), name)


@cache
def cited(name):
    """Its own name, and those of all that it rests on. None if any of that evidence is missing or stale."""
    theorem = SHIPPED.theorem(*address(name), statement(outlines()[name])) if name in outlines() else None
    if theorem is None:
        return None
    with ZipFile(SHIPPED.path(address(name).file)) as archive:
        direct = [other for _, other in json.loads(archive.read(f"{name}.json"))["cites"]]
    found = [cited(other) for other in [*direct, *theorem.lemmas]]
    return None if None in found else frozenset([name]).union(*found)


def is_general(name):
    folder = address(name).file.partition("/")[0]
    return folder in BEFORE_THE_PRELUDE or folder == "order.pac"


def lines(names):
    return sum(len(written(outlines()[name])[1]) for name in names)


def row(label, own, used):
    totals = (lines({*own, *(name for name in used if not is_general(name))}), lines(used)) if used else ("-", "-")
    return f"| {label} | {lines(own)} | {totals[0]} | {totals[1]} |"


def main(names):
    if unknown := [name for name in names if name not in outlines()]:
        sys.exit(f"The library has no theorem {', '.join(unknown)}.")
    print("| Theorem | Own lines | With its lemmas | With the prelude |\n|---|---|---|---|")
    for name in names:
        print(row(f"`{name}`", [name], cited(name)), flush=True)
    if stale := [name for name in names if not cited(name)]:
        sys.exit(f"The evidence of {', '.join(stale)} is missing or stale: run python -m pacproof.checking.shipping.")
    print(row("all, each lemma once", names, frozenset().union(*map(cited, names))))


if __name__ == "__main__":
    main(sys.argv[1:] or SECOND_COURSE)
