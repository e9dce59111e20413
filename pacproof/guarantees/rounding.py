"""The decimals that an answer may be."""

import math
from fractions import Fraction

from pacproof import numerals

DIGITS = 6


def unit(size: Fraction, digits: int = DIGITS) -> Fraction:
    """The last of that many significant digits."""
    rounded = numerals.context(1, "ROUND_DOWN").divide(size.numerator, size.denominator)
    return Fraction(10) ** (rounded.adjusted() + 1 - digits)


def rounded_up(value: Fraction, step: Fraction) -> Fraction:
    return math.ceil(value / step) * step
