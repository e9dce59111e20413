"""The rules of inference.

A fact is a clause: formulas of which at least one is true, whatever the values of their variables. Each rule takes
the clauses of its premises and a list of closed terms, and returns a new clause or raises `Rejected`.
"""

from collections.abc import Callable, Iterable, Sequence

from pacproof.kernel import axioms, terms, types
from pacproof.kernel.definitions import definition
from pacproof.kernel.derivatives import enclose_box, increasing
from pacproof.kernel.enclosures import Arithmetic
from pacproof.kernel.errors import Rejected, TooLarge, require
from pacproof.kernel.polynomials import comparison, constant, normal_form
from pacproof.kernel.terms import FALSE, ONE, ZERO, Term, make, negate
from pacproof.kernel.types import BOOL, REAL, Type
from pacproof.kernel.work import spend

Clause = tuple[Term, ...]
Rule = Callable[[Sequence[Clause], Sequence[Term]], Iterable[Term]]


def _pairs(given: Sequence[Term]) -> list[tuple[Term, Term]]:
    require(len(given) % 2 == 0, "its terms come in pairs")
    return list(zip(given[::2], given[1::2], strict=True))


def substitute(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """variable, value, ...: the premise at those values, with type variables following suit."""
    require(len(premises) == 1, "it takes one premise")
    pairs = _pairs(given)
    found: dict[Type, Type] = {}
    require(all(types.match(name.type, value.type, found) for name, value in pairs), "a value has the wrong type")
    values = {terms.specialize(name, found): value for name, value in pairs}
    spend(len(premises[0]) * len(pairs))
    return map(terms.substitution(values), [terms.specialize(literal, found) for literal in premises[0]])


def consequences(literal: Term) -> list[Clause]:
    """What a formula made with a connective, or the negation of one, says about its parts."""
    holds = literal.op != "not"
    formula = literal if holds else literal.args[0]
    if formula.op == "eq" and formula.args[0].type == BOOL:
        left, right = formula.args[0], formula.args[1] if holds else negate(formula.args[1])
        return [(negate(left), right), (left, negate(right))]
    if formula.op not in ("and", "or", "implies"):
        return [()] if literal is FALSE else []
    spend(len(formula.args))
    parts = (negate(formula.args[0]), formula.args[1]) if formula.op == "implies" else formula.args
    parts = parts if holds else tuple(map(negate, parts))
    return [(part,) for part in parts] if (formula.op == "and") == holds else [parts]


def connective(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """not F, then one of the `consequences` of F."""
    require(given and tuple(given[1:]) in consequences(negate(given[0])), "that is not what the connective means")
    return given


def resolve(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """The clause given. Were it false, each premise in turn would force one literal, until one is left with none."""
    false = set(given)
    for premise in premises:
        remaining = [literal for literal in premise if literal not in false]
        if not remaining:
            return given
        require(len(remaining) == 1, "a premise leaves more than one case open")
        false.add(negate(remaining[0]))
    raise Rejected("the premises reach no contradiction")


def add_up(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """weight, hypothesis, ...: not all of the hypotheses hold, as their weighted sum is a false comparison.

    A hypothesis is a comparison, or a conjunction of comparisons, which stands for their product. A weight is a
    positive number, or any term where the hypothesis has an equation. The clause also allows for a divisor of 0.
    """
    total, strict, clause = constant(0), False, []
    for weight, hypothesis in _pairs(given):
        require(weight.type == REAL, "a weight is not a number")
        product, relations = normal_form(weight), set()
        for literal in hypothesis.args if hypothesis.op == "and" else [hypothesis]:
            factor = comparison(literal)
            if factor is None:
                raise Rejected("a hypothesis is not a comparison of numbers")
            product = product.times(factor.polynomial)
            relations.add(factor.relation)
            clause.append(negate(literal))
        require("eq" in relations or (weight.op == "num" and weight.data > 0), "an inequality needs a positive weight")
        total, strict = total.plus(product), strict or relations == {"lt"}
    value = total.constant
    require(value is not None and (value < 0 or (strict and value == 0)), "the sum is no contradiction")
    return clause + [make("eq", divisor, ZERO) for divisor in sorted(total.divisors, key=lambda term: term.key)]


def integer(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """t: a polynomial with integer coefficients is an integer if its atoms are."""
    require(len(given) == 1 and given[0].type == REAL, "it takes one number")
    coefficients, divisors = normal_form(given[0])
    atoms = [atom for monomial in coefficients for atom, _ in monomial]
    spend(len(coefficients) + len(atoms))
    require(not divisors and all(atom.op != "div" for atom in atoms), "the term divides")
    require(all(c.denominator == 1 for c in coefficients.values()), "a coefficient is not an integer")
    return [*(negate(make("int", atom)) for atom in atoms), make("int", given[0])]


def enclose(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """comparison, digits: a comparison of closed numbers, or its negation, that this precision confirms."""
    require(len(given) == 2 and given[1].op == "num", "it takes a comparison and a number of digits")
    literal, arithmetic = given[0], Arithmetic(int(given[1].data))
    atom = literal.args[0] if literal.op == "not" else literal
    require(atom.op in ("le", "lt", "eq"), "that is not a comparison")
    require(arithmetic.holds(atom.op, *map(arithmetic.value, atom.args)) == (atom is literal), "it is false")
    return [literal]


def weighted_sum(start: Term, weighted: Iterable[tuple[Term, Term]]) -> Term:
    for weight, term in weighted:
        start = make("add", start, make("mul", weight, term))
    return start


def measure(premises: Sequence[Clause], given: Sequence[Term]) -> Iterable[Term]:
    """D, c, weight, set, ...: if c plus the weighted indicators is always >= 0, so is c plus the weighted masses."""
    require(len(given) >= 2 and given[0].type.name == "distribution", "it takes a distribution and a number first")
    (law, start), *weighted = _pairs(given)
    point = terms.bound(0, law.type.args[0])
    indicators = weighted_sum(
        start, [(w, make("ite", make("app", region, point), ONE, ZERO)) for w, region in weighted]
    )
    masses = weighted_sum(start, [(w, make("mass", law, region)) for w, region in weighted])
    return [negate(make("forall", terms.binder(point.type, make("le", ZERO, indicators)))), make("le", ZERO, masses)]


RULES: dict[str, Rule] = {
    r.__name__: r
    for r in (substitute, connective, resolve, add_up, integer, enclose, enclose_box, increasing, measure, definition)
}


def _instance(name: str, given: Sequence[Term]) -> Iterable[Term]:
    require(name in axioms.SECTIONS or name in axioms.DEFINITIONS, "there is no such rule or axiom")
    axiom = axioms.axiom_at(name, tuple([term.type for term in given]))
    if axiom is None:
        raise Rejected("the terms do not fit the axiom's variables")
    return map(terms.substitution(dict(zip(axiom.variables, given, strict=True))), axiom.clause)


def apply_rule(name: str, premises: Sequence[Clause], given: Sequence[Term]) -> Clause:
    """The clause that a rule gives, or a law with the given terms for its variables. Only `accept` checks a lemma."""
    require(not any(term.reach for term in given), "a term has a bound variable without its binder")
    spend(5 + len(given) + sum(map(len, premises)))
    try:
        clause = tuple(dict.fromkeys(RULES[name](premises, given) if name in RULES else _instance(name, given)))
    except RecursionError as error:
        raise TooLarge("its terms are nested too deeply") from error
    require(all(literal.type == BOOL for literal in clause), "a clause is made of formulas")
    return clause
