"""The agenda for a comparison of numbers: the moves that may prove it, in the order of their cost."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import islice, permutations
from typing import NamedTuple

from pacproof.kernel.definedness import conditions
from pacproof.kernel.polynomials import Polynomial, comparison, normal_form
from pacproof.kernel.terms import ZERO, Term, make, negate
from pacproof.logic.deduction import assumed, by_cases, cut
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact
from pacproof.logic.laws import branches
from pacproof.logic.shapes import (
    atoms,
    eq,
    is_linear,
    le,
    leaves,
    nesting,
    polarities,
    replaced,
    replaced_leaf,
    subterms,
)
from pacproof.rules.division import divide, over
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.rule import landmarks
from pacproof.search.congruence import by_a_multiple, by_argument, by_clearing, by_parts, has_like_sides
from pacproof.search.context import PLAIN, Context, Facts, Reach, points
from pacproof.search.conversion import Spelling
from pacproof.search.instances import backward, forward_rules, instances, uses
from pacproof.search.integrals import INTEGRALS, integrated, pointwise
from pacproof.search.named import by_name
from pacproof.search.places import by_one_place, by_telescoping
from pacproof.search.recursion import by_first_step, by_unrolling, is_later
from pacproof.search.relevance import neighbours, opaque, related
from pacproof.search.rewriting import rewritten, rewritten_facts
from pacproof.search.solvers import solved, surroundings
from pacproof.search.suprema import by_both_signs, by_suprema, values_below

MAX_PIVOTS = 5
MAX_PAIRS = 6
Move = Callable[[], Fact | None]


def _integrals(*formulas: Term) -> list[Term]:
    return [term for term in landmarks(*formulas) if term.op in INTEGRALS]


def _movable(goal: Term, reach: Reach) -> list[Term]:
    """Of a goal about one point, the integrals that depend on it. The others were left fixed on the way there."""
    taken = points(goal) if reach.at_a_point else []
    return [term for term in _integrals(goal) if not taken or not term.free.isdisjoint(taken)]


def _products(goal: Term, reach: Reach) -> list[list[Term]]:
    """The integrals in each summand. One that is raised to a power, or stands inside a function, counts twice."""
    compared = comparison(goal)
    return [
        [
            term
            for atom, n in monomial
            for term in _movable(atom, reach)[:1] * (1 if n == 1 and atom.op in INTEGRALS else 2)
        ]
        for monomial in (compared.polynomial.coefficients if compared else ())
    ]


def _divisors(goal: Term) -> list[Term]:
    compared = comparison(goal)
    powers = [part for monomial in (compared.polynomial.coefficients if compared else ()) for part in monomial]
    return list(dict.fromkeys([atom for atom, exponent in powers if exponent < 0]))


def _is_uniform(products: list[list[Term]]) -> bool:
    """Whether the goal is linear in two or more values of one functional."""
    return (
        len(products) > 1
        and all(len(p) == 1 for p in products)
        and len({(p[0].op, p[0].args[0]) for p in products}) == 1
    )


def _is_a_swap(products: list[list[Term]]) -> bool:
    """Whether the goal compares two sums or means, each of which has inside it one like the other."""

    def has_inside(outer: Term, other: Term) -> bool:
        return any(part.op == other.op and part.args[0] is other.args[0] for part in subterms(outer.args[-1]))

    pair = [parts[0] for parts in products if len(parts) == 1 and parts[0].op in ("sum", "expect")]
    return len(pair) == len(products) == 2 and has_inside(*pair) and has_inside(*pair[::-1])


def _has_new_suprema(goal: Term, context: Context) -> bool:
    """Of such a supremum nothing is known but what it is."""
    known = [*context.facts, *[rule.conclusion for rule in context.rules]]
    has_one = any(term.op == "sup" for term in polarities(goal))
    return has_one and all(term.op != "sup" for formula in known for term in opaque(formula))


def _by_one_pair(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """With their factors taken out, the two sides may differ in one integral only."""
    change = rewritten(goal, context, reach)
    if change.right is goal or not (order := _by_congruence(change.right)):
        return None
    proof = context.show(order, reach)
    found = proof and solved(change.right, context.facts | {order: proof}, context, 0)
    return found and change.backward(found)


def _on_suprema(goal: Term, context: Context, reach: Reach) -> Iterator[tuple[float, Move]]:
    if any(term.op == "sup" for term in polarities(goal)) and has_like_sides(goal, every_part=True):
        yield 0.4, partial(by_parts, goal, context, reach)
    if goal.op == "eq" and [leaf.op for leaf in opaque(goal)] == ["sup", "sup"]:
        yield 0.7, partial(_by_one_pair, goal, context, reach)
    yield 0.7, partial(by_both_signs, goal, context, reach)
    yield 0.8, partial(by_suprema, goal, context, reach)


def compare(goal: Term, context: Context, reach: Reach) -> Fact | None:
    """Each move gets a share of the budget that is left."""
    if proof := solved(goal, context.facts, context, 0 if ZERO in goal.args else -1):
        return proof
    is_new = bool(reach.moves) and _has_new_suprema(goal, context)
    first = [backward] * (is_new or not context.search.memory.cited)
    first += [by_argument, by_telescoping, by_one_place, by_unrolling]
    for move in first if reach.moves else ():
        if proof := context.search.share(0.65, partial(move, goal, context, reach)):
            return proof
    for share, step in _on_suprema(goal, context, reach) if is_new else ():
        if proof := context.search.share(share, step):
            return proof
    is_a_leaf = reach.moves and reach.at_a_point and not _integrals(goal) and _first_choice(goal)
    if is_a_leaf and (proof := context.search.share(0.5, partial(context.show, goal, PLAIN))):
        return proof
    agenda = _Agenda(goal, context, reach)
    return next(filter(None, (context.search.share(share, move) for share, move in agenda.moves())), None)


class _Agenda:
    """`facts` grows from move to move. `forms` has the goal, and then its rewritten form if that is another."""

    def __init__(self, goal: Term, context: Context, reach: Reach) -> None:
        self.goal, self.context, self.reach = goal, context, reach
        self.facts, self.forms = surroundings(goal, context, reach, cost=1), [unchanged(goal)]

    def moves(self) -> Iterator[tuple[float, Move]]:
        goal, context, reach = self.goal, self.context, self.reach
        mild = reach._replace(strength=reach.mild.strength)
        lower = mild._replace(moves=reach.moves - 1)
        if known := _known_function(goal, self.facts):
            yield 0.5, partial(_by_substitution, goal, known, self.facts[known] or context.proof(known), context, reach)
        if reach.moves and (named := _named_integral(goal, self.facts)):
            yield 0.6, partial(_by_its_value, goal, named, self.facts[named] or context.proof(named), context, reach)
        values = _few_values(goal, self.facts)
        by_values = [(0.5, partial(_by_values, goal, values, self.facts, context, reach))] if values else []
        yield from () if reach.moves and _movable(goal, reach) else by_values
        if choice := _first_choice(goal):
            yield 0.5, partial(solved, goal, self.facts, context, 0)
            if reach.moves and all(part.op != "length" for rule in context.rules for part in subterms(rule.conclusion)):
                yield 0.8, self._with_lengths
            yield 0.8, partial(_by_cases, goal, choice, context, reach)
        else:
            yield 0.5, partial(self._end, self.facts, reach.mild)
        if reach.moves and context.search.memory.cited:
            yield 0.6, self._cite
            yield 0.65, partial(backward, goal, context, reach)
        if reach.moves:
            yield 0.3, self._by_one_rule
            yield 0.7, self._with_lengths
        has_suprema = any(term.op == "sup" for term in polarities(goal))
        if reach.moves:
            yield from () if _has_new_suprema(goal, context) else _on_suprema(goal, context, reach)
            yield 0.3, lambda: self._learn(values_below(goal, context))
        if not reach.moves or not _movable(goal, reach):
            yield from [(0.5, move) for move in (self._rewrite_goal, self._forward, self._rewrite_facts) if reach.moves]
            yield from [(1, partial(self._end, self.facts, reach))] * (reach.strength > 1 or bool(choice))
            return
        if reach.moves > 1 and goal.op == "eq":
            yield 0.4, partial(by_first_step, goal, context, reach)
        if reach.moves > 1 and not has_suprema and has_like_sides(goal):
            yield 0.4, partial(by_parts, goal, context, reach)
        for divisor in sorted(_divisors(goal), key=lambda term: term.op not in INTEGRALS)[:2]:
            is_integral = divisor.op in ("mass", "sum", "expect")
            yield (
                (0.5 if is_integral else 0.15),
                partial(by_clearing, goal, divisor, context, reach if is_integral else PLAIN),
            )
            if is_integral:
                break
        products = list(filter(None, _products(goal, reach)))
        is_uniform, is_curved = _is_uniform(products) or _is_a_swap(products), any(len(parts) > 1 for parts in products)
        yield from self._on_each(0.5, pointwise, mild) if is_uniform else ()
        if order := is_curved and _by_congruence(goal):
            yield 0.5, lambda: self._learn({order: proof} if (proof := context.show(order, mild)) else {})
        yield 0.5, self._rewrite_goal
        yield from [(0.4, self._forward), (0.5, self._speculate)][: 1 + is_curved]
        if reach.moves > 1:
            equations = {formula: proof for formula, proof in self.facts.items() if formula.op == "eq"}
            yield 0.4, partial(_by_transitivity, goal, context, lower, equations)
        yield from self._on_each(0.4, pointwise, mild)[is_uniform:]
        yield from by_values
        yield 0.4, self._rewrite_facts
        yield (
            0.3,
            lambda: self._learn(
                integrated(_integrals(*[form.right for form in self.forms]), context, reach), rewrite=True
            ),
        )
        yield from [(0.3, self._speculate)] * (not is_curved)
        if reach.moves > 1:
            yield from self._on_each(0.4, partial(_by_transitivity, facts=self.facts), lower)
            yield from [(0.4, partial(self._order, form.right, lower)) for form in self.forms]
        if reach.strength > 1:
            yield 0.4, partial(self._end, self.facts, reach)
            yield from self._on_each(0.6, pointwise, reach)

    def _on_each(
        self, share: float, prove: Callable[[Term, Context, Reach], Fact | None], reach: Reach
    ) -> list[tuple[float, Move]]:
        def move(form: Equation) -> Fact | None:
            proof = prove(form.right, self.context, reach)
            return proof and form.backward(proof)

        return [(share, partial(move, form)) for form in self.forms]

    def _end(self, facts: Facts, reach: Reach) -> Fact | None:
        def prove(goal: Term, context: Context, reach: Reach) -> Fact | None:
            proof = solved(goal, facts, context, reach.strength)
            return proof or (by_a_multiple(goal, facts, context) if reach.strength else None)

        moves = self._on_each(1, prove, reach)
        return next(filter(None, (move() for _, move in moves[::-1][: 1 if reach.strength > 1 else 2])), None)

    def _learn(self, new: Facts, rewrite: bool = False) -> Fact | None:
        news = new | rewritten_facts(new, self.context, self.reach) if rewrite else new
        news = {formula: proof for formula, proof in news.items() if formula not in self.facts}
        self.facts |= news
        return self._end(self.facts, self.reach.mild) if news else None

    def _rewrite_goal(self) -> Fact | None:
        if (change := rewritten(self.goal, self.context, self.reach)).right is self.goal:
            return None
        self.forms.append(change)
        defined = {formula: self.facts[formula] for formula, _ in conditions(self.goal) if formula in self.facts}
        self.facts |= rewritten_facts(defined, self.context, self.reach)
        self.facts |= surroundings(change.right, self.context, self.reach, 1, self.facts)
        return self._end(self.facts, self.reach.mild)

    def _rewrite_facts(self) -> Fact | None:
        near = {
            f: proof for form in self.forms for f, proof in related(form.right, self.facts).items() if _integrals(f)
        }
        return self._learn(near, rewrite=True)

    def _with_lengths(self) -> Fact | None:
        """The number of draws is put for the length of each sample, in the goal and in the facts alike."""
        context = self.context
        steps = [rewritten(term, context, PLAIN) for term in landmarks(self.goal) if term.op == "length"]
        change = reduce(Equation.then, steps, unchanged(self.goal))
        if change.right is self.goal:
            return None
        changes = [reduce(Equation.then, steps, unchanged(fact)) for fact in related(self.goal, self.facts)]
        facts: Facts = {
            new.right: new.forward(self.facts[new.left]) for new in changes if nesting(new.left) and new.evidence
        }
        proof = context.knowing(facts).show(change.right, self.reach)
        return proof and change.backward(proof)

    def _cite(self) -> Fact | None:
        for facts in by_name(self.goal, self.context, self.reach):
            if proof := self._learn(facts) or self._learn(facts, rewrite=True):
                return proof
        return None

    def _by_one_rule(self) -> Fact | None:
        """A dear rule waits its turn, unless it has as many triggers as the goal has sums, and all are there."""
        terms, count = landmarks(self.goal), len(opaque(self.goal))
        rules = [rule for rule in forward_rules(terms, self.context, [2, 3]) if 1 < len(rule.mark.triggers) == count]
        outer = [term for term in terms if term in leaves(self.goal) or term in opaque(self.goal)]
        said = filter(None, uses(rules, outer, self.context, self.reach))
        return next(filter(None, (self._end(self.facts | facts, self.reach.mild) for facts in said)), None)

    def _forward(self) -> Fact | None:
        found = Facts()
        for form in self.forms:
            found |= surroundings(form.right, self.context, self.reach, 2, self.facts)
        return self._learn(found)

    def _speculate(self) -> Fact | None:
        """Each instance is tried alone first, as many at once would swamp the solver."""
        context, found = self.context, Facts()
        for form in self.forms:
            terms = landmarks(form.right)
            rules = forward_rules(terms, context, [3])[::-1]
            for facts in uses(rules, terms, context, self.reach, neighbours(form.right, context)):
                if any(formula not in found for formula in facts):
                    found |= facts
                    base = {
                        f: p
                        for f, p in self.facts.items()
                        if f in context.facts or sum(bool(_integrals(leaf)) for leaf in leaves(f)) < 2
                    }
                    cheap = instances(landmarks(*facts), context, PLAIN, 1)
                    if proof := self._end(base | cheap | facts, self.reach.mild):
                        return proof
        return self._learn(found, rewrite=True)

    def _order(self, goal: Term, reach: Reach) -> Fact | None:
        return self._learn(_ordered(goal, self.facts, self.context, reach))


def _first_choice(goal: Term) -> Term | None:
    """An `if` to split on. One that counts against the goal goes first, so that the last is what remains to show."""
    signs = polarities(goal)
    return min([part for part in signs if part.op == "ite"], key=signs.__getitem__, default=None)


def _by_cases(goal: Term, choice: Term, context: Context, reach: Reach) -> Fact | None:
    test, proofs = choice.args[0], list[Fact]()
    for guard, value, fact in branches(choice):
        change = unchanged(goal).then(Equation(choice, value, fact))
        is_false = not change.right.free and not Context(context.search).show(change.right)
        is_false = is_false or (not guard.free and bool(context.show(negate(guard))))
        is_fixed = bool(points(goal)) and not points(change.right)
        inner = context.assuming(guard)
        if reach.moves and nesting(guard) and not is_false and _first_choice(change.right):
            inner = inner.knowing(rewritten_facts({guard: None}, inner, reach))
        proof = None if is_false else inner.show(change.right, reach.mild if is_fixed else reach)
        proof = change.backward(proof) if proof else context.show(negate(guard), reach if is_false else reach.mild)
        if proof is None or negate(guard) not in proof.clause:
            return proof
        proofs.append(proof)
    return cut(proofs[0], {test: proofs[1]})


def _known_function(goal: Term, facts: Facts) -> Term | None:
    """A fact that gives a function or a vector of the goal by its values, or by an earlier one of a recursion."""
    for fact in [fact for fact in facts if fact.op == "eq" and fact.args[0].type.name == "fun"]:
        old, new = fact.args
        is_plainer = (new.op == "lambda" != old.op) or (old.op == new.op == "iterate" and is_later(old, new))
        if is_plainer and old in subterms(goal) and old not in subterms(new):
            return fact
    return None


def _by_substitution(goal: Term, equation: Term, proof: Fact, context: Context, reach: Reach) -> Fact | None:
    change = unchanged(goal).then(Equation(equation.args[0], equation.args[1], proof))
    found = context.show(change.right, reach) if change.right is not goal else None
    return found and change.backward(found)


def _named_integral(goal: Term, facts: Facts) -> Term | None:
    """A fact that gives a number of the goal as a sum or a mean over the same as one that the goal has."""
    domains = {(leaf.op, leaf.args[0]) for leaf in leaves(goal) if leaf.op in ("sum", "expect")}
    for fact in [fact for fact in facts if fact.op == "eq" and fact.args[0].op in ("app", "var")]:
        name, value = fact.args
        if value.args and (value.op, value.args[0]) in domains and name in leaves(goal) and value not in leaves(goal):
            return fact
    return None


def _by_its_value(goal: Term, equation: Term, proof: Fact, context: Context, reach: Reach) -> Fact | None:
    change = unchanged(goal).then(Equation(equation.args[0], equation.args[1], proof), replaced_leaf)
    found = context.search.share(0.9, partial(pointwise, change.right, context, reach._replace(strength=1)))
    return found and change.backward(found)


def _few_values(goal: Term, facts: Facts) -> Term | None:
    """A fact that lists the numbers that a term may be, where the goal is not linear in that term."""
    listed = [fact for fact in facts if fact.op == "or" and all(part.op == "eq" for part in fact.args)]
    for formula in listed if listed and not is_linear(goal) else ():
        term = formula.args[0].args[0]
        if all(part.args[0] is term and not part.args[1].free for part in formula.args) and term in subterms(goal):
            return formula
    return None


def _by_values(goal: Term, values: Term, facts: Facts, context: Context, reach: Reach) -> Fact | None:
    proofs = []
    for case in values.args:
        change = unchanged(goal).then(Equation(case.args[0], case.args[1], assumed(case)))
        if not (proof := context.assuming(case).show(change.right, reach)):
            return None
        proofs.append(change.backward(proof))
    return by_cases(values.args, facts[values] or context.proof(values), proofs)


def _by_congruence(goal: Term) -> Term | None:
    """Where the two sides differ in one integral only: the order of those two that the goal asks for."""
    signs = {term: sign for term, sign in polarities(goal).items() if term.op in INTEGRALS}
    for low, high in permutations(signs, 2):
        rest = comparison(replaced(goal, low, high)) if signs[low] <= 0 <= signs[high] else None
        if rest and not fingerprint(rest.polynomial.as_term()):
            return make(goal.op if goal.op in ("eq", "lt") else "le", low, high)
    return None


def _are_comparable(first: Term, second: Term) -> bool:
    if first is second or first.args[-1].type.args[0] != second.args[-1].type.args[0]:
        return False
    laws = [term.args[0] for term in (first, second) if term.args[0].type.name == "distribution"]
    return not laws or (len(laws) == 2 and laws[0] is laws[1])


def _ordered(goal: Term, facts: Facts, context: Context, reach: Reach) -> Facts:
    """The order of two integrals, of which the goal has one, where that order would help."""
    own = {term: sign for term, sign in polarities(goal).items() if term.op in INTEGRALS}
    known = [(term, -sign) for term, sign in own.items()]
    for formula in related(goal, facts) | {f: None for f in reversed(facts) if comparison(f)}:
        if (compared := comparison(formula)) and (len(atoms(compared.polynomial)) > 1 or formula in context.facts):
            known += [
                (term, sign) for term, sign in polarities(formula).items() if term.op in INTEGRALS and term not in own
            ]
    wanted = dict.fromkeys(
        eq(a, b) if not (sign or other) else le(b, a) if (sign or other) > 0 else le(a, b)
        for b, other in known
        for a, sign in own.items()
        if _are_comparable(a, b) and sign * other >= 0 and (b not in own or sign or a.key < b.key)
    )
    proofs = {
        order: context.search.share(0.4, partial(context.show, order, reach)) for order in islice(wanted, MAX_PAIRS)
    }
    return {order: proof for order, proof in proofs.items() if proof and order not in facts}


def _apart(polynomial: Polynomial) -> tuple[dict[Term, Polynomial], Polynomial]:
    """The factor of each integral, and the part that has none."""
    parts = polynomial.coefficients.items()
    integrals = [atom for atom in atoms(polynomial) if atom.op in INTEGRALS]
    factors = {atom: divide(polynomial, normal_form(atom))[0] for atom in integrals}
    return factors, Polynomial({m: c for m, c in parts if all(atom not in integrals for atom, _ in m)})


def _multiple(wanted: Polynomial, given: Polynomial, is_hypothesis: bool) -> Polynomial | None:
    """Of the given, to take off the wanted: it cancels an integral, or else the bound that a hypothesis shares."""
    (factors, bound), (others, other_bound) = _apart(wanted), _apart(given)
    if shared := [atom for atom in others if atom in factors and others[atom].coefficients]:
        is_news = len(others) > 1 or (len(factors) > 1 and other_bound.coefficients)
        return over(factors[shared[0]], others[shared[0]]) if is_news else None
    if is_hypothesis and bound.coefficients and other_bound.coefficients:
        weight, rest = divide(bound, other_bound)
        if not rest.coefficients and any(_are_comparable(a, b) for a in factors for b in others):
            return weight
    return None


class _Pivot(NamedTuple):
    """The goal is `rest` and a multiple of a fact. `added` is how many more integrals the rest has than the goal."""

    known: Facts
    sign: Term | None
    rest: Term
    added: int


def _pivots(goal: Term, context: Context, facts: Facts) -> Iterator[_Pivot]:
    """The latest hypotheses come first."""
    spelling = Spelling(context)
    wanted = comparison(goal) if spelling.of(goal).right is goal else None
    for original in dict.fromkeys([*reversed(context.facts), *reversed(facts)]):
        if not (wanted and comparison(original) and _integrals(original)):
            continue
        known = spelling.facts({original: (facts | context.facts)[original]})
        given = comparison(*known)
        if given is None or (wanted.relation == "eq" and given.relation != "eq"):
            continue
        weight = _multiple(wanted.polynomial, given.polynomial, original in context.facts)
        if weight is None or not _apart(rest := wanted.polynomial.plus(weight.times(given.polynomial), -1))[0]:
            continue
        sign = None if given.relation == "eq" else le(ZERO, weight.as_term())
        added = len(_apart(rest)[0]) - len(_apart(wanted.polynomial)[0])
        added = added if original in context.facts or added < 0 else 1  # a derived fact that is no gain comes last
        yield _Pivot(known, sign, make(wanted.relation, ZERO, rest.as_term()), added)


def _by_transitivity(goal: Term, context: Context, reach: Reach, facts: Facts) -> Fact | None:
    """Take a multiple of a fact off the goal, and go on with the rest. To be rid of an integral costs no move."""
    pivots = sorted(_pivots(goal, context, facts), key=lambda pivot: min(pivot.added, 1))
    usable = (p for p in pivots if p.sign is None or p.known.setdefault(p.sign, context.show(p.sign)))
    for known, _, rest, added in islice(usable, MAX_PIVOTS):
        further = reach._replace(moves=reach.moves + (added < 0))
        if proof := context.search.share(0.5, partial(context.show, rest, further)):
            numeric = {formula: proof for formula, proof in facts.items() if not _integrals(formula)}
            if found := solved(goal, numeric | known | {rest: proof}, context, 0) or solved(
                goal, facts | known | {rest: proof}, context, 2
            ):
                return found
    return None
