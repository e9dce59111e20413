"""The syntax tree, whose every node knows its place in the text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pacproof.errors import InputError, Position

# Whatever some editor shows as the end of a line ends a comment, so that no theorem hides in one.
IN_LINE = r"[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]"
COMMENT = re.compile(rf"\#{IN_LINE}*")


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|[\n\x85\u2028\u2029]", self.text))]

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(self.name, line, offset - self._line_starts[line - 1] + 1)

    def excerpt(self, start: int, end: int) -> str:
        """That stretch of the text on one line, without its comments."""
        return " ".join(COMMENT.sub("", self.text[start:end]).split())


@dataclass(eq=False, slots=True)
class Node:
    """A rule of the grammar, or a token.

    `word` is a token in its plain spelling, or the keywords and signs of a rule; `parts` holds the rest of the rule.
    """

    kind: str
    word: str
    source: Source
    start: int
    end: int
    parts: tuple["Node", ...] = ()
    height: int = 0

    @property
    def position(self) -> Position:
        return self.source.position(self.start)

    @property
    def text(self) -> str:
        return self.source.excerpt(self.start, self.end)

    @property
    def quoted(self) -> str:
        text = self.text
        return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}...`"

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.position)

    def part(self, kind: str) -> "Node | None":
        return next((part for part in self.parts if part.kind == kind), None)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in the order of the text."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.parts))
