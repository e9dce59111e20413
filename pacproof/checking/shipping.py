"""Rebuilds the evidence that ships with the library: `python -m pacproof.checking.shipping [--all] [FILE...]`."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pacproof.checking.contents import BEFORE_THE_PRELUDE, RULES, THEOREMS
from pacproof.checking.judging import Options
from pacproof.checking.library import Loader, Module, library_file
from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.evidence.shipped import SHIPPED
from pacproof.files import write_atomically
from pacproof.kernel.derivations import Theorem
from pacproof.language.imports import LIBRARY


def library_modules(paths: Iterable[Path] = ()) -> dict[str, Module]:
    """Those files, or else all, by their names in the library. Each comes after all that it imports."""
    loader, ordered = Loader(), dict[str, Module]()
    every = [path for folder in (*BEFORE_THE_PRELUDE, ".") for path in sorted((LIBRARY / folder).rglob("*.pac"))]

    def add(path: Path, module: Module) -> None:
        if (file := library_file(path)) is None:
            raise InputError(f"{path} is not in the library, {LIBRARY}")
        if file not in ordered:
            for imported in module.imports.items():
                add(*imported)
            ordered[file] = module

    for path in (chosen := list(paths) or every):
        add(path, loader.open(path))
    wanted = set(map(library_file, chosen))
    return {file: module for file, module in ordered.items() if file in wanted}


def _shipped(file: str, module: Module) -> Iterator[tuple[str, Theorem | None]]:
    """One at a time, as evidence that cites a stale theorem holds again once that is rebuilt."""
    for name, entry in module.entries.items():
        if entry.outline.expected == "proved":
            yield name, SHIPPED.theorem(file, name, statement(entry.outline))


def _strays() -> list[Path]:
    """The archives of files that are gone."""
    wanted = {SHIPPED.path(path.relative_to(LIBRARY).as_posix()) for path in LIBRARY.rglob("*.pac")}
    return sorted(set(SHIPPED.folder.rglob("*.zip")) - wanted)


def faults() -> Iterator[str]:
    """What a rebuild would put right."""
    for file, module in library_modules().items():
        theorems = dict(_shipped(file, module))
        yield from (f"{file}: {name} has no evidence that holds" for name, found in theorems.items() if not found)
        yield from (f"{file}: {name} is gone" for name in SHIPPED.names(file) if name not in theorems)
    for table in RULES, THEOREMS:
        if not table.path.is_file() or table.path.read_text(encoding="utf-8") != table.text():
            yield f"{table.path.name} does not list the library's statements"
    yield from (f"{path} belongs to no file" for path in _strays())


def rebuild(paths: Sequence[Path] = (), afresh: bool = False) -> Iterator[tuple[str, str, bool]]:
    """Search the theorems that lack evidence, and give the file, the name and the success of each search."""
    for table in RULES, THEOREMS:
        write_atomically(table.path, table.text())
    modules = library_modules(paths)
    for file, module in modules.items() if afresh else ():
        for name in module.entries:
            SHIPPED.replace(file, name, None)
    for file, module in modules.items():
        theorems, stale = dict[str, Theorem | None](), False
        for name, theorem in _shipped(file, module):
            if not theorem:
                theorem, stale = module.entries[name].check(Options()).theorem, True
                SHIPPED.replace(file, name, theorem)
                yield file, name, bool(theorem)
            theorems[name] = theorem
        if stale or SHIPPED.names(file) != list(theorems):
            _write(file, {name: theorem for name, theorem in theorems.items() if theorem})
    for path in () if paths else _strays():
        path.unlink()


def _write(file: str, theorems: dict[str, Theorem]) -> None:
    if theorems:
        write_atomically(SHIPPED.path(file), SHIPPED.archive(file, theorems))
    else:
        SHIPPED.path(file).unlink(missing_ok=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Rebuild the library's evidence where it is stale or missing.")
    parser.add_argument("files", nargs="*", type=Path, help="of the library; all of them if none is named")
    parser.add_argument("--all", action="store_true", help="also search again what has evidence that holds")
    arguments, status = parser.parse_args(), 0
    try:
        for file, name, is_proved in rebuild(arguments.files, arguments.all):
            print(f"{file}: {name}: {'rebuilt' if is_proved else 'NOT PROVED'}", flush=True)
            status |= not is_proved
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
