"""From the library's theorems to the statement of a guarantee, by steps that the kernel checks."""

from collections.abc import Iterator
from functools import partial

from pacproof.bounds.closed import Calculator
from pacproof.certificates.claims import FROM_SUMS, Claim, Use, library_statement, uses_of
from pacproof.errors import InputError
from pacproof.evidence.shipped import SHIPPED, Address
from pacproof.kernel.definedness import conditions, obligation
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import require
from pacproof.kernel.terms import Term, conjunction, substitute
from pacproof.kernel.types import REAL
from pacproof.logic import deduction
from pacproof.logic.facts import Fact, cited, substituted

_EIGHT_TERMS = Address(FROM_SUMS.file, "eight_terms")


class SumCalculator(Calculator):
    """It also shows that a sum over the bettors is at least a number."""

    def __init__(self) -> None:
        super().__init__(digits=40)

    def _atomic(self, atom: Term) -> Fact:
        if atom.op != "le" or atom.args[1].op != "sum":
            return super()._atomic(atom)
        statement = library_statement(_EIGHT_TERMS)
        names = sorted(statement.free, key=lambda name: name.type != REAL)
        use = Use(_EIGHT_TERMS, statement, dict(zip(names, (atom.args[0], atom.args[1].args[1]), strict=True)))
        return dict(_consequences(use, self))[atom]


def proof_of(claim: Claim, calculator: SumCalculator) -> Fact:
    """Of its statement and the definedness of that. Raises `Rejected` if the numbers do not meet the theorems.

    The evidence of those theorems is replayed only when the proof's steps are asked for.
    """
    uses = list(uses_of(claim))
    known = {formula: proof for use in uses for formula, proof in _consequences(use, calculator)}

    def proved(goal: Term) -> Fact:
        if goal in known:
            return known[goal]
        if goal.op == "implies":  # a condition of a later part may take the earlier ones for granted
            return deduction.discharge(goal.args[:1], goal.args[1], proved(goal.args[1]))
        require(goal.op == "and", "the theorems do not give a part of the guarantee")
        return deduction.conjoin(goal.args, {part: proved(part) for part in goal.args})

    statement = conjunction([use.conclusion for use in uses])
    needed = [*(formula for formula, _ in conditions(statement)), statement]
    return deduction.conjoin(needed, {part: proved(part) for part in needed})


def _consequences(use: Use, calculator: Calculator) -> Iterator[tuple[Term, Fact]]:
    """The conclusion at the values, and its conditions, each with its proof."""
    whole, premise = (substitute(term, use.values) for term in (obligation(use.statement), use.statement.args[0]))
    require(calculator.holds(premise), f"the numbers do not meet the assumptions of {use.address.name}")
    instance = substituted(cited(use.statement, partial(_replayed, use)), use.values)
    for part in whole.args if whole.op == "and" else [whole]:
        if part.op == "implies" and part.args[0] is premise:
            proof = instance if part is whole else deduction.conjunct(whole, part, instance)
            detached = deduction.detach([premise], part.args[1], proof)
            yield part.args[1], deduction.cut(detached, {premise: calculator.settle(premise)})


def _replayed(use: Use) -> Theorem:
    if (theorem := SHIPPED.theorem(*use.address, use.statement)) is None:
        raise InputError(f"the library's evidence for {use.address.name} is damaged; install pacproof again")
    return theorem
