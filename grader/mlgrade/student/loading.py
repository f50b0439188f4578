"""Loads a task into this process, for a saved call. As in a check, only what it needs is run."""

import linecache
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mlgrade.course.outlines import public_tasks
from mlgrade.sandbox.child.loading import Loader
from mlgrade.source.index import Program
from mlgrade.source.workspace import Workspace


class _WorkspaceLoader(Loader):
    """Unlike a worker's folder, a workspace holds more than answers, and is not written to."""

    def __init__(self, folder: Path, program: Program) -> None:
        super().__init__(folder)
        self.program = program

    def own_path(self, filename: str) -> str:
        path = super().own_path(filename)
        return path if path in self.program.files else ""

    def _copy_data(self, main: Path) -> None:
        pass


def load(folder: Path, exercise_id: str, name: str, *, moment: int) -> Callable[..., Any]:
    workspace = Workspace.open(folder)
    folder, exercise = workspace.folder, workspace.course.find(exercise_id)
    program = Program(workspace.submission().files, exercise.file, list(public_tasks(exercise)))
    program.moments[name] = moment
    plan = program.plan(name)
    for path, module in program.modules.items():  # so that pdb shows a notebook's code
        lines = [f"{line}\n" for line in module.lines]
        linecache.cache[str(folder / path)] = (0, None, lines, str(folder / path))
    loader = _WorkspaceLoader(folder, program)
    sys.path += [str(folder / "exercises"), str(folder)]
    sys.meta_path.insert(0, loader)
    subject = getattr(loader.load(program.main.path, plan), name)
    # As in a check, arguments go by position: the student may have given them other names.
    return lambda *arguments, **named: subject(*arguments, *named.values())
