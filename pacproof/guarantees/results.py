"""What `bound`, `compare` and `calibrate` return. A float in them means the decimal that it prints as."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from decimal import Decimal
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from pacproof.certificates import sentences
from pacproof.certificates.claims import Claim
from pacproof.interrupts import interruptible


@dataclass(frozen=True, kw_only=True)
class Guarantee:
    """`str` gives the one sentence, with what it assumes. `rests_on` names the library's theorems."""

    m: int
    method: str
    rests_on: list[str]
    _claim: Claim = field(repr=False)
    _columns: Sequence[Sequence[Decimal]] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return sentences.sentence(self._claim)

    def to_json(self) -> dict[str, Any]:
        values = {entry.name: getattr(self, entry.name) for entry in fields(self) if entry.repr}
        listed = {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}
        return listed | {"assumes": sentences.assumptions(self._claim), "sentence": str(self)}

    @interruptible
    def certify(self, out: str | PathLike[str], *, source: str | PathLike[str] | None = None) -> Path:
        """Write the certificate into the folder `out`, and return its path.

        It records the hash of the values and, if they were read from the file `source`, its name and hash too.
        """
        from pacproof.guarantees.certifying import write_certificate  # this needs the parser

        return write_certificate(self._claim, self._columns, Path(out), None if source is None else Path(source))

    def _repr_html_(self) -> str:
        shown = {name: value for name, value in self.to_json().items() if name not in ("assumes", "sentence")}
        cells = {name: ", ".join(map(str, v)) if isinstance(v, list) else v for name, v in shown.items()}
        rows = "".join(
            f'<tr><th style="text-align:left">{name}</th><td style="text-align:left">{escape(str(value))}</td></tr>'
            for name, value in cells.items()
            if value is not None
        )
        return f'<div><p style="max-width:45em">{escape(str(self))}</p><table>{rows}</table></div>'


@dataclass(frozen=True, kw_only=True)
class Bound(Guarantee):
    """`lower` is None unless two sides were asked for, and `errors` unless the losses were counted."""

    upper: float
    lower: float | None
    mean: float
    delta: float
    errors: int | None
    models: int
    range: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Comparison(Guarantee):
    """`lower`, `upper` and `mean` are of the first loss minus the second. `better` is one of `names`, or None."""

    better: str | None
    upper: float
    lower: float
    mean: float
    delta: float
    names: tuple[str, str]
    range: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Calibration(Guarantee):
    """`threshold` is the score of that `rank`, counted from 1 at the lowest. A score that equals it is covered."""

    threshold: float
    rank: int
    eps: float
    delta: float | None
