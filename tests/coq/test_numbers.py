"""Coq's own checks of the numeric rules are as tight as the kernel's, and no more lenient than the truth."""

import re

import pytest

from pacproof.coq.derivations import Module
from pacproof.kernel.derivations import Step
from tests.coq.numeric_steps import ACCEPTED, FALSE, false_schema
from tests.coq.running import coq, module_of

pytestmark = pytest.mark.slow


def test_true_steps(folder):
    checked = coq(folder, module_of([Step(rule, (), given)] for rule, given in ACCEPTED).text())
    assert checked.returncode == 0, checked.stderr


def test_false_steps(folder):
    module = Module("Scratch", proved=None)
    for rule, given in FALSE:
        module.schema(false_schema(rule, given))
    text, count = re.subn(r"Proof\. (.*)\. Qed\.", r"Proof. try (\1). Fail Qed. Abort.", module.text())
    checked = coq(folder, text)
    assert (count, checked.returncode) == (len(FALSE), 0), checked.stderr
