"""Whether a theorem's assumptions contradict each other."""

from pacproof.checking import statements
from pacproof.checking.attempts import find_proof
from pacproof.checking.results import StepResult, TheoremResult, Verdict
from pacproof.checking.scope import Scope
from pacproof.kernel.terms import FALSE, ZERO, Term
from pacproof.language.outline import Outline
from pacproof.language.sets import and_operands
from pacproof.logic.deduction import granted
from pacproof.logic.facts import Fact
from pacproof.refute.random_models import tries_of_values
from pacproof.search.effort import Effort


def _is_of_a_type(formula: Term) -> bool:
    """What `int`, `nat` and `finite` say of a name. 0 and the empty set meet all of it."""
    is_usual = formula.op in ("int", "finite") or (formula.op == "le" and formula.args[0] is ZERO)
    return is_usual and formula.args[-1].op == "var"


def contradiction(header: Scope) -> Fact | None:
    """A search that fails spends its whole budget, so values that meet the assumptions are looked for first."""
    outline = header.outline
    if (not outline.assumptions and all(map(_is_of_a_type, outline.declared))) or any(
        tries_of_values(list(header.premises))
    ):
        return None
    if header.recall:  # a step's proof may yet show the contradiction, which old evidence would not
        header.recall.depend_on(header.premises)
    return find_proof(FALSE, header, Effort.NORMAL)


def vacuous(outline: Outline, fact: Fact | None) -> TheoremResult | None:
    """The verdict, if the fact says no more than that some hypothesis is false."""
    if fact is None or not set(statements.hypotheses(outline)).issuperset(used := granted(fact, FALSE)):
        return None
    claims = [claim for claim in outline.ranges if not set(and_operands(claim.formula)).isdisjoint(used)]
    claims += [claim for claim in outline.assumptions if statements.closed(claim.formula, outline.draws) in used]
    texts = " together with ".join(f"`{claim.text}`" for claim in claims)
    reason = f"No values meet {texts or 'the assumptions'}, so the theorem says nothing."
    step = StepResult("show", outline.claim, Verdict.VACUOUS, reason)
    return TheoremResult(outline, Verdict.VACUOUS, reason, (step,))
