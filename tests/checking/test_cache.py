"""With the cache only what changed is searched, and whatever is in it, the outcome is that of a check without it."""

import json
import os
import zlib
from itertools import count
from pathlib import Path

import pytest

import pacproof
from pacproof.checking import cache, store, theorems
from pacproof.checking.cache import Cache
from pacproof.checking.sources import check_paths
from pacproof.cli import main
from pacproof.kernel.errors import Rejected
from pacproof.notation.printing import show
from pacproof.refute import search as refuter
from pacproof.refute import stages
from pacproof.search import prover

BASE = """
lemma gap fix a, b : int assume a < b show a + 1 <= b
lemma grows fix a : real assume a > 0 show exp(a) > 1 rule
"""
PROOF = """import base
theorem t
  fix x, y : real
  fix m, n : int
  fix D : distribution
  fix A, B : set
  assume 0 < x
  assume x < y
  assume m < n
  show D(A inter B) + m < exp(x) + n
proof
  have 0 < y
  have x/y < 1
  have m + 1 <= n by gap
  have exp(x) > 1
  have D(A inter B) <= D(A)
  case x < 1
    have x^2 < 1
  end
  case x >= 1
  end
qed
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PACPROOF_CACHE", str(tmp_path / "cache"))
    (tmp_path / "base.pac").write_text(BASE)
    (tmp_path / "t.pac").write_text(PROOF)
    monkeypatch.setattr("pacproof.checking.library._kept", Forgetful())
    monkeypatch.setattr(stages, "_SETS", dict.fromkeys(list(stages._SETS)[:1], 1))  # a failure need not take long
    return tmp_path / "cache"


class Forgetful(dict):
    """So that each check starts as in a new process."""

    def __contains__(self, path):
        return path.name != "base.pac" and super().__contains__(path)


@pytest.fixture
def searched(monkeypatch):
    goals, prove = [], prover.prove
    monkeypatch.setattr(prover, "prove", lambda goal, *a, **k: goals.append(show(goal)) or prove(goal, *a, **k))
    return goals


def outcome(**options):
    """The document, and the facts that each step used."""
    report = pacproof.check("t.pac", **options)
    used = [step.evidence and step.evidence.clause for theorem in report.theorems for step in theorem.steps]
    return report.to_json(), used


def edit(file, old, new):
    text = Path(file).read_text()
    assert old in text
    Path(file).write_text(text.replace(old, new))


def entries(folder):
    return sorted(folder.glob("*/*.evidence"))


def test_an_unchanged_file_is_not_searched(searched, folder):
    plain = outcome(cache=False)
    assert plain[0]["ok"] and not folder.exists()
    assert outcome() == plain
    searched.clear()
    assert (outcome(), searched) == (plain, [])
    assert outcome(cache=False) == plain and searched


def test_a_step_whose_first_tries_fail_is_not_searched_again(searched, tmp_path):
    (tmp_path / "t.pac").write_text(
        "import base theorem t fix m, n : int show m >= n or m + 1 <= n "
        "proof have m >= n or m + 1 <= n by gap(a = m, b = n) qed"
    )
    plain = outcome()
    assert "m < n" in searched
    searched.clear()
    assert (outcome(), searched) == (plain, [])


@pytest.mark.parametrize("long_lived", [False, True])
def test_an_edit_in_250_lines_searches_only_the_changed_steps(long_lived, searched, tmp_path, folder):
    steps = "".join(f"  have x + {k} < {k + 1}\n" for k in range(1, 250))
    (tmp_path / "t.pac").write_text(f"theorem t fix x : real assume x < 1 show x < 1 proof\n{steps}qed")
    kept = Cache(None, long_lived=True) if long_lived else Cache(folder)
    assert check_paths(["t.pac"], cache=kept).ok
    searched.clear()
    edit("t.pac", "  have x + 249 < 250", "  have 3*x < 4")
    edit("t.pac", "  have x + 100 < 101", "  have x + 100 < 101\n  have 2*x < 3")
    assert check_paths(["t.pac"], cache=kept).ok
    assert set(searched) == {"2*x < 3", "3*x < 4"}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("t.pac", "assume x < y", ""),
        ("t.pac", "have 0 < y", "have y < 0"),
        ("t.pac", "assume m < n", "assume m < n and n < m"),
        ("t.pac", "case x < 1", "case x < 2"),
        ("base.pac", "show a + 1 <= b", "show a + 2 <= b"),
    ],
)
def test_evidence_does_not_outlive_what_it_used(file, old, new):
    before = outcome()[0]
    edit(file, old, new)
    assert outcome()[0] == outcome(cache=False)[0] != before


def test_evidence_by_a_rule_of_the_file_lasts_as_long_as_the_rule(tmp_path, searched, monkeypatch):
    claim = "fix x : real assume x > 0 show ln(x) <= x - 1"
    (tmp_path / "t.pac").write_text(f"lemma own {claim} rule backward theorem t {claim}")

    def cites_the_lemma():
        own, user = pacproof.check("t.pac").theorems
        return own.theorem in [step.cited for step in user.theorem.steps]

    assert cites_the_lemma()
    searched.clear()
    assert cites_the_lemma() and not searched
    edit("t.pac", "rule backward", "")
    monkeypatch.setattr(prover, "prove", lambda *_, **__: None)
    monkeypatch.setattr("pacproof.search.persistence.persist", lambda *_: None)
    assert [theorem.verdict for theorem in pacproof.check("t.pac").theorems] == ["proved", "unproved"]


def changed(change):
    def damage(data, _):
        text = zlib.decompress(data)
        return zlib.compress(json.dumps(change(json.loads(text))).encode()) if text else data

    return damage


def claimed(fields):
    """The last step, with none of the work behind it."""
    return fields | {"steps": [["resolve", [], fields["steps"][-1][-1]]]}


DAMAGE = {
    "cut short": lambda data, _: data[:-5],
    "that of another goal": lambda _, other: other,
    "a mark": lambda *_: zlib.compress(b""),
    "nested": lambda *_: zlib.compress(b"[" * 100_000),
    "no object": changed(lambda _: [1]),
    "no steps": changed(lambda fields: fields | {"steps": []}),
    "a step short": changed(lambda fields: fields | {"steps": fields["steps"][:-1]}),
    "only claimed": changed(claimed),
    "its own premise": changed(lambda fields: fields | {"steps": [["resolve", [-1], [0]]]}),
    "a theorem that is not there": changed(lambda fields: fields | {"cites": ["t"], "steps": [["cite", 0]]}),
    "a file outside": changed(lambda fields: fields | {"cites": [["../../x", "y"], [1, []]]}),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_costs_a_search(damage, folder, searched):
    plain = outcome()[0]
    data = [path.read_bytes() for path in entries(folder)]
    for path, own, other in zip(entries(folder), data, data[1:] + data[:1], strict=True):
        path.write_bytes(DAMAGE[damage](own, other))
    searched.clear()
    assert outcome()[0] == plain and searched


def test_no_entry_proves_a_false_step(folder, monkeypatch):
    """Each genuine entry, and each with its conclusion merely claimed, is offered for every key."""
    assert pacproof.prove("x < 2", "x < 1").ok and pacproof.prove("x < 3", "x < 2").ok
    genuine = [zlib.decompress(path.read_bytes()) for path in entries(folder)]
    assert len(genuine) == 2
    for data in [*genuine, *(json.dumps(claimed(json.loads(data))).encode() for data in genuine), b""]:
        monkeypatch.setattr(store.Store, "read", lambda *_, data=data: data)
        assert pacproof.prove("x < 2", "x < 3").verdict == "refuted"


def test_a_step_that_needs_the_side_goals_of_cached_ones_gets_them(monkeypatch):
    prove = prover.prove

    def needy(goal, *given, memory, **options):
        memory.work += 1
        if show(goal) == "0 < y":
            memory.answers["side goal"] = None
        is_helped = show(goal) != "x^2 < 2" or "side goal" in memory.answers
        return prove(goal, *given, memory=memory, **options) if is_helped else None

    monkeypatch.setattr(prover, "prove", needy)
    in_memory = Cache(None, long_lived=True)
    assert outcome()[0]["ok"] and check_paths(["t.pac"], cache=in_memory).ok
    edit("t.pac", "x^2 < 1", "x^2 < 2")
    begun = []
    assert outcome()[0]["ok"]
    monkeypatch.setattr(theorems.Recall, "catch_up", begun.append)
    assert check_paths(["t.pac"], cache=in_memory).ok and not begun


def test_cached_evidence_that_the_kernel_rejects_as_a_whole_is_searched_afresh(monkeypatch, searched):
    assert pacproof.prove("x < 2", "x < 1").ok
    accept = theorems.accept

    def strict(*given):
        if not searched:
            raise Rejected("it names a choice function")
        return accept(*given)

    searched.clear()
    monkeypatch.setattr(theorems, "accept", strict)
    assert pacproof.prove("x < 2", "x < 1").ok


def test_memory_keeps_failures_and_counterexamples_too(searched, monkeypatch):
    edit("t.pac", "have x/y < 1", "have x + y < 1")
    kept = Cache(None, long_lived=True)
    first = check_paths(["t.pac"], cache=kept).to_json()
    assert first == outcome(cache=False)[0] and not first["ok"]
    searched.clear()
    monkeypatch.setattr(refuter, "Search", None)
    assert (check_paths(["t.pac"], cache=kept).to_json(), searched) == (first, [])


def test_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(cache, "MAX_THEOREMS", 2)
    kept, fresh = Cache(None, long_lived=True), count(1)
    for _ in range(100):
        (shelf := kept.shelf("t.pac", "t")).begin()
        shelf.put(next(fresh), "an edit")
        shelf.get("steady") or shelf.put("steady", next(fresh))
    assert (shelf.get("steady"), shelf.get(1), shelf.get(101)) == (2, None, "an edit")
    kept.shelf("t.pac", "u"), kept.shelf("t.pac", "v")
    assert kept.shelf("t.pac", "t").get("steady") is None


def test_another_version_does_not_share_evidence(searched, monkeypatch):
    assert pacproof.prove("x < 2", "x < 1").ok
    searched.clear()
    monkeypatch.setattr(cache, "_version", lambda: 0)
    assert pacproof.prove("x < 2", "x < 1").ok and searched


def test_certificates_do_not_depend_on_the_cache(tmp_path, monkeypatch):
    """Nor on an import that this process has checked with it. The cache has a proof that uses one fact more."""
    (tmp_path / "t.pac").write_text(
        "import base theorem t fix x : real assume x < 1 show x < 3 proof have x < 3 by b qed"
    )
    base = "theorem b fix x : real assume x < 1 show x < 3 proof have x < 2 have x < 2.5 qed"
    (tmp_path / "base.pac").write_text(base)
    expected = pacproof.certify("t.pac", out="plain")["t"].read_bytes()
    monkeypatch.setattr("pacproof.checking.library._kept", {})
    with monkeypatch.context() as patch:
        prove = prover.prove
        patch.setattr(prover, "prove", lambda goal, given, **options: prove(goal, given[-1:], **options))
        theorem = pacproof.check("t.pac")["t"].theorem
    assert theorem != pacproof.check("t.pac", cache=False)["t"].theorem
    assert pacproof.certify("t.pac", out="api")["t"].read_bytes() == expected
    assert main(["certify", "t.pac", "--out", "command"]) == 0
    assert (tmp_path / "command" / "t.cert.json").read_bytes() == expected


@pytest.mark.parametrize(
    "words", [["check", "base.pac"], ["prove", "x < x + 1"], ["report", "base.pac", "--out", "p.html"]]
)
def test_the_commands(words, folder):
    assert (main([*words, "--no-cache"]), folder.exists()) == (0, False)
    assert (main(words), bool(entries(folder))) == (0, True)


def test_a_folder_that_cannot_be_written_is_no_error(monkeypatch, capsys):
    monkeypatch.setenv("PACPROOF_CACHE", "t.pac/cache")
    assert (main(["prove", "x < x + 1"]), capsys.readouterr().err) == (0, "")


def test_where_it_lives(monkeypatch, tmp_path):
    monkeypatch.setenv("PACPROOF_CACHE", os.devnull)
    assert Cache.usual() is None
    monkeypatch.setenv("PACPROOF_CACHE", "")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    assert store.usual_folder().is_relative_to(tmp_path) and store.usual_folder().name == "pacproof"
