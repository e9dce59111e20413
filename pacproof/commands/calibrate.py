"""`pacproof calibrate`: the conformal threshold of a column of scores."""

import argparse
from pathlib import Path

from pacproof.commands.guarantees import add_output_options, report, values_of
from pacproof.guarantees.api import calibrate
from pacproof.tables.reading import read_scores


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: `pacproof calibrate scores.csv --eps 0.1`."
    parser.add_argument("file", type=Path, metavar="FILE", help="a CSV file of scores, where higher is a worse fit")
    parser.add_argument("--column", metavar="NAME", help="the column of scores, by its name or its number")
    parser.add_argument(
        "--eps", "--epsilon", "--ε", required=True, metavar="E", help="how often a new score may exceed the threshold"
    )
    parser.add_argument("--delta", "--δ", metavar="D", help="promise that with probability 1 - D, not just on average")
    add_output_options(parser)


def run(arguments: argparse.Namespace) -> int:
    data = read_scores(arguments.file, arguments.column)
    name = data.names[0] if data.columns[0].table.header else None
    with values_of(data):
        result = calibrate(data.values[0], arguments.eps, arguments.delta, name=name)
    report(arguments, result)
    return 0
