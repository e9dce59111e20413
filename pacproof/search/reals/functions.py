"""Writes exp, ln, roots, powers, abs, min and max as rational functions of independent atoms."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.polynomials import MAX_EXPANDED_POWER
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, number
from pacproof.logic.deduction import detach
from pacproof.logic.shapes import eq, le, positive, prime_factors
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import (
    HOLE,
    NormalForm,
    Proof,
    Proved,
    Sign,
    antilogarithms,
    antisymmetry,
    by_law,
    conclude,
    congruent,
    either,
    equal,
    follows,
    sides,
    square_roots,
    using,
)
from pacproof.search.reals.factoring import factors
from pacproof.search.reals.polynomials import NOTHING, UNIT, Poly
from pacproof.search.reals.quotients import Quotient, ratio
from pacproof.search.reals.regions import MAX_MULTIPLE, Region, exponents


def _atom(region: Region, op: str, argument: Quotient) -> Quotient:
    term = make(op, region.term(argument))
    if term not in region.forms:
        region.forms[term] = NormalForm(Quotient(Poly.atom(region.atoms.number(term, argument))))
    return region.forms[term].value


def _form(region: Region, term: Term, value: Quotient, prove: Callable[[Term], Proved]) -> NormalForm:
    written = region.term(value)
    return NormalForm(value, None if written is term else cache(lambda: prove(written)))


def _rewritten(region: Region, term: Term, other: Term, equation: Proof) -> NormalForm:
    """The normal form of a term, from the proof that another equals it."""
    return _form(region, term, region.value(other), lambda value: equal(region, value, term, [(1, equation())]))


def _split(region: Region, poly: Poly, strict: bool) -> Counter[Poly]:
    """Positive factors with their exponents, and what is left of the polynomial as one more."""
    content, parts = factors(poly)
    require(content != 0, "0 has no factors")  # where the constraints contradict each other, even 0 is positive
    found = Counter({Poly.of(prime): n for prime, n in prime_factors(Fraction(abs(content))).items()})
    rest = Poly.of(1 if content > 0 else -1)
    for part, exponent in parts:
        if signed := region.oriented(part, strict):
            found[part * signed[0]] += exponent
            rest *= signed[0] ** exponent
        elif exponent > 1:
            raise Undetermined(part)
        else:
            rest *= part
    return found + Counter([rest] if rest != UNIT else [])


def _logs_of_product(region: Region, start: Term, parts: Counter[Poly]) -> tuple[Term, list[Proved]]:
    """`start` times the parts, and equations that add up to: its logarithm is the sum of theirs."""
    equations = []
    most = MAX_EXPANDED_POWER
    for part, exponent in [(part, min(most, n - done)) for part, n in parts.items() for done in range(0, n, most)]:
        factor = region.term(part)
        if exponent > 1:
            factor = make("pow", factor, number(exponent))
            equations.append(_ln_of_growth(region, factor))
        if start is not ONE:
            equations.append(_ln_product(region, start, factor, make("mul", start, factor)))
        start = factor if start is ONE else make("mul", start, factor)
    return start, equations


def _ln_product(region: Region, a: Term, b: Term, c: Term) -> Proved:
    return by_law(region, eq(make("ln", c), make("add", make("ln", a), make("ln", b))))


def _ln_of_growth(region: Region, term: Term) -> Proved:
    """The logarithm of an exponential or of a power."""
    value = term.args[0] if term.op == "exp" else make("mul", term.args[1], make("ln", term.args[0]))
    return by_law(region, eq(make("ln", term), value))


def _ln(region: Region, term: Term) -> NormalForm:
    inner = term.args[0]
    if inner is ONE:
        return _rewritten(region, term, ZERO, lambda: equal(region, ZERO, term, [(1, _ln_product(region, *[ONE] * 3))]))
    if inner.op == "exp":
        (log,) = inner.args
        return _rewritten(region, term, log, lambda: equal(region, log, term, [(-1, _ln_of_growth(region, inner))]))
    argument = region.value(inner)
    sense = region.sense(argument.bottom)[0]
    region.demand(argument.top * sense)
    above, below = _split(region, argument.top * sense, True), _split(region, argument.bottom * sense, True)
    if not below and list(above.values()) == [1] and region.term(next(iter(above))) is inner:
        if inner.op != "sqrt":
            return NormalForm(_atom(region, "ln", argument))
        whole = make("ln", inner.args[0])
        half = make("div", whole, number(2))

        def halved() -> Proved:
            return equal(region, half, term, [(Fraction(1, 2), _ln_product(region, inner, inner, inner.args[0]))])

        return _rewritten(region, term, half, halved)
    total = Quotient(NOTHING)
    for part, exponent in [*above.items(), *((part, -exponent) for part, exponent in below.items())]:
        total += region.value(make("ln", region.term(part))) * Quotient.of(exponent)

    def expanded(value: Term) -> Proved:
        top, upper = _logs_of_product(region, ONE, above)
        whole, lower = _logs_of_product(region, inner, below)
        same = congruent(make("ln", HOLE), equal(region, top, whole))
        return equal(region, value, term, [(1, same), *((-1, e) for e in upper), *((1, e) for e in lower)])

    return _form(region, term, total, expanded)


def _exponential(region: Region, argument: Quotient) -> Quotient:
    region.note_units(argument)
    total = Quotient(UNIT)
    for scale, base in exponents(argument):
        atom = region.atoms[base.atoms[0]] if len(base.atoms) == 1 and base.top == Poly.atom(base.atoms[0]) else None
        if atom and atom.op == "ln" and scale.denominator <= 2 and abs(scale) <= 2 * MAX_EXPANDED_POWER:
            root = atom.argument if scale.denominator == 1 else region.value(make("sqrt", *atom.term.args))
            total *= root**scale.numerator
            continue
        multiple = scale / region.units[base]
        count = int(multiple) if multiple.denominator == 1 and abs(multiple) <= MAX_MULTIPLE else 1 if scale > 0 else -1
        total *= _atom(region, "exp", base * Quotient.of(scale / count)) ** count
    return region.reduced(total)


def _by_logs(region: Region, term: Term, value: Term) -> Proved:
    """value = term, for an exponential or a power that has the same logarithm."""
    logarithm, region.certain[positive(term)] = _ln_of_growth(region, term), by_law(region, positive(term))

    def at_most(goal: Term) -> Proved:
        _, a, b = sides(goal)
        logs = make("le", make("ln", a), make("ln", b))
        return antilogarithms(region, goal, conclude(region, logs, [(number(1 if a is term else -1), [logarithm])]))

    return antisymmetry(value, term, at_most)


def _exp(region: Region, term: Term) -> NormalForm:
    value = _exponential(region, region.value(term.args[0]))
    return _form(region, term, value, partial(_by_logs, region, term))


def _pow(region: Region, term: Term) -> NormalForm:
    a, b = term.args
    base, exponent = region.value(a), region.value(b)
    if (n := exponent.constant) is not None and n.denominator == 1 and abs(n) <= MAX_EXPANDED_POWER:
        other = make("pow", a, number(n))
        return _rewritten(region, term, other, lambda: congruent(make("pow", a, HOLE), equal(region, number(n), b)))
    if not base.top:
        region.demand(exponent.top * region.sense(exponent.bottom)[0])
        return _rewritten(region, term, ZERO, lambda: equal(region, ZERO, term, [(-1, by_law(region, eq(term, ZERO)))]))
    value = _exponential(region, exponent * region.value(make("ln", a)))
    return _form(region, term, value, partial(_by_logs, region, term))


def _sqrt(region: Region, term: Term) -> NormalForm:
    argument = region.value(term.args[0])
    sense = region.sense(argument.bottom)[0]
    region.demand(argument.top * sense, strict=False)
    value = ratio(UNIT if argument.top else NOTHING, argument.bottom * sense)
    if argument.top:
        for part, exponent in _split(region, argument.top * argument.bottom, False).items():
            value *= Quotient(part ** (exponent // 2)) * _atom(region, "sqrt", Quotient(part)) ** (exponent % 2)

    def prove(written: Term) -> Proved:
        root, squared = by_law(region, le(ZERO, term)), by_law(region, eq(make("mul", term, term), *term.args))

        def at_most(goal: Term) -> Proved:
            _, a, b = sides(goal)
            squares = make("le", make("mul", a, a), make("mul", b, b))
            gap = conclude(region, squares, [(number(1 if a is term else -1), [squared])])
            larger = root if b is term else region.surely(make("le", ZERO, b))
            return square_roots(region, goal, Sign.by(False, lambda: larger), Sign.by(False, lambda: gap))

        return antisymmetry(written, term, at_most)

    return _form(region, term, value, prove)


def _piecewise(region: Region, term: Term) -> NormalForm:
    """abs, min or max, whose axioms give the value where low <= high and where high < low."""
    low, high = (ZERO, *term.args) if term.op == "abs" else term.args
    gap = region.value(make("sub", high, low))
    difference = gap.top * region.sense(gap.bottom)[0]
    if not (signed := region.oriented(difference)):
        raise Undetermined(difference)
    values = {"abs": (high, make("neg", high)), "min": (low, high), "max": (high, low)}[term.op]
    other, guard = values[signed[0] < 0], make("le", low, high)

    def case(place: int, condition: Proved) -> Proved:
        law = by_law(region, make("implies", make("lt", high, low) if place else guard, eq(term, values[place])))
        condition, equation = follows(region, law.formula.args[0], condition), law.formula.args[1]
        return Proved(equation, law.fact and using(detach([condition.formula], equation, law.fact), condition))

    def prove() -> Proved:
        if signed[0] > 0:
            return equal(region, other, term, [(-1, case(0, region.surely(guard)))])
        # Where the two are equal the first case applies, and gives the same value.
        reverse = region.surely(make("le", high, low))
        tie = antisymmetry(low, high, lambda g: follows(region, g, Proved(guard) if sides(g)[1] is low else reverse))
        weight = {"abs": 2, "min": -1, "max": 1}[term.op]
        then = equal(region, other, term, [(-1, case(0, Proved(guard))), (weight, tie)])
        return either(guard, then, equal(region, other, term, [(-1, case(1, Proved(negate(guard))))]))

    return _rewritten(region, term, other, prove)


_FORMS = {"ln": _ln, "exp": _exp, "pow": _pow, "sqrt": _sqrt, "abs": _piecewise, "min": _piecewise, "max": _piecewise}
OPERATORS = frozenset(_FORMS)


def normal_form(region: Region, term: Term) -> NormalForm:
    if term in region.definitions:
        return _rewritten(region, term, *region.definitions[term])
    if term.op == "var":
        return NormalForm(Quotient(Poly.atom(region.atoms.number(term))))
    if term.op not in _FORMS:
        raise Rejected(f"there is no normal form of {term.op}")
    return _FORMS[term.op](region, term)
