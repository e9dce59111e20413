"""Where the files of a theorem go, and which of those that are there pacproof wrote."""

import json
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from pacproof.certificates.format import FORMAT, MAX_BYTES, SUFFIX, is_name
from pacproof.checking.results import TheoremResult
from pacproof.errors import InputError
from pacproof.evidence.tables import MAX_NAME_LENGTH
from pacproof.files import remove_own

_SCRIPT_NAME = re.compile(r"\d{3,}-line\d+(-algebra\d+)?\.smt2")
_SCRIPT_HEAD = re.compile(
    rb"; (?:a lemma instance for )?([^, ]+).*\r?\n\(set-logic \w+\)\r?\n\(set-info :status unsat\)"
)


def theorem_path(folder: Path, name: str) -> Path:
    """A path that cannot lead out of the folder."""
    if not is_name(name):
        raise InputError(f"{name!a} cannot name a file: it is no identifier of at most {MAX_NAME_LENGTH} characters")
    return folder / name


def certificate_path(folder: Path, name: str) -> Path:
    return theorem_path(folder, name).with_name(name + SUFFIX)


def remove_certificate(folder: Path, name: str) -> Path | None:
    """Remove the certificate that an earlier run wrote for this theorem, in any version of the format."""

    def is_own(data: bytes) -> bool:
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError):
            return False
        return isinstance(fields, dict) and (fields.get("format"), fields.get("name")) == (FORMAT, name)

    return path if is_name(name) and remove_own(path := certificate_path(folder, name), is_own, MAX_BYTES) else None


def remove_scripts(folder: Path, name: str, kept: Collection[Path]) -> list[Path]:
    """Remove the other scripts that earlier runs wrote for this theorem, and their folder if that empties it."""

    def is_own(data: bytes) -> bool:
        head = _SCRIPT_HEAD.match(data)  # its title may be cut short
        return head is not None and head[1][:200] == name.encode("ascii", "backslashreplace")[:200]

    try:
        present = sorted(theorem_path(folder, name).iterdir()) if is_name(name) else []
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {folder / name}: {getattr(error, 'strerror', error)}") from error
    others = [path for path in present if _SCRIPT_NAME.fullmatch(path.name) and path not in kept]
    if removed := [path for path in others if remove_own(path, is_own, 1000)]:
        with suppress(OSError):  # something else is in it
            (folder / name).rmdir()
    return removed


def require_distinct_names(theorems: Iterable[TheoremResult]) -> None:
    """Names that differ only in case count as one, as they do on some disks."""
    seen: dict[str, TheoremResult] = {}
    for theorem in theorems:
        if (first := seen.setdefault(theorem.name.casefold(), theorem)) is not theorem:
            raise InputError(
                f"{theorem.name} would overwrite the file of {first.name} at {first.outline.position}; rename one",
                theorem.outline.position,
            )
