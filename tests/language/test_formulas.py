"""What formulas mean, each against a plainer way to say the same."""

import pytest

from pacproof.kernel import types
from pacproof.kernel.terms import make, number, variable
from pacproof.language.reading import read_claim, read_text
from pacproof.notation.printing import show

HEADER = """theorem t
  fix a, b, c : real  fix m, n : nat  fix D : distribution on real^2  draw S ~ D^m
  fix A, B, C : set  fix H : finite class  fix q : point  fix F, G, K : bool  fix w : real -> real
"""


def formula(text, lets=""):
    return read_text(f"{HEADER} {lets} show {text}").theorems[0].claim.formula


@pytest.mark.parametrize(
    ("text", "plainer"),
    [
        ("a - b - c = a / b / c * a", "(a - b) - c = ((a / b) / c) * a"),
        ("-a^b^c < a + b*c", "-(a^(b^c)) < a + (b*c)"),
        ("a^-b * c = -2^a", "(a^(-b)) * c = -(2^a)"),
        ("a > b >= c != a", "b < a and c <= b and not c = a"),
        ("F implies G implies K", "F implies (G implies K)"),
        ("F or G and not K implies F iff G", "((F or (G and (not K))) implies F) iff G"),
        ("not a < b and F", "(not (a < b)) and F"),
        ("F and forall p in A: G or K implies F", "F and (forall p in A: ((G or K) implies F))"),
        ("not exists p in A: F and G", "not (exists p in A: (F and G))"),
        ("q in A union B inter C minus A", "(q in A or q in B and q in C) and not q in A"),
        ("q in A xor B", "not (q in A iff q in B)"),
        ("A subset B", "forall p in A: p in B"),
        ("A = B", "forall p : point: p in A iff p in B"),
        ("S misses A xor B", "not exists p in S: p in A xor B"),
        ("q in {p in A : p[2] < a}", "q in A and q[2] < a"),
        ("{p : p in A} in H", "A in H"),
        ("q not in S", "not q in S"),
        ("|a| = log2(b) + e^c + e", "abs(a) = ln(b)/ln(2) + exp(c) + exp(1)"),
        ("min(a, b, c) = 1e-2", "min(min(a, b), c) = 0.01"),
        ("forall x, y in A, z > 0: F", "forall x in A: forall y in A: forall z : real: z > 0 implies F"),
        ("exists i in 1..n - 1: F", "exists i : real: (integer(i) and 1 <= i and i <= n - 1) and F"),
        ("forall x : T, y, z : U: x = x and y = z", "forall x : T: forall y, z : U: x = x and y = z"),
        ("exists k : nat, i in 1..k, g : set: i < k", "exists k : nat: exists i in 1..k: exists g : set: i < k"),
        ("forall f : real -> real, x > 0: f(x) < a", "forall f : real -> real: forall x > 0: f(x) < a"),
        ("forall k : nat: exists x : T, y : U: F", "forall k : nat: exists x : T: exists y : U: F"),
        ("forall k : nat: F", "forall k in real: integer(k) and 0 <= k implies F"),
        ("forall g: g subset A", "forall g : set: g subset A"),
        ("exists g subset A: F", "exists g : set: g subset A and F"),
        ("(a, b)[2] = first((c, a))", "b = c"),
        ("a in {b, c}", "a = b or a = c"),
        ("A in {g : set : D(g) > a}", "D(A) > a"),
        ("A in {g : D(g) > a}", "D(A) > a"),
        ("a in {D(g) : g in H}", "exists g in H: a = D(g)"),
        ("H = {}", "forall g : set: g in H iff false"),
        ("(if F then a else b + 1) < c", "if F then a else b + 1 < c"),
        ("w = (x -> 2*x)", "w = fun(x in real : 2*x)"),
        ("((x, y) -> x - y)(a, b) = w[c]", "a - b = w(c)"),
        ("w in (nat -> int)", "forall k : nat: integer(w(k))"),
        ("not .5 < a and forall _x in A: F", "not 0.5 < a and forall x in A: F"),
        ("if F then G and K", "F implies G and K"),
        ("F -> G", "F implies G"),
        ("Pr[S meets A] = E(freq(S, A))", "Pr[R ~ D^m](R meets A) = E[R ~ D^m](freq(R, A))"),
        ("Pr[p ~ D](p in A) = 0", "D(A) = 0"),
        ("q in real * nat", "q[2] in nat"),
        (
            "q in box(S)",
            "(exists p in S: p[1] <= q[1]) and (exists p in S: p[1] >= q[1])"
            " and (exists p in S: p[2] <= q[2]) and (exists p in S: p[2] >= q[2])",
        ),
    ],
)
def test_same_meaning(text, plainer):
    assert formula(text) is formula(plainer)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("0.1 + 1e-9 < 25e2", "1/10 + 1/1000000000 < 2500"),
        ("Pr(S meets A) <= |H|", "Pr[S ~ D^m](exists p : real^2: p in S and p in A) <= |H|"),
    ],
)
def test_printed(text, printed):
    assert show(formula(text)) == printed


def test_sums_and_sequences_are_the_kernels_operators():
    total, entry = formula("sum(g in H : D(g)) = [i^2 for i in 1..n][1]").args
    assert total.op == "sum" and total.args[0].data == "H"
    assert entry.op == "at" and entry.args[0].op == "tabulate" and entry.args[0].args[0].data == "n"


def test_pr_binds_the_sample_inside_a_let():
    closed = formula("Pr(error > a) = Pr(far(A))", "let error = D(box(S) xor A)  let far(g) = freq(S, g) > error")
    assert "S" not in {name.data for name in closed.free}


def test_an_argument_is_evaluated_outside_the_pr_in_the_body():
    lets = "let missed(g) = Pr(S misses g)"
    assert formula("missed(box(S)) = 0", lets) is formula("Pr[R ~ D^m](R misses box(S)) = 0")
    assert formula("missed(box(S)) = 0", lets) is not formula("Pr(S misses box(S)) = 0")


def test_a_bound_name_does_not_capture_one_in_a_let():
    assert formula("forall a in real: above(a)", "let above(x) = x > a") is formula("forall y in real: y > a")


def test_a_let_takes_each_type_that_fits():
    lets = "let same(x, y) = x = y  let hull(g) = box(g)"
    assert formula("same(a, b) and same(hull(S inter A), B)", lets) is formula("a = b and box(S inter A) = B")


def test_a_users_name_hides_the_librarys_from_then_on():
    lets = "let before(x) = min(x, e)  let e = a  let min(x, y) = x + y"
    assert formula("before(b) = min(e, b)", lets) is formula("min(b, exp(1)) = a + b")


@pytest.mark.parametrize("part", ["S", "S inter A", "A inter S", "S minus A", "{p in S : p[1] > 0}", "positives"])
def test_box_takes_any_part_of_the_sample(part):
    assert formula(f"q in box({part})", "let positives = S inter A").op == "and"


def test_a_definition_is_generic_in_its_type_variables():
    text = """define empty(A : set of T) = not exists x : T: x in A
        theorem t fix c : set fix N : set of real show empty(c) and empty(N)"""
    of_points, of_numbers = read_text(text).theorems[0].claim.formula.args
    assert [side.args[0].args[0].data for side in (of_points, of_numbers)] == [types.POINT, types.REAL]


@pytest.mark.parametrize("rest", ["G assume last: K", "exists y: y < a assume K", "q in {p : G} assume K"])
def test_a_comma_with_no_colon_after_it_ends_a_quantifiers_body(rest):
    outline = read_text(f"{HEADER} assume forall x: x < a, {rest} show F").theorems[0]
    assert len(outline.assumptions) == 3
    assert outline.assumptions[0].formula is formula("forall x: x < a")


def test_an_empty_argument_takes_the_type_that_fits():
    assert formula("positive({})", "let positive(N) = forall x in N: x > 0") is formula(
        "forall x in {y in real : false}: x > 0"
    )


def test_a_claim_takes_undeclared_names_as_real():
    outline = read_claim("x^n <= e", ["0 < x, x < y"], ["n"])
    x, y, n = (variable(name, types.REAL) for name in "xyn")
    assert outline.fixed == (x, y, n)
    assert outline.declared == (make("int", n),)
    assert [claim.formula for claim in outline.assumptions] == [make("lt", number(0), x), make("lt", x, y)]
    assert outline.claim.formula is make("le", make("pow", x, n), make("exp", number(1)))


def test_a_mean_keeps_its_binder_as_the_axioms_do():
    mean, _ = formula("E[x ~ P](w(x)) = 0", "fix P : distribution on real").args
    assert mean.args[1].op == "lambda"
