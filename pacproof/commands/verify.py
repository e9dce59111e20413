"""`pacproof verify`: check certificates with no solver."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from pacproof.certificates.format import SUFFIX
from pacproof.certificates.sentences import quoted
from pacproof.certificates.verifying import Verification, statements_in, verify_file
from pacproof.errors import InputError
from pacproof.folders import list_files
from pacproof.kernel.terms import Term
from pacproof.notation.measurability import proviso


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="CERT", help="a certificate, or a folder of them")
    parser.add_argument(
        "--against", type=Path, metavar="PATH", help="also check that each statement is the one in this file or folder"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    expected = statements_in(arguments.against) if arguments.against else None
    results, errors = [], []
    for path, result in _verified(arguments.paths, expected):
        if isinstance(result, InputError):
            print(f"error: {result}", file=sys.stderr)
            errors.append({"file": str(path), "cause": result.cause})
            continue
        results.append((path, result))
        if not arguments.json:
            print(_describe(path, result, arguments.against))
    status = 2 if errors else 0 if all(result.ok for _, result in results) else 1
    if arguments.json:
        theorems = [{"file": str(path)} | result.to_json() for path, result in results]
        print(json.dumps({"ok": not status, "theorems": theorems, "errors": errors}, indent=2))
    return status


def _verified(
    paths: list[Path], expected: Mapping[str, Term] | None
) -> Iterator[tuple[Path, Verification | InputError]]:
    for given in paths:
        listing = list_files(given, SUFFIX)
        for note in listing.notes():
            print(f"note: {note}", file=sys.stderr)
        for place, cause in listing.unread.items():
            yield place, InputError(f"{place}: {cause}")
        if not listing.files and not listing.unread:
            yield given, InputError(f"{given}: there is no {SUFFIX} file in this folder")
        for path in listing.files:
            try:
                yield path, verify_file(path, expected)
            except InputError as error:
                yield path, error


def _in_words(guarantee: Mapping[str, Any]) -> list[str]:
    data = guarantee["data"]
    recorded = [*guarantee["facts"], f"sha256 of the values: {data['sha256']}"]
    recorded += [f"sha256 of {quoted(data['file'])}: {data['file_sha256']}"] if "file" in data else []
    return [guarantee["sentence"], "recorded of the data, and not checked:", *(f"  {line}" for line in recorded)]


def _describe(path: Path, result: Verification, against: Path | None) -> str:
    lines = [result.statement or result.reason]
    if result.guarantee:
        # Written out, the rule fills a screen. The JSON has that form too.
        names = [f"fix {name} : {type_}" for name, type_ in result.variables.items()]
        lines = [*_in_words(result.guarantee), *([*names, result.folded] if result.folded else lines)]
    elif result.folded:
        lines += ["that is:", indent(result.folded, "  ")]
    if result.verdict == "proved":
        lines.append(f"rests on: {', '.join(result.rests_on) or 'no law of probability'}")
        lines.append(fill(f"axioms: {', '.join(result.axioms) or 'none'}", 110, subsequent_indent="  "))
    if result.measurable:
        lines.append(proviso(result.measurable))
    if result.counterexample is not None:
        lines.append("counterexample:")
        lines += [f"  {key}: {json.dumps(value)}" for key, value in result.counterexample.items()]
    if against and result.ok:
        lines.append(f"This is the statement of {result.name} in {against}.")
    return f"{path}: {result.name}: {result.verdict}\n" + indent("\n".join(lines), "  ")
