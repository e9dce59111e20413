"""Proves that two terms with one fingerprint are equal."""

from collections.abc import Callable, Iterator
from functools import cache

from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import Term, abstract, make, negate, variable
from pacproof.kernel.types import BOOL, REAL, T, U, fun, set_of
from pacproof.logic.deduction import discharge, for_all, generalize, granted, implication
from pacproof.logic.equations import Equation, extensional, unchanged
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.replay import Unreplayed, at_once, nonzero_divisors
from pacproof.logic.shapes import conjuncts, eq, is_compound, is_connective, leaves, replaced_leaf
from pacproof.rules.fingerprints import alike, fingerprint, mirrored, unsigned
from pacproof.search.context import PLAIN, Context, Facts, using
from pacproof.search.effort import Budget, Effort
from pacproof.search.loop import by_lemmas
from pacproof.search.supports import support

MOVES = 200


@cache
def _as_existence(op: str) -> tuple[list[Term], Fact]:
    """Said once of variables: `forall`, and an equation of functions, as the denial of an exception."""
    x = variable("x", T)
    names = [variable("P", set_of(T))] if op == "forall" else [variable(word, fun(T, U)) for word in "fg"]
    values = [make("app", name, x) for name in names]
    exception = make("exists", abstract(x, negate(values[0] if op == "forall" else eq(*values))))
    if proof := by_lemmas(eq(make(op, *names), negate(exception)), (), Budget(Effort.NORMAL)):
        return names, proof
    raise Unreplayed


def _existential(formula: Term) -> Equation:
    if formula.op == "exists":
        return unchanged(formula)
    names, general = _as_existence(formula.op)
    proof = substituted(general, dict(zip(names, formula.args, strict=True)))
    return Equation(formula, proof.clause[0].args[1], proof)


def under_binder(
    start: Equation, place: int, context: Context, change: Callable[[Term, Term, Context], Equation | None]
) -> Equation | None:
    """Change the function at that place of the right side, given its point, its value there and what is known."""
    term = start.right
    function = term.args[place]
    point = context.fresh(function.type.args[0], start.formula)
    guard = support(term, point, context) if place else None
    values = change(point, make("app", function, point), context.assuming(guard))
    if values is None or values.left is values.right:
        return values and start
    changed = abstract(point, values.right)
    if guard is None or guard not in granted(values.proof, values.formula):
        return start.at(place, extensional(function, changed, point, values))
    everywhere = for_all(point, implication([guard], values.formula))
    known = {everywhere: generalize(everywhere, point, discharge([guard], values.formula, values.proof))}
    result = make(term.op, *term.args[:place], changed)
    proof = context.knowing(dict(known)).show(eq(term, result))
    return start.then(Equation(term, result, proof)) if proof else None


def _by_arguments(left: Term, right: Term, context: Context) -> Equation | None:
    found: Equation | None = unchanged(left)
    for place, (old, new) in enumerate(zip(left.args, right.args, strict=True)):
        if found is None or old is new:
            continue
        if place and old.type.name == "fun" and new.op == "lambda" and left.op != "app":

            def change(point: Term, value: Term, inner: Context, new: Term = new) -> Equation | None:
                return converted(value, make("app", new, point), inner)

            found = under_binder(found, place, context, change)
            if found is None or found.right.args[place] is new:
                continue
        step = converted(found.right.args[place], new, context)
        found = step and found.at(place, step)
    return found


def _by_leaves(left: Term, right: Term, context: Context) -> Equation | None:
    """Make the leaves the same, and leave the rest to propositional and linear reasoning."""
    wanted, found = {unsigned(fingerprint(leaf)): leaf for leaf in leaves(right)}, unchanged(left)
    sides = (left, right) if len(conjuncts(left)) > 1 else (negate(left), negate(right)) if left.type == BOOL else ()
    guards = [part for part in conjuncts(sides[0]) if part in conjuncts(sides[1])] if sides else []
    facts, inner = Facts(), context
    for guard in guards:
        inner = inner.assuming(guard)

    def add(formula: Term, proof: Fact) -> None:
        used = [guard for guard in guards if guard in granted(proof, formula)]
        facts[implication(used, formula)] = discharge(used, formula, proof)

    for leaf in leaves(left):
        if (other := wanted.get(unsigned(fingerprint(leaf)), leaf)) is not leaf and other.type == leaf.type:
            flipped = fingerprint(leaf) != fingerprint(other)
            if (step := converted(leaf, negate(other) if flipped else other, inner)) is None:
                return None
            if leaf.type == BOOL or guards:
                add(step.formula, step.proof)
            else:
                found = found.then(step)
    if found.right is right:
        return found
    goal = eq(found.right, right)
    proof = at_once(goal, list(facts), MOVES) or _with_quotients_named(goal)
    if proof is None:
        for divisor in dict.fromkeys([d for part in _comparisons(goal) for d in nonzero_divisors(part)]):
            if shown := inner.show(divisor):
                add(divisor, shown)
        proof = at_once(goal, list(facts), MOVES)
    proof = using(proof, facts) if proof else context.show(goal, PLAIN) if left.type == REAL else None
    return found.then(Equation(found.right, right, proof)) if proof else None


def _quotients(term: Term) -> list[Term]:
    if term.op == "div" and term.args[1].free:
        return [term]
    return [part for arg in term.args for part in _quotients(arg)] if is_compound(term) else []


def _with_quotients_named(goal: Term) -> Fact | None:
    """Where both sides have the same quotients, nothing need be known of their divisors."""
    left, right = (dict.fromkeys(_quotients(side)) for side in goal.args)
    if not left or left.keys() != right.keys():
        return None
    names = {part: variable(f"#quotient{place}", REAL) for place, part in enumerate(left)}

    def named(term: Term) -> Term:
        return names.get(term) or (make(term.op, *map(named, term.args)) if term.args and is_compound(term) else term)

    proof = at_once(named(goal), [], MOVES)
    return proof and substituted(proof, {name: part for part, name in names.items()})


def _comparisons(formula: Term) -> Iterator[Term]:
    if comparison(formula):
        yield formula
    elif formula.op == "not" or is_connective(formula):
        for arg in formula.args:
            yield from _comparisons(arg)


def _converted(left: Term, right: Term, context: Context) -> Equation | None:
    context.spend(30)
    if left.type.name == "fun" and not (left.op == right.op and left.op in ("app", "iterate")):
        point = context.fresh(left.type.args[0], left, right)
        values = converted(make("app", left, point), make("app", right, point), context)
        return values and extensional(left, right, point, values)
    inside = right.args[0] if right.op == "not" else right
    if left.type == BOOL and not (is_compound(left) or is_compound(inside)) and left.op != inside.op:
        first, last = _existential(left), unchanged(right).then(_existential(inside))
        middle = converted(first.right, last.right, context)
        return middle and first.then(middle).then(last.reversed())
    if is_compound(left) or is_compound(right):
        return _by_leaves(left, right, context)
    if left.op == right.op and left.args and mirrored(left) != left.args and not alike(left.args[0], right.args[0]):
        other = make(left.op, *mirrored(left))
        proof, rest = by_lemmas(eq(left, other), (), Budget(Effort.QUICK)), _by_arguments(other, right, context)
        return Equation(left, other, proof).then(rest) if proof and rest else None
    return _by_arguments(left, right, context) if left.op == right.op and left.args else None


def converted(left: Term, right: Term, context: Context) -> Equation | None:
    if left is right or left.type != right.type or fingerprint(left) != fingerprint(right):
        return unchanged(left) if left is right else None
    earlier = context.search.memory.proofs[eq(left, right)]
    if proof := context.recall(earlier, eq(left, right)):
        return Equation(left, right, proof)
    found = context.kept((left, right), lambda: _converted(left, right, context))
    if found is None or found.right is not right:
        return None
    earlier.append(found.proof)
    return found


class Spelling:
    """One way to write each number, so that arithmetic sees the same unknown wherever it stands."""

    def __init__(self, context: Context) -> None:
        self._context, self._first, self._done = context, dict[int, Term](), dict[Term, Equation]()

    def of(self, term: Term) -> Equation:
        found = unchanged(term)
        for leaf in leaves(term):
            if leaf.args and leaf not in self._done:
                self._done[leaf] = self._leaf(leaf)
            found = found.then(self._done[leaf], replaced_leaf) if leaf.args else found
        return found

    def _leaf(self, leaf: Term) -> Equation:
        found = unchanged(leaf)
        for place, arg in enumerate(leaf.args):
            if arg.type in (REAL, BOOL) and (step := self.of(arg)).right is not arg:
                found = found.at(place, step)
        same = converted(found.right, self._first.setdefault(fingerprint(leaf), found.right), self._context)
        return found.then(same) if same else found

    def facts(self, facts: Facts) -> Facts:
        changes = [(self.of(formula), proof) for formula, proof in facts.items()]
        return {new.right: proof if new.left is new.right else new.forward(proof) for new, proof in changes}
