"""Works backward from a goal: takes its logic apart, and tries the rules that conclude it."""

from collections.abc import Iterator
from functools import partial

from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import TRUE, ZERO, Term, make, negate
from pacproof.kernel.types import REAL
from pacproof.logic import deduction
from pacproof.logic.equations import Equation, extensional
from pacproof.logic.facts import Fact, derive, instance
from pacproof.logic.replay import Unreplayed, at_once
from pacproof.logic.shapes import atom_of, is_arithmetic, is_elementary, lt, nesting, polarities
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.rule import rule_of_existence
from pacproof.search.comparisons import compare
from pacproof.search.context import CLOSURES, PLAIN, Context, Reach, using
from pacproof.search.conversion import converted
from pacproof.search.instances import applied, backward, nearby
from pacproof.search.recursion import by_unrolling
from pacproof.search.rewriting import rewritten
from pacproof.search.signs import by_factors
from pacproof.search.solvers import solved, surroundings

MAX_DEPTH = 60


def show(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """A clause of the goal and the negations of some of the context's hypotheses."""
    search = context.search
    if goal in context.facts:
        return context.proof(goal)
    if proof := context.recall(search.memory.proofs.get(goal, ()), goal):
        return proof
    context = context.home(goal) if goal.op in CLOSURES else context
    failures = context.failed.setdefault(goal, [])
    if search.depth > MAX_DEPTH or any(reach.moves <= old.moves and reach.strength <= old.strength for old in failures):
        return None
    context.spend(20)
    failures.append(reach)  # already now, so that a circle ends here
    search.depth, cutoffs = search.depth + 1, search.cutoffs
    try:
        proof = next(filter(None, _ways(goal, context, reach)), None)
    except (Rejected, Unreplayed):
        proof = None
    except BaseException:
        failures.remove(reach)
        raise
    finally:
        search.depth -= 1
    if proof or search.cutoffs > cutoffs:
        failures.remove(reach)
    if proof:
        search.memory.proofs[goal].append(proof)
    elif goal.op in CLOSURES:
        search.memory.missing.append(goal)
    return proof


def _ways(goal: Term, context: Context, reach: Reach) -> Iterator[Fact | None]:
    if (known := context.alike.get(fingerprint(goal))) and (same := converted(goal, known, context)):
        yield same.backward(context.proof(known))
    atom, clauses = atom_of(goal), consequences(negate(goal))
    if (
        reach.moves
        and not (clauses or comparison(goal))
        and atom.op not in CLOSURES
        and (atom.op != "forall" or not nesting(goal))
    ):
        yield context.search.share(0.7, partial(by_unrolling, goal, context, reach))
    if goal is TRUE:
        yield at_once(goal, [])
    elif goal.op == "forall" or (goal.op == "not" and atom.op == "exists"):
        yield backward(goal, context, reach)
        yield _for_any(goal, context, reach)
    elif atom.op in ("forall", "exists"):
        yield _by_contradiction(goal, context, reach) if reach.moves else None
        yield context.search.share(0.6, partial(_for_some, goal, context, reach))
        yield backward(goal, context, reach) if reach.moves or context.rules else None
        yield solved(goal, surroundings(goal, context, reach, cost=1), context, reach.strength)
    elif len(clauses) == 1:
        yield _each(goal, clauses[0], context, reach)
    elif clauses and goal.op != "eq" and len(clauses[0]) == 1:
        yield from _one_of(goal, [part for (part,) in clauses], context, reach)
    elif comparison(goal):
        yield by_factors(goal, context)
        yield None if reach.moves else backward(goal, context, reach)
        yield compare(goal, context, reach)
    else:
        if goal.op == "int" and is_arithmetic(goal.args[0]):
            yield _integer(goal, context, reach)
        yield backward(goal, context, reach)
        if goal.op == "not" and atom.op == "eq" and atom.args[1] is ZERO and not is_elementary(atom):
            yield _apart(goal, atom.args[::-1], context, PLAIN)  # most divisors are positive by their form
        if goal.op not in CLOSURES:
            yield solved(goal, surroundings(goal, context, reach, cost=1), context, 0)
        if goal.op == "not" and comparison(atom) and atom.args[0].type == REAL:
            yield from (_apart(goal, sides, context, reach) for sides in (atom.args[::-1], atom.args))
        if goal.op == "eq" and goal.args[0].type.name == "fun":
            yield _at_each_point(goal, context, reach)
        if goal.op not in CLOSURES and reach.moves and (change := rewritten(goal, context, reach)).right is not goal:
            yield (proof := context.show(change.right, reach)) and change.backward(proof)
        if clauses and goal.op == "eq":
            yield _both_ways(goal, context, reach)
        if reach.strength > (goal.op == "int") and goal.op not in CLOSURES:
            yield solved(goal, surroundings(goal, context, reach, cost=1 + reach.moves), context, reach.strength)


def _for_any(goal: Term, context: Context, reach: Reach) -> Fact | None:
    quantified = atom_of(goal)
    name = context.fresh(quantified.args[0].type.args[0], goal)
    body = deduction.body_at(quantified, name)
    proof = context.show(body if goal is quantified else negate(body), reach)
    if proof is None or goal is quantified:
        return proof and deduction.generalize(goal, name, proof)
    said = deduction.witnessed(quantified, None)
    return deduction.cut(
        said, {negate(said.clause[-1]): derive("substitute", [proof], (name, make("choose", *quantified.args)))}
    )


def _for_some(goal: Term, context: Context, reach: Reach) -> Fact | None:
    quantified = atom_of(goal)
    name = context.fresh(quantified.args[0].type.args[0], goal)
    plain = goal if goal is quantified else deduction.existence([name], negate(deduction.body_at(quantified, name)))
    if triggered := {f: p for f, p in surroundings(goal, context, reach, cost=1).items() if f not in context.facts}:
        context = context.knowing(triggered)
    rule = rule_of_existence(plain)
    for _, proof in applied(
        rule, rule.start, context, reach._replace(strength=reach.mild.strength), nearby(goal, context)
    ):
        if same := converted(goal, plain, context):
            return same.backward(proof)
    return None


def _by_contradiction(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """A supremum past a bound has a value past it: were there none, the latest fact about one would be false."""
    facts = [fact for fact in reversed(context.facts) if comparison(fact) and fact.op != "eq"]
    for fact in [fact for fact in facts if any(t.op == "sup" and sign > 0 for t, sign in polarities(fact).items())][:2]:
        if proof := context.search.share(0.5, partial(context.assuming(negate(goal)).show, negate(fact), reach)):
            return using(proof, {fact: context.proof(fact)})
    return None


def _each(goal: Term, denials: tuple[Term, ...], context: Context, reach: Reach) -> Fact | None:
    proofs = {}
    for part in map(negate, denials):
        if not (proof := context.show(part, reach)):
            return None
        proofs[part] = proof
    return deduction.cut(derive("connective", (), (goal, *denials)), proofs)


def _one_of(goal: Term, denials: list[Term], context: Context, reach: Reach) -> Iterator[Fact | None]:
    """An implication by its conclusion, and a disjunction by any one part, with the others taken as false."""
    facts = {denial: derive("connective", (), (goal, denial)) for denial in denials}
    for wanted in denials[-1:] if goal.op == "implies" else denials:
        inner = context
        for denial in denials:
            inner = inner if denial is wanted else inner.assuming(denial)
        proof = inner.show(negate(wanted), reach if goal.op == "implies" else Reach(min(reach.moves, 1), 0))
        yield proof and deduction.cut(deduction.cut(facts[wanted], {negate(wanted): proof}), facts)
    if goal.op != "implies":
        yield solved(goal, surroundings(goal, context, reach, cost=1), context, reach.strength)


def _at_each_point(goal: Term, context: Context, reach: Reach) -> Fact | None:
    left, right = goal.args
    point = context.fresh(left.type.args[0], goal)
    values = make("app", left, point), make("app", right, point)
    proof = context.show(make("eq", *values), reach)
    return proof and extensional(left, right, point, Equation(*values, proof)).proof


def _both_ways(goal: Term, context: Context, reach: Reach) -> Fact | None:
    halves = [make("implies", *goal.args), make("implies", *goal.args[::-1])]
    both = context.show(make("and", *halves), reach)
    return both and solved(goal, {make("and", *halves): both}, context, 0)


def _apart(goal: Term, sides: tuple[Term, ...], context: Context, reach: Reach) -> Fact | None:
    proof = context.show(lt(*sides), reach)
    return proof and solved(goal, {lt(*sides): proof}, context, 0)


def _integer(goal: Term, context: Context, reach: Reach) -> Fact | None:
    try:
        fact = instance("integer", *goal.args)
    except Rejected:
        return None
    proofs = {atom: context.show(atom, reach) for atom in deduction.granted(fact, goal)}
    return deduction.cut(fact, {a: p for a, p in proofs.items() if p}) if all(proofs.values()) else None
