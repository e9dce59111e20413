"""Steps that bring the unknown together, where it stands in several places. They keep the solutions."""

import sympy

from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.isolation import (
    PIECEWISE,
    base_and_exponent,
    compare_powers,
    divide,
    restate,
    root_of,
    scale,
    square,
    take_apart,
    take_logarithms,
)
from pacproof.bounds.premises import Move, Premises, Split, both_sides, positive, written
from pacproof.bounds.summands import Weights, total
from pacproof.bounds.symbolic import Expr, Root, operation, to_term
from pacproof.bounds.tidying import factors, size
from pacproof.kernel.terms import ZERO, make
from pacproof.logic.shapes import le, lt

QUADRATIC = "solve the quadratic"
_MAX_DEGREE = 8


def places(by: Premises, expr: Expr) -> int:
    return sum(arg.has(by.unknown) for arg in expr.args)


def _grows_fast(by: Premises, expr: Expr) -> bool:
    return operation(expr) in ("exp", "pow") and bool(base_and_exponent(expr)[1].has(by.unknown))


def by_logarithms(by: Premises, goal: Inequality) -> Move | None:
    """Of two products, if the unknown is in an exponent. A sum of two products is first spread over the sides."""
    rest, varying = (goal.left - goal.right).as_independent(by.unknown, as_Add=True)
    summands = [*sympy.Add.make_args(varying), *[rest] * (rest != 0)]
    factors = [factor for summand in summands for factor in sympy.Mul.make_args(summand)]
    fast = [factor for factor in factors if _grows_fast(by, factor)]
    others = [part for factor in factors if factor not in fast for part in sympy.preorder_traversal(factor)]
    if len(summands) != 2 or not fast or any(_grows_fast(by, part) for part in others):
        return None
    first, second = summands
    sign = -1 if first.could_extract_minus_sign() else 1
    if not any((side.is_Add and side.has(by.unknown)) or side.could_extract_minus_sign() for side in goal[:2]):
        return take_logarithms(by, goal) if goal.right != 0 else None
    if (apart := goal.between(sign * first, -sign * second, sign)).formula is goal.formula:
        return None
    return restate(by, goal, apart, "rearrange")


def by_collecting(by: Premises, goal: Inequality, rest: Expr, weights: Weights) -> Move | None:
    if not weights:
        return restate(by, goal, goal.between(*both_sides(rest)), f"{by.unknown} cancels out")
    (part, weight), *others = weights.items()
    if not others and (places(by, part) < 2 or operation(part) in PIECEWISE):
        sign = -1 if weight.could_extract_minus_sign() else 1
        result = goal.between(sign * weight * part, -sign * rest, sign)
        return None if result.formula is goal.formula else restate(by, goal, result, "collect terms")
    ratios = [w / weight for w in weights.values()]
    if others and all(operation(p) == "ln" for p in weights) and all(r.is_Integer and abs(r) <= 4 for r in ratios):
        inner = sympy.Mul(*(p.args[0] ** ratio for p, ratio in zip(weights, ratios, strict=True)))
        if _is_solvable(by, inner):
            return restate(by, goal, goal.between(weight * sympy.log(inner), -rest), "join the logarithms")
    return None


def _is_solvable(by: Premises, quotient: Expr) -> bool:
    parts = sympy.fraction(quotient)
    return all(part.is_polynomial(by.unknown) and sympy.degree(part, by.unknown) <= 2 for part in parts)


def as_quadratic(weights: Weights) -> tuple[Expr, Expr, Expr] | None:
    """The u, a and b of a u^2 + b u."""
    for first, second in (list(weights), list(weights)[::-1]) if len(weights) == 2 else ():
        if first**2 == second:
            return first, weights[second], weights[first]
    return None


def by_quadratic(by: Premises, goal: Inequality, c: Expr, weights: Weights) -> Move | None:
    if not (found := as_quadratic(weights)):
        return None
    u, a, b = found
    if u.is_Pow and u.exp == -1 and c != 0:
        result = goal.between(c / u**2 + b / u + a, sympy.S.Zero)
        return scale(by, goal, result, u**2, f"multiply by {written(u**-2)}")
    if c == 0:
        return _by_signs(by, goal, u, a * u + b)
    sign = by.sign(a)
    a, b, c, below = sign * a, sign * b, sign * c, goal.below == (sign > 0)
    value = make("sub", *map(to_term, goal[:2][::sign]))
    if by.knows(positive(u)) or by.knows(positive(u, False)):
        is_enough = positive(u) in by.facts or below != goal.strict
        _ = (
            by.knows(lt(to_term(c), ZERO))
            or (is_enough and by.knows(le(to_term(c), ZERO)))
            or by.grants(lt(to_term(c), ZERO))
        )
    plain = (-b if b.could_extract_minus_sign() else b) ** 2 - 4 * a * c
    discriminant = min(plain, factors(plain), key=lambda form: size(to_term(form)))
    if (not discriminant.free_symbols and by.here(discriminant) < 0) or by.knows(positive(-discriminant)):
        result = Inequality((2 * a * u + b) ** 2, discriminant, below, goal.strict)
        by.cite("solving_by_scaling", k=4 * a, u=result.gap, v=make("neg", value) if below else value)
        return Move([[result]], "complete the square")
    by.require(discriminant, strict=False)
    r = Root(discriminant)
    low, high = (-b - r) / (2 * a), (-b + r) / (2 * a)
    by.cite("solving_a_quadratic", a=a, b=b, c=c, u=u, g=value, r=r, low=low, high=high)
    for fact in positive(high), positive(high, False), le(to_term(low), to_term(high)):
        by.note(fact)
    sides = [Inequality(u, low, not below, goal.strict), Inequality(u, high, below, goal.strict)]
    return Move([sides] if below else [[side] for side in sides], f"{QUADRATIC} in {written(u)}")


def _by_signs(by: Premises, goal: Inequality, u: Expr, v: Expr) -> Move:
    """The left side less the right is u v."""
    by.cite("solving_by_factors", u=u, v=v, g=make("sub", to_term(goal.left), to_term(goal.right)))
    _ = by.knows(positive(u)) or by.knows(positive(v))
    zero = sympy.S.Zero
    cases = [[Inequality(u, zero, sign < 0, goal.strict), goal.between(v, zero, sign)] for sign in (-1, 1)]
    return Move(cases, "compare the signs of the factors")


def _alone(by: Premises, goal: Inequality, part: Expr, weight: Expr) -> Move | None:
    """A step towards having the part alone on the left; None once it is."""
    if goal.left == part:
        return None
    if goal.left == weight * part:
        return divide(by, goal, part, weight)
    sign = -1 if weight.could_extract_minus_sign() else 1
    result = goal.between(sign * weight * part, sign * (goal.right - goal.left + weight * part), sign)
    return restate(by, goal, result, f"set {written(part)} apart")


def _outer(by: Premises, goal: Inequality, ops: tuple[str, ...]) -> list[tuple[Expr, Expr]]:
    """The summands that are a weight times one of these operations."""
    pairs = [s.as_independent(by.unknown, as_Add=False) for s in sympy.Add.make_args(goal.left - goal.right)]
    return sorted([(part, w) for w, part in pairs if operation(part) in ops], key=lambda pair: pair[0] != goal.left)


def _with_part_left(by: Premises, goal: Inequality, part: Expr, weight: Expr) -> tuple[Inequality, Expr]:
    is_right = goal.right == -weight * part
    return (goal.between(goal.right, goal.left, -1), -weight) if is_right else (goal, weight)


def by_squaring(by: Premises, goal: Inequality) -> Move | None:
    """Where squaring leaves two products, or a polynomial of degree 2 at most."""
    if not (roots := _outer(by, goal, ("sqrt",))):
        return None
    part, weight = roots[0]
    other = goal.right - goal.left + weight * part
    if len(roots) == 2 and other.is_Add:
        is_worth_it = all(
            root.args[0].is_polynomial(by.unknown) and _is_solvable(by, root.args[0]) for root, _ in roots
        )
    elif not other.is_Add and not any(log.has(by.unknown) for log in other.atoms(sympy.log)):
        is_worth_it = True
    else:
        is_worth_it = _is_solvable(by, sympy.numer(sympy.together(weight**2 * part.args[0] - _squared(other))))
    if not is_worth_it:
        return None
    goal, weight = _with_part_left(by, goal, part, weight)
    if move := _alone(by, goal, part, weight):
        return move
    move = square(by, goal)
    *_, last = move.cases[-1]
    assert isinstance(last, Inequality)
    plain = last._replace(right=_squared(goal.right))
    for part in goal.right.atoms(sympy.Function):
        if operation(part) == "abs":
            by.equal(part**2, part.args[0] ** 2)
    by.equal(last.right, plain.right)
    return move._replace(cases=[[plain if atom is last else atom for atom in case] for case in move.cases])


def _squared(expr: Expr) -> Expr:
    return sympy.Mul(*((f.args[0] if operation(f) == "abs" else f) ** 2 for f in sympy.Mul.make_args(expr)))


def by_pieces(by: Premises, goal: Inequality) -> Move | None:
    """An abs, a min or a max is taken apart if it is one of at most two summands, and else by cases."""
    summands = _outer(by, goal, PIECEWISE)
    for part, weight in summands if len(summands) <= 2 else ():
        goal, weight = _with_part_left(by, goal, part, weight)
        return _alone(by, goal, part, weight) or take_apart(by, goal)
    for part in sympy.postorder_traversal(goal.left - goal.right):
        if (op := operation(part)) in PIECEWISE and part.has(by.unknown):
            low, high = (sympy.S.Zero, *part.args) if op == "abs" else part.args
            guard = le(to_term(low), to_term(high))
            if not (is_met := by.knows(guard)) and not by.knows(le(*guard.args[::-1])):
                raise Split(guard)
            value = {"abs": (-high, high), "min": (high, low), "max": (low, high)}[op][is_met]
            result = goal.between(*(side.xreplace({part: value}) for side in goal[:2]))
            return restate(by, goal, result, f"here {written(part)} is {written(value)}")
    return None


def by_roots(by: Premises, goal: Inequality, rest: Expr, weights: Weights) -> Move | None:
    """Where a power of a logarithm stands against one other term."""
    powers = [part for part in weights if part.is_Pow and operation(part.base) == "ln" and part.exp.is_positive]
    if len(powers) != 1 or len(weights) != 2 or rest != 0:
        return None
    part, weight = powers[0], weights[powers[0]]
    if goal.left != part:
        goal, weight = _with_part_left(by, goal, part, weight)
        return _alone(by, goal, part, weight) if (goal.left - goal.right).coeff(part) == weight else None
    result = goal.between(part.base, root_of(goal.right, part.exp))
    compare_powers(by, result.left, result.right, part.exp, part, goal.right)
    return Move([[result]], f"raise to the power {written(1 / part.exp)}")


def by_clearing(by: Premises, goal: Inequality) -> Move | None:
    """Multiply by one of the things with the unknown in them that a summand divides by."""
    summands = [part for side in goal[:2] for part in sympy.Add.make_args(side)]
    powers = [factor for part in summands for factor in sympy.Mul.make_args(part) if factor.is_Pow]
    divisors = [1 / p for p in powers if p.exp.is_Integer and p.exp < 0 and p.has(by.unknown)]
    if not divisors:
        return None
    divisor = max(divisors, key=lambda found: found.as_base_exp()[1])
    left, right = (sympy.Add(*(part * divisor for part in sympy.Add.make_args(side))) for side in goal[:2])
    sign = by.sign(divisor)
    return scale(by, goal, goal.between(left, right, sign), sign / divisor, f"multiply by {written(divisor)}")


def by_factoring(by: Premises, goal: Inequality, rest: Expr, weights: Weights) -> Move | None:
    whole = total(rest, weights)
    if whole.is_polynomial(by.unknown) and sympy.degree(whole, by.unknown) <= _MAX_DEGREE:
        whole = factors(whole)
    else:
        whole = sympy.factor_terms(goal.left - goal.right)
    varying = [factor for factor in sympy.Mul.make_args(whole) if factor.has(by.unknown)]
    if len(varying) > 1:
        return _by_signs(by, goal, varying[0], whole / varying[0])
    if varying and varying[0].is_Pow and places(by, varying[0]) == 1 and goal.left != whole:
        return restate(by, goal, goal.between(whole, sympy.S.Zero), "factor")
    return None
