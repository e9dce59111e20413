"""Asks the search for a proof of one formula from a scope, with the likeliest facts first."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from pacproof.checking.citations import Instance, Law, instances
from pacproof.checking.goals import Goal
from pacproof.checking.recall import Query, keys
from pacproof.checking.scope import Scope
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import ZERO, Term, variable
from pacproof.kernel.types import REAL
from pacproof.language.outline import Hint
from pacproof.logic.abbreviations import written_out
from pacproof.logic.deduction import assumed, cut, granted
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.shapes import (
    ANALYTIC,
    is_arithmetic,
    is_elementary,
    le,
    leaves,
    nesting,
    positive,
    replaced,
    subterms,
)
from pacproof.rules.rule import Rule
from pacproof.search.context import DISCRETE
from pacproof.search.effort import Effort, Part


class Hints(NamedTuple):
    """What the names after `by` stand for. `fault` says why a cited theorem cannot be used."""

    facts: tuple[Term, ...] = ()
    laws: tuple[tuple[Law, Hint], ...] = ()
    fault: str = ""
    rules: tuple[Rule, ...] = ()


def _searched(
    goal: Term, hypotheses: Sequence[Term], scope: Scope, effort: Effort, part: Part = Part.WHOLE
) -> Fact | None:
    """The search is not trusted. Where the kernel turns it down, a counterexample may still be found."""
    from pacproof.search.prover import prove  # late, as a check from the cache needs neither it nor Z3

    try:
        return prove(goal, hypotheses, memory=scope.memory, effort=effort, part=part)
    except Rejected:
        return None


def _prove_from(
    hypotheses: Sequence[Term], goal: Term, scope: Scope, effort: Effort, part: Part = Part.WHOLE
) -> Fact | None:
    """The evidence uses a failed step only if a quick search finds none that does not."""
    evidence = _searched(goal, hypotheses, scope, effort, part)
    if evidence and (used := granted(evidence, goal)) != scope.sound(used):
        return _searched(goal, scope.sound(hypotheses), scope, Effort.QUICK) or evidence
    return evidence


def _named(goal: Term, scope: Scope) -> list[Term]:
    named = [term for term in scope.outline.names if term.type == REAL and term.free and term in subterms(goal)]
    named = [term for term in named if not scope.has_sample(term)]
    return [term for term in named if is_arithmetic(term) or term.op in ANALYTIC or nesting(written_out(term)) > 1]


def _is_heavy(term: Term) -> bool:
    return term.op in ("sqrt", "ln") or (term.op == "div" and term.args[1].op in ("add", "sub"))


def _has_a_name_inside(goal: Term, scope: Scope) -> bool:
    """Inside a sum or a mean, the value of a root, a logarithm or a nested mean is seldom needed, and in the way."""
    if not nesting(plain := written_out(goal)):
        return False
    named = map(written_out, _named(goal, scope))
    heavy = [term for term in named if nesting(term) > 1 or any(map(_is_heavy, subterms(term)))]
    inside = [part.args[1] for part in subterms(plain) if part.op in ("sum", "prod", "sup", "expect", "mass")]
    for term in [term for term in heavy if any(term in subterms(part) for part in inside)]:
        # But a name that is chosen to make a bound come out has a logarithm of what the bound is.
        logged = [part.free for part in subterms(term) if part.op == "ln" and not nesting(part)]
        rest = [leaf for leaf in leaves(replaced(plain, term, ZERO)) if not leaf.args]
        if not any(names.intersection(rest) for names in logged):
            return True
    return False


def _sign_of(term: Term, hypotheses: Sequence[Term], scope: Scope) -> dict[Term, Fact]:
    """A sign that was not found is looked for again only when more is known of the term."""
    plain = [formula for formula in hypotheses if nesting(term) or not nesting(written_out(formula))]
    known = frozenset([*scope.premises, *[formula for formula in plain if term in formula.args]])
    for sign in positive(term), le(ZERO, term):
        if (sign, known) not in scope.memory.answers:
            with scope.memory.citing(()):
                if proof := _searched(sign, plain, scope, Effort.QUICK):
                    return {sign: proof}
            scope.memory.answers[sign, known] = None
    return {}


def _with_names_kept(goal: Term, hypotheses: Sequence[Term], scope: Scope, part: Part) -> Fact | None:
    """Most steps do not need the value of a `let`. It is tried as a plain number, of which only the sign is known."""
    if not (named := _named(goal, scope)):
        return None
    stand_ins = {variable(f"#let{place}", REAL): term for place, term in enumerate(named)}

    def kept(formula: Term) -> Term:
        for name, term in sorted(stand_ins.items(), key=lambda item: -item[1].height):
            formula = replaced(formula, term, name)
        return formula

    signs = {sign: proof for term in named for sign, proof in _sign_of(term, hypotheses, scope).items()}
    proof = _searched(kept(goal), list(map(kept, [*hypotheses, *signs])), scope, Effort.NORMAL, part)
    return proof and cut(substituted(proof, stand_ins), signs)


def _recalled(
    way: str, goal: Term, scope: Scope, hinted: Sequence[Term], search: Callable[[], Fact | None]
) -> Fact | None:
    """A failed step among the likely facts may draw a search to itself, so the evidence is filed under those too."""
    if scope.recall is None:
        return search()

    def failed(formulas: Sequence[Term]) -> set[Term]:
        return set(formulas).difference(scope.sound(formulas))

    def serves(evidence: Fact) -> bool:
        used = granted(evidence, goal)
        return all(fact in scope.premises or fact in scope.derived for fact in used) and failed(used) <= doubtful

    doubtful = failed(scope.likely(goal, hinted)) if scope.failures else set()
    key = way, goal.key, keys(hinted), sorted(keys(doubtful))
    return scope.recall.evidence(Query(key, serves, lambda: [*scope.everything(), *scope.failures], search))


def find_evidence(goal: Term, scope: Scope, effort: Effort, hinted: Sequence[Term] = ()) -> Fact | None:
    if goal in scope.premises or goal in scope.derived:
        return assumed(goal)
    return _recalled(effort.name, goal, scope, hinted, partial(_from_selections, goal, scope, effort, hinted))


def _from_selections(goal: Term, scope: Scope, effort: Effort, hinted: Sequence[Term]) -> Fact | None:
    """A hint hides no fact: the hinted ones are tried first, then the likely ones, and in the end all."""
    selections = [(scope.premises_and(goal, hinted), effort)] if hinted else []
    selections.append((likely := scope.likely(goal, hinted), effort))
    if not scope.is_small:
        selections.append((scope.everything(), effort))
    elif effort is Effort.FULL:  # all that is new here is the other form of each fact about the sample
        selections.append((scope.everything(), Effort.QUICK))
    turn = Effort.NORMAL if _has_a_name_inside(goal, scope) else Effort.FULL
    tried: set[frozenset[Term]] = set()

    def kept(part: Part) -> Fact | None:
        return _with_names_kept(goal, scope.sound(likely), scope, part)

    if effort is turn is Effort.NORMAL:
        tried.add(frozenset(first := selections[0][0]))
        for part in Part.SHALLOW, Part.DEEP:
            if evidence := kept(part) or _prove_from(first, goal, scope, effort, part):
                return evidence
    elif effort is turn and (evidence := kept(Part.WHOLE)):
        return evidence
    for hypotheses, allowed in selections:
        if frozenset(hypotheses) not in tried and (evidence := _prove_from(hypotheses, goal, scope, allowed)):
            return evidence
        tried.add(frozenset(hypotheses))
    return None


def find_proof(goal: Term, scope: Scope, effort: Effort, hinted: Sequence[Term] = ()) -> Fact | None:
    evidence = find_evidence(goal, scope, effort, hinted)
    return evidence and scope.grounded(evidence)


def _may_serve(rule: Rule, goal: Term) -> bool:
    """Whether the goal has the operators of the rule's conclusion, but for those that rewriting may bring in."""
    if goal.op == "eq" and goal.args[0].op == goal.args[1].op and rule.conclusion.op in ("le", "lt"):
        return False  # the hint of a chain is then meant for another link
    wanted = {part.op for part in subterms(rule.conclusion)} & DISCRETE - {"expect", "sum", "card", "at"}
    return wanted <= {part.op for part in subterms(written_out(goal))}


class Attempt:
    """The search for one formula's proof. `unmet` ends up with what a cited law assumes and the scope does not show."""

    def __init__(self, formula: Term, scope: Scope, hints: Hints) -> None:
        self.evidence: Fact | None = None
        self.unmet: list[str] = []
        self.fault, self._outer, self._labelled = hints.fault, scope, hints.facts
        self._goal = goal = Goal(formula, scope.inner() if hints.laws else scope)
        if hints.laws:
            goal.take_all()
        self._rules = hints.rules
        self._is_opened = goal.formula is not formula
        self._choices = [instances(law, hint, goal.formula, goal.scope) for law, hint in hints.laws]
        self._met: dict[Term, Fact] = {}
        self._applied: dict[Instance, Term] = {}
        self._apply(Effort.QUICK)

    @property
    def applies(self) -> bool:
        """Whether a cited law has values at which its assumptions hold."""
        return bool(self._applied)

    def condition(self, formula: Term, effort: Effort) -> Fact | None:
        """A proof of one of the formula's conditions of definedness, for which the hints count too."""
        scope = self._outer
        if not self._choices:

            def search() -> Fact | None:
                plain = scope.premises_and(formula, self._labelled)
                evidence = _prove_from(plain, formula, scope, Effort.QUICK) if effort is Effort.NORMAL else None
                if evidence or formula in scope.premises or formula in scope.derived:
                    return evidence or assumed(formula)
                return _from_selections(formula, scope, effort, self._labelled)

            evidence = _recalled(f"condition {effort.name}", formula, scope, self._labelled, search)
            return evidence and scope.grounded(evidence)
        scope = (scope if self._is_opened else self._goal.scope).inner()
        hinted = [*self._labelled] if self._is_opened else [*self._hinted(), *self._met]
        for instance in chain(*self._choices):
            fact = instance.with_definedness(self._goal.taken)
            hinted.append(scope.borrow(fact.clause[0], fact))
        return find_proof(formula, scope, effort, hinted)

    def proof(self, effort: Effort) -> Fact | None:
        """Call it with FULL only after NORMAL has failed."""
        self.evidence = (
            (self._search(effort) if effort is not Effort.FULL else None)
            or (self._search(Effort.NORMAL) if self._apply(effort) else None)
            or (self._search(effort) or self._last_resort() if effort is Effort.FULL else None)
        )
        return self.evidence and self._goal.close(self._goal.scope.grounded(self.evidence))

    def _last_resort(self) -> Fact | None:
        formula, scope = self._goal.formula, self._goal.scope
        if not formula.free or not is_elementary(formula):
            return None
        hinted = self._hinted()

        def search() -> Fact | None:
            from pacproof.search.persistence import persist  # late, like `prove`

            return persist(formula, list(filter(is_elementary, scope.sound(scope.likely(formula, hinted)))))

        return _recalled("last resort", formula, scope, hinted, search)

    def _search(self, effort: Effort) -> Fact | None:
        """A name may stand for rules, and for a law that does not apply. Neither may get in the way of the rest."""
        formula, scope = self._goal.formula, self._goal.scope
        if not self._rules:
            return find_evidence(formula, scope, effort, self._hinted())
        applying = [*self._labelled, *self._applied.values()]
        with scope.memory.citing(rules := [rule for rule in self._rules if _may_serve(rule, formula)]):
            evidence = find_evidence(formula, scope, effort, applying)
        evidence = evidence or (find_evidence(formula, scope, effort, applying) if rules else None)
        return evidence or (
            find_evidence(formula, scope, Effort.QUICK, hinted) if (hinted := self._hinted()) != applying else None
        )

    def _hinted(self) -> list[Term]:
        """The labelled facts, and each instance: its bare conclusion if its assumptions are met."""
        hinted = [*self._labelled]
        for instance in chain(*self._choices):
            if instance in self._applied:
                hinted.append(self._applied[instance])
            else:
                hinted.append(self._goal.scope.borrow(instance.statement.clause[0], instance.statement))
                hinted += [formula for formula in instance.assumptions if formula in self._met]
        return hinted

    def _apply(self, effort: Effort) -> bool:
        """Prove the assumptions of the laws one by one, which is easier than all at once. True if that gave news."""
        scope, before, self.unmet = self._goal.scope, len(self._met), []
        for choice in self._choices:
            # Only the likeliest instance of a law is worth more than a quick try.
            for instance in choice if effort is Effort.QUICK else choice[:1]:
                unmet = next((part for part in instance.closed_assumptions() if not self._meet(part, effort)), None)
                if unmet is None and not instance.unknown:
                    self._applied[instance] = scope.borrow(*instance.applied(self._met))
                elif (
                    instance is choice[0]
                    and not self._rules
                    and (cause := instance.obstacle(unmet, scope.outline.names))
                ):
                    self.unmet.append(cause)
        return len(self._met) > before

    def _meet(self, assumption: Term, effort: Effort) -> bool:
        scope, hinted = self._goal.scope, [*self._labelled, *self._applied.values()]
        if assumption not in self._met and (proof := find_proof(assumption, scope, effort, hinted)):
            self._met[scope.borrow(assumption, proof)] = proof
        return assumption in self._met
