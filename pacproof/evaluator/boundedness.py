"""Whether a real function is bounded, by its form.

The axioms say nothing of a value outside a domain, such as the supremum of no numbers. Here it is one fixed value of
its type, and a point mass if it is a law. No statement that is defined depends on that choice.
"""

from collections.abc import Callable
from enum import Enum, auto
from math import inf

from pacproof.evaluator.models import Closure, Model, Other, Scope, Table, Unknown, Value
from pacproof.kernel.axioms import declared
from pacproof.kernel.terms import Term, binder, bound, conjunction, make, shift
from pacproof.kernel.work import spend

_KEEP_BOUNDS = ("add", "sub", "mul", "neg", "abs", "min", "max", "exp", "floor", "ceil", "ite")
_OVER_A_SET = ("sum", "prod", "sup", "inf", "maximum", "minimum")
_UNFOLDED = ("average", "coordinate", "dot", "norm")


class Takes(Enum):
    ANY = auto()
    LENGTHS = auto()  # samples of finitely many lengths
    FEW = auto()  # finitely many values
    TABLES = auto()  # the same, and each function among them has finitely many values


Spread = Takes | tuple["Spread", "Spread"]
Spreads = tuple[Spread, ...]  # of the variables that were bound inside the function, innermost first


def _body(function: Term) -> Term:
    return make("app", shift(function, 1), bound(0, function.type.args[0]))


def _conjuncts(formula: Term) -> list[Term]:
    return [part for arg in formula.args for part in _conjuncts(arg)] if formula.op == "and" else [formula]


def _is_few(spread: Spread) -> bool:
    return all(map(_is_few, spread)) if isinstance(spread, tuple) else spread in (Takes.FEW, Takes.TABLES)


def _is_table(value: Value) -> bool:
    spend(1)
    if isinstance(value, Table):
        return _is_table(value.default) and all(_is_table(result) for _, result in value.entries)
    return all(map(_is_table, value)) if isinstance(value, tuple) else not isinstance(value, Closure | Other | None)


def integer_ends(members: Term) -> tuple[list[Term], list[Term]]:
    """Lower and upper bounds that the form of a set of integers shows. They lie under its binder."""
    own, parts = bound(0, members.type.args[0]), _conjuncts(_body(members))
    is_whole = any(part.op == "int" and part.args[0] is own for part in parts)
    sides = [part.args for part in parts if is_whole and part.op in ("le", "lt")]
    lower = [a for a, b in sides if b is own and own not in a.loose]
    return lower, [b for a, b in sides if a is own and own not in b.loose]


class Forms:
    """Of terms in one scope. `members` lists those of a set in that scope, or raises `Unknown`."""

    def __init__(self, model: Model, scope: Scope, members: Callable[[Term], list[Value]]) -> None:
        self._model, self._scope, self._members = model, scope, members

    def of_draw(self, law: Term, inner: Spreads = ()) -> Spread:
        """What the law's form shows of a value drawn from it, as in `definedness.can_take`."""
        if law.op == "product":
            return self.of_draw(law.args[0], inner), self.of_draw(law.args[1], inner)
        if law.op not in ("draws", "independent"):
            return self.of_member(values, inner) if (values := declared("takes", law)) else Takes.ANY
        size, laws = (declared("is", law) or law).args
        if not self._has_bounds(size, inner):
            return Takes.ANY
        return Takes.FEW if _is_few(self.of_draw(_body(laws), (Takes.FEW, *inner))) else Takes.LENGTHS

    def of_member(self, members: Term, inner: Spreads = ()) -> Spread:
        """The set may vary inside one finite set: a range of integers, or that of its conditions which do not vary."""
        if all(any(self._has_bounds(end, (Takes.ANY, *inner)) for end in ends) for ends in integer_ends(members)):
            return Takes.FEW
        fixed = [p for p in _conjuncts(_body(members)) if not any(0 < x.data <= len(inner) for x in p.loose)]
        try:
            listed = self._members(shift(binder(members.type.args[0], conjunction(fixed)), -len(inner)))
        except Unknown:
            return Takes.ANY
        return Takes.TABLES if all(map(_is_table, listed)) else Takes.FEW

    def is_bounded(self, function: Term, point: Spread, inner: Spreads = ()) -> bool:
        return self._has_bounds(_body(function), (point, *inner))

    def _spread(self, term: Term, inner: Spreads) -> Spread:
        match term.op, term.args:
            case "bound", _ if term.data < len(inner):
                return inner[int(term.data)]
            case "bound" | "var", _:
                value = self._model.values.get(term) if term.op == "var" else self._scope[term.data - len(inner)]
                return Takes.TABLES if _is_table(value) else Takes.FEW
            case "app", (function, _) if self._spread(function, inner) is Takes.TABLES:
                return Takes.TABLES
            case "first" | "second", (pair,):
                whole = self._spread(pair, inner)
                return whole[term.op == "second"] if isinstance(whole, tuple) else whole
            case "replace", (sample, _, _) if self._spread(sample, inner) is not Takes.ANY:
                return Takes.LENGTHS
        return Takes.ANY

    def _is_discrete(self, term: Term, inner: Spreads) -> bool:
        """Whether the term takes finitely many values."""
        spend(1)
        if self._model.count(term.type) < inf or _is_few(self._spread(term, inner)):
            return True
        if all(_is_few(inner[name.data]) for name in term.loose if name.data < len(inner)):
            return True
        match term.op, term.args:
            case "length", (sample,) if self._spread(sample, inner) is Takes.LENGTHS:
                return True
            case op, (members, *functions) if op in ("card", *_OVER_A_SET) and _is_few(
                point := self.of_member(members, inner)
            ):
                return all(self._is_discrete(_body(function), (point, *inner)) for function in functions)
            case "expect", (law, function) if _is_few(point := self.of_draw(law, inner)):
                return self._is_discrete(law, inner) and self._is_discrete(_body(function), (point, *inner))
            case "iterate", (*fixed, step):
                following = self._is_discrete(_body(_body(step)), (Takes.FEW, Takes.FEW, *inner))
                return following and all(self._is_discrete(arg, inner) for arg in fixed)
            case op, _ if op in _UNFOLDED and (body := declared("is", term)):
                return self._is_discrete(body, inner)
        return term.op not in ("bound", "lambda") and all(self._is_discrete(arg, inner) for arg in term.args)

    def _has_bounds(self, term: Term, inner: Spreads) -> bool:
        match term.op, term.args:
            case op, _ if op == "mass" or self._is_discrete(term, inner):
                return True
            case op, args if op in _KEEP_BOUNDS or op == "sqrt":
                return all(self._has_bounds(arg, inner) for arg in args[-2:])
            case "div", (top, bottom):
                return self._has_bounds(top, inner) and self._is_discrete(bottom, inner)
            case "pow", (base, exponent) if exponent.op == "num" and exponent.data.denominator == 1:
                return exponent.data >= 0 and self._has_bounds(base, inner)
            case "expect", (law, function):
                return self.is_bounded(function, self.of_draw(law, inner), inner)
            case "average", (_, function):
                return self.is_bounded(function, Takes.ANY, inner)
            case op, (members, function) if op in _OVER_A_SET:
                point = self.of_member(members, inner)
                return (_is_few(point) or op not in ("sum", "prod")) and self.is_bounded(function, point, inner)
            case op, _ if op in _UNFOLDED and (body := declared("is", term)):
                return self._has_bounds(body, inner)
        return False
