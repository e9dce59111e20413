"""How far each bound for boxes is from the truth."""

from collections.abc import Sequence

import numpy as np

from pacproof.learners import PlusSign, Uniform
from pacproof.learners.estimator import Floats
from pacproof.render.pictures import Chart, Colour, Curve, Figure, Rule
from pacproof.studies.experiment import Experiment, spread
from pacproof.studies.findings import Setting, Study
from pacproof.studies.scenes import strips_scene
from pacproof.studies.sizes import BOUNDS, least_size, size

_FORMULAS = {
    "faulty": "exp(-eps m)",
    "exact": "P[Binomial(m, eps) < 4]",
    "union": "4 (1 - eps/4)^m",
    "textbook": "4 exp(-eps m/4)",
}
_COLOURS: dict[str, Colour] = {"faulty": "orange", "exact": "red", "union": "green", "textbook": "purple"}
_DIMENSIONS = range(1, 9)


def run(setting: Setting) -> Study:
    eps, delta = float(setting.eps), float(setting.delta)
    uniform, worst = Experiment(setting, Uniform(2)), Experiment(setting, PlusSign(2))
    sizes = {bound: size(bound, setting) for bound in BOUNDS}
    failures = {bound: worst.failure(m) for bound, m in sizes.items()}
    under_uniform = least_size(lambda m: uniform.failure(m).value <= delta)

    along = spread(sizes["textbook"] * 11 // 10, 80)
    against_m = Chart(
        "Four bounds and the truth",
        [
            *(_curve(bound, along, [BOUNDS[bound](m, eps, 4) for m in along]) for bound in BOUNDS),
            worst.estimates(spread(sizes["exact"] * 3 // 2, 9), "red", "plus sign, simulated"),
            uniform.estimates(spread(sizes["exact"] * 3 // 2, 8)[1:], "blue", "uniform, simulated"),
        ],
        [Rule("y", delta, "δ")],
        floor=delta / 100,
    )
    against_dim = Chart(
        "The gap widens with the dimension",
        [_curve(bound, _DIMENSIONS, [size(bound, setting, dim) for dim in _DIMENSIONS]) for bound in BOUNDS],
        axes=("dimension d", "sample size m"),
    )
    sample = _false_alarm(sizes["exact"], eps, setting.seed)
    return Study(
        "How tight are the bounds for rectangles?",
        setting,
        claim="The tightest box needs m >= (4/eps) ln(4/delta) examples.",
        findings=[
            f"That many are enough, but far fewer will do. At {setting} the textbook asks for {sizes['textbook']}, and "
            f"{sizes['exact']} are exactly enough for every law. The uniform law needs {under_uniform}.",
            f"The step from 1 - x to exp(-x) costs little: without it, m is {sizes['union']}. The loss is in "
            "demanding that each side keep within eps/4, when only their total matters.",
            "The exact bound (Tukey, 1947; Campi and Garatti, 2008) is proved in the library as boxes_binomial, and "
            "the uniform law on a plus sign attains it. "
            f"The faulty single-region bound lies below the truth: its m = {sizes['faulty']} "
            f"fails with probability {failures['faulty'].value:.3g}.",
        ],
        table=[
            ("bound", "formula", "m", "worst Pr(error > eps)"),
            *((bound, _FORMULAS[bound], str(m), f"{failures[bound].value:.3g}") for bound, m in sizes.items()),
        ],
        figures=[
            Figure(
                "A valid bound lies on or above the exact curve; the union and textbook bounds nearly coincide. "
                f"The last panel shows {len(sample)} uniform points, chosen to miss a strip. The textbook counts that "
                f"as a failure, yet the error is only {1 - np.ptp(sample, axis=0).prod():.3f}.",
                [against_m, against_dim, strips_scene(sample, eps)],
            )
        ],
        numbers={
            **{f"{bound}_m": m for bound, m in sizes.items()},
            **{f"worst_at_{bound}_m": failure for bound, failure in failures.items()},
            "uniform_m": under_uniform,
        },
    )


def _false_alarm(m: int, eps: float, seed: int) -> Floats:
    """A sample that misses the top strip, although its error is below eps."""
    generator = np.random.default_rng(seed)
    while True:
        sample = generator.uniform(0, [1, 1 - eps / 3], (m, 2))
        if np.ptp(sample, axis=0).prod() > 1 - eps:
            return sample


def _curve(bound: str, x: Sequence[float], y: Sequence[float]) -> Curve:
    return Curve(x, y, _COLOURS[bound], bound, "dashed" if bound in ("faulty", "textbook") else "solid")
