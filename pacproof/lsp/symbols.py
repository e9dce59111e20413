"""The outline of a file: its defines and theorems, and their labelled steps and cases."""

from textwrap import shorten

from lsprotocol.types import DocumentSymbol, SymbolKind

from pacproof.language.syntax import Source
from pacproof.lsp.pieces import Piece
from pacproof.lsp.statements import words
from pacproof.lsp.texts import Lines, Span
from pacproof.lsp.workspace import File


def _steps(piece: Piece, start: int, lines: Lines) -> list[DocumentSymbol]:
    source, found = Source("", piece.text), dict[Span, DocumentSymbol]()
    for place in piece.places:
        if (place.label or place.kind == "case") and place.whole not in found:
            text = shorten(source.excerpt(*place.whole), 80, placeholder=" ...")
            whole, kind = lines.range(place.whole.moved(start)), SymbolKind.Key if place.label else SymbolKind.Boolean
            found[place.whole] = DocumentSymbol(place.label or text, kind, whole, whole, place.label and text)
    return list(found.values())


def symbols(file: File, lines: Lines) -> list[DocumentSymbol]:
    found = []
    for start, piece, _, _ in file.statements:
        if piece.name and piece.kind in ("theorem", "define"):
            first, *_, last = words(piece.text)
            found.append(
                DocumentSymbol(
                    piece.name.text,
                    SymbolKind.Function if piece.kind == "theorem" else SymbolKind.Constant,
                    range=lines.range(Span(first.span.start, last.span.end).moved(start)),
                    selection_range=lines.range(piece.name.span.moved(start)),
                    detail=first.text.lower(),
                    children=_steps(piece, start, lines),
                )
            )
    return found
