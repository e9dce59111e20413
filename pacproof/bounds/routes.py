"""One way through an inequality, and the kernel's theorems of where it ends."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from sympy import preorder_traversal

from pacproof.bounds.answers import in_decimals, write_cases, write_formula
from pacproof.bounds.estimates import truth
from pacproof.bounds.gathering import QUADRATIC
from pacproof.bounds.linear import follows
from pacproof.bounds.points import Point
from pacproof.bounds.premises import Premises
from pacproof.bounds.proving import Prover
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.questions import Question
from pacproof.bounds.relaxations import Aim, is_near_one
from pacproof.bounds.solving import solve
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.terms import Term, negate
from pacproof.language.typesetting import as_latex
from pacproof.logic.deduction import cut, granted, implication
from pacproof.logic.shapes import conjuncts, eq, subterms
from pacproof.notation.printing import show
from pacproof.search.effort import Effort

_REFUTING_TRIES = 8


def _sides(formulas: Sequence[Term]) -> dict[str, Term]:
    comparisons = [part for formula in formulas for part in subterms(formula) if part.op in ("le", "lt", "eq")]
    return {show(side): side for part in comparisons for side in part.args}


class Route:
    """Raises `Unsolved` if it leads nowhere. `assumptions` are in an order in which each is defined."""

    def __init__(self, question: Question, assumptions: Sequence[Term], prover: Prover, point: Point, aim: Aim) -> None:
        self._question, self._assumptions, self._prover = question, assumptions, prover
        self.goal, self.name = question.outline.claim.formula, prover.unknown
        self._provisos = Provisos(prover, [part for formula in assumptions for part in conjuncts(formula)], point)
        self.chain = solve(self.goal, self._provisos, aim)
        self._domain = self.chain.start.hidden
        self.point, self.cases = self._provisos.point, self.chain.cases
        self.provided = tuple(map(write_formula, self._provisos.listed()))
        self.solution = write_cases(self.cases, self.name, self.point)

    @property
    def bound(self) -> str:
        solution = f"({self.solution})" if self.provided and self.cases[1:] else self.solution
        return " and ".join([*self.provided, solution])

    @property
    def about(self) -> str | None:
        return in_decimals(self.cases, self.name, self.point)

    @property
    def latex(self) -> str:
        return as_latex(self.solution)

    @property
    def has_textbook_form(self) -> bool:
        """Whether a textbook would have a simpler bound: for a power such as (1 - eps)^m, for cases, or for a root."""
        by = Premises(self._provisos, ())
        parts = [part for side in self.goal.args for part in preorder_traversal(by.expression(side))]
        if any(is_near_one(part) and part.has(by.unknown) for part in parts):
            return True
        is_symbolic = any(formula.free - {self.name} for case in self.cases for formula in case)
        is_quadratic = any(QUADRATIC in reason for _, reason in self.chain.lines)
        return self.chain.exact and is_symbolic and (len(self.cases) > 1 or is_quadratic)

    def _read(self, text: str) -> Term:
        return self._question.read(text).claim.formula

    @cached_property
    def _premises(self) -> list[Term]:
        return [*self._assumptions, *([self._read(" and ".join(self.provided))] if self.provided else [])]

    @cached_property
    def enough(self) -> Theorem | None:
        """That the assumptions and the bound give the inequality."""
        given = [*self._assumptions, self._read(self.bound)]
        return self._theorem(True, given, self.goal, self._domain)

    @cached_property
    def needed(self) -> Theorem | None:
        """That wherever the inequality is defined and holds, so does the solution."""
        given = [*self._premises, *self._domain, self.goal]
        return self._theorem(False, given, self._read(self.solution))

    def _theorem(self, enough: bool, given: list[Term], claim: Term, besides: Sequence[Term] = ()) -> Theorem | None:
        if not (link := self.chain.proof(enough)):
            return None
        prover, flat = self._prover, [part for formula in given for part in conjuncts(formula)]
        formula = self.chain.claim(enough)
        # A term that is read back from its text may be built in another way.
        read, found = _sides([*given, claim]), _sides([part for case in self.cases for part in case])
        same = [eq(side, read[text]) for text, side in found.items() if read.get(text, side) is not side]
        if (facts := prover.each([*granted(link, formula), *same], flat, Effort.NORMAL)) is None:
            return None
        for goal in (*besides, claim):
            if not (proof := follows(goal, [formula, *same, *flat])):
                return None
            prover.remember(goal, cut(cut(proof, {formula: link}), facts))
        return prover.theorem(given, claim)

    def loses_solutions(self) -> bool:
        """Whether the exact evaluator confirms a solution that the bound leaves out."""
        from pacproof.evaluator.models import Model
        from pacproof.refute.counterexamples import confirmed

        given, solution = [*self._premises, *self._domain, self.goal], self._read(self.solution)
        statement = implication(given, solution)
        outside = [part for formula in [*self._premises, negate(solution)] for part in conjuncts(formula)]
        samples = self._prover.samples.meeting(outside, edges=[part for case in self.cases for part in case])
        found = [sample for sample in samples if truth(self.goal, sample)] or samples[::-1]
        models = ({name: Fraction(f"{s[name]:.12g}") for name in statement.free} for s in found[:_REFUTING_TRIES])
        return any(confirmed(statement, Model(values)) for values in models)
