"""A guarantee from data: theorems of the library at some numbers, and the one statement that they make together."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from pacproof.errors import InputError
from pacproof.evidence.shipped import SHIPPED, Address
from pacproof.kernel.errors import require
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, conjunction, make, number, substitute, variable
from pacproof.kernel.types import BOOL, POINT, REAL, fun

_COUNTS, _LOSSES, _SCORES = (f"guarantees/{file}.pac" for file in ("counted_errors", "mean_losses", "calibration"))
_INTERVAL = Address(_LOSSES, "loss_interval")
FROM_SUMS = Address("guarantees/wealth.pac", "upper_from_sums")

# Certificates name these theorems, so their statements never change. Another rule is another kind.
KINDS = {
    "error_bound": (Address(_COUNTS, "error_bound"),),
    "error_interval": (Address(_COUNTS, "error_interval"),),
    "loss_bound": (Address(_LOSSES, "loss_bound"), FROM_SUMS),
    "loss_interval": (_INTERVAL, FROM_SUMS, FROM_SUMS),
    "error_difference": (Address("guarantees/sign_test.pac", "better_model"), _INTERVAL, FROM_SUMS, FROM_SUMS),
    "loss_difference": (_INTERVAL, FROM_SUMS, FROM_SUMS),
    "conformal_threshold": (Address(_SCORES, "conformal_threshold"),),
    "tolerance_threshold": (Address(_SCORES, "tolerance_threshold"),),
}
# A theorem's second use is for the negated loss. These values then take the place of its own, negated or as they are.
_NEGATED = {"lo": "hi", "hi": "lo", "upper": "lower", "most": "least", "centre": "pivot"}
_RENAMED = {"s1": "r1", "s2": "r2", "s3": "r3", "s4": "r4"}
_LEAST_COUNTS = {"m": 1, "models": 1, "rank": 1, "errors": 0, "only_first": 0, "only_second": 0}

_X, _MODEL = variable("x", POINT), variable("model", REAL)
_F, _LOSS = variable("f", fun(POINT, REAL)), variable("loss", fun(REAL, fun(POINT, REAL)))


class Claim(NamedTuple):
    """`names` are the user's, for the columns. They are labels, and prove nothing."""

    kind: str
    values: Mapping[str, Fraction]
    names: tuple[str, ...] = ()


class Use(NamedTuple):
    """A theorem whose assumptions are about numbers alone, once its variables have these values."""

    address: Address
    statement: Term
    values: Mapping[Term, Term]

    @property
    def conclusion(self) -> Term:
        return substitute(self.statement.args[1], self.values)


def library_statement(address: Address) -> Term:
    if (statement := SHIPPED.stated(*address)) is None:
        raise InputError(f"the library's evidence for {address.name} is damaged; install pacproof again")
    return statement


def uses_of(claim: Claim) -> Iterator[Use]:
    """Raises `Rejected` unless the claim has a value for each number of its theorems, and no other."""
    unused, addresses, loss = set(claim.values), KINDS[claim.kind], _loss(claim.kind)
    for place, address in enumerate(addresses):
        statement, is_mirrored = library_statement(address), address in addresses[:place]
        values = {_LOSS: loss} if _LOSS in statement.free else {}
        if address == FROM_SUMS:
            value = make("app", make("app", loss, _MODEL), _X)
            values[_F] = abstract(_X, make("neg", value) if is_mirrored else value)
        for name in sorted((name for name in statement.free if name.type == REAL), key=lambda name: name.data):
            key = (_NEGATED | _RENAMED).get(name.data, name.data) if is_mirrored else name.data
            require(key in claim.values, f"the guarantee has no value for {key}")
            values[name] = number(-claim.values[key] if is_mirrored and name.data in _NEGATED else claim.values[key])
            unused.discard(key)
        yield Use(address, statement, values)
    require(not unused, "the guarantee has a value that its statement does not use")


def statement_of(claim: Claim) -> Term:
    """Raises `Rejected` for numbers at which the words of the guarantee would mislead, such as no model at all."""
    statement, values = conjunction([use.conclusion for use in uses_of(claim)]), claim.values
    for name, least in _LEAST_COUNTS.items():
        require(values.get(name, least).denominator == 1 and values.get(name, least) >= least, f"{name} is no count")
    for name in ("delta", "eps"):
        require(name not in values or 0 < values[name] < 1, f"{name} is no probability")
    require("lo" not in values or values["lo"] < values["hi"], "the range is empty")
    require(claim.kind != "error_difference" or -values["lo"] == values["hi"] == 1, "the range is not -1 to 1")
    return statement


def _loss(kind: str) -> Term:
    """That of a comparison is the first model's minus the second's."""
    if kind == "error_difference":
        parts = [make("ite", make("app", variable(name, fun(POINT, BOOL)), _X), ONE, ZERO) for name in "AB"]
    elif kind == "loss_difference":
        parts = [make("app", variable(name, _F.type), _X) for name in ("first_loss", "second_loss")]
    else:
        return _LOSS
    return abstract(_MODEL, abstract(_X, make("sub", *parts)))
