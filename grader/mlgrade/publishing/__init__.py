"""Handouts, and grading on GitHub Actions, Classroom 50 and Gradescope."""

from collections.abc import Mapping
from typing import TypeAlias

Files: TypeAlias = Mapping[str, bytes]  # by relative POSIX path
