"""Takes terms apart, and builds the small ones that the search needs."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache

from pacproof.kernel.polynomials import Monomial, Polynomial, comparison, normal_form, small_exponent
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, binder, bound, make, negate, shift, variable
from pacproof.kernel.types import BOOL, REAL, Type

_PRIMES = [n for n in range(2, 100) if all(n % d for d in range(2, n))]
ANALYTIC = ("exp", "ln", "pow", "sqrt", "div")


def le(left: Term, right: Term) -> Term:
    return make("le", left, right)


def lt(left: Term, right: Term) -> Term:
    return make("lt", left, right)


def eq(left: Term, right: Term) -> Term:
    return make("eq", left, right)


def positive(term: Term) -> Term:
    return make("lt", ZERO, term)


def atom_of(literal: Term) -> Term:
    return literal.args[0] if literal.op == "not" else literal


def alone(atom: Term) -> Monomial:
    return ((atom, 1),)


def single(monomial: Monomial, coefficient: Fraction | int = 1) -> Polynomial:
    return Polynomial({monomial: Fraction(coefficient)})


@lru_cache(maxsize=1 << 12)
def monomial_term(monomial: Monomial) -> Term:
    return single(monomial).as_term()


def is_nonlinear(monomial: Monomial) -> bool:
    return len(monomial) > 1 or (len(monomial) == 1 and monomial[0][1] != 1)


def solved_for(polynomial: Polynomial, monomial: Monomial) -> Polynomial:
    """The value of the monomial at which the polynomial is 0."""
    leading = polynomial.coefficients[monomial]
    return Polynomial({m: -c / leading for m, c in polynomial.coefficients.items() if m != monomial})


def mentions(polynomial: Polynomial, name: Term) -> list[Monomial]:
    return [monomial for monomial in polynomial.coefficients if any(name in atom.free for atom, _ in monomial)]


def atoms(polynomial: Polynomial) -> list[Term]:
    found = dict.fromkeys([atom for monomial in polynomial.coefficients for atom, _ in monomial])
    return [*found, *sorted(polynomial.divisors.difference(found), key=lambda term: term.key)]


def is_arithmetic(term: Term) -> bool:
    """Whether the kernel's normal form looks inside the term."""
    if term.op != "pow":
        return term.op in ("num", "add", "sub", "neg", "mul", "div")
    return small_exponent(term) is not None


def is_connective(formula: Term) -> bool:
    return formula.op in ("and", "or", "implies", "eq") and formula.args[0].type == BOOL


def is_compound(term: Term) -> bool:
    return is_arithmetic(term) or term.op == "not" or is_connective(term) or bool(comparison(term))


@lru_cache(maxsize=1 << 14)
def leaves(term: Term) -> tuple[Term, ...]:
    """The parts that neither logic nor arithmetic looks into."""
    return tuple(dict.fromkeys([leaf for arg in term.args for leaf in leaves(arg)])) if is_compound(term) else (term,)


def replaced_leaf(term: Term, old: Term, new: Term) -> Term:
    """Not inside another leaf."""

    @cache
    def visit(part: Term) -> Term:
        if part is old or old not in leaves(part):
            return new if part is old else part
        return make(part.op, *map(visit, part.args))

    return visit(term)


def is_atom(term: Term) -> bool:
    return alone(term) in normal_form(term).coefficients


@lru_cache(maxsize=1 << 14)
def ground_terms(term: Term) -> tuple[Term, ...]:
    """The parts of an atomic formula, or of a term, that arithmetic does not see through. Binders are not entered."""
    if term.op in ("forall", "exists"):
        return ()
    if compared := comparison(term):
        return _gathered(atoms(compared.polynomial))
    if term.type == REAL and not is_atom(term):
        return _gathered(atoms(normal_form(term)))
    inside = () if term.op in ("lambda", "choose", "ite") else _gathered([a for a in term.args if a.type != BOOL])
    return (*inside, term)


def _gathered(terms: list[Term]) -> tuple[Term, ...]:
    return tuple(dict.fromkeys([part for term in terms for part in ground_terms(term)]))


def polarities(formula: Term) -> dict[Term, int]:
    """For each number in a comparison, 1 if it is likely to help by being larger, -1 if by being smaller, else 0."""
    found: dict[Term, int] = {}

    def visit(polynomial: Polynomial, sign: int) -> None:
        for monomial, coefficient in polynomial.coefficients.items():
            for atom, exponent in monomial:
                own = sign if (coefficient > 0) == (exponent > 0) else -sign
                found[atom] = own if found.get(atom, own) == own else 0
                for arg in atom.args if atom.op != "ite" else ():
                    if arg.type == REAL:
                        visit(normal_form(arg), -own if atom.op == "div" else own)

    if compared := comparison(formula):
        visit(compared.polynomial, 0 if compared.relation == "eq" else 1)
    return found


def is_linear(literal: Term) -> bool:
    found = comparison(literal)
    monomials = found.polynomial.coefficients if found else ()
    return not any(is_nonlinear(m) or (m and m[0][0].op in ANALYTIC) for m in monomials)


def is_range(literal: Term) -> bool:
    """Whether it bounds one atom by 0 or 1."""
    numbers = [side for side in literal.args if side is ZERO or side is ONE]
    return literal.op == "le" and len(numbers) == 1 and is_atom(literal.args[literal.args[0] in numbers])


@lru_cache(maxsize=1 << 12)
def nesting(term: Term) -> int:
    """How many sums and means stand inside one another."""
    if term.op == "iterate" or not term.args:
        return 0
    inside = max(map(nesting, term.args))
    return inside + (term.op in ("sum", "prod", "sup", "expect") or (term.op == "mass" and inside > 0))


def is_elementary(formula: Term) -> bool:
    """Whether it speaks of nothing but numbers and their usual functions."""
    return all(part.type in (BOOL, REAL) and part.op not in ("app", "first", "second") for part in subterms(formula))


def subterms(term: Term) -> Iterator[Term]:
    """Each part once, outermost first. Those under a binder may have loose bound variables."""
    seen, pending = {term}, [term]
    while pending:
        yield (part := pending.pop())
        fresh = [arg for arg in reversed(part.args) if arg not in seen]
        seen.update(fresh)
        pending += fresh


def replaced(term: Term, old: Term, new: Term) -> Term:
    """Under binders too, but a chosen value stays what it is. Neither `old` nor `new` has a loose bound variable."""
    done = {old: new}

    def visit(part: Term) -> Term:
        if part not in done and part.op != "choose" and part.height > old.height and old.free <= part.free:
            args = [visit(arg) for arg in part.args]
            done[part] = binder(part.data, *args) if part.op == "lambda" else make(part.op, *args)
        return done.get(part, part)

    return visit(term)


def conjuncts(formula: Term) -> list[Term]:
    if formula.op == "and":
        return [part for arg in formula.args for part in conjuncts(arg)]
    if formula.op == "not" and (inner := formula.args[0]).op in ("or", "implies"):
        parts = [inner.args[0], negate(inner.args[1])] if inner.op == "implies" else map(negate, inner.args)
        return [piece for part in parts for piece in conjuncts(part)]
    return [formula]


def prime_factors(value: Fraction) -> dict[int, int]:
    """What is left after the small primes counts as one more."""
    found: dict[int, int] = {}
    for rest, step in ((value.numerator, 1), (value.denominator, -1)):
        for prime in _PRIMES:
            while rest % prime == 0:
                rest, found[prime] = rest // prime, found.get(prime, 0) + step
        if rest > 1:
            found[rest] = step
    return found


def fresh_variable(type_: Type, *avoided: Term) -> Term:
    """Its name is one that no .pac file can write."""
    names = (variable(f"#{count}", type_) for count in range(1 << 30))
    return next(name for name in names if not any(name in term.free for term in avoided))


def opened(function: Term, *avoided: Term) -> tuple[Term, Term]:
    """A new variable, and the function's value at it."""
    name = fresh_variable(function.type.args[0], function, *avoided)
    return name, make("app", function, name)


def contracted(function: Term) -> Term:
    """f for `lambda x. f x`, as the language writes it."""
    body, name = function.args[0], bound(0, function.data)
    is_wrapper = body.op == "app" and body.args[1] is name and name not in body.args[0].loose
    return shift(body.args[0], -1) if is_wrapper else function


def function_of(name: Term, body: Term) -> Term:
    return contracted(abstract(name, body))


def complement(region: Term) -> Term:
    space = region.type.args[0]
    return binder(space, negate(make("app", region, bound(0, space))))
