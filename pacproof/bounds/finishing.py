"""The steps that make an answer out of bounds: short ends, the domain put back, and nothing idle."""

from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction

from pacproof.bounds.chains import Branch, Chain, either
from pacproof.bounds.inequalities import Bound, bound_on, opposite
from pacproof.bounds.isolation import rounded
from pacproof.bounds.points import value_at
from pacproof.bounds.premises import Premises
from pacproof.bounds.scales import PROBABILITY_DIGITS
from pacproof.bounds.symbolic import to_term
from pacproof.bounds.tidying import shorter, size
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ONE, Term, make, number
from pacproof.logic.shapes import eq, le, lt
from pacproof.notation.printing import show
from pacproof.numerals import context, write_number

_TRIES = 3  # of shorter forms
_LONG = 6  # the size from which a decimal is the shorter


def _bounds(chain: Chain, branch: Branch) -> list[Bound]:
    return [bound for formula in branch.shown if (bound := bound_on(chain.name, formula))]


def _is_a_ray(chain: Chain, branch: Branch) -> bool:
    bounds = _bounds(chain, branch)
    return len(bounds) == len(branch.shown) > 0 and not any(bound.below for bound in bounds)


def drop_if_empty(chain: Chain, branch: Branch) -> bool:
    """While another case is left, names may be taken to be positive for this."""
    for formula in sorted(branch.shown, key=lambda part: part.height) if branch in chain.branches else ():
        by, wrong = chain.premises(branch, formula), opposite(formula)
        if by.knows(wrong) or (chain.branches[1:] and branch.hidden and by.grants(wrong, needed=False, signs=True)):
            chain.replace([branch], [], by.facts, "drop a case that cannot occur")
            return True
    return False


def tidy(chain: Chain, branch: Branch) -> None:
    for bound in _bounds(chain, branch):
        if bound.formula not in chain.tidy:
            by = Premises(chain.provisos, ())
            new, reason = _as_integer(by, bound) or _as_decimal(chain, by, bound) or _shortened(by, bound)
            chain.tidy.add(new.formula)
            if new != bound:
                old, branch = branch, branch.put(bound.formula, [new.formula])
                chain.replace([old], [branch], by.facts, reason, chain.exact)


def _as_integer(by: Premises, bound: Bound) -> tuple[Bound, str] | None:
    if bound.end.free or make("int", bound.name) not in by.given:
        return None
    is_floor = bound.below != bound.strict
    if not (whole := rounded(by, "floor" if is_floor else "ceil", by.expression(bound.end))).is_Integer:
        return None
    last = whole - int(not is_floor)  # the greatest integer on the lower side of the bound
    by.cite("solving_in_integers", n=bound.name, k=last)
    by.need((le if is_floor else lt)(to_term(last), bound.end))
    by.need((lt if is_floor else le)(bound.end, to_term(last + 1)))
    return bound._replace(end=to_term(last + int(not bound.below)), strict=False), f"{show(bound.name)} is an integer"


def _as_decimal(chain: Chain, by: Premises, bound: Bound) -> tuple[Bound, str] | None:
    """Where the bound is not exact anyway."""
    end, down = bound.end, bound.below == chain.aim.enough
    if chain.exact or end.free or size(end) < _LONG or (value := value_at(end, {})) is None:
        return None
    if by.expression(end).is_Rational and "/" not in write_number(value):
        return None
    rounding = context(PROBABILITY_DIGITS, ROUND_FLOOR if down else ROUND_CEILING)
    decimal = number(Fraction(rounding.divide(value.numerator, value.denominator)))
    is_safe = by.knows(le(decimal, end) if down else le(end, decimal))
    return (bound._replace(end=decimal), "round to the safe side") if is_safe else None


def _shortened(by: Premises, bound: Bound) -> tuple[Bound, str]:
    for term in shorter(bound.end, by.expression(bound.end), by.provisos.point)[:_TRIES]:
        if all(by.knows(needed) for needed, _ in conditions(term)) and by.knows(eq(bound.end, term)):
            return bound._replace(end=term), "simplify"
    return bound, ""


def reveal(chain: Chain, branch: Branch) -> None:
    """Of what is hidden, the last is dropped if the rest gives it, and is else solved in its turn."""
    if not branch.hidden or drop_if_empty(chain, branch):
        return
    for formula in reversed(branch.hidden):
        by, rest = chain.premises(branch, formula), branch.without(formula)
        if by.grants(formula, needed=False):
            chain.replace([branch], [rest], by.facts, "")
        elif not chain.aim.enough:
            chain.replace([branch], [rest], {}, "", exact=False)
        elif _is_a_count(chain, rest) and (by := chain.premises(rest.showing(le(ONE, chain.name)), formula)).knows(
            formula
        ):
            rest = rest.showing(le(ONE, chain.name))
            chain.replace([branch], [rest], by.facts, f"keep to {show(chain.name)} >= 1", exact=False)
        else:
            reason = "where it is defined" if chain.exact else "where the steps above hold"
            chain.replace([branch], [rest.showing(formula)], {}, reason)
            return
        branch = rest


def _is_a_count(chain: Chain, branch: Branch) -> bool:
    """Whether the bounds, which are not exact anyway, make the unknown large."""
    ends = (value_at(bound.end, chain.provisos.point) or 0 for bound in _bounds(chain, branch))
    return not chain.exact and _is_a_ray(chain, branch) and max(ends) >= 1


def trim(chain: Chain, branch: Branch) -> None:
    is_lone = len(_bounds(chain, branch)) == len(branch.shown) == 1
    if is_lone and not any(chain.name in formula.free for formula in chain.provisos.known):
        return
    for formula in [] if drop_if_empty(chain, branch) else sorted(branch.shown, key=lambda part: part.height):
        by = chain.premises(branch, formula)
        if by.grants(formula, needed=False, signs=True) if by.context else by.knows(formula):
            reason = "drop what follows from the rest" if by.context else "it always holds"
            chain.replace([branch], [branch.without(formula)], by.facts, reason)
            return


def merge(chain: Chain, first: Branch) -> None:
    """Two cases that meet, or overlap, are one."""
    for second in [branch for branch in chain.branches if branch != first]:
        inner = [bound.formula for bound in _bounds(chain, first) if bound.below]
        inner += [bound.formula for bound in _bounds(chain, second) if not bound.below]
        hull = Branch(tuple(dict.fromkeys(part for part in first.shown + second.shown if part not in inner)))
        for whole in first, hull:
            same = eq(either([first, second]), either([whole]))
            if proof := chain.provisos.prover.by_ends(same, chain.provisos.known):
                chain.replace([first, second], [whole], {same: proof}, "join the cases")
                return


def keep_if_last(chain: Chain, branch: Branch) -> None:
    """A textbook has only the case that goes on for ever."""
    if chain.branches[1:] and _is_a_ray(chain, branch):
        chain.replace(chain.branches, [branch], {}, "keep to the last case", exact=False)


def join(chain: Chain, branch: Branch) -> None:
    """Bounds of one kind become one, by max or min."""
    bounds = _bounds(chain, branch)
    for kind in dict.fromkeys((bound.below, bound.strict) for bound in bounds):
        first, *others = [bound for bound in bounds if (bound.below, bound.strict) == kind]
        by, op, old = Premises(chain.provisos, ()), "min" if first.below else "max", branch
        end: Term = first.end
        for other in others:
            by.cite(f"solving_{op}", a=end, b=other.end)
            end, branch = make(op, end, other.end), branch.without(other.formula)
        if others:
            branch = branch.put(first.formula, [first._replace(end=end).formula])
            chain.replace([old], [branch], by.facts, "meet all of the bounds")
