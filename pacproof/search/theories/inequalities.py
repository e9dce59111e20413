"""Hands what is nonlinear to the solver of real inequalities: a goal as it stands, or what a branch leaves of it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from pacproof.kernel.polynomials import Comparison, Monomial, comparison, constant
from pacproof.kernel.terms import ZERO, Term, make, negate
from pacproof.logic.facts import Fact
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import (
    alone,
    atom_of,
    conjuncts,
    ground_terms,
    is_elementary,
    is_linear,
    is_range,
    le,
    monomial_term,
)
from pacproof.search.effort import Budget, Effort
from pacproof.search.problem import Branch, TheoryLemma

_SHARES = (Effort.QUICK, 0.4), (Effort.QUICK, 1), (Effort.FULL, 1)  # at each level
_MAX_RESOLVENTS = 12


@lru_cache(maxsize=1 << 8)
def _answer(goal: Term, hypotheses: tuple[Term, ...], level: int) -> tuple[Fact | None, int]:
    from pacproof.search.reals import strengthen  # late, as many proofs need none of it

    before = (budget := Budget(*_SHARES[level])).left
    return strengthen(goal, hypotheses, budget), before - budget.left


def _asked(branch: Branch, denial: Term, given: Iterable[Term], level: int) -> Iterator[TheoryLemma]:
    hypotheses = tuple(dict.fromkeys([part for x in given for part in conjuncts(x) if part is not denial]))
    budget, question = branch.problem.budget, (denial, frozenset(hypotheses))
    if [branch.problem.first_time(*question, lower) for lower in range(level + 1)][-1]:
        fact, work = _answer(negate(denial), hypotheses, level)
        budget.left -= min(work, budget.left // 2)  # the other plug-ins must get their turn
        yield from [TheoryLemma(None, lemma_of(fact), depth=1)] if fact else []


def _is_due(branch: Branch, level: int) -> bool:
    return branch.is_nonlinear or (level > 0 and not all(is_linear(atom_of(x)) for x in branch.literals))


def whole_goal(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """From the hypotheses, and from the ranges of masses, sizes and the like."""
    focus, context, _, points = branch.question
    for denial in focus if len(focus) == 1 and not points and _is_due(branch, level) else ():
        if is_elementary(denial):
            yield from _asked(branch, denial, context, 2 * level)
        elif comparison(atom_of(denial)) and not is_linear(atom_of(denial)):
            ranges = [x for x in branch.literals if is_range(x) and not branch.depth(x) and not is_elementary(x)]
            yield from _asked(branch, denial, [*context, *ranges], level)


class _Row(NamedTuple):
    place: int  # of the first literal behind it, in the branch
    literal: Term
    compared: Comparison


def _resolved(pivot: _Row, row: _Row, unknown: Monomial) -> _Row:
    """The row, with the pivot's bound in the place of the unknown."""
    (kind, first), (relation, second) = pivot.compared, row.compared
    total = second.plus(first.times(constant(-second.coefficients[unknown] / first.coefficients[unknown])))
    compared = Comparison("lt" if kind == "lt" else relation, total)
    return _Row(min(pivot.place, row.place), make(compared.relation, ZERO, total.as_term()), compared)


def _eliminated(rows: list[_Row], unknown: Monomial) -> list[_Row]:
    """Fourier and Motzkin's step, but that a bound by 0 or 1 counts only where there is no other."""
    if equation := next((row for row in rows if row.compared.relation == "eq"), None):
        return [_resolved(equation, row, unknown) for row in rows if row is not equation]
    sides = [[row for row in rows if row.compared.polynomial.coefficients[unknown] * side > 0] for side in (1, -1)]
    sides = [[row for row in side if not row.place or not is_range(row.literal)] or side for side in sides]
    return [_resolved(low, high, unknown) for low, high in islice(product(*sides), _MAX_RESOLVENTS)]


def _projected(rows: list[_Row]) -> list[_Row]:
    """Without the unknowns that occur only linearly."""
    monomials = dict.fromkeys([m for row in rows for m in row.compared.polynomial.coefficients if m])
    hard = [m for m in monomials if not is_linear(le(ZERO, monomial_term(m)))]
    kept = {*hard, *[alone(part) for m in hard for part in ground_terms(monomial_term(m))]}
    for unknown in [m for m in reversed(monomials) if m not in kept]:
        own = [row for row in rows if unknown in row.compared.polynomial.coefficients]
        rows = [row for row in rows if unknown not in row.compared.polynomial.coefficients] + _eliminated(own, unknown)
    return [row for row in rows if row.compared.polynomial.constant is None]


def projections(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """Z3 sees by itself that the projected comparisons follow, so a lemma is about them alone."""
    literals = [x for x in branch.literals if not branch.depth(x)] if _is_due(branch, level) else []
    rows = _projected([_Row(place, x, found) for place, x in enumerate(literals) if (found := comparison(x))])
    near = sum(x in branch.near for x in literals)
    rows.sort(key=lambda row: (row.place >= near, is_linear(row.literal), row.literal.op == "eq", row.place))
    given = [*[row.literal for row in rows], *[x for x in literals if x.op == "int"]]
    targets = [
        row.literal for row in rows if not (is_range(row.literal) or (row.place >= near and is_linear(row.literal)))
    ]
    return islice((lemma for target in targets[: level + 1] for lemma in _asked(branch, target, given, level)), 1)
