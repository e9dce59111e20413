"""An editor made of pytest-lsp's client, which also holds the server to the capabilities of Neovim 0.11."""

import asyncio
import re
import sys
from collections import defaultdict
from contextlib import asynccontextmanager

import pytest_asyncio
from lsprotocol import types
from pytest_lsp import ClientServerConfig, client_capabilities

PATIENCE = 180


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Buffer:
    def __init__(self, editor, uri, text):
        self.editor, self.client, self.uri, self.text, self.version = editor, editor.client, uri, text, 1
        self.identifier = types.TextDocumentIdentifier(uri)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "pac", 1, text)))

    def position(self, offset):
        lines = re.split(r"\r\n?|\n", self.text[:offset])
        return types.Position(len(lines) - 1, units(lines[-1]))

    def offset(self, position):
        return next(offset for offset in range(len(self.text) + 1) if self.position(offset) == position)

    def at(self, marked):
        """The place of the `‸` in a stretch of the text."""
        return self.position(self.text.index(marked.replace("‸", "")) + marked.index("‸"))

    def under(self, stretch):
        return self.text[self.offset(stretch.start) : self.offset(stretch.end)]

    def apply(self, edits):
        changes = []
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = self.offset(edit.range.start), self.offset(edit.range.end)
            self.text = self.text[:start] + edit.new_text + self.text[end:]
            changes.append(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))

    def replace(self, old, new):
        start = self.text.index(old)
        self.apply([types.TextEdit(types.Range(self.position(start), self.position(start + len(old))), new)])

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.identifier))

    @property
    def published(self):
        return self.editor.published[self.uri]

    @property
    def status(self):
        return self.editor.status.get(self.uri)

    async def checked(self):
        """The text and the code of each diagnostic, once this version is done."""
        await self.editor.until(lambda: self.status and self.status.done and self.status.version == self.version)
        assert self.published[-1].version == self.version
        return self.marks(self.published[-1])

    def marks(self, params):
        return [(self.under(found.range), found.code) for found in params.diagnostics]

    @property
    def messages(self):
        return [found.message for found in self.published[-1].diagnostics]

    async def hover(self, marked):
        found = await self.client.text_document_hover_async(types.HoverParams(self.identifier, self.at(marked)))
        return found and found.contents.value

    async def definition(self, marked):
        return await self.client.text_document_definition_async(
            types.DefinitionParams(self.identifier, self.at(marked))
        )

    async def completions(self, marked):
        items = await self.client.text_document_completion_async(
            types.CompletionParams(self.identifier, self.at(marked))
        )
        return {item.label: item for item in items}

    async def fixes(self):
        await self.checked()
        first = self.published[-1].diagnostics[0]
        params = types.CodeActionParams(self.identifier, first.range, types.CodeActionContext([first]))
        return {
            fix.title: fix.edit.changes[self.uri] for fix in await self.client.text_document_code_action_async(params)
        }


class Editor:
    def __init__(self, client):
        self.client, self.published, self.status, self.buffers = client, defaultdict(list), {}, []
        self.folder = None
        del client.protocol.fm.features[types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS]

        @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def _(params):
            self.published[params.uri].append(params)

        @client.feature(types.WORKSPACE_INLAY_HINT_REFRESH)
        def _(_):
            return None

        @client.feature("pacproof/status")
        def _(params):
            self.status[params.uri] = params

    def open(self, text, name="proof.pac"):
        self.buffers.append(Buffer(self, name if ":" in name else (self.folder / name).as_uri(), text))
        return self.buffers[-1]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.01)


@asynccontextmanager
async def started():
    editor = Editor(client := await ClientServerConfig([sys.executable, "-m", "pacproof", "lsp"]).start())
    capabilities = client_capabilities("neovim@v0.11.0")
    capabilities.general.position_encodings = [types.PositionEncodingKind.Utf16]
    await client.initialize_session(types.InitializeParams(capabilities, initialization_options={"status": True}))
    yield editor
    await client.shutdown_session()
    await client.stop()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def running_editor():
    async with started() as editor:
        yield editor


@pytest_asyncio.fixture(loop_scope="session")
async def editor(running_editor, tmp_path):
    running_editor.folder = tmp_path
    yield running_editor
    while running_editor.buffers:
        running_editor.buffers.pop().close()
    assert not running_editor.client.messages  # pygls shows the user any exception of the server
