"""Typesetting a formula's syntax tree as MathML, so that it reads as its author wrote it."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from html import escape

from pacproof.language.syntax import Node
from pacproof.notation.operators import NOTATION, WRITTEN

Row = list[str]

_ROWS = {written: NOTATION[op] for written, op in WRITTEN.items()}
# Those of the operators, and of the signs that the language writes out in terms of them.
_SIGNS = {written: row.glyph for written, row in _ROWS.items() if row.infix and row.glyph} | {
    ">=": "≥",
    "!=": "≠",
    "~": "∼",
    "->": "→",
    "iff": "⟺",
    "in": "∈",
    "not in": "∉",
    "subset": "⊆",
    "union": "∪",
    "inter": "∩",
    "minus": "∖",
    "xor": "△",
    "forall": "∀",
    "exists": "∃",
}
_NAMES = {"eps": "ε", "lambda": "λ", "real": "ℝ", "int": "ℤ", "nat": "ℕ"}
_BRACKETS = {"brackets": "()", "bars": "||", "listed": "{}"}
_TIMES = ["<mo>⋅</mo>"]
# Browsers do not wrap MathML. This marks where one <math> may end and the next begin.
_BREAK = "\n"
_UNBROKEN_LETTERS, _FRACTION_LETTERS = 24, 40


def typeset(*parts: Node | str) -> str:
    """HTML for these formulas and signs, one after another. All text in it is escaped."""
    row = [item for part in parts for item in (_sign(part) if isinstance(part, str) else _row(part))]
    pieces = "".join(row).split(_BREAK)
    return "<wbr>".join(f'<math displaystyle="true">{piece}</math>' for piece in pieces if piece)


def _group(row: Row) -> str:
    return f"<mrow>{''.join(row).replace(_BREAK, '')}</mrow>"


def _sign(sign: str) -> Row:
    sign = _SIGNS.get(sign, sign)
    if sign[0].isalpha():
        return ['<mspace width=".4em"></mspace>', *_word(sign), _BREAK]
    if sign in "()[]":
        return [f'<mo stretchy="false">{sign}</mo>']
    if sign == ":":
        return ['<mo lspace=".15em" rspace=".4em">:</mo>', _BREAK]
    return [f'<mo form="infix">{escape(sign)}</mo>', _BREAK]


def _word(word: str) -> Row:
    return [f'<mtext>{escape(word)}</mtext><mspace width=".4em"></mspace>']


def _name(word: str) -> str:
    """`delta2` is δ₂."""
    if match := re.fullmatch(r"([^\W\d_]+)(?:_?(\d+)|_(\w))", word):
        index = f"<mn>{match[2]}</mn>" if match[2] else _name(match[3])
        return f"<msub>{_name(match[1])}{index}</msub>"
    stem = word.rstrip("'")
    if stem != word:
        return _group([_name(stem), f"<mo lspace='0' rspace='0'>{'′' * (len(word) - len(stem))}</mo>"])
    if word not in _NAMES and word.isascii():
        with suppress(KeyError):
            word = unicodedata.lookup(f"GREEK {'SMALL' if word.islower() else 'CAPITAL'} LETTER {word}")
    return f"<mi>{escape(_NAMES.get(word, word))}</mi>"


def _joined(parts: Sequence[Node], sign: str) -> Row:
    return [item for place, part in enumerate(parts) for item in (*(_sign(sign) if place else ()), *_row(part))]


def _fenced(fences: str, inside: Row, whole: Node) -> Row:
    """A short stretch stays in one piece, so that its brackets can grow with a fraction."""
    short = whole.end - whole.start <= _UNBROKEN_LETTERS
    grows = "true" if short and any("<mfrac>" in item for item in inside) else "false"
    left, right = (f'<mo stretchy="{grows}" lspace="0" rspace="0">{fence}</mo>' for fence in fences)
    return [_group([left, *inside, right])] if short else [left, *inside, right]


def _bare(node: Node) -> Row:
    """For a place that groups by itself, such as an exponent."""
    return _row(node.parts[0] if node.kind == "brackets" and len(node.parts) == 1 else node)


def _product(parts: Sequence[Node]) -> Row:
    """A divisor goes under the factors since the last fraction: a*b/c*d is (ab/c) d."""
    done: Row = []
    factors = [parts[0]]
    for sign, factor in zip(parts[1::2], parts[2::2], strict=True):
        if sign.word == "*":
            factors.append(factor)
            continue
        if not factors:
            top = done.pop()
        else:
            top = _group(_bare(factors[0]) if len(factors) == 1 else _joined(factors, "*"))
            done += [*_TIMES, _BREAK] if done else []
        done.append(f"<mfrac>{top}{_group(_bare(factor))}</mfrac>")
        factors = []
    return done + (_TIMES if done and factors else []) + _joined(factors, "*")


def _call(node: Node) -> Row:
    head, *arguments = node.parts
    inside = _joined(arguments, ",")
    if node.kind == "binding_call":
        inside = _joined(arguments[:-1], ",") + _sign(":") + _row(arguments[-1])
    if head.word == "norm" and len(arguments) == 1:
        return _fenced("‖‖", inside, node)
    row = _ROWS.get(head.word) if head.kind == "NAME" else None
    if row and row.glyph == "√" and len(arguments) == 1:
        return [f"<msqrt>{_group(inside)}</msqrt>"]
    if row and row.fences and len(arguments) == 1:
        return _fenced(row.fences, inside, node)
    name = [f"<mi>{escape(row.glyph)}</mi>"] if row and row.word and row.glyph else _row(head)
    return name + _fenced("()", inside, node)


def _row(node: Node) -> Row:
    parts = node.parts
    match node.kind:
        case "NAME":
            return [_name(node.word)]
        case "NUMBER":
            return [f"<mn>{escape(node.word)}</mn>"]
        case "comparison" | "combination" | "sign" | "scaling":
            return _sign(node.word)
        case "relation" | "sets" | "sum":
            return [item for part in parts for item in _row(part)]
        case "implication" if node.word.startswith("if"):
            return _word("if") + _joined(parts, "then")
        case "iff" | "implication" | "arrow" | "disjunction" | "conjunction" | "intersection" | "range" | "of":
            return _joined(parts, node.word.split()[0])
        case "given":
            return _joined(parts, "given")
        case "declarations" | "binders" | "claims":
            return _joined(parts, ",")
        case "declaration":
            return _joined(parts, ":")
        case "product" if any(len(part.text) > _FRACTION_LETTERS for part in parts):
            return [item for part in parts for item in _row(part)]  # a fraction cannot wrap
        case "product":
            return _product(parts)
        case "power":
            return [f"<msup>{_group(_row(parts[0]))}{_group(_bare(parts[1]))}</msup>"]
        case "index" if len(parts) == 2 and parts[1].kind != "relation" and parts[0].word not in ("Pr", "E", "Var"):
            return [f"<msub>{_group(_row(parts[0]))}{_group(_row(parts[1]))}</msub>"]
        case "index":
            return _row(parts[0]) + _fenced("[]", _joined(parts[1:], ","), node)
        case "tabulation":
            return _fenced("[]", _joined(parts, "for"), node)
        case "negative":
            return ['<mo form="prefix">−</mo>', *_row(parts[0])]
        case "negation" | "finite":
            return _word(node.word) + _row(parts[0])
        case "quantified":
            rest = [item for part in parts[2:] for item in _sign("," if part.kind == "binders" else ":") + _row(part)]
            return [f'<mo form="prefix">{_SIGNS[parts[0].word]}</mo>', *_row(parts[1]), *rest]
        case "conditional":
            return _word("if") + _joined(parts[:2], "then") + _sign("else") + _row(parts[2])
        case "call" | "binding_call":
            return _call(node)
        case "comprehension":
            return _fenced("{}", _row(parts[0]) + _sign(":") + _joined(parts[1:], ","), node)
        case "typed_comprehension":
            return _fenced("{}", _joined(parts, ":"), node)
        case kind if kind in _BRACKETS:
            return _fenced(_BRACKETS[kind], _joined(parts, ","), node)
    return [f"<mtext>{escape(node.text)}</mtext>"]
