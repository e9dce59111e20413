"""Solve an inequality for one of its names. SymPy proposes each step, and the kernel checks it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import Any, Literal, NamedTuple

from pacproof.bounds.answers import write_cases
from pacproof.bounds.inequalities import bound_on
from pacproof.bounds.orders import Order, find_constant, read_form
from pacproof.bounds.points import Point, holds_at, typical_point
from pacproof.bounds.proving import Prover
from pacproof.bounds.questions import Question
from pacproof.bounds.relaxations import PINSKER, Aim
from pacproof.bounds.routes import Route
from pacproof.bounds.samples import Samples
from pacproof.bounds.symbolic import Unsolved
from pacproof.checking.results import Verdict
from pacproof.checking.statements import hypotheses
from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.kernel.definedness import conditions
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make
from pacproof.kernel.types import REAL
from pacproof.language.transcripts import plain_spelling
from pacproof.logic.shapes import conjuncts, subterms
from pacproof.notation.printing import show
from pacproof.search.effort import Effort

Router = Callable[[Aim], Route]
Solutions = Literal["none", "some", "all"]

_FAILURES = Unsolved, Rejected, RecursionError


class Step(NamedTuple):
    text: str
    reason: str


@dataclass(frozen=True)
class Consequence:
    """The kernel has proved that, given the assumptions and `provided`, every solution of the inequality meets it."""

    solution: str
    provided: tuple[str, ...]
    about: str | None
    latex: str
    steps: tuple[Step, ...]
    theorem: Theorem = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "solution": self.solution,
            "provided": list(self.provided),
            "about": self.about,
            "latex": self.latex,
            "steps": [step._asdict() for step in self.steps],
        }


@dataclass(frozen=True)
class Derivation:
    """If `verdict` is proved, the assumptions and `bound` give the inequality.

    `bound` is `solution` together with `provided`, the conditions on the other names that it needs and the assumptions
    do not give. If `converse` is proved too, `solution` has all the solutions; `solutions` says if they are none or
    all values. `simpler` is the textbook's looser bound, where there is one. `about` has the solution in decimals.
    """

    verdict: Verdict
    reason: str = ""
    bound: str | None = None
    solution: str | None = None
    provided: tuple[str, ...] = ()
    latex: str | None = None
    steps: tuple[Step, ...] = ()
    converse: Verdict = Verdict.UNPROVED
    converse_provided: tuple[str, ...] = ()  # always empty: the way back needs nothing more
    simpler: "Derivation | None" = None
    order: Order | None = None
    theorem: Theorem | None = field(default=None, repr=False)
    converse_theorem: Theorem | None = field(default=None, repr=False)
    solutions: Solutions | None = None
    about: str | None = None
    consequences: tuple[Consequence, ...] = ()

    @property
    def ok(self) -> bool:
        return self.verdict == Verdict.PROVED and (self.order is None or self.order.verdict == Verdict.PROVED)

    def _repr_html_(self) -> str | None:
        from pacproof.render.sizes import derivation_html

        return derivation_html(self)

    def to_json(self) -> dict[str, Any]:
        return {
            "bound": self.bound,
            "latex": self.latex,
            "verdict": self.verdict.value,
            "steps": [step._asdict() for step in self.steps],
            "reason": self.reason,
            "solution": self.solution,
            "provided": list(self.provided),
            "converse": self.converse.value,
            "converse_provided": list(self.converse_provided),
            "simpler": self.simpler and self.simpler.to_json(),
            "order": self.order and self.order._asdict(),
            "solutions": self.solutions,
            "about": self.about,
            "consequences": [consequence.to_json() for consequence in self.consequences],
        }


@interruptible
def derive(
    inequality: str, name: str, *, assume: Iterable[str] = (), ints: Iterable[str] = (), order: str | None = None
) -> Derivation:
    """Solve the inequality for `name`. With `order`, also find a C such that the bound is at most C times it.

    >>> derive("4*exp(-m*eps/4) <= delta", "m", assume=["eps > 0", "delta > 0"]).bound
    'm >= 4*ln(4/delta)/eps'
    """
    question = Question(inequality, _texts(assume), _texts(ints))
    if plain := question.outline.read_as:  # LaTeX is read once: what a run of letters means depends on all the texts
        _unknown(question, name)
        inequality, question = plain[0], Question(plain[0], plain[1:], question.ints)
    goal, unknown = question.outline.claim.formula, _unknown(question, name)
    order = None if order is None else read_form(order)
    point = typical_point(question.outline.fixed, [*question.assumptions, *_definedness([goal])])
    prover = Prover(unknown, Samples(unknown, point))
    # Conditions on names can be met by provisos; those on numbers alone cannot.
    hopeless = any(not part.free and not prover.show(part, []) for part in _definedness([goal]))
    assumptions, point = question.assumptions, _meeting(question.assumptions, prover, point)
    is_met = all(holds_at(formula, point) for formula in assumptions)
    if hopeless and (whole := question.check(inequality, diagnose=True)).verdict == Verdict.UNDEFINED:
        return Derivation(whole.verdict, whole.reason)
    if not (is_met and _are_defined(assumptions, prover)):
        premises = question.check("0 <= 0", diagnose=True)
        if premises.verdict != Verdict.PROVED:
            return Derivation(premises.verdict, premises.reason)
        assumptions = hypotheses(premises.outline)
    router = partial(Route, question, assumptions, prover, point)
    found, reason = _sufficient(router)
    necessary = [] if found and found[0].needed else list(_necessary(router, goal, unknown, found))
    if not found and necessary and not necessary[0].cases and necessary[0].enough:
        found, necessary = necessary[:1], []
    provided = [proviso for route in (*found, *necessary) for proviso in route.provided]
    if not is_met and provided and (again := question.check("0 <= 0", provided)).verdict == Verdict.VACUOUS:
        return Derivation(Verdict.UNPROVED, f"No closed form was found: {again.reason}")
    best, *simpler = [_derivation(inequality, route) for route in found] or [Derivation(Verdict.UNPROVED, reason)]
    if same := next((route for route in necessary if route.bound == best.bound), None):  # the relaxations lost nothing
        best, necessary = replace(best, converse=Verdict.PROVED, converse_theorem=same.needed), []
    return replace(
        best,
        simpler=simpler[0] if simpler else None,
        consequences=tuple(_consequence(inequality, route, route.needed) for route in necessary if route.needed),
        order=_order(question, found[-1], order) if found and order is not None else None,
    )


def _texts(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _unknown(question: Question, name: str) -> Term:
    claim = question.outline.claim
    if claim.formula.op not in ("le", "lt"):
        raise InputError("expected one inequality, such as 4*exp(-m*eps/4) <= delta", claim.position)
    if other := next((part for side in claim.formula.args for part in subterms(side) if part.type != REAL), None):
        raise InputError(f"a bound is made of numbers, and {show(other)} is not one")
    names = {term.data: term for term in claim.formula.free}
    plain = plain_spelling("<name>", name)
    if plain not in names:
        raise InputError(f"{name} is not in the inequality, which has {', '.join(sorted(names)) or 'no names'}")
    return names[plain]


def _definedness(formulas: Iterable[Term]) -> list[Term]:
    return [condition.formula for formula in formulas for condition in conditions(formula)]


def _meeting(assumptions: Sequence[Term], prover: Prover, point: Point) -> Point:
    """The point, or another if that one breaks an assumption."""
    parts = [part for formula in assumptions for part in conjuncts(formula)]
    if all(holds_at(part, point) for part in parts):
        return point
    return next(prover.samples.points(parts, point), point)


def _are_defined(assumptions: Sequence[Term], prover: Prover) -> bool:
    """Each by those before it."""
    return all(
        prover.show(needed, [part for earlier in assumptions[:place] for part in conjuncts(earlier)], Effort.QUICK)
        for place, formula in enumerate(assumptions)
        for needed in _definedness([formula])
    )


def _sufficient(router: Router) -> tuple[list[Route], str]:
    """The whole answer and then the textbook's, or else the shorter of two parts of it; or why there is none."""
    routes, reason = list[Route](), ""
    for aim in Aim(), Aim(textbook=True):
        if routes and not routes[0].has_textbook_form:
            break
        try:
            route = router(aim)
            if not route.enough:
                reason = reason or f"No proof was found that {route.bound} is enough."
            elif not routes or (len(route.cases) == 1 and route.solution != routes[0].solution):
                routes.append(route)
        except _FAILURES as error:
            reason = reason or f"No closed form was found: {error}."
    if routes and not routes[0].needed:
        routes = [min(routes, key=lambda route: len(route.bound))]
    return routes, reason


def _necessary(router: Router, goal: Term, unknown: Term, found: Sequence[Route]) -> Iterator[Route]:
    """Where the inequality confines the unknown, it is mostly a premise, and one wants to know what follows."""
    is_tail = any(part.op == "binomial_tail" and unknown in part.free for part in subterms(goal))
    ends = [bound_on(unknown, formula) for route in found for case in route.cases for formula in case]
    if found and not is_tail and not any(end and end.below for end in ends):
        return
    with suppress(*_FAILURES):
        if (route := router(Aim(enough=False))).needed:
            yield route
        if any(PINSKER in reason for _, reason in route.chain.lines):
            yield from filter(lambda other: other.needed, [router(Aim(enough=False, small_chances=True))])


def _order(question: Question, route: Route, form: str) -> Order:
    bounds = [bound_on(route.name, formula) for case in route.cases for formula in case]
    ends = [bound.end for bound in bounds if bound and not bound.below]
    if len(route.cases) != 1 or not ends or len(ends) < len(bounds):
        raise InputError(f"an order needs a bound of the form {route.name.data} >= ..., not {route.solution}")
    return find_constant(question, route.provided, reduce(partial(make, "max"), ends), form)


def _steps(inequality: str, reason: str, route: Route) -> tuple[Step, ...]:
    lines = [Step(write_cases(cases, route.name, route.point), why) for cases, why in route.chain.lines]
    steps = [Step(inequality, reason), *lines]
    return (*steps, *([Step(route.solution, "rearrange")] if steps[-1].text != route.solution else []))


def _derivation(inequality: str, route: Route) -> Derivation:
    solutions: Solutions = "none" if not route.cases else "some" if all(route.cases) else "all"
    reasons = {"none": "There is no solution.", "all": f"Every {route.name.data} is a solution.", "some": ""}
    if solutions == "none" and not route.needed:
        return Derivation(Verdict.UNPROVED, "It seems to have no solution, but no proof of that was found.")
    return Derivation(
        verdict=Verdict.PROVED,
        reason=reasons[solutions],
        bound=route.bound,
        solution=route.solution,
        provided=route.provided,
        latex=route.latex,
        steps=_steps(inequality, "to be shown", route),
        converse=Verdict.PROVED if route.needed else Verdict.REFUTED if route.loses_solutions() else Verdict.UNPROVED,
        theorem=route.enough,
        converse_theorem=route.needed,
        solutions=solutions,
        about=route.about,
    )


def _consequence(inequality: str, route: Route, theorem: Theorem) -> Consequence:
    steps = _steps(inequality, "given", route)
    return Consequence(route.solution, route.provided, route.about, route.latex, steps, theorem)
