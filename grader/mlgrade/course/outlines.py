"""An exercise's tasks without their cases. From the cache, this needs no NumPy."""

import hashlib
import json
from typing import NamedTuple

from mlgrade import __version__, cache
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem, suggestion


class Outline(NamedTuple):
    name: str
    points: int
    formula: str
    hints: list[str]
    private: bool


def outlines(exercise: Exercise, *, cached: bool = True) -> list[Outline]:
    label = f"{__version__} {exercise.points} {exercise.digest(exercise.private)}"
    section, digest = f"outlines/{exercise.name}", hashlib.sha256(label.encode()).hexdigest()
    if cached and (data := cache.read(section, digest)):
        return [Outline(*fields) for fields in json.loads(data)]
    from mlgrade.course.loading import load_tasks

    found = [
        Outline(task.name, task.points, task.formula, list(task.hints), task.private)
        for task in load_tasks(exercise)
    ]
    if cached:
        cache.write(section, digest, json.dumps(found).encode())
    return found


def public_tasks(exercise: Exercise) -> dict[str, Outline]:
    return {task.name: task for task in outlines(exercise) if not task.private}


def find_task(exercise: Exercise, name: str) -> Outline:
    tasks = public_tasks(exercise)
    if name not in tasks:
        raise Problem(
            f"{exercise.id} has no task {name!r}.{suggestion(name, tasks)} "
            f"Its tasks are {', '.join(tasks)}."
        )
    return tasks[name]
