"""The verdict on a theorem. In order: undefined, vacuous, refuted, proved, and else unproved."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType

from pacproof.checking import statements
from pacproof.checking.attempts import find_proof
from pacproof.checking.cautions import cautions
from pacproof.checking.headers import admit_conditions, can_be_drawn, read_header
from pacproof.checking.hints import Citable
from pacproof.checking.judging import Options, judge_definedness, seek_counterexample
from pacproof.checking.recall import Behind, Recall
from pacproof.checking.results import StepResult, TheoremResult, Verdict
from pacproof.checking.scope import Scope
from pacproof.checking.vacuity import contradiction, vacuous
from pacproof.checking.walking import Abandoned, Walk
from pacproof.checking.wording import first_fault
from pacproof.kernel.definedness import conditions
from pacproof.kernel.derivations import accept
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import TRUE, ZERO, Term, make, variable
from pacproof.language.outline import Draw, Outline
from pacproof.logic import deduction, laws
from pacproof.logic.deduction import Witness, cut, granted
from pacproof.logic.facts import Fact, steps_of
from pacproof.rules.index import Index
from pacproof.search.context import Memory
from pacproof.search.effort import Effort

Walker = Callable[[Mapping[str, Citable], Options], Walk]
NO_THEOREMS: Mapping[str, Citable] = MappingProxyType({})
IN_FULL = Options()
NO_RULES = Index()
_OF_THE_STATEMENT = ("assume", "draw", "show")


def check_theorem(
    outline: Outline,
    theorems: Mapping[str, Citable] = NO_THEOREMS,
    options: Options = IN_FULL,
    rules: Index = NO_RULES,
    walker: Walker = Walk,
) -> TheoremResult:
    """Check a theorem that may cite the given ones. Its `expect` line plays no part."""
    if not (cache := options.cache):
        return _verdict(Scope(outline, Memory(rules)), walker(theorems, options), options)
    shelf = cache.shelf(outline.position.file, outline.name)

    def checked(afresh: bool) -> TheoremResult:
        memory = Memory(rules)
        empty = Scope(outline, memory, Recall(cache, shelf, outline.name, memory, afresh))
        return _verdict(empty, walker(theorems, options), options)

    with suppress(Behind):
        return checked(afresh=False)
    return checked(afresh=True)


def _verdict(empty: Scope, walk: Walk, options: Options) -> TheoremResult:
    outline, faults = empty.outline, list[StepResult]()
    try:
        header, faults = read_header(empty, options)
        result = _check(header, faults, walk, options)
    except Abandoned:
        result = TheoremResult(outline, Verdict.UNPROVED, first_fault(walk.steps))
    except (Rejected, RecursionError) as error:
        if empty.recall and empty.recall.is_behind:
            raise Behind from error
        result = TheoremResult(outline, Verdict.UNPROVED, _objection(error))
    steps = result.steps or tuple(walk.steps)
    if faults:
        # Nothing that the proof shows outranks these, but its steps have verdicts of their own.
        steps = (*faults, *(step for step in steps if step.verdict != Verdict.VACUOUS))
        undefined = [step for step in steps if step.verdict == Verdict.UNDEFINED and step.kind in _OF_THE_STATEMENT]
        result = _ill_defined(result.outline, (undefined or faults)[0])
    return replace(result, steps=steps, cites=tuple(walk.cites), warnings=cautions(outline))


def _objection(error: Rejected | RecursionError) -> str:
    if isinstance(error, TooLarge | RecursionError):
        limit = error if isinstance(error, TooLarge) else "it is nested too deeply"
        return f"The proof is past a limit of the checker: {limit}."
    return f"The kernel rejected what the search found: {error}."


def _check(header: Scope, faults: list[StepResult], walk: Walk, options: Options) -> TheoremResult:
    """`faults` has those of the assumptions, and gets that of the draw."""
    outline = header.outline
    claim = replace(outline.claim, formula=statements.conclusion(outline))
    if faults and not (outline.proof and options.diagnose):
        return TheoremResult(outline, Verdict.UNPROVED)
    judged = [judge_definedness("draw", can_be_drawn(draw), header, options) for draw in outline.draws]
    doubtful = [drawn for drawn in judged if drawn.is_faulty]
    for drawn in doubtful:
        if drawn.verdict == Verdict.UNDEFINED:
            faults.append(drawn)
            admit_conditions(drawn.claim, header)
    if not faults and (result := vacuous(outline, contradiction(header))):
        return result
    if doubtful and not outline.proof:
        faults[:] = doubtful
        return TheoremResult(outline, Verdict.UNPROVED)
    if not outline.proof and (defined := judge_definedness("show", claim, header, options)).is_faulty:
        return _ill_defined(outline, defined)

    scope = header.inner()
    _draw_samples(scope)
    if outline.proof:
        proof = walk.block(outline.proof, outline.claim, scope, "qed")
    else:
        proof = walk.step("show", outline.claim, scope)
    for fact in [*walk.contradictions, scope.without_witnesses(proof)]:
        if result := vacuous(outline, fact):
            return result
    for drawn in [drawn for drawn in doubtful if drawn not in faults]:
        _define_by_steps(drawn.claim.formula, scope, header)
        faults += [drawn] * any(formula not in header.defined for formula, _ in conditions(drawn.claim.formula))
    _define_by_steps(claim.formula, scope, header)
    if (defined := judge_definedness("show", claim, header, options)).is_faulty:
        return replace(_ill_defined(outline, defined), steps=(defined, *walk.steps))

    if faults:
        return TheoremResult(outline, Verdict.UNPROVED)
    if all(step.verdict == Verdict.PROVED for step in walk.steps):
        theorem = accept(statements.statement(outline), steps_of(_completed(proof, scope, header)), options.proof_of)
        return TheoremResult(outline, Verdict.PROVED, theorem=theorem)
    if not outline.proof:
        (step,) = walk.steps
        return TheoremResult(outline, step.verdict, step.reason, counterexample=step.counterexample)
    finding = seek_counterexample(claim.formula, header)
    if finding.counterexample:
        return TheoremResult(outline, Verdict.REFUTED, finding.reason, counterexample=finding.counterexample)
    return TheoremResult(outline, Verdict.UNPROVED, f"{first_fault(walk.steps)} As for the claim: {finding.searched}")


def _ill_defined(outline: Outline, step: StepResult) -> TheoremResult:
    return TheoremResult(outline, step.verdict, step.reason, (step,), counterexample=step.counterexample)


def _can_happen(draw: Draw, scope: Scope) -> Fact:
    """That some value can be drawn. A proof that fails leaves this taken for granted, and the kernel will object."""
    exists, law = deduction.existence([draw.sample], draw.guard), draw.law
    if draw.guard.op != "eq" or law.op != "draws":
        return find_proof(exists, scope, Effort.NORMAL) or deduction.assumed(exists)
    constant = laws.constant_sample(law.args[1], variable("?point", draw.sample.type.args[0]))
    whole = deduction.body_at(constant.clause[-1], draw.sample)
    sized = cut(laws.at_value(exists, draw.sample), deduction.projections(whole.args))
    natural = [make("int", law.args[1]), make("le", ZERO, law.args[1])]
    proofs = {part: proof for part in natural if (proof := find_proof(part, scope, Effort.NORMAL))}
    return cut(Witness((draw.sample,), whole, constant).forget(sized), proofs)


def _draw_samples(scope: Scope) -> None:
    """Bring each draw into scope, as a name that is obtained with its guard, and then the assumptions about them."""
    draws = scope.outline.draws
    for draw, proof in [(draw, _can_happen(draw, scope)) for draw in draws if draw.guard is not TRUE]:
        scope.obtain(Witness((draw.sample,), draw.guard, proof))
    for claim in scope.outline.assumptions:
        if scope.has_sample(claim.formula):
            proof = deduction.assumed(formula := statements.closed(claim.formula, draws))
            for draw in [draw for draw in draws if draw.sample in claim.formula.free]:
                proof, formula = (
                    deduction.specialize(formula, draw.sample, proof),
                    deduction.body_at(formula, draw.sample),
                )
                if draw.guard is not TRUE:
                    proof = deduction.detach([draw.guard], formula := formula.args[1], proof)
            scope.learn(claim.formula, proof)
            for part in claim.formula.args if claim.formula.op == "and" else ():
                if not scope.has_sample(part):
                    scope.standing = [
                        *scope.standing,
                        scope.borrow(part, deduction.conjunct(claim.formula, part, proof)),
                    ]


def _define_by_steps(conclusion: Term, scope: Scope, header: Scope) -> None:
    """The steps of the proof may show that the claim is defined, where the assumptions alone do not readily."""
    for formula, _ in conditions(conclusion):
        proof = (
            header.defined.get(formula)
            or scope.defined.get(formula)
            or find_proof(formula, header, Effort.QUICK)
            or find_proof(formula, scope, Effort.NORMAL)
        )
        proof = proof and scope.without_witnesses(proof)
        if proof and all(given in header.premises for given in granted(proof, formula)):
            header.defined[formula] = proof


def _completed(proof: Fact, scope: Scope, header: Scope) -> Fact:
    """Close the proof over the sample and the hypotheses, and join it with those of definedness."""
    outline = scope.outline
    hypotheses, conclusion = statements.hypotheses(outline), statements.conclusion(outline)
    _, proof = scope.for_every_draw(outline.claim.formula, proof)
    statement = statements.statement(outline)
    proofs = {statement: deduction.discharge(hypotheses, conclusion, scope.without_witnesses(proof))}
    for place, part in enumerate([*hypotheses, conclusion]):
        for formula, _ in conditions(part):
            earlier = hypotheses[:place]
            guarded = deduction.implication(earlier, formula)
            proofs[guarded] = deduction.discharge(earlier, formula, header.defined[formula])
    parts = [*(formula for formula, _ in conditions(statement)), statement]
    return deduction.conjoin(parts, proofs)
