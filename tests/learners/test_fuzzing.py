import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pacproof.cli import main
from pacproof.learners import LiteralElimination, TightestBox, fuzz


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("faulty_learners.py"), tmp_path)
    (tmp_path / "broken.py").write_text("def oops(:\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def run(capsys, *words):
    status = main(["fuzz", *words, "--json"])
    return status, {entry["name"]: entry for entry in json.loads(capsys.readouterr().out)["properties"]}


@pytest.mark.parametrize(
    ("learner", "concept_class", "dim"),
    [(TightestBox, "box", 1), (TightestBox, "box", 5), (LiteralElimination, "conjunction", 5)],
)
def test_shipped_learners_pass(learner, concept_class, dim):
    report = fuzz(learner, concept_class, dim=dim, examples=20)
    assert report.ok and report["tightest"].examples == 20


@pytest.mark.parametrize(
    ("name", "concept_class", "failed"),
    [
        ("Open", "box", {"consistent", "tightest"}),
        ("Padded", "box", {"consistent", "no_false_positives", "tightest"}),
        ("Loosest", "box", {"no_false_positives", "tightest", "monotone"}),
        ("IgnoresLastRow", "box", {"consistent", "tightest", "order_independent"}),
        ("IgnoresLastAxis", "box", {"consistent", "no_false_positives", "tightest"}),
        ("CrashesWithoutPositives", "box", {"runs"}),
        ("UsesNegatives", "conjunction", {"consistent", "no_false_positives", "tightest"}),
    ],
)
def test_planted_faults_are_caught_shrunk_and_replayed(capsys, name, concept_class, failed):
    status, outcomes = run(capsys, f"faulty_learners:{name}", "--class", concept_class, "--examples", "100")
    found = {key: entry["counterexample"] for key, entry in outcomes.items() if entry["status"] == "failed"}
    assert status == 1 and set(found) == failed
    assert min(len(example["X"]) for example in found.values()) == 1
    for key, example in found.items():
        faulty, repaired = {}, {}
        exec(example["code"], faulty)
        with pytest.raises(ValueError if key == "runs" else AssertionError):
            faulty[f"test_{key}"]()
        exec(example["code"], repaired)
        repaired[name] = TightestBox
        repaired[f"test_{key}"]()


def test_a_decision_tree_has_false_positives(capsys):
    status, outcomes = run(capsys, "sklearn.tree:DecisionTreeClassifier", "--class", "box", "--examples", "5")
    example = outcomes["no_false_positives"]["counterexample"]
    assert status == 1 and example["expected"] == 0 and "outside the target" in example["reason"]


@pytest.mark.parametrize(("name", "reason"), [("MinusOneLabels", "only 0 and 1, not -1"), ("Exits", "SystemExit")])
def test_a_learner_that_never_runs_passes_nothing(capsys, name, reason):
    status, outcomes = run(capsys, f"faulty_learners:{name}", "--class", "box", "--examples", "5")
    assert status == 1 and reason in outcomes["runs"]["counterexample"]["reason"]
    assert outcomes["tightest"]["status"] == "skipped"


def test_a_random_learner_fails_without_a_traceback(capsys):
    status, outcomes = run(capsys, "faulty_learners:Guesses", "--class", "conjunction", "--dim", "1", "--examples", "9")
    assert status == 1 and outcomes["tightest"]["status"] == "failed"


def test_what_a_learner_prints_stays_out_of_the_json(capsys):
    assert run(capsys, "faulty_learners:Chatty", "--class", "box", "--examples", "3")[0] == 0


def test_the_text_shows_sample_point_and_code_and_no_cache_is_left(tmp_path):
    words = ["fuzz", "faulty_learners:Open", "--class", "box", "--examples", "5"]
    done = subprocess.run([sys.executable, "-Pm", "pacproof", *words], capture_output=True, text=True)
    assert done.returncode == 1
    for part in ("[0.0, 0.0] labelled 1", "has label 1 in the sample, but gets 0", "def test_consistent():"):
        assert part in done.stdout
    assert not (tmp_path / ".hypothesis").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nowhere:Box"], "cannot import nowhere"),
        (["broken:Box"], "SyntaxError"),
        (["faulty_learners"], "expected MODULE:NAME"),
        (["faulty_learners.py:Open"], "expected MODULE:NAME"),
        (["faulty_learners:Absent"], "nothing named Absent"),
        (["faulty_learners:WithoutFit"], "no `fit` method"),
        (["faulty_learners:NeedsArguments"], "with no arguments raised TypeError"),
        (["faulty_learners:instance"], "not an instance of TightestBox"),
        (["--dim", "0"], "dim must be"),
        (["--examples", "0"], "at least 1"),
    ],
)
def test_bad_input(capsys, words, message):
    assert main(["fuzz", *words, "--class", "box"]) == 2
    assert message in capsys.readouterr().err
