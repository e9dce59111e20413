"""The prover alone, with no help from the core search, on inequality steps. All are model-written."""

import json
from pathlib import Path

import pytest

from tests.search.reals.steps import proof

HERE = Path(__file__).parent
FILES = HERE.parent.parent / "cases" / "steps.jsonl", HERE / "more_steps.jsonl"
ROWS = {row["id"]: row for path in FILES for row in map(json.loads, path.read_text().splitlines())}


def outcome(name):
    return proof(ROWS[name]["claim"], ROWS[name]["assume"], ROWS[name]["ints"])


@pytest.mark.parametrize("name", [n for n, row in ROWS.items() if row["truth"] == "true"])
def test_a_true_step_is_proved(name):
    assert outcome(name)


@pytest.mark.parametrize("name", [n for n, row in ROWS.items() if row["truth"] == "false"])
def test_a_false_step_is_not(name):
    assert outcome(name) is None
