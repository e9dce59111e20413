"""Reads off an event which instances of miss, hoeffding, finite_union and quantile could bound it."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, product, starmap

from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import ONE, TRUE, ZERO, Term, abstract, conjunction, make, negate, number, variable
from pacproof.kernel.types import BOOL, REAL, VARIABLES, set_of
from pacproof.logic.facts import instance
from pacproof.logic.replay import lemma_of
from pacproof.logic.shapes import (
    alone,
    atom_of,
    conjuncts,
    contracted,
    function_of,
    mentions,
    opened,
    replaced,
    solved_for,
    subterms,
)
from pacproof.rules.match import Match
from pacproof.search.problem import Branch, TheoryLemma, axiom
from pacproof.search.theories.quantifiers import instantiate, universals


def _closed(formula: Term, name: Term) -> list[Term]:
    """The parts of a formula that depend on the variable and on no bound one."""
    return [part for part in subterms(formula) if not part.reach and name in part.free]


def _events(branch: Branch, wide: bool) -> Iterator[tuple[Term, Term, list[Term]]]:
    """Masses, each with a variable for its point and the parts of its event. `wide` adds those of what always holds."""
    for mass in branch.having("mass"):
        if (wide or mass in branch.near) and not (wide and branch.generation(mass) > 1):
            facts = [atom_of(u).args[0] for u in universals(branch) if atom_of(u).args[0].type == mass.args[1].type]
            name, event = opened(mass.args[1], mass, *facts)
            formulas = [event, *[make("app", fact, name) for fact in facts if wide and mass in branch.near]]
            yield mass, name, [part for formula in formulas for part in _closed(formula, name)]


def _existence(formula: Term, *avoided: Term) -> tuple[Term, list[Term]]:
    """A quantifier's variable, and what a witness for it or against it satisfies."""
    name, body = opened(formula.args[0], *avoided)
    return name, conjuncts(body if formula.op == "exists" else negate(body))


def _regions(sample: Term, parts: Iterable[Term]) -> Iterator[Term]:
    """The fixed sets of which the parts ask whether the sample meets them."""
    for part in parts:
        if part.op in ("exists", "forall") and part.args[0].type.args[0] == sample.type.args[0]:
            point, demands = _existence(part, sample)
            drawn, body = make("drawn", sample, point), make("app", part.args[0], point)
            as_written = part.op == "exists" and body.op == "and" and body.args[0] is drawn
            rest = body.args[1:] if as_written else [d for d in demands if sample not in d.free]
            if drawn in demands and sample not in conjunction(rest).free:
                yield function_of(point, conjunction(rest))
            elif sample not in (if_drawn := replaced(conjunction(demands), drawn, TRUE)).free:
                yield function_of(point, if_drawn)
        elif _is_frequency(part, sample):
            yield part.args[1]


def _is_frequency(term: Term, sample: Term) -> bool:
    return term.op == "mass" and term.args[0] is make("empirical", sample) and sample not in term.args[1].free


def _values(branch: Branch, pattern: Term, unknown: Term) -> Iterator[Term]:
    """Those of the unknown with which the goal has the pattern."""
    start = Match((unknown,), types=dict(zip(VARIABLES, VARIABLES, strict=True)))
    for term in branch.having(pattern.op):
        if term in branch.near and not branch.generation(term):
            yield from (match.values[unknown] for match in islice(start.of(pattern, term), 1))


def _misses(branch: Branch, wide: bool) -> Iterator[TheoryLemma]:
    for mass, sample, parts in _events(branch, wide):
        if (law := mass.args[0]).op == "draws":
            compared = [side for part in parts if part.type == BOOL and ZERO in part.args for side in part.args]
            asked = _regions(sample, [part for part in parts if wide or part.op != "mass" or part in compared])
            any_set = variable("#set", set_of(sample.type.args[0]))
            chance = make("pow", make("sub", ONE, make("mass", law.args[0], any_set)), law.args[1])
            for region in (*asked, *(_values(branch, chance, any_set) if mass in branch.near else ())):
                if branch.problem.first_time("miss", mass, region):
                    yield axiom(mass, "miss", *law.args, region)._replace(generation=2)


def _deviations(law: Term, sample: Term, formula: Term) -> Iterator[tuple[str, Term, Term]]:
    """The tails, each with its set and its t, in which a comparison about one frequency may put the sample."""
    found = comparison(formula)
    varying = mentions(found.polynomial, sample) if found else []
    if found and len(varying) == 1 and len(varying[0]) == 1 and varying[0][0][1] == 1:
        atom, edge = varying[0][0][0], solved_for(found.polynomial, varying[0])
        if _is_frequency(atom, sample):
            excess = edge.plus(normal_form(make("mass", law, atom.args[1])), -1)
            yield "above", atom.args[1], excess.as_term()
            yield "below", atom.args[1], excess.times(constant(-1)).as_term()
            return
        for part in _closed(atom, sample):
            if _is_frequency(part, sample):
                yield from ((side, part.args[1], edge.as_term()) for side in ("above", "below"))


def _tails(branch: Branch, wide: bool) -> Iterator[TheoryLemma]:
    for mass, sample, parts in _events(branch, wide):
        if (law := mass.args[0]).op == "draws" and branch.generation(mass) < 2:
            found = [tail for part in parts if part.type == BOOL for tail in _deviations(law.args[0], sample, part)]
            regions = [part.args[1] for part in parts if _is_frequency(part, sample)]
            plain = [gap for _, _, gap in found if all(part.op != "mass" for part in subterms(gap))]
            if regions and (wide or not plain):
                t = variable("#t", REAL)
                chance = make("exp", make("mul", make("mul", number(-2), law.args[1]), make("pow", t, number(2))))
                found += product(("above", "below"), regions, _values(branch, chance, t))
            for side, region, gap in found:
                if branch.problem.first_time("hoeffding", mass, side, region, gap):
                    yield axiom(mass, f"hoeffding.{side}", *law.args, region, gap)._replace(generation=2)


def _stated_bounds(branch: Branch, law: Term, members: Term) -> Iterator[Term]:
    """The b of each fact that says: for every member, some mass is at most b."""
    for universal in universals(branch):
        if atom_of(universal).args[0].type == members.type:
            name, body = opened(atom_of(universal).args[0])
            for part in _closed(body, name):
                found = comparison(part) if part.type == BOOL else None
                varying = mentions(found.polynomial, name) if found else []
                if found and len(varying) == 1 and varying[0][0][0].args[:1] == (law,):
                    sides = [side for side in atom_of(part).args if name not in side.free]
                    plain = sides and varying[0][0][0] in atom_of(part).args
                    yield sides[0] if plain else solved_for(found.polynomial, varying[0]).as_term()


def _shares(branch: Branch, mass: Term, size: Term) -> Iterator[Term]:
    """What the goal allows each member."""
    for literal, (_, polynomial) in branch.comparisons.items():
        if literal in branch.near and not branch.depth(literal) and _bounds_alone(polynomial, mass):
            bound = solved_for(polynomial, alone(mass))
            if polynomial.coefficients[alone(mass)] < 0:
                bound = constant(1).plus(bound, -1)
            counted = Polynomial({m: c for m, c in bound.coefficients.items() if (size, 1) in m})
            if bound.constant not in (0, 1):
                yield (counted if counted.coefficients else bound).times(normal_form(make("div", ONE, size))).as_term()


def _bounds_alone(polynomial: Polynomial, mass: Term) -> bool:
    laws = [m for m in polynomial.coefficients if any(atom.args[:1] == mass.args[:1] for atom, _ in m)]
    return laws == [alone(mass)]


def _splits(part: Term, member: Term, demands: list[Term], point: Term) -> Iterator[tuple[Term, Term]]:
    """A union's guard and event: as they are written, and with all but the first condition moved into the event."""
    body = make("app", part.args[0], member)
    if body.op == ("and" if part.op == "exists" else "implies") and point not in body.args[0].free:
        rest = conjunction(body.args[1:])
        yield body.args[0], rest if part.op == "exists" else negate(rest)
    for guard in [demand for demand in demands if point not in demand.free][:1]:
        yield guard, conjunction([demand for demand in demands if demand is not guard])


def _is_counted(branch: Branch, members: Term) -> bool:
    return make("finite", members) in branch or make("card", members) in branch


def _unions(branch: Branch, wide: bool) -> Iterator[TheoryLemma]:
    for mass, point, parts in _events(branch, wide):
        beside = conjuncts(make("app", mass.args[1], point))
        for part in [part for part in parts if part.op in ("exists", "forall")]:
            member, demands = _existence(part, point, mass)
            splits = [(function_of(member, guard), event) for guard, event in _splits(part, member, demands, point)]
            counted = [split for split in splits if _is_counted(branch, split[0])]
            indices = any(demand.op == "int" and demand.args[0] is member for demand in demands)
            likely = (indices and not branch.generation(mass)) or (wide and all(d.op != "drawn" for d in demands))
            for members, event in (counted or splits * likely)[:1]:
                if (union := part if part.op == "exists" else negate(part)) in beside:
                    event = conjunction([event if other is union else other for other in beside])
                stated = list(_stated_bounds(branch, mass.args[0], members))
                asked = (wide or not stated) and mass in branch.near
                for bound in (*stated, *(_shares(branch, mass, make("card", members)) if asked else ())):
                    family = abstract(member, function_of(point, event))
                    yield from _union_lemmas(branch, mass, members, family, bound)


def _union_lemmas(branch: Branch, mass: Term, members: Term, family: Term, bound: Term) -> Iterator[TheoryLemma]:
    if branch.problem.first_time("union", mass, members, family, bound):
        yield axiom(mass, "finite_union", mass.args[0], members, family, bound)
    for name in branch.having("var", "lambda"):
        known = name.type == members.type.args[0] and make("app", members, name) in branch
        if known and branch.problem.first_time("union", mass, members, family, bound, name):
            yield axiom(mass, "finite_union.null", mass.args[0], members, family, bound, name)


def bounds(branch: Branch, level: int) -> Iterator[TheoryLemma]:
    """From the goal's events. Where those show no law, or at the last level, also from the facts about every sample."""
    if level or branch.is_nonlinear:
        events = [(sample, parts) for mass, sample, parts in _events(branch, False) if mass.args[0].op == "draws"]
        is_silent = level and branch.is_nonlinear and events and not any(starmap(_shows_a_law, events))
        for wide in (False, True) if is_silent or level == 2 else (False,):
            yield from chain(_misses(branch, wide), _tails(branch, wide), _unions(branch, wide))


def _shows_a_law(sample: Term, parts: list[Term]) -> bool:
    spaces = {part.args[0].type.args[0] for part in parts if part.op in ("exists", "forall")}
    return bool(spaces - {sample.type.args[0]} or list(_regions(sample, parts)))


def _cuts(region: Term, level: Term) -> Iterator[tuple[Term, Term, int]]:
    """A set, as a part that is fixed and a function of the point that lies above `level` times a sign."""
    point, body = opened(region, level)
    parts = list(body.args) if body.op == "and" else [body]
    if sum(level in part.free for part in parts) == 1 and not any(level in p.free and comparison(p) for p in parts):
        parts = conjuncts(body)
    for part in parts:
        found = comparison(part)
        if found and found.relation != "eq" and mentions(found.polynomial, level) == [alone(level)]:
            rest = conjunction([other for other in parts if other is not part])
            sign = 1 if found.polynomial.coefficients[alone(level)] < 0 else -1
            height = solved_for(found.polynomial, alone(level)).times(constant(sign)).as_term()
            if sign == 1 and level in atom_of(part).args:
                height = atom_of(part).args[atom_of(part).args[0] is level]
            if level not in rest.free and level not in height.free:
                yield function_of(point, rest), contracted(abstract(point, height)), sign


def quantiles(branch: Branch, _: int) -> Iterator[TheoryLemma]:
    """For a goal that asks for a level at which a set has a given mass."""
    for universal in universals(branch):
        asks = atom_of(universal).args[0]
        if asks.type.args[0] != REAL or universal not in branch.near or not branch.problem.first_time("cut", universal):
            continue
        level, body = opened(asks)
        if any(part.op == "drawn" and part.args[1] is level for part in conjuncts(body)):
            continue
        for found in [comparison(part) for part in _closed(body, level) if part.type == BOOL]:
            varying = mentions(found.polynomial, level) if found else []
            if found and len(varying) == 1 and (mass := varying[0][0][0]).op == "mass" and varying[0] == alone(mass):
                share = solved_for(found.polynomial, varying[0])
                for region, height, sign in _cuts(mass.args[1], level):
                    yield from _quantile_lemmas(universal, mass.args[0], region, height, sign, share)


def _quantile_lemmas(
    universal: Term, law: Term, region: Term, height: Term, sign: int, share: Polynomial
) -> Iterator[TheoryLemma]:
    fact = instance("quantile", law, region, height, share.as_term())
    yield TheoryLemma(universal, lemma_of(fact))
    witness = make("choose", fact.clause[-1].args[0])
    yield instantiate(universal, witness if sign == 1 else make("neg", witness), 1)
