"""Divisors and factors of random products."""

import random

import pytest

from pacproof.search.reals.factoring import factors, gcd
from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly, product
from pacproof.search.reals.quotients import Quotient, ratio

X, Y, Z = map(Poly.atom, range(3))


def random_polys(seed, count):
    rng = random.Random(seed)

    def summand():
        return product(rng.choices([X, Y, Z, UNIT], k=2)) * rng.randint(-6, 6)

    return [sum((summand() for _ in range(3)), NOTHING) or UNIT for _ in range(count)]


def test_a_planted_divisor_is_found():
    for seed in range(150):
        a, b, shared = random_polys(seed, 3)
        found = gcd(a * shared, b * shared)
        assert found.divided(shared) and (a * shared).divided(found) and (b * shared).divided(found)


def test_factors_multiply_back_and_show_squares():
    for seed in range(100):
        a, b = random_polys(seed, 2)
        content, parts = factors(a * b * b)
        assert product(part**exponent for part, exponent in parts) * content == a * b * b
        assert product(part ** (exponent // 2) for part, exponent in parts).divided(b.primitive())


@pytest.mark.parametrize(
    "parts",
    [
        [X - Y, X + Y],
        [X * 2 - UNIT, X + UNIT * 3, X * X + UNIT],
        [X - Y, X * X + X * Y + Y * Y],
        [X * Y - Z * 3, X * Z + Y * 2],
        [X + UNIT, Y + UNIT, Z],
    ],
)
def test_complete_factoring(parts):
    assert set(factors(product(parts))[1]) == {(part.normalized(), 1) for part in parts}


def test_equal_rational_functions_are_one_value():
    for seed in range(50):
        a, b, c, d = random_polys(seed, 4)
        assert ratio(a, b) + ratio(c, d) - ratio(c, d) == ratio(a * c, b * c)
        assert ratio(a, b) * ratio(b, a) == Quotient(UNIT)
