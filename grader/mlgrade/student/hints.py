"""Which task a student wants a hint for, its hints, and how many of them they have had."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress

from mlgrade.course.manifest import Exercise
from mlgrade.course.outlines import find_task
from mlgrade.errors import Problem
from mlgrade.grading.result import ExerciseResult, Failure, TaskResult
from mlgrade.source.progress import code_digest
from mlgrade.source.stubs import exercises_with
from mlgrade.source.workspace import Workspace

SHORT = 120  # characters; a longer call or answer is not repeated in a hint


def choose(
    workspace: Workspace, first: str | None, name: str | None
) -> tuple[Exercise, ExerciseResult, TaskResult]:
    """Read `[EXERCISE] [TASK]`. What is left out is the first that is unfinished."""
    course = workspace.course
    if first and not name and (homes := exercises_with(course, first)):
        exercise, name = next((e for e in workspace.unfinished() if e in homes), homes[0]), first
    elif first:
        exercise = course.find(first)
    elif current := next(workspace.unfinished(), None):
        exercise = current
    else:
        raise Problem("Every exercise passes. To read hints anyway, name an exercise and a task.")
    if name:
        find_task(exercise, name)
    result = _last_check(workspace, exercise)
    if task := next((t for t in result.tasks if t.name == name), result.next_task):
        return exercise, result, task
    raise Problem(
        f"{exercise.id} passes. To read hints anyway, name one of its tasks: "
        f"{', '.join(task.name for task in result.tasks)}."
    )


def _last_check(workspace: Workspace, exercise: Exercise) -> ExerciseResult:
    """Return the failure that the student saw, or check again if the code has changed since."""
    with suppress(LookupError, TypeError, ValueError):
        digest, result = workspace.recall(f"failures/{exercise.name}")
        progress = workspace.progress(exercise)
        if (
            progress
            and progress.unfinished
            and digest == code_digest(exercise, workspace.submission())
        ):
            return ExerciseResult.from_dict(result)
    from mlgrade.sandbox.host.pool import Workers
    from mlgrade.student.checking import check_workspace

    with Workers() as workers:
        return check_workspace(workspace, [exercise], workers).exercises[0]


def all_hints(general: Sequence[str], result: TaskResult) -> list[str]:
    """Return all hints, given the task's own. If the fix is known, they lead to it."""
    failure = result.failure
    if not (failure and failure.call):
        return list(general)
    if result.waits_for:
        return [f"Fix {result.waits_for} first: it is wrong on the same input.", *general]
    own = [_about_the_call(result, failure)]
    marked = [row for row in result.code.splitlines() if row.startswith(">")]
    if result.evidence:
        question = "Say in words what it should do, and compare that with what it does."
        own.append("\n".join(filter(None, [result.evidence, *marked, failure.values, question])))
    if result.edit and _is_one_of_many(failure):  # then an edit can pass by luck
        return [*own, *general, f"{result.edit} That passes, but there may be a better fix."]
    return [*own, result.edit] if result.edit else [*own, *general]


def reveal(workspace: Workspace, exercise: Exercise, task: TaskResult) -> tuple[list[str], int]:
    """Return the hints that the student has had and one more, and how many there are in all."""
    hints = all_hints(find_task(exercise, task.name).hints, task)
    topic = f"hints/{exercise.name}.{task.name}"
    if task.edit:  # a new fault starts again at the first hint
        topic += "." + hashlib.sha256(task.edit.encode()).hexdigest()[:8]
    had = workspace.recall(topic)
    shown = hints[: had + 1 if isinstance(had, int) else 1]
    workspace.remember(topic, len(shown))
    workspace.turn_to(exercise)
    return shown, len(hints)


def _is_one_of_many(failure: Failure) -> bool:
    return failure.expected.endswith(", for example")


def _about_the_call(result: TaskResult, failure: Failure) -> str:
    call = failure.call if len(failure.call) <= SHORT else "the failing call"
    if failure.after:
        return (
            f"{result.message} Look for the line that turns {failure.before} into {failure.after}."
        )
    if not failure.returned:
        return f"{result.message} Follow your code on {call}, up to the line where it stops."
    if re.search(r"\b(nan|inf)\b", failure.returned):
        return (
            f"{result.cause} nan and inf come from a division by 0, a logarithm of 0, or a number "
            f"that grows too large. Print your values on {call}, and find where that first happens."
        ).lstrip()
    if _is_one_of_many(failure):
        return f"{result.message} Print your values on {call}, and check each against the lesson."
    goal = (
        f"It should give {failure.expected}, and yours gives {failure.returned}. "
        if len(failure.expected + failure.returned) <= SHORT
        else ""
    )
    return (
        f"{result.cause} Work out {call} by hand. {goal}Then follow your code line by line, and "
        "find the first value that differs from yours on paper."
    ).lstrip()
