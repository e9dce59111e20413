"""Places in a text: offsets, as pacproof counts, and the protocol's lines and code units."""

import re
from bisect import bisect_right
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple

from lsprotocol import types
from pygls.workspace import PositionCodec


class Span(NamedTuple):
    start: int
    end: int

    def moved(self, by: int) -> "Span":
        return Span(self.start + by, self.end + by)

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end

    def has(self, offset: int) -> bool:
        """A cursor just after the last character is still on it."""
        return self.start <= offset <= self.end

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def changed(old: str, new: str) -> Span:
    """The stretch of the new text outside which the two agree."""
    start = len(commonprefix([old, new]))  # noqa: RUF071 - no paths
    return Span(start, len(new) - len(commonprefix([old[start:][::-1], new[start:][::-1]])))  # noqa: RUF071 - no paths


class Lines:
    """A line of the protocol ends only at CR, LF or CRLF. pygls also ends one at a form feed, and so goes astray."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text, self._units = text, codec.client_num_units

    @cached_property
    def _lines(self) -> list[Span]:
        breaks = list(re.finditer(r"\r\n?|\n", self.text))
        return list(map(Span, [0, *(b.end() for b in breaks)], [*(b.start() for b in breaks), len(self.text)]))

    def _number(self, offset: int) -> int:
        return bisect_right(self._lines, offset, key=lambda line: line.start) - 1

    def line_at(self, offset: int) -> Span:
        return self._lines[self._number(offset)]

    def position(self, offset: int) -> types.Position:
        line = self._lines[number := self._number(offset)]
        return types.Position(number, self._units(self.text[line.start : min(offset, line.end)]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self._lines):
            return len(self.text)
        (offset, end), left = self._lines[position.line], position.character
        while left > 0 and offset < end:
            offset, left = offset + 1, left - self._units(self.text[offset])
        return offset

    def span(self, stretch: types.Range) -> Span:
        return Span(self.offset(stretch.start), self.offset(stretch.end))

    def after(self, change: types.TextDocumentContentChangeEvent) -> str:
        if not isinstance(change, types.TextDocumentContentChangePartial):
            return change.text
        start, end = self.span(change.range)
        return self.text[:start] + change.text + self.text[end:]
