"""Drops work that has become useless, in the midst of a search.

It is done as Ctrl-C does it, which the search is written to survive: by an exception out of a signal's handler. So the
work must run on the main thread. The signal is only simulated, which works on Windows too.
"""

import _thread
import math
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Thread
from types import FrameType

_SIGNAL: int = getattr(signal, "SIGUSR1", None) or signal.SIGBREAK  # type: ignore[attr-defined]
_REPEAT_SECONDS, _TICK_SECONDS = 0.002, 0.05
# These only compute. Z3's objects, files, imports and the server's own state must not be left half made.
_PURE = tuple(f"pacproof.{name}." for name in ("kernel", "logic", "rules", "search", "refute", "evaluator", "language"))


class _Outdated(BaseException):
    pass


class _Overdue(BaseException):
    pass


class Preemption:
    def __init__(self) -> None:
        self._is_due, self._has_work = Event(), Event()
        self._deadline = math.inf
        signal.signal(_SIGNAL, self._strike)
        Thread(target=self._insist, daemon=True).start()

    @property
    def is_due(self) -> bool:
        return self._is_due.is_set()

    def request(self) -> None:
        """From any thread: end the work that is running, and start it again."""
        self._is_due.set()

    def wait_and_run(self, work: Callable[[], None]) -> None:
        self._is_due.wait()
        self._is_due.clear()
        self._deadline = math.inf
        self._has_work.set()
        with suppress(_Outdated):
            copy_context().run(work)  # so that no meter of the kernel outlives it
        self._has_work.clear()

    def within(self, seconds: float, work: Callable[[], bool]) -> bool | None:
        """From inside the work: what a part of it gives, or None if that takes more processor time."""
        self._deadline, found = time.process_time() + seconds, None
        with suppress(_Overdue):
            found = copy_context().run(work)
        self._deadline = math.inf
        return found

    def _insist(self) -> None:
        while self._has_work.wait():
            if self._is_due.wait(_TICK_SECONDS) or time.process_time() > self._deadline:
                _thread.interrupt_main(signal.Signals(_SIGNAL))
                time.sleep(_REPEAT_SECONDS)

    def _strike(self, _: int, frame: FrameType | None) -> None:
        if not (self.is_due or time.process_time() > self._deadline) or sys.exception():  # clean-up may be running
            return
        if not (frame and frame.f_globals.get("__name__", "").startswith(_PURE)):
            return
        while frame and frame.f_code is not Preemption.wait_and_run.__code__:
            if frame.f_code.co_name in ("<module>", "__del__", "__exit__"):
                return
            frame = frame.f_back
        raise _Outdated if self.is_due else _Overdue
