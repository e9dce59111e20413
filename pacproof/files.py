"""Writing files so that none is ever left half written."""

import os
from pathlib import Path

from pacproof.errors import InputError


def write_atomically(path: Path, text: str | bytes) -> None:
    """Replace `path` by `text` in one step, making its folder if need be."""
    draft = path.parent / f".pacproof-{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(text.encode() if isinstance(text, str) else text)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
