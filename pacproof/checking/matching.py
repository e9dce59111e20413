"""Guesses values for a cited theorem's names, by laying parts of its statement over the step."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import Term, make
from pacproof.logic.shapes import atom_of, conjuncts, subterms
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.match import Match
from pacproof.rules.rule import landmarks

_BEAM = 4


def parts_of(*formulas: Term) -> list[Term]:
    """Those that are worth matching, the largest first: more than arithmetic, and no bare comparison."""
    quantified = [p for f in formulas for p in subterms(f) if p.op in ("forall", "exists") and not p.reach]
    return sorted(dict.fromkeys([*landmarks(*formulas), *quantified]), key=lambda part: -part.height)


def _inside(match: Match, pattern: Term, target: Term) -> Iterator[Match]:
    """By their parts; or two events as a whole, if they differ only in strictness or are each other's opposite."""
    match = completed(match, parts_of(pattern), parts_of(target))
    sides = atom_of(target).args if comparison(target) and comparison(pattern) and match.missing(pattern) else ()
    variants = [make(op, *order) for op in ("le", "lt") for order in (sides, sides[::-1])] if sides else []
    yield next((found for variant in variants for found in match.of(pattern, variant)), match)


def _fits(match: Match, pattern: Term, target: Term) -> Iterator[Match]:
    """Two sums, means or masses that differ may still agree in their domain and in parts of what they bind."""
    if pattern.op != target.op and {pattern.op, target.op} != {"forall", "exists"}:
        return
    whole = list(islice(match.of(pattern, target), 2))
    yield from whole
    if not whole and len(pattern.args) == 2 and pattern.args[1].op == "lambda":
        for outer in islice(match.of(pattern.args[0], target.args[0]), 1):
            yield from outer.under_binder(pattern.args[1], target.args[1], _inside)


def completed(match: Match, patterns: Iterable[Term], targets: Sequence[Term]) -> Match:
    """Extended by each pattern that still has an unknown, at the first target that it fits."""
    for pattern in patterns:
        if match.missing(pattern):
            alike = [target for target in targets if atom_of(target).op == atom_of(pattern).op]
            match = next((found for target in alike for found in match.of(pattern, target)), match)
    return match


def _by_relations(match: Match, conclusion: Term, goal: Term) -> Match:
    """What no part gives, such as the bound on a probability, from a comparison as a whole or from its sides."""
    for pattern in filter(comparison, conjuncts(conclusion)):
        known = {fingerprint(match.instance(part)) for part in landmarks(pattern) if not match.missing(part)}
        for target in filter(comparison, conjuncts(goal)):
            if match.missing(pattern) and not known.isdisjoint(map(fingerprint, landmarks(target))):
                found = next(match.of(pattern, target), None)
                if found and all(
                    known.isdisjoint(map(fingerprint, landmarks(found.values[n])))
                    for n in match.missing(pattern)
                    if n in found.values
                ):
                    match = found
    return match


def guesses(start: Match, conclusion: Term, goal: Term, known: Sequence[Term]) -> list[Match]:
    """The ways to lay parts of the conclusion over the goal and the facts, those that make most parts equal first."""
    patterns, own = [part for part in parts_of(conclusion) if start.missing(part)], parts_of(goal)
    weights = dict.fromkeys(map(fingerprint, parts_of(*known)), 1) | dict.fromkeys(map(fingerprint, own), 3)

    def agreement(match: Match) -> tuple[int, int]:
        found = {fingerprint(match.instance(part)): part.height for part in patterns if not match.missing(part)}
        met = sum(weights.get(number, 0) * size for number, size in found.items())
        return met, -sum(value.height for value in match.values.values())

    def best(matches: Iterable[Match]) -> list[Match]:
        distinct = {frozenset((name, fingerprint(value)) for name, value in m.values.items()): m for m in matches}
        return sorted(distinct.values(), key=agreement, reverse=True)

    def grown(match: Match, targets: Sequence[Term]) -> list[Match]:
        beam = [match]
        for pattern in patterns:
            wider = [
                [new for t in targets for new in _fits(old, pattern, t)] if old.missing(pattern) else [] for old in beam
            ]
            beam = best(new for old, options in zip(beam, wider, strict=True) for new in options or [old])[:_BEAM]
        return beam

    for targets in own, parts_of(*known):
        firsts = best(found for pattern in patterns for target in targets for found in _fits(start, pattern, target))
        if found := best(match for first in firsts[: 3 * _BEAM] for match in grown(first, targets)):
            top = agreement(found[0])[0]
            return [_by_relations(match, conclusion, goal) for match in found if 4 * agreement(match)[0] >= 3 * top]
    return []
