"""A proved theorem at given numbers, without the assumptions that they settle: the guarantee that a size gives."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pacproof.bounds.closed import Calculator
from pacproof.bounds.quantities import filled, is_numeric, quantities
from pacproof.certificates.folding import folded_as
from pacproof.checking.statements import conclusion, hypotheses
from pacproof.errors import InputError
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.definedness import conditions
from pacproof.kernel.derivations import Theorem, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ONE, Term, conjunction, make, negate, substitute
from pacproof.language.outline import Outline
from pacproof.logic import deduction
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, cited, instance, steps_of, substituted


class Numbers(NamedTuple):
    """`delta` is to replace the B of a claim `... <= B`. `arithmetic` says that the size meets its condition."""

    values: Mapping[Term, Term]
    delta: Term | None
    arithmetic: Theorem


def at_numbers(theorem: Theorem, outline: Outline, numbers: Numbers, calculator: Calculator) -> Theorem:
    """The kernel's theorem that the assumptions which are left give the claim, and the arithmetic. Or `Rejected`."""
    names = _names(numbers)
    kept, claim = _statement(outline, numbers)
    prover = _Prover(kept, numbers.values, calculator)
    prover.learn(cited(numbers.arithmetic.statement, lambda: numbers.arithmetic), numbers.arithmetic.obligation)
    prover.learn(substituted(cited(theorem.statement, lambda: theorem), names), substitute(theorem.obligation, names))
    if numbers.delta and (original := substitute(conclusion(outline), names)).op in ("le", "lt"):
        prover.chain(original, make("le", original.args[1], numbers.delta))
    target = deduction.implication(kept, claim)
    needed = conjunction([*(formula for formula, _ in conditions(target)), target])
    proved = accept(target, steps_of(prover.proof(needed)), proof_of_lemma)
    with suppress(InputError):  # reading the header may need the body of a `define`
        if outline.folded:
            return folded_as(proved, deduction.implication(*_statement(outline.folded(), numbers)))
    return proved


def _names(numbers: Numbers) -> dict[Term, Term]:
    return {name: value for name, value in numbers.values.items() if name.op == "var"}


def _parts(formula: Term) -> Iterator[Term]:
    if formula.op == "and":
        for part in formula.args:
            yield from _parts(part)
    else:
        yield formula


def _statement(outline: Outline, numbers: Numbers) -> tuple[list[Term], Term]:
    """The size of a class is no name to put a number for, so it becomes an assumption, where it is first needed."""
    values, names = numbers.values, _names(numbers)
    parts = [substitute(part, names) for formula in hypotheses(outline) for part in _parts(formula)]
    claim = substitute(conclusion(outline), names)
    if numbers.delta and claim.op in ("le", "lt"):
        parts.append(make("le", claim.args[1], numbers.delta))
        claim = make(claim.op, claim.args[0], numbers.delta)
    kept = []
    for part in parts:
        kept += [make("eq", size, values[size]) for size in quantities(part) if size in values]
        kept += [] if _is_settled(part, values) else [part]
    return list(dict.fromkeys(kept)), conjunction([claim, *_parts(numbers.arithmetic.statement)])


def _is_settled(formula: Term, values: Mapping[Term, Term]) -> bool:
    return is_numeric(formula) and not filled(formula, values).free


class _Prover:
    """Takes formulas apart, down to what is known and what can be computed. It takes the `kept` ones for granted."""

    def __init__(self, kept: Sequence[Term], values: Mapping[Term, Term], calculator: Calculator) -> None:
        self._values, self._calculator = values, calculator
        self._known = {formula: deduction.assumed(formula) for formula in kept}

    def learn(self, proof: Fact, formula: Term) -> None:
        """The first proof of a formula is kept: it comes from the earliest assumptions, as definedness asks."""
        self._known.setdefault(formula, proof)
        if formula.op == "and":
            for part in formula.args:
                self.learn(deduction.conjunct(formula, part, proof), part)
        elif formula.op == "implies":
            premise, result = formula.args
            with suppress(Rejected):
                detached = deduction.detach([premise], result, proof)
                self.learn(deduction.cut(detached, {premise: self.proof(premise)}), result)

    def chain(self, first: Term, second: Term) -> None:
        """From a <= b, or a < b, and b <= c."""
        result = make(first.op, first.args[0], second.args[1])
        if result not in self._known:
            total = instance("add_up", ONE, first, ONE, second, ONE, negate(result))
            divisors = [negate(literal) for literal in total.clause if literal.op == "eq"]
            self._known[result] = deduction.cut(total, {part: self.proof(part) for part in [first, second, *divisors]})

    def proof(self, goal: Term) -> Fact:
        if goal.op == "and":
            return deduction.conjoin(goal.args, {part: self.proof(part) for part in goal.args})
        if goal.op == "implies":
            premise, result = goal.args
            with suppress(Rejected):
                return deduction.discharge(
                    premise.args if premise.op == "and" else [premise], result, self.proof(result)
                )
        if goal in self._known:
            return self._known[goal]
        if _is_settled(goal, self._values):
            return self._computed(goal)
        raise Rejected("a part of the guarantee does not follow from the theorem")

    def _computed(self, goal: Term) -> Fact:
        same = unchanged(goal)
        for size in dict.fromkeys(quantities(goal)):
            value = self._values[size]
            same = same.then(Equation(size, value, deduction.assumed(make("eq", size, value))))
        if same.right not in self._known and not self._calculator.holds(same.right):
            raise Rejected("the numbers break an assumption")
        return same.backward(self._known.get(same.right) or self._calculator.settle(same.right))
