"""Turns tokens into a syntax tree, deciding on the way which words are keywords."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from pacproof.language.limits import MAX_DEPTH
from pacproof.language.mistakes import NESTING, STATEMENTS, unexpected
from pacproof.language.parse_table import END, Parser, table
from pacproof.language.spellings import INFIX_WORDS
from pacproof.language.syntax import Node, Source
from pacproof.language.tokens import tokens

_VALUES = ("NAME", "NUMBER", "STRING")
_QUANTIFIERS = ("forall", "exists")
_AFTER_A_HEAD = frozenset([*_QUANTIFIERS, *STATEMENTS, "lemma", "by", "with"])
_NOWHERE = Source("", "")


def _node(rule: str, nodes: list[Node]) -> Node:
    if not nodes:
        return Node(rule, "", _NOWHERE, 0, 0)
    parts = tuple(node for node in nodes if node.kind != "mark")
    word = " ".join(node.word for node in nodes if node.kind == "mark")
    height = 1 + max((part.height for part in parts), default=0)
    if height > MAX_DEPTH:
        raise nodes[0].error(f"this is nested more than {MAX_DEPTH} deep, which is the limit")
    return Node(rule, word, nodes[0].source, nodes[0].start, nodes[-1].end, parts, height)


def marks() -> dict[str, str]:
    """The keywords and signs of the grammar, each with the name of its terminal."""
    return table().marks


def _is_keyword(word: str, following: str, names: Collection[str]) -> bool:
    """Decide where a name could stand as well, as at the start of a formula."""
    if word.lower() == "finite":
        return following.lower() in ("class", "set")
    if word in ("not", "forall", "exists"):
        return True
    return word not in names and following != "in" and bool(re.match(r"[\w.(\[{|-]", following))


def _commas_after_types(found: list[Node], quantifier: int) -> Iterator[int]:
    """The first comma after a colon leads to more names if a colon follows it, and else ends the quantifier's body."""
    depth, is_after_colon, comma = 0, False, None
    for place in range(quantifier + 1, len(found)):
        word = found[place].word.lower()
        depth += NESTING.get(word, 0)
        if depth < 0 or (not depth and word in _AFTER_A_HEAD):
            return
        if not depth and word == "," and is_after_colon:
            is_after_colon, comma = False, place
        elif not depth and word == ":":
            if is_after_colon:
                return
            yield from [comma] if comma else []
            is_after_colon = True


@lru_cache(maxsize=64)
def parse(source: Source, start: str) -> Node:
    """The tree of a "document", or of "claims": formulas with commas between them."""
    parser = Parser(start, _node)
    terminals = marks()
    found = tokens(source)
    last = found[-1].end if found else 0
    found.append(Node(END, "", source, last, last))
    conditionals = any(token.word.lower() == "then" for token in found)
    names: set[str] = set()
    more_names: set[int] = set()
    for place, token in enumerate(found):
        terminal = terminals[token.word] if token.kind == "sign" else token.kind
        word = INFIX_WORDS.get(token.word, token.word.lower())
        if token.kind == "NAME" and (keyword := terminals.get(word)):
            choices = parser.choices()
            if "NAME" not in choices or (
                keyword in choices
                and _is_keyword(token.word, found[place + 1].word, names)
                and (conditionals or word != "if")
            ):
                terminal, token.word = keyword, word
        if terminal == "NAME":
            names.add(token.word)
        elif terminal not in _VALUES and terminal != END:
            token.kind = "mark"
            if token.word in ("theorem", "lemma", "define"):
                names.clear()
            elif token.word in _QUANTIFIERS:
                more_names.update(_commas_after_types(found, place))
        if not parser.feed("MORE_NAMES" if place in more_names else terminal, token):
            accepted = parser.accepts()
            allowed = {word for word, name in terminals.items() if name in accepted} | (accepted & {*_VALUES, END})
            raise unexpected(found, place, allowed, terminals)
    return parser.tree
