"""From certificates and checked theorems to the folder of a Coq project."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from pacproof.certificates.folding import folded
from pacproof.checking.results import TheoremResult
from pacproof.coq.project import MARK, Exported, Project, project
from pacproof.errors import InputError
from pacproof.files import read_at_most, remove_own, write_atomically
from pacproof.kernel.errors import TooLarge

_MAX_BYTES = 1 << 30
_COMPILED = (".vo", ".vok", ".vos")


def exported(result: TheoremResult) -> Exported | None:
    """With the names of its `define`s and `let`s, if it is proved."""
    if not result.theorem:
        return None
    theorem, outline = folded(result.theorem, result.outline), result.outline
    return Exported(result.name, theorem, outline.folded() if outline.folded and theorem is not result.theorem else outline)


def write_project(inputs: Mapping[Path, Sequence[Exported]], folder: Path) -> tuple[Project, list[Path]]:
    """The project, and the files of an earlier one that were removed. Nothing is written over a file of the user's.

    A file that is as it should be is left alone, so that make does not check it again.
    """
    try:
        made = project(inputs)
    except (TooLarge, RecursionError):
        raise InputError("a proof is nested too deeply to be exported") from None
    present = {name: read_at_most(folder / name, _MAX_BYTES) for name in made.files if os.path.lexists(folder / name)}
    for name in (name for name, data in present.items() if not _is_own(data)):
        raise InputError(f"{folder / name} is not from an export, and would be overwritten; choose another folder")
    for name, text in made.files.items():
        if present.get(name) != text.encode():
            write_atomically(folder / name, text)
    others = sorted({*folder.glob("*/*.v")} - {folder / name for name in made.files})
    removed = [path for path in others if path.parent.name in ("Pacproof", "Evidence", "Theorems")  and remove_own(path, _is_own, 200)]
    for path in (path.with_suffix(suffix) for path in removed for suffix in _COMPILED):
        remove_own(path, lambda _: True, 0)
    return made, removed


def _is_own(data: bytes) -> bool:
    return MARK.encode() in data.partition(b"\n")[0]
