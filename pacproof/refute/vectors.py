"""Vectors of real^d. Their type is that of any real function, so only the assumptions tell them apart.

The search gives such a variable a *shaped* type, in which the domain of each vector is named by its dimension.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations

from pacproof.kernel.terms import ONE, Term
from pacproof.kernel.types import BOOL, REAL, Type, fun

VECTOR = fun(REAL, REAL)
MAX_DIMENSION = 6  # later coordinates stay 0
_WHOLE_NORMS = [(1,), (3, 4), (5, 12), (1, 2, 2), (2, 3, 6), (1, 1, 1, 1)]


def _stated(formula: Term) -> Iterator[Term]:
    """The parts that say of something that it is a vector."""
    if formula.op == "has_dimension":
        yield formula
    elif formula.op in ("and", "forall", "lambda", "implies"):
        for part in formula.args[formula.op == "implies" :]:
            yield from _stated(part)
    elif formula.op == "eq" and formula.args[0].op == "mass" and formula.args[1] is ONE:
        yield from _stated(formula.args[0].args[1])


def only_states_a_dimension(formula: Term) -> bool:
    while formula.op in ("forall", "lambda", "implies"):
        formula = formula.args[-1]
    return formula.op != "and" and any(_stated(formula))


def dimensions(formulas: Iterable[Term]) -> dict[Term, Term]:
    """The variables that are vectors, or give or hold them, each with the dimension."""
    found: dict[Term, Term] = {}
    for formula in formulas:
        for head, size in (part.args for part in _stated(formula) if not part.args[1].reach):
            while head.op in ("app", "at", "first", "second"):
                head = head.args[0]
            holders = [name for name in formula.free if name.type.name != "fun" or name.type.args[1] == BOOL]
            names = [head] if head.op == "var" else holders if head.op == "bound" else []
            found |= {name: size for name in names if shaped(name.type, 0) != name.type and name not in size.free}
    return found


@cache
def shaped(type_: Type, size: int) -> Type:
    if type_ == VECTOR:
        return fun(Type(str(max(0, min(size, MAX_DIMENSION)))), REAL)
    if type_.name == "fun" and type_.args[1] != BOOL:
        return fun(type_.args[0], shaped(type_.args[1], size))
    return Type(type_.name, tuple(shaped(part, size) for part in type_.args))


@cache
def unshaped(type_: Type) -> Type:
    return REAL if type_.name.isdigit() else Type(type_.name, tuple(map(unshaped, type_.args)))


def places(type_: Type) -> range | None:
    """Of a vector's coordinates. None for any other type."""
    return range(1, int(type_.args[0].name) + 1) if type_.name == "fun" and type_.args[0].name.isdigit() else None


@cache
def _unit_vectors(size: int) -> list[tuple[float, ...]]:
    padded = [(*row, *[0] * (size - len(row))) for row in _WHOLE_NORMS if len(row) <= size]
    rows = dict.fromkeys(order for row in padded for order in permutations(row))
    return [tuple(x / math.hypot(*row) for x in row) for row in rows]


def rational_direction(vector: Sequence[float]) -> list[float]:
    """A vector of norm 1 whose coordinates are simple fractions, and which points about the same way."""
    nearest = max(
        _unit_vectors(len(vector)), key=lambda unit: sum(a * abs(b) for a, b in zip(unit, vector, strict=True))
    )
    return [-a if a and b < 0 else a for a, b in zip(nearest, vector, strict=True)]
