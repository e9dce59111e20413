"""The pages on certificates and on trust say what the code does."""

import re
from pathlib import Path

import pytest

from pacproof.certificates import format as certificate_format
from pacproof.certificates.verifying import verify_bytes
from pacproof.evidence import tables
from pacproof.kernel import enclosures, polynomials, terms, types
from pacproof.kernel.axioms import DEFINITIONS, LEMMAS, SECTIONS
from pacproof.kernel.rules import RULES
from pacproof.kernel.signature import SIGNATURE
from pacproof.notation import printing

ROOT = Path(__file__).parents[2]
TRUST = (ROOT / "docs" / "trust.md").read_text(encoding="utf-8")
MANUAL = (ROOT / "docs" / "certificates.md").read_text(encoding="utf-8")
LIMITS = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")


def rows(page, heading):
    """The cells of the tables under a heading, without their heads."""
    section = re.search(rf"^(#+) {heading}\n(.*?)(?=^\1 |^## |\Z)", page, re.M | re.S)[2]
    return [row.strip("| ").split(" | ") for row in re.findall(r"^\| .*\|$(?!\n\|-)", section, re.M)]


def names(cells):
    return sorted(name for cell in cells for name in re.findall(r"`([^`]+)`", cell))


def block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1]


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Axioms", SECTIONS.keys() - LEMMAS),
        ("Lemmas", LEMMAS),
        ("Definitions", [name.removesuffix(".definition") for name in DEFINITIONS]),
        ("Rules", RULES),
        ("Operators", [*SIGNATURE, "and", "or"]),
    ],
)
def test_the_trust_page_has_one_entry_for_each(heading, expected):
    entries = rows(TRUST, heading)
    assert names(row[0] for row in entries) == sorted(expected)
    assert all(len(row) >= (3 if heading in ("Axioms", "Rules") else 2) and all(row) for row in entries)


def test_the_format_states_each_rule_and_type():
    assert set(RULES) <= set(names(row[0] for row in rows(MANUAL, "Steps")))
    assert all(f"`{name}`" in MANUAL for name in types.ARITY)


def test_every_file_of_the_kernel_is_listed():
    files = {f"kernel/{path.name}" for path in (ROOT / "pacproof" / "kernel").glob("[a-z]*.*")}
    assert files <= set(names(row[1] for row in rows(TRUST, "The code")))


@pytest.mark.parametrize(("part", "files", "stated"), rows(TRUST, "The code"), ids=lambda cell: cell[:12])
def test_line_counts_are_right_to_a_tenth(part, files, stated):
    texts = [(ROOT / "pacproof" / name).read_text(encoding="utf-8") for name in names([files])]
    count = sum(bool(line.strip()) for text in texts for line in text.splitlines())
    assert int(stated.replace(",", "")) == pytest.approx(count, rel=0.1), f"{part} has {count} lines"


def test_the_stated_limits_are_those_in_force():
    assert [int(value.replace(",", "")) for _, value in rows(LIMITS, "Certificates")] == [
        certificate_format.MAX_BYTES,
        tables.MAX_NAME_LENGTH,
        tables.MAX_NUMERAL_DIGITS,
        terms.MAX_BITS,
        terms.MAX_HEIGHT,
        types.MAX_TYPE_SIZE,
        printing.MAX_LENGTH,
        polynomials.MAX_EXPONENT,
        polynomials.MAX_PRODUCT_SIZE,
        enclosures.MAX_DIGITS,
        certificate_format.MAX_WORK,
    ]


def test_the_certificate_that_is_shown_holds():
    assert verify_bytes(block("json").encode()).claim == "0 <= x*x"
