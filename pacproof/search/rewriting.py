"""Rewrites a term by the `rewrite` rules, from the inside out and also under binders."""

from collections.abc import Iterator

from pacproof.kernel.polynomials import normal_form
from pacproof.kernel.terms import Term, abstract, make
from pacproof.kernel.types import REAL
from pacproof.logic.equations import Equation, unchanged
from pacproof.logic.shapes import leaves, opened, subterms
from pacproof.rules.fingerprints import alike
from pacproof.rules.match import Match
from pacproof.rules.rule import Rule, landmarks
from pacproof.search.context import Context, Facts, Reach
from pacproof.search.conversion import converted, under_binder
from pacproof.search.instances import applied, for_conditions, matches

MAX_DEPTH = 30
_ANYWHERE = ("length", "iterate")


def by_equation(rule: Rule, match: Match, term: Term, context: Context, reach: Reach) -> Iterator[Equation]:
    """The term as the right side of the rule, whose left side it matches. A step that leads nowhere is left out."""
    result = rule.conclusion.args[1]
    if not match.missing(result) and any(
        alike(term, part) for part in subterms(match.instance(result)) if part.op == term.op and not part.reach
    ):
        return
    for formula, proof in applied(rule, match, context, for_conditions(rule, reach)):
        if formula.args[1] is not term and (start := converted(term, formula.args[0], context)):
            yield start.then(Equation(formula.args[0], formula.args[1], proof))


def _multiplied_out(integral: Term) -> Term:
    point, value = opened(integral.args[1])
    return make(integral.op, integral.args[0], abstract(point, normal_form(value).as_term()))


def at_the_root(term: Term, context: Context, reach: Reach) -> Equation | None:
    """The term is matched as it is written, and then with what it sums multiplied out."""
    rules = context.search.memory.rules
    for form in dict.fromkeys([term, _multiplied_out(term)] if rules.find("linear", term) else [term]):
        for rule in rules.find("rewrite", term):
            for match in matches(rule, rule.conclusion.args[0], form)[:2]:
                if step := next(by_equation(rule, match, term, context, reach), None):
                    return step
    return None


def _can_change(term: Term, context: Context) -> bool:
    return any(part.args and context.search.memory.rules.find("rewrite", part) for part in subterms(term))


def _is_like(changed: Term, term: Term) -> bool:
    return changed.op == term.op and (term.op not in ("app", "first", "second") or changed.args[0] is term.args[0])


def _leaf(term: Term, context: Context, reach: Reach, depth: int) -> Equation:
    context.spend(40)
    found = unchanged(term)
    for place in range(len(term.args)):
        # Where a function or a pair has been put in, the term may be of another kind by now.
        if not _is_like(found.right, term) or not _can_change(arg := found.right.args[place], context):
            continue
        if arg.op != "lambda" and arg.type.name != "distribution":
            found = found.at(place, rewritten(arg, context, reach, depth))
        elif arg.op == "lambda" and arg.type.args[1] == REAL and term.op != "iterate":
            inside = under_binder(found, place, context, lambda _, body, inner: rewritten(body, inner, reach, depth))
            found = inside or found
        else:  # a set, a sequence or a law, whose ends and members may be known
            for part in [p for p in landmarks(arg) if p.op in _ANYWHERE and p in subterms(found.right)]:
                found = found.then(rewritten(part, context, reach, depth))
    if not _is_like(found.right, term):
        return found.then(rewritten(found.right, context, reach, depth + 1)) if depth < MAX_DEPTH else found
    if depth < MAX_DEPTH and (step := at_the_root(found.right, context, reach)):
        return found.then(step).then(rewritten(step.right, context, reach, depth + 1))
    return found


def rewritten(term: Term, context: Context, reach: Reach, depth: int = 0) -> Equation:
    found, reach = unchanged(term), reach.mild
    for leaf in sorted(leaves(term), key=lambda leaf: -leaf.height):
        if leaf.op not in ("choose", "lambda") and _can_change(leaf, context):
            found = found.then(_remembered(leaf, context.home(leaf), reach, depth))
    return found


def _remembered(leaf: Term, context: Context, reach: Reach, depth: int) -> Equation:
    def compute() -> Equation:
        for result, proofs in context.search.memory.rewritings.get(leaf, {}).items():
            if proof := context.recall(proofs, Equation(leaf, result).formula):
                return Equation(leaf, result, proof)
        found = _leaf(leaf, context, reach, depth)
        if found.right is not leaf:
            context.search.memory.rewritings.setdefault(leaf, {}).setdefault(found.right, []).append(found.proof)
        return found

    return context.kept(("rewritten", leaf, reach), compute) or unchanged(leaf)


def rewritten_facts(facts: Facts, context: Context, reach: Reach) -> Facts:
    """Those that change, in their new form."""
    changes = [(rewritten(formula, context, reach), proof) for formula, proof in facts.items()]
    return {change.right: change.forward(proof) for change, proof in changes if change.left is not change.right}
