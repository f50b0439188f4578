"""The unit of work: some submissions of one exercise. A judge runs it, here or on a cluster."""

import errno
import shutil
import sys
import tempfile
import threading
import traceback
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version
from typing import NamedTuple

from mlgrade.cases.keys import Key, engine_digest
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Fault
from mlgrade.grading.result import ExerciseResult
from mlgrade.sandbox.host.parallel import own_workers
from mlgrade.sandbox.host.pool import Confinement, Unconfined
from mlgrade.source.submission import Submission


class BatchEntry(NamedTuple):
    """Code to grade or, if it has its verdict, to find the faulty lines of."""

    submission: Submission
    verdict: ExerciseResult | None = None


Batch = dict[str, BatchEntry]  # by hash
Outcomes = dict[str, ExerciseResult | str]  # by hash: a result, or the fault that prevented it

_loading = threading.Lock()


@dataclass(frozen=True, eq=False)
class BatchSetup:
    """What a judge needs for every batch of one exercise. The seed is not in it."""

    exercise: Exercise
    checks: str  # names the key
    key: bytes
    confinement: Confinement

    def __hash__(self) -> int:
        return hash(self.checks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BatchSetup) and self.checks == other.checks


def grade_batch(setup: BatchSetup, batch: Batch) -> Outcomes:
    from mlgrade.grading.details import with_details
    from mlgrade.grading.judge import grade

    outcomes: Outcomes = {}
    for digest, (submission, verdict) in batch.items():
        try:
            with _loading:
                key = _key(setup)
            workers = own_workers(setup.confinement)
            if verdict:
                outcomes[digest] = with_details(key, submission, workers, verdict)
            else:
                outcomes[digest] = result = grade(key, submission, workers)
                _blame_a_full_disk(result)
        except Unconfined:
            raise
        except Exception as error:
            outcomes[digest] = describe(error)
    return outcomes


def describe(error: BaseException) -> str:
    if isinstance(error, Fault | OSError):
        return str(error)
    return "".join(traceback.format_exception(error, limit=-3)).strip()


@cache
def software_versions() -> dict[str, str]:
    """Identify what, beside the checks and the submission, can change a verdict."""
    libraries = {name: version(name) for name in ("numpy", "pandas", "scipy", "scikit-learn")}
    python = "{}.{}".format(*sys.version_info)
    return {"mlgrade": engine_digest()[:16], "Python": python, **libraries}


def _blame_a_full_disk(result: ExerciseResult) -> None:
    if any(f"[Errno {errno.ENOSPC}]" in task.message for task in result.tasks):
        folder = tempfile.gettempdir()
        if shutil.disk_usage(folder).free < 100_000_000:
            raise Fault(f"{folder} is full. Make room there.")


@lru_cache(maxsize=2)
def _key(setup: BatchSetup) -> Key:
    return Key.loads(setup.exercise, setup.key)
