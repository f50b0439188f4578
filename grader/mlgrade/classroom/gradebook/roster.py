"""Who is in the class, from the roster of any platform or from a plain table."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from mlgrade.classroom.gradebook.tables import Table, read_table, simplified
from mlgrade.errors import Problem

# For each fact, the headings that it goes by, the preferred one first.
_IDS = ("id", "student id", "identifier", "roster_identifier", "id number", "student number")
_ACCOUNTS = (
    *("username", "github_username", "login", "SIS Login ID", "SIS User ID"),
    *("github", "canvas_id"),
)
_EMAILS = ("email", "email address")
_NAMES = ("name", "full name", "student name", "student")
_FACTS = {
    "first": ("first name", "given name"),
    "last": ("last name", "surname", "family name"),
    "section": ("section",),
    "group": ("group", "group_name", "team"),
    "submission": ("submission", "folder", "student_repository_name"),
    "role": ("role",),
    "aliases": ("aliases", "other names"),
    "status": ("status",),
    "submitted": ("Last modified (submission)",),
}
STUDENT = ("student", *_IDS, *_ACCOUNTS, *_EMAILS)
_HEADINGS = (*STUDENT, *_NAMES, *(name for names in _FACTS.values() for name in names))

_PARTICIPANT = re.compile(r"(?:Participant ?|[^\W\d]\D*\D)(\d+)")
_EXTENSION = re.compile(r"Extension granted until:? *(.+?)(?: - |$)")
_STAFF = ("teacher", "instructor", "ta", "hta", "owner", "admin", "observer")


@dataclass(frozen=True, slots=True)
class Student:
    id: str
    name: str = ""
    sections: tuple[str, ...] = ()
    group: str = ""
    aliases: tuple[str, ...] = ()  # accounts and addresses
    submission: str = ""  # the name of their folder, if the roster gives it
    submitted: str = ""  # when, by Moodle's word
    extension: str = ""  # their own deadline, by Moodle's word
    draft: bool = False  # in Moodle, they have not pressed Submit
    twice: bool = False  # the roster gives this id to two people

    def is_in(self, section: str | None) -> bool:
        return section is None or section in self.sections


@dataclass(frozen=True)
class Roster:
    lms: str  # "canvas" or "moodle" if the ids are that system's own
    students: list[Student]


def read_roster(path: Path) -> Table:
    table = read_table(path, _HEADINGS)
    if not table.lines or not parse_roster(table).students:
        raise Problem(f"{path} lists no students.")
    return table


def parse_roster(table: Table) -> Roster:
    students: dict[str, Student] = {}
    for student in filter(None, students_by_row(table)):
        first = students.setdefault(student.id.casefold(), student)
        if first is not student:
            agrees = all(
                simplified(getattr(first, fact)) == simplified(getattr(student, fact))
                for fact in ("name", "group", "submission")
            )
            students[student.id.casefold()] = replace(
                first,
                sections=tuple(dict.fromkeys(first.sections + student.sections)),
                aliases=tuple(dict.fromkeys(first.aliases + student.aliases)),
                twice=first.twice or not agrees,
            )
    return Roster(lms_of(table), list(students.values()))


def lms_of(table: Table) -> str:
    headings = [simplified(heading) for heading in table.header]
    if {"id", "sisloginid"} <= set(headings) or (
        headings[:2] == ["student", "id"] and "section" in headings
    ):
        return "canvas"
    # Moodle translates its headings and the word Participant, but not their places.
    ids = [cells[table.column("Identifier") or 0] for _, cells in table.lines]
    numbered = all(map(_PARTICIPANT.fullmatch, ids))
    english = all(cell.startswith("Participant") for cell in ids)
    wide = sum("(" in heading for heading in table.header) >= 2  # its two "Last modified (...)"
    return "moodle" if table.lines and numbered and (english or wide) else ""


def students_by_row(table: Table) -> list[Student | None]:
    """Return the student on each row, or None for staff and for rows such as Points Possible."""
    lms = lms_of(table)
    key = table.column(*_IDS, "student", *_ACCOUNTS, *_EMAILS, *_NAMES)
    if lms == "moodle":
        key = table.column("Identifier") or 0
    elif key is None:
        key = table.require("student")
    name = table.column(*_NAMES)
    name = 1 if name is None and lms == "moodle" else name
    accounts = {heading: table.column(heading) for heading in (*_ACCOUNTS, *_EMAILS, *_IDS[1:])}
    facts = {fact: table.column(*headings) for fact, headings in _FACTS.items()}
    students: list[Student | None] = []
    for place, row in table.rows(id=key, name=name, **facts, **accounts):
        aliases = tuple(row[heading] for heading in accounts if row[heading])
        aliases += tuple(filter(None, map(str.strip, row["aliases"].split(";"))))
        full = f"{row['first']} {row['last']}".strip()
        if simplified(row["role"]) in _STAFF or (
            lms == "canvas" and (not row["id"].isdigit() or row["name"] == "Student, Test")
        ):
            students.append(None)
            continue
        if not (number := row["id"] or next(iter(aliases), "")):
            raise Problem(f"{place}: this row has no {table.header[key]}. Fill it in or remove it.")
        if re.fullmatch(r"\d[.,]\d+E\+\d+", number):
            raise Problem(f"{place}: a spreadsheet has shortened this id. Export the roster again.")
        students.append(
            Student(
                re.sub(r"\D", "", number) if lms == "moodle" else number,
                full or ("" if name == key and row["name"] == number else row["name"]),
                tuple(filter(None, [row["section"]])),
                "" if row["group"] in ("Default group", "-") else row["group"],
                aliases,
                row["submission"],
                row["submitted"].strip("-"),
                found[1] if (found := _EXTENSION.search(row["status"])) else "",
                lms == "moodle" and row["status"].startswith("Draft"),
            )
        )
    return students
