"""What `watch` shows: one screen at a time, or in a pipe one report after another."""

import shutil
import time

import click

from mlgrade.cli import console
from mlgrade.course.manifest import Exercise
from mlgrade.grading.result import ExerciseResult, Result
from mlgrade.reports.terminal import Layout, render_ending, render_exercise
from mlgrade.source.workspace import Workspace


class WatchScreen:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.complaint = ""

    def checking(self, exercise: Exercise) -> None:
        if console.is_screen():
            console.say(f"\rChecking {exercise.id} ...".ljust(Layout().width), nl=False)

    def show(self, results: list[ExerciseResult]) -> None:
        text = self._report(results, brief=False)
        if console.is_screen() and text.count("\n") + 2 > shutil.get_terminal_size().lines:
            text = self._report(results, brief=True)
        self.complaint = ""
        self._replace(text)

    def complain(self, problem: Exception) -> None:
        if self.complaint != str(problem):
            self.complaint = str(problem)
            self._replace(f"Error: {problem}\n")

    def _report(self, results: list[ExerciseResult], brief: bool) -> str:
        save = self.workspace.save_call
        parts = [render_exercise(r, save, several=r.passed, brief=brief) for r in results]
        if results[-1].passed:
            return "".join([*parts, "\n  Every exercise passes. Well done!\n"])
        return "".join([*parts, render_ending(Result(None, results[-1:]))])

    def _replace(self, text: str) -> None:
        if console.is_screen():
            click.clear()
        status = click.style(f"{time.strftime('%H:%M:%S')}  Watching. Ctrl-C ends.", dim=True)
        console.say(f"{text}\n{status}", nl=not console.is_screen())
