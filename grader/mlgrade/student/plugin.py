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
_UNWRITTEN: "pytest.StashKey[int]" = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, Any]:
    collectors = yield
    folder = file_path.parent
    if file_path.name == "mlgrade.toml":  # it answers for the files that are missing
        workspace = _open(folder)
        exercises = [e for e in workspace.course.exercises if not workspace.path(e).is_file()]
    elif folder.name == "exercises" and (folder.parent / "mlgrade.toml").is_file():
        workspace = _open(folder.parent)
        exercises = [e for e in workspace.course.exercises if e.name == file_path.stem]
        if not parent.session.isinitpath(file_path):
            exercises = [e for e in exercises if workspace.path(e).name == file_path.name]
    else:
        return collectors
    # In place of pytest's own collector, which would import the student's file into this process.
    ours = [
        ExerciseFile.from_parent(parent, path=file_path, workspace=workspace, exercise=exercise)
        for exercise in exercises
    ]
    return ours or collectors


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A task that is not written is skipped, but as in `check` the run has not passed."""
    if _UNWRITTEN in session.config.stash and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if count := config.stash.get(_UNWRITTEN, 0):
        terminalreporter.line(f"Tasks not written yet: {count}. `mlgrade list` shows what is next.")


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
        from mlgrade.course.outlines import public_tasks
        from mlgrade.errors import UnreadableFile
        from mlgrade.source.index import Program

        program = Program({self.exercise.file: self.path.read_bytes()}, self.exercise.file)
        for name in public_tasks(self.exercise):
            line = 1
            if self.path.suffix == ".py":
                with suppress(UnreadableFile):  # the verdict will say so
                    line = program.line_of(name) or 1
            yield TaskItem.from_parent(self, name=name, file=self, line=line)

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

        if self.verdict.status == "todo" and not self.session.isinitpath(self.path):
            self.config.stash[_UNWRITTEN] = self.config.stash.get(_UNWRITTEN, 0) + 1
            pytest.skip("not written yet")
        if self.verdict.status != "pass":
            pytest.fail(f"{self.verdict.status}: {render_task(self.verdict)}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"{self.file.exercise.id} {self.name}"
