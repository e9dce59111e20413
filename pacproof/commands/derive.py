"""`pacproof derive`: solve a bound for one of its names."""

import argparse
import json
import sys
from collections.abc import Sequence

from pacproof.bounds.derivation import Consequence, Derivation, Step, derive
from pacproof.bounds.wording import answer, converse
from pacproof.checking.cautions import cautions
from pacproof.language.reading import read_claim

_WIDEST, _NEXT = 70, "\n  "


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inequality", metavar="INEQUALITY", help='such as "4*exp(-m*eps/4) <= delta"')
    parser.add_argument("--for", dest="name", required=True, metavar="NAME", help="the name to solve for")
    parser.add_argument("--assume", action="append", default=[], metavar="F", help="an assumption; may be repeated")
    parser.add_argument("--int", dest="ints", action="append", default=[], metavar="NAME", help="an integer name")
    parser.add_argument("--order", metavar="FORM", help="also find a constant C such that the bound is at most C*FORM")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON document")
    output.add_argument("--latex", action="store_true", help="print the whole derivation as a LaTeX document")


def run(arguments: argparse.Namespace) -> int:
    result = derive(
        arguments.inequality, arguments.name, assume=arguments.assume, ints=arguments.ints, order=arguments.order
    )
    outline = read_claim(arguments.inequality, arguments.assume, arguments.ints)
    plain = outline.read_as
    for caution in cautions(outline) if plain else ():
        print(f"warning: {caution.message}", file=sys.stderr)
    if arguments.latex:
        from pacproof.render.derivations import derivation_latex

        print(derivation_latex(result, plain[1:] or arguments.assume, arguments.ints), end="")
    elif arguments.json:
        print(json.dumps(result.to_json(), indent=2))
    else:
        echo = [f"{'assuming' if place else 'read as'}: {text}" for place, text in enumerate(plain)]
        print(*echo[bool(result.steps) :], _describe(result), sep="\n")  # the first step is the inequality as read
    return 0 if result.ok else 1


def _table(steps: Sequence[Step]) -> list[str]:
    """The reason of a line that is too long for the column goes below it."""
    width = max((len(step.text) for step in steps if len(step.text) <= _WIDEST), default=0)
    return [
        f"  {step.text:<{width}}{' ' if len(step.text) <= width else _NEXT + ' ' * (width + 1)}  {step.reason}"
        for step in steps
    ]


def _forms(found: Derivation | Consequence) -> list[str]:
    return [*([f"about: {found.about}"] if found.about else []), f"LaTeX: {found.latex}"]


def _describe(result: Derivation) -> str:
    lines = [f"{result.verdict}: {result.reason}"]
    if result.solution is not None:
        lines = [*_table(result.steps), f"proved: {answer(result.solution, result.solutions, result.provided)}"]
        lines += [f"converse: {converse(result.converse)}", *_forms(result)] if result.solutions == "some" else []
    for found in result.consequences:
        lines += ["", "What follows from the inequality:", *_table(found.steps)]
        lines += [f"proved: every solution has {answer(found.solution, None, found.provided)}", *_forms(found)]
    if result.simpler:
        lines += ["", "A simpler bound:", _describe(result.simpler)]
    if order := result.order:
        lines += [
            "",
            f"O({order.form}): {order.verdict}" + (f" with the constant {order.constant}" if order.claim else ""),
        ]
        lines.append(f"  {order.claim or order.reason}")
    return "\n".join(lines)
