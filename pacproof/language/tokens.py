"""Cuts a text into tokens, each in its plain spelling."""

import re
import unicodedata
from collections.abc import Iterator

from pacproof.language import spellings
from pacproof.language.limits import MAX_BRACKETS, MAX_DIGITS, MAX_EXPONENT
from pacproof.language.mistakes import suggestion, unknown_sign
from pacproof.language.syntax import COMMENT, IN_LINE, Node, Source

_PLAIN_SIGNS = ("<=", ">=", "!=", "->", "..", *"<>=~+-*/^()[]{}|,:")
_SIGNS = {sign: [sign] for sign in _PLAIN_SIGNS} | spellings.SIGNS
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_UNLIKE_COMMANDS = sorted(
    (s for s in (*_SIGNS, spellings.BASE) if not re.fullmatch(r"\\[A-Za-z]*", s)), key=len, reverse=True
)
_LETTER = rf"[^\W{spellings.SUPERSCRIPTS}½¼]"

TOKEN = re.compile(
    rf"""(?P<space>[\s\ufeff\u200b]+)
      | (?P<comment>{COMMENT.pattern})
      | (?P<NUMBER>(?:[0-9]+(?:_[0-9]{{3}})*(?:\.(?!\.)[0-9]*)?|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?)
      | (?P<STRING>"{IN_LINE}*?")
      | (?P<superscript>[{spellings.SUPERSCRIPTS}]+)
      | (?P<styled>\\(?:{"|".join(spellings.FONTS)})\{{\ *[A-Za-z][A-Za-z0-9]*\ *\}})
      | (?P<delimiter>\\[)\]])
      | (?P<subscripted>(?!\\log_)\\[A-Za-z]+_(?:[A-Za-z0-9]+|\{{[A-Za-z0-9]+\}})'*)
      | (?P<sign>{"|".join(map(re.escape, _UNLIKE_COMMANDS))}|\\[A-Za-z]*)
      | (?P<NAME>(?!\d){_LETTER}+(?:(?<=_)\{{[A-Za-z0-9]+\}})?(?:\.[A-Za-z][A-Za-z0-9_]*)*'*)
      | (?P<unknown>.)""",
    re.VERBOSE,
)


def tokens(source: Source) -> list[Node]:
    """Every word has the kind NAME here, and a sign the kind "sign"."""
    found = list(_with_bracketed_arguments(list(_with_plain_brackets(_scan(source)))))
    _refuse_decimal_commas(found)
    return found


def plain_spelling(name: str, text: str) -> str:
    """The tokens of an option's value, with a space between them: `2⁶⁴` is `2 ^ 64`."""
    return " ".join(token.word for token in tokens(Source(name, text)))


def _token(word: str, place: Node) -> Node:
    kind = "NAME" if word[0].isalpha() else "NUMBER" if word[0].isdigit() else "sign"
    return Node(kind, word, place.source, place.start, place.end)


def _scan(source: Source) -> Iterator[Node]:
    for match in TOKEN.finditer(source.text):
        if match.lastgroup in ("space", "comment"):
            continue
        token = Node(match.lastgroup or "", match[0], source, *match.span())
        if token.word in "/%" and _looks_like_comment(token):
            raise token.error("a comment starts with `#`")
        match token.kind:
            case "NAME" | "subscripted":
                yield _name(token)
            case "styled":
                yield _token(token.word[:-1].partition("{")[2].strip(), token)
            case "delimiter":
                raise token.error(f"leave out {token.quoted} and its partner, or put the formula between `$` signs")
            case "NUMBER":
                token.word = token.word.replace("−", "-").replace("_", "")
                _refuse_huge(token)
                yield token
            case "STRING":
                yield token
            case "superscript":
                exponent = re.findall(r"\d+|.", spellings.lowered(token.word).replace("−", "-"))
                for word in ["^", *exponent] if len(exponent) == 1 else ["^", "(", *exponent, ")"]:
                    _refuse_huge(_token(word, token))
                    yield _token(word, token)
            case "sign" if token.word in (*spellings.TWO_GROUPS, spellings.BASE):
                yield token
            case "sign" if token.word in _SIGNS:
                yield from (_token(word, token) for word in _SIGNS[token.word])
            case "sign":
                raise token.error(f"pacproof does not read {token.quoted}{suggestion(token.word, _SIGNS)}")
            case _:
                raise token.error(unknown_sign(token.word))


def _looks_like_comment(sign: Node) -> bool:
    return sign.source.text.startswith(("//", "/*"), sign.start) or (sign.word == "%" and sign.position.column == 1)


def _name(token: Node) -> Node:
    """Refuse what looks like more than a name, rather than take it for an unknown number."""
    word = spellings.plain_name(token.word)
    if not token.word.isascii():
        for letter in token.word:
            if not letter.isascii() and unicodedata.decomposition(letter).startswith(("<super>", "<fraction>")):
                raise token.error(unknown_sign(letter))
        if len(factors := spellings.factors(token.word)) > 1:
            raise token.error(f"{token.quoted} is ambiguous: write `{'*'.join(factors)}`, or `{word}` for one name")
    if not re.fullmatch(r"(?!\d)[\w.]+'*", word):
        raise token.error(f"pacproof does not read {token.quoted}")
    return Node("NAME", word, token.source, token.start, token.end)


def _refuse_huge(number: Node) -> None:
    digits, _, exponent = number.word.lower().partition("e")
    if len(digits.replace(".", "")) > MAX_DIGITS:
        raise number.error(f"this number has more than {MAX_DIGITS:,} digits, which is the limit")
    if exponent and (len(exponent) > MAX_DIGITS or abs(int(exponent)) > MAX_EXPONENT):
        raise number.error(f"the exponent of {number.quoted} is past the limit of {MAX_EXPONENT:,}")


def _with_plain_brackets(scanned: Iterator[Node]) -> Iterator[Node]:
    r"""Match the brackets, and write LaTeX's groups with round ones: `\frac{a}{b}` is `((a)/(b))`."""
    opened: list[tuple[Node, str]] = []  # with what each will be closed
    previous = ""
    fraction: Node | None = None  # one that still lacks a group
    ending = ""
    for token in scanned:
        word = token.word
        if fraction:
            if word != "{":
                break
            opened.append((token, ending))
            fraction = None
            yield _token("(", token)
        elif word == spellings.BASE:
            yield from (_token(sign, token) for sign in ("log", "["))
        elif previous == spellings.BASE and word == "{":
            opened.append((token, "]"))
        elif previous == spellings.BASE:
            if token.kind not in ("NAME", "NUMBER"):
                raise token.error(r"a base is missing, as in \log_{b}(x)")
            yield from (token, _token("]", token))
        elif word in spellings.TWO_GROUPS:
            start, between = spellings.TWO_GROUPS[word]
            fraction, ending = token, f") {between}"
            yield from (_token(sign, token) for sign in start.split())
        elif word in _CLOSING:
            group = word == "{" and previous in ("^", "sqrt", "ln", "exp", "log2", "log10", "log", "min", "max")
            opened.append((token, ")" if group else _CLOSING[word]))
            yield _token("(", token) if group else token
        elif word in _CLOSING.values():
            if not opened:
                raise token.error(f"{token.quoted} closes no bracket")
            opening, closing = opened.pop()
            if _CLOSING[opening.word] != word:
                raise opening.error(f"{opening.quoted} is closed by {token.quoted} on line {token.position.line}")
            if closing in (") /", ") ,"):
                fraction, ending = token, ") )"
            yield from (_token(sign, token) for sign in closing.split())
        else:
            yield token
        if len(opened) > MAX_BRACKETS:
            raise token.error(f"brackets are nested more than {MAX_BRACKETS} deep, which is the limit")
        previous = word
    if previous == spellings.BASE:
        raise token.error(r"a base is missing, as in \log_{b}(x)")
    if fraction:
        raise fraction.error(r"this needs two groups in braces, as in \frac{a}{b} and \binom{n}{k}")
    if opened:
        raise opened[-1][0].error(f"{opened[-1][0].quoted} is never closed")


def _may_go_without_brackets(token: Node) -> bool:
    if token.word == "]":
        return token.text != "]"  # it ends the base of a logarithm
    return token.word in ("ln", "log", "log2", "log10", "exp", "sqrt") and token.text[0] in "\\√"


def _with_bracketed_arguments(found: list[Node]) -> Iterator[Node]:
    r"""`\ln x`, `\ln|H|` and `√2` need no brackets, unless what follows could be more of the argument: `\ln x/2`."""
    last = -1
    for place, token in enumerate(found):
        yield token
        if place == last:
            yield _token(")", token)
        elif _may_go_without_brackets(token):
            words = [following.word for following in found[place + 1 : place + 5]] + [""] * 4
            size = 3 if words[0] == words[2] == "|" else 1
            if words[size // 2][:1].isalnum() and words[size] not in ("^", "*", "/", "(", "[", "{"):
                last = place + size
                yield _token("(", found[place + 1])


def _refuse_decimal_commas(found: list[Node]) -> None:
    """`max(0,5)` has two arguments, but neither `0,05` nor a `0,5` outside all brackets is a list."""
    depth = 0
    for whole, comma, rest in zip(found, found[1:], found[2:], strict=False):
        depth += (whole.word in _CLOSING) - (whole.word in _CLOSING.values())
        touching = comma.word == "," and whole.end + 1 == rest.start and whole.word.isdigit() and rest.kind == "NUMBER"
        if touching and (not depth or re.match("0[0-9]", rest.word)):
            thousands = f", `{whole.word}{rest.word}` for thousands" if len(rest.word) == 3 and int(whole.word) else ""
            raise whole.error(
                f"`{whole.word},{rest.word}` is ambiguous: write `{whole.word}.{rest.word}` for a decimal{thousands},"
                " or put a space after a comma that parts two items"
            )
