"""The numbering of a problem's atoms, and the way back from polynomials to terms."""

from fractions import Fraction
from typing import NamedTuple

from pacproof.kernel.errors import TooLarge
from pacproof.kernel.polynomials import Polynomial
from pacproof.kernel.terms import Term, make
from pacproof.search.reals.polynomials import MAX_ATOMS, UNIT, Poly, powers
from pacproof.search.reals.quotients import Quotient


class Atom(NamedTuple):
    """A variable, or exp, ln or sqrt of an argument that cannot be taken apart."""

    term: Term
    argument: Quotient
    variables: frozenset[int]

    @property
    def op(self) -> str:
        return self.term.op


class Atoms:
    def __init__(self) -> None:
        self._atoms: list[Atom] = []
        self._numbers: dict[Term, int] = {}
        self._terms: dict[Poly, Term] = {}

    def __getitem__(self, number: int) -> Atom:
        return self._atoms[number]

    def number(self, term: Term, argument: Quotient | None = None) -> int:
        if term not in self._numbers:
            if len(self._atoms) == MAX_ATOMS:
                raise TooLarge("there are too many atoms")
            number = self._numbers[term] = len(self._atoms)
            inside = frozenset(self.variables(argument) if argument else [number])
            self._atoms.append(Atom(term, argument or Quotient(Poly.atom(number)), inside))
        return self._numbers[term]

    def variables(self, value: Poly | Quotient) -> list[int]:
        return sorted({variable for atom in value.atoms for variable in self._atoms[atom].variables})

    def varying(self, poly: Poly, op: str) -> list[int]:
        """Its atoms of that kind that are not constants."""
        return [atom for atom in poly.atoms if self._atoms[atom].op == op and self._atoms[atom].variables]

    def functions(self, poly: Poly, variable: int) -> list[int]:
        """Its atoms that have the variable inside."""
        return [atom for atom in poly.atoms if atom != variable and variable in self._atoms[atom].variables]

    def is_linear(self, poly: Poly, variable: int) -> bool:
        return poly.degree(variable) == 1 and not self.functions(poly, variable)

    def term(self, value: Poly | Quotient) -> Term:
        if isinstance(value, Quotient):
            if value.bottom.atoms:
                return make("div", self.term(value.top), self.term(value.bottom))
            return self.term(value.top) if value.bottom == UNIT else self._written(value.top, value.bottom.leading)
        if value not in self._terms:
            self._terms[value] = self._written(value, 1)
        return self._terms[value]

    def _written(self, poly: Poly, divisor: int) -> Term:
        coefficients = {}
        for monomial, coefficient in poly.terms.items():
            parts = [(self._atoms[atom].term, exponent) for atom, exponent in powers(monomial)]
            coefficients[tuple(sorted(parts, key=lambda part: part[0].key))] = Fraction(coefficient, divisor)
        return Polynomial(coefficients).as_term()
