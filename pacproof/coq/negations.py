"""The kernel cancels `not not` wherever a substitution makes one. Coq does not, and must be told where."""

from collections.abc import Callable, Mapping

from pacproof.coq.vocabulary import has_formulas
from pacproof.kernel.terms import Term, abstract, binder, make, substitute, variable
from pacproof.kernel.types import BOOL, fun

# No variable of a proof has an empty name or this one.
_NOT, _TWICE = variable("", fun(BOOL, BOOL)), variable("\0", fun(BOOL, BOOL))


def cancelling(term: Term, values: Mapping[Term, Term]) -> Term | None:
    """The instance as a function of what stands in for each `not not`, or None if it has none."""
    values = {name: value for name, value in values.items() if name in term.free and name is not value}
    if not any(map(_may_cancel, values.values())):
        return None
    hidden = _rewriter(lambda part, args: make("app", _NOT, *args) if part.op == "not" else None)
    marked = _rewriter(_shown)(substitute(hidden(term), {name: hidden(value) for name, value in values.items()}))
    return abstract(_TWICE, marked) if _TWICE in marked.free else None


def _may_cancel(value: Term) -> bool:
    while value.op == "lambda" and not has_formulas(value.data):
        value = value.args[0]
    return value.op in ("not", "lambda", "pair")


def _shown(part: Term, args: list[Term]) -> Term | None:
    if not (part.op == "app" and args[0] is _NOT):
        return None
    return make("app", _TWICE, args[1].args[0]) if args[1].op == "not" else make("not", args[1])


def _rewriter(rule: Callable[[Term, list[Term]], Term | None]) -> Callable[[Term], Term]:
    done: dict[Term, Term] = {}

    def visit(part: Term) -> Term:
        if part.args and part.op != "defined" and part not in done:
            args = [visit(arg) for arg in part.args]
            done[part] = rule(part, args) or (binder(part.data, *args) if part.op == "lambda" else make(part.op, *args))
        return done.get(part, part)

    return visit
