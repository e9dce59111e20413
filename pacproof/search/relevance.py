"""Which facts a solver gets for a goal. One that is beside the point costs a nonlinear solver more than time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import Term, negate
from pacproof.logic.shapes import ANALYTIC, atom_of, atoms, leaves
from pacproof.rules.rule import landmarks
from pacproof.search.context import Context, Facts, points

MAX_FACTS = 36
MAX_TERMS = 24
_ELEMENTARY = frozenset([*ANALYTIC, "abs", "min", "max", "floor", "ceil", "int"])


@lru_cache(maxsize=1 << 14)
def _unknowns(formula: Term) -> set[Term]:
    """What arithmetic takes for its unknowns, also inside its functions."""
    found = {leaf for leaf in leaves(formula) if leaf.free}
    inside = [arg for leaf in found if all(a.type == leaf.type for a in leaf.args) for arg in leaf.args]
    return found.union(
        points(formula), *map(_unknowns, inside), *[leaf.args for leaf in found if leaf.op in ("int", "app", "eq")]
    )


def is_ground(formula: Term) -> bool:
    return formula.op != "and" and all(leaf.op not in ("forall", "exists") for leaf in leaves(formula))


def related(goal: Term, facts: Facts) -> Facts:
    """Those with no quantifier that share an unknown with the goal, or with one that does, and so on."""
    pending = {formula: _unknowns(formula) for formula in reversed(facts) if is_ground(formula)}
    reached, found = _unknowns(goal) | goal.free, Facts()
    while near := [f for f, unknowns in pending.items() if not (reached and reached.isdisjoint(unknowns))]:
        for formula in sorted(near, key=lambda f: len(pending[f] - reached)):
            found[formula] = facts[formula]
            reached |= pending.pop(formula)
    return dict(islice(found.items(), MAX_FACTS))


def neighbours(goal: Term, context: Context) -> list[Term]:
    """The terms of the related hypotheses that the goal does not have. Those like its outermost ones come first."""
    own, near = landmarks(goal), related(goal, context.facts)
    kinds = {leaf.op for leaf in opaque(goal)}
    like = {leaf for formula in near for leaf in opaque(formula) if leaf.op in kinds}
    return sorted([term for term in landmarks(*near) if term not in own], key=lambda t: t not in like)[:MAX_TERMS]


@lru_cache(maxsize=1 << 14)
def opaque(term: Term) -> frozenset[Term]:
    """The sums, means and values of functions, of which the analysis knows only what the facts say."""
    inside = [opaque(arg) for leaf in leaves(term) if leaf.op in _ELEMENTARY for arg in leaf.args]
    return frozenset([leaf for leaf in leaves(term) if leaf.args and leaf.op not in _ELEMENTARY]).union(*inside)


def _says_something(formula: Term) -> bool:
    compared = comparison(formula)
    return not compared or compared.polynomial.constant is None or compared.polynomial.constant != 0


def _nonnegative(facts: Iterable[Term]) -> set[Term]:
    bounds = [fact.args for fact in facts if fact.op in ("le", "lt") and fact.args[0].op == "num"]
    return {term for low, term in bounds if low.data >= 0}


def _leanings(formula: Term, nonnegative: set[Term]) -> dict[Term, int | None]:
    """For each opaque term: 1 if it may be made as large as one likes, -1 as small, None if it is not linear."""
    found: dict[Term, int | None] = dict.fromkeys(opaque(formula))
    if not (compared := comparison(formula)):
        return found
    polynomial = compared.polynomial
    curved = {atom for monomial in polynomial.coefficients for atom, n in monomial if n != 1}
    curved.update(*[opaque(atom) for atom in atoms(polynomial) if atom not in found])
    for monomial, coefficient in polynomial.coefficients.items():
        unsigned = {atom for atom, n in monomial if n % 2 and atom not in nonnegative and atom.op != "exp"}
        for atom in [atom for atom, _ in monomial if atom in found and atom not in curved]:
            sign = 0 if compared.relation == "eq" or unsigned - {atom} else 1 if coefficient > 0 else -1
            found[atom] = sign if found[atom] in (None, sign) else 0
    return found


def _binding(goal: Term, facts: Sequence[Term]) -> list[Term] | None:
    """Less the facts that some choice of an opaque term meets. None if such a choice also breaks the goal."""
    nonnegative = _nonnegative(facts)
    rows = {formula: _leanings(formula, nonnegative) for formula in (negate(goal), *facts)}
    while True:
        columns: dict[Term, list[int | None]] = {}
        for formula, row in rows.items():
            for term, sign in row.items() if comparison(atom_of(formula)) else ():
                columns.setdefault(term, []).append(sign)
        idle = {term for term, signs in columns.items() if signs == [0] or {*signs} in ({1}, {-1})}
        if not idle.isdisjoint(rows[negate(goal)]):
            return None
        if not idle:
            return [fact for fact in facts if fact in rows and rows[fact].keys() <= columns.keys()]
        rows = {formula: row for formula, row in rows.items() if idle.isdisjoint(row)}


def about(goal: Term, facts: Iterable[Term]) -> tuple[Term, ...]:
    """Those that speak of no opaque term but the goal's."""
    return tuple([fact for fact in facts if opaque(fact) <= opaque(goal) and _says_something(fact)])


def selections(goal: Term, facts: Sequence[Term]) -> list[tuple[Term, ...]]:
    """For a nonlinear solver: the facts about the goal's own terms, and then all that may bear on them."""
    kept = [_binding(goal, some) for some in (about(goal, facts), list(filter(_says_something, facts)))]
    return list(dict.fromkeys([tuple(some) for some in kept if some is not None]))
