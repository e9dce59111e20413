"""What `bound`, `compare` and `calibrate` share: options, the rows of faulty values, and output."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pacproof.guarantees.columns import BadValue
from pacproof.guarantees.results import Guarantee
from pacproof.tables.reading import Data


def add_loss_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--range",
        nargs=2,
        default=("0", "1"),
        metavar=("LO", "HI"),
        help="the least and the greatest possible loss: 0 1",
    )
    parser.add_argument(
        "--binary",
        action=argparse.BooleanOptionalAction,
        help="whether a loss can only be 0 or 1; by default, whether all in the file are",
    )
    parser.add_argument("--delta", "--δ", default="0.05", metavar="D", help="the probability of failure allowed: 0.05")


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="save a certificate of the guarantee there")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


@contextmanager
def values_of(data: Data) -> Iterator[None]:
    """Says what was guessed in reading them, and turns a value's index into its row of the file."""
    for note in data.notes:
        print(f"note: {note}", file=sys.stderr)
    try:
        yield
    except BadValue as error:
        column = dict(zip(data.names, data.columns, strict=True)).get(error.column, data.columns[0])
        hint = ". If a loss can lie there, give --range LO HI" if "outside the range" in error.problem else ""
        raise column.error(column.cells[error.index], error.problem + hint) from None


def report(
    arguments: argparse.Namespace, result: Guarantee, extra: Mapping[str, object] | None = None, *lines: str
) -> None:
    document = {**result.to_json(), **(extra or {})}
    if (document["delta"] or 0) > 0.5:
        print("note: delta is the probability of failure. For 95% confidence, give --delta 0.05", file=sys.stderr)
    if arguments.out:
        # What came through a pipe cannot be read again for its hash.
        path = result.certify(
            arguments.out, source=arguments.file if arguments.file and arguments.file.is_file() else None
        )
        document, lines = document | {"certificate": str(path)}, (*lines, f"Wrote {path}")
    print(json.dumps(document, indent=2) if arguments.json else "\n".join([str(result), *lines]))
