"""`pacproof check`: check files or folders of proofs."""

import argparse
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from pacproof.checking.cache import Cache
from pacproof.checking.library import Loader
from pacproof.checking.results import Report, TheoremResult
from pacproof.checking.sources import proof_files
from pacproof.commands.progress import check_with_progress
from pacproof.errors import InputError
from pacproof.language.imports import LIBRARY
from pacproof.render import terminal

WATCH_SECONDS = 0.2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a .pac file, or a folder of them")
    parser.add_argument("--library", action="store_true", help="check the proofs that pacproof ships")
    parser.add_argument(
        "--bounded", type=int, metavar="K", help="also check geometric steps on every instance of at most K points"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="one line for a theorem that is as expected")
    parser.add_argument("--no-cache", action="store_true", help="search every step, and keep no evidence")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON document")
    output.add_argument("--watch", action="store_true", help="check again whenever a file changes, until Ctrl-C")


def run(arguments: argparse.Namespace) -> int:
    paths = [*arguments.paths, LIBRARY] if arguments.library else arguments.paths
    if not paths:
        raise InputError("name a .pac file or a folder to check, or give --library")
    cache = None if arguments.no_cache else Cache.usual(long_lived=arguments.watch)
    while True:
        loader, started = Loader(), time.time_ns()
        report = _check(paths, loader, cache, arguments)
        if not arguments.watch:
            return report.exit_status
        print("Watching for changes; Ctrl-C stops.\n", flush=True)
        faulty = [Path(error.position.file) for error in report.errors if error.position]
        _wait_for_change([*paths, *loader.paths, *faulty], started)


def _check(paths: Sequence[Path], loader: Loader, cache: Cache | None, arguments: argparse.Namespace) -> Report:
    def show(result: TheoremResult) -> None:
        print(terminal.describe(result, terminal.wants_colour(), arguments.quiet), flush=True)

    report = check_with_progress(paths, arguments.bounded, loader, None if arguments.json else show, cache)
    if arguments.json:
        terminal.print_json(report)
    elif report.theorems:
        print(terminal.summary(report))
    return report


def _stamps(paths: Iterable[Path]) -> dict[Path, int]:
    stamps = {}
    for file in (file for path in paths for file in proof_files(path)):
        try:
            stamps[file] = file.stat().st_mtime_ns
        except OSError:
            continue
    return stamps


def _wait_for_change(paths: Sequence[Path], started: int) -> None:
    """A file that was saved during the check counts as changed."""
    before = _stamps(paths)
    if any(started < stamp <= time.time_ns() for stamp in before.values()):
        return
    while _stamps(paths) == before:
        time.sleep(WATCH_SECONDS)
