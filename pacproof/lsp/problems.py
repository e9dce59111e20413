"""What is wrong with a file, each on its own span."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol.types import DiagnosticSeverity

from pacproof.checking.results import Verdict
from pacproof.errors import InputError
from pacproof.lsp.pieces import Piece
from pacproof.lsp.places import Place
from pacproof.lsp.statements import words
from pacproof.lsp.texts import Span
from pacproof.lsp.verdicts import Verdicts
from pacproof.lsp.workspace import File, Statement


class Problem(NamedTuple):
    """`span` lies in the file, and `place` in the statement."""

    span: Span
    code: str
    message: str
    severity: DiagnosticSeverity = DiagnosticSeverity.Error
    statement: Statement | None = None
    place: Place | None = None


def with_short_paths(message: str, file: File) -> str:
    return message.replace(f"{file.path.parent}{os.sep}", "")


def _of_input(error: InputError, piece: Piece, line: int) -> Problem:
    """The word at fault; at the end of the text, the last. A fault elsewhere is shown on the statement's name."""
    offset = error.position and piece.source.offset(error.position, line)
    if offset is None:
        return Problem(piece.title, "input", str(error))
    spans = [word.span for word in words(piece.text)]
    return Problem(next((span for span in spans if span.end > offset), spans[-1]), "input", error.cause)


def _of_theorem(verdicts: Verdicts) -> Iterator[Problem]:
    piece, result = verdicts.piece, verdicts.result
    expected = piece.outline.expected if piece.outline else Verdict.PROVED
    is_expected = expected != Verdict.PROVED and (result is None or result.ok)
    severity = DiagnosticSeverity.Information if is_expected else DiagnosticSeverity.Error
    for place, row in verdicts.rows.copy().items():
        if (step := row.step).is_faulty:
            yield Problem(place.span, step.verdict.value, f"{step.verdict}: {step.reason}", severity, place=place)
    if verdicts.error:
        yield _of_input(verdicts.error, piece, piece.line)
    elif result:
        if expected != Verdict.PROVED and not result.ok:
            expect = piece.syntax and piece.syntax.part("expect")
            span = Span(expect.start, expect.end) if expect else piece.title
            yield Problem(span, "expect", f"The theorem is {result.verdict}, but was expected to be {expected}.")
        for position, message in result.warnings:
            place = next(place for place in piece.places if place.position == position)
            yield Problem(place.span, "warning", message, DiagnosticSeverity.Warning, place=place)


def problems(file: File) -> list[Problem]:
    found = [Problem(Span(0, 0), "input", file.error.cause)] if file.error else []
    for statement in file.statements:
        start, piece, error, _ = statement
        if error:
            own = [_of_input(error, piece, piece.source.line)]
        else:
            own = list(_of_theorem(entry.shown)) if (entry := file.entry_of(statement)) else []
        found += [
            p._replace(span=p.span.moved(start), message=with_short_paths(p.message, file), statement=statement)
            for p in own
        ]
    return sorted(found, key=lambda problem: problem.span)
