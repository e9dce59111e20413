"""Takes one step back in a recursion, where a goal has two of its values or its first."""

from pacproof.kernel.polynomials import normal_form
from pacproof.kernel.terms import ZERO, Term, make
from pacproof.logic.equations import unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import eq
from pacproof.rules.fingerprints import alike
from pacproof.rules.rule import landmarks
from pacproof.search.context import PLAIN, Context, Reach
from pacproof.search.conversion import converted
from pacproof.search.rewriting import at_the_root


def is_later(value: Term, other: Term) -> bool:
    gap = normal_form(make("sub", value.args[0], other.args[0])).constant
    return value.args[1:] == other.args[1:] and gap is not None and gap > 0


def by_unrolling(goal: Term, context: Context, reach: Reach) -> Fact | None:
    values = [term for term in landmarks(goal) if term.op == "iterate"]
    for value in values:
        is_due = any(is_later(value, other) for other in values) or context.show(eq(value.args[0], ZERO))
        if is_due and (step := at_the_root(value, context, PLAIN)):
            change = unchanged(goal).then(step)
            for term in [term for term in landmarks(change.right) if term not in landmarks(goal)]:
                twin = next((old for old in landmarks(goal) if alike(term, old)), None)
                change = change.then(same) if twin and (same := converted(term, twin, context)) else change
            proof = context.show(change.right, reach)
            return proof and change.backward(proof)
    return None
