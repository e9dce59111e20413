"""The laws that the search must do without, while it looks for their own proofs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pacproof.kernel.errors import Rejected
from pacproof.logic.facts import steps_of
from pacproof.logic.replay import Lemma, Unreplayed

_withheld: ContextVar[frozenset[str]] = ContextVar("withheld", default=frozenset())


@contextmanager
def withholding(laws: frozenset[str]) -> Iterator[None]:
    token = _withheld.set(laws)
    try:
        yield
    finally:
        _withheld.reset(token)


def is_withheld(lemma: Lemma) -> bool:
    """Whether its evidence needs one of them. As a rule there are none, and the evidence is not built."""
    if not (laws := _withheld.get()):
        return False
    try:
        steps = steps_of(lemma.fact)
    except (Unreplayed, Rejected):
        return True
    return any(step.rule in laws or (step.cited and step.cited.uses & laws) for step in steps)
