"""The theorems of a file and of its imports. Each is checked when it is first needed, and only once.

A theorem of the library that is only cited is not checked: the kernel replays the evidence that ships with it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pacproof.checking.citations import Law, law_of_theorem
from pacproof.checking.hints import hints_in
from pacproof.checking.judging import Options
from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import statement
from pacproof.checking.theorems import check_theorem
from pacproof.evidence.shipped import LAWS, SHIPPED, file_of_lemma, proof_of_lemma
from pacproof.kernel.axioms import LEMMAS
from pacproof.kernel.derivations import Theorem
from pacproof.language.imports import LIBRARY, load
from pacproof.language.outline import Document, Outline
from pacproof.language.reading import read_text
from pacproof.logic.facts import cited
from pacproof.logic.withheld import withholding


def library_file(path: Path) -> str | None:
    """The name of a file within the library, if it lies there."""
    path, library = path.resolve(), LIBRARY.resolve()
    return path.relative_to(library).as_posix() if path.is_relative_to(library) else None


class Entry:
    """A theorem in its file. It may cite earlier ones, and imported ones."""

    def __init__(self, outline: Outline, volume: "Volume") -> None:
        self.outline, self.citable = outline, _Visible(volume, len(volume.entries))
        self._file = volume.library_file
        self._results: dict[int | None, TheoremResult] = {}
        self._law: Law | None = None

    def check(self, options: Options) -> TheoremResult:
        # What it cites goes first, so that a long chain of citations needs no deep recursion.
        pending = [self]
        while pending:
            entry = pending[-1]
            named = [entry.citable[hint.name] for hint in hints_in(entry.outline.proof) if hint.name in entry.citable]
            if options.bounded in entry._results:
                pending.pop()
            elif unchecked := [
                other for other in named if options.bounded not in other._results and not other._shipped()
            ]:
                pending += unchecked
            else:
                entry._results[options.bounded] = entry._checked(options)
        return self._results[options.bounded]

    def _checked(self, options: Options) -> TheoremResult:
        """Among the proofs of the laws, one may be used only once it is proved."""
        is_law = self._file and self._file.startswith(f"{LAWS}/")
        later = LEMMAS.difference(self.citable) if is_law else frozenset()
        options = replace(options, diagnose=True, proof_of=lambda name: None if name in later else found_lemma(name))
        with withholding(later):
            return check_theorem(self.outline, self.citable, options)

    def law(self, options: Options) -> Law | None:
        if self._law is None and (theorem := self._shipped() or self.check(options).theorem):
            self._law = law_of_theorem(self.outline, cited(theorem.statement, lambda: theorem))
        return self._law

    def _shipped(self) -> Theorem | None:
        return SHIPPED.theorem(self._file, self.outline.name, statement(self.outline)) if self._file else None


def found_lemma(name: str) -> Theorem | None:
    """The proof of a law that is no axiom: from its evidence, or else by a search."""
    if found := proof_of_lemma(name):
        return found
    return Shelf().imported(LIBRARY / file_of_lemma(name)).entries[name].check(Options()).theorem


class _Visible(Mapping[str, Entry]):
    """The theorems that one may cite after the first `count` of a file, without a copy for each theorem."""

    def __init__(self, volume: "Volume", count: int) -> None:
        self._volume, self.count = volume, count

    def __getitem__(self, name: str) -> Entry:
        own = self._volume.entries.get(name)
        return own if own and own.citable.count < self.count else self._volume.imported[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*list(self._volume.entries)[: self.count], *self._volume.imported]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Volume:
    """One file as it was read."""

    def __init__(self, document: Document, shelf: "Shelf", library_file: str | None = None) -> None:
        self.library_file = library_file
        self.imports = {Path(item.path).resolve(): shelf.imported(Path(item.path)) for item in document.imports}
        self.imported: dict[str, Entry] = {}
        for volume in self.imports.values():
            self.imported |= volume.imported
        for volume in self.imports.values():
            self.imported |= volume.entries
        self.entries: dict[str, Entry] = {}
        for outline in document.theorems:
            self.entries[outline.name] = Entry(outline, self)


# Imported files are kept for the whole process, each with the text that it was read from.
_kept: dict[Path, tuple[str, Volume]] = {}


class Shelf:
    """The files of one run."""

    def __init__(self) -> None:
        self._volumes: dict[Path, tuple[str, Volume]] = {}

    @property
    def paths(self) -> list[Path]:
        return list(self._volumes)

    def open(self, path: Path) -> Volume:
        text = load(path).text
        if path.resolve() not in self._volumes:
            self._volumes[path.resolve()] = text, Volume(read_text(text, str(path)), self, library_file(path))
        return self._volumes[path.resolve()][1]

    def imported(self, path: Path) -> Volume:
        key = path.resolve()
        if key not in self._volumes and key in _kept and self._is_current(key):
            self._volumes[key] = _kept[key]
        if key not in self._volumes:
            self.open(path)
        _kept[key] = self._volumes[key]
        return _kept[key][1]

    def _is_current(self, path: Path) -> bool:
        text, volume = _kept[path]
        return text == load(path).text and all(
            other.is_file() and self.imported(other) is known for other, known in volume.imports.items()
        )
