"""Formulas about numbers alone: estimates to steer a search, and the kernel's evidence for its result."""

from decimal import Decimal
from fractions import Fraction

from pacproof import numerals
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.definedness import obligation
from pacproof.kernel.derivations import Theorem, accept
from pacproof.kernel.enclosures import MAX_DIGITS, Arithmetic, Undecided
from pacproof.kernel.rules import consequences
from pacproof.kernel.terms import Term, negate, number
from pacproof.logic.facts import Fact, derive, instance, steps_of


class Calculator:
    """Starts at `digits` and takes up to `most` where a comparison is close. It remembers what it has computed."""

    def __init__(self, digits: int, most: int = MAX_DIGITS) -> None:
        self._most = min(most, MAX_DIGITS)
        self._digits = min(digits, self._most)
        self._arithmetics: dict[int, Arithmetic] = {}
        self._facts: dict[Term, Fact] = {}

    def measure(self, comparison: Term) -> tuple[bool, Fraction]:
        """Whether a comparison of positive numbers holds, and roughly the logarithm of their ratio."""
        holds, digits = self._decide(comparison)
        arithmetic = self._arithmetics[digits]
        context = numerals.context(digits)
        ratio = context.divide(*(arithmetic.interval(arithmetic.value(side)).high for side in comparison.args))
        # Near 1 the difference is as good as the logarithm, and far cheaper at hundreds of digits.
        gap = context.subtract(ratio, 1)
        if gap.copy_abs() > Decimal("1e-9"):
            gap = numerals.context(20).ln(ratio)
        return holds, Fraction(gap if gap.is_finite() else 0)

    def holds(self, formula: Term) -> bool:
        return self.settle(formula).clause == (formula,)

    def certify(self, statement: Term) -> Theorem:
        """The kernel's theorem of a true statement. Raises `Rejected` for any other."""
        return accept(statement, steps_of(self.settle(obligation(statement))), proof_of_lemma)

    def _decide(self, comparison: Term) -> tuple[bool, int]:
        digits = self._digits
        while True:
            arithmetic = self._arithmetics.setdefault(digits, Arithmetic(digits))
            try:
                return arithmetic.holds(comparison.op, *map(arithmetic.value, comparison.args)), digits
            except Undecided:
                if digits == self._most:
                    raise
            digits = min(3 * digits, self._most)

    def settle(self, formula: Term) -> Fact:
        """The formula or its negation, whichever is true, as a clause of one literal."""
        atom = formula.args[0] if formula.op == "not" else formula
        if atom not in self._facts:
            self._facts[atom] = self._compound(atom) if atom.op in ("and", "or", "implies") else self._atomic(atom)
        return self._facts[atom]

    def _atomic(self, atom: Term) -> Fact:
        if atom.op == "int":
            return instance("integer", *atom.args)
        holds, digits = self._decide(atom)
        return instance("enclose", atom if holds else negate(atom), number(digits))

    def _compound(self, atom: Term) -> Fact:
        """Either the formula or its negation has a consequence whose parts are all false."""
        for wrong in (atom, negate(atom)) if atom.op == "and" else (negate(atom), atom):
            for parts in consequences(wrong):
                if all(self.holds(negate(part)) for part in parts):
                    meaning = instance("connective", negate(wrong), *parts)
                    return derive("resolve", [*map(self.settle, dict.fromkeys(parts)), meaning], [negate(wrong)])
        raise Undecided("the formula is neither true nor false")
