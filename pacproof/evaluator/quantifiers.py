"""Whether some value of a type has a property.

A witness shows that one has. That none has is known only when every value was covered: the variable is confined to
a sample or a finite set, its type is finite, or a sweep accounts for the whole line. On real^d, the points that a
model mentions are never taken for the whole space.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from pacproof.evaluator.confinement import UNSET, candidates, guards, implied
from pacproof.evaluator.models import Sample, Unknown, Value
from pacproof.evaluator.samples import Summary, over_samples
from pacproof.evaluator.sweeps import Sweep
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL, Type

if TYPE_CHECKING:
    from pacproof.evaluator.evaluation import Evaluator

MAX_SWEPT_DRAWS = 2

Truth = bool | None
Property = Callable[[Value], Truth]
Scope = tuple[Value, ...]


def some(outcomes: Iterable[Truth]) -> Truth:
    result: Truth = False
    for outcome in outcomes:
        if outcome:
            return True
        if outcome is None:
            result = None
    return result


def opposite(outcome: Truth) -> Truth:
    return None if outcome is None else not outcome


class Quantifiers:
    def __init__(self, evaluator: "Evaluator") -> None:
        self._evaluator, self._model, self._levels = evaluator, evaluator.model, count()

    def attains(self, function: Term, scope: Scope, outcome: bool) -> Truth:
        """Whether the body of a lambda has this outcome at some value."""
        holds = self._property(function, scope, outcome)
        if (values := self._confined(function, scope, outcome)) is not None:
            return some(map(holds, values))
        for length in guards(function, outcome).lengths:
            with suppress(Unknown):
                size = self._evaluator.numbers.natural(self._evaluator.value(length, (UNSET, *scope)))
                return self._some_sample(function.data, size, holds)
        return self.exists(function.data, holds)

    def exists(self, type_: Type, holds: Property) -> Truth:
        if (universe := self._model.universe(type_)) is not None:
            return some(map(holds, universe))
        if some(map(holds, self._model.mentioned.get(type_, ()))):
            return True
        if type_ == REAL:
            return Sweep(next(self._levels)).exists(holds)
        if type_.name == "pair":
            return self.exists(type_.args[0], lambda a: self.exists(type_.args[1], lambda b: holds((a, b))))
        return None

    def members(self, function: Term, scope: Scope) -> list[Value]:
        """Every value at which the body of a lambda is true, perhaps more than once."""
        holds = self._property(function, scope, True)
        values = self._confined(function, scope, True)
        if values is None and function.data == REAL:
            return Sweep(next(self._levels)).members(holds)
        if values is None and (values := self._model.universe(function.data)) is None:
            raise Unknown("the set is not known to be finite")
        outcomes = [(candidate, holds(candidate)) for candidate in values]
        if any(outcome is None for _, outcome in outcomes):
            raise Unknown("the members of a set are not known")
        return [candidate for candidate, outcome in outcomes if outcome]

    def _property(self, function: Term, scope: Scope, outcome: bool) -> Property:
        truth, limits = self._evaluator.truth, guards(function, outcome).limits

        def holds(value: Value) -> Truth:
            # The limits come first, so that a sweep over the integers ends with their range.
            if any(truth(limit, (value, *scope)) is False for limit in limits):
                return False
            result = truth(function.args[0], (value, *scope))
            return result if outcome else opposite(result)

        return holds

    def _confined(self, function: Term, scope: Scope, outcome: bool) -> Iterable[Value] | None:
        return candidates(self._evaluator, implied(function.args[0], outcome), (UNSET, *scope), 0)

    def _some_sample(self, type_: Type, size: int, holds: Property) -> Truth:
        if some(map(holds, self._model.mentioned.get(type_, ()))):
            return True
        if (whatever_is_drawn := holds(Summary(None, length=size))) is not None:
            return whatever_is_drawn
        space = type_.args[0]
        universe = self._model.universe(space)
        if points := universe or self._model.mentioned.get(space):
            found = over_samples(points, size, lambda _, groups: some(holds(sample) for _, sample in groups))
            if found or universe:
                return found

        def extended(draws: Scope) -> Truth:
            return holds(Sample(draws)) if len(draws) == size else self.exists(space, lambda p: extended((*draws, p)))

        return extended(()) if size <= MAX_SWEPT_DRAWS else None
