"""Uses of rules: the instances that some terms trigger, and the proof of their conditions."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from pacproof.kernel.terms import Term
from pacproof.logic.deduction import cut, discharge, implication
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import nesting, subterms
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.index import head
from pacproof.rules.match import Match, spine
from pacproof.rules.rule import Rule, landmarks
from pacproof.search.completion import completed
from pacproof.search.context import CLOSURES, PLAIN, Context, Facts, Reach, points
from pacproof.search.conversion import converted
from pacproof.search.supports import is_sure

MAX_INSTANCES = 12  # of one rule, for one goal
_WORK = 1500, 1500, 3000, 2000  # for the conditions of one instance, by the cost of its rule
_CITED = Reach(1, 1)
MAX_GUESSES = 6  # of the values that a match leaves open


@lru_cache(maxsize=1 << 14)
def matches(rule: Rule, pattern: Term, term: Term) -> tuple[Match, ...]:
    return tuple(islice(rule.start.of(pattern, term), 4))


def _met(rule: Rule, match: Match, trigger: Term, terms: Sequence[Term]) -> Iterator[Match]:
    for term in terms:
        if term.op == trigger.op and spine(trigger)[0] in rule.unknowns:
            yield from match.all(list(zip(trigger.args, term.args, strict=True)))
        elif term.op == trigger.op:
            yield from matches(rule, trigger, term) if match is rule.start else islice(match.of(trigger, term), 4)


def _are_distinct(rule: Rule, match: Match) -> bool:
    return len({fingerprint(match.instance(trigger)) for trigger in rule.mark.triggers}) == len(rule.mark.triggers)


def triggered(rule: Rule, terms: Sequence[Term], others: Sequence[Term]) -> Iterator[Match]:
    """The first trigger is met by one of the terms, and each of the rest by another of these or of the others."""
    named = bool(rule.mark.triggers)
    for first in rule.triggers[: 1 if named else None]:
        found = list(_met(rule, rule.start, first, terms))
        for trigger in [trigger for trigger in rule.triggers if trigger is not first]:
            extended: list[Match] = []
            for match in found[:MAX_INSTANCES]:
                more = list(_met(rule, match, trigger, [*terms, *others])) if named or match.missing(trigger) else []
                extended += more if named else more or [match]
            found = extended
        yield from (match for match in found if len(rule.mark.triggers) < 2 or _are_distinct(rule, match))


def _known_of(terms: Sequence[Term], context: Context) -> Facts:
    return instances(terms, context, PLAIN, cost=1)


def _is_trivial(formula: Term) -> bool:
    return formula.op in ("eq", "le") and formula.args[0] is formula.args[1]


def applied(
    rule: Rule, match: Match, context: Context, reach: Reach, near: Sequence[Term] = ()
) -> Iterator[tuple[Term, Fact]]:
    """The conclusion and its proof, for each way to complete the match whose conditions can be shown."""
    for complete in islice(completed(rule, match, context, near, _known_of), MAX_GUESSES * (4 if near else 1)):
        context.spend(15)
        if rule.mark[:2] == ("rewrite", 0) and any(complete.instance(part).free for part in rule.conditions):
            continue
        if rule.mark.kind == "forward" and _is_trivial(complete.instance(rule.conclusion)):
            continue
        proofs: dict[Term, Fact] = {}
        for condition in map(complete.instance, rule.conditions):
            # The terms of a step were shown to be defined before, so these are known or follow by form.
            is_routine = rule.mark.kind not in ("backward", "cited") and any(
                part.op in CLOSURES for part in subterms(condition)
            )
            if (rule.conclusion.op, condition.op) == ("bounded_on", "bounded"):  # else each would lead to the other
                proof = stated(condition, context)
            else:
                proof = context.show(condition, PLAIN if is_routine or is_sure(condition) else reach)
            if not proof:
                break
            proofs[condition] = proof
        else:
            unproved = {formula: proof for formula, proof in proofs.items() if formula not in context.hypotheses}
            yield complete.instance(rule.conclusion), cut(rule.at(complete), unproved)


def for_conditions(rule: Rule, reach: Reach) -> Reach:
    """Those of a cheap rule get no solver, and nor do those of a speculative one."""
    return _CITED if rule.mark.kind == "cited" else reach.mild if rule.mark.cost == 2 else PLAIN


@lru_cache(maxsize=1 << 10)
def _work(rule: Rule, side: Reach) -> int:
    """For the conditions of one instance. Each `forall` inside another is one more goal to work through."""
    inner = sum(
        part.op == "forall" and bool(part.reach) for condition in rule.conditions for part in subterms(condition)
    )
    return _WORK[rule.cost] * (1 + side.strength + 20 * side.moves + 2 * inner)


def uses(
    rules: Iterable[Rule],
    terms: Sequence[Term],
    context: Context,
    reach: Reach,
    others: Sequence[Term] = (),
    seen: Sequence[Term] = (),
) -> Iterator[Facts]:
    """What each instance says of the terms. Those that need one of the `others` too come last.

    An unknown that no trigger gives is looked for among the terms that were `seen`.
    """
    for seconds in dict.fromkeys([(), tuple(others)]):
        for rule in [rule for rule in rules if not seconds or len(rule.triggers) > 1]:
            side = reach.mild if rule.local and reach.moves else for_conditions(rule, reach)
            for values, match in islice(_distinct(rule, terms, seconds).items(), MAX_INSTANCES):
                near = _guesses(rule, match, seen)
                use = partial(_parts, applied(rule, match, context, side, near), context)
                made = partial(context.search.within, _work(rule, side), use)
                yield context.kept((rule, values, side, near), made) or (
                    _unmet(rule, match) if rule.local and reach.strength else {}
                )


def _unmet(rule: Rule, match: Match) -> Facts:
    """The instance as an implication, whose conditions a case may still meet."""
    if any(map(match.missing, (*rule.conditions, rule.conclusion))) or not rule.unknowns:
        return {}
    conditions, conclusion = list(dict.fromkeys(map(match.instance, rule.conditions))), match.instance(rule.conclusion)
    return {implication(conditions, conclusion): discharge(conditions, conclusion, rule.at(match))}


def forward_rules(terms: Sequence[Term], context: Context, costs: Container[int]) -> list[Rule]:
    found = dict.fromkeys([rule for term in terms for rule in context.search.memory.rules.find("forward", term)])
    return sorted([rule for rule in found if rule.cost in costs], key=lambda rule: rule.cost)


def instances(
    terms: Sequence[Term],
    context: Context,
    reach: Reach,
    cost: int,
    others: Sequence[Term] = (),
    seen: Sequence[Term] = (),
) -> Facts:
    """What the facts in scope, and the forward rules up to that cost, say of the terms, as far as the budget goes."""
    rules, found = [*context.rules, *forward_rules(terms, context, range(cost + 1))], Facts()

    def gather() -> None:
        for facts in uses(rules, terms, context, reach if cost > 1 else reach._replace(moves=0), others, seen):
            found.update(facts)

    context.search.share(0.7, gather)
    return found


def at_idle_points(goal: Term, context: Context) -> Facts:
    """A claim for all t that does not mention t may still need that some t meets the assumptions."""
    found = Facts()
    for point in dict.fromkeys([p for fact in context.hypotheses for p in points(fact) if p not in goal.free]):
        for rule in [rule for rule in context.rules if len(rule.unknowns) == 1 and not nesting(rule.conclusion)]:
            for match in rule.start.of(rule.unknowns[0], point):
                found |= _parts(applied(rule, match, context, PLAIN), context)
    return found


def _distinct(rule: Rule, terms: Sequence[Term], others: Sequence[Term]) -> dict[tuple[int, ...], Match]:
    if not rule.unknowns:
        is_met = not {*map(fingerprint, terms)}.isdisjoint(map(fingerprint, landmarks(rule.conclusion)))
        return {(): rule.start} if is_met else {}
    found: dict[tuple[int, ...], Match] = {}
    # A fact with no trigger, such as that every point lies in some cell, is taken at the points of the goal.
    bare = [term for term in terms if term.op == "var" and len(rule.unknowns) == 1 and not rule.triggers]
    for match in [
        *triggered(rule, terms, others),
        *[m for term in bare for m in rule.start.of(rule.unknowns[0], term)],
    ]:
        found.setdefault(tuple([fingerprint(match.values.get(name, name)) for name in rule.unknowns]), match)
    return found


def _guesses(rule: Rule, match: Match, seen: Sequence[Term]) -> tuple[Term, ...]:
    """The terms that, put for the one unknown that is left, make the rule speak of something else that was seen."""
    if rule.local or len(missing := match.missing(rule.conclusion)) != 1:
        return ()
    if rule.mark.kind == "cited":
        return tuple([term for term in seen if term.op == "var"])
    known = set(map(fingerprint, seen))
    fits = [(term, found) for term in seen if term.op in ("var", "choose") for found in match.of(missing[0], term)]
    said = {
        term: [
            part
            for part in landmarks(found.instance(rule.conclusion))
            if term in landmarks(*part.args) or term in part.free
        ]
        for term, found in fits
    }
    old = landmarks(*map(match.instance, rule.triggers))
    return tuple([term for term, parts in said.items() if any(fingerprint(p) in known and p not in old for p in parts)])


def _parts(uses: Iterable[tuple[Term, Fact]], context: Context) -> Facts:
    facts = Facts(uses)
    if all(formula.op not in ("and", "exists", "not") for formula in facts):
        return facts
    apart = Context(context.search)
    for formula, proof in facts.items():
        apart.learn(formula, proof)
    return {formula: proof for formula, proof in apart.facts.items() if formula.op != "and"}


def nearby(goal: Term, context: Context) -> list[Term]:
    """The terms to try for an unknown that nothing else gives."""
    return [*landmarks(goal), *sorted(goal.free | context.names, key=lambda name: (name not in goal.free, name.key))]


def _concluded(rule: Rule, goal: Term, context: Context, reach: Reach) -> Fact | None:
    side = reach.mild if rule.local else _CITED if rule.mark.kind == "cited" else reach
    for match in matches(rule, rule.conclusion, goal):
        for formula, proof in applied(rule, match, context, side, nearby(goal, context)):
            if same := converted(goal, formula, context):
                return same.backward(proof)
    return None


def stated(goal: Term, context: Context, reach: Reach = PLAIN) -> Fact | None:
    """The goal as a fact in scope, or as the conclusion of one."""
    if (known := context.alike.get(fingerprint(goal))) and (same := converted(goal, known, context)):
        return same.backward(context.proof(known))
    rules = [rule for rule in reversed(context.rules) if head(rule.conclusion) == head(goal)]
    return next(filter(None, (_concluded(rule, goal, context, reach) for rule in rules)), None)


def backward(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """The goal by the facts in scope, or as the conclusion of a `backward` rule or a cited one."""
    if proof := stated(goal, context, reach):
        return proof
    memory = context.search.memory
    cited = [rule for rule in memory.cited if rule.mark.kind == "cited" and head(rule.conclusion) == head(goal)]
    for rule in [*cited * bool(reach.moves), *memory.rules.find("backward", goal)]:
        if (rule.mark.cost < 2 or reach.strength) and matches(rule, rule.conclusion, goal):
            move = partial(_concluded, rule, goal, context, reach)
            # A set has many ways to be finite, and the first that fits is often not the one.
            if proof := context.search.share(0.5, move) if goal.op == "finite" else move():
                return proof
    return None
