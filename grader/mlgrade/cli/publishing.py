"""The commands that hand a course out, and grade it where students hand it in."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mlgrade.cli import options
from mlgrade.cli.console import say
from mlgrade.course.manifest import load_course
from mlgrade.errors import Problem

if TYPE_CHECKING:
    from mlgrade.publishing.grading import Graded, Job


@click.command("handout")
@click.argument("folder", metavar="DIR", type=options.NEW_FOLDER)
@click.option(
    "--exercise", "names", multiple=True, metavar="E", help="Repeat it for more; by default, all."
)
@options.course
@click.option(
    "--platform",
    type=click.Choice(["github", "classroom50", "gradescope"], case_sensitive=False),
    help="Add what this platform needs to grade a submission.",
)
def handout_command(
    folder: Path, names: tuple[str, ...], course_folder: Path | None, platform: str | None
) -> None:
    """Write a template repository for students, with this grader and no solutions."""
    from mlgrade.publishing.handout import BUNDLES, require_empty, write_handout
    from mlgrade.publishing.public import refuse_answers, seal_stale
    from mlgrade.reports.templates import render

    require_empty(folder)
    course = load_course(course_folder)
    chosen = course.select(names)
    exercises = [exercise for exercise in course.exercises if exercise in chosen]
    for pack in seal_stale(exercises):
        say(f"Sealed {pack}")
    refuse_answers(exercises)
    write_handout(folder, course, exercises, platform)
    values = {"folder": folder, "exercises": exercises, "platform": platform, "bundles": BUNDLES}
    say(render("handout/done.txt.j2", **values), nl=False)


@click.group("ci")
def ci_command() -> None:
    """Grade one student's work on a fresh seed, and report it to a platform."""


def _platform(name: str, out: str) -> Callable[[Callable[..., None]], click.Command]:
    """Make a subcommand of `ci`, with `--out` and the options that `_job` takes."""
    shared = [
        options.exercises,
        options.workspace,
        options.course,
        click.option(
            "--out",
            type=options.NEW_FOLDER,
            default=out,
            show_default=True,
            metavar="DIR",
            help="Where the result's files go.",
        ),
        click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Repeat a run."),
        click.option(
            "--megabytes", type=click.IntRange(min=1), metavar="N", help="Lower the memory limit."
        ),
        click.option(
            "--unconfined", is_flag=True, help="Go on where answers could forge the score."
        ),
    ]

    def decorate(function: Callable[..., None]) -> click.Command:
        for option in reversed(shared):
            function = option(function)
        return ci_command.command(name)(function)

    return decorate


@_platform("github", out=".mlgrade/report")
@click.option(
    "--for-reporter",
    is_flag=True,
    help="Leave the points and the exit status to autograding-grading-reporter.",
)
def github_command(out: Path, for_reporter: bool, **given: Any) -> None:
    """Write a job summary, annotations, JUnit, an HTML report and Classroom's points."""
    from mlgrade.publishing import github
    from mlgrade.source.workspace import Workspace

    with _errors_as_text():
        if not given["course_folder"]:
            workspace = Workspace.find(given["folder"] or Path())
            given |= {"folder": workspace.folder, "course_folder": workspace.course.folder}
        graded = _job(**given).grade_checkout(pictures=True)
        github.publish(graded, out)
    _log(graded)
    if not for_reporter:
        say("\n".join(github.points_notices(graded.result)))
        sys.exit(0 if graded.result.passed else 1)


@_platform("classroom50", out=".")
def classroom50_command(out: Path, **given: Any) -> None:
    """Write result.json and release-body.md. The course is --course, never the checkout's."""
    from mlgrade.publishing import classroom50

    with _errors_as_text():
        whose = classroom50.identity()
        graded = _job(**given).grade_checkout()
        classroom50.publish(graded, whose, out)
    _log(graded)


@_platform("gradescope", out=".")
def gradescope_command(out: Path, **given: Any) -> None:
    """Write results.json for loose files or notebooks. The course is --course, never theirs."""
    from mlgrade.publishing import gradescope

    graded = _job(**given).grade_upload()
    gradescope.publish(graded, out)
    say(f"Score: {graded.result.score}/{graded.result.max_score}")


def _job(
    names: tuple[str, ...],
    folder: Path | None,
    course_folder: Path | None,
    seed: int | None,
    megabytes: int | None,
    unconfined: bool,
) -> "Job":
    from mlgrade.publishing.grading import Job, safest_confinement

    course = load_course(course_folder)
    exercises = course.select(names)
    if megabytes:
        exercises = [replace(e, megabytes=min(e.megabytes, megabytes)) for e in exercises]
    confinement, remark = safest_confinement(unconfined)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    say(f"Grading on seed {seed}. {remark}")
    return Job((folder or Path()).resolve(), course, exercises, seed, confinement)


@contextmanager
def _errors_as_text() -> Iterator[None]:
    """An error may quote a student's files, such as by name."""
    from mlgrade.publishing.actions import as_text

    try:
        yield
    except (Problem, OSError) as error:
        say(as_text(f"Error: {error}"))
        sys.exit(getattr(error, "exit_status", Problem.exit_status))


def _log(graded: "Graded") -> None:
    from mlgrade.publishing.actions import annotations, as_text
    from mlgrade.reports.terminal import render_result

    say(as_text("\n".join([render_result(graded.result), *graded.notes, graded.advice])))
    for line in annotations(graded.result):
        say(line)
