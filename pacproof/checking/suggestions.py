"""What would mend a step that is unproved: a missing side condition, or a theorem of the library."""

from functools import lru_cache

from pacproof.checking.attempts import Attempt, Hints
from pacproof.checking.citations import law_of_statement
from pacproof.checking.contents import THEOREMS, Lemma
from pacproof.checking.scope import Scope
from pacproof.checking.wording import brief
from pacproof.kernel.derivations import Theorem
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, substitute, variable
from pacproof.language.outline import Claim, Hint
from pacproof.logic.facts import cited
from pacproof.logic.shapes import contracted, is_elementary, subterms
from pacproof.rules.rule import NUMERIC, landmarks
from pacproof.search.context import points
from pacproof.search.effort import Effort

_CANDIDATES = 4
_LIKENESS = 0.7


def _property(formula: Term) -> str:
    return formula.op.partition("_")[0]


def missing_condition(formula: Term, scope: Scope) -> str:
    """The smallest function or set in the formula at which the search for a bound, or for finiteness, ended."""
    kinds = {_property(part) for part in subterms(formula)} & {"finite", "bounded"}
    failed = [goal for goal in scope.memory.missing if _property(goal) in kinds]
    failed = [goal for goal in failed if goal.args[-1].free - {*points(goal)} <= formula.free]
    subjects = {contracted(goal.args[-1]) if goal.args[-1].op == "lambda" else goal.args[-1]: goal for goal in failed}
    named = [subject for subject in subjects if subject.free - {*points(subject)}]
    if not named:
        return ""
    subject = min(named, key=lambda term: term.height)
    shown = substitute(subject, {point: variable("_", point.type) for point in points(subject)})
    return f"`{brief(shown, scope.outline.names)}` is not known to be {_property(subjects[subject])}."


@lru_cache(maxsize=1 << 10)
def _features(formula: Term) -> frozenset[str]:
    """The operators of its sums, means, masses and sizes, but for the arithmetic and the logic in them."""
    while formula.op == "implies":
        formula = formula.args[1]
    roots = [term for term in landmarks(formula) if term.op not in NUMERIC] or [formula]
    plain = {"var", "bound", "num", "lambda", "add", "sub", "mul", "div", "neg", "le", "lt", "not", "int", "and"}
    return frozenset([part.op for root in roots for part in subterms(root)]) - plain


def _never() -> Theorem:
    raise Rejected("a suggestion is no proof")


def _citing(lemma: Lemma, claim: Claim, scope: Scope) -> Attempt:
    law = law_of_statement(lemma.name, lemma.fixed, lemma.statement, cited(lemma.statement, _never))
    return Attempt(claim.formula, scope, Hints(laws=((law, Hint(lemma.name, claim.position, {})),)))


def suggestion(claim: Claim, scope: Scope) -> str:
    """A line to paste. The theorems that look most like the step are tried as its hint."""
    if is_elementary(claim.formula):
        return ""
    own = _features(claim.formula)

    def likeness(lemma: Lemma) -> float:
        other = _features(lemma.statement)
        return len(own & other) / max(1, len(own | other))

    alike = [lemma for lemma in THEOREMS.lemmas if likeness(lemma) >= _LIKENESS and lemma.name != scope.outline.name]
    efforts = iter([Effort.NORMAL])  # for the first that applies
    for lemma in sorted(alike, key=lambda lemma: (-likeness(lemma), lemma.statement.height))[:_CANDIDATES]:
        attempt = _citing(lemma, claim, scope)
        if attempt.applies and attempt.proof(next(efforts, Effort.QUICK)):
            text = " ".join(claim.text.split())
            return f'The library settles it: after `import "{lemma.file}"`, write `have {text} by {lemma.name}`.'
    return ""
