"""What the teacher may ask for: no forbidden lemma, steps, and a budget."""

import pacproof
from pacproof.grading.homework import Homework, Terms
from pacproof.grading.marking import Marking
from pacproof.grading.submissions import Submission
from tests.grading.classes import PROVED, SQUARE, column, write

UNION = "theorem three fix D : distribution fix A, B, C : set show D(A union B union C) <= D(A) + D(B) + D(C)\n"
STEP = "have D(A union B union C) <= D(A union B) + D(C)"
BY_HAND = f"{UNION}proof {STEP} qed\n"
TWO = "fix D : distribution fix A, B : set show D(A union B) <= D(A) + D(B)\n"
MARKOV = """theorem tail fix D : distribution fix f : point -> real fix a : real
  assume a > 0, forall x: 0 <= f(x) <= 1 show a*Pr[x ~ D](f(x) >= a) <= E[x ~ D](f(x))
"""
MISS = "theorem none fix m : nat fix D : distribution draw S ~ D^m fix A : set show Pr(S misses A) <= (1 - D(A))^m\n"
HEAVY = """ fix eps, delta : real fix m : nat fix D : distribution draw S ~ D^m fix A : set
  assume 0 < eps < 1, 0 < delta < 1, D(A) >= eps, m >= ln(1/delta)/eps show Pr(S meets A) >= 1 - delta
"""
BY_STEPS = "proof have Pr(S misses A) <= (1 - eps)^m <= exp(-eps*m) <= delta qed\n"


def citing(lemma):
    return f"theorem found {HEAVY} proof have Pr(S meets A) >= 1 - delta by {lemma} qed\n"


def graded(root, homework, files, certified=(), **terms):
    write(root, {"hw.pac": homework})
    write(root / "class", files)
    for name in certified:
        pacproof.certify(root / "class" / f"{name}.pac", out=root / "class" / f"{name}, certified")
    return pacproof.grade(root / "hw.pac", root / "class", jobs=1, **terms)


def test_a_forbidden_lemma_is_found_however_it_comes(tmp_path):
    restated = MARKOV.replace("tail", "mine").replace("a > 0", "a >= 0")
    by_hand = "proof have a*Pr[x ~ D](f(x) >= a) = E[x ~ D](if f(x) >= a then a else 0) <= E[x ~ D](f(x)) qed\n"
    hinted = f"{MARKOV}proof have a*Pr[x ~ D](f(x) >= a) <= E[x ~ D](f(x)) by {{}} qed\n"
    files = {
        "honest.pac": MARKOV + by_hand,
        "hint.pac": hinted.format("markov"),
        "search.pac": MARKOV,
        "own lemma.pac": restated + hinted.format("mine"),
        "own rule.pac": f"{restated} rule backward\n{MARKOV}",
        "own import/a.pac": f"import b {hinted.format('mine')}",
        "own import/b.pac": restated,
        "law.pac": MISS,
    }
    grades = graded(tmp_path, MARKOV + MISS, files, ["honest", "hint", "law"], forbid=["markov, miss"])
    words = {name: row["none" if name.startswith("law") else "tail"] for name, row in grades.students.items()}
    assert {name for name, word in words.items() if word != "forbidden"} == {"honest", "honest, certified"}
    assert words["honest"] == words["honest, certified"] == "proved"
    assert grades.forbidden == ["markov", "markov_strict", "miss"]
    assert "markov of rules/inequalities.pac" in grades.details["hint, certified"]["tail"]["reason"]


def test_a_hint_that_names_what_is_forbidden_counts_though_the_search_needs_none(tmp_path):
    files = {
        "hint.pac": f"{SQUARE}proof have x*x <= x*y by markov qed",
        "label.pac": f"{SQUARE}proof have markov: x*x <= x*y have x*x <= y*y by markov qed",
        "own name.pac": f"{PROVED.replace('square', 'markov')}{SQUARE}proof have x*x <= y*y by markov qed",
    }
    grades = graded(tmp_path, SQUARE, files, forbid="markov")
    assert column(grades, "square") == {"hint": "forbidden", "label": "proved", "own name": "proved"}


def test_an_import_that_brings_a_rule_is_no_step_and_a_joined_line_no_change(tmp_path):
    problem = """theorem strip fix m : nat fix D : distribution draw S ~ D^m fix c : set fix f : point -> real
      fix a : real assume 0 < a < 1, S subset S
      show Pr(D({p in c : forall q in S inter c: f(q) < f(p)}) > a) <= (1 - a)^m """
    answer = "import strips " + problem.replace("1, S", "1 and S")
    write(tmp_path, {"hw.pac": problem, "class/none.pac": answer, "class/empty.pac": f"{answer} proof qed"})
    homework = Homework(Terms(tmp_path / "hw.pac", (), True, True, 60, False))
    for path in (tmp_path / "class").iterdir():
        *_, mark = Marking(homework, {"strip": "unproved"}, Submission(path), "strip").marks("")
        assert mark.word == "bare"


def test_a_file_or_a_lemma_that_was_handed_out_can_be_forbidden(tmp_path):
    mine = f"lemma mine {HEAVY.replace('D(A) >= eps, m', 'm').replace('assume', 'assume D(A) >= eps,')}{BY_STEPS}"
    narrower = citing("{}").replace("D(A) >= eps", "D(A) > eps")
    files = {"restated.pac": mine + narrower.format("mine"), "honest.pac": narrower.partition("proof")[0] + BY_STEPS}
    files["imported.pac"] = f"import regions {narrower.format('heavy_region')}"
    files["through another.pac"] = f"import given {narrower.format('kept')}"
    files["handout.pac"] = f"import given {narrower.format('answer')}"
    kept = citing("heavy_region").replace("found", "kept").replace("0 < eps < 1", "0 < eps < 1, eps < 2")
    write(tmp_path, {"given.pac": f"import regions {kept} {files['honest.pac'].replace('found', 'answer')}"})
    grades = graded(tmp_path, f"import given {files['honest.pac']}", files, forbid=["regions.pac", "answer"])
    assert column(grades, "found") == {file[:-4]: "forbidden" for file in files} | {"honest": "proved"}


def test_a_theorem_of_the_library_can_be_set_with_no_imports(tmp_path):
    files = {
        "honest.pac": f"import regions theorem found {HEAVY}{BY_STEPS}",
        "own lemma.pac": f"lemma mine {HEAVY} proof have Pr(S misses A) <= exp(-eps*m) <= delta qed {citing('mine')}",
        "cites.pac": f"import regions {citing('heavy_region')}",
    }
    grades = graded(tmp_path, f"theorem found {HEAVY}", files, ["honest", "cites"], imports=False)
    assert column(grades, "found") == {
        "cites": "forbidden",
        "cites, certified": "forbidden",
        "honest": "proved",
        "honest, certified": "proved",
        "own lemma": "proved",
    }


def test_the_teacher_is_told_of_problems_that_are_no_problems(tmp_path):
    write(tmp_path, {"hw.pac": f"theorem two {TWO} theorem wrong fix x : real show x > 0"})
    warnings = pacproof.grade(tmp_path / "hw.pac", jobs=1).warnings
    assert "no proof at all" in warnings["two"][0] and "union_bound of regions.pac" in warnings["two"][1]
    assert warnings["wrong"][0].startswith("It is refuted as it is set")


def test_steps_can_be_required(tmp_path):
    lemma, cites = SQUARE.replace("theorem square", "lemma mine"), f"{SQUARE}proof have x*x <= y*y by mine qed"
    bare = {
        "none": SQUARE,
        "empty": f"{SQUARE}proof qed",
        "the claim": f"{SQUARE}proof have y*y >= x*x qed",
        "padding": f"{SQUARE}proof have true have 0 < 1 have x = x have x <= y qed",
        "a bare lemma": lemma + cites,
        "another theorem's steps": PROVED.replace("square", "other") + SQUARE,
    }
    worked = {"steps": PROVED, "steps in a lemma": PROVED.replace("theorem square", "lemma mine") + cites}
    files = {f"{name}.pac": text for name, text in (bare | worked).items()}
    grades = graded(tmp_path, PROVED, files, ["steps"], require_steps=True)
    assert column(grades, "square") == dict.fromkeys([*bare, "steps, certified"], "bare") | dict.fromkeys(
        worked, "proved"
    )


def test_a_slow_answer_costs_only_its_own_mark(tmp_path):
    endless = " ".join(f"have forall a, b : nat: b >= 1 implies a^2 != {4 * n + 2}*b^2" for n in range(300))
    files = {"a.pac": f"{SQUARE}proof {endless} qed\n{BY_HAND}", "b.pac": PROVED + BY_HAND}
    grades = graded(tmp_path, SQUARE + UNION, files, seconds=1.5)
    assert grades.students == {
        "a": {"square": "unproved", "three": "proved"},
        "b": dict.fromkeys(grades.problems, "proved"),
    }
    assert "budget of 1.5 s" in grades.details["a"]["square"]["reason"]


def test_a_submission_that_is_slow_to_read_costs_only_its_own_marks(tmp_path):
    long = "".join(f"lemma l{n} fix x : real show x + {n} > x\n" for n in range(20_000))
    files = {f"a/{n}.pac": f"#{n}\n{long}" for n in range(5)} | {"b.pac": PROVED}
    assert column(graded(tmp_path, SQUARE, files, seconds=1), "square") == {"a": "unreadable", "b": "proved"}
