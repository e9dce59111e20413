"""Where a sum or a mean reads its function: on its set, or on one that has all the mass of its law."""

from pacproof.kernel.axioms import declared
from pacproof.kernel.terms import ONE, TRUE, Term, make, variable
from pacproof.kernel.types import REAL
from pacproof.language.sets import has, integer_range, quantify
from pacproof.logic.shapes import eq, function_of
from pacproof.search.context import Context


def is_sure(formula: Term) -> bool:
    """Whether it says that a set has mass 1."""
    return formula.op == "eq" and formula.args[0].op == "mass" and formula.args[1] is ONE


def _stated(law: Term, context: Context) -> Term | None:
    for formula in reversed(context.facts):
        if is_sure(formula) and formula.args[0].args[0] is law:
            return formula.args[0].args[1]
    for rule in [rule for rule in context.rules if is_sure(rule.conclusion)]:
        pattern, region = rule.conclusion.args[0].args
        for match in rule.start.of(pattern, law):
            if not match.missing(region):
                return match.instance(region)
    return None


def _takes(law: Term, value: Term, context: Context) -> Term:
    """The rules that show this to have mass 1 follow the same forms."""
    if law.op == "product":
        sides = zip(law.args, ("first", "second"), strict=True)
        parts = [_takes(part, make(side, value), context) for part, side in sides]
        return TRUE if parts == [TRUE, TRUE] else make("and", *parts)
    if law.op not in ("draws", "independent"):
        values = declared("takes", law) or _stated(law, context)
        return has(values, value) if values else TRUE
    size, laws = (declared("is", law) or law).args
    place, sized = variable(f"#place{value.height}", REAL), eq(make("length", value), size)
    entry = _takes(make("app", laws, place), make("at", value, place), context)
    places = has(integer_range(ONE, size), place)
    return sized if entry is TRUE else make("and", sized, quantify("forall", place, places, entry))


def carrier(law: Term, context: Context) -> Term:
    value = variable("#value", law.type.args[0])
    return function_of(value, _takes(law, value, context))


def support(binding: Term, point: Term, context: Context) -> Term | None:
    """What holds of each point at which the operator reads its function."""
    is_law = binding.args[0].type.name == "distribution"
    members = carrier(binding.args[0], context) if is_law else declared("reads", binding)
    return None if members is None or has(members, point) is TRUE else has(members, point)
