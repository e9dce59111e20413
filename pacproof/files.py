"""Reads an input file within a limit, and writes and removes output whole or not at all."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from pacproof.errors import InputError, Position
from pacproof.interrupts import before_termination


def destination(path: Path) -> Path:
    """Where the links in `path` lead, whether or not something is there."""
    return Path(os.path.realpath(path))


def write_atomically(path: Path, text: str | bytes) -> None:
    """Replace the file that `path` leads to by `text` in one step, making its folder if need be."""
    # A text may quote a file name that is not UTF-8.
    data = text.encode(errors="backslashreplace") if isinstance(text, str) else text
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must stay what it is
        else:
            replace_file(destination(path), data)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from error


def replace_file(target: Path, data: bytes) -> None:
    """In one step, whatever stands there now, even a link."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.parent / f".pacproof-{os.urandom(8).hex()}.tmp"
    with before_termination(lambda: draft.unlink(missing_ok=True)):
        try:
            draft.write_bytes(data)
            if os.path.lexists(target):
                shutil.copymode(target, draft)  # this also fails on a circle of links
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def remove_own(path: Path, is_own: Callable[[bytes], bool], most_bytes: int) -> bool:
    """Remove the file that `path` leads to, if its first bytes show that pacproof wrote it. A link is the user's."""
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return False
    try:
        with path.open("rb") as file:
            if not is_own(file.read(most_bytes)):
                return False
        destination(path).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot remove {path}, which is out of date: {error.strerror}") from error
    return True


def read_at_most(path: Path, limit: int) -> bytes:
    """A larger file is refused before it is read whole."""
    start = Position(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read the file: {getattr(error, 'strerror', error)}", start) from None
    if len(data) > limit:
        raise InputError(f"the file is larger than {limit:,} bytes, which is the limit", start)
    return data
