"""The process that reads and checks submissions. It is ended when it passes a budget, wherever it has got to.

It is told the `Terms` and then one `Task` after another, and answers each with messages that end in None.
"""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread, Timer
from typing import Any, NamedTuple

from pacproof.checking.contents import RULES
from pacproof.errors import InputError
from pacproof.grading.homework import Homework
from pacproof.grading.marking import Marking, brief
from pacproof.grading.results import Mark
from pacproof.grading.submissions import Submission
from pacproof.language.imports import confined

MAX_GIGABYTES = 2
OUT_OF_TIME = 3 if sys.platform == "win32" else -signal.SIGPROF  # as an exit status
_MOST_NOTES = 20
_DRAWING_SECONDS = 20


class Task(NamedTuple):
    """With no submission, the problems are tried with no proof."""

    submission: Path | None
    problems: tuple[str, ...]
    unaided: dict[str, str]


Message = list[str] | tuple[str, Mark]  # notes on the files; or a problem, with its mark so far


def past_the_budget(seconds: float) -> str:
    return f"It was stopped at the budget of {seconds:g} s of processor time and {MAX_GIGABYTES} GB."


class _Clock:
    """The system ends the process, as Python runs no handler inside Z3 or a long multiplication."""

    def __init__(self) -> None:
        self._timer: Timer | None = None

    def allow(self, seconds: float) -> None:
        """From now on; 0 is without end."""
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)
            return
        if self._timer:
            self._timer.cancel()
        if seconds:
            self._timer = Timer(seconds, os._exit, [OUT_OF_TIME])
            self._timer.start()


def _answer(homework: Homework, task: Task, clock: _Clock) -> Iterator[Message]:
    seconds = homework.terms.seconds
    clock.allow(seconds)
    if task.submission is None:
        for name in task.problems:
            yield name, Mark("unproved")
            yield name, homework.unaided(name)
        return
    with confined(task.submission, homework.terms.homework.parent, homework.handouts):
        submission = Submission(task.submission)
        notes = list(dict.fromkeys(map(brief, [*submission.faults, *submission.notes])))
        yield notes[:_MOST_NOTES] + [f"and {len(notes) - _MOST_NOTES} more"] * (len(notes) > _MOST_NOTES)
        for name in task.problems:
            clock.allow(seconds)
            marking = Marking(homework, task.unaided, submission, name)
            for mark in marking.marks(past_the_budget(seconds)):
                yield name, mark
            if homework.terms.shows:  # on a clock of its own, so that a page changes no mark
                clock.allow(_DRAWING_SECONDS)
                yield name, mark._replace(html=marking.html())


def _listen(requests: SimpleQueue[Any]) -> None:
    """The pipe closes when the parent ends, however it does."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        for kind, limit in (resource.RLIMIT_DATA, MAX_GIGABYTES << 30), (resource.RLIMIT_CORE, 0):
            with suppress(ValueError, OSError):  # a lower one is in force
                resource.setrlimit(kind, (limit, limit))


def serve() -> None:
    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    gc.set_threshold(100_000, 10, 10)  # as in the command
    requests, clock = SimpleQueue[Any](), _Clock()
    Thread(target=_listen, args=[requests], daemon=True).start()
    try:
        homework = Homework(requests.get())
        # No student's clock runs while these load.
        for module in "pacproof.search.prover", "pacproof.refute.search":
            import_module(module)
        _ = RULES.lemmas
    except (InputError, ImportError) as error:
        send(error)
        os._exit(0)
    _set_limits()
    send(None)
    try:
        while True:
            for message in _answer(homework, requests.get(), clock):
                send(message)
            clock.allow(0)
            send(None)
    except Exception as error:
        send(error if isinstance(error, MemoryError) else RuntimeError(brief(repr(error))))
    finally:
        os._exit(1)
