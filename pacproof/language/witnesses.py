"""Reads `by taking t`, which names the value that shows an `exists`."""

from pacproof.kernel.terms import Term, make
from pacproof.language import sets
from pacproof.language.outline import Hint
from pacproof.language.scope import Scope
from pacproof.language.syntax import Node


def read_witnesses(node: Node, goal: Term | None, scope: Scope) -> list[Hint]:
    """A citation of `exists.instance` for each value, the innermost first, as each one's premise needs the last."""
    if goal is None:
        raise node.error("`taking` belongs to a `have` with no proof of its own")
    hints = []
    for written in node.parts:
        existence = next((part for part in reversed(sets.and_operands(goal)) if part.op == "exists"), None)
        if existence is None:
            raise written.error(f"the step has no `exists` left for {written.quoted}")
        (condition,) = existence.args
        value = scope.typed(written, sets.member_type(condition))
        hints.append(Hint("exists.instance", written.position, {"P": condition, "x": value}))
        goal = make("app", condition, value)
    return hints[::-1]
