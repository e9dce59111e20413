"""Guesses bounds for a term, by interval arithmetic on what is known of its parts. A guess is proved elsewhere."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from pacproof.kernel.polynomials import Polynomial, comparison, normal_form, small_exponent
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make, negate, number
from pacproof.logic.shapes import atoms, is_arithmetic, le, leaves, replaced, single
from pacproof.rules.division import divide, over, spelled
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.rule import landmarks
from pacproof.search.completion import as_bounds
from pacproof.search.context import PLAIN, Context, Reach
from pacproof.search.instances import forward_rules, uses
from pacproof.search.supports import support

_SIGN = Reach(0, 1)
_GUESS = Reach(1, 1)
_WORK = 1500, 6000  # by the moves allowed
_USUAL = (ZERO, number(-1)), (ZERO, ONE)


class Range(NamedTuple):
    low: Term | None = None
    high: Term | None = None

    @property
    def opposite(self) -> "Range":
        return Range(_of("neg", self.high), _of("neg", self.low))


def _of(op: str, *args: Term | None) -> Term | None:
    known = [arg for arg in args if arg is not None]
    return tidied(make(op, *known)) if len(known) == len(args) else None


def tidied(term: Term) -> Term:
    """With each part in normal form where that is shorter."""
    if not (term.args and is_arithmetic(term)):
        return term
    term, value = make(term.op, *map(tidied, term.args)), normal_form(term)
    is_plain = all(atom.op != "div" for atom in atoms(Polynomial(value.coefficients)))
    return min(value.as_term(), term, key=_length) if is_plain else term


def _length(term: Term) -> int:
    return 1 + sum(map(_length, term.args)) if is_arithmetic(term) else 1


def without_signs(term: Term, context: Context) -> Term:
    """The same number with x^2 for abs(x)^2, also inside a sum."""
    if term.op == "sum":
        point = context.fresh(term.args[1].type.args[0], term)
        inside = without_signs(make("app", term.args[1], point), context.assuming(support(term, point, context)))
        return make("sum", term.args[0], abstract(point, inside))
    value = normal_form(term)
    odd = {atom for monomial in value.coefficients for atom, n in monomial if n % 2}
    for size in [atom for atom in atoms(value) if atom.op == "abs" and atom not in odd]:
        term = replaced(term, size, size.args[0])
    return term


class Ranges:
    """The bounds have no leaf that `is_barred`. With `cheap`, the library's cheap rules count among what is known."""

    def __init__(self, term: Term, is_barred: Callable[[Term], bool], context: Context, cheap: bool) -> None:
        self._term, self._is_barred, self._context, self._cheap = term, is_barred, context, cheap

    @cached_property
    def _known(self) -> list[Polynomial]:
        """What is not negative."""
        context, terms = self._context, list(filter(self._is_barred, landmarks(self._term)))
        rules = [*context.rules, *(forward_rules(terms, context, (0, 1)) if self._cheap else ())]
        facts = [*reversed(context.facts), *[f for facts in uses(rules, terms, context, Reach(1, 1)) for f in facts]]
        bounds = [comparison(bound) for fact in dict.fromkeys(facts) for bound in as_bounds(fact)]
        return [bound.polynomial for bound in bounds if bound]

    def _is_free(self, term: Term) -> bool:
        return not any(map(self._is_barred, leaves(term)))

    def _holds(self, low: Term, high: Term, reach: Reach = PLAIN) -> bool:
        if (gap := normal_form(make("sub", high, low)).constant) is not None:
            return gap >= 0
        return bool(self._context.search.within(_WORK[reach.moves], lambda: self._context.show(le(low, high), reach)))

    def _stated(self, term: Term) -> Term | None:
        """An upper bound that one fact gives for the term as a whole."""
        value = normal_form(term)
        own = set(map(fingerprint, atoms(value)))
        barred = [m for m in value.coefficients if not self._is_free(single(m).as_term())]
        if not barred:
            return value.as_term()
        part = single(tuple([factor for factor in barred[0] if not self._is_free(factor[0])]))
        for fact in [fact for fact in self._known if not own.isdisjoint(map(fingerprint, atoms(fact)))]:
            known = spelled(fact.as_term(), value)
            if (share := divide(known, part)[0]).coefficients:
                weight = over(divide(value, part)[0], share)
                rest = Polynomial(value.plus(weight.times(known), -1).coefficients).as_term()
                if self._is_free(rest) and self._holds(weight.as_term(), ZERO):
                    return rest
        return None

    def _size(self, ends: Range) -> Term | None:
        low, high = ends.opposite.high, ends.high
        if low is None or high is None:
            return None
        return high if self._holds(low, high) else low if self._holds(high, low) else make("max", low, high)

    def _scaled(self, factor: Term, ends: Range) -> Range:
        scaled = Range(_of("mul", factor, ends.low), _of("mul", factor, ends.high))
        if self._holds(ZERO, factor, _SIGN):
            return scaled
        if self._holds(factor, ZERO, _SIGN):
            return Range(scaled.high, scaled.low)
        middle = _of("div", _of("add", *scaled), number(2))
        radius = _of("mul", make("abs", factor), _of("div", _of("sub", ends.high, ends.low), number(2)))
        return Range(_of("sub", middle, radius), _of("add", middle, radius))

    def _product(self, left: Term, right: Term) -> Range:
        for factor, other in (left, right), (right, left):
            if self._is_free(factor):
                return self._scaled(factor, self.of(other))
        first, second = self.of(left), self.of(right)
        if first.low and second.low and self._holds(ZERO, first.low) and self._holds(ZERO, second.low):
            return Range(_of("mul", first.low, second.low), _of("mul", first.high, second.high))
        size = _of("mul", self._size(first), self._size(second))
        return Range(_of("neg", size), size)

    def _extreme(self, op: str, first: Term | None, second: Term | None) -> Term | None:
        for low, high in ((first, second), (second, first)) if first and second else ():
            if low and high and self._holds(low, high):
                return low if op == "min" else high
        return _of(op, first, second)

    def _under(self, guard: Term, term: Term) -> Range:
        return Ranges(term, self._is_barred, self._context.assuming(guard), self._cheap).of(term)

    def _inside(self, term: Term) -> Range:
        """Of a sum, a mean or a supremum, from the range at each point."""
        point = self._context.fresh(term.args[-1].type.args[0], term)
        inner, value = self._context.assuming(support(term, point, self._context)), make("app", term.args[-1], point)

        def is_barred(leaf: Term) -> bool:
            return self._is_barred(leaf) or (term.op != "sum" and point in leaf.free)

        ends = Ranges(value, is_barred, inner, self._cheap).of(value)
        if term.op != "sum":
            return ends
        return Range(*[end and make("sum", term.args[0], abstract(point, end)) for end in ends])

    def _by_form(self, term: Term) -> Range:
        match term.op, term.args:
            case "neg", (a,):
                return self.of(a).opposite
            case "add" | "sub", (a, b):
                first, second = self.of(a), self.of(b) if term.op == "add" else self.of(b).opposite
                return Range(_of("add", first.low, second.low), _of("add", first.high, second.high))
            case "mul", (a, b):
                return self._product(a, b)
            case "div", (a, b) if self._is_free(b):
                return self._product(a, make("div", ONE, b))
            case "pow", (a, b) if small_exponent(term) == 2:
                return Range(ZERO, _of("pow", self._size(self.of(a)), b))
            case "abs", (a,):
                return Range(ZERO, self._size(self.of(a)))
            case "exp" | "ln" | "sqrt", (a,):
                return Range(*[_of(term.op, end) for end in self.of(a)])
            case "ite", (test, a, b):
                first, second = self._under(test, a), self._under(negate(test), b)
                return Range(self._extreme("min", first.low, second.low), self._extreme("max", first.high, second.high))
            case "min" | "max", (a, b):
                ends = [(self._extreme(term.op, *pair), pair) for pair in zip(self.of(a), self.of(b), strict=True)]
                either = term.op == "min"  # the end that one argument alone gives
                return Range(*[end or ((x or y) if n == either else None) for n, (end, (x, y)) in enumerate(ends)])
            case "sum", (domain, _) if not self._cheap or not self._is_barred(domain):
                return self._inside(term)
            case "expect" | "sup", _ if self._cheap:
                return self._inside(term)
        return Range()

    def of(self, term: Term) -> Range:
        if self._is_free(term):
            return Range(term, term)
        low, high = _of("neg", self._stated(make("neg", term))), self._stated(term)
        formed = Range() if low and high else self._by_form(term)
        return Range(low or formed.low, high or formed.high)

    def usual(self, side: int) -> Term | None:
        """The first of 0 and -1, or of 0 and 1, that can be shown to be a bound on that side."""
        sides = {end: (self._term, end) if side else (end, self._term) for end in _USUAL[side]}
        return next((end for end, pair in sides.items() if self._holds(*pair, _GUESS)), None)
