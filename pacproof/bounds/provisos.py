"""What must be added to the assumptions for a derivation's conditions to hold, in the plainest terms that will do."""

from collections.abc import Callable, Iterator, Sequence

from pacproof.bounds.inequalities import opposite
from pacproof.bounds.linear import follows
from pacproof.bounds.points import Point, climb, holds_at
from pacproof.bounds.proving import Prover
from pacproof.bounds.symbolic import Unsolved
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ONE, ZERO, Term
from pacproof.logic.deduction import granted
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import le, lt
from pacproof.notation.printing import show
from pacproof.search.effort import Effort

Usual = Callable[[Term], Term]

_USUAL: tuple[Usual, ...] = (
    lambda name: lt(ZERO, name),
    lambda name: lt(name, ONE),
    lambda name: le(ONE, name),
)


class Provisos:
    """Conditions on the parameters, never on the unknown. They all hold at `point`, so they can be met together."""

    def __init__(self, prover: Prover, assumptions: Sequence[Term], point: Point) -> None:
        self.prover, self.point = prover, point
        self._assumptions, self._added = list(assumptions), list[Term]()

    @property
    def known(self) -> list[Term]:
        return [*self._assumptions, *self._added]

    def grant(self, goal: Term, context: Sequence[Term] = (), needed: bool = True, signs: bool = False) -> Fact | None:
        """A proof, for which the usual provisos may be added. Unless it is needed, only of names that are left open.

        With `signs`, they only say that names are positive.
        """
        for offer in self._offers(goal, context, needed, _USUAL[:1] if signs else _USUAL):
            if proof := self.prover.show(goal, [*self.known, *offer, *context]):
                self._added += [proviso for proviso in offer if proviso in granted(proof, goal)]
                return proof
        return None

    def insist(self, goal: Term, context: Sequence[Term] = ()) -> Fact | None:
        """As `grant`, and then with a longer search."""
        return self.grant(goal, context) or self.prover.show(goal, [*self.known, *context], Effort.NORMAL)

    def require(self, condition: Term) -> Fact:
        """A proof of a condition on parameters, which becomes a proviso if nothing plainer will do."""
        for needed, _ in conditions(condition):
            self.require(needed)
        if proof := self.grant(condition):
            return proof
        case = self._case(condition)
        if not self._reach(case):
            raise Unsolved(f"a step needs {show(condition)}")
        self._added.append(case)
        if not (proof := self.prover.show(condition, self.known, Effort.NORMAL)):
            raise Unsolved(f"a step needs {show(condition)}")
        return proof

    def listed(self) -> list[Term]:
        """Without those that a later one makes idle. That one takes their place, as others may need it."""
        kept: list[Term] = []
        for proviso in self._added:
            weaker = [old for old in kept if _is_like(old, proviso) and follows(old, [proviso])]
            kept = list(dict.fromkeys([*(proviso if old in weaker else old for old in kept), proviso]))
        return kept

    def _offers(
        self, goal: Term, context: Sequence[Term], needed: bool, kinds: Sequence[Usual]
    ) -> Iterator[tuple[Term, ...]]:
        """Nothing, then more and more of what textbooks take for granted: names are positive, rates below 1."""
        yield ()
        unknown, known = self.prover.unknown, self.known
        names = set(goal.free)
        if unknown in names or not names:
            names = names.union(*(formula.free for formula in context))
        if not needed:
            names = names.difference(*(formula.free for formula in self._assumptions if formula.op != "int"))
        offer: tuple[Term, ...] = ()
        for usual in kinds:
            formulas = map(usual, sorted(names - {unknown}, key=lambda name: name.data))
            if new := [f for f in formulas if f not in known and holds_at(f, self.point) and not follows(f, known)]:
                yield (offer := (*offer, *new))

    def _case(self, condition: Term) -> Term:
        """The case of it that holds at the point, or else the first."""
        cases = condition.args[:1] if condition.op == "or" and holds_at(condition.args[0], self.point) else ()
        if condition.op == "not" and condition.args[0].op == "eq":
            left, right = condition.args[0].args
            cases = (lt(right, left), lt(left, right))
        return next((case for case in cases if holds_at(case, self.point)), cases[0] if cases else condition)

    def _reach(self, condition: Term) -> bool:
        """Move the point to where the condition holds too, and with room to spare."""
        inside = lt(*condition.args) if condition.op == "le" else condition
        if holds_at(inside, self.point):
            return True
        wanted = [*self.known, inside]
        if inside.op == "lt" and self.prover.show(opposite(inside), self.known):
            return False
        for point in self._points(wanted):
            if all(holds_at(formula, point) for formula in wanted):
                self.point = point
                return True
        return False

    def _points(self, wanted: Sequence[Term]) -> Iterator[Point]:
        """Those that keep the most of what is usual come first."""
        usual = [formula for name in self.point for make in _USUAL if holds_at(formula := make(name), self.point)]

        def met(point: Point) -> tuple[int, int]:
            return sum(holds_at(f, point) for f in wanted), sum(holds_at(f, point) for f in usual)

        yield climb(met, self.point, wanted)
        yield from self.prover.samples.points(wanted, self.point)


def _is_like(first: Term, second: Term) -> bool:
    """Whether the second is defined wherever the first is."""
    return first.free == second.free and {f for f, _ in conditions(second)} <= {f for f, _ in conditions(first)}
