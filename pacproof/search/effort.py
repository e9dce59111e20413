"""How hard the search tries. Work is counted, so that a verdict is the same on a loaded machine."""

import time
from enum import Enum, IntEnum

BACKSTOP_SECONDS = 120


class Effort(IntEnum):
    """The value is the work allowed. A unit is about one formula read in one round."""

    QUICK = 12_000
    NORMAL = 80_000
    FULL = 180_000


class Part(Enum):
    """Of a search, so that two forms of one goal can take turns."""

    WHOLE = slice(None)
    SHALLOW = slice(2)
    DEEP = slice(2, None)


class Spent(Exception):
    """The budget ran out."""


class Budget:
    def __init__(self, effort: Effort, share: float = 1) -> None:
        self.effort, self.left = effort, int(effort * share)
        self._deadline = time.monotonic() + BACKSTOP_SECONDS

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or time.monotonic() > self._deadline:
            raise Spent
