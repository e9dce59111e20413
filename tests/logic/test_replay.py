import itertools
import random

import z3

from pacproof.kernel.terms import FALSE, ONE, TRUE, ZERO, make, negate, number, variable
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic.facts import instance
from pacproof.logic.replay import entail

NUMBERS = [variable(name, REAL) for name in "xyz"]
FORMULAS = [variable(name, BOOL) for name in "pq"]
x, y, z = NUMBERS
p, q = FORMULAS


def random_sum(rng):
    term = number(rng.randint(-2, 2))
    value = z3.RealVal(str(term.data))
    for name in rng.sample(NUMBERS, rng.randint(0, 2)):
        weight = rng.randint(-2, 2)
        term, value = make("add", term, make("mul", number(weight), name)), value + weight * z3.Real(name.data)
    return term, value


def random_formula(rng, depth):
    op = rng.choice(["and", "or", "implies", "not", "iff"] if depth else ["le", "lt", "eq", "le", "name"])
    if op == "name":
        name = rng.choice(FORMULAS)
        return name, z3.Bool(name.data)
    (a, u), (b, v) = (random_formula(rng, rng.randrange(depth)) if depth else random_sum(rng) for _ in "ab")
    if op == "not":
        return negate(a), z3.Not(u)
    meaning = {"and": z3.And, "or": z3.Or, "implies": z3.Implies, "le": lambda s, t: s <= t, "lt": lambda s, t: s < t}
    return make("eq" if op == "iff" else op, a, b), meaning.get(op, lambda s, t: s == t)(u, v)


def test_agrees_with_z3_on_random_clauses():
    rng, outcomes = random.Random(0), set()
    for _ in range(400):
        literals, meanings = zip(*(random_formula(rng, 2) for _ in range(rng.randint(2, 9))), strict=True)
        valid = z3.SimpleSolver().check(z3.Not(z3.Or(meanings))) == z3.unsat
        fact = entail(literals, [])
        assert (fact is not None) == valid
        assert fact is None or fact.clause == tuple(dict.fromkeys(literals))
        outcomes.add(valid)
    assert outcomes == {True, False}


def test_pigeons_need_learned_clauses():
    sits = [[variable(f"p{i}{j}", BOOL) for j in range(4)] for i in range(5)]
    homeless = [negate(make("or", *row)) for row in sits]
    shared = [make("and", a[j], b[j]) for a, b in itertools.combinations(sits, 2) for j in range(4)]
    assert entail(homeless + shared, [])
    assert entail(homeless[1:] + shared, []) is None


def test_a_quotient_cancels_only_where_its_divisor_is_not_zero():
    cancelled = make("eq", make("div", x, x), ONE)
    assert entail([cancelled], []) is None
    assert entail([cancelled, make("le", x, ZERO)], [])


def test_uses_the_facts_given():
    goal = make("le", x, make("abs", x))
    assert entail([goal], []) is None
    assert entail([goal], [instance("abs", x)]).clause == (goal,)


def test_constants_and_the_excluded_middle():
    assert entail([TRUE], [])
    assert entail([FALSE], []) is None
    assert entail([p, q, negate(p)], []).clause == (p, q, negate(p))
