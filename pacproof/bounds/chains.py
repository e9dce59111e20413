"""A chain of states from an inequality to its solution. Each state is some cases, and each link has its proof."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pacproof.bounds.linear import follows
from pacproof.bounds.premises import Premises
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.relaxations import Aim
from pacproof.bounds.symbolic import Unsolved
from pacproof.kernel.terms import Term, conjunction, disjunction, make
from pacproof.logic.deduction import cut, discharge, granted, implication
from pacproof.logic.facts import Fact
from pacproof.notation.printing import show

MAX_STEPS, MAX_CASES = 120, 16

Cases = list[tuple[Term, ...]]


class TooLong(Unsolved):
    """The chain is past a limit."""


class Branch(NamedTuple):
    """Formulas that hold together. The `hidden` ones, such as where the inequality is defined, wait until the end."""

    shown: tuple[Term, ...]
    hidden: tuple[Term, ...] = ()

    @property
    def parts(self) -> tuple[Term, ...]:
        return (*self.hidden, *self.shown)

    def without(self, formula: Term) -> "Branch":
        return Branch(*(tuple(part for part in parts if part is not formula) for parts in self))

    def showing(self, formula: Term) -> "Branch":
        rest = self.without(formula)
        return rest._replace(shown=(formula, *rest.shown))

    def put(self, old: Term, new: Sequence[Term]) -> "Branch":
        parts = [part for formula in self.shown for part in (new if formula is old else [formula])]
        return Branch(tuple(dict.fromkeys(parts)), tuple(part for part in self.hidden if part not in parts))


def either(branches: Iterable[Branch]) -> Term:
    return disjunction(conjunction(branch.parts) for branch in branches)


def _link(new: Iterable[Branch], old: Iterable[Branch], enough: bool) -> Term:
    return make("implies", either(new), either(old)) if enough else make("implies", either(old), either(new))


class Chain:
    """While it is `exact`, its links go both ways. `lines` are the states to show, with their reasons."""

    def __init__(self, provisos: Provisos, start: Branch, aim: Aim) -> None:
        self.provisos, self.aim, self.name = provisos, aim, provisos.prover.unknown
        self.start, self.branches, self.exact = start, [start], True
        self.lines: list[tuple[Cases, str]] = []
        self.tidy: set[Term] = set()  # the bounds whose ends are as short as they get
        self._links: dict[bool, dict[Term, Fact]] = {True: {}, False: {}}  # by whether they lead to the start
        self._reasons: list[str] = []
        self._steps = 0

    @property
    def cases(self) -> Cases:
        return [branch.shown for branch in self.branches]

    def claim(self, enough: bool) -> Term:
        """That the cases give the start, or else that the start gives one of them."""
        return _link(self.branches, [self.start], enough)

    def proof(self, enough: bool) -> Fact | None:
        proof = follows(self.claim(enough), self._links[enough], arithmetic=False)
        return proof and cut(proof, self._links[enough])

    def premises(self, branch: Branch, formula: Term) -> Premises:
        """For a step on one formula, which may lean on the others."""
        return Premises(self.provisos, branch.without(formula).parts)

    def each(self, action: Callable[["Chain", Branch], object]) -> bool:
        """Act on each branch, write one line for it all, and say whether anything changed."""
        before = list(self.branches)
        for branch in before:
            if branch in self.branches:
                action(self, branch)
        if reasons := list(dict.fromkeys(filter(None, self._reasons))):
            self.lines.append((self.cases, ", ".join(reasons)))
        self._reasons.clear()
        return self.branches != before

    def replace(
        self, old: Sequence[Branch], new: Sequence[Branch], facts: Mapping[Term, Fact], reason: str, exact: bool = True
    ) -> None:
        """The link must follow from the facts, which may take for granted what is known or holds in the branches."""
        self._steps += 1
        if self._steps > MAX_STEPS or len(self.branches) + len(new) - len(old) > MAX_CASES:
            raise TooLong(f"{show(self.name)} is not alone after {MAX_STEPS} steps, or within {MAX_CASES} cases")
        known, given = self.provisos.known, {}
        for formula, proof in facts.items():
            guards = [guard for guard in granted(proof, formula) if guard not in known]
            if formula not in guards:
                given[implication(guards, formula)] = discharge(guards, formula, proof)
        for enough in (True, False) if exact else (self.aim.enough,):
            link = _link(new, old, enough)
            if not (found := follows(link, given) or follows(link, [*given, *known])):
                raise Unsolved(f"no proof was found of the step from {show(conjunction(old[0].shown))}")
            self._links[enough][link] = cut(found, given)
        self.exact &= exact
        place = self.branches.index(old[0])
        before, after = ([b for b in part if b not in old] for part in (self.branches[:place], self.branches[place:]))
        self.branches = list(dict.fromkeys([*before, *new, *after]))
        self._reasons.append(reason)
