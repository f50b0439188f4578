"""What several test files need."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mlgrade.course.manifest import load_course
from mlgrade.files import write_atomically

ROOT = Path(__file__).parents[1]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def solution(exercise):
    """Return the text of a built-in exercise's reference solution."""
    return load_course().find(str(exercise)).solution.read_text("utf-8")


def write_answer(workspace, exercise, source):
    """Save in one step: on a busy machine, watch could report on a file that is half written."""
    write_atomically(workspace.path(workspace.course.find(str(exercise))), source.encode())


def run(*arguments, cwd=None, env=None, module="mlgrade"):
    """Run a command as a user would."""
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
