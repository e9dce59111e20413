"""A user's bound on m, tried against a learner under laws that are hard for it."""

import numpy as np

from pacproof.learners import Atoms, Box, ConvexHull, TightestBox
from pacproof.learners.estimator import Floats, Learner, name_of
from pacproof.learners.failure import FailureProbability
from pacproof.learners.task import Task
from pacproof.render.pictures import Chart, Curve, Dots, Estimates, Figure, Region, Rule, Scene, rectangle
from pacproof.studies.experiment import Experiment, spread
from pacproof.studies.findings import Setting, Study
from pacproof.studies.laws import Scenario, hard_laws
from pacproof.studies.scenes import atom_dots, learned_box
from pacproof.studies.sizes import size

_SHOWN_POINTS = 500
_PROBES = 2000


def run(setting: Setting, bound: str, m: int, learner: Learner, concept_class: str, dim: int) -> Study:
    delta, name = float(setting.delta), name_of(learner)
    laws = list(hard_laws(concept_class, dim, setting.eps, m))
    experiments = [Experiment(setting, law.distribution, learner, law.target) for law in laws]
    failures = [experiment.failure(m, trials=_trials(learner, m * dim)) for experiment in experiments]
    law, experiment, worst = max(zip(laws, experiments, failures, strict=True), key=lambda row: row[2].low)
    ok = not _exceeds(worst, delta)

    outcome = f"The hardest law tried is: {law.name}. There the failure probability is {worst}"
    if not ok:
        outcome += ", above delta." + " A simulation is evidence, not a proof." * bool(worst.trials)
    elif any(failure.trials and failure.high > delta for failure in failures):
        outcome += ". No law is shown to exceed delta, but there were too few trials to rule it out; ask for more."
    else:
        outcome += ", within delta. That is no proof: other laws, or another eps or delta, may break the bound."
    findings = [f"At {setting} and d = {dim} the bound gives m = {m}. {outcome}"]
    if learner is TightestBox:
        findings.append(f"By the binomial bound, m = {size('exact', setting, dim)} is enough under every law.")
    if learner is ConvexHull and dim > 1:
        findings.append("No bound holds for the hull under every law: see the convex-hull study.")

    panels: list[Scene | Chart] = [_chart(experiment, m, worst)]
    caption = f"Under the hardest law tried: {law.name}."
    if concept_class != "conjunction":
        panels.insert(0, _scene(Task(learner, law.distribution, law.target, setting.eps), law, m, setting.seed))
        caption += " The picture shows the first two coordinates." * (dim > 2)
        caption += f" Only the first {_SHOWN_POINTS} draws are shown." * (m > _SHOWN_POINTS)
    return Study(
        f"No failure found for {name}" if ok else f"The bound fails for {name}",
        setting,
        claim="Pr(error > eps) <= delta under every law, with this bound on m:",
        quoted=bound,
        findings=findings,
        table=[
            ("law", "Pr(error > eps)", "method", "above delta"),
            *(_row(law, failure, delta) for law, failure in zip(laws, failures, strict=True)),
        ],
        figures=[Figure(caption, panels)],
        numbers={"m": m, "worst": worst, **{law.name: failure for law, failure in zip(laws, failures, strict=True)}},
        ok=ok,
    )


def _trials(learner: Learner, coordinates: int) -> int:
    """Fewer for large samples. The box learner is simulated in bulk."""
    most, work = (20_000, 20_000_000) if learner is TightestBox else (500, 3_000_000)
    return min(most, max(20, work // coordinates))


def _exceeds(failure: FailureProbability, delta: float) -> bool:
    # Rounding must not fail a bound that is attained exactly.
    return failure.low > delta * (1 + 1e-9)


def _row(law: Scenario, failure: FailureProbability, delta: float) -> tuple[str, ...]:
    method = f"simulated, {failure.low:.2g} to {failure.high:.2g}" if failure.trials else "exact"
    above = "yes" if _exceeds(failure, delta) else "unclear" if failure.trials and failure.high > delta else "no"
    return law.name, f"{failure.value:.3g}", method, above


def _chart(experiment: Experiment, m: int, worst: FailureProbability) -> Chart:
    last, delta = max(2 * m, 10), float(experiment.setting.delta)
    series: Curve | Estimates
    if worst.trials:
        trials = max(20, _trials(experiment.learner, m * experiment.law.dim) // 4)
        series = experiment.estimates(sorted({m, *spread(last, 7)[1:]}), "blue", "simulated", trials)
    else:
        series = experiment.curve(last, "blue", "exact")
    return Chart("Failure against sample size", [series], [Rule("y", delta, "δ"), Rule("x", m, f"the bound\n{m}")])


def _scene(task: Task, law: Scenario, m: int, seed: int) -> Scene:
    """The worst of a few samples, and where the hypothesis that it gives is wrong."""
    generator = np.random.default_rng(seed)
    atoms = law.distribution if isinstance(law.distribution, Atoms) else None
    probes = atoms.points if atoms else law.distribution.draw(generator, _PROBES).T
    weights = atoms.weights if atoms else np.full(_PROBES, 1 / _PROBES)
    samples = (law.distribution.draw(generator, m).T for _ in range(5))
    sample, wrong = max(((s, task.mistakes(task.fit(s), probes)) for s in samples), key=lambda run: weights @ run[1])

    assert isinstance(law.target, Box)
    corners = _flat(np.array([law.target.lower, law.target.upper]), [0.4, 0.6]).tolist()
    shapes: list[Region | Dots] = [Region(rectangle(*corners), "black", "target", filled=False)]
    positive = law.target.contains(sample)
    if task.learner is TightestBox and positive.any():
        shapes.append(learned_box(_flat(sample[positive])))
    shown, labels = _flat(sample[:_SHOWN_POINTS]), positive[:_SHOWN_POINTS]
    few = len(probes) <= 9
    if atoms and few and atoms.dim <= 2:
        shapes.append(atom_dots(Atoms(_flat(probes), atoms.masses), [f"{mass:.3g}" for mass in weights], "grey"))
    errors = _flat(probes[wrong][:_SHOWN_POINTS]).tolist()
    shapes += [
        Dots(errors, "red", "labelled wrongly", "ring" if few else "dot", [6] * len(errors) if few else ()),
        Dots(shown[labels].tolist(), "black", "positive"),
        Dots(shown[~labels].tolist(), "grey", "negative", "cross"),
    ]
    return Scene(f"Worst of 5 samples: error about {weights @ wrong:.2g}", shapes)


def _flat(points: Floats, height: float | list[float] = 0.5) -> Floats:
    """Points in the plane: their first two coordinates, or on a line their only one."""
    return points[:, :2] if points.shape[1] > 1 else np.column_stack([points, np.broadcast_to(height, len(points))])
