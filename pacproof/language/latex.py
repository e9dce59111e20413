r"""Reads a formula as it is printed, into plain tokens: `2m\ln\frac{1}{\delta}` is `2*m*ln(1/delta)`.

What has two readings becomes a `Doubt`, and reading goes on, so that all are told at once. A formula with no LaTeX
in it is read here only to explain a mistake: then each product with no sign is a doubt too.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from pacproof.language import spellings
from pacproof.language.brackets import (
    CLOSING,
    Group,
    Item,
    Tokens,
    as_arguments,
    as_operand,
    bracketed,
    flat,
    token_at,
    whole_of,
)
from pacproof.language.doubts import Factor, Reading, joined, judge_product, judge_token
from pacproof.language.limits import MAX_BRACKETS
from pacproof.language.mistakes import unknown_sign
from pacproof.language.names import (
    CONNECTIVES,
    KEYWORDS,
    NUMERIC_FUNCTIONS,
    OPEN_FUNCTIONS,
    greek_factors,
    is_function,
    is_numeric,
    letters_of,
)
from pacproof.language.syntax import Node

_BARS = ("|", "‖")
_ORDERS = ("<", "<=", "=", "!=", ">=", ">")
_OF_SETS = ("in", "subset", "union", "inter", "minus", "xor", "meets", "misses", "|")
_AVERAGES = ("Pr", "E", "Var")
_LEFT, _RIGHT = re.compile(r"\\(left|l[vV]ert|[bB]igg?l)"), re.compile(r"\\(right|r[vV]ert|[bB]igg?r|mid)")


def transcribed(reading: Reading, items: Sequence[Item]) -> Tokens:
    return _Row(reading, items).tokens()


class _Row:
    """What stands between two brackets, or a whole formula."""

    def __init__(self, reading: Reading, items: Sequence[Item], opening: str = "") -> None:
        self.reading, self.names, self.opening = reading, reading.names, opening
        self.bars: list[str] = []  # those that are open
        self.previous = ""
        self.ahead: list[Item] = []  # the next is the last
        for place, item in enumerate(items):
            self.ahead += self._split(item, items[max(place - 1, 0)].word, items[min(place + 1, len(items) - 1)].word)
        self.ahead.reverse()

    def _split(self, item: Item, before: str, after: str) -> Sequence[Item]:
        reading = self.reading
        if isinstance(item, Group):
            return [item]
        if self.names.is_lone and reading.is_latex and item.text in ("\\", "~") and self.opening != "[":
            return []  # a space
        if self.names.is_lone and reading.is_latex:
            judge_token(reading, item)
        if item.kind != "NAME":
            return [item]
        pieces = greek_factors(item)
        if reading.splits:
            pieces = [letter for piece in pieces for letter in self._letters(piece, before, after)]
        for piece in pieces:
            is_name = piece.word.lower() not in KEYWORDS and not is_function(piece.word)
            if len(piece.word) > 1 and (is_name or piece.text == f"\\{piece.word}"):
                reading.spelling.setdefault(piece.word, piece.text)
        return pieces

    def _letters(self, name: Node, before: str, after: str) -> Tokens:
        text, letters = name.text, letters_of(name, self.names)
        is_run = letters is None or (len(letters) > 1 and before == "^")
        # TeX takes one character for a subscript, and `n2^n` may be n times a power.
        has_long_end = re.search(r"(?<!\\)_(?![0-9]+'*$)[A-Za-z0-9]\w", text) or (
            after == "^" and re.fullmatch(r"[A-Za-z]+\d+", text)
        )
        if (is_run and after != "(") or (has_long_end and self.names.is_lone and name.word not in self.names.whole):
            one = rf"`\mathit{{{name.word}}}` for one name".replace("_", r"\_")
            self.reading.doubt([name], f"{name.quoted} is ambiguous: write {one}, or put spaces between factors")
        return letters or [name]

    def _word(self, skip: int = 0) -> str:
        return self.ahead[-1 - skip].word if len(self.ahead) > skip else ""

    def _next(self) -> Node:
        """The next token, which may be an opening bracket."""
        item = self.ahead[-1]
        return item.opening if isinstance(item, Group) else item

    def _take(self) -> Node:
        token = self._next()
        self.previous = self.ahead.pop().word
        return token

    def _group(self, *openings: str) -> Group | None:
        if not self.ahead or not isinstance(group := self.ahead[-1], Group) or group.word not in openings:
            return None
        self._take()
        return group

    def _inside(self, group: Group, opening: str = "") -> Tokens:
        for place, item in enumerate(group.items):
            if isinstance(item, Node) and item.word in spellings.BETWEEN_GROUPS and group.word == "{":
                top = Group(group.opening, group.items[:place], item)
                bottom = Group(item, group.items[place + 1 :], group.closing)
                return self._stacked(spellings.BETWEEN_GROUPS[item.word], group.opening, top, bottom)
        return _Row(self.reading, group.items, opening).tokens()

    def _kept(self, group: Group) -> Tokens:
        opening = group.opening
        if CLOSING[group.word] != group.closing.word:
            raise opening.error(f"{opening.quoted} is closed by {group.closing.quoted}")
        return [opening, *self._inside(group, group.word), group.closing]

    def tokens(self) -> Tokens:
        """Up to the end, or to the bar that closes an open one."""
        found: Tokens = []
        while self.ahead:
            if self._word() == "in" and self._interval(found):
                continue
            if self._starts_factor():
                found += self._product()
                if self.bars and self._word() == self.bars[-1]:
                    break
                if self._word() == "|" or (self._word() == "Delta" and not self._goes_on()):
                    found.append(self._take())
            elif (token := self._take()).kind == "command":
                raise token.error(unknown_sign(token.word))
            else:
                found.append(token)
        return found

    def _interval(self, found: Tokens) -> bool:
        """Write `a, b in (0, 1]` as comparisons, in place of those names."""
        ends = self.ahead[-2] if len(self.ahead) > 1 else None
        if not isinstance(ends, Group) or ends.word == "{" or ends.words.count(",") != 1 or not self.reading.is_latex:
            return False
        comma = ends.words.index(",")
        sides = [ends.items[:comma], ends.items[comma + 1 :]]
        listed = list(
            takewhile(lambda t: t.word == "," or (t.kind == "NAME" and t.word not in KEYWORDS), reversed(found))
        )
        listed = listed[: len(listed) - 1 + len(listed) % 2] if listed else []
        before = found[-len(listed) - 1].word if len(found) > len(listed) else ","
        if len(listed) > 1 and before not in (",", "and", "assume", "implies", "show", "have"):
            listed, before = listed[:-2], ","  # the first name ends another formula
        has_number = any(token.kind == "NUMBER" for token in flat(ends.items))
        is_tuple = ends.word + ends.closing.word == "()" and not (has_number or self.names.is_lone)
        if not listed or before not in (",", "and", "assume", "implies", "show", "have") or is_tuple or not all(sides):
            return False
        if any(token.word in ("..", "{", "real", "nat", "int") for token in ends.items) and not self.names.is_lone:
            return False
        del found[-len(listed) :], self.ahead[-2:]
        for place, name in enumerate(listed[::-2]):
            found += [token_at("and", name)] * bool(place)
            if [item.word for item in sides[0]] != ["-", "∞"]:
                low = [token_at(token.word, name) for token in transcribed(self.reading, sides[0])]
                found += [*low, token_at("<" if ends.word == "(" else "<=", name)]
            found.append(name)
            if [item.word for item in sides[1]] not in (["∞"], ["+", "∞"]):
                high = [token_at(token.word, ends.closing) for token in transcribed(self.reading, sides[1])]
                found += [token_at("<" if ends.closing.word == ")" else "<=", ends.closing), *high]
        return True

    def _starts_factor(self) -> bool:
        if not self.ahead:
            return False
        token = self._next()
        if token.kind == "NAME":
            is_styled = token.text.startswith(("\\mathit", "\\operatorname")) and token.word.lower() not in CONNECTIVES
            return token.word.lower() not in KEYWORDS or is_styled or self._word(1) == "^"
        opens = (*CLOSING, *_BARS, *spellings.TWO_GROUPS, spellings.BASE)
        return token.kind in ("NUMBER", "limits") or token.word in opens

    def _goes_on(self) -> bool:
        """Whether another factor stands beside the last one."""
        if not self._starts_factor():
            return False
        token = self._next()
        if token.word in _BARS and not _LEFT.match(token.text):
            has_partner = any(item.word == token.word for item in islice(reversed(self.ahead), 1, None))
            is_closing = self.bars[-1:] == [token.word] or _RIGHT.match(token.text)
            return has_partner and not is_closing and self.opening != "{"
        if token.word in spellings.INFIX_WORDS:
            operand = flat(self.ahead[-2:-1]) if self._word(1) in "({" or self._word(1).isalnum() else ()
            is_number = self._word(1) in KEYWORDS or is_numeric(operand, self.names.numbers)
            return self.names.is_lone or (token.word in self.names.numbers and is_number)
        return True

    def _product(self, first: Factor | None = None) -> Tokens:
        before = self.previous
        factors, rest = [first or self._factor()], list[Node]()
        while self._word() in ("*", "/") or self._goes_on():
            sign = self._take() if self._word() in ("*", "/") else None
            minus = self._minus()
            if not self._starts_factor():
                rest = [*filter(None, [sign]), *minus]
                break
            factor = self._factor()
            factors.append(factor._replace(tokens=minus + factor.tokens, base=len(minus) + factor.base, sign=sign))
        if any(not factor.sign for factor in factors[1:]):
            self.reading.is_print = True
            if not first:
                judge_product(self.reading, factors, before in _ORDERS and self._word() in _ORDERS)
        return joined(factors) + rest

    def _minus(self) -> Tokens:
        signs = []
        while self._word() == "-":
            signs.append(self._take())
        return signs

    def _factor(self, is_exponent: bool = False) -> Factor:
        reading, first = self.reading, self._next()
        reading.depth += 1
        if reading.depth > MAX_BRACKETS + 10:
            raise first.error(f"this is nested more than {MAX_BRACKETS} deep, which is the limit")
        tokens, is_number = self._base(is_exponent)
        while self._applies(is_number, tokens) and (group := self._group("(", "[")):
            tokens += self._kept(group)
        if self._word() == "%" and tokens[0].kind == "NUMBER":
            tokens = bracketed([*tokens, token_at("/", sign := self._take()), token_at("100", sign)])
        if self._word() == "!" and reading.is_latex and not is_exponent:
            tokens = [token_at("factorial", first), *as_arguments(tokens, first, self._take())]
        factor = Factor(tokens, len(tokens), first if tokens == [first] and first.kind == "NAME" else None)
        if self._word() == "^":
            is_index = self._is_index(factor)
            exponent, is_open = self._exponent()
            if is_index:
                power = reading.quoted(tokens, exponent)
                cause = f"{whole_of(tokens + exponent).quoted} may be an index: give it a name, or for a power write"
                reading.doubt(tokens + exponent, f"{cause} {power}")
            if factor.name and "'" not in first.word and (subscript := self._late_subscript(exponent)):
                factor = factor._replace(name=(name := replace(first, word=first.word + subscript.word)))
                tokens, exponent = [name], [*exponent[:-1], replace(exponent[-1], end=subscript.end)]
            is_logarithm = first.word.startswith(("ln", "log", "\\log")) and tokens[-1].text.endswith((")", "}"))
            if is_logarithm and self.names.is_lone and reading.is_latex and exponent[-1].kind != "NUMBER":
                start = [token.word for token in tokens].index("(")
                rewrites = reading.quoted(tokens[:start], bracketed(tokens[start:] + exponent))
                rewrites += f" or {reading.quoted(bracketed(tokens), exponent)}"
                reading.doubt(tokens + exponent, f"{whole_of(tokens + exponent).quoted} is ambiguous: write {rewrites}")
            factor = factor._replace(tokens=tokens + exponent, is_open=is_open)
        reading.depth -= 1
        return factor

    def _is_index(self, factor: Factor) -> bool:
        """Whether the exponent that comes next is one such as that of `w^{(t)}`."""
        if not (factor.name and factor.name.word != "e" and self.names.is_lone and self._word(1) == "{"):
            return False
        words = [token.word for token in flat(self.ahead[-2:-1])]
        return len(words) == 5 and words[1] == "("

    def _late_subscript(self, exponent: Tokens) -> Node | None:
        r"""`\sigma^2_n` prints as `\sigma_n^2` does."""
        if not (self.reading.is_latex and re.fullmatch(r"_[A-Za-z0-9]+", self._word())):
            return None
        is_whole = len(self._word()) == 2 or self._next().text.endswith("}")
        return self._take() if is_whole and exponent[-1].end == self._next().start else None

    def _applies(self, is_number: bool, tokens: Tokens) -> bool:
        """Whether a bracket follows that holds arguments or an index."""
        if not self.ahead or not isinstance(group := self.ahead[-1], Group) or group.word == "{":
            return False
        if not is_number or "," in group.words:
            return True
        return group.word == "[" and len(group.items) == 1 and not self.names.is_lone and tokens[0].kind == "NAME"

    def _exponent(self) -> tuple[Tokens, bool]:
        """With its `^`, and whether its end is open to doubt."""
        tokens = [self._take(), *self._minus()]
        if len(tokens) == 1 and self._word(1) != "^" and (group := self._group("{")):
            inside = as_operand(self._inside(group), group.opening, group.closing)
            return [*tokens, *inside[:-1], replace(inside[-1], end=group.closing.end)], False
        if not (self._starts_factor() or (self.ahead and self._next().kind == "NAME")):
            return tokens, False
        if isinstance(item := self.ahead[-1], Group) and item.word == "{":
            self.ahead[-1] = Group(token_at("(", item.opening), item.items, token_at(")", item.closing))
        exponent = self._factor(is_exponent=True).tokens
        is_typed = tokens[0].text in ("^", "**") and exponent[0].word != "("
        return tokens + exponent, is_typed and (
            len(tokens) > 1 or not self.reading.is_latex or exponent[0].word[1:].isdigit()
        )

    def _base(self, is_exponent: bool) -> tuple[Tokens, bool]:
        """A factor without its exponent, and whether it is a number, so that a bracket after it is another factor."""
        names, before = self.names, self.previous
        if group := self._group(*CLOSING):
            tokens = self._bracket(group, before)
            return tokens, names.is_lone or is_numeric(tokens, names.numbers)
        token = self._take()
        word = token.word
        if word in _BARS:
            self.bars.append(word)
            inside = self.tokens()
            self.bars.pop()
            if self._word() != word:
                return [token, *inside], True
            last = self._take()
            if word == "‖" and self._word() == "_2":  # the Euclidean norm is the only one
                last = self._take()
            return [token, *inside, last] if word == "|" else [
                token_at("norm", token),
                *bracketed(inside, token, last),
            ], True
        if word in spellings.TWO_GROUPS:
            top = self._argument(token)
            tokens = self._stacked(spellings.TWO_GROUPS[word], token, top, self._argument(token))
            numerator = takewhile(lambda part: part.start < top.closing.end, tokens)
            return tokens, names.is_lone or tokens[0].word != "(" or is_numeric(numerator, names.numbers)
        if token.kind == "limits":
            return self._with_limits(token), True
        if word == spellings.BASE or (word in OPEN_FUNCTIONS and word not in names.numbers):
            return self._function(token), True
        if word in ("min", "max") and (group := self._group("{")):
            return [token, *bracketed(self._inside(group), group.opening, group.closing)], True
        if is_function(word) and word not in names.numbers and self._word() in ("(", "["):
            return self._call(token), names.is_lone or word in NUMERIC_FUNCTIONS
        if self.reading.is_latex and token.kind == "NAME" and self._is_stray_subscript(token):
            raise token.error("a subscript comes right after a name and has only letters and digits, as in `x_{n}^2`")
        if token.kind == "NUMBER" or word in names.numbers:
            return [token], True
        if word in spellings.FOREIGN_FUNCTIONS or re.match(r"log_?[0-9]|log_", word):
            return [token], False
        is_plain = word in spellings.LETTERS and word != "P" if not self.reading.is_latex else word not in names.whole
        return [token], names.is_lone and (is_plain or (is_exponent and self.reading.is_latex))

    def _is_stray_subscript(self, name: Node) -> bool:
        """As in `(x)_+` and `x_{n+1}`, where the `_` would else be a name, or the end of one."""
        if name.text.startswith("_"):
            return bool(re.fullmatch(r"[\w)\]}|]", name.source.text[name.start - 1 : name.start]))
        return name.text.endswith("_") and self._word() == "{"

    def _call(self, head: Node) -> Tokens:
        group = self._group("(", "[")
        assert group
        if head.word == "kl":
            items = [
                token_at(",", item) if isinstance(item, Node) and item.word == "‖" else item for item in group.items
            ]
            group = group._replace(items=items)
        tokens = [head, *self._kept(group)]
        if group.word == "[" and (arguments := self._group("(")):
            tokens += self._kept(arguments)
        return tokens

    def _bracket(self, group: Group, before: str) -> Tokens:
        words, ends = group.words, (group.opening, group.closing)
        if group.word == "{" and not spellings.BETWEEN_GROUPS.keys().isdisjoint(words):
            return self._inside(group)
        if group.word == "{" and words.count(",") == 2 and ", .. ," in " ".join(words):
            tokens = [token for token in self._inside(group) if token.word != "," or token not in group.items]
            if before != "in" or self._word() in ("*", "^"):
                return bracketed(tokens, *ends)
            return [*tokens[:-1], replace(tokens[-1], end=group.closing.end)]
        is_term = bool(words) and {",", ":", "for"}.isdisjoint(words) and CLOSING[group.word] == group.closing.word
        if group.word == "[" and is_term and self.reading.is_latex:
            return bracketed(self._inside(group), *ends)
        is_set = before in _OF_SETS or self._word() in _OF_SETS or words.count("|") % 2
        if group.word == "{" and is_term and self.names.is_lone and self.reading.is_latex and not is_set:
            tokens = as_operand(self._inside(group), *ends)
            is_loose = not {"+", "-", "/"}.isdisjoint(words) or (
                self._word() == "^" and tokens[0].start == ends[0].start
            )
            if is_loose and group.opening.text == "{":
                cause = f"braces are not printed: for a bracket write {self.reading.quoted(tokens)}"
                self.reading.doubt([*ends], cause)
            return tokens
        return self._kept(group)

    def _argument(self, command: Node) -> Group:
        r"""As TeX takes it: a group, or else one character or command, as in `\frac12`."""
        if group := self._group("{"):
            return group
        token = self._take() if self.ahead else command
        if len(token.word) > 1 and re.fullmatch(r"[0-9]+|[A-Za-z]+", token.text):
            self.ahead.append(token_at(token.word[1:], replace(token, start=token.start + 1)))
            token = token_at(token.word[0], replace(token, end=token.start + 1))
        if token.kind not in ("NAME", "NUMBER") or (token.text[0] != "\\" and len(token.text) > 1):
            raise command.error(r"this needs two groups in braces, as in \frac{a}{b} and \binom{n}{k}")
        return Group(token, [token], token)

    def _stacked(self, kind: str, first: Node, top: Group, bottom: Group) -> Tokens:
        above, below = (self._inside(group) for group in (top, bottom))
        if kind == "binomial":
            parts = [
                as_operand(part, first, first) if "," in group.words else part
                for part, group in ((above, top), (below, bottom))
            ]
            return [
                token_at(kind, first),
                *bracketed([*parts[0], token_at(",", top.closing), *parts[1]], first, bottom.closing),
            ]
        is_product = all(word[:1].isalnum() or word in "*^({" for word in top.words) and KEYWORDS.isdisjoint(top.words)
        above = above if is_product and above else as_operand(above, top.opening, top.closing)
        below = as_operand(below, bottom.opening, bottom.closing)
        return bracketed([*above, token_at("/", bottom.opening), *below], first, bottom.closing)

    def _function(self, token: Node) -> Tokens:
        r"""`\ln x`, `\log_b^2(x)`, `\sqrt[3]{x}`."""
        reading, head, power = self.reading, [token], list[Node]()
        if token.word == spellings.BASE:
            head = [token_at("log", token), token_at("[", token), *self._log_base(token)]
        elif token.word == "log" and (group := self._group("[")):
            head += self._kept(group)
        elif token.word == "sqrt" and (self._word(1) == "{" or token.text == "\\sqrt") and (group := self._group("[")):
            radicand, degree = self._argument(token), as_operand(self._inside(group), group.opening, group.closing)
            root = bracketed([token_at("1", token), token_at("/", token), *degree])
            inside = as_operand(self._inside(radicand), radicand.opening, radicand.closing)
            return bracketed([*inside, token_at("^", token), *root], token, radicand.closing)
        if self._word() == "^":
            power, _ = self._exponent()
        is_command = token.text[0] in "\\√"
        if not self._starts_factor() or (self._word() in _BARS and not is_command):
            if is_command and self.names.is_lone:
                reading.doubt([token], f"the argument of {token.quoted} needs brackets")
            return head + power
        if group := self._group(*CLOSING):
            tokens = head + as_arguments(self._inside(group), group.opening, group.closing)
            has_base = len(head) > 1 or "," in group.words
        else:
            tokens, has_base = self._open_argument(token, head, power), len(head) > 1
        if token.word == "log" and not has_base:
            if is_command:
                reading.doubt([token], rf"{token.quoted} to which base? Write `\ln` for base e, or `\log_{{2}}`")
            else:
                natural, binary = (
                    reading.quoted([token_at(word, token)], tokens[1:], power) for word in ("ln", "log2")
                )
                reading.doubt(tokens, f"{token.quoted} to which base? Write {natural} for base e, or {binary}")
        if not power:
            return tokens
        reading.is_print = True
        if re.match(r"(\^|\*\*)\{?\s*[-−(]|[⁻⁽]", token.source.text[power[0].start : power[0].start + 9]):
            reading.doubt(
                tokens, f"{whole_of([*head, *power]).quoted} may be an inverse or a repeated function: write it out"
            )
        elif not reading.is_latex and group and token.word != "log":
            reading.doubt(tokens, f"a power follows the argument: write {reading.quoted(tokens, power)}")
        return bracketed(tokens + power, token, tokens[-1])

    def _log_base(self, token: Node) -> Tokens:
        if group := self._group("{"):
            return [*self._inside(group), token_at("]", group.closing)]
        if not self.ahead or self._next().kind not in ("NAME", "NUMBER"):
            raise (self._next() if self.ahead else token).error(r"a base is missing, as in \log_{b}(x)")
        base = self._take()
        return [base, token_at("]", base)]

    def _open_argument(self, token: Node, head: Tokens, power: Tokens) -> Tokens:
        r"""One factor, unless what follows could be more of the argument, as in `\ln x/2`."""
        reading, is_fraction = self.reading, spellings.TWO_GROUPS.get(self._word()) == "/"
        first = Factor(base := self._base(False)[0], len(base)) if is_fraction else self._factor()
        tokens, is_plain = first.tokens, len(first.tokens) == 1
        reading.is_print |= not (is_plain or is_fraction) and not (len(tokens) == 3 and tokens[0].word == "|")
        is_tex = token.text == "\\sqrt" and is_plain and (len(tokens[0].text) == 1 or tokens[0].text[0] == "\\")
        is_next = self._word() in (*OPEN_FUNCTIONS[:-1], spellings.BASE) and token.word != "sqrt"
        goes_on = (self._word() in ("*", "/") and not is_fraction) or (self._goes_on() and not is_next)
        whole = self._product(first) if goes_on and not is_tex else tokens
        called = head + as_arguments(whole, whole[0], whole_of(whole))
        cause = f"the argument of {token.quoted} needs brackets: write {reading.quoted(called, power)}"
        if len(whole) > first.base:
            short = as_arguments(whole[: first.base], token, token)
            has_power = whole[first.base].word == "^"
            other = bracketed(head + short + power) if power or has_power else head + short
            reading.doubt(called, f"{cause} or {reading.quoted(other, whole[first.base :])}")
        elif not reading.is_latex and token.text != "√" and token.word != "log":
            reading.doubt(called, cause)
        return called

    def _with_limits(self, token: Node) -> Tokens:
        r"""`\sum_{i=1}^m`, `\max_{g \in H}` and `\Pr_{S \sim D^m}`. A sum's term is one product."""
        reading, head, below = self.reading, token_at(token.word, token), self._argument(token)
        reading.is_print = True
        limits = self._inside(below, "[")
        if head.word in _AVERAGES:
            if not (group := self._group(*CLOSING)):
                raise token.error(f"what follows {token.quoted} needs brackets")
            draws = [token_at("[", below.opening), *limits, token_at("]", below.closing)]
            return [head, *draws, *bracketed(self._inside(group), group.opening, group.closing)]
        if below.words[1:2] == ["="] and self._word() == "^":
            top = self._exponent()[0][1:]
            limits = [limits[0], token_at("in", limits[1]), *limits[2:], token_at("..", limits[1]), *top]
        elif "in" not in below.words and (head.word in ("sum", "prod") or below.words[1:2] == ["="]):
            raise token.error(rf"give its range, as in {token.text}{{i=1}}^{{m}} or {token.text}{{x \in A}}")
        if not self._starts_factor():
            raise token.error(f"the term of {token.quoted} needs brackets")
        term = self._product()
        if self.names.is_lone and limits:
            self._judge_index(limits[0], term)
        return [head, *bracketed([*limits, token_at(":", below.closing), *term], below.opening, whole_of(term))]

    def _judge_index(self, index: Node, term: Tokens) -> None:
        """Where names are not declared, `x_i`, and an i after the sum, would be numbers that do not vary with i."""
        for token in term:
            if token.kind == "NAME" and index.word in token.word.split("_")[1:]:
                self.reading.doubt([token], f"{token.quoted} is one name, and does not vary with {index.quoted}")
        rest = flat(takewhile(lambda item: item.word not in (*_ORDERS, *KEYWORDS, ","), reversed(self.ahead)))
        for token in takewhile(lambda token: token.kind != "limits", rest):
            if token.word == index.word:
                self.reading.doubt([token], f"{token.quoted} stands after its sum's term: put that term in brackets")
