"""Checks the open documents in the order in which verdicts are wanted: the edited step, its theorem, the rest."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from importlib import import_module
from typing import NoReturn

from pacproof.checking.cache import Cache
from pacproof.checking.judging import Options
from pacproof.checking.scope import Scope
from pacproof.errors import InputError
from pacproof.language.outline import Claim
from pacproof.lsp.entries import LiveEntry
from pacproof.lsp.places import Place
from pacproof.lsp.preemption import Preemption
from pacproof.lsp.workspace import Document, File, Workspace
from pacproof.refute.search import looks_false

_log = logging.getLogger(__name__)
_FOR_COUNTEREXAMPLES = ("floats", "stages")


class News(Enum):
    STEP = auto()  # a failure may have come or gone
    EDIT = auto()  # what was edited has its verdict, or cannot be read
    DONE = auto()


def _defect(error: Exception) -> InputError:
    _log.exception("a check failed")
    return InputError(f"pacproof itself failed here, and its log has the traceback: {error!r}")


def _looks_false(claim: Claim, scope: Scope, at_once: bool = False) -> bool:
    return looks_false(claim.formula, scope.context(claim.formula), at_once)


# A search for the proof of a false step can take many seconds to give up. So the edited step gets tries of growing
# length, each after a harder look for a counterexample. Time decides only how soon a verdict comes, never which.
_TRIES: list[tuple[Callable[[Claim, Scope], bool], float]] = [
    (partial(_looks_false, at_once=True), 0.6),
    (_looks_false, 5),
    (lambda claim, scope: True, math.inf),
]


class Checker:
    def __init__(self, workspace: Workspace, cache: Cache | None, tell: Callable[[Document, File, News], None]) -> None:
        self._workspace, self._options, self._tell = workspace, Options(cache=cache), tell
        self._preemption = Preemption()
        self._glanced: Document | None = None

    def restart(self) -> None:
        """From any thread, after a change."""
        self._preemption.request()

    def run(self) -> NoReturn:
        while True:
            self._preemption.wait_and_run(self._check_all)

    def _check_all(self) -> None:
        for document in reversed(self._workspace.documents.values()):
            try:
                while not self._preemption.is_due and self._advance(document):
                    continue
            except Exception as error:
                self._tell(document, File(document.path, document.text, error=_defect(error)), News.DONE)
        for name in () if self._preemption.is_due else _FOR_COUNTEREXAMPLES:
            import_module(f"pacproof.refute.{name}")  # now, and not while the user waits for the first

    def _advance(self, document: Document) -> bool:
        """Do the most pressing piece of work. False if none was left."""
        file = self._workspace.file(document.path)
        if file.text != document.text:
            return False
        tell = partial(self._tell, document, file)
        waiting = [entry for entry in file.entries.values() if not entry.settle()]
        statement = document.edit and file.statement_at(document.edit.start)
        edited = statement and file.entry_of(statement)
        if self._glanced is not document and self._glance(document, file, edited if edited in waiting else None):
            return True
        if not waiting:
            tell(News.DONE)
            return False
        if not (entry := (edited if edited in waiting else waiting[0]).next_to_check()):
            return True
        if entry.must_be_read:
            self._workspace.read_again(entry.piece)
            return True
        had_failures = bool(entry.shown.rows)
        try:
            entry.run(self._options, partial(tell, News.STEP))
        except Exception as error:
            entry.give_up(_defect(error))
        if entry is edited or had_failures or not (entry.result and entry.result.ok and not entry.result.warnings):
            tell(News.EDIT if entry is edited else News.STEP)
        return True

    def _judged_early(self, entry: LiveEntry, places: list[Place]) -> bool:
        for doubts, seconds in _TRIES:
            glance = partial(entry.glance, places, replace(self._options, doubts=doubts))
            if (is_judged := self._preemption.within(seconds, glance)) is not None:
                return is_judged
        return False

    def _glance(self, document: Document, file: File, entry: LiveEntry | None) -> bool:
        """The first thing to do for a new version. True if there was something."""
        if not (entry and document.edit and (places := entry.edited(document.edit))):
            self._glanced = document
            statement = document.edit and file.statement_at(document.edit.start)
            if statement.error if statement else file.first_error:
                self._tell(document, file, News.EDIT)
            return False
        if self._judged_early(entry, places):
            self._tell(document, file, News.EDIT)
        elif entry.piece.draft:
            self._workspace.read_again(entry.piece)
            return True
        self._glanced = document
        return True
