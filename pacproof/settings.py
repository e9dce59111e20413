"""Settings of the whole process, changed for a while in a way that threads can share and that leaves no trace."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Any


class StackRoom:
    """Raises the recursion limit while any thread is inside. A limit that the caller sets meanwhile stays."""

    def __init__(self, frames: int) -> None:
        self._frames, self._lock = frames, RLock()
        self._inside = self._usual = 0

    def __enter__(self) -> None:
        with self._lock:
            self._inside += 1
            if self._inside == 1:
                self._usual = sys.getrecursionlimit()
                sys.setrecursionlimit(self._usual + self._frames)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside and sys.getrecursionlimit() == self._usual + self._frames:
                sys.setrecursionlimit(self._usual)


@contextmanager
def ignoring_warnings(message: str = "") -> Iterator[None]:
    """Adds one filter and takes it away again. `catch_warnings` would put back those of another thread."""
    filters: Any = warnings.filters
    entry = ("ignore", re.compile(f"{message}(?#pacproof)"), Warning, None, 0)  # equal to no filter of the caller's
    try:
        filters.insert(0, entry)
        yield
    finally:
        with suppress(ValueError):
            filters.remove(entry)
