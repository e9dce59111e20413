"""Values for the unknowns of a rule that its triggers leave open, read from its conditions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from pacproof.kernel.polynomials import Polynomial, comparison
from pacproof.kernel.terms import ZERO, Term, binder, make, number, specialize
from pacproof.kernel.types import REAL, VARIABLES
from pacproof.logic.shapes import atom_of, conjuncts, contracted, le, subterms
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.match import Match, spine
from pacproof.rules.rule import Rule, landmarks
from pacproof.search.context import CLOSURES, Context, Facts
from pacproof.search.supports import carrier, is_sure

_LOOSE = ("app", "int", "le", "lt")  # conditions that any term nearby may meet
_SAME_TYPES = dict(zip(VARIABLES, VARIABLES, strict=True))
KnownOf = Callable[[Sequence[Term], Context], Facts]


def opened(formula: Term, context: Context) -> tuple[Term, list[Term], Context]:
    """Past its leading `forall`s and premises: the formula, the points taken, and what is known there."""
    taken: list[Term] = []
    while formula.op in ("forall", "implies"):
        if formula.op == "implies":
            formula, context = formula.args[1], context.assuming(formula.args[0])
        else:
            taken.append(context.fresh(formula.args[0].type.args[0], formula, *taken))
            formula = make("app", formula.args[0], taken[-1])
    return formula, taken, context


def as_bounds(fact: Term) -> Iterator[Term]:
    if fact.op in ("le", "lt") or (fact.op == "eq" and fact.args[0].type == REAL):
        low, high = fact.args
        yield from [le(low, high), le(high, low)][: 1 + (fact.op == "eq")]
        if low.op == "abs":
            yield from (le(low.args[0], high), le(make("neg", high), low.args[0]))
        if low.op == "sqrt":
            yield le(low.args[0], make("pow", high, number(2)))
    elif fact.op == "or" and all(
        p.op == "eq" and p.args[1].op == "num" and p.args[0] is fact.args[0].args[0] for p in fact.args
    ):
        term, values = fact.args[0].args[0], [part.args[1].data for part in fact.args]
        yield from (le(number(min(values)), term), le(term, number(max(values))))


def _everywhere(rule: Rule, match: Match, condition: Term, context: Context, known_of: KnownOf) -> Iterator[Match]:
    """Bounds that make a condition hold at every point, read from what is known at one."""
    body, taken, inner = opened(match.instance(condition), context)
    missing = [specialize(name, match.types) for name in match.missing(condition)]
    terms = [term for term in landmarks(body) if not term.free.isdisjoint(taken) and term.free.isdisjoint(missing)]
    facts = [fact for fact in (*inner.facts, *known_of(terms, inner)) if not fact.free.isdisjoint(taken)]
    known = [bound for fact in facts for bound in as_bounds(fact)]
    start = Match(tuple(missing), types=_SAME_TYPES, opened=frozenset(taken))
    if body.op == "eq":
        known, start = [fact for fact in facts if fact.op == "eq"], start.plainly
    found = [start]
    for part in conjuncts(body):
        fitted = [
            [new for fact in known for new in old.of(part, fact)] if old.missing(part) else [old] for old in found
        ]
        found = [new for options in fitted for new in options[:2]]
    for bounds in found:
        values = [
            (old, bounds.values[new])
            for old, new in zip(match.missing(condition), missing, strict=True)
            if new in bounds.values
        ]
        yield from match.all(values) if len(values) == len(missing) else ()
    if len(missing) == 1 and body.op == "le" and body.args[1] is missing[0] and rule.conclusion.op in CLOSURES:
        yield from match.of(missing[0], _magnitude([*known, *[r.conclusion for r in inner.rules]], taken, inner))


def _magnitude(formulas: Sequence[Term], taken: Sequence[Term], context: Context) -> Term:
    """A number as large as all the fixed ones that the formulas compare something with."""
    sizes: dict[Term, None] = {}
    for compared in filter(None, map(comparison, [p for formula in formulas for p in subterms(formula)])):
        parts = compared.polynomial.coefficients.items()
        fixed = {m: c for m, c in parts if all(not a.reach and a.free <= context.names - {*taken} for a, _ in m)}
        if 0 < len(fixed) < len(parts):
            sizes[make("abs", Polynomial(fixed).as_term())] = None
    return reduce(lambda total, size: make("add", total, size), list(sizes)[:5], ZERO)


def _as_equation(match: Match, condition: Term) -> Iterator[Match]:
    """One side of an equation gives the unknowns of the other. Sets are equal point by point."""
    sides = condition.args
    if condition.op == "forall" and (members := condition.args[0]).op == "lambda" and members.args[0].op == "eq":
        sides = tuple([contracted(binder(members.data, side)) for side in members.args[0].args])
    elif condition.op != "eq":
        return
    for pattern, known in sides, sides[::-1]:
        yield from () if match.missing(known) else match.of(pattern, match.instance(known))


def _carriers(match: Match, condition: Term, context: Context) -> Iterator[Match]:
    """For a condition that an unknown set has mass 1, under one law or under each of a family."""
    sure, taken, _ = opened(match.instance(condition), Context(context.search))
    law, region = sure.args[0].args
    (name,), own = match.missing(condition), spine(region)[0]
    for found in Match((own,), types=_SAME_TYPES, opened=frozenset(taken)).of(region, carrier(law, context)):
        yield from match.of(name, found.values[own])


def innermost(formula: Term) -> Term:
    while formula.op in ("forall", "implies", "lambda"):
        formula = formula.args[-1]
    return formula


def _from_rules(match: Match, condition: Term, context: Context) -> Iterator[Match]:
    """A fact that holds for all values, taken at those arguments of the condition that are known."""
    for rule in [rule for rule in context.rules if rule.conclusion.op == condition.op]:
        pairs = zip(rule.conclusion.args, condition.args, strict=True)
        for found in rule.start.all([(own, match.instance(arg)) for own, arg in pairs if not match.missing(arg)]):
            yield from () if found.missing(rule.conclusion) else match.of(condition, found.instance(rule.conclusion))


def _dimensions(match: Match, condition: Term, context: Context) -> Iterator[Match]:
    """Of a vector that depends on a point, by what is known at one."""
    said, _, inner = opened(match.instance(condition), context)
    start = Match(tuple(match.missing(condition)), types=_SAME_TYPES)
    found = [new for fact in inner.facts if fact.op == said.op for new in start.of(said, fact)]
    for new in [*found, *_from_rules(start, said, inner)][:1]:
        yield from match.all(list(new.values.items()))


def _constant_bounds(match: Match, condition: Term, context: Context) -> Iterator[Match]:
    """For an unknown above or below a known term: the constants that the facts put there."""
    for fact in (
        reversed(context.facts)
        if any(match.instance(side).free and not match.missing(side) for side in condition.args)
        else ()
    ):
        if fact.op in ("le", "lt") and not all(side.free for side in fact.args):
            yield from match.all(list(zip(condition.args, fact.args, strict=True)))


def options_for(rule: Rule, match: Match, condition: Term, context: Context, known_of: KnownOf) -> Iterator[Match]:
    missing, last = match.missing(condition), innermost(condition)
    if condition.op == "forall" and all(map(comparison, conjuncts(last))) and not is_sure(last):
        yield from _everywhere(rule, match, condition, context, known_of)
    elif condition.op == "forall" and last.op == "has_dimension":
        yield from _dimensions(match, condition, context)
    elif condition.op == "le" and rule.mark.cost == 2 and rule.mark.kind != "cited" and not rule.local:
        yield from _constant_bounds(match, condition, context)
    elif not match.is_flexible(atom_of(condition)) and (
        condition.op == "eq" or rule.mark.kind == "cited" or not comparison(condition)
    ):
        facts = [fact for fact in reversed(context.facts) if atom_of(fact).op == atom_of(condition).op]
        found = [new for fact in facts for new in match.plainly.of(condition, fact)]
        yield from found
        if is_sure(last) and missing == [spine(last.args[0].args[1])[0]]:
            known = {fingerprint(old.values[missing[0]]) for old in found}
            yield from (
                m for m in _carriers(match, condition, context) if fingerprint(m.values[missing[0]]) not in known
            )
        else:
            yield from (
                _from_rules(match, condition, context) if condition.op in CLOSURES else _as_equation(match, condition)
            )


def completed(rule: Rule, match: Match, context: Context, near: Sequence[Term], known_of: KnownOf) -> Iterator[Match]:
    """From the facts that look like a condition, else from the terms nearby."""
    conditions = sorted(filter(match.missing, rule.conditions), key=lambda part: part.op == "int")
    missing = match.missing(conditions[0] if conditions else rule.conclusion)
    if not missing:
        yield match
        return
    tried = conditions[: None if rule.local else 1]
    choices = (list(options_for(rule, match, part, context, known_of)) for part in tried)
    options = [replace(found, solves=True) for found in next(filter(None, choices), [])]
    is_free = len(missing) == len(rule.unknowns) if rule.local else not conditions or conditions[0].op in _LOOSE
    if not options and (is_free or rule.conclusion.op == "exists"):
        wanted = specialize(missing[0], match.types).type
        options = [found for term in near if term.type == wanted for found in match.of(missing[0], term)]
    for option in options:
        yield from completed(rule, option, context, near, known_of)
