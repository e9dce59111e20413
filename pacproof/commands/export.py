"""`pacproof export`: write the obligations of proofs as SMT-LIB, or whole proofs for Coq."""

import argparse
import json
from itertools import chain
from pathlib import Path

from pacproof.certificates.exporting import remove_stale_scripts, write_scripts
from pacproof.commands.leftovers import note_leftovers
from pacproof.commands.progress import check_with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a .pac file or a folder; for Coq, also a certificate"
    )
    parser.add_argument(
        "--to",
        choices=("smtlib", "coq"),
        default="smtlib",
        help="each step's obligations (the default), or a Coq project",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write in")
    parser.add_argument("--no-cache", action="store_true", help="changes nothing: this command never uses the cache")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    if arguments.to == "coq":
        from pacproof.commands.export_coq import export_to_coq

        return export_to_coq(arguments.paths, arguments.out, arguments.json)
    report = check_with_progress(arguments.paths)
    written = write_scripts(report.theorems, arguments.out)
    removed = remove_stale_scripts(report.theorems, arguments.out, written)
    note_leftovers(arguments.out, "*/[0-9]*-line*.smt2", chain.from_iterable(written.values()), "export")
    if arguments.json:
        files = {name: list(map(str, paths)) for name, paths in written.items()}
        print(json.dumps(report.to_json() | {"obligations": files, "removed": list(map(str, removed))}, indent=2))
        return report.exit_status
    for theorem in report.theorems:
        paths = written.get(theorem.name) if theorem.verdict == "proved" else None
        outcome = f"{len(paths)} obligation{'s' * (len(paths) > 1)} in {paths[0].parent}" if paths else "no obligation"
        print(f"{theorem.name}: {theorem.verdict}, {outcome}")
    for path in removed:
        print(f"Removed {path}, which is out of date")
    return report.exit_status
