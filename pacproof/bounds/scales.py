"""The values that an answer may take, numbered in order, so that a search can go over whole numbers."""

from fractions import Fraction

from pacproof.bounds.crossing import first_holding

# The significant digits of the answers to inverse questions.
PROBABILITY_DIGITS, COUNT_DIGITS = 6, 12
DECADE = 9 * 10 ** (PROBABILITY_DIGITS - 1)


def decimal_at(place: int, digits: int = PROBABILITY_DIGITS) -> Fraction:
    """The positive decimals with that many significant digits, with 1 at place 0."""
    first: int = 10 ** (digits - 1)
    exponent, offset = divmod(place, 9 * first)
    return Fraction(10) ** exponent * Fraction(first + offset, first)


def count_at(place: int) -> int:
    """The natural numbers with at most `COUNT_DIGITS` significant digits."""
    exact = 10**COUNT_DIGITS
    return place if place <= exact else int(exact * decimal_at(place - exact, COUNT_DIGITS))


def first_count_above(most: int) -> int:
    return first_holding(lambda place: (count_at(place) > most, Fraction(0)), 0, 10 ** (COUNT_DIGITS + 4))
