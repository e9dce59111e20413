"""What is known of a theorem's steps, also while they are being checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pacproof.checking.results import StepResult, TheoremResult, Verdict
from pacproof.errors import InputError
from pacproof.kernel.terms import Term
from pacproof.lsp.pieces import Piece
from pacproof.lsp.places import Place


class Row(NamedTuple):
    """The verdict on a step, and the facts that its proof used.

    One that `is_early` was judged ahead of its turn. One that is not `is_sure` waits for the check to get there: it is
    the failure of an earlier version, or a step that follows from what has not been checked.
    """

    step: StepResult
    uses: tuple[Term, ...] = ()
    is_sure: bool = True
    is_early: bool = False


@dataclass(eq=False)
class Verdicts:
    """The check has ended when there is a `result`. An `error` has ended it early."""

    piece: Piece
    rows: dict[Place, Row] = field(default_factory=dict)
    result: TheoremResult | None = None
    error: InputError | None = None

    def carried_to(self, piece: Piece) -> "Verdicts":
        """The start of another check. A failure stays on show meanwhile, if its step and all that is assumed do."""
        rows = self.rows.copy()
        kept = {place.key: row._replace(is_sure=False) for place, row in rows.items() if row.step.is_faulty}
        if self.piece.draft and self.piece.text == piece.text:
            kept |= {place.key: row for place, row in rows.items() if row.is_early}
        return Verdicts(piece, {place: row for place in piece.places if kept and (row := kept.get(place.key))})

    def finish(self, result: TheoremResult) -> None:
        places = {(place.kind, place.position): place for place in self.piece.places}
        show, rows = places["show", result.outline.claim.position], dict[Place, Row]()
        for step in result.steps:
            place = places.get((step.kind, step.claim.position), show)
            if place not in rows or not rows[place].step.is_faulty:
                rows[place] = Row(step, self.rows[place].uses if place in self.rows else ())
        if show not in rows or (result.verdict != Verdict.PROVED and not rows[show].step.is_faulty):
            # A theorem that fails by its steps alone is no error of its own.
            faulty = [step for step in result.steps if step.is_faulty]
            is_told = any(step.reason == result.reason and step.kind != "have" for step in faulty)
            lines = sorted({step.line for step in faulty}) if is_told or result.verdict == Verdict.UNPROVED else []
            whole = StepResult("show", result.outline.claim, result.verdict, result.reason, leans_on=tuple(lines))
            rows[show] = Row(whole)
        self.rows, self.result = rows, result
