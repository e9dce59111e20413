"""Tells the editor what the checker has found. All of this runs on the protocol's thread."""

import asyncio
from collections import Counter
from itertools import count

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from pacproof.checking.results import Verdict
from pacproof.lsp.checker import News
from pacproof.lsp.problems import Problem, problems
from pacproof.lsp.texts import Lines
from pacproof.lsp.workspace import Document, File, Workspace

STATUS = "pacproof/status"
_PATIENCE_SECONDS = 0.5


def diagnostic(problem: Problem, lines: Lines) -> types.Diagnostic:
    return types.Diagnostic(
        lines.range(problem.span), problem.message, problem.severity, problem.code, source="pacproof"
    )


class Publisher:
    """A version is first published when its edit has a verdict, or after a while if the old one is clearly wrong."""

    def __init__(self, server: LanguageServer, workspace: Workspace) -> None:
        self.wants_status = False
        self._server, self._workspace = server, workspace
        self._sent: dict[str, tuple[int, list[types.Diagnostic]]] = {}
        self._waiting: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._tokens, self._token = count(), ""

    def begin(self, document: Document) -> None:
        self._waiting.add(document.uri)
        self._status(document, None)
        self._wait()

    def close(self, uri: str) -> None:
        self._sent.pop(uri, None)
        self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        self._end(uri)

    def tell(self, document: Document, file: File, news: News) -> None:
        if self._workspace.document(document.uri) is not document:
            return
        lines = Lines(document.text, self._server.workspace.position_codec)
        found = [diagnostic(problem, lines) for problem in problems(file)]
        version, sent = self._sent.get(document.uri, (None, []))
        if found != sent or (news is not News.STEP and version != document.version):
            self._sent[document.uri] = document.version, found
            params = types.PublishDiagnosticsParams(document.uri, found, document.version)
            self._server.text_document_publish_diagnostics(params)
        if news is not News.STEP:
            self._refresh_hints()
        if news is News.DONE:
            self._status(document, file)
            self._end(document.uri)

    def _wait(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._while_waiting)

    def _while_waiting(self) -> None:
        for document in self._workspace.documents.values():
            if document.uri in self._waiting and (file := self._workspace.last_read(document)):
                self.tell(document, file, News.STEP)
        if self._waiting:
            self._refresh_hints()
            self._show_progress()
            self._wait()

    def _refresh_hints(self) -> None:
        workspace = self._server.client_capabilities.workspace
        if workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support:
            self._server.workspace_inlay_hint_refresh(None)

    def _show_progress(self) -> None:
        window, progress = self._server.client_capabilities.window, self._server.work_done_progress
        if window and window.work_done_progress and not self._token:
            token = self._token = f"pacproof-{next(self._tokens)}"

            def begin(*_: object) -> None:
                progress.begin(token, types.WorkDoneProgressBegin("Checking"))
                if self._token != token:
                    self._end_progress(token)

            progress.create(token, begin)

    def _end_progress(self, token: str) -> None:
        if self._server.work_done_progress.tokens.pop(token, None):  # else the editor has not yet answered
            self._server.work_done_progress.end(token, types.WorkDoneProgressEnd())

    def _end(self, uri: str) -> None:
        self._waiting.discard(uri)
        if not self._waiting:
            self._end_progress(self._token)
            self._token = ""

    def _status(self, document: Document, checked: File | None) -> None:
        if self.wants_status:
            results = [entry.result for entry in checked.entries.values()] if checked else []
            counts = Counter(result.verdict if result else Verdict.UNPROVED for result in results)
            theorems = {verdict.value: counts[verdict] for verdict in Verdict if counts[verdict]}
            status = {"uri": document.uri, "version": document.version, "done": bool(checked), "theorems": theorems}
            self._server.protocol.notify(STATUS, status)
