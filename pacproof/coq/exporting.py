"""From certificates and checked theorems to the folder of a Coq project."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from pacproof.certificates.folding import folded
from pacproof.certificates.format import MAX_BYTES
from pacproof.certificates.reading import read_fields
from pacproof.certificates.verifying import Verification, verify_file
from pacproof.coq.project import MARK, Exported, Project, project
from pacproof.errors import InputError
from pacproof.evidence.proofs import accept_proof
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.evidence.tables import read_terms
from pacproof.files import read_at_most, remove_own, write_atomically
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import TooLarge
from pacproof.language.outline import Outline

_MAX_BYTES = 1 << 30
_COMPILED = (".vo", ".vok", ".vos")


def exported(theorem: Theorem, outline: Outline) -> Exported:
    """With the names of its `define`s and `let`s."""
    short = folded(theorem, outline)
    return Exported(outline.name, short, outline.folded() if outline.folded and short is not theorem else outline)


def certified(path: Path) -> tuple[Verification, Exported | None]:
    """The verdict on a certificate, and its theorem if that is proved."""
    if (verification := verify_file(path)).verdict != "proved":
        return verification, None
    fields = read_fields(read_at_most(path, MAX_BYTES))
    return verification, Exported(verification.name, accept_proof(fields, read_terms(fields), proof_of_lemma))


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
    removed = [
        path
        for path in others
        if path.parent.name in ("Pacproof", "Evidence", "Theorems") and remove_own(path, _is_own, 200)
    ]
    for path in (path.with_suffix(suffix) for path in removed for suffix in _COMPILED):
        remove_own(path, lambda _: True, 0)
    return made, removed


def _is_own(data: bytes) -> bool:
    return MARK.encode() in data.partition(b"\n")[0]
