"""One class, with submissions as they arrive."""

import csv
import json
import os
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main
from tests.grading.classes import DRAWS, HEADER, PROVED, SQUARE, column, write

MOODLE = "Ada Lovelace_4711_assignsubmission_file_"
RENAMED = "theorem square fix b, a : real assume 0 <= a and b >= a show a*a <= b*b proof have a*a <= a*b qed"
WEAKER = PROVED.replace("0 <= x", "1 <= x")
SLIP = SQUARE + "proof have x*x < x*y qed"
LEMMA = "lemma step fix a, b : real assume 0 <= a <= b show a*a <= a*b\n"
CITING = SQUARE + "proof have x*x <= x*y by step qed"
FORMULA = '=1+1;@SUM(A1) "Zoë", x\ny'


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    root = tmp_path_factory.mktemp("grading")
    write(root, {"renamed.pac": RENAMED, "weaker.pac": WEAKER, "key.pac": LEMMA + PROVED, "given.pac": LEMMA})
    good, weak = (
        pacproof.certify(root / f"{name}.pac", out=root / name)["square"].read_text() for name in ("renamed", "weaker")
    )
    forged = json.dumps(json.loads(good) | {"steps": json.loads(good)["steps"][:-1]})
    files = {
        f"{MOODLE}/hw 1/final/Homework.PAC": "\ufeff" + (DRAWS + PROVED).replace("\n", "\r\n"),
        f"{MOODLE}/__MACOSX/hw 1/._Homework.PAC": b"\0\5\26\7",
        f"{MOODLE}/notes.pdf": b"%PDF",
        "__MACOSX/._idle.pac": b"\0",
        ".DS_Store": b"\0",
        ".hidden.pac": PROVED,
        "idle.pac": SQUARE,
        "renamed.pac": RENAMED,
        "weaker.pac": WEAKER,
        "redefined.pac": DRAWS.replace(">= 0.1", ">= 0.5"),
        "expects.pac": SLIP.replace("proof", "expect unproved proof"),
        "leans.pac": LEMMA.replace("<= a*b", "< a*b expect refuted") + CITING,
        "misnamed.pac": PROVED.replace("square", "squares"),
        "typo.pac": SQUARE + "proof have x*x <= x*y by nothing qed\n" + DRAWS,
        "broken/a.pac": "theorem draws show (",
        "broken/b.pac": PROVED,
        "latin.pac": f"# é\n{PROVED}".encode("latin-1"),
        "huge.pac": PROVED + "#" * 1_000_000,
        "essay.docx": b"PK",
        "certified.cert.json": good,
        "uploaded twice/square.cert (1).json": good,
        "uploaded twice/metadata.json": "{}",
        "weak certificate/square.cert.json": weak,
        "forged/square.cert.json": forged,
        "cut short/square.cert.json": good[:100],
        "both/square.cert.json": good,
        "both/square.pac": SLIP,
        "drafts/a.pac": WEAKER,
        "drafts/b.pac": PROVED,
        "drafts/c.pac": SQUARE,
        "mixed/a.pac": WEAKER,
        "mixed/b.pac": SLIP,
        "with the handout/homework.pac": SQUARE,
        "with the handout/mine.pac": WEAKER,
        "twin.pac": PROVED,
        "twin/a.pac": WEAKER,
        "own import/a.pac": f'import "lemmas/step.pac" {CITING}',
        "own import/lemmas/step.pac": LEMMA,
        "handout.pac": f"import given {CITING}",
        "neighbour.pac": f"import renamed {PROVED}",
        "climber/a.pac": f'import "../own import/lemmas/step.pac" {CITING}',
        "key.pac": f'import "{root}/key.pac" {CITING}',
        "by the library.pac": f'import "{os.path.relpath(root / "key.pac", "proofs")}" {CITING}',
        "link.pac": Path("renamed.pac"),
        "file link/a.pac": root / "key.pac",
        "folder link/theirs": Path("../drafts"),
        "inner link/a.pac": Path("b.txt"),
        "inner link/b.txt": PROVED,
        f"{FORMULA}.pac": PROVED,
    }
    (write(root / "class", files) / "empty").mkdir()
    write(root, {"homework.pac": f"import given\n{SQUARE}{HEADER}"})
    return pacproof.grade(root / "homework.pac", root / "class", out=root / "marks.csv", jobs=1), root


def test_each_student_gets_the_right_word(graded):
    expected = {
        "proved": [
            *(MOODLE, FORMULA, "idle", "renamed", "broken", "certified", "uploaded twice", "both", "drafts"),
            *("twin.pac", "own import", "handout", "inner link"),
        ],
        "changed": ["weaker", "weak certificate", "twin", "with the handout"],
        "unproved": ["expects", "leans", "forged", "mixed"],
        "missing": ["redefined", "misnamed", "empty"],
        "unreadable": [
            *("typo", "latin", "huge", "essay.docx", "cut short"),
            *("neighbour", "climber", "key", "by the library", "link", "file link", "folder link"),
        ],
    }
    assert column(graded[0], "square") == {name: word for word, names in expected.items() for name in names}


def test_problems_are_marked_one_by_one(graded):
    draws = column(graded[0], "draws")
    students = MOODLE, "typo", "redefined", "broken", "renamed"
    assert [draws[name] for name in students] == ["proved", "proved", "changed", "unreadable", "missing"]


def test_each_loss_has_its_cause(graded):
    grades = graded[0]
    square = {name: row["square"] for name, row in grades.details.items()}
    assert square["weaker"]["difference"] == ["- assume 0 <= x", "+ assume 1 <= x"]
    assert square["weak certificate"]["difference"] == square["weaker"]["difference"]
    causes = {"misnamed": "squares", "latin": "UTF-8", "huge": "limit", "climber": "cannot import", "mixed": "changed"}
    assert all(cause in square[name]["reason"] for name, cause in causes.items())
    assert square["drafts"]["file"].endswith("b.pac")
    assert [name for name in ("idle", "certified", "renamed", "drafts") if square[name]["bare"]] == [
        "idle",
        "certified",
    ]
    assert (
        ["notes.pdf" in note for note in grades.notes[MOODLE]] == [".hidden" in n for n in grades.notes[""]] == [True]
    )
    assert "no proof at all" in grades.warnings["square"][0]


def test_the_sheet_keeps_names_as_text(graded):
    grades, root = graded
    with (root / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["student", "square", "draws", "problems solved"] and len(rows) == len(grades.students)
    assert [f"'{FORMULA}", "proved", "missing", "1"] in rows and [MOODLE, "proved", "proved", "2"] in rows


def test_the_command_prints_json_and_a_bar(tmp_path, capsys, monkeypatch):
    false = "theorem wrong fix x : real show x > 0\n"
    write(tmp_path, {"hw.pac": f"{SQUARE}{false} expect refuted", "a.pac": PROVED + false, "marks.csv": ""})
    monkeypatch.setattr("pacproof.render.terminal._is_terminal", lambda _: True)
    monkeypatch.setattr("os.get_terminal_size", lambda _: os.terminal_size((80, 24)))
    monkeypatch.setattr("sys.stderr.fileno", lambda: 2)
    words = ["grade", f"{tmp_path}/hw.pac", str(tmp_path), "--out", f"{tmp_path}/marks.csv", "--json", "-j1"]
    assert main(words) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["students"] == {"a": {"square": "proved", "wrong": "refuted"}}
    assert json.loads(out)["solved"] == {"a": 2} and "#] 1/1 students" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nothing.pac", "class"], "cannot read the file"),
        (["hw.pac", "nowhere"], "cannot read the folder"),
        (["hw.pac", "empty"], "no submission"),
        (["hw.pac", "class", "--out", "hw.pac"], "neither"),
        (["hw.pac", "class", "--forbid", "markow"], "markov"),
        (["hw.pac", "class", "--seconds", "nan"], "above 0"),
    ],
)
def test_the_teachers_mistakes_are_bad_input(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(write(tmp_path, {"hw.pac": SQUARE, "class/a.pac": PROVED, "empty/.DS_Store": ""}))
    assert main(["grade", *words]) == 2 and cause in capsys.readouterr().err
