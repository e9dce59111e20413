"""Proves the small goals of a derivation, by the cheapest means that will do."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import permutations, product

from pacproof.bounds.closed import Calculator
from pacproof.bounds.inequalities import bound_on
from pacproof.bounds.lemmas import sign_lemmas
from pacproof.bounds.linear import follows
from pacproof.bounds.points import value_at
from pacproof.bounds.samples import Samples
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.definedness import conditions
from pacproof.kernel.derivations import Theorem, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import normal_form
from pacproof.kernel.terms import FALSE, ONE, ZERO, Term, make, negate, number, variable
from pacproof.kernel.types import REAL
from pacproof.logic import laws
from pacproof.logic.deduction import assumed, conjoin, cut, discharge, granted, implication
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, derive, instance, steps_of, substituted
from pacproof.logic.shapes import conjuncts, eq, is_arithmetic, is_linear, le, leaves, lt, replaced, subterms
from pacproof.search.effort import Budget, Effort
from pacproof.search.reals import by_algebra, strengthen

_ROUNDING = ("int", "floor", "ceil")
MAX_WORK = 4 * Effort.FULL  # of the searches for one derivation; past it, only algebra is left


def _is_equation(formula: Term) -> bool:
    return formula.op == "eq" and formula.args[0].type == REAL


def _is_plain(formula: Term) -> bool:
    return formula.op in ("le", "lt", "eq", "int") and is_linear(formula)


class Prover:
    """A proof takes for granted some of the formulas that are given, none of which is a conjunction."""

    def __init__(self, unknown: Term, samples: Samples) -> None:
        self.unknown, self.samples = unknown, samples
        self._proofs: dict[Term, list[Fact]] = {}
        self._failures: dict[tuple[Term, frozenset[Term]], Effort] = {}
        self._lost: set[Term] = set()
        self._work = 0
        self._calculator = Calculator(30, 300)

    def remember(self, goal: Term, proof: Fact) -> None:
        self._proofs.setdefault(goal, []).append(proof)

    def show(self, goal: Term, given: Sequence[Term], effort: Effort = Effort.QUICK) -> Fact | None:
        if goal in given:
            return assumed(goal)
        if proved := self._proved([goal], given):
            return proved[goal]
        known = frozenset(given)
        if self._failures.get((goal, known), 0) >= effort:
            return None
        if (
            goal.op == "lt"
            and self._failures.get((le(*goal.args), known), 0) >= effort
            and le(*goal.args) in self._lost
        ):
            return None
        self._failures[goal, known] = effort  # also stops a goal that leads back to itself
        if self.unknown not in goal.free and goal is not FALSE:
            given = [formula for formula in given if self.unknown not in formula.free or _is_plain(formula)]
        found = next(filter(None, self._attempts(goal, given, effort)), None)
        if found:
            self.remember(goal, found)
            del self._failures[goal, known]
        else:
            self._lost.add(goal)
        return found

    def each(self, goals: Iterable[Term], given: Sequence[Term], effort: Effort) -> dict[Term, Fact] | None:
        proofs, wanted = {}, [goal for goal in goals if goal not in given]
        if not all(self._is_likely(goal, given) for goal in wanted):
            return None
        for goal in wanted:
            if not (proof := self.show(goal, given, effort)):
                return None
            proofs[goal] = proof
        return proofs

    def through(self, goal: Term, steps: Sequence[Term], given: Sequence[Term], effort: Effort) -> Fact | None:
        """By linear reasoning from the steps, of which only those that are needed get a proof."""
        steps = [step for step in steps if self._is_likely(step, given)]
        while proof := follows(goal, [*given, *steps]):
            needed = [step for step in granted(proof, goal) if step not in given]
            if (proofs := self.each(needed, given, effort)) is not None:
                return cut(proof, proofs)
            steps.remove(next(step for step in needed if not self.show(step, given, effort)))
        return None

    def theorem(self, given: Sequence[Term], claim: Term) -> Theorem | None:
        """The kernel's theorem that these formulas, read in order, give the claim."""
        statement = implication(given, claim)
        parts = [*(formula for formula, _ in conditions(statement)), statement]
        proofs = self.each(parts, [], Effort.NORMAL)
        return None if proofs is None else accept(statement, steps_of(conjoin(parts, proofs)), proof_of_lemma)

    def _is_likely(self, goal: Term, given: Sequence[Term]) -> bool:
        if goal.op == "implies" or _is_equation(goal):
            return True
        if self.unknown not in goal.free and goal is not FALSE:
            given = [formula for formula in given if self.unknown not in formula.free or _is_plain(formula)]
        return self.samples.allow(goal, given)

    def _attempts(self, goal: Term, given: Sequence[Term], effort: Effort) -> Iterator[Fact | None]:
        if goal.op == "implies":
            yield self._implication(goal, given, effort)
            return
        if not goal.free and goal is not FALSE and goal is not negate(FALSE):
            with suppress(Rejected):
                if goal.op == "not" and goal.args[0].op == "int":
                    yield self._not_whole(goal.args[0].args[0])
                elif self._calculator.holds(goal):
                    yield self._calculator.settle(goal)
                return
        if _is_equation(goal):
            yield from self._equation(goal, given, effort)
        else:
            if not self._is_likely(goal, given):
                return
            yield follows(goal, given)
            yield from self._by_form(goal, given, effort)
            if effort is Effort.QUICK and (goal.op in ("and", "or") or self._is_about_ends(goal, given)):
                return
            yield from self._by_analysis(goal, given, effort)
        is_for_a_solver = effort is not Effort.QUICK or any(part.op in _ROUNDING for part in subterms(goal))
        if is_for_a_solver and self._work <= MAX_WORK:
            from pacproof.search.prover import prove  # late, as most derivations need no solver

            yield prove(goal, given, effort=effort)
            self._work += effort

    def _not_whole(self, term: Term) -> Fact | None:
        """Of a number that lies between two integers."""
        fact = laws.gap(term, number(math.floor(value_at(term, {}) or 0)))
        others = [negate(literal) for literal in fact.clause if literal is not negate(make("int", term))]
        proofs = self.each(others, [], Effort.QUICK)
        return None if proofs is None else cut(fact, proofs)

    def _is_about_ends(self, goal: Term, given: Sequence[Term]) -> bool:
        formulas = [formula for formula in (goal, *given) if self.unknown in formula.free]
        return self.unknown in goal.free and all(bound_on(self.unknown, formula) for formula in formulas)

    def _implication(self, goal: Term, given: Sequence[Term], effort: Effort) -> Fact | None:
        premise, result = goal.args
        added = [part for part in conjuncts(premise) if part not in given]
        if not (proof := self.show(result, [*given, *added], effort)):
            return None
        used = [part for part in granted(proof, result) if part in added and part is not premise]
        parts = {part: fact for part in used if (fact := follows(part, [premise], arithmetic=False))}
        proof = cut(proof, parts)
        if result is premise or negate(premise) is result:
            return follows(goal, [], arithmetic=False)
        return discharge([premise], result, proof)

    def _by_form(self, goal: Term, given: Sequence[Term], effort: Effort) -> Iterator[Fact | None]:
        if goal.op == "and":
            proofs = self.each(goal.args, given, effort)
            yield None if proofs is None else conjoin(goal.args, proofs)
        elif goal.op == "or":
            for part in goal.args:
                if proof := self.show(part, given):
                    yield cut(derive("connective", (), (goal, negate(part))), {part: proof})
            fixed = [part for case in goal.args for part in conjuncts(case) if self.unknown not in part.free]
            yield self.through(goal, fixed, given, Effort.QUICK)
        elif goal.op == "not" and _is_equation(goal.args[0]):
            a, b = goal.args[0].args
            yield self.through(goal, [lt(b, a), lt(a, b)], given, effort)
        elif goal.op in ("le", "lt") and goal.args[0] is ZERO:
            term, strict = goal.args[1], goal.op == "lt"
            for lemma in sign_lemmas(term, strict):
                if (proofs := self.each(lemma.conditions, given, Effort.QUICK)) is not None:
                    yield lemma.proof(proofs)
            if not strict and term.op in ("pow", "exp", "max", "ceil", "floor"):
                yield self.through(goal, [lt(ZERO, term)], given, Effort.QUICK)
        if goal is FALSE or bound_on(self.unknown, goal):
            yield self.by_ends(goal, given, effort)

    def by_ends(self, goal: Term, given: Sequence[Term], effort: Effort = Effort.QUICK) -> Fact | None:
        """By comparing the ends of the bounds on the unknown, in the goal and in what is given."""
        parts = [part for formula in (goal, *given) for part in subterms(formula)]
        ends = dict.fromkeys(bound.end for part in parts if (bound := bound_on(self.unknown, part)))
        pairs = [(a, b) for a, b in permutations(ends, 2) if a.op != "num" or b.op != "num"]
        weak, strict = [le(a, b) for a, b in pairs], [lt(a, b) for a, b in pairs]
        return self.through(goal, weak, given, effort) or self.through(goal, [*weak, *strict], given, effort)

    def _by_analysis(self, goal: Term, given: Sequence[Term], effort: Effort) -> Iterator[Fact | None]:
        """With as few of the harder hypotheses as the samples allow, since each makes the search dearer."""
        few = [formula for formula in given if _is_plain(formula)]
        others = [f for f in given if f not in few and not (goal.free and f.free.isdisjoint(goal.free))]
        others.sort(key=lambda formula: (not bound_on(self.unknown, formula), formula.height))
        while others and not self.samples.allow(goal, few):
            few.append(others.pop(0))
        signs = self._domain([goal, *few], given)
        for hypotheses in [few, [*few, *others]][: 1 + bool(others)]:
            known = [*hypotheses, *signs]
            proof = self._searched(goal, known, effort)
            yield proof and cut(proof, signs)

    def _searched(self, goal: Term, given: Sequence[Term], effort: Effort) -> Fact | None:
        if (proof := by_algebra(goal, given)) or self._work > MAX_WORK:
            return proof
        proof = strengthen(goal, given, budget := Budget(effort))
        self._work += effort - budget.left
        return proof

    def _domain(self, formulas: Iterable[Term], given: Sequence[Term]) -> dict[Term, Fact]:
        """The signs that are already proved of the divisors, and of what stands under roots and logarithms."""
        signs = []
        for needed, _ in (condition for formula in formulas for condition in conditions(formula)):
            is_divisor = needed.op == "not" and _is_equation(needed.args[0])
            signs += [lt(*needed.args[0].args[::way]) for way in (1, -1)] if is_divisor else [needed]
        return self._proved(
            [sign for sign in signs if sign.free and sign.op in ("le", "lt") and not _is_plain(sign)], given
        )

    def _proved(self, goals: Iterable[Term], given: Sequence[Term]) -> dict[Term, Fact]:
        """Those that have a proof already, from what is given."""
        known = frozenset(given)
        proofs = [(goal, proof) for goal in goals if goal not in known for proof in self._proofs.get(goal, ())[::-1]]
        return {goal: proof for goal, proof in proofs if known.issuperset(granted(proof, goal))}

    def _equation(self, goal: Term, given: Sequence[Term], effort: Effort) -> Iterator[Fact | None]:
        """First with a name for each function that the sides share, which need not be looked into."""
        left, right = goal.args
        if left is right:
            yield laws.reflexivity(left)
        if not (difference := normal_form(make("sub", left, right))).coefficients:
            nonzero = [negate(eq(divisor, ZERO)) for divisor in sorted(difference.divisors, key=lambda t: t.key)]
            if (proofs := self.each(nonzero, given, effort)) is not None:
                halves = {negate(half): instance("add_up", ONE, half) for half in (lt(left, right), lt(right, left))}
                yield cut(cut(laws.trichotomy(goal), halves), proofs)
        yield follows(goal, given)
        if step := self._twins(left, right, given, effort):
            same = unchanged(goal).then(step)
            yield (proof := self.show(same.right, given, effort)) and same.backward(proof)
        on_right = set(subterms(right))
        shared = [part for part in subterms(left) if part in on_right and part.args and not is_arithmetic(part)]
        plain = [formula for formula in given if _is_plain(formula)]
        signs = self._domain([goal], given)
        harder = [f for f in given if f.op in ("le", "lt") and f not in plain and any(a is ZERO for a in f.args)]
        for hidden in dict.fromkeys([tuple(shared), tuple(part for part in shared if part.op != "sqrt"), ()]):
            signs |= self._proved([lt(*pair) for part in hidden for pair in [(ZERO, part), (part, ZERO)]], given)
            names = {term: variable(f"'{place}", REAL) for place, term in enumerate(hidden)}
            target, *premises = (_named(formula, names) for formula in [goal, *plain, *signs, *harder])
            premises = [formula for formula in premises if _is_plain(formula) or formula.free <= target.free]
            proof = self._searched(target, premises, effort)
            yield proof and cut(substituted(proof, {name: term for term, name in names.items()}), signs)
        yield self._searched(goal, given, effort)

    def _twins(self, left: Term, right: Term, given: Sequence[Term], effort: Effort) -> Equation | None:
        """A function on each side, whose arguments are equal though written differently."""
        for a, b in product(leaves(left), leaves(right)):
            if a.op == b.op and a.args and a not in leaves(right) and b not in leaves(left):
                pairs = [(place, x, y) for place, (x, y) in enumerate(zip(a.args, b.args, strict=True)) if x is not y]
                if all(self.samples.agree(x, y, given) for _, x, y in pairs):
                    found = unchanged(a)
                    for place, x, y in pairs:
                        if proof := self.show(eq(x, y), given, effort):
                            found = found.at(place, Equation(x, y, proof))
                    if found.right is b and a not in subterms(b):
                        return found
        return None


def _named(formula: Term, names: Mapping[Term, Term]) -> Term:
    for term in sorted(names, key=lambda term: -term.height):
        formula = replaced(formula, term, names[term])
    return formula
