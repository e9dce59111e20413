"""Applies random rules to random terms, and evaluates whatever the kernel derives in random finite models.

Proposals have the shape that each rule expects but pay no heed to its conditions, so many are just barely wrong.
Run longer with `python -m tests.kernel.rule_fuzzer SEED ATTEMPTS`.
"""

import random
import sys
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from pacproof.evaluator.models import Distribution, Model, Sample, Table, is_set
from pacproof.kernel import types
from pacproof.kernel.axioms import SECTIONS, axiom
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import normal_form
from pacproof.kernel.rules import RULES, apply_rule
from pacproof.kernel.signature import SIGNATURE
from pacproof.kernel.terms import ONE, ZERO, abstract, defined, make, negate, number, variable
from pacproof.kernel.types import BOOL, POINT, REAL, VARIABLES
from pacproof.refute.guide import guided

NUMBERS = [Fraction(text) for text in ("0", "0", "1", "1", "2", "3", "-1", "-2", "1/2", "-1/2", "1/3")]
ALGEBRA = ("add", "sub", "mul", "div", "neg", "pow")
ANALYSIS = (*ALGEBRA, "exp", "ln", "sqrt", "abs", "min", "max", "floor")
OPERATORS = SIGNATURE | dict.fromkeys(["and", "or"], (BOOL, BOOL, BOOL))
X, Y = variable("v0", REAL), variable("v1", REAL)


class Unsound(NamedTuple):
    rule: str
    clause: tuple
    model: Model


class Fuzzer:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.facts = [apply_rule("trichotomy", [], [X, Y])]
        self.confirmed = Counter()

    def run(self, attempts):
        """The first derived clause that is false in a model, if there is one."""
        for _ in range(attempts):
            rule = self.rng.choice(list(RULES if self.rng.random() < 0.75 else SECTIONS))
            try:
                clause = apply_rule(rule, *getattr(self, f"_{rule}" if rule in RULES else "_axiom")(rule))
            except Rejected:
                continue
            names = sorted({name for literal in clause for name in literal.free}, key=lambda name: name.key)
            for _ in range(6 if names else 1):
                size = self.rng.randint(1, 3)
                model = Model({name: self.value(name.type, size) for name in names}, size)
                evaluator = guided(model, work=3000)
                outcomes = [evaluator.decide(literal) for literal in map(unfolded, clause)]
                if all(outcome is False for outcome in outcomes):
                    return Unsound(rule, clause, model)
                self.confirmed[rule] += any(outcomes)
            if len(clause) <= 4 and all(literal.height <= 6 for literal in clause):
                self.facts.append(clause)
        return None

    def value(self, type_, size):
        rng = self.rng
        if type_ == BOOL:
            return rng.random() < 0.5
        if not type_.args:
            return rng.choice(NUMBERS) if type_ == REAL else rng.randrange(size)
        if type_.name == "pair":
            return tuple(self.value(part, size) for part in type_.args)
        count = rng.randint(type_.name == "distribution", 3)
        members = [self.value(type_.args[0], size) for _ in range(count)]
        if type_.name == "sample":
            return Sample(tuple(members))
        if type_.name == "distribution":
            weights = {member: rng.randint(1, 3) for member in members}
            return Distribution(tuple((p, Fraction(w, sum(weights.values()))) for p, w in weights.items()))
        if is_set(type_):
            return frozenset(members)
        entries = tuple((member, self.value(type_.args[1], size)) for member in members)
        return Table(type_.args[0], entries, self.value(type_.args[1], size))

    def term(self, type_, depth=2):
        """Any operator of the signature may turn up, so new ones are fuzzed too."""
        rng = self.rng
        if depth and type_.name == "fun" and rng.random() < 0.6:
            return abstract(self.name(type_.args[0]), self.term(type_.args[1], depth))
        if depth and rng.random() < 0.6:
            op = rng.choice([op for op, shape in OPERATORS.items() if types.match(shape[-1], type_, {})])
            *arguments, result = OPERATORS[op]
            types.match(result, type_, found := {})
            return make(op, *(self.term(types.specialize(a, self.spaces() | found), depth - 1) for a in arguments))
        return number(rng.choice(NUMBERS)) if type_ == REAL and rng.random() < 0.4 else self.name(type_)

    def name(self, type_):
        return variable(f"v{self.rng.randrange(3)}", type_)

    def spaces(self):
        return dict.fromkeys(VARIABLES, POINT if self.rng.random() < 0.7 else REAL)

    def real(self, operators, names, depth=2):
        rng = self.rng
        if not depth or rng.random() < 0.2:
            return rng.choice([number(rng.choice(NUMBERS)), *names])
        op = rng.choice(operators)
        return make(op, *(self.real(operators, names, depth - 1) for _ in SIGNATURE[op][1:]))

    def signed(self, formula):
        return formula if self.rng.random() < 0.5 else negate(formula)

    def compared(self, a, b):
        return self.signed(make(self.rng.choice(["le", "lt", "eq"]), *self.rng.sample([a, b], 2)))

    def _axiom(self, name):
        spaces, depth = self.spaces(), self.rng.randrange(3)
        return [], [self.term(types.specialize(v.type, spaces), depth) for v in axiom(name).variables]

    def _substitute(self, _):
        fact = self.rng.choice(self.facts)
        names = sorted({X, *(name for literal in fact for name in literal.free)}, key=lambda name: name.key)
        chosen = self.rng.choices(names, k=self.rng.randint(1, 2))
        spaces = self.spaces()
        return [fact], [term for name in chosen for term in (name, self.term(types.specialize(name.type, spaces)))]

    def _connective(self, _):
        parts = [self.term(BOOL, self.rng.randrange(2)) for _ in range(2)]
        formula = make(self.rng.choice(["and", "or", "implies", "eq"]), *parts)
        kept = self.rng.choice([parts, parts, parts[:1], parts[1:]])
        return [], [self.signed(formula), *map(self.signed, kept)]

    def _resolve(self, _):
        first = self.rng.choice(self.facts)
        opposite = set(map(negate, first))
        premises = [first, self.rng.choice([f for f in self.facts if not opposite.isdisjoint(f)] or self.facts)]
        return premises, [literal for premise in premises for literal in premise if self.rng.random() < 0.7]

    def _add_up(self, _):
        a, b = self.real(ALGEBRA, [X, X, Y]), self.real(ALGEBRA, [X, Y], 1)
        factors = make("and", *(make(self.rng.choice(["le", "lt"]), ZERO, factor) for factor in (a, b)))
        hypotheses = self.rng.choice(
            [
                [self.compared(a, normal_form(a).as_term())],
                [self.compared(make("div", make("mul", a, X), X), a)],
                [self.compared(a, b), self.compared(a, b)],
                [factors, self.compared(ZERO, make("mul", a, b))],
            ]
        )
        weights = [ONE, ONE, ONE, ONE, number(-1), ZERO, X]
        return [], [term for hypothesis in hypotheses for term in (self.rng.choice(weights), hypothesis)]

    def _integer(self, _):
        return [], [self.real(ALGEBRA, [X, Y])]

    def _enclose(self, _):
        # Few digits, since the evaluator shares this arithmetic and would agree at its own precision.
        near = number(Fraction(self.rng.randint(-2, 8), self.rng.choice([1, 10])))
        return [], [self.compared(self.real(ANALYSIS, []), near), number(self.rng.randint(1, 2))]

    def _enclose_box(self, _):
        low, high = map(number, sorted(self.rng.sample(NUMBERS, 2)))
        claim = self.compared(self.real(ANALYSIS, [X, X]), number(self.rng.choice(NUMBERS)))
        return [], [claim, number(2), low, X, high]

    def _increasing(self, _):
        ends = make(self.rng.choice(["le", "lt"]), Y, self.real(ALGEBRA, [X, X], 0))
        return [], [abstract(X, self.real(ALGEBRA if self.rng.random() < 0.7 else ANALYSIS, [X, X, X])), ends]

    def _definition(self, _):
        function = abstract(X, self.real(ALGEBRA, [X, X, Y]))
        return [], [defined("f", 1, function) if self.rng.random() < 0.5 else defined("c", 0, self.real(ALGEBRA, []))]

    def _measure(self, _):
        space = self.spaces()[POINT]
        given = [self.term(types.distribution(space), 1), self.term(REAL, 0)]
        for _ in range(self.rng.randint(1, 3)):
            given += [self.term(REAL, 0), self.term(types.set_of(space), 1)]
        return [], given


if __name__ == "__main__":
    fuzzer = Fuzzer(int(sys.argv[1]))
    found = fuzzer.run(int(sys.argv[2]))
    print(found or f"nothing false in {fuzzer.confirmed.total()} confirmed evaluations")
    sys.exit(bool(found))
