"""Z3's opinion of a geometric step on all small instances. It can find a counterexample, and never proves."""

from collections.abc import Mapping, Sequence

from pacproof.errors import InputError
from pacproof.kernel.terms import Term
from pacproof.refute.counterexamples import Finding
from pacproof.refute.instances import small_instance
from pacproof.refute.search import NO_NAMES, Search
from pacproof.refute.wording import Wording

MAX_SIZE = 8
_WORK = 20_000_000  # of Z3's `rlimit`


def check_bounded(
    goal: Term,
    hypotheses: Sequence[Term],
    size: int,
    *,
    fixed: Sequence[Term] = (),
    names: Mapping[Term, str] = NO_NAMES,
) -> Finding | None:
    """Try every instance with at most `size` sample points and as many atoms. None if the goal is not geometric."""
    if not 1 <= size <= MAX_SIZE:
        raise InputError(f"the bound of a bounded check lies between 1 and {MAX_SIZE}")
    search = Search(goal, hypotheses, fixed, Wording(names))
    answer = small_instance(search.goal, hypotheses, search.variables, size, _WORK)
    if answer is None:
        return None
    if answer.none_exists:
        return Finding(None, f"no counterexample up to {size}")
    if answer.model is None:
        return Finding(None, f"Z3 gave up on the instances up to {size}")
    if found := search.minimised(search.completed(answer.model) or answer.model) or search.counterexample():
        return Finding(found, search.explanation(found))
    return Finding(None, f"Z3 found an instance up to {size} that the exact evaluator did not confirm")
