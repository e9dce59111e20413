"""Compares two sides of one shape part by part, as a link of a chain is mostly meant."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from pacproof.kernel.polynomials import comparison, normal_form
from pacproof.kernel.terms import ZERO, Term, make, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.shapes import eq, le, nesting, positive, single
from pacproof.rules.division import over
from pacproof.search.context import Context, Facts, Reach, using
from pacproof.search.conversion import converted
from pacproof.search.relevance import opaque
from pacproof.search.solvers import solved

_MAX_MULTIPLIERS = 2
_SIGN_WORK = 1000


def has_like_sides(goal: Term, every_part: bool = False) -> bool:
    """Of an equation, or of a product, all but one part must be the same: they are often only rearranged."""
    left, right = goal.args[0], goal.args[-1]
    if goal.op not in ("eq", "le") or left.op != right.op or left.op not in ("add", "sub", "mul", "div"):
        return False
    shared = [a is b for a, b in zip(left.args, right.args, strict=True)]
    if every_part and left.op in ("add", "sub"):
        return all(a.op == b.op for a, b in zip(left.args, right.args, strict=True))
    return any(shared) if goal.op == "eq" or left.op == "mul" else shared[1] or left.op != "div"


def _orders(left: Term, right: Term) -> list[Term | None]:
    """What is enough of each pair of arguments, for the left side to be at most the right."""
    if len(left.args) == 1:
        domain = {"ln": positive(*left.args), "sqrt": le(ZERO, *left.args)}.get(left.op)
        return [domain, le(*left.args, *right.args)]
    (a, b), (c, d) = left.args, right.args
    if left.op in ("add", "sub"):
        return [None if a is c else le(a, c), None if b is d else le(b, d) if left.op == "add" else le(d, b)]
    return [positive(a), le(b, d)] if a is c else [positive(b), le(a, c)]


def by_parts(goal: Term, context: Context, reach: Reach) -> Fact | None:
    left, right = goal.args
    if goal.op == "eq":
        change = unchanged(left)
        for place, (old, new) in enumerate(zip(left.args, right.args, strict=True)):
            if old is not new:
                if not (proof := context.show(eq(old, new), reach)):
                    return None
                change = change.at(place, Equation(old, new, proof))
        return change.proof
    proofs = Facts()
    for order in sorted(filter(None, _orders(left, right)), key=lambda order: order.height):
        if not proofs.setdefault(order, context.show(order, reach)):
            return None
    # The step is made for variables, so that arithmetic does not look into the parts.
    names = {part: variable(f"#part{place}", REAL) for place, part in enumerate([*left.args, *right.args])}
    low, high = (make(side.op, *map(names.__getitem__, side.args)) for side in goal.args)
    general = solved(le(low, high), dict.fromkeys(filter(None, _orders(low, high))), Context(context.search), 1)
    return general and using(substituted(general, {name: part for part, name in names.items()}), proofs)


def by_argument(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """Both sides are one increasing function of something with sums or means."""
    left, right = goal.args[0], goal.args[-1]
    is_alike = goal.op in ("eq", "le") and left.op == right.op and left.op in ("ln", "exp", "sqrt", "div")
    is_alike = is_alike and left.args[1:] == right.args[1:]
    return by_parts(goal, context, reach) if is_alike and nesting(goal) else None


def _times(goal: Term, factor: Term, context: Context, prove: Callable[[Term], Facts]) -> Fact | None:
    """`prove` gets the goal times the factor. It gives that with its proof, and the factor's sign with its proof."""
    if not (compared := comparison(goal)):
        return None
    cleared = make(compared.relation, ZERO, compared.polynomial.times(normal_form(factor)).as_term())
    known = prove(cleared)
    if not ((proof := known.get(cleared)) and (sign := known.get(positive(factor)))):
        return None
    name, gap = variable("#divisor", REAL), variable("#gap", REAL)
    said = make(compared.relation, ZERO, make("mul", gap, name))
    general = solved(make(compared.relation, ZERO, gap), {said: None, positive(name): None}, Context(context.search), 1)
    values = {name: factor, gap: compared.polynomial.as_term()}
    first, last = (
        converted(a, substitute(b, values), context.knowing({positive(factor): sign}))
        for a, b in ((cleared, said), (goal, make(compared.relation, ZERO, gap)))
    )
    if not (general and first and last):
        return None
    return last.backward(
        using(substituted(general, values), {first.right: first.forward(proof), positive(factor): sign})
    )


def by_clearing(goal: Term, divisor: Term, context: Context, reach: Reach) -> Fact | None:
    """Both sides times a positive divisor, such as the probability of a condition."""

    def prove(cleared: Term) -> Facts:
        sign = context.show(positive(divisor), reach.mild)
        return {positive(divisor): sign, cleared: sign and context.show(cleared, reach)}

    return _times(goal, divisor, context, prove)


def _multipliers(goal: Term, facts: Facts) -> Iterator[Term]:
    """What a fact has beside a sum or a mean of the goal, over what the goal has beside it."""
    wanted, own = comparison(goal), opaque(goal)
    for given in filter(None, map(comparison, reversed(facts))) if wanted else ():
        for mine in wanted.polynomial.coefficients if wanted else ():
            shared = [part for part in mine if part[0] in own]
            for theirs in given.polynomial.coefficients if shared else ():
                if theirs != mine and [part for part in theirs if part[0] in own] == shared:
                    yield over(single(theirs), single(mine)).as_term()


def by_a_multiple(goal: Term, facts: Facts, context: Context) -> Fact | None:
    """As when a book divides by something positive: the goal times that follows by linear reasoning."""

    def prove(factor: Term, scaled: Term) -> Facts:
        sign = context.search.within(_SIGN_WORK, partial(context.show, positive(factor)))
        proof = sign and solved(scaled, facts | {positive(factor): sign}, context, -1)
        return {positive(factor): sign, scaled: proof}

    factors = islice(dict.fromkeys(_multipliers(goal, facts)), _MAX_MULTIPLIERS)
    return next(filter(None, (_times(goal, f, context, partial(prove, f)) for f in factors)), None)
