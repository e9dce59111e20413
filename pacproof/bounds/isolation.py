"""Solving an inequality for one name, one schoolbook step at a time. The steps are proposals until they are proved."""

from typing import NamedTuple

import sympy

from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.points import Point
from pacproof.bounds.signs import Signs
from pacproof.bounds.symbolic import Expr, Root, Unsolved, exponential, power, to_term
from pacproof.notation.printing import show

MAX_STEPS = 30

Weights = dict[Expr, Expr]


class Move(NamedTuple):
    result: Inequality
    reason: str


class Isolation:
    """Each move implies what came before it, given `signs.conditions`. If `exact`, it is also implied by it.

    `lemmas` are true on the way, and spare the proof search a guess.
    """

    def __init__(self, unknown: Expr, point: Point) -> None:
        self.unknown, self.signs = unknown, Signs(point)
        self.moves: list[Move] = []
        self.lemmas: list[Inequality] = []
        self.exact = True

    def solve(self, goal: Inequality) -> Inequality:
        """An inequality with the unknown alone on its left, and not on its right."""
        while True:
            if not goal.left.has(self.unknown):
                goal = goal.between(goal.right, goal.left, -1)
            if not goal.left.has(self.unknown):
                raise Unsolved(f"{self.unknown} cancels out")
            if goal.left == self.unknown and not goal.right.has(self.unknown):
                return goal
            several = goal.right.has(self.unknown) or self._places(goal.left) > 1
            goal = self._gather(goal) if several else self._undo(goal)

    def relax_powers(self, goal: Inequality, strict: bool) -> Inequality:
        """Put exp(x n) for (1 + x)^n on the smaller side. A strict inequality may stop being so."""
        side = goal.left if goal.below else goal.right
        powers = [p for p in side.atoms(sympy.Pow) if p.has(self.unknown) and not p.exp.is_number]
        powers = sorted((p for p in powers if p.base.as_coeff_Add()[0] == 1), key=sympy.default_sort_key)
        relaxed = side.xreplace({p: exponential((p.base - 1) * p.exp) for p in powers})
        if not powers or self.signs.here(relaxed - side) < 0:
            raise Unsolved("there is no power to relax")
        for base, exponent in (p.args for p in powers):
            self.signs.require(base, strict=False)
            self.signs.require(exponent, strict=strict != goal.strict)
            if strict != goal.strict:
                self.signs.of(base - 1)
        self.exact = False
        reason = "since 1 + x <= exp(x)" if strict == goal.strict else "since 1 + x < exp(x) unless x = 0"
        goal = goal.between(relaxed, goal.right) if goal.below else goal.between(goal.left, relaxed)
        return self._move(goal._replace(strict=strict), reason)

    def _places(self, expr: Expr) -> int:
        return sum(arg.has(self.unknown) for arg in expr.args)

    def _move(self, result: Inequality, reason: str, operand: Expr = None) -> Inequality:
        if len(self.moves) == MAX_STEPS:
            raise Unsolved(f"{self.unknown} is not alone after {MAX_STEPS} steps")
        self.moves.append(Move(result, reason if operand is None else f"{reason} {show(to_term(operand))}"))
        return result

    def _divide(self, goal: Inequality, left: Expr, factor: Expr) -> Inequality:
        sign = self.signs.of(factor)
        result = goal.between(left, (sign * goal.right) / (sign * factor), sign)
        if abs(sympy.numer(factor)) == 1:
            return self._move(result, "multiply by", 1 / factor)
        return self._move(result, "divide by", factor)

    def _undo(self, goal: Inequality) -> Inequality:
        """Undo the outermost operation, which has the unknown in just one argument."""
        left, right = goal.left, goal.right
        if left.is_Add:
            rest, inner = left.as_independent(self.unknown, as_Add=True)
            verb, operand = ("add", -rest) if rest.could_extract_minus_sign() else ("subtract", rest)
            return self._move(goal.between(inner, right - rest), verb, operand)
        if left.is_Mul:
            factor, inner = left.as_independent(self.unknown, as_Add=False)
            return self._divide(goal, inner, factor)
        if isinstance(left, sympy.log):
            return self._move(goal.between(left.args[0], exponential(right)), "exponentiate")
        if isinstance(left, Root):
            self.signs.require(right)
            return self._move(goal.between(left.args[0], right**2), "square")
        base, exponent = left.args if left.func == sympy.Function("pow") else left.as_base_exp()
        if exponent.has(self.unknown):
            return self._take_logarithms(goal)
        if exponent == 1:
            raise Unsolved(f"{self.unknown} stands inside {left.func}, which cannot be undone")
        sign = self.signs.of(exponent)
        self.signs.require(base, strict=sign < 0)
        self.signs.require(right, strict=exponent != 2)
        if sign < 0:
            return self._move(goal.between(base**-exponent, 1 / right, -1), "take reciprocals")
        if exponent == 2:
            return self._move(goal.between(base, Root(right)), "take square roots")
        root = sympy.Function("pow")(right, 1 / exponent) if exponent.is_Integer else power(right, 1 / exponent)
        return self._move(goal.between(base, root), "raise to the power", 1 / exponent)

    def _take_logarithms(self, goal: Inequality) -> Inequality:
        left, right = (self.signs.log(side, self.unknown) for side in (goal.left, goal.right))
        return self._move(goal.between(left, right), "take logarithms")

    def _gather(self, goal: Inequality) -> Inequality:
        """The unknown stands in several places."""
        sides = (goal.left, goal.right)
        exponents = [factor.as_base_exp()[1] for side in sides for factor in sympy.Mul.make_args(side)]
        if any(e.has(self.unknown) for e in exponents) and not any(s.is_Add and s.has(self.unknown) for s in sides):
            return self._take_logarithms(goal)
        rest, weights = self._collect(goal.left - goal.right)
        if not weights:
            raise Unsolved(f"{self.unknown} cancels out")
        if len(weights) == 1 and self._places(part := next(iter(weights))) < 2:
            gathered = self._move(goal.between(weights[part] * part, -rest), "collect terms")
            return gathered if weights[part] == 1 else self._divide(gathered, part, weights[part])
        for first, second in (list(weights), list(weights)[::-1]) if len(weights) == 2 else ():
            if first**2 == second:
                return self._complete_square(goal, first, weights[second], weights[first], rest)
            if second == sympy.log(first):
                return self._bound_logarithm(goal, first, weights[first], -weights[second], rest)
        if (divisor := self._divisor(goal)) != 1:
            left, right = (sympy.Add(*(part * divisor for part in sympy.Add.make_args(side))) for side in sides)
            return self._move(goal.between(left, right, self.signs.of(divisor)), "multiply by", divisor)
        return self._share(goal, weights, rest)

    def _divisor(self, goal: Inequality) -> Expr:
        """One of the things with the unknown in them that a summand divides by, or 1."""
        summands = [part for side in (goal.left, goal.right) for part in sympy.Add.make_args(side)]
        powers = [factor for part in summands for factor in sympy.Mul.make_args(part) if factor.is_Pow]
        return next((1 / p for p in powers if p.exp.is_Integer and p.exp < 0 and p.has(self.unknown)), sympy.S.One)

    def _collect(self, expr: Expr) -> tuple[Expr, Weights]:
        """What is free of the unknown, and the weight of each part that is not."""
        if not expr.has(self.unknown):
            return expr, {}
        if expr.is_Add:
            pieces = [self._collect(part) for part in expr.as_ordered_terms()]
            parts = dict.fromkeys(part for _, weights in pieces for part in weights)
            sums = {part: sympy.Add(*(weights.get(part, 0) for _, weights in pieces)) for part in parts}
            return sympy.Add(*(rest for rest, _ in pieces)), {part: w for part, w in sums.items() if w != 0}
        factor, part = expr.as_independent(self.unknown, as_Add=False)
        opened = self._open(part)
        rest, weights = self._collect(opened) if opened != part or part.is_Add else (0, {part: 1})
        return factor * rest, {part: factor * weight for part, weight in weights.items()}

    def _open(self, part: Expr) -> Expr:
        """Multiply out, and take what is free of the unknown out of logarithms and roots."""
        if isinstance(part, sympy.log):
            return self.signs.log(part.args[0], self.unknown)
        if isinstance(part, Root):
            factor, inner = part.args[0].as_independent(self.unknown, as_Add=False)
            base, exponent = inner.as_base_exp()
            self.signs.require(factor)
            return (Root(factor) if factor != 1 else 1) * (1 / Root(base) if exponent == -1 else Root(inner))
        if part.is_Pow and part.exp == 2:
            return sympy.expand_multinomial(part, deep=False)
        if part.is_Mul and (sums := [factor for factor in part.args if factor.is_Add]):
            return sympy.Add(*(summand * (part / sums[0]) for summand in sums[0].args))
        return part

    def _complete_square(self, goal: Inequality, u: Expr, a: Expr, b: Expr, c: Expr) -> Inequality:
        """a u^2 + b u + c, compared with 0. The root that is kept is the larger one."""
        if u.is_Pow and u.exp == -1 and c != 0:
            u, a, c = u.base, c, a
            self.signs.require(u)
            self._move(goal.between(a * u**2 + b * u + c, sympy.S.Zero), "multiply by", u**2)
        sign = self.signs.of(a)
        self.signs.require(u, strict=False)
        a, b, c = sign * a, sign * b, sign * c
        return self._move(goal.between((2 * a * u + b) ** 2, b**2 - 4 * a * c, sign), "complete the square")

    def _bound_logarithm(self, goal: Inequality, u: Expr, a: Expr, b: Expr, c: Expr) -> Inequality:
        """a u - b ln(u) + c, compared with 0. The tangent of ln at 2b/a costs half of the linear term."""
        sign = self.signs.of(a)
        if self.signs.of(b) != sign or goal.below == (sign > 0):
            raise Unsolved(f"{self.unknown} stands both inside and outside a logarithm")
        slope, rest = (sign * b) / (sign * a), (-sign * c) / (sign * a)
        if (collected := goal.between(u, slope * sympy.log(u) + rest, sign)) != goal:
            self._move(collected, "collect terms")
        self.exact = False
        t = 2 * slope
        tangent = u / 2 + slope * sympy.log(t / sympy.E)
        lines = [
            (sympy.log(u / t), u / t - 1),
            (sympy.log(u), u / t + sympy.log(t / sympy.E)),
            (slope * sympy.log(u), tangent),
        ]
        self.lemmas += [Inequality(left, right, below=True, strict=False) for left, right in lines]
        return self._move(goal.between(u, tangent + rest, sign), "since ln(x) <= x/t + ln(t/e), with t =", t)

    def _share(self, goal: Inequality, weights: Weights, rest: Expr) -> Inequality:
        """Give each summand an equal share of the other side, and take the strongest of the bounds."""
        sign, bounds = 1 if goal.below else -1, []
        if len(weights) < 2 or any(self.signs.here(part) != sign for part in [-rest, *weights.values()]):
            raise Unsolved(f"{self.unknown} stands in several places that cannot be brought together")
        self.exact = False
        for part, weight in weights.items():
            share = goal.between(sign * weight * part, -sign * rest / len(weights), sign)
            bounds.append(self.solve(self._move(share, f"give each of the {len(weights)} terms an equal share")))
        if len({bound.below for bound in bounds}) > 1:
            raise Unsolved(f"some terms grow with {self.unknown} and others shrink")
        extreme, limit = sympy.Function("min" if bounds[0].below else "max"), bounds[0].right
        for bound in bounds[1:]:
            limit = extreme(limit, bound.right)
        return self._move(bounds[0]._replace(right=limit), "meet all of the bounds")
