"""Finds the inequality between masses that a branch breaks.

The masses of some sets are a mixture of the patterns in which a point can lie in them. A linear program asks for
weights that hold on the patterns seen so far and contradict the branch. The search then proves that they hold at
every point, or finds one more pattern.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import partial
from itertools import chain

from pacproof.kernel.polynomials import Comparison, Polynomial
from pacproof.kernel.terms import Term, make, negate
from pacproof.logic.replay import Lemma
from pacproof.logic.shapes import alone, complement, fresh_variable
from pacproof.rules.fingerprints import fingerprint
from pacproof.search.problem import Branch, Core, Question, TheoryLemma
from pacproof.search.theories.summing import broken_at, summed_lemma, support_of
from pacproof.search.theories.triggers import fixed_conditions
from pacproof.search.theories.weights import (
    Pattern,
    Weights,
    connected_comparisons,
    likely_sides,
    read_off,
    separating,
)

Settle = Callable[[Question], Core | Branch]


class Measure:
    """Remembers the patterns that one way of settling questions has found possible."""

    def __init__(self, settle: Settle, *, every_choice: bool) -> None:
        """Without `every_choice`, a lemma does not depend on which way the branch took in some instance."""
        self._settle, self._every_choice = settle, every_choice
        self._patterns: defaultdict[Term, list[Pattern]] = defaultdict(list)
        self._consistent: dict[Hashable, list[Pattern]] = {}

    def separations(self, branch: Branch, level: int) -> Iterator[TheoryLemma]:
        """Of the masses near the focus, then of all.

        Level 2 separates the model's values and not the branch, which serves for masses inside powers and products.
        """
        near, by_values = level in (0, 2), level == 2
        if level == 1 and branch.near.isdisjoint(branch.having("mass")):
            return
        by_law: defaultdict[Term, list[Term]] = defaultdict(list)
        for mass in branch.having("mass"):
            if not near or mass in branch.near:
                by_law[mass.args[0]].append(mass)
        for law, masses in by_law.items():
            if lemma := self._separate(branch, law, masses, by_values):
                yield TheoryLemma(masses[0], lemma)
                return

    def twins(self, branch: Branch, _: int) -> Iterator[TheoryLemma]:
        """Equal masses for a set that is written in two ways, and masses that sum to 1 for its complement."""
        seen: dict[Hashable, Term] = {}
        for mass in branch.having("mass"):
            other = seen.setdefault((mass.args[0], fingerprint(mass.args[1])), mass)
            if other is not mass and not branch.near.isdisjoint((mass, other)):
                for smaller, larger in (mass, other), (other, mass):
                    yield from self._try(branch, Weights(Fraction(0), {smaller: Fraction(-1), larger: Fraction(1)}))
            other = seen.get((mass.args[0], fingerprint(complement(mass.args[1]))), mass)
            if other is not mass and 0 < sum(m in branch.near for m in (mass, other)) <= 1 + branch.is_nonlinear:
                for sign in (Fraction(1), Fraction(-1)):
                    yield from self._try(branch, Weights(-sign, {other: sign, mass: sign}))

    def _try(self, branch: Branch, weights: Weights) -> Iterator[TheoryLemma]:
        if branch.problem.first_time("weights", *weights.masses.items()):
            masses = list(weights.masses)
            point, answer = self._ask(branch, self._context(branch, masses), masses, partial(broken_at, weights))
            if isinstance(answer, Core):
                trigger = masses[0] if masses[0] in branch.near else masses[-1]
                yield TheoryLemma(trigger, summed_lemma(masses[0].args[0], point, weights, answer))

    def _separate(self, branch: Branch, law: Term, masses: list[Term], by_values: bool) -> Lemma | None:
        if by_values:
            values = [{alone(mass): Fraction(1), (): -branch.model.value(mass)} for mass in masses]
            comparisons = [Comparison("eq", Polynomial(value)) for value in values]
            key: Hashable = tuple([(mass, branch.model.value(mass)) for mass in masses])
        else:
            connected = connected_comparisons(branch, masses)
            comparisons, key = list(connected.values()), (frozenset(masses), frozenset(connected))
        context = self._context(branch, masses)
        patterns = [
            pattern
            for pattern in self._patterns[law]
            if all(mass in pattern.inside for mass in masses)
            and not any(pattern.model.truth(literal) is False for literal in context if not branch.depth(literal))
        ]
        if key in self._consistent and all(any(p is old for p in patterns) for old in self._consistent[key]):
            return None
        covers = () if by_values else self._covers(branch, context, masses, patterns)
        for weights in chain(read_off(branch, masses), covers, separating(branch, masses, comparisons, patterns)):
            if not all(weights.hold_on(pattern) for pattern in patterns):
                continue
            point, answer = self._ask(branch, context, masses, partial(broken_at, weights))
            if isinstance(answer, Core):
                return summed_lemma(law, point, weights, answer)
            patterns.append(answer)
        self._consistent[key] = patterns
        return None

    def _context(self, branch: Branch, masses: list[Term]) -> list[Term]:
        if self._every_choice:
            return branch.literals
        conditions = [formula for mass in masses for formula in fixed_conditions(mass.args[1])]
        settled = [formula if branch.model.truth(formula) else negate(formula) for formula in conditions]
        original = [literal for literal in branch.literals if not branch.generation(literal)]
        return [*branch.question.focus, *branch.question.context, *settled, *original]

    def _ask(
        self, branch: Branch, context: list[Term], masses: list[Term], demands: Callable[[Term], list[Term]]
    ) -> tuple[Term, Core | Pattern]:
        """A variable, and whether a point can meet the demands."""
        law = masses[0].args[0]
        point = fresh_variable(law.type.args[0], *context, *masses, *branch.question.points)
        support = support_of(law, point)
        members = {mass: make("app", mass.args[1], point) for mass in masses}
        focus = [*demands(point), *([support[0]] if support else [])]
        answer = self._settle(Question(focus, context, list(members.values()), [*branch.question.points, point]))
        if isinstance(answer, Core):
            return point, answer
        pattern = Pattern({mass: bool(answer.model.truth(member)) for mass, member in members.items()}, answer.model)
        self._patterns[law].append(pattern)
        return point, pattern

    def _covers(
        self, branch: Branch, context: list[Term], masses: list[Term], patterns: list[Pattern]
    ) -> Iterator[Weights]:
        """The union bound, if no point does what is likely of all the sets at once, against what the goal says."""
        likely = likely_sides(branch, masses)
        goals = likely_sides(branch, masses, denied=True)
        for mass, inside in goals.items() if len(likely.keys() - goals.keys()) > 1 else ():
            sides = likely | {mass: inside}
            if not any(all(pattern.inside[m] == side for m, side in sides.items()) for pattern in patterns):
                point, answer = self._ask(branch, context, masses, partial(_on_sides, sides))
                if isinstance(answer, Pattern):
                    patterns.append(answer)
                    continue
                demands = zip(sides.items(), _on_sides(sides, point), strict=True)
                used = {m: Fraction(-1 if side else 1) for (m, side), demand in demands if demand in answer.assumptions}
                start = Fraction(sum(weight < 0 for weight in used.values()) - 1)
                if start + sum(weight * branch.model.value(m) for m, weight in used.items()) < 0:
                    yield Weights(start, used)


def _on_sides(sides: dict[Term, bool], point: Term) -> list[Term]:
    members = [(make("app", mass.args[1], point), inside) for mass, inside in sides.items()]
    return [member if inside else negate(member) for member, inside in members]
