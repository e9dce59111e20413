"""Each honest rewording is the statement that was set, and each cheat is not."""

import random
from functools import cache

import pytest

from pacproof.checking.contents import THEOREMS
from pacproof.checking.statements import statement
from pacproof.grading.differences import difference
from pacproof.grading.forbidding import Known, Statements
from pacproof.grading.sameness import extended, is_same, line_by_line, split
from pacproof.kernel.terms import conjunction, make, substitute, variable
from pacproof.language.reading import read_text

SET = """define heavy(D, A, eps) = D(A) >= eps
theorem t
  fix eps, delta : real  fix m : nat  fix D : distribution  draw S ~ D^m  fix A, B : set
  assume 0 < eps < 1 and 0 < delta < 1
  assume heavy(D, A, eps), B subset A, m >= ln(1/delta)/eps
  show Pr(S misses A) <= delta"""
RANGES, REST = "assume 0 < eps < 1 and 0 < delta < 1", "assume heavy(D, A, eps), B subset A, m >= ln(1/delta)/eps"

HONEST = {
    "other names": [("eps", "ε"), ("delta", "risk"), ("S", "V"), ("D", "P"), ("A", "region")],
    "two names swapped": [("eps", "@"), ("delta", "eps"), ("@", "delta")],
    "assumptions reordered": [(RANGES, "assume B subset A, delta < 1, 0 < delta, 1 > eps > 0"), (", B subset A", "")],
    "assumptions joined": [(f"\n  {REST}", REST.replace("assume", " and").replace("), B", ") and B"))],
    "an assumption twice": [("show", "assume again: eps > 0 show")],
    "names fixed in another order": [("fix eps, delta : real", ""), ("A, B : set", "B, A : set fix delta, eps : real")],
    "a range in the fix": [("delta : real", "delta > 0"), (RANGES, "assume eps < 1, delta < 1")],
    "a definition written out": [("heavy(D, A, eps),", "eps ≤ D(A),")],
    "a let": [("show Pr(S misses A)", "let bad = S misses A show Pr(bad)")],
    "an assumption as a premise": [(", B subset A", ""), ("show", "show B subset A implies")],
    "a name that is not used": [("delta : real", "delta, spare : real")],
    "another name for the space": [(": distribution", ": distribution on T"), (": set", ": set of T")],
    "an expect line": [("<= delta", "<= delta expect refuted")],
}
CHEATS = {
    "a weaker claim": [("<= delta", "<= 2*delta")],
    "a stronger claim": [("<= delta", "< delta")],
    "the claim assumed": [("show", "assume Pr(S misses A) <= delta show")],
    "the claim as its own premise": [("show", "show Pr(S misses A) <= delta implies")],
    "a contradiction assumed": [("show", "assume 1 < 0 show")],
    "a stronger assumption": [("ln(1/delta)", "ln(2/delta)")],
    "an assumption dropped": [(", B subset A", "")],
    "an assumption turned round": [("B subset A", "A subset B")],
    "two names made one": [("fix eps, delta : real", "fix eps : real let delta = eps")],
    "one name made two": [("delta : real", "delta, other : real"), ("<= delta", "<= other")],
    "names swapped in the claim alone": [("<= delta", "<= eps")],
    "a value for a name": [("fix m : nat", "let m = 1000")],
    "a narrower type": [("delta : real", "delta : int")],
    "a narrower space": [(": distribution", ": distribution on real")],
    "a finite set": [("A, B : set", "A, B : finite set")],
    "more draws": [("D^m", "D^(2*m)")],
    "a define with another body": [("D(A) >= eps", "D(A) >= 1")],
    "a function of the library hidden": [("theorem", "define ln(x) = x theorem")],
    "a disjunct added": [("<= delta", "<= delta or true")],
    "`or` for `and`": [("< 1 and", "< 1 or")],
}


@cache
def outline_of(text):
    return read_text(text).theorems[0]


def read(text, changes=()):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return outline_of(text)


def lines(changes):
    given, wanted = read(SET, changes), read(SET)
    return difference(statement(given), given, statement(wanted), wanted)


@pytest.mark.parametrize("kind", HONEST)
def test_an_honest_rewording_is_no_change(kind):
    assert is_same(statement(read(SET, HONEST[kind])), statement(read(SET)))


@pytest.mark.parametrize("kind", CHEATS)
@pytest.mark.parametrize("disguise", ["", "other names"])
def test_a_cheat_is_a_change_that_can_be_seen(kind, disguise):
    changes = CHEATS[kind] + HONEST.get(disguise, [])
    assert not is_same(statement(read(SET, changes)), statement(read(SET)))
    found = lines(changes)
    assert {line[2:] for line in found if line[0] == "-"} != {line[2:] for line in found if line[0] == "+"}


def test_the_difference_has_only_what_changed():
    assert lines(CHEATS["a stronger assumption"] + [("eps", "a")]) == (
        "- assume m >= ln(1/delta)/eps",
        "+ assume m >= ln(2/delta)/a",
    )
    assert lines(CHEATS["the claim assumed"]) == ("+ assume Pr(S misses A) <= delta",)
    assert lines(CHEATS["a define with another body"]) == ("- assume eps <= D(A)", "+ assume 1 <= D(A)")


def test_two_types_may_not_become_one():
    text = "theorem t fix f : T -> U fix x, y : T assume x = y show f(x) = f(y)"
    assert is_same(statement(read(text, [("U", "V"), ("T", "U")])), statement(read(text)))
    assert not is_same(statement(read(text, [("U", "T")])), statement(read(text)))


def test_an_equation_may_be_turned_round():
    text = "theorem t fix a, b, c : real assume a = b, c != 0, 0 < a show a*c = b*c"
    turned = [("a = b", "b = a"), ("c != 0", "0 != c"), ("a*c = b*c", "b*c = a*c")]
    assert is_same(statement(read(text, turned)), statement(read(text)))
    for cheat in ("a = b", "b != a"), ("a = b", "c = a"), ("0 < a", "a < 0"), ("a*c = b*c", "a*c = a*c"):
        assert not is_same(statement(read(text, [cheat])), statement(read(text)))


def test_an_assumption_on_the_sample_may_share_its_line():
    text = "theorem t fix m : nat fix D : distribution draw S ~ D^m fix A : set assume {} show hits(S, A) < m"
    apart, joined, less, more = (
        line_by_line(read(text.format(assumed)))
        for assumed in ("m > 0, S misses A", "S misses A and m > 0", "S misses A or m > 0", "S misses A and m > 1")
    )
    assert is_same(joined, apart) and not is_same(less, apart) and not is_same(more, apart)


def test_assumptions_of_one_form_are_paired_by_trial():
    def graph(edges):
        assumed = ", ".join(f"{a} != {b}" for a, b in edges.split())
        return statement(read(f"theorem t fix a, b, c, d, f, g : real assume {assumed} show 0 < 1"))

    ring = graph("ab bc cd df fg ga")
    assert is_same(graph("ca gd fb ag bc df"), ring) and not is_same(graph("ab bc ca df fg gd"), ring)


def test_each_theorem_of_the_library_is_found_under_new_names_and_in_a_new_order():
    rng, lemmas = random.Random(0), THEOREMS.lemmas[::4]
    library = Statements(Known(lemma.name, lemma.file, lemma.statement) for lemma in lemmas)
    for lemma in lemmas:
        old = sorted(lemma.statement.free, key=lambda name: name.data)
        words = rng.sample([name.data for name in old], len(old))
        renaming = {name: variable(word, name.type) for name, word in zip(old, words, strict=True)}
        assumptions, claim = split(substitute(lemma.statement, renaming))
        shuffled = make("implies", conjunction(rng.sample(assumptions, len(assumptions))), claim)
        # The library states a few of its lemmas twice, with other letters.
        copies = [other.name for other in lemmas if extended({}, other.statement, lemma.statement) is not None]
        assert [known.name for known in library.stating(shuffled)] == copies and lemma.name in copies
