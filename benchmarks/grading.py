"""`pacproof grade` on a class of 100 beside a class of 10, with 5 problems each.

    python benchmarks/grading.py

Exits with 1 if the ratio is past its limit. Times are CPU times, of the command and its one worker together.
Each student has names of their own, so no two answers are the same term. Of each ten, one changes a statement, one
makes a slip, and one leaves a problem out.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

LIMIT = 12
SAMPLE = "fix m : nat fix D : distribution draw S ~ D^m fix A : set"
PROBLEMS = {
    "theorem square fix x, y : real assume 0 <= x <= y show x*x <= y*y": "x*x <= x*y <= y*y",
    "theorem decay fix x : real fix m : nat assume 0 < x < 1 show (1 - x)^m <= exp(-x*m)": "1 - x <= exp(-x)",
    "theorem errors fix D : distribution fix c, g, h : set show D(g xor h) <= D(g xor c) + D(h xor c)": (
        "g xor h subset (g xor c) union (h xor c)"
    ),
    f"theorem draws {SAMPLE} assume D(A) >= 0.1, m >= 30 show Pr(S misses A) <= 0.05": (
        "Pr(S misses A) = (1 - D(A))^m <= 0.9^m <= 0.9^30 <= 0.05"
    ),
    f"theorem region fix x, y : real {SAMPLE} assume 0 < x < 1, 0 < y < 1, D(A) >= x, m >= ln(1/y)/x "
    "show Pr(S misses A) <= y": "Pr(S misses A) <= (1 - x)^m <= exp(-x*m) <= y",
}
FAULTS = {1: ("m >= 30", "m >= 300"), 2: ("x*x <= x*y", "x*x < x*y"), 3: ("theorem errors", "theorem other")}


def submission(student: int) -> str:
    text = "".join(f"{problem}\nproof have {step} qed\n" for problem, step in PROBLEMS.items())
    return re.sub(r"\b[xymDSAcgh]\b", rf"\g<0>{student}", text.replace(*FAULTS.get(student % 10, ("", ""))))


def cost(root: Path, size: int) -> tuple[float, float]:
    (folder := root / str(size)).mkdir()
    for student in range(size):
        (folder / f"student{student}.pac").write_text(submission(student))
    command = [sys.executable, "-m", "pacproof", "grade", root / "homework.pac", folder, "--json", "-j1"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    students = json.loads(process.stdout.read())["students"]
    _, _, usage = os.wait4(process.pid, 0)
    words, tens = Counter(word for row in students.values() for word in row.values()), size // 10
    if words != {"proved": 47 * tens, "changed": tens, "unproved": tens, "missing": tens}:
        sys.exit(f"the marks are wrong, so the time would mean nothing: {words}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "homework.pac").write_text("\n".join(PROBLEMS))
        (small, little), (large, much) = cost(Path(name), 10), cost(Path(name), 100)
    print(f"10 students: {small:.1f} s; 100 students: {large:.1f} s")
    print(f"ratio: {large / small:.1f} in time (limit {LIMIT}), {much / little:.1f} in memory")
    return int(large / small > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
