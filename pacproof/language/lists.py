"""Names that share a comparison, as in print: `a, b > 0` is `a > 0 and b > 0`."""

import re
from dataclasses import replace

from pacproof.language.brackets import Item, Tokens, flat, grouped, token_at
from pacproof.language.limits import MAX_LISTED
from pacproof.language.names import KEYWORDS
from pacproof.language.syntax import Node

_MAX_COPIED = 1000  # tokens, for one list
# Over the codes of `_code`. A list that may be a link of a chain is left out: `0 < a, b, c < 1` and `a, b > c, d > 0`.
_LIST = re.compile(rf"(?:^|(?<=&)|(?<=n<0,))((?:n,){{1,{MAX_LISTED}}})n(<0(?=,)|<[n0.]++(?=&|$))")


def said_of_each(tokens: Tokens) -> Tokens:
    if not any(token.word == "," for token in tokens) or any(token.word in ("forall", "exists") for token in tokens):
        return tokens
    items = grouped(tokens)
    for found in reversed(list(_LIST.finditer("".join(map(_code, items))))):
        bound, names = list(flat(items[slice(*found.span(2))])), {item.word for item in items[slice(*found.span(1))]}
        if len(bound) * len(found[1]) <= _MAX_COPIED and not any(t.word in names and t.word != "," for t in bound):
            for comma in reversed(range(found.start(1) + 1, found.end(1), 2)):
                items[comma : comma + 1] = [*map(replace, bound), token_at("and", bound[0])]
    return list(flat(items))


def _code(item: Item) -> str:
    """One character: for a comma, a connective, a comparison, a numeral or type, a name, or the rest of a term."""
    if item.word in ("<", "<=", ">", ">=", "!=", "in"):
        return "<"
    if item.word in KEYWORDS or item.word in (",", "="):
        return {",": ",", "and": "&", "implies": "&"}.get(item.word, "?")
    if not isinstance(item, Node) or item.kind == "sign":
        return "."
    return "0" if item.kind == "NUMBER" or item.word in ("real", "int", "nat") else "n"
