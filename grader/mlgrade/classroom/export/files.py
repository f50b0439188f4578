"""Scores and pages in the forms that Canvas, Moodle and spreadsheets take."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mlgrade.classroom.gradebook.matching import Index
from mlgrade.classroom.gradebook.roster import Student, lms_of, students_by_row
from mlgrade.classroom.gradebook.scores import Sheet, Sheets, some, tidy
from mlgrade.classroom.gradebook.tables import Table, as_text, number, squash, write_table
from mlgrade.classroom.intake.uploads import moodle_feedback
from mlgrade.classroom.pages.report import score_rows, student_page, task_rows
from mlgrade.errors import Problem, suggestion
from mlgrade.files import write_atomically

FILES = {
    "canvas": "canvas.csv",
    "moodle": "moodle.csv",
    "xlsx": "scores.xlsx",
    "pages": "pages.zip",
}


@dataclass
class Export:
    sheets: Sheets
    section: str | None = None
    count: int = 0  # of students in the file
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        known = {name for seat in self.sheets.seats for name in seat.student.sections}
        if self.section is not None and self.section not in known:
            raise Problem(f"There is no section {self.section!r}.{suggestion(self.section, known)}")

    def xlsx(self, path: Path) -> None:
        import openpyxl
        from openpyxl.cell import WriteOnlyCell

        book = openpyxl.Workbook(write_only=True)
        for title, rows in (("Scores", score_rows), ("Tasks", task_rows)):
            page = book.create_sheet(title)
            page.freeze_panes = "B2"
            for column in "AB":
                page.column_dimensions[column].width = 24
            for row in rows(self.sheets, self._chosen()):
                for position, value in enumerate(row):
                    if isinstance(value, str):
                        row[position] = cell = WriteOnlyCell(page, value)
                        cell.data_type = "s"  # or a name that starts with = would be a formula
                page.append(row)
        self.count = sum(self._is_chosen(seat.student) for seat in self.sheets.seats)
        book.save(content := io.BytesIO())
        write_atomically(path, content.getvalue())

    def pages(self, path: Path) -> None:
        """Pack the students' pages, under the names by which their LMS hands them back."""
        roster, left_out = self.sheets.roster, []
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for sheet in self._chosen():
                student, handin = sheet.seat.student, sheet.seat.handin
                if sheet.score is None or sheet.seat.trouble:
                    left_out.append(student.id)
                elif handin:
                    name = sheet.page.removeprefix("students/")
                    if handin.return_as and not sheet.seat.shared:
                        name = handin.return_as
                    elif roster and roster.lms == "moodle":
                        name = moodle_feedback(student.name, student.id)
                    archive.writestr(name, student_page(self.sheets, sheet))
                    self.count += 1
        self._remark("Left out, as open or unmatched", left_out)
        write_atomically(path, content.getvalue())

    def canvas(self, path: Path, worksheet: Table | None, column: str | None) -> None:
        """Write who is who and one assignment, so that an import can change no other."""
        table = self._worksheet("canvas", worksheet) or self._canvas_from_submissions()
        width = table.require("Section") + 1
        column = column or self.sheets.title
        titles = [re.sub(r" \(\d+\)$", "", heading) for heading in table.header]
        found = [
            at
            for at in range(width, len(titles))
            if squash(column) in (squash(titles[at]), squash(table.header[at]))
        ]
        if len(found) > 1:
            raise Problem(f"Name one of these: {', '.join(table.header[at] for at in found)}.")
        if not found:
            self.remarks.append(
                f"Canvas will offer to make a new assignment, {column!r}. To fill in one that "
                f"exists, name it with --column.{suggestion(column, titles[width:])}"
            )
        most = self.sheets.max_score
        for line, cells in table.lines:
            if found and squash(cells[0]) == "pointspossible":
                most = tidy(number(cells[found[0]], f"{table.path}:{line}"))
        rows: list[list[object]] = [
            [*table.header[:width], table.header[found[0]] if found else as_text(column)],
            ["    Points Possible", *[""] * (width - 1), most],
        ]
        for _, cells, share in self._shares(table):
            if share is not None and not (found and cells[found[0]].upper() == "EX"):
                rows.append([*map(as_text, cells[:width]), tidy(share * most)])
        self.count = len(rows) - 2
        write_table(path, rows)

    def moodle(self, path: Path, worksheet: Table | None, column: str | None) -> None:
        table = self._worksheet("moodle", worksheet)
        if table is None:
            raise Problem(
                "Moodle takes its own grading worksheet back, filled in. Download it from the "
                "assignment, and name it with --worksheet."
            )
        grade = table.column(column or "Grade")
        if grade is None or grade + 1 == len(table.header):
            raise Problem(f"Name the column for grades with --column: {', '.join(table.header)}.")
        most = table.column("Maximum Grade") or grade + 1  # its place in every language
        rows: list[list[object]] = [list(table.header)]
        for place, cells, share in self._shares(table):
            row = [*map(as_text, cells[:grade]), *cells[grade:]]
            if share is not None:
                row[grade] = f"{share * number(cells[most], place):.2f}"
                self.count += 1
            rows.append(row)
        write_table(path, rows)

    def _chosen(self) -> Iterable[Sheet]:
        return (s for s in self.sheets if self._is_chosen(s.seat.student))

    def _is_chosen(self, student: Student) -> bool:
        return self.section is None or self.section in student.sections

    def _worksheet(self, lms: str, given: Table | None) -> Table | None:
        if given and lms_of(given) != lms:
            raise Problem(f"{given.path} is not a table as {lms.title()} exports it.")
        roster = self.sheets.roster
        return given or (self.sheets.table if roster and roster.lms == lms else None)

    def _canvas_from_submissions(self) -> Table:
        if self.sheets.roster or self._ids_are_from() != "canvas":
            raise Problem("Export the gradebook from Canvas, and name it with --worksheet.")
        rows = [[seat.student.name, seat.student.id, ""] for seat in self.sheets.seats]
        return Table("", ["Student", "ID", "Section"], list(enumerate(rows)))

    def _ids_are_from(self) -> str:
        if self.sheets.roster:
            return self.sheets.roster.lms
        return max(seat.handin.lms for seat in self.sheets.seats if seat.handin)

    def _shares(self, table: Table) -> Iterator[tuple[str, list[str], float | None]]:
        """Yield each student's row, with their share of the points if it is certain."""
        lms, index, sheets = lms_of(table), Index(), self.sheets
        same_ids = self._ids_are_from() == lms
        # A submission that is nobody's may be that of a student who seems to have none.
        strays = any(seat.trouble == "unmatched" for seat in sheets.seats)
        shares: dict[str, float | None] = {}
        for sheet in sheets:
            student = sheet.seat.student
            index.add(student.id, [student.id, *(() if same_ids else student.aliases)])
            if self._is_chosen(student):
                doubtful = sheet.seat.trouble == "unmatched" or (
                    strays and sheet.status == "missing"
                )
                score = None if doubtful else sheet.score
                shares[student.id] = score and score / sheets.max_score
        listed = students_by_row(table)
        found = [index.find(s.id, *(() if same_ids else s.aliases)) if s else [] for s in listed]
        claims = Index()
        for person, ids in zip(listed, found, strict=True):
            claims.add(person.id if person else "", ids)
        filled, unknown = set(), []
        for (line, cells), person, ids in zip(table.lines, listed, found, strict=True):
            if person:
                certain = len(ids) == 1 and len(claims.find(*ids)) == 1
                share = shares.get(ids[0]) if certain else None
                filled.update(ids if share is not None else [])
                unknown += [] if certain else [person.name or person.id]
                yield f"{table.path}:{line}", cells, share
        if not any(found):
            raise Problem(
                f"No student in {table.path or 'the class'} has the id, login or email of one who "
                "was graded. Add one of those to the roster."
            )
        self._remark("In the worksheet, but not matched to a score", unknown)
        self._remark("Not exported, as open, unmatched or in doubt", sorted(shares.keys() - filled))

    def _remark(self, what: str, names: list[str]) -> None:
        if names:
            self.remarks.append(f"{what}: {some(names)}.")
