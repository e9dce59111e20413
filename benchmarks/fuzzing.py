"""Planted faults and right learners on 5 seeds, and the time of a default run against that of commit 06672da.

    python -m benchmarks.fuzzing [first] [second] [right] [time] [--quick]

With --quick, a fault is tried only on the property that it must break; the samples are the same.
Exits with 1 if a fault is missed or does not replay, a right learner fails, or a run takes over twice as long.
"""

import os
import resource
import subprocess
import sys
import tempfile
import warnings
from importlib import reload
from pathlib import Path

from pacproof.learners import fuzz
from tests.learners import planted, planted_afresh

ROOT = Path(__file__).parent.parent
BASELINE = "06672da"
SEEDS = range(5)
LOOPS = """
class Loops:
    def fit(self, X, y):
        self.sides = [(min(c), max(c)) for c in zip(*(x for x, label in zip(X, y) if label))]

    def predict(self, X):
        return [int(bool(self.sides) and all(a <= v <= b for v, (a, b) in zip(x, self.sides))) for x in X]
"""
TIMED = [
    ["--class", "box"],
    ["--class", "conjunction"],
    ["--class", "convex"],
    ["loops:Loops", "--class", "box"],
    ["sklearn.tree:DecisionTreeClassifier", "--class", "box"],
]


def faults(table, quick: bool) -> bool:
    caught = 0
    for name, fault in [(learner.__name__, fault) for learner, fault in table.FAULTS.items()]:
        cells = []
        for seed in SEEDS:
            learner = getattr(reload(table), name)  # some keep state in their class
            report = fuzz(learner, fault.concept_class, seed=seed, properties=fault.broken if quick else None)
            outcome = report[fault.broken]
            replays = outcome.violation and planted.replay_fails(outcome)
            caught += bool(replays)
            extreme = "*" if outcome.extreme else ""
            cells.append(f"{len(outcome.violation.sample.points)}{extreme}" if replays else "MISSED")
        print(f"{fault.kind:<12}{name:<28}{fault.broken:<22}" + "".join(f"{cell:>8}" for cell in cells), flush=True)
    runs = len(table.FAULTS) * len(SEEDS)
    print(f"{caught} of {runs} caught and replayed. A cell is the shrunk sample's rows; * needs extreme floats.\n")
    return caught == runs


def right() -> bool:
    results = []
    for learner, concept_class in planted.RIGHT.items():
        results.append(sum(fuzz(learner, concept_class, seed=seed).ok for seed in SEEDS))
        print(f"{learner.__name__:<28}passes on {results[-1]} of {len(SEEDS)} seeds", flush=True)
    return min(results) == len(SEEDS)


def seconds(source: Path, folder: Path, words: list[str]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command, environment = [sys.executable, "-m", "pacproof", "fuzz", *words], os.environ | {"PYTHONPATH": str(source)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def time() -> bool:
    ratios = []
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", BASELINE, "pacproof"], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        Path(folder, "loops.py").write_text(LOOPS)
        for words in TIMED:
            before, now = (seconds(source, Path(folder), words) for source in (Path(old), ROOT.resolve()))
            ratios.append(now / before)
            print(f"{' '.join(words):<52}{now:>6.1f} s against {before:>5.1f} s: {ratios[-1]:.2f}", flush=True)
    return max(ratios) <= 2


def main() -> int:
    warnings.simplefilter("ignore")
    quick = "--quick" in sys.argv
    parts = {
        "first": lambda: faults(planted, quick),
        "second": lambda: faults(planted_afresh, quick),
        "right": right,
        "time": time,
    }
    results = [parts[name]() for name in [word for word in sys.argv[1:] if word != "--quick"] or parts]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
