"""Colours .pac text wherever Pygments is used. Pygments finds it by an entry point.

It loads this module to look for the lexer of any language, so the rest of pacproof is imported late, and Lark never.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pygments.lexer import Lexer
from pygments.token import Comment, Error, Keyword, Name, Number, Operator, Punctuation, String, Whitespace, _TokenType

_COLOURS = {
    "space": Whitespace,
    "comment": Comment.Single,
    "NUMBER": Number,
    "STRING": String,
    "superscript": Number,
    "subscripted": Name,
    "decorated": Name,
    "limits": Operator,
    "layout": Operator,
    "unknown": Error,
}
_DECLARING = ("theorem", "lemma", "define")


@cache
def _grammar_words() -> frozenset[str]:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return frozenset(re.findall(r'"(\w+)"', re.sub(r"//.*", "", grammar)))


def _word_colour(word: str, previous: str) -> _TokenType:
    from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS
    from pacproof.language.mistakes import STATEMENTS

    if previous in _DECLARING:
        return Name.Function
    if previous == "expect":
        return Keyword.Constant
    if word.lower() in (*STATEMENTS, "lemma", "by", "with", "any", "taking"):
        return Keyword
    if word in FUNCTIONS or word in BINDERS or word in ("Pr", "E", "Var"):
        return Name.Builtin
    if word.lower() in _grammar_words():
        return Operator.Word
    if word in CONSTANTS:
        return Name.Constant if word in ("e", "true", "false", "signs") else Keyword.Type
    return Name


class PacLexer(Lexer):
    """Words are coloured by their spelling alone, so that a fragment or a faulty proof is coloured too."""

    name = "pacproof"
    aliases = ["pac", "pacproof"]  # noqa: RUF012
    filenames = ["*.pac"]  # noqa: RUF012

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, _TokenType, str]]:
        from pacproof.language.tokens import TOKEN

        previous = ""
        for match in TOKEN.finditer(text):
            kind, word = match.lastgroup or "", match[0]
            if kind == "NAME":
                colour = _word_colour(word, previous)
            elif kind == "sign":
                colour = Punctuation if word in "()[]{},:" else Operator
            else:
                colour = _COLOURS[kind]
            yield match.start(), colour, word
            if kind not in ("space", "comment"):
                previous = word.lower()
