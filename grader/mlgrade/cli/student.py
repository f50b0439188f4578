"""The commands with which a student keeps a workspace and finds their way in it."""

from pathlib import Path

import click

from mlgrade.cli import completion, options
from mlgrade.cli.console import say
from mlgrade.course.manifest import Exercise, load_course
from mlgrade.errors import Problem
from mlgrade.reports.terminal import LONG_CALL, Layout, render_hints
from mlgrade.source.stubs import Stub
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace


@click.command("init")
@click.argument("folder", metavar="DIR", type=options.NEW_FOLDER)
@options.course
@options.notebooks
def init_command(folder: Path, course_folder: Path | None, notebooks: bool) -> None:
    """Make a workspace, with the stubs in DIR/exercises. Your work is never overwritten."""
    from mlgrade.student.updates import add_readme

    workspace = Workspace.create(folder, course_folder, notebooks=notebooks)
    add_readme(workspace)
    exercises = workspace.course.exercises
    count = f"{len(exercises)} exercise{'s' * (len(exercises) > 1)}"
    say(f"The workspace is ready, with {count}. To begin:\n")
    say(f"  1. Go into {folder}, and read README.md")
    if workspace.notebooks:
        say("  2. Run `jupyter lab`. If you do not have it: `python -m pip install jupyterlab`")
        say(f"  3. Open {workspace.file(exercises[0])}, and run its cells from the top")
        return
    say(f"  2. Read and fill in {exercises[0].file}")
    say(f"  3. Run `mlgrade check {exercises[0].id}`, or `mlgrade watch` to check on every save")


@click.command("list")
@options.workspace
@options.course
def list_command(folder: Path | None, course_folder: Path | None) -> None:
    """List the exercises, with your progress."""
    workspace = Workspace.find(folder) if folder else Workspace.around(Path())
    if course_folder or not workspace:
        for exercise in load_course(course_folder).exercises:
            say(f"{exercise.id}  {exercise.title}")
        say("\nIn a workspace this shows your progress too. `mlgrade init DIR` makes one.")
        return
    page, submission, exercises = Layout(), workspace.submission(), workspace.course.exercises
    statuses = [_status(workspace, exercise, submission) for exercise in exercises]
    for exercise, (status, words) in zip(exercises, statuses, strict=True):
        say(page.spread(f"{page.mark(status)} {exercise.id}  {exercise.title}", words))
    passed = sum(status == "pass" for status, _ in statuses)
    say(f"\n  Passed: {passed} of {len(exercises)}.")
    if following := next(workspace.unfinished(), None):
        say(f"  Next: {workspace.file(following)}")


def _status(workspace: Workspace, exercise: Exercise, submission: Submission) -> tuple[str, str]:
    if not submission.file_for(exercise):
        return "fail", "missing: run mlgrade update"
    progress = workspace.progress(exercise)
    is_in_place = submission.sources[exercise.id] == workspace.file(exercise)
    if not (progress and progress.score) and (
        (is_in_place and workspace.is_as_issued(exercise))
        or Stub(exercise).is_untouched(submission.files)
    ):
        return "todo", ""
    if not progress:
        return "edited", "not checked yet"
    score = f"{progress.score}/{progress.max_score}"
    if not progress.is_about(exercise, submission):
        why = "edited since checked" if progress.digest else "edited, or not saved"
        return "edited", f"{why}  {score}"
    return "fail" if progress.unfinished else "pass", score


@click.command("hint")
@click.argument("name", metavar="[EXERCISE]", required=False, shell_complete=completion.exercises)
@click.argument("task_name", metavar="[TASK]", required=False, shell_complete=completion.tasks)
@options.workspace
def hint_command(name: str | None, task_name: str | None, folder: Path | None) -> None:
    """Give one more hint: about your failure if there is one, or from the idea to an outline.

    Unless you name one, it is for the first unfinished task of the exercise that you are on.
    Hints cost no points.
    """
    from mlgrade.student.hints import choose, reveal

    workspace = Workspace.find(folder or Path())
    exercise, result, task = choose(workspace, name, task_name)
    hints, total = reveal(workspace, exercise, task)
    say(render_hints(result, task, hints, total, "The same command"), nl=False)


@click.command("debug")
@click.argument("name", metavar="[EXERCISE]", required=False, shell_complete=completion.exercises)
@click.argument("task_name", metavar="[TASK]", required=False, shell_complete=completion.tasks)
@options.workspace
def debug_command(name: str | None, task_name: str | None, folder: Path | None) -> None:
    """Step through a failing call in Python's debugger.

    Unless you name one, it is for the first failing task of the exercise that you are on.
    """
    from mlgrade.student.debugging import debug, save_call
    from mlgrade.student.hints import choose

    workspace, page = Workspace.find(folder or Path()), Layout()
    _, result, task = choose(workspace, name, task_name)
    if not (task.failure and task.failure.call):
        raise Problem(f"{task.name} has no failing call to debug. {task.message or 'It passes.'}")
    if not (saved := save_call(workspace, result, task)):
        raise Problem(f"The call cannot be saved in {workspace.state}. Make that folder writable.")
    say(page.style(f"{result.id}  {task.name}", bold=True) + "\n")
    say(page.code(task.failure.call, cut=len(task.failure.call) > LONG_CALL))
    say(page.value("expected", task.failure.expected) + "\n")
    keys = "n: next line, s: step in, p NAME: print, ll: the code, c: continue, q: quit"
    say(page.wrap(f"{keys}\nThe call is saved as a script: {saved}", 2) + "\n")
    debug(workspace.folder, saved)


@click.command("reset")
@click.argument(
    "names", metavar="EXERCISE...", nargs=-1, required=True, shell_complete=completion.exercises
)
@options.workspace
def reset_command(names: tuple[str, ...], folder: Path | None) -> None:
    """Start an exercise afresh. Your work on it is kept as a backup."""
    from mlgrade.student.updates import reset

    workspace = Workspace.find(folder or Path())
    for exercise in workspace.course.select(names):
        backup = reset(workspace, exercise)
        say(f"{workspace.file(exercise)} is a fresh stub.")
        if backup:
            say(f"Your work is in {workspace.relative(backup)}")


@click.command("update")
@options.workspace
def update_command(folder: Path | None) -> None:
    """Bring in new and changed stubs. Files that you edited stay as they are."""
    from mlgrade.student.updates import add_readme, offered, update

    workspace, page = Workspace.find(folder or Path()), Layout()
    why = {
        "kept": "You edited it, and its stub has changed.",
        "unknown": "It differs from the stub, and may hold your work.",
    }
    outcomes = [(exercise, update(workspace, exercise)) for exercise in workspace.course.exercises]
    changes = [(exercise, outcome) for exercise, outcome in outcomes if outcome != "current"]
    for exercise, outcome in changes:
        say(f"{'kept' if outcome in why else outcome:9}{workspace.file(exercise)}")
        if outcome in why:
            stub = workspace.relative(offered(workspace, exercise))
            say(page.wrap(f"{why[outcome]} Compare it with {stub}", 9))
    supplied = workspace.supply() + add_readme(workspace)
    for name in supplied:
        say(f"{'added':9}{name}")
    if not changes and not supplied:
        say("Everything is up to date.")
