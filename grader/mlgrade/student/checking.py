"""Checks a student's own work: what `check`, `watch`, `ci`, a notebook and pytest all call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from mlgrade.course.manifest import Exercise
from mlgrade.course.outlines import outlines
from mlgrade.errors import UnreadableFile
from mlgrade.grading.result import ExerciseResult, Result, TaskResult
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program
from mlgrade.source.stubs import Stub
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace

if TYPE_CHECKING:
    from mlgrade.cases.keys import Key

OnVerdict = Callable[[ExerciseResult], None]  # gets a failing result before its details are sought


class KeyCache:
    """Keeps the last key in memory, for a process that checks one exercise again and again."""

    def __init__(self) -> None:
        self._label: object = None

    def key(self, exercise: Exercise, seed: int, *, cached: bool = True) -> "Key":
        from mlgrade.cases.keys import practice_key

        label = exercise, seed, exercise.digest(exercise.pack)
        if label != self._label:
            self._key, self._label = practice_key(exercise, seed, cached=cached), label
        return self._key


def check_workspace(
    workspace: Workspace,
    exercises: Sequence[Exercise],
    workers: Workers,
    *,
    seed: int | None = None,
    cached: bool = True,
    pictures: bool = False,
) -> Result:
    seed = workspace.seed if seed is None else seed
    results = check_each(workspace, exercises, workers, seed, cached=cached, pictures=pictures)
    return Result(seed, list(results))


def check_each(
    workspace: Workspace,
    exercises: Sequence[Exercise],
    workers: Workers,
    seed: int,
    *,
    cached: bool = True,
    pictures: bool = False,
    on_verdict: OnVerdict | None = None,
) -> Iterator[ExerciseResult]:
    submission = workspace.submission()
    for exercise in exercises:
        result = check_exercise(
            exercise,
            submission,
            workers,
            seed,
            cached=cached,
            pictures=pictures,
            on_verdict=on_verdict,
        )
        workspace.record(exercise, submission, result)
        yield result


def check_exercise(
    exercise: Exercise,
    submission: Submission,
    workers: Workers,
    seed: int,
    *,
    cached: bool = True,
    pictures: bool = False,
    key_cache: KeyCache | None = None,
    only: str | None = None,
    on_verdict: OnVerdict | None = None,
) -> ExerciseResult:
    """`only` names the one task to check."""
    if result := _untouched(exercise, submission, cached, only):
        return result
    # The worker's parent does its imports while we do ours.
    warm(exercise, submission, workers)
    from mlgrade.grading.judge import grade

    key = (key_cache or KeyCache()).key(exercise, seed, cached=cached)
    if only:
        key = replace(key, tasks=[task for task in key.tasks if task.name == only], withheld=[])
    result = grade(key, submission, workers, pictures=pictures)
    result = replace(
        result,
        file=submission.sources.get(exercise.id, result.file),
        notes=[*submission.notes.get(exercise.id, []), *result.notes],
    )
    if not result.has_failing_calls:
        return result
    if on_verdict:
        on_verdict(result)
    from mlgrade.grading.details import with_details

    return with_details(key, submission, workers, result)


def warm(exercise: Exercise, submission: Submission, workers: Workers) -> None:
    """Start the worker's parent on the libraries that the tasks need."""
    if submission.file_for(exercise):
        with suppress(UnreadableFile):  # the verdict will say so
            tasks = list(Stub(exercise).defined)
            workers.warm(exercise, Program(submission.files, exercise.file, tasks))


def _untouched(
    exercise: Exercise, submission: Submission, cached: bool, only: str | None
) -> ExerciseResult | None:
    """A stub needs neither cases nor a worker; `verify` proves that it scores nothing."""
    if not Stub(exercise).is_untouched(submission.files, only):
        return None
    tasks = [task for task in outlines(exercise, cached=cached) if only in (None, task.name)]
    program = Program(submission.files, exercise.file)
    # Whoever works in the course's own folder writes their answers into the stub itself.
    written = (program.definition(task.name) for task in tasks if not task.private)
    if not all(definition and definition.is_unwritten for definition in written):
        return None
    results = [
        TaskResult(
            task.name,
            "todo",
            0,
            task.points,
            message="Not written yet.",
            line=program.line_of(task.name),
            formula=task.formula,
        )
        for task in tasks
        if not task.private
    ]
    withheld = [*(task.points for task in tasks if task.private), *exercise.withheld]
    return ExerciseResult(exercise.id, exercise.title, program.main.path, results, withheld)
