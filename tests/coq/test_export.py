"""What `export --to coq` writes. None of this needs Coq."""

import json
import shutil
from pathlib import Path

import pytest

from pacproof.checking.statements import statement
from pacproof.cli import main
from pacproof.coq.statements import statement_of, written
from pacproof.coq.vocabulary import identifier
from pacproof.language.imports import LIBRARY
from pacproof.language.reading import read_file

FROZEN = Path(__file__).parents[1] / "certificates/version1"
TRUE = "theorem {}\n  fix x : real\n  assume x > 1\n  show x > 0\n"


@pytest.fixture
def export(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, text in files.items():
            Path(f"{name}.pac").write_text(text)
        status = main(["export", "--to", "coq", "--out", "out", *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_a_statement_has_the_names_and_the_lets_of_its_file():
    (outline,) = read_file(LIBRARY / "rectangles.pac").theorems
    lines = written(statement_of(statement(outline), outline)).splitlines()
    assert lines[0] == "  forall (eps delta left right bottom top m : real) (D : distribution (real * real)),"
    assert [line.split()[1] for line in lines if line.startswith("  let ")] == ["c", "h", "error"]
    assert lines[-2:] == [
        "  4 / eps * ln (4 / delta) <= m ->",
        "  mass (draws D m) (fun S : sample (real * real) => eps < error S) <= delta",
    ]
    assert max(map(len, lines)) <= 100


@pytest.mark.parametrize(
    ("name", "word"),
    [("ε", "ε"), ("x'", "x'"), ("in", "in_"), ("mass", "mass_"), ("a.b", "a_b_"), ("量", "__"), ("1", "x1")],
)
def test_a_name_changes_only_if_coq_would_misread_it(name, word):
    assert identifier(name, taken={"a_b"}) == word


def test_only_proved_theorems_are_exported(export):
    status, out, _ = export("a.pac", a=TRUE.format("good") + "theorem bad\n  fix x : real\n  show x > 0\n")
    assert status == 1
    assert out.splitlines() == [
        "good: proved, stated in out/Theorems/a.v",
        "bad: refuted, not exported",
        "For Coq's verdict, run: make -C out",
    ]
    assert "bad" not in Path("out/Theorems/a.v").read_text()


def test_a_folder_may_have_proofs_and_certificates_of_one_name(export):
    Path("in").mkdir()
    Path("in/Enough_Draws.pac").write_text(TRUE.format("enough_draws"))
    shutil.copy(FROZEN / "enough_draws.cert.json", "in")
    status, out, _ = export("in", "--json")
    assert status == 0
    assert [(row["file"], row["name"]) for row in json.loads(out)["exported"]] == [
        ("out/Theorems/enough_draws.v", "enough_draws"),
        ("out/Theorems/enough_draws_.v", "enough_draws"),
    ]


def test_the_name_of_a_file_is_never_code(export):
    Path("$(shell touch x) *). Axiom.pac").write_text(TRUE.format("good"))
    assert export("$(shell touch x) *). Axiom.pac")[0] == 0
    texts = [path.read_text() for path in Path("out").rglob("*") if path.is_file()]
    assert not any("touch x" in text for text in texts)
    assert "Theorems/__shell_touch_x____.v\n" in Path("out/_CoqProject").read_text()


def test_a_second_export_keeps_what_is_current_and_removes_what_is_not(export):
    export("a.pac", "b.pac", a=TRUE.format("first"), b="theorem second\n  show 1 < 2\n")
    kept = Path("out/Pacproof/Logic.v").stat().st_mtime_ns
    Path("out/Theorems/b.vo").write_text("compiled")
    Path("out/Theorems/mine.v").write_text("(* by hand *)")
    assert "Removed out/Theorems/b.v" in export("a.pac")[1]
    assert sorted(path.name for path in Path("out/Theorems").iterdir()) == ["a.v", "mine.v"]
    assert Path("out/Pacproof/Logic.v").stat().st_mtime_ns == kept


def test_a_file_of_the_users_is_not_overwritten(export):
    Path("out").mkdir()
    Path("out/Makefile").write_text("all:\n")
    status, _, err = export("a.pac", a=TRUE.format("good"))
    assert (status, [path.name for path in Path("out").iterdir()]) == (2, ["Makefile"])
    assert "out/Makefile is not from an export" in err


@pytest.mark.parametrize("name", ["missing.pac", "missing.cert.json", "cut.cert.json"])
def test_bad_input_leaves_an_earlier_export_alone(export, name):
    export("a.pac", a=TRUE.format("good"))
    Path("cut.cert.json").write_text("{")
    status, _, err = export(name)
    assert (status, name in err, Path("out/Theorems/a.v").exists()) == (2, True, True)
