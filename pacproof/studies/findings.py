"""What a study is given, and what it finds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from textwrap import fill as wrap
from typing import Any, Self

from pacproof.bounds.reading import Number, read_probability
from pacproof.errors import InputError
from pacproof.learners.failure import FailureProbability
from pacproof.numerals import whole_number
from pacproof.render.pages import fill, notebook_cell, require_page_libraries, svg
from pacproof.render.pictures import Figure

_COLUMNS = 100


@dataclass(frozen=True)
class Setting:
    eps: Fraction
    delta: Fraction
    seed: int
    trials: int | None

    @classmethod
    def read(cls, eps: Number, delta: Number, seed: int, trials: int | None) -> Self:
        seed, trials = whole_number("seed", seed), None if trials is None else whole_number("trials", trials)
        setting = cls(read_probability("eps", eps), read_probability("delta", delta), seed, trials)
        if not (1e-300 < setting.eps < 1 and 1e-300 < setting.delta < 1):
            raise InputError(f"eps and delta must lie strictly between 1e-300 and 1, not {eps} and {delta}")
        if seed < 0:
            raise InputError(f"seed must be at least 0, not {seed}")
        if trials is not None and trials < 1:
            raise InputError(f"trials must be at least 1, not {trials}")
        return setting

    def __str__(self) -> str:
        return f"eps = {float(self.eps):g}, delta = {float(self.delta):g}"


@dataclass(frozen=True)
class Study:
    """Prints as text and displays in a notebook. `numbers` holds the results by name.

    The first row of `table` is its header. `quoted` is a user's own text, which is never reworded.
    """

    title: str
    setting: Setting
    claim: str
    findings: Sequence[str]
    table: Sequence[Sequence[str]]
    figures: Sequence[Figure]
    numbers: Mapping[str, int | float | FailureProbability]
    quoted: str = ""
    ok: bool = True

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.table, strict=True)]
        rows = ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in self.table]
        paragraphs = [f"The claim: {self.claim} {self.quoted}", *self.findings]
        wrapped = [wrap(text, _COLUMNS, break_on_hyphens=False) for text in paragraphs]
        return "\n\n".join([self.title, *wrapped, "\n".join(rows)])

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "title": self.title,
            "eps": str(self.setting.eps),
            "delta": str(self.setting.delta),
            "seed": self.setting.seed,
            "claim": f"{self.claim} {self.quoted}".rstrip(),
            "findings": list(self.findings),
            "numbers": {
                name: asdict(value) if isinstance(value, FailureProbability) else value
                for name, value in self.numbers.items()
            },
        }

    def to_html(self) -> str:
        """One self-contained page."""
        return fill("study_page.html", study=self)

    def to_svg(self) -> str:
        """The first figure."""
        require_page_libraries()
        return svg(self.figures[0].panels)

    def _repr_html_(self) -> str | None:
        return notebook_cell("study.html", study=self)
