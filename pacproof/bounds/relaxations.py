"""Steps that put a bound in the place of a term, where no step keeps the solutions."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import sympy

from pacproof.bounds.gathering import as_quadratic
from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.isolation import base_and_exponent
from pacproof.bounds.points import value_at
from pacproof.bounds.premises import Move, Premises, positive, written
from pacproof.bounds.summands import Weights, total
from pacproof.bounds.symbolic import Expr, Root, Unsolved, exponential, operation, to_term
from pacproof.kernel.terms import ONE, Term, make, negate, number
from pacproof.logic.shapes import eq, le

PINSKER = "kl(a, b) >= 2*(a - b)^2"
_ROUNDS = 20  # of Newton's method


class Aim(NamedTuple):
    """What is sought, where the solutions cannot be had exactly."""

    enough: bool = True  # a condition that gives the inequality; else one that follows from it
    textbook: bool = False  # the textbook's bound, even where there is an exact one
    small_chances: bool = False  # the bound on kl for them, in place of Pinsker's


class Place(NamedTuple):
    """The gap of `goal` is `weight` times `part`, and something else. `upper` is the side to bound the part from."""

    goal: Inequality
    part: Expr
    weight: Expr
    upper: bool


def _places(by: Premises, goal: Inequality, ops: tuple[str, ...]) -> Iterator[tuple[Expr, Expr]]:
    gap, hole = (goal.right - goal.left) * (1 if goal.below else -1), sympy.Dummy()
    for part in dict.fromkeys(sympy.preorder_traversal(gap)):
        if operation(part) in ops and part.has(by.unknown) and (weight := _weight(gap.xreplace({part: hole}), hole)):
            yield part, weight


def _weight(expr: Expr, hole: Expr) -> Expr | None:
    """Its slope, if it is linear in the hole."""
    if not expr.has(hole) or expr == hole:
        return sympy.Integer(int(expr == hole))
    if expr.is_Mul:
        factor, inner = expr.as_independent(hole, as_Add=False)
        return None if inner.is_Mul or (slope := _weight(inner, hole)) is None else factor * slope
    slopes = [_weight(arg, hole) for arg in expr.args] if expr.is_Add else [None]
    return None if None in slopes else sympy.Add(*slopes)


def _place(by: Premises, goal: Inequality, aim: Aim, part: Expr, weight: Expr) -> Place:
    sign = by.sign(weight)
    return Place(goal, part, sign * weight, (sign < 0) == aim.enough)


def _put(by: Premises, place: Place, aim: Aim, bound: Expr, reason: str, strict: bool | None = None) -> Move:
    """The facts already compare the part with the bound."""
    goal, part = place.goal, place.part
    result = goal.between(*(side.xreplace({part: bound}) for side in goal[:2]))
    result = result if strict is None else result._replace(strict=strict)
    low, high = (part, bound) if place.upper else (bound, part)
    gaps = (goal.gap, result.gap) if aim.enough else (result.gap, goal.gap)
    by.cite("relaxing", w=place.weight, a=low, b=high, g=make("sub", *gaps))
    return Move([[result]], reason, exact=False)


def is_near_one(expr: Expr) -> bool:
    """Whether it is a power such as (1 - eps)^m."""
    return bool(expr.is_Pow and not expr.exp.is_number and expr.base.is_Add and expr.base.as_coeff_Add()[0] == 1)


def relax_power(by: Premises, goal: Inequality, aim: Aim) -> Move | None:
    """Put exp(x n) for (1 + x)^n. A strict inequality may stop being so."""
    for part, weight in _places(by, goal, ("pow",)):
        if not is_near_one(part) or (part.base.has(by.unknown) and by.here(part.base - 1) > 0):
            continue
        for factor in sympy.Mul.make_args(weight):
            if not factor.as_base_exp()[1].is_Integer:
                by.require(factor.as_base_exp()[0])
        if (place := _place(by, goal, aim, part, weight)).upper:
            bound = exponential((part.base - 1) * part.exp)
            gains = goal.strict and aim.enough and by.grants(negate(eq(to_term(part.base), ONE)), needed=False)
            if gains:
                by.require(part.exp)
                by.require(place.weight)
            by.cite("relaxing_a_power", a=part.base, n=part.exp, c=part, d=bound)
            reason = "since 1 + x < exp(x) unless x = 0" if gains else "since 1 + x <= exp(x)"
            return _put(by, place, aim, bound, reason, strict=goal.strict and not gains)
    return None


def relax_kl(by: Premises, goal: Inequality, aim: Aim) -> Move | None:
    for part, weight in _places(by, goal, ("kl",)):
        place, (p, q) = _place(by, goal, aim, part, weight), part.args
        if place.upper:
            lemma, bound, law = "by_chi_square", (p - q) ** 2 / (q * (1 - q)), "kl(a, b) <= (a - b)^2/(b*(1 - b))"
        elif aim.small_chances:
            lemma, law = "for_small_chances", "kl(a, b) >= (a - b)^2/(2*max(a, b))"
            bound = (p - q) ** 2 / sympy.Function("max")(p, q) / 2
        else:
            lemma, bound, law = "by_pinsker", 2 * (p - q) ** 2, PINSKER
        by.cite(f"relaxing_kl_{lemma}", p=p, q=q, d=bound)
        return _put(by, place, aim, bound, f"since {law}")
    return None


def relax_rounding(by: Premises, goal: Inequality, aim: Aim) -> Move | None:
    for part, weight in _places(by, goal, ("floor", "ceil")):
        place, op, inner = _place(by, goal, aim, part, weight), operation(part), part.args[0]
        shift = int(place.upper) - (op == "floor")
        by.cite("relaxing_rounding", u=inner)
        by.equal(make("add", to_term(inner), number(shift)), inner + shift)
        law = f"{op}(x) {'<=' if place.upper else '>='} x{['', ' + 1', ' - 1'][shift]}"
        return _put(by, place, aim, inner + shift, f"since {law}")
    return None


def relax_quadratic(by: Premises, goal: Inequality, aim: Aim, c: Expr, weights: Weights) -> Move | None:
    """A root of a sum is at most the sum of the roots."""
    if not (found := as_quadratic(weights)) or not (sign := by.here(found[1])) or found[0].is_Pow:
        return None
    u, a, b, c = found[0], sign * found[1], -sign * found[2], -sign * c
    if (goal.below == (sign > 0)) == aim.enough or not (by.knows(positive(b, False)) and by.knows(positive(c, False))):
        return None
    end = b / a + Root(c / a)
    by.cite("relaxing_a_quadratic", a=a, b=b, c=c, u=u, g=make("sub", *map(to_term, goal[:2][::sign])), r=end)
    result = Inequality(u, end, not aim.enough, goal.strict)
    return Move([[result]], "solve the quadratic, with sqrt(x + y) <= sqrt(x) + sqrt(y)", exact=False)


def _order(by: Premises, part: Expr) -> tuple[bool, Expr]:
    """How fast it grows, to judge by its form."""
    base, exponent = (part.args[0], sympy.S.Half) if operation(part) == "sqrt" else base_and_exponent(part)
    if exponent.has(by.unknown) or not base.has(by.unknown):
        return bool(exponent.has(by.unknown)), sympy.S.Zero
    return False, sympy.S.Zero if operation(base) == "ln" else exponent


def relax_logarithms(by: Premises, goal: Inequality, aim: Aim, rest: Expr, weights: Weights) -> Move | None:
    """Down to one part u and one logarithm of it, for which a tangent is put."""
    logs = [part for part in weights if operation(part) == "ln"]
    others = [part for part in weights if part not in logs]
    if len(others) != 1 or not logs:
        return None
    u, sign = others[0], -1 if weights[others[0]].could_extract_minus_sign() else 1
    opened = goal.between(sign * weights[u] * u, -sign * total(rest, {log: weights[log] for log in logs}), sign)
    by.equal(goal.gap, opened.gap)
    hardest = max(logs, key=sympy.count_ops)
    place = _place(by, opened, aim, hardest, weights[hardest] * (-1 if goal.below else 1))
    if len(logs) == 1 and (inner := _inside(by, u, hardest.args[0])):
        return _by_tangent(by, place, aim, weights[u] * inner[0] / -weights[hardest], inner[1])
    if not place.upper:
        return None
    argument = hardest.args[0]
    if argument.is_Add:
        larger = _leading(by, argument)
        by.need(le(to_term(argument), to_term(larger)))
        bound = by.log(larger)
        by.cite("solving_by_logarithms", a=argument, b=larger, c=hardest, d=bound)
        return _put(by, place, aim, bound, f"since {written(argument)} <= {written(larger)}")
    if operation(argument) == "ln":
        by.cite("relaxing_ln", u=argument, t=1, c=hardest, d=argument - 1)
        return _put(by, place, aim, argument - 1, "since ln(x) <= x - 1")
    return None


def _inside(by: Premises, u: Expr, argument: Expr) -> tuple[Expr, Expr] | None:
    """A slope and a power k, such that the part is the slope times the k-th power of the argument, and a constant."""
    base, exponent = (u.args[0], sympy.S.Half) if operation(u) == "sqrt" else base_and_exponent(u)
    if base == argument and not exponent.has(by.unknown):
        return sympy.S.One, exponent
    slope, part = argument.as_independent(by.unknown, as_Add=True)[1].as_independent(by.unknown, as_Add=False)
    return (1 / slope, sympy.S.One) if part == u else None


def _leading(by: Premises, polynomial: Expr) -> Expr:
    """The fastest summand times the sum of the weights, which is no smaller once each part is at least 1."""
    pairs = [summand.as_independent(by.unknown, as_Add=False) for summand in polynomial.args]
    pairs = [(weight, part) for weight, part in pairs if by.here(weight) > 0]
    fastest = pairs[0][1]
    for _, part in pairs:
        (is_fast, order), (was_fast, best) = _order(by, part), _order(by, fastest)
        fastest = part if (is_fast, by.here(order - best)) > (was_fast, 0) else fastest
    for _, part in pairs:
        if part != fastest and not by.grants(le(to_term(part), to_term(fastest))):
            base = fastest.args[0] if operation(fastest) in ("pow", "sqrt") else by.unknown
            by.need(le(ONE, to_term(base if part == 1 and base.has(by.unknown) else by.unknown)))
    return sympy.Add(*(weight for weight, _ in pairs)) * fastest


def _by_tangent(by: Premises, place: Place, aim: Aim, slope: Expr, k: Expr) -> Move | None:
    """The gap is a multiple of slope x^k - ln(x), and a constant. The tangent costs half of the first term."""
    argument = place.part.args[0]
    if by.sign(slope) * by.sign(k) < 0:
        return None
    u, t = Root(argument) if k == sympy.S.Half else argument**k, 2 / (k * slope)
    if place.upper == (by.sign(k) > 0):
        t = _near_the_crossing(place, u, slope, k, t) or t
        tangent = u / t + sympy.log(t / sympy.E)
        by.cite("relaxing_ln", u=u, t=t, c=k * place.part, d=tangent)
        if k != 1:
            low, high = (place.part, tangent / k) if place.upper else (tangent / k, place.part)
            gaps = [make("sub", to_term(b), to_term(a)) for a, b in ((k * place.part, tangent), (low, high))]
            by.cite("solving_by_scaling", k=by.sign(k) * k, u=gaps[0], v=gaps[1])
        return _put(by, place, aim, tangent / k, f"since ln(x) <= x/t + ln(t/e), with t = {written(t)}")
    if not aim.enough or k != 1:
        return None
    turn = t / 2  # the gap is widest here
    by.cite("solving_by_logarithms", a=turn, b=u, c=sympy.log(turn), d=place.part)
    move = _put(by, place, aim, sympy.log(turn), f"since ln grows, from {written(u)} = {written(turn)} on")
    return move._replace(cases=[[Inequality(u, turn, False, False), *move.cases[0]]])


def _near_the_crossing(place: Place, u: Expr, slope: Expr, k: Expr, start: Expr) -> Expr | None:
    """With known numbers, the tangent can touch where the sides meet, and then it costs next to nothing."""
    goal = place.goal
    rest = (goal.left - goal.right).xreplace({place.part: 0}) / place.weight
    rest = min(sympy.expand(rest - slope * u), sympy.expand(-rest - slope * u), key=lambda e: len(e.free_symbols))
    values = [None if e.free_symbols else value_at(to_term(e), {}) for e in (rest * k, slope * k, start)]
    if None in values:
        return None
    try:
        c, a, t = (float(value or 0) for value in values)
        for _ in range(_ROUNDS):
            t = (math.log(t) - 1 - c) / (a - 1 / t)
        return sympy.Rational(f"{t:.4g}") if a * t > 1.01 and math.isfinite(t) else None
    except (ArithmeticError, ValueError):
        return None


def outgrow(by: Premises, goal: Inequality, aim: Aim, rest: Expr, weights: Weights) -> Move | None:
    """Where one term must outweigh several, each of them gets an equal share of it."""
    sign, summands = 1 if goal.below else -1, {**weights, **({sympy.S.One: rest} if rest != 0 else {})}
    larger = [part for part, weight in summands.items() if by.here(weight) != sign]
    if not aim.enough or len(larger) != 1 or len(summands) < 3 or larger[0] == 1 or operation(larger[0]) == "ln":
        return None
    each = -sign * summands.pop(larger[0]) * larger[0] / len(summands)
    return _shared(by, goal, [goal.between(sign * weight * part, each, sign) for part, weight in summands.items()])


def share(by: Premises, goal: Inequality, aim: Aim) -> Move | None:
    """Give each summand an equal share of the other side."""
    rest, varying = (goal.left - goal.right).as_independent(by.unknown, as_Add=True)
    sign, summands = 1 if goal.below else -1, varying.as_ordered_terms()
    weights, parts = zip(*(summand.as_independent(by.unknown, as_Add=False) for summand in summands), strict=True)
    if not aim.enough or len(summands) < 2 or any(by.here(weight) != sign for weight in weights):
        return None
    for part in parts:
        if not by.provisos.prover.samples.allow(positive(part, False), by.given):
            if not aim.textbook or operation(part) == "ln":
                return None
            by.need(positive(part, False))
    try:
        by.require(-sign * rest)
    except Unsolved:
        return None
    return _shared(by, goal, [goal.between(sign * part, -sign * rest / len(summands), sign) for part in summands])


def _shared(by: Premises, goal: Inequality, shares: list[Inequality]) -> Move:
    whole: Term = shares[0].gap
    for other in shares[1:]:
        whole = make("add", whole, other.gap)
    by.equal(goal.gap, whole)
    return Move([shares], f"give each of the {len(shares)} terms an equal share", exact=False)
