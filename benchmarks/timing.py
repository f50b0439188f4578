"""Times whole commands, and prints the results."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

MLGRADE = Path(sys.executable).with_name("mlgrade")
PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-c", os.devnull)
CORES = os.cpu_count() or 1

# Everyone runs with one BLAS thread, and pytest without plugins: the quickest way for each.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


@dataclass(frozen=True)
class Command:
    words: Sequence[object]
    folder: Path
    statuses: Sequence[int] = (0,)  # a run that ends otherwise measures nothing
    environment: Mapping[str, str] = field(default_factory=dict)
    before: Callable[[], object] = lambda: None
    says: str = ""  # what its output must hold
    limit: float | None = None  # seconds, after which it is stopped

    def start(self, output: int = subprocess.PIPE) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [str(word) for word in self.words],
            cwd=self.folder,
            env={**os.environ, **self.environment},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def seconds(self) -> float:
        self.before()
        start = time.perf_counter()
        process = self.start()
        try:
            output = process.communicate(timeout=self.limit)[0]
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            return time.perf_counter() - start
        elapsed = time.perf_counter() - start
        if process.returncode not in self.statuses or self.says not in output:
            sys.exit(f"{self.words} ended with {process.returncode}:\n{output[-3000:]}")
        return elapsed

    def seconds_and_megabytes(self) -> tuple[float, float]:
        """Return also the peak of the summed resident memory of its processes."""
        start, peak = time.perf_counter(), 0
        process = self.start(subprocess.DEVNULL)
        root = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [root, *root.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        if process.returncode not in self.statuses:
            sys.exit(f"{self.words} ended with {process.returncode}")
        return time.perf_counter() - start, peak / 1e6


def medians(*commands: Command, rounds: int = 5) -> list[float]:
    """Run the commands in turn, so that a change in the machine's load hits them all."""
    times = [[command.seconds() for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def row(what: str, ours: float, theirs: float | None = None, against: str = "baseline") -> None:
    line = f"{what:58} {ours:8.3f} s"
    if theirs is not None:
        ratio = (
            f"{theirs / ours:.1f}x faster" if ours < theirs else f"{ours / theirs:.2f}x the time"
        )
        line += f"   {against} {theirs:.3f} s   {ratio}"
    print(line, flush=True)
