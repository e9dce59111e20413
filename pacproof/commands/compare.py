"""`pacproof compare`: whether one of two models has the lower loss."""

import argparse
from pathlib import Path

from pacproof.commands.guarantees import add_loss_options, add_output_options, report, values_of
from pacproof.guarantees.api import compare
from pacproof.tables.reading import read_rivals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: `pacproof compare results.csv --columns old new`."
    parser.add_argument("file", type=Path, metavar="FILE", help="a CSV file with a row for each example")
    parser.add_argument("--columns", nargs=2, metavar=("A", "B"), help="the losses of the two models")
    parser.add_argument("--label", metavar="NAME", help="the column of true classes, if A and B are predicted classes")
    add_loss_options(parser)
    add_output_options(parser)


def run(arguments: argparse.Namespace) -> int:
    data = read_rivals(arguments.file, arguments.columns, arguments.label)
    first, second = data.values
    binary = data.has_labels or arguments.binary
    with values_of(data):
        result = compare(first, second, names=data.names, delta=arguments.delta, range=arguments.range, binary=binary)
    report(arguments, result)
    return 0
