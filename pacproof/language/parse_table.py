"""The grammar's parse table. To build it takes a fifth of a small check, so it ships as JSON.

After a change to the grammar, run `python -m pacproof.language.parse_table`. A stale table costs only that time.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

import lark
from lark import Lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

from pacproof.files import write_atomically

GRAMMAR = Path(__file__).with_name("grammar.lark")
TABLE = GRAMMAR.with_suffix(".json")


def digest() -> str:
    return sha256(GRAMMAR.read_text(encoding="utf-8").encode()).hexdigest()


def _built(**options: Any) -> Lark:
    """Tokens are fed to it one by one, so its lexer is never used."""
    options |= {"start": ["document", "claims"], "keep_all_tokens": True, "maybe_placeholders": False}
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", **options)


def load_parser(node: Callable[[str, list[Any]], Any]) -> Lark:
    """`node` makes the tree of a rule from its name and its children."""
    saved = json.loads(TABLE.read_bytes(), object_hook=_with_numbered_keys)
    if (saved["grammar"], saved["lark"]) != (digest(), lark.__version__):  # the layout is Lark's own
        return _built(tree_class=node)
    saved["data"]["options"]["tree_class"] = node
    return Lark.load(saved)


def _with_numbered_keys(fields: dict[str, Any]) -> dict[Any, Any]:
    return {int(key) if key.isdigit() else key: value for key, value in fields.items()}


if __name__ == "__main__":
    data, memo = _built().memo_serialize([TerminalDef, Rule])
    table = {"grammar": digest(), "lark": lark.__version__, "data": data, "memo": memo}
    write_atomically(TABLE, json.dumps(table, separators=(",", ":")) + "\n")
