"""The pytest plugin: in a workspace, each task is a test with the verdict of `mlgrade check`.

pytest loads this in every run, so it imports the grader only once it has found a workspace.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from mlgrade.course.manifest import Exercise
    from mlgrade.grading.result import ExerciseResult
    from mlgrade.sandbox.host.pool import Workers
    from mlgrade.source.workspace import Workspace

_WORKERS: "pytest.StashKey[Workers]" = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, Any]:
    collectors = yield
    folder = file_path.parent
    if file_path.name == "mlgrade.toml":  # it answers for the files that are missing
        workspace = _open(folder)
        exercises = [e for e in workspace.course.exercises if not workspace.path(e).is_file()]
    elif folder.name == "exercises" and (folder.parent / "mlgrade.toml").is_file():
        workspace = _open(folder.parent)
        exercises = [e for e in workspace.course.exercises if f"{e.name}.py" == file_path.name]
    else:
        return collectors
    # In place of pytest's own collector, which would import the student's file into this process.
    ours = [
        ExerciseFile.from_parent(parent, path=file_path, workspace=workspace, exercise=exercise)
        for exercise in exercises
    ]
    return ours or collectors


def _open(folder: Path) -> "Workspace":
    from mlgrade.errors import Problem
    from mlgrade.source.workspace import Workspace

    try:
        return Workspace.open(folder)
    except Problem as problem:
        raise pytest.UsageError(str(problem)) from None


class ExerciseFile(pytest.File):
    def __init__(self, *, workspace: "Workspace", exercise: "Exercise", **node: Any) -> None:
        super().__init__(**node)
        self.workspace, self.exercise = workspace, exercise

    def collect(self) -> Iterator["TaskItem"]:
        from mlgrade.course.loading import load_tasks
        from mlgrade.errors import UnreadableFile
        from mlgrade.source.index import Program

        program = Program({self.exercise.file: self.path.read_bytes()}, self.exercise.file)
        for task in load_tasks(self.exercise):
            if not task.private:
                line = 1
                with suppress(UnreadableFile):  # the verdict will say so
                    line = program.line_of(task.name) or 1
                yield TaskItem.from_parent(self, name=task.name, file=self, line=line)

    @cached_property
    def result(self) -> "ExerciseResult":
        from mlgrade.sandbox.host.pool import Workers
        from mlgrade.student.checking import check_workspace

        if _WORKERS not in self.config.stash:
            self.config.stash[_WORKERS] = Workers()
            self.config.add_cleanup(self.config.stash[_WORKERS].close)
        workers = self.config.stash[_WORKERS]
        return check_workspace(self.workspace, [self.exercise], workers).exercises[0]


class TaskItem(pytest.Item):
    def __init__(self, *, file: ExerciseFile, line: int, **node: Any) -> None:
        super().__init__(**node)
        self.file, self.line = file, line

    def setup(self) -> None:
        """Grade here, so that a fault of the grader's is an error and not a failed test."""
        self.verdict = next(task for task in self.file.result.tasks if task.name == self.name)

    def runtest(self) -> None:
        from mlgrade.reports.terminal import render_task

        if self.verdict.status != "pass":
            pytest.fail(f"{self.verdict.status}: {render_task(self.verdict)}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"{self.file.exercise.id} {self.name}"
