"""Changes of variable, which bring a limit at infinity to 0, remove a root, or merge several variables into one."""

from collections.abc import Iterator
from functools import partial

from pacproof.kernel.terms import ONE, ZERO, Term, make, substitute
from pacproof.logic.facts import substituted
from pacproof.search.reals.calculus import fresh, is_fresh
from pacproof.search.reals.evidence import Proved, Sign, equal, order, using
from pacproof.search.reals.hypotheses import assuming, bounds, decide, defining
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.quotients import Quotient
from pacproof.search.reals.regions import Attempt, Goal, Region

_MAX_CHANGES = 2


def _changed(goal: Goal, x: int, new: Term, old: Term) -> Sign | None:
    """Prove the goal with `old`, a term in the fresh variable, for x. That variable stands for `new`."""
    region, point, name = goal.region, fresh(goal.region), goal.region.atoms[x].term
    equation = make("eq", old, name)
    candidates = [order(strict, *pair) for strict in (True, False) for pair in [(ZERO, point), (point, ZERO)]]
    signs = [literal for literal in candidates if region.show(substitute(literal, {point: new}))][:1]
    if (x, new) not in region.children:
        child = region.child()
        child.level += 1
        child = assuming(child, signs[0]) if signs else child
        region.children[x, new] = defining(child, name, old, partial(Proved, equation))
    if not (proof := decide(goal.literal, region.children[x, new])):
        return None

    def prove() -> Proved:
        lemmas = [region.surely(substitute(literal, {point: new})) for literal in signs]
        lemmas.append(equal(region, substitute(old, {point: new}), name))
        return Proved(goal.literal, (fact := proof().fact) and using(substituted(fact, {point: new}), *lemmas))

    return goal.shown(prove)


def _is_changed(region: Region, name: Term) -> bool:
    return is_fresh(name) and any(name in value.free for value, _ in region.definitions.values())


def _changes(goal: Goal, x: int) -> Iterator[tuple[Term, Term]]:
    region, poly, atoms = goal.region, goal.poly, goal.region.atoms
    name, point = atoms[x].term, fresh(region)
    functions = [atoms[atom] for atom in atoms.functions(poly, x)]
    inner = [atoms[atom] for function in functions for atom in atoms.functions(function.argument.top, x)]
    roots = [atom for atom in dict.fromkeys(functions + inner) if atom.op == "sqrt"]

    def inverse(argument: Quotient, value: Term) -> Term | None:
        """The x at which an argument linear in it has that value."""
        if not atoms.is_linear(argument.top, x) or x in atoms.variables(argument.bottom):
            return None
        rest, rate = argument.top.coefficients(x)
        top = make("sub", make("mul", value, region.term(argument.bottom)), region.term(rest))
        return make("div", top, region.term(rate)) if region.oriented(rate, True) else None

    if len(roots) == 1 and (old := inverse(roots[0].argument, make("mul", point, point))):
        yield roots[0].term, old
    for atom in functions:
        if atom.op == "exp" and len(functions) == 1 and (old := inverse(atom.argument, make("ln", point))):
            yield from [] if x in poly.atoms else [(atom.term, old)]
        if atom.op == "ln" and any(other.op == "exp" for other in functions) and atom.argument.top == Poly.atom(x):
            yield atom.term, make("exp", point)
        if atom.op != "sqrt" and len(atom.variables) > 1 and (old := inverse(atom.argument, point)):
            yield region.term(atom.argument), old
    for y in atoms.variables(poly):
        if y < x and functions and region.oriented(Poly.atom(y), True):
            yield make("div", name, atoms[y].term), make("mul", point, atoms[y].term)
    is_far = len({bound.side for bound in bounds(region, x)}) < 2 and not _is_changed(region, name)
    if functions and is_far and len(atoms.variables(poly)) <= 2 and region.oriented(Poly.atom(x), True):
        yield make("div", ONE, name), make("div", ONE, point)


def _merges(goal: Goal, new: Term) -> bool:
    """Whether the change is of one variable, or leaves a single one inside the functions."""
    return len(new.free) == 1 or any(len(goal.region.atoms[atom].variables) > 1 for atom in goal.poly.atoms)


def by_substitution(goal: Goal) -> Iterator[Attempt]:
    region = goal.region
    if sum(any(map(is_fresh, value.free)) for value, _ in region.definitions.values()) < _MAX_CHANGES:
        for x in region.atoms.variables(goal.poly):
            for new, old in _changes(goal, x):
                if _merges(goal, new):
                    yield partial(_changed, goal, x, new, old)
