"""`pacproof new`: write a starter proof."""

import argparse
import os
import re
import shlex
from pathlib import Path

from pacproof.errors import InputError
from pacproof.files import write_atomically
from pacproof.folders import PROOF_SUFFIX, has_suffix

STARTER = """\
# A region of mass at least eps is hard to miss. Change a line, and check the file again.
theorem {name}
  fix eps, delta : real
  fix m : nat
  fix D : distribution
  draw S ~ D^m
  fix A : set
  assume 0 < eps < 1 and 0 < delta < 1
  assume D(A) >= eps
  assume m >= ln(1/delta) / eps
  show Pr(S misses A) <= delta
proof
  have Pr(S misses A)
    = (1 - D(A))^m
    <= (1 - eps)^m
    <= exp(-eps*m)
    <= delta
qed
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default="starter.pac", metavar="FILE", help="default: starter.pac")


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.path if has_suffix(arguments.path, PROOF_SUFFIX) else f"{arguments.path}.pac")
    if path.name.lower() == PROOF_SUFFIX:
        raise InputError("name the file to write, as in: pacproof new starter.pac")
    if os.path.lexists(path):
        raise InputError(f"{path} exists already: give another name")
    write_atomically(path, STARTER.format(name=_theorem_name(path.stem)))
    print(f"Wrote {path}. Check it with: pacproof check {shlex.quote(str(path))}")
    return 0


def _theorem_name(stem: str) -> str:
    from pacproof.language.reading import read_text

    name = re.sub(r"[^A-Za-z0-9]+", "_", stem).strip("_")
    try:
        read_text(STARTER.format(name=name))
    except InputError:  # a keyword, or a name that starts with a digit
        return "starter"
    return name
