"""`pacproof report`: check proofs or certificates, and write the verdicts as one page."""

import argparse
import os
import sys
from pathlib import Path

from pacproof.certificates.format import SUFFIX
from pacproof.certificates.verifying import verify_file
from pacproof.checking.cache import Cache
from pacproof.commands.progress import check_with_progress
from pacproof.errors import InputError
from pacproof.files import destination, write_atomically
from pacproof.folders import PROOF_SUFFIX, list_files
from pacproof.language.imports import LIBRARY
from pacproof.render import certificates
from pacproof.render.latex import report_latex
from pacproof.render.pages import require_page_libraries
from pacproof.render.report import page_html
from pacproof.render.terminal import summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a proof or a certificate, or a folder")
    parser.add_argument("--library", action="store_true", help="report on the proofs that pacproof ships")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the page to write: .html, or .tex")
    parser.add_argument("--no-cache", action="store_true", help="search every step, and keep no evidence")


def run(arguments: argparse.Namespace) -> int:
    paths = [*arguments.paths, LIBRARY] if arguments.library else arguments.paths
    if not paths:
        raise InputError("name a .pac file or a folder to report on, or give --library")
    if any(path.suffix.lower() == ".pac" for path in (arguments.out, destination(arguments.out))):
        raise InputError(f"--out names the page to write, and {arguments.out} would be a proof")
    if any(path.name.lower().endswith(SUFFIX) for path in (arguments.out, destination(arguments.out))):
        raise InputError(f"--out names the page to write, and {arguments.out} would be a certificate")
    if not (is_latex := arguments.out.suffix.lower() == ".tex"):
        require_page_libraries()
    if any(kinds := list(map(_has_certificates, paths))):
        if not all(kinds):
            raise InputError("a page is of proofs or of certificates, not of both")
        if is_latex:
            raise InputError("a certificate has no steps to typeset: name its .pac file, or write an .html page")
        return _audit(paths, arguments.out)
    report = check_with_progress(paths, cache=None if arguments.no_cache else Cache.usual())
    if report.theorems:
        write_atomically(arguments.out, report_latex(report) if is_latex else page_html(report))
        print(f"{summary(report)}\nWrote {arguments.out}")
    return report.exit_status


def _has_certificates(path: Path) -> bool:
    """A folder that has proofs too is taken for those."""
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
        return path.suffix.lower() == ".json"
    return not list_files(path, PROOF_SUFFIX).files and bool(list_files(path, SUFFIX).files)


def _audit(paths: list[Path], page: Path) -> int:
    audited = []
    for path in paths:
        listing = list_files(path, SUFFIX)
        for note in listing.notes():
            print(f"note: {note}", file=sys.stderr)
        for place, cause in listing.unread.items():
            raise InputError(f"{place}: {cause}")
        for file in listing.files:
            if destination(file) == destination(page):
                raise InputError(f"--out names the page to write, and {page} is a certificate")
            audited.append((file, verify_file(file)))
            print(f"{file}: {audited[-1][1].verdict}")
    is_clear = len({file.name for file, _ in audited}) == len(audited)  # else it takes the folders to tell them apart
    named = [(file.name if is_clear else str(file), result) for file, result in audited]
    write_atomically(page, certificates.page_html(named))
    print(f"Wrote {page}")
    return 0 if all(result.ok for _, result in audited) else 1
