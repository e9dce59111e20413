"""The matcher finds values up to arithmetic and logic, and fingerprints tell apart what differs."""

import pytest

from pacproof.language.reading import read_text
from pacproof.rules.fingerprints import alike
from pacproof.rules.match import Match

HEADER = """theorem t
  fix D : distribution   fix A, B : finite set   fix x, y : real   fix u, v : point -> real
  fix X : finite set   fix a, b : real   fix f, g : point -> real
"""
UNKNOWN = ("X", "a", "b", "f", "g")


def read(*texts):
    """An empty match, and each term or formula."""
    lets = "".join(f" let t{place} = {text}" for place, text in enumerate(texts))
    (outline,) = read_text(f"{HEADER} {lets} show true", "t.pac").theorems
    return Match(tuple(name for name in outline.fixed if name.data in UNKNOWN)), *outline.names


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("(x + y)^2", "x^2 + 2*x*y + y^2"),
        ("abs(x - y)", "abs(y - x)"),
        ("max(x, y)", "max(y, x)"),
        ("x < y", "not y - x <= 0"),
        ("D(A inter B)", "D(B inter A)"),
        ("forall p in A: u(p) <= x", "not exists q in A: u(q) > x"),
        ("sum(p in A: 2*u(p))", "sum(q in A: u(q) + u(q))"),
    ],
)
def test_two_ways_to_write_it_are_alike(first, second):
    assert alike(*read(first, second)[1:])


@pytest.mark.parametrize(
    ("first", "second"),
    [("x < y", "x <= y"), ("x - y", "y - x"), ("D(A minus B)", "D(B minus A)"), ("max(x, y)", "min(x, y)")],
)
def test_what_differs_is_not(first, second):
    assert not alike(*read(first, second)[1:])


@pytest.mark.parametrize(
    ("pattern", "target"),
    [
        ("exp(-2*a)", "exp(x*y)"),
        ("exp(-2*y*a^2)", "exp(-y*x^2/2)"),
        ("sum(p in X: a*f(p))", "sum(p in A union B: u(p)*x/y)"),
        ("sum(p in X: f(p) + g(p))", "sum(p in A: (u(p) - v(p))^2)"),
        ("Pr[p ~ D](f(p) >= a)", "Pr[p ~ D](x <= u(p)^2)"),
        ("Pr[p ~ D](u(p) - x >= a)", "Pr[p ~ D](u(p) >= x + y)"),
        ("Pr[p ~ D](abs(u(p) - b) > a)", "Pr[p ~ D](abs(x - u(p)) > y)"),
    ],
)
def test_a_match_makes_the_pattern_the_target(pattern, target):
    start, pattern, target = read(pattern, target)
    match = next(start.of(pattern, target))
    assert alike(match.instance(pattern), target)


@pytest.mark.parametrize(
    ("pattern", "target"),
    [("sum(p in X: a)", "sum(p in A: u(p))"), ("exp(a)", "ln(x)"), ("max(a, a + 1)", "max(x, y)")],
)
def test_no_match_is_made_up(pattern, target):
    start, pattern, target = read(pattern, target)
    assert not list(start.of(pattern, target))
