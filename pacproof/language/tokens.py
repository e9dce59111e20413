"""Cuts a text into tokens, each in its plain spelling."""

import re
import unicodedata
from collections.abc import Iterator

from pacproof.language import spellings
from pacproof.language.brackets import CLOSING, token_at
from pacproof.language.limits import MAX_DIGITS, MAX_EXPONENT
from pacproof.language.mistakes import suggestion, unknown_sign
from pacproof.language.syntax import COMMENT, IN_LINE, Node, Source

_PLAIN_SIGNS = ("<=", ">=", "!=", "->", "..", *"<>=~+-*/^()[]{}|,:")
_SIGNS = {sign: [sign] for sign in _PLAIN_SIGNS} | spellings.SIGNS
_UNLIKE_COMMANDS = sorted(
    (s for s in (*_SIGNS, *spellings.COMMANDS, spellings.BASE) if not re.fullmatch(r"\\[A-Za-z]*", s)),
    key=len,
    reverse=True,
)
_LETTER = rf"[^\W{spellings.SUPERSCRIPTS}½¼]"
_GREEK = rf"\\(?:{'|'.join(spellings.LETTER_COMMANDS)})(?![A-Za-z])"
_STYLED = rf"""(?:\\(?:{"|".join(spellings.FONTS)})(?:\{{\ *(?!\d)(?:[\w.]|\\_)+\ *\}}|\ [A-Za-z])
    |\{{\\(?:rm|cal)\ [A-Za-z]+\}})"""
_PIECE = rf"(?:{_STYLED}|\\(?!(?:in|le|ge|rm)(?![A-Za-z]))[A-Za-z]+(?![A-Za-z]))"
# A subscript or a mark that a plain name cannot have.
_MARK = rf"""(?:_{_PIECE}|_\{{(?![A-Za-z0-9]+\}})(?:\\rm\ |{_PIECE}|[A-Za-z0-9,])++\}}|\{{\}}_\{{[0-9]+\}}
    |\^(?:\*|\\(?:star|ast|prime)\b)|\^\{{(?:\*|\\(?:star|ast|prime))\}})"""
_MARKS = rf"(?:{_MARK}|_[A-Za-z0-9]+|_\{{[A-Za-z0-9]+\}}|')"
_STEM = rf"(?:{_GREEK}|{_STYLED}|[A-Za-z])"
_ENVIRONMENT = r"\\(?:begin|end)\{(?:equation|align|aligned|gather|multline|split|displaymath|math)\*?\}"
# With thin spaces, or with commas in braces. What follows `^`, `_` or a command is one digit to TeX.
_TYPESET_NUMBER = r"""(?<![\^_])(?<!\\sqrt)(?<!frac)(?:[0-9]++(?:\{,\}[0-9]++)++(?:\.[0-9]+)?
    |[1-9][0-9]{0,2}(?:\\,[0-9]{3}(?![0-9]))++(?:\.[0-9]+)?)"""

TOKEN = re.compile(
    rf"""(?P<space>[\s\ufeff\u200b]+)
      | (?P<comment>{COMMENT.pattern})
      | (?P<NUMBER>{_TYPESET_NUMBER}|(?:[0-9]+(?:_[0-9]{{3}})*(?:\.(?!\.)[0-9]*)?|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?)
      | (?P<STRING>"{IN_LINE}*?"|[“”„]{IN_LINE}*?[“”"]|[‘’‚]{IN_LINE}*?[‘’])
      | (?P<superscript>[{spellings.SUPERSCRIPTS}]+)
      | (?P<layout>{_ENVIRONMENT}|\\(?:label|tag)\{{[^{{}}\n]*\}}|\\\\(?![\s&]*-)(?:\s*&)?|&(?=\s*(?:[<>=]|\\[lg]e)))
      | (?P<limits>(?:\\(?:sum|prod|sup|inf|Pr|(?:max|min)(?!_\{{[A-Za-z0-9]+\}}))|\\mathbb\{{[EP]\}}
            |\\operatorname(?:\*\{{(?:[a-z]|\\_)+\}}|\{{Var\}}))(?:\\limits)?_(?=\{{))
      | (?P<decorated>(?:\\(?:{"|".join(spellings.ACCENTS)})(?![A-Za-z])\ *(?:\{{\ *{_STEM}{_MARKS}*\ *\}}|{_STEM})
            |{_STYLED}|{_GREEK}|[A-Za-z]++(?=(?:_[A-Za-z0-9]|_\{{[A-Za-z0-9]+\}}|'+)?{_MARK})){_MARKS}*)
      | (?P<subscripted>(?!\\log_)\\[A-Za-z]+_(?:[A-Za-z0-9]+|\{{[A-Za-z0-9]+\}})'*)
      | (?P<sign>{"|".join(map(re.escape, _UNLIKE_COMMANDS))}|\\[A-Za-z]*)
      | (?P<NAME>(?!\d){_LETTER}+(?:(?<=_)\{{[A-Za-z0-9]+\}})?(?:\.[A-Za-z][A-Za-z0-9_]*)*'*)
      | (?P<unknown>.)""",
    re.VERBOSE,
)
LATEX = re.compile(r"[\\$]|\^\s*\{")
# A displayed formula ends with the punctuation of its sentence.
_LAST_STOP = re.compile(rf"[.,;](?:[\s$]|\\[,;)\]]|\\(?:label|tag)\{{[^{{}}\n]*\}}|{_ENVIRONMENT})*+\Z")


def scan(source: Source) -> list[Node]:
    """Every word has the kind NAME here, and a sign the kind "sign", or "command" if only LaTeX has it."""
    found = list(_scan(source))
    _refuse_decimal_commas(found)
    return found


def _scan(source: Source) -> Iterator[Node]:
    is_latex, size = bool(LATEX.search(source.text)), None
    for match in TOKEN.finditer(source.text):
        if match.lastgroup in ("space", "comment", "layout"):
            continue
        token = Node(match.lastgroup or "", match[0], source, match.start() if size is None else size, match.end())
        if token.word in "/%" and _looks_like_comment(token):
            raise token.error("a comment starts with `#`")
        if is_latex and _LAST_STOP.match(source.text, token.start):
            return
        size = None
        match token.kind:
            case "NAME" | "subscripted":
                yield _name(token, spellings.plain_name(token.word))
            case "decorated":
                yield _name(token, spellings.decorated_name(token.word))
            case "limits":
                word = re.sub(r"\\limits|\\mathbb|\\operatorname|_$|[\\*{}]", "", token.word)
                token.word = "Pr" if word == "P" else word
                yield token
            case "NUMBER":
                token.word = _without_commas(token).replace("−", "-").replace("_", "").replace("\\,", "")
                _refuse_huge(token)
                yield token
            case "STRING":
                token.word = f'"{token.word[1:-1]}"'
                yield token
            case "superscript":
                exponent = re.findall(r"\d+|.", spellings.lowered(token.word).replace("−", "-"))
                for word in ["^", *exponent] if len(exponent) == 1 else ["^", "(", *exponent, ")"]:
                    _refuse_huge(token_at(word, token))
                    yield token_at(word, token)
            case "sign" if token.word in (*spellings.TWO_GROUPS, spellings.BASE):
                yield token
            case "sign" if token.word in _SIGNS:
                yield from (token_at(word, token) for word in _SIGNS[token.word])
            case "sign" if token.word in spellings.SIZES:
                size = token.start  # it belongs to the bracket that follows
            case "sign" if token.word in spellings.COMMANDS:
                token.kind, token.word = "command", spellings.COMMANDS[token.word]
                yield token
            case "sign":
                known = [*_SIGNS, *spellings.TWO_GROUPS, *spellings.SIZES]
                advice = suggestion(token.word, known) * (token.word[1:] not in spellings.FOREIGN_COMMANDS)
                raise token.error(f"pacproof does not read {token.quoted}{advice}")
            case _:
                raise token.error(unknown_sign(token.word))


def _looks_like_comment(sign: Node) -> bool:
    return sign.source.text.startswith(("//", "/*"), sign.start) or (sign.word == "%" and sign.position.column == 1)


def _name(token: Node, word: str) -> Node:
    """Refuse what looks like more than a name, rather than take it for an unknown number."""
    if not token.word.isascii():
        for letter in token.word:
            if not letter.isascii() and unicodedata.decomposition(letter).startswith(("<super>", "<fraction>")):
                raise token.error(unknown_sign(letter))
    if not re.fullmatch(r"(?!\d)[\w.]+'*", word):
        raise token.error(f"pacproof does not read {token.quoted}")
    return Node("NAME", word, token.source, token.start, token.end)


def _without_commas(number: Node) -> str:
    """`0{,}05` is a decimal, `1{,}000{,}000` and `10{,}000` have thousands, and `1{,}250` may be either."""
    whole, *rest = number.word.split("{,}")
    in_thousands = re.fullmatch(r"[1-9][0-9]{0,2}(\{,\}[0-9]{3})+(\.[0-9]+)?", number.word)
    is_decimal = len(rest) == 1 and rest[0].isdigit()
    if not rest or (in_thousands and (not is_decimal or rest == ["000"])):
        return "".join([whole, *rest])
    if is_decimal and not in_thousands:
        return f"{whole}.{rest[0]}"
    advice = f"`{whole}.{rest[0]}` for a decimal, or `{whole}{rest[0]}`" if is_decimal else "it without commas"
    raise number.error(f"{number.quoted} is ambiguous: write {advice}")


def _refuse_huge(number: Node) -> None:
    digits, _, exponent = number.word.lower().partition("e")
    if len(digits.replace(".", "")) > MAX_DIGITS:
        raise number.error(f"this number has more than {MAX_DIGITS:,} digits, which is the limit")
    if exponent and (len(exponent) > MAX_DIGITS or abs(int(exponent)) > MAX_EXPONENT):
        raise number.error(f"the exponent of {number.quoted} is past the limit of {MAX_EXPONENT:,}")


def _refuse_decimal_commas(found: list[Node]) -> None:
    """`max(0,5)` has two arguments, but neither `0,05` nor a `0,5` outside all brackets is a list."""
    depth = 0
    for whole, comma, rest in zip(found, found[1:], found[2:], strict=False):
        depth += (whole.word in CLOSING) - (whole.word in CLOSING.values())
        touching = comma.word == "," and whole.end + 1 == rest.start and whole.word.isdigit() and rest.kind == "NUMBER"
        if touching and (not depth or re.match("0[0-9]", rest.word)):
            thousands = f", `{whole.word}{rest.word}` for thousands" if len(rest.word) == 3 and int(whole.word) else ""
            raise whole.error(
                f"`{whole.word},{rest.word}` is ambiguous: write `{whole.word}.{rest.word}` for a decimal{thousands},"
                " or put a space after a comma that parts two items"
            )
