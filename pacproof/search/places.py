"""A goal that has a sum, and beside it what the sum has at one place: its last, or one that the goal names."""

from collections.abc import Iterable, Iterator
from functools import partial

from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import conjuncts, eq, leaves, opened, replaced
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.rule import landmarks
from pacproof.search.context import PLAIN, Context, Reach
from pacproof.search.conversion import converted
from pacproof.search.integrals import from_points, in_steps, with_the_rest
from pacproof.search.rewriting import rewritten


def _is_beside(total: Term, place: Term, goal: Term) -> bool:
    there = set(map(fingerprint, landmarks(make("app", total.args[1], place))))
    return not there.difference(map(fingerprint, landmarks(total))).isdisjoint(map(fingerprint, landmarks(goal)))


def _by_points(changes: Iterable[Equation], total: Term, context: Context, reach: Reach) -> Fact | None:
    proofs = ((change, from_points(change.right, total, [], context, reach)) for change in changes)
    return next((change.backward(proof) for change, proof in proofs if proof), None)


def by_telescoping(goal: Term, context: Context, reach: Reach) -> Fact | None:
    sums = [term for term in leaves(goal) if term.op == "sum"]
    for total in sums:
        point, member = opened(total.args[0])
        ends = [part.args[1] for part in conjuncts(member) if part.op == "le" and part.args[0] is point]
        is_alone = all(other.args[0] is total.args[0] or other.args[0].free != total.args[0].free for other in sums)
        if len(ends) == 1 and ends[0].free and is_alone and _is_beside(total, ends[0], goal):
            return _by_points(in_steps(unchanged(goal), total, context, reach), total, context, reach)
    return None


def _as_one_term(total: Term, place: Term, context: Context, rest: Term) -> Iterator[Equation]:
    point = context.fresh(place.type, total, rest)
    value = make("mul", replaced(rest, place, point), make("ite", eq(point, place), ONE, ZERO))
    whole = make("sum", total.args[0], abstract(point, value))
    if (step := rewritten(whole, context, PLAIN)).evidence and (same := converted(step.right, rest, context)):
        yield step.then(same).reversed()


def by_one_place(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """Two sums over one set that differ there only."""
    sums = [term for term in leaves(goal) if term.op == "sum"]
    for total in [total for total in sums if sum(other.args[0] is total.args[0] for other in sums) > 1][:1]:
        for place in sorted(goal.free - total.args[0].free, key=lambda name: name.key):
            is_place = place.type == total.args[0].type.args[0] and _is_beside(total, place, goal)
            if is_place and context.show(make("app", total.args[0], place)):
                views = partial(_as_one_term, total, place, context)
                return _by_points(with_the_rest(unchanged(goal), total, context, views), total, context, reach)
    return None
