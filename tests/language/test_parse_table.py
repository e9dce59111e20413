"""The parse table that ships is the grammar's own, and it is run as Lark would run it."""

import json

import pytest
from lark import Token, Tree, UnexpectedToken

from pacproof.errors import InputError
from pacproof.language import parse_table, parsing
from pacproof.language.imports import LIBRARY
from pacproof.language.syntax import Source


def shape(node):
    return node.kind, node.word, node.start, node.end, [shape(part) for part in node.parts]


def outcome(text):
    try:
        return shape(parsing.parse.__wrapped__(Source("a.pac", text), "document"))
    except InputError as error:
        return str(error)


def test_the_table_was_made_from_this_grammar():
    assert json.loads(parse_table.TABLE.read_bytes())["grammar"] == parse_table.digest()


def test_a_stale_table_is_built_anew_and_reads_the_same(monkeypatch):
    text = (LIBRARY / "nets.pac").read_text(encoding="utf-8")
    shipped = outcome(text)
    monkeypatch.setattr(parse_table, "digest", lambda: "another")
    built = parse_table.table.__wrapped__()
    assert built.grammar == "another"
    monkeypatch.setattr(parse_table, "table", lambda: built)
    assert outcome(text) == shipped


@pytest.fixture
def larks_own():
    def node(rule, children):
        if rule.startswith("_"):
            return Tree(rule, children)
        return parsing._node(str(rule), [child.value if isinstance(child, Token) else child for child in children])

    lark = parse_table.lark_parser(tree_class=node)

    class Parser:
        def __init__(self, start, _):
            self._parser = lark.parse_interactive("", start=start)
            self.choices, self.accepts = self._parser.choices, self._parser.accepts

        def feed(self, terminal, token):
            (fed := Token(terminal, "")).value = token
            try:
                self.tree = self._parser.feed_token(fed)
            except UnexpectedToken:
                return False
            return True

    return Parser


def test_trees_and_errors_are_those_of_larks_own_parser(larks_own, monkeypatch):
    texts = [path.read_text(encoding="utf-8") for path in sorted(LIBRARY.glob("*/*.pac"))[::12]]
    words = (LIBRARY / "thresholds.pac").read_text(encoding="utf-8").split(" ")
    texts += [" ".join(words[:place] + words[place + 1 :]) for place in range(0, len(words), 9)]
    ours = list(map(outcome, texts))
    assert sum(isinstance(found, str) for found in ours) > 10
    monkeypatch.setattr(parsing, "Parser", larks_own)
    assert list(map(outcome, texts)) == ours
