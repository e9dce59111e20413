"""Guarantees from data, beside SciPy, MAPIE and three other bounds; and their time beside a script in floats.

Run: python benchmarks/guarantees.py [counts] [thresholds] [widths] [speed]. It needs MAPIE besides the `dev` extra.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy.optimize import brentq
from scipy.stats import beta, binom, binomtest

import pacproof

DELTA, SEED, REPEATS, ROUNDS = 0.05, 2024, 20, 5
GOAL = math.log(1 / DELTA)
SIZES = (200, 2000, 20_000)
Law = Callable[[np.random.Generator, int], np.ndarray]

FLOATS = """
import sys
import numpy as np, pandas as pd
x, j = pd.read_csv(sys.argv[1])["loss"].to_numpy(), np.arange(1, 9)
anchors = 1 + 1/(3.0**j*np.sqrt(1.5*np.log(20)/len(x)))
start = np.log(1.5*0.4**j) + [np.log(b - x).sum() for b in anchors]
low, high = 0.0, 1.0
for _ in range(50):
    u = (low + high)/2
    low, high = (low, u) if np.logaddexp.reduce(start - len(x)*np.log(anchors - u)) >= np.log(20) else (u, high)
print(high)
"""


def beta_law(a: float, b: float) -> Law:
    return lambda rng, m: rng.beta(a, b, m)


def spiky(share: float) -> Law:
    return lambda rng, m: np.abs((rng.random(m) < share) - 0.02 * rng.random(m))


SHAPES = [(0.1, 0.1), (0.5, 0.5), (10, 10), (2, 5), (5, 2), (2, 20), (20, 2), (1, 50), (0.2, 2)]
FAMILIES = {
    "Beta": [beta_law(a, b) for a, b in SHAPES],
    "Uniform": [lambda rng, m: rng.random(m), lambda rng, m: 0.2 * rng.random(m)],
    "Spiky": [spiky(share) for share in (0.01, 0.05, 0.2, 0.5, 0.95)],
}


def hoeffding(losses: np.ndarray) -> float:
    return losses.mean() + math.sqrt(GOAL / (2 * len(losses)))


def maurer_pontil(losses: np.ndarray) -> float:
    m, goal = len(losses), math.log(2 / DELTA)
    return losses.mean() + math.sqrt(2 * losses.var(ddof=1) * goal / m) + 7 * goal / (3 * (m - 1))


def waudby_smith_ramdas(losses: np.ndarray) -> float:
    """Predictable bets of at most 1, and the greatest wealth on the way. The rows must be in the order of drawing."""
    seen = np.arange(2, len(losses) + 2)
    variance = (0.25 + np.cumsum((losses - (0.5 + np.cumsum(losses)) / seen) ** 2)) / seen
    bets = np.minimum(1, np.sqrt(2 * GOAL / (len(losses) * np.r_[0.25, variance[:-1]])))

    def surplus(mean: float) -> float:
        return np.cumsum(np.log1p(bets * (mean - losses))).max() - GOAL

    return brentq(surplus, 1e-9, 1) if surplus(1) > 0 else 1


def hindsight(losses: np.ndarray) -> float:
    """The one constant bet that is best for these losses. It is no valid bound, but no mixture can be lower."""
    anchors = 1 + np.geomspace(1e-6, 1e3, 200)
    return min(b - math.exp(np.log(b - losses).mean() - GOAL / len(losses)) for b in anchors)


def counts() -> bool:
    gaps, agreed = [], []
    for errors, m in (0, 50), (37, 2000), (12_000, 50_000), (240_000, 10**6):
        ours, theirs = pacproof.bound(errors=errors, m=m).upper, beta.isf(DELTA, errors + 1, m - errors)
        gaps.append((ours - theirs) / 10 ** (math.floor(math.log10(ours)) - 5))
        print(f"{errors} errors in {m}: {ours}, and SciPy {theirs:.10g}")
    for total in 10, 25, 60:
        for first in range(total // 2 + 1):
            a = np.arange(total) < first
            agreed.append((pacproof.compare(a, ~a).better == "a") == (binomtest(first, total).pvalue <= DELTA))
    print(f"the sign test agrees with SciPy's in {sum(agreed)} of {len(agreed)} cases")
    return all(0 <= gap < 1 for gap in gaps) and all(agreed)


def thresholds() -> bool:
    from mapie.regression import SplitConformalRegressor
    from sklearn.dummy import DummyRegressor

    rng, model = np.random.default_rng(SEED), DummyRegressor(strategy="constant", constant=0).fit([[0]], [0])
    offsets, least = [], []
    for m in 99, 100, *SIZES:
        for eps in 0.2, 0.1, 0.05:
            scores = rng.exponential(size=m)
            peer = SplitConformalRegressor(model, confidence_level=1 - eps).conformalize(np.zeros((m, 1)), scores)
            theirs = int((scores <= peer.predict_interval([[0]])[1][0, 1, 0]).sum())
            offsets.append(theirs - pacproof.calibrate(scores, eps).rank)
            rank = pacproof.calibrate(scores, eps, DELTA).rank
            least.append(binom.cdf(m - rank, m, eps) <= DELTA < binom.cdf(m - rank + 1, m, eps))
    print(f"MAPIE's rank minus ours: {offsets}")
    print(f"with delta, the rank is the least that SciPy allows in {sum(least)} of {len(least)} cases")
    return all(least) and min(offsets) >= 0


def widths() -> bool:
    """Each is a bound's distance from the mean, and a ratio is ours over the other's."""
    rng, rows = np.random.default_rng(SEED), dict[str, list[np.ndarray]]()
    for family, laws in FAMILIES.items():
        for losses in (law(rng, m) for law in laws for m in SIZES for _ in range(REPEATS)):
            others = min(hoeffding(losses), maurer_pontil(losses)), waudby_smith_ramdas(losses), hindsight(losses)
            distances = np.maximum(np.array(others) - losses.mean(), 1e-12)
            rows.setdefault(family, []).append((pacproof.bound(losses).upper - losses.mean()) / distances)
    rows["All"] = [row for family in FAMILIES for row in rows[family]]
    print("to the better of Hoeffding and Maurer-Pontil, to Waudby-Smith and Ramdas, and to the best bet in hindsight")
    for name, ratios in rows.items():
        medians, worst = np.median(ratios, axis=0), np.max(ratios, axis=0)[0]
        print(f"{name} ({len(ratios)}): medians {medians.round(2)}; the first is at worst {worst:.2f}")
    return worst <= 1.1 and medians[1] <= 1.4


def run(*words: str | Path) -> tuple[float, float, str]:
    """Processor seconds, peak megabytes and the output."""
    with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{words} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output


def speed() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.csv"), Path(folder, "large.csv")
        for path, m in (small, 100_000), (large, 1_000_000):
            with path.open("w") as file:
                file.write("loss\n")
                file.writelines(f"{float(loss)!r}\n" for loss in np.random.default_rng(SEED).beta(2, 5, m))
        ours = "-m", "pacproof", "bound", "--json"
        rounds = [(run("-c", FLOATS, small), run(*ours, small), run(*ours, large)) for _ in range(ROUNDS)]
        script, few, many = map(min, zip(*rounds, strict=True))
        written = run(*ours, small, "--out", folder)
        verified = run("-m", "pacproof", "verify", path := Path(folder, "loss_bound.cert.json"))
        size = path.stat().st_size
    print(f"100,000 losses: {json.loads(few[2])['upper']}, and in floats {float(script[2]):.8f}")
    print(f"{few[0]:.2f} s against {script[0]:.2f} s, a ratio of {few[0] / script[0]:.1f}")
    print(f"ten times the rows: {many[0] / few[0]:.1f} times the time, {many[1] / few[1]:.1f} times the memory")
    print(f"with a certificate of {size / 1e6:.1f} MB: {written[0] / script[0]:.1f} times the script")
    print(f"verifying it: {verified[0] / script[0]:.1f} times the script")
    return few[0] <= 3 * script[0] and many[0] <= 12 * few[0] and many[1] <= 12 * few[1]


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, counts, thresholds, widths)}
    missed = [name for name in sys.argv[1:] or parts if not parts[name]()]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)
