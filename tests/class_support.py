"""Classes for tests: folders and archives to hand in, and gradebooks of made-up results."""

import csv
import io
import json
import zipfile
from concurrent.futures import Future
from contextlib import nullcontext
from unittest.mock import patch

from click.testing import CliRunner

from mlgrade.classroom.execution.batches import grade_batch
from mlgrade.classroom.gradebook.roster import read_roster
from mlgrade.classroom.gradebook.store import AssignedExercise, open_gradebook
from mlgrade.classroom.gradebook.versions import Reading
from mlgrade.classroom.intake.uploads import Sender
from mlgrade.cli import commands
from mlgrade.errors import Problem
from mlgrade.grading.result import ExerciseResult, Failure, TaskResult
from mlgrade.source.submission import Submission

NAME = "exercise_07_regression_metrics"
FILE = f"exercises/{NAME}.py"

# A course of one task, worth 4 points and 1 private one.
TWICE = "exercises/exercise_01_twice.py"
STUB = '"""Twice"""\n\n\ndef twice(x):\n    raise NotImplementedError\n'
CHECKS = """
from mlgrade import task

@task(inputs=lambda rng, n: {"x": int(rng.integers(3, 10**6))}, sizes=[1, 2], points=POINTS)
def twice(x):
    return 2 * x
"""
TWICE_COURSE = {
    "course.toml": 'title = "Twice"\n[exercises.exercise_01_twice]\n',
    TWICE: STUB,
    "checks/exercise_01_twice.py": CHECKS.replace("POINTS", "4"),
    "private/exercise_01_twice.py": CHECKS.replace("POINTS", "1"),
}
RIGHT, WRONG = "def twice(x):\n    return x + x\n", "def twice(x):\n    return x\n"


class JudgeHere:
    """Grades in the tests' own process, which saves starting one."""

    slots = 1

    def submit(self, setup, batch):
        (future := Future()).set_result(grade_batch(setup, batch))
        return future


def mlgrade(*arguments, status=0):
    """Run a command in this process, and return what it says."""
    judges = nullcontext(JudgeHere())
    with patch("mlgrade.classroom.execution.judges.local_judges", return_value=judges):
        done = CliRunner().invoke(commands, list(map(str, arguments)))
    if isinstance(done.exception, Problem):
        assert done.exception.exit_status == status, done.exception
        return f"{done.output}{done.exception}"
    if done.exception and not isinstance(done.exception, SystemExit):
        raise done.exception
    assert done.exit_code == status, done.output
    return done.output


def column(folder, name="score"):
    return {row["student"]: row[name] for row in read_csv(folder / "scores.csv")}


def lay(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def notebook(*sources):
    cells = [{"cell_type": "code", "source": s, "metadata": {}, "outputs": []} for s in sources]
    return json.dumps({"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": cells})


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def made_up(folder, students, roster=None, *, exercises=1, text="It is off by one."):
    """Add to a gradebook without grading. `students` gives each one's points, out of 4 a task."""
    width = len(next(iter(students.values()))) // exercises
    tasks = dict.fromkeys("abcdefgh"[:width], 4)
    counted = [
        AssignedExercise(f"exercise_{n:02}", f"Topic {n}", f"checks {n}", tasks)
        for n in range(1, exercises + 1)
    ]

    def task(name, score):
        if score == 4:
            return TaskResult(name, "pass", 4, 4)
        failure = Failure(f"{name}(x=1)", "2", text, printed=text)
        return TaskResult(name, "fail", score, 4, f"{name}_is_off", text, failure=failure)

    def reading(who, points):
        answers = {}
        for n, exercise in enumerate(counted):
            scores = points[n * width :][:width]
            code = book.add_code(Submission({"answer.py": f"scores = {scores}".encode()}))
            answers[exercise.id] = "answer.py", code
            if None not in scores:
                graded = list(map(task, tasks, scores))
                result = ExerciseResult(exercise.id, exercise.title, "answer.py", graded)
                book.results.put(exercise.checks, {code: result})
        return Reading(Sender(who) if isinstance(who, str) else who, 0, answers, [], False)

    with open_gradebook(folder, create=True) as book, book.transaction():
        names = [f"{exercise.id}_topic{n}" for n, exercise in enumerate(counted, 1)]
        book.set(title="Homework", course=[*names, "exercise_99_later"])
        book.set_exercises(counted)
        versions = book.versions
        for who, points in students.items():
            versions.add(reading(who, points), "download")
        if roster:
            book.set(roster=vars(read_roster(lay(folder, {"list.csv": roster}) / "list.csv")))
    return folder
