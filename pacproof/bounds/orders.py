"""The constant that an O-form hides: a C with bound <= C * form wherever the assumptions hold."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pacproof.bounds.points import Point, climb, holds_at, typical_point, value_at
from pacproof.bounds.questions import Question
from pacproof.checking.results import Verdict
from pacproof.checking.statements import hypotheses
from pacproof.kernel.terms import ZERO, Term, make, number
from pacproof.language.parsing import parse
from pacproof.language.reading import read_claim, read_comparison
from pacproof.language.syntax import Source
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show
from pacproof.numerals import context

MAX_CONSTANT = 10**4
_NAME = "<order>"


class Order(NamedTuple):
    """If `verdict` is proved, so is `claim`: the bound is at most `constant` times the form."""

    form: str
    verdict: Verdict
    constant: str | None = None
    claim: str | None = None
    reason: str = ""


def read_form(text: str) -> str:
    """The term, without any `O(...)` around it. It is read alone here, so that a mistake gets its own place."""
    tree = parse(Source(_NAME, text), "claims").parts[0]
    is_wrapped = tree.kind == "call" and tree.parts[0].word == "O" and tree.text == text.strip()
    form = text[tree.parts[0].end :].strip()[1:-1] if is_wrapped else text
    read_comparison(_NAME, form, "<= 0")
    plain = read_claim(f"{form}\n<= 0").read_as  # so that LaTeX is not read again beside the bound's own names
    return plain[0].removesuffix(" <= 0") if plain else form


def find_constant(question: Question, provided: Sequence[str], limit: Term, form: str) -> Order:
    """The largest ratio that a numeric search meets, rounded up to the first constant that can be proved."""
    outline = read_claim(f"{show(limit)} <= ({form})", [*question.assume, *provided], question.ints)
    shape = outline.claim.formula.args[1]
    constraints = [part for formula in hypotheses(outline) for part in conjuncts(formula)]

    def ratio(point: Point) -> Fraction:
        allowed = all(holds_at(constraint, point) for constraint in constraints)
        return (allowed and value_at(make("div", limit, shape), point)) or Fraction(0)

    worst = climb(ratio, typical_point(outline.fixed, [*constraints, make("lt", ZERO, shape)]), constraints)
    largest = ratio(worst) * (1 - Fraction(1, 10**9))  # an exact tie may have been rounded up
    if largest > MAX_CONSTANT * max(Fraction(1), ratio(typical_point(outline.fixed, constraints))):
        values = ", ".join(f"{name.data} = {_rounded(value)}" for name, value in worst.items())
        reason = f"The bound is {_rounded(largest)} times the form at {values}; narrow the assumptions."
        return Order(form, Verdict.UNPROVED, reason=reason)
    least = Fraction(1, 1 // largest) if 0 < largest < 1 else Fraction(max(1, math.ceil(largest)))
    for constant in dict.fromkeys([least, Fraction(math.ceil(least * 3 / 2)), 4 * least]):
        claim = f"{show(limit)} <= {show(_scaled(constant, shape))}"
        if question.check(claim, provided).verdict == Verdict.PROVED:
            return Order(form, Verdict.PROVED, str(constant), claim)
    return Order(form, Verdict.UNPROVED, reason=f"The constant {least} fits every value tried, but no proof was found.")


def _scaled(constant: Fraction, term: Term) -> Term:
    if term.op in ("mul", "div"):
        return make(term.op, _scaled(constant, term.args[0]), term.args[1])
    return number(constant) if term is number(1) else term if constant == 1 else make("mul", number(constant), term)


def _rounded(value: Fraction) -> str:
    return f"{context(8).divide(value.numerator, value.denominator):g}"
