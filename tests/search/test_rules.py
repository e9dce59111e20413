"""Lemmas as rules: the library's, which need no hint, and a user's own."""

import re
from pathlib import Path

import pytest

from pacproof.errors import InputError
from pacproof.language.reading import read_text
from tests.shortcuts import check_text, prove_theorem

LINES = (Path(__file__).parents[1] / "cases" / "one_liners.tsv").read_text(encoding="utf-8").splitlines()
TYPES = {
    "a b": "real",
    "n m": "nat",
    "p": "point",
    "A A2": "finite set",
    "B C": "set",
    "H": "finite class",
    "K": "class",
    "F": "real -> set",
    "f g": "point -> real",
    "u": "real -> real",
    "w": "real -> point -> real",
    "k": "point -> point -> real",
    "Q": "distribution",
}


def theorem(assumption, claim):
    words = set(re.findall(r"\w+", f"{assumption} {claim}"))
    words |= {"m"} if "S" in words else set()
    fixed = [f"fix {name} : {type_}" for names, type_ in TYPES.items() for name in names.split() if name in words]
    draw = "draw S ~ D^m" * ("S" in words)
    return f"theorem t fix D : distribution {' '.join(fixed)} {draw} assume {assumption} show {claim}"


@pytest.mark.parametrize(
    ("name", "assumption", "claim"), [line.split("\t") for line in LINES[1:]], ids=lambda x: x[:24]
)
def test_one_use_of_a_rule_needs_no_hint(name, assumption, claim):
    assert prove_theorem(read_text(theorem(assumption, claim), name).theorems[0])


def test_a_denied_comparison_of_means_is_taken_through_every_move():
    claim = "not E[x ~ D](f(x)) + 1 <= E[x ~ D](g(x)) + 1"
    assert check_text(theorem("bounded(f) and bounded(g)", claim)).theorems[0].verdict == "refuted"


# The second theorem is beyond the search unless it may use the first.
TAIL_SUM = """
lemma tails
  fix D : distribution   fix f : point -> real   fix n : nat
  assume forall x : point: f(x) in 0..n
  show sum(i in 1..n: Pr[x ~ D](f(x) >= i)) = E[x ~ D](f(x))
  {mark}
proof
  have forall x : point: sum(i in 1..n: if f(x) >= i then 1 else 0) = |{{i in 1..n : f(x) >= i}}| = |1..f(x)| = f(x)
qed

theorem use
  fix Q : distribution   fix g : point -> real   fix k : nat
  assume forall y : point: g(y) in 0..k
  show sum(j in 1..k: Pr[y ~ Q](j <= g(y))) = E[y ~ Q](g(y))
"""


def verdicts(text):
    return [result.verdict for result in check_text(text).theorems]


@pytest.mark.parametrize(
    "mark", ["rule", "rule backward", "rule rewrite", "rule cost 2 for sum(i in 1..n: Pr[x ~ D](f(x) >= i))"]
)
def test_a_marked_lemma_is_used_with_no_hint(mark):
    assert verdicts(TAIL_SUM.format(mark=mark)) == ["proved", "proved"]


@pytest.mark.slow
def test_an_unmarked_lemma_is_not():
    assert verdicts(TAIL_SUM.format(mark="")) == ["proved", "unproved"]


def test_a_rule_comes_with_its_import(tmp_path):
    lemma, _, use = TAIL_SUM.format(mark="rule rewrite").partition("theorem use")
    (tmp_path / "mine.pac").write_text(lemma, encoding="utf-8")
    (result,) = check_text(f'import "mine.pac" theorem use{use}', str(tmp_path / "use.pac")).theorems
    assert result.verdict == "proved"


@pytest.mark.parametrize("mark", ["rule", "rule backward", "rule rewrite"])
def test_a_false_lemma_gives_no_rule(mark):
    claim = "fix A : finite set  fix f : point -> real  show sum(x in A: f(x)^2) = sum(x in A: f(x))^2"
    assert verdicts(f"lemma wrong {claim} {mark} theorem use {claim}") == ["refuted", "refuted"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("show x <= abs(x) rule cost 7", "one of 0, 1, 2, 3"),
        ("show x <= abs(x) rule rewrite", "shows an equation"),
        ("show x <= abs(x) rule backward for abs(x)", "belongs to a plain `rule`"),
        ("show x <= abs(x) rule for x + 1", "cannot trigger a rule"),
        ("show x <= abs(x) rule for abs(y)", "unknown name `y`"),
    ],
)
def test_a_bad_rule_line_is_refused_with_its_cause(line, says):
    with pytest.raises(InputError, match=re.escape(says)):
        read_text(f"lemma l fix x : real {line}", "l.pac")


@pytest.mark.parametrize(
    ("claim", "says"),
    [
        ("E[x ~ D]((f(x) + 1)^2) >= 0", "`f` is not known to be bounded"),
        ("E[x ~ D](sum(i in 1..n: exp(w(i)(x)))) >= 0", "`w(_)` is not known to be bounded"),
        ("sum(h in {G in K : G subset C}: 1) >= 0", "`K` is not known to be finite"),
    ],
)
def test_the_missing_side_condition_is_named(claim, says):
    (result,) = check_text(theorem("true", claim)).theorems
    assert result.verdict == "unproved"
    assert says in result.reason


def test_the_suggested_line_mends_the_step():
    text = theorem("0 < a < D(C) and m >= 8/a", "Pr(freq(S, C) >= a/2) >= 1/2")
    (result,) = check_text(text).theorems
    imported, line = re.search(r"after `(import .*?)`, write `(.*?)`", result.reason).groups()
    assert verdicts(f"{imported} {text} proof {line} qed") == ["proved"]
