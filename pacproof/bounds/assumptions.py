"""The assumptions of a theorem at given values, solved for the one name that has none."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.extremes import DECIMAL, WHOLE, Unbounded, extreme
from pacproof.bounds.families import DELTA
from pacproof.bounds.quantities import filled, is_numeric, quantities
from pacproof.bounds.reading import Number, read_number, read_probability
from pacproof.bounds.sizes import MAX_M, NoGuarantee
from pacproof.errors import InputError
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.enclosures import Undecided
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ZERO, Term, conjunction, make, negate, number
from pacproof.kernel.types import REAL
from pacproof.language.outline import Outline
from pacproof.language.transcripts import plain_spelling
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show
from pacproof.search.prover import prove


class Answer(NamedTuple):
    value: Fraction
    is_least: bool
    at_limit: bool
    theorem: Theorem


class _TieBreaker(Calculator):
    """No precision tells log2(8) from 3, so what stays open goes to the proof search."""

    def _atomic(self, atom: Term) -> Fact:
        try:
            return super()._atomic(atom)
        except Undecided:
            if fact := prove(atom) or prove(negate(atom)):
                return fact
            raise


def plain_name(name: str) -> str:
    return plain_spelling("<name>", name.strip()).replace(" |", "|").replace("| ", "|")


def _size_of(outline: Outline) -> Term | None:
    drawn = [draw.law.args[1] for draw in outline.draws[:1] if draw.law.op == "draws" and draw.law.args[1].op == "var"]
    return next(iter([*drawn, *(name for name in outline.fixed if name.data == "m" and name.type == REAL)]), None)


def assumed_parts(outline: Outline, size: Term | None) -> list[Term]:
    implied = size and make("le", ZERO, size)
    ranges = [part for part in outline.declared if part.op in ("le", "lt") and part is not implied]
    return [*ranges, *(part for claim in outline.assumptions for part in conjuncts(claim.formula))]


def named_quantities(outline: Outline, parts: Sequence[Term]) -> dict[str, Term]:
    return {show(term): term for part in [*outline.fixed, *parts] for term in quantities(part)}


def calculator_for(values: Mapping[Term, Term]) -> Calculator:
    bits = sum(value.data.denominator.bit_length() + value.data.numerator.bit_length() for value in values.values())
    return _TieBreaker(40, most=360 + bits)


class Assumptions:
    """A theorem's assumptions, the values that were given, and the name to find."""

    def __init__(self, outline: Outline, given: Mapping[str, Number], wanted: str | None) -> None:
        self._outline, self.size = outline, _size_of(outline)
        self._parts, claim = assumed_parts(outline, self.size), outline.claim.formula
        texts = {plain_name(name): value for name, value in given.items()}
        wanted = wanted and plain_name(wanted)
        self.bounds_claim = False
        can_bound = "delta" not in map(show, outline.fixed) and claim.op in ("le", "lt")
        if can_bound and "delta" in (*texts, wanted):
            self._bound_claim()
        self.values = dict(self._value(name, text) for name, text in texts.items())
        if can_bound and not wanted and not self.bounds_claim and self.size in self.values and not self._missing():
            self._bound_claim()
        self.unknown = self._term(wanted) if wanted else self._left_out()
        if self.unknown in self.values:
            raise InputError(f"{wanted} is to be found, so it takes no value")
        self._calculator = calculator_for(self.values)

    def _bound_claim(self) -> None:
        self.bounds_claim = True
        ends = make("lt", ZERO, DELTA), make("lt", DELTA, number(1))
        self._parts += [*ends, make("le", self._outline.claim.formula.args[1], DELTA)]

    def is_whole(self, name: Term) -> bool:
        return name is self.size or name.op == "card" or make("int", name) in self._outline.declared

    def _term(self, name: str) -> Term:
        known = named_quantities(self._outline, [*self._parts, self._outline.claim.formula])
        if name == "m" and self.size and name not in known:
            return self.size
        if name not in known:
            takes = ", ".join(known) or "nothing"
            raise InputError(f"the theorem {self._outline.name} takes values for {takes}, not {name}")
        return known[name]

    def _value(self, name: str, text: Number) -> tuple[Term, Term]:
        term = self._term(name)
        value = read_probability(name, text) if term is DELTA and self.bounds_claim else read_number(name, text)
        if self.is_whole(term) and value.denominator != 1:
            raise InputError(f"{name} must be a whole number, not {text}")
        if (term.op == "card" or term is self.size) and value < 0:
            raise InputError(f"{name} must not be negative")
        return term, number(value)

    def _missing(self) -> list[Term]:
        """The names with no value, in the assumptions that tie several together; of those, in the ones on the size."""
        ties = [part for part in self._parts if is_numeric(part) and len(set(quantities(part))) > 1]
        for parts in ([part for part in ties if self.size in part.free], ties):
            if names := [name for part in parts for name in quantities(part) if name not in self.values]:
                return list(dict.fromkeys(names))
        return []

    def _left_out(self) -> Term:
        if self.size and self.size not in self.values:
            return self.size
        missing = self._missing()
        if len(missing) > 1:
            raise InputError(f"leave out only one of {' and '.join(map(show, missing))}: give the others with --set")
        if not missing and not self.size:
            cause = f"the theorem {self._outline.name} has no sample size: no `draw S ~ D^m`, and no m"
            raise InputError(f"{cause}. Name what to find with --for", self._outline.position)
        if not missing:
            raise InputError(f"nothing is left to find: leave out one of {', '.join(map(show, self.values))}")
        return missing[0]

    def sorted_parts(self) -> tuple[list[Term], list[Term]]:
        """The demands on the unknown, and the assumptions that numbers do not settle."""
        demands, remaining = [], []
        for part in self._parts:
            closed = filled(part, self.values)
            names = set(quantities(closed))
            if not is_numeric(part) or (names and self.unknown not in names):
                remaining.append(part)
            elif missing := sorted(map(show, names - {self.unknown})):
                raise InputError(f"{show(part)} needs a value for {' and '.join(missing)}: --set '{missing[0]}=...'")
            elif names:
                demands.append(part)
            elif not self._calculator.holds(closed):
                raise InputError(f"the values break the assumption {show(part)}")
        is_tied = any(len(set(quantities(demand))) > 1 for demand in demands)
        if not demands or (self.size and self.unknown is not self.size and not is_tied):
            raise InputError(f"the theorem {self._outline.name} asks nothing of {show(self.unknown)}")
        return demands, remaining

    def deciding(self, demands: Sequence[Term]) -> Sequence[Term]:
        """The others only give the unknown its range."""
        if self.unknown is self.size:
            return demands
        ties = [demand for demand in demands if len(set(quantities(demand))) > 1]
        return [demand for demand in ties if self.size in demand.free] or ties or demands

    def answer(self, demands: Sequence[Term]) -> Answer:
        return self._least_size(demands) if self.unknown is self.size else self._boldest(demands)

    def _at(self, formula: Term, value: Fraction | int) -> Term:
        return filled(formula, self.values | {self.unknown: number(value)})

    def _certified(self, condition: Term, value: Fraction | int, bolder: Fraction | int | None) -> Theorem:
        fails = [] if bolder is None else [negate(self._at(condition, bolder))]
        return self._calculator.certify(conjunction([self._at(condition, value), *fails]))

    def _least_size(self, demands: Sequence[Term]) -> Answer:
        """Raise m past the first demand that it fails, until it fails none."""

        def holds(demand: Term, m: int) -> bool:
            return self._calculator.holds(self._at(demand, m))

        def past(demand: Term, low: int) -> int:
            high = low + 1
            while not holds(demand, high):
                if high > MAX_M:
                    raise self._hopeless(demands)
                low, high = high, 2 * high if high < 2**64 else high**2
            return first_holding(lambda m: (holds(demand, m), Fraction(0)), low, high)

        m = 0
        while failed := next((demand for demand in demands if not holds(demand, m)), None):
            m = past(failed, m)
        return Answer(Fraction(m), True, False, self._certified(conjunction(demands), m, m - 1 if m else None))

    def _boldest(self, demands: Sequence[Term]) -> Answer:
        def verdict(demand: Term, value: Fraction) -> bool | None:
            try:
                return self._calculator.holds(self._at(demand, value))
            except Rejected:  # outside its domain, or too large to compute
                return None

        def test(demand: Term) -> Callable[[Fraction], bool]:
            return lambda value: bool(verdict(demand, value))

        deciding, name = self.deciding(demands), show(self.unknown)
        ranges = [make("le", ZERO, self.unknown)] if self.unknown.op == "card" else []
        ranges += [demand for demand in demands if demand not in deciding]
        condition, scale = conjunction(deciding), WHOLE if self.is_whole(self.unknown) else DECIMAL
        try:
            found = extreme(scale, list(map(test, ranges)), test(condition))
        except Unbounded:
            raise InputError(f"every {name} that the theorem allows meets {show(condition)}") from None
        if not found or not all(verdict(demand, found.value) for demand in demands):
            raise self._hopeless(demands)
        bolder = found.bolder if found.bolder is not None and verdict(condition, found.bolder) is False else None
        return Answer(found.value, found.is_least, bolder is None, self._certified(condition, found.value, bolder))

    def _hopeless(self, demands: Sequence[Term]) -> NoGuarantee:
        return NoGuarantee(f"no {show(self.unknown)} was found that meets {show(conjunction(demands))}")
