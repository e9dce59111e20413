"""Positive linear functionals, such as sums and means: from a comparison at each point to one of their values.

A `linear` rule makes an operator such a functional, and a `view` rule writes another term as one of its values.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from pacproof.kernel.polynomials import Polynomial, comparison, constant, normal_form
from pacproof.kernel.terms import ONE, ZERO, Term, abstract, make
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.shapes import atoms, eq, leaves, opened, positive, single, subterms
from pacproof.rules.division import divide, over
from pacproof.rules.fingerprints import alike
from pacproof.rules.rule import Rule, landmarks
from pacproof.search.context import PLAIN, Context, Facts, Reach
from pacproof.search.conversion import converted
from pacproof.search.instances import applied, backward, for_conditions, instances, matches, stated
from pacproof.search.rewriting import by_equation, rewritten
from pacproof.search.solvers import solved, surroundings
from pacproof.search.supports import support

INTEGRALS = ("sum", "expect", "mass", "card", "prod", "sup")
MAX_LIFTED = 8
_MAX_WEIGHTS = 5


def _linearity(term: Term, context: Context) -> Rule | None:
    return next(iter(context.search.memory.rules.find("linear", term)), None)


def _is_like(term: Term, functional: Term) -> bool:
    return term.op == functional.op and term.args[:-1] == functional.args[:-1]


def _at(functional: Term, function: Term) -> Term:
    return make(functional.op, *functional.args[:-1], function)


def _views(term: Term, functional: Term, context: Context, reach: Reach, rules: Sequence[Rule]) -> Iterator[Equation]:
    """The term in terms of a value of the functional."""
    for rule in rules:
        left, right = rule.conclusion.args
        for value in [part for part in landmarks(right) if part.op == functional.op][:1]:
            for match in islice(rule.start.all([(value.args[0], functional.args[0]), (left, term)]), 2):
                for view in by_equation(rule, match, term, context, reach):
                    values = [part for part in landmarks(view.right) if part.op == functional.op]
                    found = next((part for part in values if alike(part.args[0], functional.args[0])), None)
                    if found and (same := converted(found.args[0], functional.args[0], context)):
                        yield view.then(unchanged(found).at(0, same))


def _functionals(goal: Term, context: Context) -> list[Term]:
    """One value of each functional that the goal has, or has in disguise."""
    compared, rules, found = comparison(goal), context.search.memory.rules, list[Term]()
    terms = sorted(atoms(compared.polynomial) if compared else [], key=lambda atom: -atom.height)
    disguised = [
        match.instance(rule.conclusion.args[1])
        for term in terms
        for rule in (rules.find("view", term) if not _linearity(term, context) else ())
        for match in matches(rule, rule.conclusion.args[0], term)[:1]
        if not match.missing(rule.conclusion)
    ]
    for term in [*terms, *disguised]:
        if term.args and _linearity(term, context) and not any(_is_like(term, other) for other in found):
            found.append(term)
    return found


def _parts(
    polynomial: Polynomial, functional: Term, fixed: Sequence[Term]
) -> tuple[dict[Term, Polynomial], Polynomial]:
    """The factor of each value of the functional, and the rest."""
    factors: dict[Term, Polynomial] = {}
    for atom in sorted(atoms(polynomial), key=lambda atom: -atom.height):
        if _is_like(atom, functional) and atom not in fixed:
            factor, polynomial = divide(polynomial, normal_form(atom))
            factors |= {atom: factor} if factor.coefficients else {}
    return factors, polynomial


def _totals_of_one(functional: Term, context: Context) -> Iterator[Equation]:
    for fact in reversed(context.facts):
        total = next((side for side in fact.args if _is_like(side, functional)), None) if fact.op == "eq" else None
        if total and ONE in fact.args:
            is_one = Equation(fact.args[0], fact.args[1], context.proof(fact))
            yield is_one if total is fact.args[0] else is_one.reversed()


def _factors_of_one(functional: Term, context: Context) -> Iterator[Equation]:
    """The parts of its function that add up to 1, by what holds for all values."""
    if any(rule.conclusion.op == "eq" and ONE in rule.conclusion.args for rule in context.rules):
        point, value = opened(functional.args[-1], functional)
        for weight in [part for part in landmarks(value) if part.op == "app" and point in part.args][:_MAX_WEIGHTS]:
            total = _at(functional, abstract(point, weight))
            if proof := stated(eq(total, ONE), context, Reach(0, 1)):
                yield Equation(total, ONE, proof)


def _by_weights(totals: Iterable[Equation], context: Context, rest: Term) -> Iterator[Equation]:
    """A number times weights that are known to add up to 1."""
    for is_one in totals if rest is not ZERO else ():
        scaled = unchanged(make("mul", rest, is_one.left)).at(1, is_one)
        if same := converted(scaled.right, rest, context):
            yield scaled.then(same).reversed()


def _readings(goal: Term, functional: Term, context: Context, reach: Reach) -> Iterator[tuple[Equation, list[Term]]]:
    """The goal with as many of its terms as can be written as values of the functional, and those to leave fixed."""
    compared, rules = comparison(goal), context.search.memory.rules
    terms = [atom for atom in atoms(compared.polynomial) if atom.op in INTEGRALS] if compared else []
    inner = [term for term in terms if any(term in landmarks(*other.args) for other in terms)]
    for fixed in ([], inner) if inner else ([],):
        change = unchanged(goal)
        for term in sorted(terms, key=lambda term: -term.height):
            if term not in fixed and not _is_like(term, functional) and term not in inner:
                views = _views(term, functional, context, reach, rules.find("view", term))
                same = term.op == functional.op and converted(term.args[0], functional.args[0], context)
                change = change.then(unchanged(term).at(0, same) if same else next(views, unchanged(term)))
        if not fixed:  # a number is spread by the weights that the goal has, before it is spread evenly
            weights = partial(_by_weights, _factors_of_one(functional, context), context)
            yield from ((weighted, []) for weighted in with_the_rest(change, functional, context, weights))
        yield change, fixed
    weights = partial(_by_weights, _totals_of_one(functional, context), context)
    yield from ((weighted, []) for weighted in with_the_rest(change, functional, context, weights))
    own = [term for term in terms if _is_like(term, functional)]
    for term in own[:2] if len(own) > 1 and (reach.moves > 1 or len({term.args[-1] for term in own}) < 3) else ():
        for view in islice(_views(term, functional, context, reach, rules.find("view", term)), 2):
            if all(part.op != "ite" or part in subterms(term) for part in subterms(view.right)):
                yield change.then(view), []
    yield from ((stepwise, []) for stepwise in in_steps(change, functional, context, reach))


def with_the_rest(
    change: Equation, functional: Term, context: Context, views: Callable[[Term], Iterable[Equation]]
) -> Iterator[Equation]:
    """The goal with the part that is no value of the functional written as one."""
    if not (reading := comparison(change.right)):
        return
    rest = _parts(reading.polynomial, functional, [])[1].as_term()
    for view in islice(views(rest), 1):
        values = reading.polynomial.plus(normal_form(rest), -1).as_term()
        apart = make(reading.relation, ZERO, make("add", values, rest))
        if view.right is not rest and (same := converted(change.right, apart, context)):
            yield change.then(same).at(1, unchanged(apart.args[1]).at(1, view))


def in_steps(change: Equation, functional: Term, context: Context, reach: Reach) -> Iterator[Equation]:
    """That part as the sum of its own steps."""

    def views(rest: Term) -> Iterable[Equation]:
        rules = context.search.memory.rules.find("view", ZERO)
        return () if rest.free.isdisjoint(functional.args[0].free) else _views(rest, functional, context, reach, rules)

    return with_the_rest(change, functional, context, views)


def from_points(goal: Term, functional: Term, fixed: Sequence[Term], context: Context, reach: Reach) -> Fact | None:
    """Gather the goal's values of the functional into one, and compare that with 0."""
    compared, rule = comparison(goal), _linearity(functional, context)
    factors, rest = _parts(compared.polynomial, functional, fixed) if compared else ({}, constant(0))
    if not (factors and compared and rule):
        return solved(goal, context.facts, context, 0)
    weights = sorted(factor.constant or 0 for factor in factors.values())
    if weights == [-1, 1] and compared.relation != "lt" and not rest.coefficients:  # one value against another
        low, high = sorted(factors, key=lambda value: factors[value].constant or 0)
        proof = backward(claim := make(compared.relation, low, high), context, reach._replace(at_a_point=True))
        return proof and solved(goal, {claim: proof}, context, 0)
    point = context.fresh(functional.args[-1].type.args[0], goal)
    unit = normal_form(rewritten(_at(functional, abstract(point, ONE)), context, PLAIN).right)
    # A factor that all share is left out, so that the facts about a point fit as they are.
    shared = {monomial for factor in factors.values() for monomial in factor.coefficients}
    scale = single(shared.pop()) if len(shared) == 1 else constant(1)
    if scale.constant is None and not context.show(positive(scale.as_term())):
        scale = constant(1)
    spread, left = divide(rest, unit)
    options = [spread]
    if left.coefficients and context.show(positive(unit.as_term())):
        options = [over(rest, unit), spread]
    for share in options:
        value, chain = over(share, scale).as_term(), []
        for atom, factor in factors.items():
            chain.append((over(factor, scale).as_term(), atom.args[-1], abstract(point, value)))
            value = make("add", make("mul", chain[-1][0], make("app", atom.args[-1], point)), value)
        whole = _at(functional, abstract(point, value))
        relations = ["lt", "le"] if compared.relation == "lt" else [compared.relation]
        known, remainder = Facts(), make(relations[-1], ZERO, left.as_term())
        if share is options[-1] and left.coefficients:
            known[remainder] = context.show(remainder, reach.mild)
            if not known[remainder]:
                continue
        for claim in [make(relation, ZERO, whole) for relation in relations]:
            if proof := backward(claim, context, reach._replace(at_a_point=True)):
                return _linked(goal, claim, known | {claim: proof}, rule, functional, chain, context, reach)
    return None


def _linked(
    goal: Term,
    claim: Term,
    facts: Facts,
    rule: Rule,
    functional: Term,
    chain: Sequence[tuple[Term, Term, Term]],
    context: Context,
    reach: Reach,
) -> Fact | None:
    """The goal, from the comparison of the gathered value: linearity takes that apart again."""
    change = unchanged(claim)
    for _ in chain:
        last = change.right.args[1]
        while last.op == "add":
            last = last.args[1]
        match = matches(rule, rule.conclusion.args[0], last)[0]
        step = next(applied(rule, match, context, for_conditions(rule, reach)), None)
        same = step and converted(last, step[0].args[0], context)
        if not (step and same):
            return None
        change = change.then(same.then(Equation(step[0].args[0], step[0].args[1], step[1])))
    change = change.then(rewritten(_at(functional, chain[0][2]), context, PLAIN))
    known = surroundings(goal, context, PLAIN, 1) | facts | {change.right: change.forward(facts[claim])}
    return solved(goal, known, context, 2)


def pointwise(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """A reading that would spread another integral evenly over the points is the last to be tried."""
    options, later = _functionals(goal, context)[:3], []
    for functional in options:
        for change, fixed in _readings(goal, functional, context, reach):
            move = partial(from_points, change.right, functional, fixed, context, reach)
            if any(t.op in INTEGRALS and t not in fixed and not _is_like(t, functional) for t in leaves(change.right)):
                later.append((change, move))
            elif proof := context.search.share(0.7, move):
                return change.backward(proof)
    return next((change.backward(proof) for change, move in later if (proof := move())), None)


def _bounds_at(integral: Term, point: Term, context: Context) -> Iterator[Term]:
    """What the facts in scope show not to be negative at the point, and shares a part with the integrand."""
    value = normal_form(make("app", integral.args[-1], point))
    terms = [term for term in landmarks(value.as_term()) if point in term.free]
    inner = context.assuming(support(integral, point, context))
    for formula in instances(terms, inner, PLAIN, cost=-1):
        known = comparison(formula)
        if known is None or point not in formula.free or any(part.op == "choose" for part in subterms(formula)):
            continue
        shared = [atom for atom in atoms(known.polynomial) if point in atom.free]
        weights = [divide(single(monomial), normal_form(atom))[0] for monomial in value.coefficients for atom in shared]
        for weight in [constant(1), *weights]:
            varying = dict.fromkeys(weight.coefficients, 1)
            for monomial in varying:
                kept = single(tuple([part for part in monomial if point in part[0].free]))
                if kept.constant is not None or known.relation == "eq" or len(known.polynomial.coefficients) > 1:
                    yield make("eq" if known.relation == "eq" else "le", ZERO, kept.times(known.polynomial).as_term())


def integrated(integrals: Sequence[Term], context: Context, reach: Reach) -> Facts:
    """What the facts that hold at every point say of these sums and means."""
    found = Facts()
    for integral in [term for term in dict.fromkeys(integrals) if _linearity(term, context)]:
        point = context.fresh(integral.args[-1].type.args[0], integral)
        for bound in islice(dict.fromkeys(_bounds_at(integral, point, context)), MAX_LIFTED):
            claim = make(bound.op, ZERO, _at(integral, abstract(point, bound.args[1])))
            if claim not in found and (proof := backward(claim, context, PLAIN)):
                found[claim] = proof
    return found
