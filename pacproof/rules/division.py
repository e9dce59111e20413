"""Takes polynomials apart, for the matcher: shares, factors and roots."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt

from pacproof.kernel.polynomials import Monomial, Polynomial, constant, monomial_inverse, monomial_product, normal_form
from pacproof.kernel.terms import ONE, Term, make
from pacproof.logic.shapes import atoms, replaced, single
from pacproof.rules.fingerprints import alike

_MAX_STEPS = 40


def _variables(monomial: Monomial) -> frozenset[Term]:
    return frozenset().union(*[atom.free for atom, _ in monomial])


def _lacking(part: Monomial, whole: Monomial) -> Monomial:
    """The factors of the part that the whole does not have."""
    return tuple([(atom, n) for atom, n in part if dict(whole).get(atom, 0) / n < 1])


def spelled(term: Term, model: Polynomial) -> Polynomial:
    """The term's normal form, with each atom written as the model has it."""
    for atom in atoms(normal_form(term)):
        if twin := next((other for other in atoms(model) if other is not atom and alike(atom, other)), None):
            term = replaced(term, atom, twin)
    return normal_form(term)


def divide(whole: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    """A quotient and a remainder, by long division."""
    quotient, rest = constant(0), whole
    leading = max(divisor.coefficients, key=lambda m: (sum(abs(n) for _, n in m), [a.key for a, _ in m]), default=None)
    for _ in range(_MAX_STEPS):
        if leading is None or (top := next((m for m in rest.coefficients if not _lacking(leading, m)), None)) is None:
            break
        share = rest.coefficients[top] / divisor.coefficients[leading]
        step = single(monomial_product(top, monomial_inverse(leading)), share)
        quotient, rest = quotient.plus(step), rest.plus(step.times(divisor), -1)
    return quotient, rest


def over(whole: Polynomial, divisor: Polynomial) -> Polynomial:
    quotient, rest = divide(whole, divisor)
    return whole.times(normal_form(make("div", ONE, divisor.as_term()))) if rest.coefficients else quotient


def distribute(
    whole: Polynomial, cofactors: Sequence[Polynomial], barred: Sequence[frozenset[Term]], varying: frozenset[Term]
) -> list[Polynomial] | None:
    """Shares that give the whole when each is multiplied by its cofactor. None has a variable that is barred for it.

    A monomial goes to the share that is allowed least. Among equals, each gets one and the last gets the rest.
    """
    if len(cofactors) == 1:
        fixed = _variables(sum(cofactors[0].coefficients, ())).isdisjoint(varying)
        return [over(whole, cofactors[0])] if fixed or not divide(whole, cofactors[0])[1].coefficients else None
    if any(len(cofactor.coefficients) != 1 for cofactor in cofactors):
        return None
    shares = [constant(0) for _ in cofactors]
    for monomial, coefficient in sorted(whole.coefficients.items(), key=lambda item: not item[0]):
        ranked = []
        for place, cofactor in enumerate(cofactors):
            (part,) = cofactor.coefficients
            lacking, rest = _lacking(part, monomial), monomial_product(monomial, monomial_inverse(part))
            if _variables(lacking).isdisjoint(varying) and _variables(rest).isdisjoint(barred[place]):
                turn = len(cofactors) * 2 - place if shares[place].coefficients else place
                ranked.append((bool(lacking), -len(part), -len(barred[place]), turn, place))
        if not ranked:
            return None
        place = min(ranked)[-1]
        shares[place] = shares[place].plus(over(single(monomial, coefficient), cofactors[place]))
    return shares


def factor(whole: Polynomial, barred: frozenset[Term]) -> tuple[Polynomial, Polynomial]:
    """The largest plain factor that has none of these variables, and what is left. With none barred, the first atom."""
    parts = whole.coefficients.items()
    rests = {tuple([(atom, n) for atom, n in monomial if not atom.free.isdisjoint(barred)]) for monomial, _ in parts}
    if barred and len(rests) == 1:
        rest = single(rests.pop())
        return over(whole, rest), rest
    if barred or len(parts) != 1:
        return constant(1), whole
    ((monomial, coefficient),) = parts
    first = single(tuple([(atom, n // abs(n)) for atom, n in monomial[:1]]), coefficient)
    return first, over(whole, first)


def root(power: Polynomial, exponent: int, *, roughly: bool) -> Term | None:
    """A term with this power. `roughly` allows a square root where the polynomial is no square."""
    if exponent < 0:
        power, exponent = over(constant(1), power), -exponent
    if exponent != 2:
        return power.as_term() if exponent == 1 else None
    for monomial, c in power.coefficients.items() if len(power.coefficients) == 1 else ():
        guess = Fraction(isqrt(abs(c.numerator)), isqrt(c.denominator))
        if guess * guess == c and not any(n % 2 for _, n in monomial):
            return single(tuple([(atom, n // 2) for atom, n in monomial]), guess).as_term()
    return make("sqrt", power.as_term()) if roughly else None
