"""Checks with no file."""

from pacproof.checking.judging import Options
from pacproof.checking.library import PRELUDE, Loader, Module
from pacproof.checking.sources import check_module, report_of
from pacproof.checking.theorems import NO_THEOREMS, check_theorem
from pacproof.language.reading import read_text


def check_text(text, file="<text>"):
    return report_of(check_module(Module(read_text(text, file), Loader()), file, Options()))


def prove_theorem(outline, theorems=NO_THEOREMS):
    """The kernel's theorem if the verdict is `proved`. No time goes into finding out why not."""
    return check_theorem(outline, theorems, Options(diagnose=False), PRELUDE).theorem
