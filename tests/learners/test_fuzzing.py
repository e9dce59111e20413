import json
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from pacproof import InputError
from pacproof.cli import main
from pacproof.learners import LiteralElimination, TightestBox, fuzz
from tests.learners import planted

ON_ONE_SAMPLE = "runs,consistent,no_false_positives,tightest,order_independent,monotone"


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
    words = ["--class", concept_class, "--examples", "100", "--properties", ON_ONE_SAMPLE]
    status, outcomes = run(capsys, f"faulty_learners:{name}", *words)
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
        (["--rows", "0"], "rows must be a whole number from 1"),
        (["--rows", "100001"], "to 100,000"),
        (["--properties", "runs,tight"], "no property 'tight'; choose from runs,"),
        (["--properties", ","], "no property is named"),
        (["--range", "1", "1"], "LO below HI"),
        (["--range", "0", "inf"], "must be a number"),
        (["--range", "0", "1e301"], "between -1e300 and 1e300"),
        (["--range", "1e12", "1000000000001"], "too narrow"),
        (["--eps", "5"], "write 5%"),
        (["--eps", "1e-9"], "more than 100,000 rows"),
        (["--delta", "0.9"], "at most 1/2"),
        (["--properties", "pac", "--rows", "50"], "needs m = 76 rows"),
    ],
)
def test_bad_input(capsys, words, message):
    assert main(["fuzz", *words, "--class", "box"]) == 2
    assert message in capsys.readouterr().err


def recorder(learner=planted.PlainBox):
    """A learner, and the lists of the tables that it is fitted on and asked about."""
    fitted, asked = [], []

    class Recorder(learner):
        def fit(self, X, y):
            fitted.append(X.copy())
            return super().fit(X, y)

        def predict(self, X):
            asked.append(X.copy())
            return super().predict(X)

    return Recorder, fitted, asked


@pytest.mark.parametrize(("rows", "longest"), [(None, 600), (1, 1), (50, 50), (2000, 2000)])
def test_rows_sets_the_longest_sample(rows, longest):
    learner, fitted, _ = recorder()
    report = fuzz(learner, examples=40, rows=rows)
    assert report.ok and max(map(len, fitted)) == longest
    assert ("pac" in report.left_out) == (longest < 76)


def test_some_sample_needs_the_row_at_each_place():
    learner, fitted, _ = recorder()
    fuzz(learner, properties="consistent")
    needed = set()
    for X in fitted:
        for ends in ((X.min(axis=0) == X).T, (X.max(axis=0) == X).T):
            needed |= {int(end.argmax()) for end in ends if end.sum() == 1}
    assert needed == set(range(600))


@pytest.mark.parametrize("concept_class", ["box", "convex"])
@pytest.mark.parametrize("bounds", [(0, 1), (-7.25, -7.2), (1e9, 1e9 + 1), (-1e300, 1e300), (1e-200, 3e-200)])
def test_range_holds_every_row_and_query(concept_class, bounds):
    learner, fitted, asked = recorder(planted.SHIPPED[concept_class])
    assert fuzz(learner, concept_class, examples=10, range=bounds).ok
    seen = np.vstack(fitted + asked)
    assert bounds[0] <= seen.min() < seen.max() <= bounds[1]


def test_a_tree_fails_only_with_extreme_floats_and_passes_in_a_range(capsys):
    words = ["fuzz", "sklearn.tree:DecisionTreeClassifier", "--class", "box", "--examples", "50"]
    assert main([*words, "--properties", "runs"]) == 1
    assert "This needs extreme floats: a coordinate of size" in capsys.readouterr().out
    assert main([*words, "--properties", "runs, consistent", "--range", "-1e3", "1e3"]) == 0


@pytest.mark.parametrize("learner", [planted.RandomMargin, planted.UnseededMargin])
def test_a_random_margin_keeps_the_promises_that_it_makes(learner):
    promised = ["runs", "consistent", "row_by_row", "forgets_earlier_fits", "inputs_copied"]
    report = fuzz(learner, examples=40, properties=promised)
    assert report.ok and [outcome.name for outcome in report.outcomes] == promised
    assert not fuzz(learner, examples=40, properties="tightest").ok


def test_crashes_are_counted_where_runs_is_not_tested(capsys):
    status, outcomes = run(
        capsys,
        "faulty_learners:CrashesWithoutPositives",
        "--class",
        "box",
        "--examples",
        "40",
        "--properties",
        "tightest",
    )
    assert status == 0 and 0 < outcomes["tightest"]["crashes"] == 40 - outcomes["tightest"]["examples"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"concept_class": "convex", "properties": "pac"}, "no sample size is enough"),
        ({"concept_class": "conjunction", "range": (2, 3)}, "must hold both"),
        ({"range": 5}, "two numbers"),
        ({"range": (0, 1, 2)}, "two numbers"),
        ({"properties": []}, "no property is named"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(InputError, match=message):
        fuzz(TightestBox, **arguments)


DIGEST = """
import hashlib, numpy as np
from pacproof.learners import TightestBox, fuzz
digest = hashlib.sha256()
class Recorder(TightestBox):
    def fit(self, X, y):
        digest.update(X.tobytes() + np.random.bytes(4))
        return super().fit(X, y)
for seed in (0, 1):
    assert fuzz(Recorder, examples=48, seed=seed, properties="consistent,pac").ok
    print(digest.hexdigest())
    digest = hashlib.sha256()
"""


def test_a_seed_fixes_the_samples_whatever_is_imported_and_no_folder_is_left(tmp_path):
    (tmp_path / "unrelated.py").write_text(f"NUMBERS = {[*range(101, 300), 0.125, 7.75]}")
    plain, busy = (
        subprocess.run([sys.executable, "-c", head + DIGEST], capture_output=True, text=True, check=True).stdout.split()
        for head in ("", "import unrelated")
    )
    assert plain == busy and plain[0] != plain[1]
    assert not (tmp_path / ".hypothesis").exists()


def test_threads_agree_and_the_callers_generators_are_left_alone():
    random.seed(5), np.random.seed(5)
    expected = random.random(), np.random.random()
    random.seed(5), np.random.seed(5)
    with ThreadPoolExecutor(2) as pool:
        reports = list(
            pool.map(lambda _: fuzz(planted.Forgets, examples=10, properties="tightest").to_json(), range(2))
        )
    assert reports[0] == reports[1] and not reports[0]["ok"]
    assert (random.random(), np.random.random()) == expected
