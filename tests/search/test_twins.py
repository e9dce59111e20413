"""What is proved of sizes, sums, sequences and means with no hint, and what is not."""

import pytest

from pacproof.language.reading import read_text
from tests.shortcuts import prove_theorem

HEADER = """
theorem claim
  fix n, k : nat
  fix A, B : finite set
  fix C : set
  fix p, q : point
  fix f : real -> real
  fix R : sample
  fix D : distribution
  fix Q : distribution on real
"""

# A true claim, and a false one that is close to it.
PAIRS = [
    ("|1..n| = n", "|0..n| = n"),
    ("|n..k| >= 0", "|n..k| = k - n + 1"),
    ("|{i in 1..n : f(i) > 0}| <= n", "|{i in 1..n : f(i) > 0}| = n"),
    ("finite({i in int : 0 < i and i < n})", "finite({x in real : 0 < x and x < n})"),
    ("|1..n/2| <= n/2", "|1..n/2| = n/2"),
    ("finite(A inter C)", "finite(A union C)"),
    ("|A minus C| <= |A|", "|A minus C| < |A|"),
    ("|A union B| <= |A| + |B|", "|A union B| = |A| + |B|"),
    ("|{p, q}| <= 2", "|{p, q}| = 2"),
    ("|{C}| = 1", "|{C}| = 0"),
    ("|{x in real : false}| = 0", "|{x in real : x = n}| = 0"),
    ("sum(i in 1..3: f(i)) = f(1) + f(2) + f(3)", "sum(i in 0..3: f(i)) = f(1) + f(2) + f(3)"),
    ("sum(i in 0..9: binomial(9, i)) = 512", "sum(i in 9..0: binomial(9, i)) = 512"),
    ("sum(i in n..n: f(i)) = f(n)", "sum(i in n..n: f(i)) = 0"),
    ("sum(i in 1..n + 1: i) = sum(i in 1..n: i) + n + 1", "sum(i in 3..n + 1: i) = sum(i in 3..n: i) + n + 1"),
    ("factorial(5) = 120", "factorial(0) = 0"),
    ("factorial(n + 1) = (n + 1) * factorial(n)", "factorial(n + 1) > factorial(n)"),
    ("n >= 1 implies factorial(n) = n * factorial(n - 1)", "factorial(n) = n * factorial(n - 1)"),
    ("n >= binomial(20, 10) implies n > 180000", "n >= binomial(20, 10) implies n > 190000"),
    ("binomial(6, 3) = 20", "binomial(2, 3) = 1"),
    ("binomial(n + 1, k + 1) = binomial(n, k) + binomial(n, k + 1)", "binomial(n, k) >= 1"),
    ("forall i in 1..length(R): R[i] in R", "R[1] in R"),
    ("insert(R, 1, p)[1] = p and length(insert(R, 1, p)) > length(R)", "insert(R, 2, p)[2] = p"),
    ("length(R) >= 1 implies insert(R, 1, p)[2] = R[1]", "length(R) >= 2 implies insert(R, 1, p)[2] = R[2]"),
    ("forall i in 1..n: [f(j) for j in 1..n][i] = f(i)", "[f(j) for j in 1..n][1] = f(1)"),
    ("E[x ~ D](if x in C then 1 else 0) = D(C)", "E[x ~ D](if x in C then 0 else 1) = D(C)"),
    ("E[x ~ D](1 - (if x in C then 1 else 0)/2) = 1 - D(C)/2", "E[x ~ Q](2*f(x)) = 2*E[x ~ Q](f(x))"),
    ("E[x ~ D](n) = n", "E[x ~ D](n) <= 1"),
    ("0 <= E[S ~ D^n](D(S inter C)) <= 1", "0 < E[S ~ D^n](D(S inter C))"),
    (
        "E[x ~ D](E[y ~ D](E[S ~ D^n](E[z ~ D](D(S minus {x, y, z}))))) <= 1",
        "E[x ~ D](E[y ~ D](E[S ~ D^n](E[z ~ D](D(S minus {x, y, z}))))) < 1",
    ),
    ("bounded(fun(S in sample : 3*D(S inter C) - n))", "bounded(f)"),
]


def is_proved(claim):
    return prove_theorem(read_text(f"{HEADER} show {claim}").theorems[0]) is not None


def test_a_sum_by_induction_needs_no_step():
    (outline,) = read_text(
        "theorem gauss show forall n : nat: sum(i in 1..n: i) = n*(n + 1)/2 proof induction on n qed"
    ).theorems
    assert prove_theorem(outline)


@pytest.mark.parametrize(("true", "false"), PAIRS)
def test_a_claim_and_its_false_twin(true, false):
    assert is_proved(true)
    assert not is_proved(false)
