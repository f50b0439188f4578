"""Feedback as Markdown, for a CI summary or a comment.

Whatever may come from a student stands in an indented code block. Unlike a fence, that has no
closing mark to forge; unlike escaped prose, it gives no links, mentions or emoji.
"""

import re
import textwrap
from bisect import bisect_right

from mlgrade.grading.result import Result
from mlgrade.reports.templates import render

WIDTH = 90


def render_markdown(result: Result, limit: int | None = None) -> str:
    """To fit in `limit` bytes, shorten and drop examples, then later messages, then the table."""
    failed = [
        (exercise, task)
        for exercise in result.exercises
        for task in exercise.tasks
        if task.status not in ("pass", "todo")
    ]

    def page(room: int | None, shown: int = len(failed), table: bool = True) -> str:
        return render(
            "markdown/result.md.j2",
            result=result,
            failed=failed[:shown],
            left_out=len(failed) - shown,
            room=room,
            table=table,
            prose=_prose,
            block=_block,
        )

    if limit is None:
        return page(None)
    for room in (None, 2000, 300):
        if len((text := page(room)).encode()) <= limit:
            return text
    fitting = bisect_right(range(len(failed) + 1), limit, key=lambda n: len(page(0, n).encode()))
    if fitting:
        return page(0, fitting - 1)
    return page(0, 0, table=False).encode()[:limit].decode(errors="ignore")


def _prose(text: str) -> str:
    """Escape an author's words, such as a title, for a heading or a table."""
    return re.sub(r"[\\`*\[\]<>|&~$#]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))


def _block(text: str, room: int | None = None, wrap: bool = False) -> str:
    """Return lines of a code block, with at most `room` characters of the text."""
    if room is not None and len(text) > room:
        text = text[:room] + " ..."
    lines = text.splitlines()
    if wrap:
        lines = [part for line in lines for part in textwrap.wrap(line, WIDTH)]
    return "    " + "\n    ".join(lines)
