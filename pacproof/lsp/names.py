"""What a name stands for. This goes by the words alone, since a theorem seldom parses while it is being typed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pacproof.checking.contents import RULES, THEOREMS, Lemma
from pacproof.language.imports import LIBRARY
from pacproof.language.mistakes import NESTING, STATEMENTS
from pacproof.lsp.statements import Word, words
from pacproof.lsp.texts import Span
from pacproof.lsp.workspace import File, Statement, Workspace

NameKind = Literal["theorem", "define", "file", "label", "let", "variable"]
_LABELLED = ("have", "assume", "suppose", "with")
_DECLARING = ("fix", "draw", "obtain", "take", "any")
_CLAUSES = frozenset([*STATEMENTS, "lemma", "by", "taking", "with", "any"])


class Declared(NamedTuple):
    """`span` is the name in the file, and `whole` what is said of it there."""

    kind: NameKind
    name: str
    file: File
    span: Span
    whole: Span


class Surroundings(NamedTuple):
    """Of a cursor: the word under it, whether a hint stands there, and the theorem's names that are in scope."""

    word: Word | None
    is_hint: bool
    names: list[Declared]


def _end_of_clause(found: list[Word], place: int) -> int:
    later = (last for last in range(place, len(found) - 1) if found[last + 1].text.lower() in _CLAUSES - {"with"})
    return found[next(later, -1)].span.end


def surroundings(file: File, offset: int) -> Surroundings:
    if not (statement := file.statement_at(offset)):
        return Surroundings(None, False, [])
    found = [word._replace(span=word.span.moved(statement.start)) for word in words(statement.piece.text)]
    near = [word for word in found if word.span.has(offset) and (word.is_name or word.text.startswith('"'))]
    word = near[-1] if near else None
    blocks: list[list[Declared]] = [[]]
    clause, opening, depth = "", 0, 0
    for place, token in enumerate(found):
        if token.span.start > offset or (token.span.start == offset and token is not word):
            break
        text, before = token.text.lower(), found[place - 1].text.lower() if place else ""
        if text in _CLAUSES and not depth and token is not word:
            clause, opening = text, opening if text in ("with", "any") else token.span.start
            if text in ("proof", "case"):
                blocks.append([])
            elif text in ("qed", "end") and len(blocks) > 1:
                blocks.pop()
            continue
        depth = max(0, depth + NESTING.get(text, 0))
        is_first, following = before == clause, found[place + 1].text if place + 1 < len(found) else ""
        kind: NameKind | None = None
        if is_first and clause in _LABELLED and following == ":":
            kind = "label"
        elif is_first and clause == "let":
            kind = "let"
        elif not depth and ((clause in _DECLARING and (is_first or before == ",")) or clause == "induction"):
            kind = None if text == "on" else "variable"
        if kind and token.is_name:
            blocks[-1].append(Declared(kind, token.text, file, token.span, Span(opening, _end_of_clause(found, place))))
    names = [name for block in blocks for name in block]
    if clause == "by":  # a step cannot cite itself
        step = max(
            (w.span.start for w in found if w.text.lower() in ("have", "obtain") and w.span.start < offset), default=0
        )
        names = [name for name in names if name.kind != "label" or name.span.start < step]
    lead = [token.text.lower() for token in found if token.span.end <= offset and token is not word]
    lead = lead[:-2] if lead[-1:] == ["."] else lead  # of a name such as `card.subset` that is half typed
    return Surroundings(word, clause == "by" and not depth and lead[-1:] in (["by"], [","]), names)


def declared_by(file: File, statement: Statement) -> Declared | None:
    """A theorem without its proof, or a `define`."""
    piece, start = statement.piece, statement.start
    if not piece.name or piece.kind not in ("theorem", "define"):
        return None
    spans = []
    for word in words(piece.text):
        if word.text.lower() == "proof":
            break
        spans.append(word.span)
    kind: NameKind = "theorem" if piece.kind == "theorem" else "define"
    whole = Span(spans[0].start, spans[-1].end)
    return Declared(kind, piece.name.text, file, piece.name.span.moved(start), whole.moved(start))


def in_view(file: File, offset: int) -> Iterator[tuple[File, Statement]]:
    """The theorems and defines up to the cursor, the latest first, and then the imported ones."""
    for other in file.with_imports():
        for statement in reversed(other.statements):
            if (
                statement.piece.kind != "import"
                and statement.piece.name
                and (other is not file or statement.start <= offset)
            ):
                yield other, statement


def named(file: File, offset: int, kind: NameKind, name: str) -> Declared | None:
    for other, statement in in_view(file, offset):
        if statement.piece.kind == kind and statement.piece.name and statement.piece.name.text == name:
            return declared_by(other, statement)
    return None


def library_lemmas() -> dict[str, Lemma]:
    return {lemma.name: lemma for lemma in (*RULES.lemmas, *THEOREMS.lemmas)}


def needs_an_import(lemma: Lemma) -> bool:
    return not (lemma.file.startswith("rules/") or any(mark.kind == "cited" for mark in lemma.marks))


def library_theorem(workspace: Workspace, name: str) -> Declared | None:
    """The lemma of that name, or the first of those that a name such as `jensen` stands for."""
    lemmas = library_lemmas()
    kin = (lemma for lemma in lemmas.values() if lemma.marks and lemma.name.startswith(f"{name}_"))
    if not (lemma := lemmas.get(name) or next(kin, None)):
        return None
    file = workspace.file(Path(LIBRARY, lemma.file))
    entry = file.entries.get(lemma.name)
    return declared_by(file, Statement(entry.start, entry.piece)) if entry else None


def meaning(workspace: Workspace, file: File, offset: int, around: Surroundings) -> Declared | None:
    """Of the word under the cursor."""
    statement, word = file.statement_at(offset), around.word
    if not (statement and word):
        return None
    if statement.imported:
        return Declared("file", word.text, statement.imported, Span(0, 0), Span(0, 0))
    if word.span == statement.piece.title.moved(statement.start):
        return declared_by(file, statement)
    for name in reversed(around.names):
        if name.span == word.span or (name.name == word.text and (name.kind == "label") == around.is_hint):
            return name
    if around.is_hint:
        return named(file, offset, "theorem", word.text) or library_theorem(workspace, word.text)
    return named(file, offset, "define", word.text)
