"""The order in which the moves are tried on a goal that algebra alone does not settle."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pacproof.search.reals.algebra import by_bernstein, by_constraints, by_factors, by_squares, by_squaring
from pacproof.search.reals.calculus import by_derivatives
from pacproof.search.reals.curves import curves
from pacproof.search.reals.library import Prover, instances
from pacproof.search.reals.logarithms import by_exponentials, by_logarithms
from pacproof.search.reals.regions import Attempt, Goal
from pacproof.search.reals.splitting import by_enclosures, by_halves, by_signs, by_slopes_at_ends, by_turning_points
from pacproof.search.reals.substitutions import by_substitution

_LIBRARY_WORK = 100_000  # with less than this left, reading the library would take too large a share


def analysis(prove_lemma: Prover | None, goal: Goal) -> Iterable[Attempt]:
    poly, atoms = goal.poly, goal.region.atoms
    if not atoms.variables(poly):
        return []
    if factored := by_factors(goal):
        return [factored]
    # These rewritings lose nothing, so no other move is tried beside them.
    is_nested = any(
        atoms[inner].op != "var" and atoms[inner].variables for a in poly.atoms for inner in atoms[a].argument.atoms
    )
    return [*by_logarithms(goal), *([] if is_nested else by_exponentials(goal))] or _moves(prove_lemma, goal)


def _moves(prove_lemma: Prover | None, goal: Goal) -> Iterator[Attempt]:
    region, poly, atoms = goal.region, goal.poly, goal.region.atoms
    yield from by_enclosures(goal, 12)
    if not (atoms.varying(poly, "ln") or atoms.varying(poly, "exp")):
        yield from by_squaring(goal)
        yield from by_squares(goal)
    yield from by_constraints(goal, [known for known in region.known if len(atoms.variables(known)) > 1], fewer=True)
    options = curves(goal)
    derivatives = by_derivatives(goal, options)
    yield from islice(derivatives, 2)
    yield from by_enclosures(goal, 150)
    yield from by_turning_points(goal, options)
    cited = instances(goal, prove_lemma) if prove_lemma and region.allowance.left > _LIBRARY_WORK else []
    yield from by_constraints(goal._replace(deep=False), cited)
    yield from islice(by_constraints(goal, cited, fewer=True), 2)
    yield from islice(derivatives, 2)
    yield from by_logarithms(goal, range(3, 5))
    yield from by_slopes_at_ends(goal, options)
    yield from by_substitution(goal)
    yield from islice(by_constraints(goal, cited), 2)
    yield from by_signs(goal, options)
    yield from derivatives
    yield from by_exponentials(goal)
    yield from by_bernstein(goal)
    yield from by_halves(goal)
