"""Says what is wrong with a text that does not parse, and how to write it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from pacproof.errors import InputError
from pacproof.language.parse_table import END
from pacproof.language.spellings import LETTERS
from pacproof.language.syntax import Node

_HEADERS = ("fix", "draw", "assume")
_STEPS = ("have", "obtain", "case", "take", "suppose", "induction")
STATEMENTS = ("import", "define", "theorem", *_HEADERS, "let", "show", "rule", "expect", "proof", *_STEPS, "end", "qed")

NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_FORMS = {
    "theorem": "`theorem NAME`, with a name of letters, digits and `_`",
    "fix": "`fix x, y : real`, or `fix D : distribution on real^2`",
    "draw": "`draw S ~ D^m`",
    "let": "`let a = TERM`, or `let f(x) = TERM`; any value of a type is `fix a : real`",
    "obtain": "`obtain t with FORMULA`",
}
_REVERSED = {"=<": "<=", "<>": "!="}

_SIGNS = {
    "%": "write a percentage as a number: 5% is `0.05`",
    "!": "write `not F`, `a != b` or `factorial(n)`",
    "&": "write `and` between formulas, and `inter` between sets",
    ";": "statements need nothing between them",
    ".": "statements end without a full stop, and a quantifier's body follows a colon",
    "⊂": "it may or may not allow equal sets: write `subset` or `⊆`, which do",
    "≈": "claims are exact: write a bound such as `abs(a - b) <= 0.01`",
    "∞": "every number is finite: leave the bound out",
    **dict.fromkeys('"“”„', "the quotation mark is not closed on its line"),
    "\x1b": "it starts a terminal's colour code: save the text without colours",
    "\0": "the file may be UTF-16: save it with the encoding UTF-8",
}


class Unclear(InputError):
    """A mistake that may be a habit of print, such as `2x`. `transcripts.explained` finds its rewrite."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or nothing."""
    names = sorted(known)
    near = (
        [name for name in names if name.lower() == word.lower()]
        or get_close_matches(word[:100], names, n=1, cutoff=0.7)
        or [name for name in names if sorted(name) == sorted(word)]  # difflib misses a swap in a short word
        or [
            name
            for name in names
            if min(len(name), len(word)) >= 3 and (name.startswith(word) or word.startswith(name))
        ]
    )
    return f"; did you mean `{near[0]}`?" if near else ""


def as_call(name: str) -> str | None:
    """What a name is, if it is a function run into a number or a letter: `ln(2)` for `ln2`, `sqrt(n)` for `sqrtn`."""
    if not (found := re.fullmatch(r"(?i:(ln|log2(?=_|[a-z])|log|exp|sqrt))_?(\w+)", name)):
        return None
    function, argument = found[1].lower(), found[2]
    if product := re.fullmatch(r"([0-9]+)([A-Za-z]+)", argument):
        argument = "*".join(product.groups())
    if not all(factor.isdecimal() or factor in LETTERS for factor in argument.split("*")):
        return None
    return f"`ln({argument})` or `log2({argument})`" if function == "log" else f"`{function}({argument})`"


def unknown_sign(sign: str) -> str:
    name = unicodedata.name(sign[0], "").lower()
    shown = f"`{sign}`" if sign.isascii() and sign.isprintable() else f"the character U+{ord(sign):04X} {name}".strip()
    return f"{shown} has no meaning here" + (f"; {_SIGNS[sign]}" if sign in _SIGNS else "")


def unexpected(tokens: list[Node], place: int, allowed: Collection[str], keywords: Collection[str]) -> InputError:
    """The error for `tokens[place]`, where the grammar has room only for `allowed`."""
    token, before = tokens[place], tokens[max(place - 1, 0)]
    statements = [word for word in STATEMENTS if word in allowed]
    if place and before.kind == "NAME" and before.word in STATEMENTS:
        return before.error(f"something is missing before `{before.word}`")
    if token.kind == "NAME":
        starts_line = not place or before.position.line < token.position.line
        meant = suggestion(token.word, [word for word in allowed if word in keywords and word.isalpha()])
        if statements and starts_line:
            return token.error(f"{token.quoted} starts no statement{meant or '; expected ' + _either(statements)}")
        if meant and len(token.word) > 2 and before.kind != "NUMBER":
            return token.error(f"unexpected {token.quoted}{meant}")
    if cause := (token.kind == "mark" and _misplaced(token.word, allowed)) or _habit(tokens, place, allowed):
        return token.error(cause)
    if place and (pair := before.word + token.word) in _REVERSED and before.end == token.start:
        return before.error(f"write `{_REVERSED[pair]}`, not `{pair}`")
    seen = token.quoted if token.word else "the end of the text"
    if form := _form(tokens[:place]):
        return token.error(f"unexpected {seen}: the form is {form}")
    if token.kind in ("NAME", "NUMBER") and "*" in allowed:
        return Unclear(f"an operator is missing before {token.quoted}", token.position)
    return Unclear(f"expected {_wanted(allowed, statements)}, but found {seen}", token.position)


def _openers(tokens: list[Node]) -> Iterator[str]:
    """The keywords and signs before the end, nearest first, but for those in brackets that are closed."""
    place = len(tokens) - 1
    while place >= 0:
        if NESTING.get(tokens[place].word, 0) < 0:
            place = _across(tokens, place, -1)
        elif tokens[place].kind == "mark":
            yield tokens[place].word
        place -= 1


def _form(before: list[Node]) -> str | None:
    """How the statement is written, if the mistake is in its frame and not in a term."""
    frame = (":", ",", "~", "on", "of", "finite")
    return _FORMS.get(next((word for word in _openers(before) if word not in frame), ""))


def _habit(tokens: list[Node], place: int, allowed: Collection[str]) -> str | None:
    """What is written on paper, but not here."""
    word, before = tokens[place].word.lower(), tokens[max(place - 1, 0)].word.lower()
    ends = ("forall", "exists", ":", *NESTING, *STATEMENTS)
    opener = next((opener for opener in _openers(tokens[:place]) if opener in ends), None)
    if (before, word) in (("for", "all"), ("for", "every"), ("there", "exists")):
        return f"write `{'forall' if before == 'for' else 'exists'}`, not `{before} {word}`"
    if opener in ("forall", "exists"):
        return f"a colon must come before the body of a quantifier, as in `{opener} x in A: F`"
    if "for" in allowed and word in (",", "]"):
        return "square brackets only index: group with `( )`, and write an interval as `{x : a <= x <= b}`"
    if word == "|" and opener == "(" and ")" in allowed:
        return "a condition follows the word `given`, as in `Pr(F given G)`"
    if word == "given":
        return "`given` stands once, directly inside `Pr(F given G)`, `E(TERM given G)` or `Var(TERM given G)`"
    if word in ("if", "else") and "case" in allowed:
        return "each case is written `case FORMULA ... end`"
    return None


def _across(tokens: list[Node], place: int, direction: int) -> int:
    """The far end of the bracket that ends or starts there, or the place itself."""
    depth = 0
    while (depth := depth + direction * NESTING.get(tokens[place].word, 0)) > 0:
        place += direction
    return place


def _misplaced(word: str, allowed: Collection[str]) -> str | None:
    if word in _HEADERS and "theorem" in allowed and "proof" not in allowed:
        return f"`{word}` belongs inside a theorem, which starts with `theorem NAME`"
    if word in _HEADERS and {"proof", "qed", "end"} & set(allowed):
        return f"`{word}` must come before `show`"
    if word in (*_STEPS, "proof", "expect", "theorem", "lemma") and "show" in allowed:
        return f"the theorem needs its claim, `show FORMULA`, before `{word}`"
    if word in (*_STEPS, "let") and "expect" in allowed:
        return f"`{word}` is a step: the steps stand between `proof` and `qed`"
    if word in (*_STEPS, "let") and "case" in allowed:
        return f"cases come last in their block: move this `{word}` above them, or into each case"
    if word in ("qed", "theorem", "lemma") and "end" in allowed:
        return f"a `case` is still open: close it with `end` before `{word}`"
    if word in ("end", "theorem", "lemma") and "qed" in allowed:
        return f"a `proof` is still open: it is closed by `qed`, not `{word}`"
    return None


def _wanted(allowed: Collection[str], statements: list[str]) -> str:
    if "NUMBER" in allowed:
        return "a term or a formula"
    if "NAME" in allowed:
        return "a name"
    closing = [word for word in (")", "]", "}", "|", "with", "then", "else") if word in allowed]
    if "*" not in allowed:
        return _either(statements or sorted(word for word in allowed if word != END)) or "the end of the text"
    others = statements or closing or [word for word in (":", ",") if word in allowed]
    return f"an operator or {_either(others)}" if others else "an operator"


def _either(words: list[str]) -> str:
    quoted = [f"`{word}`" for word in words]
    return " or ".join(filter(None, [", ".join(quoted[:-1]), quoted[-1]]))
