"""`pacproof export --to coq`: write proved theorems, from .pac files and certificates, as a Coq project."""

import json
import os
import shlex
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pacproof.certificates.format import SUFFIX
from pacproof.certificates.verifying import Verification
from pacproof.checking.results import Report
from pacproof.commands.progress import check_with_progress
from pacproof.coq.exporting import certified, exported, write_project
from pacproof.coq.project import Exported
from pacproof.errors import InputError, Position
from pacproof.folders import PROOF_SUFFIX, list_files

Inputs = dict[Path, list[Exported]]


def export_to_coq(paths: Sequence[Path], folder: Path, as_json: bool) -> int:
    proofs, certificates, errors = _sorted(paths)
    report, inputs = check_with_progress(proofs) if proofs else Report(()), Inputs()
    for result in report.theorems:
        if result.theorem:
            inputs.setdefault(Path(result.file), []).append(exported(result.theorem, result.outline))
    verifications = _verified(certificates, inputs, errors)
    for error in errors:
        print(f"error: {error}", file=sys.stderr)
    report = replace(report, errors=(*report.errors, *errors))
    # A mistyped name must not clear the folder.
    made, removed = (None, []) if report.errors and not inputs else write_project(inputs, folder)
    places = {
        (str(path), theorem.name): {"file": str(folder / file), "name": name}
        for path, (file, names) in (made.places.items() if made else ())
        for theorem, name in zip(inputs[path], names, strict=True)
    }
    status = max(report.exit_status, int(not all(result.ok for result in verifications.values())))
    if as_json:
        document = report.to_json() | {
            "ok": not status,
            "certificates": [{"file": str(path)} | result.to_json() for path, result in verifications.items()],
            "exported": [{"source": source, "theorem": name} | place for (source, name), place in places.items()],
            "removed": list(map(str, removed)),
        }
        print(json.dumps(document, indent=2))
        return status
    verdicts = [(str(Path(result.file)), result.name, str(result.verdict)) for result in report.theorems]
    for path, found in verifications.items():
        verdicts.append((str(path), found.name, found.verdict + f" ({found.reason})" * bool(found.reason)))
    for source, name, verdict in verdicts:
        place = places.get((source, name))
        renamed = f" as {place['name']}" if place and place["name"] != name else ""
        print(f"{name}: {verdict}, " + (f"stated{renamed} in {place['file']}" if place else "not exported"))
    for path in removed:
        print(f"Removed {path}, which this run did not export")
    if places:
        print(f"For Coq's verdict, run: make -C {shlex.quote(str(folder))}")
    return status


def _sorted(paths: Sequence[Path]) -> tuple[list[Path], list[Path], list[InputError]]:
    """What to check, the certificates, and what cannot be read. A folder may have both kinds."""
    proofs, certificates, errors = list[Path](), dict[str, Path](), list[InputError]()
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112 - unlike Path.is_dir, it never raises
        if not (is_folder or path.suffix.lower() == ".json"):
            proofs.append(path)
            continue
        listing = list_files(path, SUFFIX)
        certificates |= {os.path.realpath(file): file for file in listing.files}
        errors += [InputError(cause, Position(str(place))) for place, cause in listing.unread.items()]
        for note in listing.notes():
            print(f"note: {note}", file=sys.stderr)
        if is_folder and (list_files(path, PROOF_SUFFIX).files or not listing.files):
            proofs.append(path)
    return proofs, [*certificates.values()], errors


def _verified(certificates: Sequence[Path], inputs: Inputs, errors: list[InputError]) -> dict[Path, Verification]:
    verifications: dict[Path, Verification] = {}
    for path in certificates:
        try:
            verifications[path], theorem = certified(path)
        except InputError as error:
            errors.append(error)
        else:
            inputs |= {path: [theorem]} if theorem else {}
    return verifications
