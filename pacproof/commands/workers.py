"""Tasks on several cores, with their results in the order in which one process would give them."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from threading import Thread
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pacproof.render.terminal import Progress

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Task = Callable[[int, Callable[[str], None]], Iterator[Item]]  # given its number, and a way to say how far it is

MAX_JOBS = 256
_MOST_BY_DEFAULT = 16  # each takes some hundred megabytes, and a container may see cores that it cannot use


def usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


def in_order(task: Task[Item], count: int, jobs: int, progress: Progress) -> Iterator[Item]:
    """Workers are forks, so a task need not be sent. What a worker leaves undone, as by dying, is done here."""
    workers = _Workers(task, count, progress)
    try:
        if min(jobs, count) > 1 and hasattr(os, "fork"):
            workers.start(min(jobs, count))
        for number in range(count):
            given = 0
            for item in workers.results(number):
                given += 1
                yield item
            if number not in workers.finished:
                yield from islice(task(number, progress.say), given, None)
                progress.done += 1
    finally:
        workers.stop()


class _Workers(Generic[Item]):
    def __init__(self, task: Task[Item], count: int, progress: Progress) -> None:
        self._task, self._progress = task, progress
        self._waiting = iter(range(count))
        self._results = [deque[Item]() for _ in range(count)]
        self._processes: list[BaseProcess] = []
        self._busy: dict[Any, int] = {}  # the task at each connection
        self.finished: set[int] = set()

    def start(self, jobs: int) -> None:
        import multiprocessing  # late, as one file needs none of it

        context = multiprocessing.get_context("fork")
        gc.freeze()  # or each worker's collections would copy all that it shares with this process
        # A terminal sends Ctrl-C to the workers too. They keep it blocked, and this process ends them.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            with suppress(OSError):  # there is no room for more processes
                for _ in range(jobs):
                    ours, theirs = context.Pipe()
                    with theirs:
                        (process := context.Process(target=_work, args=(self._task, theirs), daemon=True)).start()
                    self._processes.append(process)
                    self._assign(ours)
        finally:
            gc.unfreeze()
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def _assign(self, connection: "Connection") -> None:
        number = next(self._waiting, None)
        with suppress(OSError):  # the next read tells that it has died
            connection.send(number)
        if number is None:
            connection.close()
        else:
            self._busy[connection] = number

    def results(self, number: int) -> Iterator[Item]:
        """As they arrive. Tasks are given out in order, so none is still waiting unless no worker is left."""
        while self._results[number] or number in self._busy.values():
            if self._results[number]:
                yield self._results[number].popleft()
            else:
                self._receive()

    def _receive(self) -> None:
        from multiprocessing.connection import wait

        connection: Any
        for connection in wait(list(self._busy)):
            try:
                kind, content = connection.recv()
            except (EOFError, OSError):
                del self._busy[connection]
                connection.close()
                continue
            if kind == "result":
                self._results[self._busy[connection]].append(content)
            elif kind == "progress":
                self._progress.say(content)
            else:
                self.finished.add(self._busy.pop(connection))
                self._progress.done += 1
                self._assign(connection)

    def stop(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join()
        for connection in self._busy:
            connection.close()


def _work(task: Task[Any], connection: "Connection") -> None:
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(Exception):  # the parent meets it again, at its place in the output
        while (number := connection.recv()) is not None:
            for item in task(number, lambda text: connection.send(("progress", text))):
                connection.send(("result", item))
            connection.send(("finished", None))


def _end_with_the_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
