"""Grades in the tables that Canvas and Moodle import.

No 0 is sent for missing work unless the instructor asks, and never in place of a grade.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mlgrade.classroom.formatting import round_points, short_list
from mlgrade.classroom.gradebook.matching import Index
from mlgrade.classroom.gradebook.roster import Student, lms_of, students_by_row
from mlgrade.classroom.gradebook.tables import Table, read_points, simplified
from mlgrade.classroom.output import escape_formula
from mlgrade.errors import Problem, suggestion

Rows = list[list[object]]


class Grade(NamedTuple):
    student: Student
    status: str
    share: float | None  # of the points
    in_doubt: bool  # they seem to have missed work, but an unclaimed submission may be theirs


@dataclass(frozen=True)
class Grades:
    """Those of an assignment or of a term."""

    title: str
    new_title: str  # for a column that Canvas does not have yet
    max_score: float
    grades: list[Grade]
    ids_from: str  # "canvas" or "moodle" if the students' ids are that system's own
    roster: Table | None
    unclaimed: list[str]  # submissions that may be those of missing students


@dataclass
class LmsExport:
    source: Grades
    worksheet: Table | None = None
    column: str | None = None
    section: str | None = None
    missing_as_zero: bool = False
    earlier: dict[str, str] = field(default_factory=dict)  # what past exports sent, by cell
    sent: dict[str, str] = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    _held: dict[str, list[str]] = field(default_factory=dict)  # names, by why nothing is sent
    _remarks: list[str] = field(default_factory=list)

    @property
    def remarks(self) -> list[str]:
        heading = ["Grades that an import will change:"] if self.changes else []
        held = [why.replace("NAMES", short_list(names)) for why, names in self._held.items()]
        return [*self._remarks, *held, *heading, *self.changes]

    def canvas(self) -> Rows:
        """Write who is who and one assignment, so that an import can change no other."""
        table = self._table("canvas") or self._canvas_from_submissions()
        width = table.require("Section") + 1
        at, heading = self._canvas_column(table, width)
        most = self.source.max_score
        for line, cells in table.lines:
            if at and simplified(cells[0]) == "pointspossible":
                most = round_points(read_points(cells[at], f"{table.path}:{line}"))
        rows: Rows = [
            [*table.header[:width], escape_formula(heading)],
            ["    Points Possible", *[""] * (width - 1), most],
        ]
        for _, cells, person, grade in self._students(table):
            present = cells[at] if at else ""
            if grade and present.upper() == "EX" and grade.status != "excused":
                self._hold("Excused in Canvas, and left so: NAMES.", person)
            elif grade and (value := self._value(person, grade, most, heading, present)):
                rows.append([*map(escape_formula, cells[:width]), value])
        return rows

    def moodle(self) -> Rows:
        table = self._table("moodle")
        if table is None:
            raise Problem(
                "Moodle takes its own grading worksheet back, filled in. Download it from the "
                "assignment, and name it with --worksheet."
            )
        at = table.column(self.column or "Grade")
        if at is None or at + 1 == len(table.header):
            raise Problem(f"Name the column for grades with --column: {', '.join(table.header)}.")
        maximum = table.column("Maximum Grade") or at + 1  # its place in every language
        rows: Rows = [list(table.header)]
        for place, cells, person, grade in self._students(table):
            row = [*map(escape_formula, cells[:at]), *cells[at:]]
            if grade and grade.status == "excused":
                self._hold("Excused: NAMES. Exclude their grades in Moodle's gradebook.", person)
            elif grade:
                most = read_points(cells[maximum], place)
                if value := self._value(person, grade, most, "Moodle", cells[at]):
                    row[at] = f"{float(value):.2f}"
            rows.append(row)
        return rows

    def _value(self, person: Student, grade: Grade, most: float, column: str, present: str) -> str:
        """Return what to put in a student's cell, or nothing if it is to stay as it is."""
        cell = f"{column}: {person.id}"
        present = present.strip("-") or self.earlier.get(cell, "")
        if why := self._why_held(grade, present):
            self._hold(why, person)
            return ""
        value = "EX" if grade.share is None else str(round_points(grade.share * most))
        for before in dict.fromkeys(map(_plain, filter(None, [present, self.earlier.get(cell)]))):
            if before != value:
                self.changes.append(f"  {_label(person)}: {before} → {value}")
                break
        if grade.student.draft and grade.status == "graded":
            self._hold("Sent, though Moodle has only a draft: NAMES.", person)
        self.sent[cell] = value
        return value

    def _why_held(self, grade: Grade, present: str) -> str:
        if grade.status in ("graded", "excused"):
            return ""
        if grade.status != "missing":
            return "Not sent, as open or unmatched: NAMES. `mlgrade report` says what to do."
        if grade.in_doubt:
            return (
                f"Not sent: NAMES. Their missing work may be in "
                f"{short_list(self.source.unclaimed)}. Say whose it is in the roster, with a "
                "column `group` for a group's members or `submission` for one student."
            )
        if _plain(present) not in ("", "0"):
            return "No submission here, so the grade that they have is kept: NAMES."
        if not self.missing_as_zero:
            return "No submission, so nothing is sent: NAMES. To send 0, add --missing-as-zero."
        return ""

    def _hold(self, why: str, person: Student) -> None:
        self._held.setdefault(why, []).append(_label(person))

    def _table(self, lms: str) -> Table | None:
        if self.worksheet and lms_of(self.worksheet) != lms:
            raise Problem(f"{self.worksheet.path} is not a table as {lms.title()} exports it.")
        roster = self.source.roster
        if self.worksheet or not roster or lms_of(roster) != lms:
            return self.worksheet
        self._remarks.append(
            f"Compared with the roster, {roster.path}. If grades were entered in {lms.title()} "
            "since, name a new download with --worksheet."
        )
        return roster

    def _canvas_from_submissions(self) -> Table:
        if self.source.roster or self.source.ids_from != "canvas":
            raise Problem("Export the gradebook from Canvas, and name it with --worksheet.")
        rows = [[grade.student.name, grade.student.id, ""] for grade in self.source.grades]
        return Table("", ["Student", "ID", "Section"], list(enumerate(rows)))

    def _canvas_column(self, table: Table, width: int) -> tuple[int | None, str]:
        """Return its position, if Canvas has it, and its heading."""
        titles = [re.sub(r" \(\d+\)$", "", heading) for heading in table.header]
        names = [self.column] if self.column else [self.source.title, self.source.new_title]
        wanted = set(map(simplified, names))
        found = [
            at
            for at in range(width, len(titles))
            if wanted & {simplified(titles[at]), simplified(table.header[at])}
        ]
        if len(found) > 1:
            raise Problem(f"Name one of these: {', '.join(table.header[at] for at in found)}.")
        if found:
            return found[0], table.header[found[0]]
        self._remarks.append(
            f"Canvas will offer to make a new assignment, {names[-1]!r}. To fill in one that "
            f"exists, name it with --column.{suggestion(names[-1], titles[width:])}"
        )
        return None, names[-1]

    def _students(self, table: Table) -> Iterator[tuple[str, list[str], Student, Grade | None]]:
        """Yield each student's row, with their grade if it is certain and in the section."""

        def names(student: Student) -> list[str]:
            return [student.id, *(() if same_ids else student.aliases)]

        same_ids, index, claims = self.source.ids_from == lms_of(table), Index(), Index()
        for grade in self.source.grades:
            index.add(grade.student.id, names(grade.student))
        chosen = {g.student.id: g for g in self.source.grades if g.student.is_in(self.section)}
        unlisted = dict(chosen)
        people = zip(table.lines, students_by_row(table), strict=True)
        listed = [(line, person, index.find(*names(person))) for line, person in people if person]
        for _, person, ids in listed:
            claims.add(person.id, ids)
        if not any(ids for _, _, ids in listed):
            raise Problem(
                f"No student in {table.path or 'the class'} has the id, login or email of one who "
                "was graded. Add one of those to the roster."
            )
        for (line, cells), person, ids in listed:
            certain = len(ids) == 1 and len(claims.find(*ids)) == 1
            if certain:
                unlisted.pop(ids[0], None)
            else:
                self._hold("In the worksheet, but not matched to a score: NAMES.", person)
            yield f"{table.path}:{line}", cells, person, chosen.get(ids[0]) if certain else None
        for grade in unlisted.values():
            self._hold("Not sent, as no row of the worksheet is theirs: NAMES.", grade.student)


def _label(person: Student) -> str:
    return f"{person.id} ({person.name})" if person.name else person.id


def _plain(grade: str) -> str:
    """Write 85,00 as 85."""
    is_number = re.fullmatch(r"\d+([.,]\d+)?", grade)
    return str(round_points(float(grade.replace(",", ".")))) if is_number else grade.upper()
