"""The search for a counterexample: first small random models, then hill climbing on more and more atoms, then Z3.

Where the climbers' arrays cannot hold a problem, as with functions and learners, simulated annealing takes their place.

Every choice is seeded and every budget counts work, so the outcome is the same in each run.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from types import MappingProxyType

from pacproof.evaluator.models import Model
from pacproof.kernel.definedness import conditions
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import FALSE, Term, conjunction, make
from pacproof.kernel.types import BOOL, REAL
from pacproof.refute.counterexamples import Counterexample, Finding, confirmed
from pacproof.refute.explanations import dependence, failure, undefinedness
from pacproof.refute.guide import truth
from pacproof.refute.instances import small_instance
from pacproof.refute.interpreter import Uninterpreted
from pacproof.refute.layouts import landmarks
from pacproof.refute.local_search import LocalSearch
from pacproof.refute.problems import Problem, fresh_variable, problems, subterms
from pacproof.refute.random_models import CANDIDATE_WORK, ExactCheck, random_models, repaired
from pacproof.refute.shrinking import is_possible, shrunk
from pacproof.refute.tables import tidied
from pacproof.refute.vectors import dimensions
from pacproof.refute.wording import Vocabulary, Wording, settings

NO_NAMES: Mapping[Term, str] = MappingProxyType({})
_LONG = ("draws", "independent", "sum", "prod", "iterate", "binomial_tail")
# Work is counted on the kernel's meter.
_FIRST_MODELS, _FIRST_WORK = 30, 16_000
_MORE_MODELS, _MORE_WORK = 1500, 100_000
_ANNEALING_WORK, _BRIEF_WORK, _CONFIRMING_WORK = 5_000_000, 500_000, 100_000
_FAR_MODELS, _FAR_WORK = 150, 150_000
_SHRINKING_WORK = 150_000
_SOLVER_SIZES, _SOLVER_WORK = (2, 3, 4), 300_000  # in Z3's own units


def _statement(goal: Term, hypotheses: Sequence[Term]) -> Term:
    return make("implies", conjunction(hypotheses), goal) if hypotheses else goal


def _opened(goal: Term, others: Sequence[Term], wording: Wording, draws: Sequence[Term]) -> Term:
    """A claim about every value of its draws is broken at one value of each, which the counterexample must list."""
    if goal.op != "forall" or not (draws or goal.args[0].type.args[0].name == "sample"):
        return goal
    name = draws[0] if draws else wording.sample_for(goal.args[0])
    taken = goal.free.union(*(term.free for term in others))
    body = make("app", goal.args[0], fresh_variable(name.type, taken) if name in taken else name)
    if not draws[1:]:
        return body
    *guard, rest = body.args if body.op == "implies" else [body]
    return _statement(_opened(rest, [*others, body], wording, draws[1:]), guard)


class Search:
    def __init__(
        self,
        goal: Term,
        hypotheses: Sequence[Term],
        fixed: Sequence[Term],
        wording: Wording,
        draws: Sequence[Term] = (),
    ) -> None:
        self.goal = _opened(goal, [*hypotheses, *fixed], wording, draws)
        self._statement, self._instance = _statement(goal, hypotheses), _statement(self.goal, hypotheses)
        self._problems = problems(self.goal, hypotheses, fixed)
        self._hypotheses, self._wording = hypotheses, wording
        wording.dimensions = dimensions(given for problem in self._problems for given in problem.given)
        wording.is_ordered = any(part.op in ("at", "replace") for part in subterms(goal))
        self.variables = [name for name in self._problems[0].variables if name in self._instance.free or name in fixed]
        # A message leaves out the names that have no bearing on the goal.
        linked = set(self.goal.free)
        for _ in self.variables:
            linked = linked.union(*(c.free for c in self._problems[0].given if c.free & linked))
        self.shown = [name for name in self.variables if name in linked]
        # All candidates share this. Long sums are worth much work; a quantifier that takes long seldom gets an answer.
        is_long = any(part.op in _LONG for part in subterms(self._instance))
        work = CANDIDATE_WORK if is_long else _CONFIRMING_WORK
        self._check = ExactCheck(self._instance, work, work if is_long else work // 2)
        self._tried, self._atoms, self._is_feasible, self._hint = 0, 0, False, ""

    def counterexample(self) -> Counterexample | None:
        return next(filter(None, map(self.minimised, self._refuting_models())), None)

    def explanation(self, found: Counterexample | None) -> str:
        reason = failure(self.goal, found.model, self.variables, self.shown, self._wording) if found else self.account()
        return f"{reason} {dependence(self.goal, self._wording)}".strip()

    def minimised(self, model: Model) -> Counterexample | None:
        """The model, shrunk, if the exact evaluator confirms it."""
        check = ExactCheck(self._instance, _SHRINKING_WORK, _SHRINKING_WORK)
        smaller = tidied(shrunk(model, set(landmarks(self._problems[0]).edges), check.refutes))
        return confirmed(self._instance, smaller) and confirmed(self._statement, smaller)

    def finds_one_at_once(self) -> bool:
        return any(True for problem in self._problems for _ in self._at_random(problem, _FIRST_MODELS, _FIRST_WORK))

    def finds_one_soon(self) -> bool:
        for problem in self._problems:
            models = chain(self._at_random(problem, _FIRST_MODELS, _FIRST_WORK), self._annealing(problem, _BRIEF_WORK))
            if next(models, None) is not None:
                return True
        return False

    def _refuting_models(self) -> Iterator[Model]:
        if not any(problem.variables for problem in self._problems):
            yield Model({})
            return
        for problem in self._problems:
            yield from filter(is_possible, self._at_random(problem, _FIRST_MODELS, _FIRST_WORK))
        for problem in filter(lambda problem: problem.is_decidable, self._problems):
            yield from self._climbing(problem)
        for problem in self._problems if all(part.type in (REAL, BOOL) for part in subterms(self._instance)) else ():
            # Exact arithmetic reaches numbers that overflow a float.
            yield from self._at_random(problem, _FAR_MODELS, _FAR_WORK // len(self._problems), far=True)
        # Z3 meets what climbers seldom do, such as several equations between masses.
        for size in _SOLVER_SIZES:
            answer = small_instance(self.goal, self._hypotheses, self.variables, size, _SOLVER_WORK, linear=True)
            if answer is None:
                return
            if answer.model and (model := self.completed(answer.model)):
                yield model

    def completed(self, model: Model) -> Model | None:
        """Z3's model, if it refutes the goal once it meets the assumptions that Z3 cannot read, such as m >= ln(2)."""
        premise = self.goal.args[:1] if self.goal.op == "implies" else ()  # it may give the length of the sample
        changed = repaired(model, problems(FALSE, [*self._hypotheses, *premise], self.variables)[0])
        return next(filter(self._check.refutes, filter(None, [model, changed])), None)

    def _at_random(self, problem: Problem, count: int, work: int, far: bool = False) -> Iterator[Model]:
        check = ExactCheck(self._instance, work, work // 5)
        for model in random_models(problem, count, check, far):
            self._tried += 1
            if check.refutes(model):
                yield model

    def _climbing(self, problem: Problem) -> Iterator[Model]:
        from pacproof.refute.floats import Unsupported  # these two load NumPy
        from pacproof.refute.stages import Restarts

        restarts = Restarts(problem, len(self._problems))
        try:
            for model in restarts.candidates():
                if not self._check.refutes(model):
                    continue
                if all(not isinstance(value, Term) for value in model.values.values()):
                    yield model
                elif not self._hint:
                    self._hint = (
                        f"It fails with {settings(model, self.shown)}, but that is an irrational point, "
                        "and a counterexample is made of fractions."
                    )
        except Unsupported:
            yield from self._annealing(problem, _ANNEALING_WORK)
            return
        self._tried += restarts.tried
        self._atoms = max(self._atoms, restarts.atoms)
        self._is_feasible |= restarts.is_feasible or not restarts.tried
        self._hint = self._hint or restarts.hint(self.shown)

    def _annealing(self, problem: Problem, work: int) -> Iterator[Model]:
        try:
            search = LocalSearch(problem, work // len(self._problems))
        except Uninterpreted:
            self._is_feasible = True
            yield from self._at_random(problem, _MORE_MODELS, _MORE_WORK // len(self._problems))
            return
        check = ExactCheck(self._instance, _CONFIRMING_WORK // len(self._problems), _CONFIRMING_WORK)
        for model in search.candidates():
            if check.refutes(model):
                yield model
            if check.work <= 0:
                break
        self._tried += search.tried
        self._is_feasible |= search.is_feasible

    def account(self) -> str:
        """What was searched, and what came nearest."""
        if not self._tried:
            return "No counterexample was found." if self.shown else "Exact evaluation does not show it to be false."
        kind = "choices of values" if all(name.type == REAL for name in self.shown) else "finite models"
        atoms = f" on up to {self._atoms} atoms" if self._atoms > 1 else ""
        # Terms that the process already has cost no work, so the last digits depend on what it did before.
        tried = self._tried - self._tried % 10 ** max(0, len(str(self._tried)) - 2)
        searched = f"No counterexample was found among {tried:,} {kind}{atoms}."
        return f"{searched} {self._hint if self._is_feasible else 'None of them meets all the assumptions.'}".strip()


_NO_SEARCH = "The statement is too large to search for a counterexample."
_TOO_LARGE = Finding(None, _NO_SEARCH, _NO_SEARCH)


def find_counterexample(
    goal: Term,
    hypotheses: Sequence[Term] = (),
    *,
    fixed: Sequence[Term] = (),
    names: Mapping[Term, str] = NO_NAMES,
    vocabulary: Vocabulary | None = None,
    closed_over: Sequence[Term] = (),
) -> Finding:
    """Values that meet the hypotheses and break the goal, with a value for each of `fixed` too.

    The rest is for the wording. `names` gives the `let` names of terms, and `closed_over` the draws that the goal's
    first quantifiers stand for.
    """
    with suppress(TooLarge):
        search = Search(goal, hypotheses, fixed, Wording(names, vocabulary), closed_over)
        found = search.counterexample()
        return Finding(found, search.explanation(found), search.account())
    return _TOO_LARGE


def looks_false(goal: Term, hypotheses: Sequence[Term], at_once: bool = False) -> bool:
    """Whether a brief search comes on a counterexample; or `at_once`, a few random models."""
    with suppress(TooLarge):
        search = Search(goal, hypotheses, (), Wording(NO_NAMES, None))
        return search.finds_one_at_once() if at_once else search.finds_one_soon()
    return False


def find_undefined(
    formula: Term,
    hypotheses: Sequence[Term] = (),
    *,
    fixed: Sequence[Term] = (),
    names: Mapping[Term, str] = NO_NAMES,
    vocabulary: Vocabulary | None = None,
) -> Finding:
    """Values that meet the hypotheses and take a term of the formula out of its domain."""
    with suppress(TooLarge):
        wording, needed = Wording(names, vocabulary), conditions(formula)
        others = sorted(formula.free - set(fixed), key=lambda name: name.data)
        search = Search(conjunction(c.formula for c in needed), hypotheses, [*fixed, *others], wording)
        if not needed or not (found := search.counterexample()):
            return Finding(None, search.account())
        broken = next((c for c in needed if truth(c.formula, found.model) is False), needed[0])
        return Finding(found, undefinedness(broken, found.model, search.shown, wording))
    return _TOO_LARGE
