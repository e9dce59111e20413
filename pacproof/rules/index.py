"""The rules in scope, by their kind and the operator that they start from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

from pacproof.kernel.derivations import Theorem
from pacproof.kernel.polynomials import comparison
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL
from pacproof.logic.shapes import conjuncts, subterms
from pacproof.rules.rule import Rule, landmarks


def head(term: Term) -> str:
    """What a rule must conclude, or be triggered by, to fit the term."""
    compared = comparison(term)
    return compared.relation if compared else term.op


def _keys(rule: Rule) -> set[str]:
    if rule.mark.kind in ("forward", "cited"):
        return {trigger.op for trigger in rule.triggers[: 1 if rule.mark.triggers else None]}
    start = rule.conclusion if rule.mark.kind == "backward" else rule.conclusion.args[0]
    return {"num" if rule.mark.kind == "view" and start.op == "app" else head(start)}  # a view of any number


def _fits_anything(rule: Rule) -> bool:
    """Whether it concludes a property of any function at all. Those that go by the function's form are surer."""
    subject = rule.conclusion.args[-1] if rule.mark.kind == "backward" and rule.conclusion.args else None
    if subject is None or subject.type.name != "fun" or rule.conclusion.op in ("eq", "exists", "forall"):
        return False
    return all(rule.start.is_flexible(arg.args[0] if arg.op == "lambda" else arg) for arg in rule.conclusion.args)


def _guesses_a_bound(rule: Rule) -> int:
    """Of those, the ones that read a range from the facts come after the ones that need only a like fact."""
    guessed = [name for name in rule.unknowns if name.type == REAL and name not in rule.conclusion.free]
    is_last = len(guessed) == len(rule.conditions) == 1 or any(part.op == "finite" for part in rule.conditions)
    return 0 if rule.conclusion.op == "finite" else 2 if is_last else bool(guessed)


def _may_fit(rule: Rule, goal: Term) -> bool:
    """Under a binder nothing is matched yet, and it is enough that the goal has the rule's operators."""
    if rule.mark.kind == "cited":
        return False
    if rule.mark.kind != "backward":
        return not _keys(rule).isdisjoint([head(goal), *[part.op for part in landmarks(goal)]])
    for part in conjuncts(goal):
        if head(part) == head(rule.conclusion) and any(rule.start.of(rule.conclusion, part)):
            return True
        operators = {inner.op for inner in subterms(part)} if part.op in ("forall", "implies", "or") else set()
        if operators and operators.issuperset(inner.op for inner in landmarks(rule.conclusion)):
            return True
    return False


class Index:
    """The library's rules are read when one is first asked for, as many proofs need none.

    `theorems` has those that the `own` rules come from, by name.
    """

    def __init__(
        self,
        own: Sequence[Rule] = (),
        library: Callable[[], Iterable[Rule]] = tuple,
        citable: Callable[[], Iterable[Rule]] = tuple,
        theorems: Mapping[str, Theorem] = MappingProxyType({}),
    ) -> None:
        self.own, self._library, self._citable, self.theorems = own, library, citable, theorems

    @cached_property
    def _rules(self) -> dict[tuple[str, str], list[Rule]]:
        found: defaultdict[tuple[str, str], list[Rule]] = defaultdict(list)
        rules = [*self._library(), *self.own]
        general = [rule for rule in rules if _fits_anything(rule)]
        rules = [*[rule for rule in rules if not _fits_anything(rule)], *sorted(general, key=_guesses_a_bound)]
        for rule in sorted(rules, key=lambda rule: rule.mark.cost):
            for key in _keys(rule):
                found[rule.mark.kind, key].append(rule)
        return dict(found)

    def find(self, kind: str, term: Term) -> list[Rule]:
        """The cheapest first, those that fit anything last, and else in the order in which they were proved."""
        return self._rules.get((kind, head(term)), [])

    def named(self, name: str) -> list[Rule]:
        """Those that a hint stands for: `jensen` for `jensen_exp` and its kin."""
        rules = {id(rule): rule for rule in (*self.own, *self._library(), *self._citable())}.values()
        return [rule for rule in rules if f"{rule.name}_".startswith(f"{name}_")]

    def concerns(self, goal: Term) -> bool:
        """Whether one of the file's own rules might be of use. This does not read the library's."""
        return any(_may_fit(rule, goal) for rule in self.own)
