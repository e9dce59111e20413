"""An inequality between two SymPy expressions, and a bound on one name."""

from typing import NamedTuple

from pacproof.bounds.symbolic import Expr, to_term
from pacproof.kernel.terms import Term, make, negate


def ordered(left: Term, right: Term, below: bool, strict: bool) -> Term:
    return make("lt" if strict else "le", *((left, right) if below else (right, left)))


def opposite(formula: Term) -> Term:
    if formula.op not in ("le", "lt"):
        return negate(formula)
    return make("le" if formula.op == "lt" else "lt", *formula.args[::-1])


def gap_of(comparison: Term) -> Term:
    """What the comparison says is positive, or not negative."""
    return make("sub", *comparison.args[::-1])


class Inequality(NamedTuple):
    """`left <= right` if `below`, else `left >= right`."""

    left: Expr
    right: Expr
    below: bool
    strict: bool

    def between(self, left: Expr, right: Expr, sign: int = 1) -> "Inequality":
        """The same relation between other sides, turned round for a negative sign."""
        return Inequality(left, right, self.below == (sign > 0), self.strict)

    @property
    def formula(self) -> Term:
        return ordered(to_term(self.left), to_term(self.right), self.below, self.strict)

    @property
    def gap(self) -> Term:
        return gap_of(self.formula)


class Bound(NamedTuple):
    """`name <= end` if `below`, else `name >= end`."""

    name: Term
    end: Term
    below: bool
    strict: bool

    @property
    def formula(self) -> Term:
        return ordered(self.name, self.end, self.below, self.strict)


def bound_on(name: Term, formula: Term) -> Bound | None:
    """The formula as a bound, if the name is alone on one side and not on the other."""
    if formula.op not in ("le", "lt") or name not in formula.args:
        return None
    below = formula.args[0] is name
    return None if name in formula.args[below].free else Bound(name, formula.args[below], below, formula.op == "lt")
