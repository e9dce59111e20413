"""`pacproof bound`: a bound on the true error or mean loss, from a test set."""

import argparse
from fractions import Fraction
from functools import partial
from pathlib import Path

from pacproof.bounds.reading import read_number, write_number
from pacproof.commands.guarantees import add_loss_options, add_output_options, report, values_of
from pacproof.errors import InputError
from pacproof.guarantees.api import bound
from pacproof.guarantees.results import Bound
from pacproof.tables.reading import read_losses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Examples: `pacproof bound --errors 37 --m 2000`, `pacproof bound losses.csv --at-most 5%`."
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a CSV file with a row for each example")
    parser.add_argument("--errors", metavar="N", help="in place of a file: how many examples the model got wrong")
    parser.add_argument("--m", metavar="N", help="with --errors: how many examples there were")
    parser.add_argument("--column", metavar="NAME", help="the column of losses, by its name or its number")
    parser.add_argument("--label", metavar="NAME", help="in place of losses: the column of true classes")
    parser.add_argument("--prediction", metavar="NAME", help="with it, the column of predicted classes")
    add_loss_options(parser)
    parser.add_argument("--models", default="1", metavar="N", help="how many models you chose from on these examples")
    parser.add_argument("--two-sided", action="store_true", help="add a lower bound; each side gets half of delta")
    parser.add_argument("--at-most", metavar="X", help="exit with status 1 unless the upper bound is at most X")
    add_output_options(parser)


def run(arguments: argparse.Namespace) -> int:
    most = None if arguments.at_most is None else read_number("--at-most", arguments.at_most, rounds_down=True)
    result = _bound(arguments)
    if most is None:
        report(arguments, result)
        return 0
    if most >= Fraction(repr(result.range[1])):
        hint = f" (for a percentage, write {write_number(most)}%)" if result.range[1] == 1 and most < 100 else ""
        raise InputError(f"--at-most {write_number(most)} could never fail, as no loss is larger{hint}")
    is_met = Fraction(repr(result.upper)) <= most
    line = f"{'passed: the bound is at most' if is_met else 'failed: the bound is above'} {write_number(most)}"
    report(arguments, result, {"at_most": float(most), "ok": is_met}, line)
    return 0 if is_met else 1


def _bound(arguments: argparse.Namespace) -> Bound:
    find = partial(
        bound, delta=arguments.delta, range=arguments.range, models=arguments.models, two_sided=arguments.two_sided
    )
    counts, columns = (arguments.errors, arguments.m), (arguments.column, arguments.label, arguments.prediction)
    if arguments.file is None:
        if None in counts:
            raise InputError("give a file of losses, or both --errors and --m")
        if columns != (None, None, None):
            raise InputError("--column, --label and --prediction go with a file")
        return find(errors=arguments.errors, m=arguments.m, binary=arguments.binary)
    if counts != (None, None):
        raise InputError("give a file of losses, or --errors and --m, but not both")
    data = read_losses(arguments.file, *columns)
    name = data.names[0] if data.columns[0].table.header else None
    with values_of(data):
        return find(data.values[0], binary=data.has_labels or arguments.binary, name=name)
