"""The five families of sample sizes: the condition that m must meet, and the theorem that gives it a meaning."""

from collections.abc import Mapping
from typing import NamedTuple

from pacproof.bounds.reading import LARGEST
from pacproof.kernel.enclosures import MAX_SUMMANDS
from pacproof.kernel.terms import ONE, Term, make, number, variable
from pacproof.kernel.types import REAL

METHODS = ("best", "textbook")

BINOMIAL_BOUND = "the binomial bound (Campi and Garatti, 2008)"


class Method(NamedTuple):
    """`condition` is `left <= right`, both sides positive. `rests_on` is a library theorem or a citation."""

    condition: Term
    rests_on: str


class Family(NamedTuple):
    parameter: Term
    most: int
    promise: str  # what holds with probability at least 1 - delta
    methods: Mapping[str, Method]
    library_name: str | None = None  # of the parameter, in the theorems that the methods rest on


M, EPS, DELTA = (variable(name, REAL) for name in ("m", "eps", "delta"))
_DIM, _K, _HYPOTHESES, _VARIABLES = (variable(name, REAL) for name in ("dim", "k", "hypotheses", "variables"))
_TWO, _THREE = number(2), number(3)


def _log_over_delta(count: Term) -> Term:
    return make("ln", make("div", count, DELTA))


def _few_hits(count: Term) -> Term:
    return make("le", make("binomial_tail", M, EPS, count), DELTA)


def _none_survives(count: Term) -> Term:
    return make("le", make("mul", count, make("pow", make("sub", ONE, EPS), M)), DELTA)


def _logarithmic(log_count: Term) -> Term:
    return make("le", make("div", make("add", log_count, _log_over_delta(ONE)), EPS), M)


def _over_eps(factor: Term, rest: Term) -> Term:
    return make("le", make("mul", make("div", factor, EPS), rest), M)


_SIDES = make("mul", _TWO, _DIM)
_TWICE_SQUARED = make("mul", _TWO, make("pow", EPS, _TWO))
_HOEFFDING = Method(
    make("le", make("div", _log_over_delta(make("mul", _TWO, _HYPOTHESES)), _TWICE_SQUARED), M), "uniform_convergence"
)

FAMILIES = {
    "box": Family(
        _DIM,
        MAX_SUMMANDS // 2,
        "the tightest box around the positive points has error at most eps",
        {
            "best": Method(_few_hits(_SIDES), "boxes_binomial"),
            "textbook": Method(_over_eps(_SIDES, _log_over_delta(_SIDES)), "boxes"),
        },
        "d",
    ),
    "scenario": Family(
        _K,
        MAX_SUMMANDS,
        "the solution of a convex program in k variables violates constraints of probability at most eps",
        {
            "best": Method(_few_hits(_K), BINOMIAL_BOUND),
            "textbook": Method(_over_eps(_TWO, make("add", _K, _log_over_delta(ONE))), BINOMIAL_BOUND),
        },
    ),
    "finite": Family(
        _HYPOTHESES,
        LARGEST,
        "every hypothesis that fits the sample has error at most eps",
        {
            "best": Method(_none_survives(_HYPOTHESES), "consistent_learners_sharp"),
            "textbook": Method(_logarithmic(make("ln", _HYPOTHESES)), "consistent_learners"),
        },
        "|H|",
    ),
    "conjunctions": Family(
        _VARIABLES,
        10**15,
        "every conjunction that fits the sample has error at most eps",
        {
            "best": Method(_none_survives(make("pow", _THREE, _VARIABLES)), "conjunctions_sharp"),
            "textbook": Method(_logarithmic(make("mul", _VARIABLES, make("ln", _THREE))), "conjunctions"),
        },
        "n",
    ),
    # The closed form solves Hoeffding's bound exactly, and the library proves nothing sharper.
    "agnostic": Family(
        _HYPOTHESES,
        LARGEST,
        "every hypothesis has a training error within eps of its true error",
        {"best": _HOEFFDING, "textbook": _HOEFFDING},
        "|H|",
    ),
}
