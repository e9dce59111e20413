"""Finitely many values among which a bound variable seems to lie, read off the formula that binds it."""

import math
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from pacproof.evaluator.evaluation import Evaluator
from pacproof.evaluator.models import MAX_LISTED, Closure, Scope, Unknown, Value, is_set, subsets
from pacproof.kernel.terms import Term, binder, bound, make, shift
from pacproof.kernel.types import BOOL, REAL, set_of
from pacproof.refute.guards import guards, implied

UNSET = object()  # in a scope, for a variable whose values are being looked for


def _is(term: Term, index: int) -> bool:
    return term.op == "bound" and term.data == index


def _joined(groups: Iterable[list[Value] | None]) -> list[Value] | None:
    found: list[Value] = []
    for group in groups:
        if group is None:
            return None
        found += group
    return found


def _with(formula: Term, old: Term, new: Term) -> Term:
    """In its atoms."""
    if formula.op in ("and", "or", "eq", "app", "le", "lt", "int"):
        return make(formula.op, *(_with(arg, old, new) for arg in formula.args))
    return new if formula is old else formula


class Candidates:
    """`superset` has the members of a set whose subsets were offered. `is_plain` falls once a set was computed."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self.superset: list[Value] | None = None
        self.is_plain = True

    def value(self, term: Term, scope: Scope) -> Value:
        if any(scope[name.data] is UNSET for name in term.loose):
            raise Unknown("that depends on a variable without a value")
        return self._evaluator.value(term, scope)

    def of(self, parts: Iterable[Term], scope: Scope, index: int = 0) -> list[Value] | None:
        """For the bound variable with this index, where all the parts are true."""
        for part in parts:
            self._evaluator.spend(1)
            with suppress(Unknown):
                if (found := self._from_part(part, scope, index)) is not None:
                    return found
        return None

    def integers(self, function: Term, outcome: bool, scope: Scope) -> list[Fraction] | None:
        """Those of a short range that holds the variable, with its ends."""
        found = guards(function, outcome)
        lower, upper = (self._numbers(ends, (UNSET, *scope)) for ends in (found.lower, found.upper))
        if not (found.is_integer and lower and upper) or min(upper) - max(lower) > MAX_LISTED:
            return None
        return [Fraction(n) for n in range(math.floor(max(lower)), math.ceil(min(upper)) + 1)]

    def entries(self, sample: Term, facts: Iterable[Term], scope: Scope) -> list[Value] | None:
        """The values that the facts allow at each place of a sample, as under `signs`."""
        for function in [fact.args[0] for fact in facts if fact.op == "forall" and fact.args[0].type == set_of(REAL)]:
            entry, own = make("at", shift(sample, 1), bound(0, REAL)), bound(len(scope) + 1, sample.type.args[0])
            if function.op == "lambda" and (body := function.args[0]).op == "implies":
                parts = implied(_with(body.args[1], entry, own), True)
                if (found := self.of(parts, (UNSET, *scope, UNSET), own.data)) is not None:
                    return found
        return None

    def _numbers(self, terms: list[Term], scope: Scope) -> list[Fraction]:
        found = []
        for term in terms:
            with suppress(Unknown):
                value = self.value(term, scope)
                found.append(self._evaluator.numbers.apply("floor", value) if isinstance(value, Term) else value)
        return [value for value in found if isinstance(value, Fraction)]

    def _listed(self, function: Value) -> Value:
        """A set by its members, if they can be told."""
        with suppress(Unknown):
            if isinstance(function, Closure) and is_set(function.term.type):
                return frozenset(self._evaluator.members(function))
        return function

    def _from_part(self, part: Term, scope: Scope, index: int) -> list[Value] | None:
        match part.op, part.args:
            case "drawn", (draws, own) if _is(own, index):
                return list(self.value(draws, scope).seen)
            case "app", (region, own) if _is(own, index):
                self.is_plain &= isinstance(members := self.value(region, scope), frozenset)
                return self._evaluator.members(members)
            case "eq", sides if any(_is(side, index) for side in sides):
                return [self._listed(self.value(sides[_is(sides[0], index)], scope))]
            case "or", options:
                return _joined(self.of(implied(option, True), scope, index) for option in options)
            case "not", (inner,) if inner.op == "eq" and inner.args[0].type == BOOL:
                return _joined(self.of(implied(side, True), scope, index) for side in inner.args)
            case "forall", (function,) if function.op == "lambda" and function.args[0].op in ("implies", "eq"):
                # The variable is a function that equals another, or a set that lies inside another.
                body = function.args[0]
                for own, other in [body.args, body.args[::-1]] if body.op == "eq" else [body.args]:
                    if own.op == "app" and _is(own.args[0], index + 1) and _is(own.args[1], 0):
                        value = self.value(binder(function.data, other), scope)
                        if body.op == "eq":
                            return [self._listed(value)]
                        members = self._evaluator.members(value)
                        self.superset = list(dict.fromkeys([*(self.superset or ()), *members]))
                        return subsets(members)
            case "exists", (function,) if function.op == "lambda" and any(_is(name, index) for name in part.loose):
                # The variable is confined once another is known, which is itself confined: an image.
                parts, inner_search = implied(function.args[0], True), Candidates(self._evaluator)
                others = self.integers(function, True, scope) or inner_search.of(parts, (UNSET, *scope))
                if others is not None:
                    return _joined(self.of(parts, (value, *scope), index + 1) for value in others)
        return None
