"""The inequalities of the library, as rules. One is proved only when evidence needs it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, permutations, takewhile

from pacproof.evidence.shipped import SHIPPED
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import normal_form
from pacproof.kernel.terms import Term, make
from pacproof.language.imports import LIBRARY
from pacproof.language.outline import Document, Mark
from pacproof.language.reading import read_file
from pacproof.logic.deduction import implication
from pacproof.logic.facts import Fact, cited
from pacproof.logic.shapes import leaves
from pacproof.rules.match import Match
from pacproof.rules.rule import Rule, rules_of_lemma
from pacproof.search.reals.evidence import Proved, using
from pacproof.search.reals.logarithms import read
from pacproof.search.reals.polynomials import Poly
from pacproof.search.reals.regions import Goal, Region

Prover = Callable[[Term], Fact | None]

_MAX_SOURCES = 8


def _functions(*terms: Term) -> list[Term]:
    """The inner ones first."""
    outer = [leaf for term in terms for leaf in leaves(term) if leaf.args and leaf.free]
    return [part for leaf in outer for part in (*_functions(*leaf.args), leaf)]


def proof_of(file: str, name: str, statement: Term, prove: Prover) -> Fact:
    if theorem := SHIPPED.theorem(file, name, statement):
        return cited(statement, lambda: theorem)
    if fact := prove(statement):
        return fact
    raise Rejected(f"the lemma {name} is not proved")


def rules_in(document: Document, file: str, prove: Prover) -> Iterator[Rule]:
    """The lemmas that are one inequality, triggered by all of its functions. The others are there to be cited."""
    for outline in document.theorems:
        claim = outline.claim.formula
        triggers = tuple(dict.fromkeys(_functions(*claim.args)))
        if claim.op in ("le", "lt") and {name for term in triggers for name in term.free} == set(outline.fixed):
            statement = implication([*outline.declared, *[given.formula for given in outline.assumptions]], claim)
            proof = partial(proof_of, file, outline.name, statement, prove)
            yield from rules_of_lemma(outline.name, statement, outline.fixed, Mark("forward", 1, triggers), proof)


@cache
def lemmas(files: str, prove: Prover) -> list[Rule]:
    paths = sorted(LIBRARY.glob(files))
    return [rule for path in paths for rule in rules_in(read_file(path), path.relative_to(LIBRARY).as_posix(), prove)]


def _divisors(terms: Iterable[Term]) -> set[Term]:
    return {divisor for term in terms for divisor in normal_form(term).divisors if _functions(divisor)}


def _matches(region: Region, match: Match, triggers: Sequence[Term], sources: Sequence[Term]) -> Iterator[Match]:
    """With distinct values. One that must divide by a function to fit the source is too contrived to help."""
    trigger = next(filter(match.missing, triggers), None)
    if trigger is None:
        yield match
        return
    for source in sources:
        region.allowance.spend(10)
        for found in islice(match.of(trigger, source), 1) if trigger.op == source.op else ():
            values, given = found.values.values(), (*source.args, *match.values.values())
            if len(set(values)) == len(values) and _divisors(values) <= _divisors(given):
                yield from _matches(region, found, triggers, sources)


def _instance(region: Region, rule: Rule, match: Match) -> Poly | None:
    """What the lemma says at those values, which the region then knows."""
    region.allowance.spend(200)
    claim = match.instance(rule.conclusion)
    proofs = list(takewhile(bool, map(region.show, map(match.instance, rule.conditions))))
    if len(proofs) < len(rule.conditions):
        return None
    poly, found = read(
        region, claim, lambda: Proved(claim, using(rule.at(match), *[proof() for proof in proofs if proof]))
    )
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
    sources = [*dict.fromkeys(part for leaf in sources[:_MAX_SOURCES] for part in [leaf, *_functions(*leaf.args)])]
    logs = [(region.atoms[a].term.args[0], goal.poly.partial(a)) for a in region.atoms.varying(goal.poly, "ln")]
    sources += [make("ln", make("div", a, b)) for (a, u), (b, v) in permutations(logs, 2) if _are_opposed(u, v)]
    for rule in lemmas("lemmas/*.pac", prove) if sources else ():
        for match in _matches(region, rule.start, rule.triggers, sources):
            key = rule, *match.values.values()
            if key not in region.cited:
                region.cited[key] = region.allowance.attempt(20_000, partial(_instance, region, rule, match))
            if (poly := region.cited[key]) and wanted.intersection(poly.atoms) and is_inside(poly.atoms):
                found.append(poly)
    return list(dict.fromkeys(found))
