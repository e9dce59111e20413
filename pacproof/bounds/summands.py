"""An expression as a sum of parts that have the unknown, each with a weight that has not."""

import sympy

from pacproof.bounds.premises import Premises
from pacproof.bounds.symbolic import MAX_EXPONENT, Expr, Root, Unsolved, operation

Weights = dict[Expr, Expr]

MAX_PARTS = 40


def collect(by: Premises, expr: Expr, whole_logs: bool = False) -> tuple[Expr, Weights]:
    """What is free of the unknown, and the weight of each part that is not."""
    if not expr.has(by.unknown):
        return expr, {}
    if expr.is_Add:
        pieces = [collect(by, part, whole_logs) for part in expr.as_ordered_terms()]
        parts = dict.fromkeys(part for _, weights in pieces for part in weights)
        if len(parts) > MAX_PARTS:
            raise Unsolved(f"{by.unknown} stands in more than {MAX_PARTS} places")
        sums = {part: sympy.Add(*(weights.get(part, 0) for _, weights in pieces)) for part in parts}
        return sympy.Add(*(rest for rest, _ in pieces)), {part: w for part, w in sums.items() if w != 0}
    factor, part = expr.as_independent(by.unknown, as_Add=False)
    opened = part if whole_logs and operation(part) == "ln" else _open(by, part)
    rest, weights = collect(by, opened, whole_logs) if opened != part or part.is_Add else (0, {part: 1})
    return factor * rest, {part: factor * weight for part, weight in weights.items()}


def total(rest: Expr, weights: Weights) -> Expr:
    return sympy.Add(rest, *(weight * part for part, weight in weights.items()))


def _open(by: Premises, part: Expr) -> Expr:
    """Multiply out, and take what is free of the unknown out of logarithms, exponentials and roots."""
    op, root = operation(part), Root(by.unknown)
    if op == "ln":
        return by.log(part.args[0])
    if op == "exp" and part.args[0].is_Add:
        rest, inner = part.args[0].as_independent(by.unknown, as_Add=True)
        return sympy.exp(rest) * sympy.exp(inner)
    if op == "sqrt":
        factor, inner = part.args[0].as_independent(by.unknown, as_Add=False)
        base, exponent = inner.as_base_exp()
        if factor.could_extract_minus_sign():
            return part
        return Root(factor) * (1 / Root(base) if exponent == -1 else Root(inner))
    if op == "pow" and not part.args[1].has(by.unknown) and not part.args[1].is_Integer:
        factor, inner = part.args[0].as_independent(by.unknown, as_Add=False)
        if not part.is_Pow and part.args[1].is_Rational and not factor.could_extract_minus_sign():
            return (part.func(factor, part.args[1]) if factor != 1 else 1) * inner ** part.args[1]
    if part.is_Pow and part.exp.is_Integer and part.base.is_Add and 1 < part.exp <= MAX_EXPONENT:
        return sympy.expand_multinomial(part, deep=False)
    if part.is_Pow and part.exp.is_Integer and operation(part.base) == "sqrt":
        return _open(by, part.base) ** part.exp
    if not part.is_Mul:
        return part
    for factor in part.args:
        if (opened := _open(by, factor)) != factor or factor.is_Add:
            return sympy.Add(*(summand * (part / factor) for summand in sympy.Add.make_args(opened)))
    powers = part.as_powers_dict()
    if root in powers and by.unknown in powers:
        halves = powers[root] + 2 * powers[by.unknown]
        return part / root ** powers[root] / by.unknown ** powers[by.unknown] * root**halves
    return part
