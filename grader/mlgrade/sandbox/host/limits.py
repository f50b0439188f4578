"""Watches a worker that is taking a while.

Time is CPU time, so a busy machine costs a student nothing. A worker that sleeps uses none, so
idle time has the same limit, and the wall clock stands far behind both.
"""

import os
import sys
import time
from pathlib import Path

import psutil

MAX_THREADS = 64
MAX_SCRATCH_FILES = 1000
MAX_SCRATCH_BYTES = 64_000_000
WALL_FACTOR = 100


class Watch:
    def __init__(self, pid: int, scratch: Path, seconds: float, megabytes: int) -> None:
        self.scratch, self.seconds, self.megabytes = scratch, seconds, megabytes
        self.pid = pid
        self.started = self.last_seen = time.monotonic()
        self.first_cpu: float | None = None
        self.last_cpu = self.idle = 0.0

    def breach(self) -> tuple[str, str] | None:
        """Return a status and a message, if the worker has gone past a limit."""
        try:
            process = psutil.Process(self.pid)
            with process.oneshot():
                cpu = sum(process.cpu_times()[:2])
                threads, memory = process.num_threads(), process.memory_info().rss
                # Other systems call a sleeping process running too.
                waits_for_cpu = sys.platform == "linux" and process.status() in (
                    psutil.STATUS_RUNNING,
                    psutil.STATUS_DISK_SLEEP,
                )
        except psutil.Error:
            return "error", "Python stopped while it ran your code."
        now = time.monotonic()
        if self.first_cpu is None:
            self.first_cpu = cpu
        elif cpu == self.last_cpu and not waits_for_cpu:
            self.idle += min(now - self.last_seen, 1)  # a longer gap means that we were held up
        self.last_cpu, self.last_seen = cpu, now

        limit = f"{self.seconds:g} second{'s' * (self.seconds != 1)}"
        if cpu - self.first_cpu > self.seconds:
            return "timeout", (
                f"Your code was stopped after {limit} of computing. Plain Python "
                "loops need far less here, so look for a loop that never ends."
            )
        if self.idle > self.seconds or now - self.started > WALL_FACTOR * max(self.seconds, 1):
            return "timeout", f"Your code was stopped after it had waited {limit}."
        if memory > (self.megabytes + 512) << 20:  # Linux refuses the memory before this
            return "error", f"Your code used more than {self.megabytes} MB of memory."
        if threads > MAX_THREADS:
            return "error", f"Your code started more than {MAX_THREADS} threads."
        if self._scratch_is_full():
            return "error", (
                f"Your code wrote more than {MAX_SCRATCH_FILES} files or "
                f"{MAX_SCRATCH_BYTES // 10**6} MB."
            )
        return None

    def _scratch_is_full(self) -> bool:
        count = size = 0
        folders = [str(self.scratch)]
        while folders:
            try:
                for entry in os.scandir(folders.pop()):
                    count, size = count + 1, size + entry.stat(follow_symlinks=False).st_size
                    if count > MAX_SCRATCH_FILES or size > MAX_SCRATCH_BYTES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
            except FileNotFoundError:
                continue
            except OSError:  # what cannot be measured counts as too much
                return True
        return False
