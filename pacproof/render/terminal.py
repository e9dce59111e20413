"""Verdicts as text for a terminal or a test failure."""

import json
import os
import re
import sys
import time
from collections import Counter
from textwrap import shorten, wrap
from typing import TextIO

from pacproof.checking.results import Result, StepResult, TheoremResult, Verdict, Verdicts
from pacproof.checking.wording import lines_of
from pacproof.language.outline import Claim
from pacproof.notation.measurability import proviso

WIDTH = 110
_COLOURS = {Verdict.PROVED: 32, Verdict.REFUTED: 31, Verdict.UNDEFINED: 31, Verdict.VACUOUS: 33, Verdict.UNPROVED: 33}
_ENDINGS = {"end": "end: ", "qed": "qed: ", "cases": "cases cover: ", "obtain": ""}


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_colour() -> bool:
    return _is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")


def _verdict(verdict: Verdict, colour: bool, width: int = 0) -> str:
    word = verdict.ljust(width)
    return f"\x1b[{_COLOURS[verdict]}m{word}\x1b[0m" if colour else word


def _paragraph(text: str) -> str:
    """No line breaks inside `m = 3` or a point, which a no-break space holds together meanwhile."""
    held = re.sub(r" = |(?<=\d), (?=-?\d)", lambda found: found[0].replace(" ", "\xa0"), text)
    lines = wrap(held, WIDTH - 4, break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"    {line}" for line in lines).replace("\xa0", " ")


def _wording(step: StepResult) -> str:
    label = f"{step.claim.label}: " if step.claim.label else ""
    return _ENDINGS.get(step.kind, f"{step.kind} ") + label + " ".join(step.text.split())


def _row(step: StepResult, colour: bool) -> str:
    notes = [f"leans on {lines_of(step.leans_on)}" if step.leans_on else None, step.bounded]
    text = "  " * step.depth + shorten(_wording(step), WIDTH - 18 - 2 * min(step.depth, 20), placeholder=" ...")
    return f"{step.line:>5}  {_verdict(step.verdict, colour, 9)}  {text}" + "".join(f"  [{n}]" for n in notes if n)


def _fault(file: str, step: StepResult, colour: bool) -> str:
    heading = f"{file}:{step.line}: {_verdict(step.verdict, colour)}"
    return f"\n{heading}\n{step.line:>5} | {_wording(step)}\n{_paragraph(step.reason)}"


def describe(result: TheoremResult, colour: bool = False, brief: bool = False) -> str:
    """Each step's verdict, then the cause of each failure. `brief` leaves one line of a theorem that is as expected."""
    heading = f"{result.file}:{result.line}: {result.name}: {_verdict(result.verdict, colour)}"
    if result.expected != Verdict.PROVED:
        heading += ", as expected" if result.ok else f", but expected {result.expected}"
    warnings = [f"{result.file}:{place.line}: warning\n{_paragraph(message)}" for place, message in result.warnings]
    if brief and result.ok:
        return "\n".join([heading, *warnings])
    lines = [heading, *(_row(step, colour) for step in result.steps)]
    if result.verdict == Verdict.PROVED:
        lines.append(f"  rests on: {', '.join(result.rests_on) or 'no axiom of probability'}")
        lines += [f"  cites: {', '.join(result.cites)}"] if result.cites else []
        lines += [f"  {proviso(result.measurable)}"] if result.measurable else []
    lines += [f"\n{warning}" for warning in warnings]
    faulty = [step for step in result.steps if step.is_faulty]
    lines += [_fault(result.file, step, colour) for step in faulty]
    if result.reason and all(step.reason != result.reason or step.kind == "have" for step in faulty):
        lines.append(
            _fault(result.file, StepResult("show", result.outline.claim, result.verdict, result.reason), colour)
        )
    return "\n".join(lines) + "\n"


def describe_claim(result: TheoremResult, colour: bool = False) -> str:
    heading = f"{_verdict(result.verdict, colour)}: {' '.join(result.outline.claim.text.split())}"
    notes = [result.reason, *(f"Warning: {warning.message}" for warning in result.warnings)]
    return "\n".join([heading, *(_paragraph(note) for note in notes if note)])


def summary(report: Verdicts[Result]) -> str:
    counts = Counter(theorem.verdict for theorem in report.theorems)
    text = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict]) or "Nothing checked"
    unexpected = [theorem.name for theorem in report.theorems if not theorem.ok]
    if unexpected:
        text += f". Not as expected: {shorten(', '.join(unexpected), 400, placeholder=' ...')}"
    elif set(counts) - {Verdict.PROVED}:
        text += ", all as expected"
    if count := sum(len(theorem.warnings) for theorem in report.theorems):
        text += f". {count} warning{'s' * (count > 1)}"
    if report.errors:
        text += f". Bad input in {len(report.errors)} place{'s' * (len(report.errors) > 1)}"
    return f"{text}."


def print_json(report: Verdicts[Result]) -> None:
    print(json.dumps(report.to_json(), indent=2))


class Progress:
    """On a terminal, one line that says where a long check has got to."""

    PATIENCE = 1.0

    def __init__(self) -> None:
        self._start, self._shown = time.monotonic(), False
        self.is_seen = _is_terminal(sys.stderr)
        self.done = self.files = 0

    @staticmethod
    def wording(claim: Claim) -> str:
        return f"checking {claim.position.file}:{claim.position.line}  {' '.join(claim.text.split())}"

    def show(self, claim: Claim) -> None:
        self.say(self.wording(claim))

    def say(self, text: str) -> None:
        if self.is_seen and time.monotonic() - self._start > self.PATIENCE:
            text = f"[{self.done}/{self.files} files] {text}" if self.files > 1 else text
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            print(f"\r\x1b[K{text[: columns - 1]}", end="", file=sys.stderr, flush=True)
            self._shown = True

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._shown = False
