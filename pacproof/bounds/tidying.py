"""Shorter ways to write an expression. They are proposals until they are proved equal to it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import sympy

from pacproof.bounds.points import Point, value_at
from pacproof.bounds.symbolic import Expr, Root, is_too_long, operation, to_term
from pacproof.kernel.terms import Term, make, substitute

_MAX_SIZE = 250  # of what is worth multiplying out
_MAX_POWER = 4  # of what goes under a joint logarithm


@cache
def size(term: Term) -> int:
    """About the count of its written symbols."""
    if term.op == "num":
        return 1 + 2 * int(term.data.denominator != 1) + int(term.data.numerator).bit_length() // 7
    return 1 + sum(map(size, term.args))


def shorter(term: Term, expr: Expr, point: Point) -> list[Term]:
    """Forms of a term and its expression, the shortest first. Signs are taken to be those at the point."""
    plain = size(term)
    if plain > _MAX_SIZE or is_too_long(expr):
        return []
    return sorted({form for form in _forms(expr, point) if size(form) < plain - 1}, key=lambda t: (size(t), t.key))


def _is_leaf(expr: Expr) -> bool:
    return expr is sympy.E or (bool(operation(expr)) and not (expr.is_Pow and expr.exp.is_Integer))


def _is_unit(part: Expr, expr: Expr) -> bool:
    logs = part.atoms(sympy.log)
    is_repeated = bool(logs) and sum(other == part for other in sympy.preorder_traversal(expr)) > 1
    return is_repeated and not expr.xreplace({part: sympy.Dummy()}).has(*logs)


def factors(expr: Expr) -> Expr:
    """As a product, in which functions stay as they are written."""
    named, leaves = _named(expr)
    return expr if is_too_long(named) else sympy.factor(named).xreplace(leaves)


def _named(expr: Expr) -> tuple[Expr, dict[Expr, Expr]]:
    """With a name for each function, so that SymPy sees a quotient of polynomials. The names sort after all others.

    A sum with a function in it is named too, if it is repeated and its logarithms stand nowhere else.
    """
    names: dict[Expr, Expr] = {}
    whole = [part for part in expr.atoms(sympy.Add) if _is_unit(part, expr)]

    def visit(part: Expr) -> Expr:
        if part == 1 / sympy.E:
            return 1 / visit(sympy.E)
        if _is_leaf(part) or part in whole:
            return names.setdefault(part, sympy.Symbol(f"~{len(names):020}", positive=True))
        return part.func(*map(visit, part.args)) if part.args else part

    return visit(expr), {name: leaf for leaf, name in names.items()}


def _forms(expr: Expr, point: Point) -> Iterator[Term]:
    sources = dict.fromkeys([expr, _multiplied_out(expr)]) if expr.has(Root) else ()
    rooted = [_with_roots(source, point, clear) for source in sources for clear in (False, True)]
    for variant in dict.fromkeys([expr, _with_joint_logs(expr, point), *rooted]):
        named, leaves = _named(variant)
        values = {to_term(name): _leaf(leaf, point) for name, leaf in leaves.items()}
        for form in _arrangements(named):
            yield _turned(substitute(to_term(form), values), point)


def _arrangements(expr: Expr) -> Iterator[Expr]:
    yield expr
    if not expr.has(sympy.Add):
        return
    yield sympy.factor_terms(expr)
    yield sympy.factor_terms(sympy.together(expr))
    yield (expanded := sympy.expand(expr, power_exp=False, power_base=False, log=False))
    top, bottom = sympy.fraction(sympy.together(expanded))
    yield sympy.factor(top / bottom)
    whole, fractions = list[Expr](), list[Expr]()
    for summand in sympy.Add.make_args(expanded):
        (whole if sympy.denom(summand).is_number else fractions).append(summand)
    if whole and fractions:
        yield sympy.Add(*whole, sympy.factor(sympy.Add(*fractions)), evaluate=False)


def _leaf(leaf: Expr, point: Point) -> Term:
    term = to_term(leaf)
    if not leaf.args or leaf.is_Add or term.op != operation(leaf):
        return term
    return make(term.op, *(next(iter(shorter(to_term(arg), arg, point)), to_term(arg)) for arg in leaf.args))


def _with_roots(expr: Expr, point: Point, clear: bool) -> Expr:
    """Squares are taken out of roots. With `clear`, so are the divisors."""

    def pulled(root: Expr) -> Expr:
        named, leaves = _named(root.args[0])
        outside, inside = sympy.S.One, sympy.S.One
        number, parts = sympy.factor(named).as_coeff_mul()
        for factor in parts:
            base, exponent = factor.as_base_exp()
            base = min(base, _by_number(base), key=lambda option: size(to_term(option))).xreplace(leaves)
            if (way := _sign(base, point)) < 0:
                base, number = -base, number * way**exponent
            count = exponent // 2 if clear or exponent > 0 else -(-exponent // 2)
            outside, inside = outside * base**count, inside * base ** (exponent - 2 * count)
        if number <= 0:
            return root
        top, bottom = (sympy.sqrt(part).as_coeff_Mul()[0] for part in (number.p * (number.q if clear else 1), number.q))
        whole = top / (number.q if clear else bottom)
        return whole * outside * Root(sympy.Mul(number / whole**2, inside))

    return expr.xreplace({root: pulled(root) for root in expr.atoms(Root)})


def _multiplied_out(expr: Expr) -> Expr:
    """The square of a sum of roots, with one root in it."""
    named, leaves = _named(expr)
    summands = []
    for summand in sympy.Add.make_args(sympy.expand(named).xreplace(leaves)):
        roots = [factor for factor in sympy.Mul.make_args(summand) if isinstance(factor, Root)]
        summands.append(summand / sympy.Mul(*roots) * Root(sympy.Mul(*(root.args[0] for root in roots))))
    return sympy.Add(*summands)


def _turned(term: Term, point: Point) -> Term:
    """a + q*(1 - q) for a - q*(q - 1), if q is below 1 at the point; and 11 + sqrt(17) for sqrt(17) + 11."""
    if not term.args:
        return term
    term = make(term.op, *(_turned(arg, point) for arg in term.args))
    if term.op == "add" and not term.free and term.args[1].op == "num":
        return make("add", *term.args[::-1])
    if term.op == "sub" and (product := term.args[1]).op == "mul" and (last := product.args[1]).op == "sub":
        is_negative = (value_at(last, point) or 0) < 0
        return (
            make("add", term.args[0], make("mul", product.args[0], make("sub", *last.args[::-1])))
            if is_negative
            else term
        )
    return term


def _sign(expr: Expr, point: Point) -> int:
    return -1 if (value_at(to_term(expr), point) or 0) < 0 else 1


def _by_number(polynomial: Expr) -> Expr:
    """With the summands factored whose coefficients differ only in sign: 4*n*q*(1 - q) + z^2."""
    groups: defaultdict[Expr, list[Expr]] = defaultdict(list)
    for summand in sympy.Add.make_args(polynomial):
        groups[abs(summand.as_coeff_Mul()[0])].append(summand)
    return sympy.Add(*(sympy.factor_terms(sympy.Add(*group)) for group in groups.values()))


def _with_joint_logs(expr: Expr, point: Point) -> Expr:
    """Logarithms whose weights differ by a number become one."""
    named, leaves = _named(expr)
    logs = {name for name, leaf in leaves.items() if operation(leaf) == "ln"}
    if not logs:
        return expr
    top, bottom = sympy.fraction(sympy.together(named))
    groups: defaultdict[Expr, defaultdict[Expr, Expr]] = defaultdict(lambda: defaultdict(lambda: sympy.S.Zero))
    for summand in sympy.Add.make_args(sympy.expand(top)):
        number, rest = summand.as_coeff_Mul()
        own = [factor for factor in sympy.Mul.make_args(rest) if factor in logs]
        log = max(own, key=lambda name: (len(leaves[name].free_symbols), name.name), default=sympy.S.One)
        groups[rest / log][leaves[log].args[0] if own else sympy.E] += number
    joint = [weight.xreplace(leaves) * _joint(powers, point) for weight, powers in groups.items()]
    return sympy.Add(*joint) / bottom.xreplace(leaves)


def _joint(powers: dict[Expr, Expr], point: Point) -> Expr:
    """The shortest sum of logarithms, with or without the constant in one of them."""
    options = [sympy.Add(*(power * sympy.log(base) for base, power in powers.items()))]
    for kept in [base for base in powers if base is not sympy.E], list(powers):
        unit = sympy.gcd_list([powers[base] for base in kept]) if kept else 0
        if unit and all(abs(powers[base] / unit) <= _MAX_POWER * (4 if base.is_number else 1) for base in kept):
            product = sympy.Mul(*(base ** (powers[base] / unit) for base in kept))
            way = -1 if _sign(product - 1, point) < 0 else 1
            rest = sympy.Add(*(powers[base] for base in powers if base not in kept))
            options.append(way * unit * sympy.log(product**way) + rest)
    return min(options, key=lambda option: size(to_term(option)))
