"""The theorems of a file and of its imports. Each is checked when it is first needed, and only once.

A theorem of the library that is only cited is not checked: the kernel replays the evidence that ships with it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from pacproof.checking.citations import Law, law_of_theorem
from pacproof.checking.contents import BEFORE_THE_PRELUDE, PRELUDE_FOLDER, RULES, THEOREMS, Lemma, lemma_of
from pacproof.checking.hints import hints_in
from pacproof.checking.judging import Options
from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import statement
from pacproof.checking.theorems import Walker, check_theorem
from pacproof.checking.walking import Walk
from pacproof.evidence.shipped import LAWS, SHIPPED, file_of_lemma, proof_of_lemma
from pacproof.kernel.axioms import LEMMAS
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.language.imports import LIBRARY, load
from pacproof.language.outline import Document, Outline, Skimmed, Unread
from pacproof.language.reading import read_text, skim
from pacproof.logic.facts import cited
from pacproof.logic.withheld import withholding
from pacproof.rules.index import Index
from pacproof.rules.rule import Rule


def library_file(path: Path) -> str | None:
    """The name of a file within the library, if it lies there."""
    path, library = path.resolve(), LIBRARY.resolve()
    return path.relative_to(library).as_posix() if path.is_relative_to(library) else None


class Entry:
    """A theorem in its file. It may cite earlier ones, and imported ones."""

    def __init__(self, outline: Outline | Unread, module: "Module") -> None:
        self._outline, self.citable = outline, _Visible(module, len(module.entries))
        self._file, self._marked = module.library_file, tuple(module.marked)
        self.is_in_prelude = bool(self._file and self._file.startswith(f"{PRELUDE_FOLDER}/"))
        self._has_prelude = module.has_prelude
        # Each by whether no cache was used: a certificate must not depend on what the process checked before.
        self._results: dict[tuple[bool, int | None], TheoremResult] = {}
        self._laws: dict[bool, Law] = {}
        self._rules: dict[bool, list[Rule]] = {}

    @cached_property
    def outline(self) -> Outline:
        return self._outline.read() if isinstance(self._outline, Unread) else self._outline

    def check(self, options: Options) -> TheoremResult:
        # What it cites goes first, so that a long chain of citations needs no deep recursion.
        pending, way = [self], (options.cache is None, options.bounded)
        while pending:
            entry = pending[-1]
            named = [entry.citable[hint.name] for hint in hints_in(entry.outline.proof) if hint.name in entry.citable]
            named += entry._marked
            if way in entry._results:
                pending.pop()
            elif unchecked := [other for other in named if way not in other._results and not other._shipped()]:
                pending += unchecked
            else:
                entry._results[way] = entry._checked(options)
        return self._results[way]

    def _checked(self, options: Options, walker: Walker = Walk) -> TheoremResult:
        """Among the proofs of the laws, one may be used only once it is proved."""
        is_law = self._file and self._file.startswith(f"{LAWS}/")
        later = LEMMAS.difference(self.citable) if is_law else frozenset()
        options = replace(options, diagnose=True, proof_of=lambda name: None if name in later else found_lemma(name))
        options = replace(options, cache=None) if is_law else options
        with withholding(later):
            return check_theorem(self.outline, self.citable, options, self.rules(options), walker)

    def theorem(self, options: Options) -> Theorem | None:
        return self._shipped() or self.check(options).theorem

    def rules(self, options: Options) -> Index:
        """Those of the marked theorems before it that are proved, and the prelude's."""
        own = [rule for entry in self._marked for rule in entry._as_rules(options)]
        theorems = {entry.outline.name: theorem for entry in self._marked if (theorem := entry.theorem(options))}
        if self._file:  # the library proves what may be cited, so its own files must import that
            return Index(own, _prelude_rules if self._has_prelude else tuple, theorems=theorems)
        return Index(own, _prelude_rules, _citable_rules, theorems) if own else PRELUDE

    def _as_rules(self, options: Options) -> list[Rule]:
        if (way := options.cache is None) not in self._rules:
            theorem = self.theorem(options)
            self._rules[way] = list(lemma_of(self.outline).rules(lambda: theorem)) if theorem else []
        return self._rules[way]

    def law(self, options: Options) -> Law | None:
        if (way := options.cache is None) not in self._laws and (theorem := self.theorem(options)):
            self._laws[way] = law_of_theorem(self.outline, cited(theorem.statement, lambda: theorem))
        return self._laws.get(way)

    def _shipped(self) -> Theorem | None:
        return SHIPPED.theorem(self._file, self.outline.name, statement(self.outline)) if self._file else None


def found_lemma(name: str) -> Theorem | None:
    """The proof of a law that is no axiom: from its evidence, or else by a search."""
    if found := proof_of_lemma(name):
        return found
    return Loader().imported(LIBRARY / file_of_lemma(name)).entries[name].check(Options()).theorem


class _Visible(Mapping[str, Entry]):
    """The theorems that one may cite after the first `count` of a file, without a copy for each theorem."""

    def __init__(self, module: "Module", count: int) -> None:
        self._module, self.count = module, count

    def __getitem__(self, name: str) -> Entry:
        own = self._module.entries.get(name)
        if own and own.citable.count < self.count:
            return own
        if name not in self._module.imported and self._module.has_prelude:
            return _prelude_entry(name)
        return self._module.imported[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*list(self._module.entries)[: self.count], *self._module.imported]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Module:
    """One file as it was read."""

    def __init__(
        self,
        document: Document | Skimmed,
        loader: "Loader",
        library_file: str | None = None,
        entry_of: Callable[[Outline | Unread, "Module"], Entry] = Entry,
    ) -> None:
        self.library_file = library_file
        self.imports = {Path(item.path).resolve(): loader.imported(Path(item.path)) for item in document.imports}
        self.imported: dict[str, Entry] = {}
        for module in self.imports.values():
            self.imported |= module.imported
        for module in self.imports.values():
            self.imported |= module.entries
        self.has_prelude = not (library_file and library_file.partition("/")[0] in BEFORE_THE_PRELUDE)
        marked = dict.fromkeys(entry for module in self.imports.values() for entry in module.marked)
        self.marked: list[Entry] = [entry for entry in marked if not (self.has_prelude and entry.is_in_prelude)]
        self.entries: dict[str, Entry] = {}
        for outline in document.theorems:
            self.entries[outline.name] = entry_of(outline, self)
            self.marked += [self.entries[outline.name]] if outline.marks else []


# Imported files are kept for the whole process, each with the text that it was read from.
_kept: dict[Path, tuple[str, Module]] = {}


class Loader:
    """The files of one run."""

    def __init__(self) -> None:
        self._modules: dict[Path, tuple[str, Module]] = {}

    @property
    def paths(self) -> list[Path]:
        return list(self._modules)

    def open(self, path: Path) -> Module:
        text = load(path).text
        if path.resolve() in self._modules and library_file(path):
            read_text(text, str(path))  # for its mistakes, as an import only skims it
        return self._read(path, text, read_text)

    def _read(self, path: Path, text: str, read: Callable[[str, str], Document | Skimmed]) -> Module:
        if path.resolve() not in self._modules:
            self._modules[path.resolve()] = text, Module(read(text, str(path)), self, library_file(path))
        return self._modules[path.resolve()][1]

    def imported(self, path: Path) -> Module:
        key = path.resolve()
        if key not in self._modules and key in _kept and self._is_current(key):
            self._modules[key] = _kept[key]
        if key not in self._modules:
            self._read(path, load(path).text, skim if library_file(path) else read_text)
        _kept[key] = self._modules[key]
        return _kept[key][1]

    def _is_current(self, path: Path) -> bool:
        text, module = _kept[path]
        return text == load(path).text and all(
            other.is_file() and self.imported(other) is known for other, known in module.imports.items()
        )


def _prelude_entry(name: str) -> Entry:
    file = {lemma.name: lemma.file for lemma in RULES.lemmas}[name]
    return Loader().imported(LIBRARY / file).entries[name]


def _library_theorem(lemma: Lemma) -> Theorem:
    shipped = SHIPPED.theorem(lemma.file, lemma.name, lemma.statement)
    if theorem := shipped or Loader().imported(LIBRARY / lemma.file).entries[lemma.name].theorem(Options()):
        return theorem
    raise Rejected(f"the library's rule {lemma.name} is not proved")


@cache
def _prelude_rules() -> list[Rule]:
    return [rule for lemma in RULES.lemmas for rule in lemma.rules(partial(_library_theorem, lemma))]


@cache
def _citable_rules() -> list[Rule]:
    lemmas = [lemma for lemma in THEOREMS.lemmas if any(mark.kind == "cited" for mark in lemma.marks)]
    return [r for lemma in lemmas for r in lemma.rules(partial(_library_theorem, lemma)) if r.mark.kind == "cited"]


PRELUDE = Index((), _prelude_rules, _citable_rules)
