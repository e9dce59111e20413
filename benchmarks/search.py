"""The lemma loop and the solver of real inequalities alone: with no rules, and no search for a counterexample.

    python benchmarks/search.py

Exits with 1 if a ratio is past its limit. Times are CPU times.
"""

import subprocess
import sys
import time
from statistics import median

from checking import BEYOND_REACH, RECTANGLES, measure, within

from pacproof.checking.statements import conclusion, hypotheses
from pacproof.language.outline import Outline
from pacproof.language.reading import read_claim, read_text
from pacproof.search.effort import Budget, Effort
from pacproof.search.loop import by_lemmas

# The last is true, and takes all the work that the solver of inequalities may do.
UNREACHED = BEYOND_REACH | {"analysis": "theorem t fix x, y : real assume 0 < x and 0 < y show x^x + y^y >= x^y + y^x"}
GIVEN = ["0 < eps < 1", "0 < delta < 1", "m >= 1", "N >= 1", "a < b"]
ROUTINE = [
    ("m*eps >= ln(1/delta)", ["m >= ln(1/delta)/eps"]),
    ("1/(m + 1) < 1/m", []),
    ("eps/(1 + eps) <= eps", []),
    ("1/m - 1/(m + 1) = 1/(m*(m + 1))", []),
    ("N*exp(-m*eps) <= delta", ["m >= ln(N/delta)/eps"]),
    ("2*exp(-2*m*t^2) = delta", ["t = sqrt(ln(2/delta)/(2*m))"]),
    ("sqrt(ln(2*N/delta)/(2*m)) <= eps", ["m >= ln(2*N/delta)/(2*eps^2)"]),
    ("-t*eps + t^2*(b - a)^2/(8*m) = -2*m*eps^2/(b - a)^2", ["t = 4*m*eps/(b - a)^2"]),
    ("ln(N)/t + t*m/2 = sqrt(2*m*ln(N))", ["N > 1", "t = sqrt(2*ln(N)/m)"]),
    ("exp(-t*eps)*exp(t^2/8)^m = exp(m*t^2/8 - t*eps)", []),
    ("ln(2*N/delta) = ln(2) + ln(N) - ln(delta)", []),
    ("(1 - eps)^m <= exp(-eps*m)", []),
    ("sqrt(4*m) = 2*sqrt(m)", []),
    ("1/(4*m*eps^2) <= delta", ["m >= 1/(4*delta*eps^2)"]),
]


def is_found(outline: Outline, effort: Effort) -> bool:
    return bool(by_lemmas(conclusion(outline), hypotheses(outline), Budget(effort)))


def giving_up() -> list[bool]:
    """In a process of its own, with both of the efforts that a check makes."""
    jobs = [([sys.executable, __file__, name], None) for name in UNREACHED]
    for command, _ in jobs:
        subprocess.run(command, check=True)
    proof, *costs = measure([(RECTANGLES, "proved"), *jobs], repeats=3)
    return [
        within(f"give up ({name}) / prove rectangles", cost.seconds, proof.seconds, "s", 2.5)
        for name, cost in zip(UNREACHED, costs, strict=True)
    ]


def routine() -> list[bool]:
    """Each step is timed once, as a second time would find it in a cache. The first only loads the modules."""
    times = []
    for claim, given in [("exp(-z) <= 1/(1 + z)", ["z > 0"]), *ROUTINE]:
        outline, start = read_claim(claim, [*GIVEN, *given]), time.process_time()
        if not is_found(outline, Effort.NORMAL):
            sys.exit(f"{claim} is not proved, so its time would mean nothing")
        times.append(time.process_time() - start)
    (z3,) = measure([([sys.executable, "-c", "import z3"], None)], repeats=5)
    return [
        within("the median routine step / import z3", 1000 * median(times[1:]), 1000 * z3.seconds, "ms", 0.5),
        within("the slowest / import z3", 1000 * max(times[1:]), 1000 * z3.seconds, "ms", 1.5),
    ]


if __name__ == "__main__":
    if sys.argv[1:]:
        (theorem,) = read_text(UNREACHED[sys.argv[1]]).theorems
        sys.exit(is_found(theorem, Effort.NORMAL) or is_found(theorem, Effort.FULL))
    sys.exit(not all(routine() + giving_up()))
