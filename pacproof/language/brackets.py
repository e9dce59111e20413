"""Matches brackets, and writes tokens as plain text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pacproof.language.limits import MAX_BRACKETS
from pacproof.language.syntax import Node

CLOSING = {"(": ")", "[": "]", "{": "}"}
_TIGHT = ("*", "/", "^", "..")
_LOOSE = ("(", "+", ",", "<", "<=", "=", "!=", ">=", ">", "and", "or", "not", "implies", "iff", "then", "else")


class Group(NamedTuple):
    opening: Node
    items: list["Node | Group"]
    closing: Node

    @property
    def word(self) -> str:
        return self.opening.word

    @property
    def words(self) -> list[str]:
        """Of what stands directly inside, where a group counts as its opening bracket."""
        return [item.word for item in self.items]


Item = Node | Group
Tokens = list[Node]


def grouped(tokens: Iterable[Node]) -> list[Item]:
    row: list[Item] = []
    opened: list[tuple[Node, list[Item]]] = []
    for token in tokens:
        if token.word in CLOSING:
            opened.append((token, row))
            row = []
            if len(opened) > MAX_BRACKETS:
                raise token.error(f"brackets are nested more than {MAX_BRACKETS} deep, which is the limit")
        elif token.word in (")", "]", "}"):
            if not opened:
                raise token.error(f"{token.quoted} closes no bracket")
            opening, outer = opened.pop()
            is_interval = outer and outer[-1].word == "in" and "{" not in opening.word and token.word != "}"
            if CLOSING[opening.word] != token.word and not is_interval:
                raise opening.error(f"{opening.quoted} is closed by {token.quoted} on line {token.position.line}")
            outer.append(Group(opening, row, token))
            row = outer
        else:
            row.append(token)
    if opened:
        raise opened[-1][0].error(f"{opened[-1][0].quoted} is never closed")
    return row


def flat(items: Iterable[Item]) -> Iterator[Node]:
    for item in items:
        if isinstance(item, Group):
            yield from (item.opening, *flat(item.items), item.closing)
        else:
            yield item


def token_at(word: str, place: Node) -> Node:
    kind = "NAME" if word[0].isalpha() else "NUMBER" if word[0].isdigit() else "sign"
    return Node(kind, word, place.source, place.start, place.end)


def whole_of(tokens: Tokens) -> Node:
    """The stretch of text that they come from."""
    return Node("stretch", "", tokens[0].source, min(t.start for t in tokens), max(t.end for t in tokens))


def bracketed(tokens: Tokens, first: Node | None = None, last: Node | None = None) -> Tokens:
    return [token_at("(", first or tokens[0]), *tokens, token_at(")", last or tokens[-1])]


def _is_bracketed(tokens: Tokens) -> bool:
    depth = 0
    for place, token in enumerate(tokens, 1):
        if not (depth := depth + (token.word == "(") - (token.word == ")")):
            return place == len(tokens) > 1
    return False


def as_operand(tokens: Tokens, first: Node, last: Node) -> Tokens:
    """In brackets, if it needs them as an operand."""
    is_call = len(tokens) > 1 and tokens[0].kind == "NAME" and _is_bracketed(tokens[1:])
    if len(tokens) == 1 and tokens[0].kind != "sign":
        return tokens
    return tokens if is_call or _is_bracketed(tokens) else bracketed(tokens, first, last)


def as_arguments(tokens: Tokens, first: Node, last: Node) -> Tokens:
    while _is_bracketed(tokens) and all(token.word != "," for token in tokens):
        tokens = tokens[1:-1]
    return bracketed(tokens, first, last)


def without_idle_brackets(tokens: Sequence[Node]) -> list[Node]:
    r"""Leave out those that nobody wrote, as around `\frac{a}{b}`, where they hold a whole summand."""
    words, idle, opened = ["(", *(token.word for token in tokens), ")"], set[int](), list[int]()
    inside: list[list[str]] = [[]]
    for place, word in enumerate(words[1:-1], 1):
        if word == "(":
            opened.append(place)
            inside.append([])
        elif word == ")":
            start, signs = opened.pop(), inside.pop()
            is_binary = words[start - 1] == "-" and (words[start - 2][0].isalnum() or words[start - 2] == ")")
            is_first = words[start - 1] in _LOOSE or (is_binary and words[start - 2] not in _LOOSE)
            is_whole = is_first and words[place + 1] in (*_LOOSE[1:], ")", "-")
            if is_whole and "(" not in tokens[start - 1].text and set(signs) <= set(_TIGHT[:3]):
                idle |= {start, place}
        elif not word[0].isalnum():
            inside[-1].append(word)
    return [token for place, token in enumerate(tokens, 1) if place not in idle]


def written(tokens: Sequence[Node], keywords: Iterable[str], spelling: dict[str, str] | None = None) -> str:
    """The tokens as a text that gives the same tokens. `spelling` says how to write some of the names."""
    text, is_after_operand, bars, spaced = "", False, 0, set(keywords)
    for token in tokens:
        word = token.word
        if word == "|" and (bars or not is_after_operand):
            bars += -1 if is_after_operand else 1
            text += word
        elif word in (",", ":"):
            text, is_after_operand = f"{text}{word} ", False
        elif word in CLOSING or word in _TIGHT or (word == "-" and not is_after_operand):
            text, is_after_operand = text + word, False
        elif word in CLOSING.values() or (token.kind in ("NAME", "NUMBER") and word.lower() not in spaced):
            gap = " " * (is_after_operand and token.kind != "sign")
            text, is_after_operand = text + gap + (spelling or {}).get(word, word), True
        else:
            text, is_after_operand = f"{text}{' ' * is_after_operand}{word} ", False
    return text.strip()
