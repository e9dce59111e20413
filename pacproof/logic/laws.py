"""Instances of the kernel's laws: the few of logic by what they do, and the others by what they conclude."""

from functools import cache

from pacproof.kernel import types
from pacproof.kernel.axioms import SECTIONS, axiom
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term
from pacproof.logic.facts import Fact, instance

Values = dict[Term, Term]


def reflexivity(term: Term) -> Fact:
    return instance("reflexivity", term)


def leibniz(predicate: Term, equation: Term) -> Fact:
    """What holds of the left side holds of the right."""
    return instance("leibniz", predicate, *equation.args)


def congruence(function: Term, equation: Term) -> Fact:
    return instance("congruence", function, *equation.args)


def trichotomy(equation: Term) -> Fact:
    return instance("trichotomy", *equation.args)


def gap(low: Term, high: Term) -> Fact:
    """One integer is at most the other, or past it by 1."""
    return instance("int.gap", low, high)


def at_value(quantified: Term, value: Term) -> Fact:
    """A `forall` implies its body at the value, and that implies an `exists`."""
    return instance(f"{quantified.op}.instance", quantified.args[0], value)


def at_witness(quantified: Term) -> Fact:
    """The converse, at the value that is chosen against a `forall` or for an `exists`."""
    return instance(f"{quantified.op}.witness", quantified.args[0])


def constant_sample(size: Term, point: Term) -> Fact:
    return instance("constant_sample", size, point)


def fits(pattern: Term, term: Term, values: Values) -> bool:
    """Whether the term is the pattern, letter for letter, with values for its variables. It adds to the values."""
    if pattern.op == "var":
        return values.setdefault(pattern, term) is term and types.match(pattern.type, term.type, {})
    if pattern.op != term.op or len(pattern.args) != len(term.args) or not pattern.args:
        return pattern is term
    return all(fits(part, other, values) for part, other in zip(pattern.args, term.args, strict=True))


@cache
def _conclusions() -> list[tuple[str, Term]]:
    """Each conjunct of each law's last formula, unless it would fit any comparison."""
    lasts = [(name, axiom(name).clause[-1]) for name in SECTIONS if SECTIONS[name] == "arithmetic"]
    parts = [(name, part) for name, last in lasts for part in (last.args if last.op == "and" else [last])]
    return [(name, part) for name, part in parts if any(arg.args for arg in part.args)]


def concluding(formula: Term) -> Fact:
    """The instance of a law of arithmetic that ends in the formula, or in a conjunction with it."""
    for name, conclusion in _conclusions():
        if fits(conclusion, formula, values := Values()) and len(values) == len(axiom(name).variables):
            return instance(name, *map(values.__getitem__, axiom(name).variables))
    raise Rejected("no law concludes that")
