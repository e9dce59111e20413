"""Certified sample sizes, and the inverse questions: what eps, delta or parameter a given m can afford."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.families import DELTA, EPS, FAMILIES, METHODS, Family, M
from pacproof.bounds.reading import MAX_DIGITS, Number, read_count, read_probability, write_number
from pacproof.bounds.scales import DECADE, PROBABILITY_DIGITS, count_at, decimal_at, first_count_above
from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.enclosures import MAX_SUMMANDS, Arithmetic, Undecided
from pacproof.kernel.terms import Term, conjunction, negate, number, substitute
from pacproof.notation.printing import show

EPS_PLACES = 500
MAX_M = 10**1000
_CHEAP_BITS = 17  # of an m for which the search for a parameter goes up to the family's limit

Values = Mapping[Term, Fraction | int]


class NoGuarantee(InputError):
    """The given m is too small for any value of what was asked for."""


@dataclass(frozen=True)
class SampleSize:
    """Values that meet a family's condition. `solved_for` names the one that was left out.

    `theorem` is the kernel's: the condition holds at these values and fails at the next bolder one, such as m - 1.
    If `at_limit`, the search ended at a limit of pacproof, and bolder values may do too.
    """

    family: str
    method: str
    m: int
    eps: Fraction
    delta: Fraction
    parameter: int
    solved_for: str
    at_limit: bool
    condition: str
    rests_on: list[str]
    theorem: Theorem = field(repr=False)

    def _repr_html_(self) -> str | None:
        from pacproof.render.sizes import sample_size_html

        return sample_size_html(self)


class _Scale(NamedTuple):
    """The candidates for an unknown, from bold to safe, at the places between `low` and `high`."""

    value: Callable[[int], Fraction | int]
    low: int
    high: int
    guesses: tuple[int, ...] = ()


@interruptible
def sample_size(
    family: str,
    *,
    eps: Number | None = None,
    delta: Number | None = None,
    dim: Number | None = None,
    k: Number | None = None,
    hypotheses: Number | None = None,
    variables: Number | None = None,
    m: Number | None = None,
    method: str = "best",
) -> SampleSize:
    """The least m that meets the family's condition, checked by the kernel.

    Give `m` and leave out one of the others to get the least eps or delta, rounded up, or the largest parameter.

    >>> sample_size("box", dim=2, eps=0.1, delta=0.05).m
    76
    """
    family = str(family).lower()
    if family not in FAMILIES:
        raise InputError(f"there is no family {family!r}; choose from {', '.join(FAMILIES)}, or call theorem_size")
    if method not in METHODS:
        raise InputError(f"there is no method {method!r}; choose from {', '.join(METHODS)}")
    given = {"m": m, "eps": eps, "delta": delta, "dim": dim, "k": k, "hypotheses": hypotheses, "variables": variables}
    known, unknown = _read(family, {name: value for name, value in given.items() if value is not None})
    try:
        return _solve(family, method, known, unknown)
    except Undecided as error:
        raise InputError(f"the condition is too near a tie to be settled: {error}") from error


def _read(family: str, given: Mapping[str, Number]) -> tuple[Values, Term]:
    parameter = FAMILIES[family].parameter
    names = {name.data: name for name in (parameter, EPS, DELTA, M)}
    if surplus := [name for name in given if name not in names]:
        raise InputError(f"the family {family} takes {parameter.data}, not {' or '.join(surplus)}")
    missing = [name for name in names if name not in given]
    if not missing:
        raise InputError(f"nothing is left to find: leave out one of m, eps, delta and {parameter.data}")
    if len(missing) > 1 and "m" in missing:
        raise InputError(f"the family {family} needs {' and '.join(missing[:-1])}")
    if len(missing) > 1:
        raise InputError(f"with m given, leave out only one of {' and '.join(missing)}")
    limits = {"m": MAX_M, parameter.data: FAMILIES[family].most}
    known = {
        names[name]: read_count(name, value, limits[name]) if name in limits else read_probability(name, value)
        for name, value in given.items()
    }
    if known.get(EPS, 1) * 10**EPS_PLACES < 1:
        raise InputError(f"eps = {write_number(known[EPS])} is past the limit of 1e-{EPS_PLACES}")
    return known, names[missing[0]]


def _solve(name: str, method: str, known: Values, unknown: Term) -> SampleSize:
    family = FAMILIES[name]
    condition, rests_on = family.methods[method]
    scale = _scale(family, condition, known, unknown)
    calculator = Calculator(_digits(known.get(M, scale.high), known.get(EPS, 1)))

    def values(place: int) -> Values:
        return {**known, unknown: scale.value(place)}

    def claim(place: int) -> Term:
        return _at(condition, values(place))

    place = first_holding(lambda p: calculator.measure(claim(p)), scale.low, scale.high, scale.guesses)
    if place == scale.high:
        raise NoGuarantee(f"m = {write_number(known[M])} is too small: no {unknown.data} meets {show(condition)}")
    at_limit = unknown is not M and place == scale.low + 1
    found = values(place)
    statement = conjunction([claim(place)] if at_limit else [claim(place), negate(claim(place - 1))])
    return SampleSize(
        family=name,
        method=method,
        m=int(found[M]),
        eps=Fraction(found[EPS]),
        delta=Fraction(found[DELTA]),
        parameter=int(found[family.parameter]),
        solved_for=unknown.data,
        at_limit=at_limit,
        condition=show(condition),
        rests_on=[rests_on],
        theorem=calculator.certify(statement),
    )


def _at(term: Term, values: Values) -> Term:
    return substitute(term, {name: number(value) for name, value in values.items()})


def _digits(m: Fraction | int, eps: Fraction | int) -> int:
    """Enough, but for near ties: (1 - eps)^m loses the digits of m, and neighbouring m differ by a part in 1/eps."""
    return 25 + (int(m).bit_length() + (1 // eps).bit_length()) // 3


def _scale(family: Family, condition: Term, known: Values, unknown: Term) -> _Scale:
    if unknown is M:
        # No method asks for more than the textbook, whose closed form is the left side of its condition.
        rough = Arithmetic(20)
        size = rough.interval(rough.value(_at(family.methods["textbook"].condition.args[0], known))).high
        enough = math.ceil(Fraction(size))
        return _Scale(int, 0, enough + 1, (enough, enough * 3 // 4))
    if unknown is family.parameter and condition.args[0].op == "binomial_tail":
        # Each summand costs the digits of m, and the answer lies a little below the mean number of hits.
        most = min(family.most, family.most * _CHEAP_BITS // int(known[M]).bit_length())
        guess = min(most, int(known[M] * known[EPS] * family.most / MAX_SUMMANDS))
        return _Scale(lambda place: -place, -most - 1, 0, (-guess, math.isqrt(guess) - guess))
    if unknown is family.parameter:
        return _Scale(lambda place: count_at(-place), -first_count_above(family.most), 0)
    decades = EPS_PLACES if unknown is EPS else MAX_DIGITS - PROBABILITY_DIGITS
    return _Scale(decimal_at, -decades * DECADE - 1, 0)
