"""One statement as it was read. It is kept for as long as its text and the definitions before it stay the same."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from pacproof.errors import InputError, Position
from pacproof.language.definitions import definition
from pacproof.language.outline import Have, Outline
from pacproof.language.reading import Definitions, check_define, within_limits
from pacproof.language.scope import Scope
from pacproof.language.syntax import COMMENT, Node, Source
from pacproof.language.theorems import read_have, read_theorem
from pacproof.lsp.places import Place, of_have, places
from pacproof.lsp.statements import Excerpt, Word, parsed, words
from pacproof.lsp.texts import Span, changed

_BLANK = re.compile(rf"(?:\s|{COMMENT.pattern})*")
_AROUND_A_STEP = "theorem t show true proof:"


def heading(text: str) -> tuple[str, Word | None]:
    """`theorem`, `define` or `import`, and the name after it. A statement that does not parse has these too."""
    keyword, *names = [*islice(words(text), 2)] or [Word("", Span(0, 0), False)]
    kind = keyword.text.lower().replace("lemma", "theorem")
    return kind, next((name for name in names if name.is_name or name.text.startswith('"')), None)


@dataclass(eq=False)
class Piece:
    """It was read on `line`, after the definitions `known`.

    A `draft` is a `have` that was read alone. Only the text and the places are then up to date, not the outline.
    """

    source: Excerpt
    line: int
    known: Definitions
    syntax: Node | None = None
    error: InputError | None = None
    outline: Outline | None = None
    places: list[Place] = field(default_factory=list)
    defines: Definitions = field(default_factory=dict)
    draft: Have | None = None

    def __post_init__(self) -> None:
        self.kind, self.name = heading(self.text)
        if self.syntax:  # the parser knows more spellings
            name = self.syntax.parts[0]
            self.kind, self.name = self.syntax.kind, Word(name.word, Span(name.start, name.end), is_name=True)

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def title(self) -> Span:
        return (self.name or next(words(self.text))).span

    def offset(self, position: Position) -> int | None:
        return self.source.offset(position, self.line)


def read(source: Excerpt, syntax: Node | InputError, known: Definitions) -> Piece:
    if isinstance(syntax, InputError):
        return Piece(source, source.line, known, error=syntax)
    piece = Piece(source, source.line, known, syntax)
    try:
        if syntax.kind == "theorem":
            scopes: dict[Node, Scope] = {}
            with within_limits(syntax):
                piece.outline = read_theorem(syntax, known, scopes)
            piece.places = places(piece.outline, syntax, scopes)
        elif syntax.kind == "define":
            piece.defines[syntax.parts[0].word] = defined = definition(syntax, known)
            check_define(defined)
    except InputError as error:
        piece.error = InputError(error.cause, error.position)  # without the frames of the reader
    return piece


def _moved(node: Node, source: Source, by: int) -> Node:
    parts = tuple(_moved(part, source, by) for part in node.parts)
    return Node(node.kind, node.word, source, node.start + by, node.end + by, parts, node.height)


def drafted(old: Piece, source: Excerpt) -> Piece | None:
    """The theorem after an edit within one `have`. Reading the whole of a long one would take longer than the check."""
    start, end = changed(source.text, old.text)
    first = next((place for place in reversed(old.places) if place.whole.start < start), None)
    if not (first and first.scope and (blank := _BLANK.match(old.text, first.whole.end)) and end <= blank.end()):
        return None
    growth, begin = len(source.text) - len(old.text), first.whole.start
    found = parsed(Source("", f"{_AROUND_A_STEP}{source.text[begin : blank.end() + growth]}qed"))
    steps = () if isinstance(found, InputError) or len(found) > 1 else found[0].parts[-1].parts
    if len(steps) != 1 or steps[0].kind != "have" or steps[0].part("proof"):
        return None
    node = _moved(steps[0], source, begin - len(_AROUND_A_STEP))
    with suppress(InputError), within_limits(node):
        have = read_have(node, first.scope)
        before = [place for place in old.places if place.whole.start < begin]
        after = [place.moved(growth) for place in old.places if place.whole.start > begin]
        patched = [*before, *of_have(have, node, first.frame, first.scope), *after]
        return replace(old, source=source, line=source.line, syntax=None, places=patched, draft=have)
    return None
