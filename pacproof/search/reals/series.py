"""Tight bounds in one variable on an interval: exp and ln give way to their series, and a polynomial is enclosed."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial, reduce

from pacproof.kernel.enclosures import Arithmetic, Undecided
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ONE, ZERO, Term, make, number, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.search.reals.algebra import by_squaring, summands
from pacproof.search.reals.evidence import POSITIVE, Proof, Proved, Sign, follows, using
from pacproof.search.reals.formulas import Search, found_by
from pacproof.search.reals.hypotheses import bounds
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.regions import Attempt, Goal, Region
from pacproof.search.reals.samples import Samples
from pacproof.search.reals.splitting import halves, range_of, simplest, split
from pacproof.search.reals.strategy import analysis

_DIGITS = 40
_MAX_HALVINGS = 40
_ORDERS = {"exp": (5, 9, 13, 19), "ln": (3, 5, 7, 10)}
_WIDTHS = {"exp": 1.0, "ln": 0.5}  # of the exponent, or of the logarithm, below which halving gains little
_U = variable("'series", REAL)


def _horner(coefficients: list[Term], at: Term) -> Term:
    return reduce(lambda rest, coefficient: make("add", coefficient, make("mul", at, rest)), reversed(coefficients))


def _centred(region: Region, poly: Poly, x: int, centre: Fraction) -> tuple[Term, Term]:
    """The polynomial in powers of x - centre, where little is lost to an enclosure, and its value at the centre."""
    degree, bottom = poly.degree(x), centre.denominator
    region.allowance.spend(300 + 40 * len(poly) + 2 * len(poly) * degree)
    shifted = poly.at(x, Poly.atom(x) * bottom + Poly.of(centre.numerator), Poly.of(bottom))
    terms = [make("div", region.term(part), number(bottom**degree)) for part in shifted.coefficients(x)]
    return _horner(terms, make("sub", region.atoms[x].term, number(centre))), terms[0]


def _boxes(goal: Goal, x: int, low: Fraction, high: Fraction, halvings: int) -> Proof | None:
    """That the polynomial is positive, taking `low <= x` and `x <= high` for granted."""
    region, name, middle = goal.region, goal.region.atoms[x].term, (low + high) / 2
    claim, (form, value) = make("lt", ZERO, region.term(goal.poly)), _centred(region, goal.poly, x, middle)
    try:
        fact = instance("enclose_box", make("lt", ZERO, form), number(_DIGITS), number(low), name, number(high))
        return partial(follows, region, claim, Proved(make("lt", ZERO, form), fact))
    except Undecided:
        arithmetic = Arithmetic(_DIGITS)
        if not halvings or not arithmetic.holds("lt", Fraction(0), arithmetic.value(value)):
            return None
    left = _boxes(goal, x, low, middle, halvings - 1)
    if not (right := left and _boxes(goal, x, middle, high, halvings - 1)):
        return None
    return partial(halves, region, claim, name, middle, left, right)


def _enclosed(goal: Goal, x: int) -> Sign | None:
    region, name = goal.region, goal.region.atoms[x].term
    exact = {bound.side: bound.end.constant for bound in bounds(region, x) if bound.end.constant is not None}
    low, high = range_of(region, x)
    ends = [exact.get(side, Fraction(round(end * 2**30) - side, 2**30)) for side, end in ((1, low), (-1, high))]
    limits = [region.show(make("le", number(ends[0]), name)), region.show(make("le", name, number(ends[1])))]
    if not (all(limits) and (proof := _boxes(goal, x, ends[0], ends[1], _MAX_HALVINGS))):
        return None
    claim = make("lt", ZERO, region.term(goal.poly))
    return Sign.by(True, lambda: Proved(claim, (fact := proof().fact) and using(fact, *(p() for p in limits if p))))


def _exp_bounds(order: int) -> list[Term]:
    """From below and from above, for every u, as the order is odd."""
    weights, value = [number(Fraction(1, math.factorial(n))) for n in range(order + 1)], make("exp", _U)
    return [
        make("le", _horner(weights, _U), value),
        make("le", make("mul", value, _horner(weights, make("neg", _U))), ONE),
    ]


def _ln_bounds(order: int, side: int) -> list[Term]:
    """For u on that side of 1, by the series of artanh."""
    z = make("div", make("sub", _U, ONE), make("add", _U, ONE))
    square, value = make("mul", z, z), make("ln", _U)
    weights = [number(Fraction(2, 2 * n + 1)) for n in range(order + 1)]
    near = make("mul", z, _horner(weights[:-1], square))
    far = make("mul", z, _horner([*weights[:-1], make("div", weights[-1], make("sub", ONE, square))], square))
    return [make("le", *(near, value)[::side]), make("le", *(value, far)[::side])]


@cache
def _lemma(claim: Term, conditions: tuple[Term, ...]) -> Fact:
    """One derivative shows each of them."""
    if fact := found_by(Search(partial(analysis, None)), claim, conditions):
        return fact
    raise Rejected("a bound by a series is not proved")


def _replaced(goal: Goal, atom: int, general: Term, conditions: tuple[Term, ...], argument: Term) -> Sign | None:
    """The goal with a bound, which is `general` at that argument, in the place of the atom."""
    region, claim = goal.region, substitute(general, {_U: argument})
    proofs = [region.show(substitute(condition, {_U: argument}), deep=True) for condition in conditions]
    bound, bottom = region.gap(claim)
    if not all(proofs) or bound.degree(atom) != 1:
        return None
    start, slope = bound.coefficients(atom)
    sense = 1 if region.samples.allow(slope) else -1
    rest, multiplier = goal.poly.at(atom, start * -sense, slope * sense), (slope * sense) ** goal.poly.degree(atom)
    if not (region.samples.allow(rest) and (scale := region.sign(slope * sense, True, deep=True))):
        return None

    def prove() -> Proved:
        fact = substituted(_lemma(general, conditions), {_U: argument})
        return Proved(claim, using(fact, *(proof() for proof in proofs if proof)))

    known, content = Sign.by(False, prove).times(bottom), bound.content
    quotient = (goal.poly * multiplier - rest) // bound.primitive()
    parts = [(known.times(Sign.of(Fraction(1, content))), quotient), (POSITIVE, rest)]
    return summands(goal, parts, POSITIVE.times(*[scale] * goal.poly.degree(atom)))


def _by_series(goal: Goal, atom: int, x: int, low: float, high: float) -> Iterator[Attempt]:
    region, function = goal.region, goal.region.atoms[atom]
    grid = Samples(region.atoms, region.allowance, 33, {x: [low + (high - low) * n / 32 for n in range(33)]})
    is_exp, inner = function.op == "exp", function.term.args[0]
    values = [v if is_exp else math.log(v) if v > 0 else math.nan for v in grid.quotient(function.argument)]
    if not all(map(math.isfinite, values)):
        return
    least, most = min(values), max(values)
    if not is_exp and least < -1e-12 and most > 1e-12:
        yield partial(split, goal, make("lt", ONE, inner))
        return
    if least - (most - least) / 4 <= 0 <= most + (most - least) / 4:  # a bound may be exact there
        argument, side = inner, 1 if most > 1e-12 else -1
    elif is_exp:
        argument, side = make("sub", inner, number(simplest((2 * least + most) / 3, (least + 2 * most) / 3))), 1
    else:
        argument, side = make("div", inner, number(simplest(math.exp(least) * 0.95, math.exp(least) * 0.999))), 1
    conditions = () if is_exp else (make("lt", ZERO, _U), make("le", *(ONE, _U)[::side]))
    weights = set(grid.signs(goal.poly.partial(atom))) - {0}
    if len(weights) > 1:
        yield partial(split, goal, make("lt", ZERO, region.term(goal.poly.partial(atom))))
        return
    for order in _ORDERS[function.op]:
        pair = _exp_bounds(order) if is_exp else _ln_bounds(order, side)[::side]
        yield partial(_replaced, goal, atom, pair[-1 in weights], conditions, argument)
    if most - least > _WIDTHS[function.op]:
        middle = simplest((2 * low + high) / 3, (low + 2 * high) / 3)
        yield partial(split, goal, make("lt", number(middle), region.atoms[x].term))


def by_approximation(goal: Goal) -> Iterator[Attempt]:
    region, poly, atoms = goal.region, goal.poly, goal.region.atoms
    if len(variables := atoms.variables(poly)) != 1:
        return
    low, high = range_of(region, x := variables[0])
    if not math.isfinite(high - low):
        return
    if functions := [*atoms.varying(poly, "exp"), *atoms.varying(poly, "ln")]:
        yield from _by_series(goal, max(functions), x, low, high)
    elif atoms.varying(poly, "sqrt"):
        yield from by_squaring(goal)
    else:
        yield partial(_enclosed, goal, x)
