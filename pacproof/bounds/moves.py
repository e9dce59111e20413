"""Which step to take on an inequality that is not yet a bound."""

from collections.abc import Iterator

import sympy

from pacproof.bounds import gathering, relaxations
from pacproof.bounds.inequalities import Inequality, gap_of
from pacproof.bounds.inversions import invert_kl, invert_tail
from pacproof.bounds.isolation import PIECEWISE, undo
from pacproof.bounds.premises import Move, Premises
from pacproof.bounds.relaxations import Aim
from pacproof.bounds.summands import collect
from pacproof.bounds.symbolic import MAX_SUMMANDS, Expr, Root, Unsolved, is_too_long, operation
from pacproof.kernel.terms import Term
from pacproof.logic.shapes import eq, le, lt


def next_move(by: Premises, formula: Term, aim: Aim) -> Move:
    """Raises `Unsolved` if there is none, and `Split` or `Restrict` if one depends on more than is known."""
    if formula.op not in ("le", "lt"):
        return _by_logic(formula)
    left, right = map(by.expression, formula.args)
    goal = Inequality(left, right, below=True, strict=formula.op == "lt")
    if not goal.left.has(by.unknown):
        goal = goal.between(goal.right, goal.left, -1)
    if is_too_long(goal.left - goal.right) and goal.left != by.unknown:
        raise Unsolved(f"multiplied out, a step has more than {MAX_SUMMANDS} summands")
    by.equal(gap_of(formula), goal.gap)
    if not goal.right.has(by.unknown) and (goal.left == by.unknown or not goal.left.has(by.unknown)):
        return Move([[goal]], "simplify")
    if move := next(filter(None, _moves(by, goal, aim)), None):
        return move
    raise Unsolved(f"{by.unknown} stands in several places that cannot be brought together")


def _by_logic(formula: Term) -> Move:
    """The conditions for a term to be defined come in these forms."""
    reason = "where it is defined"
    if formula.op in ("and", "or"):
        return Move([formula.args] if formula.op == "and" else [[part] for part in formula.args], reason)
    a, b = formula.args if formula.op == "eq" else formula.args[0].args if formula.op == "not" else (formula, formula)
    if formula is eq(a, b):
        return Move([[le(a, b), le(b, a)]], reason)
    return Move([[lt(a, b)], [lt(b, a)]], reason)


def _is_log(part: Expr) -> bool:
    return operation(part) == "ln"


def _moves(by: Premises, goal: Inequality, aim: Aim) -> Iterator[Move | None]:
    if aim.textbook:
        yield relaxations.relax_power(by, goal, aim)
    op = operation(goal.left)
    if not goal.right.has(by.unknown) and (gathering.places(by, goal.left) == 1 or op in (*PIECEWISE, "kl")):
        if op == "binomial_tail":
            yield invert_tail(by, goal, aim.enough)
        if op == "kl":
            yield invert_kl(by, goal, aim.enough) or relaxations.relax_kl(by, goal, aim)
        yield undo(by, goal)
    yield gathering.by_logarithms(by, goal)
    if any(root.has(sympy.log) for root in (goal.left - goal.right).atoms(Root)) and not aim.textbook:
        rest, weights = collect(by, goal.left - goal.right, whole_logs=True)
        yield gathering.by_quadratic(by, goal, rest, weights) if any(map(_is_log, weights)) else None
    rest, weights = collect(by, goal.left - goal.right)
    yield gathering.by_collecting(by, goal, rest, weights)
    if aim.textbook:
        yield relaxations.share(by, goal, aim) if any(part.is_Pow and part.exp < 0 for part in weights) else None
        yield relaxations.relax_quadratic(by, goal, aim, rest, weights)
    yield gathering.by_quadratic(by, goal, rest, weights)
    yield gathering.by_squaring(by, goal)
    yield gathering.by_pieces(by, goal)
    yield relaxations.relax_kl(by, goal, aim)
    yield relaxations.relax_rounding(by, goal, aim)
    yield gathering.by_factoring(by, goal, rest, weights)
    yield gathering.by_roots(by, goal, rest, weights)
    yield relaxations.relax_logarithms(by, goal, aim, rest, weights)
    if not _clears(by, goal):
        yield relaxations.share(by, goal, aim)
    yield gathering.by_clearing(by, goal)
    yield relaxations.share(by, goal, aim)
    yield relaxations.outgrow(by, goal, aim, rest, weights)


def _clears(by: Premises, goal: Inequality) -> bool:
    """Whether multiplying out the divisors leads on: to a quadratic, or to one divisor against logarithms."""
    top, bottom = sympy.fraction(sympy.together(goal.left - goal.right))
    plain = top.xreplace({log: sympy.Dummy() for log in top.atoms(sympy.log) if log.has(by.unknown)})
    if not (plain.is_polynomial(by.unknown) and bottom.has(by.unknown)):
        return False
    return bool(sympy.degree(plain, by.unknown) <= (2 if plain == top else 1))
