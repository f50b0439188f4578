"""The built-in demos, one file an exercise, and what any demo is made with: see docs/demos.md."""

from typing import Any

from mlgrade.demos.page import Page

Yours = Any  # it has each of the student's functions under its name

__all__ = ["Page", "Yours"]
