"""Loads a task into this process, for a saved call."""

import runpy
import sys
from pathlib import Path
from typing import Any


def load(folder: Path, file: str, name: str) -> Any:
    sys.path[:0] = [str(folder / "exercises"), str(folder)]
    subject = runpy.run_path(str(folder / file))[name]
    # As in a check, arguments go by position: the student may have given them other names.
    return lambda *arguments, **named: subject(*arguments, *named.values())
