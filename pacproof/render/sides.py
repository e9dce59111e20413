"""The two sides of a comparison that a counterexample breaks, plotted against one of its names."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from pacproof.evaluator.models import Model
from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import Term, number, substitute
from pacproof.kernel.types import REAL
from pacproof.notation.printing import show
from pacproof.render.pictures import Chart, Colour, Curve, Rule

_LARGEST = 1e150
_LABEL_LETTERS = 40
_STEPS = 40
_DIGITS = 30


def parts_of(term: Term) -> list[Term]:
    """Each subterm once, the outer ones first."""
    found, seen = [term], {term}
    for part in found:
        fresh = [arg for arg in dict.fromkeys(part.args) if arg not in seen]
        seen.update(fresh)
        found += fresh
    return found


def plottable(value: Fraction) -> float | None:
    return float(value) if value == 0 or 1 / _LARGEST < abs(value) < _LARGEST else None


def comparison_chart(model: Model, statement: Term) -> Chart | None:
    """None unless the claim breaks a comparison of terms that are made of numbers and numeric names."""
    numbers = {name: number(value) for name, value in model.values.items() if name.type == REAL}
    whole = {part.args[0] for part in parts_of(statement) if part.op == "int"}
    for left, right in _broken(statement, True, numbers):
        for name in numbers:
            if name in left.free | right.free and plottable(centre := numbers[name].data) is not None:
                if name in whole:
                    xs = [centre + step for step in range(-2, 3)]
                else:
                    xs = [centre + (abs(centre) or 1) * Fraction(step, _STEPS + 1) for step in range(-_STEPS, _STEPS)]
                sides: list[tuple[Term, Colour]] = [(left, "orange"), (right, "blue")]
                curves = [
                    Curve([*map(float, xs)], [_at(side, numbers | {name: number(x)}) for x in xs], colour, _label(side))
                    for side, colour in sides
                ]
                mark = Rule("x", float(centre), f"counterexample\n{name.data} = {float(centre):.6g}")
                return Chart("Where the comparison breaks", curves, [mark], (name.data, "value"), whole_x=name in whole)
    return None


def _broken(formula: Term, wanted: bool, numbers: dict[Term, Term]) -> Iterator[tuple[Term, Term]]:
    """The sides of each comparison in the formula's conclusion that counts against its being as `wanted`."""
    match formula.op, formula.args:
        case "not", (inner,):
            yield from _broken(inner, not wanted, numbers)
        case ("implies", (_, *parts)) | ("and" | "or", parts):
            for part in parts:
                yield from _broken(part, wanted, numbers)
        case "le" | "lt" | "eq", (left, right) if left.type == REAL:
            with suppress(Rejected, TooLarge):
                arithmetic = Arithmetic(_DIGITS)
                if (
                    arithmetic.holds(formula.op, *(arithmetic.value(substitute(t, numbers)) for t in (left, right)))
                    != wanted
                ):
                    yield left, right


def _at(term: Term, numbers: dict[Term, Term]) -> float:
    """NaN, which leaves a gap in a curve, where the term has no value that can be drawn."""
    with suppress(Rejected, TooLarge):
        arithmetic = Arithmetic(_DIGITS)
        value = arithmetic.interval(arithmetic.value(substitute(term, numbers))).low
        if abs(float(value)) < _LARGEST:
            return float(value)
    return math.nan


def _label(term: Term) -> str:
    text = show(term)
    return text if len(text) <= _LABEL_LETTERS else text[: _LABEL_LETTERS - 1] + "…"
