"""A theorem of a file that is being edited: when its last verdict still stands, and how it gets a new one."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NoReturn

from pacproof.checking.citations import Law, law_of_theorem
from pacproof.checking.hints import Citable, hints_in
from pacproof.checking.judging import Options
from pacproof.checking.library import Entry, Module
from pacproof.checking.recall import Behind, Recall
from pacproof.checking.results import TheoremResult, Verdict
from pacproof.checking.scope import Scope
from pacproof.checking.statements import statement
from pacproof.errors import InputError, Position
from pacproof.evidence.shipped import LAWS
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import FALSE
from pacproof.language.outline import Claim, Outline, Unread
from pacproof.logic.facts import cited
from pacproof.lsp.pieces import Piece
from pacproof.lsp.places import Place
from pacproof.lsp.texts import Span
from pacproof.lsp.verdicts import Row, Verdicts
from pacproof.lsp.walks import Arrived, Hurrying, Telling

_MOST_FACTS = 800  # in a scope that is kept; a copy for each step takes memory in the square of their number


@dataclass(eq=False)
class History:
    """What the last check of a theorem left. `grounds` says how each theorem that it drew on stood then.

    `scopes` has the scope before each step, by a hash of the text that leads there.
    """

    verdicts: Verdicts | None = None
    grounds: dict[str, object] = field(default_factory=dict)
    scopes: dict[int, Scope] = field(default_factory=dict)


def unreadable(name: str, position: Position) -> Outline:
    """Stands for a theorem with a mistake, so that those that cite it can still be checked."""
    return Outline(name, position, (), (), (), (), Claim(FALSE, position, ""), "proved", None, {})


def _unchecked(*_: object) -> NoReturn:
    raise Rejected("a theorem that is taken on trust has no proof")


class _Trusted:
    check = _unchecked

    def __init__(self, outline: Outline) -> None:
        self._outline = outline

    def law(self, _: Options) -> Law:
        return law_of_theorem(self._outline, cited(statement(self._outline), _unchecked))


def _copied(scope: Scope) -> Scope:
    inner = scope.inner()
    inner.failures, inner.findings = dict(scope.failures), {}
    return inner


class LiveEntry(Entry):
    """It stands at `start` in this version of the file at `path`, on `line`. `verdicts` are those of this version."""

    def __init__(self, outline: Outline | Unread, module: Module, piece: Piece, start: int, history: History) -> None:
        super().__init__(outline, module)
        self.piece, self.start, self.history, self.line = piece, start, history, piece.source.line
        self._own, self._imported = module.entries, module.imported
        self._is_shipped = False
        self.verdicts = None if piece.outline else Verdicts(piece, result=TheoremResult(self.outline, Verdict.UNPROVED))

    @property
    def result(self) -> TheoremResult | None:
        return self.verdicts.result if self.verdicts else None

    @property
    def shown(self) -> Verdicts:
        earlier = self.history.verdicts
        return self.verdicts or (earlier.carried_to(self.piece) if earlier else Verdicts(self.piece))

    @property
    def must_be_read(self) -> bool:
        """Whether its outline is not that of its text, or has lines that would be wrong in a message."""
        return bool(self.piece.draft) or self.piece.line != self.line

    def visible(self, name: str) -> "LiveEntry | None":
        """An earlier or an imported theorem."""
        own = self._own.get(name)
        found = own if own and own.citable.count < self.citable.count else self._imported.get(name)
        return found if isinstance(found, LiveEntry) else None

    @cached_property
    def _needs(self) -> dict[str, "LiveEntry"]:
        """What it cites, and the rules in its scope."""
        hints = [*hints_in(self.outline.proof), *(self.piece.draft.hints if self.piece.draft else ())]
        rules = {f"rule {place}": entry for place, entry in enumerate(self._marked) if isinstance(entry, LiveEntry)}
        return rules | {hint.name: entry for hint in hints if (entry := self.visible(hint.name))}

    @property
    def _is_ready(self) -> bool:
        """Whether it can be cited at once."""
        return self._is_shipped or self.result is not None

    @cached_property
    def _standing(self) -> object:
        """All of a theorem that is ready that matters to one that cites it. Its proof does not."""
        outline, theorem = self.outline, self._shipped() if self._is_shipped else self.result and self.result.theorem
        if not theorem:
            return self.result and self.result.verdict, outline.position
        return theorem.statement, theorem.uses, outline.fixed, outline.marks, [a.text for a in outline.assumptions]

    def _grounds(self) -> dict[str, object]:
        return {name: entry._standing for name, entry in self._needs.items() if entry._is_ready}

    def settle(self) -> bool:
        """Take the last verdict, if neither the theorem nor what it draws on has changed."""
        last = self.history.verdicts
        if self.result is None and last and last.result and last.piece is self.piece:
            has_lines = last.result.verdict != Verdict.PROVED
            is_ready = all(entry._is_ready or entry._ships() for entry in self._needs.values())
            if is_ready and not (has_lines and self.must_be_read) and self._grounds() == self.history.grounds:
                self.verdicts = last
        return self.result is not None

    def _ships(self) -> bool:
        self._is_shipped = self._is_shipped or bool(self._shipped())
        return self._is_shipped

    def next_to_check(self) -> "LiveEntry | None":
        """Itself, or first what it draws on. None if it has its verdict."""
        pending = [self]
        while pending:
            entry = pending[-1]
            if entry.settle():
                pending.pop()
            elif waiting := next((e for e in entry._needs.values() if not (e._is_ready or e._ships())), None):
                pending.append(waiting)
            else:
                return entry
        return None

    def check(self, options: Options) -> TheoremResult:
        """The checker goes by `next_to_check`, so whoever cites it finds it checked."""
        assert self.result
        return self.result

    def _way_to(self, place: Place) -> int:
        return hash((self.piece.places[0].frame, self.piece.text[: place.whole.start].rstrip()))

    def _begin(self) -> Verdicts:
        """Scopes are dropped unless the text before them, and all that it draws on, are as they were."""
        history, grounds, last = self.history, self._grounds(), self.history.verdicts
        is_same = last and last.piece.known == self.piece.known and _agree(history.grounds, grounds, self._needs)
        ways = set(map(self._way_to, self.piece.places)) if is_same else set()
        scopes = {way: scope for way, scope in history.scopes.items() if way in ways}
        self.verdicts = history.verdicts = self.shown
        history.scopes, history.grounds = scopes, grounds
        return self.verdicts

    def run(self, options: Options, on_news: Callable[[], None]) -> None:
        """Check it in full. `on_news` is called when a failure has come or gone."""
        verdicts = self._begin()

        def tell(place: Place, row: Row) -> None:
            old, verdicts.rows[place] = verdicts.rows.get(place), row
            if row.step.is_faulty or (old and old.step.is_faulty):
                on_news()

        def keep(place: Place, scope: Scope) -> None:
            if len(scope.derived) <= _MOST_FACTS:
                self.history.scopes[self._way_to(place)] = _copied(scope)

        def doubts(claim: Claim, scope: Scope) -> bool:
            """A step that is known to be false can be derived only from another that has failed."""
            return claim.position in false and not scope.failures

        false = {place.position for place, row in verdicts.rows.items() if row.step.verdict == Verdict.REFUTED}
        walker = partial(Telling, self.piece.places, tell, keep)
        try:
            verdicts.finish(self._checked(replace(options, doubts=doubts), walker))
        except InputError as error:
            self.give_up(InputError(error.cause, error.position))

    def give_up(self, error: InputError) -> None:
        self.verdicts = verdicts = self.shown
        verdicts.error, verdicts.result = error, TheoremResult(self.outline, Verdict.UNPROVED)

    def edited(self, edit: Span) -> list[Place]:
        """The steps of the first statement that an edit of the file has touched."""
        edit = edit.moved(-self.start)
        kind = "obtain" if self.outline.proof else "show"
        steps = [place for place in self.piece.places if place.scope or place.kind == kind]
        if self.piece.draft:
            return [place for place in steps if place.have is self.piece.draft]
        first = next((place for place in steps if place.whole.touches(edit)), None)
        return [place for place in steps if first and place.whole == first.whole]

    def glance(self, places: Sequence[Place], options: Options) -> bool:
        """Judge one statement ahead of all others. False if it must wait for its turn."""
        is_law = self._file and self._file.startswith(f"{LAWS}/")
        if is_law or not all(entry._is_ready for name, entry in self._needs.items() if name.startswith("rule ")):
            return False
        verdicts, have, judged = self._begin(), places[0].have, set[Place]()
        scope = self.history.scopes.get(self._way_to(places[0]))
        trusted = {name: _Trusted(entry.outline) for name, entry in self._needs.items() if not entry._is_ready}
        layers: list[Any] = [trusted, self.citable]
        theorems: Mapping[str, Citable] = ChainMap(*layers)
        is_sure = bool(have and scope) and not any(hint.name in trusted for hint in places[0].hints)

        def tell(place: Place, row: Row) -> None:
            judged.add(place)
            verdicts.rows[place] = row._replace(is_sure=is_sure or bool(row.step.counterexample), is_early=True)

        # The full check meets each of these again, and reports it.
        with suppress(Arrived, Behind, InputError, Rejected, RecursionError):
            if have and scope:
                resumed = self._resumed(scope, options if is_sure else Options())
                Telling(places, tell, None, theorems, options).resume(have, resumed)
            elif not self.piece.draft:
                self._checked(options, lambda _, options: Hurrying(places, tell, None, theorems, options))
        return judged.issuperset(places)

    def _resumed(self, kept: Scope, options: Options) -> Scope:
        scope, outline = _copied(kept), self.outline
        scope.outline, scope.memory, scope.recall = outline, copy(kept.memory), None
        scope.memory.pauses, scope.memory.cited = [], ()
        if options.cache and kept.recall:
            shelf = options.cache.shelf(outline.position.file, outline.name)
            scope.recall = Recall(options.cache, shelf, outline.name, scope.memory, afresh=False)
            scope.recall.is_behind = kept.recall.is_behind
        return scope


def _agree(old: Mapping[str, object], new: Mapping[str, object], needs: Mapping[str, object]) -> bool:
    """A citation may have come or gone with the edit, but no rule may, and none may stand otherwise."""
    rules = [name for name in (*old, *new) if name.startswith("rule ")]
    return all(old.get(name) == new.get(name) for name in (*rules, *(name for name in old if name in needs)))
