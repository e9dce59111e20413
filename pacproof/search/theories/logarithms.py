"""exp, ln and powers, all treated through the logarithm: products become sums, and order is kept."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations, permutations, product

from pacproof.kernel.polynomials import MAX_EXPANDED_POWER, Monomial, Polynomial, constant, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, number
from pacproof.logic.facts import Fact, instance
from pacproof.logic.replay import Lemma, combine, lemma_of
from pacproof.logic.shapes import (
    ANALYTIC,
    atom_of,
    atoms,
    eq,
    ground_terms,
    is_atom,
    is_nonlinear,
    le,
    positive,
    prime_factors,
    single,
    solved_for,
)
from pacproof.search.problem import Branch, TheoryLemma, axiom
from pacproof.search.theories import schemas
from pacproof.search.theories.numerals import bounds_of
from pacproof.search.theories.signs import multiplied

MAX_A_ROUND = 25
_GROWING = ("exp", "pow")


def ln(term: Term) -> Term:
    return make("ln", term)


def _sum_of_logs(factors: Iterable[tuple[Term, int]]) -> Term:
    return Polynomial({((ln(base), 1),): Fraction(exponent) for base, exponent in factors}).as_term()


def _number_expansion(value: Fraction) -> Lemma:
    factors = prime_factors(value)
    clause = [eq(ln(number(value)), _sum_of_logs([(number(prime), n) for prime, n in factors.items()]))]

    def evidence() -> Fact:
        facts, total = [schemas.ln_of_one().fact], Fraction(1)

        def times(a: Fraction, b: Fraction) -> Fraction:
            facts.append(instance("ln.product", number(a), number(b), number(a * b)))
            return a * b

        for prime, exponent in factors.items():
            base, power = Fraction(prime) ** (1 if exponent > 0 else -1), Fraction(1)
            times(base, 1 / base)
            for digit in f"{abs(exponent):b}":
                power = times(times(power, power), base if digit == "1" else Fraction(1))
            total = times(total, power)
        return combine(clause, *facts)

    return Lemma(clause, evidence)


def _monomial_expansion(term: Term, coefficient: Fraction, monomial: Monomial) -> Lemma:
    zeros = [eq(divisor, ZERO) for divisor in sorted(normal_form(term).divisors, key=lambda part: part.key)]
    logs = _sum_of_logs([*monomial, *[(number(coefficient), 1)] * (coefficient != 1)])
    clause = [eq(ln(term), logs), *[negate(positive(atom)) for atom, _ in monomial], *zeros]

    def evidence() -> Fact:
        facts, total = [schemas.ln_of_one().fact], number(coefficient)
        for place, (atom, exponent) in enumerate(monomial or [(ONE, 1)], 1):
            factor = atom if exponent == 1 else make("pow", atom, number(exponent))
            facts += [instance("pow.positive", *factor.args)] if exponent != 1 else []
            both = make("mul", total, factor) if place < len(monomial) else term
            facts.append(instance("ln.product", total, factor, both))
            facts.append(schemas.product(positive(total), positive(factor), conclusion=positive(both)))
            total = both
        return combine(clause, *facts)

    return Lemma(clause, evidence)


def _expansions(term: Term) -> Iterator[Lemma]:
    """The logarithm of the term from those of its factors."""
    parts = list(normal_form(term).coefficients.items())
    if term.op == "num":
        if term.data > 0 and list(prime_factors(term.data).values()) != [1]:
            yield _number_expansion(term.data)
    elif term.op == "sqrt":
        yield lemma_of(instance("ln.product", term, term, term.args[0]))
    elif len(parts) == 1 and all(atom.op != "div" and atom is not term for atom, _ in parts[0][0]):
        monomial, coefficient = parts[0]
        if coefficient > 0 and all(abs(exponent) <= MAX_EXPANDED_POWER for _, exponent in monomial):
            yield _monomial_expansion(term, coefficient, monomial)
    elif term.op == "div" and term.args[0] is ONE:
        yield lemma_of(instance("ln.product", term, term.args[1], ONE))
    elif term.op in ("mul", "div"):
        second = term.args[1] if term.op == "mul" else make("div", ONE, term.args[1])
        yield lemma_of(instance("ln.product", term.args[0], second, term))
    elif term.op == "pow" and not is_atom(term):
        yield lemma_of(instance("pow.positive", *term.args))


def _own_lemmas(term: Term) -> Iterator[Lemma]:
    enclosed = bounds_of(term) if term.op in ANALYTIC else []
    yield from enclosed
    if term.op == "exp":
        yield lemma_of(instance("exp", *term.args))
    elif term.op == "pow":
        for case in ("positive", "zero_exponent", "zero_base"):
            yield lemma_of(instance(f"pow.{case}", *term.args))
        if term.args[0].op in ("add", "sub") and term.args[0].free and term.args[1].free:
            yield multiplied([schemas.ln_tangent(term.args[0]).clause[-1], le(ZERO, term.args[1])])
    elif term.op == "div":
        yield lemma_of(instance("inverse", term.args[1]))
    elif term.op == "ln":
        yield from [] if enclosed else [schemas.ln_tangent(*term.args)]
        yield from _expansions(term.args[0])


def _with_definitions(
    branch: Branch, offers: Iterable[TheoryLemma] = (), terms: Iterable[Term] = ()
) -> Iterator[TheoryLemma]:
    """The offers, and the laws of the terms in them, which saves a round for each layer."""
    pending, terms = list(offers), list(terms)
    while pending or terms:
        if pending:
            yield (offer := pending.pop())._replace(depth=max(offer.depth, 1))
            terms += [term for literal in offer.lemma.clause for term in ground_terms(atom_of(literal))]
        elif (term := terms.pop()).op in ANALYTIC and branch.problem.first_time("laws", term):
            pending += [TheoryLemma(term, lemma) for lemma in _own_lemmas(term)]


def laws(branch: Branch) -> Iterator[TheoryLemma]:
    return _with_definitions(branch, terms=branch.terms)


def ordered_powers(branch: Branch) -> Iterator[TheoryLemma]:
    """Short cuts past the cases of a base or an exponent that is 0."""
    value = branch.model.value
    for low, high in permutations(branch.having("pow"), 2):
        (a, n), (b, exponent) = low.args, high.args
        if n is exponent and value(n) >= 0 and 0 <= value(a) <= value(b) and value(low) > value(high):
            yield TheoryLemma(low, schemas.power_monotone(a, b, n), depth=1)
    for power, exponential in product(branch.having("pow"), branch.having("exp")):
        if 0 <= value(power.args[0]) <= 1 and power.args[0].free and value(power) > value(exponential):
            yield TheoryLemma(power, schemas.power_below_exponential(*power.args, *exponential.args), depth=1)


def _ordered(trigger: Term, low: Term, high: Term) -> list[TheoryLemma]:
    return [TheoryLemma(trigger, schemas.ln_monotone(low, high)), axiom(trigger, "ln.increasing", low, high)]


def ordered_logarithms(branch: Branch) -> Iterator[TheoryLemma]:
    value = branch.model.value
    logs = [(value(log.args[0]), value(log), log) for log in branch.having("ln") if value(log.args[0]) > 0]
    logs = sorted([*logs, (Fraction(1), Fraction(0), ln(ONE))], key=lambda log: (log[0], -log[1]))
    broken = [
        (low, high)
        for (a, ln_a, low), (b, ln_b, high) in combinations(logs, 2)
        if ln_a > ln_b or (ln_a == ln_b and a < b)
    ]
    broken.sort(key=lambda pair: sum(log not in branch.near for log in pair))
    for low, high in broken[:MAX_A_ROUND]:
        trigger = high if low.args[0] is ONE or (high in branch.near and low not in branch.near) else low
        yield from (offer._replace(depth=3) for offer in _ordered(trigger, low.args[0], high.args[0]))
        if ln(ONE) in (low, high):
            yield TheoryLemma(trigger, schemas.ln_of_one())


def _grows(monomial: Monomial) -> bool:
    return any(atom.op in _GROWING for atom, _ in monomial)


def _sides(branch: Branch, literal: Term, polynomial: Polynomial, wide: bool) -> Iterator[tuple[Term, Term]]:
    """Ways to read a comparison as `low <= high`, where logarithms would simplify it."""
    parts = polynomial.coefficients
    chosen = [monomial for monomial in parts if _grows(monomial)]
    is_power = any(abs(n) > 1 for monomial in parts for _, n in monomial) and branch.having("pow")
    if wide and len(parts) == 2 and (is_power or any(ln(atom) in branch for atom in atoms(polynomial))):
        chosen = chosen or [max(parts, key=len)]
    if chosen and len(parts) > 1 and (len(chosen) == 1 or len(parts) == 2):
        coefficient = parts[chosen[0]]
        rest = solved_for(polynomial, chosen[0]).times(constant(abs(coefficient))).as_term()
        own = single(chosen[0], abs(coefficient)).as_term()
        yield (rest, own) if coefficient > 0 else (own, rest)
    written = atom_of(literal).args
    if chosen and len(parts) > 2 and all(side.op not in ("add", "sub") or wide for side in written):
        yield (written[1], written[0]) if literal.op == "not" else (written[0], written[1])


def logarithms_of_comparisons(branch: Branch, *, wide: bool = False) -> Iterator[TheoryLemma]:
    offers = []
    for literal, (relation, polynomial) in branch.comparisons.items():
        if branch.depth(literal) == 0 and (wide or literal in branch.near) and branch.problem.first_time(literal, wide):
            for low, high in _sides(branch, literal, polynomial, wide):
                offers += _ordered(literal, low, high) + (_ordered(literal, high, low) if relation == "eq" else [])
    return _with_definitions(branch, offers)


def more_logarithms(branch: Branch) -> Iterator[TheoryLemma]:
    """Of products of powers inside sums, and of reciprocals, which give the other tangent; and exact laws of powers."""
    first_time, offers = branch.problem.first_time, []
    for monomial, literal in branch.monomials.items():
        if is_nonlinear(monomial) and _grows(monomial) and not branch.depth(literal) and first_time("ln", monomial):
            offers.append(TheoryLemma(literal, schemas.ln_tangent(single(monomial).as_term())))
    for term in branch.having("ln", "sqrt"):
        own = not branch.depth(term) or (term.args[0].op in _GROWING and not branch.depth(term.args[0]))
        if term.op == "sqrt" and branch.having("pow", "ln") and first_time("ln", term):
            offers.append(TheoryLemma(term, schemas.ln_tangent(term)))
        elif term.op == "ln" and term.free and (own or term.args[0].op in ("add", "sub")) and first_time("ln", term):
            offers.append(axiom(term, "ln.tangent", *term.args))
            if own and term.args[0].op not in _GROWING:
                offers.append(TheoryLemma(term, schemas.ln_tangent(make("div", ONE, term.args[0]))))
    for power in branch.having("pow"):
        base, exponent = power.args
        if branch.model.value(base) < 0 and branch.depth(power) == 0:
            offers.append(axiom(power, "pow.negative", base, exponent))
        if first_time("pow", power) and branch.depth(power) == 0:
            offers += _successors(branch, power)
    return _with_definitions(branch, offers)


def _successors(branch: Branch, power: Term) -> Iterator[TheoryLemma]:
    base, exponent = power.args
    yield axiom(power, "pow.int", base, exponent)
    yield axiom(power, "pow.successor", base, ZERO, exponent)
    for other in branch.having("pow"):
        gap = normal_form(exponent).plus(normal_form(other.args[1]), -1).constant
        if other.args[0] is base and gap is not None and gap.denominator == 1 and 1 <= gap <= 4:
            steps = [other.args[1], *[make("add", other.args[1], number(k)) for k in range(1, int(gap))], exponent]
            yield from (axiom(power, "pow.successor", base, *steps[k : k + 2]) for k in range(int(gap)))
