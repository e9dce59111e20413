"""Operators that differ from their bodies only in where they are defined. The search sees them written out."""

from collections.abc import Callable
from functools import cache, lru_cache, partial, reduce

from pacproof.kernel.axioms import declared
from pacproof.kernel.terms import Term, abstract, binder, make, variable
from pacproof.kernel.types import Type
from pacproof.logic.equations import Equation, extensional, unchanged
from pacproof.logic.facts import instance
from pacproof.logic.shapes import fresh_variable, subterms

ABBREVIATIONS = frozenset(["maximum", "minimum", "inf", "average", "dot", "norm", "coordinate", "kl"])


@lru_cache(maxsize=1 << 12)
def _first(term: Term) -> Term | None:
    return next((part for part in subterms(term) if part.op in ABBREVIATIONS), None)


def _mapped(term: Term, change: Callable[[Term], Term]) -> Term:
    """From the inside out."""

    @cache
    def visit(part: Term) -> Term:
        if not _first(part):
            return part
        args = [visit(arg) for arg in part.args]
        return change(binder(part.data, *args) if part.op == "lambda" else make(part.op, *args))

    return visit(term)


@lru_cache(maxsize=1 << 12)
def written_out(term: Term) -> Term:
    def body(part: Term) -> Term:
        return written_out(declared("is", part) or part) if part.op in ABBREVIATIONS else part

    return _mapped(term, body)


@cache
def _as_functions(op: str, types: tuple[Type, ...]) -> Equation:
    """The operator and its body as functions of their arguments, so that one step serves under any binder."""
    names = [variable(f"#parameter{place}", type_) for place, type_ in enumerate(types)]
    fact = instance(f"{op}.definition", *names)
    found = Equation(fact.clause[0].args[0], fact.clause[0].args[1], fact)
    for name in reversed(names):
        found = extensional(abstract(name, found.left), abstract(name, found.right), name, found)
    return found


def _once(found: Equation, use: Term) -> Equation:
    types = tuple([arg.type for arg in use.args])
    step = _as_functions(use.op, types)
    hole = fresh_variable(step.left.type, found.formula)

    def opened(part: Term) -> Term:
        is_like = part.op == use.op and tuple([arg.type for arg in part.args]) == types
        return reduce(partial(make, "app"), part.args, hole) if is_like else part

    return found.carried(step, hole, _mapped(found.right, opened))


@lru_cache(maxsize=1 << 10)
def writing_out(term: Term) -> Equation:
    found = unchanged(term)
    while use := _first(found.right):
        found = _once(found, use)
    return found
