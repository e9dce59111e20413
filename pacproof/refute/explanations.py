"""Why a formula is false in a model, in a student's words."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import islice

from pacproof.evaluator.cells import Affine, Linear
from pacproof.evaluator.evaluation import Exhausted
from pacproof.evaluator.models import Model, Other, Truth, Unknown, Value, attempt
from pacproof.evaluator.quantifiers import Quantifiers
from pacproof.kernel.definedness import Condition
from pacproof.kernel.terms import ZERO, Term, abstract, binder, make, negate
from pacproof.kernel.types import BOOL, REAL
from pacproof.notation.operators import notation
from pacproof.refute.cuts import inside, line
from pacproof.refute.guide import Guide, guided
from pacproof.refute.problems import COMPARISONS, fresh_variable, is_index, signed_parts, subterms
from pacproof.refute.random_models import CANDIDATE_WORK, exact_value
from pacproof.refute.shrinking import is_possible
from pacproof.refute.tables import tidied
from pacproof.refute.wording import (
    DIGITS,
    Wording,
    decimal,
    digits_between,
    is_short,
    listed,
    meeting,
    value_text,
)

_MAX_FACTS = 8


def _in_place(value: Value) -> Value:
    """One of the points that a cell stands for."""
    if isinstance(value, tuple):
        return tuple(map(_in_place, value))
    return inside(value) if isinstance(value, Linear) else value


def _is_vague(value: Value) -> bool:
    return any(map(_is_vague, value)) if isinstance(value, tuple) else isinstance(value, Other)


class _Explanation:
    """Follows a true formula down to the comparisons that make it true, naming witnesses on the way."""

    def __init__(self, model: Model, taken: list[Term], wording: Wording) -> None:
        self.model, self._taken, self._wording = model, taken, wording
        self.witnesses: list[Term] = []

    def _holds(self, formula: Term, model: Model | None = None) -> bool:
        return bool(guided(model or self.model, CANDIDATE_WORK).decide(formula))

    def facts(self, formula: Term, is_last: bool = True) -> Iterator[str]:
        connective, parts = signed_parts(formula)
        holds = formula.op != "not"
        inner = formula if holds else formula.args[0]
        text = self._wording.text(formula)
        if membership := self._wording.membership(formula):
            yield membership
        elif inner.op == "eq" and inner.args[0].type == BOOL:
            for side in inner.args:
                yield from self.facts(side if self._holds(side) else negate(side), False)
        elif not is_last and "..." not in text and not any(part.op == "has_dimension" for part in parts):
            yield from [] if "length(" in text or "integer(" in text or formula.op == "has_dimension" else [text]
        elif connective == "and":
            for part in parts:
                yield from self.facts(part, is_last and part is parts[-1])
        elif connective == "or":
            yield from next((self.facts(part, is_last) for part in parts if self._holds(part)), ())
        elif inner.op in COMPARISONS and inner.args[0].type == REAL:
            yield from self._compared(inner, holds) if is_last else ()
        elif not is_last:
            return
        elif meeting(inner):
            yield text
        elif inner.op == ("exists" if holds else "forall"):
            if instance := self._witnessed(inner.args[0], holds):
                yield from self.facts(instance, is_last)
        elif inner.op == "exists":
            yield self._nothing_fits(inner.args[0])
        elif "..." not in text:
            yield text

    def _witnessed(self, function: Term, holds: bool) -> Term | None:
        domain, values = function.type.args[0], dict(self.model.values)
        known = [(name, value) for name, value in values.items() if name.type == domain and name not in function.free]
        fresh = fresh_variable(domain, [*self._taken, *self.witnesses, *function.free], is_index(function, holds))
        evaluator, tried = guided(self.model, CANDIDATE_WORK), []

        def is_witness(value: Value) -> Truth:
            if _is_vague(value):
                return None
            tried.append(_in_place(value))
            return attempt(lambda: bool(evaluator.call(evaluator.value(function), value)) == holds)

        with suppress(Unknown, Exhausted):
            Quantifiers(self.model, evaluator.among).exists(domain, Guide(self.model).of_type(domain), is_witness)
        for name, value in known[::-1] + [(fresh, value) for value in tried[-1:]]:
            instance = make("app", function, name) if holds else negate(make("app", function, name))
            if self._holds(instance, model := Model(values | {name: value}, self.model.size)):
                self.model = model
                self.witnesses.append(name)
                return instance
        return None

    def _compared(self, comparison: Term, holds: bool) -> Iterator[str]:
        with suppress(Unknown):
            values = [exact_value(side, self.model, CANDIDATE_WORK) for side in comparison.args]
            digits = digits_between(*values)
            sides = [self._wording.valued(*side, digits) for side in zip(comparison.args, values, strict=True)]
            # Close numbers are easier to compare in one notation.
            in_decimals = digits > DIGITS and not all(map(is_short, values))
            numbers = [decimal(v, digits) if in_decimals or not is_short(v) else value_text(v) for v in values]
            sign = {"le": "<=", "lt": "<", "eq": "!=" if holds else "="}[comparison.op]
            if holds and comparison.op != "eq":
                numbers, sign = numbers[::-1], "<" if sign == "<=" else "<="
            reading = f"it would need {numbers[0]} {sign} {numbers[1]}"
            yield f"{listed(list(filter(None, sides)))}, so {reading}" if any(sides) else reading

    def _nothing_fits(self, function: Term) -> str:
        """If the property compares terms that only jump as a number moves, this gives the values that they take."""
        if function.type.args[0] != REAL:
            return "no value has the property"
        name = fresh_variable(REAL, self.model.values)
        body = make("app", function, name)
        parts = body.args if body.op == "and" else [body]
        sides = dict.fromkeys(s for part in parts if part.op in COMPARISONS for s in part.args if s.type == REAL)
        moving = [side for side in sides if name in side.free]
        evaluator, taken = guided(self.model, CANDIDATE_WORK), set()

        def note(number: Affine) -> bool:
            taken.add(tuple(evaluator.value(abstract(name, side).args[0], (number,)) for side in moving))
            return False

        with suppress(Unknown, Exhausted):
            quantifiers = Quantifiers(self.model, evaluator.among)
            is_covered = 0 < len(moving) < 3 and quantifiers.exists(REAL, [line()], partial(attempt, note)) is False
            if is_covered and all(isinstance(value, Fraction) for values in taken for value in values):
                terms = listed([self._wording.text(side) for side in moving])
                values = listed([value_text(row if len(row) > 1 else row[0]) for row in sorted(taken)])
                fixed = [self._wording.valued(s, exact_value(s, self.model)) for s in sides if s not in moving]
                return (
                    f"no number has the property. As {name.data} moves, {terms} take{'s' * (len(moving) == 1)} only "
                    f"the value{'s' * (len(taken) > 1)} {values}"
                    + (f", while {listed(list(filter(None, fixed)))}" if any(fixed) else "")
                )
        return "no number has the property"


def failure(goal: Term, model: Model, variables: list[Term], shown: list[Term], wording: Wording) -> str:
    """The values of the variables shown, and the facts that then break the goal."""
    account = _Explanation(model, variables, wording)
    facts = list(dict.fromkeys(islice(account.facts(negate(goal)), 4 * _MAX_FACTS)))[-_MAX_FACTS:]
    account_text = f"{listed(facts[:-1])}, yet {facts[-1]}" if len(facts) > 1 else "".join(facts) or "it is false"
    values = wording.settings(tidied(account.model), list(dict.fromkeys(shown + account.witnesses)))
    remark = "" if is_possible(model) else " This sample has probability 0, but the claim is made for every sample."
    return f"With {values}: {account_text}.{remark}" if values else f"Computed exactly: {account_text}."


def _where_it_fails(condition: Term, model: Model, wording: Wording) -> str:
    """The values of the bound variables around a term at which its condition is false, as in a recursion's step."""
    account = _Explanation(model, list(model.values), wording)
    facts = list(islice(account.facts(negate(condition)), 4 * _MAX_FACTS))
    values = wording.settings(tidied(account.model), list(dict.fromkeys(account.witnesses)))
    fact = facts[-1].partition("it would need")[0].removesuffix(", so ") if facts else ""
    return f" at {values}" * bool(values) + f", where {fact}" * bool(values and fact and "..." not in fact)


def undefinedness(condition: Condition, model: Model, shown: list[Term], wording: Wording) -> str:
    """The values of the variables shown, and the term that they take out of its domain."""
    row = notation((cause := condition.cause).op)
    text = row.fault or f"`{row.word or cause.op}` gets an argument outside its domain"
    if cause.reach == 1 and (space := next(iter(cause.loose)).type).name == "sample" and cause.op != "empirical":
        of_sample = binder(space, cause)
        text += f" in {wording.text(make('app', of_sample, wording.sample_for(of_sample)))}, for some sample"
    elif not cause.reach and cause.op != "empirical":
        arguments = []
        for argument in cause.args[cause.op == "div" :]:
            with suppress(Unknown):
                if argument.type == REAL and argument.args and argument.free:
                    arguments.append(f"{wording.text(argument)} is {value_text(exact_value(argument, model))}")
        written = wording.text(cause)
        text += f" in {written}" * (written != "..." or cause.op != "iterate") + (
            f", as {listed(arguments)}" if arguments else ""
        )
    elif cause.op != "empirical":
        text += _where_it_fails(condition.formula, model, wording)
    if cause.op == "draws":
        text += f". {_making_natural(cause.args[1], model, wording)}"
    values = wording.settings(tidied(model), shown)
    return f"With {values}: {text}." if values else f"Computed exactly: {text}."


def _making_natural(size: Term, model: Model, wording: Wording) -> str:
    """Rounding does not mend a size that is whole already, or one below 0."""
    written = "..." if size.reach else wording.text(size)
    with suppress(Unknown):
        if not size.reach and exact_value(make("lt", size, ZERO), model):
            if not size.free:
                return "It must be at least 0"
            rounding = f", and round with `ceil({written})` if it may be a fraction" * _may_be_a_fraction(size)
            return f"Add assumptions that make it at least 0{rounding}"
    return f"Round it up with `ceil({written})`" + ", or assume that it is a `nat`" * bool(size.free or size.reach)


def _may_be_a_fraction(size: Term) -> bool:
    """By its form. A name is passed over: its type may make it whole."""
    if size.op in ("add", "sub", "neg", "mul"):
        return any(map(_may_be_a_fraction, size.args))
    return size.data.denominator != 1 if size.op == "num" else size.op not in ("var", "ceil", "floor", "card")


def _regions(formula: Term, draws: Term, wording: Wording) -> Iterator[Term]:
    """The regions that an event says the sample meets, misses, or falls in with some frequency."""
    if found := meeting(formula):
        # `exists a in S, b in S: ...` has this shape too, but speaks of no region.
        is_pair = wording.is_unnamed(found[1]) and meeting(
            make("app", found[1], fresh_variable(found[1].type.args[0], found[1].free))
        )
        yield from [found[1]] if found[0] is draws and not is_pair else []
    elif formula.op == "mass":
        yield from [formula.args[1]] if formula.args[0] is make("empirical", draws) else []
    elif formula.op != "lambda":
        for arg in dict.fromkeys(formula.args):
            yield from _regions(arg, draws, wording)


def dependence(goal: Term, wording: Wording) -> str:
    """A warning, if the goal treats a region that moves with the sample as if it were fixed."""
    for comparison in subterms(goal):
        sides = comparison.args if comparison.op in COMPARISONS and not comparison.reach else ()
        events = [[p.args[1] for p in subterms(s) if p.op == "mass" and p.args[0].op == "draws"] for s in sides]
        # Between two probabilities no law about fixed regions is at stake.
        for event in [event for side in events for event in side if not event.reach] if not all(events) else ():
            draws = wording.sample_for(event)
            for region in _regions(make("app", event, draws), draws, wording):
                if draws in region.free:
                    name = wording.region(region)
                    return (
                        f"This region depends on the sample{'' if '...' in name else f': {name}'}. The laws of "
                        "missing a region and of its frequency hold only if it is fixed before the sample is drawn."
                    )
    return ""
