"""Checking files for someone who is waiting: progress on a terminal, and bad input as soon as it is met."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pacproof.checking.cache import Cache
from pacproof.checking.judging import Options
from pacproof.checking.library import Loader
from pacproof.checking.results import Report, Result
from pacproof.checking.sources import outcomes
from pacproof.errors import InputError
from pacproof.folders import PROOF_SUFFIX, list_files
from pacproof.render.terminal import Progress


def check_with_progress(paths: Sequence[Path], cache: Cache | None = None) -> Report:
    progress = Progress()
    found = outcomes(paths, Options(on_step=progress.show, cache=cache), Loader())
    return Report(*gathered(paths, found, progress))


def gathered(
    paths: Sequence[Path],
    found: Iterable[Result | InputError],
    progress: Progress,
    on_result: Callable[[Result], None] = lambda _: None,
) -> tuple[tuple[Result, ...], tuple[InputError, ...]]:
    """The results and the errors of these paths. An error is printed when it is first met."""
    results: list[Result] = []
    errors: dict[str, InputError] = {}
    for note in (note for path in paths for note in list_files(path, PROOF_SUFFIX).notes()):
        print(f"note: {note}", file=sys.stderr)
    try:
        for outcome in found:
            progress.clear()
            if not isinstance(outcome, InputError):
                on_result(outcome)
                results.append(outcome)
            elif str(outcome) not in errors:
                print(f"error: {outcome}", file=sys.stderr)
                errors[str(outcome)] = outcome
    finally:
        progress.clear()
    return tuple(results), tuple(errors.values())
