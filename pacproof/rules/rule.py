"""The rule record: a proved fact, with the terms that trigger it, a kind and a cost."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial, reduce

from pacproof.kernel.terms import FALSE, Term, binder, make, negate, substitute, variable
from pacproof.kernel.types import VARIABLES, Type
from pacproof.language.outline import Mark
from pacproof.logic import deduction, laws
from pacproof.logic.abbreviations import writing_out, written_out
from pacproof.logic.facts import Fact, substituted
from pacproof.logic.shapes import is_arithmetic, subterms
from pacproof.rules.match import Match, spine

_PLAIN = frozenset(
    ["not", "and", "or", "implies", "eq", "le", "lt", "int", "ite", "pair", "lambda", "forall", "exists"]
)
NUMERIC = frozenset(["exp", "ln", "pow", "sqrt", "abs", "min", "max"])
_ASSUMED = Mark("forward", 1, ())


@lru_cache(maxsize=1 << 14)
def _landmarks(term: Term) -> list[Term]:
    parts = [part for part in subterms(term) if part.args and not part.reach]
    parts = [part for part in parts if part.type.name != "fun" or part.op == "iterate"]
    return [part for part in parts if part.op not in _PLAIN and not is_arithmetic(part)]


def landmarks(*terms: Term) -> list[Term]:
    """The parts that are more than arithmetic and logic, and lie under no binder of their own, outermost first."""
    return list(dict.fromkeys([part for term in terms for part in _landmarks(term)]))


@dataclass(frozen=True, eq=False)
class Rule:
    """The conditions imply the conclusion, whatever the unknowns are. A `local` one is a fact in scope."""

    name: str
    mark: Mark
    unknowns: tuple[Term, ...]
    conditions: tuple[Term, ...]
    conclusion: Term
    proof: Callable[[], Fact]
    local: bool = False

    @cached_property
    def start(self) -> Match:
        types = dict(zip(VARIABLES, VARIABLES, strict=True)) if self.local else {}
        return Match(self.unknowns, types=types, splits=self.mark.kind != "backward" and not self.local)

    @cached_property
    def triggers(self) -> tuple[Term, ...]:
        """All of them must be met if the lemma names them. Otherwise any one will do that leaves no unknown open."""
        if self.mark.triggers:
            return self.mark.triggers
        found = [part for part in landmarks(self.conclusion) if self.start.missing(part)]
        if any(part.op not in NUMERIC and len(self.start.missing(part)) == len(self.unknowns) for part in found):
            found = [part for part in found if part.op not in NUMERIC]
        if not self.local:
            found = [part for part in found if not any(part in landmarks(*other.args) for other in found)]
        return tuple(sorted(found, key=lambda part: (spine(part)[0] in self.unknowns, -len(self.start.missing(part)))))

    @cached_property
    def cost(self) -> int:
        """The lemma loop takes an instance of cost 0 with its conditions unproved. To prove a `forall` is dear."""
        return 3 if not self.mark.cost and any(part.op == "forall" for part in self.conditions) else self.mark.cost

    def at(self, match: Match) -> Fact:
        """The clause of an instance: its conclusion, and the negations of its conditions."""
        values = {name: match.values[name] for name in self.unknowns if name in match.values}
        # A type that no unknown has, as in `bounded(x -> c)`, is carried by a variable that stands nowhere.
        types = {variable("#type", old): variable("#type", new) for old, new in match.types.items() if old != new}
        return substituted(self.proof(), values | types)


def _split(formula: Term) -> list[Term]:
    return [part for arg in formula.args for part in _split(arg)] if formula.op == "and" else [formula]


def _granting(rule: Rule, premise: Term) -> Fact:
    """The proof of the rule's implication, with each conjunct of its premise taken for granted."""

    def joined(formula: Term) -> dict[Term, Fact]:
        if formula.op != "and":
            return {}
        return {
            formula: deduction.conjoin(formula.args, {f: p for arg in formula.args for f, p in joined(arg).items()})
        }

    return deduction.cut(deduction.detach([premise], rule.conclusion.args[1], rule.proof()), joined(premise))


def _opened(rule: Rule) -> Iterator[Rule]:
    """One rule for each formula that is reached through `forall`, `implies` and `and`."""
    formula, proof = rule.conclusion, rule.proof
    if formula.op == "forall" or (formula.op == "not" and formula.args[0].op == "exists"):
        quantified = formula if formula.op == "forall" else formula.args[0]
        name = variable(f"#any{len(rule.unknowns)}", quantified.args[0].type.args[0])
        body = deduction.body_at(quantified, name)
        inner = cache(lambda: deduction.specialize(formula, name, proof()))
        body = body if formula is quantified else negate(body)
        yield from _opened(replace(rule, unknowns=(*rule.unknowns, name), conclusion=body, proof=inner))
    elif formula.op == "implies":
        conditions, inner = (
            (*rule.conditions, *_split(formula.args[0])),
            cache(partial(_granting, rule, formula.args[0])),
        )
        yield from _opened(replace(rule, conditions=conditions, conclusion=formula.args[1], proof=inner))
    elif formula.op == "and" and not rule.mark.triggers:
        for part in formula.args:
            inner = cache(partial(lambda part: deduction.conjunct(formula, part, proof()), part))
            yield from _opened(replace(rule, conclusion=part, proof=inner))
    elif formula is not FALSE:
        yield rule


def _with_its_value(rule: Rule, condition: Term) -> Rule:
    """`forall x in A: g(x) = TERM` names a term that is defined on A only. The rule speaks of the term itself."""
    body = condition.args[0].args[0] if condition.op == "forall" and condition.args[0].op == "lambda" else condition
    if body is condition or body.op != "implies" or body.args[1].op != "eq":
        return rule
    use, value = body.args[1].args
    name = use.args[0] if use.op == "app" and use.args[1].op == "bound" else None
    if name is None or name not in rule.unknowns or name in value.free or value.op in ("app", "num"):
        return rule
    values = {name: binder(condition.args[0].data, value)}
    return Rule(
        rule.name,
        rule.mark._replace(triggers=tuple([substitute(trigger, values) for trigger in rule.mark.triggers])),
        tuple([other for other in rule.unknowns if other is not name]),
        tuple([substitute(part, values) for part in rule.conditions]),
        substitute(rule.conclusion, values),
        cache(lambda: substituted(rule.proof(), values)),
    )


def rules_of_lemma(
    name: str, statement: Term, fixed: Sequence[Term], mark: Mark, proof: Callable[[], Fact]
) -> Iterator[Rule]:
    """`proof` gives the statement together with its definedness."""

    unknowns = {old: variable(f"#{old.data}", old.type) for old in fixed if old in statement.free}
    mark = mark._replace(triggers=tuple([substitute(written_out(trigger), unknowns) for trigger in mark.triggers]))
    plain = written_out(statement)

    def bare() -> Fact:
        (whole,) = (fact := proof()).clause
        fact = fact if whole is statement else deduction.conjunct(whole, statement, fact)
        return substituted(fact if plain is statement else writing_out(statement).forward(fact), unknowns)

    for rule in _opened(Rule(name, mark, tuple(unknowns.values()), (), substitute(plain, unknowns), cache(bare))):
        rule = reduce(_with_its_value, rule.conditions, rule)
        yield rule if rule.triggers or mark.kind != "forward" else replace(rule, mark=mark._replace(kind="backward"))


def rules_of_fact(formula: Term, proof: Callable[[], Fact]) -> Iterator[Rule]:
    return _opened(Rule("", _ASSUMED, (), (), formula, cache(proof), local=True))


def rule_of_existence(goal: Term) -> Rule:
    """What is said of the witnesses implies that they exist. A pair is two witnesses."""
    unknowns: list[Term] = []
    conditions: list[Term] = []

    def value(type_: Type) -> Term:
        if type_.name == "pair":
            return make("pair", *map(value, type_.args))
        unknowns.append(variable(f"#some{len(unknowns)}", type_))
        return unknowns[-1]

    def proof(formula: Term) -> Fact:
        if formula.op == "and":
            return deduction.conjoin(formula.args, {part: proof(part) for part in formula.args})
        if formula.op != "exists":
            conditions.append(formula)
            return deduction.assumed(formula)
        body = deduction.body_at(formula, witness := value(formula.args[0].type.args[0]))
        return deduction.cut(laws.at_value(formula, witness), {body: proof(body)})

    whole = proof(goal)
    return Rule("", _ASSUMED, tuple(unknowns), tuple(conditions), goal, lambda: whole, local=True)
