"""A list, an array or a pandas column as exact decimals. No value is dropped or clipped."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from numbers import Integral, Rational, Real
from typing import Any

from pacproof import numerals
from pacproof.bounds.reading import write_number
from pacproof.errors import InputError

# A value is a multiple of 10^-PLACES and below 10^PLACES, as every float is. So sums of fourth powers stay small.
PLACES = 400
EXACT = numerals.context(10 * PLACES)

Column = Iterable[Any]


class BadValue(InputError):
    """A value that cannot be used: the one at `index`, counted from 0, of the column called `column`."""

    column: str
    index: int
    problem: str

    def __init__(self, column: str, index: int, problem: str) -> None:
        super().__init__(f"row {index + 1} of {column}: {problem}")
        self.args = (column, index, problem)
        self.column, self.index, self.problem = column, index, problem


def name_of(given: object, default: str) -> str:
    """A pandas column has its own."""
    name = getattr(given, "name", None)
    return name if isinstance(name, str) and name else default


def have_one_index(a: Any, b: Any) -> bool:
    """False for two pandas columns whose rows pandas would pair otherwise than by position."""
    return not all(hasattr(getattr(column, "index", None), "equals") for column in (a, b)) or a.index.equals(b.index)


def read_column(name: str, given: Column) -> list[Decimal]:
    """A float means the decimal that it prints as, and a truth value 0 or 1."""
    dimensions = getattr(given, "ndim", 1)
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable) or dimensions != 1:
        found = f"one of {dimensions} dimensions" if dimensions != 1 else f"a {type(given).__name__}"
        raise InputError(f"{name} must be a list, an array or a column of numbers, not {found}")
    items = given.tolist() if hasattr(given, "tolist") else list(given)
    if not items:
        raise InputError(f"{name} has no values")
    if set(map(type, items)) == {float} and all(map(Decimal.is_finite, values := [*map(Decimal, map(repr, items))])):
        return values
    return [_read_value(name, index, item) for index, item in enumerate(items)]


def _read_value(name: str, index: int, item: object) -> Decimal:
    if isinstance(item, Decimal):
        value = item
    elif isinstance(item, Integral):
        value = Decimal(int(item))
    elif isinstance(item, Rational):
        # No rounding is safe for both ends of an interval.
        if 10**PLACES % int(item.denominator):
            problem = f"the fraction is no decimal of up to {PLACES} places. Give floats, for new values too"
            raise BadValue(name, index, problem)
        is_small = abs(int(item.numerator)) < 10 ** (2 * PLACES)
        value = EXACT.divide(int(item.numerator), int(item.denominator)) if is_small else Decimal(10**PLACES)
    elif isinstance(item, Real):
        try:
            value = Decimal(repr(float(item)))
        except OverflowError:
            value = Decimal("inf")
    elif item is None or type(item).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        value = Decimal("nan")
    elif getattr(item, "ndim", None) == 0 and hasattr(item, "item") and isinstance(item.item(), int | float):
        return _read_value(name, index, item.item())  # NumPy's truth values, and arrays of no dimension
    else:
        raise BadValue(name, index, f"{reprlib.repr(item)} is not a number")
    if not value.is_finite():
        raise BadValue(name, index, "the value is missing" if value.is_nan() else "the value is infinite")
    # The length of its text bounds its digits, and is far quicker to get.
    is_plain = abs(value.adjusted()) + len(str(value)) < PLACES
    if not is_plain and (value.adjusted() >= PLACES or int(value.as_tuple().exponent) < -PLACES):
        raise BadValue(name, index, f"the value is past the limit of {PLACES} digits on either side of the point")
    return value


def require_within(name: str, values: Sequence[Decimal], low: Fraction, high: Fraction) -> None:
    if Fraction(min(values)) < low or Fraction(max(values)) > high:
        index = next(index for index, value in enumerate(values) if not low <= Fraction(value) <= high)
        ends = f"{write_number(low)} to {write_number(high)}"
        raise BadValue(name, index, f"{write_number(Fraction(values[index]))} lies outside the range from {ends}")


def first_not_binary(values: Sequence[Decimal]) -> int | None:
    return next((index for index, value in enumerate(values) if value and value != 1), None)


def digest(columns: Sequence[Sequence[Decimal]]) -> str:
    """SHA-256 of the rows in ascending order, a line each, with plain decimals and commas between them."""
    hashed = sha256()
    for row in sorted(zip(*columns, strict=True)):
        hashed.update((",".join(f"{EXACT.normalize(value):f}" if value else "0" for value in row) + "\n").encode())
    return hashed.hexdigest()
