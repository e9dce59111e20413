"""The parse table that ships is the grammar's own."""

import json

from pacproof.language import parse_table, parsing
from pacproof.language.imports import LIBRARY
from pacproof.language.syntax import Source


def shape(node):
    return node.kind, node.word, node.start, node.end, [shape(part) for part in node.parts]


def test_the_table_was_made_from_this_grammar():
    assert json.loads(parse_table.TABLE.read_bytes())["grammar"] == parse_table.digest()


def test_a_table_of_another_release_of_lark_is_built_anew_and_reads_the_same(monkeypatch):
    source = Source("nets.pac", (LIBRARY / "nets.pac").read_text(encoding="utf-8"))
    shipped = shape(parsing.parse.__wrapped__(source, "document"))
    monkeypatch.setattr(parse_table.lark, "__version__", "0")
    monkeypatch.setattr(parse_table.Lark, "load", None)
    built = parse_table.load_parser(parsing._node)
    monkeypatch.setattr(parsing, "_parser", lambda: built)
    assert shape(parsing.parse.__wrapped__(source, "document")) == shipped
