"""One inequality in real variables, from hypotheses that are inequalities or choices among them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, negate, number
from pacproof.logic import laws
from pacproof.logic.deduction import assumed, cut
from pacproof.logic.facts import Fact, instance
from pacproof.logic.shapes import is_linear
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import Proof, Proved, sides
from pacproof.search.reals.hypotheses import assuming, by_sign, decide
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.regions import Region

_MAX_BRANCHES = 12
_MAX_EXCHANGES = 2


class Choice(NamedTuple):
    """Inequalities of which the fact says that one holds."""

    options: tuple[Term, ...]
    fact: Fact


class Claim(NamedTuple):
    goal: Term
    hypotheses: Sequence[Term]
    choices: Sequence[Choice]
    integers: Sequence[Term]
    branches: int = 0
    decide: Callable[[Term, Region], Proof | None] = decide  # once the hypotheses are a region


def settle(claim: Claim, region: Region) -> Proof | None:
    """Hypotheses that need cases are left out until the goal is seen to need them."""
    postponed: list[tuple[Term, Poly]] = []
    for hypothesis in claim.hypotheses:
        try:
            region = assuming(region, hypothesis)
        except Undetermined as open_sign:
            postponed.append((hypothesis, open_sign.args[0]))
        except Rejected:
            continue
    claim = claim._replace(hypotheses=[hypothesis for hypothesis, _ in postponed])
    if len(postponed) and any(_is_readable(region, hypothesis) for hypothesis in claim.hypotheses):
        return settle(claim, region)
    allowance, has_more = region.allowance, bool(postponed or claim.choices)
    try:
        poly = region.gap(claim.goal)[0] if not region.absurdity else None
    except Undetermined as open_sign:
        if not claim.choices:
            # A hypothesis that waits on the same variables, such as abs(x) <= 1, may settle this sign too.
            own = set(region.atoms.variables(open_sign.args[0]))
            waiting = (sign for _, sign in postponed if own.issuperset(region.atoms.variables(sign)))
            return by_sign(region, next(waiting, open_sign.args[0]), partial(settle, claim))
    else:
        if proof := allowance.attempt(allowance.left / (1 + has_more), partial(claim.decide, claim.goal, region)):
            return proof
        if poly is not None and not has_more and (choice := _integer_branch(claim, region, poly)):
            claim = claim._replace(choices=[choice], branches=claim.branches + 1)
    if claim.choices:
        return _each(claim._replace(choices=claim.choices[1:]), region, claim.choices[0])
    return by_sign(region, postponed[0][1], partial(settle, claim)) if postponed else None


def _is_readable(region: Region, literal: Term) -> bool:
    try:
        assuming(region, literal)
    except (Undetermined, Rejected):
        return False
    return True


def _each(claim: Claim, region: Region, choice: Choice) -> Proof | None:
    proofs = []
    for option in choice.options:
        if not (proof := settle(claim._replace(hypotheses=[option, *claim.hypotheses]), region)):
            return None
        proofs.append(proof)

    def prove() -> Proved:
        facts = {negate(option): proof().fact for option, proof in zip(choice.options, proofs, strict=True)}
        return Proved(claim.goal, cut(choice.fact, {k: fact or assumed(claim.goal) for k, fact in facts.items()}))

    return prove


def _integer_branch(claim: Claim, region: Region, poly: Poly) -> Choice | None:
    """Leave out the stretch between two integers where the samples say that the goal fails."""
    samples, options = region.samples, []
    failing = [place for place, sign in enumerate(samples.signs(poly)) if sign < 0]
    for name in claim.integers if failing and claim.branches < _MAX_BRANCHES else ():
        if name not in region.definitions:
            column = samples.values(Poly.atom(region.atoms.number(name)))
            places = sorted(column[place] for place in failing)
            if places[-1] - places[0] < _MAX_BRANCHES:
                options.append((places[-1] - places[0], name, places[-1]))
    if not options:
        return None
    _, name, place = min(options, key=lambda option: option[0])
    floor = number(math.floor(place))
    fact = cut(laws.gap(name, floor), {make("int", floor): instance("integer", floor)})
    return Choice(tuple(literal for literal in fact.clause if literal.op == "le"), fact)


def _holds(region: Region, literal: Term) -> bool:
    """To judge by the samples."""
    with suppress(Undetermined, Rejected):
        return bool(region.samples.size) and region.samples.allow(region.gap(literal)[0])
    return False


def pruned(claim: Claim, region: Region) -> Claim:
    """Without the hypotheses that seem not to be needed, or to follow from simpler ones, as earlier steps do."""
    own = claim.goal.free
    uses = Counter([name for hypothesis in claim.hypotheses if len(hypothesis.free) > 1 for name in hypothesis.free])

    def distance(hypothesis: Term) -> int:
        """A variable that no other hypothesis links to anything is likely beside the point."""
        foreign = hypothesis.free - own if len(hypothesis.free) > 1 else ()
        return (not is_linear(hypothesis)) + 2 * bool(foreign) + 4 * any(uses[name] <= 2 for name in foreign)

    kept = []
    for hypothesis in sorted(claim.hypotheses, key=distance):
        if not (distance(hypothesis) and (_holds(region, claim.goal) or _holds(region, hypothesis))):
            kept.append(hypothesis)
            with suppress(Undetermined, Rejected):
                region = assuming(region, hypothesis)
    return claim._replace(hypotheses=kept)


def contrapositives(claim: Claim) -> list[Claim]:
    """The claim, and the same with the goal exchanged for a hypothesis. An explicit bound is the better hypothesis."""
    others = [
        claim._replace(
            goal=negate(one), hypotheses=[*(h for h in claim.hypotheses if h is not one), negate(claim.goal)]
        )
        for one in reversed(claim.hypotheses)
        if not claim.goal.free or not (_is_explicit(one) or one.free.isdisjoint(claim.goal.free))
    ][:_MAX_EXCHANGES]
    return [*others, claim] if _is_explicit(claim.goal) and not claim.integers else [claim, *others]


def _is_explicit(literal: Term) -> bool:
    _, a, b = sides(literal)
    return any(side.op == "var" and side not in other.free for side, other in [(a, b), (b, a)])
