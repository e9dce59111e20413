"""`pacproof derive` on inequalities from the literature, against importing SymPy, each as a whole process.

Run: python -m benchmarks.derivations
"""

import json
import resource
import statistics
import subprocess
import sys
from collections.abc import Sequence

from tests.bounds.literature import FRESH, TWENTY, Case, length_ratio


def run(*words: str) -> tuple[float, str]:
    """Processor seconds, which a busy machine disturbs less than the clock, and the output."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=False).stdout
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, output


def measure(title: str, cases: Sequence[Case]) -> None:
    times, lengths, exact = [], [], 0
    print(f"{title:<45} verdict   converse   time  length")
    for case in cases:
        words = ["derive", case.inequality, "--for", case.name, "--assume", case.assume, "--json"]
        seconds, output = run("-m", "pacproof", *words)
        times.append(seconds / run("-c", "import sympy")[0])
        result = json.loads(output)
        exact += result["converse"] == "proved"
        answer = result["consequences"][0] if case.is_consequence and result["consequences"] else result
        length = length_ratio(case, answer["solution"]) if result["verdict"] == "proved" else None
        lengths += [length] if length else []
        print(f"{case.title:<45} {result['verdict']:<9} {result['converse']:<9} {times[-1]:>5.1f} {length or 0:>7.2f}")
    print(f"{len(lengths)} of {len(cases)} proved, {exact} exact")
    print(f"time: median {statistics.median(times):.1f}, worst {max(times):.1f}; the target is a median of at most 3")
    print(f"length: median {statistics.median(lengths):.2f}, worst {max(lengths):.2f}; the target is at most 1.5\n")


if __name__ == "__main__":
    measure("The twenty", TWENTY)
    measure("Ten fresh ones", FRESH)
