"""Every command finds the same files, and none is passed over in silence."""

import errno
import json
import os
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main

TRUE, FALSE = "theorem good show 1 < 2", "theorem bad show 2 < 1"
READERS = [["check"], ["certify", "--out", "out"], ["export", "--out", "out"], ["report", "--out", "out.html"]]


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("course/a.pac", TRUE)


@pytest.fixture
def locked(monkeypatch):
    """The superuser reads every folder, so the refusal is staged."""
    Path("course/locked").mkdir()

    def refusing(usual):
        def read(path="."):
            if str(path).endswith("locked"):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return usual(path)

        return read

    monkeypatch.setattr(os, "listdir", refusing(os.listdir))
    monkeypatch.setattr(os, "scandir", refusing(os.scandir))


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize("place", ["course/B.PAC", "course/deep/er/b.Pac", "elsewhere/b.pac"])
def test_a_false_theorem_is_found(command, place):
    Path("elsewhere").mkdir()
    Path("course/linked").symlink_to("../elsewhere")
    put(place, FALSE)
    assert main([*command, "course"]) == 1


@pytest.mark.parametrize("command", [*READERS, ["verify"]])
def test_an_unreadable_folder_is_bad_input(command, locked, capsys):
    pacproof.certify("course/a.pac", out="course")
    assert main([*command, "course"]) == 2
    output, errors = capsys.readouterr()
    assert "course/locked" in errors
    assert "cannot read the folder: Permission denied" in errors
    assert "proved" in output


def test_the_api_raises_at_an_unreadable_folder(locked):
    with pytest.raises(pacproof.InputError, match="Permission denied"):
        pacproof.check("course")


def test_a_folder_is_read_once_and_under_its_own_name():
    put("course/z/b.pac", FALSE)
    Path("course/alias").symlink_to("z")
    Path("course/z/up").symlink_to("..")
    assert [theorem.file for theorem in pacproof.check("course").theorems] == ["course/a.pac", "course/z/b.pac"]


def test_what_is_left_out_is_named(capsys):
    for name in (".b.pac", ".old/deep/b.pac", "._a.pac", ".git/config"):
        put(f"course/{name}", FALSE)
    Path("course/week2").symlink_to("gone")
    assert main(["check", "course"]) == 0
    assert capsys.readouterr().err.splitlines() == [
        "note: left out course/.b.pac, which is hidden",
        "note: left out course/.old, which is hidden",
        "note: left out course/week2, a link that leads nowhere",
    ]
    assert main(["check", "course/.old"]) == main(["check", "course/.b.pac"]) == 1


@pytest.mark.parametrize("make", [os.mkfifo, lambda p: p.symlink_to("gone"), lambda p: p.symlink_to(p.name)])
def test_a_proof_that_is_no_file_is_bad_input(make, capsys):
    make(Path("course/b.pac"))
    assert main(["check", "course"]) == 2
    assert "course/b.pac" in capsys.readouterr().err


def test_verify_finds_files_as_check_does(capsys):
    for folder in ("handed/ada", "elsewhere"):
        pacproof.certify("course", out=folder)
    Path("handed/bob").symlink_to("../elsewhere")
    Path("elsewhere/good.cert.json").rename("elsewhere/GOOD.CERT.JSON")
    put("handed/._good.cert.json", "\0")
    assert main(["verify", "handed", "--json"]) == 0
    files = [theorem["file"] for theorem in json.loads(capsys.readouterr().out)["theorems"]]
    assert files == ["handed/ada/good.cert.json", "handed/bob/GOOD.CERT.JSON"]


def test_an_ending_in_capitals_serves_wherever_a_proof_is_named():
    assert main(["new", "START.PAC"]) == 0
    assert main(["size", "START.PAC", "--eps", "0.1", "--delta", "0.1"]) == 0
    put("user.pac", f'import "START.PAC"\n{TRUE}')
    assert main(["check", "user.pac"]) == 0


def test_against_takes_a_folder(capsys):
    pacproof.certify("course", out="out")
    put("teacher/week1/A.PAC", TRUE)
    put("teacher/copy.pac", TRUE)
    assert main(["verify", "out", "--against", "teacher"]) == 0
    put("teacher/copy.pac", "theorem good show 1 < 3")
    assert main(["verify", "out", "--against", "teacher"]) == 2
    assert "states good differently" in capsys.readouterr().err
    Path("teacher/week1/A.PAC").unlink()
    assert main(["verify", "out", "--against", "teacher"]) == 1


def test_against_an_unreadable_folder_is_bad_input(locked):
    pacproof.certify("course/a.pac", out="out")
    assert main(["verify", "out", "--against", "course"]) == 2
