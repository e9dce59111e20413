"""Takes one step back in a recursion, where a goal has two of its values or its first."""

from collections.abc import Callable
from functools import partial

from pacproof.kernel.polynomials import comparison, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate
from pacproof.logic.deduction import by_cases
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import eq, le, subterms
from pacproof.rules.fingerprints import alike
from pacproof.rules.rule import landmarks
from pacproof.search.context import PLAIN, Context, Reach, points
from pacproof.search.conversion import converted
from pacproof.search.rewriting import at_the_root


def is_later(value: Term, other: Term) -> bool:
    gap = normal_form(make("sub", value.args[0], other.args[0])).constant
    return value.args[1:] == other.args[1:] and gap is not None and gap > 0


def _first_or_later(count: Term, context: Context, prove: Callable[[Context], Fact | None]) -> Fact | None:
    guards, proofs = [eq(count, ZERO), le(ONE, count)], []
    if guards[1] in context.facts or not (cover := context.show(make("or", *guards), Reach(0, 1))):
        return None
    for guard in guards:
        if not (proof := prove(context.assuming(guard))):
            return None
        proofs.append(proof)
    return by_cases(guards, cover, proofs)


def _after(step: Equation, goal: Term, context: Context, reach: Reach) -> Fact | None:
    change = unchanged(goal).then(step)
    for term in [term for term in landmarks(change.right) if term not in landmarks(goal)]:
        twin = next((old for old in landmarks(goal) if alike(term, old)), None)
        change = change.then(same) if twin and (same := converted(term, twin, context)) else change
    proof = context.show(change.right, reach)
    return proof and change.backward(proof)


def _is_a_step(count: Term, goal: Term) -> bool:
    """Of a recursion, or of a sequence that the assumptions give."""
    return any(part.op in ("iterate", "app") and count in part.args for part in subterms(goal))


def by_unrolling(goal: Term, context: Context, reach: Reach) -> Fact | None:
    values = [term for term in landmarks(goal) if term.op == "iterate"]
    known = [term for term in landmarks(*context.facts) if term.op == "iterate"] if values else []
    for value in values:
        is_first = eq(value.args[0], ZERO)
        # An equation or a bound on numbers is mostly meant as it stands, with the facts about that very value.
        earlier = values if comparison(goal) and value in known else [*values, *known]
        if not (any(is_later(value, other) for other in earlier) or context.show(is_first)):
            continue
        if not (step := at_the_root(value, context, PLAIN)):
            if value.args[0].op == "var" and negate(is_first) not in context.facts and is_first not in context.facts:
                return _first_or_later(value.args[0], context, lambda inner: inner.show(goal, reach))
        else:
            return _after(step, goal, context, reach)
    return None


def by_first_step(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """What is claimed of every step from 0 on may hold at once of the first, and of each later one by its clause."""

    def prove(count: Term, inner: Context) -> Fact | None:
        if (is_first := eq(count, ZERO)) in inner.facts:
            return _after(Equation(count, ZERO, inner.proof(is_first)), goal, inner, reach)
        value = next((term for term in landmarks(goal) if term.op == "iterate" and term.args[0] is count), None)
        step = value and at_the_root(value, inner, PLAIN)
        return _after(step, goal, inner, reach) if step else inner.show(goal, reach)

    for count in points(goal):
        if le(ZERO, count) in context.facts and make("int", count) in context.facts and _is_a_step(count, goal):
            return _first_or_later(count, context, partial(prove, count))
    return None
