"""Ends a goal: gathers the facts around it, and hands them to the solvers, the cheapest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import islice

from pacproof.kernel.definedness import conditions
from pacproof.kernel.enclosures import MAX_DIGITS, Arithmetic
from pacproof.kernel.errors import Rejected
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import FALSE, ONE, ZERO, Term, make, negate, number, variable
from pacproof.kernel.types import BOOL, REAL
from pacproof.logic.deduction import assumed, cut, discharge, implication
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.laws import branches, pieces_of
from pacproof.logic.replay import Unreplayed, at_once, lemma_of
from pacproof.logic.shapes import atom_of, eq, is_elementary, is_linear, le, leaves, positive, replaced, replaced_leaf
from pacproof.rules.fingerprints import fingerprint
from pacproof.rules.rule import landmarks
from pacproof.search.context import DISCRETE, PLAIN, Context, Facts, Reach, points, using
from pacproof.search.conversion import Spelling, converted
from pacproof.search.effort import Budget, Effort
from pacproof.search.instances import at_idle_points, instances, triggered
from pacproof.search.loop import by_lemmas
from pacproof.search.problem import Branch, TheoryLemma
from pacproof.search.relevance import MAX_TERMS, about, is_ground, neighbours, opaque, related, selections
from pacproof.search.rewriting import rewritten

_Solver = Callable[[Term, tuple[Term, ...], Effort], tuple[Fact | None, int]]  # gives its proof and its work
_MAX_PIECES = 4
_ALGEBRA_WORK = 150
_SIGN_WORK = 1500
_OUTLYING_SHARE = 0.4  # of the budget, for the terms that are not the goal's own
_PIECEWISE = frozenset(["abs", "min", "max", "floor", "ceil", "int"])


def surroundings(goal: Term, context: Context, reach: Reach, cost: int, known: Facts | None = None) -> Facts:
    """The facts in scope, what rules up to that cost say of the goal's terms, and what cheap ones say of theirs."""
    facts, own = context.facts | (known or {}), landmarks(goal)[:MAX_TERMS]
    others = neighbours(goal, context)
    found = instances([*own, *points(goal)], context, reach, min(cost, 1), others)
    if reach.moves and is_elementary(goal):
        found |= at_idle_points(goal, context)
    if cost > 1:
        seen = landmarks(goal, *found, *related(goal, facts))
        found |= instances(
            own, context, reach, cost, others, [*seen, *sorted(goal.free | context.names, key=lambda name: name.key)]
        )
    further = [term for term in landmarks(*found) if term not in own][:MAX_TERMS]
    if reach.moves or reach.strength:
        outlying = partial(instances, [*further, *others][:MAX_TERMS], context, reach, 1, own)
        found = (context.search.share(_OUTLYING_SHARE, outlying) or {}) | found
    return facts | found | _signs([goal, *found] if cost > 1 else [goal], context, reach)


def _signs(formulas: Sequence[Term], context: Context, reach: Reach) -> Facts:
    """What the formulas need of a sum, a mean or a function's value in order to be defined."""
    needed = [needed for formula in formulas for needed, _ in conditions(formula) if comparison(atom_of(needed))]
    if ZERO in atom_of(goal := formulas[0]).args and (goal.op == "lt" or atom_of(goal).op == "eq" != goal.op):
        needed += [positive(leaf) for leaf in leaves(goal) if leaf.op in ("sum", "prod", "expect")]
    needed = [formula for formula in dict.fromkeys(needed) if not is_elementary(formula)]
    proofs = {formula: context.search.within(_SIGN_WORK, partial(context.show, formula)) for formula in needed}
    return {formula: proof for formula, proof in proofs.items() if proof and formula not in context.facts}


@cache
def _squared() -> tuple[tuple[Term, Term], Fact]:
    """Said once of variables: a number is the square of its root. The solvers solve only linear equations."""
    a, b = variable("a", REAL), variable("b", REAL)
    if proof := by_lemmas(eq(a, make("mul", b, b)), [le(ZERO, a), eq(make("sqrt", a), b)], Budget(Effort.NORMAL)):
        return (a, b), proof
    raise Unreplayed


def _detached(facts: Facts) -> Facts:
    """What follows from a premise that is plainly true. The nonlinear solvers read no implications."""
    found = Facts()
    for formula in [formula for formula in facts if formula.op == "implies" and _is_settled(formula.args[0])]:
        if proof := at_once(formula.args[1], [formula]):
            found[formula.args[1]] = using(proof, facts)
    return found


def _with_values(facts: Facts) -> Facts:
    """A product becomes linear once a known number is put for a factor."""
    found = Facts()
    for known in [f for f in facts if f.op == "eq" and f.args[1].op == "num" and opaque(f) == {f.args[0]}]:
        step = Equation(known.args[0], known.args[1], facts[known] or assumed(known))
        for formula in [f for f in facts if f.op == "eq" and step.left in leaves(f) and not is_linear(f)]:
            change = unchanged(formula).then(step, replaced_leaf)
            found[change.right] = change.forward(facts[formula])
    return found


def _equations(goal: Term, facts: Facts, context: Context) -> Facts:
    """Between the unknowns of arithmetic: what an `if` is in each case, and values at arguments that are equal."""
    found, unknowns = Facts(), list(dict.fromkeys([leaf for formula in (goal, *facts) for leaf in leaves(formula)]))
    for choice in [leaf for leaf in unknowns if leaf.op == "ite"]:
        for guard, value, fact in branches(choice):
            if (known := context.alike.get(fingerprint(guard))) and (same := converted(guard, known, context)):
                found[eq(choice, value)] = using(fact, {guard: same.backward(context.proof(known))})
            elif negate(guard) not in context.facts and choice.args[1:] != (ONE, ZERO):
                found[implication([guard], eq(choice, value))] = discharge([guard], eq(choice, value), fact)
    terms = {fingerprint(term): term for term in [*unknowns, *landmarks(*unknowns)] if term.args}
    for formula in [formula for formula in facts if formula.op == "eq" and formula.args[0].type != BOOL]:
        for root, value in [sides for sides in (formula.args, formula.args[::-1]) if sides[0].op == "sqrt"]:
            names, general = _squared()
            fact = substituted(general, dict(zip(names, (*root.args, value), strict=True)))
            if sign := context.show(le(ZERO, root.args[0])):
                said = eq(root.args[0], make("mul", value, value))
                shown = {le(ZERO, root.args[0]): sign, eq(root, value): at_once(eq(root, value), [formula])}
                found[said] = using(using(fact, shown), facts)
        step = Equation(formula.args[0], formula.args[1], facts[formula] or assumed(formula))
        for old, new in formula.args, formula.args[::-1]:
            for term in [
                term for term in terms.values() if term is not old and old.op != "num" and old.free <= term.free
            ]:
                other = replaced(term, old, new)
                if (twin := terms.get(fingerprint(other), other if new.op == "lambda" else term)) is not term:
                    change = unchanged(term).then(step if old is step.left else step.reversed())
                    if same := converted(change.right, twin, context):
                        found[eq(term, twin)] = change.then(same).proof
    return found


def solved(goal: Term, facts: Facts, context: Context, strength: int) -> Fact | None:
    """A strength below 0 asks for propositional and linear reasoning alone."""
    if goal in facts:
        return facts[goal] or context.proof(goal)
    context.spend(10 + len(facts))
    spelling = Spelling(context)
    change = spelling.of(goal)
    ground = spelling.facts({formula: proof for formula, proof in facts.items() if is_ground(formula)})
    near, target = related(change.right, ground), change.right
    near |= _detached(near)
    near |= _with_values(near)
    near |= _equations(target, near, context)
    if target in near:
        return change.backward(near[target] or context.proof(target))
    for solver, chosen in _tries(target, tuple(near), strength):
        effort = Effort.NORMAL if strength > 2 and solver is _analysis else Effort.QUICK
        answers, question = context.search.memory.answers, (solver, effort, target, frozenset(chosen))
        if question not in answers:
            answers[question], work = solver(target, chosen, effort)
            context.spend(0 if answers[question] else work)
        if proof := answers[question]:
            return change.backward(using(proof, near))
    if strength <= int(_is_numeric(target)):
        return None
    given = dict.fromkeys(context.hypotheses) | {f: proof for f, proof in ground.items() if f not in context.facts}
    budget = Budget(Effort.NORMAL if strength > 2 else Effort.QUICK)
    budget.left = granted = min(budget.left, context.search.budget.left)
    proof = by_lemmas(target, given, budget, [partial(from_rules, lambda: context)])
    context.spend(0 if proof else granted - budget.left)
    return proof and change.backward(using(proof, given))


def _is_numeric(goal: Term) -> bool:
    return bool(comparison(atom_of(goal))) or goal is FALSE


def _tries(goal: Term, facts: tuple[Term, ...], strength: int) -> Iterator[tuple[_Solver, tuple[Term, ...]]]:
    yield _linear, facts
    if strength < 0:
        return
    yield _piecewise, facts
    if not _is_numeric(goal) or _is_settled(goal) or all(map(_is_plain, (goal, *facts))):
        return
    likely = selections(goal, facts)
    yield from ((_algebra, chosen) for chosen in likely or [about(goal, facts)])
    if strength > _is_plain(goal):
        yield from ((_analysis, chosen) for chosen in likely)
    if strength > 2:
        yield _analysis, facts


def _is_settled(goal: Term) -> bool:
    compared = comparison(atom_of(goal))
    return bool(compared and compared.polynomial.constant is not None and not compared.polynomial.divisors)


@lru_cache(maxsize=1 << 12)
def _is_plain(formula: Term) -> bool:
    """Whether linear arithmetic over the reals sees all that it says of numbers."""
    return is_linear(formula) and all(leaf.op not in _PIECEWISE for leaf in leaves(formula))


def _linear(goal: Term, facts: tuple[Term, ...], _: Effort) -> tuple[Fact | None, int]:
    return at_once(goal, [formula for formula in facts if formula is not negate(goal)], 40), 20 + 4 * len(facts)


def _piecewise(goal: Term, facts: tuple[Term, ...], _: Effort) -> tuple[Fact | None, int]:
    """Linear reasoning, in each case of a few absolute values, minima and maxima."""
    pieces = dict.fromkeys([leaf for f in (goal, *facts) for leaf in leaves(f) if leaf.op in ("abs", "min", "max")])
    laws = {law.clause[0]: law for law in map(pieces_of, list(pieces)[:_MAX_PIECES])}
    proof = at_once(goal, [*facts, *laws], 80) if laws else None
    return proof and cut(proof, laws), (40 + 4 * len(facts)) * bool(laws)


def _algebra(goal: Term, facts: tuple[Term, ...], _: Effort) -> tuple[Fact | None, int]:
    from pacproof.search.reals import by_algebra

    return by_algebra(goal, facts), _ALGEBRA_WORK


def _analysis(goal: Term, facts: tuple[Term, ...], effort: Effort) -> tuple[Fact | None, int]:
    from pacproof.search.reals import strengthen

    budget = Budget(effort)
    return strengthen(goal, facts, budget), (effort - budget.left) // 2


def _values(term: Term) -> Iterator[Fact]:
    with suppress(Rejected):
        if not term.free and isinstance(value := Arithmetic(MAX_DIGITS).value(term), Fraction):
            yield instance("enclose", eq(term, number(value)), number(MAX_DIGITS))


def from_rules(outside: Callable[[], Context], branch: Branch) -> Iterator[TheoryLemma]:
    """The rules as a plug-in of the lemma loop, for the terms that only its instances and cases bring up."""
    triggers: Sequence[Term] = [t for t in (*branch.terms, *branch.literals) if atom_of(t).op in DISCRETE]
    triggers = [t for t in triggers if branch.generation(t) <= 1]
    if not triggers:
        return
    context = outside()
    search, known = context.search, tuple([x for x in branch.literals if not branch.depth(x)])
    scope: list[Context] = []

    def here() -> Context:
        if not scope:
            scope.append(Context(search, [x for x in known if x.op != "not" or atom_of(x).op not in DISCRETE], context))
        return scope[0]

    outer, search.budget = search.budget, branch.problem.budget
    found: list[TheoryLemma] = []
    try:
        for trigger in triggers:
            term, facts = atom_of(trigger), list[Fact | None]()
            if trigger.op == "not" and any(branch.problem.first_time("closure", term, n) for n in range(3)):
                facts.append(here().show(term))
            elif trigger is term and branch.problem.first_time("rules", term):
                facts += _values(term)
                for rule in search.memory.rules.find("forward", term):
                    fits = triggered(rule, [term], triggers) if not rule.mark.cost else ()
                    facts += [rule.at(match) for match in islice(fits, 2) if len(match.values) == len(rule.unknowns)]
                if term.op in ("sum", "expect", "card") and (change := rewritten(term, here(), PLAIN)).evidence:
                    facts.append(change.proof)
            found += [TheoryLemma(trigger, lemma_of(fact), branch.generation(trigger) + 1) for fact in facts if fact]
    finally:
        search.budget = outer
    yield from found
