"""Hands tasks to workers, and replaces a worker that is stopped.

Workers are fresh interpreters and no forks, since the caller may have threads. Each serves many students, so that the
library's evidence is replayed once.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from queue import LifoQueue
from threading import Lock
from typing import Any, NamedTuple

from pacproof.errors import InputError
from pacproof.grading.homework import Terms
from pacproof.grading.results import Mark
from pacproof.grading.worker import OUT_OF_TIME, Task, past_the_budget

# With -P and the caller's own path, a worker imports what the caller would, and not from a student's folder.
_START = "import sys; sys.path[:] = sys.argv[1:]; from pacproof.grading.worker import serve; serve()"


class Row(NamedTuple):
    marks: dict[str, Mark]
    notes: list[str]


class _Stopped(Exception):
    """Its argument is the worker's own error, if it sent one."""


class _Worker:
    def __init__(self, terms: Terms) -> None:
        self._terms, self._lock, self._is_closed = terms, Lock(), False
        self._process: subprocess.Popen[bytes] | None = None

    def _start(self) -> None:
        with self._lock:
            if self._is_closed:
                raise InputError("the grading was cut short")
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # idle threads would count as time and memory
                start_new_session=True,  # Ctrl-C is for the parent, which ends it
            )
        try:
            list(self._ask(self._terms))
        except _Stopped as stop:
            status = self.end()
            raise stop.args[0] if stop.args else InputError(f"a worker did not start: status {status}") from None

    def _ask(self, request: Terms | Task) -> Iterator[Any]:
        process = self._process
        assert process and process.stdin and process.stdout
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            while (message := pickle.load(process.stdout)) is not None:
                if isinstance(message, Exception):
                    raise _Stopped(message)
                yield message
        except (OSError, EOFError, pickle.UnpicklingError):
            raise _Stopped from None

    def end(self) -> int | None:
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process:  # a worker ends when its input does
            pass
        return process.wait()

    def kill(self) -> None:
        """From another thread than the one that is waiting for it."""
        with self._lock:
            self._is_closed = True
            if process := self._process:
                process.kill()

    def row(self, task: Task) -> Row:
        marks, notes = dict[str, Mark](), list[str]()
        while left := tuple(name for name in task.problems if name not in marks):
            if is_fresh := self._process is None:
                self._start()
            last = None
            try:
                for message in self._ask(task._replace(problems=left)):
                    if isinstance(message, list):
                        notes = message
                    else:
                        last, marks[message[0]] = message
            except _Stopped as stop:
                if self.end() != OUT_OF_TIME and not is_fresh:  # what earlier students left in memory may be the cause
                    marks.pop(last or "", None)
                    continue
                cause = past_the_budget(self._terms.seconds)
                if last and marks[last].reason != cause:
                    continue
                if stop.args and not isinstance(stop.args[0], MemoryError):
                    cause = f"The checker failed on it: {stop.args[0]}"
                if last:
                    marks[last] = marks[last]._replace(reason=cause)
                else:
                    marks |= dict.fromkeys(left, Mark("unreadable", cause))
        return Row({name: marks[name] for name in task.problems}, notes)


class Pool:
    def __init__(self, terms: Terms, jobs: int) -> None:
        self._workers, self._threads = [_Worker(terms) for _ in range(jobs)], ThreadPoolExecutor(jobs)
        self._idle = LifoQueue[_Worker]()
        for worker in self._workers:
            self._idle.put(worker)

    def _row(self, task: Task) -> Row:
        worker = self._idle.get()
        try:
            return worker.row(task)
        finally:
            self._idle.put(worker)

    def rows(self, tasks: Sequence[Task], on_progress: Callable[[int, int], None]) -> list[Row]:
        futures = [self._threads.submit(self._row, task) for task in tasks]
        on_progress(0, len(tasks))
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            on_progress(done, len(tasks))
        return [future.result() for future in futures]

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.end()
