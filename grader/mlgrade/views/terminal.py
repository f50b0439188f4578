"""Feedback for a terminal. Colour is added always; `click.echo` drops it where it is unwanted."""

import re
import shutil
import textwrap
from collections.abc import Mapping

import click

from mlgrade.result import Result, TaskResult
from mlgrade.views.templates import environment, render

LONG_CALL = 1200  # characters; a longer call is cut, and saved whole in a file
MARKS = {
    "pass": ("✓", "green"),
    "fail": ("✗", "red"),
    "error": ("✗", "red"),
    "timeout": ("✗", "red"),
    "todo": ("·", "yellow"),
}


class Layout:
    """What the templates need to fit text to the window."""

    style = staticmethod(click.style)

    def __init__(self) -> None:
        self.width = max(30, min(shutil.get_terminal_size().columns, 88))

    def mark(self, status: str) -> str:
        sign, colour = MARKS[status]
        return click.style(sign, fg=colour)

    def spread(self, left: str, right: str) -> str:
        """Put `right` at the right edge, or on a line of its own if there is no room."""
        gap = self.width - len(click.unstyle(left + right))
        return left + (" " * gap if gap > 1 else "\n    ") + right

    def wrap(self, text: str, indent: int, label: str = "") -> str:
        first, rest = " " * indent + label, " " * (indent + len(label))
        lines = [
            textwrap.fill(
                line,
                self.width,
                initial_indent=rest if number else first,
                subsequent_indent=rest,
                break_long_words=False,
                break_on_hyphens=False,
            )
            for number, line in enumerate(text.splitlines())
        ]
        return "\n".join(lines)

    def code(self, call: str, indent: int) -> str:
        """Wrap a call between its arguments only, so that it can still be pasted."""
        lines = []
        for statement in call[:LONG_CALL].splitlines():
            line = " " * indent
            for piece in re.findall(r"""(?:'[^']*'|"[^"]*"|[^,])+,?|,""", statement):
                if len(line + piece) > self.width and line.strip():
                    lines.append(line)
                    line, piece = " " * (indent + 4), piece.lstrip()
                line += piece
            lines.append(line)
        return "\n".join(lines) + (" ..." if len(call) > LONG_CALL else "")


def render_result(result: Result, saved_calls: Mapping[tuple[str, str], str] = {}) -> str:
    """`saved_calls` gives, by exercise id and task, the file that holds a long call."""
    return render("terminal/result.txt.j2", result=result, saved=saved_calls, page=Layout())


def render_task(task: TaskResult) -> str:
    macros = environment().get_template("terminal/task.txt.j2").module
    details = macros.details(task, Layout(), "")  # type: ignore[attr-defined]
    return f"{task.message.partition('. ')[0]}\n{click.unstyle(details)}"
