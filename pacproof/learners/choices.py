"""Where the choices that make a sample come from: a seed, or Hypothesis."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")


class Chooser(ABC):
    """The first option of each choice is the simplest, which Hypothesis shrinks towards."""

    @abstractmethod
    def below(self, count: int) -> int: ...

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def several(self, make: Callable[["Chooser"], T], least: int, most: int) -> list[T]:
        return [make(self) for _ in range(least + self.below(1 + self.below(most - least + 1)))]

    def seed(self) -> int:
        return self.below(2**32)


class Seeded(Chooser):
    """Hypothesis mixes in the constants of every module that is imported, so no seed would fix its numbers."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def below(self, count: int) -> int:
        return self._random.randrange(count)


class Drawn(Chooser):
    def __init__(self, draw: st.DrawFn) -> None:
        self.draw = draw

    def below(self, count: int) -> int:
        return self.draw(st.integers(0, count - 1))

    def several(self, make: Callable[[Chooser], T], least: int, most: int) -> list[T]:
        return self.draw(st.lists(self.strategy(make), min_size=least, max_size=most))

    @classmethod
    def strategy(cls, make: Callable[[Chooser], T]) -> st.SearchStrategy[T]:
        return _made(cls, make)


class Tossed(Drawn):
    """Draws only truth values, for which Hypothesis neither reads modules nor keeps a folder of their constants."""

    def below(self, count: int) -> int:
        return sum(self.draw(st.booleans()) << place for place in reversed(range((count - 1).bit_length()))) % count


@st.composite
def _made(draw: st.DrawFn, chooser: type[Drawn], make: Callable[[Chooser], Any]) -> Any:
    return make(chooser(draw))
