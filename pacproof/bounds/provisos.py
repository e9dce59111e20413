"""What must be added to the assumptions for a derivation's conditions to hold, in the plainest terms that will do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from pacproof.bounds.points import Point, holds_at
from pacproof.bounds.questions import is_refuted
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate
from pacproof.logic.replay import entail
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show
from pacproof.search.effort import Effort
from pacproof.search.prover import prove

_USUAL: tuple[Callable[[Term], Term], ...] = (
    lambda name: make("lt", ZERO, name),
    lambda name: make("lt", name, ONE),
    lambda name: make("le", ONE, name),
)


class Provisos:
    """`known` starts as the assumptions. Conditions that they do not give are met by adding to it."""

    def __init__(self, assumptions: Sequence[Term], point: Point) -> None:
        self.known = list(assumptions)
        self._point = point
        self._met: set[Term] = set()

    def meet(self, needed: Iterable[Term], unknown: Term) -> list[str]:
        """Make the conditions defined and true, and say what that added."""
        start = len(self.known)
        for condition in needed:
            for part in [*(formula for formula, _ in conditions(condition)), condition]:
                if part not in self._met:
                    self._met.add(part)
                    self.known += self._missing(part, unknown)
        return [_written(proviso) for proviso in self.known[start:]]

    def _missing(self, condition: Term, unknown: Term) -> list[Term]:
        for offer in self._offers(condition, unknown):
            hypotheses = [*self.known, *offer]
            fact = prove(condition, hypotheses, effort=Effort.QUICK)
            if fact is None and not is_refuted(condition, hypotheses):
                fact = prove(condition, hypotheses, effort=Effort.NORMAL)
            if fact:
                used = [proviso for proviso in offer if negate(proviso) in fact.clause]
                return [proviso for proviso in used if not prove(proviso, self.known, effort=Effort.QUICK)]
        return [self._plain(condition)]

    def _offers(self, condition: Term, unknown: Term) -> Iterator[tuple[Term, ...]]:
        """Nothing, then more and more of what textbooks take for granted: names are positive, rates below 1."""
        yield ()
        names = set(condition.free)
        if unknown in names:  # its bound is known by now, and speaks of other names
            names |= {name for formula in self.known if unknown in formula.free for name in formula.free}
        groups = (sorted(names - {unknown}, key=lambda name: name.data), names & {unknown})
        stated = [negate(part) for formula in self.known for part in conjuncts(formula)]
        offer: tuple[Term, ...] = ()
        for group, usual in product(groups, _USUAL):
            formulas = map(usual, group)
            if new := [f for f in formulas if holds_at(f, self._point) and not entail([f, *stated], [])]:
                yield (offer := (*offer, *new))

    def _plain(self, condition: Term) -> Term:
        """The case of it that holds at the point."""
        cases = condition.args if condition.op == "or" else ()
        if condition.op == "not" and condition.args[0].op == "eq":
            left, right = condition.args[0].args
            cases = (make("lt", right, left), make("lt", left, right))
        return next((case for case in cases[:2] if case.op == "lt" and holds_at(case, self._point)), condition)


def _written(proviso: Term) -> str:
    if proviso.op in ("lt", "le") and proviso.args[0].op == "num":
        return f"{show(proviso.args[1])} {'>' if proviso.op == 'lt' else '>='} {show(proviso.args[0])}"
    return f"({show(proviso)})" if proviso.op == "or" else show(proviso)
