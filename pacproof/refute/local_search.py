"""Simulated annealing over small models of any types: real functions, families, learners and classes of them.

Blind choices seldom meet an assumption such as `forall x: a <= f(x) <= b`, or that a learner minimises the error on
every sample. So after each move, every instance of an assumption that it broke is repaired, by changing one of the
values that the instance read. What is left to climb is the margin of the goal.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from pacproof.evaluator.models import Model
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, negate
from pacproof.kernel.types import REAL
from pacproof.refute.assignments import (
    DEFAULT,
    Assignment,
    Function,
    Path,
    digits,
    fraction,
    is_function,
    numbers_in,
    stored,
)
from pacproof.refute.interpreter import TIE, Code, Interpreter, Scope, head
from pacproof.refute.problems import Problem, subterms
from pacproof.refute.vectors import dimensions, only_states_a_dimension, places, rational_direction

_SIZES = (2, 3, 2, 4, 1, 3)  # of an arbitrary space, in successive restarts
_FIRST_COUNTS, _LATER_COUNTS = (1, 1, 2, 2, 3), (1, 2, 2, 2, 2, 3)  # at which integers start
_RESTARTS = 64  # that the work should last for
_STEPS, _TEMPERATURE, _PROGRESS = 90, 0.04, 0.02
_TIED = -0.3  # most bounds are ties in some degenerate case, such as 0 <= 0, which leads nowhere
_FIXED_SIZES = 0.6  # the share of the walks that keep them
_SMOOTHINGS = (0, 0, 1, 1, 8, 8)
_ROUNDING = 8  # restarts' worth of work
_PASSES, _TRIES = 4, 8
_MAX_SCALED_DENOMINATOR = 120
_TIGHT, _GRID = 0.6, 60  # the share of the walks in which bounds are kept tight, and on which fractions
_ADAPTING, _MAX_ADAPTED = 0.08, 32  # how often learners are fitted to an event, and on how many samples


class Instance(NamedTuple):
    """A formula without `forall` or `and` in front, at some values of its bound variables."""

    margin: Code
    names: list[Term]
    scope: Scope
    is_equation: bool = False
    solved: tuple[Term, Code, Code] | None = None  # a name, the side that is one of its values, and the other side


def _probabilities(wanted: Term) -> list[tuple[Term, bool]]:
    """The probabilities that are sides of an inequality, each with whether it should be large."""
    holds = wanted.op != "not"
    comparison = wanted if holds else wanted.args[0]
    sides = zip(comparison.args, (not holds, holds), strict=True) if comparison.op in ("le", "lt") else ()
    return [(side, is_large) for side, is_large in sides if side.op == "mass"]


def _bounds(given: Term) -> list[tuple[Term, bool]]:
    """The names that bound values of functions, as R in `norm(x(t)) <= R`, each with whether it is from above."""
    sides = [part.args for part in subterms(given) if part.op in ("le", "lt")]
    found = dict.fromkeys((side, bool(place)) for pair in sides for place, side in enumerate(pair) if side.op == "var")
    has_functions = any(name.type.name == "fun" for name in given.free)
    return [(name, is_upper) for name, is_upper in found if has_functions and (name, not is_upper) not in found]


def _is_quantified(formula: Term) -> bool:
    return formula.op == "forall" or (formula.op == "implies" and _is_quantified(formula.args[1]))


def _is_changed(old: Any, new: Any) -> bool:
    return old is not new and (isinstance(new, Function) or old != new)


class LocalSearch:
    def __init__(self, problem: Problem, work: int, seed: int = 0) -> None:
        """It raises `Uninterpreted` if the problem is beyond it."""
        self._problem, self._work, self._random = problem, work, Random(seed)
        self._dimensions = dimensions(problem.given)
        self._state = Assignment(self._random, self._dimensions)
        self._interpreter = Interpreter(self._state)
        self._integers = {
            name for name in problem.variables if name.type == REAL and make("int", name) in problem.given
        }
        self._goal = self._interpreter.margin(problem.wanted, is_relative=True)
        self._events = [self._interpreter.event(*side) for side in _probabilities(problem.wanted)]
        self._walk = work // _RESTARTS
        self._work *= 1 + bool(self._events)  # a probability is costly, and moves only in jumps
        laws = [part for part in subterms(problem.wanted) if part.op == "draws" and part.args[0].op == "var"]
        self._sample_sizes = {law.args[1] for law in laws}
        self._violations = {given: self._violated(given) for given in problem.given}
        # That terms are defined under binders is costly to check and nearly always so. It waits for a candidate.
        self._deferred = [given for given in problem.given if given in problem.domains and _is_quantified(given)]
        self._active = sorted((given for given in problem.given if given not in self._deferred), key=lambda c: c.height)
        # A move keeps a vector one, unless it changes the dimension.
        sizes = frozenset[Term]().union(*(size.free for size in self._dimensions.values()))
        self._watched = {given: sizes if only_states_a_dimension(given) else given.free for given in problem.given}
        self._has_equations = any(p.op == "eq" and p.args[0].op != "length" for p in subterms(*self._active))
        loose = problem.wanted.free - self._integers
        self._bounds = {given: own for given in self._active if (own := [b for b in _bounds(given) if b[0] in loose])}
        self.tried, self.is_feasible, self._is_tight = 0, False, False

    def _free(self, formula: Term) -> list[Term]:
        return [name for name in self._problem.variables if name in formula.free]

    def _violated(self, formula: Term) -> Code:
        """The code that lists the instances which fail."""
        interpreter = self._interpreter
        connective, parts = interpreter.split(formula)
        holds = formula.op != "not"
        inner = formula if holds else formula.args[0]
        if inner.op == ("forall" if holds else "exists") and (function := inner.args[0]).op == "lambda":
            domain = interpreter.domain(function, not holds)
            body = self._violated(function.args[0] if holds else negate(function.args[0]))
            return lambda scope: [found for x in domain(scope) for found in body((x, *scope))]
        if connective == "and":
            codes = list(map(self._violated, parts))
            return lambda scope: [found for code in codes for found in code(scope)]
        if formula.op == "implies":
            premise, rest = interpreter.code(formula.args[0]), self._violated(formula.args[1])
            return lambda scope: rest(scope) if premise(scope) else []
        test, margin, names = interpreter.code(formula), interpreter.margin(formula, False), self._free(formula)
        equation = (True, self._solved(formula)) if formula.op == "eq" else (False, None)
        return lambda scope: [] if test(scope) else [Instance(margin, names, scope, *equation)]

    def _solved(self, equation: Term) -> tuple[Term, Code, Code] | None:
        for side, other in equation.args, equation.args[::-1]:
            if (name := head(side)).op == "var" and name.type != REAL:
                return name, self._interpreter.code(side), self._interpreter.code(other)
        return None

    def _places(self, names: list[Term]) -> list[tuple[Term, Path]]:
        """For each name, one of its values that the last run read."""
        reads, random = self._interpreter.reads, self._random
        found = [(name, random.choice(reads[name]) if reads.get(name) else ()) for name in names]
        return [
            (name, (DEFAULT, *path[1:]) if path and is_function(name.type) and random.random() < 0.05 else path)
            for name, path in found
        ]

    def _neighbour(self, name: Term, path: Path, limits: list[float]) -> Any:
        value, type_ = self._state.at(name, path)
        random = self._random
        if type_.name == "sample" and self._integers and random.random() < 0.5:
            sizes = [self._state.values[n] for n in self._problem.variables if n in self._integers]
            size = int(min(random.choice(sizes), 50))
            return (*value, *(self._state.member(type_.args[0]) for _ in range(size - len(value))))[:size]
        if name in self._integers:
            return float(random.choice([value + 1, value + 1, value - 1, value - 1, 1, 2, 3, 2 * value]))
        if limits and random.random() < 0.4 and abs(limit := random.choice(limits)) < 1e9:
            # A probability jumps where a threshold meets what it is compared with.
            return float(fraction(limit)) + random.choice([0, 0, 0.01, -0.01])
        return self._state.moved(value, type_)

    def _margin(self, instance: Instance) -> float:
        self._state.work += 30
        return float(self._interpreter.run(instance.margin, instance.scope, -math.inf))

    def _roots(
        self, instance: Instance, put: Callable[[float], None], old: float, margin: float, is_integer: bool = False
    ) -> list[float]:
        """Where a step of Newton's method expects the instance to begin to hold, and a little beyond."""
        put(old + (step := 1 if is_integer else 1 / 1024))
        slope = (self._margin(instance) - margin) / step
        if not 1e-6 < abs(slope) < math.inf or not abs(root := old - margin / slope) < 1e6:
            return []
        rounded = math.ceil if slope > 0 else math.floor
        scales = [1] if is_integer else [self._random.choice([1, 2, 4, 10]), 20]
        beyond = [rounded(root * scale + math.copysign(1e-6, slope)) / scale for scale in scales]
        return [float(round(root)), *beyond] if is_integer else [float(fraction(round(root, 7))), *beyond]

    def _is_solved(self, instance: Instance, name: Term, side: Code, other: Code) -> bool:
        """Whether an equation such as w(t + 1) = w(t) - v(t) holds once its one side is set to the other."""
        run, before = self._interpreter.run, self._state.values[name]
        value = run(lambda scope: stored(other(scope)), instance.scope, None)
        if value is None or run(side, instance.scope, None) is None:
            return False
        self._state.put(name, self._interpreter.reads.get(name, [()])[-1], value)
        if not (holds := self._margin(instance) > 0):
            self._state.put(name, (), before)
        return holds

    def _is_scaled(self, instance: Instance, name: Term, path: Path, reads: list[Path]) -> bool:
        """Whether an equation holds once a vector or a row of weights is multiplied by a number."""
        if not instance.is_equation:
            return False
        state, row = self._state, [read for read in dict.fromkeys(reads) if read[:-1] == path[:-1]]
        type_ = state.at(name, path[:-1])[1]
        if not (own := places(type_)) and (len(row) < 2 or any(state.at(name, read)[1] != REAL for read in row)):
            return False
        row = [(*path[:-1], float(place)) for place in own] if own else row
        values = [state.at(name, read)[0] for read in row]
        if own or (type_.name == "pair" and self._random.random() < 0.5):
            values = rational_direction(values)  # or its norm would be irrational

        def scale(factor: float, denominator: int = 10**9) -> None:
            for read, value in zip(row, values, strict=True):
                state.work += 20
                state.put(name, read, float(Fraction(value * factor).limit_denominator(denominator)))

        scale(1)
        margin = self._margin(instance)
        if margin <= 0 and (roots := self._roots(instance, scale, 1, margin)) and roots[0] > 0:
            scale(roots[0], _MAX_SCALED_DENOMINATOR)
            margin = self._margin(instance)
        return margin > 0

    def _repaired(self, instance: Instance) -> set[Term] | None:
        """The names that were changed to make the instance hold, or None if it still fails."""
        if (margin := self._margin(instance)) > 0:
            return set()
        chosen, reads = self._places(instance.names), dict(self._interpreter.reads)
        # A function's value at one argument bears on the fewest other instances.
        chosen.sort(key=lambda place: self._random.random() - 0.8 * is_function(place[0].type))
        if instance.solved and self._is_solved(instance, *instance.solved):
            return {instance.solved[0]}
        for name, path in chosen[:4]:
            before, (old, type_) = self._state.values[name], self._state.at(name, path)
            if type_ == REAL and path and self._is_scaled(instance, name, path, reads[name]):
                return {name}
            self._state.put(name, (), before)
            put = partial(self._state.put, name, path)
            roots = self._roots(instance, put, old, margin, name in self._integers) if type_ == REAL else []
            for attempt in range(len(roots) + (2 if type_ == REAL else _TRIES)):
                self._state.put(name, path, old)
                self._state.put(name, path, roots[attempt] if attempt < len(roots) else self._neighbour(name, path, []))
                if self._margin(instance) > 0:
                    return {name}
            self._state.put(name, (), before)
        return None

    def _watching(self, names: set[Term]) -> list[Term]:
        return [given for given in self._active if not names.isdisjoint(self._watched[given])]

    def _tightened(self, given: Term) -> set[Term]:
        """A false bound mostly fails only where a name has no room to spare. So it follows what it bounds."""
        changed = set()
        for name, is_upper in self._bounds.get(given, ()) if self._is_tight else ():
            sign, limits = 1 if is_upper else -1, self._interpreter.limits.get(name)
            if limits and abs(end := max(sign * limit for limit in limits)) < 1e6:
                new = sign * math.ceil(end * _GRID - 1e-6) / _GRID
                if new != self._state.values[name] and new > 0:
                    self._state.put(name, (), new)
                    changed.add(name)
        return changed

    def _repair(self, changed: set[Term], passes: int, limit: int) -> bool:
        """Whether all the assumptions could be made to hold again."""
        self.tried += 1
        pending = self._watching(changed)
        for _ in range(passes * len(self._active) + 1):
            if not pending or self._state.work > limit:
                break
            given = pending.pop(0)
            if (broken := self._interpreter.run(self._violations[given], (), None)) is None:
                return False
            moved = self._tightened(given)
            pending += [other for other in self._watching(moved) if other not in (given, *pending)]
            for instance in broken:
                if self._state.work > limit or (names := self._repaired(instance)) is None:
                    return False
                pending += [other for other in self._watching(names) if other not in pending]
        return not pending

    def _score(self, smoothing: float = 0) -> float:
        """Positive where the goal fails. `smoothing` is the weight of how nearly its events happen."""
        self.is_feasible = True
        shortfall = sum(self._interpreter.run(event.shortfall, (), -1.0) for event in self._events if smoothing)
        score = self._interpreter.run(self._goal, (), -2.0)
        is_tied = -2 * TIE < score <= 0 and not self._problem.allows_equality
        return float(
            score if score > 0 else ((_TIED if is_tied else score) + smoothing * shortfall) / max(1, smoothing)
        )

    def _start(self, size: int, limit: int) -> bool:
        state = self._state
        state.reset(size)
        self._is_tight = bool(self._bounds) and self._random.random() < _TIGHT
        counts = _FIRST_COUNTS if state.work < self._work // 6 else _LATER_COUNTS
        for name in sorted(self._problem.variables, key=self._dimensions.__contains__):
            if name in self._integers:
                state.put(name, (), float(self._random.choice(_FIRST_COUNTS if name in self._sample_sizes else counts)))
            else:
                state.put(name, (), state.fresh(state.type_of(name)))
        return self._repair(set(self._problem.variables), 2 * _PASSES, limit)

    def _adapt(self, learners: list[Term]) -> None:
        """A learner answers each sample on its own, so it can be fitted to an event on all of them in one move."""
        event = self._random.choice(self._events)
        for outcome, _ in self._interpreter.run(event.outcomes, (), ())[:_MAX_ADAPTED]:
            self._repaired(Instance(event.margin, learners, (outcome,)))

    def _annealed(self, limit: int) -> bool:
        """Whether the walk from the present values ends where the goal fails."""
        state, random, interpreter = self._state, self._random, self._interpreter
        variables, names = self._problem.variables, self._problem.wanted.free
        learners = [
            f for f in self._free(self._problem.wanted) if is_function(f.type) and f.type.args[0].name == "sample"
        ]
        smoothing = random.choice(_SMOOTHINGS)
        # A walk that may change the sizes drifts to large ones, where a move costs more and does less.
        names -= self._integers if random.random() < _FIXED_SIZES else set()
        if self._is_tight:
            names -= {name for bounds in self._bounds.values() for name, _ in bounds}
            names |= {name for given in self._bounds for name in given.free if name.type != REAL}
        score = self._score(smoothing)
        reads, limits = dict(interpreter.reads), dict(interpreter.limits)
        best, steps = score, _STEPS if variables else 0
        while score <= 0 and state.work <= limit and (steps := steps - 1) >= 0:
            state.work += 60
            before = dict(state.values)
            if self._events and learners and random.random() < _ADAPTING:
                self._adapt(learners)
            else:
                weights = [min(len(set(reads.get(name, [()]))), 3) if name in names else 0.03 for name in variables]
                (name,) = random.choices(variables, weights)
                path = random.choice(reads.get(name, [()]))
                # Now and then a whole vector or sample changes, of which the goal may have read only a part.
                if path and random.random() < 0.2 and (name in self._dimensions or not is_function(name.type)):
                    path = path[:-1]
                state.put(name, path, self._neighbour(name, path, limits.get(name, [])))
            changed = {name for name in variables if _is_changed(before[name], state.values[name])}
            is_feasible = changed and self._repair(changed, _PASSES, limit)
            if is_feasible and (new := self._score(smoothing)) >= score + _TEMPERATURE * math.log(1 - random.random()):
                score, reads, limits = new, dict(interpreter.reads), dict(interpreter.limits)
                if score > best + _PROGRESS:  # a walk that gets somewhere goes on
                    best, steps, limit = score, max(steps, _STEPS // 2), max(limit, state.work + 2 * self._walk)
            else:
                state.restore(before)
        return score > 0

    def _is_defined(self) -> bool:
        """Conditions that turn out to matter are kept from now on."""
        broken = [given for given in self._deferred if self._interpreter.run(self._violations[given], (), None)]
        self._deferred = [given for given in self._deferred if given not in broken]
        self._active += broken
        return not broken

    def _numbers(self) -> list[tuple[Term, Path, float]]:
        found = [(name, *own) for name, value in self._state.values.items() for own in numbers_in(value, name.type)]
        self._state.work += 10 * len(found)
        return found

    def _round(self, limit: int) -> None:
        """A number in an equation gets simpler only if the others are repaired, which shrinking cannot do."""
        state, self._is_tight = self._state, False
        length = sum(digits(number) for _, _, number in self._numbers())
        for name, path, _ in 2 * sorted(self._numbers(), key=lambda entry: -digits(entry[2])):
            for scale in (1, 2, 4, 10):
                before = dict(state.values)
                with suppress(IndexError):  # a repair has shortened the sample
                    old = state.at(name, path)[0]
                    if state.work > limit or digits(new := round(old * scale) / scale) >= digits(old):
                        continue
                    state.put(name, path, new)
                    if self._repair({name}, 1, limit) and self._score() > 0:
                        shorter = sum(digits(number) for _, _, number in self._numbers())
                        if shorter < length:
                            length = shorter
                            break
                state.restore(before)

    def candidates(self) -> Iterator[Model]:
        """Models that meet the constraints in floating point, until the work is spent."""
        for size in cycle(_SIZES):
            if self._state.work > self._work:
                return
            self._state.work += 200
            limit = self._state.work + self._walk
            if self._start(size, limit) and self._annealed(limit + self._walk) and self._is_defined():
                with suppress(Rejected, OverflowError):  # two points that rounding made one, or an infinite number
                    found = self._state.model()
                    if self._has_equations or self._dimensions:
                        self._round(self._state.work + _ROUNDING * self._walk)
                        yield self._state.model()
                    yield found
