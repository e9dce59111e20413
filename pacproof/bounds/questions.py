"""An inequality with its assumptions, and the theorems about it that go to the checker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pacproof.checking.judging import Options
from pacproof.checking.library import PRELUDE
from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import hypotheses
from pacproof.checking.theorems import check_theorem
from pacproof.errors import InputError
from pacproof.kernel.terms import Term
from pacproof.language.outline import Block, Claim, Have, Outline
from pacproof.language.reading import read_claim
from pacproof.notation.printing import show


@dataclass(frozen=True)
class Question:
    inequality: str
    assume: tuple[str, ...]
    ints: tuple[str, ...]

    @cached_property
    def outline(self) -> Outline:
        return read_claim(self.inequality, self.assume, self.ints)

    @property
    def assumptions(self) -> tuple[Term, ...]:
        return hypotheses(self.outline)

    def check(
        self, claim: str, given: Sequence[str], steps: Iterable[Term] = (), diagnose: bool = False
    ) -> TheoremResult:
        """The claim and what is given are read from their text, so that what is shown is what was proved."""
        try:
            outline = read_claim(claim, [*self.assume, *given], self.ints)
        except InputError as error:  # its place is in no text of the user's
            raise InputError(f"the bound that was found cannot be checked: {error.cause}") from None
        haves = tuple(Have((Claim(step, outline.position, show(step)),), ()) for step in dict.fromkeys(steps))
        proof = Block(haves, (), outline.position) if haves else None
        return check_theorem(replace(outline, proof=proof), options=Options(diagnose=diagnose), rules=PRELUDE)


def is_refuted(claim: Term, assumptions: Sequence[Term]) -> bool:
    """Whether the exact evaluator confirms a counterexample. One is found sooner than a search for a proof gives up."""
    from pacproof.refute.search import find_counterexample

    names = sorted({name for formula in [claim, *assumptions] for name in formula.free}, key=lambda name: name.data)
    return find_counterexample(claim, assumptions, fixed=names).counterexample is not None
