import json
import subprocess
import sys

import pytest

from pacproof import verify
from pacproof.cli import main

BOX = ["size", "box", "--dim", "2", "--eps", "10%", "--delta", "1/20"]


def run_json(capsys, *words):
    status = main([*map(str, words), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_size(capsys):
    status, document = run_json(capsys, *BOX)
    assert (status, document["m"], document["textbook"]) == (0, 76, 176)
    assert "binomial" in document["rests_on"][0]


def test_an_inverse_question_that_the_textbook_cannot_answer(capsys):
    status, document = run_json(capsys, "size", "box", "--m", 76, "--eps", 0.1, "--delta", 0.05)
    assert (status, document["solved_for"], document["dim"]) == (0, "dim", 2)
    assert run_json(capsys, "size", "box", "--m", 30, "--eps", 0.1, "--delta", 0.2)[1]["textbook"] is None


def test_the_certificate_verifies_and_one_for_a_smaller_size_does_not(tmp_path, capsys):
    assert main(["size", "finite", "--hypotheses", "1000", *BOX[4:], "--out", str(tmp_path)]) == 0
    path = tmp_path / "finite_size.cert.json"
    assert main(["verify", str(path)]) == 0
    assert "1000*(1 - 1/10)^94 <= 1/20 and not 1000*(1 - 1/10)^93 <= 1/20" in capsys.readouterr().out
    path.write_text(path.read_text().replace('"93"', '"92"').replace('"94"', '"93"'))
    assert main(["verify", str(path)]) == 1


@pytest.mark.parametrize(
    ("words", "assumptions", "claim"),
    [
        ("finite --hypotheses 1000 --eps 0.1 --delta 0.05", ("finite(H)", "|H| = 1000"), "Pr[S ~ D^94]"),
        ("agnostic --hypotheses 10 --m 500 --delta 0.05", ("finite(H)", "|H| = 10"), "Pr[S ~ D^500]"),
        ("target_in_class --m 50 --eps 0.1 --delta 0.05", ("finite(H)", "c in H", "|H| = 10"), "Pr[S ~ D^50]"),
        pytest.param("box --dim 2 --eps 0.1 --delta 0.05", (), "Pr[S ~ D^76](1/10 < D(", marks=pytest.mark.slow),
        ("scenario --k 3 --eps 0.1 --delta 0.05", (), "binomial_tail(61,"),
    ],
)
def test_a_certificate_states_the_guarantee_where_that_is_proved(tmp_path, capsys, words, assumptions, claim):
    _, document = run_json(capsys, "size", *words.split(), "--out", tmp_path)
    checked = verify(document["certificate"])
    assert (checked.verdict, tuple(checked.assumptions)) == ("proved", assumptions)
    assert checked.claim.startswith(claim) and checked.claim.split(" <= 1/20")[0].endswith(")")
    assert document["states_guarantee"] == claim.startswith("Pr")


def test_scenario_says_that_k_is_no_count_of_errors(capsys):
    assert main(["size", "scenario", "--k", "37", "--m", "2000", "--delta", "0.05"]) == 0
    assert "pacproof bound --errors" in capsys.readouterr().out


def test_a_library_theorem_may_share_its_name_with_a_family(capsys):
    words = "size --theorem conjunctions --m 140 --eps 0.1 --delta 0.05"
    _, document = run_json(capsys, *words.split())
    assert (document["solved_for"], document["value"], document["n"], document["m"]) == ("n", 10, 10, 140)


def test_a_size_loads_no_heavy_library():
    script = f"import sys; from pacproof.cli import main; main({BOX}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"z3", "sympy", "numpy", "scipy", "lark"} & set(loaded)


def test_a_theorem_that_is_not_proved_certifies_no_size(tmp_path, capsys):
    (path := tmp_path / "own.pac").write_text("theorem own fix m : nat assume m >= 5 show m >= 6")
    assert run_json(capsys, "size", path) == (1, {"m": None, "rests_on": ["own"], "verdict": "refuted"})


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (BOX[:-2], "needs delta"),
        ([*BOX, "--k", "3"], "takes dim, not k"),
        ([*BOX, "--set", "a=1"], "go with a .pac file"),
        (["size", "absent.pac"], "absent.pac"),
        (["size", "absent.pac", "--set", "a"], "NAME=VALUE"),
        (["derive", "m <=", "--for", "m"], "<claim>:1:"),
    ],
)
def test_bad_input(words, message, capsys):
    assert main(words) == 2
    output = capsys.readouterr()
    assert message in output.err and not output.out


def test_derive(capsys):
    status, document = run_json(capsys, "derive", "exp(-m*eps) <= 1/2", "--for", "m", "--assume", "eps > 0")
    assert (status, document["bound"], document["verdict"]) == (0, "m >= ln(2)/eps", "proved")
    assert document["latex"] and document["steps"][-1]["text"] == document["bound"]
    assert run_json(capsys, "derive", "m*exp(m) <= 3", "--for", "m")[0] == 1
