"""The statements of the library: the prelude's rules, which need no import, and the theorems that may be suggested.

They ship as tables, so that no run has to read those files. A stale table costs that reading.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.evidence.shipped import LAWS, SHIPPED
from pacproof.evidence.tables import Tables, read_terms
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term
from pacproof.language.imports import LIBRARY
from pacproof.language.outline import Mark, Outline
from pacproof.language.reading import read_file
from pacproof.logic.facts import cited
from pacproof.rules.rule import Rule, rules_of_lemma

PRELUDE_FOLDER = "rules"
# The folders that the search itself draws on, in order. Their files have only the rules that they import.
BEFORE_THE_PRELUDE = (LAWS, "lemmas", PRELUDE_FOLDER)


class Lemma(NamedTuple):
    file: str  # within the library
    name: str
    statement: Term
    fixed: tuple[Term, ...]
    marks: tuple[Mark, ...]

    def rules(self, theorem: Callable[[], Theorem]) -> Iterator[Rule]:
        for mark in self.marks:
            yield from rules_of_lemma(
                self.name, self.statement, self.fixed, mark, lambda: cited(self.statement, theorem)
            )


def lemma_of(outline: Outline, file: str = "") -> Lemma:
    return Lemma(file, outline.name, statement(outline), outline.fixed, outline.marks)


class Contents:
    """The proved theorems of the library's folders that `has` accepts."""

    def __init__(self, name: str, has: Callable[[str], bool]) -> None:
        self.path, self._has = SHIPPED.folder / f"{name}.json", has

    def _files(self) -> dict[Path, str]:
        names = {path: path.relative_to(LIBRARY).as_posix() for path in sorted(LIBRARY.rglob("*.pac"))}
        return {path: name for path, name in names.items() if self._has(name.rpartition("/")[0])}

    def _digest(self) -> str:
        return sha256("".join(path.read_text(encoding="utf-8") for path in self._files()).encode()).hexdigest()

    def _read(self) -> list[Lemma]:
        """Each file after those that it imports, since the earlier of two rules is tried first."""
        files, found = self._files(), dict[Path, list[Lemma]]()

        def visit(path: Path) -> None:
            if path in files and path not in found:
                document = read_file(path)
                for imported in document.imports:
                    visit(Path(os.path.normpath(imported.path)))
                proved = [outline for outline in document.theorems if outline.expected == "proved"]
                found[path] = [lemma_of(outline, files[path]) for outline in proved]

        for path in files:
            visit(path)
        return [lemma for lemmas in found.values() for lemma in lemmas]

    def text(self) -> str:
        tables, rows = Tables(), []
        for file, name, claim, fixed, marks in self._read():
            written = [[kind, cost, list(map(tables.term, triggers))] for kind, cost, triggers in marks]
            rows.append([file, name, tables.term(claim), list(map(tables.term, fixed)), written])
        return json.dumps({"digest": self._digest(), "lemmas": rows} | tables.to_json(), separators=(",", ":")) + "\n"

    @cached_property
    def lemmas(self) -> list[Lemma]:
        with suppress(OSError, ValueError, LookupError, TypeError, InputError, Rejected):
            if (shipped := json.loads(self.path.read_bytes()))["digest"] == self._digest():
                term, found = read_terms(shipped).__getitem__, []
                for file, name, claim, fixed, marks in shipped["lemmas"]:
                    read = [Mark(kind, cost, tuple(map(term, triggers))) for kind, cost, triggers in marks]
                    found.append(Lemma(file, name, term(claim), tuple(map(term, fixed)), tuple(read)))
                return found
        return self._read()


RULES = Contents("rules", PRELUDE_FOLDER.__eq__)
THEOREMS = Contents("theorems", lambda folder: folder not in BEFORE_THE_PRELUDE)
