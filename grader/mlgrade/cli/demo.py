"""The command that shows a student's own code at work."""

from pathlib import Path

import click

from mlgrade.cli import completion, console, options
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem
from mlgrade.files import write_atomically
from mlgrade.source.workspace import Workspace


@click.command("demo")
@click.argument("name", metavar="[EXERCISE]", required=False, shell_complete=completion.exercises)
@options.workspace
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the page to this .html file, and open no browser.",
)
def demo_command(name: str | None, folder: Path | None, output: Path | None) -> None:
    """See your own functions at work on data, with pictures.

    Unless you name one, it is for the exercise that you passed last.
    """
    if output and output.suffix.lower() not in (".html", ".htm"):
        raise Problem(f"The demo is a web page, so {output} must have a name that ends in .html.")
    workspace = Workspace.find(folder or Path())
    exercise = workspace.course.find(name) if name else _passed_last(workspace)
    with console.meanwhile(f"Running the demo of {exercise.id} ..."):
        page = _page(workspace, exercise)
    path = output or workspace.state / "demos" / f"{exercise.name}.html"
    write_atomically(path, page.encode())
    console.say(f"The demo of {exercise.id} is in {path}")
    if not output and console.is_screen():
        click.launch(path.as_uri())


def _page(workspace: Workspace, exercise: Exercise) -> str:
    from mlgrade.reports.templates import render
    from mlgrade.sandbox.host.pool import Workers
    from mlgrade.student.demo import run_demo

    with Workers() as workers:
        demo = run_demo(exercise, workspace.submission(), workers, workspace.seed)
    return render("demo/page.html.j2", demo=demo)


def _passed_last(workspace: Workspace) -> Exercise:
    """Look back from the exercise that the student is on. With none passed, it is that one."""
    exercises, current = workspace.course.exercises, workspace.recall("current")
    start = next((n for n, exercise in enumerate(exercises) if exercise.name == current), -1)
    for exercise in (*exercises[start::-1], *exercises[:start:-1]):
        progress = workspace.progress(exercise)
        if progress and not progress.unfinished and exercise.demo.exists():
            return exercise
    return exercises[max(start, 0)]
