"""Finds .pac files and reads their text."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from pacproof.errors import InputError
from pacproof.files import destination, read_at_most
from pacproof.language.limits import MAX_FILE_BYTES
from pacproof.language.mistakes import suggestion
from pacproof.language.syntax import Node, Source

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the library inside the package, and a checkout beside it.
LIBRARY = _PACKAGE / "proofs" if (_PACKAGE / "proofs").is_dir() else _PACKAGE.parent / "proofs"


class _Reach(NamedTuple):
    own: Path
    teachers: Path
    handouts: Collection[Path]

    def has(self, path: Path) -> bool:
        place = destination(path)
        return place.is_relative_to(self.own) or place in self.handouts or _is_in_library(place)


_reach: ContextVar[_Reach | None] = ContextVar("reach", default=None)


def _is_in_library(path: Path) -> bool:
    return destination(path).is_relative_to(destination(LIBRARY))


@contextmanager
def confined(own: Path, teachers: Path, handouts: Collection[Path]) -> Iterator[None]:
    """Imports reach only `own`, a file or a folder; the library; and the handouts, as named from `teachers`."""
    token = _reach.set(_Reach(destination(own), teachers, handouts))
    try:
        yield
    finally:
        _reach.reset(token)


def load(path: Path) -> Source:
    data = read_at_most(path, MAX_FILE_BYTES)
    try:
        return Source(str(path), data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        place = Source(str(path), before).position(len(before))
        raise InputError("the file is not UTF-8 text: save it with the encoding UTF-8", place) from None


def locate(name: Node, exists: Callable[[Path], bool] = os.path.isfile) -> Path:
    """The file that an `import` names: beside the importing file, or else in the library."""
    written = name.word.strip('"')
    relative = written if written.lower().endswith(".pac") else f"{written}.pac"
    folders = Path(name.source.name).parent, LIBRARY
    if (reach := _reach.get()) and not _is_in_library(folders[0]):
        for path in folders[0] / relative, reach.teachers / relative, LIBRARY / relative:
            if os.path.isfile(path) and reach.has(path):  # noqa: PTH113
                return path
        raise name.error(f"cannot import {relative}: it is neither in this submission nor in the library")
    for folder in folders:
        if exists(path := folder / relative):
            return path
    known = [path.stem for path in folders[0].glob("*.pac")]
    known += [path.relative_to(LIBRARY).with_suffix("").as_posix() for path in LIBRARY.rglob("*.pac")]
    advice = suggestion(relative.removesuffix(".pac"), known)
    raise name.error(f"cannot import {relative}: it is neither beside this file nor in the library{advice}")
