"""`bound`, `compare` and `calibrate`."""

import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from pacproof.bounds.reading import Number, read_count, read_number, read_probability, write_number
from pacproof.certificates.claims import KINDS, Claim
from pacproof.certificates.sentences import better
from pacproof.errors import InputError
from pacproof.guarantees import betting, counts
from pacproof.guarantees.columns import (
    EXACT,
    BadValue,
    Column,
    first_not_binary,
    have_one_index,
    name_of,
    read_column,
    require_within,
)
from pacproof.guarantees.proving import SumCalculator, proof_of
from pacproof.guarantees.results import Bound, Calibration, Comparison
from pacproof.interrupts import interruptible

MAX_M = MAX_MODELS = 10**12
MAX_ERRORS = 10**6
LEAST_CHANCE = Fraction(1, 10**30)
MAX_END = 10**30
_BINARY_RANGE = Fraction(0), Fraction(1)

Values = Mapping[str, Fraction | int]


class TooFewScores(InputError):
    """No threshold has the coverage that was asked for. With `needed` scores, the largest would."""

    needed: int

    def __init__(self, cause: str, needed: int) -> None:
        super().__init__(cause)
        self.args, self.needed = (cause, needed), needed


@interruptible
def bound(
    losses: Column | None = None,
    *,
    errors: Number | None = None,
    m: Number | None = None,
    delta: Number = 0.05,
    range: Sequence[Number] = (0, 1),
    models: Number = 1,
    two_sided: bool = False,
    binary: bool | None = None,
    name: str | None = None,
) -> Bound:
    """A bound on the true mean loss, from the `losses` on a test set or from the count of `errors` among `m`.

    `binary` says whether a loss can only be 0 or 1. If it is left out, losses that are all 0 or 1 are taken to be
    such, and the sentence lists that among its assumptions. `name` is what the sentence calls the losses.

    >>> bound(errors=37, m=2000).upper
    0.0242666
    """
    chance, choices = _read_chance("delta", delta), read_count("models", models, MAX_MODELS)
    (low, high), label = _read_range(range), name or name_of(losses, "")
    level, calculator = chance / choices / (2 if two_sided else 1), SumCalculator()
    count: int | None = None
    if losses is None:
        if errors is None or m is None:
            raise InputError("give the losses, or both errors and m")
        if (low, high) != _BINARY_RANGE or binary is False:
            raise InputError("a count of errors is of losses that are 0 or 1, and takes no other range")
        size = read_count("m", m, MAX_M)
        count, columns = _read_errors(errors, size), []
    else:
        if errors is not None or m is not None:
            raise InputError("give the losses, or errors and m, but not both")
        columns = [read_column(label or "losses", losses)]
        require_within(label or "losses", columns[0], low, high)
        size = len(columns[0])
        if _are_binary({label or "losses": columns[0]}, low, high, binary):
            count = _read_errors(sum(map(bool, columns[0])), size)
    if count is None:
        spread = betting.spread_of(columns[0])
        mean, found = spread.mean, _bets(spread, low, high, level, two_sided)
    else:
        mean, found = Fraction(count, size), {"errors": Fraction(count)}
        found["upper"] = counts.upper_limit(calculator, size, count, level)
        found |= {"lower": counts.lower_limit(calculator, size, count, level)} if two_sided else {}
    kind = ("loss" if count is None else "error") + ("_interval" if two_sided else "_bound")
    values: Values = {"m": size, "delta": chance, "level": level, "models": choices, **found}
    return Bound(
        upper=float(found["upper"]),
        lower=float(found["lower"]) if two_sided else None,
        mean=float(mean),
        delta=float(chance),
        errors=count,
        models=choices,
        range=(float(low), float(high)),
        method="betting" if count is None else "Clopper-Pearson",
        **_proved(calculator, kind, values, (label,) if label else (), columns),
    )


@interruptible
def compare(
    a: Column,
    b: Column,
    *,
    names: Sequence[str] | None = None,
    delta: Number = 0.05,
    range: Sequence[Number] = (0, 1),
    binary: bool | None = None,
) -> Comparison:
    """Which of two models has the lower true loss, from their losses on the same examples, paired by position.

    `binary` is as in `bound`. Losses that are 0 or 1 get the exact sign test, two-sided.
    """
    chance, (low, high), calculator = _read_chance("delta", delta), _read_range(range), SumCalculator()
    if names is None:
        names = ("a", "b") if name_of(a, "a") == name_of(b, "b") else (name_of(a, "a"), name_of(b, "b"))
    if isinstance(names, str) or not isinstance(names, Sequence) or len(set(map(str, names)) - {""}) != 2 or names[2:]:
        raise InputError(f"names must be two different names, not {names!r}")
    first, second = map(str, names)
    columns = {first: read_column(first, a), second: read_column(second, b)}
    sizes = {name: len(column) for name, column in columns.items()}
    if sizes[first] != sizes[second]:
        shorter = min(sizes, key=sizes.__getitem__)
        problem = f"the value is missing, as {first} has {sizes[first]:,} rows and {second} has {sizes[second]:,}"
        raise BadValue(shorter, sizes[shorter], problem)
    if not have_one_index(a, b):
        raise InputError("the columns differ in their index: align them, or give arrays to pair the rows by position")
    for name, column in columns.items():
        require_within(name, column, low, high)
    differences = list(map(EXACT.subtract, *columns.values()))
    spread = betting.spread_of(differences)
    values: dict[str, Fraction | int] = {"m": spread.m, "delta": chance, "level": chance / 2, "models": 1}
    values |= _bets(spread, low - high, high - low, chance / 2, two_sided=True)
    if is_binary := _are_binary(columns, low, high, binary):
        # Examples on which the models tie say nothing of which is better.
        losses, wins = (_read_errors(differences.count(Decimal(sign)), spread.m) for sign in (1, -1))
        fewer = [counts.is_unlikely(calculator, wins + losses, Fraction(1, 2), n, chance / 2) for n in (losses, wins)]
        values |= {"only_first": losses, "only_second": wins, "side": fewer[1] - fewer[0]}
    kind = "error_difference" if is_binary else "loss_difference"
    shared = _proved(calculator, kind, values, (first, second), list(columns.values()))
    return Comparison(
        better=better(shared["_claim"]),
        upper=float(values["upper"]),
        lower=float(values["lower"]),
        mean=float(spread.mean),
        delta=float(chance),
        names=(first, second),
        range=(float(low), float(high)),
        method="sign test" if is_binary else "betting",
        **shared,
    )


@interruptible
def calibrate(scores: Column, eps: Number, delta: Number | None = None, *, name: str | None = None) -> Calibration:
    """The conformal threshold, which a new score exceeds with probability at most eps.

    That holds on average over the calibration scores or, with `delta`, for all of them but a share delta.
    """
    miss, chance = _read_chance("eps", eps), None if delta is None else _read_chance("delta", delta)
    label, calculator = name or name_of(scores, ""), SumCalculator()
    scores = list(scores) if isinstance(scores, Iterator) else scores
    column = read_column(label or "scores", scores)
    size = len(column)
    if chance is None:
        rank = math.ceil((size + 1) * (1 - miss))
    elif size * miss > MAX_ERRORS:
        raise InputError(f"with delta, eps times the number of scores is past the limit of {MAX_ERRORS:,}")
    else:
        rank = size - counts.most_above(calculator, size, miss, chance)
    if rank > size:
        needed = math.ceil(1 / miss) - 1 if chance is None else counts.scores_needed(calculator, miss, chance)
        asked = f"eps = {write_number(miss)}" + ("" if chance is None else f" with delta = {write_number(chance)}")
        raise TooFewScores(f"{asked} needs at least {needed:,} scores, not {size:,}", needed)
    score = sorted(column)[rank - 1]
    # A score that no float equals must still be covered: as the threshold prints, and as Python compares the two.
    threshold = float(score)
    tied = (given for given, value in zip(scores, column, strict=True) if value == score)
    is_below = threshold < Fraction(score) and any(isinstance(given, Fraction | Decimal | int) for given in tied)
    if math.isfinite(threshold) and (is_below or Decimal(repr(threshold)) < score):
        threshold = math.nextafter(threshold, math.inf)
    if not math.isfinite(threshold):
        raise BadValue(label or "scores", column.index(score), "the value is too large for a float")
    values: Values = {"m": size, "eps": miss, "rank": rank, "threshold": Fraction(repr(threshold))}
    kind = "conformal_threshold" if chance is None else "tolerance_threshold"
    values = values if chance is None else {**values, "delta": chance}
    return Calibration(
        threshold=threshold,
        rank=rank,
        eps=float(miss),
        delta=None if chance is None else float(chance),
        method="split conformal" if chance is None else "tolerance limit",
        **_proved(calculator, kind, values, (label,) if label else (), [column]),
    )


def _proved(
    calculator: SumCalculator, kind: str, values: Values, names: tuple[str, ...], columns: Sequence[Sequence[Decimal]]
) -> dict[str, Any]:
    """The fields that all results share. No result is made unless the kernel derives its statement."""
    claim = Claim(kind, {name: Fraction(value) for name, value in values.items()}, names)
    proof_of(claim, calculator)
    rests_on = list(dict.fromkeys(address.name for address in KINDS[kind]))
    return {"m": int(values["m"]), "rests_on": rests_on, "_claim": claim, "_columns": columns}


def _bets(
    spread: betting.Spread, low: Fraction, high: Fraction, level: Fraction, two_sided: bool
) -> dict[str, Fraction]:
    above = betting.best_bet(spread, low, high, level)
    found = {"lo": low, "hi": high, "upper": above.upper, "most": above.most, "centre": above.centre}
    found |= {f"s{power}": total for power, total in enumerate(above.sums, 1)}
    if two_sided:
        below = betting.best_bet(spread.mirrored(), -high, -low, level)
        found |= {"lower": -below.upper, "least": -below.most, "pivot": -below.centre}
        found |= {f"r{power}": total for power, total in enumerate(below.sums, 1)}
    return found


def _are_binary(columns: Mapping[str, Sequence[Decimal]], low: Fraction, high: Fraction, binary: bool | None) -> bool:
    if binary and (low, high) != _BINARY_RANGE:
        raise InputError("losses that are 0 or 1 take no other range")
    if (binary is not None and not binary) or (low, high) != _BINARY_RANGE:
        return False
    for name, column in columns.items():
        if (index := first_not_binary(column)) is not None:
            if binary:
                raise BadValue(name, index, f"{column[index]} is neither 0 nor 1")
            return False
    return True


def _read_chance(name: str, given: Number) -> Fraction:
    if not LEAST_CHANCE <= (value := read_probability(name, given)) <= 1 - LEAST_CHANCE:
        raise InputError(f"{name} is past a limit: it must be at least {write_number(LEAST_CHANCE)} from 0 and from 1")
    return value


def _read_errors(given: Number, m: int) -> int:
    value = read_number("errors", given)
    if value.denominator != 1 or not 0 <= value <= m:
        raise InputError(f"errors must be a whole number from 0 to m = {m:,}, not {write_number(value)}")
    if value > MAX_ERRORS:
        raise InputError(f"{int(value):,} errors are past the limit of {MAX_ERRORS:,}")
    return int(value)


def _read_range(given: Sequence[Number]) -> tuple[Fraction, Fraction]:
    if isinstance(given, str) or not hasattr(given, "__len__") or len(given) != 2:
        raise InputError(f"range must be two numbers, the least and the greatest possible loss, not {given!r}")
    low, high = (read_number("an end of the range", end) for end in given)
    if low >= high:
        raise InputError(f"the range must go from low to high, not from {write_number(low)} to {write_number(high)}")
    size = max(abs(low), abs(high))
    if size > MAX_END or high - low < max(size / 10**8, Fraction(1, MAX_END)):
        raise InputError("the range is past a limit: its ends are at most 1e30 in size, and differ within 8 digits")
    return low, high
