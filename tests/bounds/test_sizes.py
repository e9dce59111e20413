import json
import math
import random
from fractions import Fraction
from pathlib import Path

import mpmath
import pytest

from pacproof import InputError, sample_size
from pacproof.bounds.closed import Calculator
from pacproof.bounds.families import FAMILIES, METHODS
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.derivations import accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import negate
from pacproof.notation.printing import show

ROWS = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/sizes.jsonl").read_text().splitlines()]


def tail(m, eps, k):
    return sum(math.comb(m, i) * eps**i * (1 - eps) ** (m - i) for i in range(min(k, m + 1)))


@pytest.mark.parametrize("row", ROWS, ids=range(1, len(ROWS) + 1))
def test_published_sizes(row):
    arguments = {name: value for name, value in row.items() if name not in ("m", "source")}
    assert sample_size(**arguments).m == row["m"]


@pytest.mark.parametrize(
    ("k", "eps", "delta", "m"),
    [
        (11, 1e-8, 0.01, 2014468017),
        (1, 1e-10, 0.05, 29957322735),
        (1, 1e-20, 0.01, 460517018598809136802),
        (1, 0.2, 0.64, 2),
    ],
)
def test_sizes_that_floating_point_gets_wrong(k, eps, delta, m):
    assert sample_size("scenario", k=k, eps=eps, delta=delta).m == m


@pytest.mark.parametrize(("dim", "eps", "delta", "sizes"), [(2, 0.1, 0.05, [76, 176]), (12, "5%", 1e-9, [1296, 11473])])
def test_boxes(dim, eps, delta, sizes):
    assert [sample_size("box", dim=dim, eps=eps, delta=delta, method=method).m for method in METHODS] == sizes


def test_a_tie_meets_the_condition_and_a_hair_less_does_not():
    rng = random.Random(0)
    for _ in range(25):
        k, eps = rng.randint(1, 20), Fraction(rng.randint(1, 96), 97)
        m = k + rng.randint(0, 60)
        tie = tail(m, eps, k)
        assert sample_size("scenario", k=k, eps=eps, delta=tie).m == m
        assert sample_size("scenario", k=k, eps=eps, delta=tie * (1 - Fraction(1, 10**300))).m == m + 1


def test_ties_of_the_finite_families_and_of_a_large_k():
    assert sample_size("finite", hypotheses=1024, eps="1/2", delta="2^-10").m == 20
    assert sample_size("conjunctions", variables=5, eps="2/3", delta="1/9").m == 7
    assert sample_size("scenario", k=1000, eps=0.5, delta=0.5).m == 1999


def test_closed_forms_agree_with_mpmath():
    rng, ln = random.Random(1), mpmath.log
    with mpmath.workdps(200):
        for _ in range(20):
            n = rng.randint(1, 10 ** rng.randint(0, 3))
            texts = {name: f"{rng.randint(1, 99)}e-{rng.randint(2, 30)}" for name in ("eps", "delta")}
            eps, delta = map(mpmath.mpf, texts.values())
            expected = {
                ("box", "textbook"): 2 * n / eps * ln(2 * n / delta),
                ("scenario", "textbook"): 2 / eps * (n - ln(delta)),
                ("finite", "textbook"): ln(n / delta) / eps,
                ("finite", "best"): ln(delta / n) / ln(1 - eps),
                ("conjunctions", "textbook"): ln(3**n / delta) / eps,
                ("conjunctions", "best"): ln(delta / 3**n) / ln(1 - eps),
                ("agnostic", "best"): ln(2 * n / delta) / (2 * eps**2),
            }
            for (family, method), size in expected.items():
                parameter = {FAMILIES[family].parameter.data: n}
                assert sample_size(family, **texts, **parameter, method=method).m == int(mpmath.ceil(size))


def test_an_eps_far_below_the_smallest_float():
    m = sample_size("scenario", k=2, eps="1e-390", delta="1/20").m
    with mpmath.workdps(1000):
        eps = mpmath.mpf("1e-390")
        risks = [(1 - eps) ** n + n * eps * (1 - eps) ** (n - 1) for n in (m, m - 1)]
        assert risks[0] < mpmath.mpf(1) / 20 < risks[1]


def test_the_theorem_says_that_m_is_enough_and_one_less_is_not():
    theorem = sample_size("scenario", k=4, eps=0.1, delta=0.05).theorem
    assert show(theorem.statement) == "binomial_tail(76, 1/10, 4) <= 1/20 and not binomial_tail(75, 1/10, 4) <= 1/20"
    assert accept(theorem.statement, theorem.steps, proof_of_lemma) == theorem
    with pytest.raises(Rejected):
        Calculator(30).certify(negate(theorem.statement.args[1]))


def test_inverse_questions_round_to_the_safe_side():
    rng = random.Random(2)
    for _ in range(10):
        k, m = rng.randint(1, 8), rng.randint(100, 200)
        eps, delta = Fraction(rng.randint(5, 30), 100), Fraction(rng.randint(1, 30), 100)
        least = sample_size("scenario", m=m, k=k, delta=delta).eps
        assert tail(m, least, k) <= delta < tail(m, least * Fraction("0.99999"), k)
        least = sample_size("scenario", m=m, k=k, eps=eps).delta
        assert least * Fraction("0.99999") < tail(m, eps, k) <= least
        most = sample_size("scenario", m=m, eps=eps, delta=delta).parameter
        assert tail(m, eps, most) <= delta < tail(m, eps, most + 1)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("family", FAMILIES)
def test_inverse_questions_undo_the_size(family, method):
    name = FAMILIES[family].parameter.data
    values = {"eps": Fraction(1, 50), "delta": Fraction(1, 100), name: 7}
    m = sample_size(family, **values, method=method).m

    def without(unknown, m):
        return sample_size(family, **{**values, unknown: None}, m=m, method=method)

    assert without("eps", m).eps <= values["eps"] < without("eps", m - 1).eps
    assert without("delta", m).delta <= values["delta"] < without("delta", m - 1).delta
    assert without(name, m).parameter >= 7 > without(name, m - 1).parameter


def test_a_huge_class_is_rounded_down():
    size = sample_size("finite", m=1000, eps="1/2", delta="1/2")
    assert size.parameter == 2**999 // 10**289 * 10**289


def test_an_answer_past_a_limit_is_safe_and_marked():
    size = sample_size("conjunctions", m=10**20, eps=0.5, delta=0.05)
    assert (size.parameter, size.at_limit) == (10**15, True)
    size = sample_size("box", m=10**30, eps=0.5, dim=2)
    assert size.at_limit and 0 < size.delta < Fraction(1, 10**3000)


@pytest.mark.parametrize(
    ("family", "arguments", "message"),
    [
        ("ball", {"dim": 2}, "no family 'ball'; choose from box"),
        ("box", {"dim": 2, "method": "tight"}, "no method 'tight'"),
        ("box", {}, "box needs dim"),
        ("box", {"dim": 2, "eps": None}, "box needs eps"),
        ("box", {"dim": 2, "k": 3}, "takes dim, not k"),
        ("box", {"dim": 2, "m": 100}, "nothing is left to find"),
        ("box", {"m": 100, "eps": None}, "only one of dim and eps"),
        ("box", {"dim": 0}, "dim must be a whole number of at least 1, not 0"),
        ("box", {"dim": 2.5}, "whole number"),
        ("box", {"dim": 1_000_001}, "past the limit of 1000000"),
        ("scenario", {"k": 10**9}, "past the limit of 2000000"),
        ("scenario", {"k": 1, "eps": "1e-501"}, "past the limit of 1e-500"),
        ("scenario", {"k": 1, "eps": 0}, "eps must lie strictly between 0 and 1"),
        ("scenario", {"k": 1, "delta": 1}, "delta must lie strictly between 0 and 1"),
        ("scenario", {"k": 5, "m": 4, "eps": None}, "m = 4 is too small: no eps"),
        ("scenario", {"m": 4}, "m = 4 is too small: no k"),
    ],
)
def test_bad_questions(family, arguments, message):
    with pytest.raises(InputError, match=message):
        sample_size(family, **{"eps": 0.1, "delta": 0.05, **arguments})
