"""What the commands write, what they remove, and what they do when they cannot write."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pacproof
from pacproof.cli import main

HOLDS = "theorem t fix m : nat assume m >= 3 show m > 2"
FAILS = "theorem t fix m : nat assume m >= 3, m < 2 show m > 9"
WRITERS = {"certify": "out/t.cert.json", "export": "out/t/001-line1.smt2", "size": "out/t_size.cert.json"}


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("t.pac").write_text(HOLDS)


def write(command, text=HOLDS, *options):
    Path("t.pac").write_text(text)
    return main([command, "t.pac", "--out", "out", *options])


def break_theorem(command, *options):
    return write(command, HOLDS.replace("m > 2", "1/(m - 3) > 0") if command == "size" else FAILS, *options)


@pytest.mark.parametrize("command", WRITERS)
def test_the_files_of_a_theorem_that_no_longer_holds_go(command, capsys):
    assert write(command) == 0
    capsys.readouterr()
    assert break_theorem(command, "--json") == 1
    assert json.loads(capsys.readouterr().out)["removed"] == [WRITERS[command]]
    assert not list(Path("out").iterdir())


def test_the_api_removes_them_too():
    pacproof.certify("t.pac", out="out")
    Path("t.pac").write_text(FAILS)
    assert pacproof.certify("t.pac", out="out") == {}
    assert not list(Path("out").iterdir())


def test_the_scripts_of_steps_that_are_gone_go_and_others_stay():
    write("export")
    Path("out/t/mine.smt2").write_bytes(Path(WRITERS["export"]).read_bytes())
    write("export", f"\n{HOLDS}")
    assert sorted(path.name for path in Path("out/t").iterdir()) == ["001-line2.smt2", "mine.smt2"]


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("content", ["my notes", "[]", '{"name": "t"}', "that of another theorem"])
def test_a_file_that_pacproof_did_not_write_there_stays(command, content):
    write(command)
    path = Path(WRITERS[command])
    if content == "that of another theorem":
        content = path.read_text().replace('"name":"t', '"name":"u').replace("; t,", "; u,")
    path.write_text(content)
    assert break_theorem(command) == 1
    assert path.read_text() == content


def test_a_namesake_that_fails_does_not_remove_the_certificate():
    Path("u.pac").write_text(FAILS)
    assert main(["certify", "t.pac", "u.pac", "--out", "out"]) == 1
    assert pacproof.verify("out/t.cert.json").verdict == "proved"


@pytest.mark.parametrize("text", ["theorem renamed show 1 < 2", "theorem t show 1 <"])
@pytest.mark.parametrize(("command", "name"), [("certify", "t.cert.json"), ("export", "t")])
def test_the_files_of_no_known_theorem_stay_and_are_named(command, name, text, capsys):
    write(command)
    assert not capsys.readouterr().err
    write(command, text)
    assert f"out also holds what this run did not {command}: {name}\n" in capsys.readouterr().err
    assert Path(WRITERS[command]).exists()


@pytest.mark.parametrize("command", WRITERS)
def test_a_link_is_written_through_and_stays(command):
    link, target = Path(WRITERS[command]), Path("target").absolute()
    link.parent.mkdir(parents=True)
    link.symlink_to(target)
    assert write(command) == 0
    target.chmod(0o600)
    assert write(command) == 0
    assert (link.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o600)
    break_theorem(command)
    assert (link.is_symlink(), target.exists()) == (True, False)


@pytest.mark.parametrize("command", [["report", "t.pac"], ["study", "atoms"]])
def test_a_link_does_not_lead_a_page_over_a_proof(command):
    Path("page.html").symlink_to("t.pac")
    assert main([*command, "--out", "page.html"]) == 2
    assert Path("t.pac").read_text() == HOLDS


def test_a_circle_of_links_is_an_error_and_stays(capsys):
    Path("page.html").symlink_to("page.html")
    assert main(["report", "t.pac", "--out", "page.html"]) == 2
    assert "cannot write page.html" in capsys.readouterr().err
    assert sorted(path.name for path in Path().iterdir()) == ["page.html", "t.pac"]


def test_a_pipe_is_written_into():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert main(["report", "t.pac", "--out", "pipe"]) == 0
        assert b"</html>" in reader.read()
    assert Path("pipe").is_fifo()


def shell(line, **environment):
    command = ["sh", "-c", f'"$0" -m pacproof {line}', sys.executable]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["check t.pac", "check missing.pac --json", "prove '1 <' --json", "--help"])
def test_a_full_standard_output_is_an_error(words, unbuffered):
    ended = shell(f"{words} >/dev/full", PYTHONUNBUFFERED=unbuffered)
    assert ended.returncode == 2
    assert ended.stderr.endswith(b"error: cannot write to standard output: No space left on device\n")
    assert b"Traceback" not in ended.stderr


def test_a_closed_standard_output_is_an_error():
    ended = shell("check t.pac >&-")
    assert (ended.returncode, ended.stderr) == (2, b"error: cannot write to standard output: it is closed\n")


def test_a_closed_standard_error_leaves_the_json_whole():
    ended = shell("check t.pac missing.pac --json 2>&-")
    assert (ended.returncode, len(json.loads(ended.stdout)["errors"])) == (2, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8():
    Path(os.fsdecode(b"caf\xe9.pac")).write_text("theorem u fix x : real show x > 0 expect refuted")
    for line in ("check .", "report . --out page.html", "certify . --out $(printf 'o\\351')", "verify ."):
        ended = shell(line)
        assert (ended.returncode, ended.stderr) == (0, b"")
    assert "caf\\udce9.pac" in Path("page.html").read_text(encoding="utf-8")
