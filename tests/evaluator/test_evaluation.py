from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
import z3

from pacproof.checking.statements import statement
from pacproof.evaluator.meanings import MEANINGS
from pacproof.evaluator.model_json import model_from_json
from pacproof.evaluator.models import Model, Sample
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import conjunction
from pacproof.language.reading import read_text
from pacproof.refute.guide import guided, refutes, truth
from tests.kernel.notation import term

LINE = "fix m : nat fix D : distribution on real draw S ~ D^m fix A : set"
PLANE = "fix m : nat fix D : distribution on real^2 draw S ~ D^m"
SPACE = "fix m : nat fix D : distribution draw S ~ D^m fix A : set fix H : finite class"


def law(*atoms):
    return [{"point": point.split(), "mass": mass} for point, mass in atoms]


DATA = {
    LINE: {"values": {"m": "3"}, "distribution": law(("0", "1/4"), ("1", "3/4")), "sets": {"A": [["0"], ["1"]]}},
    PLANE: {"values": {"m": "2"}, "distribution": law(("0 0", "1/2"), ("2 2", "1/2"))},
    SPACE: {
        "values": {"m": "3"},
        "distribution": law(("0", "1/4"), ("1", "3/4"), ("2", "0")),
        "sets": {"A": [["0"]]},
        "classes": {"H": [[], [["0"]], [["0"], ["1"]]]},
    },
    "": {},
}


def read(header, claim, **changes):
    (outline,) = read_text(f"theorem t {header} show {claim}").theorems
    known = next(known for known in DATA if header.startswith(known))
    return statement(outline), model_from_json(DATA[known] | changes, statement(outline))


@pytest.mark.parametrize(
    ("header", "claim", "expected"),
    [
        (LINE, "Pr(S misses {x : x <= 0}) = 27/64", True),
        (LINE, "Pr(freq(S, {x : x <= 0}) = 1/3) = 27/64", True),
        (LINE, "Pr(S[1] < S[2]) = 3/16", True),
        (LINE, "Pr(D(box(S)) = 1) = 1 - 28/64", True),
        # The atoms are not the whole line.
        (LINE, "forall x in real: x in A", False),
        (LINE, "{x : 0 <= x <= 1} subset A", False),
        (LINE, "A subset {x : 0 <= x <= 1}", True),
        (LINE, "S meets A", False),
        (LINE, "exists t in real: D({x : x >= t}) = 1/2", False),
        (LINE, "exists t in real: D({x : x >= t}) = 3/4", True),
        (LINE, "exists t in real: 0 < t < 1 and D({x : x = 2*t}) > 0", True),
        (LINE, "exists t in real: t*t = 2", None),
        (LINE, "forall t in real: t*t >= 0", True),
        (LINE, "forall t in real: t*t + 1 >= 2*t", None),
        (LINE, "forall t in real: t < 5 or t > sqrt(26)", False),
        (LINE, "exists t in real: sqrt(2) < t < sqrt(2) + 1e-9", None),
        (LINE, "S inter A subset A", True),
        (LINE, "box(S inter A) subset {x : 0 <= x <= 1}", True),
        (LINE, "box(S) subset {x : exists q in S: q <= x}", None),
        (PLANE, "S subset box(S)", True),
        (PLANE, "{p : p[1] < p[2] < p[1] + 1e-9} = {}", False),
        (PLANE, "{p : 0 <= p[1] <= p[2] <= 2} subset {p : p[1] <= 2}", True),
        (PLANE, "{p : p[1]^2 + p[2]^2 <= 1} subset {p : p[1] <= 1}", None),
        (LINE, "bounded(x -> |{i in 1..m : x > i}|)", True),
        (LINE, "bounded(x -> sum(i in {j in 1..m : x > j}: i*D({y : y < x})))", True),
        (LINE, "bounded(x -> |{i in nat : i < x}|)", None),
        (LINE, "bounded(x -> sum(i in 1..m: i*x))", None),
        (LINE, "bounded(x -> |{i in 1..m : i > 0} union 1..x|)", None),
        (LINE, "E[s ~ signs^m](max(i in 1..m : s[i])) = 3/4 and E[s ~ signs^m](prod(i in 1..m : s[i])) = 0", True),
        (LINE, "E[x ~ D, s ~ bernoulli(1/3)](x*s) = 1/4 and Var(hits(S, {0})) = 9/16", True),
        (LINE, "E[X ~ [bernoulli(1/i) for i in 1..m]](sum(i in 1..m : X[i])) = 11/6", True),
        (LINE, "E[i ~ weighted(j in 0..1 : exp(j))](i) = e/(1 + e)", True),
        (LINE, "Pr[V ~ weighted(j in 0..1 : exp(j))^2](V[1] = V[2]) < 0.6", False),
        (LINE, "E[x ~ bernoulli(2)](x) = 2", None),
        (LINE, "sup(x in A : -x) = 0 and inf(x in A : -x) = -1", True),
        (LINE, "sup(x in real : -x^2) = 0", None),
        (LINE, "max(i in 1..0 : i) = 0", None),
        # On an arbitrary space the listed points are all there is, those of mass 0 too.
        (SPACE, "exists g in H: forall p in point: p in g", False),
        (SPACE, "exists g in H: D(g) = 1", True),
        (SPACE, "S meets A or D(S) > 0", False),
        (SPACE, "|H| = 3 and |{g in H : A subset g}| = 2 and A in H", True),
        (SPACE, "|{g xor A : g in H}| = 3 and |{g inter A : g in H}| = 2", True),
        (SPACE, "Pr(exists g in H: S misses g and D(g) > 0) = 27/64", True),
        ("", "|{i in 1..10 : i*i < 50}| = 7", True),
        ("", "|{B in set of real : B subset 1..3}| = 8", True),
        ("", "{B : set of real : B subset 1..2} = {{}, {1}, {2}, {1, 2}}", True),
        ("", "{B : set of real : B subset 1..2} = {{}, {1}, {2}}", False),
        ("", "{B : set of real : B subset 1..2} = {{}, {1}, {2}, {1, 2}, {3}}", False),
        ("", "|{{B : set of real : B subset A} : A subset 1..2}| = 4", True),
        ("", "|{B in set of real : B subset {1, sqrt(2)} and |B| = 2}| = 1", True),
        ("", "forall t in real: t > 1 implies exists B in set of real: B subset {1, t} and |B| = 2", True),
        ("", "forall n in nat: n < 100", False),
        ("", "forall n in nat: n >= n/2", True),
        ("", "forall n in nat: integer(n + 1)", True),
        ("", "forall n in nat: n > 100 implies integer(n/2)", False),
        ("", "forall n in nat: integer(n*n)", None),
        ("", "forall n in nat: finite(1..n) and forall k in 1..n: k - 1 in nat", True),
        ("", "finite({x in real : 0 < x < 1})", None),
        ("", "ln(0) < 0 or 1 < 2", True),
        ("", "ln(0) < 0 or 2 < 1", None),
        ("", "ln(0) < 0 and 2 < 1", False),
        ("", "(1 - 1e-20)^1000 < 1", True),
        ("", "exp(1e-60) > 1", True),
        ("", "(1/3)^1000000 < (1/2)^1000000", True),
        ("", "ln(9)/ln(3) = 2 and ln(100)/ln(10) = 2 and ceil(log2(8)) = 3", True),
        ("", "exp(-1) = 1/e and sqrt(2)*sqrt(8) = 4 and 27^(1/3) = 3 and exp(2*ln(3)) = 9", True),
        ("", "ln(9)/ln(3) = 2 + 1e-200", False),
        ("", "sqrt(2)*sqrt(3) = sqrt(6) + 1e-600", None),
        ("", "ln(4) - 2*ln(2) != 0", False),
        ("", "1/(ln(4) - 2*ln(2)) * (ln(4) - 2*ln(2)) = 1", None),
    ],
)
def test_truth(header, claim, expected):
    assert truth(*read(header, claim)) is expected


@pytest.mark.parametrize(
    ("header", "claim", "expected"),
    [
        (LINE, "D(A) < 1", True),
        (LINE + " assume m > 3", "D(A) < 1", False),
        (LINE + " assume forall t in real: t*t + 1 >= 2*t", "D(A) < 1", False),  # true, but not confirmed
        (LINE + " assume S meets A", "D(A) < 1", False),  # true only of the samples made of atoms
        (LINE, "1/(m - 3) = 1", False),
        (LINE, "D({x : 1/(x - 5) < 0}) < 1", False),  # undefined away from the atoms
        (LINE, "m = 3 implies m = 4 and 1/(m - 3) = 1", True),
        (LINE, "Pr(freq(S, A) = 1) < 1", True),
    ],
)
def test_a_refutation_needs_true_assumptions_and_defined_terms(header, claim, expected):
    assert refutes(*read(header, claim)) is expected


@pytest.mark.parametrize(("draws", "expected"), [("111", True), ("011", False), ("11", False), ("1111", False)])
def test_the_listed_sample_must_have_m_draws_and_break_the_claim(draws, expected):
    assert refutes(*read(SPACE, "S meets A", sample=[[draw] for draw in draws])) is expected


@pytest.mark.parametrize(
    ("mean", "expected"),
    [
        ("E[x ~ D](x)", None),
        ("E(S[1])", None),
        ("E(mean(x in S : x))", None),
        ("E(max(i in 1..m : S[i]))", None),
        ("E[x ~ D, s ~ signs](s*x)", None),
        ("E[x ~ D](E[y ~ weighted(z in {x} : 1)](y))", None),
        ("E[x ~ D](sum(i in 1..ceil(x) : 1))", None),
        ("E[x ~ D](sup(y in {0, x} : y))", None),
        ("E[x ~ D](walk(m, x))", None),
        ("E(hits(S, A))", True),
        ("E(hits(replace(S, 1, 0), A))", True),
        ("E(mean(x in S : if x in A then 1 else D({y : y < x})))", True),
        ("E[s ~ signs^m](exp(s[1]))", True),
        ("E[x ~ D, s ~ signs](if x > 0 then s else 1/s)", True),
        ("E[x ~ weighted(y in A : 1 + y)](exp(x))", True),
        ("E[X ~ [bernoulli(1/i) for i in 1..m]](X[1]/(1 + X[2]))", True),
        ("E(E[s ~ signs^m](sup(y in A : sum(i in 1..m : if S[i] < y then s[i] else 0))))", True),
        ("E[x ~ D](walk(m, if x > 0 then 1 else 0))", True),
    ],
)
def test_a_mean_is_defined_by_its_form_over_what_can_be_drawn(mean, expected):
    formula, model = read(f"{LINE} let walk(0, x) = 0, walk(t + 1, x) = walk(t, x) + x", f"{mean} = 0")
    needed = [condition.formula for condition in conditions(formula) if condition.cause.op == "expect"]
    assert truth(conjunction(needed), model) is expected


def test_an_operator_without_a_meaning_is_unknown(monkeypatch):
    monkeypatch.delitem(MEANINGS, "sqrt")
    assert truth(term("(lt (sqrt 4) 0)"), Model({})) is False  # by its definition
    monkeypatch.delitem(MEANINGS, "ln")
    assert truth(term("(lt (ln 4) 0)"), Model({})) is None
    assert truth(term("(lt (choose x real (lt x 0)) 0)"), Model({})) is None


def test_a_space_of_one_point_has_one_distribution():
    data = {"sets": {"family": [law(("0", "1"))]}}
    (outline,) = read_text("theorem t fix family : set of distribution show exists D in family: D({}) > 0").theorems
    assert refutes(statement(outline), model_from_json(data, statement(outline)))


def test_spent_work_is_unknown():
    formula, model = read(LINE, "Pr(D(box(S)) = 1) < 1")
    assert guided(model).decide(formula) is True
    assert guided(model, work=20).decide(formula) is None


@pytest.mark.parametrize(
    "event", ["S misses A", "forall g in H: S meets g or D(g) = 0", "freq(S, A) > 1/3", "D(S) > freq(S, A)"]
)
@pytest.mark.parametrize("m", [1, 2, 4])
def test_probability_is_the_sum_over_all_sequences(event, m):
    masses = [Fraction(1, 6), Fraction(1, 3), Fraction(1, 2)]
    data = {"values": {"m": str(m)}, "distribution": law(*((str(i), str(mass)) for i, mass in enumerate(masses)))}
    formula, model = read(SPACE, f"Pr({event}) <= 1", **data)
    chance = formula.args[1].args[0]

    def happens(draws):
        evaluator = guided(model)
        return evaluator.call(evaluator.value(chance.args[1]), Sample(draws))

    total = sum(prod(masses[i] for i in draws) for draws in product(range(3), repeat=m) if happens(draws))
    assert guided(model).value(chance) == total


def random_formula(random, names, depth):
    """Quantified linear arithmetic, as a term's text and for Z3. Now and then a product spoils the cuts."""

    def side():
        constant = random.randint(-2, 2)
        text, value = str(constant), z3.RealVal(constant)
        for name in random.sample(names, min(len(names), random.randint(0, 2))):
            slope = random.choice([-2, -1, 1, 1])
            text, value = f"(add {text} (mul {slope} {name}))", value + slope * z3.Real(name)
        if random.random() < 0.1:
            return f"(abs {text})", z3.If(value < 0, -value, value)
        return (f"(mul {text} {text})", value * value) if random.random() < 0.04 else (text, value)

    if len(names) < 3 and (not names or (depth and random.random() < 0.6)):
        name, op = f"v{len(names)}", random.choice(["forall", "exists"])
        text, body = random_formula(random, [*names, name], depth - 1)
        return f"({op} {name} real {text})", (z3.ForAll if op == "forall" else z3.Exists)([z3.Real(name)], body)
    if depth > 0:
        (a, x), (b, y) = (random_formula(random, names, depth - 1) for _ in range(2))
        op = random.choice(["and", "or", "implies"])
        return f"({op} {a} {b})", {"and": z3.And, "or": z3.Or, "implies": z3.Implies}[op](x, y)
    (a, x), (b, y), op = side(), side(), random.choice(["le", "lt", "eq"])
    return f"({op} {a} {b})", {"le": x <= y, "lt": x < y, "eq": x == y}[op]


def test_cuts_agree_with_z3():
    random, outcomes = Random(0), []
    for _ in range(250):
        text, formula = random_formula(random, [], 4)
        if (outcome := truth(term(text), Model({}))) is not None:
            solver = z3.Solver()
            solver.set(rlimit=300_000)
            solver.add(formula)
            if (answer := solver.check()) != z3.unknown:
                assert outcome == (answer == z3.sat), text
                outcomes.append(outcome)
    assert min(outcomes.count(True), outcomes.count(False)) > 60
