"""What a theorem accepts for one of its names, at given values of the others: the least m, or the boldest eps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from os import PathLike
from pathlib import Path

from pacproof.bounds.assumptions import Assumptions, assumed_parts
from pacproof.bounds.families import DELTA, FAMILIES
from pacproof.bounds.instances import Numbers
from pacproof.bounds.reading import Number
from pacproof.checking.contents import THEOREMS
from pacproof.checking.judging import Options
from pacproof.checking.library import Entry, Loader
from pacproof.checking.results import Verdict
from pacproof.errors import InputError
from pacproof.interrupts import interruptible
from pacproof.kernel.definitions import unfolded
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import Term, conjunction, number
from pacproof.language.imports import LIBRARY
from pacproof.language.mistakes import suggestion
from pacproof.language.outline import Outline
from pacproof.notation.printing import show


@dataclass(frozen=True)
class TheoremSize:
    """The `value` of the name `solved_for` that meets `condition`, where the next bolder one does not.

    It is None unless the theorem `name` is proved. `values` has it too, with those that were given. `remaining` are
    the assumptions that numbers do not settle. If `at_limit`, bolder values may do too.
    """

    name: str
    verdict: Verdict
    reason: str
    solved_for: str
    value: int | Fraction | None
    values: Mapping[str, int | Fraction]
    m: int | None
    is_least: bool
    at_limit: bool
    condition: str
    claim: str
    remaining: tuple[str, ...]
    _numbers: Numbers = field(repr=False, compare=False)
    _entry: Entry = field(repr=False, compare=False)

    @property
    def ok(self) -> bool:
        return self.verdict == Verdict.PROVED

    def _repr_html_(self) -> str | None:
        from pacproof.render.sizes import theorem_size_html

        return theorem_size_html(self)


@interruptible
def theorem_size(
    theorem: str | None,
    values: Mapping[str, Number],
    *,
    file: str | PathLike[str] | None = None,
    solve_for: str | None = None,
) -> TheoremSize:
    """Solve the assumptions of a theorem, of the library or of `file`, for the one name that `values` leaves out.

    If the theorem has no delta and claims `... <= B`, then delta stands for a bound on B.

    >>> theorem_size("uniform_convergence", {"eps": 0.05, "delta": 0.03, "|H|": 100}).value
    1761
    """
    entry = library_entry(theorem) if file is None else _chosen(Loader().open(Path(file)).entries, theorem)
    question = Assumptions(entry.outline, values, solve_for)
    try:
        demands, remaining = question.sorted_parts()
        answer = question.answer(demands)
    except Rejected as error:
        raise InputError(f"the assumptions cannot be worked out at these values: {error}") from error
    source = None if entry.theorem(Options()) else entry.check(Options())
    found = question.values | ({} if source else {question.unknown: number(answer.value)})
    plain = {name: int(value.data) if question.is_whole(name) else value.data for name, value in found.items()}
    delta = found.get(DELTA) if question.bounds_claim else None
    return TheoremSize(
        name=entry.outline.name,
        verdict=source.verdict if source else Verdict.PROVED,
        reason=source.reason if source else "",
        solved_for=show(question.unknown),
        value=plain.get(question.unknown),
        values={show(name): value for name, value in plain.items()},
        m=plain.get(question.size) if question.size else None,
        is_least=answer.is_least,
        at_limit=answer.at_limit,
        condition=show(conjunction(question.deciding(demands))),
        claim=entry.outline.claim.text,
        remaining=_as_written(entry.outline, remaining),
        _numbers=Numbers(found, delta, answer.theorem),
        _entry=entry,
    )


def _as_written(outline: Outline, assumptions: Sequence[Term]) -> tuple[str, ...]:
    """With the names of the `define`s, if the header can be read without their bodies."""
    written: dict[Term, Term] = {}
    with suppress(InputError):
        if assumptions and outline.folded:
            written = {unfolded(part): part for part in assumed_parts(outline.folded(), None)}
    return tuple(show(written.get(part, part)) for part in assumptions)


def library_entry(name: str | None) -> Entry:
    files = {lemma.name: lemma.file for lemma in THEOREMS.lemmas}
    if name not in files:
        advice = suggestion(str(name), [*files, *FAMILIES])
        raise InputError(f"{name!r} is no theorem of the library, and no family ({', '.join(FAMILIES)}){advice}")
    return Loader().imported(LIBRARY / files[name]).entries[name]


def _chosen(entries: Mapping[str, Entry], name: str | None) -> Entry:
    if not entries:
        raise InputError("the file has no theorem")
    named = [entry for key, entry in entries.items() if name in (None, key)]
    if len(named) != 1:
        problem = f"there is no theorem {name}" if name else "say which theorem is meant"
        raise InputError(f"{problem}: --theorem takes one of {', '.join(entries)}")
    return named[0]
