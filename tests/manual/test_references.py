"""The references list the commands and the public names that there are, and no others."""

import argparse
import re
from importlib import import_module

import pytest

import pacproof
from pacproof.cli import COMMANDS
from tests.manual.pages import section

# A name that is here is kept for ever.
PUBLIC = {
    "pacproof": "check prove certify verify derive sample_size theorem_size TheoremSize grade Grades "
    "bound compare calibrate Bound Comparison Calibration BadValue TooFewScores "
    "Report TheoremResult StepResult Verdict Verification Derivation SampleSize InputError learners studies",
    "pacproof.learners": "TightestBox LiteralElimination ConvexHull fuzz properties strategies failure_probability "
    "Uniform PlusSign Atoms Box Conjunction Polyhedron Sample",
    "pacproof.studies": "study study_bound Study",
}


def first_cells(text):
    return " ".join(re.findall(r"^\| (.*?) \|", text, re.MULTILINE))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_listed_with_its_options(name):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"pacproof.commands.{name}").add_arguments(parser)
    options = {option for action in parser._actions for option in action.option_strings}
    text = section("docs/commands.md", name)
    assert set(re.findall(r"(?<![\w-])--?\w[\w-]*", first_cells(text))) == options


@pytest.mark.parametrize("module", PUBLIC)
def test_the_public_names_are_these_and_are_documented(module):
    package, names = import_module(module), sorted(PUBLIC[module].split())
    assert sorted(package.__all__) == names
    assert sorted(re.findall(r"`(\w+)[^`]*`", first_cells(section("docs/api.md", module)))) == names
    assert not [name for name in names if not getattr(package, name).__doc__]


def test_the_attributes_that_are_listed_exist():
    rows = re.findall(r"^\| `([A-Z]\w+)` \| (.*) \|$", section("docs/api.md", "pacproof"), re.MULTILINE)
    assert rows
    for name, cell in rows:
        kind = getattr(pacproof, name)
        known = {*dir(kind("cause") if kind is pacproof.InputError else kind), *getattr(kind, "__annotations__", ())}
        assert set(re.findall(r"`(\w+)(?:\(\))?`", cell)) <= known, name
