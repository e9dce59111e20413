"""Steps that undo the outermost operation, where the unknown stands in one place. They keep the solutions."""

import math

import sympy

from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.points import value_at
from pacproof.bounds.premises import Move, Premises, Split, positive, written
from pacproof.bounds.symbolic import Expr, Root, Unsolved, exponential, operation, power, to_term
from pacproof.kernel.terms import make
from pacproof.logic.shapes import le

PIECEWISE = ("abs", "min", "max")


def restate(by: Premises, goal: Inequality, result: Inequality, reason: str) -> Move:
    by.equal(goal.gap, result.gap)
    return Move([[result]], reason)


def scale(by: Premises, goal: Inequality, result: Inequality, factor: Expr, reason: str) -> Move:
    """The gap of the goal is that of the result times a positive factor."""
    by.cite("solving_by_scaling", k=factor, u=goal.gap, v=result.gap)
    return Move([[result]], reason)


def divide(by: Premises, goal: Inequality, left: Expr, factor: Expr) -> Move:
    sign = by.sign(factor)
    result = goal.between(left, (sign * goal.right) / (sign * factor), sign)
    reason = f"multiply by {written(1 / factor)}" if abs(sympy.numer(factor)) == 1 else f"divide by {written(factor)}"
    return scale(by, goal, result, sign * factor, reason)


def undo(by: Premises, goal: Inequality) -> Move:
    left, right, op = goal.left, goal.right, operation(goal.left)
    if left.is_Add:
        rest, inner = left.as_independent(by.unknown, as_Add=True)
        reason = f"add {written(-rest)}" if rest.could_extract_minus_sign() else f"subtract {written(rest)}"
        return restate(by, goal, goal.between(inner, right - rest), reason)
    if left.is_Mul:
        factor, inner = left.as_independent(by.unknown, as_Add=False)
        return divide(by, goal, inner, factor)
    if op == "ln":
        result = goal.between(left.args[0], exponential(right))
        by.cite("solving_by_logarithms", a=result.left, b=result.right, c=left, d=right)
        return Move([[result]], "exponentiate")
    if op == "sqrt":
        return square(by, goal)
    if op in PIECEWISE:
        return take_apart(by, goal)
    if op in ("floor", "ceil"):
        return _unround(by, goal, op)
    if op not in ("pow", "exp"):
        raise Unsolved(f"{by.unknown} stands inside {op}, which cannot be undone")
    base, exponent = base_and_exponent(left)
    return take_logarithms(by, goal) if exponent.has(by.unknown) else _take_roots(by, goal, base, exponent)


def base_and_exponent(expr: Expr) -> tuple[Expr, Expr]:
    return tuple(expr.args) if operation(expr) == "pow" else expr.as_base_exp()


def take_logarithms(by: Premises, goal: Inequality) -> Move:
    result = goal.between(by.log(goal.left), by.log(goal.right))
    by.cite("solving_by_logarithms", a=goal.left, b=goal.right, c=result.left, d=result.right)
    return Move([[result]], "take logarithms")


def square(by: Premises, goal: Inequality) -> Move:
    """The left side is a square root. The right side may have the unknown too."""
    inner, right = goal.left.args[0], goal.right
    if not right.has(by.unknown) and not by.knows(positive(-right)):
        by.require(right, strict=False)
    by.cite("solving_by_squaring", c=inner, b=right, d=right**2)
    sign, squared = goal.between(sympy.S.Zero, right), goal.between(inner, right**2)
    if by.knows(positive(right, False)):
        return Move([[squared]], "square")
    return Move([[sign, squared]] if goal.below else [[sign], [squared]], "square")


def take_apart(by: Premises, goal: Inequality) -> Move:
    """The left side is an abs, a min or a max. The right side may have the unknown too."""
    op, args = operation(goal.left), goal.left.args
    by.cite(f"solving_{op}", **dict(zip("ab", args, strict=False)))
    pieces = [goal.between(arg, goal.right) for arg in args]
    if op == "abs":
        pieces.insert(0, goal.between(args[0], -goal.right, -1))
        by.equal(make("neg", to_term(goal.right)), -goal.right)
        if not goal.right.has(by.unknown) and by.knows(positive(goal.right, False)):
            by.knows(positive(args[0], False))
    return Move([pieces] if goal.below == (op != "min") else [[piece] for piece in pieces], f"take {op} apart")


def rounded(by: Premises, op: str, expr: Expr) -> Expr:
    """The floor or the ceiling, worked out if it is of a number or of an integer."""
    term = to_term(expr)
    if not term.free and (value := value_at(term, {})) is not None and abs(value) < 10**15:
        result = sympy.Integer(math.floor(value) if op == "floor" else math.ceil(value))
        if by.knows(make("eq", make(op, term), to_term(result))):
            return result
    if term.free and by.knows(make("int", term)):
        by.equal(make(op, term), term)
        return expr
    return sympy.Function(op)(expr)


def _unround(by: Premises, goal: Inequality, op: str) -> Move:
    inner = goal.left.args[0]
    by.cite(f"solving_{op}", u=inner, r=goal.right)
    end = rounded(by, "floor" if goal.below != goal.strict else "ceil", goal.right)
    step = {"floor": int(goal.below != goal.strict), "ceil": -int(goal.below == goal.strict)}[op]
    result = Inequality(inner, end + step, goal.below, goal.below == (op == "floor"))
    by.equal(make("add", to_term(end), to_term(sympy.Integer(step))), result.right)
    return Move([[result]], f"{op} is an integer")


def _take_roots(by: Premises, goal: Inequality, base: Expr, exponent: Expr) -> Move:
    left, right = goal.left, goal.right
    if by.sign(exponent) < 0:
        sign = by.sign(left) if exponent.is_Integer else by.sign(base**exponent)
        if sign < 0 and right.is_zero is not True and by.sign(right) > 0:
            raise Unsolved("the sides differ in sign")
        by.require(sign * right)
        return scale(by, goal, goal.between(power(base, -exponent), 1 / right, -1), left * right, "take reciprocals")
    if exponent == 2:
        by.require(right, strict=False)
        root = Root(right)
        by.cite("solving_by_roots", u=base, r=root, c=left, d=right)
        _ = by.knows(positive(root)) or by.knows(positive(root, False))
        _ = by.knows(positive(base)) or by.knows(positive(base, False))
        by.equal(make("neg", to_term(root)), -root)
        sides = [goal.between(base, -root, -1), goal.between(base, root)]
        return Move([sides] if goal.below else [[side] for side in sides], "take square roots")
    sign = 1
    if exponent.is_Integer and not by.knows(positive(base, False)):
        if not by.knows(le(to_term(base), to_term(sympy.S.Zero))):
            raise Split(positive(base, False))
        sign = -1
    turn = sign if exponent.is_odd else 1
    if turn < 0 and by.sign(right) > 0:
        raise Unsolved("the sides differ in sign")
    by.require(turn * right, strict=not right.is_zero)
    root = root_of(turn * right, exponent)
    compare_powers(by, sign * base, root, exponent, turn * left, turn * right)
    for side in base, root, left, right:
        by.equal(make("neg", to_term(side)), -side)
    return Move([[goal.between(base, sign * root, sign * turn)]], f"raise to the power {written(1 / exponent)}")


def compare_powers(by: Premises, a: Expr, b: Expr, p: Expr, c: Expr, d: Expr) -> None:
    """c and d are the p-th powers of a and b."""
    is_undone = operation(b) == "pow" and b.args[0] == d
    by.cite("solving_by_a_power_undone" if is_undone else "solving_by_powers", a=a, b=b, p=p, c=c, d=d)


def root_of(value: Expr, exponent: Expr) -> Expr:
    """SymPy would spread a root over the factors."""
    if exponent.is_Rational and exponent.p != 1 and exponent != 2:
        exact = power(value, 1 / exponent) if value.is_Rational else None
        return exact if exact is not None and exact.is_Rational else sympy.Function("pow")(value, 1 / exponent)
    return power(value, 1 / exponent)
