"""A new function or binder costs what the page on architecture says: a copy of the package gets some, and uses them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pacproof
from pacproof.kernel.signature import SIGNATURE
from pacproof.language.imports import LIBRARY
from pacproof.notation.operators import NOTATION

ADDED = {
    "kernel/definitions.txt": (
        "(abs ",
        """(centre ((A (set T)) (f (fun T real))) real
             (needs (and (finite A) (lt 0 (card A)))) (reads A) (is (div (sum A f) (card A))))""",
    ),
    "kernel/axioms.txt": ("(true ", "(fraction ((a real)) real (needs (le 0 a)))"),
    "notation/operators.py": (
        '"sum": ',
        '"centre": Notation("centre", binds=True, glyph="μ"), "fraction": Notation("frac", fences="{}"),',
    ),
    "evaluator/meanings.py": ('"true": ', '"fraction": lambda _, a: a % 1,'),
}
AXIOM = "(trichotomy ", "(fraction ((a real)) (given (le 0 a)) (eq (fraction a) (sub a (floor a))))"
THEOREMS = """
theorem unfolded fix A : finite set of real assume |A| > 0
  show centre(x in A: x + 1) = sum(x in A: x + 1)/|A|
  proof have centre(x in A: x + 1) = sum(x in A: x + 1)/|A| by centre.definition qed
theorem wrong_mean fix a : real show centre(i in 1..3: ln(i)*0 + i*a) = a expect refuted
theorem no_mean fix n : nat show centre(i in 1..n: i) >= 0 expect undefined
theorem small fix a : real assume a >= 0 show frac(a) < 1 proof have frac(a) < 1 by fraction qed
theorem not_zero fix a : real assume a >= 0 show frac(a) = 0 expect refuted
theorem negative fix a : real show frac(a) < 1 expect undefined
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    shutil.copytree(Path(pacproof.__file__).parent, folder / "pacproof")
    shutil.copytree(LIBRARY, folder / "pacproof" / "proofs", dirs_exist_ok=True)
    for file, (place, added) in [*ADDED.items(), ("kernel/axioms.txt", AXIOM)]:
        text = (path := folder / "pacproof" / file).read_text(encoding="utf-8")
        assert text.count(f"\n{place}") + text.count(f"  {place}") >= 1
        before, _, after = text.partition(f"\n{place}" if f"\n{place}" in text else f"  {place}")
        path.write_text(f"{before}\n{added}\n{place}{after}", encoding="utf-8")
    (folder / "new.pac").write_text(THEOREMS)

    def command(*words):
        done = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return command


def test_each_row_is_of_an_operator_of_the_kernel():
    assert NOTATION.keys() <= {*SIGNATURE, "and", "or"}


def test_new_operators_get_every_verdict(run):
    reasons = {
        t["name"]: t["reason"] for t in json.loads(run("-m", "pacproof", "check", "--json", "new.pac"))["theorems"]
    }
    assert "centre(" in reasons["wrong_mean"] and "`frac` gets an argument outside its domain" in reasons["negative"]


def test_new_operators_are_certified_and_printed(run):
    run("-m", "pacproof", "certify", "new.pac", "--out", "out")
    printed = run("-m", "pacproof", "verify", "out", "--against", "new.pac")
    assert "show centre(x in A: x + 1) = sum(x in A: x + 1)/|A|" in printed and "show frac(a) = 0" in printed


def test_new_operators_are_typeset(run):
    code = """
from pacproof.language.parsing import parse
from pacproof.language.syntax import Source
from pacproof.render.mathml import typeset
print(ascii(typeset(parse(Source("", "centre(x in A: frac(x))"), "claims"))))
"""
    typeset = run("-c", code)
    assert "<mi>\\u03bc</mi>" in typeset and ">{</mo>" in typeset and "frac" not in typeset
