"""A number for each term that is the same however its arithmetic and its logic are written.

A real term is evaluated in a prime field, with its atoms hashed, and the negation of a formula has the negative of its
number. Equal fingerprints are only a reason to look for a proof.
"""

from functools import lru_cache
from zlib import crc32

from pacproof.kernel.polynomials import small_exponent
from pacproof.kernel.terms import TRUE, Term, binder, bound, make, negate, shift
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic.shapes import conjuncts

PRIME = 2**61 - 1


def _hashed(name: str, *numbers: int) -> int:
    total = crc32(name.encode())
    for number in numbers:
        total = (total * total + 1_000_003 * number + 1) % PRIME
    return pow(total + 2, 5, PRIME)


def _inverse(number: int) -> int:
    return pow(number, -1, PRIME) if number % PRIME else 0


def unsigned(number: int) -> int:
    """The same for a formula and its negation."""
    return min(number % PRIME, -number % PRIME)


def _body(function: Term) -> Term:
    if function.op == "lambda":
        return function.args[0]
    return make("app", shift(function, 1), bound(0, function.type.args[0]))


def _opaque(term: Term) -> int:
    if term.op == "app":
        return _hashed("app", _opaque(term.args[0]), fingerprint(term.args[1]))
    return _hashed(term.op, *map(fingerprint, term.args)) if term.args else _hashed("leaf", term.key)


def _number(term: Term) -> int:
    match term.op, term.args:
        case "num", _:
            return int(term.data.numerator * _inverse(term.data.denominator))
        case "neg", (a,):
            return -fingerprint(a)
        case "add", (a, b):
            return fingerprint(a) + fingerprint(b)
        case "sub", (a, b):
            return fingerprint(a) - fingerprint(b)
        case "mul", (a, b):
            return fingerprint(a) * fingerprint(b)
        case "div", (a, b):
            return fingerprint(a) * _inverse(fingerprint(b))
        case "pow", (a, _) if (exponent := small_exponent(term)) is not None:
            return pow(fingerprint(a) if exponent >= 0 else _inverse(fingerprint(a)), abs(exponent), PRIME)
        case "abs", (a,):
            return _hashed("abs", unsigned(fingerprint(a)))
        case "min" | "max", _:
            return _hashed(term.op, *sorted(map(fingerprint, term.args)))
    return _opaque(term)


def mirrored(term: Term) -> tuple[Term, ...]:
    """Other arguments at which the operator has the same value, if it has such a symmetry."""
    if term.op == "abs":
        inside = term.args[0]
        return (make("sub", *inside.args[::-1]) if inside.op == "sub" else make("neg", inside),)
    return term.args[::-1] if term.op in ("min", "max", "eq") else term.args


def _equation(left: Term, right: Term) -> int:
    if left.type.name == "fun":
        return fingerprint(make("forall", binder(left.type.args[0], make("eq", _body(left), _body(right)))))
    a, b = fingerprint(left), fingerprint(right)
    if left.type == BOOL:
        sign = 1 if (a == unsigned(a)) == (b == unsigned(b)) else -1
        return sign * _hashed("iff", *sorted([unsigned(a), unsigned(b)]))
    return _hashed("eq", unsigned(a - b)) if left.type == REAL else _hashed("eq", *sorted([a, b]))


def _formula(formula: Term) -> int:
    if len(parts := conjuncts(formula)) > 1:
        distinct = sorted({fingerprint(part) for part in parts if part is not TRUE} or [fingerprint(TRUE)])
        return distinct[0] if len(distinct) == 1 else _hashed("and", *distinct)
    match formula.op, formula.args:
        case "not" | "or" | "implies", _:
            return -fingerprint(negate(formula))
        case "le", (a, b):
            return _hashed("le", (fingerprint(b) - fingerprint(a)) % PRIME)
        case "lt", (a, b):
            return -_hashed("le", (fingerprint(a) - fingerprint(b)) % PRIME)
        case "eq", (a, b):
            return _equation(a, b)
        case "forall", (members,):
            return -fingerprint(make("exists", binder(members.type.args[0], negate(_body(members)))))
    return _opaque(formula)


@lru_cache(maxsize=1 << 15)
def fingerprint(term: Term) -> int:
    if term.type.name == "fun":
        return _hashed(str(term.type), fingerprint(_body(term)))
    return (_number(term) if term.type == REAL else _formula(term) if term.type == BOOL else _opaque(term)) % PRIME


def alike(first: Term, second: Term) -> bool:
    return first is second or (first.type == second.type and fingerprint(first) == fingerprint(second))
