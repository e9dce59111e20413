from fractions import Fraction

import pytest

from pacproof import InputError, sample_size, theorem_size

MISSES = """
theorem misses
  fix eps : real
  fix n : nat
  fix D : distribution
  draw S ~ D^n
  fix A : set
  assume 0 < eps < 1 and D(A) = eps
  show Pr(S misses A) <= (1 - eps)^n
"""


@pytest.fixture
def size_of(tmp_path):
    def size(text, name=None, wanted=None, **given):
        (path := tmp_path / "own.pac").write_text(text)
        return theorem_size(name, given, file=path, solve_for=wanted)

    return size


def asking(assumptions):
    return f"theorem own fix eps : real fix k, m : nat fix H : finite class assume {assumptions} show m >= 0"


@pytest.mark.parametrize(
    ("assumptions", "given", "m"),
    [
        ("eps > 0 and m >= (4/eps) * ln(80)", {"eps": "10%"}, 176),
        ("eps > 0 and m > 3/eps", {"eps": Fraction(1, 10**30)}, 3 * 10**30 + 1),
        ("|H| >= 1 and m >= log2(|H|)", {"|H|": 1024}, 10),
        ("m >= 2 and m >= 10*ln(m)", {}, 36),
        ("m <= 1000 and m >= 999", {}, 999),
        ("binomial_tail(m, 0.1, k) <= 0.05", {"k": 4}, 76),
        ("m >= eps", {"eps": -1}, 0),
    ],
)
def test_the_least_size(size_of, assumptions, given, m):
    size = size_of(asking(assumptions), **given)
    assert (size.m, size.verdict) == (m, "proved")


@pytest.mark.parametrize(
    ("assumptions", "given", "value", "is_least"),
    [
        ("0 < eps < 1 and m >= 1/eps", {"m": 3}, Fraction("0.333334"), True),
        ("0 < eps <= k/100 and m >= 1/eps", {"m": 1000, "k": 1}, Fraction("0.001"), True),
        ("0.3 < eps < 0.4 and m >= 100*eps", {"m": 35}, Fraction("0.35"), False),
        ("m + 3*eps <= 0", {"m": 10}, Fraction("-3.33334"), False),
        ("|H| >= 1 and m >= log2(|H|)", {"m": 10}, 1024, False),
        ("k <= m and 3^k <= m", {"m": 81}, 4, False),
        ("k >= 1 and binomial_tail(m, 0.1, k) <= 0.05", {"m": 76}, 4, False),
        ("k*m >= 1000", {"m": 30}, 34, True),
    ],
)
def test_any_one_name_is_found(size_of, assumptions, given, value, is_least):
    size = size_of(asking(assumptions), **given)
    assert (size.value, size.is_least, size.at_limit, size.m) == (value, is_least, False, given["m"])


def test_a_theorem_of_the_library_answers_as_its_family_does():
    given = {"m": 1000, "eps": 0.1, "delta": 0.01, "hypotheses": 50}
    for name, found in (("eps", "eps"), ("delta", "delta"), ("hypotheses", "parameter")):
        values = {key: value for key, value in given.items() if key != name}
        size = theorem_size("uniform_convergence", {key.replace("hypotheses", "|H|"): values[key] for key in values})
        assert size.value == getattr(sample_size("agnostic", **values), found)
    with pytest.raises(InputError, match="uniform_convergence"):
        theorem_size("uniform_convergance", given)


def test_the_end_of_the_search_is_told():
    size = theorem_size("uniform_convergence", {"m": 10**6, "ε": 0.1, "|H|": 2})
    assert (size.value, size.at_limit) == (Fraction(1, 10**1000), True)


def test_a_claimed_bound_is_brought_below_delta(size_of):
    size = size_of(MISSES, eps=0.1, delta=0.05)
    assert (size.solved_for, size.m, size.remaining) == ("n", 29, ("D(A) = eps",))
    assert size_of(MISSES, eps=0.5, m=3).values == {"eps": 0.5, "n": 3, "delta": 0.125}


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        (asking("eps > 0 and m >= 1/eps"), {}, "needs a value for eps"),
        (asking("eps > 0 and m >= 1/eps"), {"eps": 0}, "break the assumption 0 < eps"),
        (asking("m >= k"), {"k": 0.5}, "whole number"),
        (asking("m >= k"), {"k": -1}, "break the assumption 0 <= k"),
        (asking("m >= 3"), {"dim": 2}, "takes values for eps, k, m, not dim"),
        (asking("m >= 3 and m <= 2"), {}, "no m was found"),
        (asking("eps > 0"), {}, "asks nothing of m"),
        (asking("m >= k*eps"), {"m": 3}, "leave out only one of k and eps"),
        (MISSES, {"m": 3, "eps": 0.5, "delta": 0.5}, "nothing is left to find"),
        (asking("m >= k"), {"m": 3, "k": 1, "wanted": "k"}, "takes no value"),
        (asking("0 < eps < 1 and m >= 5/eps"), {"m": 3}, "no eps was found"),
        (asking("0.5 < eps < 1 and m >= 1/eps"), {"m": 3}, "every eps that the theorem allows"),
        (asking("0 < eps < 1 and m >= 3"), {"m": 3, "wanted": "eps"}, "asks nothing of eps"),
        (asking("m >= 3"), {"name": "other"}, "there is no theorem other"),
        (asking("m >= 3") + MISSES, {}, "one of own, misses"),
        ("theorem plain fix x : real show x <= x", {}, "has no sample size"),
    ],
)
def test_bad_questions(size_of, text, given, message):
    with pytest.raises(InputError, match=message):
        size_of(text, **given)
