"""Equals for equals. Z3 sees no function, so a lemma is added wherever a model tells equal arguments apart."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import combinations

from pacproof.kernel.terms import Term, abstract, make, negate
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic import laws
from pacproof.logic.facts import Fact
from pacproof.logic.replay import Lemma, combine, lemma_of
from pacproof.logic.shapes import atom_of, eq, fresh_variable, opened
from pacproof.search.problem import Branch, TheoryLemma

# Other plug-ins treat these, by what they mean.
_INTERPRETED = frozenset(["eq", "le", "lt", "ite", "abs", "min", "max", "choose", "lambda", "forall", "exists"])


def equation_lemmas(literal: Term) -> Iterator[TheoryLemma]:
    """Pairs are equal by their parts, and functions by their values."""
    left, right = literal.args
    if left.type.name == "pair":
        name = fresh_variable(left.type)
        for part in ("first", "second"):
            yield TheoryLemma(literal, lemma_of(laws.congruence(abstract(name, make(part, name)), literal)))
    elif left.type.name == "fun":
        yield TheoryLemma(literal, _pointwise(left, right))


def _pointwise(left: Term, right: Term) -> Lemma:
    point, value = opened(left, right)
    agreement = abstract(point, eq(value, make("app", right, point)))
    clause = (negate(eq(left, right)), make("forall", agreement))

    def evidence() -> Fact:
        witness = make("choose", abstract(point, negate(make("app", agreement, point))))
        function = fresh_variable(left.type, witness)
        at_witness = laws.congruence(abstract(function, make("app", function, witness)), eq(left, right))
        return combine(clause, at_witness, laws.at_witness(clause[-1]))

    return Lemma(clause, evidence)


def congruence(old: Term, new: Term) -> Lemma:
    """Two uses of an operator are equal if their arguments are."""
    places = [place for place, arg in enumerate(old.args) if arg is not new.args[place]]
    clause = [*(negate(eq(old.args[place], new.args[place])) for place in places), eq(old, new)]

    def evidence() -> Fact:
        facts = [laws.reflexivity(old)]
        for place in places:
            hole = fresh_variable(old.args[place].type, old, new)
            between = make(old.op, *new.args[:place], hole, *old.args[place + 1 :])
            facts.append(laws.leibniz(abstract(hole, eq(old, between)), eq(old.args[place], new.args[place])))
        return combine(clause, *facts)

    return Lemma(clause, evidence)


def _transitivity(start: Term, path: Sequence[Term], conclusion: Term) -> Fact:
    hole = fresh_variable(start.type, start, *path)
    facts, here = [laws.reflexivity(start)], start
    for equation in path:
        forward = equation.args[0] is here
        reached = eq(start, hole) if forward else negate(eq(start, hole))
        facts.append(laws.leibniz(abstract(hole, reached), equation))
        here = equation.args[forward]
    return combine([*map(negate, path), conclusion], *facts)


class _Classes:
    """Which terms a branch makes equal."""

    def __init__(self, branch: Branch) -> None:
        self._branch = branch
        self._links: defaultdict[Term, list[Term]] = defaultdict(list)
        for literal in branch.literals:
            if literal.op == "eq" and literal.args[0].type.name not in ("real", "pair"):
                for side in literal.args:
                    self._links[side].append(literal)

    def paths(self, start: Term) -> dict[Term, list[Term]]:
        """The equations that lead to each term of the class."""
        found, pending = {start: list[Term]()}, [start]
        for here in pending:
            for equation in self._links.get(here, ()):
                if (other := equation.args[equation.args[0] is here]) not in found:
                    found[other] = [*found[here], equation]
                    pending.append(other)
        return found

    def key(self, term: Term) -> Hashable:
        if term.type == REAL:
            unseen = term.op in ("first", "second") and term not in self._branch
            return term if unseen else self._branch.model.value(term)
        if term.type == BOOL:
            return self._branch.model.truth(term)
        if term.type.name == "pair":
            return self.key(make("first", term)), self.key(make("second", term))
        return min(self.paths(term), key=lambda member: member.key) if term in self._links else term


def _applications(branch: Branch) -> list[Term]:
    terms = [*branch.terms, *map(atom_of, branch.literals)]
    return [term for term in terms if term.args and term.op not in _INTERPRETED]


def congruences(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """At first not of the functions of arithmetic, nor of sets that are written differently."""
    yield from _extensional_congruences(branch) if level else ()
    classes = _Classes(branch)
    for literal in branch.literals:
        if literal.op == "not" and literal.args[0].op == "eq" and literal.args[0].args[0].type.name != "real":
            equation = literal.args[0]
            if (path := classes.paths(equation.args[0]).get(equation.args[1])) is not None:
                evidence = partial(_transitivity, equation.args[0], path, equation)
                yield TheoryLemma(literal, Lemma([*map(negate, path), equation], evidence))
    seen: dict[Hashable, Term] = {}
    for term in _applications(branch):
        if term.op in ("first", "second", "pair"):
            continue
        if level or term.op not in ("pow", "div", "sqrt", "floor", "ceil", "ln", "exp", "int"):
            other = seen.setdefault((term.op, *map(classes.key, term.args)), term)
            if other is not term and other.type == term.type and classes.key(other) != classes.key(term):
                yield from _congruence_lemmas(branch, other, term)


def _congruence_lemmas(branch: Branch, old: Term, new: Term) -> Iterator[TheoryLemma]:
    if all(a.type == b.type for a, b in zip(old.args, new.args, strict=True)):
        trigger = new if new in branch else negate(new)
        yield TheoryLemma(trigger, congruence(old, new), max(branch.generation(old), branch.generation(trigger)))


def _extensional_congruences(branch: Branch) -> Iterator[TheoryLemma]:
    """Sets and functions that are written differently may still be equal. Masses are left to `measure`."""
    classes = _Classes(branch)
    groups: defaultdict[Hashable, list[Term]] = defaultdict(list)
    for term in _applications(branch):
        written = [arg.type.name == "fun" and (place > 0 or term.op != "app") for place, arg in enumerate(term.args)]
        if any(written) and term.op != "mass":
            keys = [arg.type if free else classes.key(arg) for arg, free in zip(term.args, written, strict=True)]
            groups[term.op, *keys].append(term)
    for group in groups.values():
        for old, new in combinations(group, 2):
            near = any(part in branch.near for part in (old, new, *[negate(t) for t in (old, new) if t.type == BOOL]))
            if near and classes.key(old) != classes.key(new):
                yield from _congruence_lemmas(branch, old, new)
