"""Cases that are made of bounds, as a person would write them."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from pacproof.bounds.inequalities import bound_on
from pacproof.bounds.points import Point, value_at
from pacproof.kernel.terms import Term
from pacproof.notation.printing import show
from pacproof.numerals import context, write_number

Cases = Sequence[Sequence[Term]]

# The language has no word for true or false in a lone claim.
NEVER, ALWAYS = "1 < 0", "0 < 1"
_DIGITS = 5
_SHORT = 200  # the sum of the two parts of a fraction that reads well


def _write_end(term: Term) -> str:
    """A number that was rounded to a decimal stays one."""
    is_rational = term.op == "num" or (term.op == "div" and all(arg.op == "num" for arg in term.args))
    value = value_at(term, {}) if is_rational else None
    is_long = value is not None and abs(value.numerator) + value.denominator > _SHORT
    return write_number(value) if value and is_long else show(term)


def write_formula(formula: Term, name: Term | None = None, write: Callable[[Term], str] = _write_end) -> str:
    """With the name on the left, or else with a number on the right."""
    if formula.op not in ("le", "lt"):
        return f"({show(formula)})" if formula.op in ("or", "implies") else show(formula)
    (left, right), equal = formula.args, "=" * (formula.op == "le")
    if (name in right.free and name not in left.free) or right is name or (left.op == "num" and right.free):
        return f"{write(right)} >{equal} {write(left)}"
    return f"{write(left)} <{equal} {write(right)}"


def _write_case(case: Sequence[Term], name: Term, write: Callable[[Term], str]) -> list[str]:
    bounds = [bound for formula in case if (bound := bound_on(name, formula))]
    low, high = (next((bound for bound in bounds if bound.below == below), None) for below in (False, True))
    if not (low and high):
        return [write_formula(formula, name, write) for formula in case]
    first, second = ("<" if bound.strict else "<=" for bound in (low, high))
    chain = f"{write(low.end)} {first} {show(name)} {second} {write(high.end)}"
    if low.end is high.end and not (low.strict or high.strict):
        chain = f"{show(name)} = {write(low.end)}"
    return [*(write_formula(f, name, write) for f in case if f not in (low.formula, high.formula)), chain]


def write_cases(cases: Cases, name: Term, point: Point, write: Callable[[Term], str] = _write_end) -> str:
    """From left to right, as they lie at the point."""

    def place(case: Sequence[Term]) -> tuple[bool, Fraction]:
        bounds = [bound for formula in case if (bound := bound_on(name, formula)) and not bound.below]
        return bool(bounds), max((value_at(bound.end, point) or Fraction(0) for bound in bounds), default=Fraction(0))

    if not cases or not all(cases):
        return ALWAYS if cases else NEVER
    written = [_write_case(case, name, write) for case in (sorted(cases, key=place) if cases[1:] else cases)]
    return " or ".join(f"({' and '.join(p)})" if p[1:] and cases[1:] else " and ".join(p) for p in written)


def in_decimals(cases: Cases, name: Term, point: Point) -> str | None:
    """With the nearest decimal for each end, if they are all numbers and this says anything new."""

    def write(term: Term) -> str:
        if term.free or (value := value_at(term, {})) is None or _write_end(term) != show(term):
            return _write_end(term)
        whole = len(str(int(value))) if abs(value) < 10**15 else 0
        return write_number(Fraction(context(max(_DIGITS, whole + 1)).divide(value.numerator, value.denominator)))

    if any(formula.free - {name} for case in cases for formula in case):
        return None
    rounded = write_cases(cases, name, point, write)
    return None if rounded == write_cases(cases, name, point) else rounded
