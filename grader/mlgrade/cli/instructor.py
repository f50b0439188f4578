"""The commands that an instructor runs on a class."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mlgrade.cli import options
from mlgrade.errors import Fault, Problem

if TYPE_CHECKING:
    from mlgrade.classroom.execution.run import ClassGrader
    from mlgrade.classroom.gradebook.store import Gradebook
    from mlgrade.classroom.gradebook.tables import Table
    from mlgrade.sandbox.host.pool import Confinement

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
    help="The assignment's folder, for its gradebook and reports.",
)
@click.option(
    "--exercise", "names", metavar="E", multiple=True, help="One that counts; by default, all do."
)
@options.course
@click.option("--change", is_flag=True, help="Change this assignment's exercises or course.")
@_roster
@_policy
@click.option(
    "--submitted", metavar="TIME", help="When the work here that has no time yet was handed in."
)
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="In place of a secret one, drawn once."
)
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--unconfined", is_flag=True, help="Let the students' code do all that you can.")
@click.option("--scores-only", is_flag=True, help="Leave the search for faulty lines for later.")
def grade_command(
    submissions: Path,
    folder: Path,
    names: tuple[str, ...],
    course_folder: Path | None,
    change: bool,
    roster: Path | None,
    policy: Path | None,
    submitted: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    unconfined: bool,
    scores_only: bool,
) -> None:
    """Grade a class: a folder of students' folders, or a zip from Canvas or Moodle.

    Run it again to resume, or to add late work. The folder remembers its course and exercises.
    """
    from mlgrade.classroom.execution.assignment import choose_assignment
    from mlgrade.classroom.execution.download import Download
    from mlgrade.classroom.execution.run import ClassGrader
    from mlgrade.classroom.gradebook.dates import read_time
    from mlgrade.classroom.gradebook.scores import ClassScores, record_policy
    from mlgrade.classroom.gradebook.store import open_gradebook

    if folder.resolve() == submissions.resolve():
        raise Problem("The grades need a folder of their own. Choose another --out.")
    if submitted:
        read_time(submitted, "--submitted", None)
    assignment = choose_assignment(folder, course_folder, names, change)
    confinement: Confinement = "off" if unconfined else "required"
    table = _read_roster(roster)
    with open_gradebook(folder, create=True) as book:
        download = Download(book, assignment, submissions)
        _remember(book, policy=policy)
        assigned = assignment.assigned(book, seed := book.seed(seed), confinement)
        with book.transaction():
            assignment.store(book, assigned)
            record_policy(book)
            _remember(book, roster=table)
            older = download.add(submitted)
            grader = ClassGrader(book, assignment.exercises, seed, confinement)
        if grader.waiting:
            ClassScores(book)  # a slip in the policy is better found before the wait than after
            _judge(grader, jobs, scheduler, "Grading {} distinct {}")
        is_open = _report(book, grader.graded, older)
        if not scores_only:
            _find_faulty_lines(grader, jobs, scheduler)
    _exit(is_open)


@click.command("report")
@_grades
@_roster
@_policy
def report_command(folder: Path, roster: Path | None, policy: Path | None) -> None:
    """Write the reports of an assignment again, or those of a term. Nothing is graded."""
    from mlgrade.classroom.gradebook.policy import is_graded_by_hand
    from mlgrade.classroom.gradebook.store import open_gradebook
    from mlgrade.classroom.term.plan import is_term

    if is_term(folder):
        if roster or policy:
            raise Problem("A term names its roster in term.toml, and has no policy of its own.")
        _exit(_report_term(folder))
        return
    with open_gradebook(folder, create=is_graded_by_hand(policy or folder)) as book:
        _remember(book, _read_roster(roster), policy)
        is_open = _report(book)
    _exit(is_open)


@click.command("withdraw")
@_grades
@click.option("--student", metavar="NAME", help="One who has left the class.")
@click.option("--submission", metavar="NAME", help="One that should not count.")
@click.option("--version", type=int, metavar="N", help="Only this version of the submission.")
@click.option("--undo", is_flag=True, help="Put back what was withdrawn.")
def withdraw_command(
    folder: Path, student: str | None, submission: str | None, version: int | None, undo: bool
) -> None:
    """Take a student or a submission out of an assignment. Nothing is deleted."""
    from mlgrade.classroom.gradebook.store import open_gradebook
    from mlgrade.classroom.gradebook.withdrawal import withdraw_student, withdraw_submission

    with open_gradebook(folder) as book:
        if submission and not student:
            withdraw_submission(book, submission, version, undo)
        elif student and not submission and version is None:
            withdraw_student(book, student, undo)
        else:
            raise click.UsageError("Name either --student, or --submission and any --version.")
        done = "is back" if undo else "is withdrawn. To take that back, add --undo"
        which = f"Version {version} of " if version else ""
        click.echo(f"{which}{student or submission} {done}.\n")
        is_open = _report(book)
    _exit(is_open)


@click.command("export")
@_grades
@click.option(
    "--to", "form", type=click.Choice(["canvas", "moodle", "xlsx", "pages"]), required=True
)
@click.option("--worksheet", type=_FILE, help="The LMS's own table, if it is not the roster.")
@click.option("--column", metavar="NAME", help="The assignment in Canvas, or Moodle's Grade.")
@click.option("--section", metavar="NAME", help="Only this section.")
@click.option("--missing-as-zero", is_flag=True, help="Send 0 for students without a submission.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write here.")
def export_command(
    folder: Path,
    form: str,
    worksheet: Path | None,
    column: str | None,
    section: str | None,
    missing_as_zero: bool,
    output: Path | None,
) -> None:
    """Write an assignment's or a term's scores for an LMS or a spreadsheet, or its pages."""
    from mlgrade.classroom.export.files import FILES, AssignmentExport, Request, export
    from mlgrade.classroom.gradebook.scores import ClassScores
    from mlgrade.classroom.gradebook.store import open_gradebook
    from mlgrade.classroom.term.plan import is_term, read_plan
    from mlgrade.classroom.term.report import TermExport, in_its_term
    from mlgrade.classroom.term.totals import Term

    output = output or folder / FILES[form]
    if worksheet and output.resolve() == worksheet.resolve():
        raise Problem(f"{worksheet} would be overwritten. Name another file with --output.")
    table = _read_roster(worksheet)
    request = Request(folder, form, output, table, column, section, missing_as_zero)
    if is_term(folder):
        totals = TermExport(term := Term(read_plan(folder)))
        click.echo("\n".join([*term.notices, *export(totals, totals.grades(), request)]))
        return
    with open_gradebook(folder) as book:
        assignment = AssignmentExport(scores := ClassScores(book))
        grades, remarks = assignment.grades(), scores.notices
        if form in ("canvas", "moodle") and (waived := in_its_term(folder, grades)) != grades:
            grades, remarks = waived, [*remarks, "The term's slip days and excusals are applied."]
        click.echo("\n".join([*remarks, *export(assignment, grades, request)]))


def _read_roster(path: Path | None) -> "Table | None":
    from mlgrade.classroom.gradebook.roster import read_roster

    return read_roster(path) if path else None


def _remember(book: "Gradebook", roster: "Table | None" = None, policy: Path | None = None) -> None:
    from mlgrade.classroom.gradebook.policy import write_blank_policy

    if roster:
        book.set(roster=vars(roster))
    if policy:
        book.set(policy=None if policy.samefile(book.folder) else str(policy.resolve()))
    if not book.get("policy"):
        write_blank_policy(book.folder)


def _find_faulty_lines(grader: "ClassGrader", jobs: int | None, scheduler: str | None) -> None:
    """Add to the students' pages, once the scores are out."""
    from mlgrade.classroom.gradebook.scores import ClassScores
    from mlgrade.classroom.pages.report import write_report

    grader.turn_to_details()
    if grader.waiting:
        click.echo("\nThe scores are written. The rest only adds to the feedback.", sys.stderr)
        _judge(grader, jobs, scheduler, "Finding the faulty lines of {} {}")
        write_report(ClassScores(grader.book))
    for exercise, fault in grader.faults.items():
        click.echo(f"Some feedback on {exercise} has no faulty line: {fault}", sys.stderr)


def _judge(grader: "ClassGrader", jobs: int | None, scheduler: str | None, doing: str) -> None:
    from mlgrade.classroom.execution.cluster import cluster_judges
    from mlgrade.classroom.execution.judges import local_judges
    from mlgrade.sandbox.host.parallel import cores
    from mlgrade.sandbox.host.pool import Unconfined

    count = min(jobs or cores(), grader.waiting)
    label = doing.format(f"{grader.waiting:,}", "answer" if grader.waiting == 1 else "answers")
    try:
        with (
            cluster_judges(scheduler) if scheduler else local_judges(count) as judges,
            click.progressbar(length=grader.waiting, label=label, file=sys.stderr, width=0) as bar,
        ):
            grader.grade(judges, bar.update)
    except Unconfined as reason:
        raise Problem(
            f"The students' code cannot be confined here: {reason}. Grade on a Linux machine "
            "that can confine it. Or, in a virtual machine that holds nothing of value, add "
            "--unconfined: their code can then read the solutions and change your files."
        ) from None


def _report(book: "Gradebook", graded: int | None = None, older: Sequence[str] = ()) -> bool:
    """Write the reports and print their summary. Tell whether any score is open."""
    from mlgrade.classroom.formatting import short_list
    from mlgrade.classroom.gradebook.scores import ClassScores
    from mlgrade.classroom.pages.overview import mistake_title
    from mlgrade.classroom.pages.report import write_report
    from mlgrade.reports.templates import render

    scores = ClassScores(book)
    changes, raw_scores = book.score_changes()
    overview = write_report(scores, always=graded is None)
    facts = {"scores": scores, "overview": overview, "graded": graded, "changes": changes}
    summary = render(
        "class/summary.txt.j2", short_list=short_list, title_of=mistake_title, older=older, **facts
    )
    click.echo(summary, nl=False)
    book.announce(raw_scores)
    return "open" in overview.attention


def _report_term(folder: Path) -> bool:
    from mlgrade.classroom.formatting import short_list
    from mlgrade.classroom.term.plan import read_plan
    from mlgrade.classroom.term.report import write_term_report
    from mlgrade.classroom.term.totals import Term
    from mlgrade.reports.templates import render

    write_term_report(term := Term(read_plan(folder)))
    click.echo(render("term/summary.txt.j2", term=term, short_list=short_list), nl=False)
    return any(total.status == "open" for total in term.totals)


def _exit(is_open: bool) -> None:
    if is_open:
        sys.exit(Fault.exit_status)
