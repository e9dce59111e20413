import json
import random

import pytest

import pacproof
from pacproof.cli import main

COUNTS = ["bound", "--errors", "37", "--m", "2000"]
_RNG = random.Random(0)
OLD, NEW = ([round(_RNG.random() ** power, 4) for _ in range(200)] for power in (1, 4))


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "losses": "id,Old,New\n" + "".join(f"{n},{a},{b}\n" for n, (a, b) in enumerate(zip(OLD, NEW, strict=True))),
        "classes": "label,prediction,rival\n" + "1,0,0\n" * 37 + "0,0,1\n" * 20 + "1,1,1\n" * 1943,
        "wide": "Run 3\n\nid;loss;other\n1;0,5;0\n\n2;1,5;0\n",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.csv").write_text(text)


def document(capsys, *words, status=0):
    assert main([*words, "--json"]) == status
    return json.loads(capsys.readouterr().out)


def test_a_count_and_a_file_of_classes_give_one_bound(capsys):
    for words in (COUNTS, ["bound", "classes.csv"]):
        found = document(capsys, *words)
        assert [found[key] for key in ("upper", "lower", "mean", "m", "delta")] == [0.0242666, None, 0.0185, 2000, 0.05]
    assert main(COUNTS) == 0
    assert capsys.readouterr() == (f"{pacproof.bound(errors=37, m=2000)}\n", "")


def test_a_confidence_in_place_of_delta_gets_a_note(capsys):
    assert main([*COUNTS, "--delta", "95%"]) == 0
    assert "give --delta 0.05" in capsys.readouterr().err


def test_each_option_reaches_the_result(capsys):
    words = "bound losses.csv --column new --range -1 2 --delta 1% --models 3 --two-sided"
    expected = pacproof.bound(NEW, range=(-1, 2), delta=0.01, models=3, two_sided=True, name="New")
    assert document(capsys, *words.split()) == expected.to_json()
    expected = pacproof.compare(OLD, NEW, names=["Old", "New"], range=(0, 2), delta=0.1)
    assert document(capsys, *["compare", "losses.csv", "--range", "0", "2", "--delta", "0.1"]) == expected.to_json()
    assert expected.better == "New"
    words = "calibrate losses.csv --column old --eps 0.1 --delta 0.05"
    assert document(capsys, *words.split()) == pacproof.calibrate(OLD, 0.1, 0.05, name="Old").to_json()
    assert document(capsys, "bound", "classes.csv", "--column", "rival", "--no-binary")["method"] == "betting"


def test_columns_of_predictions_are_compared_against_the_label(capsys):
    words = ["compare", "classes.csv", "--columns", "rival", "prediction"]
    found = document(capsys, *words, "--label", "label")
    assert (found["better"], found["mean"]) == ("prediction", 0.01)
    main(words)
    assert "add --label 'label'" in capsys.readouterr().err


@pytest.mark.parametrize(("most", "status"), [("0.0242666", 0), ("0.0242665", 1), ("3%", 0), ("0", 1)])
def test_the_gate(capsys, most, status):
    assert document(capsys, *COUNTS, "--at-most", most, status=status)["ok"] == (status == 0)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bound", "give a file of losses, or both"),
        ("bound --errors 3", "both --errors and --m"),
        ("bound losses.csv --m 3", "not both"),
        ("bound --errors 1 --m 3 --column a", "go with a file"),
        ("bound --errors 1 --m 30 --at-most 5", "write 5%"),
        ("bound absent.csv", "absent.csv:1:1: cannot read"),
        ("bound losses.csv", "ambiguous"),
        ("bound wide.csv", "wide.csv:6:2: row 6, column 'loss': 1.5 lies outside the range from 0 to 1"),
        ("bound losses.csv --column old --binary", "row 2, column 'Old'"),
        ("compare wide.csv --columns other loss", "row 6, column 'loss'"),
        ("compare losses.csv --columns old OLD", "named twice"),
        ("compare classes.csv", "--columns A B"),
        ("calibrate losses.csv --column old --eps 0.001", "at least 999 scores"),
    ],
)
def test_bad_input(words, message, capsys):
    assert main(words.split()) == 2
    output = capsys.readouterr()
    assert message in output.err and not output.out
