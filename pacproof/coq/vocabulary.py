"""What the model in model/ calls the kernel's types, operators and laws; and other names as Coq identifiers."""

import re
import unicodedata
from collections.abc import Container, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain, count

from pacproof.kernel import types
from pacproof.kernel.axioms import DEFINITIONS, axiom
from pacproof.kernel.signature import SIGNATURE
from pacproof.kernel.terms import Term, parts
from pacproof.kernel.types import BOOL, VARIABLES, Type

# Any other operator keeps its name.
_NAMES = {
    "true": "True",
    "exists": "ex",
    "first": "fst",
    "second": "snd",
    "int": "integer",
    "le": "Rle",
    "lt": "Rlt",
    "add": "Rplus",
    "sub": "Rminus",
    "mul": "Rmult",
    "div": "Rdiv",
    "neg": "Ropp",
    "abs": "Rabs",
    "min": "Rmin",
    "max": "Rmax",
    "pow": "power",
    "prod": "multiply",
    "at": "entry",
}
# Coq has these already, so their definitions are proved like axioms.
STANDARD = ("abs", "min", "max", "sqrt")
# Outside their domains these give an arbitrary value, so they need to know that there is one.
_PICKING = ("choose", "at", "weighted", "empirical")
_KEYWORDS = """_ Axiom CoFixpoint Definition Fixpoint Hypothesis Parameter Prop SProp Set Theorem Type Variable as at by
cofix else end exists exists2 fix for forall fun if If IF in let match mod return then using where with λ Π Σ"""
_MODEL = "real set sample distribution range Inhabited False"


def operator(op: str) -> str:
    return _NAMES.get(op, op)


RESERVED = frozenset([*_KEYWORDS.split(), *_MODEL.split(), *map(operator, SIGNATURE)])


def law(name: str) -> str:
    return name.replace(".", "_")


def identifier(name: str, taken: Container[str] = ()) -> str:
    """The name itself, unless Coq cannot read it or it has a meaning already."""
    word = "".join(letter if _is_letter(letter) else "_" for letter in unicodedata.normalize("NFKC", name))
    word = word if re.match(r"[^\d']", word) else f"x{word}"
    spellings = chain([word, f"{word}_"], (f"{word}_{number}" for number in count(2)))
    return next(spelling for spelling in spellings if spelling not in taken and spelling not in RESERVED)


def _is_letter(letter: str) -> bool:
    """Of Unicode's letters, those that every version of Coq knows: Latin, Greek and Cyrillic."""
    return bool(re.fullmatch(r"[A-Za-z0-9_'À-ÖØ-öø-žΑ-ΡΣ-Ωα-ωА-я]", letter))


def numeral(value: int) -> str:
    """Coq reads a long decimal in quadratic time, and Python refuses to write one."""
    return str(value) if value.bit_length() < 2000 else hex(value)


def fraction(value: Fraction) -> str:
    return numeral(value.numerator) + (f" / {numeral(value.denominator)}" if value.denominator != 1 else "")


@lru_cache(maxsize=1 << 12)
def leaves(type_: Type) -> frozenset[Type]:
    return frozenset().union(*map(leaves, type_.args)) if type_.args else frozenset([type_])


def type_variables(terms: Iterable[Term]) -> list[Type]:
    found = {leaf for type_ in {part.type for term in terms for part in parts(term)} for leaf in leaves(type_)}
    return [name for name in VARIABLES if name in found]


def has_formulas(type_: Type) -> bool:
    return BOOL in leaves(type_)


@cache
def picks(op: str) -> bool:
    """Whether each of the operator's types comes with the proof that it has a value."""
    if f"{op}.definition" not in DEFINITIONS:
        return op in _PICKING
    return any(picks(part.op) for part in parts(axiom(f"{op}.definition").clause[0].args[1]))


@lru_cache(maxsize=1 << 12)
def type_arguments(op: str, arguments: tuple[Type, ...]) -> list[Type]:
    found: dict[Type, Type] = {}
    for pattern, actual in zip(SIGNATURE.get(op, ()), arguments, strict=False):
        types.match(pattern, actual, found)
    return [found[name] for name in VARIABLES if name in found]
