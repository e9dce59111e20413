"""The problems that were set, and the teacher's terms."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pacproof.checking.contents import THEOREMS
from pacproof.checking.judging import Options
from pacproof.checking.library import Loader, Module, found_lemma
from pacproof.checking.statements import statement
from pacproof.checking.theorems import check_theorem
from pacproof.errors import InputError, Position
from pacproof.grading.forbidding import Ban, Known, Statements
from pacproof.grading.results import Mark


class Terms(NamedTuple):
    """All that a worker needs to be told. With `shows`, it also typesets each answer."""

    homework: Path
    forbid: tuple[str, ...]
    imports: bool
    require_steps: bool
    seconds: float
    shows: bool


def _handouts(module: Module) -> dict[Path, Module]:
    found: dict[Path, Module] = {}
    pending = [module]
    for importer in pending:
        fresh = {
            path: other for path, other in importer.imports.items() if not other.library_file and path not in found
        }
        found |= fresh
        pending += fresh.values()
    return found


class Homework:
    """`handouts` has the teacher's own files that it imports, which every student may import too."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self.module = terms, Loader().open(terms.homework)
        if not self.module.entries:
            raise InputError("there is no theorem here", Position(str(terms.homework)))
        self.outlines = {name: entry.outline for name, entry in self.module.entries.items()}
        self.statements = {name: statement(outline) for name, outline in self.outlines.items()}
        self.handouts = _handouts(self.module)
        problems = [Known(name, str(terms.homework), stated) for name, stated in self.statements.items()]
        self.ban = Ban(terms.forbid, terms.imports, problems, self.handouts)

    def solution(self, name: str) -> str:
        """The verdict that solves the problem."""
        return "refuted" if self.outlines[name].expected == "refuted" else "proved"

    def unaided(self, name: str) -> Mark:
        """What the search makes of the problem with no proof."""
        entry, options = self.module.entries[name], Options(proof_of=found_lemma)
        result = check_theorem(replace(entry.outline, proof=None), entry.citable, options, entry.rules(options))
        if result.theorem and (breach := self.ban.breach(result.theorem, is_certificate=False)):
            return Mark("forbidden", breach)
        return Mark(result.verdict.value, result.reason)

    def warnings(self, unaided: dict[str, Mark]) -> dict[str, list[str]]:
        library = Statements(Known(lemma.name, lemma.file, lemma.statement) for lemma in THEOREMS.lemmas)
        found: dict[str, list[str]] = {}
        for name, mark in unaided.items():
            said = found[name] = []
            if mark.word == self.solution(name):
                said.append("The search settles it with no proof at all.")
            elif mark.word == "forbidden":
                said.append("The search settles it with no proof at all, but by what is forbidden.")
            elif mark.word != "unproved":
                said.append(f"It is {mark.word} as it is set. {mark.reason}".strip())
            for known in library.stating(self.statements[name]) if self.terms.imports else ():
                if known.name not in self.ban.names:
                    said.append(f"The library has it, as {known.name} of {known.file}, and any answer may cite that.")
        return {name: said for name, said in found.items() if said}
