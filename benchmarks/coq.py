"""How long Coq takes: for the model, for rectangles beside `pacproof check`, and for every theorem of some paths.

Run: python -m benchmarks.coq [PATH...]     (by default the library and the tests' cases, which take half an hour)
It exits with 1 if Coq rejects a theorem, or if rectangles take more than 60 times as long as their check.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PATHS = [ROOT / "proofs", ROOT / "tests/cases/proofs", ROOT / "tests/search/steps"]
LIMIT = 60


def timed(*words):
    """The processor time of a command, and its result."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run([*map(str, words)], stdout=subprocess.PIPE, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result


def main(paths, folder):
    os.environ["PACPROOF_CACHE"] = str(folder / "cache")
    pacproof, make = (sys.executable, "-m", "pacproof"), ("make", "-s", "-k", f"-j{os.cpu_count()}", "-C", folder)
    export, rectangles = (*pacproof, "export", "--to", "coq", "--json", "--out", folder), ROOT / "proofs/rectangles.pac"
    checking, _ = timed(*pacproof, "check", rectangles)
    exporting, _ = timed(*export, rectangles)
    print(f"the model: {timed(*make, 'model')[0]:.0f} s")
    seconds, first = timed(*make)
    print(f"rectangles: {exporting:.1f} s to export and {seconds:.1f} s in Coq, beside {checking:.1f} s to check")
    print(f"  {(ratio := (exporting + seconds) / checking):.1f} times as long (limit {LIMIT})", flush=True)

    exporting, result = timed(*export, *paths)
    count = len(json.loads(result.stdout)["exported"])
    seconds, result = timed(*make)
    accepted = result.stdout.count(": accepted by Coq")
    print(f"Coq accepts {accepted} of {count} theorems in {seconds:.0f} s, after {exporting:.0f} s to prove and export")
    return first.returncode or result.returncode or accepted != count or ratio > LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(bool(main(sys.argv[1:] or PATHS, Path(temporary))))
