"""Each theorem of the library certifies, verifies with no dependency, and has obligations that cvc5 confirms."""

import json
import re
from collections import Counter

import pytest

from pacproof.certificates.certifying import certificate_text
from pacproof.certificates.exporting import scripts
from pacproof.checking.sources import check_paths
from pacproof.language.imports import LIBRARY
from tests.certificates.solvers import cvc5_answer
from tests.library import catalogue
from tests.library.files import FILES, outlines

WITH_THEOREMS = [path for path in FILES if re.search(r"(?m)^(theorem|lemma) ", path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("path", WITH_THEOREMS, ids=lambda path: path.relative_to(LIBRARY).as_posix())
def test_a_file_of_the_library(path, tmp_path, bare_pacproof):
    report = check_paths([path])
    assert report.ok
    assert catalogue.sections()[catalogue.title(path)] == catalogue.section(path, report.theorems)
    decided = {theorem.name: theorem.verdict for theorem in report.theorems if theorem.verdict in ("proved", "refuted")}
    # Not by `write_certificates`, which would verify each of them once more.
    texts = {theorem.name: text for theorem in report.theorems if (text := certificate_text(theorem))}
    files = {name: tmp_path / f"{name}.cert.json" for name in texts}
    for name, text in texts.items():
        files[name].write_text(text, encoding="utf-8")
    if files:
        document = json.loads(bare_pacproof("verify", "--json", *files.values()).stdout)
        assert {theorem["name"]: theorem["verdict"] for theorem in document["theorems"]} == decided
    assert files.keys() == decided.keys()
    for theorem in report.theorems:
        for name, script in scripts(theorem):
            assert cvc5_answer(script) == "unsat", f"{theorem.name}/{name}"


def test_the_whole_library_can_be_certified_into_one_folder():
    names = Counter(outline.name.casefold() for outline in outlines())
    assert [name for name, count in names.items() if count > 1] == []
