"""Puts stubs into a workspace that is in use. No edited work is ever lost."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem
from mlgrade.files import write_atomically
from mlgrade.reports.templates import render
from mlgrade.source.workspace import Workspace, same_text

Outcome = Literal["current", "added", "updated", "kept", "unknown"]


def reset(workspace: Workspace, exercise: Exercise) -> Path | None:
    """Bring back the stub. Return where the student's work went, if there was any."""
    if workspace.path(exercise) == exercise.stub:
        raise Problem(
            f"{exercise.file} is the course's only copy of that stub, so there is none to go back "
            "to. Take it from Git, or from the handout that you received."
        )
    has_work = workspace.path(exercise).is_file() and not workspace.is_as_issued(exercise)
    backup = _back_up(workspace, exercise) if has_work else None
    workspace.issue(exercise)
    workspace.forget(exercise)
    return backup


def _back_up(workspace: Workspace, exercise: Exercise) -> Path:
    work, folder = workspace.path(exercise).read_bytes(), workspace.state / "backups"
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(1)
    while True:
        backup = folder / f"{exercise.name}.{next(numbers)}{workspace.path(exercise).suffix}"
        with suppress(FileExistsError), backup.open("xb") as file:
            file.write(work)
            return backup


def update(workspace: Workspace, exercise: Exercise) -> Outcome:
    """Replace an untouched stub. For edited work, lay the new stub at `offered` instead."""
    path, issued = workspace.path(exercise), workspace.issued(exercise)
    stub = workspace.starter(exercise)
    if path == exercise.stub:
        return "current"
    if not os.path.lexists(path):
        workspace.issue(exercise)
        return "added"
    if path.is_file() and same_text(path.read_bytes(), stub):
        write_atomically(issued, stub)
        return "current"
    if workspace.is_as_issued(exercise):
        workspace.issue(exercise)
        return "updated"
    if issued.is_file() and same_text(issued.read_bytes(), stub):
        return "current"
    write_atomically(offered(workspace, exercise), stub)
    return "kept" if issued.is_file() else "unknown"


def offered(workspace: Workspace, exercise: Exercise) -> Path:
    return workspace.state / "new" / workspace.path(exercise).name


def add_readme(workspace: Workspace) -> list[str]:
    """Write down what all the exercises share, unless there is a README. Return what was added."""
    if os.path.lexists(path := workspace.folder / "README.md"):
        return []
    course = workspace.course
    text = render("workspace/README.md.j2", title=course.title, exercises=course.exercises)
    write_atomically(path, text.encode())
    return [path.name]
