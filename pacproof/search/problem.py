"""The lemmas gathered for one goal, and the part of them that matters in a model."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from pacproof.kernel.polynomials import Comparison, Monomial, comparison
from pacproof.kernel.rules import Clause, consequences
from pacproof.kernel.terms import Term, negate
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import Lemma, combine, lemma_of, nonzero_divisors
from pacproof.logic.shapes import atom_of, ground_terms, is_connective, is_linear
from pacproof.logic.withheld import is_withheld
from pacproof.search.effort import Budget
from pacproof.search.solver import Assignment, Encoding, LinearModel, Session


class TheoryLemma(NamedTuple):
    """A lemma that matters wherever its trigger, a term or a literal, does.

    `generation` counts the instantiations behind it, and `depth` the steps of arithmetic. Neither is less than the
    trigger's. They keep the search from building on its own output for ever.
    """

    trigger: Term | None
    lemma: Lemma
    generation: int = 0
    depth: int = 0


def axiom(trigger: Term, name: str, *terms: Term) -> TheoryLemma:
    return TheoryLemma(trigger, lemma_of(instance(name, *terms)))


def either_way(formula: Term) -> Lemma:
    """Says nothing, but makes the formula's truth a part of each branch."""
    return Lemma((formula, negate(formula)), lambda: combine((formula, negate(formula))))


class Core(NamedTuple):
    """Assumptions that contradict these lemmas."""

    assumptions: list[Term]
    lemmas: list[Lemma]

    @property
    def clause(self) -> Clause:
        return tuple(map(negate, self.assumptions))

    def evidence(self) -> Fact:
        return combine(self.clause, *[lemma.fact for lemma in self.lemmas])


class Question(NamedTuple):
    """Can all of these hold? The search starts from the `focus`, and settles the `watched` formulas too."""

    focus: Sequence[Term]
    context: Sequence[Term]
    watched: Sequence[Term] = ()
    points: Sequence[Term] = ()  # variables that stand for any point


class Problem:
    def __init__(self, budget: Budget, define: Callable[[Term, int, int], Iterable[TheoryLemma]]) -> None:
        """`define` gives the lemmas that are added as soon as a term or a literal is met, at a generation and depth."""
        self.budget, self._define = budget, define
        self.session = Session()
        self._encoding = Encoding(self.session)
        self._lemmas: dict[str, Lemma] = {}
        self._by_clause: dict[frozenset[Term], Lemma] = {}
        self._done: set[Hashable] = set()
        self.attached: defaultdict[Term | None, list[Lemma]] = defaultdict(list)
        self.generation: dict[Term, int] = {}
        self.depth: dict[Term, int] = {}
        self.points: set[Term] = set()

    def first_time(self, *key: Hashable) -> bool:
        new = key not in self._done
        self._done.add(key)
        return new

    def add(self, news: TheoryLemma) -> bool:
        """Whether it was news."""
        trigger, lemma, generation, depth = news
        if is_withheld(lemma):
            return False
        known = self._by_clause.setdefault(frozenset(lemma.clause), lemma)
        if known in self.attached[trigger]:
            return False
        self.attached[trigger].append(known)
        if known is lemma:
            self.budget.left -= 40 if depth > 1 else 15  # not `spend`, which might leave it half added
            name = f"l{len(self._lemmas)}"
            self._lemmas[name] = lemma
            literals = " ".join(map(self._encoding.literal, lemma.clause))
            self.session.pending.append(f"(declare-const {name} Bool)(assert (or (not {name}) {literals}))")
            if trigger in self.generation:
                generation, depth = max(generation, self.generation[trigger]), max(depth, self.depth[trigger])
            self._meet(lemma.clause, generation, depth)
        return True

    def _meet(self, literals: Iterable[Term], generation: int, depth: int, *, given: bool = False) -> None:
        """Only what is `given` resets a generation, or lemmas about old terms would make new ones young."""
        for literal in literals:
            if literal in self.depth and self.depth[literal] <= depth and not (given and self.generation[literal]):
                continue
            compound = is_connective(atom := atom_of(literal))
            for term in (
                (*[term for term in ground_terms(atom) if term is not atom], literal) if not compound else (literal,)
            ):
                new = term not in self.depth
                self.depth[term] = min(depth, self.depth.get(term, depth))
                if new or given:
                    self.generation[term] = 0 if term.op == "var" else generation
                for definition in self._define(term, generation, depth) if new and not compound else ():
                    self.add(definition)
            if compound:
                self._meet(
                    [part for clause in consequences(literal) for part in clause], generation, depth, given=given
                )

    def check(self, question: Question) -> "Core | Branch":
        assumptions = {self._encoding.switch(literal): literal for literal in (*question.focus, *question.context)}
        self.points.update(question.points)
        self._meet(question.focus, 0, 0, given=True)
        self._meet([literal for literal in question.context if literal not in self.generation], 0, 0)
        for formula in question.watched:
            self._encoding.literal(formula)
            self._meet((formula, negate(formula)), 0, 0, given=True)
        self.budget.spend(80 + len(self._encoding.propositions) // 2)
        answer = self.session.check([*assumptions, *self._lemmas])
        if isinstance(answer, Assignment):
            self.budget.spend(answer.size // 10 + answer.longest * self._encoding.products)
            return Branch(self, question, LinearModel(self._encoding, answer))
        used = [literal for name, literal in assumptions.items() if name in answer]
        return Core(used, [lemma for name, lemma in self._lemmas.items() if name in answer])


class Branch:
    """Literals that are enough to make the assumptions true in a model, with the terms in them.

    What is reached from the question's focus is `near`.
    """

    def __init__(self, problem: Problem, question: Question, model: LinearModel) -> None:
        self.problem, self.question, self.model = problem, question, model
        self.literals: list[Term] = []
        self.terms: list[Term] = []
        self._reached: set[Term] = set()
        # What was said of the point of another question has no bearing on this one.
        self._foreign = problem.points.difference(question.points)
        self._walk([(literal,) for literal in question.focus] + [(f, negate(f)) for f in question.watched])
        self.near = set(self._reached)
        self._walk([(literal,) for literal in question.context] + [fact.clause for fact in problem.attached[None]])

    def _walk(self, clauses: list[Clause]) -> None:
        reached, attached, truth = self._reached, self.problem.attached, self.model.truth
        choices: list[Clause] = []
        # Forced literals go first, as they may spare a choice.
        while clauses or choices:
            if clauses:
                true = tuple([literal for literal in clauses.pop() if truth(literal)])
                if len(true) != 1:
                    choices += [true] * bool(true)
                    continue
            else:
                true = choices.pop()
            if not reached.isdisjoint(true):
                continue
            literal = true[0]
            reached.add(literal)
            if is_connective(atom_of(literal)):
                clauses += reversed(consequences(literal))
                continue
            self.literals.append(literal)
            terms = [term for term in ground_terms(atom_of(literal)) if term not in reached]
            terms = [term for term in terms if term is not atom_of(literal)]
            reached.update(terms)
            self.terms += terms
            clauses += [(guard, negate(guard)) for guard in nonzero_divisors(literal)]
            lemmas = [lemma for trigger in (*terms, literal) for lemma in attached.get(trigger, ())]
            clauses += [lemma.clause for lemma in lemmas if all(self._foreign.isdisjoint(x.free) for x in lemma.clause)]

    def __contains__(self, term: Term) -> bool:
        return term in self._reached

    def having(self, *ops: str) -> list[Term]:
        return [term for term in self.terms if term.op in ops]

    def generation(self, term: Term) -> int:
        return self.problem.generation.get(term, 0)

    def depth(self, term: Term) -> int:
        return self.problem.depth.get(term, 0)

    @cached_property
    def by_operator(self) -> dict[str, list[Term]]:
        """Its terms and its literals."""
        found: dict[str, list[Term]] = {}
        for term in (*self.terms, *self.literals):
            found.setdefault(term.op, []).append(term)
        return found

    @cached_property
    def is_nonlinear(self) -> bool:
        """Near the focus."""
        return not all(is_linear(atom_of(literal)) for literal in self.literals if literal in self.near)

    @cached_property
    def comparisons(self) -> dict[Term, Comparison]:
        """Those whose normal form holds."""
        found = {literal: comparison(literal) for literal in self.literals}
        return {
            literal: compared
            for literal, compared in found.items()
            if compared and all(map(self.model.truth, nonzero_divisors(literal)))
        }

    @cached_property
    def monomials(self) -> dict[Monomial, Term]:
        """Each with a literal that it occurs in."""
        found: dict[Monomial, Term] = {}
        for literal in self.literals:
            if compared := comparison(atom_of(literal)):
                for monomial in compared.polynomial.coefficients:
                    found.setdefault(monomial, literal)
        found.pop((), None)
        return found
