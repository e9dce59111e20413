import json
import os
import shutil
import subprocess
import sys

import pytest

import pacproof
from pacproof.certificates.files import certificate_path
from pacproof.cli import main
from tests.certificates.handmade import FROZEN, SAMPLES, frozen

CASES = FROZEN.parents[1] / "cases" / "proofs"
MIXED = """
theorem doubles  fix x : real  assume x > 1  show 2*x > 2
theorem halves   fix x : real  show x/2 <= x  expect refuted
theorem nothing  fix x : real  assume x < x  show x = 1  expect vacuous
"""


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "mixed.pac"
    path.write_text(MIXED)
    return path


def run(*words):
    return main(list(map(str, words)))


def test_proved_and_refuted_theorems_get_a_certificate(source, tmp_path, capsys):
    out = tmp_path / "new" / "folder"
    assert run("certify", source, "--out", out) == 0
    assert sorted(path.name for path in out.iterdir()) == ["doubles.cert.json", "halves.cert.json"]
    assert "nothing: vacuous, no certificate" in capsys.readouterr().out
    assert run("verify", out, "--against", source, "--json") == 0
    document = json.loads(capsys.readouterr().out)
    assert [theorem["verdict"] for theorem in document["theorems"]] == ["proved", "refuted"]
    assert document["theorems"][0]["statement"] == "fix x : real\nassume 1 < x\nshow 2 < 2*x"


def test_the_api_does_the_same(source, tmp_path):
    files = pacproof.certify(source, out=tmp_path)
    assert {name: pacproof.verify(path, against=source).verdict for name, path in files.items()} == {
        "doubles": "proved",
        "halves": "refuted",
    }
    with pytest.raises(pacproof.InputError, match=r"missing\.cert\.json"):
        pacproof.verify(tmp_path / "missing.cert.json")


def test_an_unexpected_verdict_gives_status_1_and_its_certificate(source, tmp_path):
    source.write_text(MIXED.replace("expect refuted", ""))
    assert run("certify", source, "--out", tmp_path) == 1
    assert pacproof.verify(tmp_path / "halves.cert.json").verdict == "refuted"


@pytest.mark.parametrize("command", ["certify", "export"])
@pytest.mark.parametrize("name", ["doubles", "Doubles"])
def test_two_theorems_of_one_name_are_an_error_and_nothing_is_written(command, name, source, tmp_path, capsys):
    (tmp_path / "other.pac").write_text(f"theorem {name} show 1 < 2")
    assert run(command, tmp_path, "--out", tmp_path / "out") == 2
    assert f"other.pac:1:1: {name} would overwrite" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["../up", "/root", "a/b", "a\\b", "..", "", "a\0"])
def test_a_name_cannot_lead_out_of_the_folder(name, tmp_path):
    with pytest.raises(pacproof.InputError):
        certificate_path(tmp_path, name)


def test_a_dotted_name_keeps_its_end(tmp_path):
    assert certificate_path(tmp_path, "a.b'") == tmp_path / "a.b'.cert.json"


def test_one_bad_file_hides_no_other(source, tmp_path, capsys):
    assert run("certify", tmp_path / "missing.pac", source, "--out", tmp_path) == 2
    assert run("verify", source, tmp_path / "doubles.cert.json") == 2
    assert "doubles.cert.json: doubles: proved" in capsys.readouterr().out


def test_a_folder_with_no_certificate_is_bad_input(tmp_path, capsys):
    assert run("verify", tmp_path) == 2
    assert "there is no .cert.json file in this folder" in capsys.readouterr().err
    with pytest.raises(pacproof.InputError, match="this is a folder"):
        pacproof.verify(tmp_path)


def test_evidence_that_does_not_hold_gives_status_1(tmp_path, capsys):
    path = tmp_path / "empty.cert.json"
    path.write_text(json.dumps(frozen("two_cases") | {"steps": []}))
    assert run("verify", path) == 1
    assert capsys.readouterr().out == f"{path}: two_cases: rejected\n  the steps do not end in the statement\n"


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("theorem enough_draws fix m : nat let n = 176 assume n <= m show 40*ln(80) <= m", 0, "This is the statement"),
        ("theorem enough_draws fix m : nat assume m >= 175 show m >= 40*ln(80)", 1, "differently"),
        ("theorem enough_draws fix m : real assume m >= 176 show m >= 40*ln(80)", 1, "differently"),
        ("theorem another show 1 < 2", 1, "no theorem enough_draws"),
        ("theorem", 2, "teacher.pac:1:"),
    ],
)
def test_against_compares_statements(text, status, message, tmp_path, capsys):
    (tmp_path / "teacher.pac").write_text(text)
    assert run("verify", FROZEN / "enough_draws.cert.json", "--against", tmp_path / "teacher.pac") == status
    assert message in "".join(capsys.readouterr())


def test_verify_needs_no_dependency(bare_pacproof):
    assert bare_pacproof("verify", FROZEN).returncode == 0
    assert bare_pacproof("verify", FROZEN / "enough_draws.cert.json", "--against", SAMPLES).returncode == 0


def test_the_same_input_gives_the_same_bytes_in_any_process_and_folder(source, tmp_path):
    outputs = []
    for seed in "12":
        folder = tmp_path / seed
        folder.mkdir()
        for path in (source, CASES / "rectangles.pac"):
            shutil.copy(path, folder)
        command = [sys.executable, "-m", "pacproof", "certify", folder, "--out", folder]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True, capture_output=True)
        outputs.append({path.name: path.read_bytes() for path in folder.glob("*.cert.json")})
    assert len(outputs[0]) == 3
    assert outputs[0] == outputs[1]
    assert len(outputs[0]["rectangles.cert.json"]) <= 300_000
