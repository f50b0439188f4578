"""Classes for tests: folders and archives to hand in, and gradebooks of made-up results."""

import csv
import io
import json
import zipfile

from mlgrade.classroom.gradebook.roster import read_roster
from mlgrade.classroom.gradebook.store import AssignedExercise, open_gradebook
from mlgrade.classroom.gradebook.versions import Reading
from mlgrade.classroom.intake.uploads import Sender
from mlgrade.grading.result import ExerciseResult, Failure, TaskResult
from mlgrade.source.submission import Submission

NAME = "exercise_07_regression_metrics"
FILE = f"exercises/{NAME}.py"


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
