"""The library as it was read, once for all tests of a process."""

from functools import cache

from pacproof.checking.sources import proof_files
from pacproof.language.imports import LIBRARY
from pacproof.language.reading import read_file

FILES = proof_files(LIBRARY)


@cache
def outlines():
    return [outline for path in FILES for outline in read_file(path).theorems]
