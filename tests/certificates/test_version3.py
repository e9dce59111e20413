"""Certificates of version 3 put a guarantee from data in words, which must be those of the statement."""

import json
import lzma
from fractions import Fraction
from hashlib import sha256

import pytest

import pacproof
from pacproof.certificates.claims import KINDS, Claim, statement_of
from pacproof.errors import InputError
from pacproof.evidence.tables import Tables
from tests.certificates.handmade import FROZEN, verified

FOLDER = FROZEN.with_name("version3")


@pytest.fixture(scope="module")
def text():
    """Of `pacproof bound --errors 37 --m 2000`."""
    return lzma.decompress((FOLDER / "error_bound.cert.json.xz").read_bytes()).decode()


def test_a_frozen_certificate_verifies(text):
    result = verified(json.loads(text))
    assert result.verdict == "proved" and result.claim.startswith("Pr[S ~ D^2000](")
    assert result.to_json()["guarantee"]["sentence"] == str(pacproof.bound(errors=37, m=2000))
    assert result.guarantee["data"] == {"sha256": sha256(b"37,2000\n").hexdigest()}


def test_the_statement_of_each_kind_is_as_it_was():
    """Else the certificates that people have kept would be rejected."""
    frozen = json.loads((FOLDER / "statements.json").read_text(encoding="utf-8"))
    assert frozen.keys() == KINDS.keys()
    for kind, entry in frozen.items():
        tables = Tables()
        tables.term(statement_of(Claim(kind, {name: Fraction(value) for name, value in entry["values"].items()})))
        assert sha256(json.dumps(tables.to_json()).encode()).hexdigest() == entry["sha256"], kind


def test_a_new_one_verifies_with_bare_python(tmp_path, bare_pacproof):
    (source := tmp_path / "results.csv").write_text("a,b\n")
    result = pacproof.compare([1.0, 0, 0] * 20, [1, 1, -0.0] * 20, names=["old", "new\x1b[2J"], binary=False)
    done = bare_pacproof("verify", path := result.certify(tmp_path / "out", source=source))
    assert (done.returncode, path.name) == (0, "loss_difference.cert.json")
    assert f"\n  {result}\n" in done.stdout and "\x1b" not in done.stdout and "define bets_give(" in done.stdout
    assert sha256(b"0,0\n" * 20 + b"0,1\n" * 20 + b"1,1\n" * 20).hexdigest() in done.stdout
    assert f"results.csv: {sha256(source.read_bytes()).hexdigest()}" in done.stdout


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"upper": "1/50"}, "not that of the guarantee"),
        ({"delta": "1/100"}, "not that of the guarantee"),
        ({"models": "5"}, "not that of the guarantee"),
        ({"models": "0"}, "no count"),
        ({"lower": "1/100"}, "does not use"),
    ],
)
def test_the_words_cannot_be_changed(text, change, reason):
    fields = json.loads(text)
    fields["guarantee"]["values"] |= change
    result = verified(fields)
    assert reason in result.reason and result.guarantee is None


def test_nor_can_the_words_and_the_statement_together(text):
    result = verified(json.loads(text.replace('"121333/5000000"', '"242665/10000000"')))
    assert result.verdict == "rejected" and "(enclose): it is false" in result.reason and result.guarantee is None


@pytest.mark.parametrize(("kind", "reason"), [("error_interval", "no value for lower"), ("other", "no such kind")])
def test_nor_the_kind(text, kind, reason):
    fields = json.loads(text)
    fields["guarantee"]["kind"] = kind
    assert reason in verified(fields).reason


@pytest.mark.parametrize(
    "change",
    [{"more": 1}, {"values": {"m": 1}}, {"values": {"m": "1e9"}}, {"names": ["a", "b"]}, {"data": {"sha256": "x"}}],
)
def test_a_guarantee_that_is_not_laid_out_as_one(text, change):
    fields = json.loads(text)
    fields["guarantee"] |= change
    with pytest.raises(InputError):
        verified(fields)
