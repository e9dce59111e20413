"""Runs every example of the manual. A page's blocks run in order, in an empty folder with a link to proofs/.

A block whose first line is a comment with a file's name is saved as that file. Any other is run by its language:
`pac` gets the verdicts that it expects, `python` raises nothing, and `console` and `pycon` print what they show.
"""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pacproof.cli import main
from tests.manual.pages import PAGES, ROOT, blocks, text_of
from tests.shortcuts import check_text

# Setting up takes a network, and .ci/run does it. The certificate in JSON has a test beside the verifier's.
# Neovim runs the Lua in the tests of the language server.
NOT_RUN = ("sh", "json", "text", "lua")
FAILURE = re.compile("refuted|unproved|undefined|vacuous|rejected|error:|failed|FAIL|fails")


class Reader:
    """Someone who types in what a page shows."""

    def __init__(self, capsys):
        self.capsys, self.names, self.status = capsys, {}, 0

    def pac(self, text):
        report = check_text(text)
        assert report.theorems and report.ok, text

    def python(self, text):
        exec(text, self.names)

    def pycon(self, text):
        examples = doctest.DocTestParser().get_doctest(text, self.names, "the page", None, 0)
        failed, tried = doctest.DocTestRunner(verbose=False).run(examples, clear_globs=False)
        assert tried and not failed, self.capsys.readouterr().out
        self.names = examples.globs

    def console(self, text):
        assert text.startswith("$ ")
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            printed = f"{self.status}\n" if command == "echo $?" else self._run(*shlex.split(command, comments=True))
            # A page wraps a sentence that the command prints on one line.
            is_loose = "..." in shown or any(len(line) > 120 for line in printed.splitlines())
            loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE if is_loose else 0
            assert doctest.OutputChecker().check_output(shown, printed, loosely), f"$ {command}\n{printed}"

    def _run(self, program, *words):
        if program == "pacproof":
            self.status = main(words)
            printed = "".join(self.capsys.readouterr())
        else:
            start = {"python": [sys.executable], "pytest": [sys.executable, "-m", "pytest"]}[program]
            done = subprocess.run([*start, *words], capture_output=True, encoding="utf-8")
            self.status, printed = done.returncode, done.stdout + done.stderr
        assert self.status == 0 or FAILURE.search(printed), printed
        return printed


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.stem)
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("proofs").symlink_to(ROOT / "proofs")
    reader = Reader(capsys)
    for language, text in blocks(page):
        if named := re.match(r"# ([\w/]+\.(?:pac|py|csv))\n", text):
            path = Path(named[1])
            assert len(re.findall(rf"\b{path.stem}\b", text_of(page))) > 1, f"nothing uses {path}"
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif language not in NOT_RUN:
            getattr(reader, language)(text)
