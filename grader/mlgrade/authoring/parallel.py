"""Verifies exercises side by side."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from mlgrade.authoring.verify import Report, verify
from mlgrade.course.manifest import Exercise
from mlgrade.sandbox.host.parallel import cores, own_workers


def verify_many(
    exercises: Sequence[Exercise], seeds: range, mutants: bool, jobs: int | None
) -> Iterator[Report]:
    one = partial(_verify, seeds=seeds, mutants=mutants)
    jobs = min(jobs or cores(), len(exercises))
    if jobs <= 1:
        yield from map(one, exercises)
    else:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield from pool.map(one, exercises)


def _verify(exercise: Exercise, seeds: range, mutants: bool) -> Report:
    return verify(exercise, own_workers(), seeds, mutants)
