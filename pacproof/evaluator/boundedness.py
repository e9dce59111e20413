"""Whether a real function is bounded, by its form. Operators are total, so this holds outside their domains too."""

from collections.abc import Callable
from math import inf

from pacproof.evaluator.models import Model
from pacproof.kernel.terms import Term, binder, bound, conjunction, make, shift
from pacproof.kernel.work import spend

_KEEP_BOUNDS = ("add", "sub", "mul", "neg", "abs", "min", "max", "exp", "floor", "ceil", "ite")


def is_bounded(function: Term, model: Model, is_finite: Callable[[Term, int], bool]) -> bool:
    """`is_finite` is asked of sets that mention no variable bound in the function, and told how many those are."""

    # `free` says of each variable bound so far, innermost first, whether it may take infinitely many values.
    def is_discrete(term: Term, free: tuple[bool, ...]) -> bool:
        """Whether the term takes finitely many values."""
        spend(1)
        if model.count(term.type) < inf or not any(name.data < len(free) and free[name.data] for name in term.loose):
            return True
        if term.op == "app" and is_table(term.args[0]):
            return True
        if term.op in ("sum", "card") and has_few_terms(term, len(free)):
            return all(is_discrete(summand.args[0], (False, *free)) for summand in term.args[1:])
        return term.op not in ("bound", "lambda") and all(is_discrete(arg, free) for arg in term.args)

    def has_few_terms(term: Term, depth: int) -> bool:
        """Whether the set of a sum or a size stays inside one finite set: that of its conditions which do not vary."""
        members, *summands = term.args
        body = make("app", shift(members, 1), bound(0, domain := members.type.args[0]))
        fixed = [
            p for p in (body.args if body.op == "and" else [body]) if all(not 0 < x.data <= depth for x in p.loose)
        ]
        return all(summand.op == "lambda" for summand in summands) and is_finite(
            binder(domain, conjunction(fixed)), depth
        )

    def is_table(term: Term) -> bool:
        return term in model.values or (term.op == "app" and is_table(term.args[0]))

    def has_bounds(term: Term, free: tuple[bool, ...]) -> bool:
        match term.op, term.args:
            case op, _ if op == "mass" or is_discrete(term, free):
                return True
            case op, args if op in _KEEP_BOUNDS:
                return all(has_bounds(arg, free) for arg in args[-2:])
            case "div", (top, bottom):
                return has_bounds(top, free) and is_discrete(bottom, free)
            case "pow", (base, exponent) if exponent.op == "num" and exponent.data.denominator == 1:
                return exponent.data >= 0 and has_bounds(base, free)
            case "expect", (_, inner) if inner.op == "lambda":
                return has_bounds(inner.args[0], (True, *free))
            case "sum", (_, inner) if has_few_terms(term, len(free)):
                return has_bounds(inner.args[0], (False, *free))
        return False

    return has_bounds(function.args[0], (model.count(function.data) == inf,))
