"""Saves a failing call as a script, and runs such a script in Python's debugger."""

import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from mlgrade.files import write_atomically
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.reports.calls import wrap_call
from mlgrade.reports.templates import render
from mlgrade.source.workspace import Workspace

WIDTH = 100


def save_call(workspace: Workspace, exercise: ExerciseResult, task: TaskResult) -> str | None:
    """Return the script's file, or None if the workspace cannot be written to."""
    assert task.failure
    *steps, last = task.failure.call.split("\n")
    script = render(
        "terminal/call.py.j2",
        exercise=exercise,
        task=task,
        steps=[line for step in steps for line in wrap_call(step, WIDTH)],
        last=wrap_call(last, WIDTH),
        expected=repr(task.failure.expected),
    )
    path = workspace.state / "calls" / f"{exercise.id}_{task.name}.py"
    with suppress(OSError):
        write_atomically(path, script.encode())
        return workspace.relative(path)
    return None


def debug(folder: Path, saved: str) -> None:
    """The student's code runs in a process of its own, with their terminal and their rights."""
    before = signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the debugger
    try:
        command = [sys.executable, "-P", "-m", "mlgrade.student.debugger", saved]
        subprocess.run(command, cwd=folder, check=False)
    finally:
        signal.signal(signal.SIGINT, before)
