"""The well-known inequalities of proofs/lemmas, matched against a goal. One is proved only when evidence needs it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import permutations
from typing import NamedTuple

from pacproof.evidence.shipped import SHIPPED
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, make, negate, substitute, variable
from pacproof.kernel.types import REAL
from pacproof.logic.deduction import implication
from pacproof.logic.facts import Fact, cited, substituted
from pacproof.logic.replay import entail
from pacproof.logic.shapes import conjuncts
from pacproof.search.reals.allowance import Undetermined
from pacproof.search.reals.evidence import Proof, Proved, leaves, using
from pacproof.search.reals.logarithms import read
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.quotients import ratio
from pacproof.search.reals.regions import Goal, Region

Values = dict[Term, Term]
Prover = Callable[[Term, Sequence[Term]], Fact | None]

_MAX_SOURCES = 8


class Inequality(NamedTuple):
    name: str
    claim: Term
    conditions: tuple[Term, ...]
    patterns: tuple[Term, ...]  # the functions in the claim, the inner ones first
    shipped: Callable[[], Fact | None] = lambda: None


def _functions(term: Term) -> Iterator[Term]:
    for leaf in (leaf for arg in term.args for leaf in leaves(arg) if leaf.args and leaf.free):
        yield from _functions(leaf)
        yield leaf


@cache
def lemmas(files: str = "lemmas/*.pac") -> list[Inequality]:
    """Those that are one inequality with functions in it. The others are there to be cited by name."""
    from pacproof.language.imports import LIBRARY
    from pacproof.language.reading import read_file

    found = []
    for path, outline in ((p, o) for p in sorted(LIBRARY.glob(files)) for o in read_file(p).theorems):
        names = {name: variable(f"'?{name.data}", REAL) for name in outline.fixed}
        if outline.claim.formula.op in ("le", "lt") and not outline.declared:
            statement = implication([part.formula for part in outline.assumptions], outline.claim.formula)
            claim, *given = (substitute(part.formula, names) for part in (outline.claim, *outline.assumptions))
            patterns = tuple(dict.fromkeys(_functions(claim)))
            if frozenset().union(*(pattern.free for pattern in patterns)) == set(names.values()):
                shipped = partial(_shipped, path.relative_to(LIBRARY).as_posix(), outline.name, statement, names)
                conditions = tuple([part for formula in given for part in conjuncts(formula)])
                found.append(Inequality(outline.name, claim, conditions, patterns, shipped))
    return found


def _shipped(file: str, name: str, statement: Term, names: Values) -> Fact | None:
    theorem = SHIPPED.theorem(file, name, statement)
    return substituted(cited(statement, lambda: theorem), names) if theorem else None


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
def proof_of(lemma: Inequality, prove: Prover) -> Fact:
    clause, shipped = [*map(negate, lemma.conditions), lemma.claim], lemma.shipped()
    if fact := (shipped and entail(clause, [shipped])) or prove(lemma.claim, lemma.conditions):
        return fact
    raise Rejected(f"the lemma {lemma.name} is not proved")


def _cited(lemma: Inequality, prove: Prover, values: Values, conditions: Sequence[Proof]) -> Proved:
    fact = using(substituted(proof_of(lemma, prove), values), *(condition() for condition in conditions))
    return Proved(substitute(lemma.claim, values), fact)


def _instance(region: Region, lemma: Inequality, prove: Prover, values: Values) -> Poly | None:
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
    sources = [leaf for leaf, form in region.forms.items() if wanted.intersection(form.value.atoms)]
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
