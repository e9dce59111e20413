"""Uses the rules that a hint names. They speak of one weak inequality, so an event is first brought to such ones."""

from collections.abc import Iterator, Sequence
from functools import reduce

from pacproof.kernel.polynomials import comparison, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate
from pacproof.kernel.types import REAL
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.shapes import atoms, conjuncts, le, polarities, replaced, single
from pacproof.rules.rule import landmarks
from pacproof.search.context import Context, Facts, Reach
from pacproof.search.conversion import under_binder
from pacproof.search.instances import uses
from pacproof.search.rewriting import rewritten
from pacproof.search.solvers import neighbours

_POINT_BY_POINT = Reach(1, 1)
MAX_TAILS = 4


def _tails(event: Term, point: Term) -> list[Term] | None:
    """Weak inequalities, with the point on their right only, of which one holds wherever the event does."""
    if len(parts := conjuncts(negate(event))) > 1:
        found = [_tails(negate(part), point) for part in parts]
        return [tail for tails in found for tail in tails or ()] if all(found) else None
    if not (compared := comparison(event)) or compared.relation == "eq":
        return None
    for size in [atom for atom in atoms(compared.polynomial) if atom.op == "abs" and point in atom.free]:
        sides = [replaced(event, size, side) for side in (*size.args, make("neg", *size.args))]
        return _tails(make("or", *sides), point) if polarities(event)[size] > 0 else None
    varying = normal_form(ZERO)
    for monomial, coefficient in compared.polynomial.coefficients.items():
        varying = varying.plus(single(monomial, coefficient)) if any(point in a.free for a, _ in monomial) else varying
    return [le(varying.plus(compared.polynomial, -1).as_term(), varying.as_term())]


def _covers(mass: Term, sign: int, context: Context) -> Iterator[tuple[Term | None, list[Term]]]:
    """Masses of tails, with the inequality that they give for this mass or for that of its complement."""
    law, point = mass.args[0], context.fresh(mass.args[1].type.args[0], mass)
    event = make("app", mass.args[1], point)
    for bounded, covered in [(mass, event)] * (sign <= 0) + [(make("sub", ONE, mass), negate(event))] * (sign >= 0):
        if (tails := _tails(covered, point)) and len(tails) <= MAX_TAILS:
            masses = [make("mass", law, abstract(point, tail)) for tail in tails]
            yield le(bounded, reduce(lambda total, part: make("add", total, part), masses)), masses


def _forms(term: Term, context: Context, reach: Reach) -> Iterator[Equation]:
    """The term as it stands, rewritten, and with its event rewritten too."""
    yield unchanged(term)
    if (plain := rewritten(term, context, reach)).right is not term:
        yield plain
    if plain.right.op == "mass":
        inside = under_binder(plain, 1, context, lambda _, body, inner: rewritten(body, inner, reach))
        yield from [inside] if inside and inside.right is not plain.right else []


def _said_of(terms: Sequence[Term], goal: Term, context: Context, reach: Reach) -> Facts:
    """What the first rule that fits says of them."""
    rules, others = context.search.memory.cited, [*landmarks(goal), *neighbours(goal, context)]
    places = [
        name
        for name in sorted(goal.free, key=lambda name: name.key)
        if name.type == REAL and make("int", name) in context.facts
    ]
    return {f: proof for facts in uses(rules, terms, context, reach, others, places) for f, proof in facts.items()}


def by_name(goal: Term, context: Context, reach: Reach) -> Iterator[Facts]:
    signs = polarities(goal)
    own = [term for term in signs if term.op == "mass" and term.args[0].op != "var"]
    yield _said_of([term for term in landmarks(goal) if term not in own], goal, context, reach)
    found = Facts()
    for mass in own:
        for form in _forms(mass, context, reach):
            known: Facts = {form.formula: form.proof} if form.evidence else {}
            covers = _covers(form.right, signs[mass], context) if form.right.op == "mass" else ()
            for order, masses in [*covers, (None, landmarks(form.right))]:
                said = [
                    _said_of(masses if order is None else [tail], goal, context, reach)
                    for tail in masses[: None if order else 1]
                ]
                if all(said) and (order is None or (proof := context.show(order, _POINT_BY_POINT))):
                    found |= (
                        known | {f: p for facts in said for f, p in facts.items()} | ({order: proof} if order else {})
                    )
                    yield found
                    break
    if (change := rewritten(goal, context, reach)).right is not goal:
        said_then = _said_of(
            [t for t in landmarks(change.right) if t not in landmarks(goal)], change.right, context, reach
        )
        yield said_then and said_then | {change.formula: change.proof}
