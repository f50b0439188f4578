"""The commands that the author of a course runs."""

import sys
from pathlib import Path

import click

from mlgrade.cli import options
from mlgrade.course.manifest import load_course
from mlgrade.course.trust import trust_folder


@click.command("new")
@click.argument("slug", required=False)
@click.option("--from", "original", metavar="EXERCISE", help="Copy this built-in exercise, whole.")
@click.option(
    "--course",
    "folder",
    type=options.NEW_FOLDER,
    required=True,
    metavar="DIR",
    help="The course's folder; it is made if need be.",
)
def new_command(slug: str | None, original: str | None, folder: Path) -> None:
    """Add a small working exercise, or a copy of a built-in one, for you to rewrite."""
    from mlgrade.authoring.new import add_exercise, copy_exercise

    if original:
        exercise = copy_exercise(folder, load_course().find(original), slug)
    elif slug:
        exercise = add_exercise(folder, slug)
    else:
        raise click.UsageError("Give the exercise a name, or copy one with --from.")
    trust_folder(folder)
    for path in (exercise.stub, exercise.solution, exercise.checks, exercise.demo):
        click.echo(folder / path.relative_to(exercise.folder))
    click.echo(f"\nRewrite these, then run: mlgrade verify {exercise.id} --course {folder}")


@click.command("trust")
@click.argument("folder", metavar="DIR", type=options.FOLDER)
def trust_command(folder: Path) -> None:
    """Let workspaces run the checks of this course, with all your rights."""
    trust_folder(load_course(folder).folder)
    click.echo(f"The checks in {folder} may run from now on.")


@click.command("seal")
@options.exercises
@options.course
def seal_command(names: tuple[str, ...], course_folder: Path | None) -> None:
    """Store the answers of sealed oracles, and the cases of a first check."""
    from mlgrade.cases.keys import seal

    course = load_course(course_folder)
    trust_folder(course.folder)
    for exercise in course.select(names):
        for path in seal(exercise) if exercise.folder == course.folder else ():
            click.echo(f"{path}  {path.stat().st_size // 1000} kB")


@click.command("verify")
@options.exercises
@options.course
@click.option("--seeds", type=click.IntRange(min=1), default=3, help="How many seeds to try.")
@click.option("--mutants", is_flag=True, help="Try small automatic changes to each solution.")
@options.jobs
def verify_command(
    names: tuple[str, ...], course_folder: Path | None, seeds: int, mutants: bool, jobs: int | None
) -> None:
    """Prove exercises sound: the solution passes, and stubs and mistakes do not."""
    from mlgrade.authoring.parallel import verify_many
    from mlgrade.reports.templates import render
    from mlgrade.reports.terminal import Layout

    course = load_course(course_folder)
    trust_folder(course.folder)
    # Unless named, exercises taken from an installed mlgrade are not this course's to prove.
    exercises = [
        exercise
        for exercise in course.select(names)
        if names or exercise.folder == course.folder or exercise.solution.exists()
    ]
    reports = []
    for report in verify_many(exercises, range(seeds), mutants, jobs):
        click.echo(render("terminal/verify.txt.j2", report=report, page=Layout()), nl=False)
        reports.append(report)
    click.echo(render("terminal/verify_total.txt.j2", reports=reports, seeds=seeds), nl=False)
    sys.exit(0 if all(report.sound for report in reports) else 1)
