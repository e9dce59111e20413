"""Solve a bound for one of its names. SymPy proposes each step, and the kernel checks it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.isolation import Isolation
from pacproof.bounds.orders import Order, find_constant, read_form
from pacproof.bounds.points import Point, typical_point
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.questions import Question, is_refuted
from pacproof.bounds.symbolic import Unsolved, to_sympy, to_term
from pacproof.checking.results import Verdict
from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.kernel.definedness import conditions
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term
from pacproof.language.transcripts import plain_spelling


class Step(NamedTuple):
    text: str
    reason: str


@dataclass(frozen=True)
class Derivation:
    """If `verdict` is proved, the assumptions and `bound` give the inequality.

    `bound` is `solution` together with `provided`, the conditions that it needs and the assumptions do not give.
    `converse` is the verdict on the way back, which may need `converse_provided` too. `simpler` is the textbook's
    looser bound, where there is one.
    """

    verdict: Verdict
    reason: str = ""
    bound: str | None = None
    solution: str | None = None
    provided: tuple[str, ...] = ()
    latex: str | None = None
    steps: tuple[Step, ...] = ()
    converse: Verdict = Verdict.UNPROVED
    converse_provided: tuple[str, ...] = ()
    simpler: "Derivation | None" = None
    order: Order | None = None
    theorem: Theorem | None = field(default=None, repr=False)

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
        }


class _Route(NamedTuple):
    isolation: Isolation
    solution: Inequality
    conditions: list[Term]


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
    # Conditions on names can be met by provisos; those on numbers alone cannot.
    hopeless = any(not part.free and is_refuted(part, []) for part in _definedness([goal]))
    premises = question.check(inequality if hopeless else "0 <= 0", [], diagnose=True)
    if premises.verdict != Verdict.PROVED:
        return Derivation(premises.verdict, premises.reason)
    point = typical_point(question.outline.fixed, [*question.assumptions, *_definedness([goal])])
    try:
        routes = list(_routes(goal, unknown, point))
    except (Unsolved, TooLarge) as error:
        return Derivation(Verdict.UNPROVED, f"No closed form was found: {error}.")

    def merit(pair: tuple[Derivation, _Route]) -> tuple[bool, int]:
        return pair[0].verdict != Verdict.PROVED, len(pair[0].provided)

    checked = sorted([(_forward(question, route, unknown, point), route) for route in routes], key=merit)
    kept = checked[:1]
    if checked[0][1].isolation.exact:
        kept += [pair for pair in checked[1:2] if pair[0].verdict == Verdict.PROVED]
    best, *simpler = [_with_converse(result, question, route, unknown, point) for result, route in kept]
    result = replace(best, simpler=simpler[0] if simpler else None)
    if order is None or best.verdict != Verdict.PROVED:
        return result
    loosest, route = kept[-1]
    if route.solution.below:
        raise InputError(f"an order needs a bound of the form {name} >= ..., not {loosest.solution}")
    return replace(result, order=find_constant(question, loosest.provided, to_term(route.solution.right), order))


def _texts(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _unknown(question: Question, name: str) -> Term:
    claim = question.outline.claim
    if claim.formula.op not in ("le", "lt"):
        raise InputError("expected one inequality, such as 4*exp(-m*eps/4) <= delta", claim.position)
    names = {term.data: term for term in claim.formula.free}
    plain = plain_spelling("<name>", name)
    if plain not in names:
        raise InputError(f"{name} is not in the inequality, which has {', '.join(sorted(names)) or 'no names'}")
    return names[plain]


def _definedness(formulas: Iterable[Term]) -> list[Term]:
    return [condition.formula for formula in formulas for condition in conditions(formula)]


def _routes(goal: Term, unknown: Term, point: Point) -> Iterator[_Route]:
    """The direct solution, then those that go through 1 + x <= exp(x). Raises `Unsolved` if there is none."""
    start = Inequality(to_sympy(goal.args[0], point), to_sympy(goal.args[1], point), True, goal.op == "lt")

    def route(relaxed_to_strict: bool | None) -> _Route:
        isolation = Isolation(to_sympy(unknown, point), point)
        solution = isolation.solve(
            start if relaxed_to_strict is None else isolation.relax_powers(start, relaxed_to_strict)
        )
        formulas = [solution.formula, goal, *(move.result.formula for move in isolation.moves)]
        return _Route(isolation, solution, [*isolation.signs.conditions, *_definedness(formulas)])

    relaxed = []
    for strict in dict.fromkeys([False, start.strict]):
        with suppress(Unsolved):
            relaxed.append(route(strict))
    with suppress(*[Unsolved] * bool(relaxed)):
        yield route(None)
    yield from relaxed


def _forward(question: Question, route: _Route, unknown: Term, point: Point) -> Derivation:
    solution, moves = route.solution, route.isolation.moves
    provisos = Provisos(question.assumptions, point)
    before = provisos.meet([condition for condition in route.conditions if unknown not in condition.free], unknown)
    provisos.known.append(solution.formula)
    after = provisos.meet(route.conditions, unknown)
    bound = " and ".join([*before, solution.text, *after])
    signs = [condition for condition in route.conditions if unknown in condition.free and condition.op in ("le", "lt")]
    lines = [*route.isolation.lemmas, *(move.result for move in reversed(moves))]
    result = question.check(question.inequality, [bound], [*signs, *(line.formula for line in lines)])
    if result.verdict == Verdict.UNPROVED:
        result = direct if (direct := question.check(question.inequality, [bound])).theorem else result
        moves = [] if direct.theorem else moves
    steps = [Step(question.inequality, "to be shown"), *(Step(move.result.text, move.reason) for move in moves)]
    return Derivation(
        verdict=result.verdict,
        reason=result.reason,
        bound=bound,
        solution=solution.text,
        provided=(*before, *after),
        latex=solution.latex,
        steps=tuple(steps if steps[-1].text == solution.text else [*steps, Step(solution.text, "rearrange")]),
        theorem=result.theorem,
    )


def _with_converse(result: Derivation, question: Question, route: _Route, unknown: Term, point: Point) -> Derivation:
    """An exact route is walked the other way. Of any other, the converse is likely false, and is put to the refuter."""
    if result.verdict != Verdict.PROVED:
        return result
    goal = question.outline.claim.formula
    provisos = Provisos(replace(question, assume=(*question.assume, *result.provided)).assumptions, point)
    before = provisos.meet(_definedness([goal]), unknown)
    provisos.known.append(goal)
    if not route.isolation.exact:
        verdict = Verdict.REFUTED if is_refuted(route.solution.formula, provisos.known) else Verdict.UNPROVED
        return replace(result, converse=verdict, converse_provided=tuple(before))
    after = provisos.meet(route.conditions, unknown)
    given = [*result.provided, *before, question.inequality, *after]
    converse = question.check(route.solution.text, given, [move.result.formula for move in route.isolation.moves])
    return replace(result, converse=converse.verdict, converse_provided=(*before, *after))
