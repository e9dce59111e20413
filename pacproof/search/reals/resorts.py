"""The last resorts for one inequality. They are dear, or lose something, so they wait until all else has failed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import chain, islice

from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, number, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.deduction import cut, detach, discharge, implication
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.laws import pieces_of
from pacproof.logic.replay import at_once
from pacproof.logic.shapes import eq, is_linear, le, replaced, subterms
from pacproof.search.reals.algebra import by_factors
from pacproof.search.reals.claims import Claim, settle
from pacproof.search.reals.equations import by_solving, by_sums_of_squares
from pacproof.search.reals.evidence import Proof, order, sides
from pacproof.search.reals.formulas import Search, found_by, from_first_principles
from pacproof.search.reals.reading import is_inequality
from pacproof.search.reals.regions import Attempt, Goal
from pacproof.search.reals.series import by_approximation
from pacproof.search.reals.strategy import analysis

_WORK = 3_000_000
_ROUNDS = (60_000, 0.7), (2_000_000, 0.75), (1_000_000, 0.45)
_MAX_PIECEWISE = 4
_MAX_ROUNDED = 6
_TINY = Fraction(1, 200)


def _moves(goal: Goal) -> Iterable[Attempt]:
    if goal.region.atoms.variables(goal.poly) and not by_factors(goal):
        closer = by_approximation(goal)
        if first := next(closer, None):
            return chain([first], closer, _later(goal))
    return analysis(from_first_principles, goal)


def _later(goal: Goal) -> Iterator[Attempt]:
    yield from analysis(from_first_principles, goal)


def _cases(term: Term) -> Iterator[tuple[Term, Equation, Fact]]:
    """For each case of an abs, a min or a max: its guard, the term's value there, and that this value bounds it."""
    names = [variable(f"'side{place}", REAL) for place in range(len(term.args))]
    general, values = make(term.op, *names), dict(zip(names, term.args, strict=True))
    law, guard = pieces_of(general), le(ZERO, names[0]) if term.op == "abs" else le(*names)
    first, second = {"abs": (names[0], make("neg", names[0])), "min": names, "max": names[::-1]}[term.op]
    for case, value in (guard, first), (negate(guard), second):
        bound = le(general, value) if term.op == "min" else le(value, general)
        proofs = at_once(eq(general, value), [law.clause[0], case], 80), at_once(bound, law.clause, 80)
        same, bounded = (substituted(cut(proof, {law.clause[0]: law}), values) for proof in proofs if proof)
        yield substitute(case, values), Equation(term, substitute(value, values), same), bounded


def _chained(goal: Term, *links: Term) -> Fact:
    """An inequality from others between the same terms, which are kept whole: they may have divisors."""
    ends = dict.fromkeys(end for formula in (goal, *links) for end in sides(formula)[1:])
    names = {end: variable(f"'end{place}", REAL) for place, end in enumerate(ends)}

    def general(formula: Term) -> Term:
        return (
            negate(general(negate(formula)))
            if formula.op == "not"
            else make(formula.op, *map(names.__getitem__, formula.args))
        )

    fact = instance("add_up", *(term for formula in (negate(goal), *links) for term in (ONE, general(formula))))
    return substituted(fact, {name: end for end, name in names.items()})


def _rounded(term: Term, is_top: bool = True) -> Iterator[Term]:
    """The term without a summand that is tiny, or that is one of its own, or with a numeral rounded."""
    if term.op == "num":
        near = term.data.limit_denominator(24)
        if near and 0 < abs(near - term.data) < abs(near) * _TINY:
            yield number(near)
        return
    is_sum = term.op in ("add", "sub")
    for place, part in enumerate(term.args):
        if is_sum and (_is_tiny(part) or (is_top and not part.free)):
            other = term.args[1 - place]
            yield make("neg", other) if term.op == "sub" and not place else other
        for new in _rounded(part, is_top and is_sum):
            yield make(term.op, *term.args[:place], new, *term.args[place + 1 :])


def _is_tiny(term: Term) -> bool:
    """Whether it has a tiny constant factor."""
    return abs(_weight(term)) < _TINY


def _weight(term: Term) -> Fraction:
    if not term.free:
        with suppress(Rejected):
            arithmetic = Arithmetic(10)
            value = arithmetic.interval(arithmetic.value(term)).high.copy_abs()
            return Fraction(min(max(value, Decimal("1e-99")), Decimal("1e99")))
    if term.op in ("mul", "div", "neg"):
        first, *rest = map(_weight, term.args)
        return first / rest[0] if term.op == "div" else first * rest[0] if rest else first
    return Fraction(1)


class _Resorts(Search):
    kernel_work = 20_000_000

    def __init__(self) -> None:
        super().__init__(_moves, _ROUNDS)
        self.allowance.grant(_WORK - self.allowance.left)
        self._failed: set[tuple[Term, ...]] = set()

    def _share(self, share: float, search: Callable[[], Fact | None]) -> Fact | None:
        return self.allowance.attempt(self.allowance.left * share, search)

    def _rounds(self, claim: Claim) -> Proof | None:
        squares = partial(settle, claim._replace(decide=by_sums_of_squares), self.whole)
        return self.allowance.attempt(self.allowance.left / 2, squares) or super()._rounds(
            claim._replace(decide=by_solving)
        )

    def _inequality(self, goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
        if (goal, *hypotheses) in self._failed:
            return None
        self._failed.add((goal, *hypotheses))
        near = [goal, *(formula for formula in hypotheses if not formula.free.isdisjoint(goal.free))]
        pieces = [part for formula in near for part in subterms(formula) if part.op in ("abs", "min", "max")]
        pieces = sorted(
            dict.fromkeys(
                part for part in pieces if not is_linear(le(part.args[0], part.args[-1] if part.args[1:] else ZERO))
            ),
            key=lambda p: -p.height,
        )
        searches = [
            partial(way, goal, hypotheses, term)
            for way in (self._in_each_case, self._by_one_side)
            for term in pieces[:_MAX_PIECEWISE]
        ]
        if is_inequality(goal) and not pieces:
            _, left, right = sides(goal)
            pairs = chain(((left, new) for new in _rounded(right)), ((new, right) for new in _rounded(left)))
            searches += [partial(self._with_slack, goal, hypotheses, *pair) for pair in islice(pairs, _MAX_ROUNDED)]
        plain = partial(super()._inequality, goal, hypotheses)
        proof = next(filter(None, (self._share(0.8 if pieces else 0.3, search) for search in searches)), None)
        if proof := proof or self._share(1, plain):
            self._failed.remove((goal, *hypotheses))
        return proof

    def _in_each_case(self, goal: Term, hypotheses: Sequence[Term], term: Term) -> Fact | None:
        """With each value of an abs, a min or a max, but without the guard, whose large terms are in the way."""
        own = [formula for formula in hypotheses if term in subterms(formula)]
        proofs = []
        for guard, equation, _ in _cases(term):
            *given, claim = (replaced(formula, term, equation.right) for formula in (*own, goal))
            if not (proof := self._inequality(claim, [*(h for h in hypotheses if h not in own), *given])):
                return None
            change = unchanged(implication(own, goal)).then(equation)
            proofs.append((guard, detach(own, goal, change.backward(discharge(given, claim, proof)))))
        return cut(proofs[0][1], {proofs[0][0]: proofs[1][1]})

    def _by_one_side(self, goal: Term, hypotheses: Sequence[Term], term: Term) -> Fact | None:
        """Knowing of a min only that it is at most one of its terms, and of a max or an abs the reverse."""
        name = variable(f"'piece{term.key}", REAL)
        claim, *given = (replaced(formula, term, name) for formula in (goal, *hypotheses))
        for _, equation, bounded in _cases(term):
            bound = le(name, equation.right) if term.op == "min" else le(equation.right, name)
            if proof := self._share(0.7, partial(self._inequality, claim, [*given, bound])):
                return cut(substituted(proof, {name: term}), {substitute(bound, {name: term}): bounded})
        return None

    def _with_slack(self, goal: Term, hypotheses: Sequence[Term], low: Term, high: Term) -> Fact | None:
        """Through a neater inequality that is stronger: a tiny summand hides the shape that the other moves need."""
        strict, left, right = sides(goal)
        smaller, larger = (high, right) if low is left else (left, low)
        for is_step_strict in dict.fromkeys([strict, False]):
            step, neat = order(is_step_strict, smaller, larger), order(strict and not is_step_strict, low, high)
            if first := self._share(0.2, partial(super()._inequality, step, hypotheses)):
                second = self._inequality(neat, hypotheses)
                return second and cut(_chained(goal, step, neat), {step: first, neat: second})
        return None


def by_last_resorts(goal: Term, hypotheses: Sequence[Term]) -> Fact | None:
    """A clause that has at most the goal and negated hypotheses."""
    return found_by(_Resorts(), goal, hypotheses)
