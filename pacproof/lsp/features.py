"""The answers to an editor's requests, in the protocol's terms."""

import asyncio
import re
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path

from pacproof.lsp import hover
from pacproof.lsp.completion import offers
from pacproof.lsp.fixes import Edit, fixes, importing
from pacproof.lsp.names import Declared, library_theorem, meaning, named, surroundings
from pacproof.lsp.problems import problems
from pacproof.lsp.publishing import diagnostic
from pacproof.lsp.symbols import symbols
from pacproof.lsp.texts import Lines, Span
from pacproof.lsp.workspace import File, Workspace, identity

_HOVER_WAITS_SECONDS, _POLL_SECONDS = 5, 0.005


def _text_edit(edit: Edit, lines: Lines) -> types.TextEdit:
    return types.TextEdit(lines.range(edit[0]), edit[1])


class Features:
    def __init__(self, server: LanguageServer, workspace: Workspace) -> None:
        self._server, self._workspace = server, workspace

    def _lines(self, file: File) -> Lines:
        return Lines(file.text, self._server.workspace.position_codec)

    def _file(self, uri: str) -> File:
        """A document that is not open has nothing in it."""
        if not (document := self._workspace.document(uri)):
            return File(Path(), "")
        return self._workspace.latest(document)

    def _markup(self, markdown: str, formats: object) -> types.MarkupContent:
        if isinstance(formats, list | tuple) and types.MarkupKind.Markdown not in formats:
            return types.MarkupContent(types.MarkupKind.PlainText, hover.as_plain_text(markdown))
        return types.MarkupContent(types.MarkupKind.Markdown, markdown)

    @property
    def _client(self) -> types.TextDocumentClientCapabilities:
        return self._server.client_capabilities.text_document or types.TextDocumentClientCapabilities()

    async def hover(self, params: types.HoverParams) -> types.Hover | None:
        """It waits a little for a verdict that is on its way."""
        uri, deadline = params.text_document.uri, time.monotonic() + _HOVER_WAITS_SECONDS
        lines = self._lines(file := self._file(uri))
        offset = lines.offset(params.position)
        around = surroundings(file, offset)
        name = meaning(self._workspace, file, offset, around)
        is_local = name and name.kind in ("label", "let", "variable", "define") and not around.is_hint
        of_name = hover.of_name(name, file) if name else None
        if around.word and around.is_hint and not (name and name.name == around.word.text):
            of_name = hover.of_law(around.word.text) or of_name
        of_step, span = None, around.word and around.word.span
        while (is_local or not of_name) and file.text == lines.text:
            statement = file.statement_at(offset)
            if not ((entry := statement and file.entry_of(statement)) and (place := hover.place_at(entry, offset))):
                break
            row, is_stated = entry.shown.rows.get(place), place.kind in ("assume", "draw")
            if (row and row.is_sure) or is_stated or entry.result or time.monotonic() > deadline:
                if of_step := hover.of_step(file, entry, place):
                    span = (place.span if place.span.has(offset - entry.start) else place.whole).moved(entry.start)
                break
            await asyncio.sleep(_POLL_SECONDS)
            file = self._file(uri)
        if not (span and (text := "\n\n---\n\n".join(filter(None, [of_step, of_name])))):
            return None
        formats = self._client.hover and self._client.hover.content_format
        return types.Hover(self._markup(text, formats), lines.range(span))

    def _location(self, name: Declared) -> types.Location:
        document = self._workspace.documents.get(identity(name.file.path))
        uri = document.uri if document else from_fs_path(str(identity(name.file.path)))
        return types.Location(uri or "", self._lines(name.file).range(name.span))

    def definition(self, params: types.DefinitionParams) -> types.Location | None:
        file = self._file(params.text_document.uri)
        offset = self._lines(file).offset(params.position)
        name = meaning(self._workspace, file, offset, surroundings(file, offset))
        return self._location(name) if name else None

    def completion(self, params: types.CompletionParams) -> list[types.CompletionItem]:
        lines = self._lines(file := self._file(params.text_document.uri))
        offset = lines.offset(params.position)
        before = file.text[lines.line_at(offset).start : offset]
        is_file = re.search(r'(?i)\bimport\s*("?)([^"\s]*)$', before)
        typed = is_file[2] if is_file else re.split(r"[^\w.']|\.\.", before)[-1]
        around = surroundings(file, offset)
        is_asked = not (params.context and params.context.trigger_character)
        if "#" in before or not (is_asked or is_file or around.is_hint):
            return []
        start, items = offset - len(typed), []
        for rank, offer in enumerate(offers(file, offset, around, bool(is_file))):
            text = offer.name
            if is_file:
                text = '"' * (not is_file[1]) + text + '"' * (not file.text.startswith('"', offset))
            items.append(
                types.CompletionItem(
                    offer.name,
                    kind=offer.kind,
                    detail=offer.detail or None,
                    sort_text=f"{rank:05}",
                    text_edit=_text_edit((Span(start, offset), text), lines),
                    additional_text_edits=[_text_edit(importing(file, offer.needs), lines)] if offer.needs else None,
                    data=[params.text_document.uri, offset] if offer.detail.startswith("theorem") else None,
                )
            )
        return items

    def describe(self, item: types.CompletionItem) -> types.CompletionItem:
        """The statement of a theorem, once the user points at it."""
        if item.data:
            uri, offset = item.data
            file = self._file(uri)
            if name := named(file, offset, "theorem", item.label) or library_theorem(self._workspace, item.label):
                completion = self._client.completion and self._client.completion.completion_item
                item.documentation = self._markup(
                    hover.of_name(name, file), completion and completion.documentation_format
                )
        return item

    def outline(self, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
        file = self._file(params.text_document.uri)
        return symbols(file, self._lines(file))

    def quick_fixes(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        """For the problems on the lines that are asked about."""
        uri, only = params.text_document.uri, params.context.only
        if only and types.CodeActionKind.QuickFix not in only:
            return []
        lines = self._lines(file := self._file(uri))
        start, end = lines.span(params.range)
        asked = Span(lines.line_at(start).start, lines.line_at(end).end)
        return [
            types.CodeAction(
                fix.title,
                types.CodeActionKind.QuickFix,
                [diagnostic(problem, lines)],
                edit=types.WorkspaceEdit(changes={uri: [_text_edit(edit, lines) for edit in fix.edits]}),
            )
            for problem in problems(file)
            if problem.span.touches(asked)
            for fix in fixes(problem, file, lines)
        ]

    def inlay_hints(self, params: types.InlayHintParams) -> list[types.InlayHint]:
        lines = self._lines(file := self._file(params.text_document.uri))
        labels = hover.beside_lines(file, lines, lines.span(params.range))
        return [types.InlayHint(lines.position(end), label, padding_left=True) for end, label in sorted(labels.items())]
