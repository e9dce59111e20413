"""The sentence that tells a counterexample, with its formulas typeset as the steps are."""

import re
from collections.abc import Collection, Iterator
from html import escape

from pacproof.errors import InputError
from pacproof.language.parsing import parse
from pacproof.language.syntax import Node, Source
from pacproof.render.mathml import typeset

_SIGNS = ("=", "!=", "<", "<=", ">", ">=", "+", "-")
_RELATIONS = ("in", "not in", "meets", "misses", "subset", "union", "inter", "minus", "xor")
# The language has no way to write these, so they pass through it as names.
_POINT, _STAND_IN = re.compile(r"#(\d+)"), re.compile(r"<mi>point(\d+)of</mi>")
_OTHERS = re.compile(r"(?<=, )else |(?<=\()always ")


def _words(text: str) -> Iterator[str]:
    """Split at the spaces outside brackets. A stop or a comma there is a word too."""
    depth, word = 0, ""
    for piece in re.split(r"(\bnot in\b|[,:;.](?= |$)|[ ()\[\]{}])", text):
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
        if depth > 0 or piece not in (" ", ",", ":", ";", "."):
            word += piece
            continue
        yield from filter(None, [word, piece.strip()])
        word = ""
    yield from filter(None, [word])


def _term(word: str) -> list[Node | str] | None:
    text = _OTHERS.sub("otherwise -> ", _POINT.sub(r"point\1of", word))
    is_sequence = text.startswith("[") and text.endswith("]")
    try:
        node = parse(Source("", text[1:-1] if is_sequence else text), "claims")
    except InputError:
        return None
    return ["[", node, "]"] if is_sequence else [node]


def typeset_prose(text: str, names: Collection[str]) -> str:
    """HTML. `names` are those of the values; a word that does not read as a formula stays text."""
    words, pieces, place = [*_words(text), "", ""], list[str](), 0

    def term(at: int) -> list[Node | str] | None:
        word, before, after = words[at], words[at - 1], words[at + 1]
        if word.isalpha() and before not in _SIGNS and after not in _SIGNS:
            is_article = word == "a" and after.isalpha() and after not in (*_RELATIONS, "is", "putting", "made")
            return _term(word) if word in names and not is_article else None
        return _term(word) if "..." not in word and re.search(r"\w|\{\}", word) else None

    while word := words[place]:
        if formula := term(place):
            while words[place + 1] in (*_SIGNS, *_RELATIONS) and (side := term(place + 2)):
                formula, place = [*formula, words[place + 1], *side], place + 2
        space = " " * (bool(pieces) and word not in ",:;.")
        pieces.append(space + (_STAND_IN.sub(r"<mn>#\1</mn>", typeset(*formula)) if formula else escape(word)))
        place += 1
    return " " * text.startswith(" ") + "".join(pieces) + " " * text.endswith(" ")
