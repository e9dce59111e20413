"""Commands that once went wrong. The rows and their files are model-written and model-labelled.

Each row wants a `verdict` for every theorem, an exit `status`, or output that `says` something. The first and the last
are regular expressions.
"""

import json
import re
from pathlib import Path

import pytest

from pacproof.cli import main

CASES = Path(__file__).parents[1] / "cases"
ROWS = [json.loads(line) for line in (CASES / "faults.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_a_fault_stays_mended(row, monkeypatch, capsys):
    assert row.keys() - {"id", "topic", "argv"} in ({"verdict"}, {"status"}, {"says"})
    monkeypatch.chdir(CASES / "faults")
    # A missing file gives an exit status too.
    assert all(Path(word).exists() for word in row["argv"] if word.endswith((".pac", ".json")))
    status = main([*row["argv"], *["--json"] * ("verdict" in row)])
    out, err = capsys.readouterr()
    if "verdict" in row:
        document = json.loads(out)
        assert not document["errors"] and document["theorems"]
        assert all(re.fullmatch(row["verdict"], theorem["verdict"]) for theorem in document["theorems"]), out
    elif "status" in row:
        assert status == row["status"], out + err
    else:
        assert re.search(row["says"], out + err), out + err
