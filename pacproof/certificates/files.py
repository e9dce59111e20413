"""Where the files of a theorem go."""

from collections.abc import Iterable
from pathlib import Path

from pacproof.certificates.format import SUFFIX, is_name
from pacproof.checking.results import TheoremResult
from pacproof.errors import InputError
from pacproof.evidence.tables import MAX_NAME_LENGTH


def theorem_path(folder: Path, name: str) -> Path:
    """A path that cannot lead out of the folder."""
    if not is_name(name):
        raise InputError(f"{name!a} cannot name a file: it is no identifier of at most {MAX_NAME_LENGTH} characters")
    return folder / name


def certificate_path(folder: Path, name: str) -> Path:
    return theorem_path(folder, name).with_name(name + SUFFIX)


def require_distinct_names(theorems: Iterable[TheoremResult]) -> None:
    """Names that differ only in case count as one, as they do on some disks."""
    seen: dict[str, TheoremResult] = {}
    for theorem in theorems:
        if (first := seen.setdefault(theorem.name.casefold(), theorem)) is not theorem:
            raise InputError(
                f"{theorem.name} would overwrite the file of {first.name} at {first.outline.position}; rename one",
                theorem.outline.position,
            )
