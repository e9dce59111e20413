"""A violation as a test that needs only NumPy and the learner. It makes the same calls as the property did."""

from itertools import groupby
from textwrap import indent, wrap
from typing import Any

from numpy.typing import NDArray

from pacproof.learners.pac import TooOften
from pacproof.learners.trial import Crash, Violation


def replay_code(name: str, address: str, violation: Violation, repeats: int = 1) -> str:
    module, _, learner = address.partition(":")
    if isinstance(violation, TooOften):
        body = _count_failures(learner, violation)
    else:
        sample = violation.sample
        probes = sample.rows_and_probes[len(sample.points) :]
        body = [
            f"X = {_array(sample.X)}",
            f"y = {_array(sample.y)}",
            f"points = np.vstack([X, {_array(probes)}])" if len(probes) else "points = X.copy()",
            *_calls(name, learner, violation),
        ]
    if repeats > 1:
        body = [f"for _ in range({repeats}):  # no seed makes it fail every time", *_indented(body)]
    head = ["import random", "", "import numpy as np", f"from {module} import {learner.partition('.')[0]}", "", ""]
    return "\n".join([*head, f"def test_{name}():", *_indented(body)]) + "\n"


def _calls(name: str, learner: str, found: Violation) -> list[str]:
    seed = f"random.seed({found.sample.seed}), np.random.seed({found.sample.seed})"

    def fit(model: str, data: str = "X.copy(), y.copy()") -> list[str]:
        return [seed, f"{model} = {learner}()", f"{model}.fit({data})"]

    def ask(model: str = "model") -> str:
        return f"{model}.predict(points.copy())[{found.place}]"

    rows = [] if found.rows is None else [f"rows = {_rows(found.rows)}"]
    if isinstance(found, Crash):
        return [
            *rows,
            *fit("model", "X[rows], y[rows]" if rows else "X, y"),
            *([f"points = points[{found.asked.code}]"] if found.asked else []),
            "labels = np.asarray(model.predict(points))",
            "assert labels.shape == (len(points),) and np.isin(labels, [0, 1]).all()",
        ]
    if earlier := found.earlier:
        data = f"{'X' if earlier.X is None else _array(earlier.X)}, {_array(earlier.y)}"
        if earlier.elsewhere:
            both = f"assert {ask()} == {found.expected}"
            return [*fit("model"), *fit("other", data), both, *fit("model"), both]
        before = [seed, f"model.fit({data})", "model.predict(points.copy())"]
        return [
            *fit("new"),
            "expected = np.array(new.predict(points.copy()))",
            *fit("model", data),
            before[-1],
            *before * (earlier.times - 1),
            seed,
            "model.fit(X, y)",
            "assert np.array_equal(model.predict(points), expected)",
        ]
    if name == "inputs_unchanged":
        return [
            "before = X.tolist(), y.tolist(), points.tolist()",
            *fit("model", "X, y"),
            "model.predict(points)",
            "assert (X.tolist(), y.tolist(), points.tolist()) == before",
        ]
    if name == "inputs_copied":
        return [*fit("model", "X, y"), f"label = {ask()}", "X[:], y[:] = X == 0, y == 0", f"assert {ask()} == label"]
    if found.asked:
        return [
            *fit("model"),
            "labels = np.array(model.predict(points.copy()))",
            f"again = {found.asked.code}",
            "assert np.array_equal(model.predict(points[again]), labels[again])",
        ]
    if not rows:
        return [*fit("model"), f"assert {ask()} == {found.expected}"]
    relation = ">=" if name == "monotone" else "=="
    return [
        *fit("model"),
        f"label = {ask()}",
        *rows,
        *fit("other", "X[rows], y[rows]"),
        f"assert label {relation} {ask('other')}",
    ]


def _count_failures(learner: str, found: TooOften) -> list[str]:
    law, promise = found.law, found.promise
    return [
        f"atoms = {_array(law.points.astype(law.target.dtype))}",
        f"labels = {_array(law.target.contains(law.points).astype(int))}",
        f"weights = {_array(law.weights)}",
        f"generator, failures = np.random.default_rng({found.seed}), 0",
        f"for _ in range({found.trials}):",
        "    seed = int(generator.integers(2**32))",
        "    random.seed(seed), np.random.seed(seed)",
        f"    rows = generator.choice(len(atoms), {promise.m}, p=weights / weights.sum())",
        f"    model = {learner}()",
        "    model.fit(atoms[rows], labels[rows])",
        "    wrong = model.predict(atoms.copy()) != labels",
        f"    failures += weights[wrong].sum() > {int(promise.eps * int(law.weights.sum()))}  # eps of the sum",
        f"    assert failures < {found.alarm}",
    ]


def runs_of(rows: list[Any]) -> list[tuple[Any, int]]:
    """Each row, and how often it stands in a run. To `==`, -0.0 would be 0.0."""
    groups = (list(run) for _, run in groupby(rows, repr))
    return [(run[0], len(run)) for run in groups]


def _array(values: NDArray[Any]) -> str:
    runs = runs_of(values.tolist())
    if len(values) > 4 and len(runs) == 1:
        return f"np.array([{runs[0][0]}] * {len(values)})"
    if len(values) <= 4 or 2 * len(runs) > len(values):
        return f"np.array({_wrapped(values.tolist())})"
    return f"np.repeat({_wrapped([row for row, _ in runs])}, {_wrapped([count for _, count in runs])}, axis=0)"


def _wrapped(values: list[Any]) -> str:
    # A line breaks only between rows.
    text = " ".join(f"{value!r},".replace(" ", "~") for value in values).removesuffix(",")
    lines = [line.replace("~", " ") for line in wrap(text, 90, break_long_words=False, break_on_hyphens=False)]
    return f"[{''.join(lines)}]" if len(lines) <= 1 else "\n".join(["[", *_indented(lines), "]"])


def _rows(rows: tuple[int, ...]) -> str:
    if len(rows) <= 8:
        return str(list(rows))
    if rows[0] == 0:
        return f"list(range({len(rows)}))"
    return f"[1, 0, *range(2, {len(rows)})]" if rows[-1] else f"[*range(1, {len(rows)}), 0]"


def _indented(lines: list[str]) -> list[str]:
    return [indent(line, "    ") for line in lines]
