"""Real terms as the data of model/Expressions.v, on which Coq computes."""

from collections.abc import Callable

from pacproof.coq.vocabulary import numeral
from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import REAL


class Atoms:
    """Puts a variable for each largest part that is neither a number nor `is_operation`."""

    def __init__(self, is_operation: Callable[[Term], bool]) -> None:
        self.variables: dict[Term, Term] = {}
        self._is_operation = is_operation
        self._done: dict[Term, Term] = {}

    def variable(self, term: Term) -> Term:
        return self.variables.setdefault(term, variable(str(len(self.variables)), REAL))

    def generic(self, term: Term) -> Term:
        """Of a real term, or of a formula that compares some."""
        if term in self.variables:  # even a number, if `enclose_box` gives it a range
            return self.variables[term]
        if term not in self._done:
            is_kept = term.op == "num" or term.type != REAL or self._is_operation(term)
            self._done[term] = (
                self.variable(term)
                if not is_kept
                else make(term.op, *map(self.generic, term.args))
                if term.args
                else term
            )
        return self._done[term]

    def values(self, skipped: int = 0) -> str:
        """The list that gives each variable its value, in the names that a `Writer` has for them."""
        return listed([f"x{place}" for place in range(len(self.variables) - skipped)])


def listed(items: list[str]) -> str:
    return f"[{'; '.join(items)}]"


def expression(generic: Term) -> str:
    if generic.op == "var":
        return f"(Var {generic.data})"
    if generic.op == "num":
        return f"(Num ({numeral(generic.data.numerator)}) {numeral(generic.data.denominator)})"
    return f"({generic.op.capitalize()} {' '.join(map(expression, generic.args))})"


def comparison(literal: Term) -> str:
    atom = literal.args[0] if literal.op == "not" else literal
    return f"({'Not' * (atom is not literal)}{atom.op.capitalize()}, {', '.join(map(expression, atom.args))})"
