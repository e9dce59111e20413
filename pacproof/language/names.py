"""What is known of names before a formula is parsed: which are numbers, and which runs of letters are products."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pacproof.language.brackets import Item, flat
from pacproof.language.library import BINDERS, CONSTANTS, FUNCTIONS
from pacproof.language.limits import MAX_LISTED
from pacproof.language.spellings import FOREIGN_FUNCTIONS, LETTERS, factors, plain_name
from pacproof.language.syntax import Node

STATEMENT_WORDS = frozenset(
    "import define theorem lemma fix draw let assume show rule expect proof qed have obtain with by case end"  # noqa: SIM905
    " take suppose induction taking".split()
)
CONNECTIVES = frozenset(
    "and or not implies iff in subset meets misses union minus xor inter forall exists if then else for given"  # noqa: SIM905
    " of on finite".split()
)
KEYWORDS = STATEMENT_WORDS | CONNECTIVES | {"any", "cost", "rewrite", "backward", "linear", "view", "cited"}
PROSE = ("where", "when", "whenever", "all", "provided", "hence", "so", "is", "since", "otherwise")
# Those whose value is a number, and those of them that print may give an argument with no brackets.
OPEN_FUNCTIONS = ("ln", "log", "log2", "log10", "exp", "sqrt")
NUMERIC_FUNCTIONS = (*OPEN_FUNCTIONS, "min", "max", "abs", "ceil", "floor", "factorial", "binomial", "kl")

_LIST = rf"((?:[\w']+ , ){{0,{MAX_LISTED}}}[\w']+)"
_NUMBER_TYPE = r"(?:(?::|in) (?:real|nat|int) (?![*^]|->)|in \d+ \.\.)"
_INTRODUCING = ("fix", "draw", "let", "define", "obtain", "take", "any", "forall", "exists", "on")


class Names(NamedTuple):
    """`whole` are names of several letters, and `letters` those that stand alone somewhere.

    In a claim that `is_lone`, every other name is a number too, unless a bracket follows it.
    """

    numbers: frozenset[str] = frozenset()
    whole: frozenset[str] = frozenset()
    letters: frozenset[str] = frozenset()
    is_lone: bool = False


def is_function(word: str) -> bool:
    return word.lower() in FUNCTIONS or word.lower() in (*BINDERS, "pr", "var") or word == "E"


def is_numeric(tokens: Iterable[Node], numbers: frozenset[str] | set[str]) -> bool:
    """Whether they surely make a number."""
    return all(
        token.kind == "NUMBER" or token.word in numbers or token.word in (*NUMERIC_FUNCTIONS, *"+-*/^()")
        for token in tokens
    )


def declared_numbers(statements: Sequence[Sequence[Item]]) -> frozenset[str]:
    """The names that a theorem declares as numbers, and binds as nothing else."""
    numbers, others = {"e"}, set[str]()
    for statement in statements:
        found = list(flat(statement))
        text = " ".join(token.word for token in found) + " "
        if found[0].word.lower() == "let" and len(found) > 3 and found[2].word == "=":
            (numbers if is_numeric(found[3:], numbers - others) else others).add(found[1].word)
        for names, kind in re.findall(
            rf"(?:\b(?:{'|'.join(_INTRODUCING)})|[,(]) {_LIST} ({_NUMBER_TYPE}|[<>:]|in\b|~)", text
        ):
            listed = names.split(" , ")
            if kind in ("<", ">"):
                numbers.update(listed if found[0].word.lower() == "fix" else listed[-1:])
            else:
                (others if kind in (":", "in", "~") else numbers).update(listed)
        for parameters in re.findall(r"^(?:let|define) \S+ \( ([^()]*)|([\w']+) ->", text):
            others.update(" ".join(parameters).split())
    return frozenset(numbers - others)


def introduced(tokens: Sequence[Node]) -> set[str]:
    """The names that stand where a name may be introduced."""
    return {
        name.word
        for before, name, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if before.word.lower() in _INTRODUCING or before.word == "," or after.word in (",", ":", "in", "->", "~")
    }


def _pieces(name: Node, texts: Sequence[str]) -> list[Node]:
    """The last piece has all that is left of the name."""
    pieces, start = [], name.start
    for text in texts[:-1]:
        pieces.append(Node("NAME", plain_name(text), name.source, start, start := start + len(text)))
    rest = name.word[sum(len(piece.word) for piece in pieces) :]
    return [*pieces, Node("NAME", rest, name.source, start, name.end)]


def greek_factors(name: Node) -> list[Node]:
    """`εm` is no name."""
    return [name] if name.text.isascii() or "\\" in name.text else _pieces(name, factors(name.text))


def letters_of(name: Node, names: Names) -> list[Node] | None:
    """The factors that print means by a run of letters such as `2em`: itself if it is a name, and None if in doubt."""
    found = re.match(r"[A-Za-z]{2,}(?=[_']|$)", name.word)
    if not found or not name.text.startswith(stem := found[0]) or name.word in names.whole:
        return [name]
    if stem in LETTERS or stem.lower() in KEYWORDS or stem.lower() in CONSTANTS or is_function(stem):
        return [name]
    pieces = _pieces(name, stem)
    if not names.is_lone:
        return pieces if all(piece.word in names.numbers for piece in pieces) else [name]
    is_word = (
        stem.lower() in (*FOREIGN_FUNCTIONS, *PROSE) or re.search("ln|exp|log", stem) or len(set(stem)) < len(stem)
    )
    unseen = [piece for piece in pieces if piece.word not in names.letters]
    return None if is_word or len(stem) > 4 or len(unseen) > 2 else pieces
