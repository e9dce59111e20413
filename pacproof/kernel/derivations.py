"""Evidence, and the check that it proves a statement."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pacproof.kernel.axioms import LEMMAS, SECTIONS, is_stated_by
from pacproof.kernel.definedness import obligation
from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.rules import Clause, apply_rule
from pacproof.kernel.terms import Term, make, variable
from pacproof.kernel.types import BOOL
from pacproof.kernel.work import spend

CHOICE = "the axiom of choice"


class Step(NamedTuple):
    """One use of a rule or a law, whose premises are earlier steps by their places; or "cite", with a theorem."""

    rule: str
    premises: tuple[int, ...]
    terms: tuple[Term, ...]
    cited: "Theorem | None" = None


@dataclass(frozen=True, init=False, repr=False)
class Theorem:
    """A statement that is defined and true for all values of its variables. Only `accept` makes one.

    `obligation` is what its steps derive. `uses` has their rules and laws, and `CHOICE` if they name a choice
    function; and the same of all that they cite. `lemmas` has the proofs of the laws among its own that are not axioms.
    """

    statement: Term
    obligation: Term
    steps: tuple[Step, ...] = field(hash=False)
    uses: frozenset[str]
    lemmas: Mapping[str, "Theorem"] = field(compare=False)

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("only `accept` makes a theorem")

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is checked like the original."""
        return accept, (self.statement, self.steps, self.lemmas.get)

    @property
    def axioms(self) -> list[str]:
        """The laws that it names. A lemma stands for all that its proof uses."""
        return sorted(self.uses.intersection(SECTIONS))

    @property
    def rests_on(self) -> list[str]:
        """The laws of probability among them."""
        used = {name for name in self.uses if name == "measure" or SECTIONS.get(name) == "probability"}
        return sorted({name.partition(".")[0] for name in used})


ProofOf = Callable[[str], Theorem | None]  # of the lemma with that name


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


def _lemma(name: str, proof: Theorem | None) -> Theorem:
    if not (type(proof) is Theorem and is_stated_by(name, proof.statement)):
        raise Rejected(f"the lemma {name} has no proof")
    # What its proof uses is not passed on, so its section must tell the truth.
    hidden = CHOICE in proof.uses or (proof.rests_on and SECTIONS[name] != "probability")
    require(not hidden, f"the proof of the lemma {name} uses choice, or a probability that it does not speak of")
    return proof


def accept(statement: Term, steps: Sequence[Step], proof_of: ProofOf = lambda _: None) -> Theorem:
    """The only way to `proved`: the last step must give the statement together with its definedness."""
    require(statement.type == BOOL and not statement.reach, "the statement is not a formula")
    steps, goal = tuple(steps), obligation(statement)
    if (last := replay(steps)[-1:]) != [(goal,)]:
        goal = obligation(statement, everywhere=True)  # as certificates of version 1 have it
    require(last == [(goal,)], "the steps do not end in the statement")
    uses = frozenset(step.rule for step in steps).union(*(step.cited.uses for step in steps if step.cited))
    uses |= {CHOICE} if any(map(_names_a_choice, steps)) else set()
    lemmas = {name: _lemma(name, proof_of(name)) for name in sorted(LEMMAS.intersection(s.rule for s in steps))}
    theorem = object.__new__(Theorem)
    vars(theorem).update(statement=statement, obligation=goal, steps=steps, uses=uses, lemmas=lemmas)
    require(
        not (CHOICE in uses and theorem.rests_on),
        "it uses a law of probability, and a `choose` that depends on a bound variable, "
        "which can build a set that is not measurable",
    )
    return theorem
