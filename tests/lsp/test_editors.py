"""Neovim with the manual's own set-up, the files of the VS Code extension, and the server as a process."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pygments.token import Keyword, Name, Operator

from pacproof.language.highlighting import PacLexer
from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS
from pacproof.language.parsing import marks
from tests.manual.pages import ROOT, blocks

NEW, OLD = [text for language, text in blocks("docs/editors.md") if language == "lua"]
EXTENSION = ROOT / "editors" / "vscode"
PROOF = """import halves
theorem t
  fix ε : ℝ
  assume 0 < ε < 1
  show ε/2 < 1
proof
  have ε/2 < ε by half
  have 0 < ε  have ε² ≥ ε
  have ε < 2
qed
"""


def neovim(is_new):
    for program in filter(None, (shutil.which("nvim", path=folder) for folder in os.get_exec_path())):
        version = re.search(r"v(\d+)\.(\d+)", subprocess.check_output([program, "--version"], text=True))
        if (tuple(map(int, version.groups())) >= (0, 11)) == is_new:
            return program
    assert not (os.environ.get("CI") and shutil.which("micromamba")), ".ci/run must install this Neovim"
    pytest.skip("needs that version of Neovim")


@pytest.mark.parametrize("set_up", [NEW, OLD], ids=["from 0.11", "before 0.11"])
def test_neovim_shows_the_verdicts_as_the_text_is_edited(set_up, tmp_path):
    program = neovim(set_up is NEW)
    (tmp_path / "init.lua").write_text(set_up)
    (tmp_path / "halves.pac").write_text("lemma half fix a : real assume a > 0 show a/2 < a\n")
    (tmp_path / "my proof.pac").write_text(PROOF, encoding="utf-8", newline="\r\n")
    (command := tmp_path / "pacproof").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m pacproof "$@"\n')
    command.chmod(0o755)
    own = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
    script = Path(__file__).with_name("neovim.lua")
    done = subprocess.run(
        [program, "--headless", "-n", "-u", "init.lua", "my proof.pac", "-S", script],
        cwd=tmp_path,
        env=os.environ | own | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        timeout=400,
    )
    seen = json.loads(done.stdout)
    assert "failure" not in seen
    assert [text for text, _ in seen["opened"] + seen["edited"]] == ["ε² ≥ ε", "ε < 2·ε²"]
    assert seen["opened"][0][1].startswith("refuted: With eps = ")
    assert "**proved** `0 < ε`" in seen["hover"]
    assert seen["definition"] == (tmp_path / "halves.pac").resolve().as_uri()


def test_nothing_but_the_protocol_reaches_standard_output():
    """Also what a library prints by itself. The server goes on after a bad message, and ends with its input."""
    noisy = (
        "import os, pacproof.cli, pacproof.lsp.server as server; serve = server.serve;"
        "server.serve = lambda *given: (print('noise', flush=True), os.write(1, b'noise'), serve(*given));"
        "pacproof.cli.main(['lsp', '--stdio', '--no-cache'])"
    )
    start = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}
    bodies = [json.dumps(start), "{not json", json.dumps({"jsonrpc": "2.0", "id": 2, "method": "shutdown"})]
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()
    done = subprocess.run([sys.executable, "-c", noisy], input=sent, capture_output=True, timeout=200)
    before, *replies = re.split(rb"Content-Length: \d+\r\n(?:.+\r\n)*\r\n", done.stdout)
    assert (before, done.returncode, done.stderr.count(b"noise")) == (b"", 0, 2)
    assert [reply["id"] for reply in map(json.loads, replies) if "id" in reply] == [1, 2]


def test_the_extension_colours_each_word_as_the_lexer_does():
    scopes = {
        Keyword: "keyword.control.pac",
        Name.Builtin: "support.function.pac",
        Operator.Word: "keyword.operator.wordlike.pac",
        Keyword.Type: "support.type.pac",
        Name.Constant: "constant.language.pac",
        Name: None,
    }
    patterns = json.loads((EXTENSION / "syntaxes" / "pac.json").read_text(encoding="utf-8"))["patterns"]
    for word in [*filter(str.isalpha, marks()), *FUNCTIONS, *BINDERS, *CONSTANTS, "Pr", "eps", "haven"]:
        ((_, colour, _),) = PacLexer().get_tokens_unprocessed(word)
        found = next((pattern.get("name") for pattern in patterns if re.fullmatch(pattern["match"], word)), None)
        assert found == scopes[colour], word


def test_the_lock_file_names_no_registry():
    packages = json.loads((EXTENSION / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert "node_modules/vscode-languageclient" in packages
    assert not [name for name, package in packages.items() if "resolved" in package]
