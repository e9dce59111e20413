"""Sizes and derivations in words, for the terminal and for notebooks."""

from collections.abc import Mapping
from fractions import Fraction

from pacproof.bounds.families import FAMILIES, Family
from pacproof.bounds.reading import write_number
from pacproof.bounds.scales import COUNT_DIGITS
from pacproof.bounds.sizes import SampleSize

_WHAT_K_IS = (
    "k counts decision variables, not errors: the condition allows k - 1 errors. "
    "For E errors on a test set, run `pacproof bound --errors E --m M`."
)


def boldest(name: str, value: int | Fraction, is_least: bool) -> str:
    """Such as "least eps, rounded up,"."""
    is_rounded = isinstance(value, Fraction) or (not is_least and value >= 10**COUNT_DIGITS)
    end, way = ("least", "up") if is_least else ("largest", "down")
    return f"{end} {name}, rounded {way}," if is_rounded else f"{end} {name}"


def values_of(size: SampleSize) -> dict[str, int | Fraction]:
    return {"m": size.m, "eps": size.eps, "delta": size.delta, FAMILIES[size.family].parameter.data: size.parameter}


def extreme_of(size: SampleSize) -> str:
    name = size.solved_for
    return boldest(name, values_of(size)[name], name in ("m", "eps", "delta"))


def remarks(family: Family) -> list[str]:
    promise = f"With probability at least 1 - delta, {family.promise}."
    return [promise, _WHAT_K_IS] if family is FAMILIES["scenario"] else [promise]


def settings(values: Mapping[str, int | Fraction], without: str) -> str:
    return ", ".join(f"{name} = {write_number(value)}" for name, value in values.items() if name != without)


def converse(verdict: str) -> str:
    if verdict == "proved":
        return "proved, so the bound is exact"
    return "refuted, so the bound is enough but not needed" if verdict == "refuted" else "unproved"


def answer(solution: str, solutions: str | None, provided: tuple[str, ...]) -> str:
    said = {"none": "no solution", "all": "every value is a solution"}.get(solutions or "", solution)
    return f"{said}, provided {' and '.join(provided)}" if provided else said
