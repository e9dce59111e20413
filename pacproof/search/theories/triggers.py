"""Facts with triggers: the kernel's laws as triggers.txt lists them, and the lemmas of proofs/order.pac."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from pacproof.kernel.axioms import axiom, read_term
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.signature import read_lists
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, substitute
from pacproof.kernel.types import BOOL
from pacproof.logic.facts import instance
from pacproof.logic.laws import at_witness
from pacproof.logic.replay import Lemma, lemma_of
from pacproof.logic.shapes import ANALYTIC, atom_of, subterms
from pacproof.rules.match import Match
from pacproof.rules.rule import Rule
from pacproof.search.problem import Branch, TheoryLemma, either_way
from pacproof.search.theories.equality import equation_lemmas
from pacproof.search.theories.quantifiers import has_witness
from pacproof.search.theories.summing import indicator


@dataclass(frozen=True, eq=False)
class Triggered:
    start: Match
    triggers: Sequence[Term]
    at: Callable[[Match], Lemma]


def _law(name: str, *sources: object) -> Triggered:
    names = axiom(name).variables
    triggers = [read_term(source, {variable.data: variable for variable in names}) for source in sources]
    return Triggered(
        Match(tuple(names)), triggers, lambda match: lemma_of(instance(name, *map(match.values.__getitem__, names)))
    )


@cache
def _laws(level: str) -> list[Triggered]:
    sections = read_lists(Path(__file__).with_name("triggers.txt").read_text(encoding="utf-8"))
    return [_law(*row) for name, *rows in sections if name == level for row in rows]


@cache
def _order_lemmas() -> list[Triggered]:
    from pacproof.search.reals import formulas, library  # late, as many proofs need none of it

    def at(rule: Rule, match: Match) -> Lemma:
        clause = [substitute(part, match.values) for part in (*map(negate, rule.conditions), rule.conclusion)]
        return Lemma(clause, partial(rule.at, match))

    rules = library.lemmas("order.pac", formulas.from_first_principles)
    return [Triggered(rule.start, rule.triggers, partial(at, rule)) for rule in rules]


@lru_cache(maxsize=1 << 14)
def _match(law: Triggered, *met: Term) -> Match | None:
    """Its first triggers, argument by argument, against terms that have their operators."""
    match, trigger = _match(law, *met[:-1]) if met[1:] else law.start, law.triggers[len(met) - 1]
    pairs = list(zip(trigger.args, met[-1].args, strict=True)) if trigger.args else [(trigger, met[-1])]
    return match and next(match.plainly.all(pairs), None)


def _matches(law: Triggered, branch: Branch, *met: Term) -> Iterator[tuple[Match, tuple[Term, ...]]]:
    """Each with the terms that met the triggers."""
    trigger, *others = law.triggers[len(met) :]
    for term in branch.by_operator.get(trigger.op if trigger.args else "choose", ()):
        if term not in met and (match := _match(law, *met, term)):
            yield from _matches(law, branch, *met, term) if others else [(match, (*met, term))]


def definitions(term: Term, generation: int, depth: int) -> Iterator[TheoryLemma]:
    """What follows from merely meeting a term or a literal. It is cheap, and never leads on for ever."""
    if term.op == "ite" and term.args[1:] == (ONE, ZERO):
        yield TheoryLemma(term, indicator(term.args[0]))
    elif not (depth and term.op == "not" and comparison(term.args[0])):
        for law in _laws("at_once"):
            if law.triggers[0].op == term.op and (match := _match(law, term)):
                yield TheoryLemma(term, law.at(match))
    if has_witness(term) and not generation:
        yield TheoryLemma(term, lemma_of(at_witness(atom_of(term))))
    elif term.op == "choose" and term.args[0].op != "lambda":
        yield TheoryLemma(term, lemma_of(at_witness(make("exists", *term.args))))
    elif term.op == "eq":
        yield from equation_lemmas(term)
    elif term.op == "mass":
        yield from (TheoryLemma(term, either_way(formula)) for formula in fixed_conditions(term.args[1]))


@lru_cache(maxsize=1 << 10)
def fixed_conditions(term: Term) -> list[Term]:
    """The formulas in a set that do not depend on the point. Its mass is found case by case."""
    if not term.reach and term.op != "lambda":
        return [term] if term.type == BOOL else []
    inner = [part for part in subterms(term) if part.reach]
    return [arg for part in inner for arg in part.args if arg.type == BOOL and not arg.reach]


def laws(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    for law in _laws(str(level)):
        for match, met in _matches(law, branch):
            if (level < 2 or not any(map(branch.generation, met))) and branch.problem.first_time(law, *met):
                yield TheoryLemma(met[0], law.at(match), int(level == 2))


def order(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """The instances that the model breaks, and those whose conditions hold and that link a new term to a given one."""
    for law in _order_lemmas() if (level or branch.is_nonlinear) and branch.having(*ANALYTIC) else ():
        for match, met in _matches(law, branch):
            given = sum(not branch.generation(term) for term in met)
            if level or (not branch.near.isdisjoint(met) and given + 1 >= len(met)):
                branch.problem.budget.spend(2)
                lemma = law.at(match)
                if not any(map(branch.model.suggests, lemma.clause[:-1] if 0 < given < len(met) else lemma.clause)):
                    yield TheoryLemma(met[0], lemma, depth=1)
