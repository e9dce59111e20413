"""Evidence, and the check that it proves a statement."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pacproof.kernel.axioms import SECTIONS
from pacproof.kernel.definedness import obligation
from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.rules import Clause, apply_rule
from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import BOOL
from pacproof.kernel.work import spend

CHOICE = "the axiom of choice"


class Step(NamedTuple):
    """One use of a rule or an axiom, whose premises are earlier steps by their places; or "cite", with a theorem."""

    rule: str
    premises: tuple[int, ...]
    terms: tuple[Term, ...]
    cited: "Theorem | None" = None


@dataclass(frozen=True, init=False, repr=False)
class Theorem:
    """A statement that is defined and true for all values of its variables. Only `accept` makes one.

    `obligation` is what its steps derive. `uses` has their rules and axioms, and `CHOICE` if they name a choice
    function; and the same of all that they cite.
    """

    statement: Term
    obligation: Term
    steps: tuple[Step, ...] = field(hash=False)
    uses: frozenset[str]

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("only `accept` makes a theorem")

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is checked like the original."""
        return accept, (self.statement, self.steps)

    @property
    def axioms(self) -> list[str]:
        return sorted(self.uses.intersection(SECTIONS))

    @property
    def rests_on(self) -> list[str]:
        """The laws of probability among them."""
        used = {name for name in self.uses if name == "measure" or SECTIONS.get(name) == "probability"}
        return sorted({name.partition(".")[0] for name in used})


def _clause(step: Step, earlier: Sequence[Clause]) -> Clause:
    if step.rule == "cite" and step.cited and type(step.cited) is Theorem:
        spend(len(step.cited.uses))
        return (step.cited.obligation,)
    require(step.rule != "cite" and step.cited is None, "`cite`, and no other step, takes an accepted theorem")
    require(all(0 <= premise < len(earlier) for premise in step.premises), "a premise is not an earlier step")
    return apply_rule(step.rule, [earlier[premise] for premise in step.premises], step.terms)


def replay(steps: Sequence[Step]) -> list[Clause]:
    """The clause of each step."""
    clauses: list[Clause] = []
    for place, step in enumerate(steps):
        try:
            clauses.append(_clause(step, clauses))
        except Rejected as error:
            raise type(error)(f"step {place} ({step.rule}): {error}") from error
    return clauses


def _names_a_choice(step: Step) -> bool:
    """No rule makes a choice function out of terms that have none, so it is enough to look at those of the steps."""
    given = step.terms
    if step.rule == "leibniz" and given[0].has_choice:
        # This set is only ever applied, to two terms that are equal. So equals may replace equals inside a witness.
        given = (make("app", given[0], variable("x", given[1].type)), *given[1:])
    return any(term.has_choice for term in given)


def accept(statement: Term, steps: Sequence[Step]) -> Theorem:
    """The only way to `proved`: the last step must give the statement together with its definedness."""
    require(statement.type == BOOL and not statement.reach, "the statement is not a formula")
    steps, goal = tuple(steps), obligation(statement)
    require(replay(steps)[-1:] == [(goal,)], "the steps do not end in the statement")
    uses = frozenset(step.rule for step in steps).union(*(step.cited.uses for step in steps if step.cited))
    uses |= {CHOICE} if any(map(_names_a_choice, steps)) else set()
    theorem = object.__new__(Theorem)
    vars(theorem).update(statement=statement, obligation=goal, steps=steps, uses=uses)
    require(
        not (CHOICE in uses and theorem.rests_on),
        "it uses a law of probability, and a `choose` that depends on a bound variable, "
        "which can build a set that is not measurable",
    )
    return theorem
