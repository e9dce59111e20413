"""The operators that terms are made of, with their types.

Every operator is total. a/0 is 0, a defined operator has the value of its body, and any other term outside its domain
has some value of which nothing is known; `definedness` makes sure that no statement depends on these.
"""

from functools import lru_cache

from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.types import BOOL, REAL, T, Type, U, distribution, fun, match, pair, sample, set_of, specialize

# Each entry lists the types of the arguments and then that of the result.
SIGNATURE: dict[str, tuple[Type, ...]] = {
    "true": (BOOL,),
    "not": (BOOL, BOOL),
    "implies": (BOOL, BOOL, BOOL),
    "eq": (T, T, BOOL),
    "ite": (BOOL, T, T, T),
    "app": (fun(T, U), T, U),
    "forall": (set_of(T), BOOL),
    "exists": (set_of(T), BOOL),
    "choose": (set_of(T), T),  # a member, if there is one
    "pair": (T, U, pair(T, U)),
    "first": (pair(T, U), T),
    "second": (pair(T, U), U),
    "int": (REAL, BOOL),
    **dict.fromkeys(["le", "lt"], (REAL, REAL, BOOL)),
    **dict.fromkeys(["add", "sub", "mul", "div", "pow", "min", "max"], (REAL, REAL, REAL)),
    **dict.fromkeys(["neg", "exp", "ln", "sqrt", "abs", "floor", "ceil"], (REAL, REAL)),
    "binomial_tail": (REAL, REAL, REAL, REAL),  # at m, p and k: P[Binomial(m, p) < k]
    "finite": (set_of(T), BOOL),
    "card": (set_of(T), REAL),
    "sum": (set_of(T), fun(T, REAL), REAL),
    "factorial": (REAL, REAL),
    "binomial": (REAL, REAL, REAL),
    "length": (sample(T), REAL),
    "at": (sample(T), REAL, T),  # places count from 1
    "tabulate": (REAL, fun(REAL, T), sample(T)),  # f(1), ..., f(m)
    "insert": (sample(T), REAL, T, sample(T)),  # the new entry takes that place
    "drawn": (sample(T), T, BOOL),
    "mass": (distribution(T), set_of(T), REAL),
    "bounded": (fun(T, REAL), BOOL),
    "expect": (distribution(T), fun(T, REAL), REAL),
    "draws": (distribution(T), REAL, distribution(sample(T))),  # the law of m independent draws
    "empirical": (sample(T), distribution(T)),  # each draw weighs 1/m
}


@lru_cache(maxsize=4096)
def result_type(op: str, arguments: tuple[Type, ...]) -> Type:
    if op in ("and", "or"):
        require(len(arguments) >= 2 and set(arguments) == {BOOL}, f"{op} joins two or more formulas")
        return BOOL
    require(op in SIGNATURE, f"there is no operator {op}")
    *expected, result = SIGNATURE[op]
    found: dict[Type, Type] = {}
    if len(expected) != len(arguments) or not all(match(e, a, found) for e, a in zip(expected, arguments, strict=True)):
        raise Rejected(f"{op} does not take ({', '.join(map(str, arguments))})")
    return specialize(result, found)
