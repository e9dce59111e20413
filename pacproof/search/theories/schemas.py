"""Small consequences of the axioms. Each is derived once, about variables, and then instantiated."""

from collections.abc import Callable
from functools import cache

from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, substitute, variable
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.replay import Lemma, combine
from pacproof.logic.shapes import eq, le, lt, positive

a, b, n, z = (variable(name, REAL) for name in "abnz")
c = variable("c", BOOL)


class Schema:
    def __init__(
        self, names: list[Term], given: list[Term], conclusion: Term, premises: Callable[[], list[Fact]]
    ) -> None:
        self.names, self._clause = names, (*map(negate, given), conclusion)
        self._general = cache(lambda: combine(self._clause, *premises()))

    def __call__(self, *terms: Term) -> Lemma:
        values = dict(zip(self.names, terms, strict=True))
        clause = [substitute(literal, values) for literal in self._clause]
        return Lemma(clause, lambda: substituted(self._general(), values))


def product(*factors: Term, conclusion: Term, weight: Term = ONE) -> Fact:
    """Comparisons, multiplied, give the conclusion."""
    return instance("add_up", weight, make("and", *factors), ONE, negate(conclusion))


def _ln(term: Term) -> Term:
    return make("ln", term)


_indicator = make("ite", c, ONE, ZERO)
indicator = Schema(
    [c],
    [],
    make(
        "and",
        make("implies", c, le(ONE, _indicator)),
        make("or", c, le(_indicator, ZERO)),
        le(ZERO, _indicator),
        le(_indicator, ONE),
    ),
    lambda: [instance("ite.then", c, ONE, ZERO), instance("ite.else", c, ONE, ZERO)],
)

_inverse = make("div", ONE, a)
inverse_positive = Schema(
    [a],
    [positive(a)],
    positive(_inverse),
    lambda: [instance("add_up", ONE, make("and", positive(a), negate(positive(_inverse))))],
)
inverse_negative = Schema(
    [a],
    [lt(a, ZERO)],
    lt(_inverse, ZERO),
    lambda: [instance("add_up", ONE, make("and", lt(a, ZERO), negate(lt(_inverse, ZERO))))],
)

ln_of_one = Schema([], [], eq(_ln(ONE), ZERO), lambda: [instance("ln.product", ONE, ONE, ONE)])
ln_tangent = Schema([a], [positive(a)], le(_ln(a), make("sub", a, ONE)), lambda: [instance("ln.tangent", a)])
ln_monotone = Schema(
    [a, b],
    [positive(a), le(a, b)],
    le(_ln(a), _ln(b)),
    lambda: [instance("ln.increasing", a, b), instance("congruence", abstract(z, _ln(z)), a, b)],
)

_low, _high = make("pow", a, n), make("pow", b, n)


def _power_cases(base: Term) -> list[Fact]:
    return [instance(f"pow.{case}", base, n) for case in ("positive", "zero_exponent", "zero_base")]


def _power_monotone() -> list[Fact]:
    scaled = le(make("mul", n, _ln(a)), make("mul", n, _ln(b)))
    logs = [ln_monotone(a, b).fact, product(le(_ln(a), _ln(b)), le(ZERO, n), conclusion=scaled)]
    return [*_power_cases(a), *_power_cases(b), *logs, instance("ln.increasing", _high, _low)]


power_monotone = Schema([a, b, n], [le(ZERO, a), le(a, b), le(ZERO, n)], le(_low, _high), _power_monotone)

_exponential = make("exp", b)
_slope = make("mul", n, make("sub", a, ONE))


def _power_below_exponential() -> list[Fact]:
    scaled = le(make("mul", n, _ln(a)), _slope)
    tangent = [ln_tangent(a).fact, product(le(_ln(a), make("sub", a, ONE)), le(ZERO, n), conclusion=scaled)]
    flat = instance("add_up", make("sub", a, ONE), eq(ZERO, n), ONE, lt(b, ZERO), ONE, le(_slope, b))
    order = [instance("exp", b), instance("ln.increasing", _exponential, _low), ln_tangent(_exponential).fact]
    return [*_power_cases(a), *tangent, flat, *order]


power_below_exponential = Schema(
    [a, n, b], [le(ZERO, a), le(ZERO, n), le(_slope, b)], le(_low, _exponential), _power_below_exponential
)
