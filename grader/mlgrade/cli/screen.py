"""What `check` and `watch` show while they work: the verdict first, and then its details."""

import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import click

from mlgrade.cli import console
from mlgrade.course.manifest import Exercise
from mlgrade.grading.result import ExerciseResult, Result
from mlgrade.reports.terminal import (
    Layout,
    point_to_demo,
    render_ending,
    render_exercise,
    render_hints,
)
from mlgrade.source.workspace import Workspace
from mlgrade.student.debugging import save_call
from mlgrade.student.hints import reveal

SEARCHING = "Looking for the faulty line ..."


class CheckScreen:
    """Writes one exercise after another. Unless `live`, it only says what it is doing."""

    def __init__(self, workspace: Workspace, *, several: bool, live: bool) -> None:
        self.workspace, self.several, self.live = workspace, several, live
        self.status, self.heading = ExitStack(), ""

    def checking(self, exercise: Exercise) -> ExitStack:
        self.heading = ""
        self.status.enter_context(console.meanwhile(f"Checking {exercise.id} ..."))
        return self.status

    def verdict(self, result: ExerciseResult) -> None:
        self.status.close()
        if self.live:
            self.heading = render_exercise(result).partition("\n")[0] + "\n"
            console.say(self.heading, nl=False)
        self.status.enter_context(console.meanwhile(SEARCHING))

    def show(self, result: ExerciseResult) -> None:
        if self.live:
            text = render_exercise(result, partial(save_call, self.workspace), several=self.several)
            console.say(text.removeprefix(self.heading), nl=False)


class WatchScreen:
    """Shows one screen at a time, or in a pipe one report after another."""

    def __init__(self, workspace: Workspace, pressed: Callable[[], str]) -> None:
        self.workspace, self.pressed = workspace, pressed
        self.complaint = ""
        self.shown: ExerciseResult | None = None

    def checking(self, exercise: Exercise) -> None:
        if console.is_screen():
            console.say(f"\rChecking {exercise.id} ...".ljust(Layout().width), nl=False)

    def verdict(self, results: list[ExerciseResult]) -> None:
        if console.is_screen():
            self._replace(self._fitting(results), SEARCHING)

    def show(self, results: list[ExerciseResult]) -> None:
        self.complaint, self.shown = "", results[-1]
        self._replace(self._fitting(results))

    def read_keys(self) -> None:
        if self.pressed().lower() == "h" and self.shown and (task := self.shown.next_task):
            hints, total = reveal(self.workspace, self.workspace.course.find(self.shown.id), task)
            text = render_hints(self.shown, task, hints, total, "The key h")
            report = self._report([self.shown], brief=True).rpartition("  Next:")[0]
            self._replace(report + text)

    def complain(self, problem: Exception) -> None:
        if self.complaint != str(problem):
            self.complaint = str(problem)
            self._replace(f"Error: {problem}\n")

    def _report(self, results: list[ExerciseResult], brief: bool) -> str:
        save = partial(save_call, self.workspace)
        parts = []
        for result in results:
            parts.append(render_exercise(result, save, several=result.passed, brief=brief))
            if result.passed:
                parts.append(point_to_demo(self.workspace.course.find(result.id)))
        if results[-1].passed:
            return "".join([*parts, "\n  Every exercise passes. Well done!\n"])
        return "".join([*parts, render_ending(Result(None, results[-1:]))])

    def _fitting(self, results: list[ExerciseResult]) -> str:
        text = self._report(results, brief=False)
        if console.is_screen() and text.count("\n") + 2 > shutil.get_terminal_size().lines:
            return self._report(results, brief=True)
        return text

    def _replace(self, text: str, status: str = "") -> None:
        if console.is_screen():
            click.clear()
        keys = "h gives a hint. " if console.is_screen() else ""
        status = status or f"{time.strftime('%H:%M:%S')}  Watching. {keys}Ctrl-C ends."
        console.say(f"{text}\n{click.style(status, dim=True)}", nl=not console.is_screen())
