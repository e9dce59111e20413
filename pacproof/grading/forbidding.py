"""Whether a proof uses what the teacher has forbidden.

This looks at the derivation that the kernel accepted, and knows a lemma by its statement. So it does not matter
whether the lemma came by a hint, a rule, an import or a certificate, nor under which name.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacproof.checking.contents import BEFORE_THE_PRELUDE, THEOREMS
from pacproof.checking.hints import hints_in
from pacproof.checking.judging import Options
from pacproof.checking.library import Entry, Module
from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.evidence.shipped import SHIPPED
from pacproof.folders import PROOF_SUFFIX
from pacproof.grading.sameness import is_same, outward
from pacproof.kernel.axioms import SECTIONS
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.terms import Term
from pacproof.language.imports import LIBRARY
from pacproof.language.mistakes import suggestion

_SEARCHED = "order.pac"  # the search cites its lemmas unasked


class Known(NamedTuple):
    name: str
    file: str
    statement: Term


class Statements:
    """Theorems, to be found by what they state."""

    def __init__(self, theorems: Iterable[Known]) -> None:
        self._alike: defaultdict[object, list[Known]] = defaultdict(list)
        for known in theorems:
            self._alike[outward(known.statement)].append(known)

    def stating(self, stated: Term) -> list[Known]:
        return [known for known in self._alike.get(outward(stated), ()) if is_same(stated, known.statement)]


def _stands_for(word: str, name: str) -> bool:
    """As in a hint: `hoeffding` stands for `hoeffding_for_sums` and `hoeffding.above` too."""
    return name == word or name.startswith((f"{word}_", f"{word}."))


def _is_file(word: str, file: str) -> bool:
    return f"/{file}".endswith(f"/{word.removesuffix(PROOF_SUFFIX)}{PROOF_SUFFIX}")


def _library_files() -> list[str]:
    return [path.relative_to(LIBRARY).as_posix() for path in sorted(LIBRARY.rglob(f"*{PROOF_SUFFIX}"))]


def _shipped(names: Iterable[tuple[str, str]]) -> list[Known]:
    return [Known(name, file, stated) for file, name in names if (stated := SHIPPED.stated(file, name))]


def _named(words: Sequence[str], handouts: Mapping[Known, Entry]) -> tuple[list[Known], set[str]]:
    """The theorems, and the laws of the kernel."""
    library = [(file, name) for file in (_library_files() if words else ()) for name in SHIPPED.names(file)]
    theorems, laws = list[Known](), set[str]()
    for word in words:
        found = _shipped((file, name) for file, name in library if _stands_for(word, name) or _is_file(word, file))
        found += [known for known in handouts if _stands_for(word, known.name) or _is_file(word, known.file)]
        named = {law for law in (*SECTIONS, "measure") if _stands_for(word, law)}
        if not (found or named):
            advice = suggestion(word, [*(text for row in library for text in row), *SECTIONS])
            raise InputError(f"cannot forbid `{word}`: it is no theorem, law or file that a proof could cite{advice}")
        theorems += found
        laws |= named | {known.name for known in found if known.name in SECTIONS}
    return theorems, laws


def _cited(theorem: Theorem) -> list[Theorem]:
    return [step.cited for step in theorem.steps if step.cited]


class Ban:
    """With no `imports`, all theorems of the library are forbidden but those that every proof has."""

    def __init__(
        self, words: Sequence[str], imports: bool, problems: Iterable[Known], handouts: Mapping[Path, Module]
    ) -> None:
        self._handouts = {
            Known(name, path.name, statement(entry.outline)): entry
            for path, module in handouts.items()
            for name, entry in module.entries.items()
        }
        named, self._laws = _named(words, self._handouts)
        self.names = sorted({*self._laws, *(known.name for known in named)})
        self._words = {*words, *self.names}
        self.is_empty = imports and not words
        self._named, self._problems = Statements(named), Statements(problems)
        imported, free = list[Known](), list[Known]()
        if not imports:
            for lemma in THEOREMS.lemmas:
                is_free = lemma.file == _SEARCHED or any(mark.kind == "cited" for mark in lemma.marks)
                (free if is_free else imported).append(Known(lemma.name, lemma.file, lemma.statement))
            files = [file for file in _library_files() if file.partition("/")[0] in BEFORE_THE_PRELUDE]
            free += _shipped((file, name) for file in files for name in SHIPPED.names(file))
        self._imported, self._free = Statements(imported), {known.statement for known in free}

    def breach(self, theorem: Theorem, is_certificate: bool) -> str:
        """What it uses that is forbidden, as a sentence; or nothing."""
        if self.is_empty:
            return ""
        if laws := sorted(self._laws & theorem.uses):
            return f"It uses the law {laws[0]}, which is forbidden."
        # Each comes with the library's theorem through which it was reached, and whether that needs no import.
        pending, seen = [(lemma, "", False) for lemma in _cited(theorem)], set[tuple[int, bool]]()
        for lemma, through, is_free in pending:
            if (id(lemma), is_free) in seen:
                continue
            seen.add((id(lemma), is_free))
            if known := self._among(self._named, lemma):
                way = f", through {through}" if through else ""
                return f"It uses {known.name} of {known.file}{way}, which is forbidden."
            # A certificate does not say which of its lemmas are the library's.
            if (address := SHIPPED.address(lemma)) or is_certificate:
                is_free = is_free or lemma.statement in self._free
                if not is_free and (known := self._among(self._imported, lemma)):
                    return f"It uses {known.name}, which needs an import of {known.file}, and imports are forbidden."
            pending += [(cited, through or (address.name if address else ""), is_free) for cited in _cited(lemma)]
        return ""

    def citation(self, proofs: Iterable[TheoremResult], own: Container[str]) -> str:
        """A hint that names what is forbidden, though the search found another way. `own` has the student's names."""
        for proof in proofs:
            labels = {claim.label for claim in (*proof.outline.assumptions, *(step.claim for step in proof.steps))}
            for hint in hints_in(proof.outline.proof):
                if hint.name in self._words and hint.name not in labels and hint.name not in own:
                    return f"It cites {hint.name}, which is forbidden."
        return ""

    def _among(self, forbidden: Statements, lemma: Theorem) -> Known | None:
        """A problem may ask for a forbidden lemma. The student's own proof of it then serves in later problems too."""
        found = forbidden.stating(stated := unfolded(lemma.statement))
        if found and self._problems.stating(stated):
            found = [known for known in found if self._is_copy(lemma, known)]
        return found[0] if found else None

    def _is_copy(self, lemma: Theorem, known: Known) -> bool:
        entry = self._handouts.get(known)
        original = entry.theorem(Options()) if entry else SHIPPED.replayed(known.file, known.name)
        return original is not None and [step[:3] for step in lemma.steps] == [step[:3] for step in original.steps]
