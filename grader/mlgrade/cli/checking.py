"""The commands that check a student's answers."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mlgrade.cli import completion, console, options
from mlgrade.errors import Problem
from mlgrade.files import write_atomically

if TYPE_CHECKING:
    from mlgrade.course.manifest import Course, Exercise
    from mlgrade.grading.result import Result

FORMATS = {".txt": "text", ".json": "json", ".html": "html", ".md": "markdown", ".xml": "junit"}


@click.command("check")
@click.argument("names", metavar="[EXERCISE]...", nargs=-1, shell_complete=completion.exercises)
@options.workspace
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Draw other inputs.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(FORMATS.values()), case_sensitive=False),
    help="By default text, or what the ending of --output says.",
)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to a file.")
def check_command(
    names: tuple[str, ...],
    folder: Path | None,
    seed: int | None,
    form: str | None,
    output: Path | None,
) -> None:
    """Check your answers: to the named exercises, or to all."""
    from mlgrade.cli.screen import CheckScreen
    from mlgrade.grading.result import Result
    from mlgrade.reports.terminal import point_to_demo, render_ending
    from mlgrade.sandbox.host.pool import Workers
    from mlgrade.source.workspace import Workspace
    from mlgrade.student.checking import check_each

    if output and output.suffix.lower() in (".py", ".ipynb"):
        raise Problem(f"--output would write the feedback over {output}. Name another file.")
    form = form or FORMATS.get(output.suffix.lower() if output else "", "text")
    files = [Path(name).parent for name in names if Path(name).is_file()]
    workspace = Workspace.find(folder or (files[0] if files else Path()))
    exercises = _select(workspace.course, names)
    seed = workspace.seed if seed is None else seed
    result, live = Result(seed, []), form == "text" and not output
    screen = CheckScreen(workspace, several=len(exercises) > 1, live=live)
    with Workers() as workers:
        results = check_each(
            workspace, exercises, workers, seed, pictures=form == "html", on_verdict=screen.verdict
        )
        for exercise in exercises:
            with screen.checking(exercise):
                result.exercises.append(done := next(results))
            screen.show(done)
    broken = [
        exercise
        for exercise, done in zip(exercises, result.exercises, strict=True)
        if any(task.status not in ("pass", "todo") for task in done.tasks)
    ]
    if broken or names:
        workspace.turn_to((broken or exercises)[0])
    if live:
        following = next(workspace.unfinished(), None) if result.passed else None
        submission = workspace.submission()
        missing = [exercise.id for exercise in broken if not submission.file_for(exercise)]
        ending = render_ending(result, workspace.file(following) if following else "", missing)
        console.say(ending, nl=False)
        if passed := [done.id for done in result.exercises if done.passed]:
            console.say(point_to_demo(workspace.course.find(passed[-1])), nl=False)
    elif output:
        write_atomically(output, _document(result, form).encode())
        click.echo(f"{result.score}/{result.max_score}. The feedback is in {output}", sys.stderr)
    else:
        click.echo(_document(result, form).encode(), nl=False)  # UTF-8, whatever the console is
    sys.exit(0 if result.passed else 1)


def _select(course: "Course", names: tuple[str, ...]) -> list["Exercise"]:
    """Also read `exercise 5`, and take a task's name for its exercise."""
    from mlgrade.source.stubs import exercises_with

    spellings = []
    for name in [name for name in names if name.lower() != "exercise"] or names:
        try:
            spellings.append(course.find(name).name)
        except Problem:
            spellings += [exercise.name for exercise in exercises_with(course, name)] or [name]
    return course.select(spellings)


def _document(result: "Result", form: str) -> str:
    if form == "text":
        from mlgrade.reports.terminal import render_result

        return click.unstyle(render_result(result))
    if form == "html":
        from mlgrade.reports.html import render_page

        return render_page(result)
    if form == "markdown":
        from mlgrade.reports.markdown import render_markdown

        return render_markdown(result)
    if form == "junit":
        from mlgrade.reports.junit import render_junit

        return render_junit(result)
    return json.dumps(result.as_dict()) + "\n"


@click.command("watch")
@click.argument("name", metavar="[EXERCISE]", required=False, shell_complete=completion.exercises)
@options.workspace
def watch_command(name: str | None, folder: Path | None) -> None:
    """Check on every save, and move on when an exercise passes.

    It starts where you left off, and follows whichever exercise you save. The key h gives a
    hint, and Ctrl-C ends it.
    """
    from mlgrade.cli.keys import keyboard
    from mlgrade.cli.screen import WatchScreen
    from mlgrade.sandbox.host.pool import Workers
    from mlgrade.source.workspace import Workspace
    from mlgrade.student.watch import Watcher

    workspace = Workspace.find(folder or Path())
    first = workspace.course.find(name) if name else None
    with suppress(KeyboardInterrupt), Workers() as workers, keyboard() as pressed:
        Watcher(workspace, workers, WatchScreen(workspace, pressed)).run(first)
    console.say()
