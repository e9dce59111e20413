"""The value of a term in a finite model. A formula is true, false or unknown (None), and unknown never refutes."""

from collections.abc import Callable, Collection, Iterable
from fractions import Fraction

from pacproof.evaluator.boundedness import Forms, Spread, Takes, integer_ends
from pacproof.evaluator.cells import Enclosure, Linear
from pacproof.evaluator.meanings import MEANINGS
from pacproof.evaluator.models import (
    Closure,
    Model,
    Other,
    Sample,
    Scope,
    Table,
    Truth,
    Unknown,
    Value,
    attempt,
    is_plain,
    order,
    some,
)
from pacproof.evaluator.quantifiers import Quantifiers, Split
from pacproof.evaluator.reals import Reals
from pacproof.evaluator.samples import Summary
from pacproof.kernel.axioms import declared
from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import Term, binder, bound, make
from pacproof.kernel.types import BOOL, Type
from pacproof.kernel.work import spend

MAX_WORK = 3_000_000

# Cases worth trying, to find an argument of this type at which two functions differ. It is not trusted.
Guide = Callable[["Evaluator", Type, Value, Value], Iterable[Split]]


class Exhausted(Exception):
    """The evaluator has visited as many terms as it may."""


def _known(outcome: Truth) -> bool:
    if outcome is None:
        raise Unknown("a formula is neither true nor false")
    return outcome


def _opposite(outcome: Truth) -> Truth:
    return None if outcome is None else not outcome


def _is_listed(function: Value) -> bool:
    return isinstance(function, Table) and is_plain((function.entries, function.default))


class Evaluator:
    def __init__(self, model: Model, guide: Guide, work: int = MAX_WORK) -> None:
        self.model, self.work, self.numbers = model, work, Reals()
        self._guide, self._quantifiers = guide, Quantifiers(model, self.among)
        self._closed: dict[Term, Value] = dict(model.values)
        self._members: dict[Closure, list[Value]] = {}

    def decide(self, formula: Term) -> Truth:
        """The truth of a closed formula, which is unknown once the work is spent."""
        try:
            return self.truth(formula)
        except (Exhausted, RecursionError):
            return None

    def refutes(self, statement: Term) -> bool:
        """The only way to `refuted`: every term is confirmed to be defined, and the statement to be false."""
        instances = self._instances(statement) if statement.type == BOOL and not statement.reach else []
        is_false = any(self.decide(instance) is False for instance in instances)
        return is_false and all(self.decide(condition.formula) for condition in conditions(statement))

    def _instances(self, statement: Term) -> list[Term]:
        """If the claim is about every sample and the model lists one, that very sample must break it."""
        *premises, claim = statement.args if statement.op == "implies" else [statement]
        domain = claim.args[0].type.args[0] if claim.op == "forall" else BOOL
        listed = [name for name in self.model.values if name.type == domain and domain.name == "sample"]
        instances = [make("app", claim.args[0], name) for name in listed if name not in statement.free]
        return [make("implies", *premises, claim) if premises else claim for claim in instances] or [statement]

    def truth(self, formula: Term, scope: Scope = ()) -> Truth:
        return attempt(self.value, formula, scope)

    def value(self, term: Term, scope: Scope = ()) -> Value:
        self.spend(1)
        if term.op == "bound":
            return scope[term.data]
        if term.reach:
            return self._computed(term, scope)
        if term not in self._closed:
            self._closed[term] = self._computed(term, ())
        return self._closed[term]

    def spend(self, work: int) -> None:
        spend(work)
        self.work -= work
        if self.work < 0:
            raise Exhausted

    def _computed(self, term: Term, scope: Scope) -> Value:
        args = term.args
        match term.op:
            case op if op in MEANINGS:
                return MEANINGS[op](self, *[self.value(arg, scope) for arg in args])
            case "num":
                return term.data
            case "lambda":
                return Closure(term, scope)
            case "not":
                return not self.value(args[0], scope)
            case "or":
                return _known(some(self.truth(arg, scope) for arg in args))
            case "and":
                return not _known(some(_opposite(self.truth(arg, scope)) for arg in args))
            case "implies":
                premise = _opposite(self.truth(args[0], scope))
                return premise or _known(some([premise, self.truth(args[1], scope)]))
            case "ite":
                return self.value(args[1] if self.value(args[0], scope) else args[2], scope)
            case "exists" | "forall":
                # The set differs from the empty one, or equals the whole type.
                function, wanted = self.value(args[0], scope), term.op == "forall"
                if wanted and args[0].op == "lambda" and (sides := self._equated(args[0], scope)):
                    return self.equal(*sides)
                return self.equal(function, Table(args[0].type.args[0], (), wanted)) == wanted
            case "finite":
                return all(integer_ends(args[0])) or self.members(self.value(args[0], scope)) is not None
            case "bounded":
                return _known(self._is_bounded(args[0], Takes.ANY, scope))
            case "bounded_under":
                # Not by its body: the atoms of a finite model would make every mean defined.
                return _known(self._is_bounded(args[1], self._forms(scope).of_draw(args[0]), scope))
            case "bounded_on" | "bounded_above" if self._is_bounded(
                args[1], self._forms(scope).of_member(args[0]), scope
            ):
                return True
            case "has_dimension" if _is_listed(vector := self.value(args[0], scope)):
                places = range(1, self.numbers.natural(self.value(args[1], scope)) + 1)
                others = [key for key, _ in vector.entries if key.denominator > 1 or key.numerator not in places]
                return vector.default == 0 and all(self.call(vector, key) == 0 for key in others)
        if body := declared("is", term):
            return self.value(body, scope)
        raise Unknown(f"{term.op} has no known value")

    def _equated(self, function: Term, scope: Scope) -> tuple[Other, Closure] | None:
        """`forall x: f(x) = t` says f = (x -> t), which may be known of a case for f though none of its values is."""
        body = function.args[0]
        for own, other in [body.args, body.args[::-1]] if body.op == "eq" else ():
            name, argument = own.args if own.op == "app" else (own, None)
            if argument is bound(0, function.data) and name.op == "bound" and isinstance(scope[name.data - 1], Other):
                return scope[name.data - 1], Closure(binder(function.data, other), scope)
        return None

    def call(self, function: Value, argument: Value) -> Value:
        if isinstance(function, Closure):
            return self.value(function.term.args[0], (argument, *function.scope))
        if isinstance(function, Table):
            return next((result for key, result in function.entries if self.equal(key, argument)), function.default)
        if isinstance(function, Other):
            return _known(self.equal(function.known(), argument) or None)
        return self.among(function, argument)

    def among(self, members: Collection[Value], candidate: Value) -> bool:
        return _known(some(attempt(self.equal, member, candidate) for member in members))

    def members(self, region: Value) -> list[Value]:
        """The members of a finite set, each once."""
        if isinstance(region, frozenset):
            listed = sorted(region, key=order)
        elif not isinstance(region, Closure):
            raise Unknown("the set is not known to be finite")
        elif not (listed := self._members.get(region, [])):
            splits = self._guide(self, region.domain, region, Table(region.domain, (), False))
            listed = self._quantifiers.members(region.domain, splits, lambda x: attempt(self.call, region, x))
            if not region.scope:
                self._members[region] = listed
        self.spend(len(listed))
        if all(map(is_plain, listed)):
            return list(dict.fromkeys(listed))
        return [member for place, member in enumerate(listed) if not self.among(listed[:place], member)]

    def _forms(self, scope: Scope) -> Forms:
        return Forms(self.model, scope, lambda members: self.members(self.value(members, scope)))

    def _is_bounded(self, function: Term, point: Spread, scope: Scope) -> Truth:
        if function.op != "lambda" and isinstance(value := self.value(function, scope), Closure):
            function, scope = value.term, value.scope
        return self._forms(scope).is_bounded(function, point) or None

    def equal(self, left: Value, right: Value) -> bool:
        self.spend(1)
        if left is right:
            return True
        if isinstance(left, Other) or isinstance(right, Other):
            sides = [(a, b) for a, b in ((left, right), (right, left)) if isinstance(a, Other)]
            is_excluded = any(id(b) in map(id, a.excluded) or attempt(self.among, a.excluded, b) for a, b in sides)
            return not _known(is_excluded or None)
        if isinstance(left, int):
            return bool(left == right)
        if isinstance(left, Fraction | Term | Linear | Enclosure):
            return self.numbers.sign(left, right) == 0
        if isinstance(left, Sample | Summary):
            return left.length == right.length and self.equal(left.draws, right.draws)
        if isinstance(left, tuple):
            return not _known(some(_opposite(attempt(self.equal, *parts)) for parts in zip(left, right, strict=True)))
        if isinstance(left, frozenset) and isinstance(right, frozenset):
            if is_plain(left) and is_plain(right):
                return left == right
            return all(self.among(left, member) and self.among(right, member) for member in left | right)
        for domain in [function.domain for function in (left, right) if isinstance(function, Closure | Table)]:
            splits = self._guide(self, domain, left, right)
            return not _known(self._quantifiers.exists(domain, splits, lambda x: attempt(self._differ, left, right, x)))
        raise Unknown("distributions are not compared")

    def _differ(self, left: Value, right: Value, argument: Value) -> bool:
        return not self.equal(self.call(left, argument), self.call(right, argument))
