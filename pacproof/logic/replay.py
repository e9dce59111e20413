"""Turns propositional and linear reasoning into evidence.

Z3 says which few facts are enough, but its proofs are not the kernel's. This small clause-learning solver finds the
proof again from those facts. It also joins the steps of a written proof.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from pacproof.kernel.polynomials import comparison
from pacproof.kernel.rules import Clause, consequences
from pacproof.kernel.terms import ZERO, Term, make, negate, number
from pacproof.logic.facts import Fact, derive, instance
from pacproof.logic.laws import trichotomy
from pacproof.logic.simplex import Simplex

MAX_MOVES = 20_000


class Lemma:
    """A clause whose evidence is built only if it is needed. The evidence may give a part of the clause."""

    __slots__ = ("_evidence", "clause")

    def __init__(self, clause: Iterable[Term], evidence: Fact | Callable[[], Fact]) -> None:
        self.clause, self._evidence = tuple(dict.fromkeys(clause)), evidence

    @property
    def fact(self) -> Fact:
        if not isinstance(self._evidence, Fact):
            self._evidence = self._evidence()
        return self._evidence


def lemma_of(fact: Fact) -> Lemma:
    return Lemma(fact.clause, fact)


@lru_cache(maxsize=1 << 14)
def nonzero_divisors(literal: Term) -> Clause:
    """What must hold for a comparison to mean what its normal form says."""
    compared = comparison(literal.args[0] if literal.op == "not" else literal)
    divisors = sorted(compared.polynomial.divisors, key=lambda term: term.key) if compared else []
    return tuple([negate(make("eq", divisor, ZERO)) for divisor in divisors])


class _Solver:
    def __init__(self, wanted: Clause, facts: Sequence[Fact]) -> None:
        self.wanted = wanted
        self.lemmas: list[Lemma] = []
        self.occurrences: defaultdict[Term, list[Lemma]] = defaultdict(list)
        self.unseen: list[Lemma] = []
        self.trail: list[Term] = []
        self.place: dict[Term, int] = {}  # of each false literal's negation on the trail
        self.reason: dict[Term, Lemma | None] = {}  # of each true literal
        self.decisions: list[int] = []
        self.lemmas_before: list[int] = []  # each decision
        self.head = self.compared = 0  # how much of the trail has been propagated, and told to the simplex
        self.dividing: dict[Term, None] = {}  # the true comparisons that count only if their divisors are not 0
        self.expanded: set[Term] = set()
        self.activity: dict[Term, int] = {}
        self.simplex = Simplex()
        for literal in wanted:
            self.assign(negate(literal), None)
        for fact in reversed(facts):
            self.add(lemma_of(fact))

    def add(self, lemma: Lemma) -> Lemma:
        self.lemmas.append(lemma)
        self.unseen.append(lemma)
        for literal in lemma.clause:
            self.occurrences[literal].append(lemma)
        return lemma

    def assign(self, literal: Term, reason: Lemma | None) -> None:
        self.reason[literal], self.place[negate(literal)] = reason, len(self.trail)
        self.trail.append(literal)

    def propagate(self) -> Lemma | None:
        """Assign what is forced, and return a false clause if one turns up."""
        while self.unseen or self.head < len(self.trail):
            if self.unseen:
                lemma = self.unseen.pop()
                remaining = [literal for literal in lemma.clause if literal not in self.place]
                if not remaining:
                    return lemma
                if len(remaining) == 1 and remaining[0] not in self.reason:
                    self.assign(remaining[0], lemma)
                continue
            literal = self.trail[self.head]
            self.head += 1
            opposite = negate(literal)
            self.unseen += self.occurrences.get(opposite, ())
            if literal not in self.expanded:
                self.expanded.add(literal)
                for parts in consequences(literal):
                    self.add(Lemma((opposite, *parts), partial(instance, "connective", opposite, *parts)))
        return None

    def linear(self, literal: Term) -> bool:
        return all(guard in self.reason for guard in nonzero_divisors(literal))

    def check_arithmetic(self) -> Lemma | None:
        news, self.compared = self.trail[self.compared :], len(self.trail)
        self.dividing = dict.fromkeys(
            [x for x in self.dividing if x in self.reason] + [*filter(nonzero_divisors, news)]
        )
        literals = [(literal, comparison(literal)) for literal in filter(self.linear, [*news, *self.dividing])]
        clashes = (self.simplex.assume(literal, found, len(self.decisions)) for literal, found in literals if found)
        weights = next(filter(None, clashes), None) or self.simplex.contradiction()
        if weights is None:
            return None
        clause = [negate(part) for _, literal in weights for part in (literal, *nonzero_divisors(literal))]
        terms = [term for weight, literal in weights for term in (number(weight), literal)]
        return self.add(Lemma(clause, partial(instance, "add_up", *terms)))

    def choose(self) -> Term | None:
        for literal in self.dividing:
            for guard in nonzero_divisors(literal):
                if guard not in self.reason and guard not in self.place:
                    return guard
        if not self.decisions:  # what is true now stays true
            self.lemmas = [lemma for lemma in self.lemmas if self.reason.keys().isdisjoint(lemma.clause)]
        for lemma in reversed(self.lemmas):
            if self.reason.keys().isdisjoint(lemma.clause):
                undecided = [literal for literal in lemma.clause if literal not in self.place]
                return max(undecided, key=lambda literal: self.activity.get(literal, 0))
        return None

    def split_disequality(self) -> bool:
        for literal in self.trail:
            equation = comparison(literal.args[0]) if literal.op == "not" and literal.args[0].op == "eq" else None
            if equation and self.linear(literal) and self.simplex.vanishes(equation.polynomial.coefficients):
                self.add(lemma_of(trichotomy(literal.args[0])))
                return True
        return False

    def analyse(self, conflict: Lemma) -> tuple[list[Term], list[Lemma]]:
        """A false clause with one literal from the last level, or at the base none but the wanted; and its premises."""
        last = max([self.place[literal] for literal in conflict.clause], default=-1)
        start = max([place for place in self.decisions if place <= last], default=None)
        clause, chain = dict.fromkeys(conflict.clause), [conflict]
        for literal in reversed(self.trail[start or 0 : last + 1]):
            reason, opposite = self.reason[literal], negate(literal)
            if reason and opposite in clause:
                if start is not None and sum(self.place[other] >= start for other in clause) == 1:
                    break
                del clause[opposite]
                clause.update(dict.fromkeys([other for other in reason.clause if other is not literal]))
                chain.append(reason)
        return list(clause), chain[::-1]

    def backtrack(self, place: int) -> None:
        """Undo every level after that of the literal at this place."""
        level = bisect(self.decisions, place)
        end = self.decisions[level]
        for literal in self.trail[end:]:
            del self.reason[literal], self.place[negate(literal)]
        # A clause that came late may be a unit at this level without having been seen here.
        self.unseen = self.lemmas[self.lemmas_before[level] :]
        del self.trail[end:], self.decisions[level:], self.lemmas_before[level:]
        self.head = self.compared = end
        self.simplex.retract(level)

    def solve(self, limit: int, *, exactly: bool) -> Fact | None:
        """The wanted clause, or unless `exactly` the part that is needed. The limit is on conflicts and decisions."""
        conflicts = 0
        learned: list[Lemma] = []
        for _ in range(limit):
            conflict = self.propagate() or self.check_arithmetic()
            if conflict is None:
                if decision := self.choose():
                    self.decisions.append(len(self.trail))
                    self.lemmas_before.append(len(self.lemmas))
                    self.assign(decision, None)
                elif not self.split_disequality():
                    return None
                continue
            conflicts += 1
            clause, chain = self.analyse(conflict)
            places = sorted([-1, -1, *[self.place[literal] for literal in clause]])
            if not self.decisions or places[-1] < self.decisions[0]:
                return _resolved(chain, self.wanted if exactly else tuple(clause), learned)
            self.activity.update(dict.fromkeys([literal for lemma in chain for literal in lemma.clause], conflicts))
            if len(chain) > 1:
                learned.append(self.add(_Learned(clause, chain)))
            self.backtrack(places[-2])
        return None


class _Learned(Lemma):
    __slots__ = ("chain",)

    def __init__(self, clause: list[Term], chain: list[Lemma]) -> None:
        super().__init__(clause, lambda: derive("resolve", [lemma.fact for lemma in chain], clause))
        self.chain = chain


def _resolved(chain: list[Lemma], wanted: Clause, learned: list[Lemma]) -> Fact:
    """Builds the learned clauses that are needed oldest first, as recursion could go too deep."""
    needed = set(chain)
    for lemma in reversed(learned):
        if lemma in needed and isinstance(lemma, _Learned):
            needed.update(lemma.chain)
    facts = {lemma: lemma.fact for lemma in (*learned, *chain) if lemma in needed}
    if len(chain) == 1 and facts[chain[0]].clause == wanted:
        return facts[chain[0]]
    return derive("resolve", [facts[lemma] for lemma in chain], wanted)


def entail(literals: Iterable[Term], facts: Iterable[Fact]) -> Fact | None:
    """Exactly this clause, if it follows from the facts by propositional and linear reasoning."""
    wanted = tuple(dict.fromkeys(literals))
    if both := next((literal for literal in wanted if literal.op == "not" and literal.args[0] in wanted), None):
        itself = make("and", both, both)
        middle = [instance("connective", negate(itself), both), instance("connective", itself, *[negate(both)] * 2)]
        return derive("resolve", middle, wanted)
    return _Solver(wanted, list(facts)).solve(MAX_MOVES, exactly=True)


def at_once(goal: Term, hypotheses: Sequence[Term], moves: int = 6) -> Fact | None:
    """A proof with hardly a case in it. Looking for one is quicker than starting Z3."""
    wanted = dict.fromkeys([goal, *map(negate, hypotheses)])
    if len(wanted) > 40 or any(negate(literal) in wanted for literal in wanted):
        return None
    return _Solver(tuple(wanted), []).solve(moves, exactly=False)


def combine(literals: Iterable[Term], *facts: Fact) -> Fact:
    """`entail`, for a clause that is known to follow."""
    fact = entail(literals, facts)
    if fact is None:
        raise Unreplayed
    return fact


class Unreplayed(Exception):
    """No evidence was found for a clause that should follow."""
