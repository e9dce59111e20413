"""How long Coq takes: for the model, for rectangles beside `pacproof check`, and for every theorem of some paths.

Run: python -m benchmarks.coq [PATH...]
With no path: the library, by the evidence that ships; the tests' cases; and three certificates of guarantees.
It exits with 1 if Coq rejects a theorem, or if rectangles take more than 60 times as long as their check.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pacproof
from pacproof.checking.library import library_file
from pacproof.checking.statements import statement
from pacproof.coq.exporting import exported, write_project
from pacproof.evidence.shipped import SHIPPED
from tests.library import files

ROOT = Path(__file__).parents[1]
CASES = [ROOT / "tests/cases/proofs", ROOT / "tests/search/steps/page", *(ROOT / "tests/cases/faults").glob("*.pac")]
LIMIT = 60


def timed(*words):
    """The processor time of a command, and its result."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run([*map(str, words)], stdout=subprocess.PIPE, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result


def main(paths, folder):
    os.environ["PACPROOF_CACHE"] = os.devnull
    command, make = (sys.executable, "-m", "pacproof"), ("make", "-s", "-k", f"-j{os.cpu_count()}", "-C", folder)
    export, rectangles = (*command, "export", "--to", "coq", "--json", "--out", folder), ROOT / "proofs/rectangles.pac"
    checking, _ = timed(*command, "check", rectangles)
    exporting, _ = timed(*export, rectangles)
    print(f"the model: {timed(*make, 'model')[0]:.0f} s")
    seconds, first = timed(*make)
    print(f"rectangles: {exporting:.1f} s to export and {seconds:.1f} s in Coq, beside {checking:.1f} s to check")
    print(f"  {(ratio := (exporting + seconds) / checking):.1f} times as long (limit {LIMIT})", flush=True)

    failed = first.returncode or ratio > LIMIT

    def accepts(title, count):
        seconds, result = timed(*make)
        accepted = result.stdout.count(": accepted by Coq")
        print(f"{title}: Coq accepts {accepted} of {count} theorems in {seconds:.0f} s", flush=True)
        return not result.returncode and accepted == count

    if not paths:
        start, library = time.process_time(), shipped()
        write_project(library, folder)
        print(f"the library: {time.process_time() - start:.0f} s to replay and export")
        failed |= not accepts("the library", sum(map(len, library.values())))
        write_project(claims := {Path("claims"): proved_claims()}, folder)
        failed |= not accepts("the claims", *map(len, claims.values()))
        paths = [*CASES, guarantees(folder / "guarantees")]
    _, result = timed(*export, *paths)
    return not accepts("the files", len(json.loads(result.stdout)["exported"])) or failed


def shipped():
    library = {}
    for outline in files.outlines():
        theorem = SHIPPED.theorem(library_file(path := Path(outline.position.file)), outline.name, statement(outline))
        if outline.expected == "proved":
            library.setdefault(path, []).append(exported(theorem, outline))
    return library


def proved_claims():
    lines = [line for name in ("steps", "reported") for line in (ROOT / f"tests/cases/{name}.jsonl").open()]
    rows = [row for row in map(json.loads, lines) if row["truth"] == "true"]
    results = [pacproof.prove(row["claim"], row.get("assume", ()), row.get("ints", ())) for row in rows]
    return [exported(result.theorem, result.outline) for result in results if result.theorem]


def guarantees(folder):
    losses = [place % 7 / 10 for place in range(200)]
    pacproof.bound(errors=37, m=2000).certify(folder)
    pacproof.bound(losses).certify(folder)
    pacproof.calibrate(losses, eps=0.1).certify(folder)
    return folder


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(bool(main(sys.argv[1:], Path(temporary))))
