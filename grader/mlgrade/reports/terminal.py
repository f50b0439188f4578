"""Feedback for a terminal. Colour is added always; `click.echo` drops it where it is unwanted."""

import shutil
import textwrap
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

import click

from mlgrade.reports.calls import wrap_call, wrap_value
from mlgrade.reports.templates import environment, render

if TYPE_CHECKING:
    from mlgrade.course.manifest import Exercise
    from mlgrade.grading.result import ExerciseResult, Result, TaskResult

LONG_CALL = 700  # characters; a longer call is saved in a file, and only its start is shown
MARKS = {
    "pass": ("✓", "green"),
    "fail": ("✗", "red"),
    "error": ("✗", "red"),
    "timeout": ("✗", "red"),
    "todo": ("·", "yellow"),
    "edited": ("~", "yellow"),
}

SaveCall = Callable[["ExerciseResult", "TaskResult"], str | None]  # returns the file, if any


class Layout:
    """What the templates need to fit text to the window."""

    style = staticmethod(click.style)

    def __init__(self) -> None:
        self.width = max(30, min(shutil.get_terminal_size().columns, 88))
        self.indent = 6 if self.width >= 60 else 2  # of a task's details

    def mark(self, status: str) -> str:
        sign, colour = MARKS[status]
        return click.style(sign, fg=colour)

    def spread(self, left: str, right: str) -> str:
        """Put `right` at the right edge, or on a line of its own if there is no room."""
        gap = self.width - len(click.unstyle(left + right))
        return left + (" " * gap if gap > 1 else "\n    ") + right if right else left

    def beside(self, left: str, remark: str) -> str:
        fits = len(click.unstyle(left)) + 2 + len(remark) <= self.width
        return left + self.style(f"  {remark}" if fits else f"\n{self.wrap(remark, 4)}", dim=True)

    def wrap(self, text: str, indent: int, label: str = "") -> str:
        first, rest = " " * indent + label, " " * (indent + len(label))
        lines = [
            textwrap.fill(
                line,
                LONG_CALL if line.startswith("> ") else self.width,  # code stays on its line
                initial_indent=rest if number else first,
                subsequent_indent=rest + "    " * line.startswith(" "),
                break_long_words=False,
                break_on_hyphens=False,
            )
            for number, line in enumerate(text.splitlines())
        ]
        return "\n".join(lines)

    def labelled(self, label: str, lines: list[str]) -> str:
        return " " * self.indent + label.ljust(10) + f"\n{' ' * (self.indent + 10)}".join(lines)

    def value(self, label: str, text: str) -> str:
        return self.labelled(label, wrap_value(text, self.width - self.indent - 10))

    def excerpt(self, code: str) -> str:
        return "\n".join(
            " " * self.indent
            + (self.style(line, bold=True) if line[:1] == ">" else self.style(line, dim=True))
            for line in code.splitlines()
        )

    def code(self, call: str, *, cut: bool = False) -> str:
        statements = call.splitlines()
        # Python refuses a pasted statement that is indented deeper than the one before it.
        indent = self.indent if len(statements) == 1 or cut else 0
        lines = [line for text in statements for line in wrap_call(text, self.width - indent)]
        return textwrap.indent("\n".join([*lines[:4], "..."] if cut else lines), " " * indent)


def render_result(result: "Result") -> str:
    several = len(result.exercises) > 1
    parts = [render_exercise(exercise, several=several) for exercise in result.exercises]
    return "".join([*parts, render_ending(result)])


def render_exercise(
    exercise: "ExerciseResult",
    save_call: SaveCall | None = None,
    *,
    several: bool = False,
    brief: bool = False,
) -> str:
    """Among `several`, a passed one takes a line and an unstarted one none.

    `brief` gives the details of the first failure only.
    """
    saved = {
        task.name: save_call(exercise, task)
        for task in exercise.tasks
        if save_call and task.failure and len(task.failure.call) > LONG_CALL
    }
    text = render(
        "terminal/exercise.txt.j2",
        exercise=exercise,
        saved=saved,
        several=several,
        brief=brief,
        page=Layout(),
    )
    return text if several else text.rstrip("\n") + "\n"


def render_ending(result: "Result", following: str = "", missing: Collection[str] = ()) -> str:
    """Return the total and what to do next: if all passed, that is the file `following`.

    `missing` holds the ids of the exercises whose files a workspace lacks.
    """
    values = {"result": result, "following": following, "missing": missing}
    return render("terminal/ending.txt.j2", page=Layout(), **values)


def point_to_demo(exercise: "Exercise") -> str:
    """Return the line for an exercise that has passed, or nothing if it has no demo."""
    line = f"  See your code at work: mlgrade demo {exercise.id}\n"
    return line if exercise.demo.exists() else ""


def render_hints(
    exercise: "ExerciseResult", task: "TaskResult", hints: list[str], total: int, again: str
) -> str:
    """`again` names what gives the next hint."""
    values = {"exercise": exercise, "task": task, "hints": hints, "total": total, "again": again}
    return render("terminal/hints.txt.j2", page=Layout(), **values)


def render_task(task: "TaskResult") -> str:
    """Return a failure for pytest, whose summary shows the first line."""
    if task.waits_for:
        return f"It waits for {task.waits_for}, which is wrong on the same input."
    return f"{task.message.partition('. ')[0]}\n{_details(task)}"


def render_verdict(task: "TaskResult") -> str:
    """Return one task's result, without colour."""
    head = f"{MARKS[task.status][0]} {task.name}  {task.score}/{task.max_score}\n"
    return head if task.status == "pass" else head + _details(task)


def _details(task: "TaskResult") -> str:
    macros = environment().get_template("terminal/task.txt.j2").module
    return click.unstyle(macros.details(task, Layout(), ""))  # type: ignore[attr-defined]
