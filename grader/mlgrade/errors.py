"""What stops a command, each with its exit status."""

import difflib
from collections.abc import Iterable


class Problem(Exception):
    """A wrong call or bad input. The message names the cause and the fix."""

    exit_status = 2


class UnreadableFile(Problem):
    """A student's file that will not be read. The message says why."""


class Fault(Problem):
    """A fault of the grader or of a course. It never becomes a student's zero."""

    exit_status = 3


def near_match(name: str, candidates: Iterable[str]) -> str | None:
    """Return the candidate that `name` most likely stands for, ignoring letter case."""
    folded = {candidate.lower(): candidate for candidate in candidates}
    found = difflib.get_close_matches(name.lower(), folded, n=1)
    return folded[found[0]] if found else None


def suggestion(name: str, candidates: Iterable[str]) -> str:
    """Return a sentence to append to a message about an unknown name, or nothing."""
    near = near_match(name, candidates)
    return f" Did you mean {near}?" if near else ""
