"""Checking files for someone who is waiting: progress on a terminal, and bad input as soon as it is met."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pacproof.checking.cache import Cache
from pacproof.checking.library import Loader
from pacproof.checking.results import Report, TheoremResult
from pacproof.checking.sources import Outcome, options_for, outcomes, report_of
from pacproof.errors import InputError
from pacproof.folders import PROOF_SUFFIX, list_files
from pacproof.render.terminal import Progress


def check_with_progress(
    paths: Sequence[Path],
    bounded: int | None = None,
    loader: Loader | None = None,
    on_result: Callable[[TheoremResult], None] | None = None,
    cache: Cache | None = None,
) -> Report:
    progress, found = Progress(), list[Outcome]()
    options = replace(options_for(bounded, cache), on_step=progress.show)
    for note in (note for path in paths for note in list_files(path, PROOF_SUFFIX).notes()):
        print(f"note: {note}", file=sys.stderr)
    try:
        for outcome in outcomes(paths, options, Loader() if loader is None else loader):
            progress.clear()
            if isinstance(outcome, InputError):
                if str(outcome) not in map(str, report_of(found).errors):
                    print(f"error: {outcome}", file=sys.stderr)
            elif on_result:
                on_result(outcome)
            found.append(outcome)
    finally:
        progress.clear()
    return report_of(found)
