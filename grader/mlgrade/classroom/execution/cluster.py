"""Judges on a Dask cluster. A worker needs mlgrade installed, and no file of the grader's."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from mlgrade.classroom.execution.batches import (
    Batch,
    BatchSetup,
    Outcomes,
    grade_batch,
    software_versions,
)
from mlgrade.classroom.execution.judges import Judges
from mlgrade.course.manifest import Exercise, load_course
from mlgrade.errors import Fault, Problem
from mlgrade.files import PACKAGE, write_atomically


@dataclass(frozen=True)
class ShippedSetup:
    """A setup, with the course's own files and the versions that a worker must have."""

    setup: BatchSetup
    built_in: bool
    files: dict[str, bytes]
    versions: dict[str, str]

    @classmethod
    def of(cls, setup: BatchSetup) -> "ShippedSetup":
        exercise = setup.exercise
        built_in = exercise.checks.parent == PACKAGE / "checks"
        paths = exercise.shared(private=True) | {
            exercise.file: exercise.stub,
            f"checks/{exercise.checks.name}": exercise.checks,
            f"private/{exercise.private.name}": exercise.private,
        }
        files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
        return cls(setup, built_in, files, _versions(exercise))

    def unpack(self) -> BatchSetup:
        exercise, file = self.setup.exercise, f"{self.setup.exercise.name}.py"
        folder = Path(_scratch().name, self.setup.checks)
        for name, content in self.files.items():
            if not (folder / name).exists():
                write_atomically(folder / name, content)
        here = replace(
            exercise,
            folder=load_course().folder if self.built_in else folder,
            checks=(PACKAGE if self.built_in else folder) / "checks" / file,
            private=folder / "private" / file,
            solution=folder / "solutions" / file,  # never there: the key has all the answers
        )
        for name, version in _versions(here).items():
            if version != self.versions.get(name):
                raise Fault(
                    f"A worker refuses to grade: it has another version of {name} ({version}, "
                    f"not {self.versions.get(name)}). Install the same versions everywhere."
                )
        return replace(self.setup, exercise=here)


def grade_shipped(shipped: ShippedSetup, batch: Batch) -> Outcomes:
    return grade_batch(shipped.unpack(), batch)


@contextmanager
def cluster_judges(address: str) -> Iterator[Judges]:
    try:
        from distributed import Client
    except ImportError:
        raise Problem("--scheduler needs Dask: install mlgrade with its extra `dask`.") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Problem(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=60)
        except TimeoutError:
            raise Problem(f"The scheduler at {address} has no workers. Start some.") from None
        yield _Cluster(client)


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._setup: BatchSetup | None = None
        self.slots = self._count_slots()

    def submit(self, setup: BatchSetup, batch: Batch) -> Future[Outcomes]:
        if self._client.status != "running":
            raise Fault("The scheduler is gone. What was graded is kept: run the command again.")
        if setup != self._setup:
            # As the result of a task, and not scattered, it outlasts the workers that hold it.
            self._setup, self.slots = setup, self._count_slots()
            self._shipped = self._client.submit(replace, ShippedSetup.of(setup), pure=False)
        return self._executor.submit(grade_shipped, self._shipped, batch)

    def _count_slots(self) -> int:
        return 2 * max(1, sum(self._client.nthreads().values()))


def _versions(exercise: Exercise) -> dict[str, str]:
    return software_versions() | {
        f"the checks of {exercise.id}": exercise.digest(exercise.private)[:16]
    }


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="mlgrade-checks-")
