"""The open documents and what they import. An open file is read from the editor, and any other from the disk."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from pacproof.checking.library import Loader, Module, library_file
from pacproof.errors import InputError, Position
from pacproof.language import outline
from pacproof.language.imports import load, locate
from pacproof.language.limits import MAX_FILE_BYTES
from pacproof.language.reading import Definitions, require_importable, with_definitions
from pacproof.language.syntax import Node, Source
from pacproof.lsp.entries import History, LiveEntry, unreadable
from pacproof.lsp.pieces import Piece, drafted, heading, read
from pacproof.lsp.statements import Excerpt, cut
from pacproof.lsp.texts import Span


@dataclass(frozen=True, eq=False)
class Document:
    """One version of an open text. `edit` is where it differs from the one before."""

    uri: str
    path: Path
    version: int
    text: str
    edit: Span | None = None


class Statement(NamedTuple):
    """A piece at its offset in a file. `error` is its own, or arises there, as a second theorem of one name does."""

    start: int
    piece: Piece
    error: InputError | None = None
    imported: "File | None" = None


@dataclass(eq=False)
class File:
    """One version of a file. `readable` has each theorem as it last stood with no mistake."""

    path: Path
    text: str
    statements: list[Statement] = field(default_factory=list)
    definitions: Definitions = field(default_factory=dict)
    entries: dict[str, LiveEntry] = field(default_factory=dict)
    readable: dict[str, Piece] = field(default_factory=dict)
    error: InputError | None = None
    module: Module = field(init=False)

    def statement_at(self, offset: int) -> Statement | None:
        return next((statement for statement in reversed(self.statements) if statement.start <= offset), None)

    def entry_of(self, statement: Statement) -> LiveEntry | None:
        entry = statement.piece.name and self.entries.get(statement.piece.name.text)
        return entry if entry and entry.piece is statement.piece else None

    @property
    def first_error(self) -> InputError | None:
        return self.error or next((statement.error for statement in self.statements if statement.error), None)

    def with_imports(self) -> Iterator["File"]:
        """Itself and all that it imports, the nearest first."""
        found = [self]
        for file in found:
            yield file
            found += [s.imported for s in file.statements if s.imported and s.imported not in found]


class _Modules(Loader):
    def __init__(self, files: list[File]) -> None:
        self._files = {file.path: file for file in files}

    def imported(self, path: Path) -> Module:
        return self._files[path].module


def identity(path: Path) -> Path:
    return Path(os.path.realpath(path))


class Workspace:
    """The editor's thread changes the documents. Either thread may ask for a file, which is read when it is needed."""

    def __init__(self) -> None:
        self.documents: dict[Path, Document] = {}  # by identity, the latest edit last; replaced and never changed
        self._files: dict[Path, File] = {}
        self._current: set[Path] = set()
        self._chain: list[Path] = []
        self._unfit: set[Piece] = set()
        self._lock = RLock()

    def put(self, document: Document) -> None:
        others = {key: other for key, other in self.documents.items() if other.uri != document.uri}
        self.documents = others | {identity(document.path): document}
        self.look_again()

    def close(self, uri: str) -> None:
        self.documents = {key: other for key, other in self.documents.items() if other.uri != uri}
        with self._lock:
            kept = {file for key in self.documents if key in self._files for file in self._files[key].with_imports()}
            self._files = {key: file for key, file in self._files.items() if file in kept}
        self.look_again()

    def document(self, uri: str) -> Document | None:
        return next((document for document in self.documents.values() if document.uri == uri), None)

    def look_again(self) -> None:
        """Some text may have changed."""
        self._current = set()

    def read_again(self, piece: Piece) -> None:
        """For a draft, and for a theorem that has moved."""
        with self._lock:
            self._unfit.add(piece)
            self.look_again()

    def last_read(self, document: Document) -> File | None:
        """With no wait, if that version has been read."""
        file = self._files.get(identity(document.path))
        return file if file and file.text == document.text else None

    def latest(self, document: Document) -> File:
        """It waits for a reading only if this text or an open one that it imports has changed since the last."""
        file, documents = self.last_read(document), self.documents
        is_current = file and all(documents.get(identity(f.path), f).text == f.text for f in file.with_imports())
        return file if file and is_current else self.file(document.path)

    def file(self, path: Path) -> File:
        key = identity(path)
        with self._lock:
            if key not in (current := self._current):
                self._chain.append(key)
                try:
                    self._files[key] = self._up_to_date(path, key)
                finally:
                    self._chain.pop()
                current.add(key)
            return self._files[key]

    def _up_to_date(self, path: Path, key: Path) -> File:
        old, document, error = self._files.get(key), self.documents.get(key), None
        try:
            path, text = (document.path, document.text) if document else (path, load(path).text)
        except InputError as unread:
            text, error = "", unread
        if old and old.text == text and str(old.error) == str(error or _too_long(path, text)) and self._stands(old):
            return old
        new = File(path, text, error=error or _too_long(path, text))
        self._read(new, old or File(path, ""))
        return new

    def _stands(self, file: File) -> bool:
        for _, piece, error, imported in file.statements:
            if piece in self._unfit:
                return False
            if piece.syntax and piece.kind == "import":
                found = self._import(piece.syntax.parts[0])
                if found is not imported and not (isinstance(found, InputError) and str(found) == str(error)):
                    return False
        return True

    def _import(self, name: Node) -> File | InputError:
        try:
            path = locate(name, lambda path: os.path.isfile(path) or self._is_open(path))  # noqa: PTH113
            require_importable(identity(path), self._chain, name)
        except InputError as error:
            return InputError(error.cause, error.position)
        return self.file(path)

    def _is_open(self, path: Path) -> bool:
        return "\0" not in str(path) and identity(path) in self.documents

    def _read(self, file: File, old: File) -> None:
        kept = {piece.text: piece for piece in (*old.readable.values(), *(s.piece for s in old.statements))}
        kept = {text: piece for text, piece in kept.items() if piece.syntax or piece.draft}
        ready: list[Piece] = []

        def is_known(source: Excerpt) -> bool:
            piece = self._reused(source, kept.pop(source.text, None), old, file.definitions)
            ready[:] = [piece] if piece else []
            return bool(piece)

        theorems: dict[str, Statement] = {}
        for start, source, syntax in () if file.error else cut(Source(str(file.path), file.text), is_known):
            piece = read(source, syntax, file.definitions) if syntax else ready[0]
            statement = self._placed(Statement(start, piece, piece.error), file, theorems)
            file.statements.append(statement)
        _make_entries(file, theorems, old)
        self._unfit.difference_update(statement.piece for statement in old.statements)

    def _reused(self, source: Excerpt, same: Piece | None, old: File, known: Definitions) -> Piece | None:
        """The piece, if that needs no parse of the whole: it is as it was, but for its line or for one step."""
        if same:
            same.source.line = source.line
            if same.known == known and same not in self._unfit and not (same.error and same.line != source.line):
                return same
            return read(same.source, same.syntax, known) if same.syntax else None
        kind, name = heading(source.text)
        last = old.readable.get(name.text) if name and kind == "theorem" else None
        return drafted(last, source) if last and last.known == known else None

    def _placed(self, statement: Statement, file: File, theorems: dict[str, Statement]) -> Statement:
        """Add what it defines, imports or claims to what the file has."""
        piece, new = statement.piece, statement.piece.defines
        if piece.kind == "theorem" and piece.name:
            if (first := theorems.setdefault(piece.name.text, statement)) is not statement:
                cause = f"there is already a theorem `{piece.name.text}`, on line {first.piece.source.line}"
                return statement._replace(error=piece.error or InputError(cause))
        elif piece.syntax:
            name = piece.syntax.parts[0]
            if piece.kind == "import":
                if isinstance(found := self._import(name), InputError):
                    return statement._replace(error=found)
                statement, new = statement._replace(imported=found, error=found.first_error), found.definitions
            try:
                file.definitions = with_definitions(file.definitions, new, name)
            except InputError as error:
                return statement._replace(error=InputError(error.cause, error.position))
        return statement


def _too_long(path: Path, text: str) -> InputError | None:
    cause = f"the file is larger than {MAX_FILE_BYTES:,} bytes, which is the limit"
    return InputError(cause, Position(str(path))) if len(text.encode(errors="replace")) > MAX_FILE_BYTES else None


def _make_entries(file: File, theorems: dict[str, Statement], old: File) -> None:
    def entry_of(theorem: outline.Outline | outline.Unread, module: Module) -> LiveEntry:
        name = theorem.name
        start, piece, _, _ = theorems[name]
        history = old.entries[name].history if name in old.entries else History()
        if readable := piece if piece.outline else old.readable.get(name):
            file.readable[name] = readable
        file.entries[name] = LiveEntry(theorem, module, piece, start, history)
        return file.entries[name]

    imports = [statement.imported for statement in file.statements if statement.imported]
    document = outline.Document(
        tuple(outline.Import(str(other.path), Position(str(file.path))) for other in imports),
        tuple(s.piece.outline or unreadable(name, s.piece.source.position(0)) for name, s in theorems.items()),
    )
    file.module = Module(document, _Modules(imports), library_file(file.path), entry_of)
