"""Where an inequality is defined, in the plainest conditions on the unknown."""

from collections.abc import Iterator

from pacproof.bounds.chains import Branch, Chain
from pacproof.bounds.linear import follows
from pacproof.bounds.premises import Premises
from pacproof.bounds.provisos import Provisos
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ZERO, Term, negate
from pacproof.logic.shapes import conjuncts, eq, le, lt


def domain_of(goal: Term, provisos: Provisos) -> tuple[Term, ...]:
    """The conditions on the unknown that the assumptions do not give. Those on the other names become provisos."""
    needed, unknown = [formula for formula, _ in conditions(goal)], provisos.prover.unknown
    for formula in needed:
        if unknown not in formula.free:
            Premises(provisos, ()).need(formula)
    return tuple(formula for formula in needed if unknown in formula.free and not provisos.grant(formula))


def simplify_domain(chain: Chain, branch: Branch) -> None:
    hidden = list[Term]()
    by = Premises(chain.provisos, hidden)
    for formula in branch.hidden:
        plain = _of_a_power(by, formula) if formula.op == "or" else formula
        is_divisor = plain.op == "not" and plain.args[0].op == "eq" and plain.args[0].args[1] is ZERO
        hidden += list(_of_a_divisor(by, plain.args[0].args[0])) if is_divisor else [plain]
    if tuple(hidden) != branch.hidden:
        chain.replace([branch], [branch._replace(hidden=tuple(dict.fromkeys(hidden)))], by.facts, "")


def _of_a_power(by: Premises, formula: Term) -> Term:
    """What is known of the exponent leaves one condition on the base, as a rule."""
    if (first := formula.args[0]).op != "lt":
        return formula
    for part in dict.fromkeys(part for case in formula.args for part in conjuncts(case)):
        if by.name not in part.free and not by.knows(part):
            by.knows(negate(part))
    base = first.args[1]
    options = [lt(ZERO, base), le(ZERO, base), negate(eq(base, ZERO))]
    return next((option for option in options if follows(eq(option, formula), by.facts)), formula)


def _of_a_divisor(by: Premises, divisor: Term) -> Iterator[Term]:
    """A product is not 0 if its factors are not."""
    nonzero = negate(eq(divisor, ZERO))
    is_power = divisor.op == "pow" and (n := divisor.args[1]).op == "num" and n.data.denominator == 1 and n.data > 0
    if by.name not in divisor.free:
        by.need(nonzero)
    elif divisor.op in ("mul", "div") or is_power:
        by.cite(f"solving_a_divisor_{divisor.op}", a=divisor.args[0], b=divisor.args[1])
        for factor in divisor.args[: 1 + (divisor.op == "mul")]:
            yield from _of_a_divisor(by, factor)
    else:
        yield nonzero
