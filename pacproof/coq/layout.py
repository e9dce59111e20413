"""Breaks a formula into lines, at its outermost signs first."""

from typing import NamedTuple

WIDTH = 100
_LEAST_ROOM = 30  # deep inside a formula, lines run over rather than shrink to a word


class Text(NamedTuple):
    """With no `indent`, its parts follow each other with no break."""

    flat: str
    parts: tuple["Text", ...] = ()
    indent: int | None = None


def _texts(parts: tuple[Text | str, ...]) -> tuple[Text, ...]:
    return tuple(Text(part) if isinstance(part, str) else part for part in parts)


def glued(*parts: Text | str) -> Text:
    return Text("".join(part.flat for part in _texts(parts)), _texts(parts))


def spaced(*parts: Text | str, indent: int = 2) -> Text:
    """On one line if they fit, and else each on its own."""
    return Text(" ".join(part.flat for part in _texts(parts)), _texts(parts), indent)


def laid_out(text: Text, column: int) -> str:
    if not text.parts or len(text.flat) <= max(WIDTH - column, _LEAST_ROOM):
        return text.flat
    if text.indent is not None:
        first, *others = text.parts
        inner = column + text.indent
        return laid_out(first, column) + "".join(f"\n{' ' * inner}{laid_out(part, inner)}" for part in others)
    written = " " * column
    for part in text.parts:
        written += laid_out(part, len(written.rpartition("\n")[2]))
    return written[column:]


def filled(words: list[str], column: int, indent: int) -> str:
    """As many to a line as fit."""
    lines = [" " * column + words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(" " * (column + indent) + word)
    return "\n".join(lines)[column:]
