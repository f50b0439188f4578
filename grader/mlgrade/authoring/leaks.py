"""Looks for a solution in the files that students receive. `verify` and `handout` both ask."""

import re
from collections.abc import Iterator
from pathlib import Path

from mlgrade.authoring.proofs import nothing_to_paste
from mlgrade.cases.keys import Key
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import notebook_path
from mlgrade.source.submission import Submission

# How nbgrader, Otter and their like mark what is to be taken out before students get a file.
_SOLUTION_BLOCK = re.compile(
    rb"(?i:(?:#|<!--|===)[ #]*(?:BEGIN|START)[ _-]+(?:SOLUTION|HIDDEN TESTS))|# SOLUTION\b"
)


def leaks(key: Key, workers: Workers) -> Iterator[str]:
    exercise = key.exercise
    yield from nothing_to_paste(key, workers)
    for path in filter(Path.exists, (exercise.stub, exercise.demo, *exercise.shared().values())):
        if _SOLUTION_BLOCK.search(path.read_bytes()):
            yield f"{path} has a solution block, which students would receive. Take it out."
        elif path != exercise.stub and (task := _answered_task(key, path, workers)):
            yield f"{path} holds an answer to {task}, which students would receive. Move it away."


def _answered_task(key: Key, path: Path, workers: Workers) -> str | None:
    """Hand in a file that defines a task, whatever its name, and see whether it earns points."""
    code = path.read_bytes()
    names = "|".join(task.script.name for task in key.tasks)
    if not re.search(rf"(def|class) ({names})\b".encode(), code):
        return None
    file = notebook_path(key.exercise.file) if path.suffix == ".ipynb" else key.exercise.file
    tasks = grade(key, Submission({file: code}), workers).tasks
    return next((task.name for task in tasks if task.score), None)
