"""The server's two threads. One speaks the protocol and stays quick to answer; the main one checks."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO, NoReturn
from urllib.parse import quote

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from pacproof.checking.cache import Cache
from pacproof.lsp.checker import Checker, News
from pacproof.lsp.features import Features
from pacproof.lsp.publishing import Publisher
from pacproof.lsp.texts import Lines, changed
from pacproof.lsp.workspace import Document, File, Workspace, identity

_STACK_BYTES = 16 << 20  # formulas are read on either thread, and macOS gives a second one little
_SWITCH_SECONDS = 0.001


class Session:
    """Keeps the workspace as the editor has it, and the checker at work."""

    def __init__(self, server: LanguageServer, cache: Cache | None) -> None:
        self._server, self.workspace = server, Workspace()
        self._publisher = Publisher(server, self.workspace)
        self.checker = Checker(self.workspace, cache, self._tell)
        self.was_shut_down = False

    def _tell(self, document: Document, file: File, news: News) -> None:
        self._loop.call_soon_threadsafe(self._publisher.tell, document, file, news)

    def initialize(self, params: types.InitializeParams) -> None:
        self._loop = asyncio.get_running_loop()
        options = params.initialization_options
        self._publisher.wants_status = isinstance(options, dict) and bool(options.get("status"))

    def initialized(self, _: types.InitializedParams) -> None:
        workspace = self._server.client_capabilities.workspace
        if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
            options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*.pac")])
            watching = types.Registration("imports", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self._server.client_register_capability(types.RegistrationParams([watching]))

    def _path(self, uri: str) -> Path:
        """A text with no file of its own gets a name that none has, in the folder from which it is to import."""
        named = to_fs_path(uri)
        other = self.workspace.documents.get(identity(Path(named))) if named else None
        if named and not (other and other.uri != uri):
            return Path(named)
        folder = Path(named).parent if named else Path(self._server.workspace.root_path or ".").absolute()
        return folder / quote(uri, safe=":")[-200:]

    def _put(self, document: Document) -> None:
        self.workspace.put(document)
        self.checker.restart()
        self._publisher.begin(document)

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        self._put(Document(item.uri, self._path(item.uri), item.version, item.text))

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        if old := self.workspace.document(params.text_document.uri):
            text = old.text
            for change in params.content_changes:
                text = Lines(text, self._server.workspace.position_codec).after(change)
            self._put(replace(old, version=params.text_document.version, text=text, edit=changed(old.text, text)))

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        self.workspace.close(params.text_document.uri)
        self.checker.restart()
        self._publisher.close(params.text_document.uri)

    def look_at_the_disk(self, _: types.DidSaveTextDocumentParams | types.DidChangeWatchedFilesParams) -> None:
        """A save that changes nothing must not cut a long search short."""
        before = {document: self.workspace.last_read(document) for document in self.workspace.documents.values()}
        self.workspace.look_again()
        if outdated := [
            document for document, file in before.items() if self.workspace.file(document.path) is not file
        ]:
            self.checker.restart()
        for document in outdated:
            self._publisher.begin(document)

    def shut_down(self, _: None) -> None:
        self.was_shut_down = True

    def leave(self, _: None = None) -> NoReturn:
        """The main thread may be deep in a search, of which nothing is worth a wait."""
        os._exit(0 if self.was_shut_down else 1)


def _register(server: LanguageServer, method: str, handler: Callable[[Any], Any], options: object = None) -> None:
    """pygls writes on a handler, which a bound method does not allow."""

    @wraps(handler)
    async def later(params: Any) -> Any:
        return await handler(params)

    @wraps(handler)
    def at_once(params: Any) -> Any:
        return handler(params)

    server.feature(method, options)(later if asyncio.iscoroutinefunction(handler) else at_once)


def serve(requests: BinaryIO, replies: BinaryIO, cache: Cache | None) -> NoReturn:
    server = LanguageServer("pacproof", version("pacproof"))
    session = Session(server, cache)
    features = Features(server, session.workspace)
    handlers: dict[str, Callable[[Any], Any]] = {
        types.INITIALIZE: session.initialize,
        types.INITIALIZED: session.initialized,
        types.SHUTDOWN: session.shut_down,
        types.EXIT: session.leave,
        types.TEXT_DOCUMENT_DID_OPEN: session.open,
        types.TEXT_DOCUMENT_DID_CHANGE: session.change,
        types.TEXT_DOCUMENT_DID_CLOSE: session.close,
        types.TEXT_DOCUMENT_DID_SAVE: session.look_at_the_disk,
        types.WORKSPACE_DID_CHANGE_WATCHED_FILES: session.look_at_the_disk,
        types.TEXT_DOCUMENT_HOVER: features.hover,
        types.TEXT_DOCUMENT_DEFINITION: features.definition,
        types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: features.outline,
        types.TEXT_DOCUMENT_INLAY_HINT: features.inlay_hints,
        types.COMPLETION_ITEM_RESOLVE: features.describe,
    }
    for method, handler in handlers.items():
        _register(server, method, handler)
    triggers = types.CompletionOptions(trigger_characters=[" ", '"', "/"], resolve_provider=True)
    _register(server, types.TEXT_DOCUMENT_COMPLETION, features.completion, triggers)
    kinds = types.CodeActionOptions([types.CodeActionKind.QuickFix])
    _register(server, types.TEXT_DOCUMENT_CODE_ACTION, features.quick_fixes, kinds)

    def speak() -> None:
        try:
            server.start_io(requests, replies)
        finally:
            session.leave()

    sys.setswitchinterval(_SWITCH_SECONDS)
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=speak, daemon=True).start()
    session.checker.run()
