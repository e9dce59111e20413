"""Bad input gets its place, its cause and, where there is one, the rewrite. `@` marks the place."""

import pytest

from pacproof.errors import InputError
from pacproof.language import limits
from pacproof.language.reading import read_claim, read_file, read_text

HEADER = "theorem t\n fix eps : real fix m : nat fix D : distribution on real^2 draw S ~ D^m fix c : set\n"


def assert_refused(read, marked, cause):
    before = marked[: marked.index("@")]
    with pytest.raises(InputError) as caught:
        read(marked.replace("@", ""))
    assert cause in caught.value.cause
    assert caught.value.position[1:] == (before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("@log(1/x) < x", "Write `ln(1/x)` for base e, or `log2(1/x)`"),
        (r"@\log{x} < x", "which base"),
        ("@m(1 - eps) < 1", "`m*(1 - eps)`"),
        ("@(1 - x)(1 + x) <= 1", "`(1 - x)*(1 + x)`"),
        ("1/2@m < 1", "write `1/(2*m)` or `(1/2)*m`"),
        ("m > 4/ε @ln(4/δ)", "write `4/(ε*ln(4/δ))` or `(4/ε)*ln(4/δ)`"),
        ("2@eps^2 < 1", "`2*eps^2`"),
        ("(2@x^) < 1", "an operator is missing"),
        ("exp(-@εm) < 1", "`ε*m`"),
        ("x < @0,05", "`0.05`"),
        ("x < @1,000", "`1000` for thousands"),
        ("max(x, @0,05) > 0", "`0.05`"),
        ("@min(x, 0,5) > 0", "`0.5`"),
        ("@(1 - 0,5)^m > 0", "`0.5`"),
        ("@ln x < x", "`ln(x)`"),
        (r"@\ln x/2 < x", "needs brackets"),
        (r"@\ln x^2 < x", "needs brackets"),
        ("@√x·y < x", "needs brackets"),
        ("x < @1 000", "write `1000`"),
        ("@np.log(x) < x", "which base"),
        ("@epx(x) > 0", "did you mean `exp`?"),
        ("x < 5@%", "0.05"),
        ("x < @¾", "U+00BE"),
        ("x @=< 1", "write `<=`"),
        ("x in [0@, 1]", "{x : a <= x <= b}"),
        ("@sqr(x) > 0", "did you mean `sqrt`?"),
        ("@np.exp(x) > 0", "did you mean `exp`?"),
        (r"@\epsilom > 0", r"did you mean `\epsilon`?"),
        (r"@\frac{1} > 0", "two groups"),
        ("@exp(x, y) > 0", "takes 1 argument"),
        ("exp@(x > 0", "never closed"),
        ("x@) > 0", "closes no bracket"),
        ("@x + 1", "a formula is needed"),
        ("x <@", "found the end of the text"),
        ("x > 0, @y > 0", "join its parts with `and`"),
        ("forall x in real, x = x@", "a colon must come"),
    ],
)
def test_claims(marked, cause):
    assert_refused(read_claim, marked, cause)


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("show @epsilon > 0", "did you mean `eps`?"),
        ("show @delta > 0", "introduce it with `fix`, `let` or `draw`"),
        ("show @m(1 - eps) > 0", "`m*(1 - eps)`"),
        ("show @P(S meets c) > 0", "`Pr(...)`"),
        ("show Pr(@c) > 0", "is a set of points, but a formula is needed"),
        ("show @c < eps", "its mass is D(...)"),
        ("show D(c @- c) = 0", "write `minus`"),
        ("show c @in c", "write `subset`"),
        ("show @|S| = m", "`length(S)`"),
        ("show D({p : p[@3] > 0}) = 0", "coordinates 1 to 2"),
        ("show D({p : p[@0] > 0}) = 0", "coordinates 1 to 2"),
        ("show D(box(@c)) = 0", "a part of the sample"),
        ("show D(box(@S union c)) = 0", "a part of the sample"),
        ("show D(box(@{p : exists q in S: p[1] < q[1]})) = 0", "a part of the sample"),
        ("let hull(g) = box(g) show hull(S inter c) = @hull(c)", "a part of the sample"),
        ("let f(x) = x + 1 show @f(c) > 0", "(in `f`, <text>:3:12)"),
        ("let f(x) = x + 1 show @f(1, 2) > 0", "`f(x)` takes 1 argument"),
        ("let f(x) = @f(x) show true", "there is no function `f`"),
        ("let unused(x) = x + @later let later = 1 show true", "unknown name"),
        ("let f(x, @x) = x show true", "two parameters"),
        ("let @eps = 1 show true", "already in scope"),
        ("fix @S : real show true", "already in scope"),
        ("fix @x show true", "needs a type"),
        ("fix x : @rael show true", "did you mean `real`?"),
        ("fix @p in S show true", "before the sample is drawn"),
        ("draw @S ~ D^m show true", "already in scope"),
        ("@asume eps > 0 show true", "did you mean `assume`?"),
        ("assume\n@show eps > 0", "something is missing before `show`"),
        ("assume @0 < eps, m < 1 show true", "`0 < eps < 1, 0 < m < 1` or `0 < eps and m < 1`"),
        ("assume @eps, m > 0 show true", "`eps > 0, m > 0`"),
        ("fix n @nat show true", "`fix x, y : real`"),
        ("fix n : @float show true", "unknown type"),
        ("show true proof obtain t @such that t > 0 qed", "`obtain t with FORMULA`"),
        ("show for @all p in c: true", "write `forall`"),
        ("show exists p in (c) @p[1] > 0", "a colon must come"),
        ("show Pr(S meets c @| m > 0) = 1", "`Pr(F given G)`"),
        ("@// a note.\nshow true", "a comment starts with `#`"),
        ("@proof qed", "needs its claim"),
        ("show true @assume eps > 0", "must come before `show`"),
        ("show true @have true", "between `proof` and `qed`"),
        ("show S @meet c", "did you mean `meets`?"),
        ("show true expect @refuded", "did you mean `refuted`?"),
        ("show true proof obtain @eps with true qed", "already in scope"),
        ("show true proof case true obtain t with t = 1 end case @t > 0 end qed", "unknown name"),
        ("show true proof case true end @have true qed", "cases come last"),
        ("show true proof case true @qed", "close it with `end`"),
        ("show true proof have true@", "`qed`"),
        ("show true proof take any @x qed", "no `forall` left"),
        ("show forall x in c: true proof take any @x : real qed", "but a point is needed"),
        ("show true proof have true by t(x = 1, @x = 2) qed", "two values"),
        ("show true theorem @t show true", "already a theorem"),
        ("show true define f(x) = @y", "unknown name"),
    ],
)
def test_theorems(marked, cause):
    assert_refused(read_text, HEADER + marked, cause)


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("@# nothing yet\n", "there is no theorem"),
        ("@fix x : real", "belongs inside a theorem"),
        ("theorem t show @Pr(true) = 1", "draw S ~ D^m"),
        ("theorem t fix D : distribution show D(@{x : x < 1}) = 1", "a set of points is needed"),
    ],
)
def test_files(marked, cause):
    assert_refused(read_text, marked, cause)


@pytest.mark.parametrize(("encoding", "place"), [("latin-1", (2, 4)), ("utf-16", (1, 1))])
def test_a_file_that_is_not_utf8(tmp_path, encoding, place):
    (tmp_path / "a.pac").write_bytes("theorem t\n# Gö show true".encode(encoding))
    with pytest.raises(InputError, match="save it with the encoding UTF-8") as caught:
        read_file(tmp_path / "a.pac")
    assert caught.value.position[1:] == place


@pytest.mark.parametrize("name", ["missing.pac", ".", "a\0b"])
def test_a_file_that_cannot_be_read(tmp_path, name):
    with pytest.raises(InputError, match="cannot read the file"):
        read_file(tmp_path / name)


def doubling(step):
    lets = "".join(f"let f{n + 1}(x) = {step.replace('f', f'f{n}')} " for n in range(40))
    return f"let f0(x) = x + 1 {lets} show f40(eps) > 0"


PAST_A_LIMIT = {
    "brackets": "show " + "(" * 30_000 + "eps" + ")" * 30_000 + " > 0",
    "signs": "show " + "-" * 3_000 + "eps > 0",
    "cases": "show true proof " + "case true " * 500 + "end " * 500 + "qed",
    "terms": "show " + "eps + " * 1_000 + "1 > 0",
    "exponent": "show 1e999999999 > 0",
    "digits": f"show {'9' * (limits.MAX_DIGITS + 1)} > 0",
    "superscript": f"show 2{'⁹' * 5_000} > 0",
    "height": doubling("f(f(x))"),
    "size": doubling("f(x + 1) * f(2*x)"),
    "definitions": "let f0(x) = x " + "".join(f"let f{n + 1}(x) = f{n}(x) " for n in range(400)) + "show f400(1) > 0",
    "sets": "let A0 = {x in real : x > 0} "
    + "".join(f"let A{n + 1} = {{x : x + 1 in A{n} or 2*x in A{n}}} " for n in range(40))
    + "show true",
    "types": "let A0 = real "
    + "".join(f"let A{n + 1} = {{f : A{n} -> A{n} : true}} " for n in range(40))
    + "show true",
    "factors": "fix x : " + "real * " * 8_000 + "real show true",
    "names": "fix " + "".join(f"x{n}, " for n in range(300)) + "x : real show true",
    "guesses": "show " + "forall x: " * 40 + "x subset 1",
    "length": "#" * limits.MAX_FILE_BYTES,
}


@pytest.mark.parametrize("kind", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(kind, monkeypatch):
    monkeypatch.setattr("pacproof.language.scope.MAX_WORK", 10_000)
    with pytest.raises(InputError, match="limit"):
        read_text(HEADER + PAST_A_LIMIT[kind])


def test_input_at_the_limits_is_read():
    nested = "(" * limits.MAX_BRACKETS + "x" + ")" * limits.MAX_BRACKETS
    assert read_claim(f"{nested} < {'9' * limits.MAX_DIGITS}e-{limits.MAX_EXPONENT} + 9^9^9^9").claim.formula.op == "lt"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x1b[32mtheorem\x1b[0m t show 1 < 2", "colour code"),
        ("theorem t show 1 < 2".encode("utf-16-le"), "UTF-16"),
    ],
)
def test_what_another_program_did_to_a_file_is_named(data, cause, tmp_path):
    (path := tmp_path / "saved.pac").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_file(path)


@pytest.mark.parametrize(
    ("marked", "rewrite"),
    [
        ("fix eps, delta in @(0, 1) show eps < 1", "{x : real : 0 < x < 1}"),
        ("fix b > 0 show forall eps in @(0, b): eps < b", "{x : real : 0 < x < b}"),
        ("fix @0 < eps < 1 show eps < 1", "{y : real : 0 < y < 1}"),
        ("show forall @0 < eps, delta < 1: eps < 1", "{y : real : 0 < y < 1}"),
    ],
)
def test_a_name_between_two_bounds_gets_a_range_that_reads(marked, rewrite):
    assert_refused(read_text, f"theorem t {marked}", rewrite)
    assert read_text(f"theorem t fix b > 0 fix eps, delta in {rewrite} show eps > 0").theorems
