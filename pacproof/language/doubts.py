"""Where factors side by side have two readings, and how to write each of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pacproof.language import spellings
from pacproof.language.brackets import Tokens, bracketed, grouped, token_at, whole_of, written
from pacproof.language.names import KEYWORDS, PROSE, Names
from pacproof.language.syntax import Node

_MAX_DOUBTS = 50  # in one product


class Doubt(NamedTuple):
    """`cause` is told at `place`, and its rewrites stand for `whole`."""

    place: Node
    whole: Node
    cause: str


@dataclass
class Reading:
    """Of one formula. It `is_print` once it has used a form that only print has, such as a product with no sign."""

    names: Names
    is_latex: bool
    splits: bool = False  # whether a run of letters may be a product
    is_print: bool = False
    doubts: list[Doubt] = field(default_factory=list)
    spelling: dict[str, str] = field(default_factory=dict)
    depth: int = 0

    def quoted(self, *parts: Tokens) -> str:
        return f"`{written([token for part in parts for token in part], KEYWORDS, self.spelling)}`"

    def doubt(self, tokens: Tokens, cause: str, place: Node | None = None) -> None:
        self.doubts.append(Doubt(place or tokens[0], whole_of(tokens), cause))


class Factor(NamedTuple):
    """`base` is how many of its tokens stand before its exponent. `name` is the base, if that is just a name."""

    tokens: Tokens
    base: int
    name: Node | None = None
    is_open: bool = False  # its exponent has no brackets, and so no clear end
    sign: Node | None = None  # the `*` or `/` before it


def joined(factors: Sequence[Factor]) -> Tokens:
    tokens = list(factors[0].tokens)
    for factor in factors[1:]:
        tokens += [factor.sign or token_at("*", factor.tokens[0]), *factor.tokens]
    return tokens


def judge_product(reading: Reading, factors: list[Factor], is_in_chain: bool) -> None:
    """Note the doubts about a product in which some factors stand side by side."""
    everything = joined(factors)
    known, unsigned = len(reading.doubts), [i for i, factor in enumerate(factors) if i and not factor.sign]
    for place in unsigned[:_MAX_DOUBTS]:
        left, right = factors[place - 1], factors[place]
        last = next((i for i in range(place, len(factors)) if factors[i].sign), len(factors))
        pair, after = joined([left, right]), joined(factors[last - 1 :])[len(factors[last - 1].tokens) :]
        gap = left.tokens[0].source.text[whole_of(left.tokens).end : right.tokens[0].start]
        is_apart = re.search(r"\\q?quad|\$|\\\\", gap) or (is_in_chain and re.search(r"\\[;\s]|~|\n", gap))
        if is_apart or _is_equation_number(gap, right) or any(_is_prose(factor) for factor in (left, right)):
            cause = f"an operator is missing before {whole_of(right.tokens).quoted}"
            reading.doubt(pair, f"{cause}; formulas are joined by `and`, and factors by `*`", right.tokens[0])
        elif len(left.tokens) == 1 and left.tokens[0].kind == "NUMBER" and (fault := _numeral(reading, factors, place)):
            reading.doubt(pair, fault)
        elif left.name and right.tokens[0].word != "(" and _is_operator(left.name, right):
            reading.doubt(pair, f"{left.name.quoted} may be a function: give it brackets, or write `*` after it")
        elif left.sign and left.sign.word == "/":
            top, under = joined(factors[: place - 1]), joined([left, *factors[place:last]])
            below = reading.quoted(top, [left.sign], bracketed(under), after)
            beside = joined([Factor(bracketed(joined(factors[:place])), 0), *factors[place:]])
            cause = f"{whole_of(everything).quoted} is ambiguous: write {below} or {reading.quoted(beside)}"
            reading.doubt(everything, cause, right.tokens[0])
        elif left.is_open and (not gap or left.tokens[left.base + 1].word == "-"):
            exponent = joined([Factor(left.tokens[left.base + 1 :], 0), *factors[place:last]])
            start = joined([*factors[: place - 1], left._replace(tokens=left.tokens[: left.base + 1])])
            rewrites = f"{reading.quoted(start, bracketed(exponent), after)} or {reading.quoted(everything)}"
            reading.doubt(everything, f"{whole_of(everything).quoted} is ambiguous: write {rewrites}", right.tokens[0])
        elif reading.is_latex and _may_be_call(reading.names, left, right) and not re.search(r"\\[,:;\s]", gap):
            cause = f"{whole_of(pair).quoted} may be a function's value or a product: for a product write"
            reading.doubt(pair, f"{cause} {reading.quoted(pair)}")
    if not reading.is_latex and len(reading.doubts) == known:
        first, second = factors[unsigned[0] - 1].tokens, factors[unsigned[0]].tokens
        cause = f"an operator is missing before {whole_of(second).quoted}; for a product write "
        is_run = first[-1].kind == second[0].kind == "NAME" and first[-1].end == second[0].start
        start_of = first if is_run or second[0].word == "(" else second
        reading.doubt(everything, cause + reading.quoted(everything), start_of[0])


def judge_token(reading: Reading, token: Node) -> None:
    """Note the doubt about a token that is several in print."""
    before = token.source.text[token.start - 1 : token.start]
    if token.text == "!=" and before.strip() and "\\" in token.source.text:
        reading.doubt([token], r"`!=` may end a factorial: write `! =` or `\ne`")
    elif before == "^" and re.fullmatch(r"\\?[A-Za-z]+_.+", token.text):
        reading.doubt([token], f"{token.quoted} is ambiguous: put the exponent in braces")
    elif (found := re.fullmatch(r"([2-9])e([-+])1", token.word)) and "\\" in token.source.text:
        number, sign = found.groups()
        rewrites = f"`({number}*10^{'(-1)' if sign == '-' else '1'})` or `{number}*e {sign} 1`"
        reading.doubt([token], f"{token.quoted} is ambiguous: write {rewrites}")


def _is_equation_number(gap: str, factor: Factor) -> bool:
    is_numeral = [token.kind for token in factor.tokens] == ["sign", "NUMBER", "sign"]
    return is_numeral and factor.tokens[0].text == "(" and bool(re.search(r"\\[;\s]|~", gap))


def _numeral(reading: Reading, factors: list[Factor], place: int) -> str | None:
    """What is wrong, if a number and what stands beside it may be one number."""
    (left,), right = factors[place - 1].tokens, factors[place].tokens
    if right[0].kind == "NUMBER":
        if len(right[0].word) == 3 and (left.word + right[0].word).isdigit() and len(right) == 1:
            return f"a number has no spaces: write `{left.word}{right[0].word}`"
        return f"an operator is missing between {left.quoted} and {right[0].quoted}"
    is_fraction = re.fullmatch(r"\d+ \( \d+ / \d+ \)", " ".join(token.word for token in [left, *right]))
    if not is_fraction or right[0].text.endswith("("):
        return None
    rewrites = [
        bracketed([left, token_at(sign, left), *right[1:-1]]) for sign in ("+*" if "\\" in right[0].text else "+")
    ]
    return f"{whole_of([left, *right]).quoted} is a mixed number: write {' or '.join(map(reading.quoted, rewrites))}"


def _may_be_call(names: Names, left: Factor, right: Factor) -> bool:
    """`p(1 - p)` is none: a function is not part of its own argument."""
    name, bracket = left.name, right.tokens[: right.base]
    if not name or not names.is_lone or name.word in names.numbers or bracket[0].text[-1] not in "([":
        return False
    if _is_power_beside_sum(left, right):
        return False
    return not any(
        token.word == name.word and (after.word != "*" or after.text[-1] not in "([")
        for token, after in pairwise(bracket)
    )


def _is_power_beside_sum(left: Factor, right: Factor) -> bool:
    """`m^k (1 - x)` is a product. `f^2(1 - x)`, `f^{-k}(1 - x)` and the measure `D^m(A)` may not be."""
    exponent, inside = left.tokens[left.base + 1 :], grouped(right.tokens[1 : right.base - 1])
    is_symbolic = any(token.kind == "NAME" for token in exponent) and "-" not in (token.word for token in exponent[:2])
    return is_symbolic and any(item.word in ("+", "-") for item in inside[1:])


def _is_prose(factor: Factor) -> bool:
    name = factor.name
    return bool(name and (name.word in PROSE or re.match(r"\\text\{( |.* \})", name.text)))


def _is_operator(name: Node, right: Factor) -> bool:
    r"""Whether `\operatorname{tr} A` or `\mathbb{E} X` is meant."""
    if name.text.startswith(("\\operatorname", "\\mathbb", "\\Pr", "\\max", "\\min", "\\ln", "\\exp", "log")):
        return True
    if name.word.lower() in (*spellings.FOREIGN_FUNCTIONS, "var") and not name.text.startswith("\\mathit"):
        return True
    return bool(right.name and re.fullmatch(r"\\(mathrm|text)\{\w\w+\}", name.text))
