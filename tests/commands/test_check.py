"""`check`, `prove` and `new` as a user meets them."""

import json
import os
import pty
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main
from pacproof.commands import check
from pacproof.render.terminal import Progress

PROOFS = Path(__file__).parents[2] / "proofs"
TRUE = "theorem good\n  fix x : real\n  show x < x + 1\n"
FALSE = "theorem bad\n  fix x : real\n  show x > 0\nproof\n  have big: x > 1\nqed\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("good.pac").write_text(TRUE)
    Path("bad.pac").write_text(FALSE)
    return lambda *words: (main(words), *capsys.readouterr())


def test_the_terminal_shows_each_step_and_the_axioms(run):
    assert run("new", "my first")[0] == 0
    status, out, err = run("check", "my first.pac")
    assert (status, err) == (0, "")
    assert "my first.pac:2: my_first: proved" in out
    assert "   17  proved     have exp(-eps*m) <= delta" in out
    assert "rests on: measure, miss" in out
    assert "\x1b" not in out


def test_a_failure_shows_the_place_the_step_and_the_numbers(run):
    status, out, _ = run("check", "bad.pac")
    assert status == 1
    assert "bad.pac:5: refuted\n    5 | have big: x > 1\n" in out
    assert "x = " in out
    assert "[leans on line 5]" in out


def test_quiet_leaves_one_line_of_a_theorem_that_is_as_expected(run):
    assert run("check", "-q", "good.pac", "./good.pac") == (0, "good.pac:1: good: proved\n1 proved.\n", "")


def test_json_is_one_document(run):
    status, out, _ = run("check", ".", "--json")
    bad, good = json.loads(out)["theorems"]
    assert (status, json.loads(out)["ok"]) == (1, False)
    assert {key: good[key] for key in ("name", "file", "line", "verdict", "expected", "rests_on")} == {
        "name": "good",
        "file": "good.pac",
        "line": 1,
        "verdict": "proved",
        "expected": "proved",
        "rests_on": [],
    }
    assert set(bad["counterexample"]) == set(bad["steps"][0]["counterexample"]) == {"values"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("theorem t\n  show 1 <", "broken.pac:2:"),
        ("theorem t\n  show  x > 0", "broken.pac:2:9: "),
        ("theorem t\n  fix A : set\n  show A + 1 > 0", "broken.pac:3:8: "),
        ("", "broken.pac:1:1: there is no theorem"),
        ("define f(x) = x + 1", "broken.pac:1:1: there is no theorem"),
        (None, "broken.pac:1:1: cannot read"),
    ],
)
def test_one_bad_file_hides_no_other(run, text, message):
    if text is not None:
        Path("broken.pac").write_text(text)
    status, out, err = run("check", "broken.pac", "good.pac")
    assert status == 2
    assert message in err
    assert "good: proved" in out
    document = json.loads(run("check", "broken.pac", "good.pac", "--json")[1])
    assert (document["ok"], document["errors"][0]["file"], len(document["theorems"])) == (False, "broken.pac", 1)
    with pytest.raises(pacproof.InputError, match=message):
        pacproof.check("broken.pac")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["check", "empty"], "no .pac file"),
        (["check"], "name a .pac file"),
        (["check", "good.pac", "--bounded", "0"], "from 1 to"),
        (["prove", "x <"], "<claim>:1:"),
        (["verify", "x" * 300], "too long"),
        (["study", "atoms", "--out", "good.pac"], "writes a page"),
        (["new", "good"], "exists already"),
    ],
)
def test_bad_arguments(run, words, message):
    Path("empty/.venv").mkdir(parents=True)
    Path("empty/.venv/hidden.pac").write_text(TRUE)
    status, _, err = run(*words)
    assert status == 2
    assert message in err
    assert Path("good.pac").read_text() == TRUE


def test_prove(run):
    assert run("prove", "n >= 1", "--assume", "n > 0", "--int", "n") == (0, "proved: n >= 1\n", "")
    status, out, _ = run("prove", "-x<0", "--assume", "-1<x", "--json")
    assert (status, json.loads(out)["theorems"][0]["verdict"]) == (1, "refuted")


def test_a_formula_may_start_with_a_minus(run):
    assert run("prove", r"-x\le|y|", "--assume", r"-x\le0")[0] == 0
    assert "between 0 and 1" in run("size", "box", "--dim", "2", "--eps", "-1e-3", "--delta", "0.1")[2]


def test_prove_points_to_a_misspelt_name(run):
    assert "nothing is assumed of `epsilon`; did you mean `eps`?" in run("prove", "epsilon > 0", "--assume", "ε > 0")[2]
    assert "did you mean `N`?" in run("prove", "n >= 1", "--int", "N")[2]
    assert run("prove", "x > 0", "--assume", "y > 0")[2] == ""


@pytest.mark.parametrize("words", [["prove", "x <"], ["derive", "x <", "--for", "x"], ["study", "--bound", "x <"]])
def test_bad_input_gets_a_json_document_too(run, words):
    status, out, err = run(*words, "--json")
    (error,) = json.loads(out)["errors"]
    assert (status, error["column"]) == (2, 4)
    assert error["cause"] in err


def test_a_pipe_that_lacks_greek_gets_no_traceback():
    command, environment = [sys.executable, "-m", "pacproof", "prove", "ε = ε"], {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, b"")


def test_library_checks_the_shipped_folder(run, monkeypatch):
    assert check.LIBRARY == PROOFS
    monkeypatch.setattr(check, "LIBRARY", Path())
    assert run("check", "--library", "-q")[1].endswith("1 proved, 1 refuted. Not as expected: bad.\n")


def test_a_missing_dependency_gets_a_message(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pacproof.commands.prove", None)
    status, _, err = run("prove", "1 < 2")
    assert status == 2
    assert "pip install ." in err


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"pacproof {version('pacproof')}\n"


@pytest.mark.parametrize("words", [["certify", "--out", "o"], ["export", "--out", "o"], ["report", "--out", "o.html"]])
def test_every_command_that_checks_files_tells_its_progress(run, monkeypatch, words):
    lines = []
    monkeypatch.setattr(Progress, "show", lambda _, claim: lines.append(claim.position.line))
    assert (run(*words, "good.pac")[0], lines) == (0, [3])


def test_progress_and_colour_show_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(Progress, "PATIENCE", -1)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert run("check", "good.pac")[2] == ""
    reader, writer = pty.openpty()
    with os.fdopen(writer, "w") as screen, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", screen)
        patch.setattr(sys, "stderr", screen)
        main(["check", "good.pac"])
        shown = ""
        screen.flush()
        while "1 proved." not in shown:
            shown += os.read(reader, 4096).decode()
    os.close(reader)
    assert "checking good.pac:3" in shown
    assert "\x1b[32mproved" in shown


def test_watch_checks_again_after_a_change_until_ctrl_c(run):
    command = [sys.executable, "-m", "pacproof", "check", "--watch", "-q", "good.pac"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            next(line for line in watcher.stdout if line.startswith("Watching"))
            Path("draft").write_text(TRUE.replace("good", "better"))
            Path("draft").replace("good.pac")
            assert next(line for line in watcher.stdout if "proved" in line) == "good.pac:1: better: proved\n"
            watcher.send_signal(signal.SIGINT)
            assert (watcher.wait(60), watcher.stderr.read()) == (130, "")
        finally:
            watcher.kill()


@pytest.mark.parametrize(
    ("words", "heavy"),
    [
        (["--help"], {"z3", "lark", "numpy", "sympy"}),
        (["check", str(PROOFS / "rectangles.pac")], {"lark", "numpy", "sympy", "scipy", "hypothesis"}),
    ],
)
def test_heavy_libraries_stay_unloaded(words, heavy):
    command = [sys.executable, "-X", "importtime", "-m", "pacproof", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "pacproof.cli" in loaded
    assert not heavy & loaded
