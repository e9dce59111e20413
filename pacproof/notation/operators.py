"""How each of the kernel's operators is written: one row serves reading, printing, typesetting and messages."""

from typing import NamedTuple

# From the loosest binding to the tightest.
BINDER, IFF, IMPLIES, OR, AND, NOT, RELATION, SUM, PRODUCT, SIGN, POWER, ATOM = range(12)


class Infix(NamedTuple):
    """`left` and `right` are the least levels that need no brackets on those sides."""

    sign: str
    level: int
    left: int
    right: int


class Notation(NamedTuple):
    """An operator with a `word` is written `word(a, b)`, and its types in the kernel say how the arguments are read."""

    word: str = ""
    binds: bool = False  # it takes a set and a function, written `word(x in A : body)`
    repeats: bool = False  # `f(a, b, c)` is `f(f(a, b), c)`
    infix: Infix | None = None
    glyph: str = ""  # typeset in place of its word or sign
    fences: str = ""  # typeset around its one argument
    needs: str = "arguments in its domain"
    fault: str = ""  # what has happened where it is undefined


_FINITE_AND_INHABITED = "a finite set that is not empty"
NOTATION: dict[str, Notation] = {
    "implies": Notation(infix=Infix("implies", IMPLIES, OR, IMPLIES), glyph="⟹"),
    "or": Notation(infix=Infix("or", OR, AND, AND)),
    "and": Notation(infix=Infix("and", AND, NOT, NOT)),
    "eq": Notation(infix=Infix("=", RELATION, SUM, SUM)),
    "le": Notation(infix=Infix("<=", RELATION, SUM, SUM), glyph="≤"),
    "lt": Notation(infix=Infix("<", RELATION, SUM, SUM)),
    "add": Notation(infix=Infix("+", SUM, SUM, PRODUCT)),
    "sub": Notation(infix=Infix("-", SUM, SUM, PRODUCT), glyph="−"),
    "mul": Notation(infix=Infix("*", PRODUCT, PRODUCT, POWER), glyph="⋅"),
    "div": Notation(infix=Infix("/", PRODUCT, PRODUCT, POWER), needs="a divisor that is not 0", fault="a divisor is 0"),
    "pow": Notation(
        infix=Infix("^", POWER, ATOM, POWER),
        needs="a positive base, or else an exponent that suits the base",
        fault="a power has no value",
    ),
    "ln": Notation("ln", needs="a positive argument", fault="`ln` gets an argument that is not positive"),
    "exp": Notation("exp"),
    "sqrt": Notation(
        "sqrt", glyph="√", needs="an argument that is not negative", fault="`sqrt` gets a negative argument"
    ),
    "abs": Notation("abs", fences="||"),
    "ceil": Notation("ceil", fences="⌈⌉"),
    "floor": Notation("floor", fences="⌊⌋"),
    "min": Notation("min", repeats=True),
    "max": Notation("max", repeats=True),
    "int": Notation("integer"),
    "factorial": Notation("factorial"),
    "binomial": Notation("binomial"),
    "binomial_tail": Notation("binomial_tail"),
    "first": Notation("first"),
    "second": Notation("second"),
    "finite": Notation("finite"),
    "card": Notation(needs="a finite set"),
    "sum": Notation("sum", binds=True, needs="a finite set"),
    "prod": Notation("prod", binds=True, needs="a finite set"),
    "maximum": Notation("max", binds=True, needs=_FINITE_AND_INHABITED, fault="`max` is taken of nothing"),
    "minimum": Notation("min", binds=True, needs=_FINITE_AND_INHABITED, fault="`min` is taken of nothing"),
    "sup": Notation(
        "sup",
        binds=True,
        needs="a set that is not empty, and a term that is bounded above on it",
        fault="`sup` is taken of nothing, or of a term with no upper bound",
    ),
    "inf": Notation(
        "inf",
        binds=True,
        needs="a set that is not empty, and a term that is bounded below on it",
        fault="`inf` is taken of nothing, or of a term with no lower bound",
    ),
    "average": Notation("mean", binds=True, needs="a sequence that is not empty", fault="`mean` is taken of nothing"),
    "expect": Notation(needs="a bounded term"),
    "bounded": Notation("bounded"),
    "bounded_on": Notation("bounded", binds=True),
    "bounded_above": Notation("bounded_above", binds=True),
    "bounded_under": Notation("bounded_under"),
    "kl": Notation("kl", needs="0 <= p <= 1 and 0 < q < 1", fault="`kl` gets arguments that are out of range"),
    "iterate": Notation("iterate", needs="a natural number of steps", fault="the number of steps is no natural number"),
    "replace": Notation("replace", needs="a place of the sequence", fault="`replace` gets no place of the sequence"),
    "coordinate": Notation(needs="an index in 1..d", fault="a vector has no such coordinate"),
    "has_dimension": Notation(needs="a natural dimension", fault="a dimension is no natural number"),
    "product": Notation("product"),
    "bernoulli": Notation("bernoulli", needs="a chance in [0, 1]", fault="`bernoulli` gets a chance outside [0, 1]"),
    "weighted": Notation(
        "weighted",
        binds=True,
        needs="a finite set, and weights >= 0 with a positive sum",
        fault="`weighted` gets a negative weight, or no positive one",
    ),
    "independent": Notation(
        "independent", needs="a natural number of draws", fault="the number of draws is no natural number"
    ),
    "length": Notation("length"),
    "insert": Notation("insert"),
    "empirical": Notation("empirical", fault="`freq` is taken of an empty sample"),
    "draws": Notation(needs="a natural number of draws", fault="the number of draws is no natural number"),
}
# The operator that each word or sign stands for. Of `max` it is the function, not the binder.
WRITTEN = {
    row.infix.sign if row.infix else row.word: op
    for op, row in sorted(NOTATION.items(), key=lambda item: not item[1].binds)
    if row.infix or row.word
}


def notation(op: str) -> Notation:
    """The operators with no row, such as `mass`, have a syntax of their own."""
    return NOTATION.get(op, Notation())
