"""What the names after `by` stand for: labels first, then theorems, then axioms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from pacproof.checking.attempts import Hints
from pacproof.checking.citations import Law, law_of_axiom
from pacproof.checking.judging import Options
from pacproof.checking.results import TheoremResult
from pacproof.checking.scope import Scope
from pacproof.errors import InputError
from pacproof.kernel.axioms import DEFINITIONS, SECTIONS
from pacproof.kernel.terms import Term
from pacproof.language.mistakes import suggestion
from pacproof.language.outline import Block, Hint, Take
from pacproof.rules.rule import Rule

# The search applies these of itself.
_SEARCHED = frozenset(["measure", "miss", "quantile", "hoeffding", "finite_union"])


class Citable(Protocol):
    def check(self, options: Options) -> TheoremResult: ...

    def law(self, options: Options) -> Law | None:
        """None unless the theorem is proved."""


def hints_in(block: Block | None) -> Iterator[Hint]:
    for step in block.steps if block else ():
        if not isinstance(step, Take):
            yield from step.hints
            yield from hints_in(getattr(step, "proof", None))
    for case in block.cases if block else ():
        yield from hints_in(case.block)


def _axioms_named(name: str) -> list[str]:
    if name in SECTIONS or name in DEFINITIONS:
        return [name]
    return [axiom for axiom in SECTIONS if axiom.partition(".")[0] == name]


def resolve(hints: Sequence[Hint], scope: Scope, theorems: Mapping[str, Citable], options: Options) -> Hints:
    facts: list[Term] = []
    laws: list[tuple[Law, Hint]] = []
    faults, rules = [], list[Rule]()
    for hint in hints:
        named = [] if hint.values or hint.name in scope.labels else scope.memory.rules.named(hint.name)
        rules += [
            rule for rule in named if rule.mark.kind == "cited" or (rule.mark.kind == "forward" and rule.cost > 1)
        ]
        if hint.name in scope.labels:
            if hint.values:
                raise InputError(f"`{hint.name}` is a label: only a theorem or an axiom takes values", hint.position)
            facts += scope.labels[hint.name]
        elif any(rule.name == hint.name and rule in rules for rule in named) and hint.name not in list(theorems):
            continue  # a lemma of the prelude, which serves better as the rule that it is
        elif cited := theorems.get(hint.name):
            if law := cited.law(options):
                laws.append((law, hint))
            else:
                result = cited.check(options)
                faults.append(f"It cites {hint.name} ({result.file}:{result.line}), which is {result.verdict}.")
        elif axioms := _axioms_named(hint.name):
            if hint.values or hint.name not in _SEARCHED:
                laws += [(law_of_axiom(axiom), hint) for axiom in axioms]
        elif not named:
            advice = suggestion(hint.name, [*scope.labels, *theorems, *_SEARCHED, *SECTIONS])
            cause = f"`{hint.name}` is no label in scope, no earlier or imported theorem, and no axiom{advice}"
            raise InputError(cause, hint.position)
    return Hints(tuple(facts), tuple(laws), " ".join(faults), tuple(rules))
