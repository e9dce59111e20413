"""Instances of a cited theorem or axiom for the step that cites it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from pacproof.checking import statements
from pacproof.checking.matching import completed, guesses, parts_of
from pacproof.checking.scope import Scope
from pacproof.checking.wording import brief
from pacproof.errors import InputError
from pacproof.kernel import axioms, types
from pacproof.kernel.terms import Term, negate, variable
from pacproof.language.outline import Hint, Outline
from pacproof.logic import deduction
from pacproof.logic.facts import Fact, instance, substituted
from pacproof.logic.shapes import conjuncts
from pacproof.notation.printing import show, show_type
from pacproof.rules.match import Match

GUESSES_TRIED = 3


@dataclass(frozen=True)
class Law:
    """A theorem or an axiom, with its leading `forall`s and `implies` opened.

    `proof` shows that the assumptions imply the conclusion, for all values of the `names` and the `inner` ones.
    `whole` is the statement with its definedness. `wording` has the text of the assumptions that the header states.
    """

    name: str
    names: tuple[Term, ...]
    inner: tuple[Term, ...]
    assumptions: tuple[Term, ...]
    wording: tuple[str, ...]
    conclusion: Term
    proof: Fact
    whole: Fact
    draws: tuple[Term, ...] = ()


def _laws(outline: Outline) -> tuple[Term, ...]:
    return tuple(draw.law for draw in outline.draws)


def law_of_statement(name: str, fixed: tuple[Term, ...], statement: Term, whole: Fact) -> Law:
    """`whole` proves the statement together with its definedness."""
    proof, (obligation,) = whole, whole.clause
    if obligation is not statement:
        proof = deduction.conjunct(obligation, statement, whole)
    assumptions, inner, conclusion = list[Term](), list[Term](), statement
    while conclusion.op in ("forall", "implies"):
        if conclusion.op == "implies":
            premise, is_header = conclusion.args[0], conclusion is statement
            parts = premise.args if is_header and premise.op == "and" else [premise]
            assumptions, conclusion = [*assumptions, *parts], conclusion.args[1]
            proof = deduction.detach(parts, conclusion, proof)
        else:
            inner.append(variable(f"?inner{len(inner)}", conclusion.args[0].type.args[0]))
            proof = deduction.specialize(conclusion, inner[-1], proof)
            conclusion = deduction.body_at(conclusion, inner[-1])
    proof = deduction.discharge(assumptions, conclusion, proof)
    return Law(name, fixed, tuple(inner), tuple(assumptions), (), conclusion, proof, whole)


def law_of_theorem(outline: Outline, whole: Fact) -> Law:
    law = law_of_statement(outline.name, outline.fixed, statements.statement(outline), whole)
    wording = (*map(show, outline.declared), *(assumption.text for assumption in outline.assumptions))
    if len(wording) == 1 and (only := statements.hypotheses(outline)[0]).op == "and":
        wording *= len(only.args)
    return replace(law, wording=wording, draws=_laws(outline))


def law_of_axiom(name: str) -> Law:
    names, clause = axioms.axiom(name)
    assumptions, conclusion = tuple(map(negate, clause[:-1])), clause[-1]
    proof = deduction.discharge(assumptions, conclusion, instance(name, *names))
    return Law(name, names, (), assumptions, tuple(map(show, assumptions)), conclusion, proof, proof)


class Instance:
    """A law at some values. `unknown` holds the variables that stand in for the names that got none."""

    def __init__(self, law: Law, values: Mapping[Term, Term], unknown: Sequence[Term]) -> None:
        self._law, self._values, self.unknown = law, values, unknown
        self._proof = substituted(law.proof, values)
        self.assumptions: tuple[Term, ...] = ()
        (self._conclusion,) = self._proof.clause
        if law.assumptions:
            premise, self._conclusion = self._conclusion.args
            self.assumptions = premise.args if len(law.assumptions) > 1 else (premise,)

    @cached_property
    def statement(self) -> Fact:
        return _for_all(self.unknown, self._proof)

    def with_definedness(self, also_for_all: Sequence[Term]) -> Fact:
        return _for_all([*also_for_all, *self.unknown], substituted(self._law.whole, self._values))

    def closed_assumptions(self) -> list[Term]:
        return [formula for formula in self.assumptions if formula.free.isdisjoint(self.unknown)]

    def applied(self, met: Mapping[Term, Fact]) -> tuple[Term, Fact]:
        """The conclusion and its proof, given a proof of each assumption."""
        return self._conclusion, deduction.cut(deduction.detach(self.assumptions, self._conclusion, self._proof), met)

    def obstacle(self, unmet: Term | None, lets: Mapping[Term, str]) -> str:
        """Why the law does not apply: an unmet assumption, or else a name with no value."""
        law, values = self._law, {name.data: self._values[name] for name in self._law.names}
        if unmet is None:
            missing = ", ".join(word for word, value in values.items() if value in self.unknown)
            return missing and f"The step does not show which value {law.name} has for {missing}: give it in brackets."
        wording = dict(zip(self.assumptions, law.wording, strict=False)).get(unmet)
        if wording is None:
            return f"{law.name} has a premise that is not shown here: `{brief(unmet, lets)}`."
        texts = {word: brief(value, lets) for word, value in values.items() if word in re.split(r"\W+", wording)}
        changed = ", ".join(f"{word} = {text}" for word, text in texts.items() if text != word)
        return f"{law.name} assumes `{wording}`, which is not shown {f'for {changed}' if changed else 'here'}."


def _for_all(names: Sequence[Term], fact: Fact) -> Fact:
    for name in reversed(names):
        if name in fact.clause[0].free:
            fact = deduction.generalize(deduction.for_all(name, fact.clause[0]), name, fact)
    return fact


def _given(law: Law, hint: Hint) -> Match:
    match, names = Match((*law.names, *law.inner)), {name.data: name for name in law.names}
    for word, value in hint.values.items():
        if word not in names:
            raise InputError(f"{law.name} fixes no name {word}; it has {', '.join(names) or 'none'}", hint.position)
        extended = match.assigned(names[word], value)
        if extended is None:
            wanted = show_type(types.specialize(names[word].type, match.types))
            raise InputError(f"{word} of {law.name} is a {wanted}, not a {show_type(value.type)}", hint.position)
        match = extended
    return match


def _namesakes(scope: Scope, formulas: Iterable[Term]) -> dict[str, Term]:
    variables = set(scope.outline.fixed).union(*(formula.free for formula in formulas))
    lets = {word: term for term, word in scope.outline.names.items() if term.free <= variables and not term.reach}
    return lets | {name.data: name for name in sorted(variables, key=lambda name: name.key)}


def _by_assumptions(match: Match, law: Law, known: Sequence[Term]) -> Match:
    """From the facts that look like an assumption, and then from the terms that look like a part of one."""
    wanted = [part for assumption in law.assumptions for part in conjuncts(assumption) if parts_of(part)]
    facts = [part for formula in reversed(known) for part in conjuncts(formula)]
    match = completed(match.plainly, sorted(wanted, key=lambda part: -part.height), facts)
    return completed(match, parts_of(*wanted), parts_of(*facts))


def instances(law: Law, hint: Hint, goal: Term, scope: Scope) -> list[Instance]:
    """The likeliest instances first. A name with no value in the hint takes one from the goal, else from its namesake
    in scope, else from a fact that looks like one of the law's assumptions."""
    start, known = _given(law, hint), scope.likely(goal, ())
    exact = list(islice(start.plainly.of(law.conclusion, goal), 1))
    matched = (
        exact
        or guesses(start, law.conclusion, goal, known)[:GUESSES_TRIED]
        or [*islice(start.of(law.conclusion, goal), 1)]
    )
    namesakes = _namesakes(scope, [goal, *known])
    found: dict[tuple[Term, ...], Instance] = {}
    for guess in matched if exact else [*matched, start]:
        match = completed(guess, [drawn for drawn in law.draws if drawn.op != "var"], _laws(scope.outline))
        for name in match.missing(law.proof.clause[0]):
            match = (name.data in namesakes and match.assigned(name, namesakes[name.data])) or match
        if guess is not start or not law.inner:
            match = _by_assumptions(match, law, [*known, goal])
        unknown = {
            name: variable(f"?{name.data}", types.specialize(name.type, match.types))
            for name in (*law.names, *law.inner)
            if name not in match.values
        }
        values = match.values | unknown
        found.setdefault(
            tuple(values[name] for name in (*law.names, *law.inner)), Instance(law, values, (*unknown.values(),))
        )
    return list(found.values())
