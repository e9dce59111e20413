"""Instances of the few laws that the mechanism of proof itself needs, by what they do."""

from pacproof.kernel.terms import Term, negate
from pacproof.logic.facts import Fact, instance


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


def branches(choice: Term) -> list[tuple[Term, Term, Fact]]:
    """For each case of an `if`: its guard, its value, and the proof from that guard that the `if` has the value."""
    test, first, second = choice.args
    cases = (test, first, "ite.then"), (negate(test), second, "ite.else")
    return [(guard, value, instance(name, *choice.args)) for guard, value, name in cases]


def pieces_of(term: Term) -> Fact:
    """The value of an `abs`, a `min` or a `max` in each case. Each has a law of its own name."""
    return instance(term.op, *term.args)


def completeness(supremum: Term, member: Term, bound: Term) -> Fact:
    """A supremum is at least its value at a member, and at most a bound on all its values."""
    return instance("completeness", *supremum.args, member, bound)


def constant_sample(size: Term, point: Term) -> Fact:
    return instance("constant_sample", size, point)
