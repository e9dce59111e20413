"""The limits that the manual states are those in force."""

import re

from pacproof.language import limits
from pacproof.tables import limits as table_limits
from tests.manual.pages import section


def stated(heading):
    return [int(n.replace(",", "")) for n in re.findall(r"\| ([\d,]+) \|$", section("docs/limits.md", heading), re.M)]


def test_the_limits_of_proofs():
    assert sorted(stated("Proofs")) == sorted(value for name, value in vars(limits).items() if name.startswith("MAX_"))


def test_the_limits_of_data_files():
    assert stated("Data files") == [value for name, value in vars(table_limits).items() if name.startswith("MAX_")]
