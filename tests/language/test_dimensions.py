"""A term is a vector of real^d only if it surely is one, and an index goes unchecked only if it is surely in range."""

import pytest

from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import parts
from pacproof.language.reading import read_text
from tests.shortcuts import prove_theorem

HEADER = """theorem t
  fix d, k, m : nat  fix u : real^d  fix r : real^k  fix g : real -> real  fix F : bool  fix p : real^2
  fix W : finite set of real^d  fix D : distribution on real^d  fix P : nat -> distribution on real^d
"""


def read(text):
    return read_text(f"{HEADER} {text}").theorems[0]


@pytest.mark.parametrize(
    ("law", "is_guarded"),
    [
        ("weighted(v in {fun(i in real : u(i) + 1)} : 1)", False),
        ("weighted(v in {u, g} : 1)", False),
        ("weighted(v in W : 1)", False),
        ("weighted(v in {u, g} : 1)^m", False),
        ("[weighted(v in {u, g} : i) for i in 1..m]", False),
        ("product(signs, weighted(v in {u, g} : 1))", False),
        ("(if F then D else weighted(v in {g} : 1))", False),
        ("D", True),
        ("P(m)", True),
        ("(D^m)^k", True),
        ("[P(i) for i in 1..m]", True),
        ("product(signs, D)", True),
    ],
)
def test_only_the_type_of_a_fixed_law_makes_a_draw_a_vector(law, is_guarded):
    claim = statement(read(f"draw x ~ {law} show x = x")).args[1]
    assert any(part.op == "has_dimension" for part in parts(claim)) == is_guarded


@pytest.mark.parametrize(
    "text",
    [
        "let h = fun(i in 1..d : u[i] + 1) show norm(h) > 0",
        "let h = fun(i in real : u(i) + g(i)) show dot(u, h) > 0",
        "show forall v in {u, g}: norm(v) > 0",
        "show forall v in W union {g}: norm(v) > 0",
        "show forall v in {w : vector : w in real^d or F}: norm(v) > 0",
        "show forall v in {w : vector : forall i in 1..m: w in real^d}: norm(v) > 0",
        "show forall f in {f : real -> vector : f(1) in real^d}: norm(f(2)) > 0",
        "show norm(if F then u else g) > 0",
        "draw x ~ weighted(v in {u, g} : 1) show norm(x) > 0",
        "show E[x ~ weighted(v in {u, g} : 1)](norm(x)) > 0",
        "let w(0) = u, w(t + 1) = g show norm(w(m)) > 0",
        "let w(0) = g, w(t + 1) = u show norm(w(m)) > 0",
        "let w(0) = u, w(t + 1) = if norm(w(t)) > 0 then g else u show w(m) = u",
        "let w(0, v) = norm(v), w(t + 1, v) = w(t, g) show w(m, u) > 0",
        "let w(0, v) = norm(v), w(t + 1, v) = w(t, r) show w(m, u) > 0",
        "show norm(iterate(m, u, (t, w) -> g)) > 0",
        "show iterate(m, g, (t, w) -> dot(w, u)*u) = u",
        "let f(w : real^d) = norm(w) show f(g) > 0",
        "show fun(w in real^d : norm(w))(g) > 0",
        "show fun(w in real^d : norm(w + u))(r) > 0",
        "fix f : real^d -> real^d show norm(f(g)) > 0",
    ],
)
def test_what_is_not_surely_a_vector_is_refused(text):
    with pytest.raises(InputError, match="not surely a vector"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "show norm(fun(i in real : if i in 1..d then u[i] + 1 else 0)) > 0",
        "show norm(fun(i in real : g(i)*u(i))) > 0",
        "show forall v in W union {0, u}: norm(v) > 0",
        "show forall v in {w + u : w in W}: norm(v) > 0",
        "draw x ~ weighted(v in W : 1)^m show norm(x[1]) > 0",
        "let K(0) = {}, K(t + 1) = K(t) union {u} show forall v in K(m): norm(v) > 0",
        "let w(0) = 0, w(t + 1) = w(t) + u show norm(w(m + 1)) > 0",
        "let twice(f, v) = f(f(v)) show norm(twice(fun(w in real^d : w - u), u)) > 0",
        "fix f : vector -> real^d show norm(f(g)) > 0",
    ],
)
def test_what_is_surely_a_vector_has_its_dimension(text):
    assert any(part.op == "norm" and part.args[0].data == "d" for part in parts(read(text).claim.formula))


@pytest.mark.parametrize(
    ("text", "is_checked"),
    [
        ("show fun(i in 1..2 : p[i])(7) = p[2]", True),
        ("show fun(i in 1..d : u[i])(d + 1) = 0", True),
        ("let w(0, i) = u[i], w(t + 1, i) = w(t, i + 1) show forall i in 1..d: w(m, i) = 0", True),
        ("let w(i) = u[i] show forall i in 1..d: w(i) = 0", False),
    ],
)
def test_an_index_that_may_leave_its_range_is_checked(text, is_checked):
    assert any(cause.op == "coordinate" for _, cause in conditions(read(text).claim.formula)) == is_checked


POINTS = "fix d : nat fix D : distribution on real^d"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"{POINTS} fix G : set of (real -> real) show forall f: f in G implies f in real^d", "`f` is not clear"),
        (f"{POINTS} fix g : real -> real show exists f: f = g", "`f` is not clear"),
        ("fix d : nat fix u : real^d show exists v: v != u", "`v` is not clear"),
        ("fix d : nat fix W : set of real^d show {v : v not in W} != {}", "`v` is not clear"),
        (
            "fix d : nat fix u : real^d let n(w) = norm(w) let ap(f : vector -> real, v) = f(v) "
            "show forall k : nat: forall r in real^k: ap(n, r) = 0",
            "dimension in `norm",
        ),
        ("fix v in {w : vector : exists n in 1..2: w in real^n} show norm(v) >= 0", "not surely a vector"),
        (f"{POINTS} fix f, g : point -> real show f = g", "compare their values"),
    ],
)
def test_no_dimension_is_guessed_where_another_reading_fits(text, says):
    with pytest.raises(InputError, match=says):
        read_text(f"theorem t {text}")


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("fix D : distribution draw Z ~ (D^2)^1 show length(Z[1]) = 2", True),
        ("fix D : distribution fix c : real draw Z ~ (D^2)^1 assume length(Z[1]) <= 2 or c = 0 show c = 0", False),
        (f"{POINTS} fix h, c : point -> bool assume forall p : point: h(p) = c(p) show h = c", True),
        (f"{POINTS} show forall p: norm(p) >= 0", True),
        (
            "fix P in {Q : real -> distribution : forall A : set: Q(1)(A) <= Q(2)(A)} fix m : nat "
            "draw S ~ P(1)^m show length(S) = m",
            True,
        ),
        ("fix d : nat fix P : 1..2 -> distribution on real^d draw x ~ P(2) show x in real^d", True),
        ("fix d : nat fix P : 1..2 -> distribution on real^d draw x ~ P(3) show x in real^d", False),
        (
            "fix d, k : nat fix u : real^d fix r : real^k fix K in {(w -> weighted(v in {w, u} : 1))} "
            "draw x ~ K(r) show x in real^d",
            False,
        ),
        (
            "fix d : nat fix D : distribution on {S : sequence of vector : forall i in 1..1: S[i] in real^d} "
            "draw x ~ D show length(x) = 2 implies x[2] in real^d",
            False,
        ),
    ],
)
def test_a_statement_says_what_was_written(text, is_true):
    assert bool(prove_theorem(read_text(f"theorem t {text}").theorems[0])) == is_true
