"""Small instances of a geometric formula, written out for Z3.

The encoding shares nothing with the proof search and uses no axiom: a distribution is a list of weighted atoms, a
sample a list of points, and a mass a sum. So the two can check each other.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import combinations
from operator import add, le, lt, mul, neg, sub, truediv
from typing import Any, NamedTuple

import z3

from pacproof.evaluator.models import Distribution, Model, Sample, Value, is_set
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, bound, make
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type, dimension
from pacproof.notation.printing import show_number
from pacproof.numerals import integer_of
from pacproof.refute.guards import guards
from pacproof.refute.problems import subterms
from pacproof.refute.random_models import MAX_DRAWS

MAX_PARTS = 60_000
_BACKSTOP = 20_000  # milliseconds, as `rlimit` does not bound the time of a nonlinear query

_OPERATIONS: dict[str, Callable[..., Any]] = {
    **dict(zip(["add", "sub", "mul", "div", "neg", "le", "lt"], [add, sub, mul, truediv, neg, le, lt], strict=True)),
    **dict(zip(["not", "and", "or", "implies", "ite"], [z3.Not, z3.And, z3.Or, z3.Implies, z3.If], strict=True)),
    "abs": lambda a: z3.If(a < 0, -a, a),
    "min": lambda a, b: z3.If(a < b, a, b),
    "max": lambda a, b: z3.If(a < b, b, a),
    "int": z3.IsInt,
    "first": lambda pair: pair[0],
    "second": lambda pair: pair[1],
    "pair": lambda a, b: (a, b),
}


class NotGeometric(Exception):
    """The formula has a probability over samples, a logarithm, or something else that the encoding lacks."""


class Answer(NamedTuple):
    none_exists: bool
    model: Model | None


class Guarded(NamedTuple):
    """A set, a class or the points of a sample: values, each with whether it counts."""

    entries: list[tuple[Any, Any]]
    length: Any = None


def _flat(point: Any) -> list[Any]:
    return [*_flat(point[0]), *_flat(point[1])] if type(point) is tuple else [point]


def _is_nonlinear(term: Term) -> bool:
    factors = {"mul": term.args, "div": term.args[1:], "pow": term.args[:1]}.get(term.op)
    return factors is not None and all(factor.free or factor.reach for factor in factors)


class _Encoding:
    """A set's points are among the atoms and the sample points, and on an arbitrary space they are all there is."""

    def __init__(self, variables: Sequence[Term], size: int, linear: bool) -> None:
        self.context, self._size, self._linear = z3.Context(), size, linear
        z3.Z3_enable_concurrent_dec_ref(self.context.ref())  # any thread may collect its garbage
        self.facts: list[Any] = []
        self._atoms: dict[Type, list[Any]] = {}
        self._drawn: dict[Type, list[Any]] = {}
        self._known: dict[object, tuple[Any, object]] = {}
        self.values = {name: self._declared(name.type) for name in variables}

    def _fresh(self, type_: Type) -> Any:
        if type_.name == "pair" and dimension(type_):
            return tuple(map(self._fresh, type_.args))
        if type_ not in (REAL, BOOL, *VARIABLES):
            raise NotGeometric
        return z3.FreshBool(ctx=self.context) if type_ == BOOL else z3.FreshReal(ctx=self.context)

    def _pool(self, pools: dict[Type, list[Any]], space: Type) -> list[Any]:
        if space not in pools:
            points = pools[space] = [self._fresh(space) for _ in range(self._size)]
            self.facts += [z3.Not(self._same(p, q)) for p, q in combinations(points, 2) if pools is self._atoms]
        return pools[space]

    def _points(self, space: Type) -> list[Any]:
        return self._pool(self._atoms, space) + self._pool(self._drawn, space)

    def _declared(self, type_: Type) -> Any:
        if type_.name == "distribution":
            atoms = [(point, self._fresh(REAL)) for point in self._pool(self._atoms, type_.args[0])]
            self.facts += [z3.Sum([mass for _, mass in atoms]) == 1, *(mass >= 0 for _, mass in atoms)]
            return atoms
        if type_.name == "sample":
            length = z3.ToReal(z3.FreshInt(ctx=self.context))
            self.facts.append(length >= 0)
            # Any draws after these repeat one of them.
            return Guarded([(p, length > i) for i, p in enumerate(self._pool(self._drawn, type_.args[0]))], length)
        if is_set(type_):
            member = type_.args[0]
            members = [self._declared(member) for _ in range(self._size)] if is_set(member) else self._points(member)
            return Guarded([(value, self._fresh(BOOL)) for value in members])
        value = self._fresh(type_)
        if type_ in VARIABLES:
            self.facts.append(z3.Or([value == point for point in self._points(type_)]))
        return value

    def _same(self, a: Any, b: Any) -> Any:
        if isinstance(a, Guarded):
            return z3.And([self._among(a, p) == self._among(b, p) for p, _ in a.entries])
        return z3.And([x == y for x, y in zip(_flat(a), _flat(b), strict=True)])

    def _among(self, members: Guarded, value: Any) -> Any:
        return z3.Or([z3.And(counts, self._same(member, value)) for member, counts in members.entries])

    def _at(self, function: Term, value: Any, scope: tuple[Any, ...]) -> Any:
        if function.op == "lambda":
            return self.encoded(function.args[0], (value, *scope))
        return self._among(self.encoded(function, scope), value)

    def encoded(self, term: Term, scope: tuple[Any, ...] = ()) -> Any:
        if term.op in ("bound", "var"):
            return scope[term.data] if term.op == "bound" else self.values[term]
        key = (term, *[id(scope[name.data]) for name in term.loose])
        if key not in self._known:
            if len(self._known) > MAX_PARTS or (self._linear and _is_nonlinear(term)):
                raise NotGeometric
            self._known[key] = self._written(term, scope), scope  # the scope is kept so that its identities stay
        return self._known[key][0]

    def _written(self, term: Term, scope: tuple[Any, ...]) -> Any:
        match term.op, term.args:
            case op, args if op in _OPERATIONS and (op != "ite" or term.type in (REAL, BOOL)):
                return _OPERATIONS[op](*[self.encoded(arg, scope) for arg in args])
            case "num", _:
                return z3.RealVal(show_number(term.data), self.context)
            case "true" | "finite", args if all(arg.op == "var" for arg in args):
                return z3.BoolVal(True, self.context)
            case "pow", (base, exponent) if exponent.op == "num" and exponent.data in (1, 2, 3, 4):
                return reduce(mul, [self.encoded(base, scope)] * int(exponent.data))
            case "eq", (left, right) if left.type.name not in ("sample", "distribution"):
                return self._same(self.encoded(left, scope), self.encoded(right, scope))
            case "app" | "drawn", (members, member):
                return self._at(members, self.encoded(member, scope), scope)
            case "length", (draws,):
                return self.encoded(draws, scope).length
            case "mass", (law, region) if law.op == "var":
                return z3.Sum([z3.If(self._at(region, point, scope), mass, 0) for point, mass in self.values[law]])
            case "card", (members,) if members.op == "var":
                entries = self.values[members].entries
                firsts = [
                    z3.And(there, z3.Not(self._among(Guarded(entries[:i]), x))) if i else there
                    for i, (x, there) in enumerate(entries)
                ]
                return z3.ToReal(z3.Sum([z3.If(first, 1, 0) for first in firsts]))
            case "exists" | "forall", (function,) if function.op == "lambda":
                return self._quantified(function, scope, term.op == "exists")
        raise NotGeometric

    def _quantified(self, function: Term, scope: tuple[Any, ...], exists: bool) -> Any:
        domain = function.data
        holders = guards(function, exists).holders
        if holders or domain in VARIABLES:
            listed = self.encoded(holders[0], (None, *scope)).entries if holders else []
            values = [value for value, _ in listed] if holders else self._points(domain)
            return (z3.Or if exists else z3.And)([self._at(function, value, scope) for value in values])
        # Quantifiers over the integers are beyond the decidable part.
        if not dimension(domain) or make("int", bound(0, REAL)) in subterms(function):
            raise NotGeometric
        value = self._fresh(domain)
        return (z3.Exists if exists else z3.ForAll)(_flat(value), self._at(function, value, scope))

    def model(self, found: z3.ModelRef) -> Model:
        def number(expression: Any) -> Fraction:
            value = found.eval(expression, model_completion=True)
            top, _, bottom = (value.approx(12) if z3.is_algebraic_value(value) else value).as_string().partition("/")
            return Fraction(integer_of(top), integer_of(bottom or "1"))

        def read(value: Any, type_: Type) -> Value:
            if type_ == BOOL:
                return z3.is_true(found.eval(value, model_completion=True))
            if type_ == REAL or type_ in VARIABLES:
                return number(value) if type_ == REAL else places.setdefault(number(value), len(places))
            if type_.name == "pair":
                return tuple(map(read, value, type_.args))
            if type_.name == "distribution":
                return Distribution(tuple((read(point, type_.args[0]), number(mass)) for point, mass in value))
            members = [read(member, type_.args[0]) for member, counts in value.entries if read(counts, BOOL)]
            if type_.name != "sample":
                return frozenset(members)
            return Sample((*members, *members[-1:] * (min(int(number(value.length)), MAX_DRAWS) - len(members))))

        places: dict[Fraction, int] = {}
        for space in [space for space in self._atoms if space in VARIABLES]:
            for point in self._points(space):
                read(point, space)
        return Model({name: read(value, name.type) for name, value in self.values.items()}, max(1, len(places)))


def small_instance(
    goal: Term, hypotheses: Sequence[Term], variables: Sequence[Term], size: int, work: int, linear: bool = False
) -> Answer | None:
    """Z3's answer, or None if the goal is not geometric. Hypotheses that are not are left out.

    With `linear`, a product of unknowns counts as not geometric.
    """
    if all(part.type == REAL for part in goal.free) and all(part.op != "lambda" for part in subterms(goal)):
        return None
    try:
        encoding = _Encoding(variables, size, linear)
        formulas = [z3.Not(encoding.encoded(goal))]
    except NotGeometric:
        return None
    for hypothesis in hypotheses:
        with suppress(NotGeometric):
            formulas.append(encoding.encoded(hypothesis))
    solver = z3.Solver(ctx=encoding.context)
    solver.set(rlimit=work, timeout=_BACKSTOP, ctrl_c=False)  # or Z3 would swallow it
    solver.add(*encoding.facts, *formulas)
    outcome = solver.check()
    with suppress(Rejected):  # rounded masses may no longer add up
        if outcome == z3.sat:
            return Answer(False, encoding.model(solver.model()))
    return Answer(outcome == z3.unsat, None)
