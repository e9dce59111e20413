"""Cuts a file into its theorems, defines and imports, and parses each alone, so that a mistake stays in its own."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pacproof.errors import InputError, Position
from pacproof.language.parsing import parse
from pacproof.language.spellings import SIGNS, plain_name
from pacproof.language.syntax import Node, Source
from pacproof.language.tokens import TOKEN
from pacproof.lsp.texts import Span

_START = re.compile(r"(?:^|(?<=[\r\n]))[ \t\ufeff]*(?=(?:theorem|lemma|define|import)(?![\w'.]))", re.IGNORECASE)


class Word(NamedTuple):
    """A token of a text that need not parse. A name has its plain spelling."""

    text: str
    span: Span
    is_name: bool


def words(text: str, start: int = 0) -> Iterator[Word]:
    for match in TOKEN.finditer(text, start):
        if match.lastgroup not in ("space", "comment"):
            is_name = match.lastgroup in ("NAME", "subscripted")
            spelt = plain_name(match[0]) if is_name else " ".join(SIGNS.get(match[0], [match[0]]))
            yield Word(spelt, Span(*match.span()), is_name or spelt.isalpha())


class Excerpt(Source):
    """A part of a file. Offsets count from its own start, so its tree can be kept when it moves to another `line`."""

    def __init__(self, name: str, text: str, line: int) -> None:
        super().__init__(name, text)
        self.line = line

    def position(self, offset: int) -> Position:
        file, line, column = super().position(offset)
        return Position(file, line + self.line - 1, column)

    def offset(self, position: Position, line: int) -> int | None:
        """Of a position that was taken when it stood on that line. None if that lies elsewhere."""
        if position.file != self.name or not 0 <= position.line - line < len(self._line_starts):
            return None
        return min(self._line_starts[position.line - line] + position.column - 1, len(self.text))


def parsed(source: Source) -> tuple[Node, ...] | InputError:
    try:
        return parse.__wrapped__(source, "document").parts  # its own cache would fill with old versions
    except InputError as error:
        return error.with_traceback(None)


class Cut(NamedTuple):
    start: int
    source: Excerpt
    syntax: Node | InputError | None  # None if the caller has it already


def _reach(source: Excerpt, error: InputError) -> int:
    return (error.position and source.offset(error.position, source.line)) or 0


def _goes_on(first: Excerpt, rest: str) -> bool:
    """No word is reserved: a line may start with a number that is called `lemma`."""
    both = Excerpt(first.name, first.text + rest, first.line)
    if not isinstance(error := parsed(both), InputError):
        return True
    third = [word.span.start for word, _ in zip(words(rest), range(3), strict=False)][2:]
    return bool(third) and _reach(both, error) >= len(first.text) + third[0]


def _sound_part(source: Excerpt, error: InputError) -> int:
    """The length of the statement that is over before the faulty line, as before a misspelt `theorem`. Else 0."""
    reach = _reach(source, error)
    end = max(source.text.rfind("\n", 0, reach), source.text.rfind("\r", 0, reach)) + 1
    before, after = ([word.text.lower() for word in words(part)] for part in (source.text[:end], source.text[end:]))
    if not before or not (before[-1] == "qed" or "show" in after or before[0] == "import"):
        return 0
    return 0 if isinstance(parsed(Excerpt(source.name, source.text[:end], source.line)), InputError) else end


def cut(file: Source, is_known: Callable[[Excerpt], bool]) -> Iterator[Cut]:
    """Each statement, with the comments that follow it."""
    ends = [len(file.text), *reversed([match.end() for match in _START.finditer(file.text)])]
    start = 0
    while ends:
        source = Excerpt(file.name, file.text[start : ends[-1]], file.position(start).line)
        if is_known(source):
            yield Cut(start, source, None)
        elif not isinstance(found := parsed(source), InputError):
            if len(found) > 1:
                ends += [start + node.start for node in reversed(found[1:])]
                continue
            yield from (Cut(start, source, node) for node in found)
        elif len(ends) > 1 and _goes_on(source, file.text[ends[-1] : ends[-2]]):
            ends.pop()
            continue
        elif sound := _sound_part(source, found):
            ends.append(start + sound)
            continue
        else:
            yield Cut(start, source, found)
        start = ends.pop()
