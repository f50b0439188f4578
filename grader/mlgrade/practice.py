"""Checks a student's own work: what `check`, `watch`, `ci`, a notebook and pytest all call."""

from collections.abc import Sequence

from mlgrade.course import Exercise
from mlgrade.result import ExerciseResult, Result, TaskResult
from mlgrade.submission import Submission
from mlgrade.worker.pool import Workers
from mlgrade.workspace import Workspace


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
    submission = workspace.submission()
    results = []
    for exercise in exercises:
        result = check_exercise(
            exercise, submission, workers, seed, cached=cached, pictures=pictures
        )
        workspace.record(exercise, submission, result)
        results.append(result)
    return Result(seed, results)


def check_exercise(
    exercise: Exercise,
    submission: Submission,
    workers: Workers,
    seed: int,
    *,
    cached: bool = True,
    pictures: bool = False,
) -> ExerciseResult:
    if submission.files.get(exercise.file) == exercise.stub.read_bytes():
        return _untouched(exercise, submission)
    # The worker's parent does its imports while we do ours.
    workers.warm(exercise, submission.part_for(exercise))
    from mlgrade.judge import grade
    from mlgrade.keys import practice_key

    return grade(
        practice_key(exercise, seed, cached=cached), submission, workers, pictures=pictures
    )


def _untouched(exercise: Exercise, submission: Submission) -> ExerciseResult:
    """A stub needs neither cases nor a worker; `verify` proves that it scores nothing."""
    from mlgrade.loading import load_tasks

    tasks = load_tasks(exercise)
    results = [
        TaskResult(
            task.name,
            "todo",
            0,
            task.points,
            message="Not written yet.",
            line=submission.line_of(exercise, task.name),
            formula=task.formula,
        )
        for task in tasks
        if not task.private
    ]
    withheld = [*(task.points for task in tasks if task.private), *exercise.withheld]
    return ExerciseResult(exercise.id, exercise.title, exercise.file, results, withheld)
