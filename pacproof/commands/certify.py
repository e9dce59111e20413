"""`pacproof certify`: write a certificate for each proved or refuted theorem."""

import argparse
import json
import sys
from collections.abc import Collection
from pathlib import Path
from textwrap import shorten

from pacproof.certificates.certifying import remove_stale_certificates, write_certificates
from pacproof.certificates.format import SUFFIX
from pacproof.commands.progress import check_with_progress
from pacproof.folders import list_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a .pac file, or a folder of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where each THEOREM.cert.json goes")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    report = check_with_progress(arguments.paths)
    removed = remove_stale_certificates(report.theorems, arguments.out)
    written = write_certificates(report.theorems, arguments.out)
    _note_others(arguments.out, written.values())
    if arguments.json:
        files = {
            "certificates": {name: str(path) for name, path in written.items()},
            "removed": list(map(str, removed)),
        }
        print(json.dumps(report.to_json() | files, indent=2))
        return report.exit_status
    for theorem in report.theorems:
        expected = "" if theorem.ok else f" (expected {theorem.expected})"
        outcome = written[theorem.name] if theorem.verdict in ("proved", "refuted") else "no certificate"
        print(f"{theorem.name}: {theorem.verdict}{expected}, {outcome}")
    for path in removed:
        print(f"Removed {path}, which is out of date")
    return report.exit_status


def _note_others(folder: Path, written: Collection[Path]) -> None:
    """A certificate does not name its source: it may be of another file, or of a theorem that is gone."""
    files = list_files(folder, SUFFIX).files
    if others := [path.name for path in files if path.parent == folder and path != folder and path not in written]:
        names = shorten(", ".join(others), 200, placeholder=" ...")
        print(f"note: {folder} also holds what this run did not certify: {names}", file=sys.stderr)
