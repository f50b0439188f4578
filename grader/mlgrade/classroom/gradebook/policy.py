"""Reads the instructor's rules: policy.toml, and the tables of times, extensions and overrides."""

from collections.abc import Iterator
from datetime import date, timedelta, tzinfo
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from mlgrade.classroom.gradebook.dates import END_OF_DAY, read_time
from mlgrade.classroom.gradebook.matching import ClassList
from mlgrade.classroom.gradebook.roster import STUDENT
from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.tables import read_table
from mlgrade.classroom.output import write_output
from mlgrade.course.manifest import Course, Exercise
from mlgrade.course.rubric import RUBRIC, Question, read_rubric
from mlgrade.errors import Problem, suggestion
from mlgrade.files import HOME
from mlgrade.settings import TABLE, Setting, is_amount, is_text, list_of, place, read_settings

_SETTINGS = {
    "deadline": Setting(lambda value: isinstance(value, date | str), "2027-01-31 23:59:59"),
    "timezone": Setting(is_text, '"Europe/Paris"'),
    "grace_minutes": Setting(is_amount, "15"),
    "late_penalty": Setting(is_amount, "10"),
    "drop": Setting(list_of(lambda name: type(name) in (str, int)), '["exercise_07.mape"]'),
    "weights": TABLE,
    "max_score": Setting(lambda value: is_amount(value) and value, "60"),
}

Scope = tuple[str, str]  # an exercise's id and a task's name; "" for the whole
Columns = dict[str, tuple[str, ...]]  # each with the headings that it goes by


class PolicyRow(NamedTuple):
    place: str  # its file and line
    students: list[str]
    cells: dict[str, str]


def write_blank_policy(folder: Path) -> None:
    """Put the four files in the folder, for the instructor to fill in."""
    present = {path.stem.lower() for path in folder.iterdir()}
    for blank in (HOME / "templates" / "class" / "policy").iterdir():
        if blank.stem not in present:
            write_output(folder / blank.name, blank.read_bytes())


def is_graded_by_hand(folder: Path) -> bool:
    return "max_score" in read_settings(folder / "policy.toml").values


class Policy:
    def __init__(self, book: Gradebook) -> None:
        self.folder = folder = Path(book.get("policy") or book.folder)
        if not folder.is_dir():
            raise Problem(f"The policy folder {folder} is gone. Name it again with --policy.")
        # Names are enough to look an exercise up, so a report needs none of the course's files.
        named = (Exercise(n, folder, folder, folder, folder) for n in book.get("course") or ())
        self._course = Course(folder, "", tuple(named))
        self.exercises = {exercise.id: exercise for exercise in book.exercises()}
        self.unused: list[str] = []  # a sentence on each line that has no effect
        self._files = sorted(folder.iterdir())
        self.path = next(self._named("policy.toml"), folder / "policy.toml")
        self._file = read_settings(self.path)
        settings = self._file.checked(_SETTINGS)
        self._read_deadline(settings)
        self._read_weights(settings)
        self._read_rubric(book.get("rubric") or {})
        self.max_score: float = sum(map(self.maximum, self.exercises.values()))
        if not self.exercises:
            self.max_score = settings.get("max_score", 0)
        elif "max_score" in settings:
            self.ignore(place(self.path, "max_score"), "the exercises give the points")

    def weight(self, exercise: str, task: str) -> float:
        return self._weights.get((exercise, ""), 1) * self._weights.get((exercise, task), 1)

    def maximum(self, exercise: AssignedExercise) -> float:
        by_hand = sum(question.points for question in self.rubric.get(exercise.id, ()))
        tasks = sum(self.weight(exercise.id, task) * p for task, p in exercise.tasks.items())
        return tasks + self.weight(exercise.id, "") * by_hand

    def ignore(self, where: str, reason: str) -> None:
        self.unused.append(no_effect(where, reason))

    def rows(
        self, stem: str, people: ClassList, required: Columns, optional: Columns
    ) -> Iterator[PolicyRow]:
        """Yield each row of a table, with the students that it names."""
        headings = [*STUDENT, *(name for names in (required | optional).values() for name in names)]
        for path in self._named(f"{stem}.csv", f"{stem}.xlsx"):
            if not (table := read_table(path, headings)).header:
                continue
            columns = {name: table.column(*names) for name, names in optional.items()}
            for name in (name for name, at in columns.items() if at is None):
                if suggestion(name, set(table.header) - set(headings)):
                    table.require(name)  # misspelt, it would widen what the row is about
            columns |= {name: table.require(*names) for name, names in required.items()}
            for where, cells in table.rows(student=table.require(*STUDENT), **columns):
                yield PolicyRow(where, people.find(cells["student"]), cells)

    def scope(self, exercise: str, task: str, where: str) -> Scope | None:
        """Return None for what is in the course but not in this assignment."""
        try:
            found = self._course.find(exercise)
        except Problem as problem:
            raise Problem(f"{where}: {problem}") from None
        if found.id not in self.exercises:
            self.ignore(where, f"{found.id} is not in this assignment")
            return None
        assigned = self.exercises[found.id]
        names = {name.casefold(): name for name in ("", *assigned.tasks)}
        if task.casefold() not in names and not assigned.fault:
            advice = suggestion(task, assigned.tasks)
            raise Problem(f"{where}: {assigned.id} has no task {task!r}.{advice}")
        return assigned.id, names.get(task.casefold(), task)

    def _read_deadline(self, settings: dict[str, Any]) -> None:
        self.zone: tzinfo | None = None
        if "timezone" in settings:
            try:
                self.zone = ZoneInfo(settings["timezone"])
            except (LookupError, OSError, ValueError):
                message = 'Write the timezone like "Europe/Paris".'
                raise self._file.error(message, "timezone") from None
        self.deadline = None
        if "deadline" in settings:
            where = place(self.path, "deadline")
            self.deadline = read_time(str(settings["deadline"]), where, self.zone, END_OF_DAY)
            self.zone = self.deadline.tzinfo
        self.grace = timedelta(minutes=settings.get("grace_minutes", 0))
        self.late_penalty: float = settings.get("late_penalty", 0)
        if self.late_penalty > 100 or 0 < self.late_penalty < 1:
            message = "late_penalty is in percent a day, from 1 to 100: write 10 for 10%."
            raise self._file.error(message, "late_penalty")

    def _read_weights(self, settings: dict[str, Any]) -> None:
        weights = dict(_flatten(self._file.table("weights").values))
        for name, amount in weights.items():
            if name in _SETTINGS:
                raise self._file.error(f"Move {name} above the line [weights].", "weights", name)
            if not is_amount(amount):
                message = f"{name} must be a number, 0 or more, without quotes."
                raise self._file.error(message, "weights", name)
        dropped = dict.fromkeys(map(str, settings.get("drop", [])), 0)
        self._weights: dict[Scope, float] = {}
        places: dict[Scope, str] = {}
        for heading, amounts in (("weights", weights), ("drop", dropped)):
            for name, amount in amounts.items():
                exercise, _, task = name.partition(".")
                where = place(self.path, heading, name)
                if scope := self.scope(exercise, task, where):
                    if scope in places:
                        self.ignore(places[scope], f"{where} is about {name} too")
                    self._weights[scope], places[scope] = amount, where
        for (exercise, task), where in places.items():
            if task and not self.weight(exercise, ""):
                self.ignore(where, f"all of {exercise} is dropped")

    def _read_rubric(self, of_course: dict[str, list[Any]]) -> None:
        """The assignment's own questions add to the course's, or replace those of their name."""
        own = read_rubric(self.folder / RUBRIC, lambda name: self._course.find(name).id)
        for exercise in sorted(own.keys() - self.exercises.keys()):
            self.ignore(place(self.folder / RUBRIC, exercise), f"{exercise} is not assigned")
        self.rubric: dict[str, tuple[Question, ...]] = {}
        for exercise in self.exercises:
            listed = [*map(Question.from_dict, of_course.get(exercise, ())), *own.get(exercise, ())]
            self.rubric[exercise] = tuple({question.name: question for question in listed}.values())

    def _named(self, *names: str) -> Iterator[Path]:
        return (path for path in self._files if path.name.lower() in names)


def no_effect(where: str, reason: str) -> str:
    return f"{where} has no effect: {reason}."


def unknown_student(row: PolicyRow) -> Problem:
    return Problem(
        f"{row.place}: there is no student {row.cells['student']!r}. Use the names in the first "
        "column of scores.csv, with their leading zeros. If they joined later, give the roster "
        "again with --roster."
    )


def _flatten(weights: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """TOML reads exercise_07.mae = 2, without quotes, as a table within a table."""
    for name, value in weights.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{task}", weight) for task, weight in value.items())
        else:
            yield name, value
