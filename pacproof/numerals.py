"""Numbers that do not depend on the caller's `decimal` context, limit on digits or kind of integer."""

import math
from decimal import MAX_EMAX, ROUND_HALF_EVEN, Context, Decimal
from fractions import Fraction
from numbers import Integral

from pacproof.errors import InputError


def context(digits: int, rounding: str = ROUND_HALF_EVEN, reach: int = MAX_EMAX) -> Context:
    """One that traps nothing. A field that is left out would come from `DefaultContext`, which is the caller's."""
    return Context(digits, rounding, -reach, reach, 1, 0, [], [])


def integer_text(value: int) -> str:
    """`str` refuses more than 4,300 digits, or fewer if Python was told so."""
    return str(value) if value.bit_length() < 2000 else str(Decimal(value))


def integer_of(text: str) -> int:
    return int(text) if len(text) < 600 else int(Decimal(text))


def write_number(value: Fraction | int) -> str:
    """The exact value: a decimal if it has one, else a quotient."""
    places = value.denominator.bit_length()
    scaled, rest = divmod(abs(value.numerator) * 10**places, value.denominator)
    if rest:
        return f"{integer_text(value.numerator)}/{integer_text(value.denominator)}"
    digits = integer_text(scaled)
    kept = digits.rstrip("0") or "0"
    exact = Decimal(f"{'-' * (value < 0)}{kept}e{len(digits) - len(kept) - places if scaled else 0}")
    return (
        f"{exact:f}"
        if exact.adjusted() >= -6 and len(digits) - len(kept) - places < 15
        else f"{exact:e}".replace("+", "")
    )


def whole_number(name: str, given: object, least: float = -math.inf, most: float = math.inf) -> int:
    """An argument of the API as an `int`. One of NumPy's would overflow, and JSON would refuse it."""
    if isinstance(given, Integral) and least <= int(given) <= most:
        return int(given)
    limits = f" from {least} to {most:,}" if most < math.inf else f", at least {least}" if least > -math.inf else ""
    shown = integer_text(int(given)) if isinstance(given, Integral) else repr(given)
    raise InputError(f"{name} must be a whole number{limits}, not {shown}")
