"""The cases that the exact evaluator is asked to try for a quantifier. It checks that they cover everything.

They follow from the statement and the model, so a certificate need not list them. `verify` runs this too, so it needs
only the standard library.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from pacproof.evaluator.evaluation import MAX_WORK, Evaluator
from pacproof.evaluator.models import MAX_LISTED, Closure, Model, Other, Scope, Table, Truth, Unknown, Value, is_set
from pacproof.evaluator.quantifiers import Everything, Length, Listed, Parts, Split, Subsets
from pacproof.kernel.terms import Term, bound, make
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type
from pacproof.refute.candidates import UNSET, Candidates
from pacproof.refute.cuts import line
from pacproof.refute.guards import implied, lengths
from pacproof.refute.witnesses import mentioned

MAX_SPLIT_DRAWS, MAX_LISTED_DRAWS = 2, 6
_FEW = 4  # points, which are tried in less time than it takes to choose among them


class Guide:
    def __init__(self, model: Model) -> None:
        self._model = model

    @cached_property
    def _mentioned(self) -> dict[Type, list[Value]]:
        return mentioned(self._model, of_tables=True)

    def __call__(self, evaluator: Evaluator, domain: Type, left: Value, right: Value) -> Iterator[Split]:
        if domain == BOOL or (domain in VARIABLES and self._model.size <= _FEW):
            yield Everything()
        elif isinstance(left, Closure) and is_set(left.term.type) and isinstance(right, Table) and not right.entries:
            yield from self._of_formula(evaluator, left, not right.default)
        else:
            subsets = self._subsets(evaluator, domain, left, right)
            if self._model.count(domain) > _FEW and (listed := _listed(evaluator, left) + _listed(evaluator, right)):
                yield Listed(listed, witnesses=bool(subsets))
            yield from subsets
            yield from self.of_type(domain)

    def _subsets(self, evaluator: Evaluator, domain: Type, *sides: Value) -> list[Split]:
        """A class of subsets is seen to lack the sets that are not listed only by a member that they have outside."""
        if not is_set(domain) or self._model.count(domain) <= MAX_LISTED:
            return []
        classes = [side for side in sides if isinstance(side, Closure) and is_set(side.term.type)]
        return [s for side in classes for s in self._of_formula(evaluator, side, True) if isinstance(s, Subsets)]

    def _of_formula(self, evaluator: Evaluator, function: Closure, outcome: bool) -> Iterator[Split]:
        """For a value at which the body of a lambda has this outcome."""
        term, domain, scope, search = function.term, function.domain, (UNSET, *function.scope), Candidates(evaluator)
        # A set that stands for many is told from another by the one member that is known of it.
        members = [v.part for v in function.scope if isinstance(v, Other) and v.type.args == (domain, BOOL)]
        if members := [member for member in members if member is not None]:
            yield Listed(members, witnesses=True)
        if (values := search.of(implied(term.args[0], outcome), scope)) is not None:
            if (superset := search.superset) is None:
                yield Listed(values)
            else:
                superset = list(dict.fromkeys([*superset, *(x for v in values if isinstance(v, frozenset) for x in v)]))
                yield Subsets(superset, self._outside(superset, domain.args[0]))
            if search.is_plain and superset is None and len(values) < self._model.count(domain):
                return
        if domain == REAL and (integers := search.integers(term, outcome, function.scope)) is not None:
            yield line(integers)
            return
        if splits := self._of_draw(evaluator, bound(0, domain), implied(term.args[0], outcome), scope):
            yield from [Listed(self._mentioned[domain], witnesses=True)] if domain in self._mentioned else []
        yield from splits or self.of_type(domain)

    def _of_draw(self, evaluator: Evaluator, own: Term, facts: Sequence[Term], scope: Scope) -> list[Split]:
        """For a sample whose length the facts give, or a tuple with such samples."""
        if own.type.name == "pair":
            sides = [self._of_draw(evaluator, make(op, own), facts, scope) for op in ("first", "second")]
            pairs = zip(sides, own.type.args, strict=True)
            return [Parts(*(side or self.of_type(type_) for side, type_ in pairs))] if any(sides) else []
        for length in lengths(own, facts):
            with suppress(Unknown):
                size, space = evaluator.numbers.natural(Candidates(evaluator).value(length, scope)), own.type.args[0]
                if size <= MAX_LISTED_DRAWS and (entries := Candidates(evaluator).entries(own, facts, scope)):
                    return [Length(size, entries, [Listed(entries)])]
                return [Length(size, self._mentioned.get(space, []), self.of_type(space) * (size <= MAX_SPLIT_DRAWS))]
        return []

    def _outside(self, members: list[Value], type_: Type) -> list[Split]:
        """Cases for a value that is none of these. A range such as 1..n is seen to lack a number only by its order."""
        if type_ == REAL and all(isinstance(member, Fraction) for member in members):
            return [line(sorted(members)), Listed(members)]
        return [Listed(members), *self.of_type(type_)]

    def of_type(self, type_: Type) -> list[Split]:
        """Cases that owe nothing to the formula."""
        if self._model.count(type_) <= MAX_LISTED:
            return [Everything()]
        witnesses = self._mentioned.get(type_, [])
        if type_ != REAL and type_.name != "pair":
            return [Listed(witnesses)]
        rest = line() if type_ == REAL else Parts(*map(self.of_type, type_.args))
        return [Listed(witnesses, witnesses=True), rest] if witnesses else [rest]


def _listed(evaluator: Evaluator, function: Value) -> list[Value]:
    """The arguments at which a function seems not to take its usual value."""
    if isinstance(function, Table):
        return [argument for argument, _ in function.entries]
    with suppress(Unknown):
        if isinstance(function, frozenset) or is_set(function.term.type):
            return evaluator.members(function)
    return []


def guided(model: Model, work: int = MAX_WORK) -> Evaluator:
    return Evaluator(model, Guide(model), work)


def truth(formula: Term, model: Model) -> Truth:
    return guided(model).decide(formula)


def refutes(statement: Term, model: Model) -> bool:
    return guided(model).refutes(statement)
