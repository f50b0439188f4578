"""Turns a worker's replies into results. Student code never runs here."""

import re
from dataclasses import replace

from mlgrade.cases.keys import Key
from mlgrade.errors import near_match
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.verdict import verdict
from mlgrade.sandbox.host.pool import Workers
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
        tasks = [_with_root_failure(key, submission, task, tasks) for task in tasks]
    else:
        message = printable(_missing_file(key, submission))
        tasks = [
            TaskResult(task.name, "error", 0, task.points, message=message, private=task.private)
            for task in key.tasks
        ]
    return ExerciseResult(exercise.id, key.title, exercise.file, tasks, key.withheld)


def _with_root_failure(
    key: Key, submission: Submission, task: TaskResult, tasks: list[TaskResult]
) -> TaskResult:
    """Point from a task that fails to another failing task that it calls."""
    if task.status == "pass" or not (task.failure and task.failure.call):
        return task
    for other in tasks:
        if other.name != task.name and other.status in ("fail", "error", "timeout"):
            call = rb"(?<![.\w])%b\(" % re.escape(other.name).encode()
            if re.search(call, submission.body_of(key.exercise, task.name)):
                advice = f"It calls {other.name}, which fails too: fix that first."
                return replace(task, message=f"{task.message} {advice}")
    return task


def _missing_file(key: Key, submission: Submission) -> str:
    exercise, names = key.exercise, submission.names()
    number = exercise.id.removeprefix("exercise_").lstrip("0")
    # A file that bears another exercise's number is that exercise, however alike the names are.
    others = re.compile(rf"exercise_(?!0*{number}\D)\d+_")
    near = near_match(f"{exercise.name}.py", [name for name in names if not others.match(name)])
    advice = f" Is {names[near]} meant to be it? Then rename it." if near else ""
    return f"There is no file {exercise.file}.{advice}"
