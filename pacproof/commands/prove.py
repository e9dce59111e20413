"""`pacproof prove`: check one claim about numbers."""

import argparse
import sys

from pacproof.checking.api import prove
from pacproof.checking.results import Report
from pacproof.checking.statements import hypotheses
from pacproof.language.mistakes import suggestion
from pacproof.language.outline import Outline
from pacproof.render import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("claim", metavar="CLAIM", help='a formula, such as "1 - x <= exp(-x)"')
    parser.add_argument("--assume", action="append", default=[], metavar="F", help="an assumption; may be repeated")
    parser.add_argument(
        "--int", action="append", default=[], dest="ints", metavar="NAME", help="an integer; other names are real"
    )
    parser.add_argument("--no-cache", action="store_true", help="search every step, and keep no evidence")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    result = prove(arguments.claim, arguments.assume, arguments.ints, cache=not arguments.no_cache)
    report = Report((result,))
    if arguments.json:
        terminal.print_json(report)
    else:
        print(terminal.describe_claim(result, terminal.wants_colour()))
    if not result.ok:
        for doubt in _doubtful_names(result.outline):
            print(f"note: {doubt}", file=sys.stderr)
    return report.exit_status


def _doubtful_names(outline: Outline) -> list[str]:
    """Here a misspelt name is just one more number. It shows as two alike, one only claimed and one only assumed."""
    claimed = {name.data for name in outline.claim.formula.free}
    assumed = {name.data for formula in hypotheses(outline) for name in formula.free}
    near = {name: suggestion(name, assumed - claimed) for name in sorted(claimed - assumed)}
    return [f"nothing is assumed of `{name}`{advice}" for name, advice in near.items() if advice]
