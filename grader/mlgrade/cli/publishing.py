"""The commands that hand a course out, and grade it where students hand it in."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mlgrade.cli import options
from mlgrade.cli.console import say
from mlgrade.course.manifest import load_course
from mlgrade.course.trust import trust_folder
from mlgrade.errors import Problem

if TYPE_CHECKING:
    from mlgrade.publishing.grading import Graded, Grader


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
@options.notebooks
@click.option("--title", help="The assignment's title; by default, the course's.")
@click.option("--deadline", metavar="TEXT", help="For the README, such as '31 January, 23:59'.")
def handout_command(
    folder: Path, names: tuple[str, ...], course_folder: Path | None, **given: Any
) -> None:
    """Write a template repository for students, with this grader and no solutions."""
    from mlgrade.publishing.courses import refuse_leaks, seal_stale
    from mlgrade.publishing.handout import Handout
    from mlgrade.reports.templates import render

    course = load_course(course_folder)
    trust_folder(course.folder)
    chosen = course.select(names)
    handout = Handout(folder, course, [e for e in course.exercises if e in chosen], **given)
    handout.require_room()
    for pack in seal_stale(handout.exercises):
        say(f"Sealed {pack}")
    refuse_leaks(handout.exercises)
    handout.write()
    say(render("handout/done.txt.j2", **vars(handout), handout=handout), nl=False)


@click.group("ci")
def ci_command() -> None:
    """Grade one student's work on a fresh seed, and report it to a platform."""


def _platform(name: str, out: str | None) -> Callable[[Callable[..., None]], click.Command]:
    """Make a subcommand of `ci`, with `--out` and the options that `_grader` takes."""
    shared = [
        options.exercises,
        options.workspace,
        options.course,
        click.option(
            "--out",
            type=options.NEW_FOLDER,
            default=out,
            show_default=out or "a new temporary folder",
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


@_platform("github", out=None)
@click.option(
    "--for-reporter",
    is_flag=True,
    help="Leave the points and the exit status to autograding-grading-reporter.",
)
def github_command(out: Path | None, for_reporter: bool, **given: Any) -> None:
    """Write a job summary, annotations, JUnit, an HTML report and Classroom's points."""
    from mlgrade.publishing import github
    from mlgrade.source.workspace import Workspace

    with _errors_as_text():
        if not given["course_folder"]:
            workspace = Workspace.find(given["folder"] or Path())
            given |= {"folder": workspace.folder, "course_folder": workspace.course.folder}
        graded = _grader(**given).grade_checkout(pictures=True)
        out = out or Path(tempfile.mkdtemp(prefix="mlgrade-", dir=os.environ.get("RUNNER_TEMP")))
        github.publish(graded, out)
    say(f"The report is in {out}.")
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
        graded = _grader(**given).grade_checkout()
        classroom50.publish(graded, whose, out)
    _log(graded)


@_platform("gradescope", out=".")
def gradescope_command(out: Path, **given: Any) -> None:
    """Write results.json for loose files or notebooks. The course is --course, never theirs."""
    from mlgrade.publishing import gradescope

    graded = _grader(**given).grade_upload(final=True)
    gradescope.publish(graded, out)
    say("\n".join([f"Score: {graded.result.score}/{graded.result.max_score}", *graded.flags]))


def _grader(
    names: tuple[str, ...],
    folder: Path | None,
    course_folder: Path | None,
    seed: int | None,
    megabytes: int | None,
    unconfined: bool,
) -> "Grader":
    from mlgrade.publishing.grading import Grader, safest_confinement

    course = load_course(course_folder)
    exercises = course.select(names)
    if megabytes:
        exercises = [replace(e, megabytes=min(e.megabytes, megabytes)) for e in exercises]
    confinement, remark = safest_confinement(unconfined)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    say(f"Grading on seed {seed}. {remark}")
    return Grader((folder or Path()).resolve(), course, exercises, seed, confinement)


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
    from mlgrade.publishing.grading import PROVISIONAL
    from mlgrade.reports.terminal import render_result

    lines = [render_result(graded.result), *graded.notes, graded.advice, PROVISIONAL]
    say(as_text("\n".join(lines)))
    for line in annotations(graded.result):
        say(line)
