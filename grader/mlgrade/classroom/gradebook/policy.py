"""The instructor's rules: weights, dropped tasks, lateness and overrides, from four files."""

import math
import re
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from mlgrade.classroom.gradebook.matching import Index, Seat
from mlgrade.classroom.gradebook.roster import STUDENT
from mlgrade.classroom.gradebook.store import Counted
from mlgrade.classroom.gradebook.tables import number, read_table
from mlgrade.course.manifest import Course, Exercise
from mlgrade.errors import Problem, suggestion
from mlgrade.files import HOME, write_atomically

_SETTINGS = ("deadline", "timezone", "grace_minutes", "late_penalty", "drop", "weights")
_TIMES = ("submitted", "time", "submitted at", "timestamp", "date")
_DEADLINES = ("deadline", "until", "due", "due date", "extension")
_COMMENTS = ("comment", "comments", "reason", "note")

Item = tuple[str, str]  # an exercise's id and a task's name; "" for the whole


@dataclass(frozen=True)
class Override:
    score: float
    comment: str


@dataclass(frozen=True)
class Lateness:
    days: int = 0  # begun
    note: str = ""
    unknown: bool = False


def write_blank_policy(folder: Path) -> None:
    """Put the four files in the folder, for the instructor to fill in."""
    present = {path.stem.lower() for path in folder.iterdir()}
    for blank in (HOME / "templates" / "class" / "policy").iterdir():
        if blank.stem not in present:
            write_atomically(folder / blank.name, blank.read_bytes())


class Policy:
    def __init__(
        self,
        folder: Path,
        course: list[str],
        exercises: list[Counted],
        seats: list[Seat],
        has_roster: bool,
    ) -> None:
        # Names are enough to look an exercise up, so a report needs none of the course's files.
        named = (Exercise(name, folder, folder, folder, folder) for name in course)
        self._course = Course(folder, "", tuple(named))
        self._files, self._exercises = sorted(folder.iterdir()), exercises
        self._path = next(self._named("policy.toml"), folder / "policy.toml")
        self._has_roster = has_roster
        self.strangers: list[str] = []  # rows about students who may yet hand in
        self._ids, self._others = Index(), Index()
        for seat in seats:
            student, handin = seat.student, seat.handin
            self._ids.add(student.id, [student.id])
            self._others.add(student.id, [*student.aliases, student.group])
            self._others.add(student.id, [handin.id] if handin else [])
        self._read_settings()
        self._times = self._moments("times", _TIMES, time.min)
        self._extensions = self._moments("extensions", _DEADLINES, time(23, 59, 59))
        self.overrides = self._read_overrides()

    def weight(self, exercise: str, task: str) -> float:
        return self._weights.get((exercise, ""), 1) * self._weights.get((exercise, task), 1)

    def maximum(self, exercise: Counted) -> float:
        return sum(self.weight(exercise.id, task) * p for task, p in exercise.tasks.items())

    def lateness(self, seat: Seat) -> Lateness:
        student, handin = seat.student, seat.handin
        if handin is None:
            return Lateness()
        deadline = self._extensions.get(student.id, self._deadline)
        submitted = self._times.get(student.id)
        if deadline and not submitted and student.submitted:
            place = f"The roster's time for {student.id} (times.csv can replace it)"
            submitted = self._moment(student.submitted, place, time.min)
        if deadline and submitted:
            if (deadline.tzinfo is None) != (submitted.tzinfo is None):
                raise self._error(
                    f"Of {student.id}'s deadline and time, only one names a time zone. Add a line "
                    'such as timezone = "Europe/Paris".'
                )
            note = f"Handed in {submitted:%Y-%m-%d %H:%M}; due {deadline:%Y-%m-%d %H:%M}."
            if submitted - deadline <= self._grace:
                return Lateness(0, note)
            return Lateness(math.ceil((submitted - deadline) / timedelta(days=1)), note)
        if handin.late and student.id not in self._extensions:
            return Lateness(1, "Canvas marks it late but gives no time, so one day is counted.")
        return Lateness(unknown=bool(deadline) and (handin.late or handin.lms != "canvas"))

    def _read_settings(self) -> None:
        try:
            settings = tomllib.loads(self._path.read_text("utf-8-sig"))
        except FileNotFoundError:
            settings = {}
        except ValueError as error:
            raise self._error(f"{error}. Fix the TOML there.") from None
        for name in settings.keys() - _SETTINGS:
            raise self._error(f"{name} is not a setting.{suggestion(name, _SETTINGS)}")
        self._zone: tzinfo | None = None
        if "timezone" in settings:
            try:
                self._zone = ZoneInfo(settings["timezone"])
            except (LookupError, OSError, TypeError, ValueError):
                raise self._error('Write the timezone like "Europe/Paris".') from None
        self._deadline = None
        if "deadline" in settings:
            place = f"{self._path}: deadline"
            self._deadline = self._moment(str(settings["deadline"]), place, time(23, 59, 59))
            self._zone = self._deadline.tzinfo
        self._grace = timedelta(minutes=self._amount(settings, "grace_minutes"))
        self.late_penalty = self._amount(settings, "late_penalty")
        if self.late_penalty > 100 or 0 < self.late_penalty < 1:
            raise self._error("late_penalty is in percent a day, from 1 to 100: write 10 for 10%.")
        weights, dropped = settings.get("weights", {}), settings.get("drop", [])
        if not isinstance(weights, dict) or not isinstance(dropped, list):
            raise self._error('Write drop = ["exercise_07.mape"], and weights under [weights].')
        flat = dict(_flatten(weights))
        for name in flat.keys() & _SETTINGS:
            raise self._error(f"Move {name} above the line [weights].")
        amounts = {name: self._amount(flat, name) for name in flat}
        self._weights: dict[Item, float] = {}
        for name, amount in (amounts | dict.fromkeys(map(str, dropped), 0)).items():
            exercise, _, task = name.partition(".")
            if item := self._item(exercise, task, str(self._path)):
                self._weights[item] = amount

    def _read_overrides(self) -> dict[str, dict[Item, Override]]:
        overrides: dict[str, dict[Item, Override]] = {}
        required = {"score": ("score", "points"), "comment": _COMMENTS}
        counted = {exercise.id: exercise for exercise in self._exercises}
        for place, students, row in self._rows("overrides", required, ("exercise", "task")):
            if row["task"] and not row["exercise"]:
                raise Problem(f"{place}: name the exercise that {row['task']} belongs to.")
            item = self._item(row["exercise"], row["task"], place) if row["exercise"] else ("", "")
            if item is None:
                continue
            score = number(row["score"], place)
            within = [counted[item[0]]] if item[0] else self._exercises
            most = within[0].tasks[item[1]] if item[1] else sum(map(self.maximum, within))
            if score > round(most, 2) and not any(exercise.fault for exercise in within):
                raise Problem(f"{place}: {score:g} is more than the {most:g} points there are.")
            if not row["comment"]:
                raise Problem(f"{place}: add a comment that tells the student why.")
            for student in students:
                override = Override(score, row["comment"])
                if overrides.setdefault(student, {}).setdefault(item, override) != override:
                    raise Problem(f"{place}: an earlier row overrides the same score. Keep one.")
        return overrides

    def _moments(self, stem: str, headings: tuple[str, ...], hour: time) -> dict[str, datetime]:
        moments: dict[str, datetime] = {}
        for place, students, row in self._rows(stem, {"moment": headings}):
            if not row["moment"].strip("-"):
                continue
            moment = self._moment(row["moment"], place, hour)
            for student in students:
                if moments.setdefault(student, moment) != moment:
                    raise Problem(
                        f"{place}: an earlier row gives {student} another time. Keep one."
                    )
        return moments

    def _rows(
        self, stem: str, required: dict[str, tuple[str, ...]], optional: tuple[str, ...] = ()
    ) -> Iterator[tuple[str, list[str], dict[str, str]]]:
        """Yield each row of a table with its place and the students that it is about."""
        headings = [*STUDENT, *optional, *(name for names in required.values() for name in names)]
        for path in self._named(f"{stem}.csv", f"{stem}.xlsx"):
            if not (table := read_table(path, headings)).header:
                continue
            columns: dict[str, int | None] = {name: table.column(name) for name in optional}
            for name in (name for name, at in columns.items() if at is None):
                if suggestion(name, table.header):  # misspelt, it would widen the override
                    table.require(name)
            columns |= {name: table.require(*names) for name, names in required.items()}
            for place, row in table.rows(student=table.require(*STUDENT), **columns):
                students = self._ids.find(row["student"]) or self._others.find(row["student"])
                if not students and not self._has_roster and stem != "overrides":
                    self.strangers.append(f"{row['student']} ({path.name})")
                elif not students:
                    raise Problem(
                        f"{place}: there is no student {row['student']!r}. Use the names in the "
                        "first column of scores.csv, with their leading zeros."
                    )
                yield place, students, row

    def _named(self, *names: str) -> Iterator[Path]:
        return (path for path in self._files if path.name.lower() in names)

    def _item(self, exercise: str, task: str, place: str) -> Item | None:
        """Return None for what is in the course but does not count this time."""
        try:
            found = self._course.find(exercise)
        except Problem as problem:
            raise Problem(f"{place}: {problem}") from None
        counted = next((e for e in self._exercises if e.id == found.id), None)
        if counted is None:
            return None
        names = {name.casefold(): name for name in ("", *counted.tasks)}
        if task.casefold() not in names:
            if counted.fault:
                return None
            raise Problem(
                f"{place}: {counted.id} has no task {task!r}.{suggestion(task, counted.tasks)}"
            )
        return counted.id, names[task.casefold()]

    def _moment(self, text: str, place: str, hour: time) -> datetime:
        """Read a date and time. A date alone means that day at `hour`."""
        try:
            moment = datetime.combine(date.fromisoformat(text), hour)
        except ValueError:
            moment = _parse_moment(text, place, hour)
        if moment.tzinfo is None:
            return moment.replace(tzinfo=self._zone)
        return moment.astimezone(self._zone) if self._zone else moment

    def _amount(self, table: dict[str, Any], name: str) -> float:
        value = table.get(name, 0)
        if type(value) not in (int, float) or not 0 <= value < 1e6:
            raise self._error(f"{name} must be a number, 0 or more, without quotes.")
        return value

    def _error(self, message: str) -> Problem:
        return Problem(f"{self._path}: {message}")


def _flatten(weights: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """TOML reads exercise_07.mae = 2, without quotes, as a table within a table."""
    for name, value in weights.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{task}", weight) for task, weight in value.items())
        else:
            yield name, value


def _parse_moment(text: str, place: str, hour: time) -> datetime:
    advice = "Write it like 2027-01-31 23:59."
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d", text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    from dateutil import parser

    plain = re.sub(r"(UTC|GMT)(?=[+-])", "", text)  # dateutil would turn the sign round
    start = time.min if re.search(r"(?i)\d:\d|\d ?[ap]\.?m", text) else hour
    dotted, year_first = bool(re.match(r"\d\d?\.\d\d?\.", text)), re.match(r"\d{4}", text)
    # Two readings, with other defaults and the other order of day and month, must agree.
    readings = (date(2000, 1, 1), dotted), (date(2004, 3, 3), not year_first)
    try:
        with warnings.catch_warnings(action="error"):  # an unknown time zone is only a warning
            first, second = (
                parser.parse(plain, default=datetime.combine(day, start), dayfirst=flag)
                for day, flag in readings
            )
    except (ValueError, OverflowError, Warning):
        raise Problem(f"{place}: {text!r} is not a date and time. {advice}") from None
    if first != second:
        raise Problem(f"{place}: {text!r} can be read as more than one day. {advice}")
    return first
