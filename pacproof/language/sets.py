"""Sets as kernel terms: a set is the predicate that holds of its members."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import count

from pacproof.kernel import types
from pacproof.kernel.terms import FALSE, ONE, TRUE, ZERO, Term, abstract, conjunction, make, variable
from pacproof.kernel.types import BOOL, REAL, Type

_serial = count()


def fresh(type_: Type) -> Term:
    """A variable that is about to be bound. No user can write its name."""
    return variable(f"#{next(_serial)}", type_)


def is_fresh(name: Term) -> bool:
    return bool(name.data.startswith("#"))


def function(name: Term, body: Term) -> Term:
    """`{p : p in c}` is `c` itself, so that both are the same member of a class."""
    if body.op == "app" and body.args[1] is name and name not in body.args[0].free:
        return body.args[0]
    return abstract(name, body)


def where(type_: Type, condition: Callable[[Term], Term]) -> Term:
    name = fresh(type_)
    return function(name, condition(name))


def is_set(type_: Type) -> bool:
    return type_.name == "fun" and type_.args[1] == BOOL


def member_type(members: Term) -> Type:
    return members.type.args[0]


def has(members: Term, member: Term) -> Term:
    return make("app", members, member)


def both(*formulas: Term) -> Term:
    return conjunction(formula for formula in formulas if formula is not TRUE)


def and_operands(formula: Term) -> tuple[Term, ...]:
    return formula.args if formula.op == "and" else () if formula is TRUE else (formula,)


def quantify(quantifier: str, name: Term, guard: Term, body: Term) -> Term:
    if guard is not TRUE:
        body = make("implies", guard, body) if quantifier == "forall" else both(guard, body)
    return make(quantifier, abstract(name, body))


def every(members: Term, condition: Callable[[Term], Term]) -> Term:
    name = fresh(member_type(members))
    body = condition(name)
    return TRUE if body is TRUE else quantify("forall", name, has(members, name), body)


def some(members: Term, condition: Callable[[Term], Term]) -> Term:
    name = fresh(member_type(members))
    return quantify("exists", name, has(members, name), condition(name))


def everything(type_: Type) -> Term:
    return where(type_, lambda _: TRUE)


def nothing(type_: Type) -> Term:
    return where(type_, lambda _: FALSE)


def points_drawn(sample: Term) -> Term:
    return where(sample.type.args[0], lambda p: make("drawn", sample, p))


def equal(left: Term, right: Term) -> Term:
    if is_set(left.type):
        return every(everything(member_type(left)), lambda p: make("eq", has(left, p), has(right, p)))
    return make("eq", left, right)


def subset(left: Term, right: Term) -> Term:
    return every(left, lambda p: has(right, p))


def meets(left: Term, right: Term) -> Term:
    return some(left, lambda p: has(right, p))


_COMBINATIONS: dict[str, Callable[[Term, Term], Term]] = {
    "inter": both,
    "union": lambda a, b: make("or", a, b),
    "minus": lambda a, b: both(a, make("not", b)),
    "xor": lambda a, b: make("not", make("eq", a, b)),
}


def combine(operator: str, left: Term, right: Term) -> Term:
    return where(member_type(left), lambda p: _COMBINATIONS[operator](has(left, p), has(right, p)))


INTEGERS = where(REAL, lambda n: make("int", n))
NATURALS = where(REAL, lambda n: both(make("int", n), make("le", ZERO, n)))


def integer_range(low: Term, high: Term) -> Term:
    return where(REAL, lambda i: both(make("int", i), make("le", low, i), make("le", i, high)))


def tuples(factors: Sequence[Term]) -> Term:
    """The product of the sets, as nested pairs."""
    return reduce(lambda rest, head: _pairs(head, rest), reversed(factors))


def _pairs(firsts: Term, seconds: Term) -> Term:
    type_ = types.pair(member_type(firsts), member_type(seconds))
    return where(type_, lambda p: both(has(firsts, make("first", p)), has(seconds, make("second", p))))


def functions(domain: Term, values: Term) -> Term:
    """Nothing is said of a function outside its domain."""
    type_ = types.fun(member_type(domain), member_type(values))
    return where(type_, lambda f: every(domain, lambda x: has(values, make("app", f, x))))


def subsets(members: Term) -> Term:
    return where(members.type, lambda part: subset(part, members))


def samples(points: Term) -> Term:
    return where(types.sample(member_type(points)), lambda sample: subset(points_drawn(sample), points))


def distributions(points: Term) -> Term:
    type_ = types.distribution(member_type(points))
    if points is everything(member_type(points)):
        return everything(type_)
    return where(type_, lambda law: make("eq", make("mass", law, points), ONE))


def coordinates(point: Term) -> list[Term]:
    found = []
    while point.type.name == "pair":
        found.append(make("first", point))
        point = make("second", point)
    return [*found, point]
