"""Draws, binders, recursion and vectors: each form against a plainer way to say the same."""

from pathlib import Path

import pytest

from pacproof.checking.statements import statement
from pacproof.kernel.definedness import conditions
from pacproof.language.reading import read_claim, read_text
from pacproof.notation.printing import show
from tests.language.test_mistakes import assert_refused

HEADER = """theorem t
  fix a, b : real  fix m, n, d : nat  fix D : distribution  draw S ~ D^m, V ~ D^n
  fix A : set  fix f : point -> real  fix y : real -> real  fix F, G : bool  fix q : point
  fix u, v : real^d  fix x : real -> real^d  fix W : finite set of real^d  fix z : real^2
"""
TWO = "fix k : nat  fix r : real^k"


def formula(text, lets=""):
    return read_text(f"{HEADER} {lets} show {text}").theorems[0].claim.formula


def stated(text):
    return show(statement(read_text(text).theorems[-1]))


@pytest.mark.parametrize(
    ("text", "plainer"),
    [
        ("Pr(S = V) > 0", "Pr[R ~ D^m, Q ~ D^n](R = Q) > 0"),
        ("Pr[V](S = V) > 0", "Pr[Q ~ D^n](S = Q) > 0"),
        ("Pr[V, S](S = V) > 0", "Pr[Q ~ D^n, R ~ D^m](R = Q) > 0"),
        ("Pr[V, p ~ D](p in V) > 0", "Pr[Q ~ D^n, p ~ D](p in Q) > 0"),
        ("Pr[V](E(f(V[1])) > 0) > 0", "Pr[Q ~ D^n](E(f(V[1])) > 0) > 0"),
        ("Pr(F or q in S given G or F) > 0", "Pr((G or F) and (F or q in S))/Pr(G or F) > 0"),
        ("Pr(forall p in S: F given G) > 0", "Pr(G and (forall p in S: F))/Pr(G) > 0"),
        ("E[a given q in S] > 0", "E(if q in S then a else 0)/Pr(q in S) > 0"),
        ("Var[p ~ D](f(p)) > 0", "E[p ~ D]((f(p) - E[p ~ D](f(p)))^2) > 0"),
        ("Var[V](a given q in V) > 0", "E[V]((a - E[V](a given q in V))^2 given q in V) > 0"),
        ("sum(i, j in 1..m : i - j) > 0", "sum(i in 1..m : sum(j in 1..m : i - j)) > 0"),
        ("max(p in S : f(p)) > 0", "max(p in {p : p in S} : f(p)) > 0"),
        ("mean(p in S inter A : f(p)) > 0", "sum(p in S inter A : f(p))/|S inter A| > 0"),
        ("mean(S in S : f(S)) > 0", "mean(p in S : f(p)) > 0"),
        ("forall p in A, c : real: f(p) > c", "forall p in A: forall c : real: f(p) > c"),
        ("hits(S, A) > 0", "|{i in 1..length(S) : S[i] in A}| > 0"),
        ("F != (a < b)", "not (F iff a < b)"),
        ("(q, a) in A * (1..m)", "q in A and a in 1..m"),
        ("log(a, b) = log10(a)", "ln(a)/ln(b) = ln(a)/ln(10)"),
        (r"\log_{b + 1}(a) = \log_{10}(a)", "log(a, b + 1) = log10(a)"),
        (r"\log_b(a) = \log_{b} a + \log_3 a", "log(a, b) = log(a, b) + log(a, 3)"),
        ("u - a*v/b = -u", "fun(i in real : u(i) - a*v(i)/b) = fun(i in real : -u(i))"),
        ("norm(u)^2 > 0", "dot(u, u) > 0"),
        ("u = 0 and 0 != v", "u = (i -> 0) and (i -> 0) != v"),
        ("W = {0} and {0, u} subset W", "W = {i -> 0} and {i -> 0, u} subset W"),
        ("sum(w in W : w) = u", "fun(i in real : sum(w in W : w(i))) = u"),
        ("2*z - z = 0", "(2*z[1] - z[1], 2*z[2] - z[2]) = (0, 0)"),
        ("norm(z) = dot(z, (a, b))", "sqrt(z[1]*z[1] + z[2]*z[2]) = z[1]*a + z[2]*b"),
        ("bounded(w -> dot(w, u))", "bounded(fun(w in real^d : dot(w, u)))"),
    ],
)
def test_a_form_means_what_it_says(text, plainer):
    assert formula(text) is formula(plainer)


@pytest.mark.parametrize(
    ("lets", "text", "plainer"),
    [
        ("let g = f(V[1]) + f(S[1])", "E[V](g) > 0", "E[Q ~ D^n](f(Q[1]) + f(S[1])) > 0"),
        ("let g = f(S[1])", "E[S ~ D^m, V ~ D^m](g) > 0", "E[R ~ D^m, Q ~ D^m](f(S[1])) > 0"),
        ("let w(0) = a, w(t + 1) = w(t)*t", "w(n) > 0", "iterate(n, a, (t, w) -> w*t) > 0"),
        ("let w(0) = a, w(a + 1) = w(a)*a", "w(n) > 0", "iterate(n, a, (t, w) -> w*t) > 0"),
        ("let w(0) = 1, w(t + 1) = 2*w(t)", "y = w", "y = (s -> iterate(s, 1, (t, w) -> 2*w))"),
        ("let w(0, i) = i, w(t + 1, j) = w(t, j)*j", "w(n, a) > 0", "iterate(n, a, (t, w) -> w*a) > 0"),
        (
            "let w(0, i) = i, w(t + 1, i) = w(t, i + 1)",
            "w(n, a) > 0",
            "iterate(n, i -> i, (t, w) -> i -> w(i + 1))(a) > 0",
        ),
        ("let w(0) = 0, w(t + 1) = w(t) + x(t)", "w(n) = u", "iterate(n, 0, (t, w) -> w + x(t)) = u"),
        ("let w(0) = 0, w(t + 1) = w(t) + z", "w(n) = z", "iterate(n, (0, 0), (t, w) -> w + z) = z"),
        ("let w(0) = {}, w(t + 1) = w(t) union {t}", "a in w(n)", "a in iterate(n, {}, (t, w) -> w union {t})"),
        ("let w(0) = S, w(t + 1) = w(t) inter A", "q in w(n)", "q in iterate(n, {p : p in S}, (t, w) -> w inter A)"),
        # A mean in the second clause binds the draws inside w(t), if that has any.
        ("let w(0) = a, w(t + 1) = E[V](w(t)*f(V[1]))", "w(n) > 0", "iterate(n, a, (t, w) -> E[V](w*f(V[1]))) > 0"),
        ("let w(0) = 1, w(t + 1) = w(t)*f(S[t])", "w(n) > 0", "iterate(n, 1, (t, w) -> w*f(S[t])) > 0"),
        (
            "let w(0) = f(S[1]), w(t + 1) = w(t) - E[S](w(t))",
            "w(n) > 0",
            "iterate(n, fun(R in sample : f(R[1])), (t, w) -> R -> w(R) - E[Q ~ D^m](w(Q)))(S) > 0",
        ),
        ("let g(w) = dot(w, u)", "g(0) = g(v)", "dot(0, u) = dot(v, u)"),
        ("let g(w) = norm(w)  fix h : real^d -> real", "h in {h, g}", "h in {h, fun(w in real^d : norm(w))}"),
        ("let mean = a  let given = b  let Var(s) = s", "Pr(mean > given given Var(F)) > 0", "Pr(a > b given F) > 0"),
        ("let norm(w) = w[1]  let max(s) = s", "max(norm(z)) > 0", "z[1] > 0"),
        ("let signs = {-1, 1}", "forall s : signs: s > 0", "forall s in {-1, 1}: s > 0"),
    ],
)
def test_with_names(lets, text, plainer):
    assert formula(text, lets) is formula(plainer, lets if "fix" in lets else "")


@pytest.mark.parametrize(
    ("lets", "text", "printed"),
    [
        ("", "norm(u) = norm(r)", "norm[d](u) = norm[k](r)"),
        ("let g(w) = norm(2*w)", "g(u) = g(r)", "norm[d](2*u) = norm[k](2*r)"),
        ("fix p : real^d * real^k", "norm(first(p)) = norm(second(p))", "norm[d](first(p)) = norm[k](second(p))"),
        ("fix g : real^k -> real^d", "norm(g(r)) = norm(r)", "norm[d](g(r)) = norm[k](r)"),
        ("fix R : sequence of real^k", "norm(R[1]) = norm(u)", "norm[k](R[1]) = norm[d](u)"),
        (
            "let g(w) = sum(j in 1..k : w[j]*x(j))",
            "norm(g(r)) = norm(r)",
            "norm[d](sum(i in 1..k: r[i]*x(i))) = norm[k](r)",
        ),
        (
            "let w(0) = 0, w(t + 1) = (1 + norm(w(t)))*r",
            "norm(w(n)) = norm(u)",
            "norm[k](iterate(n, 0, (t, w) -> (1 + norm[k](w))*r)) = norm[d](u)",
        ),
        ("fix p in {s*r : s > 0}  fix s in W union {u}", "norm(p) = norm(s)", "norm[k](p) = norm[d](s)"),
        ("fix p in {s in real^k : exists w in W: w = u}", "norm(p) = norm(u)", "norm[k](p) = norm[d](u)"),
    ],
)
def test_each_vector_keeps_its_dimension(lets, text, printed):
    assert show(formula(text, f"{TWO} {lets}")) == printed


def test_a_dimension_goes_through_a_define():
    assert stated("""define ball(n) = {w in real^n : norm(w) <= 1}
        theorem t fix d, k : nat fix u in ball(d) fix v in ball(k) show norm(u) = norm(v)""").endswith(
        "norm[d](u) = norm[k](v)"
    )


@pytest.mark.parametrize(
    ("header", "claim", "ending"),
    [
        ("fix D : distribution on real^d draw p ~ D", "norm(p) > 0", "(forall u in real^d: 0 < norm(u))"),
        ("fix D : distribution on real^d", "exists p: p = 0 and D({p}) > 0", "(exists u in real^d: u = 0 and 0 < D("),
        ("fix A : set fix D : distribution on real^d", "forall p in A: p[1] > 0", "(forall u in A: 0 < u[1])"),
        ("fix D : distribution on (real^d * bool) draw p ~ D", "second(p)", "first(p) in real^d implies second(p))"),
        ("fix D : distribution on real^d draw S ~ D^2", "S[1] = 0", "(forall x in 1..2: S[x] in real^d) implies"),
        ("fix D : distribution on {p in real^d : p[1] > 0}", "forall p : point: p = 0", "(forall u in real^d: u = 0)"),
        ("draw s ~ signs", "s > 0", "(forall x : real: x = -1 or x = 1 implies 0 < x)"),
        ("fix u : real^d fix F : set of vector draw g ~ weighted(h in F : norm(u))", "g = u", "forall v in F: v = u"),
    ],
)
def test_what_points_and_draws_range_over(header, claim, ending):
    assert ending in stated(f"theorem t fix d : nat {header} show {claim}")


def test_a_name_for_a_dimension_does_not_become_a_variable():
    text = "theorem t fix n : nat let d = 2*n fix D : distribution on real^d fix A : set show A = A"
    assert {name.data for name in statement(read_text(text).theorems[0]).free} == {"n", "D", "A"}


def test_a_set_of_numbers_is_not_taken_for_one_of_points():
    text = "theorem t fix D : distribution on real^2 show |{x : %s}| = 1"
    assert all("|{x : " in stated(text % condition) for condition in ("2*x = 0", "x = 0", "x + x = x"))
    assert all("|{p : " in stated(text % condition) for condition in ("norm(2*x) = 0", "x = x", "2*x = (0, 0)"))


def test_a_name_that_is_taken_has_the_dimension_of_the_goal():
    proof = "show forall j : nat, s in real^j, w in W: true proof take any j, s, w have norm(s) = norm(w) qed"
    taken, step = read_text(f"{HEADER} {TWO} {proof}").theorems[0].proof.steps
    assert show(step.links[0].formula) == "norm[j](s) = norm[d](w)"
    assert [show(claim.formula) for claim in taken.supposed] == ["s in real^j"]


def test_a_recursion_is_defined_at_the_earlier_steps_only():
    needs = conditions(formula("w(n, a) > 0", "let w(0, i) = 1, w(t + 1, i) = ln(w(t, i)*i)"))
    assert [show(condition.formula) for condition in needs] == [
        "forall x : real: integer(x) and 0 <= x and x < n implies 0 < iterate(x, 1, (t, w) -> ln(w*a))*a",
        "integer(n) and 0 <= n",
    ]


@pytest.mark.parametrize(
    ("chain", "links"),
    [
        ("forall i in 1..m: a <= i < b", ["forall i in 1..m: a <= i", "forall i in 1..m: i < b"]),
        ("F implies a = b >= 1", ["F implies a = b", "F implies b >= 1"]),
        ("forall i: F implies a < i < b", ["forall i: F implies a < i", "forall i: F implies i < b"]),
        ("exists i: a < i < b", ["exists i: a < i < b"]),
        ("forall i: a < i < b implies F", ["forall i: a < i < b implies F"]),
        ("forall i: a < i < b and F", ["forall i: a < i < b and F"]),
    ],
)
def test_each_link_of_a_chain_is_a_claim(chain, links):
    (step,) = read_text(f"{HEADER} show true proof have {chain} qed").theorems[0].proof.steps
    assert [(link.text, link.formula) for link in step.links] == [(link, formula(link)) for link in links]


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        (f"{TWO} show @u + r = 0", "mixes vectors of real^d and real^k"),
        (f"{TWO} show @u = r", "mixes vectors"),
        (f"{TWO} show @r in W", "mixes vectors"),
        (f"{TWO} show @dot(u, r) > 0", "mixes vectors"),
        ("show forall j : nat, w in real^j: @u = w", "real^d and real^j"),
        (f"{TWO} let w(0) = u, w(t + 1) = r show @w(1) = u", "two dimensions"),
        ("show u*@v = u", "`dot(u, v)`"),
        ("show u + @1 = u", "a vector of the same space"),
        ("show @u > 0", "is a vector of real^d, but a number is needed here; its length is `norm(...)`"),
        ("show norm(@y) > 0", "give it the type `real^d`"),
        ("show Var(@x(f(S[1]))) > 0", "is a vector"),
        ("show max(w in W : @w) = u", "is a vector"),
        ("show Pr[@a](F) > 0", "no draw of the theorem"),
        ("show Pr[V, @V](F) > 0", "drawn twice"),
        ("show Pr[@p ~ empirical(V), V](F) > 0", "may not mention one"),
        ("let Q = empirical(V) show Pr[V, @p ~ Q](F) > 0", "may not mention one"),
        ("show Pr[s ~ signs, @c ~ bernoulli(s)](F) > 0", "may not mention one"),
        ("draw p ~ @empirical(S) show F", "may not mention one"),
        ("show Pr(F @| G) > 0", "`Pr(F given G)`"),
        ("show ln(@a given F) > 0", "`given` belongs in"),
        ("show F @given G", "directly inside"),
        ("let sum = 1 show @sum(i in 1..m : i) > 0", "your own `sum` hides"),
        ("let w(@0) = 1 let w(t + 1) = 2 show F", "both its clauses in one statement"),
        ("let w(@1) = 1, w(t + 1) = 2 show F", "starts at 0"),
        ("let w(0) = 1, w(@t) = 2 show F", "for the next step"),
        ("let w(0) = 1, w(t + 1) = w(@t - 1) show F", "may use `w(t)`"),
        ("let w(0) = 1, w(t + 1) = sum(t in 1..2 : w(@t)) show F", "may use `w(t)`"),
        ("let w(0, i, j) = 1, w(t + 1, i, @i) = 2 show F", "two parameters"),
        ("let w(0) = 1, @g(t + 1) = 2 show F", "a statement of its own"),
        ("let w(0) = F, w(t + 1) = 2 show @w(1)", "a formula is needed"),
        (r"show \log_@(a) > 0", "a base is missing"),
        ("fix P : distribution on T * bool draw R ~ @P^m show F", "`distribution on (T * bool)`"),
        ("fix P : distribution on T * bool draw R ~ @P show F", "`distribution on (T * bool)`"),
        ("fix P : distribution on real^d * bool show P(@{}) = 0", "`distribution on (real^d * bool)`"),
    ],
)
def test_mistakes(marked, cause):
    assert_refused(read_text, HEADER + marked, cause)


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("show forall g: @g(1/2) = 0", "a point, not a function"),
        ("fix k : nat fix g : real^k -> real show forall @w: g(w) = 0", "the dimension of `w` is not clear"),
    ],
)
def test_a_name_is_not_taken_for_a_point_where_that_is_doubtful(marked, cause):
    assert_refused(read_text, f"theorem t fix d : nat fix D : distribution on real^d {marked}", cause)


def test_in_a_lone_claim_the_new_words_are_names_too():
    assert {name.data for name in read_claim("signs + kl + given > mean").fixed} == {"signs", "kl", "given", "mean"}


def test_a_second_course_is_read_with_only_its_own_variables():
    theorems = read_text(Path(__file__).with_name("second_course.txt").read_text(encoding="utf-8")).theorems
    assert len(theorems) > 26 and all(statement(theorem).free <= {*theorem.fixed} for theorem in theorems)
