"""Terms in floating point, each with a rough bound on its error, so that a tie can be told from rounding."""

import math
from collections.abc import Callable
from functools import lru_cache

from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL

Sample = dict[Term, float]
Estimate = tuple[float, float]

_ROUNDING, _UNDERFLOW, _MARGIN = 1e-15, 1e-290, 100
_NOTHING = math.nan, math.nan


def _rounded(value: float, error: float) -> Estimate:
    return value, error + _ROUNDING * abs(value) + _UNDERFLOW


def _add(a: float, da: float, b: float, db: float) -> Estimate:
    return _rounded(a + b, da + db) if a and b and a + b else (a + b, da + db)


def _mul(a: float, da: float, b: float, db: float) -> Estimate:
    error = abs(a) * db + abs(b) * da + da * db
    return _rounded(a * b, error) if a and b else (0.0, error)


def _div(a: float, da: float, b: float, db: float) -> Estimate:
    return _mul(a, da, 1 / b, db / abs(b) / abs(b)) if abs(b) > _MARGIN * db else _NOTHING


def _ln(a: float, da: float) -> Estimate:
    return _NOTHING if a <= _MARGIN * da else (0.0, da) if a == 1 else _rounded(math.log(a), da / a)


def _pow(a: float, da: float, b: float, db: float) -> Estimate:
    value = math.pow(a, b)
    if not a:
        return value, math.pow(da, b)
    return _rounded(value, abs(value) * math.expm1(abs(b * da / a) + abs(math.log(abs(a))) * db))


def _whole(rounding: Callable[[float], int]) -> Callable[[float, float], Estimate]:
    return lambda a, da: (rounding(a), rounding(a + _MARGIN * da) - rounding(a - _MARGIN * da))


def _kl(p: float, dp: float, q: float, dq: float) -> Estimate:
    sides = [((p, dp), (q, dq)), (_add(1, 0, -p, dp), _add(1, 0, -q, dq))]
    first, second = (_mul(*a, *_ln(*_div(*a, *b))) if a[0] else (0.0, 0.0) for a, b in sides)
    return (0.0, dp + dq) if p == q else _add(*first, *second)


_FUNCTIONS: dict[str, Callable[..., Estimate]] = {
    "add": _add,
    "sub": lambda a, da, b, db: _add(a, da, -b, db),
    "mul": _mul,
    "div": _div,
    "neg": lambda a, da: (-a, da),
    "abs": lambda a, da: (abs(a), da),
    "min": lambda a, da, b, db: (min(a, b) + 0 * b, da + db),
    "max": lambda a, da, b, db: (max(a, b) + 0 * b, da + db),
    "exp": lambda a, da: _rounded(math.exp(a), math.exp(a) * math.expm1(da)) if a or da else (1.0, 0.0),
    "ln": _ln,
    "sqrt": lambda a, da: _pow(a, da, 0.5, 0),
    "pow": _pow,
    "floor": _whole(math.floor),
    "ceil": _whole(math.ceil),
    "kl": _kl,
}


@lru_cache(maxsize=1 << 12)
def _function(term: Term) -> Callable[[Sample], Estimate]:
    if term.op == "var":
        return lambda sample: (sample[term], 0.0)
    if term.op == "num":
        top, bottom = term.data.as_integer_ratio()
        return lambda _: (top / bottom, _UNDERFLOW * (top != 0 and top / bottom == 0))
    if term.op not in _FUNCTIONS:
        return lambda _: _NOTHING
    apply, (first, *others) = _FUNCTIONS[term.op], map(_function, term.args)
    return (lambda s: apply(*first(s), *others[0](s))) if others else lambda s: apply(*first(s))


def estimate(term: Term, sample: Sample) -> Estimate:
    """Not a number, where the term has no value or too large a one."""
    try:
        return _function(term)(sample)
    except (ArithmeticError, ValueError, KeyError):
        return _NOTHING


def truth(formula: Term, sample: Sample) -> bool | None:
    """None where it is not defined, or too close to call."""
    op, args = formula.op, formula.args
    if op in ("le", "lt", "eq") and args[0].type == REAL:
        (left, first), (right, second) = estimate(args[0], sample), estimate(args[1], sample)
        if left == right and not first + second:
            return op != "lt"
        return (op != "eq" and left < right) if abs(left - right) > _MARGIN * (first + second) else None
    if op == "not":
        return None if (inner := truth(args[0], sample)) is None else not inner
    if op in ("and", "or"):
        parts = [truth(part, sample) for part in args]
        return op == "or" if (op == "or") in parts else None if None in parts else op == "and"
    if op == "int":
        value, error = estimate(args[0], sample)
        is_clear = math.isfinite(value) and (not error or abs(value - round(value)) > _MARGIN * error)
        return value == round(value) if is_clear else None
    return True if op == "true" else None
