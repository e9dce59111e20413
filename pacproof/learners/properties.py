"""What a learner of the tightest concept must do on every sample.

Each property takes a learner and a `Sample`, and raises `Violation` if it does not hold there.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from pacproof.learners.estimator import Learner, Mask
from pacproof.learners.targets import Sample
from pacproof.learners.trial import Batch, Crash, Earlier, Fit, Trial, Violation, borrowing_generators

__all__ = [
    "Crash",
    "Violation",
    "consistent",
    "forgets_earlier_fits",
    "inputs_copied",
    "inputs_unchanged",
    "monotone",
    "no_false_positives",
    "order_independent",
    "row_by_row",
    "runs",
    "tightest",
]

Check = Callable[[Trial], None]
CHECKS: dict[str, Check] = {}
# A coin gives one label so often, and then the other so often, less than once in 10^7 tries.
REPEATS = 12
_LONGEST_BATCH = 4200


def _property(check: Check) -> Callable[[Learner, Sample], None]:
    def holds(learner: Learner, sample: Sample) -> None:
        with borrowing_generators():
            check(Trial(learner, sample))

    holds.__name__ = holds.__qualname__ = check.__name__
    holds.__doc__ = check.__doc__
    CHECKS[check.__name__] = check
    return holds


@_property
def runs(trial: Trial) -> None:
    """`fit` and `predict` raise nothing, and `predict` gives one label, 0 or 1, a row."""
    for asked in _other_batches(trial):
        trial.ask(trial.fit().model, asked)
    for rows in (None, *_other_orders(trial), *_prefixes(trial)):
        trial.fit(rows)


@_property
def consistent(trial: Trial) -> None:
    """The hypothesis agrees with every label that it was trained on."""
    if len(trial.X):
        labels = trial.fit().labels[: len(trial.X)]
        _refuse(trial, labels, trial.y == 1, "has label {right} in the sample, but gets {given}")


@_property
def no_false_positives(trial: Trial) -> None:
    """The hypothesis lies inside the target."""
    labels = trial.fit().labels
    _refuse(trial, labels, labels & trial.in_target, "is outside the target, but gets label 1")


@_property
def tightest(trial: Trial) -> None:
    """The hypothesis is the least concept of the target's class that holds the positives."""
    labels, least = trial.fit().labels, trial.in_least_concept()
    for side, right in (("outside", labels & least), ("inside", labels | least)):
        where = f"{side} the tightest {trial.sample.target.noun} around the positives"
        _refuse(trial, labels, right, f"is {where}, but gets label {{given}}")


@_property
def order_independent(trial: Trial) -> None:
    """The same rows in another order give the same hypothesis."""
    labels = trial.fit().labels
    for rows in _other_orders(trial):
        order = "the first two rows swapped" if rows[-1] else "the first row moved to the end"
        _refuse(trial, labels, trial.fit(rows).labels, f"gets label {{given}}, but {{right}} with {order}", rows=rows)


@_property
def monotone(trial: Trial) -> None:
    """The hypothesis grows with the sample: more rows never turn a 1 into a 0."""
    labels = trial.fit().labels
    for rows in _prefixes(trial):
        reason = f"gets label 1 from the first {len(rows)} of the rows, but 0 from them all"
        _refuse(trial, labels, labels | trial.fit(rows).labels, reason, rows=rows)


@_property
def row_by_row(trial: Trial) -> None:
    """A point's label depends neither on the other rows of the call to `predict`, nor on earlier calls."""
    fit = trial.fit()
    for asked in _other_batches(trial):
        changed = asked.places[trial.ask(fit.model, asked) != fit.labels[asked.places]]
        again = fit.labels ^ np.isin(np.arange(len(fit.labels)), changed) if len(changed) else fit.labels
        _refuse(
            trial, again, fit.labels, f"gets label {{right}}, but {{given}} when asked again {asked.how}", asked=asked
        )


@_property
def forgets_earlier_fits(trial: Trial) -> None:
    """A model that was fitted before gives the same hypothesis as a new one."""
    labels, earlier = (
        trial.fit().labels,
        _earlier(trial)._replace(times=(1, 1, 2, 3)[(trial.sample.seed or 0) // 4 % 4]),
    )

    def refitted() -> Mask:
        X, model = trial.X.copy(), None
        for _ in range(earlier.times):
            model = trial.train(model, X if earlier.X is None else earlier.X.copy(), earlier.y.copy())
            trial.ask(model)
        X[:] = trial.X
        try:
            return trial.ask(trial.train(model, X, trial.y.copy()))
        except Crash as crash:
            raise Violation(f"after an earlier fit, {crash.reason}", trial.sample, earlier=earlier) from crash

    again = refitted()
    if (place := _first(again != labels)) is None:
        return

    def new() -> Mask:
        return trial.fit_afresh().labels

    # A learner with a generator of its own differs from itself, so the difference must last. Only a wrong label on
    # its own sample may come and go, if it comes often and a new model never gives it.
    if _always(new, place, labels) and (
        _always(refitted, place, again)
        or (
            place < len(trial.y)
            and again[place] != trial.y[place]
            and sum(refitted()[place] == again[place] for _ in range(60)) >= 6
            and _always(new, place, labels, 200)
        )
    ):
        reason = "gets label {right} from a new model, but {given} from one that was fitted before"
        _refuse(trial, again, labels, reason, earlier=earlier)


@_property
def inputs_unchanged(trial: Trial) -> None:
    """`fit` and `predict` do not write to the arrays that they are given."""
    fit = trial.fit()
    for name, after, before in (("X", fit.X, trial.X), ("y", fit.y, trial.y), ("the query", fit.points, trial.points)):
        if after.shape != before.shape:
            raise Violation(f"the shape of {name} was changed from {before.shape} to {after.shape}", trial.sample)
        if (row := _first((after != before).any(axis=tuple(range(1, before.ndim))))) is not None:
            reason = f"row {row} of {name} was changed from {before[row].tolist()} to {after[row].tolist()}"
            raise Violation(reason, trial.sample)


@_property
def inputs_copied(trial: Trial) -> None:
    """The hypothesis stays as it is when the caller reuses the arrays that `fit` was given."""

    def overwritten(fit: Fit) -> Mask:
        for array in (fit.X, fit.y):
            if array.flags.writeable:
                array[...] = array == 0
        return trial.ask(fit.model)

    def asked_again() -> Mask:
        return trial.ask(trial.fit_afresh().model)

    fit = trial.fit_afresh()
    after = overwritten(fit)
    place = _first(after != fit.labels)
    if (
        place is not None
        and _always(asked_again, place, fit.labels)
        and _always(lambda: overwritten(trial.fit_afresh()), place, after)
    ):
        _refuse(trial, after, fit.labels, "gets label {right}, but {given} once the caller has overwritten X and y")


def models_are_apart(trial: Trial) -> None:
    """Fitting one model changes no other, old or new. Shared state spoils every later fit, so this is tried first."""
    first, points = trial.fit(), trial.points[-trial.most_rows :]
    other = Earlier(points, np.ones(len(points), dtype=np.int64), elsewhere=True)
    ways: list[Callable[[], Mask]] = [lambda: trial.ask(first.model), lambda: trial.fit_afresh().labels]
    steady = np.logical_and.reduce([way() == first.labels for way in ways for _ in range(REPEATS)])
    trial.train(None, points.copy(), other.y.copy())
    for way in ways:
        changed = steady & np.logical_and.reduce([way() != first.labels for _ in range(REPEATS)])
        reason = "gets label {right}, but {given} once another model has been fitted: the models share their state"
        _refuse(trial, first.labels ^ changed, first.labels, reason, earlier=other)


def _refuse(trial: Trial, given: Mask, right: Mask, reason: str, **circumstances: Any) -> None:
    if (place := _first(given != right)) is not None:
        point, expected = trial.point(place), int(right[place])
        reason = f"{list(point)} {reason.format(right=expected, given=1 - expected)}"
        raise Violation(reason, trial.sample, point, expected, place=place, **circumstances)


def _first(wrong: Any) -> int | None:
    return int(wrong.argmax()) if wrong.any() else None


def _always(answer: Callable[[], Mask], place: int, labels: Mask, times: int = REPEATS) -> bool:
    return all(answer()[place] == labels[place] for _ in range(times))


def _other_batches(trial: Trial) -> list[Batch]:
    labels = trial.fit().labels
    if not (count := len(labels)):
        return []
    alone = sorted({int(labels.argmax()), int(labels.argmin()), count - 1})
    batches = [Batch(np.arange(count)[::-1], "in the reverse order", "np.arange(len(points))[::-1]")]
    batches += [Batch(np.array([place]), "alone", f"[{place}]") for place in alone]
    if (trial.sample.seed or 0) % 32 == 0:  # seldom, as it is slow
        size = min(7 * trial.most_rows, _LONGEST_BATCH)
        batches.append(Batch(np.arange(size) % count, f"among {size} rows", f"np.arange({size}) % len(points)"))
    return batches


def _other_orders(trial: Trial) -> list[tuple[int, ...]]:
    """A swap and a rotation: between them they generate every permutation."""
    size = len(trial.X)
    return list(dict.fromkeys([(1, 0, *range(2, size)), (*range(1, size), 0)])) if size > 1 else []


def _prefixes(trial: Trial) -> list[tuple[int, ...]]:
    size = len(trial.X)
    return [tuple(range(length)) for length in sorted({size // 2, size - 1}) if length > 0]


def _earlier(trial: Trial) -> Earlier:
    """Other data that some concept of the class labels: every point, or a single one."""
    kind, ones = (trial.sample.seed or 0) % 4, np.ones(len(trial.X), dtype=np.int64)
    if kind == 0 or not len(trial.X):
        longer = trial.points[-trial.most_rows :]
        return Earlier(longer, np.ones(len(longer), dtype=np.int64))
    if kind == 1:
        return Earlier(trial.points[-len(trial.X) :], ones)
    return Earlier(None, ones if kind == 2 else ones * (trial.X[trial.y.argmin()] == trial.X).all(axis=1))
