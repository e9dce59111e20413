"""The library's evidence is complete and small, and if it is not what it should be, that costs only a search."""

import json
from zipfile import ZipFile

import pytest

import pacproof
from pacproof.checking import library, shipping
from pacproof.checking.contents import Contents
from pacproof.evidence.shipped import SHIPPED, Evidence

BASE = "theorem base fix a, b : int assume a < b show a + 1 <= b"
MIDDLE = """import base theorem middle fix a, b : int assume 0 < a and a < b show 2 <= b
    proof have a + 1 <= b by base qed"""
USER = "theorem user fix a, b : int assume 0 < a and a < b show 2 <= b proof have 2 <= b by middle qed"


def test_the_evidence_is_neither_stale_nor_missing():
    assert list(shipping.faults()) == [], "run: python -m pacproof.checking.shipping"


def test_the_evidence_takes_at_most_5_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.folder.rglob("*.zip")) <= 5_000_000


class SmallLibrary:
    """Two files with their evidence. Each method starts as a new process would."""

    def __init__(self, folder, monkeypatch):
        self.proofs, self.evidence, self._patch = folder / "proofs", folder / "evidence", monkeypatch.setattr
        self.proofs.mkdir()
        (self.proofs / "base.pac").write_text(BASE)
        (self.proofs / "middle.pac").write_text(MIDDLE)
        self._user = folder / "user.pac"
        self._user.write_text(f'import "proofs/middle.pac" {USER}')
        for name in ("RULES", "THEOREMS"):  # or each rebuild would read the whole of the real library for its tables
            table = Contents(name, lambda _: False)
            table.path = folder / table.path.name
            self._patch(shipping, name, table)
        self._searched, check = [], library.check_theorem
        self._patch(library, "check_theorem", lambda *given: self._searched.append(given[0].name) or check(*given))

    def _restart(self):
        self._searched.clear()
        self._patch(library, "_kept", {})
        evidence = Evidence(self.evidence)
        for module in (library, shipping):
            self._patch(module, "LIBRARY", self.proofs)
            self._patch(module, "SHIPPED", evidence)

    def rebuild(self, *files, afresh=False):
        self._restart()
        return [name for _, name, _ in shipping.rebuild([self.proofs / file for file in files], afresh)]

    def faults(self):
        self._restart()
        return list(shipping.faults())

    def check(self, path=None):
        self._restart()
        return pacproof.check(path or self._user).theorems[-1].verdict, self._searched

    def archives(self):
        return {path.name: path.read_bytes() for path in self.evidence.iterdir()}

    def edit(self, name, change):
        with ZipFile(self.evidence / f"{name}.zip") as archive:
            fields = json.loads(archive.read(f"{name}.json"))
        with ZipFile(self.evidence / f"{name}.zip", "w") as archive:
            archive.writestr(f"{name}.json", json.dumps(change(fields)))


@pytest.fixture
def small(tmp_path, monkeypatch):
    small = SmallLibrary(tmp_path, monkeypatch)
    assert small.rebuild() == ["base", "middle"]
    return small


def test_a_cited_theorem_is_replayed_and_one_that_is_checked_is_searched(small):
    assert small.check() == ("proved", ["user"])
    assert small.check(small.proofs / "middle.pac") == ("proved", ["middle"])


def test_a_rebuild_searches_only_what_it_must_and_gives_the_same_bytes(small):
    before = small.archives()
    assert (small.rebuild(), small.faults()) == ([], [])
    assert small.rebuild("middle.pac", afresh=True) == ["middle"]
    assert small.rebuild(afresh=True) == ["base", "middle"]
    (small.evidence / "base.zip").unlink()
    assert small.rebuild() == ["base"]
    assert small.archives() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda fields: fields | {"steps": fields["steps"][:-1]},
        lambda fields: fields | {"cites": [["middle.pac", "middle"]]},
        lambda fields: fields | {"cites": [["base.pac", "absent"]]},
        lambda fields: fields | {"cites": [[1, 2]]},
        lambda fields: fields | {"terms": None},
        lambda fields: [],
        lambda fields: {},
    ],
)
def test_damaged_evidence_costs_a_search(small, change):
    small.edit("middle", change)
    assert small.check() == ("proved", ["middle", "user"])
    assert small.faults() == ["middle.pac: middle has no evidence that holds"]


@pytest.mark.parametrize("kept", [0, 100, -30])
def test_an_archive_that_is_cut_short_costs_a_search(small, kept):
    (small.evidence / "base.zip").write_bytes(small.archives()["base.zip"][:kept])
    assert small.check() == ("proved", ["base", "middle", "user"])


def test_evidence_does_not_outlive_its_statement(small):
    (small.proofs / "middle.pac").write_text(MIDDLE.replace("show 2", "show 3"))
    assert small.check() == ("unproved", ["middle", "user"])
    assert small.faults() == ["middle.pac: middle has no evidence that holds"]


def test_what_is_gone_from_the_library_goes_from_its_evidence(small):
    (small.proofs / "middle.pac").unlink()
    (small.proofs / "base.pac").write_text(BASE.replace("theorem base", "theorem renamed"))
    assert len(small.faults()) == 3
    assert (small.rebuild(), small.faults(), list(small.archives())) == (["renamed"], [], ["base.zip"])


def test_an_import_reads_only_what_is_cited_and_a_named_file_all(small):
    (small.proofs / "base.pac").write_text(f"{BASE} theorem other show unknown < 1")
    assert small.check() == ("proved", ["user"])
    with pytest.raises(pacproof.InputError, match="unknown"):
        library.Loader().open(small.proofs / "base.pac")
    (loader := library.Loader()).imported(small.proofs / "base.pac")
    with pytest.raises(pacproof.InputError, match="unknown"):
        loader.open(small.proofs / "base.pac")
