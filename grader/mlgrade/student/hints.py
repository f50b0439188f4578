"""Which task a student wants a hint for, and how many of its hints they have had."""

from mlgrade.course.manifest import Exercise
from mlgrade.course.outlines import Outline, exercises_with, find_task, public_tasks
from mlgrade.errors import Problem
from mlgrade.source.workspace import Workspace


def choose(workspace: Workspace, first: str | None, task: str | None) -> tuple[Exercise, Outline]:
    """Read `[EXERCISE] [TASK]`. What is left out is the first that is unfinished."""
    course = workspace.course
    if first and not task and (homes := exercises_with(course, first)):
        exercise, task = next((e for e in workspace.unfinished() if e in homes), homes[0]), first
    elif first:
        exercise = course.find(first)
    elif current := next(workspace.unfinished(), None):
        exercise = current
    else:
        raise Problem("Every exercise passes. To read hints anyway, name an exercise and a task.")
    if task:
        return exercise, find_task(exercise, task)
    tasks, progress = public_tasks(exercise), workspace.progress(exercise)
    for name in tasks:
        if not progress or name in progress.unfinished:
            return exercise, tasks[name]
    raise Problem(
        f"{exercise.id} passed its last check. To read hints anyway, name one of its tasks: "
        f"{', '.join(tasks)}."
    )


def reveal(workspace: Workspace, exercise: Exercise, task: Outline) -> list[str]:
    """Return the hints that the student has had, and one more."""
    topic = f"hints/{exercise.name}.{task.name}"
    had = workspace.recall(topic)
    hints = task.hints[: had + 1 if isinstance(had, int) else 1]
    workspace.remember(topic, len(hints))
    workspace.turn_to(exercise)
    return hints
