"""A supremum in a comparison gives way to its term: at every member if it counts against the goal, else at some one."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pacproof.kernel.definedness import conditions
from pacproof.kernel.polynomials import comparison, normal_form
from pacproof.kernel.terms import ZERO, Term, abstract, make
from pacproof.kernel.types import REAL, VARIABLES
from pacproof.logic import deduction, laws
from pacproof.logic.deduction import Witness
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import atom_of, eq, le, leaves, nesting, polarities, positive, replaced, subterms
from pacproof.rules.division import divide, over
from pacproof.rules.match import Match
from pacproof.rules.rule import landmarks
from pacproof.search.context import PLAIN, Context, Facts, Reach, points, using
from pacproof.search.instances import backward
from pacproof.search.solvers import solved

MAX_MEMBERS = 3


def _from(goal: Term, facts: Facts, context: Context) -> Fact | None:
    """The last step, in which the suprema are mere numbers."""
    needed = [formula for formula, _ in conditions(goal) if comparison(atom_of(formula))]
    defined = {formula: proof for formula in needed if (proof := context.show(formula))}
    return solved(goal, defined | facts, context, 0) or solved(goal, context.facts | defined | facts, context, 2)


def _inhabited(supremum: Term, context: Context) -> tuple[Term, Fact] | None:
    members = supremum.args[0]
    name = context.fresh(members.type.args[0], supremum)
    exists = deduction.existence([name], make("app", members, name))
    proof = context.show(exists, Reach(0, 1))
    return deduction.witness(exists, proof) if proof else None


def _chosen(supremum: Term, context: Context) -> Term:
    name = context.fresh(supremum.args[0].type.args[0], supremum)
    return make("choose", abstract(name, make("app", supremum.args[0], name)))


def _between(supremum: Term, member: Term, bound: Term, side: int, known: Facts) -> tuple[Term, Fact]:
    """One side of: the value at the member <= the supremum <= the bound."""
    fact = laws.completeness(supremum, member, bound)
    both = fact.clause[-1]
    return both.args[side], deduction.conjunct(both, both.args[side], using(fact, known))


def _all_below(supremum: Term, bound: Term, context: Context) -> Term:
    members, function = supremum.args
    name = context.fresh(members.type.args[0], supremum, bound)
    return deduction.for_all(name, make("implies", make("app", members, name), le(make("app", function, name), bound)))


def _value_below(supremum: Term, member: Term, context: Context) -> Facts:
    membership = make("app", supremum.args[0], member)
    inside = context.show(membership, Reach(0, 1) if supremum.args[0].op == "lambda" and member.type != REAL else PLAIN)
    name = context.fresh(ZERO.type, supremum)
    bounded = deduction.existence([name], _all_below(supremum, name, context))
    if not (inside and (proof := backward(bounded, context, PLAIN) or backward(bounded, context, Reach(0, 1)))):
        return {}
    below, proof = deduction.witness(bounded, proof)
    return dict([_between(supremum, member, make("choose", bounded.args[0]), 0, {membership: inside, below: proof})])


def _members(supremum: Term, goal: Term, context: Context) -> list[Term]:
    """The terms that may be members: those of the goal, the latest points first, and then those that facts name."""
    members = supremum.args[0]
    said = [atom_of(f).args[-1] for f in reversed(context.facts) if f.op in ("app", "int", "has_dimension")]
    name = context.fresh(members.type.args[0], goal)
    start, value = (
        Match((name,), types=dict(zip(VARIABLES, VARIABLES, strict=True))),
        make("app", supremum.args[1], name),
    )
    patterns = [part for part in landmarks(value) if name in part.free][:2]
    fits = [
        m
        for part in patterns
        for term in landmarks(goal)
        if term.op == part.op
        for m in islice(start.of(part, term), 1)
    ]
    matched = [match.values[name] for match in fits if name in match.values]
    found = [*matched, *points(goal)[::-1], *said, *sorted(goal.free, key=lambda name: name.key), *landmarks(goal)]
    found = [term for term in dict.fromkeys(found) if term.type == members.type.args[0] and term is not supremum]
    seen = set(subterms(goal))
    return sorted(
        found, key=lambda term: (term not in matched, make("app", members, term) not in context.facts, term not in seen)
    )


def _values_below(supremum: Term, goal: Term, context: Context) -> Iterator[Facts]:
    found = (_value_below(supremum, member, context) for member in _members(supremum, goal, context)[:8])
    return islice(filter(None, found), MAX_MEMBERS)


def values_below(goal: Term, context: Context) -> Facts:
    """What the suprema of the goal and of the facts say of the members at hand."""
    compared = [formula for formula in (goal, *reversed(context.facts)) if comparison(formula)]
    suprema = dict.fromkeys(term for formula in compared for term in polarities(formula) if term.op == "sup")
    return {
        f: p for term in list(suprema)[:4] for facts in _values_below(term, goal, context) for f, p in facts.items()
    }


def _attained(goal: Term, supremum: Term, context: Context, reach: Reach) -> Fact | None:
    members, function = supremum.args
    name = context.fresh(members.type.args[0], goal)
    value = make("app", function, name)
    said = make("and", make("app", members, name), eq(supremum, value))
    if not (exists := backward(deduction.existence([name], said), context, Reach(0, 1))):
        return None
    inner = context.assuming(said)
    change = unchanged(goal).then(Equation(supremum, value, inner.proof(said.args[1])))
    proof = inner.show(change.right, reach)
    return proof and Witness((name,), said, exists).forget(change.backward(proof))


def _least(goal: Term, supremum: Term, context: Context, reach: Reach) -> Fact | None:
    """Where the goal is linear in it, and so says that it is at most some bound."""
    compared = comparison(goal)
    if not compared or compared.relation != "le":
        return None
    factor, rest = divide(compared.polynomial, normal_form(supremum))
    weight = make("neg", factor.as_term())
    bound = over(rest, normal_form(weight)).as_term()
    if supremum in polarities(le(weight, bound)) or not (sign := context.show(positive(weight), reach.mild)):
        return None
    below, member = _all_below(supremum, bound, context), _inhabited(supremum, context)
    if not (member and (proof := context.show(below, reach))):
        return None
    chosen = _chosen(supremum, context)
    known: Facts = dict([_between(supremum, chosen, bound, 1, {member[0]: member[1], below: proof})])
    return _from(goal, known | {positive(weight): sign}, context)


def _at_some_member(goal: Term, supremum: Term, context: Context, reach: Reach) -> Fact | None:
    options = list(_values_below(supremum, goal, context))
    if not options and (member := _inhabited(supremum, context)):
        context = context.knowing({member[0]: member[1]})
        options = [facts for facts in [_value_below(supremum, _chosen(supremum, context), context)] if facts]
    for facts in options:
        weaker = replaced(goal, supremum, next(iter(facts)).args[0])
        if (proof := context.search.share(0.6, partial(context.show, weaker, reach))) and (
            found := _from(goal, facts | {weaker: proof}, context)
        ):
            return found
    return None


def _all_of(goal: Term, parts: list[Term], context: Context, reach: Reach) -> Fact | None:
    proofs = Facts()
    for part in parts:
        if not proofs.setdefault(part, context.show(part, reach)):
            return None
    return _from(goal, proofs, context)


def by_suprema(goal: Term, context: Context, reach: Reach) -> Fact | None:
    signs = polarities(goal)
    suprema = sorted([term for term in signs if term.op == "sup"], key=signs.__getitem__)
    if not suprema:
        return None
    finite = [term for term in suprema if signs[term] <= 0 and context.show(make("finite", term.args[0]))]
    if goal.op == "eq" and len(suprema) == len(finite) == 1:
        return _attained(goal, finite[0], context, reach)
    if goal.op == "eq":
        return _all_of(goal, [le(*goal.args), le(*goal.args[::-1])], context, reach)
    supremum = suprema[0]
    if signs[supremum] > 0:
        return _at_some_member(goal, supremum, context, reach)
    if supremum in finite:
        return _attained(goal, supremum, context, reach)
    return _least(goal, supremum, context, reach)


def by_both_signs(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """An absolute value is the larger of two numbers, which may be compared point by point where it cannot."""
    signs = polarities(goal)
    for size in [
        term for term in signs if term.op == "abs" and signs[term] < 0 and nesting(term) and term in leaves(goal)
    ]:
        return _all_of(
            goal, [replaced(goal, size, side) for side in (*size.args, make("neg", *size.args))], context, reach
        )
    return None
