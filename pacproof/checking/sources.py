"""Checks files and folders. One bad file does not hide the results of the others."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pacproof.checking.cache import Cache
from pacproof.checking.judging import Options
from pacproof.checking.library import Loader, Module
from pacproof.checking.results import Report, TheoremResult
from pacproof.errors import InputError, Position
from pacproof.folders import PROOF_SUFFIX, list_files
from pacproof.numerals import whole_number

Outcome = TheoremResult | InputError


def proof_files(path: Path) -> list[Path]:
    return list_files(path, PROOF_SUFFIX).files


def check_module(module: Module, file: str, options: Options) -> Iterator[Outcome]:
    for entry in module.entries.values():
        try:
            result = entry.check(options)
        except InputError as error:
            yield error
        else:
            # The file may have been read first as an import, by another path.
            yield replace(result, outline=replace(result.outline, position=result.outline.position._replace(file=file)))


def outcomes(paths: Iterable[str | os.PathLike[str]], options: Options, loader: Loader) -> Iterator[Outcome]:
    """Each result or error as soon as it is known."""
    for item in opened(paths, loader):
        yield from [item] if isinstance(item, InputError) else check_module(*item, options)


def opened(paths: Iterable[str | os.PathLike[str]], loader: Loader) -> Iterator[tuple[Module, str] | InputError]:
    """Each file as it was read, with its name. One that is named twice comes once."""
    seen: set[str] = set()
    for path in map(Path, paths):
        listing = list_files(path, PROOF_SUFFIX)
        yield from (InputError(cause, Position(str(place))) for place, cause in listing.unread.items())
        is_empty = not listing.unread
        for file in listing.files:
            try:
                module = loader.open(file)
            except InputError as error:
                is_empty = False
                yield error
                continue
            is_empty = is_empty and not module.entries
            if os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                yield module, str(file)
        if is_empty:
            cause = (
                "there is no .pac file with a theorem in this folder" if path.is_dir() else "there is no theorem here"
            )
            yield InputError(cause, Position(str(path)))


def report_of(found: Iterable[Outcome]) -> Report:
    gathered = list(found)
    errors = {str(outcome): outcome for outcome in gathered if isinstance(outcome, InputError)}
    return Report(tuple(outcome for outcome in gathered if isinstance(outcome, TheoremResult)), tuple(errors.values()))


def options_for(bounded: int | None, cache: Cache | None = None) -> Options:
    if bounded is not None:
        from pacproof.refute.bounded import MAX_SIZE

        bounded = whole_number("the bound K", bounded, 1, MAX_SIZE)
    return Options(bounded=bounded, cache=cache)


def check_paths(
    paths: Iterable[str | os.PathLike[str]], bounded: int | None = None, cache: Cache | None = None
) -> Report:
    return report_of(outcomes(paths, options_for(bounded, cache), Loader()))
