"""A failure's example as plain text, for Markdown, JUnit and CI annotations."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlgrade.grading.result import TaskResult

LABEL = 10  # columns


def example(task: "TaskResult", room: int | None = None) -> str:
    """Return the student's code and the call, with at most `room` characters of each part."""
    failure = task.failure
    if not failure or task.waits_for:
        return ""

    def part(text: str, label: str = "") -> str:
        text = text if room is None or len(text) <= room else text[:room] + " ..."
        label = label.ljust(LABEL) if label and text else ""
        return label + text.replace("\n", "\n" + " " * len(label))

    labelled = ("expected", "returned", "before", "after", "printed")
    paragraphs = [
        [
            f"When {failure.situation}:" if failure.situation else "",
            part(failure.call),
            *(part(getattr(failure, label), label) for label in labelled),
        ],
        [part(task.traceback)],
        [part(task.code)],
        [task.evidence, part(failure.values)],
    ]
    return "\n\n".join(filter(None, ("\n".join(filter(None, parts)) for parts in paragraphs)))
