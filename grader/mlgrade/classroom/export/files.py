"""Writes the file that `export` was asked for, from an assignment or from a term."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mlgrade.classroom.export.archives import zipped
from mlgrade.classroom.export.feedback import feedback_file
from mlgrade.classroom.export.lms import Grade, Grades, LmsExport
from mlgrade.classroom.export.workbook import workbook
from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.student_score import StudentScore
from mlgrade.classroom.gradebook.tables import Table
from mlgrade.classroom.output import write_csv, write_output
from mlgrade.classroom.pages.report import student_page
from mlgrade.classroom.pages.tables import score_rows, task_rows
from mlgrade.errors import Problem, suggestion

FILES = {
    "canvas": "canvas.csv",
    "moodle": "moodle.csv",
    "xlsx": "scores.xlsx",
    "pages": "pages.zip",
}
SENT = "exported.json"  # the grades that were last sent, to tell which of them change


class Exportable(Protocol):
    def tables(self, section: str | None) -> Mapping[str, Iterable[list[object]]]: ...

    def pages(self, section: str | None) -> Iterable[tuple[str, bytes]]: ...


@dataclass(frozen=True)
class Request:
    folder: Path
    form: str
    output: Path
    worksheet: Table | None
    column: str | None
    section: str | None
    missing_as_zero: bool


def export(source: Exportable, grades: Grades, request: Request) -> list[str]:
    """Write the file, and return what the instructor should know of it."""
    section, remarks = request.section, []
    known = {name for grade in grades.grades for name in grade.student.sections}
    if section is not None and section not in known:
        raise Problem(f"There is no section {section!r}.{suggestion(section, known)}")
    chosen = [grade for grade in grades.grades if grade.student.is_in(section)]
    if request.form == "xlsx":
        write_output(request.output, workbook(source.tables(section)))
        count = len(chosen)
    elif request.form == "pages":
        write_output(request.output, zipped(pages := dict(source.pages(section))))
        unsettled = [g.student.id for g in chosen if g.status in ("open", "duplicate", "unmatched")]
        remarks = [f"Left out, as open or unmatched: {short_list(unsettled)}."] if unsettled else []
        count = len(pages)
    else:
        lms = _to_lms(grades, request)
        remarks, count = lms.remarks, len(lms.sent)
    return [*remarks, f"Wrote {request.output}. Students in it: {count}."]


def _to_lms(grades: Grades, request: Request) -> LmsExport:
    record, earlier = request.folder / SENT, {}
    with suppress(FileNotFoundError, ValueError):
        earlier = json.loads(record.read_bytes())
    options = request.worksheet, request.column, request.section, request.missing_as_zero
    lms = LmsExport(grades, *options, earlier)
    write_csv(request.output, lms.canvas() if request.form == "canvas" else lms.moodle())
    with suppress(Problem):  # an archived folder can still be exported
        write_output(record, json.dumps(earlier | lms.sent).encode())
    return lms


@dataclass(frozen=True)
class AssignmentExport:
    scores: ClassScores

    def grades(self) -> Grades:
        scores, unclaimed, folder = self.scores, self.scores.unclaimed, self.scores.book.folder
        grades = [
            Grade(s.match.student, s.status, s.score and s.score / s.max_score, bool(unclaimed))
            for s in scores
        ]
        systems = [match.submission.lms for match in scores.matches if match.submission]
        ids_from = scores.roster.lms if scores.roster else max(systems, default="")
        # A course's assignments share its title, and Canvas would take them for one.
        new_title = ": ".join(dict.fromkeys([scores.title, folder.resolve().name]))
        about = ids_from, scores.table, unclaimed
        return Grades(scores.title, new_title, scores.max_score, grades, *about)

    def tables(self, section: str | None) -> Mapping[str, Iterable[list[object]]]:
        return {
            "Scores": score_rows(self.scores, self._in(section)),
            "Tasks": task_rows(self.scores, self._in(section)),
        }

    def pages(self, section: str | None) -> Iterator[tuple[str, bytes]]:
        for score in self._in(section):
            if score.status == "graded":
                yield feedback_file(self.scores, score, student_page(self.scores, score))

    def _in(self, section: str | None) -> Iterator[StudentScore]:
        return (score for score in self.scores if score.match.student.is_in(section))
