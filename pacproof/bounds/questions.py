"""An inequality with its assumptions, and the claims about it that go to the whole checker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pacproof.checking.results import TheoremResult
from pacproof.checking.statements import hypotheses
from pacproof.errors import InputError
from pacproof.kernel.terms import Term
from pacproof.language.outline import Outline
from pacproof.language.reading import read_claim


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

    def read(self, claim: str, given: Sequence[str] = ()) -> Outline:
        """What was found is read from its text, so that what is shown is what is proved."""
        try:
            return read_claim(claim, [*self.assume, *given], self.ints)
        except InputError as error:  # its place is in no text of the user's
            raise InputError(f"the bound that was found cannot be checked: {error.cause}") from None

    def check(self, claim: str, given: Sequence[str] = (), diagnose: bool = False) -> TheoremResult:
        from pacproof.checking.judging import Options  # late, as most derivations need none of it
        from pacproof.checking.library import PRELUDE
        from pacproof.checking.theorems import check_theorem

        return check_theorem(self.read(claim, given), options=Options(diagnose=diagnose), rules=PRELUDE)
