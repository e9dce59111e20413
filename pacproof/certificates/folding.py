"""Restates a theorem with its `define`s folded. The search saw them written out; the kernel checks the difference."""

from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.kernel.definedness import conditions
from pacproof.kernel.definitions import constants, unfolded
from pacproof.kernel.derivations import Theorem, accept
from pacproof.kernel.errors import TooLarge
from pacproof.kernel.terms import Term, abstract, binder, make
from pacproof.language.outline import Outline
from pacproof.logic import deduction
from pacproof.logic.facts import Fact, cited, instance, steps_of
from pacproof.logic.shapes import fresh_variable


def folded(theorem: Theorem, outline: Outline) -> Theorem:
    """The theorem as it is, if it uses no `define`, or if reading its header needs the body of one."""
    try:
        return folded_as(theorem, statement(outline.folded())) if outline.folded else theorem
    except (InputError, TooLarge, RecursionError):
        return theorem


def folded_as(theorem: Theorem, target: Term) -> Theorem:
    """The theorem as it is, unless the target is its statement with some definitions folded."""
    try:
        if target is theorem.statement or unfolded(target) is not theorem.statement:
            return theorem
        needed = [formula for formula, _ in conditions(theorem.statement)]
        whole = {theorem.obligation: cited(theorem.statement, lambda: theorem)}
        parts = deduction.projections([*needed, theorem.statement])
        proofs = whole | {part: deduction.cut(proof, whole) for part, proof in parts.items()}
        proofs[target] = _from_unfolded(target, proofs[theorem.statement])
        return accept(target, steps_of(deduction.conjoin([*needed, target], proofs)))
    except (TooLarge, RecursionError):
        return theorem


def _from_unfolded(formula: Term, proof: Fact) -> Fact:
    """The outermost first, as a body may use other definitions."""
    steps: list[tuple[Term, Fact]] = []
    for constant in reversed(constants(formula)):
        hole, (body,) = fresh_variable(constant.type, formula), constant.args
        context = abstract(hole, _replaced(formula, constant, hole))
        equation, formula = instance("definition", constant), make("app", context, body)
        step = deduction.cut(instance("leibniz", context, body, constant), {equation.clause[0]: equation})
        steps += [(formula, step)] if hole in make("app", context, hole).free else []
    for formula, step in reversed(steps):
        proof = deduction.cut(step, {formula: proof})
    return proof


def _replaced(term: Term, constant: Term, hole: Term) -> Term:
    done = {constant: hole}

    def visit(part: Term) -> Term:
        if part not in done and part.args and part.op != "defined":
            args = [visit(arg) for arg in part.args]
            done[part] = binder(part.data, *args) if part.op == "lambda" else make(part.op, *args)
        return done.get(part, part)

    return visit(term)
