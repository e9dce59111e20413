"""The work that is left, shared out among nested attempts. A unit is about a microsecond."""

from collections.abc import Callable
from typing import TypeVar

from pacproof.kernel.errors import Rejected
from pacproof.search.effort import Spent

Result = TypeVar("Result")


class Undetermined(Exception):
    """A term has no normal form until the sign of the exception's argument is known."""


class Allowance:
    def __init__(self, work: int) -> None:
        self.spent, self._limit = 0, work
        self.share = 1.0  # of what is left, for each of the ways to prove a goal
        self.cutoffs = 0  # how many attempts have run out

    @property
    def left(self) -> int:
        return self._limit - self.spent

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._limit:
            raise Spent

    def grant(self, work: int) -> None:
        self._limit += work

    def attempt(self, work: float, search: Callable[[], Result | None]) -> Result | None:
        """The search's result if it has one within that work, and meets no term or number that is out of reach."""
        outer, self._limit = self._limit, min(self._limit, self.spent + int(work))
        try:
            return search()
        except (Rejected, Undetermined, OverflowError):
            return None
        except Spent:
            self.cutoffs += 1
            if self.spent > outer:
                raise
            return None
        finally:
            self._limit = outer
