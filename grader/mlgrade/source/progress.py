"""How an exercise stood at its last check, and whether its code has changed since."""

import ast
import os
import zlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from mlgrade.course.manifest import Exercise
from mlgrade.errors import UnreadableFile
from mlgrade.source.index import Program, notebook_path
from mlgrade.source.notebooks import read_cells
from mlgrade.source.submission import Submission

_CODE = (".py", ".ipynb")


@dataclass(frozen=True)
class Progress:
    score: int
    max_score: int
    unfinished: list[str]  # the tasks that did not pass
    digest: str  # of the code that was checked; empty after a check in a kernel
    # In a notebook, each task's score and the hashes of the functions that earned it.
    tasks: dict[str, tuple[int, list[str]]] = field(default_factory=dict)

    def is_about(self, exercise: Exercise, submission: Submission) -> bool:
        """Tell whether the code is still as it was checked."""
        if self.digest:
            return self.digest == code_digest(exercise, submission)
        saved = function_hashes(exercise, submission, list(self.tasks))
        return all(set(hashes) <= set(saved.get(n, ())) for n, (_, hashes) in self.tasks.items())


def function_hashes(
    exercise: Exercise, submission: Submission, tasks: list[str]
) -> dict[str, list[str]]:
    """For each task in a notebook, hash the functions that it uses there, whatever their cells."""
    if submission.file_for(exercise) != notebook_path(exercise.file):
        return {}
    try:
        program = Program(submission.files, exercise.file, tasks)
        return {
            task: [
                str(zlib.crc32(ast.unparse(statement.node).encode(errors="replace")))
                for statement in program.uses(task)
                if statement.node and statement.is_function and statement.module is program.main
            ]
            for task in tasks
        }
    except (UnreadableFile, RecursionError):
        return {}


def code_digest(exercise: Exercise, submission: Submission) -> str:
    """Hash an exercise's file and the modules that it names, but no notes or scratch files."""
    unnamed = {name: text for name, text in submission.files.items() if name.endswith(_CODE)}
    code: dict[str, bytes] = {}
    named = unnamed.keys() & {submission.file_for(exercise)}
    while named:
        code |= {name: unnamed.pop(name) for name in named}
        named = {name for name in unnamed if any(_module(name) in code[n] for n in named)}
    for name in [name for name in code if name.endswith(".ipynb")]:  # to run a cell is no edit
        code[name] = ascii([c.text for c in read_cells(code[name]) if c.kind == "code"]).encode()
    return Submission(code).digest()


@cache
def _module(file: str) -> bytes:
    """Return the name by which a file, or the package that holds it, is imported."""
    return os.fsencode(PurePosixPath(file.removeprefix("exercises/")).parts[0].partition(".")[0])
