"""Turns a worker's replies into results. Student code never runs here."""

import re

from mlgrade.cases.keys import Key
from mlgrade.course.tasks import Task
from mlgrade.errors import near_match
from mlgrade.grading.prerequisites import with_prerequisite
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.tampering import tampering
from mlgrade.grading.verdict import verdict
from mlgrade.sandbox.host.pool import Workers
from mlgrade.sandbox.protocol import TaskRun
from mlgrade.source.submission import Submission
from mlgrade.values.text import printable


def grade(
    key: Key, submission: Submission, workers: Workers, *, pictures: bool = False
) -> ExerciseResult:
    """Grade one exercise of one submission. Every command takes this path."""
    exercise = key.exercise
    if exercise.file in submission.files:
        submission = Submission({**key.supplied, **submission.part_for(exercise).files})
        jobs = [(task.script, [case.given for case in key.cases[task.name]]) for task in key.tasks]
        runs = workers.run(exercise, submission, jobs)
        tasks = [
            verdict(key, task, run, submission.line_of(exercise, task.script.name), pictures)
            for task, run in zip(key.tasks, runs, strict=True)
        ]
        tasks = [
            with_prerequisite(key, task, _called(key, submission, task, tasks, runs))
            for task in tasks
        ]
    else:
        message = printable(_missing_file(key, submission))
        tasks = [
            TaskResult(task.name, "error", 0, task.points, message=message, private=task.private)
            for task in key.tasks
        ]
    own = {n: text for n, text in submission.files.items() if text != key.supplied.get(n)}
    flags = tampering(own) if exercise.file in own else []
    return ExerciseResult(exercise.id, key.title, exercise.file, tasks, key.withheld, flags=flags)


def _called(
    key: Key, submission: Submission, task: TaskResult, tasks: list[TaskResult], runs: list[TaskRun]
) -> list[tuple[Task, TaskRun]]:
    """Return the other failing tasks that a failing task calls."""
    body = submission.body_of(key.exercise, task.name) if task.failure else b""
    return [
        (other, run)
        for other, result, run in zip(key.tasks, tasks, runs, strict=True)
        if other.name != task.name
        and result.failure
        and re.search(rb"(?<![.\w])%b\(" % re.escape(other.name).encode(), body)
    ]


def _missing_file(key: Key, submission: Submission) -> str:
    exercise, names = key.exercise, submission.names()
    number = exercise.id.removeprefix("exercise_").lstrip("0")
    # A file that bears another exercise's number is that exercise, however alike the names are.
    others = re.compile(rf"exercise_(?!0*{number}\D)\d+_")
    near = near_match(f"{exercise.name}.py", [name for name in names if not others.match(name)])
    advice = f" Is {names[near]} meant to be it? Then rename it." if near else ""
    return f"There is no file {exercise.file}.{advice}"
