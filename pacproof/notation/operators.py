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
    "expect": Notation(needs="a bounded term"),
    "bounded": Notation("bounded"),
    "length": Notation("length"),
    "insert": Notation("insert"),
    "empirical": Notation("empirical", fault="`freq` is taken of an empty sample"),
    "draws": Notation(needs="a natural number of draws", fault="the number of draws is no natural number"),
}
# The operator that each word or sign stands for.
WRITTEN = {row.infix.sign if row.infix else row.word: op for op, row in NOTATION.items() if row.infix or row.word}


def notation(op: str) -> Notation:
    """The operators with no row, such as `mass`, have a syntax of their own."""
    return NOTATION.get(op, Notation())
