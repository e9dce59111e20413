"""What is known where a goal stands, and what all the goals of one search share."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import NamedTuple, TypeVar

from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import FALSE, TRUE, Term, negate, variable
from pacproof.kernel.types import Type
from pacproof.logic.deduction import assumed, conjunct, cut, granted, witness
from pacproof.logic.facts import Fact
from pacproof.logic.replay import at_once
from pacproof.logic.shapes import atom_of
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.index import Index
from pacproof.rules.rule import Rule, rules_of_fact
from pacproof.search.effort import Budget, Spent

Facts = dict[Term, Fact | None]  # each formula with its proof, or None where it is taken for granted
Result = TypeVar("Result")
# Properties that rules alone pass from the parts of a term to the whole.
CLOSURES = ("finite", "bounded", "bounded_on", "bounded_above", "bounded_under", "has_dimension")
# What the lemma loop knows only through rules.
DISCRETE = frozenset(
    [
        *CLOSURES,
        *("sum", "prod", "sup", "expect", "card", "factorial", "binomial", "binomial_tail", "iterate"),
        *("at", "insert", "replace", "tabulate", "independent", "product", "weighted", "signs", "bernoulli"),
    ]
)
_POINT = "#x"


class Reach(NamedTuple):
    """How far to go for a goal: the moves that may be chained, and the strength of the solver at the end.

    Strength 0 is linear arithmetic and algebra. At 1 a comparison gets the analysis, and another formula the lemma
    loop. At 2 each gets both, and at 3 they try harder.
    """

    moves: int
    strength: int
    at_a_point: bool = False  # the goal stands for one value of a sum or a mean

    @property
    def mild(self) -> "Reach":
        """For a side condition."""
        return Reach(0, min(self.strength, 1))


PLAIN = Reach(0, 0)


class News(NamedTuple):
    """What one search added to a `Memory`."""

    proofs: list[tuple[Term, list[Fact]]]
    rewritings: list[tuple[Term, Term, list[Fact]]]
    answers: dict[Hashable, Fact | None]
    missing: list[Term]
    work: int


class Memory:
    """The rules in scope of a theorem, and the side goals that its steps have proved with them."""

    def __init__(self, rules: Index) -> None:
        self.rules = rules
        self.proofs: defaultdict[Term, list[Fact]] = defaultdict(list)
        self.rewritings: dict[Term, dict[Term, list[Fact]]] = {}
        self.answers: dict[Hashable, Fact | None] = {}  # of the solvers
        self.missing: list[Term] = []  # the conditions of boundedness and finiteness that failed, the innermost first
        self.cited: Sequence[Rule] = ()
        self.work = 0
        self.pauses: list[
            tuple[int, Callable[[], None]]
        ] = []  # what to call once the work gets that far, the next last

    def watch(self) -> Callable[[], News]:
        """The function gives what has been added by then."""
        proofs = dict(zip(self.proofs, map(len, self.proofs.values()), strict=True))
        rewritings = {(old, new): len(found) for old, to in self.rewritings.items() for new, found in to.items()}
        answers, missing, work = len(self.answers), len(self.missing), self.work
        return lambda: News(
            [(goal, added) for goal, found in self.proofs.items() if (added := found[proofs.get(goal, 0) :])],
            [
                (old, new, added)
                for old, to in self.rewritings.items()
                for new, found in to.items()
                if (added := found[rewritings.get((old, new), 0) :])
            ],
            dict(islice(self.answers.items(), answers, None)),
            self.missing[missing:],
            self.work - work,
        )

    def learn(self, news: News) -> None:
        """As if that search had been made again."""
        for goal, proofs in news.proofs:
            self.proofs[goal] += proofs
        for old, new, proofs in news.rewritings:
            self.rewritings.setdefault(old, {}).setdefault(new, []).extend(proofs)
        self.answers |= news.answers
        self.missing += news.missing
        self.work += news.work

    @contextmanager
    def pausing(self, calls: Mapping[int, Callable[[], None]]) -> Iterator[None]:
        """Meanwhile each is called when the search has done that much more work. It may end the search by raising."""
        self.pauses = [(self.work + work, calls[work]) for work in sorted(calls, reverse=True)]
        try:
            yield
        finally:
            self.pauses = []

    def pause(self) -> None:
        if self.pauses and self.work > self.pauses[-1][0]:
            self.pauses.pop()[1]()

    @contextmanager
    def citing(self, rules: Sequence[Rule]) -> Iterator[None]:
        """Meanwhile these rules, which a hint names, are tried first."""
        before, self.cited = self.cited, rules
        try:
            yield
        finally:
            self.cited = before


@dataclass
class Search:
    """`show` is the way back to the top, for the moves that have side goals."""

    memory: Memory
    budget: Budget
    show: Callable[[Term, "Context", Reach], Fact | None]
    depth: int = 0
    cutoffs: int = 0  # how many moves have run out of their share

    def within(self, work: float, move: Callable[[], Result]) -> Result | None:
        """What the move gives within that work, if the budget has so much."""
        budget = self.budget
        reserve = int(budget.left - work)
        if reserve <= 0:
            return move()
        budget.left -= reserve
        try:
            return move()
        except Spent:
            return None
        finally:
            budget.left += reserve

    def share(self, fraction: float, move: Callable[[], Result]) -> Result | None:
        """The same for a part of the budget. A goal that fails for want of it may be tried again."""
        found = self.within(self.budget.left * fraction, lambda: [move()])
        self.cutoffs += found is None
        return found[0] if found else None


def using(fact: Fact, facts: Facts) -> Fact:
    """Put in the proofs of the facts that it takes for granted."""
    return cut(fact, {formula: proof for formula in map(negate, fact.clause) if (proof := facts.get(formula))})


class Context:
    """Hypotheses, taken apart into `facts`. Those that hold for all values or under a condition are `rules` too."""

    def __init__(self, search: Search, hypotheses: Iterable[Term] = (), parent: "Context | None" = None) -> None:
        self.search, self.parent = search, parent
        self.hypotheses: dict[Term, None] = dict(parent.hypotheses) if parent else {}
        self.facts: Facts = dict(parent.facts) if parent else {}
        self.alike: dict[int, Term] = dict(parent.alike) if parent else {}
        self.rules: list[Rule] = list(parent.rules) if parent else []
        self.names: set[Term] = set(parent.names) if parent else set()
        self.failed: dict[Term, list[Reach]] = {}
        self._kept: dict[Hashable, object] = {}
        for formula in hypotheses:
            if formula not in self.facts:
                self.hypotheses[formula] = None
                self.learn(formula, None)

    def learn(self, formula: Term, proof: Fact | None) -> None:
        if formula in self.facts or formula is TRUE:
            return
        self.facts[formula] = proof
        self.alike.setdefault(fingerprint(formula), formula)
        self.names |= formula.free
        clauses = consequences(formula)
        if clauses and all(len(clause) == 1 for clause in clauses):
            for (part,) in clauses:
                self.learn(part, conjunct(formula, part, proof))
        elif formula.op in ("forall", "implies") or (formula.op == "not" and atom_of(formula).op == "exists"):
            self.rules += rules_of_fact(formula, partial(self.proof, formula))
        elif atom_of(formula).op in ("forall", "exists"):
            self.learn(*witness(formula, proof))
        elif (atom := atom_of(formula)).op == "eq" and atom.args[1] is FALSE:  # as `A != {}` says of a member
            plain = negate(atom.args[0]) if formula is atom else atom.args[0]
            if same := at_once(plain, [formula]):
                self.learn(plain, cut(same, {formula: proof} if proof else {}))

    def proof(self, formula: Term) -> Fact:
        return self.facts[formula] or assumed(formula)

    def kept(self, key: Hashable, compute: Callable[[], Result | None]) -> Result | None:
        """Computed once. A side goal that comes back to the same question meanwhile gets None."""
        if key not in self._kept:
            self._kept[key] = None
            try:
                self._kept[key] = compute()
            except BaseException:
                del self._kept[key]
                raise
        return self._kept[key]  # type: ignore[return-value]

    def assuming(self, formula: Term | None) -> "Context":
        if formula is None or formula in self.facts:
            return self
        return self.kept(("assuming", formula), lambda: Context(self.search, [formula], self)) or self

    def knowing(self, facts: Facts) -> "Context":
        inner = Context(self.search, (), self)
        for formula, proof in facts.items():
            inner.learn(formula, proof)
        return inner

    def home(self, term: Term) -> "Context":
        """The outer context, where what was added since speaks only of points that the term does not have."""
        home = self
        while home.parent and home.parent.names != home.names and term.free <= home.parent.names:
            home = home.parent
        return home

    def fresh(self, type_: Type, *terms: Term) -> Term:
        taken = {name.data for name in self.names.union(*[term.free for term in terms])}
        return variable(next(word for number in count() if (word := f"{_POINT}{number}") not in taken), type_)

    def recall(self, proofs: Iterable[Fact], formula: Term) -> Fact | None:
        """One of these earlier proofs that takes nothing for granted but hypotheses of this context."""
        return next((p for p in proofs if all(given in self.hypotheses for given in granted(p, formula))), None)

    def show(self, goal: Term, reach: Reach = PLAIN) -> Fact | None:
        return self.search.show(goal, self, reach)

    def spend(self, work: int) -> None:
        memory = self.search.memory
        memory.work += work
        if memory.pauses:
            memory.pause()
        self.search.budget.spend(work)


def points(term: Term) -> list[Term]:
    """The variables in it that the search has taken for a `forall`."""
    return sorted([name for name in term.free if name.data.startswith(_POINT)], key=lambda name: name.key)
