"""What may be typed at the cursor: after `by`, labels and theorems; after `import`, files; and else names."""

from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Kind

from pacproof.kernel.axioms import DEFINITIONS, SECTIONS
from pacproof.language.imports import LIBRARY
from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS
from pacproof.language.mistakes import STATEMENTS
from pacproof.language.syntax import Source
from pacproof.lsp.names import Surroundings, in_view, library_lemmas, needs_an_import
from pacproof.lsp.workspace import File

_WORDS = ("lemma", "by", "with", "taking", "forall", "exists", "implies", "and", "not", "subset", "meets", "misses")


class Offer(NamedTuple):
    """`needs` is a file of the library that must be imported for it."""

    name: str
    kind: Kind
    detail: str = ""
    needs: str = ""


def _declared(file: File, offset: int, kind: str) -> Iterator[Offer]:
    here = file.statement_at(offset)
    for other, statement in in_view(file, offset):
        if statement.piece.kind == kind and statement.piece.name and statement is not here:
            yield Offer(statement.piece.name.text, Kind.Function, f"{kind} in {other.path.name}")


def _local(file: File, around: Surroundings, labels: bool) -> Iterator[Offer]:
    for name in reversed(around.names):
        if (name.kind == "label") == labels and not (around.word and name.span == around.word.span):
            text = Source("", file.text).excerpt(*name.whole)
            yield Offer(name.name, Kind.Reference if labels else Kind.Variable, text)


def _hints(file: File, offset: int, around: Surroundings) -> Iterator[Offer]:
    yield from _local(file, around, labels=True)
    yield from _declared(file, offset, "theorem")
    yield from (Offer(name, Kind.Constant, "a law of the kernel") for name in (*SECTIONS, *DEFINITIONS))
    for name, lemma in library_lemmas().items():
        if name not in file.entries:
            yield Offer(name, Kind.Function, f"theorem in {lemma.file}", lemma.file * needs_an_import(lemma))


def _files(file: File) -> Iterator[Offer]:
    yield from (Offer(path.name, Kind.File) for path in sorted(file.path.parent.glob("*.pac")) if path != file.path)
    for path in sorted(LIBRARY.rglob("*.pac")):
        yield Offer(path.relative_to(LIBRARY).as_posix(), Kind.File, "in the library")


def _terms(file: File, offset: int, around: Surroundings) -> Iterator[Offer]:
    yield from _local(file, around, labels=False)
    yield from _declared(file, offset, "define")
    yield from (Offer(word, Kind.Keyword) for word in (*STATEMENTS, *_WORDS))
    yield from (Offer(word, Kind.Function) for word in ("Pr", "E", "Var", *FUNCTIONS, *BINDERS))
    yield from (Offer(word, Kind.Constant) for word in CONSTANTS)


def offers(file: File, offset: int, around: Surroundings, is_file: bool) -> list[Offer]:
    """The likeliest first. Of two with one name, the first hides the other."""
    found: dict[str, Offer] = {}
    for offer in _files(file) if is_file else (_hints if around.is_hint else _terms)(file, offset, around):
        found.setdefault(offer.name, offer)
    return list(found.values())
