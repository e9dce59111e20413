"""A goal under hypotheses, turned into constraints that a counterexample must meet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

from pacproof.kernel.definedness import conditions
from pacproof.kernel.terms import ZERO, Term, make, negate, variable
from pacproof.kernel.types import REAL, Type
from pacproof.refute.guards import guards

MAX_BRANCHES = 8
COMPARISONS = ("le", "lt", "eq")


@dataclass(frozen=True)
class Problem:
    """Values of the variables that meet `given` and `wanted` refute the goal. Some variables are its witnesses."""

    variables: tuple[Term, ...]
    given: tuple[Term, ...]
    wanted: Term
    domains: frozenset[Term]  # those of `given` that only say that a term is defined

    @property
    def constraints(self) -> tuple[Term, ...]:
        return *self.given, self.wanted

    @property
    def is_decidable(self) -> bool:
        """The evaluator never finds a set infinite or a function unbounded."""
        return not (self.wanted.op == "not" and self.wanted.args[0].op in ("finite", "bounded", "bounded_under"))

    @property
    def allows_equality(self) -> bool:
        """Whether equal sides would refute the goal, so that a single point may be the only counterexample."""
        return self.wanted.op in ("le", "eq") or (self.wanted.op == "not" and self.wanted.args[0].op == "lt")


def subterms(*terms: Term) -> list[Term]:
    """Each once, outermost first."""
    found = list(dict.fromkeys(terms))
    seen = set(found)
    for term in found:
        fresh = [arg for arg in dict.fromkeys(term.args) if arg not in seen]
        seen.update(fresh)
        found += fresh
    return found


def fresh_variable(type_: Type, taken: Iterable[Term], index: bool = False) -> Term:
    words = {name.data for name in taken}
    letters = {"sample": "S", "fun": "gf", "distribution": "P"}.get(type_.name, "xyz" if type_ == REAL else "pq")
    letters = "ijk" if index else letters
    return variable(next(word for i in count() for c in letters if (word := f"{c}{i or ''}") not in words), type_)


def is_index(function: Term, outcome: bool) -> bool:
    """Whether a binder runs over a range of integers."""
    return function.op == "lambda" and (found := guards(function, outcome)).is_integer and bool(found.upper)


def signed_parts(formula: Term) -> tuple[str, list[Term]]:
    """The formula as an "and" or an "or" of parts, with its negation pushed one level in."""
    holds = formula.op != "not"
    inner = formula if holds else formula.args[0]
    if inner.op not in ("and", "or", "implies"):
        return "", []
    parts = [negate(inner.args[0]), inner.args[1]] if inner.op == "implies" else list(inner.args)
    return "and" if (inner.op == "and") == holds else "or", parts if holds else [negate(part) for part in parts]


def _has_samples(type_: Type) -> bool:
    return type_.name == "sample" or (type_.name == "pair" and any(map(_has_samples, type_.args)))


def _witness(type_: Type, names: list[Term], index: bool = False) -> Term:
    """Of several draws, each gets a name of its own."""
    if type_.name == "pair" and _has_samples(type_):
        return make("pair", *(_witness(part, names) for part in type_.args))
    names.append(fresh_variable(type_, names, index))
    return names[-1]


def _skolemised(formula: Term, names: list[Term]) -> list[Term]:
    """What must all hold. A value that must exist gets a name, added to `names`, unless a finite set holds it."""
    connective, parts = signed_parts(formula)
    if connective == "and":
        return [conjunct for part in parts for conjunct in _skolemised(part, names)]
    holds = formula.op != "not"
    inner = formula if holds else formula.args[0]
    if inner.op == ("exists" if holds else "forall") and inner.args[0].op == "lambda":
        function = inner.args[0]
        if not guards(function, holds).holders:
            instance = make("app", function, _witness(function.data, names, is_index(function, holds)))
            return _skolemised(instance if holds else negate(instance), names)
    return [formula]


def _factors(term: Term) -> list[Term]:
    """Terms of which one is 0 when this one is."""
    if term.op == "mul":
        return [factor for arg in term.args for factor in _factors(arg) if factor.free]
    return _factors(term.args[0]) if term.op in ("div", "pow", "sqrt", "abs", "neg") else [term]


def _branches(formula: Term, names: list[Term]) -> Iterator[tuple[list[Term], list[Term]]]:
    """The ways to make a formula true, by splitting its last conjunct, which comes from the goal's conclusion."""
    *others, last = _skolemised(formula, names)
    connective, parts = signed_parts(last)
    if last.op == "eq" and last.args[1] is ZERO and (factors := _factors(last.args[0])):
        yield from (([*others, make("eq", factor, ZERO)], list(names)) for factor in factors)
    elif connective != "or":
        yield [*others, last], names
    for part in parts:
        for wanted, extended in _branches(part, list(names)):
            yield others + wanted, extended


def problems(goal: Term, hypotheses: Sequence[Term], fixed: Sequence[Term] = ()) -> list[Problem]:
    """One problem for each way in which the goal can fail, or a single one if there are many."""
    free = goal.free.union(*(hypothesis.free for hypothesis in hypotheses))
    names = [*fixed, *sorted(free - set(fixed), key=lambda name: (name.data, name.key))]
    defined = [condition.formula for hypothesis in hypotheses for condition in conditions(hypothesis)]
    assumed = [conjunct for formula in hypotheses for conjunct in _skolemised(formula, names)]
    given = assumed + [conjunct for formula in defined for conjunct in _skolemised(formula, names)]
    branches = list(islice(_branches(negate(goal), list(names)), MAX_BRANCHES + 1))
    if len(branches) > MAX_BRANCHES:
        branches = [(_skolemised(negate(goal), names), names)]
    found = []
    for wanted, variables in branches:
        defined = [condition.formula for formula in (goal, wanted[-1]) for condition in conditions(formula)]
        known = [*given, *wanted[:-1], *(part for formula in defined for part in _skolemised(formula, variables))]
        domains = frozenset(known).difference(assumed, wanted)
        found.append(Problem(tuple(variables), tuple(dict.fromkeys(known)), wanted[-1], domains))
    return found
