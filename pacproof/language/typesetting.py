"""A formula as LaTeX that reads back as the same formula. It needs only the packages amsmath and amssymb."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from pacproof.language.library import CONSTANTS
from pacproof.language.names import KEYWORDS, NUMERIC_FUNCTIONS, is_function
from pacproof.language.parsing import parse
from pacproof.language.spellings import ACCENTS, INFIX_WORDS, LETTER_COMMANDS
from pacproof.language.syntax import Node, Source
from pacproof.language.tokens import LATEX

_SIGNS = {
    "<=": r"\le",
    ">=": r"\ge",
    "!=": r"\ne",
    "~": r"\sim",
    "->": r"\to",
    "*": r"\cdot",
    "implies": r"\implies",
    "iff": r"\iff",
    "in": r"\in",
    "not in": r"\notin",
    "subset": r"\subseteq",
    "union": r"\cup",
    "inter": r"\cap",
    "minus": r"\setminus",
    "xor": r"\,\triangle\,",
}
_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
_LETTERS = {"eps": r"\varepsilon"} | {
    name: f"\\{name}"
    for name in LETTER_COMMANDS
    if (name.islower() or name in _CAPITALS.split()) and name not in ("epsilon", "varepsilon", "omicron")
}
_TYPES = {"real": r"\mathbb{R}", "int": r"\mathbb{Z}", "nat": r"\mathbb{N}"}
_AVERAGES = {"pr": r"\Pr", "e": r"\mathbb{E}", "var": r"\operatorname{Var}"}
_HEADS = {
    "sqrt": r"\surd",
    "log2": r"\log_{2}",
    "log10": r"\log_{10}",
    **{word: f"\\{word}" for word in ("ln", "exp", "min", "max")},
}
_FENCES = {
    "abs": (r"\lvert", r"\rvert"),
    "ceil": (r"\lceil", r"\rceil"),
    "floor": (r"\lfloor", r"\rfloor"),
    "norm": (r"\lVert", r"\rVert"),
}
_OPERATORS = {"mean": r"\operatorname*{mean}", **{w: f"\\{w}" for w in ("sum", "prod", "max", "min", "sup", "inf")}}
_ROUND, _SQUARE, _CURLY = ("(", ")"), ("[", "]"), (r"\{", r"\}")
_ATOMS = ("NAME", "NUMBER", "call", "index", "binding_call", "brackets", "bars", "listed")
_TALL = re.compile(r"\\(?:frac|binom|sum|prod|left|[bB]igg?l)")
_UNBROKEN, _STACKED = 45, 100  # letters of source, in a bracket and in a part of a fraction, that fit on a line


def as_latex(formula: str, wraps: bool = False) -> str:
    """Of a formula about numbers, in plain spelling."""
    return Typesetter(are_numbers=True, wraps=wraps)(parse(Source("<formula>", formula), "claims"))


@lru_cache(maxsize=1024)
def _name(word: str) -> str:
    stem = word.rstrip("'")
    primes = word[len(stem) :]
    found = re.fullmatch(rf"([A-Za-z]+)(?:([0-9]+)|(?:_({'|'.join(ACCENTS.values())}))?(?:_([A-Za-z0-9]+))?)", stem)
    if not found or (len(found[1]) > 1 and found[1] not in _LETTERS):
        return rf"\{'mathit' if word.isascii() else 'textit'}{{{stem}}}".replace("_", r"\_") + primes
    letter, digits, accent, index = found.groups()
    text = _LETTERS.get(letter, letter)
    text = rf"\{accent}{{{text}}}" if accent else text
    if digits:
        return f"{text}{{}}_{{{digits}}}{primes}"  # `x_{1}` is the name x_1
    if index:
        is_word = len(index) > 1 and index[0].isalpha()
        text += f"_{{{_LETTERS.get(index) or (_upright(index) if is_word else index)}}}"
    return text + primes


def _upright(word: str) -> str:
    return rf"\mathrm{{{word}}}"


def _number(word: str) -> str:
    digits, _, exponent = word.lower().partition("e")
    if abs(int(exponent or 0)) <= 6:
        return f"{Decimal(word):f}"
    power = f"10^{{{int(exponent)}}}"
    return power if digits == "1" else rf"\left({Decimal(digits):f} \cdot {power}\right)"


def _bare(node: Node) -> Node:
    """For a place that groups by itself, such as an exponent."""
    while node.kind == "brackets" and len(node.parts) == 1:
        node = node.parts[0]
    return node


def _length(*nodes: Node) -> int:
    return sum(len(node.text) for node in nodes)


@dataclass(frozen=True)
class Typesetter:
    """`hidden` are the user's names, which are not typeset as the library's are."""

    hidden: Collection[str] = ()
    are_numbers: bool = False  # whether every name is one, so that no bracket is taken for an argument
    wraps: bool = False  # whether a line may end inside the formula
    times: str = " "
    is_small: bool = False  # in a fraction or an exponent, a quotient has a slash
    is_set: bool = False  # `*` makes pairs

    def __call__(self, *parts: Node | str) -> str:
        """These formulas and signs, one after another."""
        if len(parts) == 1 and isinstance(parts[0], Node) and parts[0].kind == "claims":
            parts = tuple(item for part in parts[0].parts for item in (",", part))[1:]
        signs = {sign: self._sign(sign) + r"\; " * (sign == ",") for sign in parts if isinstance(sign, str)}
        text = "".join(signs[part] if isinstance(part, str) else self.row(part) for part in parts).strip()
        # With no command in it a text is plain, where neither `2 x` nor `n!` is read.
        return text if LATEX.search(text) or not self.times.isspace() else replace(self, times=r"\,")(*parts)

    def _sign(self, sign: str) -> str:
        pause = r"\allowbreak " * self.wraps
        if sign in "()":
            return sign
        if sign in (",", ":"):
            return f", {pause}" if sign == "," else " : "
        return (
            f" {_SIGNS[sign]} " if sign in _SIGNS else rf" \text{{ {sign} }} {pause}" if sign.isalpha() else f" {sign} "
        )

    def _joined(self, parts: Sequence[Node], sign: str) -> str:
        return self._sign(sign).join(map(self.row, parts))

    def _small(self, node: Node) -> str:
        return replace(self, is_small=True, wraps=False).row(_bare(node))

    def _fenced(self, fences: tuple[str, str], inside: str, *nodes: Node) -> str:
        left, right = (fence + " " * fence[-1].isalpha() for fence in fences)
        if not _TALL.search(inside):
            return f"{left}{inside}{right.strip()}"
        if self.wraps and _length(*nodes) > _UNBROKEN:  # no line ends between \left and \right
            return rf"\biggl{left}{inside}\biggr{right.strip()}"
        return rf"\left{left}{inside}\right{right.strip()}"

    def _round(self, node: Node) -> str:
        return self._fenced(_ROUND, self.row(_bare(node)), node)

    def _own(self, head: Node) -> str:
        """The library's word for it, if it is the library's."""
        return head.word.lower() if head.kind == "NAME" and head.word not in self.hidden and head.word != "e" else ""

    def _has_limits(self, node: Node) -> bool:
        """Whether it ends with a sum's term, or the like, which would take in a further factor."""
        if node.kind == "negative":
            return self._has_limits(node.parts[0])
        is_binder = node.kind == "binding_call" and self._own(node.parts[0]) in _OPERATORS
        return is_binder and node.parts[-2].kind == "relation" and node.parts[-2].parts[1].word == "in"

    def _is_fraction(self, node: Node) -> bool:
        signs = [sign.word for sign in node.parts[1::2]] if node.kind == "product" else []
        return signs.count("/") == 1 and signs[-1] == "/" and self._stacks(node.parts[:-2], node.parts[-1])

    def _stacks(self, top: Sequence[Node], bottom: Node) -> bool:
        return not self.is_small and not (self.wraps and max(_length(*top), _length(bottom)) > _STACKED)

    def _product(self, parts: Sequence[Node]) -> str:
        """The first divisor goes under all before it, and any other after a slash."""
        signs = [sign.word for sign in parts[1::2]]
        first = 2 * signs.index("/") + 1 if "/" in signs else 0
        if first and self._stacks(parts[:first], parts[first + 1]):
            small = replace(self, is_small=True, wraps=False)
            top = small._product(parts[:first]) if first > 1 else self._small(parts[0])
            text, last, rest = rf"\frac{{{top}}}{{{self._small(parts[first + 1])}}}", None, parts[first + 2 :]
        else:
            text, last, rest = self._factor(parts[0], is_last=len(parts) == 1), parts[0], parts[1:]
        is_divisor = False
        for sign, factor in zip(rest[::2], rest[1::2], strict=True):
            right = self._round(factor) if factor.kind == "negative" else self._factor(factor, factor is parts[-1])
            between = "/" if sign.word == "/" else r" \cdot " if is_divisor else self._times(last, factor, right)
            text, last, is_divisor = text + between + right, factor, sign.word == "/"
        return text

    def _factor(self, node: Node, is_last: bool) -> str:
        if node.kind == "brackets" and self._is_fraction(_bare(node)):
            return self.row(_bare(node))
        return self._round(node) if self._has_limits(node) and not is_last else self.row(node)

    def _times(self, left: Node | None, right: Node, text: str) -> str:
        """What stands between two factors. A `left` of None is a fraction."""
        if self.is_set:
            return r" \times "
        while left and left.kind == "negative":
            left = left.parts[0]
        bases = [node.parts[0] if node.kind == "power" else node for node in filter(None, (left, right))]
        words = [base.word for base in bases if base.kind == "NAME"]
        if any(word in INFIX_WORDS or is_function(word) or "it{" in _name(word) for word in words):
            return r" \cdot "
        if re.match(r"[0-9]|\\frac\{[0-9]+\}\{[0-9]+\}|\\\{|\\text\{", text) or (
            text.startswith(r"\frac") and not left
        ):
            return r" \cdot "
        if right.kind == "call" and (right.parts[0].word in INFIX_WORDS or right.parts[0].word.lower() in KEYWORDS):
            return r" \cdot "
        if not re.match(r"(\\left|\\biggl)?[(\[]", text) or (left and left.kind == "NUMBER" and left.word.isdigit()):
            return self.times
        is_call = left and left.kind == "call" and self._own(left.parts[0]) in NUMERIC_FUNCTIONS
        if not (self.are_numbers or is_call) or (right.kind == "brackets" and len(right.parts) > 1):
            return r" \cdot "
        return r"\," if left and bases[0].kind == "NAME" else self.times

    def _power(self, base: Node, exponent: Node) -> str:
        word = self._own(base.parts[0]) if base.kind == "call" else ""
        is_log = word.startswith(("ln", "log")) or (base.kind == "call" and base.parts[0].kind == "index")
        if word == "ln" and exponent.kind == "NUMBER" and exponent.word.isdigit() and len(base.parts) == 2:
            return rf"\ln^{{{exponent.word}}}{self._round(base.parts[1])}"
        text = self.row(base)
        is_closed = not (is_log or word in ("sqrt", "factorial") or self._has_limits(base) or re.match(r"10\^", text))
        return f"{text if is_closed else self._round(base)}^{{{self._small(exponent)}}}"

    def _call(self, node: Node) -> str:
        head, *arguments = node.parts
        word, count = self._own(head), len(arguments)
        if head.kind == "index" and (average := _AVERAGES.get(self._own(head.parts[0]))):
            draws = replace(self, is_small=True, wraps=False)._joined(head.parts[1:], ",")
            return self._average(f"{average}_{{{draws}}}", arguments)
        if word in _AVERAGES:
            return self._average(_AVERAGES[word], arguments)
        if head.kind == "index" and self._own(head.parts[0]) == "log" and count == 1:
            return rf"\log_{{{self._small(head.parts[1])}}}{self._round(arguments[0])}"
        match word, arguments:
            case "log", [value, base]:
                return rf"\log_{{{self._small(base)}}}{self._round(value)}"
            case "sqrt", [value] if not self.wraps or _length(value) <= _STACKED:
                return rf"\sqrt{{{replace(self, wraps=False).row(_bare(value))}}}"
            case "binomial", [top, bottom]:
                return rf"\binom{{{self._small(top)}}}{{{self._small(bottom)}}}"
            case "factorial", [value]:
                is_simple = value.kind == "NAME" or value.word.isdigit()
                return f"{self.row(value) if is_simple else self._round(value)}{self.times.strip()}!"
            case "kl", [p, q]:
                return r"\operatorname{kl}" + self._fenced(_ROUND, rf"{self.row(p)} \,\Vert\, {self.row(q)}", p, q)
            case "dot", [_, _]:
                return self._fenced((r"\langle", r"\rangle"), self._joined(arguments, ","), node)
            case _, [value] if word in _FENCES:
                return self._fenced(_FENCES[word], self.row(_bare(value)), value)
        return (_HEADS.get(word) or self._head(head)) + self._fenced(_ROUND, self._joined(arguments, ","), node)

    def _head(self, head: Node) -> str:
        text = self.row(head)
        return text.replace(r"\mathit", r"\operatorname") if head.kind == "NAME" else text

    def _average(self, head: str, arguments: Sequence[Node]) -> str:
        return head + self._fenced(_SQUARE if "{E}" in head[:10] else _ROUND, self._joined(arguments, ","), *arguments)

    def _binding(self, node: Node) -> str:
        head, *names, body = node.parts
        if not self._has_limits(node):
            return self._head(head) + self._fenced(_ROUND, f"{self._joined(names, ',')} : {self.row(body)}", node)
        word, places = self._own(head), names[0].parts[-1] if len(names) == 1 else None
        if places and places.kind == "range" and word in ("sum", "prod"):
            low, high = map(self._small, places.parts)
            limits = f"_{{{self.row(names[0].parts[0])} = {low}}}^{{{high}}}"
        else:
            limits = f"_{{{replace(self, is_small=True, wraps=False)._joined(names, ',')}}}"
        text = self.row(body)
        is_product = body.kind in (*_ATOMS, "product", "power") and not re.match(r"-|\\text|\\mathit", text)
        is_product &= not any(part.kind in ("conditional", "finite", "of") for part in body.parts)
        return f"{_OPERATORS[word]}{limits} {text if is_product else self._round(body)}"

    def _sum(self, parts: Sequence[Node]) -> str:
        """A sum with limits is closed off if a later summand has the name of its index."""
        texts, later = [], set[str]()
        for part in reversed(parts):
            binders = [name for node in part.walk() if node.kind == "binding_call" for name in node.parts[1:-1]]
            indices = {name.parts[0].word for name in binders if name.parts}
            texts.append(self.row(part) if later.isdisjoint(indices) else self._round(part))
            later |= {node.word for node in part.walk()} - (indices if part.kind == "binding_call" else set())
        return "".join(reversed(texts))

    def _relation(self, parts: Sequence[Node]) -> str:
        text = self.row(parts[0])
        for sign, side in zip(parts[1::2], parts[2::2], strict=True):
            is_set = sign.word in ("in", "not in", "subset")
            text += self._sign(sign.word) + (replace(self, is_set=True) if is_set else self).row(side)
        return text

    def row(self, node: Node) -> str:
        parts, kind = node.parts, node.kind
        if self.is_set and kind not in ("product", "brackets", "of", "arrow", "finite", "sets", "intersection"):
            return replace(self, is_set=False).row(node)
        match kind:
            case "NAME" if node.word in (_TYPES if self.are_numbers else CONSTANTS) and node.word not in (
                *self.hidden,
                "e",
            ):
                return _TYPES.get(node.word) or _upright(node.word)
            case "NAME":
                return _name(node.word)
            case "NUMBER":
                return _number(node.word)
            case "comparison" | "combination" | "sign":
                return self._sign(node.word)
            case "relation":
                return self._relation(parts)
            case "sum" if self.are_numbers:
                return self._sum(parts)
            case "sets" | "sum":
                return "".join(map(self.row, parts))
            case "implication" | "conditional" if node.word.startswith("if"):
                otherwise = self._sign("else") + self.row(parts[2]) if parts[2:] else ""
                return rf"\text{{if }} {self._joined(parts[:2], 'then')}{otherwise}"
            case "iff" | "implication" | "arrow" | "disjunction" | "conjunction" | "intersection" | "of" | "given":
                return self._joined(parts, node.word.split()[0])
            case "range":
                return rf"\{{{self._small(parts[0])}, \dots, {self._small(parts[1])}\}}"
            case "declarations" | "binders":
                return self._joined(parts, ",")
            case "declaration":
                return " : ".join([self.row(parts[0]), *map(replace(self, is_set=True).row, parts[1:])])
            case "product":
                return self._product(parts)
            case "power":
                return self._power(*parts)
            case "negative":
                return f"-{self._round(parts[0]) if parts[0].kind == 'negative' else self._factor(parts[0], True)}"
            case "negation":
                return rf"\neg {self.row(parts[0]) if parts[0].kind in _ATOMS else self._round(parts[0])}"
            case "finite":
                return rf"\text{{finite }} {self.row(parts[0])}"
            case "quantified":
                types = replace(self, is_set=True)
                rest = [self._sign("," if p.kind == "binders" else ":") + types.row(p) for p in parts[2:-1]]
                pause = r"\allowbreak " * self.wraps
                return rf"\{parts[0].word} {self.row(parts[1])}{''.join(rest)}\colon\, {pause}{self.row(parts[-1])}"
            case "call":
                return self._call(node)
            case "binding_call":
                return self._binding(node)
            case "index" if average := _AVERAGES.get(self._own(parts[0])):
                return self._average(average, parts[1:])
            case "index":
                return self.row(parts[0]) + self._fenced(_SQUARE, self._joined(parts[1:], ","), node)
            case "tabulation":
                return self._fenced(_SQUARE, self._joined(parts, "for"), node)
            case "comprehension":
                return self._fenced(_CURLY, f"{self.row(parts[0])} : {self._joined(parts[1:], ',')}", node)
            case "typed_comprehension":
                return self._fenced(_CURLY, self._joined(parts, ":"), node)
            case "listed":
                return self._fenced(_CURLY, self._joined(parts, ","), node) if parts else r"\emptyset"
            case "bars":
                return self._fenced(_FENCES["abs"], self.row(parts[0]), node)
        return self._fenced(_ROUND, self._joined(parts, ","), node)
