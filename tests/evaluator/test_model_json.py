import json
from random import Random

import pytest

from pacproof.evaluator.model_json import model_from_json
from pacproof.evaluator.models import Distribution
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import conjunction, make
from pacproof.refute.counterexample_json import model_to_json
from pacproof.refute.random_models import random_model
from pacproof.refute.ranges import Range
from tests.kernel.notation import SCOPE

STATEMENT = conjunction(make("eq", SCOPE[name], SCOPE[name]) for name in ["x", "P", "p", "A", "H", "f", "D", "S", "v"])
VALID = {
    "values": {"x": "-1/2"},
    "distribution": [{"point": ["0"], "mass": "1"}, {"point": ["1"], "mass": "0"}],
    "sets": {"A": [["1"]]},
    "classes": {"H": [[], [["0"], ["1"]]]},
    "sample": [["1"], ["1"]],
    "others": {"P": True, "p": ["0"], "f": {"entries": [[["1"], ["2"]]], "default": ["0"]}, "v": ["1", "2", "3"]},
}


def test_what_is_read_is_written_alike():
    assert model_to_json(model_from_json(VALID, STATEMENT)) == VALID


@pytest.mark.parametrize("seed", range(12))
def test_a_model_survives_the_trip(seed):
    names = sorted(STATEMENT.free, key=lambda name: name.data)
    model = random_model({name: Range() for name in names}, Random(seed), 1 + seed % 4)
    again = model_from_json(json.loads(json.dumps(model_to_json(model))), STATEMENT)
    assert again.size == model.size
    for name, value in model.values.items():
        if isinstance(value, Distribution):
            assert {p: mass for p, mass in again.values[name].masses if mass} == dict(value.masses)
        else:
            assert again.values[name] == value


@pytest.mark.parametrize(
    "change",
    [
        {"values": {}},
        {"values": []},
        *({"values": {"x": text}} for text in [0.5, "0.5", "1/0", "1e9", " 1", "9" * 5000, None]),
        {"distribution": []},
        {"distribution": [{"point": ["0"], "mass": "1/2"}, {"point": ["1"], "mass": "1/3"}]},
        {"distribution": [{"point": ["0"], "mass": "2"}, {"point": ["1"], "mass": "-1"}]},
        {"distribution": [{"point": ["0"], "mass": "1/2"}, {"point": ["0"], "mass": "1/2"}]},
        {"distribution": [{"point": ["0"]}, {"point": ["1"]}]},
        {"sets": {"A": [["2"]]}},
        {"sets": {"A": [["1/2"]]}},
        {"sets": {"A": [["0", "1"]]}},
        {"classes": {"H": [[["0"], ["1"]], [["1"], ["0"]]]}},
        {"sample": "01"},
        {"points": 0},
        {"points": 10**9},
        {"others": VALID["others"] | {"v": ["1", "2"]}},
        {"others": VALID["others"] | {"P": 1}},
    ],
)
def test_a_malformed_model_is_rejected(change):
    with pytest.raises(Rejected):
        model_from_json(VALID | change, STATEMENT)
