"""An order in which to choose the variables, with what the constraints say of each in terms of earlier ones.

Counterexamples sit at the ends of ranges, such as the least m that is allowed, and on equations, which blind choices
never meet. So values are chosen relative to these.
"""

from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import NamedTuple

from pacproof.kernel.terms import ONE, Term, make, number
from pacproof.kernel.types import REAL
from pacproof.refute.problems import COMPARISONS, Problem, subterms
from pacproof.refute.vectors import dimensions


class End(NamedTuple):
    term: Term
    strict: bool


@dataclass
class Range:
    integer: bool = False
    lower: list[End] = field(default_factory=list)
    upper: list[End] = field(default_factory=list)
    definition: Term | None = None  # a number's value, or a sample's length
    dimension: Term | None = None  # of the vectors that it is, gives or holds
    thresholds: list[Term] = field(default_factory=list)  # what a distribution's masses are compared with
    needs: dict[Term, None] = field(default_factory=dict)


def irrational_parts(term: Term) -> int:
    roots = [part for part in subterms(term) if part.op == "pow" and part.args[1].op != "var"]
    fractional = [part for part in roots if part.args[1].op != "num" or part.args[1].data.denominator != 1]
    return len(fractional) + sum(part.op in ("exp", "ln", "sqrt") for part in subterms(term))


def _is_random(term: Term) -> bool:
    return any(name.type.name in ("distribution", "sample") for name in term.free)


def _solved(name: Term, side: Term, value: Term) -> Term | None:
    """A value of the name that makes `side` equal to `value`, if the name occurs just once."""
    if side is name:
        return None if name in value.free else value
    places = [place for place, arg in enumerate(side.args) if name in arg.free]
    if len(places) != 1:
        return None
    other = side.args[-1 - places[0]]
    match side.op, places[0]:
        case ("add", _) | ("mul", _) | ("sub", 0) | ("div", 0):
            value = make({"add": "sub", "mul": "div", "sub": "add", "div": "mul"}[side.op], value, other)
        case "sub" | "div", 1:
            value = make(side.op, other, value)
        case "neg" | "exp" | "ln", _:
            value = make({"neg": "neg", "exp": "ln", "ln": "exp"}[side.op], value)
        case "sqrt", _:
            value = make("pow", value, number(2))
        case _:
            return None
    return _solved(name, side.args[places[0]], value)


def _comparison(constraint: Term) -> tuple[Term, Term, bool] | None:
    """The smaller side, the larger one, and whether they must differ."""
    if constraint.op in ("le", "lt"):
        return constraint.args[0], constraint.args[1], constraint.op == "lt"
    if constraint.op == "not" and (inner := constraint.args[0]).op in ("le", "lt"):
        return inner.args[1], inner.args[0], inner.op == "le"
    return None


class _Planner:
    def __init__(self, problem: Problem) -> None:
        self.ranges = {
            name: Range(integer=make("int", name) in problem.constraints if name.type == REAL else False)
            for name in problem.variables
        }

    def _depends(self, name: Term, on: Term) -> bool:
        reached = [name]
        for current in reached:
            reached += [need for need in self.ranges[current].needs if need not in reached]
        return on in reached

    def link(self, name: Term, term: Term) -> bool:
        """Have the name chosen after the variables of the term, unless that makes a cycle."""
        if term.reach or any(self._depends(other, name) for other in term.free):
            return False
        self.ranges[name].needs.update({other: None for other in self.ranges if other in term.free})
        return True

    def define(self, name: Term, value: Term) -> bool:
        if self.ranges[name].definition is None and self.link(name, value):
            self.ranges[name].definition = value
            return True
        return False

    def add_equation(self, equation: Term) -> None:
        sides = [equation.args, equation.args[::-1]]
        for side, value in sides:
            if side.op == "length" and side.args[0].op == "var" and self.define(side.args[0], value):
                return
            if side.op == "mass" and side.args[0].op == "var" and not _is_random(value):
                return  # met by atoms that weigh as much as this threshold
        options = [
            (name, solution)
            for name in reversed(self.ranges)
            for side, value in sides
            if name.type == REAL and (solution := _solved(name, side, value))
        ]
        options.sort(key=lambda o: (irrational_parts(o[1]), self.ranges[o[0]].integer, len(subterms(o[1]))))
        any(self.define(name, solution) for name, solution in options)

    def add_end(self, smaller: Term, larger: Term, strict: bool) -> None:
        for name, end, is_lower in (larger, smaller, True), (smaller, larger, False):
            found = self.ranges.get(name)
            if found and found.definition is None and not _is_random(end) and self.link(name, end):
                # A fraction cannot be chosen on an irrational end.
                excluded = strict or (irrational_parts(end) > 0 and not found.integer)
                (found.lower if is_lower else found.upper).append(End(end, excluded))
                return

    def add_thresholds(self, comparison: Term) -> None:
        for side, other in comparison.args, comparison.args[::-1]:
            for part in subterms(side) if side.op != "mass" else [side]:
                if part.op == "mass" and part.args[0].op == "var" and not _is_random(other) and other is not ONE:
                    thresholds = self.ranges[part.args[0]].thresholds
                    if other not in thresholds and other is not number(0) and self.link(part.args[0], other):
                        thresholds.append(other)


def ranges(problem: Problem) -> dict[Term, Range]:
    """The variables, in the order in which to choose them."""
    planner = _Planner(problem)
    for name, size in dimensions(problem.given).items():
        planner.ranges[name].dimension = size if planner.link(name, size) else None
    equations = [c for c in problem.constraints if c.op == "eq" and c.args[0].type == REAL]
    for equation in sorted(equations, key=lambda c: all(side.op != "length" for side in c.args)):
        planner.add_equation(equation)
    comparisons = [found for constraint in problem.given if (found := _comparison(constraint))]
    # An end such as ln(1/delta)/eps is the hardest to meet by chance, so it is placed first.
    for comparison in sorted(comparisons, key=lambda c: -max(c[0].height, c[1].height)):
        planner.add_end(*comparison)
    for part in subterms(*problem.constraints):
        if part.op in COMPARISONS and part.args[0].type == REAL:
            planner.add_thresholds(part)
    order = TopologicalSorter({name: found.needs for name, found in planner.ranges.items()}).static_order()
    return {name: planner.ranges[name] for name in order}
