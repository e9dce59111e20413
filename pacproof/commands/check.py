"""`pacproof check`: check files or folders of proofs."""

import argparse
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from pacproof.checking.cache import Cache
from pacproof.checking.judging import Options
from pacproof.checking.library import Loader, Module
from pacproof.checking.results import Shown, TheoremResult, Verdicts
from pacproof.checking.sources import check_module, opened, options_for, proof_files
from pacproof.commands.progress import gathered
from pacproof.commands.workers import MAX_JOBS, in_order, usual_jobs
from pacproof.errors import InputError
from pacproof.language.imports import LIBRARY
from pacproof.numerals import whole_number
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
    parser.add_argument(
        "-j", "--jobs", type=int, metavar="N", help="check N files at once; by default one for each core"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON document")
    output.add_argument("--watch", action="store_true", help="check again whenever a file changes, until Ctrl-C")


def run(arguments: argparse.Namespace) -> int:
    paths = [*arguments.paths, LIBRARY] if arguments.library else arguments.paths
    if not paths:
        raise InputError("name a .pac file or a folder to check, or give --library")
    options = options_for(arguments.bounded, None if arguments.no_cache else Cache.usual(long_lived=arguments.watch))
    # What a watch keeps in memory is worth more than the other cores.
    jobs = 1 if arguments.watch else usual_jobs()
    jobs = jobs if arguments.jobs is None else whole_number("--jobs", arguments.jobs, 1, MAX_JOBS)
    while True:
        loader, started = Loader(), time.time_ns()
        report = _check(paths, loader, options, jobs, arguments)
        if not arguments.watch:
            return report.exit_status
        print("Watching for changes; Ctrl-C stops.\n", flush=True)
        faulty = [Path(error.position.file) for error in report.errors if error.position]
        _wait_for_change([*paths, *loader.paths, *faulty], started)


def _check(
    paths: Sequence[Path], loader: Loader, options: Options, jobs: int, arguments: argparse.Namespace
) -> Verdicts[Shown]:
    def show(result: Shown) -> None:
        if not arguments.json:
            print(result.text, flush=True)

    progress = terminal.Progress()
    with closing(_outcomes(paths, loader, options, jobs, arguments, progress)) as found:
        report = Verdicts(*gathered(paths, found, progress, show))
    if arguments.json:
        terminal.print_json(report)
    elif report.theorems:
        print(terminal.summary(report))
    return report


def _outcomes(
    paths: Sequence[Path],
    loader: Loader,
    options: Options,
    jobs: int,
    arguments: argparse.Namespace,
    progress: terminal.Progress,
) -> Generator[Shown | InputError, None, None]:
    """All files are read first, here and in order, so that every worker names an import by the same path."""
    colour, files = terminal.wants_colour(), list[tuple[Module, str] | InputError]()
    for file in opened(paths, loader):
        files.append(file)
        if not isinstance(file, InputError):
            progress.say(f"reading {file[1]}")

    def shown(result: TheoremResult) -> Shown:
        text, fields = (
            ("", result.to_json()) if arguments.json else (terminal.describe(result, colour, arguments.quiet), {})
        )
        return Shown(result.name, result.verdict, result.ok, result.warnings, text, fields)

    def check(place: int, say: Callable[[str], None]) -> Iterator[Shown | InputError]:
        told = replace(options, on_step=lambda claim: say(progress.wording(claim))) if progress.is_seen else options
        file = files[place]
        for outcome in [file] if isinstance(file, InputError) else check_module(*file, told):
            yield outcome if isinstance(outcome, InputError) else shown(outcome)

    progress.files = len(files)
    yield from in_order(check, len(files), jobs, progress)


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
