"""What is printed is the text that was read, or reads back as the same term."""

import pytest

from pacproof.kernel.terms import bound, make, number, variable
from pacproof.kernel.types import REAL
from pacproof.language import sets
from pacproof.notation.printing import show
from tests.language.test_notation import TWO, formula


@pytest.mark.parametrize(
    "text",
    [
        "0 < Pr[S ~ signs^m](S[1] = 1)",
        "0 < Pr[x ~ bernoulli(a)](x = 1)",
        "0 < Pr[x ~ weighted(x in 1..m: y(x))](x = 1)",
        "0 < Pr[S ~ D^m, S1 ~ D^n](S = S1)",
        "0 < E[p ~ D, x ~ signs, q ~ D](x*f(p)*f(q))",
        "0 < Pr[p ~ product(signs, signs)](p = z)",
        "0 < Pr[S ~ [bernoulli(y(x)) for x in 1..m]](S[1] = 1)",
        "0 < Pr[S ~ independent(m, fun(x in real: bernoulli(y(x))))^n](S[1][1] = 1)",
        "hits(S, A) = hits(V, {p : 0 < f(p)})",
        "|{x in 1..length(S) : f(S[x]) < x}| = 0",
        "(if F then a else if G then b else 1) + 1 = 0",
        "if F then G else (a < b)",
        "if F then (if G then F else G) else G",
        "forall x in 1..m: exists y in x..x + 1: 0 < prod(z in x..y: z)",
        "u in real^d",
        "u[1] = dot(u, v) + norm(u) + norm(v)^2",
        "(norm(u)^2)^3 = 0",
        "sum(i in 1..d: u[i]*v[i]) = norm(u)",
        "norm(a*(u - v)/b + -u) = 0",
        "norm(if F then u else 0) = norm(sum(v in W: 2*v) - E[p ~ D](f(p)*u))",
        "forall u in real^d: exists v in W: dot(u, v) = 0",
        "0 < sup(u in {u in real^d : norm(u) <= 1}: u[1])",
        "y = fun(x in real: norm(u)*x)",
        "norm(iterate(n, 0, (t, w) -> if dot(w, x(t)) <= 0 then w + x(t) else w)) = 0",
        "iterate(n, fun(x in real: 1), (t, w) -> fun(x in real: w(x + 1)))(a) = 0",
    ],
)
def test_it_is_printed_as_it_was_written(text):
    assert show(formula(text)) == text


def test_a_dimension_is_left_out_only_where_the_statement_has_one():
    claim, typed = formula("dot(u, v) = u[1]"), formula("u in real^d")
    explicit = "dot[d](u, v) = coordinate[d](u, 1)"
    assert show(claim, (), make("implies", typed, claim)) == "dot(u, v) = u[1]"
    assert show(claim, (), claim) == explicit
    assert show(claim, (), make("implies", formula("r in real^k", TWO), claim)) == explicit
    assert show(formula("forall j : nat, w in real^j: norm(w) = 0")).endswith("norm[x](u) = 0)")


def test_a_function_with_a_dimension_does_not_pass_for_a_tuple():
    assert show(make("has_dimension", variable("u", formula("u = v").args[0].type), number(2))) == "has_dimension(u, 2)"


@pytest.mark.parametrize(
    ("name", "text"), [("signs", "E[s ~ signs](s)"), ("norm", "norm(u)"), ("dot", "dot(u, v)"), ("hits", "hits(S, A)")]
)
def test_a_variable_cannot_pass_for_a_new_word(name, text):
    assert f"builtin:{name}" in show(formula(f"{text} = 0"), [name])


def test_a_range_may_end_at_a_bound_variable():
    assert show(sets.integer_range(number(1), bound(0, REAL))) == "1.._"
