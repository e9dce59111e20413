"""Picks the few facts that a step most likely needs, at a cost that does not grow with the proof."""

from collections import Counter

from pacproof.kernel.terms import Term
from pacproof.logic.shapes import subterms

MENTIONS_KEPT = 4


def _features(formula: Term) -> list[Term]:
    return [part for part in subterms(formula) if part.free and not part.reach]


class Index:
    """For each term, how many facts mention it, and the last ones that do."""

    def __init__(self, other: "Index | None" = None) -> None:
        self._mentions: dict[Term, tuple[int, tuple[Term, ...]]] = dict(other._mentions) if other else {}

    def add(self, formula: Term) -> None:
        for feature in _features(formula):
            count, last = self._mentions.get(feature, (0, ()))
            self._mentions[feature] = count + 1, (formula, *last[: MENTIONS_KEPT - 1])

    def related(self, goal: Term) -> list[Term]:
        """Facts that share terms with the goal, the best first. A rare term counts for more."""
        scores: Counter[Term] = Counter()
        for feature in _features(goal):
            count, last = self._mentions.get(feature, (0, ()))
            for formula in last:
                scores[formula] += 1 + 1000 // count
        return [formula for formula, _ in scores.most_common()]
