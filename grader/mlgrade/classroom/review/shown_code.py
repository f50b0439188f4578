"""A student's code with its verdicts and comments, for a review page."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from mlgrade.classroom.gradebook.marks import Mark
from mlgrade.classroom.gradebook.versions import Answer
from mlgrade.classroom.review.listing import Block, Position, listing
from mlgrade.classroom.review.state import State
from mlgrade.grading.result import TaskResult
from mlgrade.source.index import notebook_path


@dataclass(frozen=True)
class ShownCode:
    """One version of one student's work on an exercise, ready to show."""

    student: str
    exercise: str
    answer: Answer
    blocks: list[Block]
    results: dict[str, TaskResult]
    highlights: dict[Position, str]  # each with a few words on why
    comments: list[Mark]  # on any version
    paths: list[str]  # a form names a file by its place here: its name may hold the student's


def shown_code(
    state: State, student: str, exercise: str, answer: Answer, only: Collection[str] = ()
) -> ShownCode:
    """With `only`, all that those tasks do not use is folded."""
    assigned = state.part(student, exercise).exercise
    mask = partial(state.mask, student=student)
    files, result = state.book.code(answer.code or ""), state.book.result(answer)
    results = {task.name: mask(replace(task, code="")) for task in (result.tasks if result else ())}
    paths = sorted(files.files) if files else []
    path = assigned.file if assigned.file in paths else notebook_path(assigned.file)
    highlights = {
        (path, line): f"suspect in {task.name}" if task.suspects else f"{task.name} stops here"
        for task in results.values()
        if not only or task.name in only
        for line in task.suspects or ([task.line] if task.status == "error" and task.line else [])
    }
    comments = state.scores.marking.comments(state.submission(student), exercise)
    keep = {*highlights, *(tuple(mark.data["position"]) for mark in comments)}
    blocks = listing(files, assigned, mask, only, keep) if files else []
    return ShownCode(student, exercise, answer, blocks, results, highlights, comments, paths)
