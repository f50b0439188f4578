"""Speaks to the GitHub Actions runner, which takes lines of the log for commands."""

import os
import secrets
from collections.abc import Iterator
from pathlib import Path

from mlgrade.grading.result import Result
from mlgrade.publishing.grading import PROVISIONAL, Graded
from mlgrade.reports.markdown import render_markdown
from mlgrade.reports.templates import render

MAX_ANNOTATIONS = 10  # of one severity, in one step
MAX_ANNOTATION = 4000  # characters; the runner cuts at 4,096

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def command(name: str, message: str, **properties: object) -> str:
    listed = ",".join(
        f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    # The runner writes the message back into the log, where ##[ is the older form of a command.
    return f"::{name} {listed}::{message.replace('##[', '## [').translate(_IN_MESSAGE)}"


def as_text(text: str) -> str:
    """Return lines in which the runner obeys no command. Only we know the word that ends them."""
    token = secrets.token_hex(16)
    return f"::stop-commands::{token}\n{text}\n::{token}::"


def annotations(result: Result) -> list[str]:
    """Mark the lines of the failures. Each exercise gets one before any gets a second."""
    ranked = sorted(_failures(result), key=lambda failure: failure[0])
    return [line for _, line in ranked[:MAX_ANNOTATIONS]]


def _failures(result: Result) -> Iterator[tuple[int, str]]:
    for exercise in result.exercises:
        failed = [task for task in exercise.tasks if task.status not in ("pass", "todo")]
        for rank, task in enumerate(failed):
            message = render("ci/annotation.txt.j2", task=task).strip()[:MAX_ANNOTATION]
            title = f"{exercise.id} {task.name}: {task.score}/{task.max_score}"
            line = None if task.place else task.line  # a notebook's are not those of its file
            yield rank, command("error", message, file=exercise.file, line=line, title=title)


def markdown(graded: Graded, limit: int) -> str:
    """Return the feedback in at most `limit` bytes."""
    opening, ending = f"> {PROVISIONAL}\n\n", render("ci/ending.md.j2", graded=graded)
    return (
        opening + render_markdown(graded.result, limit - len((opening + ending).encode())) + ending
    )


def append(variable: str, text: str) -> None:
    """Add to one of the step's files, if there is a runner to read it."""
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(text.encode())
