"""When each version was handed in, and how late that is.

A time belongs to the version that was the newest when the time was first read. So a resubmission
never inherits the time of the work that it replaces.
"""

import math
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from mlgrade.classroom.gradebook.dates import END_OF_DAY, read_time
from mlgrade.classroom.gradebook.matching import ClassList, Match
from mlgrade.classroom.gradebook.policy import Columns, Policy, PolicyRow, unknown_student
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.classroom.gradebook.versions import Version, newest_version
from mlgrade.errors import Problem
from mlgrade.settings import place

TIMES_FILE, ROSTER, OPTION = "times.csv", "the roster", "--submitted"  # who gave a time

_TIMES: Columns = {"time": ("submitted", "time", "submitted at", "timestamp", "date")}
_DEADLINES: Columns = {"time": ("deadline", "until", "due", "due date", "extension")}


class Lateness(NamedTuple):
    days: int | None = 0  # begun; None if that is not known
    note: str = ""


class Deadlines:
    def __init__(self, book: Gradebook, policy: Policy, people: ClassList, *, strict: bool) -> None:
        """Unless `strict`, rows about unknown students are passed over."""
        self._book, self._policy, self._people = book, policy, people
        self._store = book.versions
        self._must_know = strict and bool(book.get("roster"))
        self._extensions = self._read_extensions()
        self._stated: dict[tuple[str, int], str] = {}  # by rows that name their version
        self._given: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # time: its place
        self._read_times()
        self._recorded = self._store.times()

    def record_times(self) -> None:
        """Give each time that is new to the newest version."""
        changes = [
            change
            for key in {*self._given, *self._recorded}
            if key[1] != OPTION and (change := self._change(*key))
        ]
        if changes:
            with self._book.transaction():
                for change in changes:
                    self._store.set_time(*change)
            self._recorded = self._store.times()
        if self._book.get("times_unrecorded"):
            self._book.set(times_unrecorded=False)

    def of(self, match: Match, version: Version) -> Lateness:
        deadline, submitted = self._deadline(match), self._submitted(match, version)
        if not (deadline and submitted):
            if version.late:
                return Lateness(None, "Canvas marks it as late.")
            return Lateness(None if deadline and version.late is None else 0)
        where = f"The time of {match.student.id} (a row in times.csv can replace it)"
        moment = read_time(submitted, where, self._policy.zone)
        if (deadline.tzinfo is None) != (moment.tzinfo is None):
            raise Problem(
                f"{self._policy.path}: Of {match.student.id}'s deadline and time, only one names "
                'a time zone. Add a line such as timezone = "Europe/Paris".'
            )
        note = f"Handed in {moment:%Y-%m-%d %H:%M}; due {deadline:%Y-%m-%d %H:%M}."
        if moment - deadline <= self._policy.grace:
            return Lateness(0, note)
        return Lateness(math.ceil((moment - deadline) / timedelta(days=1)), note)

    def advice(self, match: Match, version: Version, newest: Version) -> str:
        """Say what to do about a version whose lateness is not known."""
        if not self._deadline(match):
            return "Canvas marks it as late. Add the deadline to policy.toml, and its time."
        fix = "its time. Add it to times.csv, or use --submitted"
        if newest.number > 1:
            number = version.number
            fix = f"the time of version {number}. Add it to times.csv, with {number} as `version`"
        if match.submission and match.submission.lms == "moodle" and version is newest:
            fix += ", or give a new worksheet as --roster"
        return f"The late penalty needs {fix}."

    def _deadline(self, match: Match) -> datetime | None:
        student = match.student
        if student.id not in self._extensions and student.extension:
            where = f"Moodle's extension for {student.id} (extensions.csv can replace it)"
            return read_time(student.extension, where, self._policy.zone, END_OF_DAY)
        return self._extensions.get(student.id, self._policy.deadline)

    def _submitted(self, match: Match, version: Version) -> str | None:
        submission = match.submission.id if match.submission else ""
        # Canvas's word that it was in time outranks a time for the whole download.
        origins = (TIMES_FILE, ROSTER) if version.late is False else (TIMES_FILE, ROSTER, OPTION)
        times = (self._recorded.get((submission, by), {}).get(version.number) for by in origins)
        return self._stated.get((submission, version.number)) or next(filter(None, times), None)

    def _change(self, submission: str, origin: str) -> tuple[str, int, str, str] | None:
        given = self._given.get((submission, origin), {})
        recorded = self._recorded.get((submission, origin), {})
        if given.keys() == set(recorded.values()):
            return None
        versions = self._store.of(submission)
        if not (version := newest_version(versions)):
            return None
        newest = version.number
        taken = {self._minute(time) for number, time in recorded.items() if number != newest}
        fresh = {self._minute(t): t for t in given if self._minute(t) not in taken}
        if len(fresh) > 1 and origin == TIMES_FILE:
            raise Problem(
                f"{given[list(fresh.values())[1]]}: an earlier row gives {submission} another "
                "time. Keep one, or say in a column `version` which version each is about."
            )
        time = next(iter(fresh.values()), "")
        if time == recorded.get(newest, "") or (not time and versions[-1].withdrawn):
            return None
        return submission, newest, origin, time

    def _minute(self, text: str) -> object:
        """A spreadsheet may spell a time anew, and drop its seconds."""
        with suppress(Problem):
            return read_time(text, "", self._policy.zone).replace(second=0, microsecond=0)
        return text

    def _read_extensions(self) -> dict[str, datetime]:
        extensions: dict[str, datetime] = {}
        for row in self._rows("extensions", _DEADLINES):
            deadline = read_time(row.cells["time"], row.place, self._policy.zone, END_OF_DAY)
            for student in row.students:
                if extensions.setdefault(student, deadline) != deadline:
                    raise Problem(
                        f"{row.place}: an earlier row gives {student} another deadline. Keep one."
                    )
        return extensions

    def _read_times(self) -> None:
        policy, matches = self._policy, self._people.matches
        for match in matches.values():
            if match.submission and match.student.submitted:
                self._given[match.submission.id, ROSTER][match.student.submitted] = ROSTER
        for name, value in ("late_penalty", policy.late_penalty), ("grace_minutes", policy.grace):
            if value and not (policy.deadline or self._extensions):
                policy.ignore(place(policy.path, name), "there is no deadline")
        for row in self._rows("times", _TIMES):
            time, version = row.cells["time"], row.cells["version"]
            read_time(time, row.place, policy.zone)
            named = [matches[student] for student in row.students]
            submissions = {match.submission.id for match in named if match.submission}
            if not submissions:
                policy.ignore(row.place, f"{row.cells['student']} has no submission")
            elif not any(map(self._deadline, named)):
                policy.ignore(row.place, "there is no deadline")
            for submission in submissions:
                if not version:
                    self._given[submission, TIMES_FILE].setdefault(time, row.place)
                elif version not in [str(known.number) for known in self._store.of(submission)]:
                    policy.ignore(row.place, f"{submission} has no version {version}")
                elif self._stated.setdefault((submission, int(version)), time) != time:
                    raise Problem(f"{row.place}: an earlier row is about that version. Keep one.")

    def _rows(self, stem: str, columns: Columns) -> list[PolicyRow]:
        rows = []
        for row in self._policy.rows(stem, self._people, columns, {"version": ("version",)}):
            if not row.students and self._must_know:
                raise unknown_student(row)
            if not row.students:
                self._policy.ignore(row.place, f"no submission is named {row.cells['student']}")
            elif row.cells["time"].strip("-"):
                rows.append(row)
            elif stem == "extensions":  # a time that is needed holds its score open
                self._policy.ignore(row.place, "its deadline is empty")
        return rows
