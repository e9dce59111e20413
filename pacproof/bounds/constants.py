"""The value of an option that is a formula with no names, such as `(1/2)^8` or `exp(-5)`."""

import reprlib
from contextlib import suppress
from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction

from pacproof.errors import InputError
from pacproof.evaluator.evaluation import Exhausted
from pacproof.evaluator.models import Model, Unknown
from pacproof.kernel.definedness import conditions
from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, number
from pacproof.language.parsing import parse
from pacproof.language.reading import read_comparison
from pacproof.language.syntax import Source
from pacproof.numerals import context, write_number
from pacproof.refute.guide import guided

DIGITS = 15  # that are kept of an irrational number
_TERMS = ("NUMBER", "NAME", "sum", "product", "negative", "power", "call", "binding_call", "brackets", "bars")


def read_constant(name: str, formula: str, given: str, rounds_down: bool, max_digits: int) -> Fraction:
    """`given` is the text as it was typed."""
    term, evaluator = _term(name, formula, given), guided(Model({}))
    for condition in conditions(term):
        if evaluator.decide(condition.formula) is False:
            fault = "divides by 0" if condition.cause.op == "div" else "is undefined"
            raise InputError(f"{name} = {given} {fault}")
    with suppress(Unknown, Exhausted, Rejected):
        value = evaluator.value(term) if all(evaluator.decide(c.formula) for c in conditions(term)) else None
        if isinstance(value, Fraction):
            return value
        if isinstance(value, Term):
            low, high = (arithmetic := Arithmetic(4 * DIGITS)).interval(arithmetic.value(value))
            if max(abs(low.adjusted()), abs(high.adjusted())) <= max_digits:
                near = Fraction(context(3 * DIGITS).plus(high)).limit_denominator(10**DIGITS)
                if evaluator.decide(make("eq", term, number(near))):
                    return near
                below = Fraction(context(DIGITS, ROUND_FLOOR).plus(low))
                if rounds_down:
                    return below
                above = Fraction(context(DIGITS, ROUND_CEILING).plus(high))
                between = f"{write_number(below)} and {write_number(above)}"
                raise InputError(f"{name} must be an exact number, but {given} lies between {between}: round it")
    raise InputError(f"{name} is past the limit of {max_digits} digits, or cannot be evaluated")


def _term(name: str, formula: str, given: str) -> Term:
    try:
        trees = parse(Source(name, formula), "claims").parts
        is_term = len(trees) == 1 and trees[0].kind in _TERMS
        term = read_comparison(name, formula, "<= 0").args[0] if is_term else None
    except InputError as error:
        raise InputError(f"{name} must be a number: {error.cause}") from None
    if not term or term.free:
        raise InputError(f"{name} must be a number such as 0.05, 5%, 1/20, 1e-9 or 2^64, not {reprlib.repr(given)}")
    return term
