"""The commands that an instructor runs on a class."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mlgrade.cli import options
from mlgrade.course.manifest import load_course
from mlgrade.errors import Fault, Problem

if TYPE_CHECKING:
    from mlgrade.classroom.execution.run import Run
    from mlgrade.classroom.gradebook.store import Gradebook, Move

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_grades = click.argument("folder", metavar="DIR", type=options.FOLDER)
_roster = click.option(
    "--roster", type=_FILE, help="The class list, as CSV or xlsx. It is remembered."
)
_policy = click.option(
    "--policy",
    type=options.FOLDER,
    metavar="DIR",
    help="Where policy.toml, times, extensions and overrides are, if not with the grades. "
    "It is remembered.",
)


@click.command("grade")
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    "folder",
    type=options.NEW_FOLDER,
    metavar="DIR",
    required=True,
    help="Where the gradebook and the reports go.",
)
@click.option(
    "--exercise", "names", metavar="E", multiple=True, help="One that counts; by default, all do."
)
@options.course
@_roster
@_policy
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="In place of a secret one, drawn once."
)
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--unconfined", is_flag=True, help="Let the students' code do all that you can.")
def grade_command(
    submissions: Path,
    folder: Path,
    names: tuple[str, ...],
    course_folder: Path | None,
    roster: Path | None,
    policy: Path | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    unconfined: bool,
) -> None:
    """Grade a class: a folder of students' folders, or a zip from Canvas or Moodle.

    Run it again to resume, or to grade what has changed.
    """
    from mlgrade.classroom.execution.run import Run
    from mlgrade.classroom.gradebook.scores import Sheets
    from mlgrade.classroom.gradebook.store import open_gradebook

    course = load_course(course_folder)
    exercises = course.select(names)
    if folder.resolve() == submissions.resolve():
        raise Problem("The grades need a folder of their own. Choose another --out.")
    with open_gradebook(folder, create=True) as book:
        _remember(book, roster, policy)
        run = Run(book, exercises, seed, confined=not unconfined)
        run.take_in(course, submissions)
        if run.waiting:
            Sheets(book)  # a slip in the policy is better found before the wait than after
            _judge(run, jobs, scheduler)
        if moves := book.moves():
            book.set(moves=moves)
        _report(book, run, moves)


@click.command("report")
@_grades
@_roster
@_policy
def report_command(folder: Path, roster: Path | None, policy: Path | None) -> None:
    """Apply the roster and the policy again, and write the reports. Nothing is graded."""
    from mlgrade.classroom.gradebook.store import open_gradebook

    with open_gradebook(folder) as book:
        _remember(book, roster, policy)
        _report(book, None, [])


@click.command("export")
@_grades
@click.option(
    "--to", "form", type=click.Choice(["canvas", "moodle", "xlsx", "pages"]), required=True
)
@click.option("--worksheet", type=_FILE, help="The LMS's own table, if it is not the roster.")
@click.option("--column", metavar="NAME", help="The assignment in Canvas, or Moodle's Grade.")
@click.option("--section", metavar="NAME", help="Only this section.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write here.")
def export_command(
    folder: Path,
    form: str,
    worksheet: Path | None,
    column: str | None,
    section: str | None,
    output: Path | None,
) -> None:
    """Write the scores for Canvas, Moodle or a spreadsheet, or pack the students' pages."""
    from mlgrade.classroom.export.files import FILES, Export
    from mlgrade.classroom.gradebook.roster import read_roster
    from mlgrade.classroom.gradebook.scores import Sheets
    from mlgrade.classroom.gradebook.store import open_gradebook

    output = output or folder / FILES[form]
    if worksheet and output.resolve() == worksheet.resolve():
        raise Problem(f"{worksheet} would be overwritten. Name another file with --output.")
    with open_gradebook(folder) as book:
        export = Export(Sheets(book), section)
        if form in ("canvas", "moodle"):
            getattr(export, form)(output, worksheet and read_roster(worksheet), column)
        else:
            getattr(export, form)(output)
    click.echo("\n".join([*export.remarks, f"Wrote {output}. Students in it: {export.count}."]))


def _remember(book: "Gradebook", roster: Path | None, policy: Path | None) -> None:
    from mlgrade.classroom.gradebook.policy import write_blank_policy
    from mlgrade.classroom.gradebook.roster import read_roster

    if roster:
        book.set(roster=vars(read_roster(roster)))
    if policy:
        book.set(policy=None if policy.samefile(book.folder) else str(policy.resolve()))
    if not book.get("policy"):
        write_blank_policy(book.folder)


def _judge(run: "Run", jobs: int | None, scheduler: str | None) -> None:
    from mlgrade.classroom.execution.cluster import cluster_judges
    from mlgrade.classroom.execution.judges import local_judges
    from mlgrade.sandbox.host.parallel import cores
    from mlgrade.sandbox.host.pool import Unconfined

    count = min(jobs or cores(), run.waiting)
    label = f"Grading {run.waiting:,} distinct {'answer' if run.waiting == 1 else 'answers'}"
    try:
        with (
            cluster_judges(scheduler) if scheduler else local_judges(count) as judges,
            click.progressbar(length=run.waiting, label=label, file=sys.stderr, width=0) as bar,
        ):
            run.grade(judges, bar.update)
    except Unconfined as reason:
        raise Problem(
            f"The students' code cannot be confined here: {reason}. Grade on a Linux machine "
            "that can confine it. Or, in a virtual machine that holds nothing of value, add "
            "--unconfined: their code can then read the solutions and change your files."
        ) from None


def _report(book: "Gradebook", run: "Run | None", moves: list["Move"]) -> None:
    from mlgrade.classroom.gradebook.scores import Sheets, some
    from mlgrade.classroom.pages.report import write_report
    from mlgrade.reports.templates import render

    sheets = Sheets(book)
    overview = write_report(sheets, always=run is None)
    facts = {"book": book, "sheets": sheets, "overview": overview, "run": run, "moves": moves}
    click.echo(render("class/summary.txt.j2", some=some, **facts), nl=False)
    if run:
        book.announce()
    if "open" in overview.attention:
        sys.exit(Fault.exit_status)
