"""Reads a `rule` line, which lets the search use a theorem with no hint."""

from pacproof.kernel.terms import Term
from pacproof.kernel.types import BOOL
from pacproof.language.outline import Mark
from pacproof.language.scope import Scope
from pacproof.language.syntax import Node

COSTS = ("0", "1", "2", "3")
_EQUATIONS = ("rewrite", "linear", "view")


def read_mark(node: Node, claim: Term, scope: Scope) -> Mark:
    kind, cost, listed = node.word.partition(" ")[2] or "forward", node.part("cost"), node.part("triggers")
    if cost and cost.parts[0].word not in COSTS:
        raise cost.parts[0].error(f"the cost of a rule is one of {', '.join(COSTS)}")
    if listed and kind not in ("forward", "cited"):
        raise listed.error(
            f"`for` belongs to a plain `rule` or a `rule cited`: a `rule {kind}` is triggered by its claim"
        )
    while claim.op == "implies" or (claim.op == "forall" and claim.args[0].op == "lambda"):
        claim = claim.args[1] if claim.op == "implies" else claim.args[0].args[0]
    left = claim.args[0] if claim.op == "eq" and claim.args[0].args else None
    if kind in _EQUATIONS and not (left and (left.type.name == "real" or (kind == "rewrite" and left.type != BOOL))):
        of = " of numbers" * (kind != "rewrite")
        raise node.error(f"a `rule {kind}` shows an equation{of}, with more than a name on its left")
    triggers = []
    for written in listed.parts if listed else ():
        triggers.append(term := scope.term(written))
        if term.op in ("var", "num", "add", "sub", "neg", "mul", "div", "lambda"):
            raise written.error(
                f"{written.quoted} cannot trigger a rule: name a sum, a mean, a mass or a function's value"
            )
    return Mark(kind, int(cost.parts[0].word) if cost else 1, tuple(triggers))
