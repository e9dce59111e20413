"""Numbers as people write them, read exactly: 0.05, 5%, 1/20, 1e-390, 2^64, or any constant formula."""

import re
import reprlib
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real

from pacproof.errors import InputError
from pacproof.numerals import write_number as write_number

Number = str | int | float | Fraction | Decimal

MAX_DIGITS = 4000
LARGEST = 10**MAX_DIGITS

_FACTOR = re.compile(r"\s*([+-]?)((?:\d+\.?\d*|\.\d+)(?:e([+-]?\d+))?)\s*(?:\^\s*([+-]?\d+)\s*)?", re.IGNORECASE)
# In much of the world a point groups thousands. 1.414 is taken for a decimal, but few would write 1.5 as 1.500.
_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})*\.\d00(?=\s*(?:/|\$?$))")


def read_number(name: str, given: Number, rounds_down: bool = False) -> Fraction:
    """A float means the decimal that it prints as, so 0.1 is 1/10. What is irrational is refused, or rounded down."""
    if isinstance(given, bool) or not isinstance(given, str | Real | Decimal):
        raise InputError(f"{name} must be a number, not {reprlib.repr(given)}")
    if isinstance(given, Fraction | Integral):
        value = Fraction(int(given.numerator), int(given.denominator))
    else:
        value = _read_text(name, str(given).strip(), isinstance(given, str), rounds_down)
    if max(abs(value.numerator), value.denominator) > LARGEST:
        raise _too_long(name)
    return value


def read_probability(name: str, given: Number) -> Fraction:
    """A smaller chance of error or of failure asks for more, so one such as `exp(-5)` is safe to round down."""
    value = read_number(name, given, rounds_down=True)
    if not 0 < value < 1:
        hint = f" (for a percentage, write {write_number(value)}%)" if 1 <= value < 100 else ""
        raise InputError(f"{name} must lie strictly between 0 and 1, not {write_number(value)}{hint}")
    return value


def read_count(name: str, given: Number, most: int) -> int:
    value = read_number(name, given)
    if value.denominator != 1 or value < 1:
        raise InputError(f"{name} must be a whole number of at least 1, not {write_number(value)}")
    if value > most:
        raise InputError(f"{name} = {write_number(value)} is past the limit of {write_number(most)}")
    return int(value)


def _read_text(name: str, text: str, is_typed: bool, rounds_down: bool) -> Fraction:
    if len(text) > 2 * MAX_DIGITS:
        raise _too_long(name)
    if is_typed and (grouped := _THOUSANDS.search(text)):
        decimal = f", or {grouped[0].rstrip('0').rstrip('.')} for a decimal" if grouped[0].count(".") == 1 else ""
        raise InputError(f"{name} = {text} is ambiguous: write {grouped[0].replace('.', '')} for thousands{decimal}")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        decimal = f", or {write_number(Fraction(text.replace(',', '.')))} for a decimal" if text.count(",") == 1 else ""
        raise InputError(f"{name} = {text} is ambiguous: write {text.replace(',', '')} for thousands{decimal}")
    written, percent, _ = re.split(r"(\\?%$|$)", text, maxsplit=1)
    if not (parts := _parts(written)):
        from pacproof.bounds.constants import read_constant  # plain numbers need not wait for the language

        return read_constant(name, written + "/100" * bool(percent), text, rounds_down, MAX_DIGITS)
    try:
        first, second, divisor = (_read_factor(name, part) for part in parts)
        return first * second / divisor / (100 if percent else 1)
    except ZeroDivisionError:
        raise InputError(f"{name} = {text} divides by 0") from None


def _parts(text: str) -> list[re.Match[str]] | None:
    """The a, b and c of a*b/c, of which b and c may be left out."""
    top, bottom, *_ = [*text.split("/", 1), "1"]
    first, second, *_ = [*top.split("*", 1), "1"]
    parts = [part for part in map(_FACTOR.fullmatch, (first, second, bottom)) if part]
    return parts if len(parts) == 3 else None


def _read_factor(name: str, factor: re.Match[str]) -> Fraction:
    """Sizes are judged before a number is built: 1e-999999999 would fill the memory."""
    sign, decimal, scale, power = factor.groups()
    if Decimal(scale or 0).copy_abs() > MAX_DIGITS:
        raise _too_long(name)
    base, exponent = Fraction(Decimal(decimal)), int(Decimal(power or 1))
    if abs(exponent) * (max(base.numerator, base.denominator).bit_length() - 1) > LARGEST.bit_length():
        raise _too_long(name)
    return -(base**exponent) if sign == "-" else base**exponent


def _too_long(name: str) -> InputError:
    return InputError(f"{name} is past the limit of {MAX_DIGITS} digits, written out in full")
