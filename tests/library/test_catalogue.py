"""The library keeps to its limits, and its page is true.

The tables are compared with the checked proofs where those are at hand, in tests/certificates/test_library.py.
"""

import re
from collections import Counter

from pacproof.language.outline import Take
from tests.library import catalogue
from tests.library.files import FILES, outlines
from tests.shortcuts import check_text

INTRODUCTION = catalogue.PAGE.read_text(encoding="utf-8").partition(catalogue.HEADING)[0]


def test_no_theorem_takes_more_than_80_lines():
    assert not [outline.name for outline in outlines() if len(catalogue.written(outline)[1]) > 80]


def steps(block):
    """Each `have` and `obtain`. A chain counts once."""
    for step in block.steps if block else ():
        if not isinstance(step, Take):
            yield step
            yield from steps(getattr(step, "proof", None))
    for case in block.cases if block else ():
        yield from steps(case.block)


def test_few_steps_have_a_hint_and_fewer_give_values():
    hints = [step.hints for outline in outlines() for step in steps(outline.proof)]
    assert sum(map(bool, hints)) <= len(hints) / 5
    assert sum(any(hint.values for hint in given) for given in hints) <= len(hints) / 20


def test_no_name_stands_for_two_theorems():
    assert not [name for name, count in Counter(outline.name for outline in outlines()).items() if count > 1]


def test_the_page_has_a_section_for_each_file_and_no_other():
    assert list(catalogue.sections()) == list(map(catalogue.title, FILES))


def test_the_guide_names_theorems_that_are_proved():
    guide = INTRODUCTION.partition("## Where to find what")[2]
    named = set(re.findall(r"`(\w+)`", guide))
    assert named
    assert named <= {outline.name for outline in outlines() if outline.expected == "proved"}


def test_the_example_is_proved():
    (example,) = re.findall(r"(?s)```pac\n(.*?)```", INTRODUCTION)
    assert [result.verdict for result in check_text(example).theorems] == ["proved"]
