"""What follows from merely meeting a term or a literal."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pacproof.kernel.terms import ONE, ZERO, Term, make
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import atom_of, subterms
from pacproof.search import discrete
from pacproof.search.problem import Branch, TheoryLemma, axiom, either_way
from pacproof.search.theories import schemas
from pacproof.search.theories.equality import equation_offers

_OWN_AXIOM = frozenset(["abs", "min", "max", "floor", "ceil", "sqrt", "length", "card"])


def _has_witness(literal: Term) -> bool:
    return literal.op == "exists" or (literal.op == "not" and literal.args[0].op == "forall")


def _witness(literal: Term) -> TheoryLemma:
    return axiom(literal, f"{atom_of(literal).op}.witness", *atom_of(literal).args)


def witnesses(branch: Branch) -> Iterator[TheoryLemma]:
    """Most quantifiers in an instance never matter, so theirs wait for a branch."""
    for literal in branch.literals:
        if _has_witness(literal) and branch.problem.first_time("witness", literal):
            yield _witness(literal)


def definitions(term: Term, generation: int, depth: int) -> Iterator[TheoryLemma]:
    """These are cheap, and never lead on for ever."""
    about = partial(axiom, term)
    if _has_witness(term):
        yield from [] if generation else [_witness(term)]
    elif atom_of(term).op == "eq":
        yield from equation_offers(term)
        if term.op == "not" and term.args[0].args[0].type == REAL and not depth:
            yield about("trichotomy", *term.args[0].args)
    elif term.op == "ite" and term.args[1:] == (ONE, ZERO):
        yield TheoryLemma(term, schemas.indicator(term.args[0]))
    elif term.op == "ite":
        yield from (about("ite.then", *term.args), about("ite.else", *term.args))
    elif term.op == "choose" and term.args[0].op != "lambda":
        yield about("exists.witness", *term.args)
    elif term.op == "mass":
        yield about("measure.range", *term.args)
        yield from (TheoryLemma(term, either_way(formula)) for formula in fixed_conditions(term.args[1]))
    elif term.op in _OWN_AXIOM:
        yield about(term.op, *term.args)


@lru_cache(maxsize=1 << 10)
def fixed_conditions(term: Term) -> list[Term]:
    """The formulas in a set that do not depend on the point. Its mass is found case by case."""
    if not term.reach and term.op != "lambda":
        return [term] if term.type == BOOL else []
    inner = [part for part in subterms(term) if part.reach]
    return [arg for part in inner for arg in part.args if arg.type == BOOL and not arg.reach]


def theories(branch: Branch, limit: int) -> Iterator[TheoryLemma]:
    """The laws of sums, counting and the like. They bring in more terms of their kind, hence the limit."""
    for trigger in (*branch.terms, *branch.literals):
        term, generation = atom_of(trigger), branch.generation(trigger)
        if term.op in discrete.OPERATORS and generation <= limit and branch.problem.first_time("theory", trigger):
            yield from (TheoryLemma(trigger, lemma_of(fact), generation + 1) for fact in discrete.instances(term))


def memberships(branch: Branch) -> Iterator[TheoryLemma]:
    """What a member says about the size of its sample or class, and about the frequency of a set."""
    first_time = branch.problem.first_time
    frequencies = [mass for mass in branch.having("mass") if mass.args[0].op == "empirical"]
    for literal in branch.literals:
        if literal.op == "drawn":
            sample, point = literal.args
            if make("length", sample) in branch and first_time("length", literal):
                yield axiom(literal, "length.drawn", sample, point)
            for mass in frequencies:
                if mass.args[0].args[0] is sample and first_time(mass, literal):
                    yield axiom(literal, "empirical.drawn", sample, mass.args[1], point)
        elif literal.op == "app" and make("card", literal.args[0]) in branch and first_time("card", literal):
            yield axiom(literal, "card.member", *literal.args)


def inhabitants(branch: Branch) -> Iterator[TheoryLemma]:
    """A member of each sample and class that has one. Each is one more term to instantiate with."""
    for size in branch.having("length", "card"):
        if branch.problem.first_time("inhabitant", size):
            yield axiom(size, f"{size.op}.positive", *size.args)
    for size in [size for size in branch.having("card") if size.args[0].op == "lambda" and not branch.generation(size)]:
        for point in branch.having("choose"):
            fits = point.type == size.args[0].data and point in branch.near and not branch.generation(point)
            if fits and branch.problem.first_time("member", size, point):
                yield axiom(size, "card.member", size.args[0], point)._replace(generation=1)
    for literal in branch.literals:
        if literal.op == "finite" and branch.problem.first_time("inhabitant", literal):
            yield axiom(literal, "card", *literal.args)
    for mass in branch.having("mass"):
        if mass.args[0].op == "empirical" and branch.problem.first_time("count", mass):
            yield axiom(mass, "empirical.count", mass.args[0].args[0], mass.args[1])
