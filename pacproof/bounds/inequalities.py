"""An inequality between two SymPy expressions, as a term, as .pac text and as LaTeX."""

from typing import NamedTuple

from pacproof.bounds.symbolic import Expr, latex, to_term
from pacproof.kernel.terms import Term, make
from pacproof.notation.printing import show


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
        sides = (self.left, self.right) if self.below else (self.right, self.left)
        return make("lt" if self.strict else "le", *map(to_term, sides))

    @property
    def text(self) -> str:
        relation = ("<" if self.below else ">") + ("" if self.strict else "=")
        return f"{show(to_term(self.left))} {relation} {show(to_term(self.right))}"

    @property
    def latex(self) -> str:
        relation = ("<", ">") if self.strict else (r"\le", r"\ge")
        return f"{latex(self.left)} {relation[not self.below]} {latex(self.right)}"
