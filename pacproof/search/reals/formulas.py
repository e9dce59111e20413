"""From any goal and hypotheses to inequalities in real variables, and back."""

from collections.abc import Iterable, Sequence
from functools import partial

from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import FALSE, ONE, ZERO, Term, make, negate, variable
from pacproof.kernel.work import limited
from pacproof.logic import laws
from pacproof.logic.deduction import assumed, body_at, cut, generalize
from pacproof.logic.facts import Fact, derive, instance
from pacproof.search.effort import Budget, Effort, Spent
from pacproof.search.reals.algebra import algebra
from pacproof.search.reals.allowance import Allowance, Undetermined
from pacproof.search.reals.atoms import Atoms
from pacproof.search.reals.claims import Claim, contrapositives, pruned, settle
from pacproof.search.reals.evidence import Proof
from pacproof.search.reals.functions import normal_form
from pacproof.search.reals.reading import Reading, is_equation, is_inequality
from pacproof.search.reals.regions import Move, Region, Workspace
from pacproof.search.reals.strategy import analysis

# The work of each round, and the share of it that each way to prove a goal gets: ever less, to try more.
ROUNDS = (150_000, 0.7), (650_000, 0.6), (1_300_000, 0.45)
_FEW = 5  # hypotheses, which are not worth pruning
_ALGEBRA_ROUND = 10_000, 0.7
_EVIDENCE_WORK = 1_000_000  # for the side conditions that come up as evidence is built
_WORK_PER_UNIT = 15  # of the caller's budget


def _unrounded(goal: Term) -> Term | None:
    """What ceil(x) <= y or y <= floor(x) says of x. It says no more if y is an integer."""
    if goal.op != "le":
        return None
    low, high = goal.args
    exact = make("le", low.args[0] if low.op == "ceil" else low, high.args[0] if high.op == "floor" else high)
    return None if exact is goal else exact


class Search:
    kernel_work = 2_000_000  # for the evidence of one inequality

    def __init__(self, moves: Move, rounds: Sequence[tuple[int, float]] = ROUNDS) -> None:
        self.rounds = rounds
        self.allowance = Allowance(sum(work for work, _ in rounds))
        # The parts of a goal share what was read. Pruning numbers the atoms in another order, so it has its own.
        self.whole, self.narrow = (
            Region(Workspace(Atoms(), self.allowance, normal_form, algebra, moves)) for _ in range(2)
        )

    def formula(self, goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
        if (exact := _unrounded(goal)) and exact not in hypotheses:
            lemma = self.formula(exact, hypotheses)
            proof = lemma and self._inequality(goal, [*hypotheses, exact])
            return cut(proof, {exact: lemma}) if lemma and proof else None
        if is_inequality(goal) or goal is FALSE:
            return self._inequality(goal, hypotheses)
        if goal.op == "forall":
            name = variable(f"'''{goal.key}", goal.args[0].type.args[0])
            proof = self.formula(body_at(goal, name), hypotheses)
            return proof and generalize(goal, name, proof)
        if is_equation(goal):
            fact = laws.trichotomy(goal)
            return self._all(fact, fact.clause[1:], hypotheses)
        if is_equation(negate(goal)):
            return self._inequality(FALSE, [*hypotheses, negate(goal)])
        clauses = consequences(negate(goal))
        if len(clauses) == 1:
            return self._all(derive("connective", (), (goal, *clauses[0])), clauses[0], hypotheses)
        if not clauses or len(clauses[-1]) > 1:
            return None
        facts = {clause[0]: derive("connective", (), (goal, *clause)) for clause in clauses}
        *others, last = facts
        proof = self.formula(negate(last), [*hypotheses, *others])
        return proof and cut(proof, facts)

    def _all(self, fact: Fact, literals: Iterable[Term], hypotheses: Sequence[Term]) -> Fact | None:
        """The fact, with a proof that each of these literals of it is false."""
        proofs = {}
        for goal in map(negate, literals):
            if not (proof := self.formula(goal, hypotheses)):
                return None
            proofs[goal] = proof
        return cut(fact, proofs)

    def _inequality(self, goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
        reading, target = Reading(), make("lt", ZERO, ZERO) if goal is FALSE else goal
        reading.plain(target)
        for hypothesis in hypotheses:
            reading.add(hypothesis)
        reading.tighten()
        gap = reading.tightened(negate(target))  # between integers, a < b + 1 will do for a <= b
        proof = (gap and self._rounds(reading.claim(negate(gap[0])))) or self._rounds(reading.claim(target))
        if not proof:
            return None
        self.allowance.grant(_EVIDENCE_WORK)
        with limited(self.kernel_work):
            proved = proof()
        self.allowance.grant(-_EVIDENCE_WORK)
        fact = reading.restored(proved.fact or assumed(proved.formula), dict([gap]) if gap else {})
        return cut(fact, {negate(target): instance("add_up", ONE, target)}) if goal is FALSE else fact

    def _rounds(self, claim: Claim) -> Proof | None:
        allowance = self.allowance
        forms = [(form, self.whole) for form in contrapositives(claim)]
        if len(claim.hypotheses) > _FEW:
            few = allowance.attempt(allowance.left / 2, partial(pruned, claim, self.narrow)) or claim
            forms[:0] = [(few, self.narrow)] * (len(few.hypotheses) < len(claim.hypotheses))
        for work, allowance.share in self.rounds:
            cutoffs = allowance.cutoffs
            for place, form in enumerate(forms):
                if proof := allowance.attempt(work * (1 if place else 2) / (1 + len(forms)), partial(settle, *form)):
                    return proof
            if allowance.cutoffs == cutoffs:
                break
        return None


def from_first_principles(goal: Term) -> Fact | None:
    """With no lemma, as the lemmas themselves are proved."""
    return found_by(Search(partial(analysis, None)), goal, ())


def found_by(search: Search, goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
    try:
        return search.formula(goal, list(hypotheses))
    except (Spent, Rejected, Undetermined, RecursionError):
        return None


def by_algebra(goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
    """A short try with normal forms and signs alone, which is quicker than starting Z3."""
    return found_by(Search(lambda _: (), [_ALGEBRA_ROUND]), goal, hypotheses)


def strengthen(goal: Term, hypotheses: Sequence[Term], budget: Budget | None = None) -> Fact | None:
    """A clause that has at most the goal and negated hypotheses.

    The budget is charged. A quick effort gets the first round alone, and each higher one a round more.
    """
    budget = budget or Budget(Effort.FULL)
    if budget.left <= 0:
        return None
    most, count = budget.left * _WORK_PER_UNIT, list(Effort).index(budget.effort) + 1
    rounds = [(min(work, most), share) for work, share in ROUNDS[:count]]
    search = Search(partial(analysis, from_first_principles), rounds)
    found = found_by(search, goal, hypotheses)
    budget.left -= search.allowance.spent // _WORK_PER_UNIT
    return found
