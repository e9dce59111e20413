from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from pacproof import InputError
from pacproof.bounds.reading import read_number, read_probability, write_number


@pytest.mark.parametrize(
    "given",
    ["0.05", "5%", " 5 % ", "1/20", "5E-2", ".05", "20^-1", "0.5/10", 0.05, np.float32(0.05), Decimal("0.05")],
)
def test_ways_to_write_a_twentieth(given):
    assert read_number("eps", given) == Fraction(1, 20)


@pytest.mark.parametrize(
    "given", ["5×10⁻²", "5e−2", "5*10**-2", r"5 \cdot 10^{-2}", r"\frac{1}{20}", r"$5$\%", "20⁻¹", "1÷20", "(1/20)"]
)
def test_the_spellings_of_proofs(given):
    assert read_number("eps", given) == Fraction(1, 20)


@pytest.mark.parametrize(
    ("given", "value"),
    [
        *[("1/2*5", "5/2"), ("1/(2*5)", "1/10"), ("(1/2)^8", "1/256"), ("(-0.5)^2", "1/4"), ("2^-1^2", "1/2")],
        *[("1 - 5%", "19/20"), ("1/2/3", "1/6"), ("sqrt(0.01)", "1/10"), ("sum(i in 0..2 : binomial(4, i))", "11")],
        *[(r"3\left(\frac12\right)^{4}", "3/16"), ("ceil(e^3)", "21"), ("log2(1024)", "10"), ("0.001^(1/3)", "1/10")],
    ],
)
def test_any_constant_formula(given, value):
    assert read_number("x", given) == Fraction(value)


@pytest.mark.parametrize("given", ["0.(5)", "(1)(2)/100", "0.1 5", "1½", "1/2e", "1 < 2", "1, 2", "0.1 and 0.2", "1 +"])
def test_what_is_no_one_number_is_not_misread(given):
    with pytest.raises(InputError, match="must be a number"):
        read_number("eps", given)


def test_an_irrational_chance_is_rounded_down_and_any_other_number_refused():
    assert read_probability("delta", "exp(-1)") == Fraction("0.367879441171442")  # it goes on with 32
    with pytest.raises(InputError, match=r"between 2\.71828182845904 and 2\.71828182845905"):
        read_number("x", "e")


def test_numbers_that_no_float_holds():
    assert read_number("delta", "1e-390") == Fraction(1, 10**390)
    assert read_number("hypotheses", "3^100") == 3**100
    assert read_number("k", np.int64(2**62 + 1)) == 2**62 + 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        *[(text, "must be a number") for text in ("", "abc", "0,05", "5%%", float("nan"), "inf", True, [1])],
        *[(text, "divides by 0") for text in ("1/0", "0^-1", "1/(1 - 1)")],
        *[(text, "is undefined") for text in ("ln(0)", "sqrt(1 - 2)")],
        *[(text, "past the limit") for text in ("(1/2)^999999999", "1/9^9^9^9", "exp(-10^9)")],
        *[(text, "past the limit") for text in ("1e-999999999999", "2^-999999999", "0." + "1" * 5000, "1" * 10**6)],
        ("0,05", "write `0.05`"),
        ("-0.1", "between 0 and 1, not -0.1"),
        ("5", "for a percentage, write 5%"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_numbers(given, message):
    with pytest.raises(InputError, match=f"^eps .*{message}"):
        read_probability("eps", given)


@pytest.mark.parametrize("text", ["0", "76", "1000", "-0.05", "1/3", "1e-9", "1.25e-390", "1e1000", "12.5"])
def test_numbers_are_written_as_they_are_read(text):
    assert write_number(read_number("x", text)) == text


@pytest.mark.parametrize(
    ("given", "thousands"),
    [("1.000", "1000"), ("25.000", "25000"), ("2.500", "2500"), ("1.000.000", "1000000"), ("1/2.000", "2000")],
)
def test_a_point_that_may_group_thousands_is_refused(given, thousands):
    with pytest.raises(InputError, match=f"ambiguous: write {thousands} for thousands"):
        read_number("hypotheses", given)


@pytest.mark.parametrize(
    ("given", "value"),
    [("0.100", "0.1"), ("1.414", "1.414"), ("1.0", "1"), ("1.000e3", "1000"), ("5.000%", "0.05"), ("1000.000", "1000")],
)
def test_a_point_that_cannot_group_thousands_is_a_decimal(given, value):
    assert read_number("x", given) == Fraction(value)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1,000", "1000 for thousands, or 1 for"),
        ("2,500", "or 2.5 for a decimal"),
        ("1,000,000", "1000000 for thousands$"),
    ],
)
def test_commas_between_thousands_get_advice_that_is_not_ambiguous_itself(text, advice):
    with pytest.raises(InputError, match=advice):
        read_number("hypotheses", text)
