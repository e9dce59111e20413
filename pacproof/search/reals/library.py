"""The well-known inequalities of proofs/lemmas, matched against a goal. One is proved only when evidence needs it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import permutations
from typing import NamedTuple

from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.facts import Fact, substituted
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import Proof, Proved, leaves, using
from pacproof.search.reals.logarithms import read
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.quotients import ratio
from pacproof.search.reals.regions import Goal, Region

Values = dict[Term, Term]
Prover = Callable[[Term, Sequence[Term]], Fact | None]

_MAX_SOURCES = 8


class Lemma(NamedTuple):
    name: str
    claim: Term
    conditions: tuple[Term, ...]
    patterns: tuple[Term, ...]  # the functions in the claim, the inner ones first


def _functions(term: Term) -> Iterator[Term]:
    for leaf in (leaf for arg in term.args for leaf in leaves(arg) if leaf.args and leaf.free):
        yield from _functions(leaf)
        yield leaf


@cache
def lemmas() -> list[Lemma]:
    """Those that are one inequality with functions in it. The others are there to be cited by name."""
    from pacproof.language.imports import LIBRARY
    from pacproof.language.reading import read_file

    found = []
    for outline in (o for path in sorted((LIBRARY / "lemmas").glob("*.pac")) for o in read_file(path).theorems):
        names = {name: variable(f"'?{name.data}", REAL) for name in outline.fixed}
        if outline.claim.formula.op in ("le", "lt") and not outline.declared:
            claim, *given = (substitute(part.formula, names) for part in (outline.claim, *outline.assumptions))
            conditions = tuple(
                part for formula in given for part in (formula.args if formula.op == "and" else [formula])
            )
            patterns = tuple(dict.fromkeys(_functions(claim)))
            if frozenset().union(*(pattern.free for pattern in patterns)) == set(names.values()):
                found.append(Lemma(outline.name, claim, conditions, patterns))
    return found


def _fitted(region: Region, pattern: Term, target: Term, values: Values) -> Values | None:
    """Values that make the two equal: by solving for a single unknown, or else by their shapes."""
    unknown = [name for name in pattern.free if name not in values]
    if not unknown:
        return values
    if pattern.op == "var":
        return values | {pattern: target}
    if len(unknown) == 1:
        with suppress(Undetermined, Rejected):
            gap = (region.value(substitute(pattern, values)) - region.value(target)).top
            if region.atoms.is_linear(gap, number := region.atoms.number(unknown[0])):
                rest, rate = gap.coefficients(number)
                return values | {unknown[0]: region.term(ratio(-rest, rate))}
    return _alike(region, pattern, target, values)


def _alike(region: Region, pattern: Term, target: Term, values: Values) -> Values | None:
    if pattern.op != target.op:
        return None
    for part, other in zip(pattern.args, target.args, strict=True):
        if (fitted := _fitted(region, part, other, values)) is None:
            return None
        values = fitted
    return values


def _matches(region: Region, patterns: Sequence[Term], sources: Sequence[Term], values: Values) -> Iterator[Values]:
    if not (patterns := [pattern for pattern in patterns if not pattern.free <= values.keys()]):
        yield values
    for source in sources if patterns else ():
        region.allowance.spend(10)
        fitted = _alike(region, patterns[0], source, values)
        if fitted and len(set(fitted.values())) == len(fitted):
            yield from _matches(region, patterns[1:], sources, fitted)


@cache
def _proof(lemma: Lemma, prove: Prover) -> Fact:
    if fact := prove(lemma.claim, lemma.conditions):
        return fact
    raise Rejected(f"the lemma {lemma.name} is not proved")


def _cited(lemma: Lemma, prove: Prover, values: Values, conditions: Sequence[Proof]) -> Proved:
    fact = using(substituted(_proof(lemma, prove), values), *(condition() for condition in conditions))
    return Proved(substitute(lemma.claim, values), fact)


def _instance(region: Region, lemma: Lemma, prove: Prover, values: Values) -> Poly | None:
    """What the lemma says at those values, which the region then knows."""
    region.allowance.spend(200)
    conditions = []
    for condition in lemma.conditions:
        if not (proof := region.show(substitute(condition, values))):
            return None
        conditions.append(proof)
    poly, found = read(region, substitute(lemma.claim, values), partial(_cited, lemma, prove, values, conditions))
    region.proved.setdefault(poly, found)
    return poly


def _are_opposed(weight: Poly, other: Poly) -> bool:
    """Whether two logarithms with these weights make, in part at least, the logarithm of a quotient."""
    return any(other.terms.get(monomial) == -coefficient for monomial, coefficient in weight.terms.items())


def instances(goal: Goal, prove: Prover) -> list[Poly]:
    """Those that bring in no function that the goal has not. Functions are matched as they were first written."""
    region, own, found = goal.region, set(goal.poly.atoms), []

    def is_inside(atoms: Sequence[int]) -> bool:
        return all(atom in own or region.atoms[atom].op == "var" or not region.atoms[atom].variables for atom in atoms)

    wanted = {atom for atom in own if region.atoms[atom].op != "var" and region.atoms[atom].variables}
    sources = [leaf for leaf, law in region.laws.items() if wanted.intersection(law.value.atoms)]
    sources = [*dict.fromkeys(part for leaf in sources[:_MAX_SOURCES] for part in [leaf, *_functions(leaf)])]
    logs = [(region.atoms[a].term.args[0], goal.poly.partial(a)) for a in region.atoms.varying(goal.poly, "ln")]
    sources += [make("ln", make("div", a, b)) for (a, u), (b, v) in permutations(logs, 2) if _are_opposed(u, v)]
    for lemma in lemmas() if sources else ():
        for values in _matches(region, lemma.patterns, sources, {}):
            key = lemma.name, *values.values()
            if key not in region.cited:
                region.cited[key] = region.allowance.attempt(20_000, partial(_instance, region, lemma, prove, values))
            if (poly := region.cited[key]) and wanted.intersection(poly.atoms) and is_inside(poly.atoms):
                found.append(poly)
    return list(dict.fromkeys(found))
