"""Whole `pacproof` processes, side by side: proving, refuting, giving up, and ten times the input.

    python benchmarks/checking.py [proving] [editing] [citing] [refuting] [scaling] [cores]

Exits with 1 if a ratio is past its limit. Times are CPU times, the least of a few alternating runs.
No run has a cache, unless its line says so.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

os.environ["PACPROOF_CACHE"] = os.devnull

ROOT = Path(__file__).parent.parent
PACPROOF = [sys.executable, "-m", "pacproof"]
RECTANGLES = [*PACPROOF, "check", "--json", str(ROOT / "proofs" / "rectangles.pac")]
SINGLE_REGION = [*PACPROOF, "check", "--json", str(ROOT / "tests" / "cases" / "proofs" / "single_region.pac")]

# True, and beyond the search: a step about numbers, and one about a sample (Chernoff's multiplicative bound).
BEYOND_REACH = {
    "arithmetic": "theorem t fix a, b : nat assume a >= 1 and b >= 1 show a^2 != 2*b^2",
    "probability": """theorem t fix eps : real fix m : nat fix D : distribution draw S ~ D^m fix A : set
        assume 0 < eps < 1 and m >= 1
        show Pr(freq(S, A) <= (1 - eps)*D(A)) <= exp(-m*D(A)*eps^2/2)""",
}
HEADER = """
  fix eps : real
  fix m : nat
  fix D : distribution on real
  draw S ~ D^m
  assume 0 < eps < 1
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command: list[str], verdict: str | None) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, _, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    if verdict and {theorem["verdict"] for theorem in json.loads(output)["theorems"]} != {verdict}:
        sys.exit(f"{command[-1]} is not {verdict}, so its time would mean nothing")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def measure(jobs: list[tuple[list[str], str | None]], repeats: int) -> list[Cost]:
    rounds = [[run(*job) for job in jobs] for _ in range(repeats)]
    return [Cost(min(c.seconds for c in costs), max(c.megabytes for c in costs)) for costs in zip(*rounds, strict=True)]


def within(what: str, value: float, base: float, unit: str, limit: float) -> bool:
    print(f"{what:<58}{value:8.2f} /{base:7.2f} {unit:<3}={value / base:6.2f}   (at most {limit})")
    return value <= limit * base


def checking(folder: Path, name: str, text: str) -> list[str]:
    (folder / f"{name}.pac").write_text(text)
    return [*PACPROOF, "check", "--json", str(folder / f"{name}.pac")]


def cached(folder: Path, command: list[str]) -> list[str]:
    return ["env", f"PACPROOF_CACHE={folder / 'cache'}", *command]


def proving(folder: Path) -> list[bool]:
    run(again := cached(folder, RECTANGLES), "proved")
    jobs = [([sys.executable, "-c", "import z3"], None), (RECTANGLES, "proved"), (again, "proved")]
    z3, proof, recalled = measure(jobs, repeats=7)
    return [
        within("check rectangles / import z3", proof.seconds, z3.seconds, "s", 9),
        within("again with the cache / import z3", recalled.seconds, z3.seconds, "s", 4),
        within("its memory / 200 MB", proof.megabytes, 200, "MB", 1),
    ]


def editing(folder: Path) -> list[bool]:
    """One step of a proof of 250 lines is changed, each time to a new one."""
    text = rounds_of_steps(40)
    whole, edits = run(cached(folder, checking(folder, "edited", text)), "proved"), []
    for k in range(18, 21):
        edited = text.replace(f"have D(A{k}) <= D(B{k})", f"have D(A{k}) <= 2*D(B{k})")
        edits.append(run(cached(folder, checking(folder, "edited", edited)), "proved").seconds)
    return [within("after an edit, with the cache / the first check", min(edits), whole.seconds, "s", 0.5)]


def cores(folder: Path) -> list[bool]:
    """By the clock, so the other cores must be idle."""
    command = [*PACPROOF, "check", "--json", *(checking(folder, f"file{k}", theorems(20))[-1] for k in range(8))]

    def elapsed(jobs: int) -> float:
        start = time.monotonic()
        run([*command, f"--jobs={jobs}"], "proved")
        return time.monotonic() - start

    one, two = map(min, zip(*[(elapsed(1), elapsed(2)) for _ in range(2)], strict=True))
    return [within("8 files on two cores / on one, by the clock", two, one, "s", 0.7)]


def citing(folder: Path) -> list[bool]:
    """The theorem's own header, with a proof that cites it."""
    text = (ROOT / "proofs" / "nets.pac").read_text(encoding="utf-8")
    header, claim = re.search(r"(?s)theorem vc_consistent_learners(.*?show (.*?))\nproof", text).groups()
    citation = f"import nets theorem t{header} proof have {claim} by vc_consistent_learners qed"
    proof, cost = measure([(RECTANGLES, "proved"), (checking(folder, "citing", citation), "proved")], repeats=5)
    return [within("cite vc_consistent_learners / prove rectangles", cost.seconds, proof.seconds, "s", 3)]


def refuting(folder: Path) -> list[bool]:
    jobs = {"refute single_region": (SINGLE_REGION, "refuted")}
    jobs |= {f"give up ({name})": (checking(folder, name, text), "unproved") for name, text in BEYOND_REACH.items()}
    proof, *costs = measure([(RECTANGLES, "proved"), *jobs.values()], repeats=3)
    return [
        within(f"{name} / prove rectangles", cost.seconds, proof.seconds, "s", 5)
        for name, cost in zip(jobs, costs, strict=True)
    ]


def rounds_of_steps(count: int) -> str:
    """Four steps a round: about every sample, about masses, about Pr and about exp. Each round has its own sets."""
    steps = "".join(
        f"""  let A{k} = {{x : x <= {k}}}
  let B{k} = {{x : x <= {k + 1}}}
  have S misses B{k} implies S misses A{k}
  have D(A{k}) <= D(B{k})
  have Pr(S misses B{k}) <= Pr(S misses A{k})
  have (1 - eps/{k + 1})^m <= exp(-m*eps/{k + 1})
"""
        for k in range(count)
    )
    return f"theorem long{HEADER}  show (1 - eps/{count})^m <= exp(-m*eps/{count})\nproof\n{steps}qed\n"


def theorems(count: int) -> str:
    return "".join(
        f"""theorem t{k}{HEADER}  let A = {{x : x <= {k}}}
  assume D(A) >= eps/{k + 1}
  show Pr(S misses A) <= exp(-m*eps/{k + 1})
proof
  have Pr(S misses A) <= (1 - eps/{k + 1})^m <= exp(-m*eps/{k + 1})
qed
"""
        for k in range(count)
    )


def box_in(dimension: int) -> str:
    """Each of the box's 2d sides has a point that meets all 2d bounds, so the proof grows with the square of d."""
    bounds = " and ".join(f"low{k} <= p[{k}] <= high{k}" for k in range(1, dimension + 1))
    return f"""theorem t
  fix {", ".join(f"low{k}, high{k}" for k in range(1, dimension + 1))} : real
  fix m : nat
  fix D : distribution on real^{dimension}
  draw S ~ D^m
  let c = {{p : {bounds}}}
  show box(S inter c) subset c
"""


def scaling(folder: Path) -> list[bool]:
    met = []
    for name, text, small in [("steps", lambda n: rounds_of_steps(n // 4), 40), ("theorems", theorems, 20)]:
        jobs = [(checking(folder, f"{name}{n}", text(n)), "proved") for n in (small, 10 * small)]
        few, many = measure(jobs, repeats=2)
        met.append(within(f"{10 * small} {name} / {small}: time", many.seconds, few.seconds, "s", 12))
        met.append(within(f"{10 * small} {name} / {small}: memory", many.megabytes, few.megabytes, "MB", 12))
    low, high = measure([(checking(folder, f"box{d}", box_in(d)), "proved") for d in (16, 64)], repeats=2)
    met.append(within("a box in 64 dimensions / in 16", high.seconds, low.seconds, "s", 16))
    return met


def main(names: list[str]) -> int:
    parts = {part.__name__: part for part in (proving, editing, citing, refuting, scaling, cores)}
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        met = [result for name in names or parts for result in parts[name](Path(folder))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
