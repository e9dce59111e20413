"""`pacproof certify`: write a certificate for each proved or refuted theorem."""

import argparse
import json
from pathlib import Path

from pacproof.certificates.certifying import remove_stale_certificates, write_certificates
from pacproof.certificates.format import SUFFIX
from pacproof.commands.leftovers import note_leftovers
from pacproof.commands.progress import check_with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a .pac file, or a folder of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where each THEOREM.cert.json goes")
    parser.add_argument("--no-cache", action="store_true", help="changes nothing: this command never uses the cache")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    report = check_with_progress(arguments.paths)
    removed = remove_stale_certificates(report.theorems, arguments.out)
    written = write_certificates(report.theorems, arguments.out)
    note_leftovers(arguments.out, f"*{SUFFIX}", written.values(), "certify")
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
