"""Runs each theorem of a .pac file as a test. The checker is imported only once such a file is found."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pacproof.errors import InputError, Position
from pacproof.folders import PROOF_SUFFIX, has_suffix
from pacproof.interrupts import interruptible

if TYPE_CHECKING:
    from pacproof.checking.library import Entry, Loader, Module

_SHELF: "pytest.StashKey[Loader]" = pytest.StashKey()
_BYTES_READ = 8_000_000
_THEOREM = re.compile(rb"(?im)^[ \t]*(theorem|lemma)[ \t]+[\w\x80-\xff]")
_COMMENT = re.compile(rb"(?m)^[ \t]*#.*")
# Other formats end in .pac too: a browser's proxy script, and binary ones such as a packed genome.
_FOREIGN = re.compile(rb"function\s+FindProxyForURL|FindProxyForURL\w*\W{0,3}[=(:]|[\x00-\x08\x0e-\x19]")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_proof = (
        has_suffix(file_path.name, PROOF_SUFFIX) and not file_path.name.startswith(".") and not _is_foreign(file_path)
    )
    return ProofFile.from_parent(parent, path=file_path) if is_proof else None


def _is_foreign(path: Path) -> bool:
    """Only what is plainly something else is passed over: a proof must fail, however wrong or badly saved it is."""
    try:
        with path.open("rb") as file:
            data = file.read(_BYTES_READ)
    except OSError:
        return False
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n")
    return not _THEOREM.search(data.replace(b"\0", b"")) and bool(_FOREIGN.search(_COMMENT.sub(b"", data)))


class ProofFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            module = self._read()
        except InputError as error:
            # A failing test, because an error in collection would keep the other files from running.
            yield BadInput.from_parent(self, name="input", error=error)
        else:
            for name, entry in module.entries.items():
                yield TheoremTest.from_parent(self, name=name, entry=entry)

    def _read(self) -> "Module":
        try:
            import pacproof.search.prover  # noqa: F401 - the checker would miss Z3 only at its first search
            from pacproof.checking.library import Loader, library_file
        except ModuleNotFoundError as error:
            cause = f"checking a proof needs {error.name}. In a clone of pacproof, run: pip install ."
            raise InputError(cause, Position(str(self.path))) from error
        loader = self.config.stash.setdefault(_SHELF, Loader())
        # An import is kept, for the other tests of this process that read the file. One of the library is only skimmed.
        return loader.open(self.path) if library_file(self.path) else loader.imported(self.path)


class _Item(pytest.Item):
    def __init__(self, **others: Any) -> None:
        super().__init__(**others)
        self.funcargs: dict[str, object] = {}  # pytest-lsp, if it is installed, fails any test that has none


class BadInput(_Item):
    def __init__(self, *, error: InputError, **others: Any) -> None:
        super().__init__(**others)
        self.error = error

    def runtest(self) -> None:
        pytest.fail(str(self.error), pytrace=False)

    def reportinfo(self) -> tuple[os.PathLike[str], int, str]:
        return self.path, 0, f"bad input in {self.path.name}"


class TheoremTest(_Item):
    def __init__(self, *, entry: "Entry", **others: Any) -> None:
        super().__init__(**others)
        self.entry = entry

    @interruptible
    def runtest(self) -> None:
        from pacproof.checking.judging import Options
        from pacproof.render.terminal import describe

        try:
            result = self.entry.check(Options())
            failure = None if result.ok else describe(result)
        except InputError as error:
            failure = str(error)
        if failure:
            pytest.fail(failure.replace(f"{self.config.invocation_params.dir}{os.sep}", ""), pytrace=False)

    def reportinfo(self) -> tuple[os.PathLike[str], int, str]:
        return self.path, self.entry.outline.position.line - 1, f"theorem {self.name}"
