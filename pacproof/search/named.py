"""Uses the rules that a hint names. Those about a probability speak of one tail, so an event is first covered by tails.

A `cited` rule leaves its constants open, as in `forall x in X: f(x) <= b`. They are read from the ranges of the terms.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial, reduce
from itertools import chain, islice, takewhile, zip_longest

from pacproof.kernel.axioms import declared
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import ZERO, Term, abstract, make
from pacproof.kernel.types import REAL
from pacproof.logic import deduction
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, instance
from pacproof.logic.shapes import conjuncts, eq, function_of, is_elementary, le, leaves, polarities, replaced, subterms
from pacproof.rules.fingerprints import alike, fingerprint
from pacproof.rules.match import Match, spine
from pacproof.rules.rule import Rule, landmarks
from pacproof.search.completion import innermost, opened, options_for
from pacproof.search.context import Context, Facts, Reach
from pacproof.search.conversion import converted, under_binder
from pacproof.search.instances import applied, for_conditions, triggered, uses
from pacproof.search.ranges import Ranges, tidied, without_signs
from pacproof.search.relevance import neighbours
from pacproof.search.rewriting import rewritten
from pacproof.search.solvers import solved
from pacproof.search.tails import Cover

MAX_COMPLETIONS = 3
_MILD = Reach(0, 1)
_RESTATING_WORK = 4000
_MEANS = ("expect", "mass", "sum")


def _restated(formula: Term, proof: Fact, context: Context) -> tuple[Term, Fact]:
    """Rewritten, also past its leading `forall`s and premises."""
    if formula.op == "forall":
        point = context.fresh(formula.args[0].type.args[0], formula)
        there = deduction.specialize(formula, point, proof)
        body, proof = _restated(deduction.body_at(formula, point), there, context.assuming(eq(point, point)))
        whole = deduction.for_all(point, body)
        return whole, deduction.generalize(whole, point, proof)
    if formula.op == "implies":
        premise, claim = formula.args
        body, proof = _restated(claim, deduction.detach([premise], claim, proof), context.assuming(premise))
        return make("implies", premise, body), deduction.discharge([premise], body, proof)
    change = rewritten(formula, context, _MILD)
    return change.right, proof if change.right is formula else change.forward(proof)


def _with_means_restated(context: Context) -> Context:
    """A rule has the mean over one point where a hypothesis may have that over the sample, or a variance."""
    found = Facts()
    for formula in context.facts:
        is_bound = formula.op != "and" and all(map(comparison, conjuncts(innermost(formula))))
        if is_bound and any(part.op == "expect" for part in subterms(formula)):
            restate = partial(_restated, formula, context.proof(formula), context)
            found.update(filter(None, [context.search.within(_RESTATING_WORK, restate)]))
    return context.knowing(found) if found.keys() - context.facts.keys() else context


def _ends(term: Term, side: int, barred: set[Term], usable: set[int] | None, context: Context) -> Iterator[Term]:
    """Bounds on that side, 1 for above. The first has no mean but the usable ones, if any such bound is known."""

    def varies(leaf: Term) -> bool:
        return not barred.isdisjoint(leaf.free)

    def is_foreign(leaf: Term) -> bool:
        is_opaque = leaf.op in _MEANS if barred else not is_elementary(leaf)
        return varies(leaf) or (is_opaque and fingerprint(leaf) not in (usable or ()))

    def plain(term: Term) -> Term:
        return tidied(rewritten(without_signs(term, context), context, _MILD).right)

    def forms() -> Iterator[Term]:
        """The way that a term is written tells most about its range, but a mean has to be worked out."""
        yield from [term] * (term.op != "expect")
        yield plain(term)
        yield from [term] * (term.op == "expect")

    if not barred and not any(map(is_foreign, leaves(plain(term)))):
        yield plain(term)
    for is_barred in (is_foreign, varies)[usable is None :]:
        ends = (Ranges(form, is_barred, context, bool(barred)).of(form)[side] for form in forms())
        usual = partial(Ranges(term, varies, context, True).usual, side)
        if found := next(filter(None, ends), None) or (usual() if is_barred is varies else None):
            yield tidied(found) if barred else plain(found)
    if barred and term.op == "expect":  # what is centred may be so by facts that no range shows
        yield ZERO


def _bounded(rule: Rule, match: Match, condition: Term, usable: set[int], context: Context) -> Iterator[Match] | None:
    """For a condition that puts unknown bounds on a known term. None for any other."""
    body, taken, inner = opened(match.instance(condition), context)
    parts, missing = conjuncts(body), match.missing(condition)
    found = [(part.args[side], side, part.args[1 - side]) for part in parts if part.op == "le" for side in (0, 1)]
    found = [row for row in found if spine(row[0])[0] in missing and row[2].free.isdisjoint(missing)]
    if len(found) != len(missing) or any(not {*spine(row[0])[1]} <= {*taken} for row in found):
        return None
    # A mean is also of use where it cancels in another condition.
    others = [match.instance(part) for part in rule.conditions if part.op == "le" and match.missing(part) == missing]
    usable = usable | {fingerprint(leaf) for part in others if part is not body for leaf in leaves(part)}

    def extended(match: Match | None, rows: Sequence[tuple[Term, int, Term]]) -> Iterator[Match]:
        if match is None or not rows:
            yield from filter(None, [match])
            return
        (name, places), (_, side, term) = spine(rows[0][0]), rows[0]
        seen, barred = set[int](), {*taken} - {*places}
        for end in _ends(term, side, barred, None if len(found) > 1 else set() if barred else usable, inner):
            if fingerprint(end) not in seen:
                seen.add(fingerprint(end))
                value = reduce(lambda body, place: function_of(place, body), reversed(places), end)
                yield from extended(match.assigned(name, value), rows[1:])

    return extended(match, found)


def _is_of_a_law(condition: Term) -> bool:
    return condition.op == "eq" and condition.args[0].type.name == "distribution"


def _defined(match: Match, condition: Term, context: Context) -> Iterator[Match] | None:
    """For a condition that a known law has some form, which it may have by its definition."""
    if not _is_of_a_law(condition) or match.missing(condition.args[0]):
        return None
    law = match.instance(condition.args[0])
    if body := declared("is", law):
        context.search.memory.proofs[eq(law, body)][:] = [instance(f"{law.op}.definition", *law.args)]
    return match.of(condition.args[1], body or law)


def _completed(rule: Rule, match: Match, usable: set[int], context: Context) -> Iterator[Match]:
    """The conditions are read, and shown, in their order. That of the law goes first, as it gives the size."""
    for condition in sorted(rule.conditions, key=_is_of_a_law, reverse=True):
        if match.missing(condition):
            break
        if not context.show(match.instance(condition), for_conditions(rule, _MILD)):
            return
    else:
        yield match
        return
    options = _defined(match, condition, context) or _bounded(rule, match, condition, usable, context)
    for option in options or islice(options_for(rule, match, condition, context, lambda *_: {}), 2):
        yield from _completed(rule, option, usable, context)


class _Citing:
    """What the cited rules say of the terms of one goal."""

    def __init__(self, goal: Term, context: Context, reach: Reach) -> None:
        self._goal, self._context, self._reach, self._rules = goal, context, reach, context.search.memory.cited

    @cached_property
    def _usable(self) -> set[int]:
        """The terms in which the goal may be stated: all but those inside its probabilities."""
        rest = self._goal
        for mass in [leaf for leaf in leaves(rest) if _is_of_draws(leaf)]:
            rest = replaced(rest, mass, ZERO)
        return set(map(fingerprint, landmarks(rest, rewritten(rest, self._context, _MILD).right)))

    def _by_ranges(self, rule: Rule, terms: Sequence[Term]) -> Iterator[Facts]:
        for match in islice(triggered(rule, terms, ()), 4):
            context = self._context.kept("restated", partial(_with_means_restated, self._context)) or self._context
            for complete in islice(_completed(rule, match, self._usable, context), MAX_COMPLETIONS):
                found = Facts(applied(rule, complete, context, for_conditions(rule, self._reach)))
                yield {f: proof for f, proof in Context(context.search).knowing(found).facts.items() if f.op != "and"}

    def _as_it_stands(self, terms: Sequence[Term]) -> Iterator[Facts]:
        """By the rules that need no ranges. An unknown that nothing gives may be any integer of the goal."""
        goal, context, rules = self._goal, self._context, [rule for rule in self._rules if not _has_ranges(rule)]
        names = sorted([name for name in goal.free if name.type == REAL], key=lambda name: name.key)
        places = [name for name in names if make("int", name) in context.facts]
        others, tallest = [*landmarks(goal), *neighbours(goal, context)], max([0, *(term.height for term in terms)])
        # An equation that makes a term taller leads from the plainer side of the goal to the other.
        lower = [term for term in terms if term.height < max(tallest, *(leaf.height for leaf in leaves(goal)))]
        said = chain(*[uses([r], lower if _grows(r) else terms, context, self._reach, others, places) for r in rules])
        yield from filter(None, [{formula: proof for facts in said for formula, proof in facts.items()}])

    def _said_of(self, terms: Sequence[Term]) -> Iterator[Facts]:
        yield from self._as_it_stands(terms)
        for rule in filter(_has_ranges, self._rules):
            yield from filter(None, self._by_ranges(rule, terms))

    def _covered(self, cover: Cover) -> Iterator[Facts]:
        """Each round takes the next instance for each tail that has one more."""
        for masses in cover.readings():
            sayings = [self._said_of([mass]) for mass in masses]
            latest = list(takewhile(bool, (next(said, {}) for said in sayings)))
            if len(latest) == len(masses) and (order := cover.order(masses)):
                yield _added_up(order, masses, latest, self._context)
                for round_ in zip_longest(*sayings):
                    latest = [new or old for new, old in zip(round_, latest, strict=True)]
                    yield _added_up(order, masses, latest, self._context)

    def _of_mass(self, mass: Term, sign: int) -> Iterator[Facts]:
        for form in _forms(mass, self._context, self._reach):
            known: Facts = {form.formula: form.proof} if form.evidence else {}
            yield from (known | facts for facts in self._as_it_stands(landmarks(form.right)))
            for is_rest in [False] * (sign <= 0) + [True] * (sign >= 0) if form.right.op == "mass" else ():
                yield from (known | facts for facts in self._covered(Cover(form.right, is_rest, self._context)))

    def facts(self) -> Iterator[Facts]:
        goal, signs = self._goal, polarities(self._goal)
        masses = list(filter(_is_of_draws, signs))
        yield from self._said_of([term for term in landmarks(goal) if term not in masses])
        # Each of several probabilities has its first bound before any has its second.
        for round_ in zip_longest(*[self._of_mass(mass, signs[mass]) for mass in masses], fillvalue=Facts()):
            yield {formula: proof for facts in round_ for formula, proof in facts.items()}
        if (change := rewritten(goal, self._context, self._reach)).right is not goal:
            for facts in self._said_of([term for term in landmarks(change.right) if term not in landmarks(goal)]):
                yield facts | {change.formula: change.proof}


def _added_up(order: Facts, masses: Sequence[Term], said: Sequence[Facts], context: Context) -> Facts:
    """The cover with its bound put for each tail, where the rules give one. The solvers do better with less."""
    facts, (formula,) = order | {f: proof for some in said for f, proof in some.items()}, order
    for mass, some in zip(masses, said, strict=True):
        if not (bound := next((f for f in some if f.op == "le" and alike(f.args[0], mass)), None)):
            return facts
        change = unchanged(bound)
        for power in [leaf for leaf in leaves(bound) if leaf.op == "exp"]:
            simpler = converted(power, make("exp", tidied(power.args[0])), context)
            change = change.then(simpler) if simpler else change
        facts[change.right] = facts[bound] if change.right is bound else change.forward(facts[bound])
        formula = replaced(formula, mass, change.right.args[1])
    formula = le(next(iter(order)).args[0], formula.args[1])
    signs = {f: proof for f, proof in facts.items() if not any(map(_is_of_draws, leaves(f)))}
    return signs | {formula: proof} if (proof := solved(formula, facts, context, -1)) else facts


def _is_of_draws(term: Term) -> bool:
    return term.op == "mass" and term.args[0].op != "var"


def _grows(rule: Rule) -> bool:
    sides = rule.conclusion.args
    return rule.mark.kind == "cited" and rule.conclusion.op == "eq" and sides[0].height < sides[1].height


def _has_ranges(rule: Rule) -> bool:
    """Whether a condition of a `cited` rule puts a bound that no trigger gives on the values of a function."""
    given = frozenset().union(*[trigger.free for trigger in rule.triggers])
    bounds = [part for c in rule.conditions if c.op == "forall" for part in conjuncts(innermost(c)) if part.op == "le"]
    ends = {spine(side)[0] for part in bounds for side in part.args}
    return rule.mark.kind == "cited" and len(rule.triggers) == 1 and not ends.isdisjoint({*rule.unknowns} - given)


def _forms(term: Term, context: Context, reach: Reach) -> Iterator[Equation]:
    """The term as it stands, rewritten, and with its event rewritten too."""
    yield unchanged(term)
    if (plain := rewritten(term, context, reach)).right is not term:
        yield plain
    if plain.right.op == "mass":
        inside = under_binder(plain, 1, context, lambda _, body, inner: rewritten(body, inner, reach))
        yield from [inside] if inside and inside.right is not plain.right else []


def _conditioned(goal: Term, context: Context, reach: Reach) -> Iterator[Equation]:
    """The goal with the second of two draws held fixed, or with the fixed part of an event taken out of it."""
    for mass in [leaf for leaf in leaves(goal) if _is_of_draws(leaf)]:
        plain, law = rewritten(mass, context, reach), mass.args[0]
        if any(leaf.op == "ite" for leaf in leaves(plain.right)):
            yield unchanged(goal).then(plain)
        elif law.op == "product" and plain.right.op == "expect":
            first = context.fresh(law.args[0].type.args[0], goal)
            second = context.fresh(law.args[1].type.args[0], goal, first)
            inner = make("mass", law.args[0], abstract(first, make("app", mass.args[1], make("pair", first, second))))
            turned = Equation(mass, make("expect", law.args[1], abstract(second, inner)))
            if proof := context.show(turned.formula):
                yield unchanged(goal).then(turned._replace(evidence=proof))


def by_name(goal: Term, context: Context, reach: Reach) -> Iterator[Facts]:
    """What the rules say, the likeliest first. Their own conditions are shown without them."""
    found = _Citing(goal, context, reach).facts()
    while True:
        with context.search.memory.citing(()):
            facts = next(found, None)
        if facts is None:
            break
        yield facts
    for change in _conditioned(goal, context, reach) if any(map(_has_ranges, context.search.memory.cited)) else ():
        if proof := context.show(change.right, reach._replace(strength=reach.mild.strength)):
            yield {goal: change.backward(proof)}
