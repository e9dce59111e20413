"""The values that some hypotheses allow, with what is known of signs there."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import small_exponent
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, number
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import is_arithmetic, leaves
from pacproof.search.reals.allowance import Allowance, Undetermined
from pacproof.search.reals.atoms import Atoms
from pacproof.search.reals.evidence import (
    POSITIVE,
    NormalForm,
    Proof,
    Proved,
    Sign,
    conclude,
    contradiction,
    order,
    sides,
)
from pacproof.search.reals.polynomials import NOTHING, Poly
from pacproof.search.reals.quotients import Quotient, ratio
from pacproof.search.reals.samples import Samples, sample

Attempt = Callable[[], Sign | None]


class Goal(NamedTuple):
    """0 <= poly, or 0 < poly. A goal that is not `deep` is a side condition, for algebra alone."""

    region: "Region"
    poly: Poly
    strict: bool
    deep: bool

    @property
    def literal(self) -> Term:
        return order(self.strict, ZERO, self.region.term(self.poly))

    def shown(self, proof: Proof | None) -> Sign | None:
        return Sign.by(self.strict, proof) if proof else None


Move = Callable[[Goal], Iterable[Attempt]]  # a list has the only attempt, which gets all the work


class Workspace(NamedTuple):
    """What all the regions of one question share."""

    atoms: Atoms
    allowance: Allowance
    normal_form: Callable[["Region", Term], NormalForm]
    algebra: Move
    analysis: Move


MAX_MULTIPLE = 12  # exp(k u) is written as exp(u)^k up to this k
_SIDE_WORK = 12_000
_SIDE_SHARE = 0.7
_LEAST_DEEP_WORK = 2_500


def exponents(argument: Quotient) -> Iterable[tuple[Fraction, Quotient]]:
    """The summands of an exponent, each as a number times the rest."""
    bottom = argument.bottom.normalized()
    for summand in argument.top.summands():
        scale = Fraction(summand.leading * bottom.leading, argument.bottom.leading)
        yield scale, ratio(summand.normalized(), bottom)


class Region:
    def __init__(self, workspace: Workspace, parent: "Region | None" = None) -> None:
        self.workspace, self.atoms, self.allowance = workspace, workspace.atoms, workspace.allowance
        self.term = self.atoms.term
        self.known: dict[Poly, Sign] = dict(parent.known) if parent else {}  # the constraints that make the region
        self.proved: dict[Poly, Sign] = dict(parent.proved) if parent else {}
        self.implied: frozenset[Poly] = parent.implied if parent else frozenset()  # other forms of constraints
        self.forms: dict[Term, NormalForm] = dict(parent.forms) if parent else {}
        self.definitions: dict[Term, tuple[Term, Proof]] = dict(parent.definitions) if parent else {}
        self.units: dict[Quotient, Fraction] = dict(parent.units) if parent else {}
        self.level: int = parent.level if parent else 0  # the number of variables that the search has added
        self.absurdity: Callable[[], Fact] | None = parent.absurdity if parent else None
        self.origin: tuple[Region, Poly, Sign] | None = None  # a wider region, and the constraint that it lacks
        self.certain: dict[Term, Proved] = {}
        self.children: dict[object, Region] = {}
        self.cited: dict[object, Poly | None] = {}
        self.denominators: dict[Poly, Poly] = {}  # of the goals as they were first written
        self._values: dict[Term, Quotient] = {}
        self._open: set[tuple[Poly, bool, bool]] = set()
        self._failed: dict[tuple[Poly, bool, bool], float] = {}

    def child(self) -> "Region":
        self.allowance.spend(30)
        return Region(self.workspace, self)

    @cached_property
    def samples(self) -> Samples:
        return sample(self.atoms, self.allowance, [poly for poly in self.known if poly not in self.implied])

    def normal_form(self, leaf: Term) -> NormalForm:
        if leaf not in self.forms:
            self.allowance.spend(100)
            self.forms[leaf] = self.workspace.normal_form(self, leaf)
        return self.forms[leaf]

    def note_units(self, argument: Quotient) -> None:
        """Choose for each summand of an exponent a unit of which it, and those seen before, are small multiples."""
        for scale, base in exponents(argument):
            old = self.units.get(base, abs(scale))
            unit = Fraction(math.gcd(old.numerator, scale.numerator), math.lcm(old.denominator, scale.denominator))
            self.units[base] = unit if max(old, abs(scale)) <= MAX_MULTIPLE * unit else old

    def value(self, term: Term) -> Quotient:
        """The term as a rational function of atoms. Raises `Undetermined` if that depends on an unknown sign."""
        if term not in self._values:
            for leaf in leaves(term):
                if leaf.op == "exp" and leaf not in self.forms:
                    self.note_units(self.value(leaf.args[0]))
            self._values[term] = self.reduced(self._arithmetic(term))
        return self._values[term]

    def _arithmetic(self, term: Term) -> Quotient:
        if term.op == "num":
            return Quotient.of(term.data)
        if term in self._values or not is_arithmetic(term):
            return self._values.get(term) or self.normal_form(term).value
        a, b = self._arithmetic(term.args[0]), self._arithmetic(term.args[1]) if term.args[1:] else None
        if b is None:
            return -a
        tops = len(a.top) * len(b.top) if term.op == "mul" else 0
        self.allowance.spend(12 + tops + (len(a.top) + len(b.top)) * (len(a.bottom) + len(b.bottom)))
        exponent = (small_exponent(term) or 0) if term.op == "pow" else 1
        if term.op == "div" or exponent < 0:
            self.sense((a if exponent < 0 else b).top)
        operations = {"add": a.__add__, "sub": a.__sub__, "mul": a.__mul__, "div": a.__truediv__}
        return a**exponent if term.op == "pow" else operations[term.op](b)

    def rooted(self, poly: Poly) -> Poly:
        """With no square root squared."""
        while roots := [atom for atom in poly.atoms if self.atoms[atom].op == "sqrt" and poly.degree(atom) > 1]:
            root, parts = roots[-1], poly.coefficients(roots[-1])
            square = self.atoms[root].argument.top
            poly = sum((c * square ** (n // 2) * Poly.atom(root, n % 2) for n, c in enumerate(parts)), NOTHING)
        return poly

    def reduced(self, value: Quotient) -> Quotient:
        top, bottom = self.rooted(value.top), self.rooted(value.bottom)
        return value if top is value.top and bottom is value.bottom else ratio(top, bottom)

    def sign(self, poly: Poly, strict: bool = False, deep: bool = False) -> Sign | None:
        """That the polynomial is >= 0, or > 0. The result may be strict unasked."""
        self.allowance.spend(8 + len(poly))
        poly = self.rooted(poly)
        if (value := poly.constant) is not None and value >= strict:
            return Sign.of(value)
        if absurdity := self.absurdity:
            return Sign.by(True, lambda: Proved(make("lt", ZERO, self.term(poly)), absurdity()))
        if value is not None:
            return None
        content, primitive = poly.content, poly.primitive()
        found = self.proved.get(primitive)
        if not found or found.strict < strict:
            found = self._searched(Goal(self, primitive, strict, False))
            found = found or (self._searched(Goal(self, primitive, strict, True)) if deep else None)
        return found.times(Sign.of(content)) if found and content > 1 else found

    def _searched(self, goal: Goal) -> Sign | None:
        """A goal on which the work ran out is tried again only with half as much more."""
        allowance, key = self.allowance, goal[1:]
        most = math.inf if goal.deep else _SIDE_WORK + 300 * len(goal.poly)
        work, failed = min(allowance.left, most), self._failed.get(key, 0)
        if failed == math.inf or -goal.poly in self.proved or not self.samples.allow(goal.poly):
            return None
        if goal.deep and not self.samples.size:
            return None
        if key in self._open or work < max(min(1.5 * failed, most), _LEAST_DEEP_WORK * goal.deep):
            allowance.cutoffs += 1
            return None
        cutoffs, self._failed[key] = allowance.cutoffs, work * 0.9
        self._open.add(key)
        try:
            found = allowance.attempt(work, lambda: next(filter(None, self._results(goal)), None))
        finally:
            self._open.remove(key)
        if found:
            self.proved[goal.poly] = found
        elif allowance.cutoffs == cutoffs or work == most:
            allowance.cutoffs, self._failed[key] = cutoffs, math.inf
        return found

    def _results(self, goal: Goal) -> Iterator[Sign | None]:
        self.allowance.spend(40 + 10 * len(goal.poly))
        attempts = (self.workspace.analysis if goal.deep else self.workspace.algebra)(goal)
        share = 1 if isinstance(attempts, list) else self.allowance.share if goal.deep else _SIDE_SHARE
        for attempt in attempts:
            self.allowance.spend(20)
            yield self.allowance.attempt(share * self.allowance.left, attempt)

    def oriented(self, poly: Poly, strict: bool = False, deep: bool = False) -> tuple[int, Sign] | None:
        """1 or -1, and the sign of the polynomial times that."""
        senses = (-1, 1) if poly and -poly.primitive() in self.proved else (1, -1)
        return next(((sense, found) for sense in senses if (found := self.sign(poly * sense, strict, deep))), None)

    def sense(self, poly: Poly) -> tuple[int, Sign]:
        """`oriented`, for what must not be 0."""
        if found := self.oriented(poly, strict=True):
            return found
        raise Undetermined(poly)

    def demand(self, poly: Poly, strict: bool = True) -> Sign:
        if found := self.sign(poly, strict):
            return found
        raise Undetermined(poly)

    def summed(self, poly: Poly, strict: bool, parts: Sequence[Sign], multiplier: Sign = POSITIVE) -> Sign:
        """The sign of a polynomial that, times the multiplier, is the sum of the parts."""
        claim = partial(order, strict, ZERO)
        return Sign.by(strict, lambda: conclude(self, claim(self.term(poly)), map(Sign.weighted, parts), multiplier))

    def gap(self, literal: Term) -> tuple[Poly, Sign]:
        """The right side of an inequality less its left, as a polynomial over a positive one."""
        _, left, right = sides(literal)
        value = self.value(right if left is ZERO else make("sub", right, left))
        sense, bottom = self.sense(value.bottom)
        if value.top and value.bottom.atoms:
            self.denominators.setdefault(value.top.primitive() * sense, value.bottom)
        return value.top * sense, bottom

    def show(self, literal: Term, deep: bool = False) -> Proof | None:
        if absurdity := self.absurdity:
            return lambda: Proved(literal, absurdity())
        poly, bottom = self.gap(literal)
        found = self.sign(poly, sides(literal)[0], deep)
        return partial(self.stated, literal, found, bottom) if found else None

    def stated(self, literal: Term, found: Sign, bottom: Sign) -> Proved:
        summand = found.weighted()
        if len(summand[1]) == 1 and summand[1][0].formula is literal:
            return summand[1][0]
        return conclude(self, literal, [summand], bottom)

    def surely(self, literal: Term) -> Proved:
        """A side condition of evidence, which the search has all but shown."""
        if literal not in self.certain:
            if (proof := self.show(literal)) is None:
                raise Rejected("a side condition is not shown")
            self.certain[literal] = proof()
        return self.certain[literal]

    def nonzero(self, term: Term) -> Proved:
        zero = make("eq", term, ZERO)
        if negate(zero) not in self.certain:
            value = self.value(term)
            sense = self.sense(value.top)[0] * self.sense(value.bottom)[0]
            strictly = self.surely(make("lt", *(ZERO, term)[::sense]))
            fact = contradiction(self, [(ONE, [strictly]), (number(sense), [Proved(zero)])])
            self.certain[negate(zero)] = Proved(negate(zero), fact)
        return self.certain[negate(zero)]
