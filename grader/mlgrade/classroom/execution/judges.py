"""Judges on this machine: one long-lived process per core."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing import get_context
from typing import Any, Protocol

from mlgrade.classroom.execution.batches import Batch, BatchSetup, Outcomes, grade_batch


class Judges(Protocol):
    @property
    def slots(self) -> int:
        """How many batches may be under way at a time."""

    def submit(self, setup: BatchSetup, batch: Batch) -> Future[Outcomes]: ...


@contextmanager
def local_judges(count: int) -> Iterator[Judges]:
    os.environ["PYTHONSAFEPATH"] = "1"  # the working folder may hold a student's signal.py
    theirs, ours = get_context("spawn").Pipe(duplex=False)
    with theirs, ours:
        judges = _Local(count, theirs)
        try:
            yield judges
        except BaseException:
            ours.close()
            raise
        finally:
            for pool in judges.pools:
                pool.shutdown()


class _Local:
    """Each judge is a pool of its own, since a pool that loses a process fails all its work."""

    def __init__(self, count: int, lifeline: Any) -> None:
        self.slots, self._lifeline = count, lifeline
        self.pools = [self._start() for _ in range(count)]
        self._latest: list[Future[Outcomes] | None] = [None] * count

    def submit(self, setup: BatchSetup, batch: Batch) -> Future[Outcomes]:
        free = next(n for n, latest in enumerate(self._latest) if not latest or latest.done())
        try:
            future = self.pools[free].submit(grade_batch, setup, batch)
        except BrokenExecutor:
            self.pools[free].shutdown()
            self.pools[free] = self._start()
            future = self.pools[free].submit(grade_batch, setup, batch)
        self._latest[free] = future
        return future

    def _start(self) -> ProcessPoolExecutor:
        pool = ProcessPoolExecutor(1, get_context("spawn"), _become_judge, (self._lifeline,))
        pool.submit(int)  # starts it now, while the first key is computed
        return pool


def _become_judge(lifeline: Any) -> None:
    def end_with_grader() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_grader, daemon=True).start()
    import_module("mlgrade.grading.judge")
