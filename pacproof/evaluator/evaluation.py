"""The value of a term in a finite model. A formula is true, false or unknown (None), and unknown never refutes."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from pacproof.evaluator.confinement import UNSET
from pacproof.evaluator.meanings import MEANINGS
from pacproof.evaluator.models import Model, Sample, Table, Unknown, Value, is_plain, is_set, order
from pacproof.evaluator.quantifiers import Quantifiers, Scope, Truth, opposite, some
from pacproof.evaluator.reals import Reals
from pacproof.evaluator.samples import Summary
from pacproof.evaluator.sweeps import Linear
from pacproof.kernel.definedness import conditions
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term, make
from pacproof.kernel.types import BOOL, Type
from pacproof.kernel.work import spend

MAX_WORK = 3_000_000


class Exhausted(Exception):
    """The evaluator has visited as many terms as it may."""


@dataclass(frozen=True, eq=False)
class Closure:
    """A lambda, with the values of the bound variables around it, innermost first."""

    term: Term
    scope: Scope

    @property
    def domain(self) -> Type:
        return self.term.type.args[0]


def _known(outcome: Truth) -> bool:
    if outcome is None:
        raise Unknown("a formula is neither true nor false")
    return outcome


class Evaluator:
    def __init__(self, model: Model, work: int = MAX_WORK) -> None:
        self.model, self.work, self.numbers = model, work, Reals()
        self._quantifiers = Quantifiers(self)
        self._closed: dict[Term, Value] = dict(model.values)

    def decide(self, formula: Term) -> Truth:
        """The truth of a closed formula, which is unknown once the work is spent."""
        try:
            return self.truth(formula)
        except (Exhausted, RecursionError):
            return None

    def refutes(self, statement: Term) -> bool:
        """The only way to `refuted`: every term is confirmed to be defined, and the statement to be false."""
        is_false = any(self.decide(instance) is False for instance in self._instances(statement))
        return is_false and all(self.decide(condition.formula) for condition in conditions(statement))

    def _instances(self, statement: Term) -> list[Term]:
        """If the claim is about every sample and the model lists one, that very sample must break it."""
        *premises, claim = statement.args if statement.op == "implies" else [statement]
        domain = claim.args[0].type.args[0] if claim.op == "forall" else BOOL
        listed = [name for name in self.model.values if name.type == domain and domain.name == "sample"]
        instances = [make("app", claim.args[0], name) for name in listed if name not in statement.free]
        return [make("implies", *premises, claim) if premises else claim for claim in instances] or [statement]

    def truth(self, formula: Term, scope: Scope = ()) -> Truth:
        try:
            return bool(self.value(formula, scope))
        except (Unknown, TooLarge):
            return None

    def value(self, term: Term, scope: Scope = ()) -> Value:
        self.spend(1)
        if term.op == "bound":
            if scope[term.data] is UNSET:
                raise Unknown("that depends on a variable without a value")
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
                return not _known(some(opposite(self.truth(arg, scope)) for arg in args))
            case "implies":
                premise = opposite(self.truth(args[0], scope))
                return premise or _known(some([premise, self.truth(args[1], scope)]))
            case "ite":
                return self.value(args[1] if self.value(args[0], scope) else args[2], scope)
            case "exists" | "forall":
                wanted = term.op == "exists"
                return _known(self._attains(self.value(args[0], scope), args[0].type.args[0], wanted)) == wanted
        raise Unknown(f"{term.op} has no known value")

    def _attains(self, region: Value, domain: Type, outcome: bool) -> Truth:
        if isinstance(region, Closure):
            return self._quantifiers.attains(region.term, region.scope, outcome)
        return self._quantifiers.exists(domain, lambda x: self._differ(region, Table(domain, (), not outcome), x))

    def call(self, function: Value, argument: Value) -> Value:
        if isinstance(function, Closure):
            return self.value(function.term.args[0], (argument, *function.scope))
        if isinstance(function, Table):
            return next((result for key, result in function.entries if self.equal(key, argument)), function.default)
        return self.among(function, argument)

    def among(self, members: Collection[Value], candidate: Value) -> bool:
        return any(self.equal(member, candidate) for member in members)

    def members(self, region: Value) -> list[Value]:
        """The members of a finite set, each once."""
        if isinstance(region, Closure):
            listed = self._quantifiers.members(region.term, region.scope)
        elif isinstance(region, frozenset):
            listed = sorted(region, key=order)
        else:
            raise Unknown("the set is not known to be finite")
        self.spend(len(listed))
        if all(map(is_plain, listed)):
            return list(dict.fromkeys(listed))
        return [member for place, member in enumerate(listed) if not self.among(listed[:place], member)]

    def equal(self, left: Value, right: Value) -> bool:
        self.spend(1)
        if left is right:
            return True
        if isinstance(left, Fraction | Term | Linear):
            return self.numbers.sign(left, right) == 0
        if isinstance(left, int):
            return bool(left == right)
        if isinstance(left, Sample | Summary):
            return left.length == right.length and self.equal(left.draws, right.draws)
        if isinstance(left, tuple):
            return all(map(self.equal, left, right))
        if isinstance(left, frozenset) and isinstance(right, frozenset):
            if is_plain(left) and is_plain(right):
                return left == right
            return all(self.among(left, member) and self.among(right, member) for member in left | right)
        for function in (left, right):
            if isinstance(function, Closure | Table):
                differ = self._quantifiers.exists(function.domain, lambda x: self._differ(left, right, x))
                if differ is None and isinstance(function, Closure) and is_set(function.term.type):
                    return self.equal(frozenset(self.members(left)), frozenset(self.members(right)))
                return not _known(differ)
        raise Unknown("distributions are not compared")

    def _differ(self, left: Value, right: Value, argument: Value) -> Truth:
        try:
            return not self.equal(self.call(left, argument), self.call(right, argument))
        except (Unknown, TooLarge):
            return None


def truth(formula: Term, model: Model) -> Truth:
    return Evaluator(model).decide(formula)


def refutes(statement: Term, model: Model) -> bool:
    return statement.type == BOOL and not statement.reach and Evaluator(model).refutes(statement)
