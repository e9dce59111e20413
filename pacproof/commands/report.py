"""`pacproof report`: check proofs, and write the verdicts as one page."""

import argparse
from pathlib import Path

from pacproof.commands.progress import check_with_progress
from pacproof.errors import InputError
from pacproof.files import destination, write_atomically
from pacproof.language.imports import LIBRARY
from pacproof.render.pages import require_page_libraries
from pacproof.render.report import page_html
from pacproof.render.terminal import summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a .pac file, or a folder of them")
    parser.add_argument("--library", action="store_true", help="report on the proofs that pacproof ships")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.html", help="the page to write")


def run(arguments: argparse.Namespace) -> int:
    paths = [*arguments.paths, LIBRARY] if arguments.library else arguments.paths
    if not paths:
        raise InputError("name a .pac file or a folder to report on, or give --library")
    if any(path.suffix.lower() == ".pac" for path in (arguments.out, destination(arguments.out))):
        raise InputError(f"--out names the page to write, and {arguments.out} would be a proof")
    require_page_libraries()
    report = check_with_progress(paths)
    if report.theorems:
        write_atomically(arguments.out, page_html(report))
        print(f"{summary(report)}\nWrote {arguments.out}")
    return report.exit_status
