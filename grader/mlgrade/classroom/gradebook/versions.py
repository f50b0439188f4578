"""Every version of every submission, and which of them counts.

For each exercise, the newest version with work on it counts. An upload is a new version only if
it brings work that does not count yet, so a download can be graded again at any time.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from typing import NamedTuple

from mlgrade.classroom.gradebook.database import Database, now
from mlgrade.classroom.gradebook.results import RawScore, read_summary
from mlgrade.classroom.intake.uploads import Sender


class Answer(NamedTuple):
    """What one version holds for one exercise."""

    version: int
    source: str  # the student's file; empty if there is none
    code: str | None  # its hash; None without a file, and for an untouched stub
    checks: str  # the hash of those that grade it
    raw: Mapping[str, RawScore] | None  # by task, once it is graded
    flags: tuple[str, ...]  # for the instructor
    has_code: bool  # format 1 stored none


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    upload: int  # Canvas's number, which tells the order when downloads come out of order
    received: str  # when `grade` first saw it, which is not when it was handed in
    download: str  # the folder or archive that it came from
    late: bool | None  # by Canvas's word
    notes: list[str]
    unreadable: bool
    answers: dict[str, Answer]  # for each exercise that counted when it was read
    withdrawn: bool


@dataclass(frozen=True, slots=True)
class Reading:
    """What `grade` found in one upload."""

    submission: Sender
    upload: int
    answers: dict[str, tuple[str, str | None]]  # by exercise: the file, and the hash of the code
    notes: list[str]
    unreadable: bool

    @property
    def work(self) -> dict[str, str]:
        return {exercise: code for exercise, (_, code) in self.answers.items() if code}


def newest_version(versions: list[Version]) -> Version | None:
    return next((version for version in reversed(versions) if not version.withdrawn), None)


def counting_version(versions: list[Version], exercise: str) -> Version | None:
    """Return the newest with work on the exercise, or that may have some but was not read."""
    kept = [version for version in reversed(versions) if not version.withdrawn]
    for version in kept:
        if exercise not in version.answers or version.answers[exercise].code:
            return version
    return next((version for version in kept if version.answers[exercise].source), None)


def counting_answer(versions: list[Version], exercise: str) -> Answer | None:
    version = counting_version(versions, exercise)
    return version.answers.get(exercise) if version else None


class Versions:
    def __init__(self, database: Database, withdrawn: Iterable[tuple[str, int]]) -> None:
        self._db, self._withdrawn = database, set(withdrawn)

    def submissions(self, *, withdrawn: bool = False) -> list[Sender]:
        """Return those that have a version in force, or with `withdrawn` all."""
        versions = set(self._db.execute("SELECT submission, number FROM versions"))
        kept = {submission for submission, _ in versions - self._withdrawn}
        rows = self._db.execute("SELECT * FROM submissions ORDER BY id")
        return [Sender(*row) for row in rows if withdrawn or row[0] in kept]

    def of(self, submission: str) -> list[Version]:
        """Return its versions, oldest first."""
        answers: dict[int, dict[str, Answer]] = defaultdict(dict)
        query = """SELECT exercise, version, source, a.code, coalesce(old_checks, e.checks), raw,
                          old_checks IS NULL
                   FROM answers a JOIN exercises e ON e.id = exercise
                   LEFT JOIN results r
                       ON r.checks = coalesce(old_checks, e.checks) AND r.code = a.code
                   WHERE submission = ?"""
        for row in self._db.execute(query, [submission]).fetchall():
            exercise, number, source, code, checks, summary, has_code = row
            raw, flags = read_summary(summary)[:2] if summary else (None, ())
            answers[number][exercise] = Answer(number, source, code, checks, raw, flags, has_code)
        query = "SELECT * FROM versions WHERE submission = ? ORDER BY upload, number"
        versions = []
        for _, number, *about, late, notes, unreadable in self._db.execute(query, [submission]):
            about += [None if late is None else bool(late), json.loads(notes), bool(unreadable)]
            about += [answers[number], (submission, number) in self._withdrawn]
            versions.append(Version(number, *about))
        return versions

    def add(self, reading: Reading, download: str) -> tuple[int, bool]:
        """Store a reading. Return the number of its version, and whether newer work replaces it."""
        submission, versions = reading.submission, self.of(reading.submission.id)
        known = _known_version(reading, download, [v for v in versions if not v.unreadable])
        for version in versions:  # an upload that could not be read gives way to a new reading
            if version.unreadable and (version.download in (download, "") or not known):
                query = "DELETE FROM versions WHERE submission = ? AND number = ?"
                self._db.execute(query, [submission.id, version.number])
        readable = [version for version in versions if not version.unreadable]
        newest_upload = max((version.upload for version in readable), default=0)
        late = submission.late if submission.lms == "canvas" else None
        if known:
            number, upload = known.number, known.upload
            received, download = known.received, known.download or download
            late = late if reading.upload == upload and late is not None else known.late
        else:
            number = 1 + max((version.number for version in readable), default=0)
            upload, received = reading.upload or newest_upload, now()
        if not versions or (submission.lms and reading.upload >= newest_upload):
            self._db.execute("REPLACE INTO submissions VALUES (?, ?, ?, ?, ?)", astuple(submission))
        about = upload, received, download, late, json.dumps(reading.notes), reading.unreadable
        self._db.execute(
            "REPLACE INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [submission.id, number, *about]
        )
        for exercise, (source, code) in reading.answers.items():
            verb = "REPLACE" if code else "IGNORE"  # a part of known work takes nothing from it
            self._db.execute(
                f"INSERT OR {verb} INTO answers VALUES (?, ?, ?, ?, ?, NULL)",
                [submission.id, number, exercise, source, code],
            )
        if self.of(submission.id) != versions:
            self._db.count_change()
        is_older = not _counts(reading, versions) if known else upload < newest_upload
        return number, is_older and not (known and known.withdrawn)

    def worked_on(self) -> set[str]:
        query = "SELECT DISTINCT exercise FROM answers WHERE code IS NOT NULL"
        return {exercise for (exercise,) in self._db.execute(query)}

    def without_code(self) -> list[str]:
        """Return the submissions with work that counts, of which format 1 left only the result."""
        query = """SELECT submission, exercise FROM answers
                   WHERE old_checks IS NOT NULL AND code IS NOT NULL"""
        counting = ((id, counting_answer(self.of(id), e)) for id, e in self._db.execute(query))
        return sorted({id for id, answer in counting if answer and not answer.has_code})

    def times(self) -> dict[tuple[str, str], dict[int, str]]:
        """Return when versions were handed in: by submission and by who says so, as written."""
        times: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
        for submission, version, origin, time in self._db.execute("SELECT * FROM times"):
            if time:
                times[submission, origin][version] = time
        return times

    def set_time(self, submission: str, version: int, origin: str, time: str) -> None:
        row = submission, version, origin, time
        self._db.execute("REPLACE INTO times VALUES (?, ?, ?, ?)", row)
        self._db.count_change()


def _known_version(reading: Reading, download: str, versions: list[Version]) -> Version | None:
    """Return the version that this reading shows again, if it is no new one."""
    if reading.unreadable:
        return None
    alike = [version for version in versions if _agrees(reading, version)]
    if not alike:
        return None
    known = max(reversed(alike), key=lambda version: _likeness(reading, download, version))
    if known.withdrawn or _counts(reading, versions):
        return known
    # Earlier work is back. Only a later upload, or a change in the place that the newest version
    # came from, shows that the student went back to it. Otherwise this is an older download.
    newest = versions[-1]
    if reading.upload and known.upload:
        return None if reading.upload > newest.upload else known
    return None if download == newest.download else known


def _agrees(reading: Reading, version: Version) -> bool:
    if not reading.work:
        has_work = any(answer.code for answer in version.answers.values())
        return not has_work and reading.notes == version.notes
    return all(
        version.answers[e].code == c for e, c in reading.work.items() if e in version.answers
    )


def _likeness(reading: Reading, download: str, version: Version) -> tuple[int, bool]:
    shared = reading.work.keys() & version.answers.keys()
    return len(shared), version.download == download


def _counts(reading: Reading, versions: list[Version]) -> bool:
    answers = {exercise: counting_answer(versions, exercise) for exercise in reading.work}
    return all(not answer or answer.code == reading.work[e] for e, answer in answers.items())
