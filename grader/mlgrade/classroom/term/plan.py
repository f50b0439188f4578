"""Reads term.toml: the roster, the groups of assignments, and who is excused or has left."""

from dataclasses import dataclass
from pathlib import Path

from mlgrade.classroom.gradebook.database import FILE as GRADEBOOK
from mlgrade.classroom.gradebook.database import TERM
from mlgrade.classroom.gradebook.matching import ClassList, Match
from mlgrade.classroom.gradebook.roster import Roster, parse_roster, read_roster
from mlgrade.classroom.gradebook.tables import Table
from mlgrade.errors import Problem, suggestion
from mlgrade.settings import TABLE, Setting, Settings, is_amount, is_text, list_of, read_settings


def _is_whole(value: object) -> bool:
    return type(value) is int and value >= 0


_SETTINGS = {
    "title": Setting(is_text, '"Machine learning, spring"'),
    "roster": Setting(is_text, '"roster.csv"'),
    "slip_days": Setting(_is_whole, "3"),
    "left": Setting(list_of(is_text), '["student-07"]'),
    "groups": TABLE,
    "excused": TABLE,
}
_GROUP = {
    "weight": Setting(is_amount, "60"),
    "drop_lowest": Setting(_is_whole, "1"),
    "assignments": Setting(list_of(is_text), '["hw1", "hw2"]'),
}


@dataclass(frozen=True)
class AssignmentGroup:
    name: str
    weight: float
    assignments: list[str]  # their folders
    drop_lowest: int = 0


@dataclass(frozen=True)
class TermPlan:
    folder: Path
    title: str
    table: Table
    roster: Roster
    people: ClassList
    slip_days: int
    groups: list[AssignmentGroup]
    left: set[str]  # ids on the roster, and other names as they were written
    excused: set[tuple[str, str]]  # a student's id and an assignment

    @property
    def assignments(self) -> list[str]:
        return [name for group in self.groups for name in group.assignments]


def is_term(folder: Path) -> bool:
    return (folder / TERM).is_file()


def has_slip_days(assignment: Path) -> bool:
    """Tell whether the folder that holds an assignment is a term with slip days."""
    return bool(read_settings(assignment.resolve().parent / TERM).values.get("slip_days"))


def read_plan(folder: Path) -> TermPlan:
    if (folder / GRADEBOOK).exists():
        raise Problem(f"{folder} is an assignment. Put {TERM} in the folder that holds it.")
    top = read_settings(folder / TERM)
    settings = top.checked(_SETTINGS)
    groups = _groups(top.table("groups"))
    path = folder / settings.get("roster", "roster.csv")
    if not path.is_file():
        raise top.error(f'There is no {path}. Name the class list as roster = "FILE".', "roster")
    roster = parse_roster(table := read_roster(path))
    people = ClassList([Match(student) for student in roster.students])
    left = {id for name in settings.get("left", []) for id in people.find(name) or [name]}
    title = settings.get("title") or folder.resolve().name
    excused = _excused(top.table("excused"), people, [a for g in groups for a in g.assignments])
    slip_days = settings.get("slip_days", 0)
    return TermPlan(folder, title, table, roster, people, slip_days, groups, left, excused)


def _groups(tables: Settings) -> list[AssignmentGroup]:
    groups, seen, folder = [], set[Path](), tables.path.parent
    for name in tables.values:
        table = tables.table(name)
        for key in table.values.keys() & _SETTINGS:
            raise table.error(f"Move {key} above the first line in [brackets].", key)
        values = table.checked(_GROUP)
        for key in ("weight", "assignments"):
            if values.get(key, []) == []:
                raise table.error(f"{name} needs a line such as {key} = {_GROUP[key].example}.")
        for assignment in values["assignments"]:
            path = (folder / assignment).resolve()
            if not path.is_dir():
                near = suggestion(assignment, [p.name for p in folder.iterdir() if p.is_dir()])
                message = f"There is no folder {assignment}. List it once it is graded.{near}"
                raise table.error(message, assignment)
            if path in seen:
                raise table.error(f"{assignment} is listed twice. Keep one.", assignment)
            seen.add(path)
        groups.append(AssignmentGroup(name, **values))
    if not any(group.weight for group in groups):
        raise tables.error("Add a table such as [groups.homework], with a weight above 0.")
    return groups


def _excused(table: Settings, people: ClassList, assignments: list[str]) -> set[tuple[str, str]]:
    excused = set()
    for name, listed in table.values.items():
        if not list_of(is_text)(listed):
            raise table.error(f'Write it like this: "{name}" = ["{assignments[0]}"].', name)
        if not (students := people.find(name)):
            advice = suggestion(name, people.matches)
            raise table.error(f"The roster has no student {name}.{advice}", name)
        for assignment in listed:
            if assignment not in assignments:
                advice = suggestion(assignment, assignments)
                raise table.error(f"No group has {assignment}.{advice}", name)
            excused |= {(student, assignment) for student in students}
    return excused
