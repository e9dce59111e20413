import decimal
import math
import random
from fractions import Fraction

import mpmath
import pytest
from scipy.stats import binom

from pacproof.certificates.format import MAX_WORK
from pacproof.kernel.enclosures import MAX_SUMMANDS, Arithmetic, Interval, Undecided
from pacproof.kernel.terms import make, number
from pacproof.kernel.work import limited
from tests.kernel.notation import term

UNARY = {"neg": mpmath.fneg, "exp": mpmath.exp, "ln": mpmath.ln, "sqrt": mpmath.sqrt, "abs": abs}
BINARY = {"add": mpmath.fadd, "sub": mpmath.fsub, "mul": mpmath.fmul, "div": mpmath.fdiv, "min": min, "max": max}
REFERENCE = UNARY | BINARY | {"pow": mpmath.power}


def random_term(rng, depth):
    if not depth:
        return number(Fraction(rng.randint(-3, 9), rng.choice([1, 1, 3, 7])))
    op = rng.choice([*REFERENCE, "exp", "ln", "sqrt"])
    others = [] if op in UNARY else [random_term(rng, rng.randrange(depth))]
    return make(op, random_term(rng, depth - 1), *others)


def reference(expression):
    if expression.op == "num":
        return mpmath.mpf(expression.data.numerator) / expression.data.denominator
    return REFERENCE[expression.op](*map(reference, expression.args))


@pytest.mark.parametrize("digits", [1, 3, 20])
def test_an_enclosure_holds_the_value_that_mpmath_finds(digits):
    rng, compared = random.Random(digits), 0
    for _ in range(1000):
        expression, arithmetic = random_term(rng, 3), Arithmetic(digits)
        try:
            low, high = arithmetic.interval(arithmetic.value(expression))
        except Undecided:
            continue
        with mpmath.workdps(120):
            exact = reference(expression)
            slack = mpmath.mpf(10) ** -50 * (1 + abs(exact))
            assert mpmath.mpf(str(low)) - slack <= exact <= mpmath.mpf(str(high)) + slack, expression
        compared += 1
    assert compared > 500


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("(pow 0 0)", 1),
        ("(pow 0 1/2)", 0),
        ("(pow -2 -3)", "-1/8"),
        ("(pow -1 1000000000001)", -1),
        ("(sqrt 9/4)", "3/2"),
        ("(ln (exp 0))", 0),
        ("(floor (neg (exp 1)))", -3),
        ("(ceil (mul 40 (ln 80)))", 176),
        ("(max 3 (exp 1))", 3),
        ("(mul 0 (exp 1))", 0),
    ],
)
def test_values_stay_exact_where_they_can(text, exact):
    assert Arithmetic(10).value(term(text)) == Fraction(exact)


@pytest.mark.parametrize(
    "text",
    [
        "(pow 0 -1)",
        "(pow 0 -1/2)",
        "(pow -8 1/3)",
        "(ln (sub (exp 1) (exp 1)))",
        "(div 1 (sub (exp 1) (exp 1)))",
        "(exp (exp 100))",
        "(pow 2 (pow 10 10000))",
    ],
)
def test_what_has_no_value_or_too_large_a_one_is_undecided(text):
    with pytest.raises(Undecided):
        Arithmetic(10).value(term(text))


def test_a_number_too_small_to_hold_is_not_taken_for_zero():
    low, high = Arithmetic(10).value(term("(exp (neg (exp 100)))"))
    assert low == 0 < high


def test_rounding_on_the_edge_of_an_integer_keeps_both_candidates():
    assert tuple(Arithmetic(10).value(term("(floor (ln (exp 2)))"))) == (1, 2)


def test_the_context_of_the_caller_does_not_matter():
    expression = term("(abs (sub (neg (ln 3)) (pow (sqrt 2) 1/3)))")
    expected = Arithmetic(30).value(expression)
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_UP):
        assert Arithmetic(30).value(expression) == expected


def exact_tail(m, p, k):
    return sum(math.comb(m, i) * p**i * (1 - p) ** (m - i) for i in range(min(k, m + 1)))


def tail(arithmetic, m, p, k):
    return arithmetic.apply("binomial_tail", Fraction(m), p, Fraction(k))


@pytest.mark.parametrize("p", ["0", "1", "2/7", "999/1000", "-1/2", "3"])
@pytest.mark.parametrize(("m", "k"), [(0, 0), (0, 1), (5, 0), (5, 1), (5, 3), (5, 5), (5, 6), (5, 10**9), (40, 7)])
def test_a_small_binomial_tail_is_its_sum(m, p, k):
    assert tail(Arithmetic(20), m, Fraction(p), k) == exact_tail(m, Fraction(p), k)


@pytest.mark.parametrize("digits", [1, 3, 20])
def test_a_binomial_tail_at_an_interval_holds_the_sum_at_each_point(digits):
    rng, arithmetic = random.Random(digits), Arithmetic(digits)
    for _ in range(150):
        m = rng.choice([1, 2, 9, 60, 250])
        k, p = rng.randint(1, m), Fraction(rng.choice([0, 1, 69, 70, rng.randint(0, 70)]), 70)
        other = rng.choice([p, p, p / 2, Fraction(0), Fraction(1)])
        ends = Interval(arithmetic.interval(min(p, other)).low, arithmetic.interval(max(p, other)).high)
        low, high = map(Fraction, arithmetic.interval(tail(arithmetic, m, ends, k)))
        assert low <= (exact := tail(arithmetic, m, p, k)) <= high and low <= tail(arithmetic, m, other, k) <= high
        assert digits < 20 or other != p or high - low <= exact / 10**12


@pytest.mark.parametrize(
    ("m", "p", "k"),
    [
        (100_000, "0.3", 30_001),
        (50_000, "0.25", 12_000),
        (50_000, "1/3", 17_000),
        (1_000_000, "0.5", 500_000),
        (20_000_000, "0.0501", 1_000_000),
        (10**12, "1e-9", 500),
    ],
)
def test_a_large_binomial_tail_agrees_with_scipy_and_fits_a_certificate(m, p, k):
    with limited(MAX_WORK // 4):
        low, high = tail(Arithmetic(30), m, Fraction(p), k)
    assert float(low) == pytest.approx(binom.cdf(k - 1, m, float(Fraction(p))), rel=1e-6, abs=0)
    assert 0 <= high - low < low / 10**15


@pytest.mark.parametrize(
    ("m", "p", "k"), [(10**7, "1/2", MAX_SUMMANDS + 1), (10**900, "1/2", 10**6), (10**6, "3/2", 5), (-1, "1/2", 1)]
)
def test_a_binomial_tail_past_its_limits_is_undecided(m, p, k):
    with pytest.raises(Undecided):
        tail(Arithmetic(20), m, Fraction(p), k)
