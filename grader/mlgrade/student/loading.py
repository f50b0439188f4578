"""Loads a task into this process, for a saved call."""

import runpy
import sys
from pathlib import Path
from typing import Any


def load(folder: Path, file: str, name: str) -> Any:
    sys.path[:0] = [str(folder / "exercises"), str(folder)]
    return runpy.run_path(str(folder / file))[name]
