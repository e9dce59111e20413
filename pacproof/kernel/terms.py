"""Typed, immutable lambda terms.

Bound variables are de Bruijn indices, so terms that differ by a renaming are equal and substitution cannot capture.
Terms are kept beta-normal, and equal terms are one object: compare them with `is`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from threading import RLock
from typing import Any
from weakref import WeakValueDictionary
from zlib import crc32

from pacproof.kernel import types
from pacproof.kernel.errors import TooLarge, require
from pacproof.kernel.signature import result_type
from pacproof.kernel.types import REAL, Type
from pacproof.kernel.work import spend

MAX_HEIGHT = 300
MAX_BITS = 1 << 17


class Term:
    """An operator of the signature applied to `args`, or a "num", "var", "bound", "lambda" or "defined".

    `data` is the value of a number, the name of a variable, the index of a bound one, or the domain of a lambda;
    or the name of a defined constant and its number of parameters, which only say how it is written.
    `free` holds its variables, and `loose` the bound variables whose lambda is outside it, at most `reach` levels up.
    `has_choice` tells whether a `choose` in it depends on a bound variable, which makes that a choice function.
    `key` depends on the structure alone, so that sorting by it gives the same order in every run.
    """

    __slots__ = ("__weakref__", "args", "data", "free", "has_choice", "height", "key", "loose", "op", "reach", "type")
    op: str
    args: tuple["Term", ...]
    data: Any
    type: Type
    free: frozenset["Term"]
    loose: frozenset["Term"]
    reach: int
    height: int
    has_choice: bool
    key: int

    def __repr__(self) -> str:
        if not self.args:
            return f"#{self.data}" if self.op == "bound" else str(self.op if self.data is None else self.data)
        return f"({self.op} {' '.join(map(repr, self.args))})" if self.height < 12 else f"({self.op} ...)"


_NONE: frozenset[Term] = frozenset()
_existing: WeakValueDictionary[object, Term] = WeakValueDictionary()
_interning = RLock()


def _create(identity: object, op: str, args: tuple[Term, ...], data: Any, type_: Type) -> Term:
    term = Term()
    term.op, term.args, term.data, term.type = op, args, data, type_
    free, loose, reach, height, has_choice = _NONE, _NONE, 0, 0, False
    work = 10 + len(args) + (types.size(type_) if type_.args else 0)
    if op == "num":  # not `hash`, which differs between machines and takes -1 for -2
        key = crc32(f"{data.numerator:x}/{data.denominator:x}".encode())
    else:
        key = crc32((op if data is None else f"{op} {data!a} {type_}").encode())
    for arg in args:
        if not free:
            free = arg.free
        elif not arg.free <= free:
            free = arg.free if free <= arg.free else free | arg.free
            spend(2 * len(free))
        if arg.reach:
            loose, reach = (loose | arg.loose, max(reach, arg.reach)) if reach else (arg.loose, arg.reach)
            spend(4 + 2 * len(loose))
        if arg.height > height:
            height = arg.height
        has_choice = has_choice or arg.has_choice
        key = (key * key + 1_000_003 * arg.key + 1) % 2_305_843_009_213_693_951
    spend(work)
    if height >= MAX_HEIGHT:
        raise TooLarge(f"a term is nested more than {MAX_HEIGHT} deep")
    if op == "var":
        free = frozenset([term])
    elif op == "bound":
        loose, reach = frozenset([term]), data + 1
    elif op == "lambda" and reach:
        require(all(b.data or b.type == data for b in loose), "a bound variable has not the type of its binder")
        loose, reach = frozenset(bound(b.data - 1, b.type) for b in loose if b.data), reach - 1
    term.free, term.loose, term.reach, term.height, term.key = free, loose, reach, height + 1, key
    term.has_choice = has_choice or (op == "choose" and reach > 0)
    with _interning:  # another thread may have made the same term meanwhile
        return _existing.setdefault(identity, term)


def bits(value: Fraction | int) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def number(value: Fraction | int) -> Term:
    identity = ("num", value.numerator, value.denominator)
    if bits(value) > MAX_BITS:
        raise TooLarge(f"a number has more than {MAX_BITS} bits")
    return _existing.get(identity) or _create(identity, "num", (), Fraction(value), REAL)


def variable(name: str, type_: Type) -> Term:
    identity = ("var", name, type_)
    return _existing.get(identity) or _create(identity, "var", (), name, type_)


def bound(index: int, type_: Type) -> Term:
    require(0 <= index < MAX_HEIGHT, "a bound variable is out of range")
    identity = ("bound", index, type_)
    return _existing.get(identity) or _create(identity, "bound", (), index, type_)


def binder(domain: Type, body: Term) -> Term:
    """The function whose argument is bound variable 0 of `body`."""
    identity = ("lambda", domain, body)
    return _existing.get(identity) or _create(identity, "lambda", (body,), domain, types.fun(domain, body.type))


def defined(name: str, parameters: int, body: Term) -> Term:
    """A constant that equals the body and stays folded. It holds its body, so it cannot occur there or be redefined."""
    identity = ("defined", name, parameters, body)
    if term := _existing.get(identity):
        return term
    require(not body.free and not body.reach, "the body of a definition has a free variable")
    require(all(part.op != "choose" for part in parts(body)), "a definition may not choose")
    return _create(identity, "defined", (body,), (name, parameters), body.type)


def make(op: str, *args: Term) -> Term:
    """Apply an operator, after checking the types of its arguments."""
    identity = (op, args)
    if term := _existing.get(identity):
        return term
    type_ = result_type(op, tuple([arg.type for arg in args]))
    if op == "not" and args[0].op == "not":
        return args[0].args[0]
    if op in ("first", "second") and args[0].op == "pair":
        return args[0].args[op == "second"]
    if op == "app" and args[0].op == "lambda":
        return _open(args[0].args[0], args[1])
    return _create(identity, op, args, None, type_)


def _rewriter(touched: Callable[[Term, int], object], leaf: Callable[[Term, int], Term]) -> Callable[[Term], Term]:
    """Replaces the touched leaves. Both callbacks are told how many binders lie above."""
    done: dict[tuple[Term, int], Term] = {}

    def visit(part: Term, depth: int) -> Term:
        if not part.args:
            return leaf(part, depth)
        result = done.get((part, depth))
        if result is None:
            spend(2 + len(part.args))
            if part.op == "lambda":  # what touches it lies in its body
                result = binder(part.data, visit(part.args[0], depth + 1))
            else:
                result = make(part.op, *[visit(arg, depth) if touched(arg, depth) else arg for arg in part.args])
            done[part, depth] = result
        return result

    return lambda term: visit(term, 0) if touched(term, 0) else term


def shift(term: Term, levels: int) -> Term:
    """The same term, seen from under that many more binders."""
    if not (levels and term.reach):
        return term
    return _rewriter(lambda t, depth: t.reach > depth, lambda b, _: bound(b.data + levels, b.type))(term)


def _open(body: Term, value: Term) -> Term:
    return _rewriter(
        lambda t, depth: t.reach > depth,
        lambda b, depth: shift(value, depth) if b.data == depth else bound(b.data - 1, b.type),
    )(body)


def abstract(name: Term, body: Term) -> Term:
    """The function that takes the variable `name` to `body`."""
    require(name.op == "var", "only a variable can be bound")
    inside = _rewriter(lambda t, _: name in t.free, lambda v, depth: bound(depth, v.type))(shift(body, 1))
    return binder(name.type, inside)


def substitution(values: Mapping[Term, Term]) -> Callable[[Term], Term]:
    """Puts values for variables, all at once. The terms that it is given share the work."""
    require(all(v.op == "var" and v.type == t.type for v, t in values.items()), "a value has not its variable's type")
    names = frozenset(name for name, value in values.items() if name is not value)
    return _rewriter(lambda t, _: not names.isdisjoint(t.free), lambda v, depth: shift(values[v], depth))


def substitute(term: Term, values: Mapping[Term, Term]) -> Term:
    return substitution(values)(term)


def specialize(term: Term, values: dict[Type, Type]) -> Term:
    """Put types for type variables."""
    done: dict[Term, Term] = {}

    def visit(part: Term) -> Term:
        if part.op == "num":
            return part
        if part not in done:
            spend(2 + len(part.args) + types.size(part.type))
            if part.op in ("var", "bound"):
                done[part] = (variable if part.op == "var" else bound)(part.data, types.specialize(part.type, values))
            elif part.op == "lambda":
                done[part] = binder(types.specialize(part.data, values), visit(part.args[0]))
            elif part.op == "defined":
                done[part] = defined(part.data[0], part.data[1], visit(part.args[0]))
            else:
                done[part] = make(part.op, *map(visit, part.args))
        return done[part]

    return visit(term) if any(old != new for old, new in values.items()) else term


def parts(term: Term) -> Iterator[Term]:
    """Each part once, outermost first. Those under a binder may have loose bound variables."""
    seen, pending = {term}, [term]
    while pending:
        yield (part := pending.pop())
        spend(1 + len(part.args))
        fresh = [arg for arg in reversed(dict.fromkeys(part.args)) if arg not in seen]
        seen.update(fresh)
        pending += fresh


ZERO, ONE = number(0), number(1)
TRUE = make("true")
FALSE = make("not", TRUE)


def negate(formula: Term) -> Term:
    return formula.args[0] if formula.op == "not" else make("not", formula)


def conjunction(formulas: Iterable[Term]) -> Term:
    parts = list(formulas)
    return make("and", *parts) if len(parts) > 1 else parts[0] if parts else TRUE


def disjunction(formulas: Iterable[Term]) -> Term:
    parts = list(formulas)
    return make("or", *parts) if len(parts) > 1 else parts[0] if parts else FALSE
