"""What one step of a derivation leans on: signs, equations and lemmas, each with its proof."""

from collections.abc import Sequence
from typing import NamedTuple

import sympy

from pacproof.bounds.inequalities import Inequality
from pacproof.bounds.lemmas import SOLVING, lemma_at
from pacproof.bounds.linear import follows
from pacproof.bounds.points import value_at
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.symbolic import Expr, Root, Unsolved, to_sympy, to_term
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ZERO, Term, make
from pacproof.logic.deduction import cut
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import eq, lt
from pacproof.notation.printing import show


class Move(NamedTuple):
    """In place of one inequality: cases, each of which is a list of formulas that hold together."""

    cases: Sequence[Sequence[Inequality | Term]]
    reason: str
    exact: bool = True


class Split(Exception):
    """The step depends on whether its argument, an inequality with the unknown in it, holds."""


class Restrict(Exception):
    """The step can be taken only where its argument, an inequality with the unknown in it, holds."""


def as_term(value: Expr | Term) -> Term:
    return value if isinstance(value, Term) else to_term(sympy.S(value) if isinstance(value, int) else value)


def written(value: Expr) -> str:
    return show(to_term(value))


def positive(expr: Expr, strict: bool = True) -> Term:
    return make("lt" if strict else "le", ZERO, to_term(expr))


class Premises:
    """`context` is what else holds of the unknown where the step is taken. `facts` gathers what has been proved."""

    def __init__(self, provisos: Provisos, context: Sequence[Term]) -> None:
        self.provisos, self.context = provisos, context
        self.name = provisos.prover.unknown
        self.unknown = self.expression(self.name)
        self.facts: dict[Term, Fact] = {}

    @property
    def given(self) -> list[Term]:
        return [*self.provisos.known, *self.context]

    def expression(self, term: Term) -> Expr:
        """Nothing is taken for granted of the unknown's sign."""
        return to_sympy(term, {**self.provisos.point, self.name: 0})

    def here(self, expr: Expr) -> int:
        """The sign at the point, where what cannot be worked out is taken to be positive."""
        value = value_at(to_term(expr), self.provisos.point)
        return 1 if value is None else (value > 0) - (value < 0)

    def knows(self, formula: Term) -> bool:
        """Whether it can be proved with no further proviso."""
        return self._keep(formula, self.provisos.prover.show(formula, self.given))

    def grants(self, formula: Term, needed: bool = True, signs: bool = False) -> bool:
        return self._keep(formula, self.provisos.grant(formula, self.context, needed, signs))

    def note(self, formula: Term) -> None:
        """Keep it for later steps, if it follows from the facts of this one."""
        if proof := follows(formula, self.facts):
            self.provisos.prover.remember(formula, cut(proof, self.facts))

    def need(self, formula: Term) -> Fact:
        """Of parameters, anything can be had as a proviso. Of the unknown, only at the cost of some solutions."""
        if formula.op == "eq":
            for needed, _ in conditions(formula):
                self.need(needed)
            proof = self.provisos.insist(formula, self.context)
        elif self.name not in formula.free:
            if formula.op in ("le", "lt") and formula.args[0] is ZERO and not self.grants(formula):
                self._by_factors(self.expression(formula.args[1]), formula.op == "lt")
            proof = self.provisos.require(formula)
        elif not (proof := self.provisos.grant(formula, self.context)):
            plain = formula.args[0] if formula.op == "or" else formula
            if plain.op in ("le", "lt"):
                raise Restrict(plain)
        if not proof:
            raise Unsolved(f"no proof was found of {show(formula)}")
        self.facts[formula] = proof
        return proof

    def equal(self, left: Expr | Term, right: Expr | Term) -> None:
        if as_term(left) is not as_term(right):
            self.need(eq(as_term(left), as_term(right)))

    def cite(self, name: str, file: str = SOLVING, **values: Expr | Term) -> None:
        lemma = lemma_at(name, {key: as_term(value) for key, value in values.items()}, file)
        self.facts[lemma.conclusion] = lemma.proof({part: self.need(part) for part in lemma.conditions})

    def sign(self, expr: Expr) -> int:
        """The sign of a product. That of a parameter is the one at the point, and that of the unknown needs cases."""
        total = 1
        for factor in sympy.Mul.make_args(expr):
            base, exponent = (factor, sympy.S.One) if factor.is_Rational else factor.as_base_exp()
            if not exponent.is_Integer:
                self.require(base)
            elif exponent.is_odd:
                total *= self._sign_of_factor(base)
            elif not base.has(self.unknown) and not self.knows(positive(base**2)):
                self._sign_of_factor(base)
        return total

    def require(self, expr: Expr, strict: bool = True) -> None:
        """That it is positive, or with `strict` off that it is not negative."""
        self.need(positive(expr, strict))

    def _by_factors(self, expr: Expr, strict: bool) -> None:
        """Provisos on each factor. All keep their signs at the point, but the one that is least sure of it."""
        factors = sympy.Mul.make_args(sympy.factor_terms(expr))
        odd = [factor for factor in factors if factor.free_symbols and factor.as_base_exp()[1].is_odd]
        unsure = [factor for factor in odd if not self.grants(positive(factor.as_base_exp()[0]))]
        last = max(unsure, key=lambda f: (f.as_base_exp()[0].is_Add, self.here(f) < 0), default=sympy.S.One)
        sign = self.sign(sympy.Mul(*(factor for factor in factors if factor != last))) if strict or unsure else 1
        if unsure:
            base, exponent = last.as_base_exp()
            self.provisos.require(_compared(sign * base, strict or exponent < 0))

    def log(self, expr: Expr) -> Expr:
        """The logarithm, with fractions turned so as to be above 1: -n*ln(3) - ln(1/delta) for delta/3^n."""
        total, plain = sympy.S.Zero, sympy.S.One
        for factor in sympy.Mul.make_args(expr):
            base, exponent = (factor, sympy.S.One) if factor.is_Rational else factor.as_base_exp()
            if isinstance(base, Root) and base.has(self.unknown):
                base, exponent = base.args[0], exponent / 2
            if base is sympy.E or not exponent.is_number or factor.has(self.unknown):
                self.require(base)
                total += exponent * (sympy.log(base) if base in (factor, sympy.E) else self.log(base))
            else:
                plain *= factor
        self.require(plain)
        turned = not plain.is_Add and self.here(plain - 1) < 0
        return total + (-sympy.log(1 / plain) if turned else sympy.log(plain))

    def _keep(self, formula: Term, proof: Fact | None) -> bool:
        if proof:
            self.facts[formula] = proof
        return bool(proof)

    def _sign_of_factor(self, base: Expr) -> int:
        signs = {1: positive(base), -1: lt(to_term(base), ZERO)}
        if base.has(self.unknown):
            if found := next((s for test in (self.knows, self.grants) for s in signs if test(signs[s])), 0):
                return found
            raise Split(signs[1])
        if not (sign := self.here(base)):
            raise Unsolved(f"the sign of {written(base)} is not clear")
        if not self.grants(signs[sign]):
            self.provisos.require(_compared(sign * base, True))
            self.facts[signs[sign]] = self.provisos.require(signs[sign])
        return sign


def both_sides(expr: Expr) -> tuple[Expr, Expr]:
    """The a and b of a - b."""
    taken = sympy.Add(*(-part for part in sympy.Add.make_args(expr) if part.as_coeff_Mul()[0].is_negative))
    return expr + taken, taken


def _compared(expr: Expr, strict: bool) -> Term:
    """That it is positive, as a person would say so: b < a for 0 < a - b."""
    return Inequality(*both_sides(expr), below=False, strict=strict).formula
