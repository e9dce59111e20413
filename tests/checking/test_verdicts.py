"""The five verdicts, their order, and what a failed step does to the later ones."""

import json
from pathlib import Path

import pytest

import pacproof
from pacproof.checking import theorems
from pacproof.checking.statements import statement
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.derivations import accept
from pacproof.search.context import Memory
from pacproof.search.effort import Effort
from tests.shortcuts import check_text

CASES = Path(__file__).parent.parent / "cases" / "proofs"
SAMPLED = "fix m : nat fix D : distribution on real draw S ~ D^m fix A : set"


def checked(body):
    (result,) = check_text(f"theorem t {body}").theorems
    return result


def verdicts(result, *kinds):
    return [step.verdict for step in result.steps if step.kind in kinds]


@pytest.mark.parametrize(
    ("claim", "assume", "verdict"),
    [
        ("1 - x <= exp(-x)", [], "proved"),
        ("x^2 > 0", [], "refuted"),
        ("x/x = 1", [], "undefined"),
        ("x/x = 1", ["x != 0"], "proved"),
        ("x = 0 or x/x = 1", [], "proved"),
        ("x/x = 1 or x = 0", [], "undefined"),
        ("x > 0", ["ln(x) > 0", "x > -1"], "undefined"),
        ("ln(x) > 0", ["x > 1"], "proved"),
        ("1 = 2", ["x > 1", "x < 0"], "vacuous"),
        ("1 = 1", ["x > 0", "exp(x) < 1"], "vacuous"),
        ("1 = 1", ["1/x > 1 and x > 1", "x < 1"], "undefined"),
        ("x^2 != 2", [], "unproved"),
    ],
)
def test_one_claim(claim, assume, verdict):
    result = pacproof.prove(claim, assume=assume)
    assert result.verdict == verdict
    assert (result.theorem is not None) == (verdict == "proved")
    assert (result.counterexample is not None) == (verdict in ("refuted", "undefined"))
    assert bool(result.reason) == (verdict != "proved")


def test_integers_differ_from_reals():
    assert pacproof.prove("n >= 1", assume="n > 0", ints="n").verdict == "proved"
    assert pacproof.prove("n >= 1", assume="n > 0").verdict == "refuted"


def test_the_kernel_derived_the_very_statement():
    result = pacproof.check(CASES / "singletons.pac")["singletons"]
    assert accept(statement(result.outline), result.theorem.steps, proof_of_lemma) == result.theorem
    assert result.rests_on == ["measure", "miss"]


@pytest.mark.parametrize("claim", ["x + 1 > x", "x > 0", "1/x > 0"])
def test_the_expect_line_changes_no_verdict(claim):
    lines = ["", *(f"expect {word}" for word in ("refuted", "unproved", "undefined", "vacuous"))]
    results = [checked(f"fix x : real show {claim} {line}") for line in lines]
    assert len({(result.verdict, result.reason) for result in results}) == 1
    assert sum(result.ok for result in results) == 1


def test_a_true_theorem_with_a_faulty_step_is_unproved():
    result = checked("""fix x : real assume x > 1 show x > 0 proof
        have x > 2
        have x + 1 > 3
        have x > 1/2
        qed""")
    faulty, leaning, sound, _ = result.steps
    assert (result.verdict, result.counterexample) == ("unproved", None)
    assert "line 2" in result.reason
    assert faulty.verdict == "refuted"
    assert (leaning.verdict, leaning.leans_on) == ("unproved", (2,))
    assert (sound.verdict, sound.leans_on) == ("proved", ())


def test_each_link_of_a_chain_has_its_verdict():
    result = checked("fix x : real assume x > 0 show x > 0 proof have 0 < x < x + 1 < 2 qed")
    assert verdicts(result, "have") == ["proved", "proved", "refuted"]


def test_failed_steps_never_count_toward_vacuous():
    result = checked("fix x : real assume x > 0 show x > 1 proof have x < 0 have 1 = 2 qed")
    assert result.verdict == "refuted"


def test_an_undefined_step_leaves_the_theorem_unproved():
    result = checked("fix x : real show x = x proof have sqrt(x) >= 0 qed")
    assert (result.verdict, result.steps[0].verdict) == ("unproved", "undefined")
    assert result.steps[0].to_json()["counterexample"]["values"]["x"].startswith("-")


def test_an_undefined_claim_stays_undefined_whatever_a_failed_step_says():
    assert checked("fix x : real show x/x = 1 proof have x > 0 qed").verdict == "undefined"


def test_proved_steps_can_show_a_theorem_vacuous():
    assert checked("fix x : real assume x > 2 and x^x < 1 show x = 0 proof have x^x > 1 qed").verdict == "vacuous"


def test_a_missing_case_is_shown():
    result = checked("fix x : real show abs(x) >= 0 proof case x < 0 end case x > 0 end qed")
    assert result.verdict == "unproved"
    assert "case is missing" in result.reason
    assert result.steps[0].to_json()["counterexample"]["values"] == {"x": "0"}


def test_what_a_case_knows_ends_with_it():
    result = checked("fix x : real show x > 0 proof case x > 0 have x > 0 end case x <= 0 have x > 0 end qed")
    assert verdicts(result, "have") == ["proved", "refuted"]


def test_an_impossible_case_does_not_make_the_theorem_vacuous():
    result = checked("fix x : real assume x > 1 show x > 0 proof case x < 0 have 1 = 2 end case x >= 0 end qed")
    assert result.verdict == "proved"


def test_an_assumption_about_the_sample_holds_inside_pr():
    result = checked(f"{SAMPLED} assume S misses A show Pr(S meets A) = 0")
    assert result.verdict == "proved"


def test_a_case_on_the_sample_is_not_known_inside_pr():
    result = checked(f"""{SAMPLED} show S misses A implies Pr(S meets A) = 0 proof
        case S misses A have not S meets A have Pr(S meets A) = 0 end
        case S meets A end qed""")
    assert verdicts(result, "have") == ["proved", "refuted"]
    assert result.verdict == "refuted"
    assert "sample" in result.to_json()["counterexample"]


def test_a_fact_under_a_case_on_the_sample_is_known_inside_pr_with_its_guard():
    result = checked(f"""{SAMPLED} show Pr(S meets A) <= 1 proof
        case S meets A have m >= 1 have S meets A union A have Pr(S meets A) <= Pr(S meets A union A) end
        case S misses A end qed""")
    assert result.verdict == "proved"


def test_a_name_obtained_from_the_sample_is_not_known_inside_pr():
    result = checked(f"""{SAMPLED} assume m >= 1 show Pr(S meets A) <= 1 proof
        obtain t with t in S
        have Pr(t in S) = 1 qed""")
    assert verdicts(result, "obtain", "have") == ["proved", "refuted"]


def test_what_follows_from_such_a_name_and_does_not_mention_it_is_known_for_every_sample():
    result = checked(f"""{SAMPLED} assume m >= 1 show Pr(S meets box(S)) = 1 proof
        obtain t with t in S
        have t in box(S)
        have S meets box(S) qed""")
    assert result.verdict == "proved"


def test_a_proof_longer_than_the_window_of_facts_still_sees_its_first_step():
    filler = " ".join(f"have y + {k} > y" for k in range(1, 30))
    result = checked(f"""fix x, y : real assume x > 1 show x > 0 proof
        have x > 5
        {filler}
        have x > 4 qed""")
    assert [step.leans_on for step in result.steps if step.leans_on] == [(2,)]


def test_single_region_names_its_faulty_step():
    result = pacproof.check(CASES / "single_region.pac")["single_region"]
    document = json.loads(json.dumps(result.to_json()))
    assert document["verdict"] == document["expected"] == "refuted"
    assert set(document["counterexample"]["values"]) == {name.data for name in result.outline.fixed} - {"D"}
    faulty = [step for step in document["steps"] if step["verdict"] == "refuted"]
    assert [(step["line"], step["label"]) for step in faulty] == [(17, "one_hit_suffices")]
    assert document["steps"][1]["leans_on"] == [17]


def test_a_region_that_depends_on_the_sample_is_named_as_the_cause():
    (result,) = pacproof.check(CASES / "sample_dependent_region.pac").theorems
    assert verdicts(result, "have") == ["proved", "proved", "refuted"]
    assert "depends on the sample" in result.steps[2].reason


def test_a_strip_of_exact_mass_need_not_exist():
    (result,) = pacproof.check(CASES / "exact_strip.pac").theorems
    assert (result.verdict, verdicts(result, "obtain")) == ("unproved", ["refuted"])
    assert [step.leans_on for step in result.steps[1:]] == [(16,), (16,), (16,), (), (), (16,)]


def test_the_bounded_check_gives_a_second_opinion_on_geometric_steps_only():
    (result,) = pacproof.check(CASES / "thresholds.pac", bounded=2).theorems
    opinions = {step.text: step.bounded for step in result.steps}
    assert result.verdict == "proved"
    assert "no counterexample up to 2" in opinions["S meets T implies error <= eps"].lower()
    assert opinions["exp(-eps*m) <= delta"] is None


def test_a_long_search_for_a_false_step_is_cut_short(monkeypatch):
    memories = []
    monkeypatch.setattr(theorems, "Memory", lambda rules: memories.append(Memory(rules)) or memories[-1])
    text = "theorem t fix n : nat fix f : real -> real show |{i in 1..n : f(i) > 0}| = n"
    assert check_text(text).theorems[0].verdict == "refuted"
    assert 0 < memories[0].work < Effort.NORMAL
