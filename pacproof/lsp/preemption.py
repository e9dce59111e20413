"""Drops work that has become useless, in the midst of a search.

It is done as Ctrl-C does it, which the search is written to survive: by an exception out of a signal's handler. So the
work must run on the main thread. The signal is only simulated, which works on Windows too.
"""

import _thread
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from threading import Event, Thread
from types import FrameType

_SIGNAL: int = getattr(signal, "SIGUSR1", None) or signal.SIGBREAK  # type: ignore[attr-defined]
_REPEAT_SECONDS = 0.002
# These only compute. Z3's objects, files, imports and the server's own state must not be left half made.
_PURE = tuple(f"pacproof.{name}." for name in ("kernel", "logic", "rules", "search", "refute", "evaluator", "language"))


class _Outdated(BaseException):
    pass


class Preemption:
    def __init__(self) -> None:
        self._is_due, self._is_running = Event(), False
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
        self._is_running = True
        with suppress(_Outdated):
            copy_context().run(work)  # so that no meter of the kernel outlives it
        self._is_running = False

    def _insist(self) -> None:
        while self._is_due.wait():
            if self._is_running:
                _thread.interrupt_main(signal.Signals(_SIGNAL))
            time.sleep(_REPEAT_SECONDS)

    def _strike(self, _: int, frame: FrameType | None) -> None:
        is_wanted = self._is_running and self.is_due and sys.exception() is None  # else clean-up may be running
        if not (is_wanted and frame and frame.f_globals.get("__name__", "").startswith(_PURE)):
            return
        while frame and frame.f_code is not Preemption.wait_and_run.__code__:
            if frame.f_code.co_name in ("<module>", "__del__", "__exit__"):
                return
            frame = frame.f_back
        raise _Outdated
