"""Signals. Ctrl-C ends a command or a call at once, whatever it is doing, and no signal leaves a draft behind.

KeyboardInterrupt alone is not enough: destructors drop it, and ctypes and imports turn it into other errors.
"""

import _thread
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from threading import Event, Thread, current_thread, main_thread
from traceback import walk_stack
from types import FrameType
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

STATUS = 130
GRACE_SECONDS = 0.5
REPEAT_SECONDS = 0.05
_TERMINATING = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


@contextmanager
def exit_at_ctrl_c() -> Iterator[None]:
    """For a process that is the command's own: it ends with no traceback."""
    pressed = Event()

    def unwind(*_: object) -> None:
        if not pressed.is_set():  # a second press must not cut short the removal of a draft
            pressed.set()
            sys.unraisablehook = lambda _: None
            raise KeyboardInterrupt

    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    Thread(target=_stand_by, args=(reader, writer), daemon=True).start()
    try:
        signal.signal(signal.SIGINT, unwind)
        yield
    finally:
        if pressed.is_set():
            os._exit(STATUS)
        signal.signal(signal.SIGINT, lambda *_: os._exit(STATUS))


def _stand_by(reader: socket.socket, writer: socket.socket) -> None:
    """Python runs no handler until a call into Z3 returns, but it does write the signal's number to `writer`."""
    with reader, writer:
        while signal.SIGINT not in reader.recv(64):
            continue
        time.sleep(GRACE_SECONDS)
        os._exit(STATUS)


@contextmanager
def before_termination(clean_up: Callable[[], object]) -> Iterator[None]:
    """A signal that ends the process still does so, after `clean_up`. Only the main thread can arrange that."""

    def terminate(number: int, _: object) -> None:
        try:
            clean_up()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    fatal = [n for n in _TERMINATING if signal.getsignal(n) is signal.SIG_DFL and current_thread() is main_thread()]
    try:
        for number in fatal:
            signal.signal(number, terminate)
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def interruptible(function: Callable[P, R]) -> Callable[P, R]:
    """For a function of the API: what the caller's handler of Ctrl-C raises does reach the caller."""

    # No context manager: Ctrl-C could strike in its __exit__, and then go on striking.
    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> R:
        handler = signal.getsignal(signal.SIGINT)
        if current_thread() is not main_thread() or not callable(handler) or isinstance(handler, _Insistence):
            return function(*arguments, **keywords)
        insistence = _Insistence(handler)
        try:
            signal.signal(signal.SIGINT, insistence)
            return function(*arguments, **keywords)
        finally:
            insistence.is_over = True
            insistence.finish()

    return call


class _Insistence:
    """Stands in for a handler, and raises what that raised again and again until the call is over."""

    def __init__(self, handler: Callable[[int, FrameType | None], object]) -> None:
        self.is_over = False
        self._handler, self._hook = handler, sys.unraisablehook
        self._raised: BaseException | None = None
        self._constructors: list[FrameType] = []
        self._repeater = Thread(target=self._repeat, daemon=True)

    def __call__(self, number: int, frame: FrameType | None) -> None:
        if self._raised is None:
            try:
                self._handler(number, frame)
            except BaseException as error:
                self._raised = error
                if not self.is_over:
                    self._hook, sys.unraisablehook = sys.unraisablehook, self._report_dropped
                    self._repeater.start()
                    self._note_constructors(frame)
                    raise
        elif not self.is_over and sys.exception() is not self._raised:  # else it is on its way, and clean-up is running
            self._note_constructors(frame)
            raise self._raised

    def _note_constructors(self, frame: FrameType | None) -> None:
        self._constructors += [outer for outer, _ in walk_stack(frame) if outer.f_code.co_name == "__init__"]

    def _drop_half_built(self) -> None:
        """The traceback keeps objects whose constructor was cut short. Their destructors, Z3's above all, then fail."""
        sys.unraisablehook = lambda _: None
        for frame in self._constructors:
            with suppress(RuntimeError):  # it is the caller's, and still running
                frame.clear()

    def _report_dropped(self, dropped: "sys.UnraisableHookArgs") -> None:
        if dropped.exc_value is not self._raised:
            self._hook(dropped)

    def _repeat(self) -> None:
        time.sleep(REPEAT_SECONDS)
        while not self.is_over:
            _thread.interrupt_main()
            time.sleep(REPEAT_SECONDS)

    def finish(self) -> None:
        if self._repeater.ident:
            self._repeater.join()
            self._drop_half_built()
            sys.unraisablehook = self._hook
        if isinstance(signal.getsignal(signal.SIGINT), _Insistence):
            signal.signal(signal.SIGINT, self._handler)
        if self._raised:
            raise self._raised from None
