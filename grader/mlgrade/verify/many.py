"""Verifies exercises side by side."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context, util

from mlgrade.course import Exercise
from mlgrade.verify import Report, verify
from mlgrade.worker.pool import Workers


def verify_many(
    exercises: Sequence[Exercise], seeds: range, mutants: bool, jobs: int | None
) -> Iterator[Report]:
    one = partial(_verify, seeds=seeds, mutants=mutants)
    jobs = min(jobs or os.cpu_count() or 1, len(exercises))
    if jobs <= 1:
        yield from map(one, exercises)
    else:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield from pool.map(one, exercises)


def _verify(exercise: Exercise, seeds: range, mutants: bool) -> Report:
    return verify(exercise, _workers(), seeds, mutants)


@cache
def _workers() -> Workers:
    workers = Workers()
    util.Finalize(None, workers.close, exitpriority=0)  # a pool's process runs no atexit
    return workers
