"""Sizes of sets, read from the way that they are written, and the recursions of sums, factorials and binomials."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction

from pacproof.kernel.enclosures import MAX_DIGITS, Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import FALSE, ONE, Term, binder, bound, disjunction, make, negate, number, shift
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import entail
from pacproof.logic.shapes import conjuncts

MAX_UNROLLED = 20


def _outside(term: Term) -> bool:
    return not term.reach


def _integers(low: Term, high: Term) -> Term:
    i = bound(0, REAL)
    return binder(REAL, make("and", make("int", i), make("le", low, i), make("le", i, high)))


def _ends(body: Term) -> tuple[Term, Term] | None:
    """a and b, if the conjuncts say that the bound variable is an integer from a to b."""
    i, parts = bound(0, REAL), conjuncts(body)
    bounds = [part.args for part in parts if part.op in ("le", "lt")]
    lows = [low for low, high in bounds if high is i and _outside(low)]
    highs = [high for low, high in bounds if low is i and _outside(high)]
    return (lows[0], highs[0]) if lows and highs and make("int", i) in parts else None


def _rounded(op: str, end: Term) -> Term:
    fractional = end.op in ("div", "sqrt", "ln", "exp") or (end.op == "num" and end.data.denominator > 1)
    return make(op, end) if fractional else end


def _only_member(body: Term, member: Term) -> Term | None:
    """What the body says that the member equals. Sets are written as equal point by point."""
    if body.op == "eq" and member in body.args:
        return next(filter(_outside, body.args), None)
    if body.op == "forall" and body.args[0].op == "lambda" and member.type.name == "fun":
        space, (equation,) = body.args[0].data, body.args[0].args
        if equation.op == "eq" and space == member.type.args[0]:
            value = make("app", shift(member, 1), bound(0, space))
            others = [binder(space, side) for side in equation.args if value in equation.args and side is not value]
            return next(filter(_outside, others), None)
    return None


def _size(members: Term) -> list[Fact]:
    """Instances that may show the set finite, and none if its form gives no reason to."""
    if members.op != "lambda":
        return []
    body, member = members.args[0], bound(0, members.data)
    if body is FALSE:
        return [instance("card.empty", members)]
    if ends := _ends(body):
        low, high = _rounded("ceil", ends[0]), _rounded("floor", ends[1])
        return [instance("card.range", low, high), *_inside(members, _integers(low, high))]
    if only := _only_member(body, member):
        single = binder(members.data, make("eq", member, only))
        return [instance("card.single", only), *_inside(members, single), *_inside(single, members)]
    if body.op == "or":
        left, right = _set(members, body.args[0]), _set(members, disjunction(body.args[1:]))
        union = binder(members.data, make("or", make("app", left, member), make("app", right, member)))
        return [instance("card.union", left, right), *_inside(members, union), *_size(left), *_size(right)]
    if body.op == "and":
        larger = [_set(members, part) for part in body.args]
        return [f for s in larger if s.op != "lambda" or _size(s) for f in (*_inside(members, s), *_size(s))]
    if (named := _set(members, body)) is not members:
        return _inside(members, named) + _inside(named, members)
    return []


def _set(members: Term, formula: Term) -> Term:
    """The set that a part of the body describes, by its name where it has one."""
    if formula.op == "app" and formula.args[1].op == "bound" and _outside(formula.args[0]):
        return formula.args[0]
    return binder(members.data, formula)


def _inside(smaller: Term, larger: Term) -> list[Fact]:
    return [] if smaller is larger else [instance("card.subset", smaller, larger)]


def _predecessor(term: Term) -> Term:
    if term.op == "num":
        return number(term.data - 1)
    if term.op == "sub" and term.args[1].op == "num":
        return make("sub", term.args[0], number(term.args[1].data + 1))
    return term.args[0] if term.op == "add" and term.args[1] is ONE else make("sub", term, ONE)


def _card(members: Term) -> Iterator[Fact]:
    yield instance("card.empty", members)
    yield from _size(members)


def _last_term(low: Term, high: Term, function: Term) -> Fact | None:
    """The sum up to `high` is the one up to its predecessor and one more term, if the range has members."""
    before = _predecessor(high)
    step = instance("sum.insert", _integers(low, before), _integers(low, high), high, function)
    *_, differ, equation = step.clause
    same_members = instance("forall.witness", *negate(differ).args)
    i = make("choose", binder(REAL, negate(negate(differ).args[0].args[0])))
    whole = binder(REAL, make("int", bound(0, REAL)))
    order = instance("int.gap", i, before), instance("trichotomy", i, high), instance("trichotomy", high, i)
    given = [*(make("int", end) for end in (low, before, high)), make("le", low, high)]
    return entail(
        dict.fromkeys([*map(negate, given), equation]),
        [step, same_members, instance("card.range", low, before), instance("leibniz", whole, high, i), *order],
    )


def _sum(members: Term, function: Term) -> Iterator[Fact]:
    """A sum over a range loses its last term. Between two numerals that are close, it loses them all."""
    yield instance("sum.empty", members, function)
    yield from _size(members)
    ends = _ends(members.args[0]) if members.op == "lambda" else None
    if ends and members is _integers(*ends):
        low, high = ends
        yield from filter(None, [_last_term(low, high, function)])
        if low.op == high.op == "num" and 0 <= high.data - low.data < MAX_UNROLLED:
            yield from _sum(_integers(low, _predecessor(high)), function)


def _value(term: Term) -> Iterator[Fact]:
    with suppress(Rejected):
        if isinstance(value := Arithmetic(MAX_DIGITS).value(term), Fraction):
            yield instance("enclose", make("eq", term, number(value)), number(MAX_DIGITS))


def _factorial(n: Term) -> Iterator[Fact]:
    yield instance("factorial", n)
    yield from [instance("factorial.successor", _predecessor(n), n)] if n.free else _value(make("factorial", n))


def _binomial(n: Term, k: Term) -> Iterator[Fact]:
    yield instance("binomial", n, k)
    yield from [instance("binomial.pascal", n, k)] if n.free or k.free else _value(make("binomial", n, k))


THEORIES: dict[str, Callable[..., Iterable[Fact]]] = {
    "finite": _size,
    "card": _card,
    "sum": _sum,
    "factorial": _factorial,
    "binomial": _binomial,
}
