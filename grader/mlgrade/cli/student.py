"""The commands that a student runs."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import click

from mlgrade.cli import options
from mlgrade.files import write_atomically
from mlgrade.result import Result
from mlgrade.workspace import Workspace


@click.command("init")
@click.argument("folder", metavar="DIR", type=options.NEW_FOLDER)
@options.course
def init_command(folder: Path, course_folder: Path | None) -> None:
    """Make a workspace, with the stubs in DIR/exercises. Your work is never overwritten."""
    exercises = Workspace.create(folder, course_folder).course.exercises
    click.echo(f"{folder} has {len(exercises)} exercises. To begin:\n")
    click.echo(f"  go into {folder}, open {exercises[0].file}, and run\n")
    click.echo(f"  mlgrade check {exercises[0].id}")


@click.command("check")
@options.exercises
@options.workspace
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Draw other inputs.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to a file.")
def check_command(
    names: tuple[str, ...], folder: Path | None, seed: int | None, form: str, output: Path | None
) -> None:
    """Check your answers: to the named exercises, or to all."""
    from mlgrade.practice import check_workspace
    from mlgrade.worker.pool import Workers

    files = [Path(name).parent for name in names if Path(name).is_file()]
    workspace = Workspace.find(folder or (files[0] if files else Path()))
    with Workers() as workers:
        result = check_workspace(workspace, workspace.course.select(names), workers, seed=seed)
    if form == "json":
        text = json.dumps(result.as_dict()) + "\n"
    else:
        from mlgrade.views.terminal import render_result

        text = render_result(result, _save_long_calls(workspace, result))
    if output:
        write_atomically(output, click.unstyle(text).encode())
    else:
        click.echo(text, nl=False)
    sys.exit(0 if result.passed else 1)


def _save_long_calls(workspace: Workspace, result: Result) -> dict[tuple[str, str], str]:
    from mlgrade.views.terminal import LONG_CALL

    saved = {}
    for exercise in result.exercises:
        for task in exercise.tasks:
            if task.failure and len(task.failure.call) > LONG_CALL:
                path = workspace.state / "calls" / f"{exercise.id}_{task.name}.txt"
                with suppress(OSError):
                    write_atomically(path, task.failure.call.encode())
                    saved[exercise.id, task.name] = path.relative_to(workspace.folder).as_posix()
    return saved


@click.command("list")
@options.workspace
def list_command(folder: Path | None) -> None:
    """List the exercises, with your progress."""
    workspace = Workspace.find(folder or Path())
    for exercise in workspace.course.exercises:
        progress = workspace.progress(exercise)
        score = f"{progress.score}/{progress.max_score}" if progress else ""
        click.echo(f"{exercise.id}  {exercise.title:40} {score}".rstrip())
