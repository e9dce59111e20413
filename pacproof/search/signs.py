"""The sign of a product by those of its factors. It spares the solvers the insides of large terms."""

from functools import cache

from pacproof.kernel.terms import ZERO, Term, make, variable
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.replay import Unreplayed
from pacproof.logic.shapes import is_elementary
from pacproof.search.context import Context, Facts, using
from pacproof.search.effort import Budget, Effort
from pacproof.search.loop import by_lemmas

_NAMES = variable("a", REAL), variable("b", REAL)


def _enough(relation: str, term: Term) -> list[Term]:
    """Signs of the arguments that give the term this one."""
    if term.op == "exp":
        return []
    return [make(relation, ZERO, term.args[0]), make("lt" if term.op == "div" else relation, ZERO, term.args[1])]


@cache
def _said_of_variables(relation: str, op: str) -> Fact:
    term = make(op, *_NAMES[: 1 if op == "exp" else 2])
    if proof := by_lemmas(make(relation, ZERO, term), _enough(relation, term), Budget(Effort.NORMAL)):
        return proof
    raise Unreplayed


def by_factors(goal: Term, context: Context) -> Fact | None:
    if (
        goal.op not in ("le", "lt")
        or goal.args[0] is not ZERO
        or (term := goal.args[1]).op not in ("mul", "div", "exp")
    ):
        return None
    if term.op != "exp" and is_elementary(term):
        return None
    proofs = Facts()
    for sign in sorted(_enough(goal.op, term), key=lambda sign: sign.height):
        if not proofs.setdefault(sign, context.show(sign)):
            return None
    return using(substituted(_said_of_variables(goal.op, term.op), dict(zip(_NAMES, term.args, strict=False))), proofs)
